"""A day, month or year that a query names."""

from __future__ import annotations

import time

from lib.core.times import DAY_MS
from lib.recall.search.english import MONTHS, WEEKDAYS

_DAYS_LATE, _LATE_WORTH = 3, 0.8  # things are often told a little after they happen
_YEARS = range(1990, 2100)
_YEARS_BACK = 12  # for a date with no year
_DAYS_IN = {"day": 1, "days": 1, "week": 7, "weeks": 7}


class Period:
    """`spans` are pairs of milliseconds, without the second. There are several when the year or the order is unsure."""

    def __init__(self, spans: list[tuple[int, int]]) -> None:
        self.spans = spans

    def nearness(self, moment: int) -> float:
        if any(start <= moment < end for start, end in self.spans):
            return 1
        return _LATE_WORTH if any(end <= moment < end + _DAYS_LATE * DAY_MS for _, end in self.spans) else 0


def named_period(words: list[str]) -> Period | None:
    """Days are those of this machine's zone."""
    spans = _relative(words) or _in_numbers(words) or _in_words(words)
    return Period(spans) if spans else None


def may_spell_a_date(word: str) -> bool:
    return 0 < _number(word) <= 31 or _number(word) in _YEARS or word in (*MONTHS, *WEEKDAYS, "today", "yesterday")


def _relative(words: list[str]) -> list[tuple[int, int]]:
    """As in "yesterday", "on Monday", "last week" and "3 days ago"."""
    now = time.localtime()
    for earlier, before, word in zip(["", "", *words], ["", *words], words):
        if word in ("today", "yesterday"):
            back, days = int(word == "yesterday"), 1
        elif word in WEEKDAYS and before in ("on", "last") and not _in_words(words):
            back, days = (now.tm_wday - WEEKDAYS.index(word)) % 7 or 7, 1
        elif word == "week" and before in ("this", "last") and not _in_words(words):
            back, days = now.tm_wday + (7 if before == "last" else 0), 7
        elif word == "ago" and before in _DAYS_IN and 0 < _number(earlier) < 100:
            days = _DAYS_IN[before]
            back = _number(earlier) * days + days // 2
        else:
            continue
        return [_days(now.tm_year, now.tm_mon, now.tm_mday - back, days)]
    return []


def _in_numbers(words: list[str]) -> list[tuple[int, int]]:
    """As in 2026-06-03, 20260603, 3.6.2026 and 6/3/2026. The last two may each be either day."""
    numbers = [_number(word) for word in words]
    dates = [(number // 10_000, number // 100 % 100, number % 100) for number in numbers]
    for first, second, third in zip(numbers, numbers[1:], numbers[2:]):
        dates += [(first, second, third), (third, second, first), (third, first, second)]
    return [
        _days(year, month, day) for year, month, day in dates if year in _YEARS and 0 < month <= 12 and 0 < day <= 31
    ]


def _in_words(words: list[str]) -> list[tuple[int, int]]:
    """As in "in May", "Jun 3rd", "the 3rd of June 2026" and "in 2026"."""
    year = next((number for number in map(_number, words) if number in _YEARS), 0)
    words = [word for word, after in zip(words, [*words[1:], ""]) if word != "of" or after == "may"]
    for earlier, before, word, after in zip(["", "", *words], ["", *words], words, [*words[1:], ""]):
        month = next((n for n, name in enumerate(MONTHS, 1) if len(word) >= 3 and name.startswith(word)), 0)
        beside = (earlier if before == "of" else before, after) if month else ()
        day = next((number for number in map(_number, beside) if 0 < number <= 31), 0)
        is_plain = word in MONTHS and word != "may"  # the others are also words, or the start of one
        if month and (is_plain or day or before in ("in", "of") or _number(after) in _YEARS):
            this_year = time.localtime().tm_year
            years = [year] if year else range(this_year - _YEARS_BACK, this_year + 1)
            return [_days(y, month, day) if day else (_start(y, month, 1), _start(y, month + 1, 1)) for y in years]
    is_named = ("in", str(year)) in zip(words, words[1:])
    return [(_start(year, 1, 1), _start(year + 1, 1, 1))] if year and is_named else []


def _days(year: int, month: int, day: int, count: int = 1) -> tuple[int, int]:
    return _start(year, month, day), _start(year, month, day + count)


def _start(year: int, month: int, day: int) -> int:
    """`mktime` carries a day or month that is out of range."""
    return int(time.mktime((year, month, day, 0, 0, 0, 0, 0, -1))) * 1000


def _number(word: str) -> int:
    digits = word[:-2] if word.endswith(("st", "nd", "rd", "th")) else word
    return int(digits) if digits.isdecimal() and len(digits) <= 8 else 0
