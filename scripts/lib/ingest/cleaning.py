"""The only way from a source's text to text that may be stored."""

from __future__ import annotations

import re
from functools import lru_cache

from lib.archive.batch import Entry
from lib.archive.schema import ACTION_COLUMNS
from lib.core.action import Action
from lib.core.marks import without_own_output
from lib.redaction import load_redactor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.message import Message
    from lib.redaction.known import Secrets

# Control sequences (colours, cursor moves), system commands (titles, links), and the two-character escapes.
_ESCAPE_CODE = r"\x1b(?:\[[0-?]{0,64}[ -/]{0,4}[@-~]|\][^\x07\x1b\n]{0,2048}(?:\x07|\x1b\\)|[()][0-9A-B]|[78=>DEMc])?"
# A short one is an icon in source code, and part of the text.
_DATA_URL = r"data:([\w.+/-]{1,80})(?:;[\w=.-]{1,40}){0,3};base64,[A-Za-z0-9+/]{512,}={0,2}"
_SHORT = 300
_LONGEST_DETAIL = 20_000
_NO_ACTION = dict.fromkeys(ACTION_COLUMNS, "")
_is_host_id = re.compile(r"[0-9a-f]{8}-[0-9a-f-]{27}|(?:call|msg|rs|fco?|ctco?)_[\w-]{20,60}").fullmatch


class Cleaner:
    def __init__(self) -> None:
        self.redactor = load_redactor()
        self._short = lru_cache(maxsize=4096)(self._clean)  # names and terse results repeat

    def text(self, text: str, cue: str = "", learn: Secrets | None = None) -> tuple[str, int]:
        """The text less our own output, escape codes, binary payloads and secrets; and the number of secrets."""
        if len(text) < _SHORT and not cue:
            cleaned, count = self._short(text)
            if not count or learn is None:
                return cleaned, count
        return self._clean(text, cue, learn)

    def _clean(self, text: str, cue: str = "", learn: Secrets | None = None) -> tuple[str, int]:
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
        return self.redactor.redact(without_own_output(text), cue, learn)

    def label(self, label: str) -> str:
        """For names, paths and ids. The built-in rules could take a host's id for a key."""
        return (self.redactor.redact_by_user_rules(label) if _is_host_id(label) else self.text(label))[0]

    def detail(self, text: str, secrets: Secrets) -> str:
        """For what is said of a message or a session."""
        return secrets.remove_from(self.label(text))[0]

    def message(self, message: Message, secrets: Secrets | None = None, stored: tuple[str, str] | None = None) -> None:
        """Cleans its text and labels, and tells `secrets` what it found. `stored` is its role and text in format 1."""
        message.text, message.redactions = self.text(message.text, message.cue, secrets)
        if stored and stored[1] != message.text and not _may_replace(stored, message):
            message.text, message.redactions = self.text(stored[1], message.cue)
            if message.action and message.action.command not in message.text:
                message.action.command, message.action.checks = "", ()
        message.source_id = self.label(str(message.source_id)) if message.source_id else None
        message.speaker = self.label(str(message.speaker)) if message.speaker else None
        message.tool = self.text(str(message.tool))[0] if message.tool else None

    def entry(self, message: Message, secrets: Secrets, is_held: bool = False) -> Entry:
        """What is stored of a cleaned message, less the secrets that other messages gave away."""
        m = message
        place = m.id, m.turn, m.starts_turn, m.record, m.after_reset, m.whole, m.role, m.time, int(m.failed)
        if is_held:
            return Entry(*place, None, None, None, None, None, 0, None)
        text, count = secrets.remove_from(m.text)
        action = m.action and self.action(m.action, text, secrets)
        return Entry(*place, m.tool, m.speaker, m.call_id, m.source_id, text, m.redactions + count, action)

    def action(self, action: Action, cleaned: str, secrets: Secrets) -> tuple[str, ...]:
        """The values of its columns. What stands in its message's `cleaned` text has been through the gate."""
        values = _NO_ACTION.copy()
        for name, value in vars(action).items():
            if value and name in Action.VOCABULARY:
                values[name] = value
            elif value:
                lines = value if name in Action.LISTS else [value]
                kept = [(line if line in cleaned else self.detail(line, secrets))[:_LONGEST_DETAIL] for line in lines]
                values[name] = "\n".join(kept)
        return tuple(values.values())


def _may_replace(stored: tuple[str, str], message: Message) -> bool:
    """Not where the host has since deleted a long output, or where a rule that is gone had hidden something."""
    role, text = stored
    if role == message.role == "tool_result" and len(message.text) < len(text):
        return False
    return "[REDACTED:" not in text or all(piece in text for piece in re.split(r"\[REDACTED:[^]]*\]", message.text))
