"""--since and --until."""

import time

import pytest

from lib.core.times import DAY_MS, iso, today
from lib.recall.periods import period

MAY_31 = ("2026-05-31T00:00:00.000Z", "2026-05-31T23:59:59.999Z")


@pytest.fixture
def in_new_york(monkeypatch):
    monkeypatch.setenv("TZ", "EST5EDT,M3.2.0,M11.1.0")
    time.tzset()
    yield
    monkeypatch.undo()
    time.tzset()


def span(text, local=False):
    return tuple(map(iso, period(text, local)))


@pytest.mark.parametrize(
    "text", ["2026-05-31", " 20260531", "2026/5/31", "31 May 2026", "May 31st, 2026", "31.05.2026", "5/31/2026"]
)
def test_a_day_is_the_same_day_however_it_is_spelled(text):
    assert span(text) == MAY_31


def test_named_days_are_whole_days():
    yesterday = time.gmtime((today() - 1) * 86_400)
    for text in ("Yesterday", *(time.strftime(form, yesterday) for form in ("%A", "last %A", "%a", "%B %d", "%d %b"))):
        assert period(text) == ((today() - 1) * DAY_MS, today() * DAY_MS - 1), text
    first, last = period("this week")
    assert time.gmtime(first // 1000).tm_wday == 0 and first <= today() * DAY_MS < last == first + 7 * DAY_MS - 1
    assert period("last week")[1] == first - 1


@pytest.mark.parametrize("text", ["2026-05-31T14:00", "2026-05-31 16:00+02:00", "20260531T140000", "1780236000"])
def test_a_time_is_one_moment(text):
    assert span(text) == ("2026-05-31T14:00:00.000Z",) * 2


@pytest.mark.parametrize(
    ("text", "seconds"), [("90s", 90), ("5m", 300), ("2 hours ago", 7200), ("last 3 days", 259_200)]
)
def test_an_age_counts_back_from_now(text, seconds):
    assert period(text)[0] / 1000 == pytest.approx(time.time() - seconds, abs=5)


@pytest.mark.parametrize("text", ["soon", "01/02/2026", "2026-02-30", "3 months", "2026", "14:00", "9999-12-31"])
def test_what_is_no_day_or_could_be_two_is_refused(text):
    assert period(text) is None


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the zone cannot be changed here")
def test_a_persons_days_are_local(in_new_york):
    assert span("2026-05-31") == MAY_31
    assert span("2026-03-08", local=True) == ("2026-03-08T05:00:00.000Z", "2026-03-09T03:59:59.999Z")
    assert span("2026-05-31T14:00", local=True)[0] == "2026-05-31T18:00:00.000Z"
    assert span("2026-05-31T14:00Z", local=True)[0] == "2026-05-31T14:00:00.000Z"
