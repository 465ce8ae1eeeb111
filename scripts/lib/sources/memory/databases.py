"""Reads the tables that `tables` lists from another program's SQLite file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from lib.core.sqlite import number_list
from lib.core.times import parse_time
from lib.sources.containers.stores import Store
from lib.sources.memory import MemoryFile, entry
from lib.sources.memory.tables import TABLES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.message import Message
    from lib.sources.memory.tables import Row, Table
    from lib.sources.transcript import Reading

_BATCH_ROWS = 500
_PROGRAMS = {
    "mem0": "mem0",
    "mempalace": "MemPalace",
    "memori": "Memori",
    "tdai": "TencentDB Agent Memory",
    "memos": "MemOS",
}


def memory_file(path: str) -> MemoryFile | None:
    store = Store(path)
    tables = [table for table in TABLES if store.has(table.name, table.columns) and _is_confirmed(store, table)]
    store.close()  # a folder may hold more databases than a process can keep open
    if not tables:
        return None

    def read(reading: Reading) -> Iterator[Message]:
        store = Store(path, _PROGRAMS[tables[0].source])
        for table in tables:
            rows = _rows(store, table)
            if table.piece:
                from lib.sources.memory.pieces import rejoined

                rows = rejoined(rows)
            for reading.record, text, source_id, time, speaker, *_ in rows:
                if isinstance(text, str):
                    yield entry(text, parse_time(time), table.kind, source_id, speaker)
                else:
                    reading.skip(f"in {table.name}, it has no text")

    return MemoryFile(path, tables[0].source, read)


def _is_confirmed(store: Store, table: Table) -> bool:
    return not table.if_any or (store.has("collections", "name") and bool(store.rows(table.if_any)))


def _rows(store: Store, table: Table) -> Iterable[Row]:
    """A few at a time, so that the program which owns the store is never kept waiting."""

    def first_filled(columns: str) -> str:
        present = (f"nullif(nullif(t.{name}, ''), 0)" for name in columns.split() if store.has(table.name, name))
        return f"coalesce({', '.join([*present, 'NULL', 'NULL'])})"

    piece = table.piece or ()
    time = table.time or first_filled(table.times)
    time = f"datetime({time}, 'utc')" if table.local_time else time
    selected = table.text, first_filled(table.ids), time, table.speaker, *piece
    select = f"SELECT t.rowid, {', '.join(selected)} FROM {table.name} t"
    order = ", ".join([*piece[:2], "t.rowid"])
    store.rows(f"{select} LIMIT 0")  # an empty table of an unknown shape is an error too
    has_status = table.status and store.has(table.name, table.status)
    where = f"{table.where} AND t.{table.status} = 'active'" if has_status else table.where
    numbers = [row[0] for row in store.rows(f"SELECT t.rowid FROM {table.name} t WHERE {where} ORDER BY {order}")]
    for start in range(0, len(numbers), _BATCH_ROWS):
        batch = numbers[start : start + _BATCH_ROWS]
        rows = {row[0]: row for row in store.rows(f"{select} WHERE t.rowid IN ({number_list(batch)})")}
        yield from (rows[number] for number in batch if number in rows)
