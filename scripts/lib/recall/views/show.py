"""Whole messages: by id with their neighbours, or a turn at a time. Offsets count characters of stored text."""

from __future__ import annotations

from lib.archive.query import SAID, Query
from lib.core.errors import UsageError
from lib.core.ids import to_hex
from lib.recall.output import short_id
from lib.recall.sessions import Session, conversations, newest_first

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import Stored
    from lib.recall.filters import Filters
    from lib.recall.output import Output
    from lib.recall.scope import Scope

_LEAST_SHOWN = 80  # of a neighbour; with less it is not worth its heading


class _Piece:
    """The part of a message that is shown. A `target` was asked for by id."""

    def __init__(self, message: Stored, start: int, size: int, target: bool = False) -> None:
        self.message = message
        self.start = min(start, len(message.text))
        self.end = min(start + size, len(message.text))
        self.target = target
        self.next_offset = self.end if self.end < len(message.text) else None

    def _origin(self, output: Output) -> tuple[dict[str, object], list[str]]:
        message = self.message
        if not self.target:
            return {}, []
        if message.role == "note":
            from lib.recall.views.notes import provenance

            return provenance(output, message)
        line = f"From {message.source}, {message.origin}, record {message.record}"
        return {"file": message.origin, "record": message.record}, [line]

    def fields(self, output: Output) -> dict[str, object]:
        message = self.message
        fields = {**message.fields(), "text": message.text[self.start : self.end]}
        if self.start or self.next_offset is not None:
            fields.update(offset=self.start, length=len(message.text), next_offset=self.next_offset)
        return fields if output.is_tight else {**fields, **self._origin(output)[0]}

    def text(self, output: Output, with_session: bool) -> str:
        message = self.message
        lines = [output.heading(message, with_session), *([] if output.is_tight else self._origin(output)[1])]
        if self.start or self.next_offset is not None:
            lines.append(f"Characters {self.start} to {self.end} of {len(message.text)}")
        return "\n".join([*lines, message.text[self.start : self.end], ""])


def _render(output: Output, pieces: list[_Piece], next_offset: int | None, more: str) -> str:
    if output.as_json:
        return output.render(
            {"messages": [piece.fields(output) for piece in pieces], "next_offset": next_offset}, (), more
        )
    has_target = any(piece.target for piece in pieces)
    named = (piece.target or (not has_target and piece is pieces[0]) for piece in pieces)
    return output.render({}, [piece.text(output, name) for piece, name in zip(pieces, named)], more)


def find(scope: Scope, prefix: str, sessions: set[int] | None = None) -> Stored:
    """The one message with this id: its copy in one of `sessions` or in the current session, if there is one."""
    query = Query(id_prefix=prefix)
    copies = scope.each(lambda file: file.select(query, order="id", limit=200, text=False))
    if not copies:
        wider = "" if scope.all_projects else ", or widen the scope with --all-projects"
        raise UsageError(f"No message of {scope.in_words()} has the id {prefix}. Copy it from a search hit{wider}.")
    if len(ids := list(dict.fromkeys(to_hex(copy.id) for copy in copies))) > 1:
        raise UsageError(f"The id {prefix} names several messages, such as {ids[0]} and {ids[1]}. Give more of it.")
    preferred = sessions or (scope.session_keys(scope.session) if len(copies) > 1 else set())
    chosen = next((copy for copy in copies if copy.session_key in preferred), copies[0])
    return next(iter(chosen.file.select(Query(rows=[chosen.row]))), chosen)


