"""Gives the sessions that format 1 stored their actions, facts and true roles. It can be cut short at any step."""

from __future__ import annotations

import os
from collections.abc import Iterable
from functools import lru_cache

from lib.archive.progress import Progress
from lib.archive.retention import remove_remnants
from lib.archive.writer import Writer
from lib.hosts.discovery import session_transcripts
from lib.ingest.families import families, transcripts_at
from lib.ingest.intake import Intake
from lib.ingest.placement import Placer
from lib.ingest.stored import messages_of
from lib.redaction.known import Secrets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile
    from lib.commands.job import Job
    from lib.ingest.placement import Placed
    from lib.sources.transcript import Transcript

_SESSIONS_A_STEP = 25


def upgrade(job: Job, file: ArchiveFile, run: Intake) -> None:
    """It keeps to the limits of `run`. A transcript that cannot be read is no failure: the stored text stands in."""
    progress, writer = Progress(file.database), Writer(file.database, job.ledger, file.project_id)
    intake, placer = Intake(job.cleaner, run.is_hurried, run.deadline), Placer(job.ledger)

    def by_key(transcripts: Iterable[Transcript]) -> dict[int, Placed]:
        placed = (each for each in map(placer.place, transcripts) if not each.is_forgotten(job.ledger))
        return {each.session(job.cleaner).key: each for each in placed}

    at_origin = lru_cache(maxsize=16)(lambda origin: by_key(transcripts_at(origin)))
    sessions = progress.to_upgrade()
    for start in range(0, len(sessions), _SESSIONS_A_STEP):
        step = sessions[start : start + _SESSIONS_A_STEP]
        found = (
            at_origin(origin).get(key) if os.path.exists(origin) else by_key(session_transcripts(name)).get(key)
            for key, name, origin in step
        )
        changed = families(filter(None, found), progress, job.cleaner, run.is_hurried)
        for task in (task for family in changed for task in family.tasks):
            task.may_extend = False  # nobody asked for what was said since
        for batch in intake.batches(changed):
            writer.store(batch)
        if intake.was_cut_short:
            break
        for key, _, _ in step:
            progress.finish_upgrade(key, _derived_actions(job, file, key) if progress.lacks_actions(key) else [])
        if intake.is_past_deadline():
            break
    remove_remnants(file.database)
    job.report.added_messages += writer.added
    job.report.redactions += writer.redactions


def _derived_actions(job: Job, file: ArchiveFile, session: int) -> list[tuple[object, ...]]:
    secrets = Secrets()
    messages = messages_of(file, session)
    return [(each.id, *job.cleaner.action(each.action, each.text, secrets)) for each in messages if each.action]
