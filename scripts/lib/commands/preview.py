"""The dry run of archiving, which doubles as a list of what is on this machine."""

from __future__ import annotations

import os

from lib.archive.reader import open_files, open_unlinked
from lib.archive.writer import message_ids, stored_ids
from lib.commands.archive import unread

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
        for batch in intake.batches(unread(files[0] if files else None, group)):
            ids = message_ids(batch)
            known = job.ledger.gone(ids).union(ids & counted, *(stored_ids(file.database, ids) for file in files))
            cleaned = intake.clean(batch, known)
            counted.update(cleaned)
            for part in batch:
                new = [message for message in part.messages if cleaned.get(message.id) is message]
                added[part.session.source] = added.get(part.session.source, 0) + len(new)
                report.redactions += sum(message.redactions for message in new)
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
