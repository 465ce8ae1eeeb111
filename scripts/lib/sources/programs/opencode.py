"""OpenCode: the messages of 1.x and 2.x, and either version's export. 1.x is read as 2.x would have it."""

from __future__ import annotations

import time as clock
from collections.abc import Callable, Iterator
from functools import partial

from lib.core.ids import digest
from lib.core.message import HOST, Message
from lib.core.times import parse_time
from lib.sources.authors import exit_code, with_user_words
from lib.sources.content import NO_SUMMARY, decoded, scoped, string, text_of, tool_call
from lib.sources.transcript import Reading, Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Record

    Records = Callable[[Reading], Iterator[Record]]

_STREAMING_MS = 3_600_000
_REFUSAL = "The user rejected permission to use this specific tool call"
_UNTITLED = ("New session - ", "Child session - ")


def transcripts(sample: Sample) -> Iterator[Transcript]:
    next(sample.head(), None)
    info = sample.header["info"]

    def records(reading: Reading) -> Iterator[Record]:
        elements = sample.records(reading)
        return reading.convert(elements, lambda said: [{**said["info"], **said} if "parts" in said else said])

    folder, parent = info.get("directory") or (info.get("location") or {}).get("directory"), info.get("parentID")
    yield Transcript(sample.path, info["id"], partial(read, records, info, bool(parent)), folder=folder, parent=parent)


def read(records: Records, session: Record, is_subagent: bool, reading: Reading) -> Iterator[Message]:
    """`/undo` notes the first message to go as `revert`. They are deleted at the next prompt, unless `/redo` comes."""
    if not str(session.get("title")).startswith(_UNTITLED):
        reading.learn(title=session.get("title"))
    revert = decoded(session.get("revert"))
    first_undone = revert if isinstance(revert, dict) else {}
    is_undone = False

    def convert(said: Record) -> Iterator[Message]:
        nonlocal is_undone
        is_first = said.get("own_id", said["id"]) == first_undone.get("messageID")
        is_undone = is_undone or (is_first and not first_undone.get("partID"))
        for message in _convert(_upgraded(said, reading.state) if "parts" in said else said, reading, is_subagent):
            message.folder = string((said.get("path") or {}).get("cwd"))
            if is_undone:
                reading.undo([message.key])
            yield message
        is_undone = is_undone or is_first

    return reading.convert(records(reading), convert)


def is_settled(said: Record) -> bool:
    """Whether a message is as it will stay."""
    is_open = _is_unfinished(said) and said.get("role", said.get("type")) != "user"
    return not (is_open or said.get("status") == "running") or is_abandoned(said["time_created"])


def is_abandoned(time: object) -> bool:
    return clock.time() * 1000 - (parse_time(time) or 0) >= _STREAMING_MS


def _upgraded(said: Record, state: Record) -> Record:
    parts = [part for part in said["parts"] if not part.get("synthetic") and not part.get("ignored")]
    text = "\n\n".join(filter(None, (_prompt(part) for part in parts)))
    if said["role"] == "user":
        files = [part for part in parts if part.get("type") == "file"]
        return {**said, "type": "user", "text": text, "files": files, "author": _author(parts, state)}
    if said.get("summary") is not True:
        return {**said, "type": "assistant", "content": parts}
    status = "completed" if text and not _is_unfinished(said) else "running"
    return {**said, "type": "compaction", "id": said.get("parentID") or said["id"], "summary": text, "status": status}


def _author(parts: list[Record], state: Record) -> str | None:
    """After a compaction that an overflow forced, OpenCode sends the last prompt again."""
    if any(part.get("type") == "compaction" for part in parts):
        state["overflow"] = any(part.get("overflow") for part in parts)
        return None
    asked, state["prompt"] = state.get("prompt"), digest(next(filter(None, map(_prompt, parts)), ""))
    if state.pop("overflow", False) and asked == state["prompt"]:
        return HOST
    return "task" if any(part.get("type") == "subtask" for part in parts) else None


def _prompt(part: Record) -> str:
    return text_of({"text": part.get("text"), "subtask": part.get("prompt")}.get(part.get("type", "")))


def _is_unfinished(said: Record) -> bool:
    return list(said.get("time") or ()) == ["created"] and "finish" not in said and "error" not in said


def _convert(said: Record, reading: Reading, is_subagent: bool) -> Iterator[Message]:
    kind, source_id = said["type"], said["id"]
    key = scoped(source_id, reading.session)
    time = parse_time((said.get("time") or {}).get("created") or said.get("time_created"))
    if kind == "user":
        files = [f"[{file.get('filename') or file.get('name') or 'file'}]" for file in said.get("files") or ()]
        role = said.get("author") or ("task" if is_subagent else "user")
        yield Message(role, text_of([said["text"], *files]), key, time, source_id)
    elif kind == "compaction" and said.get("status", "completed") == "completed":
        yield Message("summary", text_of(said["summary"]) or NO_SUMMARY, f"{key} summary", time, source_id)
    elif kind == "shell":
        yield tool_call("shell", {"command": said["command"]}, f"{key} call", time, source_id, key)
        if said.get("status") != "running":
            output = said.get("output")
            text = text_of(output.get("output") if isinstance(output, dict) else output)
            result = Message("tool_result", text, key, time, source_id, call=key, failed=bool(said.get("exit")))
            result.exit_code = exit_code(said.get("exit"))
            yield result
    elif kind == "assistant":
        yield from _reply(said, key, time)


def _reply(said: Record, key: str, time: int | None) -> Iterator[Message]:
    counts = dict.fromkeys(("text", "reasoning", "tool"), 0)
    parts = [part for part in said["content"] if part.get("type") in counts and part.get("text") != ""]
    for part in parts:
        kind = part["type"]
        counts[kind] += 1
        part_key = f"{key} {kind} {counts[kind]}"
        if kind == "tool":
            yield from _tool(part, part_key, time, said["id"])
            continue
        if part is parts[-1] and _is_unfinished(said) and "end" not in (part.get("time") or ()):
            if not is_abandoned(time):
                return
            part_key += f" {len(part['text'])}"  # cut short by a crash, unless more is still to come
        yield Message("assistant" if kind == "text" else "thinking", text_of(part["text"]), part_key, time, said["id"])


def _tool(part: Record, key: str, time: int | None, source_id: str) -> Iterator[Message]:
    state, call = part.get("state") or {}, part.get("callID") or part.get("id")
    tool = part.get("tool") or part["name"]
    if state.get("status") not in ("pending", "streaming"):  # until then its arguments are incomplete
        yield tool_call(tool, state.get("input"), key, time, source_id, call)
    if state.get("status") not in ("completed", "error"):
        return
    error, about = state.get("error"), state.get("metadata") or state.get("structured") or {}
    error = text_of(error.get("message") if isinstance(error, dict) else error)
    said = state.get("output") or state.get("content") or state.get("result") or about.get("output")
    result = Message("tool_result", text_of([said, state.get("attachments"), error]), f"{key} result", time, source_id)
    result.call, result.details, result.exit_code = call, about, exit_code(about.get("exit"))
    result.failed = state["status"] == "error" or bool(result.exit_code)
    refusal = error.removeprefix("Error: ")
    result.rejected = state["status"] == "error" and refusal.startswith((_REFUSAL, "The user dismissed this question"))
    words = refusal.partition(" with the following feedback: ")[2] if result.rejected else None
    yield from with_user_words(result, about.get("answers") if tool == "question" else words)
