"""Deletes the archive files in which everything has expired."""

from __future__ import annotations

from lib.archive.folder import Folder, archive_files
from lib.archive.ledger import Ledger
from lib.archive.reader import open_unlinked
from lib.archive.retention import delete_expired, has_wholly_expired
from lib.core.errors import ArchiveError, BadPath, Refused, Vanished

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile


class Cleanup:
    """Making one only looks. `expired` gives each file's size in bytes."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self.warnings: list[str] = []
        self.expired: dict[str, int] = {}
        self.deleted: list[str] = []
        self.files = archive_files(folder)
        for path in self.files:
            if file := self._if_expired(path):
                self.expired[path] = file.size()

    def _if_expired(self, path: str) -> ArchiveFile | None:
        try:
            file = open_unlinked(path)
            if file and has_wholly_expired(file.database):
                return file
        except Vanished:
            pass  # another cleanup was quicker
        except (ArchiveError, Refused, BadPath) as failure:
            self.warnings.append(str(failure))
        return None

    def apply(self) -> None:
        if not self.expired:
            return
        with Folder(self._folder, alone=True) as folder:
            ledger = Ledger.for_writing(folder)
            for path in list(self.expired):
                # A writer may have added to it since we looked. Now none can.
                if file := self._if_expired(path):
                    self._delete(file, ledger)
                else:
                    del self.expired[path]

    def _delete(self, file: ArchiveFile, ledger: Ledger) -> None:
        try:
            delete_expired(file.database, ledger)
        except (Refused, BadPath) as failure:
            self.warnings.append(str(failure))
        else:
            self.deleted.append(file.database.path)
