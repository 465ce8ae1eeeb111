"""What an agent needs to carry on, quoted from the transcript. A lower rank is served first; see outline.py."""

from __future__ import annotations

import os

from lib.archive.schema import LAST_POSITION, POSITION_BITS
from lib.errors import UsageError
from lib.recall import calls
from lib.recall.filters import TIME
from lib.recall.instructions import RULE, instructions
from lib.recall.outline import Entry, Section, fitted
from lib.recall.output import Output, minute
from lib.recall.sessions import Conversation, once_each
from lib.recall.work import Work
from lib.text_safety import one_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile, Stored
    from lib.recall.filters import Filters
    from lib.recall.library import Library

MOST_CHARACTERS = 4000

_REQUEST = "m.role IN ('user', 'task')"
_FIRST_REQUESTS, _LAST_REQUESTS = 200, 800
_TERSE = 40  # a request shorter than this, such as "yes, do 2", leans on what came before it
_LOOKING = ("cat", "ls", "rg", "grep", "sed -n", "nl", "head", "tail", "find", "wc", "git diff", "git show", "git log")


def brief(library: Library) -> str:
    """For a hook, which prints it as it is. Empty when there is nothing to say."""
    return _brief(Output(library, budget=MOST_CHARACTERS), library.session_keys(library.session), or_say_so=False)


def show_brief(output: Output, filters: Filters) -> str:
    """Of the session that the filters name, else of the current one."""
    library, sessions = output.library, filters.sessions
    if set(filters.arguments[::2]) - {"--session"}:
        raise UsageError("--session is the only filter that --brief takes. Leave the others out.")
    output.budget = min(output.budget or MOST_CHARACTERS, MOST_CHARACTERS)
    return _brief(output, library.session_keys(library.session) if sessions is None else sessions, or_say_so=True)


def _brief(output: Output, keys: set[int], or_say_so: bool) -> str:
    library = output.library
    last = _last_message(library, keys) if keys or not library.session else None
    sections = _session(library, last) if last else []
    if not last or (last.turn <= 1 and not _has_begun(library, last)):
        sections += _previous(library, {last.session_key} if last else keys)
    fields: dict[str, object] = {"session": last.session if last else None}
    if not any(section.entries or section.remark for section in sections):
        return output.render(fields, [f"Nothing is archived yet for {library.scope()}."]) if or_say_so else ""
    more = f"Find any detail: {library.command('--query', 'WORDS')} (or --show ID for a whole message)"
    return fitted(output, sections, fields, more)


def _last_message(library: Library, among: set[int], but: set[int] | None = None) -> Stored | None:
    """Of the session that spoke last: among these, or else among those that are no subagent's."""

    def read(file: ArchiveFile) -> list[tuple[int, int, ArchiveFile]]:
        rows = file.database.rows(
            f"""SELECT s.key, s.parent_key, coalesce({TIME}, 0), m.n FROM sessions s CROSS JOIN messages m ON m.n = (
                SELECT n FROM messages m WHERE n BETWEEN s.n << {POSITION_BITS} AND (s.n << {POSITION_BITS}) + {LAST_POSITION}
                AND {file.unexpired} ORDER BY n DESC LIMIT 1)
            WHERE m.role NOT IN ('note', 'memory')"""
        )
        return [
            (time, row, file)
            for key, parent, time, row in rows
            if (key in among if among else parent is None and key not in (but or ()))
        ]

    found = library.each(read)
    if not found:
        return None
    _, row, file = max(found, key=lambda each: each[:2])
    known = file.messages(f"m.n = {row}", text=False)
    return next(
        (end for one in known for end in Conversation.holding(library, one).messages(limit=1, from_end=True)), None
    )


def _has_begun(library: Library, last: Stored) -> bool:
    """A session that has only been asked where things stand is still new."""
    worked = f"m.role = 'summary' OR {calls.of_tools((*calls.SHELLS, *calls.EDITORS))}"
    return bool(Conversation.holding(library, last).messages(worked, limit=1, text=False))


def _named(library: Library, last: Stored) -> str:
    project = "" if library.project else f" of project {last.file.project}"
    when = f", last active {minute(last.time)}" if last.time else ""
    return one_line(f"{last.session}{project} ({last.source}, {last.turn} turn{'s' * (last.turn != 1)}{when})", 200)


def _previous(library: Library, current: set[int]) -> list[Section]:
    last = _last_message(library, set(), but=current)
    if not last:
        return []
    session = Conversation.holding(library, last)
    asked = once_each([*session.messages(_REQUEST, limit=1), *session.messages(_REQUEST, limit=1, from_end=True)])
    said = [*zip(("began with", "last request"), asked), *(("last reply", reply) for reply in _reply(session))]
    entries = [Entry(message, message.text, {4: 100, 25: 240}, label) for label, message in said]
    steps = [step for step in Work(session, last.position).plan() if step.is_open]
    entries += [Entry(step.call, step.text, {26: 100}, "left open") for step in steps[:3]]
    return [Section("previous", f"This project's previous session, {_named(library, last)}", entries)]


def _reply(session: Conversation, before: int = LAST_POSITION) -> list[Stored]:
    return session.messages("m.role = 'assistant'", last=before, limit=1, from_end=True)


