"""Plain chat: any list of objects with a role and content, as OpenAI's, Anthropic's and Ollama's APIs take them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator

from lib.core.errors import BadInput
from lib.core.message import Message
from lib.core.times import parse_time
from lib.sources.content import NO_SUMMARY, Occurrences, call_in, from_parts, text_of, tool_call
from lib.sources.transcript import Reading, Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Record

_ROLES = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai", "model", "bot"), "assistant"),
    **dict.fromkeys(("tool", "function", "tool_result"), "tool_result"),
    **{role: role for role in ("task", "thinking", "summary", "tool_call")},
}
_PROMPTS = ("system", "developer")
_PART_TYPES = (
    r"text|refusal|thinking|reasoning|encrypted_content|search_result|container_upload|tool_use$|tool_result$"
    r"|^toolCall$|^tool-call$|^step-start$|(?:^|_)(?:image|audio|video|document|file)(?:_|$)"
)
_UNREAD_FIELDS = ("toolcalls", "toolinvocations", "toolresults", "tool_results")
# Where the items of OpenAI's Responses API keep what a built-in tool was given.
_ITEM_INPUTS = ("action", "operation", "queries", "code", "revised_prompt")
_ITEMS_WITHOUT_TEXT = ("item_reference", "mcp_list_tools", "mcp_approval_request", "mcp_approval_response")


def transcripts(sample: Sample) -> Iterator[Transcript]:
    if stranger := next(filter(None, map(_stranger, _readable(sample))), None):
        raise BadInput(
            f"{sample.path} looks like plain chat, but {stranger}, which this skill does not read. "
            "Convert it to messages as OpenAI's or Anthropic's API takes them."
        )
    name = os.path.splitext(os.path.basename(sample.path))[0]
    yield Transcript(sample.path, name, lambda reading: read(sample.records(reading), reading), anonymous=True)


def _readable(sample: Sample) -> Iterator[Record]:
    try:
        yield from map(_tidy, sample.records(Reading()))
    except BadInput:
        return  # the reading proper meets it too, and reports it


def _tidy(record: Record) -> Record:
    return {name.strip().lower(): value for name, value in record.items()}


def _stranger(record: Record) -> str | None:
    """What a record holds that would be lost, or stored as somebody's words."""
    if field := next(filter(record.get, _UNREAD_FIELDS), None):
        return f'has the field "{field}"'
    if _ROLES.get(str(record.get("role")).lower()) not in ("user", "assistant"):
        return None
    lists = (parts for parts in (record.get("content"), record.get("parts")) if isinstance(parts, list))
    for part in (part for parts in lists for part in parts if isinstance(part, dict)):
        kind = str(part.get("type") or next(iter(part), "text"))
        if "toolUseID" in part:
            return "is a thread of Amp"
        if str(part.get("text")).lstrip().startswith("<environment_details>"):
            return "is a task of Cline or one of its forks"
        if not re.search(_PART_TYPES, kind):
            return (
                f'has a part of type "{kind}"' if re.fullmatch("[A-Za-z_.-]{1,40}", kind) else "has a part of its own"
            )
    return None


def read(records: Iterable[Record], reading: Reading) -> Iterator[Message]:
    def either(record: Record) -> Iterator[Message]:
        return convert(record, reading) if "role" in record else _item(record)

    return _keyed(_paired(reading.convert(map(_tidy, records), either)), reading.session)


def _item(item: Record) -> Iterator[Message]:
    """In OpenAI's Responses API, only messages have a role."""
    kind, source_id = item["type"], None if item.get("id") is None else str(item["id"])
    call = item.get("call_id") or source_id
    if kind == "reasoning":
        yield Message("thinking", text_of(item.get("content") or item.get("summary")), "", None, source_id)
    elif kind == "compaction":
        yield Message("summary", NO_SUMMARY, "", None, source_id)
    elif kind.endswith("_call"):
        given = (
            item.get("arguments") or item.get("input") or {name: item[name] for name in _ITEM_INPUTS if name in item}
        )
        yield tool_call(item.get("name") or kind.removesuffix("_call"), given, "", None, source_id, call)
    elif not kind.endswith("_call_output") and kind not in _ITEMS_WITHOUT_TEXT:
        raise LookupError("not an item")
    output = [item.get(name) for name in ("output", "outputs", "results", "error")]  # a built-in tool's are in its call
    if kind.endswith("_call_output") or (kind.endswith("_call") and any(output)):
        failed = bool(item.get("error")) or item.get("status") == "failed"
        text = "[image]" if kind == "computer_call_output" else text_of(output)
        yield Message("tool_result", text, "", None, source_id, call=call, failed=failed)


def _paired(messages: Iterable[Message]) -> Iterator[Message]:
    """Calls that have no ids are answered in order."""
    waiting: list[Message] = []
    for number, message in enumerate(messages):
        if message.role == "tool_call" and not message.call:
            message.call = f"unnamed {number}"
            waiting.append(message)
        elif message.role != "tool_result":
            waiting.clear()
        elif not message.call and (call := next((c for c in waiting if message.tool in (None, c.tool)), None)):
            message.call = call.call
            waiting.remove(call)
        yield message


def _keyed(messages: Iterable[Message], session: str) -> Iterator[Message]:
    """By text too: a file that is saved again with other words under the same ids must lose none of them."""
    seen = Occurrences()
    last_time = None
    for message in messages:
        # Counts matter only among messages of one time, so a long timed chat need not keep them all.
        if message.time != last_time and len(seen) > 20_000:
            seen.clear()
        last_time = message.time
        message.key = seen.key(session, message.role, message.source_id or f"at {message.time}", message.text)
        yield message


def convert(record: Record, reading: Reading) -> Iterator[Message]:
    spelling = record["role"] if record["role"] in _ROLES else _plainly(record["role"])
    if spelling in _PROMPTS:
        return
    if spelling not in _ROLES:
        reading.skip('its role is not "user", "assistant", "tool" or "system"; put a speaker in "name"')
        return
    role = _ROLES[spelling]
    written = record.get("timestamp") or record.get("created_at")
    time = parse_time(written)
    if time is None and written:
        reading.warn("was kept without its time, which is ambiguous or unreadable; write it as 2024-01-31T09:00:00Z")
    source_id = None if record.get("id") is None else str(record["id"])
    name = text_of(record.get("name") or record.get("tool_name")) or None
    if role == "tool_result":
        text = text_of(record.get("content"))
        yield Message(role, text, "", time, source_id, tool=name, call=record.get("tool_call_id"))
        return
    if thinking := record.get("thinking") or record.get("reasoning") or record.get("reasoning_content"):
        yield Message("thinking", text_of(thinking), "", time, source_id)
    calls = record.get("tool_calls") or ([record["function_call"]] if record.get("function_call") else [])
    content = (record.get("content") if calls else record["content"]) or record.get("refusal")
    for message in from_parts(role, content, "", time, source_id):
        if message.role == role:
            message.speaker = name
            message.text = text_of([message.text, *("[image]" for _ in record.get("images") or ())])
        yield message
    for call in calls:
        yield call_in(call.get("function") or call.get("custom") or call, "", time, source_id, call.get("id"))


def _plainly(role: str) -> str:
    from unicodedata import normalize

    return normalize("NFKC", role).strip().rstrip(".:").lower()
