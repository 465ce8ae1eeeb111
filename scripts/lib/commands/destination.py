"""Which project and which file take a note or imported memory."""

from __future__ import annotations

import os

from lib.archive.folder import file_name, is_marked, stem_for
from lib.archive.ledger import Ledger
from lib.core.errors import UsageError
from lib.core.projects import GLOBAL, UNFILED
from lib.hosts import discovery
from lib.ingest import placement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile
    from lib.commands.job import Job
    from lib.core.projects import Project


def owner(job: Job, is_global: bool) -> Project:
    """Asked before the job is entered, so that a refusal creates nothing."""
    if is_global:
        return GLOBAL
    session = discovery.current_session()
    if session and not job.project and is_marked(job.path):
        with job:
            project = job.current_project()
    else:
        project = placement.current_project(Ledger.empty(), job.project, session)
    if project.id == UNFILED.id:
        raise UsageError("This is no project. Run in the project's folder, or add --project DIR or --global.")
    return project


def home_file(job: Job, project: Project) -> ArchiveFile | None:
    """The file that the project's transcripts go to, whose retention then applies. None in a dry run."""
    job.refuse_forgotten(project)
    path = os.path.join(job.path, file_name(stem_for(job.cleaner.label(project.label)), project.id))
    job.report.databases.add(path)
    if not job.folder:
        return None
    file = job.open(path, project.label, job.days)
    job.report.retention_days = file.retention_days or 0
    return file
