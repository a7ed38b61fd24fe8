from datetime import UTC, datetime
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from game.table.days import DAY, HOUR, day_of
from runtime.posting_time import due
from storage.daily_posts import DailyPost

NEW_YEAR = datetime(2027, 1, 1, tzinfo=UTC).timestamp()
ZONES = "UTC Europe/Stockholm America/New_York Asia/Kathmandu Australia/Lord_Howe Pacific/Kiritimati"


@pytest.mark.parametrize("zone", [*ZONES.split(), "Pacific/Pago_Pago"])
def test_a_year_of_posts_keeps_the_hour_and_gives_no_deal_two(zone):
    for hour in range(24):
        post, times = DailyPost(1, "en", hour=hour, chosen_at=NEW_YEAR), [NEW_YEAR]
        while times[-1] < NEW_YEAR + 365 * DAY:
            times.append(due(post, zone, times[-1]))
            post = post._replace(day=day_of(times[-1]))
        local = [datetime.fromtimestamp(each, ZoneInfo(zone)) for each in times[1:]]
        # Summer time skips an hour once a year, and can move one across midnight UTC.
        assert sum((each.hour, each.minute) != (hour, 0) for each in local) <= 1
        assert sum(b - a > 25 * HOUR for a, b in pairwise(times)) <= 1
        assert len({day_of(each) for each in times[1:]}) == len({each.date() for each in local}) == len(local)


def test_an_hour_that_summer_time_skips_comes_right_after():
    eve = datetime(2027, 3, 27, 12, tzinfo=UTC).timestamp()
    found = due(DailyPost(1, "sv", hour=2, chosen_at=eve), "Europe/Stockholm", eve)
    assert f"{datetime.fromtimestamp(found, ZoneInfo('Europe/Stockholm')):%d %H:%M}" == "28 03:00"
