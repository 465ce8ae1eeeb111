"""pi: `sessions/<folder>/<time>_<session>.jsonl`, a header and a tree of entries. OpenClaw has the same entries."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from lib.core.message import Message
from lib.core.times import parse_time
from lib.sources.containers import jsonl
from lib.sources.content import NO_SUMMARY, from_parts, text_of, tool_call
from lib.sources.transcript import Reading, Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Record


def transcripts(sample: Sample) -> Iterator[Transcript]:
    header = header_of(sample)

    def read(reading: Reading) -> Iterator[Message]:
        return reading.convert(jsonl.records(sample.path, reading), Entries(header, reading).convert)

    yield Transcript(sample.path, header["id"], read, folder=header.get("cwd"))


def header_of(sample: Sample) -> Record:
    first = next(sample.head())
    header = first if first.get("type") == "session" else {}
    return {**header, "id": str(header.get("id") or _session_in_name(sample.path))}


def _session_in_name(path: str) -> str:
    return os.path.basename(path.replace("\\", "/")).partition(".jsonl")[0].rpartition("Z_")[2]


class Entries:
    """Every branch of the tree is kept, in the order it was written."""

    def __init__(self, header: Record, reading: Reading) -> None:
        self._header = header
        self._reading = reading

    def convert(self, entry: Record) -> Iterator[Message]:
        kind = entry.get("type")
        if kind not in ("message", "compaction", "branch_summary"):
            return
        said = entry["message"] if kind == "message" else {"role": "summary"}
        role, source_id = said["role"], entry.get("id")
        time = parse_time(entry.get("timestamp") or said.get("timestamp"))
        key = self._key(role, source_id, time)
        if kind != "message":
            yield Message("summary", text_of(entry.get("summary")) or NO_SUMMARY, key, time, source_id)
        elif role == "user":
            yield from self._incoming(Message(role, text_of(said["content"]), key, time, source_id), said)
        elif role == "assistant":
            yield from from_parts(role, said["content"], key, time, source_id)
        elif role == "toolResult":
            details = said["details"] if isinstance(said.get("details"), dict) else {}
            failed = bool(said.get("isError") or details.get("exitCode"))
            text, tool, call = text_of(said.get("content")), said.get("toolName"), said.get("toolCallId")
            yield Message("tool_result", text, key, time, source_id, tool=tool, call=call, failed=failed)
        elif role == "bashExecution":
            yield tool_call("bash", {"command": said["command"]}, f"{key} call", time, source_id, key)
            failed = bool(said.get("exitCode") or said.get("cancelled"))
            yield Message("tool_result", text_of(said.get("output")), key, time, source_id, call=key, failed=failed)

    def _incoming(self, message: Message, said: Record) -> Iterator[Message]:
        yield message

    def _key(self, role: str, source_id: object, time: int | None) -> str:
        # Only the first version's header names a model. Its entries have no ids until pi rewrites the file with some.
        if source_id and "modelId" not in self._header:
            name = str(source_id)
            if len(name) >= 32:
                return name
            return f"{name} {time if time and re.fullmatch('[0-9a-f]{8}', name) else self._reading.session}"
        session, branched_from = self._reading.session, self._header.get("branchedFrom")
        if branched_from and time and time < (parse_time(self._header.get("timestamp")) or 0):
            session = _session_in_name(branched_from)
        last_time, count = self._reading.state.get("occurrence", (None, 0))
        count = count + 1 if time == last_time else 1
        self._reading.state["occurrence"] = time, count
        return f"{session} {role} {time} {count if time else self._reading.record}"
