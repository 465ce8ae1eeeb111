"""Imports other programs' memory, and follows its edits and deletions."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence

from lib.archive import mirror
from lib.archive.batch import SessionRow
from lib.archive.folder import archive_files
from lib.archive.retention import remove_remnants
from lib.commands.destination import home_file, owner
from lib.core import paths
from lib.core.display import script_command
from lib.core.errors import BadInput
from lib.core.ids import digest
from lib.core.projects import GLOBAL
from lib.sources import unreadable
from lib.sources.containers.streams import MAX_RECORD_BYTES, TOO_LARGE
from lib.sources.memory import is_within, places
from lib.sources.memory.choice import Choice
from lib.sources.transcript import Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.archive.reader import ArchiveFile
    from lib.commands.job import Job
    from lib.core.message import Message
    from lib.core.projects import Project
    from lib.sources.memory import MemoryFile

_BATCH_CHARACTERS = 2_000_000
_BATCH_ENTRIES = 4000


def import_memory(job: Job, named: Sequence[str], is_global: bool) -> None:
    report = job.report
    project = owner(job, is_global)
    choice = Choice(project)
    if named:
        choice.add_named(named, is_directed=bool(is_global or job.project))
    else:
        choice.add_own()
        report.details["other_stores"] = _other_stores(job, project, choice)
        if not choice.files:
            report.warnings.append("Found no Markdown memory here. Name a file or a folder after --import-memory.")
    report.warnings += choice.warnings
    report.failures += choice.failures
    report.details.update(removed_messages=0, sources=[])
    for path in [path for path, (file, _) in choice.files.items() if file.notes]:
        from lib.commands.note import import_notes

        import_notes(job, project, choice.files.pop(path)[0])
    if choice.files or (choice.roots and archive_files(job.path, project.id)):
        with job:
            _Import(job, project, choice).run()
            report.warnings += map(str, job.sweep())
    for folder in choice.empty_folders if not report.details["removed_messages"] else ():
        report.failures.append(BadInput(f"{folder} holds no memory in a known format. Name a store, or its folder."))


def _other_stores(job: Job, project: Project, choice: Choice) -> list[dict[str, str]]:
    here = ["--global"] if project.id == GLOBAL.id else ["--project", project.label]
    stores = [("instructions for every project", path, ["--global"]) for path in places.of_user()]
    stores += [(program, path, here) for program, path in places.of_programs()]
    folder = [] if job.path == paths.archive_dir() else ["--output-dir", job.path]
    clean = job.cleaner.label
    return [
        {
            "source": source,
            "place": clean(path),
            "command": clean(script_command("session_to_sqlite.py", *folder, "--import-memory", path, *to)),
        }
        for source, path, to in stores
        if os.path.exists(path) and not any(is_within(root, os.path.realpath(path)) for root in choice.roots)
    ]


class _Import:
    def __init__(self, job: Job, project: Project, choice: Choice) -> None:
        self._job = job
        self._project = project
        self._choice = choice
        self._home = home_file(job, project) if choice.files else None
        self._files = job.files(project.id)
        self._summaries: dict[tuple[str, str], dict[str, Any]] = {}

    def run(self) -> None:
        job, report = self._job, self._job.report
        forgotten = job.ledger.forgotten_sessions(self._project.id)
        sessions = {path: self._session(file) for path, (file, _) in self._choice.files.items()}
        try:
            for path, (file, root) in self._choice.files.items():
                if forgotten.isdisjoint(sessions[path].forgettable_by):
                    self._import(file, sessions[path], self._summary(file, root))
                else:
                    report.warnings.append(f"{path} was left out: it was forgotten.")
            for held in self._files:
                self._remove_deleted(held, {session.key for session in sessions.values()})
        finally:
            for held in self._files if job.folder else ():
                remove_remnants(held.database)
        report.details["sources"] = list(self._summaries.values())

    def _session(self, file: MemoryFile) -> SessionRow:
        """Named from within its project, so that it is the same file after the project's folder has moved."""
        folder, name, clean = self._project.label, os.path.basename(file.path), self._job.cleaner.label
        key = digest("memory", os.path.relpath(file.path, folder) if is_within(file.path, folder) else file.path)
        return SessionRow(key, key, digest(name), None, clean(name), file.source, clean(file.path))

    def _summary(self, file: MemoryFile, root: str) -> dict[str, Any]:
        empty: dict[str, Any] = {"source": file.source, "place": self._job.cleaner.label(root)}
        empty.update(dict.fromkeys(("files", "bytes", "entries", "added_messages"), 0))
        return self._summaries.setdefault((file.source, root), empty)

    def _import(self, file: MemoryFile, session: SessionRow, summary: dict[str, Any]) -> None:
        report, reading = self._job.report, Reading()
        copy = mirror.Mirror(self._files, self._home, self._job.ledger, session)
        try:
            summary["files"] += 1
            summary["bytes"] += os.path.getsize(file.path)
            for batch in _batches(file, reading):
                for entry in batch:
                    self._job.cleaner.message(entry)
                added = copy.add([entry for entry in batch if entry.text])
                summary["entries"] += len(batch)
                summary["added_messages"] += len(added)
                report.added_messages += len(added)
                report.redactions += sum(entry.redactions for entry in added)
        except (BadInput, OSError) as error:  # what was not reached is not known to be deleted
            report.failures.append(unreadable(file.path, error) if isinstance(error, OSError) else error)
        else:
            report.details["removed_messages"] += copy.finish()
        report.skipped_records += reading.skipped
        report.warnings += [f"{file.path}: record {at} {cause}." for cause, at in reading.problems.items()]

    def _remove_deleted(self, held: ArchiveFile, seen: set[int]) -> None:
        roots = list(map(self._job.cleaner.label, self._choice.roots))
        for key, path in mirror.mirrored(held):
            if key not in seen and any(is_within(path, root) for root in roots) and _is_deleted(path):
                self._job.report.details["removed_messages"] += mirror.remove(held, key, bool(self._job.folder), {})
                self._job.report.databases.add(held.database.path)


def _is_deleted(path: str) -> bool:
    try:
        os.stat(path)
    except OSError as error:
        return isinstance(error, (FileNotFoundError, NotADirectoryError))
    return False


def _batches(file: MemoryFile, reading: Reading) -> Iterator[list[Message]]:
    batch: list[Message] = []
    characters = 0
    seen: set[int] = set()
    for entry in file.read(reading):
        entry.id, entry.record = digest("memory", entry.key), reading.record
        if len(entry.text) > MAX_RECORD_BYTES:
            reading.skip(TOO_LARGE)
        elif entry.id not in seen and entry.text.strip():
            seen.add(entry.id)
            batch.append(entry)
            characters += len(entry.text)
        if characters > _BATCH_CHARACTERS or len(batch) >= _BATCH_ENTRIES:
            yield batch
            batch, characters = [], 0
    yield batch
