"""Finds what may be an email address, a phone or card number, or the password of an address, which also ends in `@`."""

from __future__ import annotations

from lib.redaction.view import Scan, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

AT_HOST = Scan(r"@(?<=[^\s@]@)(?=[\w\[${(/<])(?!v\d|\d+\.\d+\.\d+[^.\d])", "@")
# Seven digits or more, in groups, that are neither part of a word nor a date.
DIGIT_GROUPS = Scan(
    r"00(?=[0 .()-]{5})(?<!\w00)(?!00-00-00(?!0))(?:[ .()-]{0,3}0){5,15}(?!\w)",
    *("0000000", "000 000", "000-000", "000.000", "00 00 00", "00-00-00", "00.00.00"),
)


def find(view: View) -> list[Span]:
    signs = [sign.start() for sign in AT_HOST.finditer(view.ascii)] if "@" in view.text else []
    numbers = list(DIGIT_GROUPS.finditer(view.folded))
    spans: list[Span] = []
    if signs:
        from lib.redaction import addresses

        spans += addresses.find(view, signs)
    if numbers:
        from lib.redaction import cards, phones

        spans += cards.find(view, numbers)
        spans += phones.find(view, numbers)
    return spans
