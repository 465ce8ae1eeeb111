"""The sessions in scope, each as one run of messages however many files hold it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from lib.archive.query import EVERYTHING, SAID, Query
from lib.archive.schema import LAST_POSITION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import ArchiveFile, Fact, Stored
    from lib.recall.scope import Scope

_BATCH = 500


class Session:
    """One session of one project. The counts and times are set only by `conversations`."""

    def __init__(self, scope: Scope, project_id: int, key: int) -> None:
        self._scope = scope
        self.project_id = project_id
        self.key = key
        self.name = self.source = self.project = ""
        self.is_subagent = False
        self.count = self.turns = self.reset = self.host_key = 0
        self.times: list[int] = []

    @classmethod
    def holding(cls, scope: Scope, message: Stored) -> Session:
        return cls(scope, message.file.project_id, message.session_key)

    def since_reset(self) -> Session:
        """From now on, leaves out what came before the user last started afresh in this session."""
        self.reset = max(self._scope.each(lambda file: [file.reset(self.key)]), default=0)
        return self

    @property
    def started(self) -> int | None:
        return min(self.times, default=None)

    @property
    def ended(self) -> int | None:
        return max(self.times, default=None)

    def messages(
        self,
        query: Query = EVERYTHING,
        first: int = 0,
        last: int = LAST_POSITION,
        limit: int = -1,
        from_end: bool = False,
        text: bool = True,
        action: bool = False,
    ) -> list[Stored]:
        """In order: those between two positions, or the first or last `limit` of them."""
        own = query & Query(sessions=[self.key], first=max(first, self.reset), last=last)

        def read(file: ArchiveFile) -> list[Stored]:
            order = "last first" if from_end else "position"
            return file.select(own, order, limit, text, action) if file.project_id == self.project_id else []

        found = once_each(sorted(self._scope.each(read), key=lambda message: message.position))
        return found if limit < 0 else found[max(len(found) - limit, 0) :] if from_end else found[:limit]

    def results(self, calls: Iterable[Stored], text: bool = True) -> dict[int | None, Stored]:
        """The last result of each call, with its action, by the call's id. It may lie in another file."""
        positions = {call.id: call.position for call in calls}
        first = min(positions.values(), default=LAST_POSITION)
        found = self.messages(Query(calls=positions, roles=["tool_result"]), first, text=text, action=True)
        return {result.call_id: result for result in found}

    def facts(self, *names: str) -> list[Fact]:
        """Those with these names, in order. Undone turns give none."""

        def read(file: ArchiveFile) -> list[Fact]:
            return file.facts([self.key], names) if file.project_id == self.project_id else []

        return sorted(self._scope.each(read), key=lambda fact: fact.position)

    def stream(self, query: Query = EVERYTHING) -> Iterator[Stored]:
        """Every message, a batch at a time, so that no lock is held while the caller prints."""
        first = 0
        while batch := self.messages(query, first, limit=_BATCH):
            # Another file may hold a different message at the last position.
            first = batch[-1].position + 1
            yield from once_each([*batch, *self.messages(query, first - 1, first - 1)])
            if len(batch) < _BATCH:
                return


def once_each(messages: Iterable[Stored]) -> list[Stored]:
    """The first copy of each message. Forks share messages, and so can a project's files."""
    found: dict[tuple[int, int], Stored] = {}
    for message in messages:
        found.setdefault((message.file.project_id, message.id), message)
    return list(found.values())


def conversations(scope: Scope, query: Query = SAID) -> list[Session]:
    """Those with a message that meets the query, the earliest begun first.

    A query without `SAID` also gives a file's notes, and each imported memory file, as if they were one.
    """
    found: dict[tuple[int, int], Session] = {}

    def read(file: ArchiveFile) -> Iterator[Session]:
        for part in file.parts(query):
            if session := found.get((file.project_id, part.key)):
                session.count = len(session.messages(query, text=False))
            else:
                session = found[file.project_id, part.key] = Session(scope, file.project_id, part.key)
                session.name, session.source, session.project = part.name, part.source, file.project
                session.is_subagent, session.count = part.parent_key is not None, part.count
                session.host_key = part.host_key
                yield session
            session.turns = max(session.turns, part.turns)
            session.times += part.times

    return sorted(scope.each(read), key=lambda session: session.started or 0)


def newest_first(sessions: list[Session]) -> list[Session]:
    return sorted(sessions, key=lambda session: session.ended or 0)[::-1]
