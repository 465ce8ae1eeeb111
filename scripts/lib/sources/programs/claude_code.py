"""Claude Code: `projects/<folder>/<session>.jsonl`, with subagents and large tool output in `<session>/`.

What `claude -p --output-format stream-json` prints is the same records, with other names for some fields.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from lib.core.message import Message
from lib.sources.containers import jsonl
from lib.sources.containers.streams import MAX_RECORD_BYTES
from lib.sources.content import text_of
from lib.sources.programs.claude_code_records import Conversation
from lib.sources.programs.claude_code_rewinds import Rewinds
from lib.sources.transcript import Reading, Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Record

_NOISE = (b'{"type":"api-request', b'{"type":"file-history-snapshot"')


def transcripts(sample: Sample) -> Iterator[Transcript]:
    path = sample.path
    first = next((record for record in sample.head() if "cwd" in record), {})
    if "session_id" in first and "sessionId" not in first:
        runs = {record["session_id"]: record["cwd"] for record in sample.records(Reading()) if "cwd" in record}
        yield from (_printed_run(sample, session, folder) for session, folder in runs.items())
        return
    stem = os.path.splitext(os.path.basename(path))[0]
    # A resumed session's file can open with an earlier session's records, so a file named by the host wins.
    session = stem if len(stem) == 36 and stem.count("-") == 4 else first.get("sessionId") or stem
    parent = None
    if first.get("isSidechain") and (first.get("agentId") or stem.startswith("agent-")):
        session, parent = f"agent-{first['agentId']}" if first.get("agentId") else stem, first.get("sessionId")
    session_folder = path.rpartition(f"{os.sep}subagents{os.sep}")[0] if parent else ""
    spill_folder = os.path.join(os.path.realpath(session_folder or os.path.splitext(path)[0]), "tool-results")

    def replay() -> Iterator[tuple[Record, list[Message]]]:
        again = Reading(transcript)
        conversation = Conversation(again)
        records = jsonl.records(path, again, resume=False, is_noise=_is_noise)
        return again.convert(records, lambda record: [(record, conversation.messages(record))])

    def read(reading: Reading) -> Iterator[Message]:
        conversation, rewinds = Conversation(reading), Rewinds(path, reading, replay)
        if isinstance(first.get("forkedFrom"), dict):
            reading.facts["forked_from"] = str(first["forkedFrom"].get("sessionId"))
        elif not parent and session == stem and first.get("sessionId", session) != session:
            reading.facts["continues"] = str(first["sessionId"])

        def convert(record: Record) -> list[Message]:
            messages = conversation.messages(record)
            if not reading.only:  # records picked from here and there would look like a rewind
                rewinds.follow(record, messages)
            for message in messages:
                if message.role == "tool_result" and message.text.startswith("<persisted-output>"):
                    message.text = _whole_output(message.text, message.details, spill_folder)
            return messages

        records = jsonl.records(path, reading, is_noise=lambda line: _is_noise(line) or rewinds.passes_over(line))
        return reading.convert(records, convert)

    transcript = Transcript(path, session, read, folder=first.get("cwd"), parent=parent)
    yield transcript


def _printed_run(sample: Sample, session: str, folder: str) -> Transcript:
    """People save each run over the last or append it, so the session is named by its records alone."""

    def as_saved(record: Record) -> Record:
        names = {"isSidechain": "parent_tool_use_id", "isMeta": "isSynthetic", "toolUseResult": "tool_use_result"}
        return {**record, **{saved: record.get(printed) for saved, printed in names.items()}}

    def read(reading: Reading) -> Iterator[Message]:
        own = (as_saved(record) for record in sample.records(reading) if record.get("session_id") == session)
        return reading.convert(own, Conversation(reading).messages)

    return Transcript(sample.path, session, read, folder=folder, part=str(session))


def _is_noise(line: bytes) -> bool:
    """Most of a recent file's bytes. A line that is unfinished, or runs into a message, is read like any other."""
    return line.startswith(_NOISE) and line.endswith(b"}\n") and b'"parentUuid"' not in line


def _whole_output(preview: str, result: object, spill_folder: str) -> str:
    """Takes only the file's name from the record: a transcript must not be able to point us at another file."""
    named = re.search(r"saved to: .*[/\\]([\w.-]+)\s*$", preview[:1000], re.MULTILINE)
    path = os.path.join(spill_folder, named[1]) if named else ""
    try:
        if path == os.path.realpath(path) and os.path.isfile(path) and os.path.getsize(path) <= MAX_RECORD_BYTES:
            with open(path, encoding="utf-8", errors="replace", newline="") as file:
                return file.read()
    except OSError:
        pass
    return text_of([preview, result.get("stdout")]) if isinstance(result, dict) else preview
