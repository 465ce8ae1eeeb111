"""Keeps what the archive holds of one memory file in step with that file."""

from __future__ import annotations

from lib.archive.query import Query
from lib.archive.retention import erase, erase_empty_sessions
from lib.archive.schema import IN_SESSION, POSITION_BITS
from lib.archive.writer import Writer
from lib.core.ids import digest
from lib.core.sqlite import number_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.batch import SessionRow
    from lib.archive.ledger import Ledger
    from lib.archive.reader import ArchiveFile
    from lib.core.message import Message

    Version = tuple[int, int]  # an entry's id, and its text's digest


class Mirror:
    """Give `add` every entry in order, and call `finish` once the whole source was read.

    `files` are the project's, and `home` is the one that takes new entries. Without it nothing is written.
    """

    def __init__(self, files: list[ArchiveFile], home: ArchiveFile | None, ledger: Ledger, session: SessionRow) -> None:
        self._files = files
        self._home = home
        self._ledger = ledger
        self._session = session
        self._records: dict[Version, int] = {}

    def add(self, entries: list[Message]) -> list[Message]:
        """Returns those that are new or edited."""
        if not self._home:
            return self._missing(entries)
        with self._home.database as database:
            if new := self._missing(entries):
                Writer(database, self._ledger, self._home.project_id).append(self._session, new)
        return new

    def _missing(self, entries: list[Message]) -> list[Message]:
        # What has expired may be imported anew; what was forgotten may not.
        listed = number_list(entry.id for entry in entries)
        forgotten = self._ledger.forgotten_among(entry.id for entry in entries)
        versions = {(entry.id, digest(entry.text)): entry for entry in entries if entry.id not in forgotten}
        self._records.update((version, entry.record) for version, entry in versions.items())
        among = f"INDEXED BY messages_by_id WHERE m.id IN ({listed}) AND"
        held = {row[2:] for file in self._files for row in _rows(file, self._session.key, among)}
        return [entry for version, entry in versions.items() if version not in held]

    def finish(self) -> int:
        """Returns how many entries the source has since edited or deleted. `remove_remnants` must follow."""
        removed = sum(remove(file, self._session.key, bool(self._home), self._records) for file in self._files)
        if self._home:
            with self._home.database:
                self._put_in_order(self._home)
        return removed

    def _put_in_order(self, home: ArchiveFile) -> None:
        """An edited entry was added last, and the lines after it have moved."""
        rows = {row[2:]: row[:2] for row in _rows(home, self._session.key)}
        if not rows:
            return
        session, length, _ = Writer(home.database, self._ledger, home.project_id).open_session(self._session)
        wanted = [(rows[version][0], record) for version, record in self._records.items() if version in rows]
        if wanted != sorted(rows.values()):
            moves = enumerate(wanted, (session << POSITION_BITS) + length + 1)
            updates = [(new, record, old) for new, (old, record) in moves]
            home.database.run_many("UPDATE messages SET n = ?, record = ? WHERE n = ?", updates)
            home.database.run("UPDATE sessions SET length = ? WHERE n = ?", (length + len(wanted), session))


def _rows(file: ArchiveFile, session_key: int, among: str = "WHERE") -> list[tuple[int, int, int, int]]:
    """Row number, record, id and text digest."""
    return file.database.rows(
        f"""SELECT m.n, m.record, m.id, (SELECT digest FROM texts WHERE n = m.text) FROM messages m
        {among} {file.where(Query(sessions=[session_key]))}"""
    )


def remove(file: ArchiveFile, session_key: int, for_real: bool, but: dict[Version, int]) -> int:
    def stale() -> list[int]:
        return [row[0] for row in _rows(file, session_key) if row[2:] not in but]

    rows = stale()
    if rows and for_real:
        with file.database as database:
            erase(database, stale())
            erase_empty_sessions(database)
    return len(rows)


def mirrored(file: ArchiveFile) -> list[tuple[int, str]]:
    """The key and path of each memory file that this archive file holds."""
    first = f"SELECT role FROM messages m WHERE {IN_SESSION} LIMIT 1"
    return file.database.rows(f"SELECT key, origin FROM sessions s WHERE ({first}) = 'memory'")
