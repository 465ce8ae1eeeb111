"""A message as the ranking sees it, before its text is read."""

from __future__ import annotations

from collections.abc import Sequence

from lib.archive.schema import LAST_POSITION
from lib.recall.filters import TIME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.archive.reader import ArchiveFile
    from lib.recall.search.query import Term

    Session = tuple[int, int]  # a project's id, and a session's key


class Candidate:
    """`counts` says how often it holds each term, and `strengths` what that is worth. `reasons` add up to `score`."""

    COLUMNS = f"m.n, m.id, m.text, m.turn, m.role, coalesce({TIME}, 0), m.speaker, m.call, m.tool"
    __slots__ = (
        *("file", "session", "position", "row", "id", "text_row", "turn", "role", "time", "speaker", "call", "tool"),
        *("is_allowed", "asks", "length", "counts", "strengths", "reasons", "score"),
    )

    def __init__(self, file: ArchiveFile, session: Session, row: Sequence[Any]) -> None:
        """`row` is COLUMNS, and then whether the filters allow it as a hit."""
        self.file = file
        self.session = session
        self.row: int = row[0]
        self.position = self.row & LAST_POSITION
        self.id: int = row[1]
        self.text_row: int = row[2]
        self.turn: int = row[3]
        self.role: str = row[4]
        self.time: int = row[5]
        self.speaker: str | None = row[6]
        self.call: int | None = self.id if self.role == "tool_call" else row[7]  # the same in a call and its result
        self.tool: str | None = row[8]
        self.is_allowed: int = row[9]
        self.asks = False
        self.length = 0
        self.counts: dict[Term, float] = {}
        self.strengths: dict[Term, float] = {}
        self.reasons: dict[str, float] = {}
        self.score = 0.0
