"""Chooses the transcripts for a run, and groups them by the archive file that each goes to."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator

from lib import sources
from lib.archive import retention
from lib.archive.ledger import Home
from lib.archive.reader import open_folder
from lib.core.errors import BadInput, Failure
from lib.core.projects import Project, folder_identity
from lib.hosts import discovery
from lib.ingest.placement import Placer, cursor_key, home_key, is_removed
from lib.sources.transcript import file_stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.ledger import Ledger
    from lib.archive.reader import ArchiveFile
    from lib.ingest.backups import Backup
    from lib.ingest.cleaning import Cleaner
    from lib.ingest.placement import Placed
    from lib.sources.transcript import Transcript


class Selection:
    """`unchanged` has one entry for each transcript that discovery did not need to open: the file that holds it."""

    def __init__(self, ledger: Ledger, placer: Placer, cleaner: Cleaner) -> None:
        self.by_file: dict[str, list[Placed]] = {}
        self.unchanged: list[ArchiveFile] = []
        self.backups: list[Backup] = []
        self.warnings: list[str] = []
        self.failures: list[Failure] = []
        self._barred: list[Placed] = []
        self._ledger = ledger
        self._placer = placer
        self._cleaner = cleaner

    def add(self, transcripts: Iterable[Transcript]) -> None:
        self._add_placed(map(self._placer.place, transcripts))

    def _add_placed(self, candidates: Iterable[Placed]) -> None:
        for placed in candidates:
            if cause := self._take(placed):
                self.warnings.append(f"{placed.transcript.path} was left out: {cause}.")

    def _take(self, placed: Placed) -> str | None:
        """Says why not."""
        if placed.is_project_barred(self._ledger):
            return "its project was forgotten, and --allow-project lets it in again"
        if placed.is_session_barred(self._ledger):
            self._barred.append(placed)
            return "its session was forgotten, or ran under INFINITY_CONTEXT_NO_ARCHIVE"
        self.by_file.setdefault(placed.file_name(self._cleaner), []).append(placed)
        return None

    def remember(self, ledger: Ledger) -> None:
        """Records where each transcript goes, and what a new one may not bring. Call it before writing any of them."""
        for backup in self.backups:
            backup.prepare(ledger, self._cleaner)
        clean, taken = self._cleaner.label, [placed for group in self.by_file.values() for placed in group]
        new = [placed for placed in taken if not placed.home.stem]
        if any(not placed.chat for placed in new) and (keys := ledger.barred_sessions()):
            from lib.ingest.barred import bar_messages, transcripts_named

            bar_messages(ledger, [*self._barred, *map(Placer(ledger).place, transcripts_named(keys))])
        homes: dict[tuple[int, int], Home] = {}
        for placed in new:
            project = Project(clean(placed.home.project.label), placed.home.project.id)
            name = placed.home.name and clean(placed.home.name)
            homes.setdefault(home_key(placed.transcript), Home(project, placed.stem(self._cleaner), name))
        folders = {placed.home.project.id: placed.home.project.label for placed in new}
        ledger.remember(homes, {key: found for key, label in folders.items() if (found := folder_identity(label))})
        chats = (placed.chat for placed in (*taken, *self._barred) if placed.chat)
        ledger.remember_chats({(clean(c.path), c.name, c.has_key, c.opening, c.session) for c in chats})

    def add_named(self, paths: Iterable[str]) -> None:
        for path in paths:
            try:
                if os.path.isdir(path):
                    self._add_folder(path)
                else:
                    self.add(self._open(path))
            except BadInput as failure:
                self.failures.append(failure)
        for group in self.by_file.values():
            group.sort(key=lambda placed: placed.transcript.began)

    def _open(self, path: str) -> list[Transcript]:
        """A backup's sessions are placed already, and so are taken here."""
        try:
            return sources.open_transcripts(path)
        except sources.UnknownFormat:
            from lib.ingest.backups import read_backup

            if not (backup := read_backup(path, self._ledger, self._placer.project)):
                raise
        self.backups.append(backup)
        self._add_placed(backup.sessions)
        return []

    def _add_folder(self, folder: str) -> None:
        found = []
        for path in sources.files_below(folder):
            try:
                found.append(self._open(path))
            except BadInput as failure:
                if ".jsonl" in os.path.basename(path) or not isinstance(failure, sources.UnknownFormat):
                    self.warnings.append(str(failure))
        self.add(_removed_last(transcript for in_file in found for transcript in in_file))
        if not found:
            raise BadInput(f"{folder} holds no transcript in a known format. Name a transcript, or its folder.")

    def add_discovered(
        self,
        folder: str,
        only: Project | None,
        days: int | None,
        open_all: bool = False,
        among: Iterable[str] | None = None,
        since: float = 0,
    ) -> None:
        """From the hosts' own folders, or `among` those files: one project's transcripts, or everyone's.

        `days` replaces the retention. A host's database may leave out the sessions last written before `since`.
        """
        files = open_folder(folder)[0]
        limits = {os.path.basename(file.database.path): file.retention_days for file in files}
        too_old = 0
        changed = self._changed(
            discovery.discover() if among is None else among, {} if open_all else _stamps(files), only, since
        )
        for placed in map(self._placer.place, _removed_last(changed)):
            project = placed.home.project
            if only and project.id != only.id:
                continue
            limit = limits.get(placed.file_name(self._cleaner)) if days is None else days
            limit = self._ledger.retention(placed.stem(self._cleaner), project.id) if limit is None else limit
            if placed.transcript.is_older_than(limit):
                too_old += 1
            else:
                self._take(placed)
        if too_old:
            self.warnings.append(
                f"Passed over {too_old} transcript(s) untouched for longer than the retention. "
                "To include them, name them with --session-file or raise --retention-days."
            )
        elif only and self._ledger.keeps_project_out(only):
            self.warnings.append("This project was forgotten, and stays out. --allow-project lets it in again.")
        elif not self.by_file and not self.unchanged:
            wider = "Try --all-projects, or name" if only else "Name"
            self.warnings.append(f"Found no transcript in the hosts' folders. {wider} one with --session-file.")

    def _changed(
        self, paths: Iterable[str], stamps: dict[tuple[int, str], ArchiveFile], only: Project | None, since: float
    ) -> Iterator[Transcript]:
        for path in paths:
            try:
                holder = stamps.get((cursor_key(path), file_stamp(os.stat(path))))
                if not holder:
                    yield from sources.open_transcripts(path, since=since)
                elif not only or holder.project_id == only.id:
                    self.unchanged.append(holder)
            except FileNotFoundError:
                continue
            except (BadInput, OSError) as error:
                if not os.path.isfile(path) or os.path.getsize(path):  # a host creates the file before it writes
                    self.warnings.append(str(sources.unreadable(path, error) if isinstance(error, OSError) else error))


def _removed_last(transcripts: Iterable[Transcript]) -> Iterator[Transcript]:
    """By then the other sessions have shown the repositories that a removed worktree may belong to."""
    waiting: list[Transcript] = []
    for transcript in transcripts:
        if is_removed(transcript.folder):
            waiting.append(transcript)
        else:
            yield transcript
    yield from waiting


def _stamps(files: list[ArchiveFile]) -> dict[tuple[int, str], ArchiveFile]:
    stamps: dict[tuple[int, str], ArchiveFile] = {}
    for file in files:
        try:
            stamps.update(dict.fromkeys(retention.standing_stamps(file.database), file))
        except Failure:
            continue  # reported when the run comes to write to it
    return stamps
