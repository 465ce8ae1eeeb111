"""Finds the turns that a Claude Code user took back.

Each record names its parent. A rewind deletes nothing: the next prompt names an earlier parent. So a prompt is undone,
with all that descends from it, when the latest prompt does not descend from it. Parallel calls and compactions also
branch the tree, but leave no prompt behind.
"""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterator

from lib.core.message import HOST, Message
from lib.sources.content import short_hash

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.transcript import Reading, Record

_REMEMBERED = 16  # records of the current turn; the cursor keeps them
_START = ""  # the parent of the first record


class Rewinds:
    """Watches for a record whose parent is outside the current turn. Only then is the whole file read again."""

    def __init__(
        self, path: str, reading: Reading, replay: Callable[[], Iterator[tuple[Record, list[Message]]]]
    ) -> None:
        self._path = path
        self._reading = reading
        self._state = reading.state
        self._replay = replay
        self._replayed_size = 0
        self._work: deque[object] = deque(maxlen=_REMEMBERED)
        reading.before_saving = self._note_work

    def follow(self, record: Record, messages: list[Message]) -> None:
        state = self._state
        if "parentUuid" not in record or record.get("isSidechain"):
            if "rewound" in record and _is_rewind_mark(record):
                self._work.clear()
                state["recent"] = [0]  # so that the next prompt is looked at too
                self._mark_undone()
        elif _is_work(record, messages, bool(self._work or state.get("working"))):
            self._work.append(record.get("uuid"))
        else:
            self._note_work()
            state.pop("working", None)
            recent = state.setdefault("recent", [])
            if recent and not _goes_on_in_place(record) and short_hash(_parent(record)) not in recent:
                state["strayed"] = True
            recent.append(short_hash(record.get("uuid")))
            is_tip = _is_tip(record, messages)
            del recent[: -1 if is_tip else -_REMEMBERED]
            if is_tip and state.pop("strayed", False):
                self._mark_undone()

    def passes_over(self, line: bytes) -> bool:
        """Follows a report of a tool's progress without parsing it. In some versions those are half of the lines."""
        is_progress = line.endswith(b'"type":"progress","data":', 0, line.find(b"{", 1))
        if not is_progress or not line.endswith(b"}\n") or line.find(b'{"parentUuid"', 1) > 0:
            return False
        uuid = line.rfind(b'"uuid":"') + 8
        self._work.append(line[uuid : line.find(b'"', uuid)].decode(errors="replace"))
        return True

    def _note_work(self) -> None:
        """Most records are work, and only the last few of a stretch are worth hashing."""
        if self._work:
            self._state["recent"] = [*self._state.get("recent", ()), *map(short_hash, self._work)][-_REMEMBERED:]
            self._state["working"] = True
            self._work.clear()

    def _mark_undone(self) -> None:
        if (size := os.path.getsize(self._path)) == self._replayed_size:
            return
        self._replayed_size = size
        parents: dict[str, str] = {}
        keys: dict[str, list[str]] = {_START: []}
        prompts: set[str] = set()
        tip = previous = _START
        is_linked = False
        for record, messages in self._replay():
            if record.get("isSidechain") or "parentUuid" not in record:
                if _is_rewind_mark(record) and (record["leafUuid"] or _START) in keys:
                    tip = previous = record["leafUuid"] or _START
            elif (uuid := str(record.get("uuid"))) in keys:  # a compaction writes some records again
                continue
            else:
                parent = _parent(record)
                if _is_prompt(record, messages):
                    prompts.add(uuid)
                if parent in parents:
                    is_linked = True
                else:  # a broken link undoes nothing, but no link at all is a rewind to the very start
                    parent = _START if parent == _START and is_linked and uuid in prompts else previous
                parents[uuid], keys[uuid], previous = parent, [], uuid
                if _is_tip(record, messages):
                    tip = uuid
            keys[previous] += [message.key for message in messages]
        standing = set()
        while tip != _START:
            standing.add(tip)
            tip = parents[tip]
        undone = set()
        for uuid, parent in parents.items():  # each after its parent
            if parent in undone or (uuid in prompts and uuid not in standing):
                undone.add(uuid)
            self._reading.undo(keys[uuid], uuid in undone)


def _is_rewind_mark(record: Record) -> bool:
    """Editors and the SDK record a rewind at once. The terminal does not."""
    return record.get("rewound") is True and "leafUuid" in record


def _is_work(record: Record, messages: list[Message], follows_work: bool) -> bool:
    """Within a turn, links skip about freely, and some lead to records that were never written."""
    if not messages:
        return record.get("type") == "progress" or (follows_work and record.get("type") == "attachment")
    if record["type"] == "assistant":
        return messages[0].role != HOST
    return messages[0].role == "tool_result" and bool(messages[0].call)


def _is_prompt(record: Record, messages: list[Message]) -> bool:
    return record.get("type") == "user" and bool(messages) and messages[0].role in ("user", "task", "tool_call")


def _is_tip(record: Record, messages: list[Message]) -> bool:
    """Whether it shows where the user stands: a prompt does, and so does `/compact`."""
    return _is_prompt(record, messages) or ("compactMetadata" in record and not _goes_on_in_place(record))


def _goes_on_in_place(record: Record) -> bool:
    """A compaction whose link may pass over turns that it summarised."""
    about = record.get("compactMetadata")
    return isinstance(about, dict) and (about.get("trigger") != "manual" or "messagesSummarized" in about)


def _parent(record: Record) -> str:
    if _goes_on_in_place(record):
        return _START
    return str(record.get("logicalParentUuid") or record["parentUuid"] or _START)
