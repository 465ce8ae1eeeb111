"""What a search asks of one file. Counts are raw, so that a score does not depend on which file holds a message."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence

from lib.archive.database import damaged
from lib.archive.query import EVERYTHING, OUTCOME, TIME, UNDONE
from lib.archive.schema import POSITION_BITS
from lib.archive.substrings import like_pattern
from lib.core.sqlite import number_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.archive.query import Query
    from lib.archive.reader import ArchiveFile

    # Session key, row, id, text row, turn, role, time, speaker, call, action's kind, outcome, undone, allowed.
    Entry = Sequence[Any]

_K1, _B = 1.2, 0.75  # fixed in FTS5's bm25()
_MOST_RANKED = 10_000  # when every term is commoner than this, the newest matches are ranked
_MOMENT = f"coalesce({TIME}, 0)"
_ENTRY = f"""(SELECT key FROM sessions WHERE n = m.session), m.n, m.id, m.text, m.turn, m.role, {_MOMENT}, m.speaker,
    m.call, (SELECT kind FROM actions WHERE id = m.id), {OUTCOME}, {UNDONE}"""
_BY_TEXT = "messages m INDEXED BY messages_by_text"


class Postings:
    """A row is one of `texts`, and an expression is FTS5's. A text is allowed if a message with it meets `query`.

    Unless `is_filtered`, nearly all do. `texts` and `words` are the file's totals.
    """

    def __init__(self, file: ArchiveFile, query: Query, is_filtered: bool) -> None:
        self.file = file
        self.is_filtered = is_filtered
        self._database = database = file.database
        self._allowed = file.where(query)
        self._counts: dict[str, int] = {}
        database.run("PRAGMA cache_size = 64")  # reading a page again costs less than fresh memory for it
        totals = _varints(database.value("SELECT block FROM words_data WHERE id = 1") or b"")
        if len(totals) not in (0, 2):
            raise damaged(database.path)
        self.texts, self.words = totals or (0, 0)

    def narrowed(self, query: Query) -> Postings:
        """The same index, with `query` in place of this one's."""
        other = Postings(self.file, query, is_filtered=True)
        other._counts = self._counts
        return other

    def counts(self, expressions: Collection[str]) -> list[int]:
        """How many texts match each. One statement asks for all, since each statement locks the file anew."""
        if new := [each for each in expressions if each not in self._counts]:
            sql = f"SELECT column1, (SELECT count(*) FROM words WHERE words MATCH column1) FROM {_values(new)}"
            self._counts.update(self._database.rows(sql, new))
        return [self._counts[each] for each in expressions]

    def count(self, expression: str) -> int:
        return self._counts[expression] if expression in self._counts else self.counts([expression])[0]

    def best(self, expression: str, required: str | None, worth: Mapping[str, float], most: int) -> list[int]:
        """The allowed rows by BM25 times the `worth` of their role. Named speakers are worth the same.

        Looking up a text's message costs as much as ranking it, so that waits until after the cut where it can.
        """
        within = "AND +rowid IN (SELECT rowid FROM words WHERE words MATCH ?)" if required else ""
        cases = " ".join(f"WHEN '{role}' THEN {factor:f}" for role, factor in worth.items())
        factor = f"CASE WHEN m.speaker IS NULL THEN CASE m.role {cases} ELSE 1 END ELSE 1 END"

        def ranked(condition: str) -> list[tuple[int, float | None]]:
            return self._database.rows(
                f"""SELECT t.n, t.score * (SELECT {factor} {self._holders("t.n")}) FROM (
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

    def _holders(self, row: str) -> str:
        return f"FROM {_BY_TEXT} WHERE m.text = {row} AND {self._allowed}"

    def by_time(self, expression: str, oldest: bool, most: int) -> list[int]:
        """The allowed rows that match, from one end of time."""
        order = f"min({_MOMENT}), m.text" if oldest else f"max({_MOMENT}) DESC, m.text DESC"
        return self._database.column(
            f"""SELECT m.text FROM words CROSS JOIN {_BY_TEXT} ON m.text = words.rowid
            WHERE words MATCH ? AND {self._allowed} GROUP BY m.text ORDER BY {order} LIMIT {most}""",
            (expression,),
        )

    def newest(self, rows: Collection[int], most: int) -> list[int]:
        """Of these rows, those that are allowed."""
        sql = f"SELECT DISTINCT m.text {self._with_texts(rows)} ORDER BY m.text DESC LIMIT {most}"
        return self._database.column(sql) if rows else []

    def _with_texts(self, rows: Iterable[int]) -> str:
        return f"FROM {_BY_TEXT} WHERE m.text IN ({number_list(rows)}) AND {self._allowed}"

    def spelled_as(self, expression: str, text: str, most: int) -> list[int]:
        """The newest allowed rows that match the expression and seem to hold `text`, punctuation included."""
        return self._database.column(
            f"""SELECT t.n FROM words CROSS JOIN texts t ON t.n = words.rowid
            WHERE words MATCH ? AND t.text LIKE ? ESCAPE '\\' AND EXISTS (SELECT 1 {self._holders("t.n")})
            ORDER BY words.rowid DESC LIMIT {most}""",
            (expression, like_pattern(text, any_spacing=True)),
        )

    def copies(self, rows: Collection[int]) -> list[tuple[int, int, int, int]]:
        """The text row, id, time and message row of each allowed message that has one of these texts."""
        return self._database.rows(f"SELECT m.text, m.id, {_MOMENT}, m.n {self._with_texts(rows)}") if rows else []

    def one_copy_each(self, rows: list[int], sessions: Iterable[int], oldest: bool) -> list[Entry]:
        """Of the allowed messages that share a text: one not undone, then one of `sessions`, then by time."""
        preferred = f"m.session IN (SELECT n FROM sessions WHERE key IN ({number_list(sessions)}))"
        age = f"({_MOMENT} + m.turn) * {-1 if oldest else 1}"
        chosen = f"""SELECT m.n, max((NOT {UNDONE}) * {1 << 52} + ({preferred}) * {1 << 50} + {age})
            {self._with_texts(rows)} GROUP BY m.text"""
        sql = f"SELECT {_ENTRY}, 1 FROM ({chosen}) chosen CROSS JOIN messages m ON m.n = chosen.n"
        entries = {entry[3]: entry for entry in self._database.rows(sql)} if rows else {}
        return [entries[row] for row in rows if row in entries]

    def at(self, places: Collection[tuple[int, int]]) -> list[Entry]:
        """The messages at these session keys and positions, allowed or not."""
        keys = number_list({key for key, _ in places})
        starts = dict(self._database.rows(f"SELECT key, n << {POSITION_BITS} FROM sessions WHERE key IN ({keys})"))
        rows = [starts[key] + position for key, position in places if key in starts]
        sql = f"""SELECT {_ENTRY}, {self._allowed} FROM messages m
            WHERE m.n IN ({number_list(rows)}) AND {self.file.where(EVERYTHING)}"""
        return self._database.rows(sql) if rows else []

    def questions(self, rows: Collection[int]) -> set[int]:
        asks = "text LIKE '%?%' OR instr(text, '\uff1f')"
        sql = f"SELECT n FROM texts WHERE n IN ({number_list(rows)}) AND ({asks})"
        return set(self._database.column(sql) if rows else ())

    def lengths(self, rows: Iterable[int]) -> dict[int, int]:
        """In words."""
        sizes = self._database.rows(f"SELECT id, sz FROM words_docsize WHERE id IN ({number_list(rows)})")
        return {row: size[0] if len(size) == 1 else _varints(size)[0] for row, size in sizes}

    def frequencies(self, expressions: Iterable[str], lengths: dict[int, int]) -> dict[str, dict[int, int]]:
        """How often each word or phrase occurs in each of these rows.

        FTS5 shows that count only through bm25(). An immense column weight gives the score's ceiling, and the
        formula is solved from the ratio of the two.
        """
        found: dict[str, dict[int, int]] = {each: {} for each in expressions if self.count(each)}
        sql = f"""SELECT column1, words.rowid, bm25(words) / bm25(words, 1e15) FROM {_values(found)} CROSS JOIN words
            WHERE words MATCH column1 AND +words.rowid IN ({number_list(lengths)})"""
        flat, slope = _K1 * (1 - _B), _K1 * _B * self.texts / (self.words or 1)
        for expression, row, ratio in self._database.rows(sql, list(found)) if found else ():
            found[expression][row] = round((flat + slope * lengths[row]) * ratio / (1 - ratio)) or 1
        return found

    def stems(self, start: str, others: Iterable[str]) -> list[tuple[str, int]]:
        """The indexed stems that start so or are among `others`, which are letters, and how many texts hold each."""
        self._database.run("CREATE VIRTUAL TABLE IF NOT EXISTS temp.stems USING fts5vocab (main, words, row)")
        listed = ",".join(f"'{stem}'" for stem in others if stem.isalpha())
        sql = f"""SELECT term, doc FROM stems WHERE term >= ? AND term <= ?
            UNION ALL SELECT term, doc FROM stems WHERE term IN ({listed})"""
        return self._database.rows(sql, (start, start + "\uffff"))


def _values(expressions: Collection[str]) -> str:
    return f"(VALUES {','.join(['(?)'] * len(expressions))})"


def _varints(data: bytes) -> list[int]:
    """As FTS5 stores its totals and each text's length."""
    numbers, number = [], 0
    for byte in data:
        number = number << 7 | byte & 127
        if byte < 128:
            numbers.append(number)
            number = 0
    return numbers
