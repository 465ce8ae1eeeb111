"""The only way from a source's text to text that may be stored."""

from __future__ import annotations

import re
from functools import lru_cache

from lib.core.marks import without_own_output
from lib.redaction import load_redactor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.message import Message

# Control sequences (colours, cursor moves), system commands (titles, links), and the two-character escapes.
_ESCAPE_CODE = r"\x1b(?:\[[0-?]{0,64}[ -/]{0,4}[@-~]|\][^\x07\x1b\n]{0,2048}(?:\x07|\x1b\\)|[()][0-9A-B]|[78=>DEMc])?"
# A short one is an icon in source code, and part of the text.
_DATA_URL = r"data:([\w.+/-]{1,80})(?:;[\w=.-]{1,40}){0,3};base64,[A-Za-z0-9+/]{512,}={0,2}"
_SHORT = 300
_is_host_id = re.compile(r"[0-9a-f]{8}-[0-9a-f-]{27}|(?:call|msg|rs|fco?|ctco?)_[\w-]{20,60}").fullmatch


class Cleaner:
    def __init__(self) -> None:
        self.redactor = load_redactor()
        self._short = lru_cache(maxsize=4096)(self._clean)  # names and terse results repeat

    def text(self, text: str) -> tuple[str, int]:
        """The text less our own output, escape codes, binary payloads and secrets; and the number of secrets."""
        return self._short(text) if len(text) < _SHORT else self._clean(text)

    def _clean(self, text: str) -> tuple[str, int]:
        if "\x1b" in text:
            text = re.sub(_ESCAPE_CODE, "", text)
        if ";base64," in text:
            text = re.sub(_DATA_URL, r"[\1 data]", text)
        if "\0" in text:
            text = text.replace("\0", "\ufffd")  # SQLite's text functions stop at a NUL
        try:
            text.isascii() or text.encode()
        except UnicodeEncodeError:
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # lone surrogates
        return self.redactor.redact(without_own_output(text))

    def label(self, label: str) -> str:
        """For names, paths and ids."""
        return label if _is_host_id(label) else self.text(label)[0]

    def message(self, message: Message) -> None:
        message.text, message.redactions = self.text(message.text)
        message.source_id = self.label(str(message.source_id)) if message.source_id else None
        message.speaker = self.label(str(message.speaker)) if message.speaker else None
        message.tool = self.text(str(message.tool))[0] if message.tool else None
