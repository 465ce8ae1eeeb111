"""`--candidates`: what may be worth a note, and notes that may need a review. It only ever lists them."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Iterator

from lib.archive.notes import history
from lib.archive.words import spaced
from lib.core.display import one_line
from lib.core.ids import to_hex
from lib.core.times import DAY_MS
from lib.recall import calls
from lib.recall.filters import SAID, TIME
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

DEFAULT_LIMIT = 10
_SHOWN_EVIDENCE = 5
_STALE_DAYS = {"pending": 14, "active": 60}
_HEADINGS = {
    "failure": "Fails the same way",
    "rejection": "Rejected by the user",
    "correction": "The user keeps saying",
    "duplicate": "Notes that nearly repeat each other",
    "stale": "A note that may be stale",
}


def list_candidates(output: Output, filters: Filters) -> str:
    scope, offset, limit = output.scope, output.request.offset, output.request.limit
    mistakes = Mistakes(scope, filters.condition)
    known = notes(scope)
    live = [note for note in notes(scope, None, filters.asked) if note.status in _STALE_DAYS]
    recurring = [*mistakes.in_calls(), *mistakes.in_requests()]
    noted = {candidate: note for candidate in recurring if (note := _note_on(candidate, known))}
    found = [*recurring, *_duplicates(live), *_stale(scope, live)]
    found.sort(key=lambda candidate: (candidate in noted, -candidate.score, candidate.text))
    page = found[offset:][: limit or DEFAULT_LIMIT]
    remedies = {candidate: mistakes.remedy(candidate) for candidate in page if candidate.kind == "failure"}

    def fields(candidate: Finding) -> dict[str, object]:
        remedy, note = remedies.get(candidate), noted.get(candidate)
        return {
            **{"kind": candidate.kind, "text": candidate.text},
            **{"count": len(candidate.evidence), "sessions": candidate.sessions, "ids": _ids(candidate)},
            "projects": len({message.file.project_id for message in candidate.evidence}),
            "then_worked": remedy and {"id": to_hex(remedy.id), "text": one_line(calls.command(remedy), 160)},
            "note": note and to_hex(note.message.id),
        }

    def lines(number: int, candidate: Finding) -> str:
        remedy, note = remedies.get(candidate), noted.get(candidate)
        projects = len({message.file.project_id for message in candidate.evidence})
        heading = f"{number}. {_HEADINGS[candidate.kind]}"
        if candidate.sessions:
            heading += f", {len(candidate.evidence)} times in {candidate.sessions} session(s)"
            heading += f" of {projects} projects" * (projects > 1)
        said = [f"{heading}:", candidate.text]
        said += [f"Then this worked [{to_hex(remedy.id)}]: {one_line(calls.command(remedy), 160)}"] if remedy else []
        said += [f"Already noted [{to_hex(note.message.id)}], {note.status}"] if note else []
        return "\n    ".join([*said, f"Evidence: {' '.join(_ids(candidate))}"])

    def render(count: int) -> str:
        following = offset + count if offset + count < len(found) else None
        more = [f"Read the evidence first: {scope.command('--show', 'ID', '--around', '2')}"] if page else []
        if following is not None:
            more.append(f"More: {scope.command('--candidates', *filters.arguments, '--offset', str(following))}")
        return output.render(
            {"candidates": list(map(fields, page[:count])), "total": len(found), "next_offset": following},
            [
                f"{len(found)} candidate(s) in {scope.in_words()}. Nothing is noted or changed by itself.",
                *(lines(number, candidate) for number, candidate in enumerate(page[:count], offset + 1)),
            ],
            "\n".join(more),
        )

    return output.fitted(render, len(page), least=1)


def _ids(candidate: Finding) -> list[str]:
    """The newest from each session comes before a second from any."""
    newest = {message.session_key: message for message in reversed(candidate.evidence)}
    spread = sorted(candidate.evidence, key=lambda message: newest[message.session_key] is not message)
    return [to_hex(message.id) for message in spread[:_SHOWN_EVIDENCE]]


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
        leader_of = leaders(map(meanings.__getitem__, together), 0.6)
        groups: dict[frozenset[str], list[Note]] = {}
        for note in together:
            groups.setdefault(leader_of[meanings[note]], []).append(note)
        for group in groups.values():
            if len(group) > 1 and frozenset(group) not in reported:
                reported.add(frozenset(group))
                text = " ≈ ".join(one_line(note.message.text, 120) for note in group[:3])
                yield Finding("duplicate", text, [note.message for note in group], 3.5)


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
        yield Finding("stale", f"{one_line(message.text, 160)} ({why})", [message], 3 if path else 2)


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
    holding = f"m.text IN (SELECT rowid FROM words WHERE words MATCH ?) AND {SAID} AND {TIME} >= {since}"

    def read(file: ArchiveFile) -> list[object]:
        is_its_own = note.is_global or file.project_id == note.message.file.project_id
        return list(file.messages(holding, (terms,), limit=1, text=False)) if is_its_own else []

    return bool(terms and scope.each(read))
