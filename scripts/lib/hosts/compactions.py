"""Notices a compaction in a host that fires no event after one, so that the next event can carry the brief.

For the latest sessions, a small file keeps a hash of the id, how far the transcript was read, and a hash that stands
for the last summary seen. It holds no text.
"""

from __future__ import annotations

import json
import os

from lib.core import paths
from lib.core.ids import digest, to_hex
from lib.sources.transcript import Reading, Transcript

_MOST_SESSIONS = 50
_NONE, _ANNOUNCED = 0, 1  # in place of a summary's hash


def is_new(transcript: Transcript) -> bool:
    """Whether the transcript has gained a summary since this was last asked."""
    cursor, seen = _state(transcript.session)
    reading = Reading(transcript, cursor)
    reading.is_glance = True
    summaries = [digest(message.key) for message in transcript.read(reading) if message.role == "summary"]
    latest = summaries[-1] if summaries else seen
    if (reading.cursor, latest) != (cursor, seen):
        _store(transcript.session, reading.cursor, latest)
    return latest != seen


def announce(session: str) -> None:
    """For a host whose transcript will not show it."""
    _store(session, None, _ANNOUNCED)


def was_announced(session: str) -> bool:
    """True once for each announcement."""
    if is_announced := _state(session)[1] == _ANNOUNCED:
        _store(session, None, _NONE)
    return is_announced


def _path() -> str:
    return os.path.join(paths.data_home(), "compactions.json")


def _stored() -> dict[str, tuple[str | None, int]]:
    try:
        with open(_path(), "rb") as file:
            return {name: (cursor, seen) for name, cursor, seen in json.load(file)}
    except (OSError, ValueError, TypeError):
        return {}


def _state(session: str) -> tuple[str | None, int]:
    return _stored().get(to_hex(digest(session)), (None, _NONE))


def _store(session: str, cursor: str | None, seen: int) -> None:
    from lib.hosts.files import write_whole

    name = to_hex(digest(session))
    rows = [(other, *state) for other, state in _stored().items() if other != name]
    write_whole(_path(), json.dumps([*rows, (name, cursor, seen)][-_MOST_SESSIONS:]), private=True)
