"""OpenCode: `opencode.db` with its 1.x or 2.x tables, and either version's export. 1.x is read as 2.x would have it."""

from __future__ import annotations

import time as clock
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from lib.core.message import Message
from lib.core.times import parse_time
from lib.sources.containers.stores import Store, json_object
from lib.sources.content import NO_SUMMARY, scoped, text_of, tool_call
from lib.sources.transcript import Reading, Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.sample import Sample
    from lib.sources.transcript import Record

    Records = Callable[[Reading], Iterator[Record]]

_STREAMING_MS = 3_600_000
_KEPT = "type IN ('user', 'assistant', 'compaction', 'shell')"
_OF_SESSION = "WHERE session_id = ?"
_PARTS_IN_ORDER = f"{_OF_SESSION} ORDER BY (SELECT time_created FROM message m WHERE m.id = message_id), message_id, id"


def transcripts(sample: Sample) -> Iterator[Transcript]:
    if sample.layout == "sqlite":
        yield from _Database(sample.path).transcripts()
        return
    next(sample.head(), None)
    info = sample.header["info"]

    def records(reading: Reading) -> Iterator[Record]:
        elements = sample.records(reading)
        return reading.convert(elements, lambda said: [{**said["info"], **said} if "parts" in said else said])

    folder, parent = info.get("directory") or (info.get("location") or {}).get("directory"), info.get("parentID")
    yield Transcript(sample.path, info["id"], partial(_read, records, bool(parent)), folder=folder, parent=parent)


class _Database:
    def __init__(self, path: str) -> None:
        self._store = Store(path, "OpenCode")
        self._originals: dict[tuple[str, str], dict[int, str | None]] = {}

    def transcripts(self) -> Iterator[Transcript]:
        store, sessions = self._store, {}
        for table in [table for table in ("session", "session_v2") if store.has(table)] or ["session"]:
            rows = store.records(table, "id parent_id? directory time_created? time_updated?")
            sessions.update({row["id"]: {**row, "table": table} for row in rows})
        for table, probe in (("session_message", self._new_rows), ("message", self._old_rows)):
            if store.has(table):
                list(probe(("",), Reading()))  # unknown columns are one error, not one a session
        for name, session in sessions.items():
            read = partial(_read, partial(self._records, session), bool(session["parent_id"]))
            last_time, parent = session["time_updated"], session["parent_id"]
            yield store.transcript(name, read, last_time, folder=session["directory"], parent=parent)

    def _records(self, session: Record, reading: Reading) -> Iterator[Record]:
        """An upgrade copies the 1.x rows under the same ids and leaves them frozen."""
        store, name, started = self._store, (session["id"],), parse_time(session["time_created"]) or 0
        is_new = store.has("session_message") and (
            not store.has("message")
            or store.rows(f"SELECT 1 FROM session_message {_OF_SESSION} AND {_KEPT} LIMIT 1", name)
        )
        table, rows = ("session_message", self._new_rows) if is_new else ("message", self._old_rows)
        for row in rows(name, reading):
            if isinstance(row["time_created"], int) and row["time_created"] < started:
                row["id"] = self._first_ids(session["table"], table).get(row["time_created"]) or row["id"]
            yield row

    def _new_rows(self, name: tuple[str], reading: Reading) -> Iterator[Record]:
        order = "seq" if self._store.has("session_message", "seq") else "time_created, id"
        clauses = f"{_OF_SESSION} AND {_KEPT} ORDER BY {order}"
        for row in self._store.records("session_message", "id type time_created data", clauses, name, reading):
            if data := json_object(row.pop("data"), reading):
                yield {**data, **row}

    def _old_rows(self, name: tuple[str], reading: Reading) -> Iterator[Record]:
        infos = {}
        for row in self._store.records("message", "id time_created data", _OF_SESSION, name, reading):
            if data := json_object(row.pop("data"), reading):
                infos[row["id"]] = {**data, **row, "summary": data.get("summary") is True}
        parts = self._store.records("part", "message_id data", _PARTS_IN_ORDER, name, reading)
        numbered = ((row["message_id"], reading.record, json_object(row["data"], reading)) for row in parts)
        for message_id, group in groupby(numbered, lambda part: part[0]):
            _, numbers, own = zip(*group)
            if message_id in infos:
                reading.record = numbers[0]
                yield {**infos[message_id], "parts": own}

    def _first_ids(self, sessions: str, table: str) -> dict[int, str | None]:
        """A fork copies messages under new ids but with their times, which are earlier than its own."""
        if (sessions, table) not in self._originals:
            ids = self._originals[sessions, table] = {}
            kept = "" if table == "message" else f"AND m.{_KEPT}"
            for time, name in self._store.rows(
                f"""SELECT m.time_created, m.id FROM {table} m JOIN {sessions} s ON s.id = m.session_id
                WHERE m.time_created >= s.time_created {kept}"""
            ):
                ids[time] = None if time in ids else name
        return self._originals[sessions, table]


