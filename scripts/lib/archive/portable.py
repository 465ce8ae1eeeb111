"""A message as one JSON object with all that an archive knows of it: a line of the export, and what a merge reads."""

from __future__ import annotations

from collections.abc import Iterator

from lib.archive import guards, notes
from lib.archive.query import EVERYTHING, Query
from lib.archive.schema import ACTION_COLUMNS
from lib.core.ids import to_hex

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.archive.database import Database
    from lib.archive.reader import ArchiveFile, Stored

_BATCH = 500
_ACTION = f"SELECT {', '.join(ACTION_COLUMNS)} FROM actions WHERE id = ?"


class Recorder:
    """Quickest when a session's messages come together."""

    def __init__(self) -> None:
        self._session: tuple[ArchiveFile, int] | None = None

    def record(self, message: Stored) -> dict[str, Any]:
        """`restore` holds what only a merge needs."""
        file = message.file
        if self._session != (file, message.session_key):
            self._session = file, message.session_key
            self._read_session(file.database, message.session_key)
        actions = file.database.rows(_ACTION, (message.id,)) if message.role.startswith("tool_") else []
        restore = {
            "project": to_hex(file.project_id),
            "session": self._keys,
            "retention_days": file.retention_days,
            "origin": message.origin,
            "record": message.record,
            "call": message.call_id and to_hex(message.call_id),
            "failed": message.failed or None,
            "after_reset": message.position == self._reset or None,
            "action": {name: value for row in actions for name, value in zip(ACTION_COLUMNS, row) if value} or None,
            "facts": self._facts.get(message.id),
            "note": self._note(file.database, message.id),
        }
        known = {name: value for name, value in restore.items() if value is not None}
        return {**message.fields(), "text": message.text, "restore": known}

    def _read_session(self, database: Database, key: int) -> None:
        [(number, self._reset, *keys)] = database.rows(
            "SELECT n, reset, key, host_key, name_key, parent_key FROM sessions WHERE key = ?", (key,)
        )
        self._keys = [to_hex(key) for key in keys if key is not None]
        self._notes = notes.details(database) if key == notes.SESSION_KEY else {}
        self._triggers = guards.triggers(database) if self._notes else {}
        self._facts: dict[int, dict[str, str]] = {}
        for message_id, name, value in database.rows("SELECT id, name, value FROM facts WHERE session = ?", (number,)):
            self._facts.setdefault(message_id, {})[name] = value

    def _note(self, database: Database, note_id: int) -> dict[str, Any] | None:
        if note_id not in self._notes:
            return None
        kind, _, cites = self._notes[note_id][:3]
        tied = [trigger.fields() for trigger in self._triggers.get(note_id, ())]
        history = notes.history(database, note_id)
        return {"type": kind, "cites": cites and to_hex(cites), "history": history, "guards": tied}


def records(file: ArchiveFile) -> Iterator[dict[str, Any]]:
    """All that a backup holds, however long ago it was made."""
    file.ignore_expiry()
    recorder = Recorder()
    for part in file.parts(EVERYTHING):
        first = 0
        while batch := file.select(Query(sessions=[part.key], first=first), limit=_BATCH):
            first = batch[-1].position + 1
            yield from map(recorder.record, batch)
