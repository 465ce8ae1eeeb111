"""What Codex and its apps send as the user's prompt, and how much of it the user typed."""

from __future__ import annotations

import json
import re
from contextlib import suppress

from lib.core.message import HOST, Message
from lib.sources.content import between, text_of

_FROM_HOST = (
    *("<heartbeat>", "<hook_prompt ", "<codex_internal_context ", "<goal_context>"),
    *("Warning: apply_patch was requested via", "Warning: The maximum number of unified exec processes"),
    *("Warning: Your account was flagged", "Another language model started to solve this problem"),
)
_FROM_AGENTS = (
    *("<codex_delegation>", "<realtime_delegation>"),
    *("A previous agent produced the plan below", "PLEASE IMPLEMENT THIS PLAN:\n"),
)
# The host sends a prompt of its own in place of these commands.
_COMMANDS = {
    "/init": ("Generate a file named AGENTS.md that serves as a contributor guide",),
    "/review": (
        "Review the current code changes (staged, unstaged, and untracked files) and provide",
        "Review the code changes against the base branch '",
        "Review the code changes introduced by commit ",
    ),
}
# Comments on a diff or on a reply come before the request too, but those the user typed.
_EDITOR_STATE = (
    *("# Context from my IDE setup:", "# Files mentioned by the user:", "# Selected text:", "# In app browser:"),
    *("<in-app-browser-context", "## My request"),
)
_ANSWERS = "send_user_message_question_reply"


def attributed(prompt: Message) -> Message:
    text = prompt.text.lstrip()
    if text.startswith(_EDITOR_STATE):
        # The last heading, as Codex's own screen takes it: a selection can hold one too.
        *state, request = re.split(r"^## My request(?: for Codex)?:\s*", text, flags=re.MULTILINE)
        if state and not re.search(r"^# (?:Diff comments|Browser comments|Response annotations):", text, re.MULTILINE):
            text = prompt.text = request.rstrip()
    if not text or text.startswith(_FROM_HOST):
        prompt.role = HOST
    elif text.startswith(_FROM_AGENTS) or (text.startswith("Automation: ") and "\nAutomation ID: " in text):
        prompt.role = "task"
    elif text.startswith(f"<{_ANSWERS}>"):
        with suppress(ValueError, TypeError, KeyError):  # then it is the user's quote
            prompt.text = text_of([reply["answer"] for reply in json.loads(between(_ANSWERS, text))])
    elif prompt.role == "user":
        prompt.text = next((name for name, starts in _COMMANDS.items() if text.startswith(starts)), prompt.text)
    return prompt


def answers_in(result: object) -> str:
    """The choices and notes in a result of `request_user_input`."""
    questions = result.get("answers", {}).values() if isinstance(result, dict) else ()
    return "\n".join(answer.removeprefix("user_note: ") for question in questions for answer in question["answers"])
