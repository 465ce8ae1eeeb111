"""Chooses the transcripts for a run, and groups them by the archive file that each goes to."""

from __future__ import annotations

import os
from collections.abc import Iterable

from lib import sources
from lib.archive.ledger import Home
from lib.archive.reader import open_folder
from lib.core.errors import BadInput, Failure
from lib.core.paths import absolute
from lib.core.projects import Project
from lib.hosts import discovery
from lib.ingest.placement import cursor_key, home_key
from lib.sources.transcript import file_stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.ledger import Ledger
    from lib.archive.reader import ArchiveFile
    from lib.ingest.cleaning import Cleaner
    from lib.ingest.placement import Placed, Placer
    from lib.sources.transcript import Transcript


class Selection:
    """`unchanged` has one entry for each transcript that discovery did not need to open: the file that holds it."""

    def __init__(self, ledger: Ledger, placer: Placer, cleaner: Cleaner) -> None:
        self.by_file: dict[str, list[Placed]] = {}
        self.unchanged: list[ArchiveFile] = []
        self.warnings: list[str] = []
        self.failures: list[Failure] = []
        self._ledger = ledger
        self._placer = placer
        self._cleaner = cleaner

    def add(self, transcripts: Iterable[Transcript]) -> None:
        for transcript in transcripts:
            if not self._take(self._placer.place(transcript)):
                self.warnings.append(f"{transcript.path} was left out: its session was forgotten.")

    def _take(self, placed: Placed) -> bool:
        if placed.is_forgotten(self._ledger):
            return False
        self.by_file.setdefault(placed.file_name(self._cleaner), []).append(placed)
        return True

    def remember(self, ledger: Ledger) -> None:
        """Records where each transcript goes. Call it before writing any of them."""
        clean, homes, chats = self._cleaner.label, {}, set()
        for group in self.by_file.values():
            for placed in group:
                home, chat = placed.home, placed.chat
                if not home.stem:
                    project = Project(clean(home.project.label), home.project.id)
                    name = home.name and clean(home.name)
                    homes.setdefault(home_key(placed.transcript), Home(project, placed.stem(self._cleaner), name))
                if chat:
                    chats.add((clean(chat.path), chat.name, chat.has_key, chat.opening, chat.session))
        ledger.remember(homes)
        ledger.remember_chats(chats)

    def add_named(self, paths: Iterable[str]) -> None:
        for path in dict.fromkeys(map(absolute, paths)):
            try:
                if os.path.isdir(path):
                    self._add_folder(path)
                else:
                    self.add(sources.open_transcripts(path))
            except BadInput as failure:
                self.failures.append(failure)

    def _add_folder(self, folder: str) -> None:
        found = False
        for path in sources.files_below(folder):
            try:
                self.add(sources.open_transcripts(path))
                found = True
            except BadInput as failure:
                if ".jsonl" in os.path.basename(path) or not isinstance(failure, sources.UnknownFormat):
                    self.warnings.append(str(failure))
        if not found:
            raise BadInput(f"{folder} holds no transcript in a known format. Name a transcript, or its folder.")

    def add_discovered(self, folder: str, only: Project | None, days: int | None, open_all: bool = False) -> None:
        """From the hosts' own folders: one project's transcripts, or everyone's. `days` replaces the retention."""
        files = open_folder(folder)[0]
        limits = {os.path.basename(file.database.path): file.retention_days for file in files}
        stamps = {} if open_all else _stamps(files)
        too_old = 0
        for path in discovery.discover():
            try:
                holder = stamps.get((cursor_key(path), file_stamp(os.stat(path))))
                transcripts = [] if holder else sources.open_transcripts(path)
            except FileNotFoundError:
                continue
            except (BadInput, OSError) as error:
                if not os.path.isfile(path) or os.path.getsize(path):  # a host creates the file before it writes
                    self.warnings.append(str(sources.unreadable(path, error) if isinstance(error, OSError) else error))
                continue
            if holder and (not only or holder.project_id == only.id):
                self.unchanged.append(holder)
            for placed in map(self._placer.place, transcripts):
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
        elif not self.by_file and not self.unchanged:
            wider = "Try --all-projects, or name" if only else "Name"
            self.warnings.append(f"Found no transcript in the hosts' folders. {wider} one with --session-file.")


def _stamps(files: list[ArchiveFile]) -> dict[tuple[int, str], ArchiveFile]:
    stamps: dict[tuple[int, str], ArchiveFile] = {}
    for file in files:
        try:
            stamps.update(dict.fromkeys(file.database.rows("SELECT key, stamp FROM cursors"), file))
        except Failure:
            continue  # reported when the run comes to write to it
    return stamps
