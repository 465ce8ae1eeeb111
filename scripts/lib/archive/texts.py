"""Stores each distinct text once, and rewrites stored text. A writer calls these inside a transaction."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

from lib.archive import index
from lib.archive.retention import erase_unheld_texts, mark_remnants
from lib.archive.schema import FIXED_WORDS, IN_SESSION
from lib.core.ids import digest
from lib.core.sqlite import number_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.archive.database import Database

    Change = Callable[[str], tuple[str, int]]  # gives the new text, and how many secrets it replaced

_PAGE = 200


def insert(database: Database, texts: Sequence[str]) -> tuple[list[int], list[tuple[int, str]]]:
    """Each text's row number, and the rows that are new, which the caller must index."""
    digests = [digest(text) for text in texts]
    numbers = dict(database.rows(f"SELECT digest, n FROM texts WHERE digest IN ({number_list(digests)})"))
    first = (database.value("SELECT max(n) FROM texts") or 0) + 1
    rows: list[tuple[int, int, str]] = []
    for text_digest, text in zip(digests, texts):
        if text_digest not in numbers:
            numbers[text_digest] = first + len(rows)
            rows.append((numbers[text_digest], text_digest, text))
    database.run_many("INSERT INTO texts VALUES (?, ?, ?)", rows)
    return [numbers[text_digest] for text_digest in digests], [(number, text) for number, _, text in rows]


def replace(database: Database, column: str, texts: dict[int, str]) -> None:
    """Gives other texts to the messages that have these values in `column`. `remove_remnants` must follow."""
    if not texts:
        return
    old = database.column(f"SELECT text FROM messages WHERE {column} IN ({number_list(texts)})")
    numbers, new = insert(database, list(texts.values()))
    index.add(database, new)
    database.run_many(f"UPDATE messages SET text = ? WHERE {column} = ?", zip(numbers, texts))
    erase_unheld_texts(database, old)
    mark_remnants(database)


def scrub(database: Database, host_keys: Iterable[int], change: Change) -> int:
    """Applies `change` to all that these sessions hold. Returns its count."""
    total = 0
    for changed in _changed_texts(database, host_keys, change):
        replace(database, "text", {number: text for number, text, _ in changed})
        total += sum(count for _, _, count in changed)
    if labels := _changed_details(database, host_keys, change):
        relabel(database, labels)
        mark_remnants(database)
    return total


def note_scrubbed(database: Database, host_keys: Iterable[int]) -> None:
    database.run(f"UPDATE clues SET is_scrubbed = 1 WHERE session IN ({_places(host_keys)[0]})")


def hide(database: Database, host_keys: Iterable[int], change: Change) -> None:
    """The same for a reader, who may not write: temporary tables stand in front of the file's own."""
    if changed := [row[:2] for page in _changed_texts(database, host_keys, change) for row in page]:
        database.run("CREATE TEMP TABLE IF NOT EXISTS hidden (n INTEGER PRIMARY KEY, text TEXT)")
        database.run_many("INSERT OR REPLACE INTO hidden VALUES (?, ?)", changed)
        shown = "SELECT n, digest, coalesce((SELECT text FROM hidden WHERE n = t.n), text) AS text FROM main.texts t"
        database.run(f"CREATE TEMP VIEW IF NOT EXISTS texts AS {shown}")
    labels = _changed_details(database, host_keys, change)
    for table in {label[0] for label in labels}:
        database.shadow(table)
    relabel(database, labels)


def _places(host_keys: Iterable[int]) -> tuple[str, str]:
    """The sessions' numbers, and the end of a query on their messages."""
    sessions = f"SELECT n FROM sessions WHERE host_key IN ({number_list(host_keys)})"
    return sessions, f"FROM sessions s CROSS JOIN messages m ON {IN_SESSION} WHERE s.n IN ({sessions})"


def _changed_texts(
    database: Database, host_keys: Iterable[int], change: Change
) -> Iterator[list[tuple[int, str, int]]]:
    numbers = database.column(f"SELECT DISTINCT m.text {_places(host_keys)[1]}")
    for start in range(0, len(numbers), _PAGE):
        rows = database.rows(f"SELECT n, text FROM texts WHERE n IN ({number_list(numbers[start : start + _PAGE])})")
        yield [(number, *found) for number, text in rows if (found := change(text))[1]]


def _changed_details(database: Database, host_keys: Iterable[int], change: Change) -> list[tuple[str, str, str, str]]:
    sessions, messages = _places(host_keys)
    places = {"session": f"session IN ({sessions})", "id": f"id IN (SELECT m.id {messages})"}
    found = []
    for table, column, links in text_columns(database):
        place = next((places[link] for link in places if link in links), None)
        if place and table != "messages":  # a message's own columns hold a host's ids and names
            labels = changed_labels(database, table, column, lambda text: change(text)[0], place)
            found += [(table, column, *label) for label in labels]
    return found


def text_columns(database: Database) -> list[tuple[str, str, list[str]]]:
    """Each column that can hold free text outside the index, as its table, its name, and that table's columns.

    They are found in the schema, so that a new column cannot escape redaction.
    """
    rows = database.rows(
        """SELECT t.name, c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND t.name != 'texts' AND t.name NOT GLOB 'words*'"""
    )
    return [
        (table, column, [name for other, name, _ in rows if other == table])
        for table, column, kind in rows
        if kind not in ("INTEGER", "REAL") and f"{table}.{column}" not in FIXED_WORDS
    ]


def changed_labels(
    database: Database, table: str, column: str, change: Callable[[str], str], place: str = "1"
) -> Iterator[tuple[str, str]]:
    """Each value that changes, and what it becomes."""
    if table == "settings":
        place = "name = 'project'"  # the others are numbers and marks of our own
    is_text = f"typeof({column}) = 'text' AND {column} != ''"
    for old in database.column(f"SELECT DISTINCT {column} FROM {table} WHERE {is_text} AND {place}"):
        if (new := change(old)) != old:
            yield old, new


def relabel(database: Database, changes: Sequence[tuple[str, str, str, str]]) -> None:
    for table, column, old, new in changes:
        database.run(f"UPDATE OR REPLACE {table} SET {column} = ? WHERE {column} = ?", (new, old))
