"""Time zones by the names that people type, and times that repeat by a zone's clock."""

from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from anyascii import anyascii

from game.refusal import Refusal

LONGEST_ZONE_NAME = 60
_LEAST_NOTICE = 30 * 60


def _plain(name: str) -> str:
    return "".join(anyascii(name).casefold().replace("_", " ").split())


@cache
def _zones() -> dict[str, str]:
    """By full name, and by city. `Etc/GMT+1` is left out, since its sign is the reverse of the usual one."""
    names = sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    cities = {_plain(name.rpartition("/")[2]): name for name in names}
    return cities | {_plain(name): name for name in names} | {"utc": "UTC", "gmt": "UTC"}


def zone_named(typed: str) -> str:
    """The IANA name for `Europe/Stockholm`, `new york` and the like."""
    if len(typed) > LONGEST_ZONE_NAME or (name := _zones().get(_plain(typed))) is None:
        raise Refusal("unknown-zone")
    return name


def usual_zone(language: str) -> str:
    """For a server that has chosen none."""
    return "Europe/Stockholm" if language == "sv" else "UTC"


def next_weekly(first: float, zone: str, after: float) -> float:
    """The first later time on the same weekday and by the same clock, also across summer time."""
    local = datetime.fromtimestamp(first, ZoneInfo(zone))
    while local.timestamp() <= max(first, after):
        local += timedelta(weeks=1)
    return local.timestamp()


def next_evening(now: float, zone: str) -> float:
    """The first 19:00 that leaves people time to sign up."""
    local = datetime.fromtimestamp(now, ZoneInfo(zone)).replace(hour=19, minute=0, second=0, microsecond=0)
    return (local if local.timestamp() >= now + _LEAST_NOTICE else local + timedelta(days=1)).timestamp()
