"""Which messages a read wants, said without SQL. `ArchiveFile.where` adds expiry, so no caller can forget to."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from lib.archive.database import literal
from lib.archive.schema import IN_SESSION, IS_MILESTONE, LAST_POSITION, POSITION_BITS
from lib.core.errors import UsageError
from lib.core.ids import from_hex
from lib.core.sqlite import number_list
from lib.core.times import DAY_MS

EVERY_TURN = -1  # in place of a turn's number

# SQL on `messages m`, for the other modules of this package.
TIME = f"coalesce(m.time, m.day * {DAY_MS})"  # with no time from its source, a message has the day it was archived
TURN = f"(m.session << {POSITION_BITS}) + m.turn"  # one number for each turn in a file
OUTCOME = """CASE WHEN m.role = 'tool_result' THEN coalesce(
    (SELECT nullif(outcome, '') FROM actions WHERE id = m.id), CASE WHEN m.failed THEN 'failed' ELSE 'unknown' END
) END"""
# The first test spares nearly every message the second, which is a query of its own.
UNDONE = "(+m.id IN (SELECT id FROM undone) AND EXISTS (SELECT 1 FROM undone WHERE session = m.session AND id = m.id))"


class Query:
    """A message must meet every argument that is given, and an empty collection matches none. `&`, `|` and `~` combine.

    `sessions` are keys, `first` and `last` are positions in a session, and `turns` are pairs of a key and a turn.
    `calls` finds the results of the calls with those ids. `since` and `until` are milliseconds, both included.
    `containing` is exact text, and `words` is a full-text expression. `ends` finds the last message of each session.
    `path` and `commit` find the messages whose action holds that text in a path, or a commit whose hash starts so.
    """

    def __init__(
        self,
        *,
        sessions: Iterable[int] | None = None,
        first: int = 0,
        last: int = LAST_POSITION,
        turn: int | None = None,
        turns: Collection[tuple[int, int]] | None = None,
        subagent: bool | None = None,
        ends: bool = False,
        roles: Iterable[str] | None = None,
        tools: Iterable[str] | None = None,
        sources: Iterable[str] | None = None,
        since: int | None = None,
        until: int | None = None,
        ids: Iterable[int] | None = None,
        id_prefix: str | None = None,
        rows: Iterable[int] | None = None,
        calls: Iterable[int] | None = None,
        kinds: Iterable[str] | None = None,
        outcomes: Iterable[str] | None = None,
        undone: bool | None = None,
        status: str | None = None,
        containing: str | None = None,
        words: str | None = None,
        path: str | None = None,
        commit: str | None = None,
    ) -> None:
        # These three stay apart from the rest, since together they are a range of the primary key.
        self.sessions = None if sessions is None else frozenset(sessions)
        self._first = max(first, 0)
        self._last = min(last, LAST_POSITION)
        self._conditions: list[str] = []
        add = self._conditions.append
        for column, numbers in (("m.id", ids), ("m.n", rows), ("m.call", calls)):
            if numbers is not None:
                add(f"{column} IN ({number_list(numbers)})")
        for column, names in (("m.role", roles), ("m.tool COLLATE NOCASE", tools), (OUTCOME, outcomes)):
            if names is not None:
                add(f"{column} IN ({_text_list(names)})")
        if turn is not None:
            add(f"m.turn = {turn:d}")
        if turns is not None:
            self.sessions = _common(self.sessions, frozenset(key for key, _ in turns))
            add(_in_turns(turns))
        if subagent is not None:
            add(_of_sessions("parent_key IS NOT NULL" if subagent else "parent_key IS NULL"))
        if ends:
            add(f"m.n IN (SELECT (SELECT max(m.n) FROM messages m WHERE {IN_SESSION}) FROM sessions s)")
        if sources is not None:
            add(_of_sessions(f"source IN ({_text_list(sources)})"))
        if since is not None:
            add(f"coalesce(m.time >= {since:d}, m.day >= {since // DAY_MS:d}, 1)")
        if until is not None:
            add(f"{TIME} <= {until:d}")
        if id_prefix is not None:
            add(with_id_prefix(id_prefix))
        if kinds is not None:
            add(f"(SELECT kind FROM actions WHERE id = m.id) IN ({_text_list(kinds)})")
        if undone is not None:
            add(UNDONE if undone else f"NOT {UNDONE}")
        if status is not None:
            add(f"m.id IN (SELECT id FROM notes WHERE status = {literal(status)})")
        if containing is not None:
            add(f"instr((SELECT text FROM texts WHERE n = m.text), {literal(containing)})")
        if words is not None:
            add(f"m.text IN (SELECT rowid FROM words WHERE words MATCH {literal(words)})")
        if path is not None:
            add(f"m.id IN (SELECT id FROM actions WHERE paths != '' AND instr(paths, {literal(path)}))")
        if commit is not None:
            starts = f"instr(char(10) || commits, char(10) || {literal(commit)})"
            add(f"m.id IN (SELECT id FROM actions WHERE commits != '' AND {starts})")

    def __and__(self, other: Query) -> Query:
        first, last = max(self._first, other._first), min(self._last, other._last)
        both = Query(sessions=_common(self.sessions, other.sessions), first=first, last=last)
        both._conditions = self._conditions + other._conditions
        return both

    def __or__(self, other: Query) -> Query:
        return _meeting(f"(({self.sql()}) OR ({other.sql()}))")

    def __invert__(self) -> Query:
        return _meeting(f"NOT coalesce({self.sql()}, 0)")

    def in_any_session(self) -> Query:
        query = Query(first=self._first, last=self._last)
        query._conditions = self._conditions
        return query

    def sql(self) -> str:
        """The condition on `messages m`, without expiry."""
        if self.sessions is not None and len(self.sessions) == 1:
            start = f"(SELECT n << {POSITION_BITS} FROM sessions WHERE key = {min(self.sessions):d})"
            place = [f"m.n BETWEEN {start} + {self._first:d} AND {start} + {self._last:d}"]
        else:
            place = [] if self.sessions is None else [_of_sessions(f"key IN ({number_list(self.sessions)})")]
            if (self._first, self._last) != (0, LAST_POSITION):
                place.append(f"m.n & {LAST_POSITION} BETWEEN {self._first:d} AND {self._last:d}")
        return " AND ".join(place + self._conditions) or "1"


def with_id_prefix(prefix: str) -> str:
    """The condition for ids that start with these hex digits. The ledger's tables can take it too."""
    prefix = prefix.strip().lower()
    if not 0 < len(prefix) <= 16 or prefix.strip("0123456789abcdef"):
        raise UsageError("An id is 1 to 16 hex digits. Copy it from a search hit.")
    return f"m.id BETWEEN {from_hex(prefix.ljust(16, '0'))} AND {from_hex(prefix.ljust(16, 'f'))}"


