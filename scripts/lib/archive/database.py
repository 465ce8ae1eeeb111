"""One SQLite file: opening it, checking its version, and turning SQLite's errors into ours."""

from __future__ import annotations

import os
import sqlite3
from _thread import RLock
from collections.abc import Iterable, Iterator, Sequence

from lib.archive.folder import LEDGER
from lib.core.errors import ArchiveError, BadPath, Busy, Damaged, Failure, Interrupted, Refused, Vanished
from lib.core.sqlite import file_uri

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.archive.folder import Folder

_APPLICATION_ID = 0x49435458  # "ICTX"
_APPLICATION_ID_AT = 68  # in the file's header
_PAGE_ROWS = 5000
_OLDEST_SQLITE = (3, 30)


class Schema:
    """The statements that make format 1, then those that make each later format of the one before.

    A new file and an old one take the same steps. A reader, who may not, takes them on temporary tables.
    """

    def __init__(self, *steps: Sequence[str]) -> None:
        self._steps = steps
        self.version = len(steps)

    def steps_from(self, version: int) -> list[str]:
        return [statement for step in self._steps[version:] for statement in step]


def literal(text: str) -> str:
    """Any text as an SQL value. In hex, no character of it can be taken for SQL."""
    return f"CAST(x'{text.encode(errors='replace').hex()}' AS TEXT)"


def damaged(path: str, cause: str = "is damaged") -> Damaged:
    advice = "Restore it from a backup, or move it out of the folder to start anew."
    if os.path.basename(path) == LEDGER:
        advice = "Restore it, or move it out of the folder; what was forgotten or has expired may then come back."
    return Damaged(f"{path} {cause} and was left alone. {advice}", path)


def roll_back(path: str, wait: float) -> None:
    """Any read through a writable connection makes SQLite undo a write that a crash interrupted."""
    Database(path, file_uri(path, "rw"), wait).run("SELECT count(*) FROM sqlite_master")


def is_our_database(path: str) -> bool:
    """By its header. Never ask it of a file that this process has open: closing it here would drop SQLite's locks."""
    try:
        if not os.path.isfile(path):
            return False
        with open(path, "rb") as file:
            header = file.read(_APPLICATION_ID_AT + 4)
    except OSError:
        return False
    return header.startswith(b"SQLite format 3") and header[_APPLICATION_ID_AT:] == _APPLICATION_ID.to_bytes(4, "big")


def _inode(path: str) -> int | None:
    try:
        return os.stat(path).st_ino
    except OSError:
        return None


