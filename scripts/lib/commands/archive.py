"""Archives what is new in the chosen transcripts."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import chain

from lib.archive.batch import message_ids
from lib.archive.folder import archive_files, is_marked, project_of, split_name
from lib.archive.ledger import Ledger
from lib.archive.progress import Progress
from lib.archive.reader import open_folder
from lib.archive.retention import is_sweep_due
from lib.archive.writer import Writer, kept_out
from lib.commands.pipeline import Pipeline
from lib.core import projects
from lib.core.errors import ArchiveError, Failure, Refused
from lib.hosts.discovery import current_session
from lib.ingest.families import families
from lib.ingest.intake import Intake
from lib.ingest.placement import Placer, current_project
from lib.ingest.selection import Selection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile
    from lib.commands.job import Job
    from lib.ingest.placement import Placed


def archive_named(job: Job, paths: Sequence[str], name: str | None = None) -> None:
    def select(ledger: Ledger) -> Selection:
        project = projects.named(job.project) if job.project else None
        fallback = current_project(ledger, job.project, current_session())
        selection = Selection(ledger, Placer(ledger, project, name, fallback), job.cleaner)
        selection.add_named(paths)
        return selection

    archive(job, select)


def archive_discovered(job: Job, all_projects: bool) -> None:
    def select(ledger: Ledger) -> Selection:
        only = None if all_projects else current_project(ledger, job.project, current_session())
        selection = Selection(ledger, Placer(ledger), job.cleaner)
        selection.add_discovered(job.path, only, job.days, open_all=job.dry_run or job.days is not None)
        return selection

    archive(job, select)


def archive(job: Job, select: Callable[[Ledger], Selection], intake: Intake | None = None) -> None:
    report = job.report
    # Where there is no archive yet, look first, so that a mistyped path creates nothing.
    selection = None if is_marked(job.path) else select(Ledger.empty())
    if selection and selection.failures and not selection.by_file:
        report.warnings += selection.warnings
        report.failures += selection.failures
        return
    with job:
        selection = selection or select(job.ledger)
        report.warnings += selection.warnings
        report.failures += selection.failures
        report.sessions = len(selection.unchanged) + sum(map(len, selection.by_file.values()))
        for file in selection.unchanged:
            _report_file(job, file)
        intake = intake or Intake(job.cleaner)
        if job.folder:
            _write(job, intake, selection)
            job.folder.record_run()
        else:
            from lib.commands.preview import preview

            preview(job, intake, selection)
        if selection.backups:
            from lib.commands.merge import merge_notes

            merge_notes(job, selection.backups)
        report.skipped_records += intake.skipped
        report.warnings += [*intake.warnings, *map(str, job.sweep())]
        report.failures += intake.failures


def _report_file(job: Job, file: ArchiveFile) -> None:
    job.report.databases.add(file.database.path)
    job.report.retention_days = file.retention_days or 0


def _write(job: Job, intake: Intake, selection: Selection) -> None:
    selection.remember(job.ledger)
    _expire_first(job, selection)
    files = []
    with Pipeline(job.report, sys.stderr.isatty()) as pipeline:
        for name, group in selection.by_file.items():
            try:
                files.append(_write_file(job, intake, pipeline, os.path.join(job.path, name), group))
            except (ArchiveError, Refused) as failure:
                job.report.failures.append(failure)
    if not job.report.failures:
        _upgrade(job, filter(None, files) if intake.is_hurried else open_folder(job.path)[0], intake)


def _write_file(job: Job, intake: Intake, pipeline: Pipeline, path: str, group: list[Placed]) -> ArchiveFile | None:
    label = group[0].home.project.label
    file = job.open(path, label, job.days) if os.path.lexists(path) else None
    changed = families(group, Progress(file.database) if file else None, job.cleaner, intake.is_hurried)
    # The file is asked about the families that it knows while they are read, so no thread may be writing to it then.
    known = ((batch, False) for batch in intake.batches(each for each in changed if each.progress))
    new = ((batch, True) for batch in intake.batches(each for each in changed if not each.progress))
    writer = None
    for batch, in_background in chain(known, new):
        if not file:
            days = job.ledger.retention(*split_name(path) or ()) if job.days is None else job.days
            forgotten, expired = kept_out(job.ledger, batch, days)
            if message_ids(batch) <= forgotten | expired and not any(part.is_waiting for part in batch):
                job.report.skipped_expired += len(expired & message_ids(batch))
                continue  # nothing to keep, so no file for it
            file = job.open(path, label, job.days)
        if not writer:
            writer = Writer(file.database, job.ledger, project_of(path))
        if not pipeline.feed(writer, batch, in_background):
            break
    if file:
        _report_file(job, file)
    return file


def upgrade_all(job: Job) -> None:
    """For a mode that reads no transcript of its own."""
    if not job.dry_run and is_marked(job.path) and any(map(_is_outdated, open_folder(job.path)[0])):
        with job:
            _upgrade(job, open_folder(job.path)[0], Intake(job.cleaner))


def _upgrade(job: Job, files: Iterable[ArchiveFile], intake: Intake) -> None:
    for path in [file.database.path for file in files if _is_outdated(file)]:
        from lib.commands.upgrade import upgrade

        try:
            if not intake.is_past_deadline():
                upgrade(job, job.open(path), intake)
        except (ArchiveError, Refused) as failure:
            job.report.warnings.append(str(failure))


def _is_outdated(file: ArchiveFile) -> bool:
    try:
        return bool(file.outdated())
    except Failure:
        return False  # a run that writes to it reports that


def _expire_first(job: Job, selection: Selection) -> None:
    """Until the ledger knows what has expired in one of a project's files, another of them would take it in again."""
    if selection.by_file and is_sweep_due(job.ledger):
        for path in archive_files(job.path, *set(map(project_of, selection.by_file))):
            try:
                job.open(path, days=job.days if os.path.basename(path) in selection.by_file else None)
            except Failure:
                continue  # the write or the sweep reports it
