"""OpenCode's database, with its 1.x or 2.x tables."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lib.core.ids import digest
from lib.core.times import parse_time
from lib.sources.containers.stores import Store, json_object
from lib.sources.programs import opencode
from lib.sources.transcript import Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Record, Transcript

_KEPT = "type IN ('user', 'assistant', 'compaction', 'shell')"
_MAY_BE_OPEN = 16  # of the latest messages; prompts can be queued behind a reply
_LONGEST_TURN_MS = 86_400_000  # a session's time need not move while a reply is written
_OF_SESSION = "WHERE session_id = ?"
_SESSION_COLUMNS = "id parent_id? directory time_created? time_updated? title? revert? fork_session_id?"


def transcripts(sample: Sample) -> Iterator[Transcript]:
    return _Sessions(sample.path).transcripts(sample.wanted, sample.since)


class _Sessions:
    def __init__(self, path: str) -> None:
        self._store = Store(path, "OpenCode")
        self._originals: dict[tuple[str, str], dict[int, tuple[str, str] | None]] = {}

    def transcripts(self, wanted: str | None, since: float) -> Iterator[Transcript]:
        store, sessions = self._store, {}
        for table in [table for table in ("session", "session_v2") if store.has(table)] or ["session"]:
            choice: tuple[str, list[object]] = "ORDER BY rowid", []
            if wanted and store.has(table, "parent_id"):
                choice = "WHERE ?1 IN (id, parent_id) ORDER BY rowid", [wanted]
            elif since and store.has(table, "time_updated"):
                choice = "WHERE time_updated >= ? ORDER BY rowid", [since * 1000 - _LONGEST_TURN_MS]
            sessions.update(
                {row["id"]: {**row, "table": table} for row in store.records(table, _SESSION_COLUMNS, *choice)}
            )
        for table in filter(store.has, ("session_message", "message")):
            list(self._rows(table, "", 0, Reading()))  # unknown columns are one error, not one a session
        for name, session in sessions.items():
            parent, mark = session["parent_id"], (session, [*self._changes(name)])
            read = partial(opencode.read, partial(self._records, session), session, bool(parent))
            yield store.transcript(
                name, read, session["time_updated"], mark, folder=session["directory"], parent=parent
            )

    def _changes(self, session: str) -> Iterator[object]:
        """A row's every change sets its `time_updated`. A reply that a crash cut short is taken once it is old."""
        store = self._store
        for table in filter(store.has, ("session_message", "message")):
            if not store.has(table, "time_updated"):
                yield store.stamp()
                continue
            latest = f"FROM {table} {_OF_SESSION} ORDER BY time_created DESC LIMIT {_MAY_BE_OPEN}"
            times = store.rows(f"SELECT time_updated {latest}", (session,))
            yield times, opencode.is_abandoned(times[0][0] if times else None)
            yield store.rows(f"SELECT count(*) FROM {table} {_OF_SESSION}", (session,))
            if table == "message" and store.has("part", "time_updated"):
                yield store.rows(f"SELECT time_updated FROM part WHERE message_id IN (SELECT id {latest})", (session,))

    def _records(self, session: Record, reading: Reading) -> Iterator[Record]:
        """From the first message that was still open at the last run, unless any that it saw have gone."""
        name, started, state = session["id"], parse_time(session["time_created"]) or 0, reading.state
        reading.learn(forked_from=session["fork_session_id"])
        table = self._table_of(name)
        [(count,)] = self._store.rows(f"SELECT count(*) FROM {table} {self._in_order(table)}", (name,))
        mark = self._mark(table, session, count)
        start, known_count, known = state.get("position", (0, 0, None))
        has_changed = known is not None and known != self._mark(table, session, known_count)
        if has_changed or session["revert"]:
            state.clear()
            start = 0
        for number, row in enumerate(self._rows(table, name, start, reading), start):
            if reading.settled and (number >= count - 1 or (row and not opencode.is_settled(row))):
                state["position"] = number, count, mark
                reading.save()
                reading.settled = False
            if not row:
                continue
            row["own_id"] = row["id"]
            is_inherited = isinstance(row["time_created"], int) and row["time_created"] < started
            if is_inherited and (original := self._first_ids(session["table"], table).get(row["time_created"])):
                row["id"], reading.facts["forked_from"] = original
            yield row
        if has_changed and not reading.skipped:
            reading.stands_after = ""

    def _mark(self, table: str, session: Record, count: int) -> int:
        """Changes when any of the first `count` messages is deleted."""
        query = f"SELECT id FROM {table} {self._in_order(table)} LIMIT 1 OFFSET ?"
        return digest(str(session["revert"]), str(self._store.rows(query, (session["id"], count - 1))))

    def _table_of(self, session: str) -> str:
        """An upgrade copies the 1.x rows under the same ids and leaves them frozen."""
        store = self._store
        is_new = store.has("session_message") and (
            not store.has("message")
            or store.rows(f"SELECT 1 FROM session_message {_OF_SESSION} AND {_KEPT} LIMIT 1", (session,))
        )
        return "session_message" if is_new else "message"

    def _in_order(self, table: str) -> str:
        kept = "" if table == "message" else f"AND {_KEPT}"
        return f"{_OF_SESSION} {kept} ORDER BY {'seq' if self._store.has(table, 'seq') else 'time_created, id'}"

    def _rows(self, table: str, session: str, start: int, reading: Reading) -> Iterator[Record]:
        """Each message from number `start` on; an empty one for a row that cannot be read."""
        store, clauses = self._store, f"{self._in_order(table)} LIMIT -1 OFFSET ?"
        if table == "message":
            store.rows("SELECT id, message_id, data FROM part LIMIT 0")
        columns = "id time_created data" if table == "message" else "id type time_created data"
        for row in store.records(table, columns, clauses, (session, start), reading):
            data = json_object(row.pop("data"), reading)
            if data and table == "message":
                parts = store.rows("SELECT rowid, data FROM part WHERE message_id = ? ORDER BY id", (row["id"],))
                data["summary"], data["parts"] = data.get("summary") is True, []
                for reading.record, part in parts:
                    data["parts"].append(json_object(part, reading))
            yield data and {**data, **row}

    def _first_ids(self, sessions: str, table: str) -> dict[int, tuple[str, str] | None]:
        """A fork copies messages under new ids but with their times, which are earlier than its own."""
        if (sessions, table) not in self._originals:
            ids = self._originals[sessions, table] = {}
            kept = "" if table == "message" else f"AND m.{_KEPT}"
            for time, name, session in self._store.rows(
                f"""SELECT m.time_created, m.id, s.id FROM {table} m JOIN {sessions} s ON s.id = m.session_id
                WHERE m.time_created >= s.time_created {kept}"""
            ):
                ids[time] = None if time in ids else (name, str(session))
        return self._originals[sessions, table]
