"""Stretches of text that hold secrets, and their replacement by markers."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from lib.core.errors import BadInput
from lib.redaction.view import MARKER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span, Spans

MAX_ROUNDS = 16


def marker(kind: str) -> str:
    return f"[REDACTED:{kind}]"


def splice(text: str, edits: Iterable[tuple[int, int, str]]) -> str:
    pieces, position = [], 0
    for start, end, replacement in edits:
        pieces += [text[position:start], replacement]
        position = end
    return "".join([*pieces, text[position:]])


def replace_spans(text: str, spans: list[Span]) -> tuple[str, int]:
    return splice(text, ((start, end, marker(kind)) for start, end, kind in spans)), len(spans)


def merged(spans: list[Span]) -> list[Span]:
    result: list[Span] = []
    for start, end, kind in sorted(spans, key=lambda span: span[0]):
        if result and start < result[-1][1]:
            result[-1] = (result[-1][0], max(end, result[-1][1]), result[-1][2])
        else:
            result.append((start, end, kind))
    return result


def outside_markers(text: str, spans: list[Span]) -> Spans:
    """The parts of the sorted spans that have not been redacted before."""
    markers = MARKER.finditer(text)
    known = next(markers, None)
    for start, end, kind in spans:
        while known and known.start() < end:
            if start < known.start():
                yield start, known.start(), kind
            start = max(start, known.end())
            if start > end:
                break
            known = next(markers, None)
        if start < end:
            yield start, end, kind


def settled(
    text: str, find: Callable[[str], list[Span]], replace: Callable[[str, list[Span]], tuple[str, int]]
) -> tuple[str, int]:
    """Replaces until nothing is found, since a marker changes its neighbours' context. A second call does nothing."""
    total = 0
    for _ in range(MAX_ROUNDS):
        spans = find(text)
        text, count = replace(text, spans) if spans else (text, 0)
        if not count:
            return text, total
        total += count
    raise BadInput("Redaction does not settle on this text. Check that no rule of yours matches ordinary text.")
