"""Qwen Code: `projects/<folder>/chats/<session>.jsonl`, with subagents in `subagents/<session>/`."""

from __future__ import annotations

import os
from collections.abc import Iterator

from lib.core.message import Message
from lib.core.times import parse_time
from lib.sources.containers import jsonl
from lib.sources.content import NO_SUMMARY, scoped
from lib.sources.programs.google_parts import SUMMARY_ACCEPTED, parts_of, spoken, thought, tool_messages, typed
from lib.sources.transcript import Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Reading, Record


def transcripts(sample: Sample) -> Iterator[Transcript]:
    first = next(record for record in sample.head() if "sessionId" in record)
    session, parent = first["sessionId"], None
    if first.get("isSidechain"):
        session, parent = os.path.splitext(os.path.basename(sample.path))[0], session

    def read(reading: Reading) -> Iterator[Message]:
        return reading.convert(jsonl.records(sample.path, reading), lambda record: _convert(record, session))

    yield Transcript(sample.path, session, read, folder=first.get("cwd"), parent=parent)


def _convert(record: Record, session: str) -> Iterator[Message]:
    kind, subtype = record.get("type"), record.get("subtype")
    if kind not in ("user", "assistant", "tool_result") and subtype != "chat_compression":
        return
    uuid, time = record["uuid"], parse_time(record.get("timestamp"))
    key = f"{scoped(uuid, session)} {time}"  # one reply may be several records under one uuid
    if subtype == "chat_compression":
        yield Message("summary", _summary(record.get("systemPayload") or {}), key, time, uuid)
        return
    parts = parts_of(record["message"]["parts"])
    if kind == "assistant":
        yield Message("thinking", thought(parts), f"{key} thinking", time, uuid)
        yield Message("assistant", spoken(parts), key, time, uuid)
    elif kind == "user" and (subtype == "notification" or record.get("provenance") == "external_agent"):
        yield Message("tool_result", spoken(parts), key, time, uuid, tool=subtype)
    elif kind == "user" and record.get("isSidechain"):
        yield Message("task", typed(parts), key, time, uuid)
    elif kind == "user" and record.get("provenance", "real_user") == "real_user":
        shown = (record.get("systemPayload") or {}).get("displayText")
        yield Message("user", shown if shown and isinstance(shown, str) else typed(parts), key, time, uuid)
    yield from tool_messages(parts, key, time, uuid)


def _summary(payload: Record) -> str:
    """The new history opens with the summary; the rest of it repeats earlier records."""
    opening = [parts_of(turn.get("parts")) for turn in (payload.get("compressedHistory") or ())[:4]]
    pairs = zip(opening, opening[1:])
    said = next((turn for turn, reply in pairs if spoken(reply).startswith(SUMMARY_ACCEPTED)), None)
    return typed(said or next(iter(opening), [])) or NO_SUMMARY
