"""Separates what the user typed from what a host wrote beside it."""

from __future__ import annotations

from collections.abc import Iterator

from lib.core.message import HOST, Message
from lib.sources.content import text_of, tool_call, words_in


def keep_only(message: Message, typed: str) -> Message:
    """The message keeps its key, so that an archive that has it whole can be put right."""
    if typed.strip():
        message.text = typed
    else:
        message.role = HOST
    return message


def with_user_words(result: Message, words: object) -> Iterator[Message]:
    """A tool's result, and then what the user typed into it: an answer, or the reason for a refusal."""
    yield result
    if text := text_of(words).strip():
        yield words_in(result, text)


def shell_command(result: Message, tool: str, command: str) -> Iterator[Message]:
    """A command that the user ran beside the conversation, and its result."""
    result.role, result.call = "tool_result", result.key
    call = tool_call(tool, {"command": command}, f"{result.key} call", result.time, result.source_id, result.call)
    yield from (call, result)


def is_goal(command: str) -> bool:
    """`/goal` states an objective, unless it only steers the one that is set."""
    name, _, objective = command.strip().partition(" ")
    controls = ("", "clear", "stop", "off", "reset", "none", "cancel", "pause", "resume", "status")
    return name == "/goal" and objective.strip().lower() not in controls


def exit_code(value: object) -> int | None:
    """A field that should hold an exit code, if it holds one."""
    return value if type(value) is int and abs(value) < 2**32 else None
