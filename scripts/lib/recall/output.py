"""One answer, as text or as JSON: marked as archived data, and within the budget."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Mapping

from lib.core.display import one_line, printable, to_json
from lib.core.errors import UsageError
from lib.core.ids import to_hex
from lib.core.marks import BEGIN, END
from lib.redaction import without_secrets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import Stored
    from lib.recall.scope import Scope

DEFAULT_BUDGET = 8000
_TIGHT_BUDGET = 1000


class Output:
    """`budget` counts characters, with the final newline; 0 lifts it."""

    def __init__(self, scope: Scope, as_json: bool = False, budget: int = DEFAULT_BUDGET) -> None:
        self.scope = scope
        self.as_json = as_json
        self.budget = budget
        self._redacted: dict[str, str] = {}

    @property
    def is_tight(self) -> bool:
        """Then extras give way to the archived text."""
        return 0 < self.budget < _TIGHT_BUDGET

    def render(self, fields: Mapping[str, object], lines: Iterable[str], more: str = "") -> str:
        """JSON takes `fields` and text takes `lines`. `more` says how to see more, and comes last."""
        warnings = self.warnings()
        if self.as_json:
            extra = {"more": more} if more and not self.is_tight else {}
            return f'{{"begin": "{BEGIN}", {to_json({**fields, "warnings": warnings, **extra})[1:-1]}, "end": "{END}"}}'
        body = "\n".join([*(f"Warning: {warning}" for warning in warnings), *lines, *filter(None, [more])])
        return f"{BEGIN}\n{printable(body)}\n{END}"

    def warnings(self) -> list[str]:
        """They get a quarter of the budget at most."""
        warnings = list(dict.fromkeys([*map(str, self.scope.failures), *self.scope.warnings]))
        shown: list[str] = []
        room = self.budget // 4 or 1 << 30
        for warning in warnings:
            if warning not in self._redacted:
                self._redacted[warning] = without_secrets(warning)
            if shown and len(warning) > room:
                return [*shown, f"{len(warnings) - len(shown)} more; --max-chars 0 shows them."]
            shown.append(one_line(self._redacted[warning], max(room, 40)))
            room -= len(shown[-1])
        return shown

    def fits(self, text: str) -> bool:
        return not self.budget or len(text) < self.budget

    def largest(self, render: Callable[[int], str], most: int) -> int:
        """The greatest size up to `most` at which an answer fits, or 0."""
        low, high = 0, min(most, self.budget or most)
        if self.fits(render(high)):
            return high
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self.fits(render(middle)) else (low, middle)
        return low

    def fitted(self, render: Callable[[int], str], most: int, least: int = 0) -> str:
        """The answer at the greatest size that fits."""
        text = render(max(self.largest(render, most), min(least, most)) if self.budget else most)
        if not self.fits(text):
            raise UsageError(f"This answer needs at least {len(text) + 1} characters. Raise --max-chars.")
        return text

    def heading(self, message: Stored, with_session: bool = True) -> str:
        """The line that names a message in text."""
        parts = [minute(message.time), role_of(message)]
        if message.role == "memory":
            parts.append(message.session)
        elif message.role != "note":
            parts.append(f"session {message.session} turn {message.turn}" if with_session else f"turn {message.turn}")
        if with_session and not self.scope.project and (self.scope.all_projects or self.scope.spans_projects()):
            parts.append(f"project {message.file.project}")
        return f"[{to_hex(message.id)}] " + one_line(" · ".join(filter(None, parts)), 400)


def role_of(message: Stored) -> str:
    words = [message.role, message.tool, message.speaker]
    if message.outcome in ("failed", "rejected"):
        words.append(f"({message.outcome})")
    if message.undone:
        words.append("(undone)")
    return " ".join(filter(None, words))


def minute(milliseconds: int | None) -> str:
    return "" if milliseconds is None else time.strftime("%Y-%m-%d %H:%MZ", time.gmtime(milliseconds // 1000))
