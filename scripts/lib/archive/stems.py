"""The index holds stems, and only SQLite's own tokenizer makes the same ones."""

from __future__ import annotations

from lib.archive.database import Database, Schema
from lib.archive.words import TOKENIZER

_SCHEMA = (
    f"""CREATE VIRTUAL TABLE words USING fts5 (text, content = '', columnsize = 0, tokenize = "{TOKENIZER}")""",
    "CREATE VIRTUAL TABLE stems USING fts5vocab (words, instance)",
)


def stems_of(words: list[str]) -> dict[str, str]:
    database = Database.in_memory(Schema(("BEGIN", *_SCHEMA)))
    database.run_many("INSERT INTO words (rowid, text) VALUES (?, ?)", enumerate(words))
    database.run("COMMIT")
    return {words[number]: stem for number, stem in database.rows("SELECT doc, term FROM stems")}
