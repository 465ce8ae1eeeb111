"""Reads JSON that another program wrote, where any part may be missing or of another type."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def field(record: object, *names: str) -> Any:
    """The value below these keys, or None."""
    for name in names:
        record = record.get(name) if isinstance(record, dict) else None
    return record


def text_field(record: object, *names: str) -> str:
    value = field(record, *names)
    return value if isinstance(value, str) else ""


def flags(command: list[Any], counts: dict[str, int]) -> list[str]:
    """Those of these flags that a command has, each with its number of values."""
    words = [part for word in map(str, command) for part in (word.split("=", 1) if word[:2] == "--" else [word])]
    return [each for at, word in enumerate(words) if word in counts for each in words[at : at + 1 + counts[word]]]
