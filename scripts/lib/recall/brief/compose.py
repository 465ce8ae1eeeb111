"""What an agent needs to carry on: quoted from the transcript, or told from its actions and facts."""

from __future__ import annotations

import os

from lib.archive.query import MILESTONES, SAID, STANDING, Query
from lib.core.display import one_line
from lib.core.errors import UsageError
from lib.recall.brief import plan, previous, words
from lib.recall.brief.layout import DETAIL, NOTES, RECENT_WORDS, STATE, SURPLUS, Entry, Section, fitted
from lib.recall.brief.progress import Standing
from lib.recall.output import Output
from lib.recall.sessions import Session
from lib.recall.views.notes import notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import Stored
    from lib.recall.filters import Filters
    from lib.recall.scope import Scope
    from lib.recall.views.notes import Note

_NOTE_WIDTH, _NOTES_FIRST_SERVED = 500, 3000  # characters of one, and bytes of all
_REPLY_WIDTH, _WIDE_REPLY = 300, 900
_MOST_BRANCHES, _MOST_SESSIONS = 12, 50
_REPLIES = Query(roles=["assistant"]) & STANDING


def brief(scope: Scope, occasion: str = "", folder: str = "", review: str = "") -> str:
    """For a hook, which prints it as it is. Empty when there is nothing to say.

    `occasion` is startup, resume, clear, compact, fork or subagent, where the host tells. `folder` is the host's.
    `review` is the weekly line about notes, if it is due.
    """
    own = _Brief(Output(scope, budget=0), occasion, folder)
    own.opening += [review] if review else []
    return own.text(scope.session_keys(scope.session))


def show_brief(output: Output, filters: Filters) -> str:
    """Of the session that the filters name, else of the current one, else of the newest."""
    scope = output.scope
    if set(filters.arguments[::2]) - {"--session"}:
        raise UsageError("--session is the only filter that --brief takes. Leave the others out.")
    if "max_chars" not in vars(output.request):
        output.budget = 0  # the same as a hook's
    own = _Brief(output, "", os.path.abspath(os.curdir) if scope.project and not output.request.project else "")
    text = own.text(scope.session_keys(scope.session) if filters.sessions is None else filters.sessions)
    return text or output.render(own.fields, [f"Nothing is archived yet for {scope.in_words()}."])


