"""Applies retention to the whole folder."""

from __future__ import annotations

import os

from lib.archive.folder import archive_files
from lib.core.paths import archiving_disabled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.commands.job import Job


def purge(job: Job) -> None:
    if not os.path.lexists(job.path) and (job.days is None or archiving_disabled()):
        return
    with job:
        if job.folder and job.days is not None:
            job.ledger.set_folder_retention(job.days)
        job.report.failures += job.sweep(job.days, always=True)
        job.name_strays()
        job.report.databases.update(archive_files(job.path))
