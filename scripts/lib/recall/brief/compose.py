"""What an agent needs to carry on, quoted from the transcript. A lower rank is served first; see outline.py."""

from __future__ import annotations

from lib.archive.schema import IN_SESSION, LAST_POSITION
from lib.core.display import one_line
from lib.core.errors import UsageError
from lib.recall import calls
from lib.recall.brief.layout import Entry, Section, fitted
from lib.recall.brief.work import REACH, Work
from lib.recall.filters import SAID, TIME
from lib.recall.output import Output, minute
from lib.recall.sessions import Session
from lib.recall.views.instructions import CORRECTION, ORDER, RULE, instructions
from lib.recall.views.notes import notes
from lib.sources.content import NO_SUMMARY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile, Stored
    from lib.recall.filters import Filters
    from lib.recall.scope import Scope
    from lib.recall.views.notes import Note

MOST_CHARACTERS = 4000

_FIRST_REQUESTS, _LAST_REQUESTS = 50, 450
_MOST_RULES = 15  # of each strength
_RULE_RANKS = {RULE: (4, 2), ORDER: (9, 4), CORRECTION: (12, 4)}  # the first one's, and the step to the next
_LONG_NOTE = 500
_LINE_START = 30
_TERSE = 40  # a request shorter than this, such as "yes, do 2", leans on what came before it


def brief(scope: Scope) -> str:
    """For a hook, which prints it as it is. Empty when there is nothing to say."""
    return _brief(Output(scope, budget=MOST_CHARACTERS), scope.session_keys(scope.session), or_say_so=False)


def show_brief(output: Output, filters: Filters) -> str:
    """Of the session that the filters name, else of the current one."""
    scope, sessions = output.scope, filters.sessions
    if set(filters.arguments[::2]) - {"--session"}:
        raise UsageError("--session is the only filter that --brief takes. Leave the others out.")
    output.budget = min(output.budget or MOST_CHARACTERS, MOST_CHARACTERS)
    return _brief(output, scope.session_keys(scope.session) if sessions is None else sessions, or_say_so=True)


def _brief(output: Output, keys: set[int], or_say_so: bool) -> str:
    scope = output.scope
    ends = _ends(scope)
    others = [end for end, is_subagent in ends if not is_subagent]
    if keys or scope.session:
        current = [end for end, _ in ends if end.session_key in keys]
    else:
        current = others or [end for end, _ in ends]
    last = current[0] if current else None
    is_subagent = last not in others
    listed = notes(scope)
    pending = sum(note.status == "pending" for note in listed)
    sections = [
        _notes(scope, [note for note in listed if note.status == "active"], pending),
        *(_session(scope, last, is_subagent) if last else ()),
    ]
    if not last or (last.turn <= 1 and not is_subagent and not _has_begun(scope, last)):
        earlier = (
            end for end in others if not last or (end.session_key != last.session_key and _time(end) <= _time(last))
        )
        sections += [_previous(scope, end) for end in list(earlier)[:1]]
    fields: dict[str, object] = {"session": last.session if last else None, "pending_notes": pending}
    if not any(section.entries or section.remark for section in sections):
        return output.render(fields, [f"Nothing is archived yet for {scope.in_words()}."]) if or_say_so else ""
    more = f"Find any detail: {scope.command('--query', 'WORDS')} (or --show ID for a whole message)"
    return fitted(output, sections, fields, more)


def _time(message: Stored) -> int:
    return message.time or 0


def _ends(scope: Scope) -> list[tuple[Stored, bool]]:
    """Each session's last message, without its text, and whether the session is a subagent's. The newest first."""

    def read(file: ArchiveFile) -> list[tuple[Stored, bool]]:
        own = f"{IN_SESSION} AND {file.unexpired}"
        last_rows = f"SELECT (SELECT n FROM messages m WHERE {own} ORDER BY n DESC LIMIT 1) FROM sessions s"
        subagents = set(file.database.column("SELECT key FROM sessions WHERE parent_key IS NOT NULL"))
        ends = file.messages(f"m.n IN ({last_rows}) AND {SAID}", order=f"{TIME}, m.n", text=False)
        return [(end, end.session_key in subagents) for end in ends]

    furthest = sorted(scope.each(read), key=lambda each: each[0].position)
    ends = {(end.file.project_id, end.session_key): (end, is_subagent) for end, is_subagent in furthest}
    return sorted(ends.values(), key=lambda each: (_time(each[0]), each[0].row), reverse=True)


