"""What a server's daily post tells of its players. Hidden people are left out of all of it."""

from typing import NamedTuple

from storage import daily, open_days
from storage.databases.database import Database

_LOOKS_BACK = 7
_SHOWN_TRIES = (
    "FROM daily_entries e JOIN daily_tries t ON t.user_id = e.user_id AND t.day = e.day "
    "JOIN players p ON p.user_id = e.user_id AND p.guild_id = e.guild_id "
    "WHERE e.guild_id = ? AND points IS NOT NULL "
    "AND NOT EXISTS (SELECT 1 FROM hidden h WHERE h.user_id = e.user_id AND h.guild_id = e.guild_id)"
)
_GAVE_UP = (
    "SELECT 1 FROM daily_tries n WHERE n.user_id = e.user_id AND n.day = ? AND n.points IS NULL "
    "AND NOT EXISTS (SELECT 1 FROM live_tables WHERE id = n.game_id AND is_open = 1)"
)


class Streak(NamedTuple):
    name: str
    days: int


class News(NamedTuple):
    finished: list[str]
    last_day: int | None  # The latest earlier day with a result here.
    best: list[daily.Entry]  # On that day.
    streaks: list[Streak]  # The longest first.


async def read(database: Database, guild_id: int, day: int) -> News:
    finishers = f"SELECT e.user_id, name, streak {_SHOWN_TRIES} AND e.day = ?"
    finished = await database.fetch(finishers, guild_id, day)
    sql = f"SELECT MAX(e.day) {_SHOWN_TRIES} AND e.day < ? AND e.day >= ?"
    last_day, best, alive = await database.value(sql, guild_id, day, day - _LOOKS_BACK), [], []
    if last_day is not None:
        best = await daily.read_entries(database, guild_id, last_day, 0)
        if not await open_days.any_between(database, guild_id, last_day, day):
            alive = await database.fetch(f"{finishers} AND NOT EXISTS ({_GAVE_UP})", guild_id, last_day, day)
    streaks = {user_id: Streak(name, days) for user_id, name, days in (*alive, *finished) if days > 1}
    return News(
        sorted((name for _, name, _ in finished), key=lambda name: (name.casefold(), name)),
        last_day,
        best,
        sorted(streaks.values(), key=lambda each: (-each.days, each.name)),
    )


async def played_since(database: Database, guild_id: int, day: int) -> bool:
    sql = "SELECT 1 FROM daily_entries WHERE guild_id = ? AND day >= ? LIMIT 1"
    return bool(await database.value(sql, guild_id, day))


async def servers_naming(database: Database, user_id: int) -> list[int]:
    """Those whose newest post may have this person in it."""
    rows = await database.fetch(
        "SELECT DISTINCT e.guild_id FROM daily_entries e JOIN daily_posts p ON p.guild_id = e.guild_id "
        "WHERE user_id = ? AND e.day >= p.day - ?",
        *(user_id, _LOOKS_BACK),
    )
    return [guild_id for (guild_id,) in rows]
