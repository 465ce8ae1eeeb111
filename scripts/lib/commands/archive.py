"""Archives what is new in the chosen transcripts."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence

from lib.archive.folder import archive_files, is_marked, project_of
from lib.archive.ledger import Ledger
from lib.archive.retention import is_sweep_due
from lib.commands import pipeline
from lib.core import projects
from lib.core.errors import Failure
from lib.hosts.discovery import current_session
from lib.ingest.intake import Intake
from lib.ingest.placement import Placer, current_project
from lib.ingest.selection import Selection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.commands.job import Job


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
            report.note_file(file)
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


def _write(job: Job, intake: Intake, selection: Selection) -> None:
    selection.remember(job.ledger)
    _expire_first(job, selection)
    outdated = pipeline.write(job, intake, selection.by_file)
    if (outdated or not intake.is_hurried) and not job.report.failures:
        from lib.commands.upgrade import upgrade_files

        upgrade_files(job, outdated if intake.is_hurried else None, intake.deadline)


def _expire_first(job: Job, selection: Selection) -> None:
    """Until the ledger knows what has expired in one of a project's files, another of them would take it in again."""
    if selection.by_file and is_sweep_due(job.ledger):
        for path in archive_files(job.path, *set(map(project_of, selection.by_file))):
            try:
                job.open(path, days=job.days if os.path.basename(path) in selection.by_file else None)
            except Failure:
                continue  # the write or the sweep reports it
