"""Tells the number of a payment card from other long numbers."""

from __future__ import annotations

from lib.redaction.view import View, pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    import re

    from lib.redaction.view import Spans

SHORTEST = 15
IN_FOURS = r"(?:[456]\d|2[2-7]|35)\d\d([ -]?)\d{4}(?:\1\d{4}){2}"  # Visa, Mastercard, Discover, UnionPay and JCB
AMERICAN_EXPRESS = r"3[47]\d\d([ -]?)\d{6}\2\d{5}"
CARD = pattern(rf"(?<![\w.-])(?<!\d )(?:{IN_FOURS}|{AMERICAN_EXPRESS})(?![\w-]| \d{{4}})")
CARD_WORDS = ("card", "visa", "amex", "cc_", "卡")


def find(view: View, numbers: list[re.Match[bytes]]) -> Spans:
    for number in numbers:
        start, end = number.span()
        if end - start >= SHORTEST and (card := CARD.match(view.text, start)):
            digits = [int(digit) for digit in card[0] if digit.isdigit()]
            is_named = any(map(view.text[max(0, start - 40) : start].lower().__contains__, CARD_WORDS))
            is_for_tests = len(set(digits)) <= 4  # 4242 4242 4242 4242
            if (is_named or not card[0].isdigit()) and passes_luhn(digits) and not is_for_tests:
                yield *card.span(), "card"


def passes_luhn(digits: list[int]) -> bool:
    return (sum(digits[-1::-2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[-2::-2])) % 10 == 0
