"""Stores that are JSON records: a MemOS cube, Memary's files, and the logs of TencentDB Agent Memory."""

from __future__ import annotations

import os
from collections.abc import Iterator
from datetime import datetime

from lib.core.errors import BadInput
from lib.core.times import parse_time
from lib.sources import UnknownFormat
from lib.sources.containers import documents, jsonl
from lib.sources.containers.stores import Store
from lib.sources.containers.streams import open_regular
from lib.sources.memory import JSON_NAMES, MemoryFile, entry
from lib.sources.transcript import Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.message import Message
    from lib.sources.transcript import Record

_TDAI_TABLES = {"scene_name": "l1_records", "role": "l0_conversations"}  # by a key of the records that each holds too


def memory_file(path: str) -> MemoryFile | None:
    """By its usual name, or else by its first record. A chat is known only by name, since any transcript is like it."""
    source = JSON_NAMES.get(os.path.basename(path))
    try:
        first = {} if source else next(_records(path, Reading()), {})
    except BadInput:
        return None
    if "memory" in _item(first) or first.keys() >= {"nodes", "edges"}:
        source = "memos"
    elif first.keys() >= {"entity", "date"}:
        source = "memary"
    elif first.keys() >= {"id", "content", "scene_name"} or first.keys() >= {"id", "content", "sessionKey", "role"}:
        source = "tdai"
        _refuse_if_in_database(path, next(table for key, table in _TDAI_TABLES.items() if key in first))
    if not source:
        return None
    convert = {"memos": _memos, "memary": _memary, "tdai": _tdai}[source]
    return MemoryFile(path, source, lambda reading: reading.convert(_records(path, reading), convert))


def _records(path: str, reading: Reading) -> Iterator[Record]:
    if path.endswith(".jsonl"):
        return jsonl.records(path, reading, resume=False)
    return documents.elements(open_regular(path), path, reading, {})


def _refuse_if_in_database(path: str, table: str) -> None:
    database = os.path.join(os.path.dirname(os.path.dirname(path)), "vectors.db")
    if os.path.isfile(database):
        store = Store(database)
        is_there = store.has(table)
        store.close()
        if is_there:
            raise UnknownFormat(f"{path} is a log that keeps what was since replaced. Import {database} instead.")


def _local_time(text: str | None) -> int | None:
    """Both programs write the local time with no zone."""
    try:
        return parse_time(datetime.fromisoformat(text or "").timestamp())
    except (ValueError, OSError):
        return parse_time(text)


def _item(record: Record) -> Record:
    """A cube with vectors wraps each memory."""
    return record["payload"] if isinstance(record.get("payload"), dict) else record


def _memos(record: Record) -> list[Message]:
    if "nodes" in record:  # a tree
        return [message for node in record["nodes"] for message in _memos(node)]
    item = _item(record)
    about = item.get("metadata") or {}
    if about.get("status") in ("archived", "deleted"):
        return []
    time = _local_time(about.get("updated_at") or about.get("created_at"))
    return [entry(item["memory"], time, "memos", record.get("id"))]


def _memary(record: Record) -> list[Message]:
    if "entity" not in record:
        return [entry(record["content"], None, speaker=record.get("role"))]
    text = record["entity"] + (f" (mentions: {record['count']})" if "count" in record else "")
    return [entry(text, _local_time(record.get("date")))]


def _tdai(record: Record) -> list[Message]:
    time = parse_time(record.get("updatedAt") or record.get("createdAt") or record.get("timestamp"))
    kind = "tdai message" if "role" in record else "tdai"
    return [entry(record["content"], time, kind, record.get("id"), record.get("role"))]
