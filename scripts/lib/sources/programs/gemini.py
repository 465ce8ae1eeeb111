"""Gemini CLI: `tmp/<project>/chats/session-*.jsonl`, a log in which messages recur, or the older `.json` document."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from lib.core.ids import digest
from lib.core.message import HOST, Message
from lib.core.times import parse_time
from lib.sources import branches
from lib.sources.authors import keep_only, with_user_words
from lib.sources.containers import jsonl
from lib.sources.content import decoded, scoped, text_of, tool_call
from lib.sources.programs.google_parts import (
    SUMMARY_ACCEPTED,
    parts_of,
    prompt,
    result,
    spoken,
    thought,
    tool_messages,
    typed,
)
from lib.sources.transcript import Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Reading, Record

_WINDOW = 50  # messages that wait for a later copy of themselves
_COPYING_MS = 2000
_HOST_PROMPTS = (
    "System: Please continue.",
    "System: Potential loop detected.",
    "[System: You ",
    "Here is the user's editor context as a JSON object.",
    "Here is a summary of changes in the user's editor context",
)
_HOST_REPLIES = (
    "[The previous response was interrupted before it completed.]",
    "Binary content received. Proceeding with analysis.",
)
_STEERING = r"(?s)User steering update:\s*<user_input>\n(.*)\n</user_input>"
_PLAN_FEEDBACK = r"(?s)Plan rejected\. User feedback: (.*)\n\nThe plan is stored at: "


def transcripts(sample: Sample) -> Iterator[Transcript]:
    path = sample.path
    header = {**next(sample.head(), {}), **sample.header}
    folder, parent = os.path.split(os.path.dirname(path))
    is_subagent = header.get("kind") == "subagent"
    is_nested = os.path.basename(folder) == "chats"

    def read(reading: Reading) -> Iterator[Message]:
        is_log = sample.layout == "lines"
        records = jsonl.records(path, reading) if is_log else branches.rewritten(sample.records(reading), reading)
        yield from reading.convert(_last_copies(records, reading), lambda said: _convert(said, reading, is_subagent))
        branches.settle(reading, _steps(sample, branches.Survey(reading)))
        reading.learn(title=sample.header.get("summary"))

    session = header.get("sessionId") or os.path.splitext(os.path.basename(path))[0]
    root = _project_root(os.path.dirname(folder) if is_nested else folder, header.get("projectHash"))
    yield Transcript(path, session, read, folder=root, parent=parent if is_nested else None)


def _project_root(store: str, project_hash: object) -> str | None:
    """The transcript has only the SHA-256 of its folder. Older versions wrote the path nowhere."""
    if marked := _text_in(os.path.join(store, ".project_root")).strip():
        return marked
    from hashlib import sha256

    try:
        known = list(json.loads(_text_in(os.path.join(store, "..", "..", "projects.json")) or "{}").get("projects", ()))
        known.append(os.getcwd())
        while known[-1] != os.path.dirname(known[-1]):
            known.append(os.path.dirname(known[-1]))
        return next((path for path in known if sha256(os.fsencode(path)).hexdigest() == project_hash), None)
    except (OSError, ValueError, AttributeError, TypeError):
        return None


def _text_in(path: str) -> str:
    if not os.path.isfile(path):
        return ""
    with open(path, "rb") as file:
        return file.read(1 << 20).decode(errors="replace")


def _last_copies(records: Iterable[Record], reading: Reading) -> Iterator[Record]:
    """Each message's last full copy. What `$set` and `$patch` do to a message only shortens it for the model."""
    waiting: dict[str, tuple[int, tuple[int, int], Record]] = {}

    def release(count: int) -> Iterator[Record]:
        current = reading.record, reading.place
        for name in list(islice(waiting, count)):
            reading.record, reading.place, said = waiting.pop(name)
            yield said
        reading.record, reading.place = current

    compacted_at = None
    for record in records:
        change = record["$set"] if isinstance(record.get("$set"), dict) else {}
        listed = change.get("messages")
        reading.learn(title=change.get("summary") or record.get("summary"))
        if "$rewindTo" in record:
            branches.went_back(reading)
        for said in listed if isinstance(listed, list) else [record]:
            if not isinstance(said, dict) or said.get("type") not in ("user", "gemini"):
                continue
            # A compaction writes its summary, a stock reply, and then the latest messages again under new ids.
            if said.get("content") == [{"text": SUMMARY_ACCEPTED}]:
                compacted_at = parse_time(said.get("timestamp"))
                if waiting and (summary := next(reversed(waiting.values()))[-1])["type"] == "user":
                    summary["is_summary"] = True
            elif not _is_copy(said, compacted_at) and not (listed and str(said.get("id")) in waiting):
                waiting[str(said.get("id"))] = reading.record, reading.place, said
                reading.settled = False
        if "id" not in record:
            compacted_at = None
        if len(waiting) > 2 * _WINDOW:
            yield from release(len(waiting) - _WINDOW)
    yield from release(len(waiting))
    reading.settled = True
    reading.save()


