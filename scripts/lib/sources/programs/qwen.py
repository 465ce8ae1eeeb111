"""Qwen Code: `projects/<folder>/chats/<session>.jsonl`, with subagents in `subagents/<session>/`."""

from __future__ import annotations

import os
from collections.abc import Iterator

from lib.core.message import HOST, Message
from lib.core.times import parse_time
from lib.sources import branches
from lib.sources.authors import exit_code, is_goal, keep_only, with_user_words
from lib.sources.containers import jsonl
from lib.sources.content import NO_SUMMARY, branch_name, scoped, short_hash, string
from lib.sources.programs.google_parts import SUMMARY_ACCEPTED, parts_of, prompt, spoken, thought, tool_messages, typed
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
        yield from reading.convert(jsonl.records(sample.path, reading), lambda record: _placed(record, reading))
        branches.settle(reading, _steps(sample, branches.Survey(reading)))

    yield Transcript(sample.path, session, read, folder=first.get("cwd"), parent=parent)


def _steps(sample: Sample, survey: Reading) -> Iterator[branches.Step]:
    for record in sample.records(survey):
        parent = str(record.get("parentUuid") or branches.START) if record.get("subtype") == "rewind" else None
        yield str(record.get("uuid")), parent, survey.convert([record], lambda said: _convert(said, survey))


def _placed(record: Record, reading: Reading) -> Iterator[Message]:
    subtype, payload = record.get("subtype"), record.get("systemPayload") or {}
    if subtype == "rewind":
        branches.went_back(reading)
    elif subtype == "custom_title" and (title := string(payload.get("customTitle"))):
        reading.facts["title" if payload.get("titleSource") == "auto" else "name"] = title
    if "forkedFrom" in record:
        reading.learn(forked_from=record["forkedFrom"]["sessionId"])
    for message in _convert(record, reading):
        message.branch, message.folder = branch_name(record.get("gitBranch")), string(record.get("cwd"))
        yield message


def _convert(record: Record, reading: Reading) -> Iterator[Message]:
    kind, subtype, payload = record.get("type"), record.get("subtype"), record.get("systemPayload") or {}
    if kind not in ("user", "assistant", "tool_result") and subtype not in ("chat_compression", "slash_command"):
        return
    uuid, time = record["uuid"], parse_time(record.get("timestamp"))
    key = f"{scoped(uuid, reading.session)} {time}"  # one reply may be several records under one uuid
    if subtype == "chat_compression":
        yield Message("summary", _summary(payload), key, time, uuid)
        return
    if subtype == "slash_command":
        is_expanded = payload.get("sentToModel") and record.get("promptId")
        if is_expanded:  # the prompt of that id is the command's template, and not what was typed
            reading.state["command"] = short_hash(record["promptId"])
        if payload.get("phase") == "invocation" and (is_expanded or is_goal(payload["rawCommand"])):
            yield Message("user", payload["rawCommand"], key, time, uuid)
        return
    parts = parts_of(record["message"]["parts"])
    if kind == "assistant":
        yield Message("thinking", thought(parts), f"{key} thinking", time, uuid)
        yield Message("assistant", spoken(parts), key, time, uuid)
    elif kind == "user" and (subtype == "notification" or record.get("provenance") == "external_agent"):
        yield Message("tool_result", spoken(parts), key, time, uuid, tool=subtype)
    elif kind == "user":
        text = string(payload.get("displayText")) or typed(parts)
        yield from prompt(keep_only(Message(_asker(record, reading), "", key, time, uuid), text))
    for message in tool_messages(parts, key, time, uuid):
        yield from _result(message, record.get("toolCallResult") or {}) if kind == "tool_result" else [message]


def _asker(record: Record, reading: Reading) -> str:
    if "promptId" in record and short_hash(record["promptId"]) == reading.state.pop("command", None):
        return HOST
    if record.get("isSidechain") or record.get("subtype") == "cron":
        return "task"
    return "user" if record.get("provenance", "real_user") == "real_user" else HOST


def _result(message: Message, about: Record) -> Iterator[Message]:
    shown = about["resultDisplay"] if isinstance(about.get("resultDisplay"), dict) else {}
    message.failed = message.failed or about.get("status") == "error"
    if shown.get("type") == "shell_result":
        message.exit_code = exit_code(shown.get("exitCode"))
    answers = shown.get("answers") if shown.get("type") == "ask_user_question_answers" else None
    return with_user_words(message, [each["answer"] for each in answers or ()])


def _summary(payload: Record) -> str:
    """The new history opens with the summary; the rest of it repeats earlier records."""
    opening = [parts_of(turn.get("parts")) for turn in (payload.get("compressedHistory") or ())[:4]]
    pairs = zip(opening, opening[1:])
    said = next((turn for turn, reply in pairs if spoken(reply).startswith(SUMMARY_ACCEPTED)), None)
    return typed(said or next(iter(opening), [])) or NO_SUMMARY
