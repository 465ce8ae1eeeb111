"""Reads what is not archived yet into memory, through the archive's own pipeline."""

from __future__ import annotations

import os
import time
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

    from lib.archive.batch import SessionRow, Slice
    from lib.archive.ledger import Ledger
    from lib.archive.writer import Writer
    from lib.core.projects import Project
    from lib.ingest.families import Family
    from lib.ingest.intake import Intake
    from lib.ingest.placement import Placed
    from lib.sources.transcript import Transcript

    Each = Callable[[Callable[[ArchiveFile], Iterable[Any]]], list[Any]]

_IN_USE_SECONDS = 3600  # since its transcript was written: not every host tells its tools their session


class LiveTail:
    """Gives one file in memory for each project that has something new.

    `project` is None for every project. `each` runs a function on the archive files in scope, and joins what it finds.
    """

    def __init__(self, ledger: Ledger, project: Project | None, each: Each) -> None:
        self.warnings: list[str] = []
        self._ledger = ledger
        self._project = project
        self._each = each

    def of_session(self, session: str | None, transcript: Transcript | None, running: str | None) -> list[ArchiveFile]:
        """With what has expired of it, if it is in use. A hook has found the `transcript`.

        `running` is the session in whose shell this runs, if its host says.
        """
        named = [transcript] if transcript else list(discovery.session_transcripts(session))
        of_key = [] if transcript else list(self._under_session_keys())
        placer = Placer(self._ledger, fallback=self._project)
        group = self._allowed(map(placer.place, [*named, *of_key]))
        own = [placed for placed in group if placed.transcript in named or placed.transcript.session == session]
        is_fresh = not running and any(placed.transcript.modified > time.time() - _IN_USE_SECONDS for placed in own)
        in_use = (own or _newest_family(group)) if transcript or session == running or is_fresh else []
        return self._read(group, {placed.session_key for placed in in_use})

    def of_project(self, folder: str) -> list[ArchiveFile]:
        """Stands in for an archive file that cannot be read."""
        from lib.ingest.cleaning import Cleaner
        from lib.ingest.selection import Selection

        selection = Selection(self._ledger, Placer(self._ledger), Cleaner())
        selection.add_discovered(folder, self._project, None)
        return self._read([placed for group in selection.by_file.values() for placed in group], in_use=set())

    def _under_session_keys(self) -> Iterator[Transcript]:
        if not (self._project and self._project.is_session_key):
            return
        retention = self._ledger.retention()
        for path in discovery.discover(source="openclaw"):
            try:
                yield from (found for found in sources.open_transcripts(path) if not found.is_older_than(retention))
            except BadInput as failure:
                if os.path.getsize(path):
                    self.warnings.append(str(failure))

    def _allowed(self, candidates: Iterable[Placed]) -> list[Placed]:
        distinct: dict[int, Placed] = {}
        for placed in candidates:
            if not self._project or placed.home.project.id == self._project.id:
                distinct.setdefault(placed.cursor_key, placed)
        return [placed for placed in distinct.values() if not placed.is_forgotten(self._ledger)]

    def _read(self, candidates: list[Placed], in_use: set[int]) -> list[ArchiveFile]:
        """`in_use` are the keys of the sessions that may read what has expired of them."""
        by_project: dict[int, list[Placed]] = {}
        for placed in candidates:
            by_project.setdefault(placed.home.project.id, []).append(placed)
        return [file for group in by_project.values() for file in self._read_project(group, in_use)]

    def _read_project(self, group: list[Placed], in_use: set[int]) -> list[ArchiveFile]:
        project = group[0].home.project

        def each(read: Callable[[ArchiveFile], Iterable[Any]]) -> list[Any]:
            return self._each(lambda file: read(file) if file.project_id == project.id else [])

        cursors = each(lambda file: [(file, Progress(file.database).stamps(placed.cursor_key for placed in group))])
        home, stamps = max(cursors or [(None, {})], key=lambda found: group[0].cursor_key in found[1])
        shortened = set(each(lambda file: file.shortened(in_use)))
        if not shortened and all(stamps.get(placed.cursor_key) == placed.transcript.stamp for placed in group):
            return []  # the usual case where a hook is wired, spared loading the readers' and redaction's rules
        tail = _Tail(project, self._ledger, each, home, in_use)
        for key in shortened:
            tail.read_head([placed for placed in group if placed.session_key == key])
        tail.read(group)
        self.warnings += map(str, tail.intake.failures)
        return tail.files()


