"""One file's word index. It gives raw counts, so that a score does not depend on which file holds a message."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from lib.archive.database import damaged
from lib.archive.schema import POSITION_BITS
from lib.core.sqlite import number_list
from lib.recall.search.substrings import like_pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.archive.reader import ArchiveFile
    from lib.recall.search.candidate import Session

_K1, _B = 1.2, 0.75  # fixed in FTS5's bm25()
_MOST_RANKED = 10_000  # when every term is commoner than this, the newest matches are ranked


class Postings:
    """`allowed` is the condition on `messages m` that a hit must meet. Unless `is_filtered`, nearly all do."""

    def __init__(self, file: ArchiveFile, condition: str, is_filtered: bool) -> None:
        self.file = file
        self.database = file.database
        self.allowed = f"{file.unexpired} AND ({condition})"
        self.database.run("PRAGMA cache_size = 64")  # reading a page again costs less than fresh memory for it
        totals = _varints(self.database.value("SELECT block FROM words_data WHERE id = 1") or b"")
        if len(totals) not in (0, 2):
            raise damaged(self.database.path)
        self.texts, self.words = totals or (0, 0)
        self.is_filtered = is_filtered
        self._counts: dict[str, int] = {}
        self._starts: dict[Session, int] = {}

    def counts(self, forms: Collection[str]) -> list[int]:
        """How many texts match each. One statement asks for all, since each statement locks the file anew."""
        if new := [form for form in forms if form not in self._counts]:
            query = f"SELECT column1, (SELECT count(*) FROM words WHERE words MATCH column1) FROM {_values(new)}"
            self._counts.update(self.database.rows(query, new))
        return [self._counts[form] for form in forms]

    def count(self, form: str) -> int:
        return self._counts[form] if form in self._counts else self.counts([form])[0]

    def has(self, expression: str) -> bool:
        return bool(self.database.value("SELECT 1 FROM words WHERE words MATCH ? LIMIT 1", (expression,)))

    def session_starts(self) -> dict[Session, int]:
        """The row number that each session's positions are added to."""
        if not self._starts:
            rows = self.database.rows(f"SELECT key, n << {POSITION_BITS} FROM sessions")
            self._starts = {(self.file.project_id, key): start for key, start in rows}
        return self._starts

    def best(self, expression: str, required: str | None, worth: str, most: int) -> list[int]:
        """The allowed text rows by BM25 times `worth`, which is SQL on `messages m`.

        Looking up a text's message costs as much as ranking it, so that waits until after the cut where it can.
        """
        within = "AND +rowid IN (SELECT rowid FROM words WHERE words MATCH ?)" if required else ""

        def ranked(condition: str) -> list[tuple[int, float | None]]:
            return self.database.rows(
                f"""SELECT t.n, t.score * (SELECT {worth} {self._holders("t.n")}) FROM (
                    SELECT * FROM (
                        SELECT rowid AS n, -bm25(words) AS score FROM words WHERE words MATCH ? {within} AND {condition}
                        ORDER BY rowid DESC LIMIT {_MOST_RANKED + most}
                    ) ORDER BY score DESC, n DESC LIMIT {most * 3}
                ) t""",
                (expression, required) if required else (expression,),
            )

        rows = [] if self.is_filtered else ranked("1")
        if self.is_filtered or any(score is None for _, score in rows):
            rows = ranked(f"EXISTS (SELECT 1 {self._holders('words.rowid')})")
        return [row for row, _ in sorted(rows, key=lambda row: row[1] or 0, reverse=True)[:most]]

    def _holders(self, text_row: str) -> str:
        return f"FROM messages m INDEXED BY messages_by_text WHERE m.text = {text_row} AND {self.allowed}"

    def messages(self, columns: str, rows: list[int], ending: str = "") -> list[Any]:
        """Of the allowed messages that have these texts."""
        query = f"""SELECT {columns} FROM messages m INDEXED BY messages_by_text
            WHERE m.text IN ({number_list(rows)}) AND {self.allowed} {ending}"""
        return self.database.rows(query) if rows else []

    def newest(self, rows: list[int], most: int) -> list[int]:
        """Of these text rows, those that are allowed."""
        return [row for (row,) in self.messages("DISTINCT m.text", rows, f"ORDER BY m.text DESC LIMIT {most}")]

    def questions(self, rows: Iterable[int]) -> set[int]:
        asks = "text LIKE '%?%' OR instr(text, '\uff1f')"
        return set(self.database.column(f"SELECT n FROM texts WHERE n IN ({number_list(rows)}) AND ({asks})"))

    def spelled_as(self, expression: str, text: str, most: int) -> list[int]:
        """The newest text rows that match the expression and seem to hold `text`, punctuation included."""
        return self.database.column(
            f"""SELECT t.n FROM words CROSS JOIN texts t ON t.n = words.rowid
            WHERE words MATCH ? AND t.text LIKE ? ESCAPE '\\' AND EXISTS (SELECT 1 {self._holders("t.n")})
            ORDER BY words.rowid DESC LIMIT {most}""",
            (expression, like_pattern(text, any_spacing=True)),
        )

    def lengths(self, rows: Iterable[int]) -> dict[int, int]:
        """In words."""
        sizes = self.database.rows(f"SELECT id, sz FROM words_docsize WHERE id IN ({number_list(rows)})")
        return {row: size[0] if len(size) == 1 else _varints(size)[0] for row, size in sizes}

    def frequencies(self, forms: Iterable[str], lengths: dict[int, int]) -> dict[str, dict[int, int]]:
        """How often each form occurs in each of these text rows.

        FTS5 shows that count only through bm25(). An immense column weight gives the score's ceiling, and the
        formula is solved from the ratio of the two.
        """
        found: dict[str, dict[int, int]] = {form: {} for form in forms if self.count(form)}
        query = f"""SELECT column1, words.rowid, bm25(words) / bm25(words, 1e15) FROM {_values(found)} CROSS JOIN words
            WHERE words MATCH column1 AND +words.rowid IN ({number_list(lengths)})"""
        flat, slope = _K1 * (1 - _B), _K1 * _B * self.texts / (self.words or 1)
        for form, row, ratio in self.database.rows(query, list(found)) if found else ():
            found[form][row] = round((flat + slope * lengths[row]) * ratio / (1 - ratio)) or 1
        return found


def _values(forms: Collection[str]) -> str:
    return f"(VALUES {','.join(['(?)'] * len(forms))})"


def _varints(data: bytes) -> list[int]:
    """As FTS5 stores its totals and each text's length."""
    numbers, number = [], 0
    for byte in data:
        number = number << 7 | byte & 127
        if byte < 128:
            numbers.append(number)
            number = 0
    return numbers
