"""Groups transcripts into families, each a session with its subagents, and says where to go on reading each."""

from __future__ import annotations

import os
from collections.abc import Iterable

from lib import sources
from lib.archive.progress import lineage
from lib.core.errors import BadInput

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.batch import SessionRow
    from lib.archive.progress import Progress
    from lib.ingest.cleaning import Cleaner
    from lib.ingest.placement import Placed
    from lib.sources.transcript import Transcript


class Task:
    """One transcript to read, from `cursor` on. The flags are those of a Slice."""

    def __init__(self, transcript: Transcript, session: SessionRow, cursor_key: int, cursor: str | None = None) -> None:
        self.transcript = transcript
        self.session = session
        self.cursor_key = cursor_key
        self.cursor = cursor
        self.ends_before: int | None = None  # a message's id
        self.has_ended = False  # it met that message
        self.is_restored = False  # it is a session of a backup
        self.was_read = False  # so the messages that its session holds need no cleaning
        self.fills_gaps = False
        self.may_extend = True
        self.corrects = False


class Family:
    """`host_keys` are its sessions', read now or not. `progress` is None if the archive file has none of them."""

    def __init__(self, host_keys: set[int]) -> None:
        self.host_keys = host_keys
        self.tasks: list[Task] = []
        self.progress: Progress | None = None


def families(group: Iterable[Placed], progress: Progress | None, cleaner: Cleaner, is_hurried: bool) -> list[Family]:
    """Those that have changed. A run that is not hurried goes back for the messages that were left waiting."""
    tasks = [task for placed in group if (task := _task(placed, progress, cleaner, is_hurried))]
    parents = progress.parents() if progress and tasks else {}
    by_root: dict[int, Family] = {}

    def family_of(host_key: int) -> Family:
        line = lineage(host_key, parents)
        family = by_root.get(line[-1]) or by_root.setdefault(line[-1], Family(set()))
        family.host_keys.update(line)
        return family

    parents.update((task.session.host_key, task.session.parent_key) for task in tasks if task.session.parent_key)
    for task in sorted(tasks, key=lambda task: task.transcript.began):
        family_of(task.session.host_key).tasks.append(task)
    for host_key in parents:
        family_of(host_key)
    stored = progress.host_keys() if progress and tasks else set()
    for family in by_root.values():
        family.progress = None if family.host_keys.isdisjoint(stored) else progress
    return [family for family in by_root.values() if family.tasks]


def _task(placed: Placed, progress: Progress | None, cleaner: Cleaner, is_hurried: bool) -> Task | None:
    stamp, cursor, is_waiting = progress.cursor(placed.cursor_key) if progress else (None, None, False)
    fetches_waiting = is_waiting and not is_hurried
    if stamp == placed.transcript.stamp and not fetches_waiting:
        return None
    task = Task(placed.transcript, placed.session(cleaner), placed.cursor_key, None if fetches_waiting else cursor)
    task.is_restored = placed.is_restored
    reached = progress.reached(task.session.key) if progress else None
    if reached:
        is_upgraded = reached[2]
        task.fills_gaps = not stamp or fetches_waiting
        task.corrects = task.fills_gaps and is_upgraded is not None and not task.is_restored
        task.was_read = stamp is not None and not task.corrects and is_upgraded != 0
    return task


def transcripts_at(origin: str) -> list[Transcript]:
    """Those at the path that a session was last read from."""
    try:
        return sources.open_transcripts(origin) if os.path.isfile(origin) else []
    except BadInput:
        return []
