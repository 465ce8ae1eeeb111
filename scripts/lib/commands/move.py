"""Attaches a renamed folder's archive to the project it has become."""

from __future__ import annotations

import os

from lib.archive.folder import archive_files, stem_of
from lib.archive.renaming import rename
from lib.core import projects
from lib.core.errors import UsageError
from lib.core.paths import absolute

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.commands.job import Job


def move_project(job: Job, old_name: str) -> None:
    # A repository that has moved away looks like a part of whichever one is around it, so try the bare path first.
    candidates = projects.Project(os.path.realpath(absolute(old_name))), projects.named(old_name)
    old = next((project for project in candidates if archive_files(job.path, project.id)), None)
    if not old:
        raise UsageError(f"The archive has no project {old_name}. search.py --all-projects --sessions lists them.")
    job.alone = True
    with job:
        new = job.current_project()
        if new.id in (old.id, projects.UNFILED.id):
            raise UsageError("Run --move-project in the project's new folder, or name that with --project.")
        job.refuse_forgotten(new)
        new = projects.Project(job.cleaner.label(new.label), new.id)
        files = job.files(old.id)
        job.report.details["moved_files"] = len(files)
        if not job.folder:
            job.report.databases.update(file.database.path for file in files)
            return
        job.ledger.move(old, new, map(stem_of, archive_files(job.path, old.id)))
        for file in files:
            job.report.databases.add(rename(file.database, job.ledger, stem_of(file.database.path), new))
