"""The page's data, in elements that a browser neither shows nor runs. archive.js reads them."""

from __future__ import annotations

import base64
import hashlib
import json
import zlib
from collections.abc import Iterator

from lib.core.display import spelled_out

_PLAIN_TOOL_TEXT = 1_000_000  # characters; a page with less can be checked with grep before it is sent on
_BLOCK = 2_000_000  # characters
_LEVEL = 4  # of zlib: nearly as small as the default, in half the time


class Texts:
    """Numbers texts from 1. What was said stays plain, and tools' text is compressed once there is much."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[bool, bytes], int] = {}
        self._plain: dict[int, str] = {}
        self._packed: dict[int, str] = {}
        self._tool_text = 0

    def __len__(self) -> int:
        return len(self._numbers)

    def number(self, text: str, of_tool: bool) -> int:
        key = of_tool, hashlib.sha256(text.encode(errors="replace")).digest()
        if key not in self._numbers:
            number = self._numbers[key] = len(self._numbers) + 1
            self._tool_text += len(text) if of_tool else 0
            (self._packed if of_tool and self._tool_text > _PLAIN_TOOL_TEXT else self._plain)[number] = text
        return self._numbers[key]

    def blocks(self, is_last: bool = False) -> Iterator[str]:
        """The texts that have gathered, so that the export never holds the whole archive."""
        if self._plain:
            yield block("texts", self._plain)
            self._plain = {}
        if self._packed and (is_last or sum(map(len, self._packed.values())) > _BLOCK):
            packed = base64.b64encode(zlib.compress(_json(self._packed).encode(errors="replace"), _LEVEL)).decode()
            yield f'<script type="text/plain" class="packed">{packed}</script>\n'
            self._packed = {}


def block(name: str, value: object) -> str:
    """With no `<` in it, nothing can end the element."""
    data = _json(value).replace("<", "\\u003c")
    return f'<script type="application/json" class="{name}">{data}</script>\n'


def _json(value: object) -> str:
    return json.dumps(_legible(value), ensure_ascii=False, separators=(",", ":"))


def _legible(value: object) -> object:
    """With control characters spelled out, and without empty fields."""
    if isinstance(value, str):
        return spelled_out(value)
    if isinstance(value, dict):
        return {name: _legible(member) for name, member in value.items() if member}
    return list(map(_legible, value)) if isinstance(value, list) else value
