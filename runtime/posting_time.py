"""When a server's daily post is due. The hour is by the server's clock, but a deal's day is a UTC day."""

from datetime import UTC, datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from game.table.days import DAY, day_of
from runtime.local_time import usual_zone
from storage import settings
from storage.daily_posts import DailyPost
from storage.databases.database import Database


async def language_and_zone(database: Database, post: DailyPost) -> tuple[str, str]:
    language = (await settings.read_defaults(database, post.guild_id)).language or post.language
    return language, await settings.read_zone(database, post.guild_id) or usual_zone(language)


def due(post: DailyPost, zone: str, now: float) -> float:
    """The time of the next post, which has passed if the present deal is still owed one.

    No deal gets two, though the start of summer time can put the hour twice in one UTC day.
    """
    earliest = max(post.chosen_at, max(post.day + 1, day_of(now)) * DAY)
    date, clock = datetime.fromtimestamp(earliest, UTC).date(), time(post.hour, tzinfo=ZoneInfo(zone))
    moments = (datetime.combine(date + timedelta(days), clock).timestamp() for days in count(-1))
    return next(moment for moment in moments if moment >= earliest)
