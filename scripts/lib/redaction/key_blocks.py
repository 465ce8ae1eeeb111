"""The body of a PEM, OpenSSH, PGP or PuTTY private key."""

from __future__ import annotations

from lib.redaction import values
from lib.redaction.view import View, pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

KEY_HEADER = pattern(
    r"(?:PRIVATE|SECRET) KEY(?: BLOCK)? ?-{4,5}|User-Key-File-\d.{0,80}(?:\n.{0,99}){1,24}?Private-Lines: \d+"
)
# Between the lines of a key there may be line numbers, diff signs, quotes, comment signs and the like.
MARGIN = pattern(
    r"""(?:[\s"',+#*>|\\→]|// |\d{1,6}[\t:→| ]|[\w./-]{1,80}[:-]\d+[:-]|-(?!--)"""
    r"|(?:Proc-Type|DEK-Info|Version|Comment):.{0,200}){0,120}"
)
BASE64 = pattern(r"[A-Za-z\d+/=]+")
LAST_LINE = pattern(r"""[A-Za-z\d+/=]{1,80}(?=[\s"',+#*>|\\→\d]{0,40}(?:-{4,5} ?END))""")


def find(view: View, start: int, end: int) -> list[Span]:
    """The body of the key block that this word opens or closes. It may have been cut off at either end."""
    text = view.text
    header = KEY_HEADER.search(text, max(0, start - 8), end + (2600 if "User-Key" in text[start:end] else 13))
    if not header:
        return []
    if "END " in text[max(0, start - 20) : start]:
        return body_before(text, text.rfind("END ", 0, start))
    first = position = header.end()
    opened = False
    while (margin := MARGIN.match(text, position)) and (line := BASE64.match(text, margin.end())):
        short = len(line[0]) < 16
        if short and not (opened and ("=" in line[0] or LAST_LINE.match(text, line.start()) or is_cut_line(line[0]))):
            break
        if not opened:
            if not values.is_random(line[0][:80], 0.75) and not line[0].startswith(("MII", "b3Bl")):
                break
            first, opened = line.start(), True
        position = line.end()
    return [(first, position, "private_key")] if opened else []


def is_cut_line(line: str) -> bool:
    return len(line) > 7 and values.is_random(line)


def body_before(text: str, footer: int) -> list[Span]:
    """The lines of base64 above a footer. Each is its own span, so that what frames them stays."""
    spans: list[Span] = []
    end = text.rfind("\n", max(0, footer - 40), footer)
    while end > 0:
        start = max(text.rfind("\n", max(0, end - 200), end), end - 200, -1) + 1
        line = max(BASE64.finditer(text, start, end), key=lambda run: len(run[0]), default=None)
        if (
            not line
            or "-----" in text[start:end]
            or not (len(line[0]) >= 32 and is_cut_line(line[0]) or not spans and line.end() >= end - 3)
        ):
            break
        spans.append((*line.span(), "private_key"))
        end = start - 1
    return spans if any(last - first >= 32 for first, last, _ in spans) else []
