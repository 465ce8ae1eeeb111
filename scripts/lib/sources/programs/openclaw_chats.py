"""Which chat an OpenClaw session belongs to. One workspace serves many people, so the chat's key is the project."""

from __future__ import annotations

import json
import os

from lib.core.errors import BadInput
from lib.core.projects import UNFILED
from lib.sources.containers import jsonl
from lib.sources.containers.streams import MAX_RECORD_BYTES, open_regular
from lib.sources.transcript import Reading, file_stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.containers.stores import Store

_MAX_DEPTH = 32
_by_indexes: dict[tuple[str, ...], ChatKeys] = {}  # one entry: a folder's files come together, and may be thousands


class ChatKeys:
    def __init__(self) -> None:
        self._sessions: dict[str, tuple[str, float]] = {}  # its key, and when it began
        self._of_key: dict[str, list[tuple[float, str]]] = {}
        self._spawned_by: dict[str, str] = {}

    @classmethod
    def around(cls, path: str, session: str) -> ChatKeys:
        """A session's file does not name its key. The agent's store, its `sessions.json` or the trajectory does."""
        folder = os.path.dirname(path)
        store = os.path.join(os.path.dirname(folder), "agent", "openclaw-agent.sqlite")
        index = os.path.join(folder, "sessions.json")
        stamps = (
            folder,
            *(file_stamp(os.stat(name)) for name in (store, f"{store}-wal", index) if os.path.isfile(name)),
        )
        if stamps not in _by_indexes:
            chats = cls()
            if os.path.isfile(store):
                from lib.sources.containers.stores import Store

                chats.add_store(Store(store, "OpenClaw"))
            if os.path.isfile(index):
                chats._add_index(index)
            _by_indexes.clear()
            _by_indexes[stamps] = chats
        chats = _by_indexes[stamps]
        trajectory = os.path.join(folder, os.path.basename(path).partition(".jsonl")[0] + ".trajectory.jsonl")
        if session not in chats._sessions and os.path.isfile(trajectory):
            first = next(jsonl.records(trajectory, Reading(), resume=False), {})
            chats.add(session, first.get("sessionKey"))
        return chats

    def add(self, session: object, key: object, spawned_by: object = None, began: object = None) -> None:
        if isinstance(session, str) and isinstance(key, str) and key and session not in self._sessions:
            time = began if isinstance(began, (int, float)) else 0
            self._sessions[session] = key, time
            self._of_key.setdefault(key, []).append((time, session))
            if isinstance(spawned_by, str) and spawned_by:
                self._spawned_by[key] = spawned_by

    def add_store(self, store: Store) -> None:
        spawned_by = "spawned_by" if store.has("session_windows", "spawned_by") else "NULL"
        began = "created_at" if store.has("session_windows", "created_at") else "NULL"
        for row in store.rows(f"SELECT session_id, session_key, {spawned_by}, {began} FROM session_windows"):
            self.add(*row)
        if store.has("session_transcript_archives"):  # sessions that were deleted
            for row in store.rows("SELECT session_id, session_key FROM session_transcript_archives"):
                self.add(*row)

    def _add_index(self, path: str) -> None:
        try:
            with open_regular(path) as file:
                for key, chat in json.loads(file.read(MAX_RECORD_BYTES)).items():
                    for session in (chat.get("sessionId"), *(chat.get("usageFamilySessionIds") or ())):
                        self.add(session, key, chat.get("spawnedBy"), began=int(session == chat.get("sessionId")))
        except (ValueError, AttributeError, TypeError, RecursionError):
            # A session keeps the project it is first archived under, so a guess now could not be put right later.
            raise BadInput(f"{path} is damaged, and it says whose chats these are. Let OpenClaw repair it.") from None

    def place(self, session: str) -> tuple[str, str | None]:
        """The project's key and, for a subagent, the session that started it. An unknown chat joins no one's."""
        if session not in self._sessions:
            return UNFILED.label, None
        key, began = self._sessions[session]
        if key not in self._spawned_by:
            return key, None
        parents = self._of_key.get(self._spawned_by[key], [])
        parent = max((found for found in parents if found[0] <= began), default=min(parents, default=(0, None)))[1]
        for _ in range(_MAX_DEPTH):
            key = self._spawned_by.get(key, key)
        return key, parent