def _is_copy(said: Record, compacted_at: int | None) -> bool:
    if compacted_at is None or not isinstance(said.get("content"), list):
        return False
    return 0 <= (parse_time(said.get("timestamp")) or 0) - compacted_at < _COPYING_MS


def _steps(sample: Sample, survey: Reading) -> Iterator[branches.Step]:
    """A rewind names the first message to go, which may be a compaction's copy of an earlier one."""
    before: dict[str, str] = {}
    before_text: dict[int, str] = {}
    leaf, compacted_at = branches.START, None
    for record in sample.records(survey):
        name = str(record.get("id"))
        if "id" not in record:
            compacted_at = None
            if "$rewindTo" in record:
                leaf = f"rewind {survey.record}"
                yield leaf, before.get(str(record["$rewindTo"])), ()
        elif record.get("content") == [{"text": SUMMARY_ACCEPTED}]:
            compacted_at = parse_time(record.get("timestamp"))
        elif _is_copy(record, compacted_at):
            before[name] = before_text.get(hash(str(record["content"])), leaf)
        elif record.get("type") in ("user", "gemini"):
            if name not in before:
                before[name] = before_text[hash(str(record.get("content")))] = leaf
                leaf = name
            yield name, None, survey.convert([record], lambda said: _convert(said, survey, False))


def _convert(said: Record, reading: Reading, is_subagent: bool) -> Iterator[Message]:
    source_id, time, parts = said["id"], parse_time(said.get("timestamp")), parts_of(said.get("content"))
    key, state = scoped(source_id, reading.session), reading.state
    answered = state.setdefault("results", [])  # a result is written with its call, and again as the user's
    if said["type"] == "user":
        if any("functionResponse" in part for part in parts):
            results = tool_messages(parts, key, time, source_id)
            for found in results:
                if digest(str(found.call)) not in answered:
                    yield from with_user_words(found, _user_words(found))
            if steering := re.match(_STEERING, parts[0].get("text") or ""):
                yield Message("user", steering[1], f"{key} steering", time, source_id)
        else:
            yield from _prompt(said, Message("task" if is_subagent else "user", spoken(parts), key, time, source_id))
        return
    thoughts = [[note.get("subject"), note.get("description")] for note in said.get("thoughts") or ()]
    thinking = text_of(thoughts) or thought(parts)
    yield Message(HOST if thinking in _HOST_REPLIES else "thinking", thinking, f"{key} thinking", time, source_id)
    text = spoken(parts)
    last_reply, first_length = state.get("reply", (None, 0))
    if last_reply != digest(key) or not first_length:
        state["reply"] = digest(key), (first_length := len(text))
    has_grown = first_length < len(text)  # since the last run
    role = HOST if text in _HOST_REPLIES else "assistant"
    grown_key = f"{key} {len(text)}"
    for reply_key in (key, grown_key) if reading.only else [grown_key if has_grown else key]:
        yield Message(role, text, reply_key, time, source_id)
    if not said.get("toolCalls"):
        yield from tool_messages(parts, key, time, source_id)
    for number, call in enumerate(said.get("toolCalls") or ()):
        call_time = parse_time(call.get("timestamp")) or time
        yield tool_call(call["name"], call.get("args"), f"{key} call {number}", call_time, source_id, call.get("id"))
        if call.get("result"):
            answer = result(_own_parts(call), f"{key} result {number}", call_time, source_id)
            answer.call, answer.failed = call.get("id"), answer.failed or call.get("status") == "error"
            answered[:] = *answered[-_WINDOW - number :], digest(str(answer.call))
            yield from with_user_words(answer, _user_words(answer))


def _prompt(said: Record, message: Message) -> Iterator[Message]:
    """When the host sends a prompt of its own, `displayContent` is still the user's last."""
    shown = parts_of(said.get("displayContent"))
    if message.text.startswith(_HOST_PROMPTS) or (shown and message.text == "Please continue."):
        message.role = HOST
    text = typed(shown or parts_of(said.get("content")))
    if steering := text.startswith("User steering") and re.match(_STEERING, text):
        text = steering[1]
    if said.get("is_summary") and "<state_snapshot>" in text:
        message.role = "summary"
    return prompt(keep_only(message, text))


def _user_words(result: Message) -> object:
    if result.tool == "ask_user" and isinstance(form := decoded(result.text.partition("\n")[0]), dict):
        return list((form.get("answers") or {}).values())
    if result.tool == "exit_plan_mode" and result.text.startswith("Plan rejected."):
        result.rejected = True
        feedback = re.match(_PLAN_FEEDBACK, result.text)
        return feedback and feedback[1]
    return None


def _own_parts(call: Record) -> list[Record]:
    """After a resume, each of a reply's calls holds the results of them all."""
    parts = parts_of(call["result"])
    own = [part for part in parts if part.get("functionResponse", call).get("id") == call.get("id")]
    return own if any("functionResponse" in part for part in own) else parts
