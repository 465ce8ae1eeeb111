"""What a call or a question says about the text that answers it.

A cue is one of a few fixed tags. It holds no text of the session, so it may be stored.
"""

from __future__ import annotations

from collections.abc import Sequence

from lib.redaction.view import pattern

PRINTS = pattern(r"(?i)\b(?:echo|printenv|cat)\b.{0,80}(?:password|secret|token|api_key)")
ASKS = pattern(r"(?i)\b(?:password|token|api key)\b[^.\n]{0,60}\?")


def of_call(tool: str, arguments: object, command: str, paths: Sequence[str]) -> str:
    """The cue for this call's result, or "". `arguments` are the call's own: a mapping, or its text."""
    return "printed:password" if PRINTS.search(command) else ""


def of_reply(text: str) -> str:
    """The cue for the user's next message, or "" if the assistant's text asks for no secret."""
    return "answer:password" if ASKS.search(text) else ""