class _Brief:
    def __init__(self, output: Output, occasion: str, folder: str) -> None:
        self.output = output
        self.scope = output.scope
        self.occasion = occasion
        self.folder = folder
        self.branch = ""
        self.fields: dict[str, object] = {"session": None}
        self.opening: list[str] = []
        self.sections: list[Section] = []
        self.archived = ""

    def text(self, keys: set[int]) -> str:
        self._add_notes()
        if self.occasion != "subagent":
            ends = self._ends(Query(sessions=keys)) if keys else []
            if not keys and not self.scope.session:
                ends = self._ends(Query(subagent=False)) or self._ends(Query())
            is_new = self._add_session(ends[0]) if ends else True
            if is_new or self.occasion in ("startup", "clear"):
                self._add_previous(ends[0] if ends else None)
        if not self.opening and not any(section.entries for section in self.sections):
            return ""
        more = f"{self.archived}Find any detail: {self.scope.command('--query', 'WORDS')} (or --show ID, or --turn N)"
        return fitted(self.output, self.fields, self.opening, self.sections, more)

    def _ends(self, query: Query) -> list[Stored]:
        """The last message of each of the newest sessions, without its text. The newest first."""
        if len(query.sessions or ()) == 1:  # spared a look at the end of every other
            found = self.scope.each(lambda file: file.select(query & SAID, "last first", 1, text=False))
        else:
            last = Query(ends=True) & query & SAID
            found = self.scope.each(lambda file: file.select(last, "newest", _MOST_SESSIONS, text=False))
        furthest = sorted(found, key=lambda end: end.position)
        ends = {(end.file.project_id, end.session_key): end for end in furthest}
        return sorted(ends.values(), key=lambda end: (end.time or 0, end.row), reverse=True)

    def _add_notes(self) -> None:
        """Only a long one is cut, since half a rule misleads. Past a third of the brief, they yield to the session."""
        listed = notes(self.scope)
        entries: list[Entry] = []
        size = 0
        for note in (note for note in listed if note.status == "active"):
            text = one_line(note.message.text, _NOTE_WIDTH)
            size += len(text.encode(errors="replace")) + len(label := self._label(note))
            priority = NOTES if size <= _NOTES_FIRST_SERVED else DETAIL
            forms = {priority: text, SURPLUS: " ".join(note.message.text.split())}
            entries.append(Entry(note.message, forms, label, len(entries)))
        self.sections.append(Section("notes", "Active notes", entries, "{} more: --notes"))
        pending = self.fields["pending_notes"] = sum(note.status == "pending" for note in listed)
        if pending and self.occasion not in ("subagent", "startup", "clear"):  # a new session has the weekly line
            self.opening.append(f"{pending} pending note(s) await the user's review: --notes --status pending")

    def _label(self, note: Note) -> str:
        host, session = note.approved_in()
        parts = [note.type]
        if note.is_global:
            parts.append("global")
        elif not self.scope.project:
            parts.append(f"project {note.message.file.project}")
        parts.append(
            f"made active by an agent in {host or 'a session'}" if session else "made active outside a session"
        )
        return one_line(", ".join(parts), 200)

    def _named(self, last: Stored, branches: list[str], folder: str) -> str:
        project = "" if self.scope.project else f" of project {last.file.project}"
        when = f", last active {self.output.time(last.time)}" if last.time else ""
        parts = [f"{last.session}{project} ({last.source}, {last.turn} turn{'' if last.turn == 1 else 's'}{when})"]
        if branches:
            earlier = ", ".join(branches[-_MOST_BRANCHES:-1])
            parts.append(f"on branch {branches[-1]}" + (f" (earlier: {earlier})" if earlier else ""))
        if folder:
            parts.append(f"in {folder}")
        return one_line(" ".join(parts), 150 if self.output.is_tight else 800)

    def _add_session(self, last: Stored) -> bool:
        """Returns whether it is still new, as one is that has only been asked where things stand."""
        session = Session.holding(self.scope, last).since_reset()
        rare = session.messages(Query(roles=["task", "summary"]), text=False)  # one pass over the session for both
        tasks = words.said(session, "task") if any(each.role == "task" for each in rare) else []
        requests = words.said(session, "user")
        folder = "".join(previous.values(self.scope, last, "folder")[-1:])
        self.folder = folder or self.folder
        progress = Standing(self.scope, session, last.position, folder or last.file.project)
        branches = previous.values(self.scope, last, "branch")
        if (switched := progress.last_branch()) and switched not in branches:  # some hosts record only the first
            branches.append(switched)
        self.branch = "".join(branches[-1:])
        self.fields.update(session=last.session, branch=self.branch or None, branches=branches, folder=folder or None)
        self.opening.insert(0, f"Brief of session {self._named(last, branches, folder)}.")

        work = progress.sections(self.branch)
        self.sections += [
            *_asked(session, last.is_subagent, requests, tasks, progress.milestones),
            *work,
            Section("progress", "The agent's last words", _replies(session, [*requests, *tasks], last)),
        ]
        if session.reset and len(requests) <= 1:
            before = _glimpse(Session.holding(self.scope, last), session.reset - 1)
            self.sections.append(Section("previous", "Before the user reset this session", before))
        was_compacted = self._count(session, last, [each for each in rare if each.role == "summary"])
        has_worked = was_compacted or any(section.entries for section in work)
        return last.turn <= 1 and not last.is_subagent and not has_worked

    def _count(self, session: Session, last: Stored, summaries: list[Stored]) -> bool:
        """Says how much was compacted away, and returns whether anything was. A hook may run before the summary."""
        if self.occasion != "compact" and not summaries:
            return False
        end = last.position if self.occasion == "compact" else summaries[-1].position
        count = self.fields["compacted"] = end - max(session.reset - 1, 0) - len(summaries)  # positions start at 1
        self.archived = f"{count} message(s) came before the last compaction. "
        return True

    def _add_previous(self, own: Stored | None) -> None:
        others = Query(subagent=False, until=own.time if own and not self.occasion else None)
        if own:
            others &= ~Query(sessions=[own.session_key])
        keys = previous.just_cleared(self.scope) if self.occasion == "clear" else []
        cleared = self._ends(others & Query(sessions=keys)) if keys else []
        which = "The session that was just cleared" if cleared else "The previous session"
        last = cleared[0] if cleared else previous.nearest(self.scope, self._ends(others), self.folder, self.branch)
        if not last:
            return
        session = Session.holding(self.scope, last).since_reset()
        entries = _glimpse(session, last.position)
        milestones = session.messages(MILESTONES & STANDING, text=False, action=True)
        for to_do in plan.to_dos(milestones)[0][:3]:
            entries.append(Entry(to_do.message, to_do.forms, "left open"))
        branches, folders = (previous.values(self.scope, last, name)[-1:] for name in ("branch", "folder"))
        self.fields["previous_session"] = {
            "session": last.session,
            "branch": "".join(branches) or None,
            "folder": "".join(folders) or None,
        }
        self.sections.append(Section("previous", f"{which}, {self._named(last, branches, ''.join(folders))}", entries))


