"""One archive file, read-only."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from lib.archive.database import Database, damaged, literal
from lib.archive.folder import archive_files, project_of, refuse_planted
from lib.archive.ledger import first_kept_day
from lib.archive.progress import mark_undone
from lib.archive.query import EVERYTHING, OUTCOME, STANDING, TIME, TURN, UNDONE, Query
from lib.archive.schema import ACTION_COLUMNS, IN_SESSION, LAST_POSITION, POSITION_BITS, SCHEMA
from lib.core.action import Action
from lib.core.errors import Failure, Vanished
from lib.core.ids import digest, to_hex
from lib.core.sqlite import number_list
from lib.core.times import iso

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_JOINED = "messages m CROSS JOIN sessions s ON s.n = m.session"
_BY_SESSION = f"sessions s CROSS JOIN messages m ON {IN_SESSION}"
# SQLite does not notice a key that differs from its copy in the index, and the session would be left out in silence.
_MISFILED_SESSION = "SELECT 1 FROM sessions s NOT INDEXED WHERE n IS NOT (SELECT n FROM sessions WHERE key = s.key)"
_ORDERS = {
    "position": "m.n",
    "last first": "m.n DESC",
    "id": "m.id",
    "newest": f"{TIME} DESC, m.n DESC",  # and one copy of a message that several sessions share
    "oldest": f"{TIME}, m.n",  # the same
}
# These give one message of each group, in order of position.
_ONE_OF_EACH = {
    "first of each turn": ("min", TURN),
    "last of each turn": ("max", TURN),
    "first of each session": ("min", "m.session"),
    "last of each session": ("max", "m.session"),
}


class Stored:
    """A message in one session of one file. Only a tool result has an `outcome`.

    `text` is empty when it was fetched without. So is `action`, as it is for what is neither a call nor a result.
    """

    COLUMNS = (
        "m.n, m.id, m.text, m.turn, m.role, m.time, m.tool, m.speaker, m.call, m.failed, m.source_id, m.record, "
        f"s.key, s.name, s.source, s.origin, s.parent_key, {OUTCOME}, {UNDONE}"
    )

    def __init__(self, file: ArchiveFile, row: Sequence[Any]) -> None:
        self.file = file
        self.row: int = row[0]
        self.id: int = row[1]
        self.text_row: int = row[2]
        self.turn: int = row[3]
        self.role: str = row[4]
        self.time: int | None = row[5]
        self.tool: str | None = row[6]
        self.speaker: str | None = row[7]
        self.call_id: int | None = row[8]
        self.failed = bool(row[9])
        self.source_id: str | None = row[10]
        self.record: int = row[11]
        self.session_key: int = row[12]
        self.session: str = row[13]
        self.source: str = row[14]
        self.origin: str = row[15]
        self.parent_key: int | None = row[16]
        self.outcome: str | None = row[17]
        self.undone = bool(row[18])
        self.text: str = row[19]
        self.action = _action(row[20:])

    @property
    def is_subagent(self) -> bool:
        return self.parent_key is not None

    @property
    def position(self) -> int:
        return self.row & LAST_POSITION

    def fields(self) -> dict[str, Any]:
        """What every output says of a message, less its text."""
        fields: dict[str, Any] = {
            "id": to_hex(self.id),
            "source_id": self.source_id,
            "source": self.source,
            "project": self.file.project,
            "session": self.session,
            "turn": self.turn,
            "role": self.role,
            "tool": self.tool,
            "time": iso(self.time),
        }
        optional = {"speaker": self.speaker, "outcome": self.outcome, "undone": self.undone}
        return {**fields, **{name: value for name, value in optional.items() if value}}


def _action(values: Sequence[str | None]) -> Action:
    action = Action()
    for name, value in zip(ACTION_COLUMNS, values):
        if value:
            setattr(action, name, value.split("\n") if name in Action.LISTS else value)
    return action


class Fact:
    """Something known of a session, such as its title or a branch. `turn` and `position` are where it was learnt."""

    def __init__(self, session_key: int, name: str, value: str, turn: int, position: int) -> None:
        self.session_key = session_key
        self.name = name
        self.value = value
        self.turn = turn
        self.position = position


class Part:
    """What one file holds of a session: how many messages met a query, their last turn, and their span of time."""

    def __init__(self, row: Sequence[Any]) -> None:
        self.key: int = row[0]
        self.name: str = row[1]
        self.source: str = row[2]
        self.host_key: int = row[3]
        self.parent_key: int | None = row[4]
        self.count: int = row[5]
        self.turns: int = row[6]
        self.times: list[int] = [time for time in row[7:] if time is not None]


class ArchiveFile:
    """Every read of a message goes through `where`, which leaves out what has expired."""

    def __init__(self, database: Database) -> None:
        self.database = database
        settings = dict(database.rows("SELECT name, value FROM settings"))
        self.project: str = settings.get("project", "")
        self.project_id: int = project_of(database.path) or settings.get("project_id") or digest(self.project)
        self.retention_days: int | None = settings.get("retention_days")
        self._unexpired = f"(m.day IS NULL OR m.day >= {first_kept_day(self.retention_days)})"

    def ignore_expiry(self) -> None:
        """For a backup that is being merged, whose messages the receiving archive judges."""
        self._unexpired = "1"

    def where(self, query: Query = EVERYTHING) -> str:
        """The condition on `messages m`, for this package's SQL."""
        return f"{self._unexpired} AND {query.sql()}"

    def _meeting(self, query: Query, tables: str = "messages m", join: str = "") -> str:
        """What follows FROM. `messages.session` has no index, so sessions are read as ranges of row numbers."""
        keys = query.sessions
        if keys is None or (len(keys) == 1 and tables != _BY_SESSION):
            return f"{tables} {join} WHERE {self.where(query)}"
        named = f"s.n IN (SELECT n FROM sessions WHERE key IN ({number_list(keys)}))"
        return f"{_BY_SESSION} {join} WHERE {named} AND {self.where(query.in_any_session())}"

    def select(
        self, query: Query, order: str = "position", limit: int = -1, text: bool = True, action: bool = False
    ) -> list[Stored]:
        """`order` is one of `_ORDERS` or `_ONE_OF_EACH`."""
        columns = [Stored.COLUMNS, "(SELECT text FROM texts WHERE n = m.text)" if text else "''"]
        actions = ""
        if action:
            columns += [f"a.{name}" for name in ACTION_COLUMNS]
            actions = "LEFT JOIN actions a ON a.id = m.id"
        if order in ("newest", "oldest"):  # chosen first, or every message's columns would be worked out for the sort
            # The + keeps SQLite from reading the messages in the order of their ids, which is all over the file.
            way = "DESC" if order == "newest" else "ASC"
            chosen = f"SELECT max(m.n) FROM {self._meeting(query)} GROUP BY +m.id ORDER BY {TIME} {way}, 1 {way}"
            source = f"{_JOINED} {actions} WHERE m.n IN ({chosen} LIMIT {limit:d})"
        elif order in _ONE_OF_EACH:
            end, group = _ONE_OF_EACH[order]
            chosen = f"SELECT {end}(m.n) FROM {self._meeting(query)} GROUP BY {group}"
            source, order = f"{_JOINED} {actions} WHERE m.n IN ({chosen})", "position"
        else:
            source = self._meeting(query, _JOINED, actions)
        rows = self.database.rows(
            f"SELECT {', '.join(columns)} FROM {source} ORDER BY {_ORDERS[order]} LIMIT {limit:d}"
        )
        found = [Stored(self, row) for row in rows]
        if not all(isinstance(message.text, str) for message in found):
            raise damaged(self.database.path)
        return found

    def count(self, query: Query = EVERYTHING) -> int:
        """A message that several sessions share counts once."""
        return int(self.database.value(f"SELECT count(DISTINCT m.id) FROM {self._meeting(query)}"))

    def parts(self, query: Query) -> list[Part]:
        """Of each session that has a message that meets the query."""
        rows = self.database.rows(
            f"""SELECT s.key, s.name, s.source, s.host_key, s.parent_key, count(*), max(m.turn),
            min({TIME}), max({TIME}) FROM {self._meeting(query, _BY_SESSION)} GROUP BY s.n"""
        )
        return [Part(row) for row in rows]

    def turns(self, query: Query) -> list[tuple[int, int, int, int, bool]]:
        """Of each turn with a message that meets the query: its session's key, its number, the first such message's
        time and id, and whether the session is a subagent's."""
        first = f"SELECT min(m.n) FROM {self._meeting(query)} GROUP BY {TURN}"
        return self.database.rows(
            f"SELECT s.key, m.turn, coalesce({TIME}, 0), m.id, s.parent_key IS NOT NULL FROM {_JOINED} "
            f"WHERE m.n IN ({first}) ORDER BY m.n"
        )

    def on_branch(self, branch: str) -> list[tuple[int, bool, bool]]:
        """Of each session with a recorded branch: its key, whether it ever had this one, and whether every turn did."""
        return self.database.rows(
            """SELECT s.key, max(value = ?), min(value = ?) AND count(*) >= s.turn
            AND s.n NOT IN (SELECT session FROM undone)
            FROM sessions s CROSS JOIN facts f ON f.session = s.n AND f.name = 'branch' GROUP BY s.n""",
            (branch, branch),
        )

    def parents(self) -> list[tuple[int, int, str]]:
        """Of each subagent's session: its key, and the key and name of the session that started it."""
        return self.database.rows(
            """SELECT s.key, p.key, p.name FROM sessions s JOIN sessions p ON p.host_key = s.parent_key
            WHERE p.parent_key IS NULL"""
        )

    def top_sessions(self) -> dict[int, int]:
        """By key, a number that a session shares with its subagents."""
        return dict(self.database.rows("SELECT key, coalesce(parent_key, host_key) FROM sessions"))

    def facts(self, sessions: Iterable[int] | None = None, names: Iterable[str] | None = None) -> list[Fact]:
        """In order, and without those of undone turns. The live tail may tell of a message that it does not hold."""
        conditions = [self.where(STANDING)]
        if sessions is not None:
            conditions.append(f"s.key IN ({number_list(sessions)})")
        if names is not None:
            conditions.append(f"f.name IN ({','.join(map(literal, names))})")
        rows = self.database.rows(
            f"""SELECT s.key, f.name, f.value, coalesce(m.turn, s.turn), coalesce(m.n & {LAST_POSITION}, s.length)
            FROM sessions s CROSS JOIN facts f ON f.session = s.n
            LEFT JOIN messages m ON m.id = f.id AND m.session = f.session WHERE {" AND ".join(conditions)} ORDER BY 5"""
        )
        return [Fact(*row) for row in rows]

    def session_keys(self, name: str) -> list[int]:
        """Of the sessions that have this name or host id."""
        named = f"{digest(name)} IN (host_key, name_key) OR name = {literal(name)}"
        return self.database.column(f"SELECT key FROM sessions WHERE {named}")

    def session_names(self, start: str = "") -> list[tuple[int, str]]:
        """Each key and name, of the names that start so."""
        return self.database.rows(f"SELECT key, name FROM sessions WHERE instr(name, {literal(start)}) = 1")

    def sources(self) -> list[str]:
        return self.database.column("SELECT DISTINCT source FROM sessions")

    def reset(self, key: int) -> int:
        """The position at which the user last started afresh in a session, or 0."""
        return int(self.database.value("SELECT reset FROM sessions WHERE key = ?", (key,)) or 0)

    def shortened(self, sessions: Iterable[int]) -> list[int]:
        """Of the sessions with these keys, those that have lost their first message."""
        start = f"m.n = (c.n << {POSITION_BITS}) + 1 AND {self.where()}"
        return self.database.column(
            f"""SELECT key FROM sessions c WHERE key IN ({number_list(sessions)}) AND length
            AND NOT EXISTS (SELECT 1 FROM messages m WHERE {start})"""
        )

    def expired_among(self, ids: Iterable[int]) -> list[int]:
        """Those that are not purged yet, and so not in the ledger."""
        query = f"SELECT id FROM messages m WHERE id IN ({number_list(ids)}) AND NOT {self._unexpired}"
        return self.database.column(query)

    def overlay_undone(self, session: int, undone: dict[int, bool]) -> None:
        """For this reader alone: a temporary table hides the file's own."""
        for number in self.database.column("SELECT n FROM sessions WHERE key = ?", (session,)):
            self.database.shadow("undone")
            mark_undone(self.database, number, undone)

    def waiting(self) -> int:
        """How many sessions have a message that was left for a later run."""
        return int(self.database.value("SELECT count(DISTINCT session) FROM waiting"))

    def outdated(self) -> list[int]:
        """The keys of the sessions that format 1 stored, and whose actions and facts are still to be worked out."""
        return self.database.column("SELECT key FROM outdated CROSS JOIN sessions ON n = session WHERE NOT is_upgraded")

    def is_sound(self) -> bool:
        from lib.archive import index

        return self.database.is_sound() and index.is_whole(self.database)

    def size(self) -> int:
        """In bytes."""
        return int(self.database.value("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"))


def open_file(path: str) -> ArchiveFile | None:
    database = Database.for_reading(path, SCHEMA)
    if database and database.value(_MISFILED_SESSION):
        database.close()
        raise damaged(path)
    return ArchiveFile(database) if database else None


def open_unlinked(path: str) -> ArchiveFile | None:
    refuse_planted(path)
    return open_file(path)


def open_files(
    paths: Iterable[str], open_one: Callable[[str], ArchiveFile | None] = open_file
) -> tuple[list[ArchiveFile], list[Failure]]:
    """The files that can be read, and why the others cannot."""
    files, failures = [], []
    for path in paths:
        try:
            if file := open_one(path):
                files.append(file)
        except Vanished:
            continue
        except Failure as failure:
            failures.append(failure)
    return files, failures


def open_folder(folder: str, *project_ids: int) -> tuple[list[ArchiveFile], list[Failure]]:
    return open_files(archive_files(folder, *project_ids), open_unlinked)
