"""Decides which project, archive file and session name a transcript gets."""

from __future__ import annotations

import os

from lib import projects, sources
from lib.archive.folder import file_name, stem_for
from lib.archive.ledger import Home
from lib.digest import digest
from lib.errors import BadInput
from lib.projects import Project
from lib.sources.formats import FORMATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from lib.archive.ledger import Ledger
    from lib.archive.writer import Session
    from lib.chats import Chat, Chats
    from lib.cleaning import Cleaner
    from lib.sources.transcript import Transcript


def cursor_key(path: str, part: str = "") -> int:
    return digest(path, part)


class Placed:
    """A transcript and its home. `name` is the session's as people see it."""

    def __init__(self, transcript: Transcript, home: Home, name: str, chat: Chat | None) -> None:
        self.transcript = transcript
        self.home = home
        self.chat = chat
        self.cursor_key = cursor_key(transcript.path, transcript.session if transcript.anonymous else transcript.part)
        self.name = home.name or name

    def file_name(self, cleaner: Cleaner) -> str:
        return file_name(self.stem(cleaner), self.home.project.id)

    def stem(self, cleaner: Cleaner) -> str:
        return self.home.stem or stem_for(cleaner.label(self.home.name or self.home.project.label))

    def is_forgotten(self, ledger: Ledger) -> bool:
        names = filter(None, (self.transcript.session, self.name, self.transcript.parent))
        return not ledger.forgotten_sessions(self.home.project.id).isdisjoint(map(digest, names))

    def session(self, cleaner: Cleaner) -> Session:
        from lib.archive.writer import Session

        transcript = self.transcript
        return Session(
            key=digest(transcript.source, _scope(transcript), transcript.session),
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
        self._project = project
        self._name = name
        self._fallback = fallback or projects.UNFILED
        self._by_folder: dict[str, Project] = {}
        self._by_session: dict[str, Project] = {}
        self._chats: Chats | None = None

    def place(self, transcript: Transcript) -> Placed:
        name, chat = transcript.session, None
        if transcript.anonymous:
            from lib.chats import Chats

            self._chats = self._chats or Chats(self._ledger)
            chat = self._chats.identify(transcript, self._name)
            transcript.session = chat.session
        remembered = self._ledger.home(*home_key(transcript))
        project = self._project or (remembered.project if remembered else self._project_of(transcript))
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
        return self._ledger.after_moves(self._by_folder[transcript.folder], transcript.modified)


def _scope(transcript: Transcript) -> str:
    """A subagent's id may be unique only under its parent. OpenClaw's are unique, and lose their parent on deletion."""
    return "" if transcript.project_key else transcript.parent or ""


def home_key(transcript: Transcript) -> tuple[int, int]:
    """One session id in two folders is two sessions, and so are two files that share only a name."""
    session = digest(transcript.session, transcript.path) if transcript.anonymous else digest(transcript.session)
    return session, digest(transcript.source, _scope(transcript), transcript.folder or "")


def current_session(given: str | None = None) -> str | None:
    variables = (candidate.session_variable for candidate in FORMATS if candidate.session_variable)
    named = [given] if given else list(dict.fromkeys(filter(None, map(os.environ.get, variables))))
    if len(named) > 1:  # one host was started by another, and the inner one wrote last
        named.sort(key=lambda name: -max((found.modified for found in session_transcripts(name)), default=0))
    return named[0] if named else None


def session_transcripts(session: str | None, named_path: str | None = None) -> Iterator[Transcript]:
    """A session's transcript and its subagents': from the file that its host named, and the hosts' own folders."""
    for path in dict.fromkeys([*filter(None, [named_path]), *(sources.discover(session) if session else ())]):
        try:
            found = sources.open_transcripts(path)
        except BadInput:
            continue
        is_named = path == named_path and len(found) == 1
        yield from (each for each in found if is_named or (session and session in (each.session, each.parent)))


def current_project(ledger: Ledger, given: str | None, session: str | None, named_path: str | None = None) -> Project:
    if given:
        return projects.named(given)
    if session and (project := ledger.project_of(digest(session))):
        return project
    here = projects.of_current_folder()
    placer, found = Placer(ledger, fallback=here), []
    for transcript in session_transcripts(session, named_path):
        found.append(placer.place(transcript).home.project)
        if found[-1].id == here.id or transcript.path == named_path:  # one session id can be in two folders
            return found[-1]
    return found[0] if found else here
