"""While SQLite indexes one batch on another thread, the next is cleaned and the one after it read."""

from __future__ import annotations

import sys

from lib.archive.writer import message_ids, stored_ids
from lib.core.errors import Failure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.writer import Slice, Writer
    from lib.commands.job import Job
    from lib.core.message import Message
    from lib.ingest.intake import Intake


class Pipeline:
    def __init__(self, job: Job, intake: Intake) -> None:
        self._job = job
        self._intake = intake
        self._cleaned: tuple[Writer, list[Slice], dict[int, Message]] | None = None
        self._running: Writer | None = None
        self._failed: Writer | None = None

    def feed(self, writer: Writer, batch: list[Slice]) -> bool:
        """False once this writer has failed: a later batch's cursor would step over the one that was lost."""
        self.settle()
        ids = message_ids(batch)
        known = stored_ids(writer.database, ids) | self._job.ledger.gone(ids)
        if self._cleaned and self._cleaned[0] is writer:
            known.update(self._cleaned[2])
        self._start(in_background=True)
        self._cleaned = writer, batch, self._intake.clean(batch, known)
        return writer is not self._failed

    def flush(self) -> None:
        self.settle()
        self._start(in_background=False)

    def _start(self, in_background: bool) -> None:
        waiting, self._cleaned = self._cleaned, None
        if waiting and waiting[0] is not self._failed:
            self._running, batch, cleaned = waiting
            try:
                self._running.store(batch, cleaned, in_background)
            except Failure as failure:
                self._fail(failure)

    def settle(self) -> None:
        """Waits for the running batch, and counts it."""
        report = self._job.report
        try:
            if self._running:
                added = self._running.wait()
                report.added_messages += len(added)
                report.redactions += sum(message.redactions for message in added)
                if sys.stderr.isatty():
                    print(f"\rArchived {report.added_messages:,} messages", end="", file=sys.stderr, flush=True)
        except Failure as failure:
            self._fail(failure)
        self._running = None

    def _fail(self, failure: Failure) -> None:
        self._job.report.failures.append(failure)
        self._failed, self._running = self._running, None
