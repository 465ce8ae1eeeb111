"""The order in which every export takes the messages."""

from __future__ import annotations

from collections.abc import Iterator

from lib.recall.sessions import conversations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import Stored
    from lib.recall.filters import Filters
    from lib.recall.scope import Scope
    from lib.recall.sessions import Session


def by_session(scope: Scope, filters: Filters) -> Iterator[tuple[Session, Iterator[Stored]]]:
    """A message that several sessions hold comes once, in the earliest."""
    seen: dict[int, set[int]] = {}

    def unseen(session: Session) -> Iterator[Stored]:
        ids = seen.setdefault(session.project_id, set())
        for message in session.stream(filters.query):
            if message.id not in ids:
                ids.add(message.id)
                yield message

    return ((session, unseen(session)) for session in conversations(scope, filters.query))