def _asked(
    session: Session, is_subagent: bool, requests: list[Stored], tasks: list[Stored], milestones: list[Stored]
) -> list[Section]:
    """A forked subagent's transcript opens with its parent's turns: their words and to-dos are the parent's."""
    start = tasks[0].position if is_subagent and tasks else 0
    to_dos, remark = plan.to_dos([each for each in milestones if each.position >= start])
    plans = [] if is_subagent else [task for task in tasks if plan.is_plan(task)]
    approved = plan.approved(session, milestones, plans, requests)
    typed = words.entries(session, requests)
    given = words.entries(session, [task for task in tasks if task not in plans] if is_subagent or not requests else [])
    heading = f"What the user wrote{' to the parent agent' if start else ''}, by turn; later words override earlier"
    return [
        Section("opening", "", (given or typed)[:1]),
        Section("requests", heading, typed, "{} more: --outline" if words.is_all(requests) else "more: --outline"),
        Section("tasks", "What another agent asked, by turn", given, "{} more: --outline"),
        Section("approved_plan", "Outline of the approved plan; --show its id for the whole", approved),
        Section("plan", f"Open to-dos ({remark})", to_dos, "{} more"),
    ]


def _glimpse(session: Session, end: int) -> list[Entry]:
    """How a session began and ended."""
    asking = Query(roles=["user"]) & STANDING
    ends = {
        "began with": session.messages(Query(roles=["user", "task"]) & STANDING, last=end, limit=1),
        "last request": session.messages(asking, last=end, limit=1, from_end=True),
        "last reply": session.messages(_REPLIES, last=end, limit=1, from_end=True),
    }
    entries: dict[int, Entry] = {}
    for label, found in ends.items():
        for message in found:
            text = words.shortened(message) if message.role == "user" else _both_ends(message.text, _REPLY_WIDTH)
            entries.setdefault(message.id, Entry(message, {RECENT_WORDS: one_line(text, 100), STATE: text}, label))
    return list(entries.values())


def _replies(session: Session, requests: list[Stored], last: Stored) -> list[Entry]:
    """The last reply that ended a turn. What the agent says between calls comes after it, and is only a hint."""
    latest = session.messages(_REPLIES, limit=1, from_end=True)
    if not latest:
        return []
    turn = [request for request in requests if request.turn == latest[0].turn]
    is_final = not session.messages(
        Query(roles=["tool_call"], turn=latest[0].turn), latest[0].position, limit=1, text=False
    )
    entries = []
    if turn and (not is_final or (latest[0].turn == last.turn and len(turn[0].text) < words.TERSE)):
        for reply in session.messages(_REPLIES, last=min(each.position for each in turn), limit=1, from_end=True):
            forms = {STATE: _both_ends(reply.text, _REPLY_WIDTH), DETAIL: _both_ends(reply.text, _REPLY_WIDTH * 2)}
            entries.append(Entry(reply, forms, f"end of turn {reply.turn}", rank=4))
    forms = {STATE: _both_ends(latest[0].text, _REPLY_WIDTH), DETAIL: _both_ends(latest[0].text, _WIDE_REPLY)}
    label = f"end of turn {latest[0].turn}" if is_final else f"while working in turn {latest[0].turn}"
    return [*entries, Entry(latest[0], forms, label)]


def _both_ends(text: str, width: int) -> str:
    """A reply opens with its finding, and closes with its question."""
    whole = one_line(text, width)
    if len(text) <= width or not whole.endswith("…"):
        return whole
    end = " ".join(text[-width * 3 :].split())[-(width // 3) :]
    return f"{one_line(text, width - len(end) - 1)} {end}"
