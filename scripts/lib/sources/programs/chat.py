"""Plain chat: any list of objects with a role and content, as OpenAI's, Anthropic's and Ollama's APIs take them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator

from lib.core.message import Message
from lib.core.times import parse_time
from lib.sources.content import Occurrences, call_in, from_parts, text_of
from lib.sources.transcript import Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Reading, Record

_ROLES = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai", "model", "bot"), "assistant"),
    **dict.fromkeys(("tool", "function", "tool_result"), "tool_result"),
    **{role: role for role in ("task", "thinking", "summary", "tool_call")},
}
_PROMPTS = ("system", "developer")


def transcripts(sample: Sample) -> Iterator[Transcript]:
    name = os.path.splitext(os.path.basename(sample.path))[0]
    yield Transcript(sample.path, name, lambda reading: read(sample.records(reading), reading), anonymous=True)


def read(records: Iterable[Record], reading: Reading) -> Iterator[Message]:
    tidy = ({name.strip().lower(): value for name, value in record.items()} for record in records)
    return _keyed(_paired(reading.convert(tidy, lambda record: convert(record, reading))), reading.session)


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
