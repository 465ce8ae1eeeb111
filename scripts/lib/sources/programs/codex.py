"""Codex: `sessions/<date>/rollout-<time>-<thread>.jsonl`, from the first form of September 2025 on."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from itertools import islice

from lib.core.message import Message
from lib.core.times import parse_time
from lib.sources.containers import jsonl
from lib.sources.content import NO_SUMMARY, decoded, string, text_of, tool_call
from lib.sources.transcript import Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.sources.sample import Sample
    from lib.sources.transcript import Reading, Record

_CALLS = ("function_call", "custom_tool_call", "local_shell_call", "web_search_call", "tool_search_call")
_RESULTS = ("function_call_output", "custom_tool_call_output", "tool_search_output")
_TURN_EDGES = ("task_started", "task_complete", "turn_aborted")
_FAILURES = ("Script failed", "apply_patch verification failed")
_EXIT_CODE = re.compile(r"^(?:Process exited with code|Exit code:) (-?\d{1,10})$", re.MULTILINE)
_REFUSALS = ("exec command rejected by user", "patch rejected by user", "rejected by user")
_INJECTED = re.compile(r"\s*(?:</?[a-z_ ]+[ >]|# AGENTS\.md instructions)")
_INJECTED_AT_FIRST = re.compile(r"\s*<(?:environment_context|user_instructions)>")
_FORK_NOTICE = "You are the newly spawned agent."
_REMEMBERED = 16
_AFTER_TIME = len('{"timestamp":"2026-01-01T00:00:00.000Z",')
_NOISE = tuple(b'"type":"event_msg","payload":{"type":"%s"' % kind for kind in (b"token_count", b"agent_message"))


def transcripts(sample: Sample) -> Iterator[Transcript]:
    first = next(sample.head())
    meta = first.get("payload") if first.get("type") == "session_meta" else first
    meta = meta if isinstance(meta, dict) else {}
    session = str(meta.get("id") or os.path.basename(sample.path).partition(".jsonl")[0][-36:])
    folder = meta.get("cwd") or _folder_in_context(sample)
    root = meta.get("session_id") if meta.get("session_id") != session else None
    parent = (root or meta.get("parent_thread_id") or meta.get("forked_from_id")) if _is_subagent(meta) else None

    def read(reading: Reading) -> Iterator[Message]:
        return reading.convert(
            jsonl.records(sample.path, reading, is_noise=_is_noise), _Rollout(session, meta, reading).convert
        )

    remote = _git(meta).get("repository_url")
    yield Transcript(sample.path, session, read, folder=folder, parent=parent or _spawned_by(meta), remote=remote)


def _git(meta: Record) -> Record:
    return meta["git"] if isinstance(meta.get("git"), dict) else {}


def _is_noise(line: bytes) -> bool:
    """A quarter of a rollout's lines. One that is unfinished, or runs into the next record, is read like any other."""
    return line.startswith(_NOISE, _AFTER_TIME) and line.endswith(b"}}\n") and line.find(b'{"timestamp"', 1) < 0


def _is_subagent(meta: Record) -> bool:
    return isinstance(meta.get("source"), dict) and "subagent" in meta["source"]


def _spawned_by(meta: Record) -> str | None:
    try:
        return str(meta["source"]["subagent"]["thread_spawn"]["parent_thread_id"])
    except (KeyError, TypeError):
        return None


def _folder_in_context(sample: Sample) -> str | None:
    for record in islice(sample.head(), 10):
        if found := re.search(r"<cwd>([^<]+)</cwd>", text_of(record.get("content"))[:4096]):
            return found[1]
    return None


