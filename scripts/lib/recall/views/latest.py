"""Filters with no query: the newest messages that pass them, a line each."""

from __future__ import annotations

from lib.archive.query import Query
from lib.core.display import one_line
from lib.recall.sessions import once_each

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.recall.filters import Filters
    from lib.recall.output import Output

_DEFAULT_LIMIT = 20
_WIDTH = 240


def list_latest(output: Output, filters: Filters, offset: int = 0, limit: int | None = None) -> str:
    scope = output.scope
    end = offset + (limit or _DEFAULT_LIMIT)
    found = scope.each(lambda file: file.select(filters.query, "newest", end + 1, text=False))
    found = once_each(sorted(found, key=lambda message: (message.time or 0, message.row), reverse=True))
    page = [whole for message in found[offset:end] for whole in message.file.select(Query(rows=[message.row]))]

    def render(count: int) -> str:
        shown = [(message, one_line(message.text, _WIDTH)) for message in page[:count]]
        following = offset + count if offset + count < len(found) else None
        step = ["--show", "ID"] if following is None else [*filters.arguments, "--offset", str(following)]
        return output.render(
            {"hits": [{**message.fields(), "snippet": text} for message, text in shown], "next_offset": following},
            [
                f"{count} message(s) of {scope.in_words()}, newest first.",
                *(f"{output.heading(message)}\n    {text}" for message, text in shown),
            ],
            f"More: {scope.command(*step)}",
        )

    return output.fitted(render, len(page))
