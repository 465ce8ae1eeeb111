"""Deleted words must leave the index's own pages, whatever shape its segments have taken."""

from hypothesis import example, given
from hypothesis import strategies as st

from lib.archive import index
from lib.archive.database import Database
from lib.archive.schema import SCHEMA


class Texts:
    def __init__(self):
        self.database = Database.in_memory(SCHEMA)
        self.count = 0

    def add(self, words):
        self.count += 1
        text = " ".join(f"w{self.count}x{n}" for n in range(words))
        with self.database:
            self.database.run("INSERT INTO texts VALUES (?, ?, ?)", (self.count, self.count, text))
            index.add(self.database, [(self.count, text)])

    def erase_oldest(self):
        rows = self.database.rows("SELECT n, text FROM texts ORDER BY n LIMIT 1")
        with self.database:
            index.remove(self.database, rows)
            self.database.run("DELETE FROM texts WHERE n = ?", (rows[0][0],))
        with self.database:
            index.drop_deleted_words(self.database)
        return rows[0][0]

    def pages(self):
        return b"".join(self.database.column("SELECT block FROM words_data"))


@given(st.lists(st.lists(st.sampled_from([1, 1, 50, 3000]), min_size=1, max_size=6), min_size=1, max_size=6))
@example([[50, 3000, 1], [50, 1], [1]])  # `optimize` alone leaves a word here in SQLite 3.54
def test_no_deleted_word_stays(rounds):
    texts = Texts()
    for sizes in rounds:
        for words in sizes:
            texts.add(words)
        assert f"w{texts.erase_oldest()}x".encode() not in texts.pages()
    texts.database.run("INSERT INTO words (words) VALUES ('integrity-check')")


def test_years_of_daily_purges_leave_the_index_sound():
    texts = Texts()
    for words in [1] * 1100 + [3000]:
        texts.add(words)
    for _ in range(1100):
        texts.erase_oldest()
    assert texts.database.column("SELECT rowid FROM words WHERE words MATCH 'w1101x7'") == [1101]


def test_levels_are_bounded_for_an_older_sqlite(monkeypatch):
    """Newer SQLite stops adding levels by itself, so the bound is lowered to below that."""
    monkeypatch.setattr("lib.archive.index._LONGEST_STRUCTURE", 60)
    texts = Texts()
    for words in [1] * 1100 + [3000]:
        texts.add(words)
    for _ in range(40):
        texts.erase_oldest()
        assert texts.database.value("SELECT length(block) FROM words_data WHERE id = 10") <= 60
