"""Merges a backup's notes. Its other messages take the same road as a transcript's."""

from __future__ import annotations

from lib.archive import guards, notes
from lib.archive.writer import Writer
from lib.commands.destination import home_file
from lib.core.trigger import Trigger
from lib.ingest.backups import note_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.commands.job import Job
    from lib.ingest.backups import Backup, Restored


def merge_notes(job: Job, backups: list[Backup]) -> None:
    for backup in backups:
        for restored in backup.notes:
            if not restored.is_project_barred(job.ledger):
                _merge_notes(job, backup, restored)
        job.report.skipped_records += backup.reading.skipped
        job.report.warnings += [f"{backup.path}: record {at} {cause}." for cause, at in backup.reading.problems.items()]


def _merge_notes(job: Job, backup: Backup, restored: Restored) -> None:
    home, clean = home_file(job, restored.home.project), job.cleaner.label
    holders = {held: file for file in job.files(restored.home.project.id) for held in notes.details(file.database)}
    found = backup.reading.convert(restored.records(), lambda record: [note_of(record)])
    for message, kind, cites, history, triggers in found:
        file = holders.get(message.id, home)
        if job.ledger.gone([message.id], file.retention_days if file else job.days):
            continue
        is_new = message.id not in holders
        job.report.added_messages += is_new
        if file and job.folder:
            changes = [
                (time, status, host and clean(host), where and clean(where)) for time, status, host, where in history
            ]
            with file.database as database:
                if is_new:
                    job.cleaner.message(message)
                    job.report.redactions += message.redactions
                    Writer(database, job.ledger, file.project_id).append(restored.session(job.cleaner), [message])
                    notes.describe(database, message.id, kind, cites, changes[0])
                last = notes.history(database, message.id)[-1][0]
                if is_new or changes[-1][0] > last:
                    guards.tie(database, message.id, [Trigger(clean(each.pattern), each.blocks) for each in triggers])
                for change in changes:
                    if change[0] > last:
                        notes.set_status(database, message.id, change)
            holders[message.id] = file
