"""Tells phone numbers from ids, sizes, times and versions."""

from __future__ import annotations

from lib.redaction.view import View, pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    import re

    from lib.redaction.view import Spans

NUMBER = pattern(
    r"(?<![\w+#$])(?<![\w.][./-])(?:\((?=\+? ?\d{1,4}\)))?(?:\+ ?)?"
    r"\d(?:(?: ?\(|\) ?|[.-]|(?<!\d{7})(?<!-\d{4}) )?\d){6,16}(?![\w%]|[.:]\d|-\w)"
)
INTERNATIONAL = pattern(
    r"\(?\+ ?(?:1\D{0,2}[2-9](?:\D{0,2}\d){9}|[2-9](?:\D{0,2}\d){10,13}"
    r"|[2-9]\d\d?\)?(?=(?:[ -]?\d){8})(?:[ -]\d{1,8}){1,5})"
)
NATIONAL = pattern(
    r"(?:1[ .-]?)?(?:\([2-9]\d\d\) ?\d{3}[ .-]|[2-9]\d\d(?:-\d{3}-|\.\d{3}\.|(?<!0) [2-9]\d\d ))\d{4}"  # North America
    r"|(?:(?:00)?86[ -]?)?1[3-9]\d([ -]?)\d{4}\1\d{4}"  # China, mobile
    r"|0[1-9]\d{0,2}( (?!0)|-)\d{3,4}\2\d{3,4}|0[1-9]\d{1,2}-\d{7,8}|07\d{3} \d{6}"  # With a trunk prefix
    r"|\(0\d{1,3}\) ?\d{4}[ -]?\d{4}|\([1-9]\d\) 9?\d{4}-\d{4}|0[1-9](?:[ .]\d\d){4}"
)
PHONE_WORDS = pattern(
    r"(?:phone|(?<![a-z])(?:tel|cell|fax|sms|mob|ph)(?![a-z])|mobile|whatsapp|msisdn|hotline|landline|\bdial\b"
    r"|\b(?:call|text|ring|reach|contact)(?:ed)? (?:me|us|him|her|them|at|on)|(?:my|his|her|contact) number"
    r"|电话|電話|手机|手機|座机|致电|联系|拨打|号码|传真)"
    r"(?:[\W_]|number|num|no\b|is\b|at\b|on\b|me\b|to\b|was\b|now\b){0,12}$"
)
# A number in a phone's form may still be a value of something else.
OTHER_NAME = pattern(
    r"(?:\b(?:id|size|bytes|buffer|count|total|offset|inode|run|job|build|order|invoice|part|sku|serial|ref|isbn|ports|range|tracking)"
    r"(?: n\w+)?|_id|[a-z]\(|单号|编号|流水号)\W{0,4}$"
)
LEADS_TO_PHONE = pattern(
    r"(?:\b(?:at|on|is|to|or|and|call|text|from|contact|number|office|home|work|direct|ring|via|[mtp](?=:))\W{1,4}"
    r"|(?:[,;|?>(]|\b1[3-9]\d{9})\W{0,3}|^\W*)$"
)
PLAIN_NUMBERS = pattern(r"\d+|\d{3} \d{3} \d{4}")
UNIT = pattern(r" ?(?:bytes|[kKMG]i?B|B|[nmµ]?s|rows|tokens)\b")
NOT_A_PHONE = pattern(r"(?:19|20)\d\d[.-]\d\d[.-]\d\d|\d{1,3}(?:\.\d{1,3}){3}$|\+?\d+\.\d+$")


def find(view: View, numbers: list[re.Match[bytes]]) -> Spans:
    position = 0
    for digits in numbers:
        start, end = digits.span()
        for number in NUMBER.finditer(view.text, max(position, start - 8), end + 24):
            if number.start() >= end:
                break
            position = number.end()
            if is_phone(view, number):
                yield *number.span(), "phone"


def is_phone(view: View, number: re.Match[str]) -> bool:
    start, end = number.span()
    if NOT_A_PHONE.match(number[0]) or UNIT.match(view.text, end):
        return False
    if INTERNATIONAL.fullmatch(number[0]):
        return True
    if " " in number[0] and all(group.isdigit() and int(group) % 32 == 0 for group in number[0].split()):
        return False  # Sizes.
    before = view.text[max(0, start - 36) : start].rpartition("\n")[2].lower()
    is_national = NATIONAL.fullmatch(number[0]) and not OTHER_NAME.search(before)
    if is_national and (not PLAIN_NUMBERS.fullmatch(number[0]) or LEADS_TO_PHONE.search(view.line_before(start, 36))):
        return True
    return bool(PHONE_WORDS.search(before))
