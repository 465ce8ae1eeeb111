"""Keeps archived text as text in a terminal, in JSON and in a suggested command."""

from __future__ import annotations

import os

from lib.core import paths
from lib.core.marks import MARK_START

_PLAIN_WORD = frozenset("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/@")
_STYLES = {"bold": "1", "red": "1;31", "green": "32", "yellow": "33"}


def printable(text: str) -> str:
    """Harmless in a terminal, and unable to pass for one of our marks."""
    return spelled_out(text.replace(MARK_START, "[infinity-context (quoted):"))


def spelled_out(text: str) -> str:
    """With control characters as escapes that can be read."""
    if text.replace("\n", "").replace("\t", "").isprintable():
        return text
    import re

    controls = r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)"
    return re.sub(controls, lambda found: ascii(found[0])[1:-1], text)


def styled(text: str, style: str) -> str:
    """For a terminal. The old Windows console would show the escapes as text; Windows Terminal sets WT_SESSION."""
    is_plain = os.environ.get("TERM") == "dumb" or (os.name == "nt" and "WT_SESSION" not in os.environ)
    return text if is_plain or os.environ.get("NO_COLOR") else f"\x1b[{_STYLES[style]}m{text}\x1b[0m"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def one_line(text: str, width: int) -> str:
    line = " ".join(text[: width * 8].split())
    return line if len(line) <= width and len(text) <= width * 8 else line[: width - 1] + "…"


def to_json(value: object) -> str:
    """One line for any line splitter, which decodes to the exact text yet shows no mark or control character."""
    import json
    import re

    text = json.dumps(value, ensure_ascii=False).replace(MARK_START, "\\u005b" + MARK_START[1:])
    if text.isascii() or text.isprintable():
        return text
    return re.sub(r"[\x80-\x9f\u2028-\u202e\u2066-\u2069]", lambda found: f"\\u{ord(found[0]):04x}", text)


def python_name() -> str:
    return "python" if os.name == "nt" else "python3"


def script_command(script: str, *arguments: str) -> str:
    return command_line(python_name(), paths.script(script), *arguments)


def command_line(*words: str) -> str:
    return " ".join(word if word and _PLAIN_WORD.issuperset(word) else _quoted(word) for word in words)


def _quoted(word: str) -> str:
    if os.name == "nt":
        return f'"{word}"'  # no Windows path holds a double quote
    import shlex

    return shlex.quote(word)
