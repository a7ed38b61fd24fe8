"""Days, which are counted from 1970 in UTC."""

HOUR = 3600
DAY = 24 * HOUR


def day_of(now: float) -> int:
    return int(now // DAY)
