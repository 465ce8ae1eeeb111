"""Decides which project, archive file and session name a transcript gets."""

from __future__ import annotations

import os

from lib.archive.folder import file_name, stem_for
from lib.archive.ledger import Home
from lib.core import projects
from lib.core.ids import digest
from lib.core.projects import Project
from lib.hosts.discovery import session_transcripts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.batch import SessionRow
    from lib.archive.ledger import Ledger
    from lib.ingest.chats import Chat, Chats
    from lib.ingest.cleaning import Cleaner
    from lib.sources.transcript import Transcript


def cursor_key(path: str, part: str = "") -> int:
    return digest(path, part)


class Placed:
    """A transcript and its home. `name` is the session's as people see it."""

    is_restored = False  # true for a session of our own backup, whose messages come with turns, actions and facts

    def __init__(self, transcript: Transcript, home: Home, name: str, chat: Chat | None) -> None:
        self.transcript = transcript
        self.home = home
        self.chat = chat
        self.cursor_key = cursor_key(transcript.path, transcript.session if transcript.anonymous else transcript.part)
        self.name = home.name or name

    @property
    def session_key(self) -> int:
        return digest(self.transcript.source, _scope(self.transcript), self.transcript.session)

    def file_name(self, cleaner: Cleaner) -> str:
        return file_name(self.stem(cleaner), self.home.project.id)

    def stem(self, cleaner: Cleaner) -> str:
        return self.home.stem or stem_for(cleaner.label(self.home.name or self.home.project.label))

    def is_forgotten(self, ledger: Ledger) -> bool:
        """Whether it must stay out of the archive and the live tail."""
        return self.is_project_barred(ledger) or self.is_session_barred(ledger)

    def is_project_barred(self, ledger: Ledger) -> bool:
        return ledger.keeps_project_out(
            self.home.project, self.transcript.path if self.chat else self.transcript.folder
        )

    def is_session_barred(self, ledger: Ledger) -> bool:
        keys = [digest(name) for name in (self.transcript.session, self.name, self.transcript.parent) if name]
        return ledger.keeps_out([*keys, self.chat.first_name] if self.chat else keys, self.home.project.id)

    def session(self, cleaner: Cleaner) -> SessionRow:
        from lib.archive.batch import SessionRow

        transcript = self.transcript
        return SessionRow(
            key=self.session_key,
            host_key=digest(transcript.session),
            name_key=digest(self.name),
            parent_key=digest(transcript.parent) if transcript.parent else None,
            name=cleaner.label(self.name),
            source=transcript.source,
            origin=cleaner.label(transcript.path),
        )


class Placer:
    """`project` and `name` are what the user asked for; `fallback` takes a transcript that names no folder."""

    def __init__(
        self, ledger: Ledger, project: Project | None = None, name: str | None = None, fallback: Project | None = None
    ) -> None:
        self._ledger = ledger
        self.project = project
        self._name = name
        self._fallback = fallback or projects.UNFILED
        self._by_folder: dict[str, Project] = {}
        self._by_removed: dict[tuple[str, str | None], Project | None] = {}
        self._by_session: dict[str, Project] = {}
        self._chats: Chats | None = None

    def place(self, transcript: Transcript) -> Placed:
        name, chat = transcript.session, None
        if transcript.anonymous:
            from lib.ingest.chats import Chats

            self._chats = self._chats or Chats(self._ledger)
            chat = self._chats.identify(transcript, self._name)
            transcript.session = chat.session
        remembered = self._ledger.home(*home_key(transcript))
        project = self.project or (remembered.project if remembered else self._project_of(transcript))
        if not transcript.anonymous:
            self._by_session[transcript.session] = project
        if remembered and remembered.project.id == project.id and not self._name:
            return Placed(transcript, remembered, name, chat)
        return Placed(transcript, Home(project, "", self._name), name, chat)

    def _project_of(self, transcript: Transcript) -> Project:
        parent = transcript.parent
        if parent and (project := self._by_session.get(parent) or self._ledger.project_of(digest(parent))):
            return project
        if transcript.project_key:
            return Project(transcript.project_key)
        if not transcript.folder:
            return self._fallback
        if transcript.folder not in self._by_folder:
            self._by_folder[transcript.folder] = projects.of_folder(transcript.folder)
        project = self._ledger.after_moves(self._by_folder[transcript.folder], transcript.modified)
        if project is self._by_folder[transcript.folder] and is_removed(project.label):
            return self._repository_of(project.label, transcript.remote) or project
        return project

    def _repository_of(self, removed: str, remote: str | None) -> Project | None:
        from lib.core import worktrees

        if (removed, remote) not in self._by_removed:
            known = [*self._ledger.projects(), *self._by_folder.values(), self._fallback, projects.of_current_folder()]
            self._by_removed[removed, remote] = worktrees.repository_of(removed, remote, (each.label for each in known))
        return self._by_removed[removed, remote]


def is_removed(folder: str | None) -> bool:
    return folder is not None and os.path.isabs(folder) and not os.path.exists(folder)


def _scope(transcript: Transcript) -> str:
    """A subagent's id may be unique only under its parent. OpenClaw's are unique, and lose their parent on deletion."""
    return "" if transcript.project_key else transcript.parent or ""


def home_key(transcript: Transcript) -> tuple[int, int]:
    """One session id in two folders is two sessions, and so are two files that share only a name."""
    session = digest(transcript.session, transcript.path) if transcript.anonymous else digest(transcript.session)
    return session, digest(transcript.source, _scope(transcript), transcript.folder or "")


def current_project(
    ledger: Ledger, given: str | None, session: str | None, named_path: str | None = None, folder: str = ""
) -> Project:
    """`folder` is the session's working folder, where that may not be ours."""
    if given:
        return projects.named(given)
    if session and (project := ledger.project_of(digest(session))):
        return project
    here = projects.of_folder(folder) if folder else projects.of_current_folder()
    placer, found = Placer(ledger, fallback=here), []
    for transcript in session_transcripts(session, named_path):
        found.append(placer.place(transcript).home.project)
        if found[-1].id == here.id or transcript.path == named_path:  # one session id can be in two folders
            return found[-1]
    return found[0] if found else here
