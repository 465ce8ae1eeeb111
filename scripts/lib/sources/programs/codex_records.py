"""Turns the records of a Codex rollout into messages."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator

from lib.core.message import HOST, Message
from lib.core.times import parse_time
from lib.sources.containers import jsonl
from lib.sources.content import NO_SUMMARY, branch_name, decoded, short_hash, string, text_of, tool_call, words_in
from lib.sources.programs.codex_prompts import answers_in, attributed
from lib.sources.transcript import Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Record

_CALLS = ("function_call", "custom_tool_call", "local_shell_call", "web_search_call", "tool_search_call")
_RESULTS = ("function_call_output", "custom_tool_call_output", "tool_search_output")
_TURN_EDGES = ("task_started", "task_complete", "turn_aborted")
_FAILURES = (
    *("Script failed", "apply_patch verification failed", "exec_command failed for `", "write_stdin failed: "),
    "failed to parse function arguments",
)
_EXIT_CODE = re.compile(r"^(?:Process exited with code|Exit code:) (-?\d{1,10})$", re.MULTILINE)
_REFUSALS = ("exec command rejected by user", "patch rejected by user", "rejected by user")
_INJECTED = re.compile(r"\s*(?:</?[a-z_ ]+[ >]|# AGENTS\.md instructions)")
_INJECTED_AT_FIRST = re.compile(r"\s*<(?:environment_context|user_instructions)>")
_FORK_NOTICE = "You are the newly spawned agent."
_REMEMBERED = 16
_NOISE = re.compile(
    rb'\{"timestamp":"[^"]*",(?:"ordinal":\d+,)?"type":"(?:token_usage_record"|event_msg","payload":\{"type":"'
    rb'(?:token_count|agent_message|agent_reasoning|patch_apply_end)")'
)


def meta_of(sample: Sample) -> Record:
    first = next(sample.head(), {})
    meta = first.get("payload") if first.get("type") == "session_meta" else first
    meta = meta if isinstance(meta, dict) else {}
    return {**meta, "id": str(meta.get("id") or rollout_id(sample.path))}


def rollout_id(path: str) -> str:
    return os.path.basename(path).partition(".jsonl")[0][-36:]


def replay(sample: Sample) -> Iterator[tuple[Record, list[Message]]]:
    """Each record with its messages, from the start."""
    reading = Reading()
    rollout = Rollout(meta_of(sample), reading)
    records = jsonl.records(sample.path, reading, resume=False, is_noise=is_noise)
    return reading.convert(records, lambda record: [(record, rollout.convert(record))])


def git_of(meta: Record) -> Record:
    return meta["git"] if isinstance(meta.get("git"), dict) else {}


def is_noise(line: bytes) -> bool:
    """A third of a rollout's lines. One that is unfinished, or runs into the next record, is read like any other."""
    return bool(_NOISE.match(line)) and line.endswith(b"}}\n") and line.find(b'{"timestamp"', 1) < 0


def is_subagent(meta: Record) -> bool:
    return isinstance(meta.get("source"), dict) and "subagent" in meta["source"]


def _is_automatic(meta: Record) -> bool:
    """A thread that Codex runs for itself, on a copy of other threads: to approve a call, or to write its memory."""
    if meta.get("thread_source") in ("guardian_review", "memory_consolidation"):
        return True
    kinds = ({"other": "guardian"}, "memory_consolidation", "compact")
    source = meta.get("source")
    return isinstance(source, dict) and ("internal" in source or source.get("subagent") in kinds)


