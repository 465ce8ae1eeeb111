"""Gives the sessions that format 1 stored their actions, facts and true roles. It can be cut short at any step."""

from __future__ import annotations

import os
from collections.abc import Iterable
from functools import lru_cache

from lib.archive.folder import archive_files
from lib.archive.progress import Progress
from lib.archive.reader import open_files, open_unlinked
from lib.archive.retention import remove_remnants
from lib.core.errors import ArchiveError, Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile
    from lib.commands.job import Job
    from lib.ingest.placement import Placed
    from lib.sources.transcript import Transcript

_SESSIONS_A_STEP = 25


def upgrade_files(job: Job, paths: Iterable[str] | None, deadline: float | None = None) -> None:
    """These files, or all. A hook gives its `deadline`."""
    for path in archive_files(job.path) if paths is None else paths:
        try:
            if any(file.outdated() for file in open_files([path], open_unlinked)[0]):
                _upgrade(job, job.open(path), deadline)
        except (ArchiveError, Refused) as failure:
            job.report.warnings.append(str(failure))


def _upgrade(job: Job, file: ArchiveFile, deadline: float | None) -> None:
    """A transcript that cannot be read is no failure: the stored text stands in for it."""
    from lib.archive.writer import Writer
    from lib.hosts.discovery import session_transcripts
    from lib.ingest.families import families, transcripts_at
    from lib.ingest.intake import Intake
    from lib.ingest.placement import Placer
    from lib.ingest.stored import derived_actions

    progress, writer = Progress(file.database), Writer(file.database, job.ledger, file.project_id)
    intake, placer = Intake(job.cleaner, deadline), Placer(job.ledger)

    def by_key(transcripts: Iterable[Transcript]) -> dict[int, Placed]:
        placed = (each for each in map(placer.place, transcripts) if not each.is_forgotten(job.ledger))
        return {each.session(job.cleaner).key: each for each in placed}

    at_origin = lru_cache(maxsize=16)(lambda origin: by_key(transcripts_at(origin)))
    # A step that is cut short finishes none of its sessions, so a hook takes them one by one.
    sessions, size = progress.to_upgrade(), 1 if intake.is_hurried else _SESSIONS_A_STEP
    while sessions and not intake.is_past_deadline():
        step, sessions = sessions[:size], sessions[size:]
        found = (
            (at_origin(origin) if os.path.exists(origin) else by_key(session_transcripts(name))).get(key)
            for key, name, origin in step
        )
        changed = families(filter(None, found), progress, job.cleaner, intake.is_hurried)
        for task in (task for family in changed for task in family.tasks):
            task.may_extend = False  # nobody asked for what was said since
        for batch in intake.batches(changed):
            writer.store(batch)
        for key, _, _ in () if intake.was_cut_short else step:
            progress.finish_upgrade(key, derived_actions(file, key, job.cleaner) if progress.lacks_actions(key) else [])
    remove_remnants(file.database)
    job.report.added_messages += writer.added
    job.report.redactions += writer.redactions