def _notes(scope: Scope, active: list[Note], pending: int) -> Section:
    """Only a long one is cut, since half a rule misleads. Past a third of the brief they give way to the session."""
    entries, length = [], 0
    for note in active:
        label = note.type + ", global" * note.is_global
        if not scope.project and not note.is_global:
            label += f", project {one_line(note.message.file.project, 100)}"
        length += min(len(note.message.text), _LONG_NOTE) + _LINE_START
        rank = 2 + length / 1000 if length < MOST_CHARACTERS // 3 else 10 + length / 100
        widths = {rank: _LONG_NOTE, 40 + rank: MOST_CHARACTERS}
        entries.append(Entry(note.message, note.message.text, widths, label))
    remark = f"{pending} pending note(s) await the user's review: --notes --status pending" if pending else ""
    return Section("notes", "Notes that the user approved", entries, "{} more: --notes", remark, always=True)


def _has_begun(scope: Scope, last: Stored) -> bool:
    """A session that has only been asked where things stand is still new."""
    worked = f"m.role = 'summary' OR {calls.of_tools((*calls.SHELLS, *calls.EDITORS))}"
    return bool(Session.holding(scope, last).messages(worked, limit=1, text=False))


def _named(scope: Scope, last: Stored) -> str:
    project = "" if scope.project else f" of project {last.file.project}"
    when = f", last active {minute(last.time)}" if last.time else ""
    return one_line(f"{last.session}{project} ({last.source}, {last.turn} turn{'s' * (last.turn != 1)}{when})", 200)


def _previous(scope: Scope, last: Stored) -> Section:
    session = Session.holding(scope, last)
    asked = _requests(session, "user", 1, 1)
    said = [*zip(("began with", "last request"), asked), *(("last reply", reply) for reply in _reply(session))]
    entries = [Entry(message, message.text, {4: 100, 25: 240}, label) for label, message in said]
    steps = [step for step in Work(session, 0, last.position).plan() if step.is_open]
    entries += [Entry(step.call, step.text, {26: 100}, "left open") for step in steps[:3]]
    return Section("previous", f"The previous session, {_named(scope, last)}", entries)


def _reply(session: Session, before: int = LAST_POSITION) -> list[Stored]:
    return session.messages("m.role = 'assistant'", last=before, limit=1, from_end=True)


def _requests(session: Session, role: str, first: int = _FIRST_REQUESTS, last: int = _LAST_REQUESTS) -> list[Stored]:
    found = session.messages(f"m.role = '{role}'", limit=first)
    if len(found) == first:
        found += session.messages(f"m.role = '{role}'", found[-1].position + 1, limit=last, from_end=True)
    return found


def _session(scope: Scope, last: Stored, is_subagent: bool) -> list[Section]:
    session = Session.holding(scope, last).since_reset()
    # A forked subagent's transcript opens with its parent's turns, and an old Claude Code one holds its subagents'.
    tasks = _requests(session, "task") if is_subagent else []
    requests = tasks or _requests(session, "user") or _requests(session, "task")
    work = Work(session, tasks[0].position if tasks else 0, last.position)
    opening = _opening(requests)
    latest = _latest(session, requests[len(opening) :])
    is_first = tasks or session.reset or (requests and requests[0].turn <= 1)
    return [
        Section("about", "", [], remark=f"Brief of session {_named(scope, last)}."),
        Section("opening", "Opening request" if is_first else "Earliest request still kept", opening),
        Section("instructions", "The user's standing instructions and corrections", _rules(requests, work)),
        Section("requests", "Latest requests, oldest first", latest),
        Section("progress", "Where the agent was", _progress(session, requests, last.position)),
        _plan(work, last.turn),
        _files(work, last.file.project),
        Section("commands", "Last commands, oldest first", _commands(work)),
        *(_before_reset(scope, last, session.reset) if session.reset and len(requests) <= 1 else ()),
    ]


def _before_reset(scope: Scope, last: Stored, reset: int) -> list[Section]:
    """Like a new session, a new start gets a few lines on what came before."""
    session = Session.holding(scope, last)
    asked = [session.messages("m.role = 'user'", last=reset - 1, limit=1, from_end=end) for end in (False, True)]
    said = {found[0].id: (label, found[0]) for label, found in zip(("began with", "last request"), asked) if found}
    entries = [Entry(message, message.text, {4: 100, 25: 240}, label) for label, message in said.values()]
    return [Section("previous", "Before the user reset this session", entries)]


def _opening(requests: list[Stored]) -> list[Entry]:
    """After a greeting, the real request comes second."""
    count = 2 if len(requests) > 2 and len(requests[0].text) < _TERSE // 2 else 1
    return [Entry(request, request.text, {1: 80, 6: 240, 30: 500, 70: 1200}) for request in requests[:count]]