class _Rollout:
    """Codex writes most things twice, as a `response_item` and as an event. This keeps the better copy of each."""

    def __init__(self, session: str, meta: Record, reading: Reading) -> None:
        self._session = session
        self._subagent = _is_subagent(meta)
        self._first_own_row: int = meta.get("subagent_history_start_ordinal") or 0
        self._reading = reading
        self._state = reading.state
        self._timestamp: object = None
        self._commands: list[Message] = []  # finished commands, held until we see whether a result repeats them
        self._branch = string(_git(meta).get("branch"))
        if not self._subagent and string(meta.get("forked_from_id")):
            reading.facts["forked_from"] = meta["forked_from_id"]

    def convert(self, record: Record) -> Iterator[Message]:
        for message in self._messages(record):
            message.branch = self._branch
            yield message

    def _messages(self, record: Record) -> Iterator[Message]:
        if record.get("ordinal", self._first_own_row) < self._first_own_row:
            return
        payload = record.get("payload", record)
        kind = payload.get("type") or record.get("type")
        self._timestamp = record.get("timestamp")
        if kind in ("task_started", "turn_context") and payload.get("turn_id"):
            self._state["turn_id"] = str(payload["turn_id"])
        if kind in _TURN_EDGES:
            self._state["open_calls"] = 0
            yield from self._release_commands()
        elif record.get("type") == "event_msg":
            yield from self._event(payload["item"] if kind == "item_completed" else payload)
        elif kind in _CALLS:
            yield self._call(payload)
        elif kind in _RESULTS:
            yield from self._result(payload)
        elif kind == "message":
            yield from self._said(payload, (record.get("metadata") or {}).get("compaction_output"))
        elif kind == "reasoning":
            if text := text_of([payload.get("summary"), payload.get("content")]):
                yield self._message("thinking", text, payload.get("id"))
        elif kind == "agent_message":
            yield from self._from_agent(payload)
        elif kind == "compacted" and not self._state.pop("summarised", False):
            yield self._message("summary", text_of(payload.get("message")) or NO_SUMMARY)

    def _event(self, event: Record) -> Iterator[Message]:
        kind = event.get("type")
        if kind in ("user_message", "UserMessage"):
            self._state["has_prompt_events"] = True
            if not self._state.pop("prompt_taken", False):
                images = ["[image]"] * len([*(event.get("images") or ()), *(event.get("local_images") or ())])
                # Migration numbers these anew, so their ids cannot be part of the key.
                yield self._message(self._request_role(), text_of([event.get("message", event.get("content")), images]))
        elif kind in ("exec_command_end", "CommandExecution"):
            yield from self._command(event)
        elif kind == "thread_name_updated" and string(event.get("thread_name")):
            self._reading.facts["name"] = event["thread_name"]

    def _said(self, item: Record, is_summary: object) -> Iterator[Message]:
        if item["role"] == "assistant":
            self._state["summarised"] = bool(is_summary)
            yield self._message("summary" if is_summary else "assistant", text_of(item["content"]), item.get("id"))
        elif item["role"] == "user":
            parts = [text_of(part) for part in item["content"]]
            if parts and parts[0].startswith("<subagent_notification>"):
                yield self._message("tool_result", text_of(parts), item.get("id"), tool="subagent")
            elif "has_prompt_events" not in self._state and _may_be_typed(item):
                # Events say exactly what was typed, but the oldest rollouts have none. The event follows its item.
                injected = _INJECTED if self._timestamp else _INJECTED_AT_FIRST
                typed = [part for part in parts if not injected.match(part)]
                if typed:
                    self._state["prompt_taken"] = True
                    yield self._message(self._request_role(), text_of(typed))

    def _request_role(self) -> str:
        # A forked subagent's file opens with its parent's turns. Turn and thread ids are UUIDv7, which sort by time.
        return "task" if self._subagent and self._state.get("turn_id", self._session) >= self._session else "user"

    def _from_agent(self, item: Record) -> Iterator[Message]:
        if not any(part.get("type") == "encrypted_content" for part in item["content"]):
            text = text_of(item["content"])
            if text.startswith("Message Type: NEW_TASK"):
                yield self._message("task", text, item.get("id"))
            else:
                yield self._message("tool_result", text, item.get("id"), tool="subagent")

    def _call(self, item: Record) -> Message:
        name = item.get("name") or item["type"].removesuffix("_call")
        arguments = item.get("arguments") or item.get("input") or item.get("action")
        call = item.get("call_id")
        self._state["open_calls"] = self._state.get("open_calls", 0) + bool(call)
        source_id = item.get("id") or call
        return tool_call(name, arguments, self._key("tool_call", source_id), self._time(), source_id, call)

    def _result(self, item: Record) -> Iterator[Message]:
        output = decoded(item.get("output"))
        if isinstance(output, dict) and output.keys() == {"output", "metadata"}:
            text, exit_code = text_of(output["output"]), _number(output["metadata"].get("exit_code"))
        else:
            text = text_of(item.get("output", item.get("tools")))
            exit_code = _exit_code(text)
        call = item.get("call_id")
        repeated = [command for command in self._commands if command.text.strip() in text]
        self._commands = [command for command in self._commands if command not in repeated]
        failed = bool(exit_code) or text.startswith(_FAILURES) or any(command.failed for command in repeated)
        result = self._message("tool_result", text, item.get("id") or call, call=call, failed=failed)
        result.exit_code, result.rejected = exit_code, text in _REFUSALS
        if exit_code is None and len(repeated) == 1:
            result.exit_code, result.details = repeated[0].exit_code, repeated[0].details
        if self._subagent and text.startswith(_FORK_NOTICE):
            result.key += " in the fork"  # the parent has another result for the same call
        yield result
        if "truncated" not in text and not any(sign in text[:200] for sign in ("Process running", "aborted")):
            self._state["whole"] = [*self._state.get("whole", ())[-_REMEMBERED:], call]
        self._state["open_calls"] = max(self._state.get("open_calls", 0) - 1, 0)
        if not self._state["open_calls"]:
            yield from self._release_commands()

    def _command(self, event: Record) -> Iterator[Message]:
        """A command's own record is the only copy when its call was interrupted, and is cut less than the result."""
        call = event.get("call_id") or event.get("id")
        if call in self._state.get("whole", ()):
            return
        output, failed = text_of(event.get("aggregated_output")), bool(event.get("exit_code"))
        key = self._key("command", call)
        result = Message("tool_result", output, key, self._time(), call, tool="shell", call=call, failed=failed)
        result.arguments = {"command": event.get("command")}
        result.exit_code, result.details = _number(event.get("exit_code")), event
        result.rejected = event.get("status") == "declined"
        if event.get("source") == "user_shell":
            yield tool_call("shell", result.arguments, f"{key} call", self._time(), call, call)
            yield result
        elif output.strip():
            self._commands.append(result)
            self._reading.settled = False
            if not self._state.get("open_calls"):
                yield from self._release_commands()

    def _release_commands(self) -> list[Message]:
        commands, self._commands = self._commands, []
        self._reading.settled = True
        return commands

    def _message(self, role: str, text: str, source_id: str | None = None, **details: Any) -> Message:
        return Message(role, text, self._key(role, source_id), self._time(), source_id, **details)

    def _time(self) -> int | None:
        return parse_time(self._timestamp)

    def _key(self, role: str, source_id: str | None) -> str:
        """Forks restamp their parent's rows but keep its turn ids. Some model providers number calls from 0."""
        if source_id and len(source_id) >= 22 and "_" in source_id[:6]:
            return f"{role} {source_id}"
        scope = f"{role} {self._state.get('turn_id') or (self._session, self._timestamp)}"
        counts = self._state.setdefault("counts", {})
        counts[scope] = counts.pop(scope, 0) + 1
        if len(counts) > _REMEMBERED:
            del counts[next(iter(counts))]
        return f"{scope} {counts[scope]}"


def _may_be_typed(item: Record) -> bool:
    kinds = (item.get("internal_chat_message_metadata_passthrough") or {}).get("content_item_kinds")
    return not kinds or "user.text" in kinds


def _exit_code(text: str) -> int | None:
    """From the header that Codex puts before a command's output."""
    header, has_output, _ = text[:4096].partition("\nOutput:")
    found = _EXIT_CODE.search(header) if has_output else None
    return int(found[1]) if found else None


def _number(value: object) -> int | None:
    return value if isinstance(value, int) else None
