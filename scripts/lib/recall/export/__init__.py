"""Everything in scope, in order, with no budget."""

from __future__ import annotations

from collections.abc import Iterator

from lib.archive.portable import Recorder
from lib.core.display import to_json
from lib.recall.export.order import by_session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.recall.filters import Filters
    from lib.recall.scope import Scope


def write(form: str, scope: Scope, filters: Filters) -> Iterator[str]:
    if form == "markdown":
        from lib.recall.export.markdown import write_markdown

        return write_markdown(scope, filters)
    if form == "html":
        from lib.recall.export.page import write_page

        return write_page(scope, filters)
    return _jsonl(scope, filters)


def _jsonl(scope: Scope, filters: Filters) -> Iterator[str]:
    recorder = Recorder()
    for _, messages in by_session(scope, filters):
        for message in messages:
            for record in scope.each(lambda _: [recorder.record(message)], only=message.file):  # noqa: B023
                yield to_json(record) + "\n"
