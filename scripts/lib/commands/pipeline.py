"""Stores batches. While SQLite indexes one on another thread, the next is read and cleaned."""

from __future__ import annotations

import sys
from collections.abc import Callable

from lib.archive.retention import remove_remnants
from lib.core.errors import Failure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from threading import Thread

    from lib.archive.batch import Slice
    from lib.archive.writer import Writer
    from lib.commands.job import Report


class Pipeline:
    """`with pipeline:` waits for the last batch, and reports what was stored."""

    def __init__(self, report: Report, shows_progress: bool) -> None:
        self._report = report
        self._shows_progress = shows_progress
        self._writers: dict[Writer, None] = {}
        self._thread: Thread | None = None
        self._errors: dict[Writer, Exception] = {}

    def __enter__(self) -> Pipeline:
        return self

    def feed(self, writer: Writer, batch: list[Slice], in_background: bool) -> bool:
        """False once this writer has failed: a later batch's cursor would step over the one that was lost.

        After a batch `in_background`, the writer's file may not be used until the next call.
        """
        self.wait()
        self._writers[writer] = None
        if writer in self._errors:
            return False
        try:
            finish = writer.begin(batch)
        except Failure as failure:
            self._errors[writer] = failure
            return False
        if in_background:
            from threading import Thread

            self._thread = Thread(target=self._finish, args=(writer, finish))
            self._thread.start()
        else:
            self._finish(writer, finish)
        return writer not in self._errors

    def _finish(self, writer: Writer, finish: Callable[[], None]) -> None:
        try:
            finish()
        except Exception as error:
            self._errors[writer] = error

    def wait(self) -> None:
        if self._thread:
            self._thread.join()
            self._thread = None
        if self._shows_progress and (added := sum(writer.added for writer in self._writers)):
            print(f"\rArchived {added:,} messages", end="", file=sys.stderr, flush=True)

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self.wait()
        if self._shows_progress and self._writers:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
        for writer in self._writers:
            self._report.added_messages += writer.added
            self._report.redactions += writer.redactions
            self._report.skipped_expired += writer.expired
            try:
                if writer in self._errors:
                    raise self._errors[writer]
                if not error:
                    remove_remnants(writer.database)
            except Failure as failure:
                self._report.failures.append(failure)
