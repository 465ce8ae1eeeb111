"""Another program's SQLite file, read without changing it or holding up its writer."""

from __future__ import annotations

import json
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence

from lib.core.errors import BadInput
from lib.core.ids import digest
from lib.core.sqlite import file_uri, number_list
from lib.core.times import parse_time
from lib.sources.containers.streams import MAX_RECORD_BYTES, TOO_LARGE
from lib.sources.transcript import Transcript, file_stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.core.message import Message
    from lib.sources.transcript import Reading, Record

_WAIT_SECONDS = 5.0
_BATCH_ROWS = 64
_ERRORS = (sqlite3.Error, UnicodeDecodeError)  # SQLite's message may quote damaged bytes
_STRICT_TABLES = (3, 37)  # OpenClaw declares its tables so, and an older SQLite then opens none of them
_MAX_COPY_BYTES = 512 * 1024 * 1024


def json_object(value: Any, reading: Reading) -> Record:
    """The object in a JSON column; an empty one for NULL, and for a bad value, which is counted."""
    try:
        if value and len(value) > MAX_RECORD_BYTES:
            reading.skip(TOO_LARGE)
            return {}
        found = json.loads(value or "{}")
    except (ValueError, TypeError, RecursionError):
        found = None
    if isinstance(found, dict):
        return found
    if value != "null":
        reading.skip("it is not a JSON object")
    return {}


class Store:
    """`source` names the program in errors. Callers name each column: some stores keep credentials beside the chats.

    Every query is fetched whole, so no lock is held between calls.
    """

    def __init__(self, path: str, source: str = "SQLite") -> None:
        self.path = path
        self.source = source
        self._columns: dict[str, list[str]] = {}
        try:
            try:
                self._open(file_uri(path, "ro"))
            except sqlite3.OperationalError as error:
                if "locked" in str(error) or not self._open_copy():
                    raise
        except _ERRORS as error:
            raise self._failure(error) from None

    def _open(self, uri: str, image: bytearray | None = None) -> None:
        self.close()
        self._connection = sqlite3.connect(
            uri, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=True
        )
        self._connection.text_factory = lambda data: data.decode(errors="replace")
        if image:
            getattr(self._connection, "deserialize")(image)  # noqa: B009 (Python 3.11 and later)
        self._connection.execute("PRAGMA temp_store = MEMORY")
        self.tables = {
            name for (name,) in self._connection.execute("SELECT name FROM sqlite_master WHERE type='table'")
        }

    def _open_copy(self) -> bool:
        """SQLite cannot open a closed WAL database in a read-only folder, but then the one file is all of it."""
        before = os.stat(self.path)
        in_use = any(os.path.exists(os.path.realpath(self.path) + suffix) for suffix in ("-wal", "-journal"))
        if in_use or before.st_size > _MAX_COPY_BYTES or not hasattr(sqlite3.Connection, "deserialize"):
            return False
        with open(self.path, "rb") as file:
            image = bytearray(file.read())
        image[18:20] = b"\1\1"  # the header's journal mode: a database in memory has no WAL
        self._open("file::memory:", image)
        return file_stamp(before) == file_stamp(os.stat(self.path))

    def columns(self, table: str) -> list[str]:
        if table in self.tables and table not in self._columns:
            self._columns[table] = [name for (name,) in self.rows("SELECT name FROM pragma_table_info(?)", (table,))]
        return self._columns.get(table, [])

    def has(self, table: str, columns: str = "") -> bool:
        """`columns` are separated by spaces."""
        return table in self.tables and set(columns.split()) <= set(self.columns(table))

    def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        # A key that came out of JSON may hold half a character, which SQLite cannot be given.
        parameters = [each.encode(errors="replace").decode() if isinstance(each, str) else each for each in parameters]
        try:
            return self._connection.execute(sql, parameters).fetchall()
        except _ERRORS as error:
            raise self._failure(error) from None

    def records(
        self,
        table: str,
        columns: str,
        clauses: str = "ORDER BY rowid",
        parameters: Sequence[object] = (),
        reading: Reading | None = None,
    ) -> Iterator[Record]:
        """The rows that `clauses` (WHERE, ORDER BY) pick, a few at a time; `reading.record` follows their rowids.

        `columns` are separated by spaces. One that ends in `?` is None where this version of the store lacks it.
        """
        names = columns.replace("?", "").split()
        present = self.columns(table)
        wanted = (name for name in columns.split() if name[-1] != "?" or name[:-1] in present)
        selected = {name.rstrip("?"): f"[{name.rstrip('?')}]" for name in wanted}
        select = f"SELECT rowid, {', '.join(selected.get(name, 'NULL') for name in names)} FROM [{table}]"
        self.rows(f"{select} LIMIT 0")  # an empty table of the wrong shape is an error too
        rowids = [rowid for (rowid,) in self.rows(f"SELECT rowid FROM [{table}] {clauses}", parameters)]
        for start in range(0, len(rowids), _BATCH_ROWS):
            batch = rowids[start : start + _BATCH_ROWS]
            rows = {row[0]: row[1:] for row in self.rows(f"{select} WHERE rowid IN ({number_list(batch)})")}
            if len(rows) < len(batch):
                raise BadInput(f"The {self.source} database {self.path} changed while it was read. Run again.")
            for rowid in batch:
                if reading:
                    reading.record = rowid
                yield dict(zip(names, rows[rowid]))

    def stamp(self) -> str:
        """Changes with every write, also one that is still in the write-ahead log."""
        try:
            log = os.stat(os.path.realpath(self.path) + "-wal")
        except FileNotFoundError:
            log = None
        return file_stamp(os.stat(self.path)) + (f" {log.st_size} {log.st_mtime_ns}" if log and log.st_size else "")

    def transcript(
        self,
        session: str,
        read: Callable[[Reading], Iterable[Message]],
        last_time: object,
        mark: object,
        **details: Any,
    ) -> Transcript:
        """One of the store's sessions. `mark` is any value that changes when the session does."""
        modified, stamp = (parse_time(last_time) or 0) / 1000, str(digest(repr(mark)))
        return Transcript(self.path, session, read, part=str(session), stamp=stamp, modified=modified, **details)

    def close(self) -> None:
        if hasattr(self, "_connection"):
            self._connection.close()

    def __del__(self) -> None:
        self.close()

    def _failure(self, error: Exception) -> BadInput:
        cause = str(error)
        if "no such" in cause:
            advice = "its tables are from a version that this skill does not know. Update the skill"
        elif "malformed database schema" in cause and sqlite3.sqlite_version_info < _STRICT_TABLES:
            advice = (
                f"this Python has SQLite {sqlite3.sqlite_version}, which does not understand its tables. "
                "Run with a Python that has SQLite 3.37 or later"
            )
        elif "locked" in cause:
            advice = "its program has it locked. Close that program, or run again later"
        elif "readonly" in cause or "unable to open" in cause:
            advice = "SQLite needs to write its side files there. Run outside the sandbox, or give a copy"
        else:
            advice = "it is damaged. Let its program repair it, or give a backup"
        return BadInput(f"Cannot read the {self.source} database {self.path}: {advice}.")
