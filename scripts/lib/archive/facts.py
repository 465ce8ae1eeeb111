"""The values of one session's fact, found without reading the row that each of its requests has."""

from __future__ import annotations

from lib.archive.database import literal
from lib.archive.query import Query
from lib.archive.reader import ArchiveFile
from lib.archive.schema import LAST_POSITION


def last_places(file: ArchiveFile, key: int, name: str) -> list[tuple[int, str]]:
    """Each value that stands, after the position of the last message that has it."""
    own = f"f.session = (SELECT n FROM sessions WHERE key = {key:d}) AND f.name = {literal(name)}"
    standing = file.where(Query(sessions=[key], undone=False))
    rows = file.database.rows(
        f"""SELECT (SELECT m.n & {LAST_POSITION} FROM messages m CROSS JOIN facts f ON {own} AND f.id = m.id
        WHERE {standing} AND f.value = known.value ORDER BY m.n DESC LIMIT 1), value
        FROM (SELECT DISTINCT value FROM facts f WHERE {own}) known"""
    )
    return [(position, value) for position, value in rows if position is not None]
