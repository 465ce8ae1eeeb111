"""What the writer takes. All text in it has passed the cleaning gate."""

from __future__ import annotations

from collections import namedtuple
from collections.abc import Callable, Iterable

Entry = namedtuple(
    "Entry",
    "id turn starts_turn record after_reset part_of role time failed "
    "tool speaker call source_id text redactions action",
)
Entry.__doc__ = (
    """A message. `text` is None if its session holds it already. `action` has the values of ACTION_COLUMNS."""
)

Clue = namedtuple("Clue", "message cue offset records_before record")
Clue.__doc__ = """Where a transcript gave a secret away: a message's id and cue, and how to reach its record again."""


class SessionRow:
    """The keys are hashes: of the session as a whole, of its host's id, of its name, and of its parent's id."""

    def __init__(
        self, key: int, host_key: int, name_key: int, parent_key: int | None, name: str, source: str, origin: str
    ) -> None:
        self.key = key
        self.host_key = host_key
        self.parent_key = parent_key
        self.forgettable_by = (host_key, name_key, parent_key)
        self.name = name
        self.source = source
        self.origin = origin


class Slice:
    """Consecutive messages of one transcript, and the cursor after them. `stamp` is set once it is read to its end."""

    def __init__(self, session: SessionRow, cursor_key: int) -> None:
        self.session = session
        self.cursor_key = cursor_key
        self.cursor: str | None = None
        self.stamp = ""
        self.entries: list[Entry] = []
        self.facts: list[tuple[str, int, str]] = []  # a name, the id of the message that it is erased with, a value
        self.undone: dict[int, bool] = {}
        self.clues: list[Clue] = []
        self.is_waiting: bool | None = None  # whether a message was left for a later run; None changes nothing

        # Of a transcript that is read again.
        self.fills_gaps = False  # a new message may belong before stored ones
        self.may_extend = True  # else what follows the session's last stored message stays out
        self.corrects = False  # the entries replace what format 1 stored
        self.left_out: list[int] = []  # what format 1 stored, and no user or model said

        # Set on a family's last slice, if it has met secrets that its stored text may hold.
        self.scrub: Callable[[str], tuple[str, int]] | None = None
        self.family: Iterable[int] = ()  # its sessions' host keys
        self.is_whole_family = False  # it is new, and all of it is in this batch


def message_ids(batch: Iterable[Slice]) -> set[int]:
    return {entry.id for part in batch for entry in part.entries}
