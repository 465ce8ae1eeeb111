"""One SQLite file: opening it, checking its version, and turning SQLite's errors into ours."""

from __future__ import annotations

import os
import sqlite3

from lib.archive.folder import LEDGER
from lib.errors import ArchiveError, BadPath, Busy, Damaged, Failure, Interrupted, Refused, Vanished

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any

    from lib.archive.folder import Folder

FORMAT_VERSION = 1
_APPLICATION_ID = 0x49435458  # "ICTX"


def file_uri(path: str, mode: str) -> str:
    escaped = os.path.abspath(path).replace(os.sep, "/").replace("%", "%25").replace("?", "%3f").replace("#", "%23")
    return f"file://{'' if escaped.startswith('/') else '/'}{escaped}?mode={mode}"


def number_list(numbers: Iterable[int]) -> str:
    """For `IN (...)`: integers need no binding, and so meet no limit on variables. SQLite is quickest in order."""
    return str(sorted(map(int, numbers)))[1:-1]


def literal(text: str) -> str:
    """Any text as an SQL value. In hex, no character of it can be taken for SQL."""
    return f"CAST(x'{text.encode(errors='replace').hex()}' AS TEXT)"


def damaged(path: str, cause: str = "is damaged") -> Damaged:
    advice = "Move it out of the folder to start anew."
    if os.path.basename(path) == LEDGER:
        advice = "Restore it, or move it out of the folder; what was forgotten or has expired may then come back."
    return Damaged(f"{path} {cause} and was left alone. {advice}", path)


def roll_back(path: str, wait: float) -> None:
    """Any read through a writable connection makes SQLite undo a write that a crash interrupted."""
    Database(path, file_uri(path, "rw"), wait).run("SELECT count(*) FROM sqlite_master")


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
        self.path = path
        self._read_only = uri.endswith("mode=ro")
        self._inode = _inode(path)
        try:
            self._connection = sqlite3.connect(
                uri, timeout=wait, isolation_level=None, check_same_thread=False, cached_statements=24, uri=True
            )
        except sqlite3.Error as error:
            raise self._failure(error) from None
        self.run("PRAGMA temp_store = MEMORY")

    @classmethod
    def in_memory(cls, schema: Sequence[str]) -> Database:
        database = cls("", "file::memory:", 0)
        for statement in schema:
            database.run(statement)
        return database

    @classmethod
    def for_reading(cls, path: str) -> Database | None:
        """None for a file that is missing, or that a writer has only just created."""
        if not os.path.exists(path):
            return None
        database = cls(path, file_uri(path, "ro"), cls.reader_wait)
        if database._has_schema():
            return database
        database.close()
        return None

    @classmethod
    def for_writing(cls, folder: Folder, path: str, schema: Sequence[str]) -> Database:
        database = cls(path, file_uri(folder.private_file(path), "rw"), folder.wait)
        database.run("PRAGMA secure_delete = ON")
        database.run("PRAGMA cache_size = -12000")  # KiB: a whole batch, so that readers are locked out only to commit
        if not database._has_schema():
            database.run("PRAGMA page_size = 4096")
            with database:
                if not database._has_schema():
                    stamps = f"PRAGMA application_id = {_APPLICATION_ID}", f"PRAGMA user_version = {FORMAT_VERSION}"
                    for statement in (*schema, *stamps):
                        database.run(statement)
        return database

    def _has_schema(self) -> bool:
        try:
            [(application, version, tables)] = self.rows(
                "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
            )
            if version > FORMAT_VERSION:
                raise ArchiveError(f"{self.path} was written by a newer version. Update the skill to use it.")
            if tables and (application, version) != (_APPLICATION_ID, FORMAT_VERSION):
                raise damaged(self.path, "is not an archive file")
            if tables and not isinstance(self.setting("retention_days") or 0, int):
                raise damaged(self.path)
        except Failure:
            self.close()
            raise
        return bool(tables)

    def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        try:
            return self._connection.execute(sql, parameters).fetchall()
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:  # SQLite's message may quote damaged bytes
            raise self._failure(error) from None

    def column(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        return [row[0] for row in self.rows(sql, parameters)]

    def value(self, sql: str, parameters: Sequence[object] = ()) -> Any:
        return next(iter(self.column(sql, parameters)), None)

    def run(self, sql: str, parameters: Sequence[object] = ()) -> None:
        self.rows(sql, parameters)

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        try:
            self._connection.executemany(sql, rows)
        except sqlite3.DatabaseError as error:
            raise self._failure(error) from None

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