def _newest_family(group: list[Placed]) -> list[Placed]:
    """Under a session key, the sessions before it have been reset."""
    roots = [placed.transcript for placed in group if not placed.transcript.parent]
    newest = max(roots, key=lambda transcript: transcript.modified).session if roots else ""
    return [placed for placed in group if newest in (placed.transcript.session, placed.transcript.parent)]


class _Tail:
    """One project's file in memory. `home` is the real file that has its transcripts' cursors."""

    def __init__(
        self, project: Project, ledger: Ledger, each: Each, home: ArchiveFile | None, in_use: set[int]
    ) -> None:
        from lib.archive.writer import Writer
        from lib.ingest.cleaning import Cleaner
        from lib.ingest.intake import Intake

        self.intake: Intake = Intake(Cleaner(), deadline=float("inf"))
        self._ledger = ledger
        self._each = each
        self._in_use = in_use
        self._progress = Progress(home.database) if home else None
        self._days = home.retention_days if home and home.retention_days is not None else ledger.retention()
        database = Database.in_memory(SCHEMA)
        database.set("project", self.intake.cleaner.label(project.label))
        database.set("project_id", project.id)
        database.set("retention_days", 0)  # while it is written, `_expired` decides
        self._writer: Writer = Writer(database, ledger, project.id)
        self._is_empty = True

    def files(self) -> list[ArchiveFile]:
        self._writer.wait()
        self._writer.database.set("retention_days", self._days)
        return [] if self._is_empty else [ArchiveFile(self._writer.database)]

    def read_head(self, transcripts: list[Placed]) -> None:
        """What comes before the first message that is still kept of their session."""
        from lib.ingest.families import families

        for placed in sorted(transcripts, key=lambda placed: placed.transcript.began):
            [family] = families([placed], None, self.intake.cleaner, is_hurried=True)
            family.progress, [task] = self._progress, family.tasks
            task.ends_before = self._first_kept(task.session.key)
            self._store([family])
            if task.has_ended:
                break

    def _first_kept(self, session: int) -> int | None:
        kept = self._each(lambda file: file.select(Query(sessions=[session]), limit=1, text=False))
        return min(kept, key=lambda found: found.position).id if kept else None

    def read(self, group: list[Placed]) -> None:
        from lib.ingest.families import families

        changed = families(group, self._progress, self.intake.cleaner, is_hurried=True)
        self._writer.wait()
        for family in changed:
            for task in family.tasks:
                self._continue(task.session)
        self._store(changed)

    def _continue(self, session: SessionRow) -> None:
        for length, turn, _ in filter(None, self._each(lambda file: [Progress(file.database).reached(session.key)])):
            self._writer.continue_from(session, length, turn)

    def _store(self, families: list[Family]) -> None:
        for batch in self.intake.batches(families):
            for part in batch:
                self._keep_what_is_new(part)
                self._is_empty &= not (part.entries or part.facts or part.is_waiting)
            self._writer.store(batch, in_background=not batch[-1].stamp)

    def _keep_what_is_new(self, part: Slice) -> None:
        """The real files are also told, in memory, which of their messages were undone, and of new secrets."""
        from lib.archive import texts

        session, entries = part.session.key, part.entries

        def held_by(file: ArchiveFile) -> list[int]:
            if part.undone:
                file.overlay_undone(session, part.undone)
            if part.scrub:
                texts.hide(file.database, part.family, part.scrub)
            query = Query(sessions=[session], ids=[entry.id for entry in entries])
            return [found.id for found in file.select(query, text=False)]

        held, expired = set(self._each(held_by)), set() if session in self._in_use else self._expired(part)
        if part.corrects:  # what format 1 passed over has no place until the upgrade makes one
            last = max((index for index, entry in enumerate(entries) if entry.id in held), default=0)
            entries = entries[last:]
        part.entries = [entry for entry in entries if entry.id not in held and entry.id not in expired]
        part.facts = [fact for fact in part.facts if fact[1] not in expired]
        part.fills_gaps = part.corrects = False

    def _expired(self, part: Slice) -> set[int]:
        from lib.archive.writer import kept_out

        ids = [*(entry.id for entry in part.entries), *(fact[1] for fact in part.facts)]
        return kept_out(self._ledger, [part], self._days)[1].union(self._each(lambda file: file.expired_among(ids)))
