"""Collects what the rules find, and replaces it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from lib.core.errors import BadInput
from lib.redaction import commands, labels, personal, tokens, values
from lib.redaction.view import MARKER, View

__all__ = ["MARKER", "Redactor", "marker", "splice"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span, Spans

    Rule = tuple[str, re.Pattern[str]]  # Kind and pattern.

# Where two finders claim the same text, the earlier one names its kind. Labels follow up what tokens leave.
FINDERS = (tokens.find, commands.find, labels.find, personal.find)
MAX_ROUNDS = 16
MANY_VALUES = 200  # Up to here, a search for each value is quicker than a look at each position.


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


def repeats(text: str, spans: list[Span]) -> Spans:
    """Secrets that appear again without their label. Ordinary words are not followed up."""
    found = {text[start:end]: kind for start, end, kind in spans if kind != "email" and end - start <= 200}
    for start, value in occurrences(text, [value for value in found if values.is_distinctive(value)]):
        end = start + len(value)
        if len(value) >= 12 or not (text[start - 1 : start].isdigit() or text[end : end + 1].isdigit()):
            yield start, end, found[value]


def occurrences(text: str, wanted: list[str]) -> Iterator[tuple[int, str]]:
    if len(wanted) <= MANY_VALUES:
        for value in wanted:
            start = text.find(value)
            while start >= 0:
                yield start, value
                start = text.find(value, start + len(value))
        return
    known = set(wanted)
    lengths: dict[str, set[int]] = {}
    for value in wanted:
        lengths.setdefault(value[: values.SHORTEST], set()).add(len(value))
    for start in range(len(text)):
        for length in lengths.get(text[start : start + values.SHORTEST], ()):
            if text[start : start + length] in known:
                yield start, text[start : start + length]


class Redactor:
    def __init__(self, rules: Sequence[Rule] = (), allowed: Sequence[re.Pattern[str]] = ()) -> None:
        self.rules = rules
        self.allowed = allowed

    def redact(
        self, text: str, replace: Callable[[str, list[Span]], tuple[str, int]] = replace_spans
    ) -> tuple[str, int]:
        """The text without its secrets, and how many were replaced.

        A marker changes its neighbours' context, so the rules run until they find nothing. That makes this idempotent.
        """
        total = 0
        for _ in range(MAX_ROUNDS):
            spans = self.find(text)
            text, count = replace(text, spans) if spans else (text, 0)
            if not count:
                return text, total
            total += count
        raise BadInput("Redaction does not settle on this text. Check that no rule of yours matches ordinary text.")

    def find(self, text: str) -> list[Span]:
        """The secrets in the text, in order and without overlaps."""
        view = View(text)
        spans = list(self.user_spans(view.text)) if self.rules else []
        for finder in FINDERS:
            spans += finder(view)
        if spans:
            spans += list(repeats(view.text, spans))
            spans = view.in_original(spans) if view.layers else spans
        if self.rules and view.layers:
            spans += self.user_spans(text)  # A user's pattern may be written for the backslashes themselves.
        if not spans:
            return spans
        spans = merged(self.not_allowed(text, spans) if self.allowed else spans)
        return list(outside_markers(text, spans)) if "[REDACTED:" in text else spans

    def user_spans(self, text: str) -> Spans:
        for kind, rule in self.rules:
            group = rule.groupindex.get("secret", 0)
            yield from ((*match.span(group), kind) for match in rule.finditer(text) if match[group])

    def not_allowed(self, text: str, spans: list[Span]) -> list[Span]:
        return [span for span in spans if not any(rule.fullmatch(text[span[0] : span[1]]) for rule in self.allowed)]
