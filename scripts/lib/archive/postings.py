"""What a search asks of one file. Counts are raw, so that a score does not depend on which file holds a message."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from lib.archive.database import damaged, literal
from lib.archive.query import EVERYTHING, OUTCOME, TIME, UNDONE
from lib.archive.schema import POSITION_BITS
from lib.archive.substrings import like_pattern
from lib.core.sqlite import number_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.archive.query import Query
    from lib.archive.reader import ArchiveFile

    # Session key, row, id, text row, turn, role, time, speaker, call, of a command, outcome, undone, length, allowed.
    Entry = Sequence[Any]

_MOMENT = f"coalesce({TIME}, 0)"
_SESSION_KEY = "(SELECT key FROM sessions WHERE n = m.session)"
_IS_COMMAND = "EXISTS (SELECT 1 FROM actions WHERE id IN (m.id, m.call) AND (command != '' OR kind = 'run'))"
_ENTRY = f"""{_SESSION_KEY}, m.n, m.id, m.text, m.turn, m.role, {_MOMENT}, m.speaker,
    m.call, {_IS_COMMAND}, {OUTCOME}, {UNDONE},
    (SELECT sz FROM words_docsize WHERE id = m.text)"""
_BY_TEXT = "messages m INDEXED BY messages_by_text"


class Copy:
    """Where a text was said, and when. `session` is a key."""

    def __init__(self, file: ArchiveFile, session: int, row: int, id: int, text_row: int, time: int) -> None:
        self.file = file
        self.session = session
        self.row = row
        self.id = id
        self.text_row = text_row
        self.time = time


class Postings:
    """A row is one of `texts`, and an expression is FTS5's. A text is allowed if a message with it meets `query`.

    `texts` and `words` are the file's totals.
    """

    def __init__(self, file: ArchiveFile, query: Query) -> None:
        self.file = file
        self._database = database = file.database
        self._allowed = file.where(query)
        self._matches: dict[str, str] = {}
        database.run("PRAGMA cache_size = 64")  # reading a page again costs less than fresh memory for it
        totals = _varints(database.value("SELECT block FROM words_data WHERE id = 1") or b"")
        if len(totals) not in (0, 2):
            raise damaged(database.path)
        self.texts, self.words = totals or (0, 0)

    def counts(self, expressions: Collection[str]) -> list[int]:
        """How many texts match each. One statement asks for all, since each statement locks the file anew."""
        if new := [each for each in expressions if each not in self._matches]:
            listed = "SELECT coalesce(group_concat(rowid, ' '), '') FROM words WHERE words MATCH column1"
            sql = f"SELECT column1, ({listed}) FROM (VALUES {','.join(['(?)'] * len(new))})"
            self._matches.update(self._database.rows(sql, new))
        return [rows.count(" ") + 1 if rows else 0 for rows in map(self._matches.__getitem__, expressions)]

    def matching(self, expression: str, among: set[str] | None = None) -> Iterable[int]:
        """The rows of a counted expression, allowed or not: newest first, or those `among` some numerals."""
        rows = self._matches[expression].split()
        return map(int, reversed(rows) if among is None else among.intersection(rows))

    def sizes(self, rows: Collection[int]) -> list[tuple[int, int, str | None]]:
        """Each allowed row, its length in words, and a role that it has, unless a named speaker said it."""
        sql = f"""SELECT m.text, (SELECT sz FROM words_docsize WHERE id = m.text),
            CASE WHEN m.speaker IS NULL THEN m.role END {self._with_texts(rows)} GROUP BY m.text"""
        return [(row, _length(size), role) for row, size, role in self._database.rows(sql)] if rows else []

    def by_time(self, rows: Collection[int], oldest: bool, most: int) -> list[int]:
        """Of these rows, those that are allowed, from one end of time."""
        order = f"min({_MOMENT}), m.text" if oldest else f"max({_MOMENT}) DESC, m.text DESC"
        sql = f"SELECT m.text {self._with_texts(rows)} GROUP BY m.text ORDER BY {order} LIMIT {most}"
        return self._database.column(sql) if rows else []

    def _with_texts(self, rows: Iterable[int]) -> str:
        return f"FROM {_BY_TEXT} WHERE m.text IN ({number_list(rows)}) AND {self._allowed}"

    def spelled_as(self, text: str, among: str | Collection[int], most: int) -> list[int]:
        """Of some rows or an expression's, the newest that are allowed and seem to hold `text` as it is spelled."""
        if isinstance(among, str):
            source = f"words CROSS JOIN texts t ON t.n = words.rowid WHERE words MATCH {literal(among)}"
            number = "words.rowid"
        else:
            source, number = f"texts t WHERE n IN ({number_list(among)})", "t.n"
        return self._database.column(
            f"""SELECT t.n FROM {source} AND t.text LIKE ? ESCAPE '\\'
            AND EXISTS (SELECT 1 FROM {_BY_TEXT} WHERE m.text = t.n AND {self._allowed})
            ORDER BY {number} DESC LIMIT {most}""",
            (like_pattern(text, any_spacing=True),),
        )

    def copies(self, rows: Collection[int]) -> list[Copy]:
        """Each allowed message that has one of these texts."""
        sql = f"SELECT {_SESSION_KEY}, m.n, m.id, m.text, {_MOMENT} {self._with_texts(rows)}"
        return [Copy(self.file, *row) for row in self._database.rows(sql)] if rows else []

    def one_copy_each(self, rows: list[int], sessions: Iterable[int], oldest: bool) -> list[Entry]:
        """Of the allowed messages that share a text: one not undone, then one of `sessions`, then by time."""
        preferred = f"m.session IN (SELECT n FROM sessions WHERE key IN ({number_list(sessions)}))"
        age = f"({_MOMENT} + m.turn) * {-1 if oldest else 1}"
        chosen = f"""SELECT m.n, max((NOT {UNDONE}) * {1 << 52} + ({preferred}) * {1 << 50} + {age})
            {self._with_texts(rows)} GROUP BY m.text"""
        sql = f"SELECT {_ENTRY}, 1 FROM ({chosen}) chosen CROSS JOIN messages m ON m.n = chosen.n"
        return self._entries(sql) if rows else []

    def at(self, places: Collection[tuple[int, int]]) -> list[Entry]:
        """The messages at these session keys and positions, allowed or not."""
        keys = number_list({key for key, _ in places})
        starts = dict(self._database.rows(f"SELECT key, n << {POSITION_BITS} FROM sessions WHERE key IN ({keys})"))
        rows = [starts[key] + position for key, position in places if key in starts]
        sql = f"""SELECT {_ENTRY}, {self._allowed} FROM messages m
            WHERE m.n IN ({number_list(rows)}) AND {self.file.where(EVERYTHING)}"""
        return self._entries(sql) if rows else []

    def _entries(self, sql: str) -> list[Entry]:
        return [(*row[:-2], _length(row[-2]), row[-1]) for row in self._database.rows(sql)]

    def questions(self, rows: Collection[int]) -> set[int]:
        asks = "text LIKE '%?%' OR instr(text, '\uff1f')"
        sql = f"SELECT n FROM texts WHERE n IN ({number_list(rows)}) AND ({asks})"
        return set(self._database.column(sql) if rows else ())

    def stems(self, start: str, others: Iterable[str]) -> list[tuple[str, int]]:
        """The indexed stems that start so or are among `others`, which are letters, and how many texts hold each."""
        self._database.run("CREATE VIRTUAL TABLE IF NOT EXISTS temp.stems USING fts5vocab (main, words, row)")
        listed = ",".join(f"'{stem}'" for stem in others if stem.isalpha())
        sql = f"""SELECT term, doc FROM stems WHERE term >= ? AND term <= ?
            UNION ALL SELECT term, doc FROM stems WHERE term IN ({listed})"""
        return self._database.rows(sql, (start, start + "\uffff"))


def _length(size: bytes) -> int:
    return size[0] if len(size) == 1 else _varints(size)[0]


def _varints(data: bytes) -> list[int]:
    """As FTS5 stores its totals and each text's length."""
    numbers, number = [], 0
    for byte in data:
        number = number << 7 | byte & 127
        if byte < 128:
            numbers.append(number)
            number = 0
    return numbers
