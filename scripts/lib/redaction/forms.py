"""Tells a typed password from other typed text, by its field's description or by its looks."""

from __future__ import annotations

from lib.redaction import names, values
from lib.redaction.view import View, pattern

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
QUOTED = pattern(r"""'([^'\n]+)'|"([^"\n]+)"|(\S+)""")
# admin / Zq8!mw2Lk0p, ./login.sh root Zq8!mw2Lk0p
LOGIN = pattern(r"(?:\b(?:admin|administrator|root|postgres)|@[\w.-]+)(?: ?/ ?|:| )([!#-&(-_a-~]{8,64})")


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
    words = ((word.span(word.lastindex or 0), word[word.lastindex or 0]) for word in QUOTED.finditer(text))
    return [(*span, "password") for span, word in words if is_secret(word, "")]


def logins(view: View) -> list[Span]:
    """A strong password that is the whole text, or that follows a user's name."""
    text = view.text
    alone = text.strip()
    if " " not in alone and is_bare_password(alone):
        return [(text.index(alone), text.index(alone) + len(alone), "password")]
    found = ((login.start(1), login[1].rstrip(".,;)"), " / " in login[0]) for login in LOGIN.finditer(text))
    return [
        (start, start + len(value), "password")
        for start, value, is_pair in found
        if is_bare_password(value) or (is_pair and values.is_unmistakable(value))
    ]


def is_bare_password(value: str) -> bool:
    return "/" not in value and values.is_strong(value) and values.is_unmistakable(value)
