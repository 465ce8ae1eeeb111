"""Takes each archive file's transcripts to it. While SQLite indexes one batch on a thread, the next is read."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from itertools import takewhile

from lib.archive.batch import message_ids
from lib.archive.folder import project_of, split_name
from lib.archive.progress import Progress
from lib.archive.retention import remove_remnants
from lib.archive.writer import Writer, kept_out
from lib.core.errors import ArchiveError, Failure, Refused
from lib.ingest.families import families

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.batch import Slice
    from lib.commands.job import Job
    from lib.ingest.families import Family
    from lib.ingest.intake import Intake
    from lib.ingest.placement import Placed


def write(job: Job, intake: Intake, by_file: dict[str, list[Placed]]) -> list[str]:
    """Returns those of the files that still hold sessions as format 1 left them."""
    outdated: list[str] = []
    current, shows_progress = None, sys.stderr.isatty()
    try:
        for destination, batch in _batches(intake, _work(job, intake, by_file, outdated), by_file):
            if current and current is not destination:
                current.close()
            current = destination
            destination.store(batch, in_background=not intake.is_hurried)
            if shows_progress:
                added = job.report.added_messages + (destination.writer.added if destination.writer else 0)
                print(f"\rArchived {added:,} messages", end="", file=sys.stderr, flush=True)
    finally:
        if current:
            current.close()
        if current and shows_progress:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
    return outdated


def _work(
    job: Job, intake: Intake, by_file: dict[str, list[Placed]], outdated: list[str]
) -> Iterator[tuple[_Destination, list[Family]]]:
    for name, group in by_file.items():
        try:
            destination = _Destination(job, name, group[0].home.project.label)
            progress = Progress(destination.writer.database) if destination.writer else None
            changed = families(group, progress, job.cleaner, intake.is_hurried)
            if progress and progress.to_upgrade():
                outdated.append(destination.path)
        except (ArchiveError, Refused) as failure:
            job.report.failures.append(failure)
        else:
            yield destination, changed


def _batches(
    intake: Intake, work: Iterator[tuple[_Destination, list[Family]]], by_file: dict[str, list[Placed]]
) -> Iterator[tuple[_Destination, list[Slice]]]:
    def read(destination: _Destination, changed: list[Family]) -> Iterator[list[Slice]]:
        try:
            yield from takewhile(lambda _: not destination.has_failed, intake.batches(changed))
        except ArchiveError as failure:
            destination.fail(failure)

    if not intake.is_hurried:
        from lib.ingest import parallel

        size = sum(placed.transcript.size for group in by_file.values() for placed in group)
        if workers := parallel.workers_for(intake, size):
            return parallel.batches(intake, work, workers, read)
    return ((destination, batch) for destination, changed in work for batch in read(destination, changed))


class _Destination:
    """One archive file. One that does not exist is made for the first message that is to be kept."""

    def __init__(self, job: Job, name: str, label: str) -> None:
        self.path = os.path.join(job.path, name)
        self.has_failed = False
        self._job = job
        self._label = label
        self._passed_over: list[Slice] = []  # while there is no file; later cursors count on their clues and positions
        self._expired = 0  # of those
        self.writer = self._open() if os.path.lexists(self.path) else None

    def _open(self) -> Writer:
        job = self._job
        file = job.open(self.path, self._label, job.days)
        job.report.note_file(file)
        return Writer(file.database, job.ledger, project_of(self.path))

    def store(self, batch: list[Slice], in_background: bool) -> None:
        """Not after a failure: this batch's cursor would step over the one that was lost."""
        try:
            if not self.has_failed and (self.writer or self._keeps_any(batch)):
                self.writer = self.writer or self._open()
                batch, self._passed_over, self._expired = [*self._passed_over, *batch], [], 0
                self.writer.store(batch, in_background)
        except Failure as failure:
            self.fail(failure)

    def _keeps_any(self, batch: list[Slice]) -> bool:
        job, ids = self._job, message_ids(batch)
        days = job.ledger.retention(*split_name(self.path) or ()) if job.days is None else job.days
        forgotten, expired = kept_out(job.ledger, batch, days)
        if ids - forgotten - expired or any(part.is_waiting for part in batch):
            return True
        for part in batch:
            part.entries = [entry._replace(text=None, action=None) for entry in part.entries]
        self._passed_over += batch
        self._expired += len(expired & ids)
        return False

    def fail(self, failure: Failure) -> None:
        self._job.report.failures.append(failure)
        self.has_failed = True

    def close(self) -> None:
        report, writer, self.writer = self._job.report, self.writer, None
        report.skipped_expired += self._expired
        if not writer:
            return
        try:
            writer.wait()
            if not self.has_failed:
                remove_remnants(writer.database)
        except Failure as failure:
            self.fail(failure)
        report.added_messages += writer.added
        report.redactions += writer.redactions
        report.skipped_expired += writer.expired
