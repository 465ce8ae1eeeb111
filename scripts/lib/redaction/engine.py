"""Collects what the rules find, and replaces it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from lib.redaction import commands, labels, personal, tokens, typed
from lib.redaction.known import Secrets
from lib.redaction.spans import merged, outside_markers, replace_spans, settled
from lib.redaction.view import MARKER, View

__all__ = ["MARKER", "Redactor"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.user_patterns import UserPattern
    from lib.redaction.user_rules import Rule
    from lib.redaction.view import Span, Spans

# Where two finders claim the same text, the earlier one names its kind. Labels follow up what tokens leave.
FINDERS = (tokens.find, commands.find, labels.find, personal.find, typed.find)
_REMEMBERED = 20_000


class Redactor:
    def __init__(self, rules: Sequence[Rule] = (), allowed: Sequence[UserPattern] = ()) -> None:
        self.rules = rules
        self.allowed = allowed
        self._harmless: set[tuple[int, int]] = set()  # forks and repeated reads are a sixth of some histories

    def redact(
        self,
        text: str,
        cue: str = "",
        learn: Secrets | None = None,
        *,
        replace: Callable[[str, list[Span]], tuple[str, int]] = replace_spans,
    ) -> tuple[str, int]:
        """The text without its secrets, and how many were replaced.

        `cue` says what the call or question before this text may have bared (see cues.py). `learn` is told the values.
        """
        mark = hash(text), len(text)
        if not cue and mark in self._harmless:
            return text, 0
        cleaned, count = settled(text, lambda text: self.find(text, cue, learn), replace)
        if not (count or cue) and replace is replace_spans and "[REDACTED:" not in text:
            if len(self._harmless) > _REMEMBERED:
                self._harmless.clear()
            self._harmless.add(mark)
        return cleaned, count

    def redact_by_user_rules(self, text: str) -> tuple[str, int]:
        """For a host's ids, which the built-in rules could take for keys."""
        return settled(text, self.find_by_user_rules, replace_spans) if self.rules else (text, 0)

    def find(self, text: str, cue: str = "", learn: Secrets | None = None) -> list[Span]:
        view = View(text)
        spans = list(self.user_spans(view.text)) if self.rules else []
        for finder in FINDERS:
            spans += finder(view)
        if cue:
            from lib.redaction import bared

            spans += bared.find(view, cue)
        if spans:
            spans += self.repeats(view, spans, learn)
            spans = view.in_original(spans)
        if self.rules and view.layers:
            spans += self.user_spans(text)  # A user's pattern may be written for the backslashes themselves.
        return self.to_replace(text, spans) if spans else spans

    def find_by_user_rules(self, text: str) -> list[Span]:
        return self.to_replace(text, list(self.user_spans(text)))

    def repeats(self, view: View, spans: list[Span], learn: Secrets | None) -> Spans:
        """Where the text gives these secrets again, without their labels."""
        found = Secrets()
        for start, end, kind in self.not_allowed(view.text, spans):
            found.add(view.text[start:end], kind)
        if learn is not None:
            learn.values.update(found.values)
        return found.occurrences(view.text)

    def to_replace(self, text: str, spans: list[Span]) -> list[Span]:
        """In order, without overlaps, and less what is allowed or replaced already."""
        return list(outside_markers(text, merged(self.not_allowed(text, spans))))

    def user_spans(self, text: str) -> Spans:
        for kind, rule in self.rules:
            yield from ((start, end, kind) for start, end in rule.spans(text))

    def not_allowed(self, text: str, spans: list[Span]) -> list[Span]:
        if not self.allowed:
            return spans
        return [span for span in spans if not any(rule.covers(text[span[0] : span[1]]) for rule in self.allowed)]
