"""What stands between `<private>` and `</private>`. The tags stay, to show why the text is gone."""

from __future__ import annotations

from lib.redaction import values
from lib.redaction.view import View, pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

TAG = pattern(r"(?i)<(/?)private ?>")
# Apple's logs print the tag in place of a value, and never close it.
LOG_LINE = pattern(r"\W{0,9}(?:\d+\W+)?(?:\d{4}-\d\d-\d\d |[a-z]+\s+)\d\d:\d\d:\d\d\.\d")
WORD = pattern(r"[^\s,;]{7,99}[^\s,;.]")


def find(view: View) -> list[Span]:
    text, spans = view.text, []
    opened: list[int] = []
    for tag in TAG.finditer(text):
        if not tag[1]:
            if not is_mention(view, *tag.span()):
                opened.append(tag.end())
        elif opened:
            start = opened.pop()
            if not opened:
                spans.append((start, tag.start(), "private"))
    if opened:
        spans.append((opened[0], len(text), "private"))
    # A password in there is followed by itself too.
    words = [word for start, end, _ in spans for word in WORD.finditer(text, start, end)]
    return spans + [(*word.span(), "private") for word in words if values.is_unmistakable(word[0])]


def is_mention(view: View, start: int, end: int) -> bool:
    """Whether the tag is quoted, or is a log's own."""
    before, after = view.text[start - 1 : start], view.text[end : end + 1]
    return (before == after and after in ("`", '"', "'")) or bool(LOG_LINE.match(view.line_before(start, 1000)))
