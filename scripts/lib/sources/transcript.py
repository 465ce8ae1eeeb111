"""What a source module hands to the rest of the program."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Callable, Iterable, Iterator

from lib.core.errors import BadInput

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    from lib.core.message import Message

    Record = dict[str, Any]
    T = TypeVar("T")
    U = TypeVar("U")

SHAPE_ERRORS = (AttributeError, LookupError, TypeError, ValueError, OverflowError, RecursionError)


def file_stamp(status: os.stat_result) -> str:
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def unknown_version(path: str, source: str) -> BadInput:
    return BadInput(
        f"{path} looks like a file of {source}, but is damaged or from a version that this skill does not know. "
        "Update the skill, or give a whole copy."
    )


class Transcript:
    """One session in one file. Making one reads only enough to name and place it; `read` yields the messages.

    `folder` is where the session started; `project_key` stands in for it in a host whose projects are not folders.
    `parent` is the session that started this subagent. An `anonymous` session has only its file's name.
    A file with many sessions gives each a `part`, and where it can, its own `stamp` (any text that changes when the
    session does) and `modified` time in seconds. `remote` is the URL of its repository, where the host records that.
    """

    def __init__(
        self,
        path: str,
        session: str,
        read: Callable[[Reading], Iterable[Message]],
        *,
        folder: str | None = None,
        project_key: str | None = None,
        parent: str | None = None,
        anonymous: bool = False,
        part: str = "",
        stamp: str | None = None,
        modified: float | None = None,
        remote: str | None = None,
    ) -> None:
        status = os.stat(path)
        self.source = ""  # the format's name, set from the table
        self.path = path
        self.session = str(session)
        self._read = read
        self.folder = folder if isinstance(folder, str) and "\0" not in folder else None
        self.project_key = project_key
        self.parent = str(parent) if parent else None
        self.anonymous = anonymous
        self.part = part
        self.began = 0  # set where a session comes in several files, which are then read in this order
        self.remote = remote if isinstance(remote, str) else None
        self.stamp = stamp or file_stamp(status)
        self.size = status.st_size
        self.modified = modified or status.st_mtime

    def read(self, reading: Reading) -> Iterator[Message]:
        folder = self.folder  # some hosts record only the first
        try:
            for message in self._read(reading):
                folder = message.folder = message.folder or folder
                yield message
        except SHAPE_ERRORS:
            raise unknown_version(self.path, self.source) from None

    def is_older_than(self, retention_days: int) -> bool:
        return bool(retention_days) and self.modified < time.time() - retention_days * 86_400


class Reading:
    """One pass over a transcript, from where the last one stopped.

    `state` is whatever a reader needs to carry on mid-file. It is stored as the cursor, so it never holds message
    text; a reader that is holding text back clears `settled`, and the cursor then stays where it was.

    `facts` are the session's, each set when its record is met: `title` (the host's), `name` (the title that the user
    gave), and `continues` or `forked_from` (a session's id).
    """

    def __init__(self, transcript: Transcript | None = None, cursor: str | None = None) -> None:
        self.session = transcript.session if transcript else ""
        self.cursor = cursor
        try:
            self.state: dict[str, Any] = json.loads(cursor)["state"] if cursor else {}
        except (
            ValueError,
            TypeError,
            KeyError,
        ):  # a damaged cursor, or one of format 1, only costs reading it all again
            self.cursor, self.state = None, {}
        self.facts: dict[str, str] = {}
        self.undone: dict[str, bool] = {}
        # Set where the host deletes what it takes back: this pass yielded all that stands after this key ("" for all).
        self.stands_after: str | None = None
        self.is_glance = False  # the caller only watches for new summaries, so the cursor may do without keys
        self.settled = True
        self.before_saving: Callable[[], None] | None = None  # for a reader that brings `state` up to date only then
        self.record = 0  # the line or row being read, from 1
        self.place = (-1, 0)  # an offset from which that record can be read again, if any, and the records before it
        # If set, just such places are read, each up to a record. The caller picks messages by key, so a reader that
        # lacks the state to rule one out gives it.
        self.only: list[tuple[int, int, int]] = []
        self.skipped = 0
        self.problems: dict[str, int] = {}  # each cause, and the first record that had it

    def save(self) -> None:
        if self.settled:
            if self.before_saving:
                self.before_saving()
            self.cursor = json.dumps({"state": self.state})

    def learn(self, **facts: object) -> None:
        """Sets the facts that are given as text."""
        self.facts.update({name: value for name, value in facts.items() if isinstance(value, str) and value})

    def undo(self, keys: Iterable[str], is_undone: bool = True) -> None:
        """Marks this session's messages as taken back, or as standing again, whenever they were or will be read."""
        self.undone.update(dict.fromkeys(keys, is_undone))

    def warn(self, cause: str) -> None:
        self.problems.setdefault(cause, self.record)

    def skip(self, cause: str) -> None:
        self.skipped += 1
        self.warn(f"was skipped: {cause}")

    def convert(self, records: Iterable[T], convert: Callable[[T], Iterable[U]]) -> Iterator[U]:
        """Each record's messages. A record of an unexpected shape costs that record alone."""
        for record in records:
            try:
                messages = list(convert(record))
            except SHAPE_ERRORS:
                self.skip("it does not have this format's fields, or is nested too deeply")
            else:
                yield from messages
