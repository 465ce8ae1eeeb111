"""One archive file, read-only."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from lib.archive.database import Database, damaged
from lib.archive.folder import archive_files, project_of, refuse_planted
from lib.archive.retention import first_kept_day
from lib.archive.schema import LAST_POSITION, POSITION_BITS, SCHEMA
from lib.core.errors import Failure, UsageError, Vanished
from lib.core.ids import digest, from_hex, to_hex
from lib.core.times import iso

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Stored:
    """A message in one session of one file. `text` is empty when it was fetched without."""

    COLUMNS = (
        "m.n, m.id, m.text, m.turn, m.role, m.time, m.tool, m.speaker, m.call, m.failed, m.source_id, m.record, "
        "s.key, s.name, s.source, s.origin"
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
        self.text: str = row[16]

    @property
    def position(self) -> int:
        return self.row & LAST_POSITION

    def fields(self) -> dict[str, Any]:
        """What every output says of a message, less its text."""
        fields = {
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
        return {**fields, "speaker": self.speaker} if self.speaker else fields


class ArchiveFile:
    """`unexpired` is the condition on `messages m` that every query must carry."""

    def __init__(self, database: Database) -> None:
        self.database = database
        settings = dict(database.rows("SELECT name, value FROM settings"))
        self.project: str = settings.get("project", "")
        self.project_id: int = project_of(database.path) or settings.get("project_id") or digest(self.project)
        self.retention_days: int | None = settings.get("retention_days")
        self.unexpired = f"(m.day IS NULL OR m.day >= {first_kept_day(self.retention_days)})"

    def messages(
        self, where: str, parameters: Sequence[object] = (), order: str = "m.n", limit: int = -1, text: bool = True
    ) -> list[Stored]:
        """`where` may name `messages m` and `sessions s`."""
        body = "(SELECT text FROM texts WHERE n = m.text)" if text else "''"
        query = (
            f"SELECT {Stored.COLUMNS}, {body} FROM messages m CROSS JOIN sessions s ON s.n = m.session "
            f"WHERE {self.unexpired} AND ({where}) ORDER BY {order} LIMIT {limit}"
        )
        found = [Stored(self, row) for row in self.database.rows(query, parameters)]
        if not all(isinstance(message.text, str) for message in found):
            raise damaged(self.database.path)
        return found

    def in_session(self, key: int, first: int = 0, last: int = LAST_POSITION) -> str:
        """The condition for a session's messages between two positions."""
        start = (self.database.value("SELECT n FROM sessions WHERE key = ?", (key,)) or 0) << POSITION_BITS
        return f"m.n BETWEEN {start + max(first, 0)} AND {start + last}"

    def size(self) -> int:
        """In bytes."""
        return int(self.database.value("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"))

    def cursor(self, key: int) -> tuple[str, str | None]:
        """A transcript's stamp when it was last read, and where that reading stopped."""
        [(stamp, state)] = self.database.rows("SELECT stamp, state FROM cursors WHERE key = ?", (key,)) or [("", None)]
        return stamp, state


def with_id_prefix(prefix: str) -> str:
    """The condition for ids that start with these hex digits. The ledger's tables can take it too."""
    prefix = prefix.strip().lower()
    if not 0 < len(prefix) <= 16 or prefix.strip("0123456789abcdef"):
        raise UsageError("An id is 1 to 16 hex digits. Copy it from a search hit.")
    return f"m.id BETWEEN {from_hex(prefix.ljust(16, '0'))} AND {from_hex(prefix.ljust(16, 'f'))}"


def open_file(path: str) -> ArchiveFile | None:
    database = Database.for_reading(path, SCHEMA)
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
