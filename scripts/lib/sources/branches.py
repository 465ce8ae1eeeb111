"""Tells which turns still stand, whether a host keeps those that were taken back or deletes them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from lib.sources.transcript import Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from lib.core.message import Message

    T = TypeVar("T")
    # A record's id, the id of the record that it goes on from (None for the one before it), and its messages.
    Step = tuple[str, "str | None", Iterable[Message]]

START = ""  # what a record goes on from when the conversation begins anew


class Survey(Reading):
    """A second pass from the start, which only looks for messages' keys."""

    def __init__(self, reading: Reading) -> None:
        super().__init__()
        self.session = reading.session


def went_back(reading: Reading) -> None:
    """Noted in the cursor, since the pass may be cut off before it can `settle`."""
    reading.state["went_back"] = True


def settle(reading: Reading, steps: Iterable[Step]) -> None:
    """Ends a pass over a log. `steps` cover all of it, and are taken only if the conversation went back."""
    if reading.state.pop("went_back", False):
        mark_undone(reading, steps)
        reading.save()


def mark_undone(reading: Reading, steps: Iterable[Step], last: str | None = None) -> None:
    """What stands is the way from the start to the last step. A parent that is not known cuts nothing off."""
    parents = {START: START}
    keys: dict[str, list[str]] = {}
    leaf = START
    for name, parent, messages in steps:
        if name not in parents:
            parents[name] = parent if parent is not None and parent in parents else leaf
            leaf = name
        keys.setdefault(name, []).extend(message.key for message in messages)
    if last and last in parents:
        leaf = last
    for name in keys.keys() - {START}:
        reading.undo(keys[name])
    while leaf != START:
        reading.undo(keys[leaf], False)
        leaf = parents[leaf]


def rewritten(whole: Iterable[T], reading: Reading) -> Iterator[T]:
    """A pass over a conversation that its host saves whole. Only a file that was read before can have lost a turn."""
    was_read = reading.cursor is not None
    reading.state.clear()
    yield from whole
    if was_read and not reading.skipped:
        reading.stands_after = ""
    reading.save()
