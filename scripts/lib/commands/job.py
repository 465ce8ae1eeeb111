"""One run of session_to_sqlite.py: its settings, its hold on the archive folder, and its report."""

from __future__ import annotations

from lib.archive import copies, retention
from lib.archive.folder import DEFAULT_WAIT, Folder, archive_files, refuse_unmarked
from lib.archive.ledger import Ledger, is_lost
from lib.archive.reader import ArchiveFile, open_folder
from lib.archive.schema import DEFAULT_RETENTION_DAYS
from lib.core import paths
from lib.core.errors import Failure, Refused
from lib.core.permissions import Guard
from lib.hosts import discovery
from lib.ingest import placement
from lib.ingest.cleaning import Cleaner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.core.projects import Project

_MOST_WARNINGS = 20
_SKIPPED_EXPIRED = "Passed over {} message(s) that had expired. To take them in again, raise --retention-days."
_LEDGER_LOST = (
    "The folder's ledger.sqlite was missing or empty, so a new one was begun. "
    "Repeat any --forget or --forget-session, and any retention set with --purge-only."
)


class Report:
    """`failures` let the rest of the run go on, and then end it with the first one's exit code."""

    def __init__(self) -> None:
        self.status = "ok"
        self.databases: set[str] = set()
        self.sessions = 0
        self.added_messages = 0
        self.redactions = 0
        self.skipped_records = 0
        self.skipped_expired = 0
        self.purged_chunks = 0
        self.retention_days: int = DEFAULT_RETENTION_DAYS
        self.insecure_storage = False
        self.warnings: list[str] = []
        self.failures: list[Failure] = []
        self.details: dict[str, Any] = {}  # what only one mode reports

    def note_file(self, file: ArchiveFile) -> None:
        self.databases.add(file.database.path)
        self.retention_days = file.retention_days or 0

    def fields(self) -> dict[str, Any]:
        fields = {**vars(self), "databases": sorted(self.databases), **self.details}
        del fields["failures"], fields["details"]
        warnings = list(dict.fromkeys([*self.warnings, *map(str, self.failures[1:])]))
        if self.skipped_expired:
            warnings.insert(0, _SKIPPED_EXPIRED.format(self.skipped_expired))
        if len(warnings) > _MOST_WARNINGS:
            warnings[_MOST_WARNINGS:] = [f"{len(warnings) - _MOST_WARNINGS} more warnings are left out."]
        return {**fields, "warnings": warnings}


class Job:
    """`with job:` takes the folder and opens the ledger. In a dry run `folder` stays None and nothing is written.

    `project` and `days` are what the user gave, if anything. Set `alone` first to rename or delete files.
    """

    def __init__(
        self,
        report: Report,
        path: str | None = None,
        *,
        project: str | None = None,
        days: int | None = None,
        dry_run: bool = False,
        allow_insecure: bool = False,
        wait: float = DEFAULT_WAIT,
    ) -> None:
        self.cleaner = Cleaner()  # first, so that a bad rules file stops the run before anything is created
        self.report = report
        self.path = paths.archive_dir(path)
        self.project = project
        self.days = days
        self.dry_run = dry_run
        self.alone = False
        self.folder: Folder | None = None
        self._guard = Guard(allow_insecure)
        self._wait = wait

    def __enter__(self) -> Job:
        if self.dry_run:
            refuse_unmarked(self.path)
            self.ledger = Ledger.for_reading(self.path)
        else:
            self.folder = Folder(self.path, self._guard, self._wait, self.alone).take()
            try:
                self._prepare(self.folder)
            except BaseException as error:
                self.folder.release(error)
                raise
        if not self.report.databases:  # entering again must not hide the limit of the file that was written
            self.report.retention_days = self.ledger.retention() if self.days is None else self.days
        return self

    def _prepare(self, folder: Folder) -> None:
        self.path = folder.path
        if is_lost(self.path):
            self.report.warnings.append(_LEDGER_LOST)
        self.ledger = Ledger.for_writing(folder)
        self.report.warnings += copies.adopt(folder, self.ledger)
        retention.roll_back_crashes(folder)
        retention.date_old_expiries(folder, self.ledger)

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self.report.insecure_storage = self._guard.insecure
        self.ledger.database.close()
        if self.folder:
            self.folder.release(error)

    def current_project(self) -> Project:
        return placement.current_project(self.ledger, self.project, discovery.current_session())

    def refuse_forgotten(self, project: Project) -> None:
        if self.ledger.keeps_project_out(project):
            raise Refused("Nothing was written: this project was forgotten. --allow-project DIR lets it in again.")

    def open(self, path: str, label: str = "", days: int | None = None) -> ArchiveFile:
        """One file for writing, with its retention and the ledger enforced."""
        assert self.folder
        database = retention.open_archive(self.folder, self.ledger, path, self.cleaner.label(label), days)
        self.report.purged_chunks += retention.enforce(database, self.ledger)
        return ArchiveFile(database)

    def files(self, *project_ids: int) -> list[ArchiveFile]:
        """The files of these projects, or of all: for writing, unless this is a dry run."""
        if not self.folder:
            files, failures = open_folder(self.path, *project_ids)
            self.report.failures += failures
            return files
        files = []
        for path in archive_files(self.path, *project_ids):
            try:
                files.append(self.open(path))
            except Failure as failure:
                self.report.failures.append(failure)
        return files

    def name_strays(self) -> None:
        """For the modes that promise to erase."""
        self.report.warnings += [
            f"{path} is a copy under another name, and still holds all that it held. Move it out, or delete it."
            for path in (copies.strays(self.path) if self.folder else ())
        ]

    def sweep(self, days: int | None = None, always: bool = False) -> list[Failure]:
        """Enforces retention and the ledger on the whole folder, and says why files were passed over."""
        if self.folder:
            expired, failures = retention.sweep(self.folder, self.ledger, days, always)
        else:
            files, failures = open_folder(self.path)
            expired = sum(len({row[1] for row in retention.expired_rows(file.database, days)}) for file in files)
        self.report.purged_chunks += expired
        return failures
