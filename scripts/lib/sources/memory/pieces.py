"""Puts together what MemPalace cut into drawers. A secret that was cut in two would not be recognised."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.sources.memory.tables import Row

_DRAWER_SIZE = 800
_OVERLAP = 100  # between the pieces of a file, less any white space that was stripped from their ends
_LEAST_OVERLAP = 16


def rejoined(rows: Iterable[Row]) -> Iterator[Row]:
    """Rows come in the order of their wholes and places. A joined row has the id and number of its first piece."""
    group: list[Row] = []
    parts: list[str] = []
    for row in rows:
        rest = _continuation(group[-1], row) if group else None
        if rest is None:
            yield from _joined(group, parts)
            group, parts = [], []
        group.append(row)
        parts.append(row[1] if rest is None else rest)
    yield from _joined(group, parts)


def _joined(group: list[Row], parts: list[str]) -> list[Row]:
    return [(group[0][0], "".join(parts), *group[0][2:])] if len(group) > 1 else group


def _continuation(before: Row, row: Row) -> str | None:
    """What `row` adds to the piece before it. None where that ended by itself, as a chat's exchange does."""
    earlier, text, (whole, place, may_overlap) = before[1], row[1], row[5:]
    is_next = whole and whole == before[5] and isinstance(place, int) and place - 1 == before[6]
    if not (is_next and isinstance(earlier, str) and isinstance(text, str)):
        return None
    for size in range(_OVERLAP, _LEAST_OVERLAP, -1) if may_overlap else ():
        if len(text) >= size and earlier.endswith(text[:size]):
            return text[size:]
    was_cut_after_a_word = len(earlier) >= _DRAWER_SIZE // 2 and earlier[-1].isspace()
    return text if was_cut_after_a_word or len(earlier) >= _DRAWER_SIZE else None
