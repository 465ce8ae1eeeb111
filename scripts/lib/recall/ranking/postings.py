"""One file's word index. It gives raw counts, so that a score does not depend on which file holds a message."""

from __future__ import annotations

from lib.archive.database import number_list
from lib.recall.ranking.substrings import like_pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from lib.archive.reader import ArchiveFile

_K1, _B = 1.2, 0.75  # fixed in FTS5's bm25()


class Postings:
    """`allowed` is the condition on `messages m` that a hit must meet."""

    def __init__(self, file: ArchiveFile, condition: str) -> None:
        self.file = file
        self.database = file.database
        self.allowed = f"{file.unexpired} AND ({condition})"
        totals = _varints(self.database.value("SELECT block FROM words_data WHERE id = 1") or b"")
        self.texts, self.words = totals or (0, 0)
        self._counts: dict[str, int] = {}

    def count(self, form: str) -> int:
        if form not in self._counts:
            self._counts[form] = self.database.value("SELECT count(*) FROM words WHERE words MATCH ?", (form,))
        return self._counts[form]

    def is_allowed(self, text_row: str) -> str:
        return f"EXISTS (SELECT 1 FROM messages m INDEXED BY messages_by_text WHERE m.text = {text_row} AND {self.allowed})"

    def best(self, expression: str, worth: str, most: int, newest: int) -> list[int]:
        """Text rows by BM25 times `worth`, which is SQL on `messages m`. Only the `newest` matches are ranked."""
        return self.database.column(
            f"""SELECT n FROM (
                SELECT words.rowid AS n, bm25(words) * {worth} AS score
                FROM words CROSS JOIN messages m ON m.n = (
                    SELECT m.n FROM messages m INDEXED BY messages_by_text
                    WHERE m.text = words.rowid AND {self.allowed})
                WHERE words MATCH ? ORDER BY words.rowid DESC LIMIT {newest}
            ) ORDER BY score, n DESC LIMIT {most}""",
            (expression,),
        )

    def spelled_as(self, expression: str, text: str, most: int) -> list[int]:
        """The newest text rows that match the expression and seem to hold `text`, punctuation included."""
        return self.database.column(
            f"""SELECT t.n FROM words CROSS JOIN texts t ON t.n = words.rowid
            WHERE words MATCH ? AND t.text LIKE ? ESCAPE '\\' AND {self.is_allowed("t.n")}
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
        query = f"""SELECT rowid, bm25(words) / bm25(words, 1e15) FROM words
            WHERE words MATCH ? AND +rowid IN ({number_list(lengths)})"""
        flat, slope = _K1 * (1 - _B), _K1 * _B * self.texts / (self.words or 1)
        return {
            form: {
                row: round((flat + slope * lengths[row]) * ratio / (1 - ratio))
                for row, ratio in self.database.rows(query, (form,))
            }
            for form in forms
            if self.count(form)
        }


def _varints(data: bytes) -> list[int]:
    """As FTS5 stores its totals and each text's length."""
    numbers, number = [], 0
    for byte in data:
        number = number << 7 | byte & 127
        if byte < 128:
            numbers.append(number)
            number = 0
    return numbers
