"""`--outline`: a session, a day or a file's history, as requests and what came of each."""

from __future__ import annotations

from lib.archive.query import SAID, STANDING, Query
from lib.core.display import counted, one_line
from lib.core.ids import to_hex
from lib.core.times import iso
from lib.recall.cards import Facts, resume
from lib.recall.output import WHOLE, short_id
from lib.recall.sessions import conversations
from lib.recall.turns import Turn, place_of, read_turns
from lib.recall.views.summaries import work_fields, work_lines
from lib.recall.work import deeds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.recall.filters import Filters
    from lib.recall.output import Output
    from lib.recall.scope import Scope
    from lib.recall.turns import Place

_WIDTHS = (600, 400, 280, 200, 140, 100)
_JSON_WIDTHS = (600, 300)
_LEAST_TURN = 220  # characters
_HITS_READ = 12
_TURNS_BEFORE_A_COMMIT = 3


def outline(output: Output, filters: Filters) -> str:
    scope, request = output.scope, output.request
    scope.warn_if_outdated()
    places = _places(output, filters)
    sessions = counted(len({place[:2] for place in places}), "session")
    found = f"{counted(len(places), 'turn')} of {sessions}" if places else "No such turn"
    if request.commit and len(places) == 1 and not output.as_json and (earlier := _leading_to(scope, places[0])):
        places, found = earlier + places, f"The turn of the commit, and {len(earlier)} that led to it,"
    if request.sort == "newest":
        places.reverse()
    turns = read_turns(scope, output.window(places, _LEAST_TURN))
    order = f", {request.sort or 'oldest'} first" if len(places) > 1 else ""
    entries = _TurnEntries(output, turns)
    hint = "Whole request or reply: --show ID"
    if request.commit and turns and (command := entries.resume(turns[-1])):
        hint += f"\nResume session {output.session_name(turns[-1].first.session)}: {command}"
    return output.page(
        "turns",
        f"{found} in {scope.in_words()}{order}.{'' if places else _advice(output)}",
        turns,
        len(places),
        entries.fields,
        entries.text,
        (WHOLE,) if not output.budget else _JSON_WIDTHS if output.as_json else _WIDTHS,
        hint,
    )


def _leading_to(scope: Scope, commit: Place) -> list[Place]:
    """The turns that changed files since the session's commit before. A commit's own request is often just "yes"."""
    project, key, turn = commit
    earlier = [deed for deed in deeds(scope, Query(sessions=[key])) if deed.turn < turn]
    committed = max((deed.turn for deed in earlier if deed.action.commits), default=-1)
    changing = sorted({deed.turn for deed in earlier if deed.turn > committed and deed.action.paths})
    return [(project, key, number) for number in changing[-_TURNS_BEFORE_A_COMMIT:]]


def _advice(output: Output) -> str:
    if output.request.file:
        return " A file counts when an agent's tool changed it. Try the end of its path, or search for its name."
    return " Try searching for the hash." if output.request.commit else ""


def _places(output: Output, filters: Filters) -> list[Place]:
    """In order of time. A turn that forks share comes once, and a subagent's only if it did work or was asked for."""
    scope, request = output.scope, output.request
    query = SAID & filters.asked & STANDING & ~Query(roles=["summary"])
    if request.query:
        from lib.recall.search.ranker import Ranking

        hits = Ranking(scope, filters, list(request.query), request.exact).hits(_HITS_READ)
        query &= Query(turns={place_of(hit.message)[1:] for hit in hits})
    begun: dict[Place, tuple[int, int]] = {}
    delegated = set()
    for project, (key, turn, time, first_id, is_subagent) in scope.each(
        lambda file: [(file.project_id, row) for row in file.turns(query)]
    ):
        begun.setdefault((project, key, turn), (time, first_id))
        if is_subagent and not (request.session or request.query or request.file or request.commit):
            delegated.add((project, key, turn))
    if delegated:
        delegated -= set(map(place_of, deeds(scope, Query(sessions={key for _, key, _ in delegated}))))
    once = {(place[0], begun[place][1]): place for place in reversed(begun) if place not in delegated}
    if len({place[:2] for place in begun}) == 1:  # its order is sure, even where its clock is not
        return sorted(once.values())
    return sorted(once.values(), key=lambda place: (begun[place][0], place))


class _TurnEntries:
    def __init__(self, output: Output, turns: list[Turn]) -> None:
        self._output = output
        self._facts = Facts(output.scope, {turn.first.session_key for turn in turns}, ("name", "title", "folder"))
        self._before = dict(zip(turns[1:], turns))

    def resume(self, turn: Turn) -> str | None:
        key = turn.first.session_key
        sessions = conversations(self._output.scope, SAID & Query(sessions=[key]))
        return next((resume(session, self._facts.first(key, "folder")) for session in sessions), None)

    def fields(self, turn: Turn, width: int) -> dict[str, object]:
        first, reply = turn.first, turn.reply
        return {
            **{"session": first.session, "turn": first.turn, "id": to_hex(first.id), "time": iso(first.time)},
            **({"project": first.file.project} if self._output.names_projects() else {}),
            **{"request": turn.request and one_line(turn.request, width), **work_fields(turn.work, width * 2)},
            **{"reply": reply and one_line(reply.text, width), "reply_id": reply and to_hex(reply.id)},
        }

    def text(self, turn: Turn, width: int) -> str:
        output, first, before = self._output, turn.first, self._before.get(turn)
        when = output.time(first.time)
        heading = ""
        if not before or place_of(before.first)[:2] != place_of(first)[:2]:
            labels = [f"Session {output.session_name(first.session)}", self._facts.given_title(first.session_key)]
            labels += ["subagent" if first.is_subagent else "", first.file.project if output.names_projects() else ""]
            heading = one_line(" · ".join(filter(None, labels)), 400) + "\n"
        elif output.time(before.first.time)[:10] == when[:10]:
            when = when[11:]
        labels = [f"turn {first.turn}", when, "from an agent" if first.role == "task" else ""]
        asked = one_line(turn.request or "(no request is archived)", width)
        lines = [f"{heading}[{short_id(first.id)}] {' · '.join(filter(None, labels))}: {asked}"]
        folders = self._facts.first(first.session_key, "folder"), first.file.project
        lines += work_lines(turn.work, output.request, folders, width)
        if turn.reply:
            label = "Said midway" if turn.is_midway else "Reply"
            lines.append(f"{label} [{short_id(turn.reply.id)}]: {one_line(turn.reply.text, width)}")
        return "\n    ".join(lines)
