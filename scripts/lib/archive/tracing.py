"""Finds what is to be forgotten, and the other messages that quote it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from lib.archive.retention import session_numbers
from lib.archive.words import spaced
from lib.core.sqlite import number_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.query import Query
    from lib.archive.reader import ArchiveFile

MOST_SCANS = 20  # with more texts than this, the index first narrows where to look
_MOST_TRACED = 500
_TRACED_LENGTH = 1000


def ids(file: ArchiveFile, query: Query) -> set[int]:
    return set(file.database.column(f"SELECT m.id FROM messages m WHERE {file.where(query)}"))


def id_batches(file: ArchiveFile, query: Query) -> Iterator[set[int]]:
    """A session can have millions."""
    return ({row[1] for row in page} for page in file.database.pages("m.n", "m.id", "messages m", file.where(query)))


def sessions(file: ArchiveFile, names: Iterable[int]) -> dict[int, int]:
    """The key and host key of the sessions that have one of these names, and of their subagents."""
    numbers = number_list(session_numbers(file.database, names))
    return dict(file.database.rows(f"SELECT key, host_key FROM sessions WHERE n IN ({numbers})"))


def openings(file: ArchiveFile, query: Query) -> list[str]:
    """How the texts start. Of many, what people said is chosen first."""
    chosen = f"SELECT n FROM messages m WHERE {file.where(query)} ORDER BY role != 'user', role != 'assistant'"
    return file.database.column(
        f"""SELECT (SELECT substr(text, 1, {_TRACED_LENGTH}) FROM texts WHERE n = m.text) FROM messages m
        WHERE m.n IN ({chosen} LIMIT {_MOST_TRACED})"""
    )


def holders(file: ArchiveFile, among: Query, texts: Collection[str]) -> set[int]:
    """The messages that hold one of these texts, themselves or in a fact of theirs, such as the session's title."""
    where, column = file.where(among), file.database.column
    in_text = f"SELECT m.id FROM texts t CROSS JOIN messages m ON m.text = t.n WHERE {where} AND instr(t.text, ?)"
    facts = file.database.rows(
        f"SELECT DISTINCT m.id, f.value FROM facts f CROSS JOIN messages m USING (id) WHERE {where}"
    )
    quoting = {value for value in {value for _, value in facts} if any(text in value for text in texts)}
    found = {message_id for message_id, value in facts if value in quoting}
    for text in texts:
        if len(texts) <= MOST_SCANS:
            found.update(column(in_text, (text,)))
        else:
            phrase = '"{}"'.format(" ".join(spaced(text).split()[:12]).replace('"', '""'))
            found.update(column(f"{in_text} AND t.n IN (SELECT rowid FROM words WHERE words MATCH ?)", (text, phrase)))
    return found
