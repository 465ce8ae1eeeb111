"""What a person means by a day, a time or an age."""

from __future__ import annotations

import re
import time
from datetime import date, datetime, timedelta, timezone

from lib.core.times import DAY_MS, parse_time

_UNIT_MS = {"second": 1000, "minute": 60_000, "hour": 3_600_000, "day": DAY_MS, "week": 7 * DAY_MS}
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_AGE = r"(?:last |past )?(\d{1,9}) ?([a-z]+?)s?(?: ago)?"  # 2h, 3 days ago, last 2 weeks
_EPOCH_OR_CLOCK = r"^\d{9,}(\.\d+)?$|\d:\d|\dt\d"  # 1780228800, 14:00, 20260531T140000
_ZONE = r"(?:z|utc|gmt|[+-]\d\d?:?\d{0,2})\)?$"


def period(text: str, local: bool = False) -> tuple[int, int] | None:
    """Its first and last millisecond, which are one for a time or an age. With no zone it is UTC, unless `local`."""
    words = " ".join(text.lower().split())
    if age := re.fullmatch(_AGE, words):
        for unit, length in _UNIT_MS.items():
            if unit.startswith(age[2]):
                moment = int(time.time() * 1000) - int(age[1]) * length
                return moment, moment
    try:
        if re.search(_EPOCH_OR_CLOCK, words):
            if (exact := parse_time(text.strip())) is None:
                return None
            if local and ":" in words and not re.search(_ZONE, words):
                exact = _in_zone(datetime.fromtimestamp(exact / 1000, timezone.utc), local)
            return exact, exact
        first, count = _days(words, datetime.now(None if local else timezone.utc).date())
        start = datetime(first.year, first.month, first.day)
        return _in_zone(start, local), _in_zone(start + timedelta(count), local) - 1
    except (ValueError, OverflowError, OSError):  # no such day, or one that the platform cannot count
        return None


def _days(words: str, today: date) -> tuple[date, int]:
    """The first day, and how many there are."""
    monday = today - timedelta(today.weekday())
    named = {
        "today": (today, 1),
        "yesterday": (today - timedelta(1), 1),
        "this week": (monday, 7),
        "last week": (monday - timedelta(7), 7),
    }
    for number, weekday in enumerate(_WEEKDAYS):
        named[weekday] = named[weekday[:3]] = today - timedelta((today.weekday() - number) % 7), 1
        named[f"last {weekday}"] = today - timedelta((today.weekday() - number) % 7 or 7), 1
    if words in named:
        return named[words]
    if day := _date(words):
        return day, 1
    if re.fullmatch(r"\D*[a-z]{3}\D*\d\d?\D*|\d\d?\D*[a-z]{3}\D*", words):  # May 31, 31st of May: the latest such day
        for year in (today.year, today.year - 1):
            if (day := _date(f"{words} {year}")) and day <= today:
                return day, 1
    raise ValueError("not a day")


def _date(words: str) -> date | None:
    moment = parse_time(words)
    return None if moment is None else date(1970, 1, 1) + timedelta(moment // DAY_MS)


def _in_zone(clock: datetime, local: bool) -> int:
    return round(clock.replace(tzinfo=None if local else timezone.utc).timestamp() * 1000)