class Rollout:
    """Codex writes most things twice, as a `response_item` and as an event. This keeps the better copy of each."""

    def __init__(self, meta: Record, reading: Reading) -> None:
        self._session: str = meta["id"]
        self._is_automatic = _is_automatic(meta)
        self._subagent = is_subagent(meta)
        self._first_own_row: int = meta.get("subagent_history_start_ordinal") or 0
        self._reading = reading
        self._state = reading.state
        self._timestamp: object = None
        self._needs_turn = (
            False  # whether this record's messages come out the same only in a pass from the turn's start
        )
        self._commands: list[Message] = []  # finished commands, held until we see whether a result repeats them
        self._branch = branch_name(git_of(meta).get("branch"))

    def convert(self, record: Record) -> list[Message]:
        self._needs_turn = False
        messages = list(self._messages(record))
        for message in messages:
            message.branch = self._branch
            if self._is_automatic:
                message.role = HOST
            if self._needs_turn:
                message.place = self._state.get("turn_place", (0, 0))
        return messages

    def _messages(self, record: Record) -> Iterable[Message]:
        if self._first_own_row and record.get("ordinal", self._first_own_row) < self._first_own_row:
            return ()
        payload = record.get("payload", record)
        kind = payload.get("type") or record.get("type")
        self._timestamp = record.get("timestamp")
        if kind in ("task_started", "turn_context") and (turn := payload.get("turn_id")):
            if str(turn) != self._state.get("turn_id") and self._has_prompt_events():
                self._state["turn_place"] = self._reading.place
            self._state["turn_id"] = str(turn)
        if kind in _TURN_EDGES:
            self._state["open_calls"] = 0
            return self._release_commands()
        if record.get("type") == "event_msg":
            return self._event(payload["item"] if kind == "item_completed" else payload)
        if kind in _CALLS:
            return [self._call(payload)]
        if kind in _RESULTS:
            return self._result(payload)
        if kind == "message":
            return self._said(payload, (record.get("metadata") or {}).get("compaction_output"))
        if kind == "reasoning" and (payload.get("summary") or payload.get("content")):
            text = text_of([payload.get("summary"), payload.get("content")])
            return [self._message("thinking", text, payload.get("id"))] if text else ()
        if kind == "agent_message":
            return self._from_agent(payload)
        if kind == "compacted" and not self._state.pop("summarised", False):
            return [self._message("summary", text_of(payload.get("message")) or NO_SUMMARY)]
        return ()

    def _event(self, event: Record) -> Iterator[Message]:
        kind = event.get("type")
        if kind in ("user_message", "UserMessage"):
            self._state["has_prompt_events"] = True
            if not self._state.pop("prompt_taken", False):
                images = ["[image]"] * len([*(event.get("images") or ()), *(event.get("local_images") or ())])
                # Migration numbers these anew, so their ids cannot be part of the key.
                yield self._request([event.get("message", event.get("content")), images])
        elif kind == "thread_goal_updated":
            yield from self._goal(event["goal"], is_models=bool(event.get("turnId")))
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
            elif _content_kinds(item) == ["user.goal"] and "\nUser cleared the goal.\n" in parts[0]:
                yield Message("user", "/goal clear", f"goal {item.get('id') or self._timestamp}", self._time())
            elif not self._has_prompt_events() and "user.text" in _content_kinds(item):
                # Events say exactly what was typed, but the oldest rollouts have none. The event follows its item.
                injected = _INJECTED if self._timestamp else _INJECTED_AT_FIRST
                typed = [part for part in parts if not injected.match(part)]
                if typed:
                    self._state["prompt_taken"] = True
                    yield self._request(typed)

    def _has_prompt_events(self) -> bool:
        """A turn is read again by itself only if they had begun by then."""
        return "has_prompt_events" in self._state or bool(self._reading.only and self._reading.place[0])

    def _goal(self, goal: Record, is_models: bool) -> Iterator[Message]:
        """The event also reports progress, and goals that the model set. Those belong to a turn."""
        known, this = self._state.get("goal"), [short_hash(goal.get("createdAt")), short_hash(goal["objective"])]
        self._state["goal"] = this
        is_edit = known and known[0] == this[0]
        is_new = this != known and (is_edit or goal.get("status") == "active")
        if (is_new or self._reading.only) and not is_models:
            key = f"goal {goal.get('threadId')} {goal.get('updatedAt') or self._timestamp} {this[1]}"
            yield Message("user", f"/goal {goal['objective']}", key, self._time())

    def _request(self, content: object) -> Message:
        # A forked subagent's file opens with its parent's turns. Turn and thread ids are UUIDv7, which sort by time.
        is_task = self._subagent and self._state.get("turn_id", self._session) >= self._session
        return attributed(self._message("task" if is_task else "user", text_of(content)))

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
        if name == "request_user_input":
            self._state["question"] = short_hash(call)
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
        result = self._message("tool_result", text, item.get("id") or call)
        result.call, result.failed = call, bool(exit_code) or text.startswith(_FAILURES)
        result.exit_code, result.rejected = exit_code, text in _REFUSALS
        if self._commands:
            repeated = [command for command in self._commands if command.text.strip() in text]
            self._commands = [command for command in self._commands if command not in repeated]
            result.failed |= any(command.failed for command in repeated)
            if exit_code is None and len(repeated) == 1:
                result.exit_code, result.details = repeated[0].exit_code, repeated[0].details
        if self._subagent and text.startswith(_FORK_NOTICE):
            result.key += " in the fork"  # the parent has another result for the same call
        elif not call and item.get("name") == "goal_objective":  # a reminder, which no call asked for
            result.role = HOST
        yield result
        if "question" in self._state and self._state["question"] == short_hash(call):
            del self._state["question"]
            if answers := answers_in(output):
                self._needs_turn = True
                yield words_in(result, answers)
        if "Process running" not in (start := text[:200]) and "aborted" not in start and "truncated" not in text:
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
        self._needs_turn |= bool(commands)
        self._reading.settled = True
        return commands

    def _message(self, role: str, text: str, source_id: str | None = None, tool: str | None = None) -> Message:
        return Message(role, text, self._key(role, source_id), parse_time(self._timestamp), source_id, tool=tool)

    def _time(self) -> int | None:
        return parse_time(self._timestamp)

    def _key(self, role: str, source_id: str | None) -> str:
        """Forks restamp their parent's rows but keep its turn ids. Some model providers number calls from 0."""
        if source_id and len(source_id) >= 22 and "_" in source_id[:6]:
            return f"{role} {source_id}"
        self._needs_turn = True
        scope = f"{role} {self._state.get('turn_id') or (self._session, self._timestamp)}"
        counts = self._state.setdefault("counts", {})
        counts[scope] = counts.pop(scope, 0) + 1
        if len(counts) > _REMEMBERED:
            del counts[next(iter(counts))]
        return f"{scope} {counts[scope]}"


def _content_kinds(item: Record) -> list[str]:
    """Older versions record none, so anything in them may be typed."""
    return (item.get("internal_chat_message_metadata_passthrough") or {}).get("content_item_kinds") or ["user.text"]


def _exit_code(text: str) -> int | None:
    """From the header that Codex puts before a command's output."""
    found = _EXIT_CODE.search(text, 0, text.find("\nOutput:", 0, 4096))
    return int(found[1]) if found else None


def _number(value: object) -> int | None:
    return value if isinstance(value, int) else None
