"""The dry run of archiving, which doubles as a list of what is on this machine."""

from __future__ import annotations

import os

from lib.archive.batch import message_ids
from lib.archive.folder import split_name
from lib.archive.progress import Progress
from lib.archive.reader import open_files, open_unlinked
from lib.archive.writer import kept_out, stored_ids
from lib.ingest.families import families

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.commands.job import Job
    from lib.ingest.intake import Intake
    from lib.ingest.selection import Selection


def preview(job: Job, intake: Intake, selection: Selection) -> None:
    report = job.report
    transcripts: dict[str, list[str]] = {}
    added: dict[str, int] = {}
    for name, group in selection.by_file.items():
        path = os.path.join(job.path, name)
        files, failures = open_files([path], open_unlinked)
        report.failures += failures
        report.databases.add(path)
        for placed in group:
            transcripts.setdefault(placed.transcript.source, []).append(placed.transcript.path)
        counted: set[int] = set()
        file = files[0] if files else None
        days = file.retention_days if file else job.ledger.retention(*split_name(path) or ())
        for batch in intake.batches(
            families(group, Progress(file.database) if file else None, job.cleaner, is_hurried=False)
        ):
            forgotten, expired = kept_out(job.ledger, batch, days if job.days is None else job.days)
            report.skipped_expired += len(expired & message_ids(batch))
            counted.update(forgotten, expired, stored_ids(file.database, message_ids(batch)) if file else ())
            for part in batch:
                new = {entry.id: entry for entry in part.entries if entry.id not in counted}
                counted.update(new)
                added[part.session.source] = added.get(part.session.source, 0) + len(new)
                report.redactions += sum(entry.redactions for entry in new.values())
    report.added_messages = sum(added.values())
    report.details["sources"] = [
        {
            "source": source,
            "place": job.cleaner.label(os.path.commonpath(paths)),
            "sessions": len(paths),
            "bytes": sum(map(os.path.getsize, set(paths))),
            "added_messages": added.get(source, 0),
        }
        for source, paths in transcripts.items()
    ]