def _meeting(condition: str) -> Query:
    query = Query()
    query._conditions.append(condition)
    return query


def _common(some: frozenset[int] | None, others: frozenset[int] | None) -> frozenset[int] | None:
    """None stands for every session."""
    if some is None or others is None:
        return others if some is None else some
    return some & others


def _text_list(texts: Iterable[str]) -> str:
    return ",".join(map(literal, texts))


def _of_sessions(condition: str) -> str:
    return f"m.session IN (SELECT n FROM sessions WHERE {condition})"


def _in_turns(turns: Collection[tuple[int, int]]) -> str:
    if not turns:
        return "0"
    if not (pairs := ",".join(f"({key:d},{turn:d})" for key, turn in turns if turn != EVERY_TURN)):
        return "1"
    numbered = f"SELECT (n << {POSITION_BITS}) + column2 FROM (VALUES {pairs}) CROSS JOIN sessions ON key = column1"
    whole = _of_sessions(f"key IN ({number_list(key for key, turn in turns if turn == EVERY_TURN)})")
    return f"({whole} OR {TURN} IN ({numbered}))"


EVERYTHING = Query()
STANDING = Query(undone=False)
SAID = _meeting("m.role NOT IN ('note', 'memory')")  # what belongs to a conversation
CHANGING = _meeting(
    "m.role = 'tool_call' AND (SELECT paths != '' AND kind IN ('change', 'run') FROM actions WHERE id = m.id)"
)
PUBLISHED = _meeting(
    "m.role = 'tool_result' AND (SELECT commits || branch || pull_requests != '' FROM actions WHERE id = m.id)"
)
NAMING_A_BRANCH = _meeting("m.id IN (SELECT id FROM actions WHERE branch != '')")
APPROVED = _meeting("(m.role != 'note' OR m.day IS NULL)")  # all but the notes that are not active
MILESTONES = _meeting(f"m.id IN (SELECT id FROM actions WHERE {IS_MILESTONE})")
