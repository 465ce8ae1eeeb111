"""Archives what a hook's event is about."""

from __future__ import annotations

import os

from lib import sources
from lib.commands.archive import archive
from lib.core import paths, projects
from lib.core.errors import BadInput
from lib.hosts.subagents import subagent_files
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

    archive(job, select)


def _add_subagents(job: Job, selection: Selection, archive_file: str, files: list[str]) -> None:
    """A long session can have hundreds, so only those that changed are opened."""
    file = job.open(archive_file) if files and job.folder and os.path.exists(archive_file) else None
    stamps = dict(file.database.rows("SELECT key, stamp FROM cursors")) if file else {}
    for path in files:
        try:
            if stamps.get(cursor_key(path)) != file_stamp(os.stat(path)):
                selection.add(found for found in sources.open_transcripts(path) if found.parent)
        except (FileNotFoundError, sources.UnknownFormat):
            continue  # not written yet
        except BadInput as failure:
            selection.failures.append(failure)
