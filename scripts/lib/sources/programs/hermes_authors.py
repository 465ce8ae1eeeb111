"""Hermes marks no row as its own, so what it writes as the user or the model is told by its fixed wording."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lib.core.message import HOST, Message
from lib.sources.authors import exit_code, keep_only, with_user_words
from lib.sources.content import decoded

_HOST_PROMPTS = (
    "[System: ",
    "[Continuing toward ",
    "[IMPORTANT: MCP servers have been reloaded.",
    "You've reached the maximum number of tool-calling iterations allowed.",
)
_HOST_REPLIES = ("Operation interrupted.", "(empty)")
_NOTIFICATIONS = ("[IMPORTANT: Background process ", "[ASYNC DELEGATION ")
_SCHEDULED = "[IMPORTANT: You are running as a scheduled cron job."
_LEADING_NOTE = (
    r"(?s)\[(?:System note: |Note: model was just switched |Replying to(?: your previous message)?: \""
    r"|(?P<attachment>The user (?:sent|attached) an? )).*?\](?:\n\n|$)"
)
_SKILL = r'\[IMPORTANT: The user has invoked the "([^"]+)" skill'
_SKILL_REQUEST = (
    r"(?s)(?:.*The user has provided the following instruction alongside the skill invocation: "
    r"|[^\n]* skill bundle,.*?\nUser instruction: )(.*?)(?:\n\n\[(?:Runtime note:|Loaded as part of the )|$)"
)
_EXPANDED_REFERENCES = r"\n\n--- (?:Context Warnings|Attached Context) ---\n"
_STEER_START = "\n\n[OUT-OF-BAND USER MESSAGE — a direct message from the user, delivered mid-turn; not tool output]\n"
_STEER_END = "\n[/OUT-OF-BAND USER MESSAGE]"
_UNANSWERED = ("The user did not provide a response", "[user did not respond", "[oneshot mode: ")
_REASON = r'(?s)Reason given by the user: "(.*)"\.'


def attributed(message: Message) -> Iterator[Message]:
    if message.role == "tool_result":
        return _result(message)
    if message.role in ("user", "task"):
        _prompt(message)
    elif message.role == "assistant" and message.text in _HOST_REPLIES:
        message.role = HOST
    return iter([message])


def _prompt(message: Message) -> None:
    text, attached = message.text, ""
    if text.startswith(_HOST_PROMPTS):
        message.role = HOST
    elif text.startswith(_NOTIFICATIONS):
        message.role, message.tool = "tool_result", "notification"
    elif text.startswith(_SCHEDULED):
        message.role = "task"
    else:
        while text.startswith("[") and (note := re.match(_LEADING_NOTE, text)):
            text = text[note.end() :]
            attached = "\n[attachment]" if note["attachment"] else attached
        if text.startswith("[") and (skill := re.match(_SKILL, text)):
            request = re.match(_SKILL_REQUEST, text)
            text = f"/{skill[1]} {request[1] if request else ''}".rstrip()
        if "\n\n--- " in text:
            text = re.split(_EXPANDED_REFERENCES, text, maxsplit=1)[0]
        keep_only(message, (text + attached).removeprefix("\n") if attached else text)


def _result(message: Message) -> Iterator[Message]:
    """What the user types during a call is appended to its result. Inside the JSON, no output can imitate that."""
    output, *steers = message.text.split(_STEER_START)
    fields = decoded(output)
    if not isinstance(fields, dict):
        return iter([message])
    words = [steer.removesuffix(_STEER_END) for steer in steers]
    error = fields["error"] if isinstance(fields.get("error"), str) else ""
    message.details, message.exit_code = fields, exit_code(fields.get("exit_code"))
    message.failed = bool(error) or fields.get("success") is False
    message.rejected = error.startswith("BLOCKED: ") and bool(re.search("User denied|denied by user", error[:80]))
    if message.rejected and (reason := re.search(_REASON, error)):
        words.insert(0, reason[1])
    if message.tool == "clarify" and not str(fields.get("user_response")).startswith(_UNANSWERED):
        words.insert(0, fields.get("user_response") or "")
    return with_user_words(message, words)
