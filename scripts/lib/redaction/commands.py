"""Finds passwords after short flags, and in the credential files whose fields have no names."""

from __future__ import annotations

from lib.redaction import values
from lib.redaction.view import Scan, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

FLAG = Scan(
    r"-(?<![^\s\"']-)(?:[pPuU]|[awkNbS](?= )|[sSLkfvi]{1,4}u(?= )|AsPlainText|-(?:proxy-)?user[ =]|-body )",
    *(f"-{flag}" for flag in ("p", "P", "u", "U", "a ", "w ", "k ", "N ", "b ", "S ", "AsPlainText", "-body ")),
    *(f"{flag}u " for flag in "sSLkfvi"),
)
PGPASS = Scan(
    r":(?:0000+|\*):(?![\da-f]{1,4}:[\da-f]{1,4}:)"  # That is an IPv6 address.
    r"(?:[a-z_][\w-]{0,62}|\*):(?:[a-z_][\w.@-]{0,62}|\*):([!#-~]{3,200})(?![^\r\n\"])",
    ":0000",
    ":*:",
)


def find(view: View) -> list[Span]:
    spans = []
    for line in PGPASS.finditer(view.folded):
        if values.is_chosen(view.text[line.start(1) : line.end(1)]):
            spans.append((*line.span(1), "password"))
    for flag in FLAG.finditer(view.ascii):
        from lib.redaction.flags import after_flag

        spans += after_flag(view, flag[0].decode().rstrip(" ="), flag.start())
    return spans
