"""At a session's start, archives the project's other transcripts, newest first.

A reply can land after a session's last hook, and a new user's history is on disk already.
"""

from __future__ import annotations

import os
import time
from collections.abc import Iterator

from lib.archive.folder import is_marked
from lib.archive.ledger import Ledger
from lib.commands.archive import archive
from lib.commands.job import Report
from lib.core import projects
from lib.core.errors import BadInput
from lib.hosts import discovery
from lib.ingest.intake import Intake
from lib.ingest.placement import Placer, cursor_key
from lib.ingest.selection import Selection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.commands.job import Job
    from lib.sources.transcript import Transcript

_SECONDS = 2.0
_WORTH_NOTING = 600.0  # seconds; looking over less time again costs less than writing down that it was done
_CLOCK_SLACK = 3.0  # seconds; some file systems keep coarse times


def catch_up(job: Job, named: str | None, own: Transcript | None, deadline: float) -> None:
    """The project is the `named` one, or that of the session's `own` transcript. Others' faults are not the hook's."""
    began, deadline = time.time(), min(deadline, time.monotonic() + _SECONDS)
    ledger = Ledger.for_reading(job.path) if is_marked(job.path) else Ledger.empty()
    project = projects.named(named) if named else own and Placer(ledger).place(own).home.project
    since = max(ledger.caught_up(project.id) - _CLOCK_SLACK, 0) if project else 0
    changed = _changed_since(since, own, os.path.basename(project.label)) if project else []
    if not project or not changed:
        return
    selection = Selection(ledger, Placer(ledger), job.cleaner)
    taken = _taken(changed, (time.monotonic() + deadline) / 2)
    selection.add_discovered(job.path, project, job.days, among=taken, since=since)
    # A database also gives the session that the hook has just archived.
    own_key = own and cursor_key(own.path, own.part)
    has_others = any(placed.cursor_key != own_key for group in selection.by_file.values() for placed in group)
    if not has_others and (not is_marked(job.path) or began - since < _WORTH_NOTING):
        return
    report, job.report = job.report, Report()
    intake = Intake(job.cleaner, deadline)
    try:
        if has_others:
            archive(job, lambda _: selection, intake)
        could_write = all(isinstance(failure, BadInput) for failure in job.report.failures)
        if could_write and not (changed or intake.was_cut_short):
            with job:
                job.ledger.note_caught_up(project.id, began)
    finally:
        job.report = report


def _changed_since(moment: float, own: Transcript | None, name: str) -> list[str]:
    """The newest last, and after them those whose path has the project's `name`, as some hosts' folders do."""
    found = []
    for path in discovery.discover():
        try:
            files = [os.stat(each) for each in (path, f"{path}-wal") if each is path or os.path.exists(each)]
        except OSError:
            continue
        # A file that was copied in keeps its old time of writing, but not that of its last change.
        has_changed = any(max(status.st_ctime, status.st_mtime) > moment for status in files)
        if has_changed and not (own and path == own.path and not own.part):
            found.append((name in path, max(status.st_mtime for status in files), path))
    return [path for _, _, path in sorted(found)]


def _taken(paths: list[str], deadline: float) -> Iterator[str]:
    """Takes them off the list, from its end, for as long as there is time."""
    while paths and time.monotonic() < deadline:
        yield paths.pop()
