"""Everything in scope, in order, with no budget."""

from __future__ import annotations

from collections.abc import Iterator

from lib.archive.portable import Recorder
from lib.core.display import to_json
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


def write(form: str, scope: Scope, filters: Filters) -> Iterator[str]:
    if form == "markdown":
        from lib.recall.export import markdown

        return markdown.write(scope, filters)
    if form == "html":
        from lib.recall.export import page

        return page.write(scope, filters)
    return _jsonl(scope, filters)


def _jsonl(scope: Scope, filters: Filters) -> Iterator[str]:
    recorder = Recorder()
    for _, messages in by_session(scope, filters):
        for message in messages:
            yield to_json(recorder.record(message)) + "\n"
