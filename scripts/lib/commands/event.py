"""Archives what a hook's event is about."""

from __future__ import annotations

import os
import time

from lib import sources
from lib.archive.folder import is_marked
from lib.archive.progress import Progress
from lib.commands.archive import archive
from lib.core import paths, projects
from lib.core.errors import BadInput
from lib.hosts.subagents import subagent_files
from lib.ingest.intake import Intake
from lib.ingest.placement import Placer, cursor_key
from lib.ingest.selection import Selection
from lib.sources.transcript import file_stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.ledger import Ledger
    from lib.commands.job import Job
    from lib.hosts.events import Event
    from lib.hosts.host import Host
    from lib.sources.transcript import Transcript

_SECONDS = 5.0  # the user waits for a hook. What is left is for the next event


def archive_event(job: Job, host: Host, event: Event, transcripts: list[Transcript], project: str | None) -> None:
    """`transcripts` are the event's, its own session's first. `project` is what the user gave, if anything."""

    def select(ledger: Ledger) -> Selection:
        given, fallback = (projects.named(name) if name else None for name in (project, event.project))
        selection = Selection(ledger, Placer(ledger, given, fallback=fallback), job.cleaner)
        selection.add(transcripts)
        for name in list(selection.by_file)[:1]:
            named = [paths.absolute(event.subagent_transcript)] if event.subagent_transcript else []
            files = dict.fromkeys([*subagent_files(host, transcripts[0]), *named])
            taken = {transcript.path for transcript in transcripts}
            _add_subagents(job, selection, os.path.join(job.path, name), [path for path in files if path not in taken])
        return selection

    deadline = time.monotonic() + min(_SECONDS, event.seconds / 2)
    if transcripts or is_marked(job.path):  # with nothing to add, retention is still due
        archive(job, select, Intake(job.cleaner, deadline))
    if event.ends and event.reason == "clear" and job.folder and job.report.databases:
        _note_cleared(job, transcripts[0])
    if event.starts and event.source != "compact" and not job.dry_run and not job.report.failures:
        from lib.commands.catch_up import catch_up

        own = transcripts[0] if transcripts else None
        catch_up(job, project or (None if own else event.project), own, deadline)


def _note_cleared(job: Job, transcript: Transcript) -> None:
    """The next session's brief is about the one that was cleared, which need not be the last to have spoken."""
    with job:
        session = Placer(job.ledger).place(transcript).session(job.cleaner).key
        for path in job.report.databases:
            Progress(job.open(path).database).mark_last(session, "cleared", str(int(time.time() * 1000)))


def _add_subagents(job: Job, selection: Selection, archive_file: str, files: list[str]) -> None:
    """A long session can have hundreds, so only those that changed are opened."""
    file = job.open(archive_file) if files and job.folder and os.path.exists(archive_file) else None
    stamps = Progress(file.database).stamps(map(cursor_key, files)) if file else {}
    for path in files:
        try:
            if stamps.get(cursor_key(path)) != file_stamp(os.stat(path)):
                selection.add(found for found in sources.open_transcripts(path) if found.parent)
        except (FileNotFoundError, sources.UnknownFormat):
            continue  # not written yet
        except BadInput as failure:
            selection.failures.append(failure)
