"""Reads and cleans new families in other interpreters of this process, which Python 3.14 can run side by side.

A worker runs the same Intake on whole families, so their secrets stay with it and the batches hold the same.
"""

from __future__ import annotations

import gc
import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from lib import sources
from lib.core.paths import SKILL_DIR
from lib.ingest.cleaning import Cleaner
from lib.ingest.families import Family, Task
from lib.ingest.intake import Intake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from concurrent.futures import Future
    from typing import TypeVar

    from lib.archive.batch import SessionRow, Slice

    T = TypeVar("T")
    Order = list[tuple[set[int], list[tuple[str, SessionRow, int]]]]  # families, as another interpreter can take them
    Delivery = tuple[list[list[Slice]], int, list[str]]  # the batches, how many records were skipped, and why

_WORTH_WORKERS = 8_000_000  # bytes of transcripts; starting them takes as long as reading 2 MB
_UNIT = 3_000_000
_AHEAD = 2  # units for each interpreter, so that none waits
_LARGEST_FAMILY = 24_000_000  # a worker holds all of its batches at once, so a larger one is streamed in line
_MOST_BATCHES = 4  # likewise, for a file that unpacks to more
_MOST_WORKERS = 3  # more would only wait for the one thread that writes


def workers_for(intake: Intake, size: int) -> int:
    """0 to read in line. A user's pattern must run on the main thread, where a timer can stop it."""
    redactor = intake.cleaner.redactor
    if sys.version_info < (3, 14) or size < _WORTH_WORKERS or intake.is_hurried or redactor.rules or redactor.allowed:
        return 0
    cores = os.process_cpu_count() or 1
    return min(cores - 1, _MOST_WORKERS)


def batches(
    intake: Intake,
    work: Iterable[tuple[T, list[Family]]],
    workers: int,
    in_line: Callable[[T, list[Family]], Iterable[list[Slice]]],
) -> Iterator[tuple[T, list[Slice]]]:
    """Each batch after the destination that its families came with, in their order."""
    import site
    from concurrent.futures import InterpreterPoolExecutor

    scripts = os.path.join(SKILL_DIR, "scripts")
    pool = InterpreterPoolExecutor(workers, initializer=site.addsitedir, initargs=(scripts,))
    units = ((place, unit) for place, families in work for unit in _units(families))
    ahead: deque[tuple[T, list[Family], Future[Delivery | None] | None]] = deque()
    try:
        while True:
            running = sum(not future.done() for _, _, future in ahead if future)
            is_ready = ahead and (not ahead[0][2] or ahead[0][2].done())
            has_room = len(ahead) < _AHEAD * (workers + 1)
            if has_room and (running < _AHEAD * workers or not is_ready) and (following := next(units, None)):
                # With the workers busy and nothing to store, this thread reads a unit too.
                start = pool.submit if running < _AHEAD * workers else _run_here
                ahead.append((*following, _start(start, following[1])))
            elif ahead:
                place, unit, future = ahead.popleft()
                # Whatever could not be finished is read again in line, where a failure is reported as usual.
                delivery = future.result() if future and not future.exception() else None
                if delivery:
                    intake.skipped += delivery[1]
                    intake.warnings += delivery[2]
                yield from ((place, batch) for batch in (delivery[0] if delivery else in_line(place, unit)))
            else:
                return
    finally:
        pool.shutdown(cancel_futures=True)


def _run_here(work: Callable[[Order], Delivery | None], order: Order) -> Future[Delivery | None]:
    from concurrent.futures import Future

    future: Future[Delivery | None] = Future()
    try:
        future.set_result(work(order))
    except Exception as error:
        future.set_exception(error)
    return future


def _units(families: list[Family]) -> Iterator[list[Family]]:
    unit: list[Family] = []
    size = 0
    for family in families:
        if unit and (size >= _UNIT or _is_portable(family) != _is_portable(unit[0])):
            yield unit
            unit, size = [], 0
        unit.append(family)
        size += _size(family) if _is_portable(family) else 0
    if unit:
        yield unit


def _size(family: Family) -> int:
    return sum(task.transcript.size for task in family.tasks)


def _is_portable(family: Family) -> bool:
    """Whether a worker can read it knowing only its paths."""
    shares_a_file = any(task.transcript.part or task.transcript.anonymous for task in family.tasks)
    return not (family.progress or shares_a_file or _size(family) > _LARGEST_FAMILY)


def _start(submit: Callable[..., Future[Delivery | None]], unit: list[Family]) -> Future[Delivery | None] | None:
    if not _is_portable(unit[0]):
        return None
    order = [(each.host_keys, [(t.transcript.path, t.session, t.cursor_key) for t in each.tasks]) for each in unit]
    try:
        return submit(_work, order)
    except RuntimeError:  # the system allows no more threads, or an interpreter did not start
        return None


_cleaner: Cleaner | None = None


def _work(order: Order) -> Delivery | None:
    global _cleaner
    gc.set_threshold(100_000)
    _cleaner = _cleaner or Cleaner()
    intake, families = Intake(_cleaner), []
    for host_keys, tasks in order:
        families.append(Family(host_keys))
        for path, session, cursor_key in tasks:
            [transcript] = sources.open_transcripts(path)
            families[-1].tasks.append(Task(transcript, session, cursor_key))
    read = list(islice(intake.batches(families), _MOST_BATCHES + 1))
    return None if intake.failures or len(read) > _MOST_BATCHES else (read, intake.skipped, intake.warnings)
