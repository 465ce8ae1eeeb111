"""Finds passwords after short flags, and in the credential files whose fields have no names."""

from __future__ import annotations

from lib.redaction.view import Scan, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

FLAG = Scan(
    r"-(?<![^\s\"']-)(?:[pPuU]|[awkNbS](?= )|AsPlainText|-(?:proxy-)?user[ =]|-body )",
    *(f"-{flag}" for flag in ("p", "P", "u", "U", "a ", "w ", "k ", "N ", "b ", "S ", "AsPlainText", "-body ")),
)
PGPASS = Scan(
    r":(?:\d{4,5}|\*):(?:[A-Za-z_][\w-]{0,62}|\*):(?:[A-Za-z_][\w.@-]{0,62}|\*):([!#-~]{3,200})(?![^\r\n\"])",
    *(f"{last}:" for last in "0123456789*"),
)


def find(view: View) -> list[Span]:
    text = view.text
    spans = []
    for line in PGPASS.finditer(text):
        from lib.redaction.idioms import password_in

        spans += password_in(line)
    for flag in FLAG.finditer(text):
        from lib.redaction.flags import after_flag

        spans += after_flag(view, flag[0].rstrip(" ="), flag.start())
    return spans
