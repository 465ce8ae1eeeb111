"""Deletes the archive files in which everything has expired."""

from __future__ import annotations

import os

from lib.archive.folder import SIDE_FILES, Folder, archive_files, split_name, storage_failure
from lib.archive.ledger import Ledger
from lib.archive.reader import open_unlinked
from lib.core.errors import Failure, Vanished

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
            if file and not file.database.value(f"SELECT 1 FROM messages m WHERE {file.unexpired} LIMIT 1"):
                return file
        except Vanished:
            pass  # another cleanup was quicker
        except Failure as failure:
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
        path = file.database.path
        ledger.expire(file.database.rows("SELECT id, day FROM messages"))
        if file.retention_days is not None:
            ledger.keep_retention(*split_name(path) or ("", 0), file.retention_days)
        file.database.close()
        try:
            for doomed in (*filter(os.path.lexists, (path + suffix for suffix in SIDE_FILES)), path):
                os.remove(doomed)
        except OSError as error:
            self.warnings.append(str(storage_failure(path, error)))
        else:
            self.deleted.append(path)