def _read(records: Records, is_subagent: bool, reading: Reading) -> Iterator[Message]:
    def convert(said: Record) -> Iterator[Message]:
        return _convert(_upgraded(said) if "parts" in said else said, reading.session, is_subagent)

    return reading.convert(records(reading), convert)


def _upgraded(said: Record) -> Record:
    parts = [part for part in said["parts"] if not part.get("synthetic") and not part.get("ignored")]
    text = "\n\n".join(filter(None, (_prompt(part) for part in parts)))
    if said["role"] == "user":
        return {**said, "type": "user", "text": text, "files": [part for part in parts if part.get("type") == "file"]}
    if said.get("summary") is not True:
        return {**said, "type": "assistant", "content": parts}
    status = "completed" if text and not _is_unfinished(said) else "running"
    return {**said, "type": "compaction", "id": said.get("parentID") or said["id"], "summary": text, "status": status}


def _prompt(part: Record) -> str:
    return text_of({"text": part.get("text"), "subtask": part.get("prompt")}.get(part.get("type", "")))


def _is_unfinished(said: Record) -> bool:
    return list(said.get("time") or ()) == ["created"] and "finish" not in said and "error" not in said


def _convert(said: Record, session: str, is_subagent: bool) -> Iterator[Message]:
    kind, source_id = said["type"], said["id"]
    key, time = (
        scoped(source_id, session),
        parse_time((said.get("time") or {}).get("created") or said.get("time_created")),
    )
    if kind == "user":
        files = [f"[{file.get('filename') or file.get('name') or 'file'}]" for file in said.get("files") or ()]
        yield Message("task" if is_subagent else "user", text_of([said["text"], *files]), key, time, source_id)
    elif kind == "compaction" and said.get("status", "completed") == "completed":
        yield Message("summary", text_of(said["summary"]) or NO_SUMMARY, f"{key} summary", time, source_id)
    elif kind == "shell":
        yield tool_call("shell", {"command": said["command"]}, f"{key} call", time, source_id, key)
        if said.get("status") != "running":
            output = said.get("output")
            text = text_of(output.get("output") if isinstance(output, dict) else output)
            yield Message("tool_result", text, key, time, source_id, call=key, failed=bool(said.get("exit")))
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
            if clock.time() * 1000 - (time or 0) < _STREAMING_MS:
                return
            part_key += f" {len(part['text'])}"  # cut short by a crash, unless more is still to come
        yield Message("assistant" if kind == "text" else "thinking", text_of(part["text"]), part_key, time, said["id"])


def _tool(part: Record, key: str, time: int | None, source_id: str) -> Iterator[Message]:
    state, call = part.get("state") or {}, part.get("callID") or part.get("id")
    if state.get("status") not in ("pending", "streaming"):  # until then its arguments are incomplete
        yield tool_call(part.get("tool") or part["name"], state.get("input"), key, time, source_id, call)
    if state.get("status") in ("completed", "error"):
        error, about = state.get("error"), state.get("metadata") or {}
        said = state.get("output") or state.get("content") or state.get("result") or about.get("output")
        text = text_of([said, state.get("attachments"), error.get("message") if isinstance(error, dict) else error])
        failed = state["status"] == "error" or bool(about.get("exit"))
        yield Message("tool_result", text, f"{key} result", time, source_id, call=call, failed=failed)
