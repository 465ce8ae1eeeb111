"""A message as the ranking sees it, before its text is read."""

from __future__ import annotations

from lib.archive.schema import LAST_POSITION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.postings import Entry
    from lib.archive.reader import ArchiveFile
    from lib.recall.search.question import Term

    Session = tuple[int, int]  # a project's id, and a session's key

_KINDS_OF_RUN = {"tool_call": "command", "tool_result": "output"}


class Candidate:
    """`kind` is its role, or `command` or `output` for a shell. `call` is the same in a call and in its result.

    `counts` has 1 for each term that it holds, or less for a lesser form, and `strengths` what that is worth.
    `reasons` add up to `score`.
    """

    __slots__ = (
        *("file", "session", "position", "row", "text_row", "turn", "role", "kind", "time", "speaker", "call"),
        *("has_failed", "is_undone", "is_allowed", "asks", "length", "counts", "strengths", "reasons", "score"),
    )

    def __init__(self, file: ArchiveFile, entry: Entry) -> None:
        key, self.row, id, self.text_row, self.turn, role, self.time, self.speaker, call, is_command = entry[:10]
        outcome, self.is_undone, self.length, self.is_allowed = entry[10:]
        self.file = file
        self.session: Session = (file.project_id, key)
        self.position = self.row & LAST_POSITION
        self.role: str = role
        self.kind = _KINDS_OF_RUN[role] if is_command and role in _KINDS_OF_RUN else self.role
        self.call = id if role == "tool_call" else call
        self.has_failed = outcome == "failed"
        self.asks = False
        self.counts: dict[Term, float] = {}
        self.strengths: dict[Term, float] = {}
        self.reasons: dict[str, float] = {}
        self.score = 0.0
