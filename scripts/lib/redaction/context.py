"""Decides which rules read the text around a label."""

from __future__ import annotations

from lib.redaction import assignments, formats, idioms, names, prose
from lib.redaction.view import View, pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

WORD_BEFORE = pattern(r"\w+[ .]$")
IN_BASE64 = pattern(r"(?=.*[A-Z]\d)[A-Za-z\d+/]{32}")
LONGEST_NAME = 64


def read_labels(view: View, inside: list[int], foreign: list[Span]) -> list[Span]:
    """`inside` holds positions within names, in order; `foreign` holds whole labels and their sorts."""
    spans = [span for label in foreign for span in after_label(view, *label)]
    end = 0
    for position in inside:
        if position < end:
            continue
        start, end = view.word_start(position), view.word_end(position)
        name = view.text[start:end] if end - start <= LONGEST_NAME else ""
        if not name or (view.text[start - 1 : start] in "+/" and IN_BASE64.match(view.text, max(0, start - 32), start)):
            continue
        found = idioms.find(view, start, end)
        sort = names.meaning(name)
        if sort in ("key", "token") and len(name) <= 5 and (before := WORD_BEFORE.search(view.line_before(start, 14))):
            sort = names.meaning(before[0] + name)  # "API key", `cache.key`
        elif not sort and name.lower() in ("log", "logged", "sign", "signed", "signin"):
            sort = "login"
        if "KEY" in name or "-Key-" in name:
            found += formats.private_key(view, start, end)
            sort = None if name.endswith("--") else sort
        if sort and not found:
            found = after_label(view, start, end, sort)
            if len(found) == 1 and found[0][0] >= end and sort == "cookie":
                end = found[0][1]
        spans += found
    return spans


def after_label(view: View, start: int, end: int, sort: str) -> list[Span]:
    return (
        assignments.find(view, start, end, sort)
        or formats.inserted(view, start, end, sort)
        or formats.column(view, start, end, sort)
        or prose.find(view, start, end, sort)
    )
