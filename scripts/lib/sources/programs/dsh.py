"""DeepSeek Harness: `sessions/<folder>/<session>/session[.v4].jsonl[.zstd]`, a header and then events."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from lib.core.message import HOST, Message
from lib.core.times import parse_time
from lib.sources.authors import is_goal, with_user_words
from lib.sources.containers import jsonl
from lib.sources.content import NO_SUMMARY, decoded, from_parts, short_hash, string, text_of
from lib.sources.transcript import Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Reading, Record

_UUID_LENGTH = 36
# The shell tool reports a failed command in its text, and not as an error.
_FAILED = r"(?m)^\[(?:exit code: (?P<code>-?[1-9]\d{0,9})|killed by signal[^\]]*|timed out[^\]]*)\]$"
_SETTINGS = ("permission", "model", "export", "feedback", "compact")
_REFUSALS = ("the user rejected ", "The user chose to keep planning")
_PLAN_FEEDBACK = "The user chose to keep planning; their feedback: "


def transcripts(sample: Sample) -> Iterator[Transcript]:
    first = next(sample.head())
    header = first if first.get("type") == "session" else {}
    session = str(header.get("id") or os.path.basename(os.path.dirname(sample.path)))
    # A fork names a parent too, but is a conversation of its own.
    parent = (
        header.get("parentSession") if header.get("origin") == "subagent" or header.get("delegationDepth") else None
    )

    def read(reading: Reading) -> Iterator[Message]:
        return reading.convert(jsonl.records(sample.path, reading), _DshLog(header, parent, reading).convert)

    yield Transcript(sample.path, session, read, folder=header.get("cwd"), parent=parent)


class _DshLog:
    def __init__(self, header: Record, parent: str | None, reading: Reading) -> None:
        self._created = parse_time(header.get("createdAt")) or 0
        self._parent = parent
        self._reading = reading
        if not parent:
            reading.learn(forked_from=header.get("parentSession"))

    def convert(self, event: Record) -> Iterator[Message]:
        kind = event.get("type")
        if isinstance(event.get("surfaceOp"), dict):
            return  # a shortened copy of a result, or the summary again, that replaces what the model sees
        if kind == "user/message":
            yield from self._incoming(event, event["data"])
        elif kind == "assistant/message":
            said = event["data"].get("message", event["data"])
            key = self._key(event, said.get("id"))
            parts = list(from_parts("assistant", said["content"], key, parse_time(event.get("time")), said.get("id")))
            self._reading.state["questions"] = [
                short_hash(part.call) for part in parts if part.tool == "ask_user_question"
            ]
            yield from parts
        elif kind == "tool/result":
            yield from self._result(event, event["data"].get("message", event["data"]))
        elif kind == "compaction/summary":
            text = text_of(event["data"]["summary"]) or NO_SUMMARY
            yield self._message(event, "summary", text, event["data"].get("compactionId"))
        elif kind == "command/run" and (event["data"].get("args") or "").strip():
            command = event["data"]
            text = f"/{command['name']} {command['args'].strip()}"
            is_setting = command["name"] in _SETTINGS or text == "/plan off"
            is_request = is_goal(text) if command["name"] == "goal" else not is_setting
            yield self._message(event, "user" if is_request else HOST, text, command.get("commandId"))
        elif kind == "session/title" and (title := string(event["data"].get("title"))):
            author = (event["data"].get("source") or {}).get("kind")
            if author != "fallback":  # that one is only the first prompt's first words
                self._reading.facts["name" if author == "user" else "title"] = title

    def _incoming(self, event: Record, said: Record) -> Iterator[Message]:
        source = said.get("source") or {"kind": "user"}
        message = self._message(event, "user", text_of(said["content"]), said.get("id"))
        sender = source.get("senderSessionId")
        if sender and sender != self._parent:
            message.role, message.tool = "tool_result", "subagent"
        elif not sender and source["kind"] != "user":
            return
        elif self._parent and (message.time or self._created) >= self._created:  # what is older, it inherited
            message.role = "task"
        yield message

    def _result(self, event: Record, said: Record) -> Iterator[Message]:
        parts = said["content"]
        result = parts[0] if parts and isinstance(parts[0], dict) and parts[0].get("type") == "tool-result" else said
        message = self._message(event, "tool_result", text_of(result["content"]), said.get("id"))
        message.call = result.get("toolCallId") or result.get("callId")
        status = re.search(_FAILED, message.text[-1000:])
        message.failed = bool(result.get("isError") or status)
        message.exit_code = int(status["code"]) if status and status["code"] else None
        error = message.text.removeprefix("Error: ") if result.get("isError") else ""
        message.rejected = error.startswith(_REFUSALS)
        words: object = error[len(_PLAN_FEEDBACK) :] if error.startswith(_PLAN_FEEDBACK) else None
        is_answer = short_hash(message.call) in self._reading.state.get("questions", ()) or self._reading.only
        if is_answer and isinstance(form := decoded(message.text), dict):
            words = [[answer.get("selected"), answer.get("custom")] for answer in form.get("answers") or ()]
        return with_user_words(message, words)

    def _message(self, event: Record, role: str, text: str, source_id: str | None) -> Message:
        return Message(role, text, self._key(event, source_id), parse_time(event.get("time")), source_id)

    def _key(self, event: Record, source_id: str | None) -> str:
        """Forks and migrations keep ids and times, but a migration renumbers `seq`."""
        if source_id and len(source_id) >= _UUID_LENGTH:
            return f"{event['type']} {source_id}"
        scope = event.get("time") if source_id else None
        return f"{event['type']} {scope or (self._reading.session, self._created)} {source_id or self._reading.record}"
