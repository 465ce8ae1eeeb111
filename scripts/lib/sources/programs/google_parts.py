"""The parts of a message in Google's API, in which Gemini CLI and Qwen Code both record."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lib.core.message import Message
from lib.sources.authors import shell_command
from lib.sources.content import outline, text_of, tool_call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.sources.transcript import Record

SUMMARY_ACCEPTED = "Got it. Thanks for the additional context!"  # put in the model's mouth after a summary

_INJECTED = ("<session_context>", "<hook_context>", "<system-reminder>", "<qwen:user-prompt-submit-context>")
_HOOK_START, _HOOK_END = "<hook_context>", "</hook_context>"
_REFUSALS = ("[Operation Cancelled] Reason: User denied", "[Operation Cancelled] Reason: User did not allow")
_SHELL_COMMAND = (
    r"(?s)I ran the following shell command:\n```sh\n(?P<command>.*?)\n```\n\n"
    r"This produced the following result:\n```\n(?P<output>.*)\n```\s*"
)
# The lines that end the shell tool's output. Gemini CLI leaves out those with nothing to report.
_SHELL_STATUS = (
    r"(?:\nExit Code: (?:(?P<code>-?\d{1,9})|\(none\)))?(?P<signal>\nSignal: .*)?"
    r"(?:\nBackground PIDs: .*)?\nProcess Group PGID: "
)
_REFERENCED_FILES = "\n--- Content from referenced files ---"


def parts_of(content: Any) -> list[Record]:
    listed = content if isinstance(content, list) else [content]
    return [{"text": part} if isinstance(part, str) else part for part in listed if part]


def spoken(parts: list[Record]) -> str:
    return text_of([_text(part) for part in parts if not part.get("thought")])


def thought(parts: list[Record]) -> str:
    return text_of([part.get("text") for part in parts if part.get("thought")])


def typed(parts: list[Record]) -> str:
    """A prompt without the context and the files that the host put around it."""
    own = [_after_hooks(part) for part in parts]
    own = [part for part in own if not _is_injected(part.get("text") or "")]
    text, marker, _ = spoken(own).partition(_REFERENCED_FILES)
    return text.removesuffix("\n") if marker else text


def _after_hooks(part: Record) -> Record:
    """With `-p`, what a hook printed is joined to the front of the prompt."""
    text = part.get("text") or ""
    while text.startswith(_HOOK_START) and _HOOK_END in text:
        text = text.partition(_HOOK_END)[2].lstrip("\n")
        part = {"text": text}
    return part


def prompt(message: Message) -> Iterator[Message]:
    """A command that was run with `!` is recorded as a prompt."""
    if message.text.startswith("I ran the") and (ran := re.fullmatch(_SHELL_COMMAND, message.text)):
        message.text = ran["output"]
        for part in shell_command(message, "run_shell_command", ran["command"]):
            part.part_of = None if part is message else message.key
            yield part
    else:
        yield message


def _is_injected(text: str) -> bool:
    return any(text.startswith(tag) and text.rstrip().endswith(f"</{tag[1:]}") for tag in _INJECTED)


def _text(part: Record) -> str:
    if "text" in part or "functionCall" in part or "functionResponse" in part or "thoughtSignature" in part:
        return text_of(part.get("text"))
    media = part.get("inlineData") or part.get("fileData")
    return f"[{media.get('mimeType') or 'file'}]" if media else outline(part)


def result(parts: list[Record], key: str, time: int | None, source_id: str) -> Message:
    """One tool's response, with the parts that came beside it."""
    reply: Record = next((part["functionResponse"] for part in parts if "functionResponse" in part), {})
    response = reply.get("response") or {}
    body = list(response.values()) if response.keys() <= {"output", "error"} else outline(response)
    text = text_of([body, spoken([*parts_of(reply.get("parts")), *parts])])
    tool, call, failed = reply.get("name"), reply.get("id"), bool(response.get("error"))
    message = Message("tool_result", text, key, time, source_id, tool=tool, call=call, failed=failed)
    message.rejected = failed and str(response["error"]).startswith(_REFUSALS)
    if tool == "run_shell_command" and (end := text.rfind("\nProcess Group PGID: ")) >= 0:
        status = re.search(_SHELL_STATUS, text[max(end - 200, 0) :])
        if status and (status["code"] or not status["signal"]):
            message.exit_code = int(status["code"] or 0)
    return message


def tool_messages(parts: list[Record], key: str, time: int | None, source_id: str) -> Iterator[Message]:
    calls = [part["functionCall"] for part in parts if "functionCall" in part]
    for number, call in enumerate(calls):
        yield tool_call(call["name"], call.get("args"), f"{key} call {number}", time, source_id, call.get("id"))
    starts = [index for index, part in enumerate(parts) if "functionResponse" in part]
    for number, (start, end) in enumerate(zip(starts, [*starts[1:], len(parts)])):
        yield result(parts[start:end], f"{key} result {number}", time, source_id)
