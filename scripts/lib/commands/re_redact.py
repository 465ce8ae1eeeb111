"""Applies today's rules to what is already stored: texts, the index, labels, the ledger and file names."""

from __future__ import annotations

import os

from lib.archive import index
from lib.archive.folder import split_name, stem_for
from lib.archive.renaming import rename
from lib.archive.retention import mark_remnants, remove_remnants, vacuum
from lib.core.errors import ArchiveError
from lib.core.ids import digest
from lib.core.projects import Project

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.database import Database
    from lib.archive.reader import ArchiveFile
    from lib.commands.job import Job

_FILE_LABELS = {
    "messages": ("tool", "speaker", "source_id"),
    "sessions": ("name", "origin"),
    "settings": ("value",),
    "note_changes": ("session",),
}
_LEDGER_LABELS = {"homes": ("label", "name", "stem"), "moves": ("label",), "chats": ("path",), "retentions": ("stem",)}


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
        changes = _changed_labels(job, job.ledger.database, _LEDGER_LABELS)
        if job.folder and not job.report.failures:  # the next run needs the old names to rename a file that failed
            with job.ledger.database as ledger:
                _relabel(ledger, changes)
            vacuum(ledger)


def _clean_file(job: Job, file: ArchiveFile) -> str:
    """Returns the file's path, which is new if the old one held a secret."""
    database = file.database
    for texts in index.all_texts(database):
        changed = []
        for number, text in texts:
            cleaned, count = job.cleaner.redactor.redact(text)
            if cleaned != text:
                job.report.redactions += count
                changed.append((number, text, cleaned))
        if changed and job.folder:
            with database:
                _replace_texts(database, changed)
    changes = _changed_labels(job, database, _FILE_LABELS)
    job.report.redactions += len(changes)
    if not job.folder:
        return database.path
    if changes:
        with database:
            _relabel(database, changes)
            database.run("DELETE FROM cursors")  # they remember tools' names; reading again adds nothing
            mark_remnants(database)
    remove_remnants(database)
    old_stem, _ = split_name(database.path) or ("", 0)
    stem = _clean_stem(job, old_stem, file)
    project = Project(job.cleaner.label(file.project), file.project_id)
    return database.path if stem == old_stem else rename(database, job.ledger, stem, project)


def _replace_texts(database: Database, changed: list[tuple[int, str, str]]) -> None:
    index.remove(database, [(number, old) for number, old, _ in changed])
    kept = []
    for number, _, new in changed:
        if twin := database.value("SELECT n FROM texts WHERE digest = ?", (digest(new),)):
            database.run("UPDATE messages SET text = ? WHERE text = ?", (twin, number))
            database.run("DELETE FROM texts WHERE n = ?", (number,))
        else:
            database.run("UPDATE texts SET digest = ?, text = ? WHERE n = ?", (digest(new), new, number))
            kept.append((number, new))
    index.add(database, kept)
    mark_remnants(database)


def _changed_labels(
    job: Job, database: Database, labels: dict[str, tuple[str, ...]]
) -> list[tuple[str, str, str, str]]:
    """Table, column, old value and new value."""
    changes = []
    for table, columns in labels.items():
        for column in columns:
            rows = "name = 'project'" if table == "settings" else f"{column} IS NOT NULL"
            for old in database.column(f"SELECT DISTINCT {column} FROM {table} WHERE {rows}"):
                if (new := job.cleaner.label(old)) != old:
                    changes.append((table, column, old, stem_for(new) if column == "stem" else new))
    return changes


def _relabel(database: Database, changes: list[tuple[str, str, str, str]]) -> None:
    for table, column, old, new in changes:
        database.run(f"UPDATE OR REPLACE {table} SET {column} = ? WHERE {column} = ?", (new, old))


def _clean_stem(job: Job, stem: str, file: ArchiveFile) -> str:
    """A stem is cut and sanitised, so a rule may match only the name that it was made from."""
    # Not by stem: a run that was killed while it renamed this file has already changed that in the ledger.
    query = "SELECT DISTINCT coalesce(name, label) FROM homes WHERE project = ?"
    for name in (*job.ledger.database.column(query, (file.project_id,)), file.project, stem):
        cleaned = stem_for(job.cleaner.label(name))
        if cleaned != stem_for(name) and stem.startswith(stem_for(name)):
            return cleaned
    return stem