def _latest(session: Session, requests: list[Stored]) -> list[Entry]:
    if not requests:
        return []
    *earlier, latest = requests
    entries = [Entry(latest, latest.text, {0: 80, 3: 240, 15: 600, 45: 1200}, "latest")]
    if len(latest.text) < _TERSE * 2:
        answered = [reply for reply in _reply(session, latest.position) if not reply.text.endswith(":")]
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


def _rules(requests: list[Stored], work: Work) -> list[Entry]:
    """The strongest wording is served first. Within it the newest is, but for what the opening request laid down."""
    said: list[tuple[Stored, int, str]] = []
    distinct: dict[int, set[str]] = {strength: set() for strength in _RULE_RANKS}
    for request in [*requests[:1], *requests[:0:-1]]:
        # Once there is more strong wording than can be shown, weaker wording is not looked for.
        least = next((strength + 1 for strength in _RULE_RANKS if len(distinct[strength]) >= _MOST_RULES), CORRECTION)
        for strength, sentence in instructions(request.text, least) if least <= RULE else ():
            said.append((request, strength, sentence))
            distinct[strength].add(sentence)
    said += [(result, CORRECTION, words) for result, words in work.answers()]
    said.sort(key=lambda each: each[0].position)
    said = list({sentence.lower(): (message, strength, sentence) for message, strength, sentence in said}.values())
    entries = {}
    for of_strength, (first_rank, step) in _RULE_RANKS.items():
        places = [place for place, (_, strength, _) in enumerate(said) if strength == of_strength][::-1]
        places.sort(key=lambda place: said[place][0].turn > 1)
        for behind, place in enumerate(places[:_MOST_RULES]):
            message, _, sentence = said[place]
            rank = first_rank + behind * step
            entries[place] = Entry(message, sentence, {rank: 200, rank + 20: 400})
    return [entries[place] for place in sorted(entries, key=lambda place: (said[place][0].position, place))]


def _progress(session: Session, requests: list[Stored], end: int) -> list[Entry]:
    """Replies between tool calls are short, so it takes a few of them to tell where the work stands."""
    asked = requests[-1].position if requests else 0
    replies = session.messages("m.role = 'assistant'", asked, limit=3, from_end=True)
    entries = [Entry(reply, reply.text, {11: 160, 28: 400, 60: 800}, "last reply") for reply in replies[-1:]]
    if replies and len(replies[-1].text) < 300:
        entries[:0] = [Entry(reply, reply.text, {37 - 8 * n: 200}, "reply") for n, reply in enumerate(replies[:-1])]
    for summary in session.messages("m.role = 'summary'", end - REACH, limit=1, from_end=True):
        if summary.text != NO_SUMMARY:
            entries.insert(0, Entry(summary, summary.text, {24 if requests else 1: 60}, "the host's last summary"))
    return entries


def _plan(work: Work, turn: int) -> Section:
    steps = work.plan()
    still_open = [step for step in steps if step.is_open]
    entries = [
        Entry(step.call, step.text, {8 + 1.5 * place: 100, 35 + place: 200} if place < 30 else {}, step.status)
        for place, step in enumerate(still_open)
    ]
    if written := work.written_plan():
        entries.append(Entry(written, written.text.partition("\nplan: ")[2], {22: 100}, "written plan"))
    done = f", after {len(steps) - len(still_open)} done" if still_open and len(steps) > len(still_open) else ""
    if still_open and (updated := max(step.call.turn for step in steps)) < turn:
        done += f", last updated in turn {updated}"
    return Section("plan", f"Open items of the plan{done}", entries, "{} more")


def _files(work: Work, project: str) -> Section:
    root = project + ("\\" if "\\" in project else "/")
    entries = [
        Entry(call, path.removeprefix(root), {9 + 2 * place + place**2 / 8: 139} if place < 25 else {})
        for place, (path, call) in enumerate(work.files().items())
    ]
    return Section("files", "Files changed, latest first", entries, "{} more")


def _commands(work: Work) -> list[Entry]:
    """Commands that only look at files give way to those that build, test or change something."""
    entries = []
    weight = failures = 0
    for place, (line, call, result) in enumerate(work.commands()):
        line = calls.without_cd(line) if len(line) > 60 else line
        if calls.only_looks(line) and place > 1 and not (result and calls.was_rejected(result)):
            continue
        if result and calls.has_failed(result):
            label = "rejected by the user" if calls.was_rejected(result) else "FAILED"
            why = "" if calls.was_rejected(result) else one_line(calls.error_line(result), 110)
            text = one_line(line, 110) + (f" → {why}" if why else "")
            entries.append(Entry(result, text, {9 + 12 * failures + place / 2: 230}, label))
            failures += 1
        elif weight < 7:
            entries.append(Entry(call, line, {10 + 7 * weight: 110}, "ok" if result else "no result yet"))
            weight += 1
    return entries[::-1]
