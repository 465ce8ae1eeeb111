"""Copilot CLI: `session-state/<session>/events.jsonl`, with its subagents' events in line."""

from __future__ import annotations

import os
from collections.abc import Iterator

from lib.core.message import Message
from lib.core.times import parse_time
from lib.sources.containers import jsonl
from lib.sources.content import NO_SUMMARY, scoped, text_of, tool_call
from lib.sources.transcript import Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Reading, Record


def transcripts(sample: Sample) -> Iterator[Transcript]:
    start: Record = next((event["data"] for event in sample.head() if event.get("type") == "session.start"), {})
    name = os.path.basename(os.path.splitext(sample.path)[0].removesuffix(f"{os.sep}events"))

    def read(reading: Reading) -> Iterator[Message]:
        return reading.convert(jsonl.records(sample.path, reading), lambda event: _convert(event, reading))

    yield Transcript(sample.path, start.get("sessionId") or name, read, folder=(start.get("context") or {}).get("cwd"))


def _convert(event: Record, reading: Reading) -> Iterator[Message]:
    for number, message in enumerate(_messages(event, reading.state)):
        message.source_id, message.time = event["id"], parse_time(event.get("timestamp"))
        message.key = f"{scoped(event['id'], reading.session)} {message.role} {number}"
        yield message


def _messages(event: Record, state: Record) -> Iterator[Message]:
    kind, data = event.get("type"), event.get("data") or {}
    if kind == "user.message":
        origin = data.get("source") or ""
        if not origin.startswith(("skill-", "system")):
            attached = [f"[{item.get('displayName') or 'file'}]" for item in data.get("attachments") or ()]
            role = "task" if event.get("agentId") or origin.startswith("agent-") else "user"
            yield Message(role, text_of([data["content"], *attached]), "")
    elif kind in ("assistant.message", "assistant.reasoning"):
        thinking = text_of(data.get("reasoningText" if kind == "assistant.message" else "content"))
        repeated = state.get("thinking") == [kind != "assistant.message", len(thinking)]  # some builds write both
        state["thinking"] = [kind == "assistant.message", len(thinking)]
        yield Message("thinking", "" if repeated else thinking, "")
        if kind == "assistant.message":
            yield Message("assistant", text_of(data.get("content")), "")
            for call in data.get("toolRequests") or ():
                yield tool_call(call["name"], call.get("arguments"), "", None, None, call.get("toolCallId"))
    elif kind == "tool.user_requested":
        yield tool_call(data["toolName"], data.get("arguments"), "", None, None, data.get("toolCallId"))
    elif kind == "tool.execution_complete":
        text = text_of([(data.get("result") or {}).get("content"), (data.get("error") or {}).get("message")])
        yield Message("tool_result", text, "", call=data.get("toolCallId"), failed=data.get("success") is False)
    elif kind == "system.notification":  # a background command's or agent's result
        yield Message("tool_result", text_of(data["content"]), "", tool="notification")
    elif kind == "session.compaction_complete" and data.get("success") is not False:
        yield Message("summary", text_of(data.get("summaryContent")) or NO_SUMMARY, "")