class Database:
    """Every query returns all its rows at once: a reader that held a cursor open would block writers.

    `with database:` is a write transaction.
    """

    reader_wait = 60.0  # seconds

    def __init__(self, path: str, uri: str, wait: float) -> None:
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise Failure(
                f"This Python has SQLite {sqlite3.sqlite_version}, and the archive needs 3.30 or later. "
                "Use a Python from python.org or conda, or a newer one from your distribution."
            )
        self.path = path
        self._read_only = uri.endswith("mode=ro")
        self._inode = _inode(path)
        self._turn = RLock()  # two threads share a writer's connection, and not every SQLite is built for that
        try:
            self._connection = sqlite3.connect(
                uri, timeout=wait, isolation_level=None, check_same_thread=False, cached_statements=24, uri=True
            )
        except sqlite3.Error as error:
            raise self._failure(error) from None
        self.run("PRAGMA temp_store = MEMORY")

    @classmethod
    def in_memory(cls, schema: Schema) -> Database:
        database = cls("", "file::memory:", 0)
        for statement in schema.steps_from(0):
            database.run(statement)
        return database

    @classmethod
    def for_reading(cls, path: str, schema: Schema) -> Database | None:
        """None for a file that is missing, or that a writer has only just created."""
        if not os.path.exists(path):
            return None
        database = cls(path, file_uri(path, "ro"), cls.reader_wait)
        if version := database._version(schema):
            for statement in schema.steps_from(version):
                if not statement.startswith("DELETE"):
                    database.run(statement.replace("CREATE TABLE", "CREATE TEMP TABLE"))
            return database
        database.close()
        return None

    @classmethod
    def for_writing(cls, folder: Folder, path: str, schema: Schema) -> Database:
        """Makes the file, or brings it to the newest format, in one transaction."""
        database = cls(path, file_uri(folder.private_file(path), "rw"), folder.wait)
        database.run("PRAGMA secure_delete = ON")
        database.run("PRAGMA cache_size = -12000")  # KiB: a whole batch, so that readers are locked out only to commit
        if database._version(schema) < schema.version:
            database.run("PRAGMA page_size = 4096")
            with database:
                stamps = f"PRAGMA application_id = {_APPLICATION_ID}", f"PRAGMA user_version = {schema.version}"
                for statement in (*schema.steps_from(database._version(schema)), *stamps):
                    database.run(statement)
        return database

    def _version(self, schema: Schema) -> int:
        """0 for a file with no tables yet."""
        try:
            [(application, version, tables)] = self.rows(
                "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
            )
            if version > schema.version:
                raise ArchiveError(f"{self.path} was written by a newer version. Update the skill to use it.")
            if tables and (application != _APPLICATION_ID or version < 1):
                raise damaged(self.path, "is not an archive file")
            if tables and not isinstance(self.setting("retention_days") or 0, int):
                raise damaged(self.path)
        except Failure:
            self.close()
            raise
        return int(version) if tables else 0

    def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        try:
            with self._turn:
                return self._connection.execute(sql, parameters).fetchall()
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:  # SQLite's message may quote damaged bytes
            raise self._failure(error) from None

    def column(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        return [row[0] for row in self.rows(sql, parameters)]

    def pages(self, key: str, columns: str, table: str, condition: str = "1") -> Iterator[list[Any]]:
        """Rows a few thousand at a time, in the order of their integer primary `key`, which comes first in each."""
        query, after = f"SELECT {key}, {columns} FROM {table} WHERE ({condition})", ""
        while rows := self.rows(f"{query} {after} ORDER BY {key} LIMIT {_PAGE_ROWS}"):
            yield rows
            after = f"AND {key} > {rows[-1][0]:d}"

    def value(self, sql: str, parameters: Sequence[object] = ()) -> Any:
        return next(iter(self.column(sql, parameters)), None)

    def run(self, sql: str, parameters: Sequence[object] = ()) -> None:
        self.rows(sql, parameters)

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        try:
            with self._turn:
                self._connection.executemany(sql, rows)
        except sqlite3.DatabaseError as error:
            raise self._failure(error) from None

    def is_sound(self) -> bool:
        return bool(self.value("PRAGMA integrity_check(1)") == "ok")

    def shadow(self, table: str) -> None:
        """Puts a temporary copy in front of a table, which a reader may then change."""
        if not self.value("SELECT 1 FROM sqlite_temp_master WHERE name = ?", (table,)):
            for made in self.column("SELECT sql FROM sqlite_master WHERE tbl_name = ? AND sql NOT NULL", (table,)):
                self.run(made.replace("CREATE TABLE", "CREATE TEMP TABLE"))
            self.run(f"INSERT INTO temp.{table} SELECT * FROM main.{table}")

    def setting(self, name: str) -> Any:
        return self.value("SELECT value FROM settings WHERE name = ?", (name,))

    def set(self, name: str, value: object) -> None:
        self.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, value))

    def __enter__(self) -> Database:
        self.run("BEGIN IMMEDIATE")
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        try:
            if error is None:
                self.run("COMMIT")
        finally:
            if self._connection.in_transaction:
                self.run("ROLLBACK")

    def close(self) -> None:
        self._connection.close()

    def __del__(self) -> None:
        if hasattr(self, "_connection"):
            self.close()

    def _failure(self, error: Exception) -> Failure:
        # Python gives SQLite's error codes only from 3.11, and these messages have been stable for far longer.
        # Only their start counts: some go on to quote stored text.
        says, path = str(error).startswith, self.path
        if self._read_only and (self._inode is None or self._inode != _inode(path)):
            return Vanished(f"{path} was deleted while it was being read. Run again.")
        if says(("database is locked", "database table is locked")):
            return Busy(f"{path} is in use by another run. Try again when it has ended.")
        cannot_open, cannot_write = says("unable to open"), says("attempt to write a readonly")
        if cannot_open and self._inode and not os.access(path, os.R_OK):
            return Refused(f"No permission to read {path}. Run secure_fs.py --fix.")
        hides_cause = says("vtable constructor failed")  # FTS5's word for any failure of its first read
        if self._read_only and (cannot_open or cannot_write or hides_cause) and os.path.exists(f"{path}-journal"):
            return Interrupted(f"A write to {path} was interrupted. The next run, or secure_fs.py --fix, mends it.")
        if says(("database or disk is full", "disk I/O")):
            return ArchiveError(f"Cannot finish with {path}: the disk is full or failing. Free space and run again.")
        if cannot_write:
            return ArchiveError(f"{path} or its folder is read-only. Run outside the sandbox, or secure_fs.py --fix.")
        if cannot_open:
            return BadPath(f"SQLite cannot open {path}. Choose another folder, or pass --allow-dir-fallback.")
        if says("no such module: fts5"):
            return Failure("This Python's SQLite has no FTS5. Use a Python from python.org or your distribution.")
        return damaged(path, f"is damaged ({getattr(error, 'sqlite_errorname', type(error).__name__)})")
