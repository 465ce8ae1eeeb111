"""`--candidates`: what may be worth a note, and notes that may need a review. It only ever lists them."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Iterator

from lib.archive.notes import history
from lib.archive.query import SAID, Query
from lib.archive.words import spaced
from lib.core.display import command_line, counted, one_line
from lib.core.ids import to_hex
from lib.core.times import DAY_MS
from lib.recall.output import short_id
from lib.recall.views.mistakes import Finding, Mistakes
from lib.recall.views.notes import notes
from lib.recall.views.similarity import leaders, meaning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile
    from lib.recall.filters import Filters
    from lib.recall.output import Output
    from lib.recall.scope import Scope
    from lib.recall.views.notes import Note

_DEFAULT_LIMIT = 10
_SHOWN_EVIDENCE = 5
_STALE_DAYS = {"pending": 14, "active": 60}
_SAME_NOTE = 0.6  # the share of their words that two have in common
_DUPLICATE_SCORE, _MISSING_FILE_SCORE, _OLD_SCORE = 3.5, 3, 2  # a failure in two sessions has 3
_HEADINGS = {
    "failure": "Fails the same way",
    "rejection": "Rejected by the user",
    "correction": "The user keeps saying",
    "duplicate": "Notes that nearly repeat each other",
    "stale": "A note that may be stale",
}


def candidates(scope: Scope, mistakes: Mistakes, among: Query) -> tuple[list[Finding], dict[Finding, Note]]:
    """Also the note that is already there for some of them. `among` chooses the notes that are reviewed."""
    known = notes(scope)
    live = [note for note in notes(scope, None, among) if note.status in _STALE_DAYS]
    recurring = mistakes.all()
    noted = {candidate: note for candidate in recurring if (note := _note_on(candidate, known))}
    return [*recurring, *_duplicates(live), *_stale(scope, live)], noted


def list_candidates(output: Output, filters: Filters) -> str:
    scope = output.scope
    scope.warn_if_outdated()
    mistakes = Mistakes(scope, filters.query)
    found, noted = candidates(scope, mistakes, filters.asked)
    found.sort(key=lambda candidate: (candidate in noted, -candidate.score, candidate.text))
    window = output.window(found, 1, _DEFAULT_LIMIT)
    remedies = {}
    for candidate in window:
        if candidate.kind == "failure" and (cured := mistakes.remedy(candidate)):
            candidate.text, remedies[candidate] = cured

    def fields(candidate: Finding, width: int) -> dict[str, object]:
        remedy, note = remedies.get(candidate), noted.get(candidate)
        return {
            **{"kind": candidate.kind, "text": candidate.text[:width], "count": len(candidate.evidence)},
            **{"sessions": candidate.sessions, "ids": list(map(to_hex, _ids(candidate)))},
            "projects": _projects(candidate),
            "then_worked": remedy and {"id": to_hex(remedy.id), "text": one_line(remedy.action.command, 240)},
            "when": candidate.pattern,
            "note": note and to_hex(note.message.id),
        }

    def text(candidate: Finding, width: int) -> str:
        heading = _HEADINGS[candidate.kind]
        if candidate.sessions:
            heading += f", {len(candidate.evidence)} times in {counted(candidate.sessions, 'session')}"
            if _projects(candidate) > 1:
                heading += f" of {_projects(candidate)} projects"
        lines = [f"{found.index(candidate) + 1}. {heading}:", candidate.text[:width]]
        if candidate.kind == "correction":
            said = min((message.text for message in candidate.evidence), key=len)
            lines += [] if meaning(said) == meaning(candidate.text) else [f"As in: {one_line(said, 160)}"]
        if remedy := remedies.get(candidate):
            lines.append(f"Then this worked [{short_id(remedy.id)}]: {one_line(remedy.action.command, 240)}")
        if note := noted.get(candidate):
            lines.append(f"Already noted [{short_id(note.message.id)}], {note.status}")
        elif candidate.pattern:
            lines.append(f"To guard it: {command_line('--when', candidate.pattern)}")
        return "\n    ".join([*lines, f"Evidence: {' '.join(map(short_id, _ids(candidate)))}"])

    heading = f"{len(found)} candidate(s) in {scope.in_words()}. Nothing is noted or changed by itself."
    hint = "Read the evidence first: --show ID --around 2"
    return output.page("candidates", heading, window, len(found), fields, text, hint=hint)


def _projects(candidate: Finding) -> int:
    return len({message.file.project_id for message in candidate.evidence})


def _ids(candidate: Finding) -> list[int]:
    """The newest from each session comes before a second from any."""
    newest = {message.session_key: message for message in reversed(candidate.evidence)}
    spread = sorted(candidate.evidence, key=lambda message: newest[message.session_key] is not message)
    return [message.id for message in spread[:_SHOWN_EVIDENCE]]


def _note_on(candidate: Finding, known: list[Note]) -> Note | None:
    """Of any status: one that the user turned down should not be proposed again."""
    ids, words = {message.id for message in candidate.evidence}, meaning(candidate.text)
    says_it = candidate.kind == "correction"
    return next(
        (note for note in known if note.cites in ids or (says_it and words <= meaning(note.message.text))), None
    )


def _duplicates(live: list[Note]) -> Iterator[Finding]:
    """Within a project and the global notes. Two projects may well need the same note."""
    meanings = {note: meaning(note.message.text) for note in live}
    reported: set[frozenset[Note]] = set()
    for project in dict.fromkeys(note.message.file.project_id for note in live):
        together = [
            note for note in live if meanings[note] and (note.is_global or note.message.file.project_id == project)
        ]
        leader_of = leaders(map(meanings.__getitem__, together), _SAME_NOTE)
        groups: dict[frozenset[str], list[Note]] = {}
        for note in together:
            groups.setdefault(leader_of[meanings[note]], []).append(note)
        for group in groups.values():
            if len(group) > 1 and frozenset(group) not in reported:
                reported.add(frozenset(group))
                text = " ≈ ".join(one_line(note.message.text, 120) for note in group[:3])
                yield Finding("duplicate", text, [note.message for note in group], _DUPLICATE_SCORE)


def _stale(scope: Scope, live: list[Note]) -> Iterator[Finding]:
    now = int(time.time() * 1000)
    for note in live:
        message = note.message
        changed = max((change[0] for change in history(message.file.database, message.id)), default=now)
        days, limit = (now - changed) // DAY_MS, _STALE_DAYS[note.status]
        if path := _missing_file(note):
            why = f"{path} is no longer in the project"
        elif days >= limit and note.status == "pending":
            why = f"pending for {days} days"
        elif days >= limit and not _has_come_up(scope, note, now - limit * DAY_MS):
            why = f"approved {days} days ago, and no recent message mentions it"
        else:
            continue
        yield Finding(
            "stale", f"{one_line(message.text, 160)} ({why})", [message], _MISSING_FILE_SCORE if path else _OLD_SCORE
        )


def _missing_file(note: Note) -> str | None:
    """A relative path in the note whose folder is in the project, but which itself is not."""
    root = note.message.file.project
    for path in re.findall(r"(?<![\w./~:-])(?:\./)?(?:\w[\w.-]*/)+[\w.-]*\.[A-Za-z]\w*", note.message.text):
        place = os.path.join(root, path)
        if os.path.isabs(root) and os.path.isdir(os.path.dirname(place)) and not os.path.lexists(place):
            return str(path)
    return None


def _has_come_up(scope: Scope, note: Note, since: int) -> bool:
    """Whether a message holds the note's three longest words."""
    longest = sorted(re.findall(r"[^\W_]+", note.message.text), key=len)[-3:]
    terms = " ".join(f'"{spaced(word)}"' for word in longest)
    holding = Query(words=terms, since=since) & SAID

    def read(file: ArchiveFile) -> list[object]:
        is_its_own = note.is_global or file.project_id == note.message.file.project_id
        return list(file.select(holding, limit=1, text=False)) if is_its_own else []

    return bool(terms and scope.each(read))
