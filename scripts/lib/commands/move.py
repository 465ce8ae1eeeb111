"""Attaches a renamed folder's archive to the project it has become."""

from __future__ import annotations

import os
import time

from lib.archive.database import literal
from lib.archive.folder import archive_files, split_name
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
        new = projects.Project(job.cleaner.label(new.label), new.id)
        files = job.files(old.id)
        job.report.details["moved_files"] = len(files)
        if not job.folder:
            job.report.databases.update(file.database.path for file in files)
            return
        with job.ledger.database as ledger:
            ledger.run("INSERT INTO moves VALUES (?, ?, ?, ?)", (old.id, time.time(), new.id, new.label))
            ledger.run(
                "INSERT OR IGNORE INTO forgotten_sessions SELECT key, ? FROM forgotten_sessions WHERE project = ?",
                (new.id, old.id),
            )
            # Sessions with no file go now: once the last file has moved, a run after a crash finds nothing to do.
            stems = ",".join(literal((split_name(path) or ("", 0))[0]) for path in archive_files(job.path, old.id))
            homeless = f"UPDATE homes SET project = ?, label = ? WHERE project = ? AND stem NOT IN ({stems})"
            ledger.run(homeless, (new.id, new.label, old.id))
        for file in files:
            stem, _ = split_name(file.database.path) or ("", 0)
            job.report.databases.add(rename(file.database, job.ledger, stem, new))
