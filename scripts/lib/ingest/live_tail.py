"""Reads what is not archived yet into memory, through the archive's own pipeline."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator

from lib import sources
from lib.archive.database import Database
from lib.archive.progress import Progress
from lib.archive.query import Query
from lib.archive.reader import ArchiveFile
from lib.archive.schema import SCHEMA
from lib.core.errors import BadInput
from lib.hosts import discovery
from lib.ingest.placement import Placer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.archive.batch import Slice
    from lib.archive.ledger import Ledger
    from lib.archive.writer import Writer
    from lib.core.projects import Project
    from lib.ingest.families import Family
    from lib.ingest.intake import Intake
    from lib.ingest.placement import Placed
    from lib.sources.transcript import Transcript

    Each = Callable[[Callable[[ArchiveFile], Iterable[Any]]], list[Any]]


class LiveTail:
    """Gives one file in memory for each project that has something new.

    `project` is None for every project. `each` runs a function on the archive files in scope, and joins what it finds.
    """

    def __init__(self, ledger: Ledger, project: Project | None, each: Each) -> None:
        self.warnings: list[str] = []
        self._ledger = ledger
        self._project = project
        self._each = each

    def of_session(self, session: str | None, transcript: Transcript | None) -> list[ArchiveFile]:
        """Also what has expired of it, since the agent still works on it. A hook has found the `transcript`."""
        placer = Placer(self._ledger, fallback=self._project)
        found = [transcript] if transcript else self._current(session)
        return self._read(map(placer.place, found), keeps_expired=True)

    def of_project(self, folder: str) -> list[ArchiveFile]:
        """Stands in for an archive file that cannot be read."""
        from lib.ingest.cleaning import Cleaner
        from lib.ingest.selection import Selection

        selection = Selection(self._ledger, Placer(self._ledger), Cleaner())
        selection.add_discovered(folder, self._project, None)
        return self._read((placed for group in selection.by_file.values() for placed in group), keeps_expired=False)

    def _current(self, session: str | None) -> Iterator[Transcript]:
        yield from discovery.session_transcripts(session)
        if self._project and self._project.is_session_key:
            retention = self._ledger.retention()
            for path in discovery.discover(source="openclaw"):
                try:
                    transcripts = sources.open_transcripts(path)
                except BadInput as failure:
                    if os.path.getsize(path):
                        self.warnings.append(str(failure))
                    continue
                yield from (found for found in transcripts if not found.is_older_than(retention))

    def _read(self, candidates: Iterable[Placed], keeps_expired: bool) -> list[ArchiveFile]:
        by_project: dict[int, list[Placed]] = {}
        for placed in {placed.cursor_key: placed for placed in candidates}.values():
            project = placed.home.project
            if (not self._project or project.id == self._project.id) and not placed.is_forgotten(self._ledger):
                by_project.setdefault(project.id, []).append(placed)
        return [file for group in by_project.values() for file in self._read_project(group, keeps_expired)]

    def _read_project(self, group: list[Placed], keeps_expired: bool) -> list[ArchiveFile]:
        project = group[0].home.project

        def each(read: Callable[[ArchiveFile], Iterable[Any]]) -> list[Any]:
            return self._each(lambda file: read(file) if file.project_id == project.id else [])

        cursors = each(lambda file: [(file, Progress(file.database).stamps())])
        home, stamps = max(cursors or [(None, {})], key=lambda found: group[0].cursor_key in found[1])
        shortened = set(each(lambda file: file.shortened([placed.cursor_key for placed in group])))
        heads = [placed for placed in group if keeps_expired and placed.cursor_key in shortened]
        if not heads and all(stamps.get(placed.cursor_key) == placed.transcript.stamp for placed in group):
            return []  # the usual case where a hook is wired, spared loading the readers' and redaction's rules
        from lib.ingest.cleaning import Cleaner
        from lib.ingest.families import families
        from lib.ingest.intake import Intake

        intake, progress = Intake(Cleaner(), deadline=float("inf")), home and Progress(home.database)
        tail = _Tail(project, intake, self._ledger, each, (home.retention_days if home else None), keeps_expired)
        for family in families(heads, None, intake.cleaner, is_hurried=True):
            family.progress = progress
            tail.read_head(family)
        tail.read(families(group, progress, intake.cleaner, is_hurried=True))
        self.warnings += map(str, intake.failures)
        return tail.files()


class _Tail:
    """One project's file in memory."""

    def __init__(
        self, project: Project, intake: Intake, ledger: Ledger, each: Each, days: int | None, keeps_expired: bool
    ) -> None:
        from lib.archive.writer import Writer

        self._intake = intake
        self._each = each
        self._keeps_expired = keeps_expired
        database = Database.in_memory(SCHEMA)
        database.set("project", intake.cleaner.label(project.label))
        database.set("project_id", project.id)
        self._days = ledger.retention() if days is None else days
        database.set("retention_days", 0 if keeps_expired else self._days)
        self._writer: Writer = Writer(database, ledger, project.id)
        self._is_empty = True

    def files(self) -> list[ArchiveFile]:
        self._writer.wait()
        self._writer.database.set("retention_days", self._days)
        return [] if self._is_empty else [ArchiveFile(self._writer.database)]

    def read_head(self, family: Family) -> None:
        """What comes before each session's first message that is still kept."""
        for task in family.tasks:
            query = Query(sessions=[task.session.key])
            kept = self._each(lambda file: file.select(query, limit=1, text=False))  # noqa: B023
            task.ends_before = min(kept, key=lambda found: found.position).id if kept else None
        for batch in self._intake.batches([family]):
            self._store(batch)

    def read(self, changed: list[Family]) -> None:
        self._writer.wait()
        for task in (task for family in changed for task in family.tasks):
            task.fills_gaps = task.corrects = False
            reached = self._each(lambda file: [Progress(file.database).reached(task.session.key)])  # noqa: B023
            for length, turn, _ in filter(None, reached):
                self._writer.continue_from(task.session, length, turn)
        for batch in self._intake.batches(changed):
            self._store(batch)

    def _store(self, batch: list[Slice]) -> None:
        for part in batch:
            known = set(self._each(lambda file: self._archived(file, part)))  # noqa: B023
            part.entries = [entry for entry in part.entries if entry.id not in known]
            self._is_empty &= not (part.entries or part.facts or part.is_waiting)
        self._writer.store(batch, in_background=not batch[-1].stamp)

    def _archived(self, file: ArchiveFile, part: Slice) -> list[int]:
        """The slice's messages that a real file has. That file is also told, in memory, which were undone."""
        if part.undone:
            file.overlay_undone(part.session.key, part.undone)
        ids = [entry.id for entry in part.entries]
        held = [found.id for found in file.select(Query(sessions=[part.session.key], ids=ids), text=False)]
        return held if self._keeps_expired else [*held, *file.expired_among(ids)]
