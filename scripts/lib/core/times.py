"""Times as hosts and people write them, and as we keep them: milliseconds since the epoch."""

from __future__ import annotations

import time

TYPE_CHECKING = False
if TYPE_CHECKING:  # loaded where a time is parsed, which a search does not do
    import re
    from datetime import datetime

DAY_MS = 86_400_000
_LATEST_MS = 253_402_300_799_000  # the end of the year 9999
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_CLOCK = (
    r"(?i)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?\s*(?:([ap])\.?m\.?)?"
    r"\s*(?:z|\(?utc|\(?gmt)?(?:([+-])(\d\d?):?(\d\d)?(?![\d:]))?"
)


def today() -> int:
    """Whole UTC days since the epoch."""
    return int(time.time() * 1000) // DAY_MS


def iso(milliseconds: int | None) -> str | None:
    if milliseconds is None:
        return None
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(milliseconds // 1000)) + f".{milliseconds % 1000:03}Z"


def parse_time(value: object) -> int | None:
    """None for what is not a time, or could be two (01/02/2024). A time with no zone is UTC."""
    import datetime as dates

    try:
        if isinstance(value, str):
            if len(value) == 24 and value[10::13] == "TZ" and value > "1970":  # as nearly every host writes it
                return round(dates.datetime.fromisoformat(value[:23] + "+00:00").timestamp() * 1000)
            value = _from_text(value)
        if isinstance(value, dates.datetime):
            result = round((value if value.tzinfo else value.replace(tzinfo=dates.timezone.utc)).timestamp() * 1000)
        elif isinstance(value, (int, float)) and not isinstance(value, bool):
            # Seconds, milliseconds, microseconds or nanoseconds: only one gives a year before 5000.
            result = round(value * next((scale for scale in (1000, 1, 1e-3) if value * scale < 1e14), 1e-6))
        else:
            return None
    except (ValueError, OverflowError):
        return None
    return result if 0 <= result <= _LATEST_MS else None


def _from_text(text: str) -> datetime | float:
    import re
    from datetime import datetime

    # Python 3.11 would take some epoch numbers for dates without dashes.
    if text[4:5] != "-" and re.fullmatch(r"\s*\d{9,}(\.\d+)?\s*", text):
        return float(text)
    try:
        return datetime.fromisoformat(text.replace("Z", "+00:00"))
    except ValueError:
        return _spelled_out(text[:100])


def _spelled_out(text: str) -> datetime:
    import re
    from datetime import datetime, timedelta, timezone

    text = re.sub(r"^(\d{4})(\d\d)(\d\d)\b|^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)", _with_separators, text)
    clock = re.search(_CLOCK, text)
    date = datetime(*_calendar_date(text.replace(clock[0], " ") if clock else text))
    if not clock:
        return date
    hour, minute, second, fraction, half, sign, zone_hours, zone_minutes = clock.groups("")
    if not sign and re.match(r"\(?[A-Z]{1,4}T\b", text[clock.end() :]):
        raise ValueError("a zone's abbreviation can name several zones")
    offset = timedelta(hours=int(zone_hours or 0), minutes=int(zone_minutes or 0))
    return date.replace(
        hour=int(hour) % 12 + 12 * (half in "pP") if half else int(hour),
        minute=int(minute),
        second=int(second or 0),
        microsecond=int(fraction[:6].ljust(6, "0")),
        tzinfo=timezone(-offset if sign == "-" else offset),
    )


def _with_separators(compact: re.Match[str]) -> str:
    fields = [field for field in compact.groups() if field]
    return f"{'-'.join(fields[:3])} {':'.join(fields[3:])}"


def _calendar_date(text: str) -> tuple[int, int, int]:
    import re

    numbers = [int(number) for number in re.findall(r"\d+", text)]
    named = [_MONTHS.index(word[:3]) + 1 for word in re.findall("[a-z]+", text.lower()) if word[:3] in _MONTHS]
    if named:
        day, year = sorted(numbers)
        return year, named[0], day
    first, second, third = numbers
    if first > 31:
        return first, second, third
    if first > 12 or first == second or text.count(".") >= 2:
        return third, second, first
    if second > 12:
        return third, first, second
    raise ValueError("the day and the month cannot be told apart")
