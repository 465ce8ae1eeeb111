"""Tells a typed password from other typed text, by its field's description or by its looks."""

from __future__ import annotations

from lib.redaction import names, values
from lib.redaction.view import pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

# Arguments are stored as `name: value` lines, and each field of a form is an item of a list.
ITEM = pattern(r"(?m)^(?: *- )?.*(?:\n(?! *- ).*)*")
TYPED = pattern(r"(?m)^[ -]*(?:text|value|chars|keys|input|content): (.+?)\r?$")
DESCRIPTION = pattern(
    r"(?m)^[ -]*(element|name|label|selector|field|target|description|placeholder|type|id|value(?=: \w+$)): (.+)"
)
IN_WORDS = frozenset(("element", "name", "label"))  # These would say so if the field were for a secret.
ARGUMENT = pattern(r"""(?:[\w-]+=(?=[^\s=])){0,2}(?:'([^'\n]+)'|"([^"\n]+)"|(\S+))""")
WORD = pattern(r"""(?<![^\s"'`(])[\w!@#$%^&*+~?-]{8,64}(?=[.,;)]?(?:[\s"'`]|$))""")
AFTER_USER = pattern(r"(?:\b(?:admin|administrator|root|postgres)|@[\w.-]+)(?: ?/ ?|:)([!#-&(-_a-~]{8,64})")
AS_PEOPLE_SIGN = pattern(r"[!#$%*]$|[a-z][@#]\d{3}|\d[!@#][a-z]")  # Hunter42!  Willow@2026  Hunter2!x9Qz
WRITES = (
    pattern(r"""\b(?:echo|printf)(?: -\w+| ["']?%s\S*)* ["']?(?P<value>[^\s"']+)["']? ?> ?(?P<path>[^\s;&]+)"""),
    pattern(r"path: (?P<path>.+)\ncontent: (?P<value>\S+)\s*$"),
)


def in_arguments(text: str) -> list[Span]:
    spans = []
    for item in ITEM.finditer(text):
        descriptions = dict(DESCRIPTION.findall(item[0]))
        sort = names.mentioned(" ".join(descriptions.values())[:300])
        is_explained = not sort and not IN_WORDS.isdisjoint(descriptions)
        for typed in TYPED.finditer(text, *item.span()):
            if values.is_strong(typed[1]) if is_explained else is_secret(typed[1], sort):
                spans.append((*typed.span(1), names.STORED_AS.get(sort, sort) or "password"))
    return spans


def is_secret(value: str, sort: str) -> bool:
    if value.isalpha() and names.meaning(value):  # Selenium's `value` is the field's name.
        return False
    if sort in ("password", "pin"):
        return value not in ("true", "false") and len(value) >= 4 and not value.startswith(("${", "{{", "<"))
    if sort and sort != "login" and (values.is_key(value) or values.is_password(value)):
        return True
    return " " not in value and values.is_unmistakable(value)


def in_command(text: str) -> list[Span]:
    """The arguments of a program that types, or that stores secrets."""
    words = ((word.span(word.lastindex or 0), word[word.lastindex or 0]) for word in ARGUMENT.finditer(text))
    return [(*span, "password") for span, word in words if is_secret(word, "")]


def unlabelled(text: str) -> list[Span]:
    """What only a password looks like, and what follows a user's name: `admin / Lantern7Moss42`."""
    spans = [(*word.span(), "password") for word in WORD.finditer(text) if is_bare_password(word[0])]
    for login in AFTER_USER.finditer(text):
        value = login[1].rstrip(".,;)")
        if is_bare_password(value) or (" / " in login[0] and values.is_unmistakable(value)):
            spans.append((login.start(1), login.start(1) + len(value), "password"))
    return spans


def is_bare_password(value: str) -> bool:
    """Not `Outer$Inner2`, `Cart#add2` or `#52-Ubuntu`."""
    if "/" in value or not value[0].isalnum() or not (values.is_strong(value) and values.is_unmistakable(value)):
        return False
    return bool(AS_PEOPLE_SIGN.search(value)) or (len(value) >= 10 and values.is_random(value, 0.3))


def written(text: str) -> list[Span]:
    """The one word that a call writes to a key file."""
    from lib.redaction.printers import of_files

    return [
        (*write.span("value"), "password")
        for form in WRITES
        for write in form.finditer(text)
        if "only" in of_files([write["path"]]) and values.is_chosen(write["value"])
    ]
