"""Kubernetes Secrets, whose entries need not be named for what they are."""

from __future__ import annotations

from lib.redaction import values
from lib.redaction.view import pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

REACH = 8000
NEXT_MANIFEST = pattern(r"apiVersion|kind: Secret")
INDENT = r"\r?\n(?: {0,6}\d{1,6}[\t→]|\+)?(?P<indent> {0,40})"
SECRET_DATA = pattern(rf"{INDENT}data:(?=\r?\n)")
DATA_ENTRY = pattern(
    rf"""{INDENT}(?P<name>[\w.-]{{1,253}}): ["']?(?P<value>[A-Za-z\d+/]{{8,}}=*(?![^\s"'])|)[^\r\n]*"""
)
PUBLIC_ENTRIES = (".crt", "namespace", "user", "username", "host", "name")


def find(text: str, position: int) -> list[Span]:
    """The encoded values of the manifest whose `kind` is here."""
    first = max(0, position - REACH)
    first = max(first, text.rfind("apiVersion", first, position), text.rfind("kind: Secret", first, position))
    following = NEXT_MANIFEST.search(text, position)
    last = following.start() if following else len(text)
    spans = []
    for data in SECRET_DATA.finditer(text, first, min(last, position + REACH)):
        position = data.end()
        while (entry := DATA_ENTRY.match(text, position, last)) and len(entry["indent"]) > len(data["indent"]):
            if not entry["name"].endswith(PUBLIC_ENTRIES) and not values.is_stand_in(entry["value"]):
                spans.append((*entry.span("value"), "password"))
            position = entry.end()
    return spans
