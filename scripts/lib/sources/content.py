"""The message parts that most formats share: text, thinking, tool calls, tool results and attachments."""

from __future__ import annotations

import json
from collections.abc import Iterator
from zlib import crc32

from lib.core.ids import digest
from lib.core.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NO_SUMMARY = "[The conversation was compacted here. The host kept no readable summary.]"

_THINKING = ("thinking", "reasoning")
_CALLS = ("tool_use", "server_tool_use", "mcp_tool_use", "toolCall", "tool-call")
_ENCRYPTED = ("redacted_thinking", "encrypted_content")
_ATTACHMENTS = ("image", "audio", "video", "document", "file")
_COMMAND_NAMES = ("command", "cmd", "args", "argv")


def text_of(content: Any) -> str:
    """A string, a part or a list of parts, as one text. Binary parts leave a placeholder."""
    if isinstance(content, str):
        return content
    if isinstance(content, list):
        return "\n".join(filter(None, map(text_of, content)))
    if not isinstance(content, dict):
        return "" if content is None else json.dumps(content)
    if isinstance(text := content.get("text"), str) and ("type" in content or len(content) == 1):
        return text
    kind = str(content.get("type"))
    if kind in _ENCRYPTED:
        return ""
    source = content.get("source")
    if isinstance(source, dict) and source.get("type") == "text":
        return text_of(source.get("data"))
    return next((f"[{name}]" for name in _ATTACHMENTS if name in kind.split("_")), None) or outline(content)


def string(value: object) -> str | None:
    """A field that should hold text, if it holds any."""
    return value if isinstance(value, str) and value else None


def branch_name(value: object) -> str | None:
    """Git says `HEAD` when it is on no branch, and some hosts say so outside a repository too."""
    return value if isinstance(value, str) and value not in ("", "HEAD") else None


def between(tag: str, text: str) -> str:
    return text.partition(f"<{tag}>")[2].rpartition(f"</{tag}>")[0]


def short_hash(value: object) -> int:
    """Stands for a host's id in a cursor, which holds nothing as it came."""
    return crc32(str(value).encode("utf-8", "surrogatepass"))


def outline(value: Any, indent: str = "") -> str:
    """Structured data as `name: value` lines, with strings as they are rather than escaped."""
    if isinstance(value, dict) and value:
        lines = [
            f"{indent}{name}: {member}"
            if type(member) in (str, int)
            else f"{indent}{name}:{_member(name, member, indent)}"
            for name, member in value.items()
        ]
        return "\n".join(lines)
    if isinstance(value, list) and value:
        return "\n".join(f"{indent}- {outline(item, indent + '  ').removeprefix(indent + '  ')}" for item in value)
    return str(value) if type(value) in (str, int) else json.dumps(value)


def _member(name: str, value: Any, indent: str) -> str:
    if isinstance(value, list) and name in _COMMAND_NAMES and all(isinstance(word, str) for word in value):
        return " " + " ".join(value)
    return "\n" + outline(value, indent + "  ") if isinstance(value, (dict, list)) and value else " " + outline(value)


def decoded(value: Any) -> Any:
    """The object that a JSON string holds; any other value as it is."""
    if isinstance(value, str) and value.startswith("{"):
        try:
            return json.loads(value)
        except ValueError:
            pass
    return value


def scoped(source_id: object, session: str) -> str:
    """A key from a host's id. A long id is unique everywhere, so forks share it; a short one only in its session."""
    name = str(source_id)
    return name if len(name) >= 24 else f"{session} {name}"


class Occurrences(dict[int, int]):
    """Keys for messages that have no id: what they are made of, and how many like them came before."""

    def key(self, *parts: str) -> str:
        content = digest(*parts)
        self[content] = self.get(content, 0) + 1
        return f"{content} {self[content]}"


def tool_call(name: str, arguments: Any, key: str, time: int | None, source_id: str | None, call: Any) -> Message:
    arguments = decoded(arguments)
    text = f"{name}\n{outline(arguments)}" if arguments else str(name)
    return Message("tool_call", text, key, time, source_id, tool=name, call=call, arguments=arguments)


def words_in(holder: Message, words: str) -> Message:
    """What the user typed, out of a message that is not the user's."""
    message = Message("user", words, f"{holder.key} words", holder.time, holder.source_id)
    message.part_of = holder.key
    return message


def call_in(fields: Any, key: str, time: int | None, source_id: str | None, call: Any) -> Message:
    """A call as any of the model APIs and their client libraries spell it."""
    arguments = fields.get("input") or fields.get("arguments") or fields.get("args")
    return tool_call(fields.get("name") or fields["toolName"], arguments, key, time, source_id, call)


def from_parts(role: str, content: Any, key: str, time: int | None, source_id: str | None) -> Iterator[Message]:
    """The messages in one record's content. Each is keyed by its first part; neighbouring text parts are one."""
    said: Message | None = None
    for number, part in enumerate(content if isinstance(content, list) else [content]):
        kind = str(part.get("type")) if isinstance(part, dict) else "text"
        part_key = f"{key} {number}"
        if kind in _THINKING:
            message = Message("thinking", text_of(part.get("thinking") or part.get("text")), part_key, time, source_id)
        elif kind in _CALLS:
            message = call_in(part, part_key, time, source_id, part.get("id") or part.get("toolCallId"))
        elif kind.endswith("tool_result"):
            call, failed = part.get("tool_use_id"), bool(part.get("is_error"))
            text = text_of(part.get("content"))
            message = Message("tool_result", text, part_key, time, source_id, call=call, failed=failed)
        elif said:
            said.text = text_of([said.text, part])
            continue
        else:
            said = Message(role, text_of(part), part_key, time, source_id)
            continue
        if said:
            yield said
            said = None
        yield message
    if said:
        yield said
