"""What is typed into a form or at a prompt: a browser tool's arguments, keys sent to a terminal, a bare login."""

from __future__ import annotations

from functools import lru_cache

from lib.redaction.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.redaction.view import Span

# In the name of a tool that types. A call's text starts with that name.
TOOLS = (b"type", b"fill", b"input", b"stdin", b"keys", b"browser", b"computer", b"_act")
PROGRAMS = (b"send-keys", b"agent-browser", b"playwright-cli", b"xdotool", b"input text", b"kv put", b"-literal",
            b"secret set", b"put-parameter")  # fmt: skip
SIGNS = b"!@#$%^&*"
SHORT = 400


@lru_cache(maxsize=256)
def is_typing_tool(line: bytes) -> bool:
    return b" " not in line and any(map(line.__contains__, TOOLS))


def find(view: View) -> list[Span]:
    folded = view.folded
    if is_typing_tool(folded[: folded.find(b"\n", 0, 80) + 1]):
        from lib.redaction import forms

        return forms.in_arguments(view.text)
    if len(folded) > SHORT or b"0" not in folded:
        return []
    runs_program = any(map(folded.__contains__, PROGRAMS))
    writes = b"\ncontent: " in folded or (b">" in folded and (b"echo " in folded or b"printf " in folded))
    has_sign = b" / " in folded or len(folded.translate(None, SIGNS)) < len(folded)
    if not (runs_program or writes or has_sign):
        return []
    from lib.redaction import forms

    spans = forms.in_command(view.text) if runs_program else forms.unlabelled(view.text)
    return spans + forms.written(view.text) if writes else spans
