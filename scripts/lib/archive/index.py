"""Keeps the full-text index in step with the `texts` table. Call these inside a transaction."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator, Sequence

from lib.archive.words import SPLITTER_VERSION, indexed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.database import Database

    Texts = Sequence[tuple[int, str]]

_MOST_VARIABLES = 32766 if sqlite3.sqlite_version_info >= (3, 32) else 998
_LONGEST_STRUCTURE = 2000  # bytes, two for a level


def insertions(texts: Texts) -> list[tuple[str, list[object]]]:
    """Few statements for all, so that SQLite can run them on another thread and seldom ask for the GIL."""
    values: list[object] = [value for number, text in texts for value in (number, indexed(text))]
    pages = (values[start : start + _MOST_VARIABLES] for start in range(0, len(values), _MOST_VARIABLES))
    return [
        (f"INSERT INTO words (rowid, text) VALUES {','.join(['(?,?)'] * (len(page) // 2))}", page) for page in pages
    ]


def add(database: Database, texts: Texts) -> None:
    for statement in insertions(texts):
        database.run(*statement)


def remove(database: Database, texts: Texts) -> None:
    rows = [(number, indexed(text)) for number, text in texts]
    database.run_many("INSERT INTO words (words, rowid, text) VALUES ('delete', ?, ?)", rows)


def clear(database: Database) -> None:
    database.run("INSERT INTO words (words) VALUES ('delete-all')")


def match_splitter(database: Database) -> None:
    """Rebuilds an index that another version of the splitter made."""
    if database.setting("splitter") != SPLITTER_VERSION:
        rebuild(database)


def rebuild(database: Database) -> None:
    clear(database)
    for texts in all_texts(database):
        add(database, texts)
    database.set("splitter", SPLITTER_VERSION)


def drop_deleted_words(database: Database) -> None:
    """FTS5 keeps a deleted word, as a delete mark, until a merge writes to the index's top level.

    `optimize` does not always do that, and then the structure record ends in an empty level: two zeros. It also adds
    levels each time, and older SQLite takes more than 2,000 of them for damage.
    """
    database.run("INSERT INTO words (words) VALUES ('optimize')")
    structure = database.value("SELECT block FROM words_data WHERE id = 10")
    if structure.endswith(b"\0\0") or len(structure) > _LONGEST_STRUCTURE:
        rebuild(database)


def is_whole(database: Database) -> bool:
    """FTS5's own check is a write. This one reads every segment, which fails on damage, and counts the rows."""
    database.run("CREATE VIRTUAL TABLE IF NOT EXISTS temp.every_word USING fts5vocab (main, words, row)")
    database.run("SELECT sum(cnt) FROM every_word")
    for _ in all_texts(database):
        pass  # fails on a text that is no longer UTF-8
    if database.value("SELECT 1 FROM messages WHERE text NOT IN (SELECT n FROM texts) LIMIT 1"):
        return False
    # By the message's own reference, as a search looks it up.
    length = "SELECT 1 FROM words_docsize WHERE id = m.text AND typeof(sz) = 'blob' AND length(sz)"
    if database.value(f"SELECT 1 FROM messages m WHERE NOT EXISTS ({length}) LIMIT 1"):
        return False
    return bool(database.value("SELECT (SELECT count(*) FROM words_docsize) = (SELECT count(*) FROM texts)"))


def all_texts(database: Database) -> Iterator[Texts]:
    last = 0
    while texts := database.rows("SELECT n, text FROM texts WHERE n > ? ORDER BY n LIMIT 500", (last,)):
        last = texts[-1][0]
        yield texts