def _session(library: Library, last: Stored) -> list[Section]:
    session = Conversation.holding(library, last)
    work = Work(session, last.position)
    requests = session.messages(_REQUEST, limit=_FIRST_REQUESTS)
    if len(requests) == _FIRST_REQUESTS:
        requests += session.messages(_REQUEST, requests[-1].position + 1, limit=_LAST_REQUESTS, from_end=True)
    opening = _opening(requests)
    latest = _latest(session, requests[len(opening) :])
    is_first = requests and requests[0].turn <= 1
    return [
        Section("about", "", [], remark=f"Brief of session {_named(library, last)}."),
        Section("opening", "Opening request" if is_first else "Earliest request still kept", opening),
        Section("instructions", "The user's standing instructions and corrections", _rules(requests), "{} more"),
        Section("requests", "Latest requests, oldest first", latest),
        Section("progress", "Where the agent was", _progress(session, requests)),
        _plan(work),
        _files(work, last.file.project),
        Section("commands", "Last commands, oldest first", _commands(work)),
    ]


def _opening(requests: list[Stored]) -> list[Entry]:
    """After a greeting, the real request comes second."""
    count = 2 if len(requests) > 2 and len(requests[0].text) < _TERSE // 2 else 1
    return [Entry(request, request.text, {1: 80, 6: 240, 30: 500, 70: 1200}) for request in requests[:count]]


def _latest(session: Conversation, requests: list[Stored]) -> list[Entry]:
    if not requests:
        return []
    *earlier, latest = requests
    entries = [Entry(latest, latest.text, {0: 80, 3: 240, 15: 600, 45: 1200}, "latest")]
    if len(latest.text) < _TERSE * 2:
        answered = _reply(session, latest.position)
        entries += [Entry(reply, reply.text, {18: 200, 40: 450}, "(the agent)") for reply in answered]
    seen = {latest.text}
    full = terse = 0
    for request in reversed(earlier):
        if request.text in seen or full == 5:
            continue
        seen.add(request.text)
        if len(request.text) >= _TERSE:
            entries.append(Entry(request, request.text, {7 + 13 * full: 160, 32 + 13 * full: 360}))
            full += 1
        elif terse < 3:
            entries.append(Entry(request, request.text, {7 + 13 * full + terse: _TERSE}))
            terse += 1
    return entries[::-1]


def _rules(requests: list[Stored]) -> list[Entry]:
    found: dict[str, tuple[int, Stored, str]] = {}
    for request in requests:
        for strength, sentence in instructions(request.text):
            found.pop(sentence.lower(), None)
            found[sentence.lower()] = strength, request, sentence
    entries = {}
    by_worth = sorted(reversed(found), key=lambda key: -found[key][0])
    for place, key in enumerate(by_worth):
        strength, request, sentence = found[key]
        rank = (5 if strength == RULE else 12) + 3 * place
        entries[key] = Entry(request, sentence, {rank: 139, rank + 20: 300} if place < 20 else {})
    return [entries[key] for key in found]


def _progress(session: Conversation, requests: list[Stored]) -> list[Entry]:
    asked = requests[-1].position if requests else 0
    replies = [reply for reply in _reply(session) if reply.position > asked]
    return [Entry(reply, reply.text, {11: 160, 28: 400, 60: 800}, "last reply") for reply in replies]


def _plan(work: Work) -> Section:
    steps = work.plan()
    still_open = [step for step in steps if step.is_open]
    entries = [
        Entry(step.call, step.text, {8 + 1.5 * place: 100, 35 + place: 200} if place < 30 else {}, step.status)
        for place, step in enumerate(still_open)
    ]
    if written := work.written_plan():
        entries.append(Entry(written, written.text.partition("\nplan: ")[2], {22: 100}, "written plan"))
    done = f", after {len(steps) - len(still_open)} done" if still_open and len(steps) > len(still_open) else ""
    return Section("plan", f"Open items of the plan{done}", entries, "{} more")


def _files(work: Work, project: str) -> Section:
    inside = (project.rstrip("/\\") + separator for separator in ("/", os.sep))
    root = max(inside, key=len)
    entries = [
        Entry(call, path.removeprefix(root), {9 + 3 * place: 139} if place < 25 else {})
        for place, (path, call) in enumerate(work.files().items())
    ]
    return Section("files", "Files changed, latest first", entries, "{} more")


def _commands(work: Work) -> list[Entry]:
    """Commands that only look at files give way to those that build, test or change something."""
    entries = []
    weight = failures = 0
    for place, (line, call, result) in enumerate(work.commands()):
        looks = f"{line} ".startswith(tuple(f"{name} " for name in _LOOKING))
        if looks and place > 1:
            continue
        if result and calls.has_failed(result):
            label = "rejected by the user" if calls.was_rejected(result) else "FAILED"
            why = "" if calls.was_rejected(result) else one_line(calls.error_line(result), 110)
            text = one_line(line, 100) + (f" → {why}" if why else "")
            entries.append(Entry(result, text, {9 + 12 * failures + place / 2: 220}, label))
            failures += 1
        elif weight < 7:
            entries.append(Entry(call, line, {10 + 7 * weight: 110}, "ok" if result else "no result yet"))
            weight += 1
    return entries[::-1]
