"""One answer, as text or as JSON: marked as archived data, within the budget, and a page at a time."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Mapping, Sequence

from lib.core.display import one_line, printable, styled, to_json
from lib.core.errors import UsageError
from lib.core.ids import to_hex
from lib.core.marks import BEGIN, END
from lib.recall.request import DEFAULT_BUDGET, FILTERS, Request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from lib.archive.reader import Stored
    from lib.recall.scope import Scope

    T = TypeVar("T")

WHOLE = 1 << 30  # a width that cuts nothing
_TIGHT_BUDGET = 1000
_SHORT = 8  # characters of an id or of a session's name
_UUID_LENGTH = 36


class Output:
    """`budget` counts characters, with the final newline; 0 lifts it.

    A person gets local times, no marks, and colour on each word from where one of the `highlights` starts.
    """

    def __init__(
        self,
        scope: Scope,
        as_json: bool = False,
        budget: int = DEFAULT_BUDGET,
        request: Request | None = None,
        for_person: bool = False,
    ) -> None:
        self.scope = scope
        self.as_json = as_json
        self.budget = budget
        self.request = request or Request()
        self.for_person = for_person
        self.highlights: Iterable[str] = ()
        self._redacted: dict[str, str] = {}
        self._short_names: dict[str, str] = {}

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
        body = printable("\n".join([*(f"Warning: {warning}" for warning in warnings), *lines, *filter(None, [more])]))
        return body if self.for_person else f"{BEGIN}\n{body}\n{END}"

    def coloured(self, text: str) -> str:
        """A finished answer with its ids and matches in colour. Archived text is what is indented."""
        import re

        starts = sorted(
            (each for each in self.highlights if len(each.encode(errors="replace")) > 2), key=len, reverse=True
        )
        matches = re.compile(f"(?:{'|'.join(map(re.escape, starts)) or '(?!)'})(?-i:[a-z]*)", re.IGNORECASE)

        def line_of(line: str) -> str:
            if line.startswith("  "):
                return matches.sub(lambda match: styled(match[0], "red"), line)
            return re.sub(r"^\[[0-9a-f]+\]", lambda match: styled(match[0], "yellow"), line)

        return "\n".join(map(line_of, text.split("\n")))

    def warnings(self) -> list[str]:
        """They get a quarter of the budget at most."""
        warnings = list(dict.fromkeys([*map(str, self.scope.failures), *self.scope.warnings]))
        shown: list[str] = []
        room = self.budget // 4 or WHOLE
        for warning in warnings:
            if warning not in self._redacted:
                from lib.redaction import without_secrets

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

    def window(self, entries: Sequence[T], least_size: int, limit: int = WHOLE) -> Sequence[T]:
        """The entries that may be on this page, if each takes at least so many characters."""
        most = min(self.request.limit or limit, self.budget // least_size + 1 if self.budget else WHOLE)
        return entries[self.request.offset :][:most]

    def page(
        self,
        name: str,
        heading: str,
        window: Sequence[T],
        total: int,
        fields: Callable[[T, int], object],
        text: Callable[[T, int], str],
        widths: Sequence[int] = (WHOLE,),
        hint: str = "",
        is_counted: bool = True,
    ) -> str:
        """A list: under `name` in JSON, and under `heading` in text. `hint` says what to do with an entry.

        `fields` and `text` give one entry at a width. The first of `widths` at which all fit is taken. Failing that,
        entries are left for the next page, and one that is too large by itself is cut further.
        """
        entry = fields if self.as_json else text
        made: dict[int, list[object]] = {}

        def render(count: int, width: int) -> str:
            shown = made.setdefault(width, [])
            shown += [entry(each, width) for each in window[len(shown) : count]]
            following = self.request.offset + count if self.request.offset + count < total else None
            steps = [hint] if count and hint and not self.is_tight else []
            steps += [] if following is None else [self.more(following)]
            counts = {"total": total} if is_counted else {}
            listed = {name: shown[:count], **counts, "next_offset": following}
            return self.render(listed, [] if self.as_json else [heading, *map(str, shown[:count])], "\n".join(steps))

        for width in widths:
            if self.fits(whole := render(len(window), width)):
                return whole
        if window and not self.fits(render(1, widths[-1])):
            return self.fitted(lambda width: render(1, width), widths[-1], least=1)
        return self.fitted(lambda count: render(count, widths[-1]), len(window), least=1)

    def more(self, offset: int) -> str:
        """How to get the next page. A query is not repeated, since it can hold a secret."""
        request = self.request
        if request.query or request.fixes:
            return f"More: add --offset {offset}"
        same = request.arguments("sessions", "outline", "notes", "candidates", *FILTERS, "sort")
        return f"More: {self.scope.command(*same, '--offset', str(offset))}"

    def heading(self, message: Stored, with_session: bool = True) -> str:
        """The line that names a message in text."""
        parts = [self.time(message.time), role_of(message)]
        if message.role == "memory":
            parts.append(message.session)
        elif message.role != "note":
            place = f"turn {message.turn}"
            parts.append(f"session {self.session_name(message.session)} {place}" if with_session else place)
        if with_session and self.names_projects():
            parts.append(f"project {message.file.project}")
        return f"[{short_id(message.id)}] " + one_line(" · ".join(filter(None, parts)), 400)

    def names_projects(self) -> bool:
        return not self.scope.project and (self.scope.all_projects or self.scope.spans_projects())

    def time(self, milliseconds: int | None) -> str:
        return minute(milliseconds, self.for_person)

    def session_name(self, name: str) -> str:
        """As much of a UUID as tells it from the other sessions in scope."""
        if len(name) != _UUID_LENGTH or name.count("-") != 4:
            return name
        if name not in self._short_names:
            alike = self.scope.each(lambda file: file.session_names(name[:_SHORT]))
            others = [other for _, other in alike if other != name]
            starts = (name[:length] for length in range(_SHORT, _UUID_LENGTH))
            own = (start for start in starts if not any(other.startswith(start) for other in others))
            self._short_names[name] = next(own, name)
        return self._short_names[name]


def short_id(message_id: int) -> str:
    return to_hex(message_id)[:_SHORT]


def role_of(message: Stored) -> str:
    words = [message.role, message.tool, message.speaker]
    if message.outcome in ("failed", "rejected"):
        words.append(f"({message.outcome})")
    if message.undone:
        words.append("(undone)")
    return " ".join(filter(None, words))


def minute(milliseconds: int | None, local: bool = False) -> str:
    if milliseconds is None:
        return ""
    if local:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(milliseconds // 1000))
    return time.strftime("%Y-%m-%d %H:%MZ", time.gmtime(milliseconds // 1000))
