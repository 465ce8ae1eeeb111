"""Erases every project in or below a folder and keeps them out, or lets them in again."""

from __future__ import annotations

import os

from lib.archive.folder import archive_files, delete_file, is_marked, project_of
from lib.archive.reader import open_folder
from lib.archive.retention import vacuum
from lib.core import projects
from lib.core.errors import Failure, UsageError
from lib.core.paths import absolute
from lib.core.projects import Project, lineage
from lib.hosts import failures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.commands.job import Job


def forget_project(job: Job, name: str) -> None:
    folder, report = _folder(name), job.report
    job.alone = True
    with job:
        files = open_folder(job.path)[0]
        known = {project.id: project.label for project in job.ledger.projects()}
        known.update((file.project_id, file.project) for file in files)
        for file in files:
            file.database.close()
        chosen = {folder.id, *(key for key, label in known.items() if _is_below(job, Project(label, key), folder))}
        # Also those of an earlier run that was killed.
        chosen.update(key for key in known if job.ledger.keeps_project_out(Project("", key)))
        doomed = archive_files(job.path, *chosen)
        around = projects.named(name)
        if not doomed and around.id != folder.id and around.id in known:
            raise UsageError(
                f"Nothing was erased: that folder's sessions are filed under {around.label}. "
                "Forget that project, or its sessions one by one with --forget-session."
            )
        report.databases.update(doomed)
        report.details["forgotten_projects"] = len(set(map(project_of, doomed)))
        if not doomed:
            report.warnings.append("No archived project lies there. One that comes later will be kept out.")
        if not job.folder:
            return
        job.ledger.forget_projects(folder, chosen)
        for path in doomed:
            try:
                delete_file(path)
            except Failure as failure:
                report.failures.append(failure)
        shown = Project(job.cleaner.label(folder.label)).id
        job.ledger.erase_names(lambda path: shown in lineage(path))
        vacuum(job.ledger.database)
        failures.forget(chosen)
        job.name_strays()


def allow_project(job: Job, name: str) -> None:
    folder = _folder(name)
    job.report.details["allowed"] = False
    if not is_marked(job.path):
        return
    with job:
        above = os.path.dirname(folder.label)
        if above != folder.label and job.ledger.keeps_project_out(Project(above)):
            raise UsageError("Nothing was changed: a folder above this one was forgotten. Allow that folder.")
        job.report.details["allowed"] = job.ledger.has_forgotten_below(folder)
        if job.folder:
            job.ledger.allow_projects(folder)


def _folder(name: str) -> Project:
    """The folder itself, and not the repository around it."""
    project = projects.named(name)
    return project if project.label == name else Project(projects.real_folder(absolute(name)))


def _is_below(job: Job, project: Project, folder: Project) -> bool:
    """A stored name is redacted. If that changed the folder's own, only the project's id can tell it from another."""
    shown = job.cleaner.label(folder.label)
    if folder.id in lineage(project.label):
        return True
    if Project(shown).id not in lineage(project.label):
        return False
    below = project.label[len(shown) :]
    if "[REDACTED" in below:
        job.report.warnings.append(f"{project.label} was kept: its name is redacted. If it should go, name it in full.")
    return Project(folder.label + below).id == project.id
