"""across-context's vault: one JSON Lines file for the user, and one for each project."""

from __future__ import annotations

import os
from itertools import islice

from lib.core.times import parse_time
from lib.sources.containers import jsonl
from lib.sources.memory import MemoryFile, entry
from lib.sources.transcript import Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.message import Message
    from lib.sources.transcript import Record

_HEAD_RECORDS = 200


def memory_file(path: str) -> MemoryFile | None:
    head = islice(jsonl.records(path, Reading(), resume=False), _HEAD_RECORDS)
    first = next((record for record in head if record.keys() >= {"id", "scope", "text"}), {})
    was_emptied = os.path.basename(path) == "memories.jsonl" and not os.path.getsize(path)
    if not first and not was_emptied:
        return None
    return MemoryFile(
        path,
        "across-context",
        lambda reading: reading.convert(jsonl.records(path, reading, resume=False), _entries),
        str(first.get("projectId")) if first.get("scope") == "project" else None,
    )


def _entries(record: Record) -> list[Message]:
    if (record.get("status") or "active") not in ("active", "pinned"):
        return []
    time = parse_time(record.get("updatedAt") or record.get("createdAt"))
    return [entry(record["text"], time, "across-context", record.get("id"))]


def is_key_of(key: str, folder: str) -> bool:
    """A project's id ends in a hash of its path."""
    from hashlib import sha256

    return key.endswith(f"-{sha256(os.fsencode(folder)).hexdigest()[:16]}")
