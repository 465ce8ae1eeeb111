"""pi: `sessions/<folder>/<time>_<session>.jsonl`, a header and a tree of entries. OpenClaw has the same entries."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator

from lib.core.message import Message
from lib.core.times import parse_time
from lib.sources import branches
from lib.sources.authors import exit_code, keep_only, shell_command
from lib.sources.containers import jsonl
from lib.sources.content import NO_SUMMARY, from_parts, string, text_of
from lib.sources.transcript import Reading, Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Record

    EntrySource = Callable[[Reading], Iterator[Record]]

_SKILL = r'(?s)<skill name="(?P<name>[^"]+)" location="[^"]+">\n.*?\n</skill>(?:\n\n(?P<typed>.+))?'
_ATTACHED_FILE = r'(?s)<file name="(?P<path>[^"\n]+)">(?:\n.*?\n|[^\n]*)</file>(?:\n|$)'


def transcripts(sample: Sample) -> Iterator[Transcript]:
    header = header_of(sample)

    def read(reading: Reading) -> Iterator[Message]:
        yield from reading.convert(jsonl.records(sample.path, reading), Entries(header, reading).follow)
        branches.settle(reading, Entries(header, branches.Survey(reading)).steps(sample.records))
        if origin := string(header.get("parentSession") or header.get("branchedFrom")):
            reading.facts["forked_from"] = _session_in_name(origin)

    yield Transcript(sample.path, header["id"], read, folder=header.get("cwd"))


def header_of(sample: Sample) -> Record:
    first = next(sample.head())
    header = first if first.get("type") == "session" else {}
    return {**header, "id": str(header.get("id") or _session_in_name(sample.path))}


def _session_in_name(path: str) -> str:
    return os.path.basename(path.replace("\\", "/")).partition(".jsonl")[0].rpartition("Z_")[2]


def _name(entry_id: object) -> str:
    return str(entry_id)[:64]  # the cursor keeps one


class Entries:
    """Every branch of the tree is kept, in the order it was written."""

    def __init__(self, header: Record, reading: Reading) -> None:
        self._header = header
        self._reading = reading

    def follow(self, entry: Record) -> Iterator[Message]:
        """An entry's messages, in a pass that notes when the conversation goes back."""
        state = self._reading.state
        yield from self.convert(entry)
        if self._parent(entry) not in (None, state.get("leaf", branches.START)):
            branches.went_back(self._reading)
        if entry.get("type") != "session":
            state["leaf"] = _name(entry.get("id"))

    def steps(self, entries: EntrySource) -> Iterator[branches.Step]:
        for entry in entries(self._reading):
            messages = list(self._reading.convert([entry], self.follow))
            yield _name(entry.get("id")), self._parent(entry), messages

    def _parent(self, entry: Record) -> str | None:
        return _name(entry["parentId"] or branches.START) if "parentId" in entry else None

    def convert(self, entry: Record) -> Iterator[Message]:
        kind = entry.get("type")
        if kind == "session_info":
            self._reading.learn(name=entry.get("name"))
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
            yield from self._reply(from_parts(role, said["content"], key, time, source_id), said)
        elif role == "toolResult":
            yield from self._result(Message("tool_result", text_of(said.get("content")), key, time, source_id), said)
        elif role == "bashExecution":
            result = Message("tool_result", text_of(said.get("output")), key, time, source_id)
            result.exit_code = exit_code(said.get("exitCode"))
            result.failed = bool(result.exit_code or said.get("cancelled"))
            yield from shell_command(result, "bash", said["command"])

    def _incoming(self, message: Message, said: Record) -> Iterator[Message]:
        """pi puts a skill's text, and that of each file given as `@path`, before what was typed."""
        text, files = message.text, []
        if text.startswith("<skill") and (skill := re.fullmatch(_SKILL, text)):
            text = f"/skill:{skill['name']} {skill['typed'] or ''}".rstrip()
        while text.startswith("<file") and (file := re.match(_ATTACHED_FILE, text)):
            text = text[file.end() :]
            files.append(f"[{file['path']}]")
        yield keep_only(message, text_of([text, *files]))

    def _reply(self, messages: Iterator[Message], said: Record) -> Iterator[Message]:
        return messages

    def _result(self, message: Message, said: Record) -> Iterator[Message]:
        details = said["details"] if isinstance(said.get("details"), dict) else {}
        message.tool, message.call, message.details = said.get("toolName"), said.get("toolCallId"), details
        message.exit_code = exit_code(details.get("exitCode"))
        message.failed = bool(said.get("isError") or message.exit_code)
        if message.failed and (status := re.search(r"(?:^|\n)Command exited with code (\d{1,9})$", message.text[-40:])):
            message.exit_code = int(status[1])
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
