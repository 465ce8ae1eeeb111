"""Reads what is not archived yet into memory, through the archive's own pipeline."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator

from lib import sources
from lib.archive.database import Database
from lib.archive.reader import ArchiveFile
from lib.archive.schema import SCHEMA
from lib.archive.writer import Writer, message_ids
from lib.core.errors import BadInput
from lib.core.sqlite import number_list
from lib.hosts import discovery
from lib.hosts.discovery import session_transcripts
from lib.ingest.cleaning import Cleaner
from lib.ingest.intake import Intake
from lib.ingest.placement import Placer
from lib.ingest.selection import Selection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.ledger import Ledger
    from lib.archive.writer import SessionRow, Slice
    from lib.ingest.placement import Placed
    from lib.recall.scope import Scope
    from lib.sources.transcript import Transcript


class LiveTail:
    """Gives one file in memory for each project that has something new. Their `database.path` is empty."""

    def __init__(self, scope: Scope, ledger: Ledger) -> None:
        self._scope = scope
        self._ledger = ledger
        self._cleaner = Cleaner()
        self._placer = Placer(ledger, fallback=scope.project)

    def of_session(self, transcript: str | None) -> list[ArchiveFile]:
        return self._read(map(self._placer.place, self._current(transcript)))

    def of_project(self) -> list[ArchiveFile]:
        """Stands in for an archive file that cannot be read."""
        selection = Selection(self._ledger, Placer(self._ledger), self._cleaner)
        selection.add_discovered(self._scope.folder, self._scope.project, None)
        return self._read(placed for group in selection.by_file.values() for placed in group)

    def _current(self, transcript: str | None) -> Iterator[Transcript]:
        scope = self._scope
        yield from session_transcripts(scope.session, transcript)
        if scope.project and scope.project.is_session_key:
            retention = self._ledger.retention()
            for path in discovery.discover(source="openclaw"):
                try:
                    transcripts = sources.open_transcripts(path)
                except BadInput as failure:
                    if os.path.getsize(path):
                        scope.warnings.append(str(failure))
                    continue
                yield from (found for found in transcripts if not found.is_older_than(retention))

    def _read(self, candidates: Iterable[Placed]) -> list[ArchiveFile]:
        wanted = self._scope.project
        intake = Intake(self._cleaner)
        writers: dict[int, Writer] = {}
        for placed in {placed.cursor_key: placed for placed in candidates}.values():
            project = placed.home.project
            if (wanted and project.id != wanted.id) or placed.is_forgotten(self._ledger):
                continue
            cursors = self._scope.each(lambda file: [file.cursor(placed.cursor_key)])  # noqa: B023
            if any(stamp == placed.transcript.stamp for stamp, _ in cursors):
                continue
            for batch in intake.batches([(placed, next((state for _, state in cursors if state), None))]):
                self._drop_archived(batch, project.id)
                if ids := message_ids(batch):
                    writer = writers[project.id] = writers.get(project.id) or self._writer(placed)
                    self._continue_numbering(writer, batch[0].session, project.id)
                    writer.store(batch, intake.clean(batch, self._ledger.gone(ids)))
                    writer.wait()
        self._scope.warnings += map(str, intake.failures)
        return [ArchiveFile(writer.database) for writer in writers.values()]

    def _writer(self, placed: Placed) -> Writer:
        project = placed.home.project
        database = Database.in_memory(SCHEMA)
        database.set("project", self._cleaner.label(project.label))
        database.set("project_id", project.id)
        return Writer(database, self._ledger, project.id)

    def _drop_archived(self, batch: list[Slice], project_id: int) -> None:
        """Also what has expired but is not purged yet, and so is not in the ledger."""
        listed = number_list(message_ids(batch))

        def archived(file: ArchiveFile) -> list[int]:
            held = f"{file.in_session(batch[0].session.key)} OR NOT {file.unexpired}"
            query = f"SELECT id FROM messages m INDEXED BY messages_by_id WHERE id IN ({listed}) AND ({held})"
            return file.database.column(query) if file.project_id == project_id else []

        known = set(self._scope.each(archived))
        for part in batch:
            part.messages = [message for message in part.messages if message.id not in known]

    def _continue_numbering(self, writer: Writer, session: SessionRow, project_id: int) -> None:
        number, length, _ = writer.open_session(session)
        query = f"SELECT length, turn FROM sessions WHERE key = {session.key}"
        reached = self._scope.each(lambda file: file.database.rows(query) if file.project_id == project_id else [])
        if reached and not length:
            writer.database.run("UPDATE sessions SET length = ?, turn = ? WHERE n = ?", (*max(reached), number))
