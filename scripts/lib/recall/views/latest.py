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
_LEAST_ENTRY = 40  # characters


def list_latest(output: Output, filters: Filters) -> str:
    scope, request = output.scope, output.request
    order, end = request.sort or "newest", request.offset + (request.limit or _DEFAULT_LIMIT)
    found = scope.each(lambda file: file.select(filters.query, order, end + 1, text=False))
    found = once_each(sorted(found, key=lambda message: (message.time or 0, message.row), reverse=order == "newest"))
    window = output.window(found, _LEAST_ENTRY, _DEFAULT_LIMIT)
    return output.page(
        "hits",
        f"Messages of {scope.in_words()}, {order} first." if found else f"No such message in {scope.in_words()}.",
        [whole for message in window for whole in message.file.select(Query(rows=[message.row]))],
        len(found),
        lambda message, width: {**message.fields(), "snippet": one_line(message.text, width)},
        lambda message, width: f"{output.heading(message)}\n    {one_line(message.text, width)}",
        (_WIDTH,),
        "Whole message: --show ID",
        is_counted=False,
    )
