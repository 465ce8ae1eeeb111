"""Everything in scope, in order, with no budget."""

from __future__ import annotations

from lib.recall.sessions import conversations
from lib.text_safety import to_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from lib.archive.reader import Stored
    from lib.recall.filters import Filters
    from lib.recall.library import Library
    from lib.recall.sessions import Conversation


def by_session(library: Library, filters: Filters) -> Iterator[tuple[Conversation, Iterator[Stored]]]:
    """A message that several sessions hold comes once, in the earliest."""
    seen: dict[int, set[int]] = {}

    def unseen(session: Conversation) -> Iterator[Stored]:
        ids = seen.setdefault(session.project_id, set())
        for message in session.stream(filters.condition):
            if message.id not in ids:
                ids.add(message.id)
                yield message

    return ((session, unseen(session)) for session in conversations(library, filters.condition))


def write(form: str, library: Library, filters: Filters) -> Iterator[str]:
    if form == "markdown":
        from lib.recall.export import markdown

        return markdown.write(library, filters)
    if form == "html":
        from lib.recall.export import page

        return page.write(library, filters)
    return _jsonl(library, filters)


def _jsonl(library: Library, filters: Filters) -> Iterator[str]:
    for _, messages in by_session(library, filters):
        for message in messages:
            yield to_json({**message.fields(), "text": message.text}) + "\n"
