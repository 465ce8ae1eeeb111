"""Copilot CLI: `session-state/<session>/events.jsonl`, with its subagents' events in line."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from lib.core.message import HOST, Message
from lib.core.times import parse_time
from lib.sources.authors import exit_code, with_user_words
from lib.sources.containers import jsonl
from lib.sources.content import NO_SUMMARY, branch_name, scoped, short_hash, string, text_of, tool_call
from lib.sources.transcript import Reading, Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Record

_MOVES = ("session.resume", "session.context_changed")
_REFUSAL = "The user rejected this tool call"
_ANSWERS = ("User responded: ", "User selected: ")
_EXIT_CODE = r"<(?:exited|[^<>]* completed) with exit code (-?\d{1,9})>\s*$"


def transcripts(sample: Sample) -> Iterator[Transcript]:
    start: Record = next((event["data"] for event in sample.head() if event.get("type") == "session.start"), {})
    name = os.path.basename(os.path.splitext(sample.path)[0].removesuffix(f"{os.sep}events"))
    context = start.get("context") or {}

    def read(reading: Reading) -> Iterator[Message]:
        return reading.convert(_events(sample.path, reading), _CopilotLog(sample.path, context, reading).convert)

    yield Transcript(sample.path, start.get("sessionId") or name, read, folder=context.get("cwd"))


def _events(path: str, reading: Reading) -> Iterator[Record]:
    """A rewind cuts the file short. A long session also begins a new file, which names the one before it."""
    may_have_lost, is_whole, has_earlier = "position" in reading.state, False, False
    for event in jsonl.records(path, reading):
        is_whole = is_whole or "position" not in reading.state
        if event.get("type") == "session.journal_link" and isinstance(event.get("data"), dict):
            earlier = os.path.join(os.path.dirname(path), os.path.basename(str(event["data"].get("previousFile"))))
            has_earlier = os.path.isfile(earlier)
            may_have_lost = may_have_lost and has_earlier
            yield from _events(earlier, Reading()) if has_earlier else ()
        elif not (has_earlier and event.get("checkpoint")):
            yield event
    if may_have_lost and is_whole and not reading.skipped:
        reading.stands_after = ""


class _CopilotLog:
    def __init__(self, path: str, context: Record, reading: Reading) -> None:
        self._path = path
        self._reading = reading
        self._state = reading.state
        self._first_place = _place(context)
        self._place: tuple[str | None, str | None] | None = None

    def convert(self, event: Record) -> Iterator[Message]:
        kind, data = event.get("type"), event.get("data") or {}
        if kind in _MOVES and not event.get("agentId") and (place := _place(data))[1]:
            self._place = place
            self._state["moved_at"] = None if place == self._first_place else self._reading.record
        for number, found in enumerate(self._messages(kind, event, data)):
            found.source_id, found.time = event["id"], parse_time(event.get("timestamp"))
            found.key = f"{scoped(event['id'], self._reading.session)} {found.role} {number}"
            for message in self._attributed(found, kind, data):
                message.branch, message.folder = self._place = self._place or self._earlier_place()
                yield message

    def _earlier_place(self) -> tuple[str | None, str | None]:
        """The cursor holds no text, so it has only the line of the last change of branch or folder."""
        if not (line := self._state.get("moved_at")):
            return self._first_place
        search = Reading()
        events = jsonl.records(self._path, search, resume=False, is_noise=lambda _: search.record != line)
        return _place(next(events, {}).get("data") or {})

    def _messages(self, kind: object, event: Record, data: Record) -> Iterator[Message]:
        if kind == "user.message":
            origin = data.get("source") or ""
            if not origin.startswith(("skill-", "system")):
                attached = [f"[{item.get('displayName') or 'file'}]" for item in data.get("attachments") or ()]
                role = "task" if event.get("agentId") or origin.startswith("agent-") else "user"
                yield Message(role, text_of([data["content"], *attached]), "")
        elif kind in ("assistant.message", "assistant.reasoning"):
            yield from self._reply(kind == "assistant.message", data)
        elif kind == "tool.user_requested":
            yield tool_call(data["toolName"], data.get("arguments"), "", None, None, data.get("toolCallId"))
        elif kind == "tool.execution_complete":
            text = text_of([(data.get("result") or {}).get("content"), (data.get("error") or {}).get("message")])
            yield Message("tool_result", text, "", call=data.get("toolCallId"), failed=data.get("success") is False)
        elif kind == "human_response.recorded":
            self._state["questions"] = [call for call in self._questions() if call != _call(data)]
            if data.get("actor") != "host_automation":
                given = data["response"]
                words = [given.get("answer"), given.get("feedback"), *(given.get("content") or {}).values()]
                yield Message("user", text_of(words), "")
        elif kind == "system.notification":  # a background command's or agent's result
            yield Message("tool_result", text_of(data["content"]), "", tool="notification")
        elif kind == "session.compaction_complete" and data.get("success") is not False:
            yield Message("summary", text_of(data.get("summaryContent")) or NO_SUMMARY, "")

    def _reply(self, is_message: bool, data: Record) -> Iterator[Message]:
        thinking = text_of(data.get("reasoningText" if is_message else "content"))
        repeated = self._state.get("thinking") == [not is_message, len(thinking)]  # some builds write both
        self._state["thinking"] = [is_message, len(thinking)]
        yield Message("thinking", "" if repeated else thinking, "")
        if is_message:
            yield Message("assistant", text_of(data.get("content")), "")
            for call in data.get("toolRequests") or ():
                if call["name"] == "ask_user":
                    self._state["questions"] = [*self._questions()[-8:], _call(call)]
                yield tool_call(call["name"], call.get("arguments"), "", None, None, call.get("toolCallId"))

    def _questions(self) -> list[int]:
        return list(self._state.get("questions", ()))

    def _attributed(self, message: Message, kind: object, data: Record) -> Iterator[Message]:
        words = ""
        if kind == "user.message" and data.get("isAutopilotContinuation"):
            message.role = HOST
        elif kind == "user.message" and (data.get("source") or "").startswith(("automation-", "schedule-")):
            message.role = "task"
        elif kind == "tool.execution_complete":
            stated = re.search(_EXIT_CODE, message.text[-200:])
            recorded = exit_code((data.get("shellExecution") or {}).get("exitCode"))
            message.exit_code = int(stated[1]) if stated and recorded is None else recorded
            message.rejected = message.failed and message.text.startswith(_REFUSAL)
            if message.rejected:
                words = ((data.get("error") or {}).get("message") or message.text).partition(". User feedback: ")[2]
            elif message.text.startswith(_ANSWERS) and (_call(data) in self._questions() or self._reading.only):
                words = message.text.partition(": ")[2]
        return with_user_words(message, words)


def _place(data: Record) -> tuple[str | None, str | None]:
    context = data.get("context") or data
    return branch_name(context.get("branch")), string(context.get("cwd"))


def _call(data: Record) -> int:
    return short_hash(data.get("toolCallId"))
