"""Makes one hit of those that say the same."""

from __future__ import annotations

from collections.abc import Callable, Hashable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.recall.search.reading import Hit

_WIDTH = 300
_FEWEST_IN_A_SERIES = 3  # two outputs that differ in a number are a before and an after
_DIGITS = b"0123456789"


def fold(hits: list[Hit], exact: bool) -> list[Hit]:
    """The first of each group stands for it. Only identical texts are a group in an exact search."""
    distinct: dict[tuple[int, int], Hit] = {}
    for hit in hits:
        distinct.setdefault((hit.message.file.project_id, hit.message.id), hit)
        hit.texts, hit.varies = {(hit.message.file, hit.message.text_row)}, False
    hits = _merged(list(distinct.values()), _text, 2)
    if exact:
        return hits
    lines = {hit: _lines(hit) for hit in hits}
    hits = _merged(hits, lambda hit: (*_kind(hit), lines[hit]) if lines[hit] else hit, 2)
    sizes = {hit: len(hit.texts) for hit in hits}

    def series(hit: Hit) -> Hashable:
        """A number that the query names is one of a hit's terms, and keeps it apart."""
        shape = lines[hit].encode(errors="replace").translate(None, _DIGITS)
        return (*_kind(hit), frozenset(hit.terms), shape) if shape else hit

    hits = _merged(hits, series, _FEWEST_IN_A_SERIES)
    for hit in hits:
        hit.varies = len(hit.texts) > sizes[hit]
    return hits


def _text(hit: Hit) -> Hashable:
    return hit.message.file.project_id, hit.message.text


def _lines(hit: Hit) -> str:
    return hit.passage.lines(_WIDTH) if hit.message.role == "tool_result" and hit.passage.end else ""


def _kind(hit: Hit) -> tuple[Hashable, ...]:
    return hit.message.file.project_id, hit.message.outcome, hit.message.undone


def _merged(hits: list[Hit], key: Callable[[Hit], Hashable], fewest: int) -> list[Hit]:
    groups: dict[Hashable, list[Hit]] = {}
    for hit in hits:
        groups.setdefault(key(hit), []).append(hit)
    absorbed = set()
    for first, *others in groups.values():
        if 1 + len(others) >= fewest:
            first.texts.update(*(other.texts for other in others))
            absorbed.update(others)
    return [hit for hit in hits if hit not in absorbed]
