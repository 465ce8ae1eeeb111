"""Hermes: `state.db`, `hermes sessions export`, and the older `session_*.json`. Its messages are plain chat."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator
from functools import partial

from lib.sources.containers.bundles import Bundle
from lib.sources.containers.stores import Store
from lib.sources.content import Occurrences, decoded
from lib.sources.programs import chat
from lib.sources.programs.hermes_compaction import split_summary, without_copies
from lib.sources.transcript import Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.message import Message
    from lib.sources.sample import Sample
    from lib.sources.transcript import Record, Transcript

_COLUMNS = (
    "role content timestamp tool_calls? tool_name? tool_call_id? reasoning? reasoning_content? active? compacted?"
)
_PARTS_PREFIX = "\0json:"
_INJECTED = ("[Your active task list was preserved",)


def transcripts(sample: Sample) -> Iterator[Transcript]:
    return _stored(Store(sample.path, "Hermes")) if sample.layout == "sqlite" else _exported(sample)


def _stored(store: Store) -> Iterator[Transcript]:
    sessions = {
        row["id"]: row for row in store.records("sessions", "id source? parent_session_id? cwd? git_repo_root?")
    }
    marked = "SELECT id FROM sessions WHERE instr(model_config, '\"_delegate_from\"')"
    delegated = {name for (name,) in store.rows(marked)} if store.has("sessions", "model_config") else set()
    last_rows = "WHERE rowid IN (SELECT max(rowid) FROM messages GROUP BY session_id) ORDER BY rowid"
    last_times = {
        row["session_id"]: row["timestamp"] for row in store.records("messages", "session_id timestamp", last_rows)
    }

    def rows(session: str | None, reading: Reading | None = None) -> Iterator[Record]:
        return store.records("messages", _COLUMNS, "WHERE session_id = ? ORDER BY rowid", (session,), reading)

    def read(session: str, continues: str | None, is_subagent: bool, reading: Reading) -> Iterator[Message]:
        return _read(rows(session, reading), reading, rows(continues) if continues else (), is_subagent)

    list(rows(None))  # unknown columns are one error, not one a session
    for name, session in sessions.items():
        earlier = sessions.get(session["parent_session_id"], {})
        session["cwd"] = session["cwd"] or session["git_repo_root"] or earlier.get("cwd")
        is_subagent = name in delegated or session["source"] == "subagent"
        parent, continues = (earlier.get("id"), None) if is_subagent else (None, earlier.get("id"))
        if name in last_times:
            reader = partial(read, name, continues, is_subagent)
            yield store.transcript(name, reader, last_times[name], folder=session["cwd"], parent=parent)


def _exported(sample: Sample) -> Iterator[Transcript]:
    folders = {}

    def session_of(row: Record) -> object:
        header = sample.header
        name = header.get("session_id") or header.get("id")
        settings = decoded(header.get("model_config"))
        folders[str(name)] = header.get("cwd") or (settings.get("cwd") if isinstance(settings, dict) else None)
        return name

    for transcript in Bundle(sample.path, sample.records, session_of).transcripts(_read):
        if isinstance(folder := folders[transcript.session], str) and "\0" not in folder:
            transcript.folder = os.path.expanduser(folder)
        yield transcript


def _read(
    rows: Iterable[Record], reading: Reading, earlier: Iterable[Record] = (), is_subagent: bool = False
) -> Iterator[Message]:
    def decode(row: Record) -> Iterator[Record]:
        if isinstance(row.get("content"), str) and row["content"].startswith(_PARTS_PREFIX):
            row["content"] = json.loads(row["content"][len(_PARTS_PREFIX) :])
        if isinstance(row.get("tool_calls"), str):
            row["tool_calls"] = json.loads(row["tool_calls"] or "[]")
        row["tool_calls"] = list(row.get("tool_calls") or ())  # here, where a bad value costs only its row
        if row["role"] != "session_meta" and not str(row.get("content")).startswith(_INJECTED):
            yield from split_summary({"content": None, **row, "id": None, "record": reading.record})

    def convert(row: Record) -> Iterator[Message]:
        for message in chat.convert({**row, "role": "task"} if is_subagent and row["role"] == "user" else row, reading):
            message.record = row["record"]
            yield message

    seen = Occurrences()
    originals = without_copies(Reading().convert(earlier, decode), reading.convert(rows, decode))
    for message in reading.convert(originals, convert):
        # Neither a row's id nor its time survives when Hermes writes a session's rows again.
        message.key = seen.key(reading.session, message.role, str(message.call or ""), message.text)
        reading.record = message.record
        yield message
