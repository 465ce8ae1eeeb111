"""Applies today's rules to what is already stored: texts, the index, labels, the ledger and file names."""

from __future__ import annotations

import os

from lib.archive import texts
from lib.archive.folder import split_name, stem_for
from lib.archive.progress import Progress
from lib.archive.renaming import rename
from lib.archive.retention import mark_remnants, remove_remnants, vacuum
from lib.core.errors import ArchiveError
from lib.core.projects import Project
from lib.ingest.stored import messages_of
from lib.redaction.known import Secrets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.database import Database
    from lib.archive.reader import ArchiveFile
    from lib.commands.job import Job


def re_redact(job: Job) -> None:
    if not os.path.lexists(job.path):
        return
    job.alone = True
    with job:
        for file in job.files():
            try:
                job.report.databases.add(_clean_file(job, file))
            except ArchiveError as failure:
                job.report.failures.append(failure)
        changes = _changed_labels(job, job.ledger.database)
        if job.folder and not job.report.failures:  # the next run needs the old names to rename a file that failed
            with job.ledger.database as ledger:
                texts.relabel(ledger, changes)
            vacuum(ledger)
        job.name_strays()


def _clean_file(job: Job, file: ArchiveFile) -> str:
    """Returns the file's path, which is new if the old one held a secret."""
    database = file.database
    for sessions, host_keys in Progress(database).families():
        _clean_family(job, file, sessions, host_keys)
    changes = _changed_labels(job, database)
    job.report.redactions += len(changes)
    if not job.folder:
        return database.path
    if changes:
        with database:
            texts.relabel(database, changes)
            Progress(database).start_over()  # cursors remember tools' names; reading again adds nothing
            mark_remnants(database)
    remove_remnants(database)
    old_stem, _ = split_name(database.path) or ("", 0)
    stem = _clean_stem(job, old_stem, file)
    project = Project(job.cleaner.label(file.project), file.project_id)
    return database.path if stem == old_stem else rename(database, job.ledger, stem, project)


def _clean_family(job: Job, file: ArchiveFile, sessions: list[int], host_keys: list[int]) -> None:
    """Each result is seen with its call, and a secret that one message names is taken out of all."""
    secrets, changed = Secrets(), {}
    for session in sessions:
        for message in messages_of(file, session):
            cleaned, count = job.cleaner.redactor.redact(message.text, message.cue, secrets)
            if cleaned != message.text:
                job.report.redactions += count
                changed[message.id] = cleaned
    if job.folder and (changed or secrets.values):
        with file.database as database:
            texts.replace(database, "id", changed)
            if secrets.values:
                job.report.redactions += texts.scrub(database, host_keys, secrets.remove_from)


def _changed_labels(job: Job, database: Database) -> list[tuple[str, str, str, str]]:
    """Table, column, old value and new value."""
    return [
        (table, column, old, stem_for(new) if column == "stem" else new)
        for table, column, _ in texts.text_columns(database)
        for old, new in texts.changed_labels(database, table, column, job.cleaner.label)
    ]


def _clean_stem(job: Job, stem: str, file: ArchiveFile) -> str:
    """A stem is cut and sanitised, so a rule may match only the name that it was made from."""
    # Not by stem: a run that was killed while it renamed this file has already changed that in the ledger.
    for name in (*job.ledger.names_in(file.project_id), file.project, stem):
        cleaned = stem_for(job.cleaner.label(name))
        if cleaned != stem_for(name) and stem.startswith(stem_for(name)):
            return cleaned
    return stem
