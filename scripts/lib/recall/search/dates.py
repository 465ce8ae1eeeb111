"""A date named in a query."""

from __future__ import annotations

import time
from collections.abc import Callable

from lib.core.times import DAY_MS, today
from lib.recall.search.english import MONTHS

_DAYS_LATE = 3  # things are often told a little after they happen


def named_period(words: list[str]) -> Callable[[int], bool] | None:
    """A test of whether a time falls in it. It knows "yesterday", "in May", "3 June 2026" and "2026-06-03"."""
    if "yesterday" in words:
        return lambda moment: 0 <= today() - moment // DAY_MS <= 2  # the user's zone is unknown
    year = next((int(word) for word in words if _number(word) in range(1990, 2100)), 0)
    month = day = 0
    for before, word, after, last in zip(["", *words], words, [*words[1:], ""], [*words[2:], "", ""]):
        if word in MONTHS and (word != "may" or before in ("in", "of") or _number(before) or _number(after)):
            month = MONTHS.index(word) + 1
            day = next((number for number in map(_number, (before, after)) if 0 < number <= 31), 0)
        elif word == str(year) and 0 < _number(after) <= 12 and 0 < _number(last) <= 31:
            month, day = _number(after), _number(last)
    if not month and not (year and f" in {year}" in " ".join(["", *words])):
        return None

    def is_within(moment: int) -> bool:
        dates = (time.gmtime(max(moment // 1000 - late * 86_400, 0)) for late in range(_DAYS_LATE + 1 if day else 1))
        return any(year in (0, at.tm_year) and month in (0, at.tm_mon) and day in (0, at.tm_mday) for at in dates)

    return is_within


def _number(word: str) -> int:
    digits = word[:-2] if word.endswith(("st", "nd", "rd", "th")) else word
    return int(digits) if digits.isdecimal() and len(digits) <= 4 else 0