def show(output: Output, filters: Filters) -> str:
    """The messages asked for are served first, and their neighbours share the rest of the budget."""
    scope, around, offset = output.scope, output.request.around, output.request.offset
    named = (find(scope, prefix, filters.sessions) for prefix in output.request.show)
    targets = list({found.id: found for found in named}.values())
    longest = max(len(target.text) for target in targets)
    if offset > longest:
        raise UsageError(f"--offset is past the end: the text has {longest} characters.")
    around = min(around, output.budget // _LEAST_SHOWN or around)
    neighbours = [_neighbours(scope, filters, target, around) for target in targets]

    def render(size: int, reach: int, neighbour_size: int) -> str:
        pieces: dict[int, _Piece] = {}
        for target, (before, after) in zip(targets, neighbours):
            for message in (*before[max(len(before) - reach, 0) :], target, *after[:reach]):
                pieces.setdefault(message.id, _Piece(message, 0, neighbour_size))
        pieces.update((target.id, _Piece(target, offset, size, target=True)) for target in targets)
        unfinished = [piece for piece in pieces.values() if piece.next_offset is not None]
        if cut := min(unfinished, key=lambda piece: not piece.target, default=None):
            more = f"More: {scope.command('--show', short_id(cut.message.id), '--offset', str(cut.end))}"
        elif around and (first := targets[0]).turn:
            more = f"The whole turn: {scope.command('--session', first.session, '--turn', str(first.turn))}"
        else:
            more = f"Context: {scope.command('--show', short_id(targets[0].id), '--around', '3')}"
        return _render(output, list(pieces.values()), cut.end if cut and cut.target else None, more)

    reach, neighbour_size = around, max((len(m.text) for pair in neighbours for side in pair for m in side), default=0)
    if output.budget and around:
        share = output.budget // len(targets)
        reach = output.largest(lambda reach: render(share // 3, reach, _LEAST_SHOWN), around)
        roomy = output.largest(lambda size: render(share * 2 // 3, reach, size), neighbour_size)
        neighbour_size = max(roomy, _LEAST_SHOWN)
    return output.fitted(lambda size: render(size, reach, neighbour_size), longest - offset, least=1)


def _neighbours(scope: Scope, filters: Filters, target: Stored, count: int) -> tuple[list[Stored], list[Stored]]:
    if not count:
        return [], []
    session = Session.holding(scope, target)
    return (
        session.messages(filters.query, last=target.position - 1, limit=count, from_end=True),
        session.messages(filters.query, first=target.position + 1, limit=count),
    )


def show_turn(output: Output, filters: Filters) -> str:
    """Of the named session, else the current one, else the newest. The offset runs on from message to message."""
    scope, turn, offset = output.scope, output.request.turn or 0, output.request.offset
    session = _session_meant(scope, filters)
    if not 0 <= turn <= session.turns:
        raise UsageError(f"Session {session.name} has turns 1 to {session.turns}. Give one of those.")
    messages = session.messages(Query(turn=turn) & filters.query)
    total = sum(len(message.text) + 1 for message in messages)
    named = [] if filters.sessions else ["--session", session.name]

    def render(size: int) -> str:
        pieces, start = [], 0
        for message in messages:
            if offset < start + max(len(message.text), 1) and start < offset + size:
                skipped = max(offset - start, 0)
                pieces.append(_Piece(message, skipped, offset + size - start - skipped))
            start += len(message.text) + 1
        following = offset + size if offset + size < total else None
        step = ["--turn", str(turn + 1)] if following is None else ["--turn", str(turn), "--offset", str(following)]
        is_last = following is None and turn == session.turns
        more = "This is the last turn." if is_last else f"More: {scope.command(*named, *filters.arguments, *step)}"
        return _render(output, pieces, following, more)

    return output.fitted(render, max(total - offset, 0), least=2)


def _session_meant(scope: Scope, filters: Filters) -> Session:
    keys = scope.session_keys(scope.session) if filters.sessions is None else filters.sessions
    named = newest_first(conversations(scope, Query(sessions=keys) & SAID))
    if not named and filters.sessions is None:
        named = sorted(newest_first(conversations(scope)), key=lambda session: session.is_subagent)
    if not named:
        raise UsageError(f"No such session is archived in {scope.in_words()}. --sessions lists those that are.")
    return named[0]
