"""Headed lists that share one budget: what matters most is shown first, and widened first."""

from __future__ import annotations

from collections.abc import Sequence

from lib.core.ids import to_hex
from lib.recall.output import Output, short_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import Stored

MOST_BYTES = 9000  # Codex cuts the middle out of more than 10,000
_MUCH = 700  # bytes

# The order in which room is given out.
ESSENTIAL, NOTES, RECENT_WORDS, STATE, RULES, OLDER_WORDS, DETAIL, SURPLUS = range(8)


class Entry:
    """`forms` maps a priority to the text that is shown once there is room for that priority.

    Within one priority, the entry with the lower `rank` gets room first. `mark` opens its line in place of its id.
    """

    def __init__(self, message: Stored, forms: dict[int, str], label: str = "", rank: int = 0, mark: str = "") -> None:
        self.message = message
        self.forms = forms
        self.label = label
        self.rank = rank
        self.mark = mark

    def fields(self, text: str) -> dict[str, object]:
        label = {"label": self.label} if self.label else {}
        return {"id": to_hex(self.message.id), "turn": self.message.turn, **label, "text": text}

    def line(self, text: str) -> str:
        mark = self.mark or f"[{short_id(self.message.id)}]"
        return f"{mark} {self.label}: {text}" if self.label else f"{mark} {text}"


class Section:
    """`name` is its key in JSON. `rest` is said, with their number, of the entries that find no room."""

    def __init__(self, name: str, heading: str, entries: Sequence[Entry], rest: str = "") -> None:
        self.name = name
        self.heading = heading
        self.entries = entries
        self.rest = rest


def fitted(output: Output, fields: dict[str, object], opening: list[str], sections: list[Section], more: str) -> str:
    """The brief with as many forms as fit. With no `sections` heading, a section is for JSON alone."""
    offers = [(priority, entry) for section in sections for entry in section.entries for priority in entry.forms]
    offers.sort(key=lambda offer: (offer[0], offer[1].rank))

    def render(count: int) -> str:
        chosen = {entry: entry.forms[priority] for priority, entry in offers[:count]}
        lines, listed = list(opening), dict(fields)
        for section in sections:
            shown = [entry for entry in section.entries if entry in chosen]
            if shown and output.as_json:
                earlier = listed.get(section.name)
                entries = [entry.fields(chosen[entry]) for entry in shown]
                listed[section.name] = [*earlier, *entries] if isinstance(earlier, list) else entries
            elif shown and section.heading:
                left_out = len(section.entries) - len(shown)
                rest = f" ({section.rest.format(left_out)})" if left_out and section.rest else ""
                lines += [f"{section.heading}{rest}:", *(entry.line(chosen[entry]) for entry in shown)]
        return output.render(listed, lines, more)

    def fits(text: str) -> bool:
        return output.fits(text) and len(text.encode(errors="replace")) < MOST_BYTES

    def most(low: int) -> int:
        high = len(offers)
        if fits(render(high)):
            return high
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if fits(render(middle)) else (low, middle)
        return low

    count = most(0)
    if count < len(offers) and _widens_much(*offers[count]):  # it must not keep out the short ones behind it
        offers[count:] = [offer for offer in offers[count:] if not _widens_much(*offer)]
        count = most(count)
    return output.fitted(render, count, least=count)


def _widens_much(priority: int, entry: Entry) -> bool:
    return priority != min(entry.forms) and len(entry.forms[priority].encode(errors="replace")) > _MUCH
