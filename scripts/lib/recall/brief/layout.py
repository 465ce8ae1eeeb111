"""Headed lists of quotations that share one budget: what matters most is shown first, and widened first."""

from __future__ import annotations

from lib.core.display import one_line
from lib.core.ids import to_hex

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.reader import Stored
    from lib.recall.output import Output


class Entry:
    """`widths` maps a rank to the characters that the text gets once the budget reaches that rank."""

    def __init__(self, message: Stored, text: str, widths: dict[float, int], label: str = "") -> None:
        self.id = to_hex(message.id)
        self.text = text
        self.widths = widths
        self.label = label

    def fields(self, quote: str) -> dict[str, str]:
        return {"id": self.id, "text": quote, **({"label": self.label} if self.label else {})}

    def quote(self, rank: float) -> str:
        """A long text keeps its end too, where a request that follows a paste is."""
        width = max((width for needed, width in self.widths.items() if needed <= rank), default=0)
        if not width:
            return ""
        whole = one_line(self.text, width)
        if width < 140 or len(self.text) <= width or not whole.endswith("…"):
            return whole
        end = " ".join(self.text[-width * 3 :].split())[-(width // 3) :]
        return f"{one_line(self.text, width - len(end) - 1)} {end}"


class Section:
    """`rest` is said, with their number, of the entries that find no room. `remark` is always said.

    The heading goes with the last entry, unless it is wanted `always`.
    """

    def __init__(
        self, name: str, heading: str, entries: list[Entry], rest: str = "", remark: str = "", always: bool = False
    ) -> None:
        self.name = name
        self.heading = heading
        self.entries = entries
        self.rest = rest
        self.remark = remark
        self.always = always


def fitted(output: Output, sections: list[Section], fields: dict[str, object], more: str) -> str:
    ranks = [-1.0, *sorted({rank for section in sections for entry in section.entries for rank in entry.widths})]

    def render(step: int) -> str:
        lines: list[str] = []
        listed = dict(fields)
        for section in sections:
            shown = [(entry, quote) for entry in section.entries if (quote := entry.quote(ranks[step]))]
            if shown:
                listed[section.name] = [entry.fields(quote) for entry, quote in shown]
            if shown or (section.always and section.entries):
                left_out = len(section.entries) - len(shown)
                rest = f" ({section.rest.format(left_out)})" if left_out and section.rest else ""
                lines.append(f"{section.heading}{rest}:")
                lines += (f"[{entry.id}] {entry.label}{': ' * bool(entry.label)}{quote}" for entry, quote in shown)
            lines += filter(None, [section.remark])
        return output.render(listed, lines, more)

    return output.fitted(render, len(ranks) - 1)
