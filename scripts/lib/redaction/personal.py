"""Finds email addresses and phone numbers, and the passwords of addresses, which also end in `@`."""

from __future__ import annotations

import re

from lib.redaction import values
from lib.redaction.view import DIGITS, View, mask_table, pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span, Spans

AT_HOST = pattern(r"@(?=[\w\[${(/])")
USERINFO = pattern(r"""://[^\s:/"']{0,100}:(?!\d{1,5}/)([^\s"]{1,200})$|://([\w.~-]{16,200})(?::|:x-oauth-basic)?$""")
BARE_USERINFO = pattern(r"""(?:^|[\s"'=(])[\w.-]{1,40}:([^\s"'/]{3,100})$|(?:thin:|sqlplus )\w+/(\S{3,100})$""")
DATABASE_HOST = pattern(r"@(?:(?:tcp|unix)\(|[\w.-]{1,100}:\d{2,5}\b|//)")
DOMAIN = pattern(r"@((?:[A-Za-z\d-]{1,63}\.){1,6}([a-z]{2,18}|[A-Z]{2,18}))(?![\w(]|:[\w/~]|\.[A-Za-z\d]+[(.]\w)")
LOCAL_PART = pattern(r"(?:[\w.%+\xc0-\xff-]|(?<=\w)'(?=\w)){1,64}")  # Matched backwards from the `@`.
REMOTE_LOGIN = pattern(r"\b(?:ssh|scp|sftp|rsync|mosh|ssh-copy-id) (?:-\S+ (?:[^\s-]\S* )?)*$|//$")
TOP_DOMAINS = values.word_set("""
    com org net edu gov mil int info biz name pro app dev xyz top site online tech cloud email mail club shop store live
    blog design studio agency digital group team work works world space network systems solutions services software
    company media news link page ltd inc llc vip wang asia mobi global consulting health law bank finance capital
    example test invalid academy engineering ventures social one art fun life zone tools codes
""")
FILE_ENDINGS = values.word_set("py js ts go rs rb md sh gz cs db so mk hs")
NOBODY = values.word_set("git noreply no-reply donotreply do-not-reply")
ANYBODY = values.word_set("user username test you your name email someone somebody me foo bar example admin a b x")

NUMBERS = mask_table({"0": DIGITS, "-": " -.()"}, "x")
DIGIT_GROUPS = re.compile(rb"00(?=[0-]{6})(?:-{0,2}0){6,}")
NUMBER = pattern(r"(?<![\w.+/#$-])(?:\(?\+ ?|\()?\d(?:[ ().-]{0,2}\d){6,16}(?![\w%]|[.:-]\d)")
INTERNATIONAL = pattern(
    r"\(?\+ ?(?:1\D{0,2}[2-9](?:\D{0,2}\d){9}|[2-9](?:\D{0,2}\d){9,13}|[2-9]\d\d?\)?(?:[ -]\d{1,4}){2,4})"
)
NATIONAL = pattern(
    r"(?:1[ .-]?)?(?:\([2-9]\d\d\) ?\d{3}[ .-]|[2-9]\d\d-\d{3}-|[2-9]\d\d\.\d{3}\.)\d{4}"  # North America
    r"|(?:(?:00)?86[ -]?)?1[3-9]\d([ -]?)\d{4}\1\d{4}"  # China, mobile
    r"|0[1-9]\d{0,2}([ -])\d{3,4}\2\d{4}|0[1-9]\d{1,2}-\d{7,8}|07\d{3} \d{6}|\(0\d{1,3}\) ?\d{4}[ -]?\d{4}"
    r"|0[1-9](?:[ .]\d\d){4}"  # France
)
PHONE_WORDS = pattern(
    r"(?i)(?:phone|(?<![a-z])(?:tel|cell|fax|sms|mob)(?![a-z])|mobile|whatsapp|msisdn|hotline|contact|\bdial\b"
    r"|\b(?:call|text|ring|reach) (?:me|us|him|her|them)|(?:my|his|her) number"
    r"|电话|手机|座机|致电|联系|拨打|号码|传真)\D{0,24}$"
)
COUNTER_WORDS = pattern(
    r"(?:id|size|bytes|count|total|offset|inode|run|job|build|order|time|ts|ms|ns|seed|value|len|length|[a-z]\()\W{0,4}$"
)
UNIT = pattern(r" ?(?:bytes|[kKMG]?B|[nmµ]?s|rows|tokens)\b")
NOT_A_PHONE = pattern(r"(?:19|20)\d\d[.-]\d\d[.-]\d\d|\d{1,3}(?:\.\d{1,3}){3}$|\+?\d+\.\d+$")


def find(view: View) -> Spans:
    if "@" in view.text:
        for sign in AT_HOST.finditer(view.text):
            at = sign.start()
            if span := address_password(view.text, at) or email(view, at):
                yield span
    position = 0
    for digits in DIGIT_GROUPS.finditer(view.ascii.translate(NUMBERS)):
        start, end = digits.span()
        if view.lower[end : end + 1].isalpha() or digits[0].startswith(b"0000-00-00"):
            continue
        for number in NUMBER.finditer(view.text, max(position, start - 6), end + 2):
            position = number.end()
            if is_phone(view, number):
                yield *number.span(), "phone"


def address_password(text: str, at: int) -> Span | None:
    """The password in `scheme://user:password@host`, or in the forms without a scheme that drivers take."""
    first = max(0, at - 300)
    first = max(first, text.rfind(" ", first, at) - len("sqlplus"), text.rfind("\n", first, at))
    scheme = text.rfind("://", first, at)
    if scheme >= 0:
        match = USERINFO.match(text, scheme, at)
    else:
        match = BARE_USERINFO.search(text, first, at) if DATABASE_HOST.match(text, at) else None
    if not match:
        return None
    group = match.lastindex or 0
    is_secret = values.is_key if scheme >= 0 and group == 2 else values.is_chosen
    return (*match.span(group), "connection_string") if is_secret(match[group]) else None


def email(view: View, at: int) -> Span | None:
    domain = DOMAIN.match(view.text, at)
    backwards = domain and LOCAL_PART.match(view.text[max(0, at - 64) : at][::-1])
    if not domain or not backwards:
        return None
    local, host, top = backwards[0][::-1].lstrip("+-.").lower(), domain[1].lower(), domain[2].lower()
    start = at - len(local)
    before = view.line_before(start, 80)
    if not local or local in NOBODY or (local in ANYBODY and host.startswith(("example.", "test.", "domain."))):
        return None
    if top not in TOP_DOMAINS and (len(top) > 2 or top in FILE_ENDINGS) and "mail" not in before[-20:]:
        return None
    if before.endswith(":") and "://" in before.rpartition(" ")[2]:
        return None  # A stand-in password before a host.
    return None if REMOTE_LOGIN.search(before) else (start, domain.end(), "email")


def is_phone(view: View, number: re.Match[str]) -> bool:
    start, end = number.span()
    if NOT_A_PHONE.match(number[0]) or UNIT.match(view.text, end):
        return False
    if INTERNATIONAL.fullmatch(number[0]):
        return True
    if NATIONAL.fullmatch(number[0]) and not COUNTER_WORDS.search(view.line_before(start, 12)):
        return True
    return bool(PHONE_WORDS.search(view.text[max(0, start - 36) : start].rpartition("\n")[2]))
