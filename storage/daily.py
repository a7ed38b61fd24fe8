"""The daily deal: each day's secret, each person's one try, and the boards."""

from typing import NamedTuple

from game.daily import SEAT
from game.refusal import Refusal
from game.table.kind import DailyDeal
from game.table.people import Person
from game.table.table import Table
from storage import open_days, places, settings
from storage.boards import players
from storage.databases.database import Database, Session

BOARD_SIZE = 10
# Among those who went out, fewer turns is better.
_RANK = "points * 1000 + COALESCE(turns, 0)"
_UNUSED = "NOT EXISTS (SELECT 1 FROM {} WHERE user_id = players.user_id AND guild_id = players.guild_id{})"
_DROP_NAMES = " AND ".join(
    [
        "DELETE FROM players "
        "WHERE (user_id, guild_id) IN (SELECT user_id, guild_id FROM daily_entries WHERE day = ?)",
        _UNUSED.format("daily_entries", " AND day <> ?"),
        *(_UNUSED.format(name, "") for name in ("results", "parts", "hidden")),
    ]
)


class Try(NamedTuple):
    game_id: int
    points: int | None  # None unless it has been played to its end.
    turns: int | None  # Their own, if they went out.
    streak: int


class Entry(NamedTuple):
    place: int
    user_id: int
    name: str
    points: int
    turns: int | None


class Earlier(NamedTuple):
    day: int
    own: Try | None


class Board(NamedTuple):
    entries: list[Entry]  # This place's best, and the reader.
    everyone: int  # Those who have finished it anywhere.
    own_place: int | None  # Among them.


async def read_deal(database: Database, day: int) -> tuple[DailyDeal, bytes] | None:
    for secret, par in await database.fetch("SELECT secret, par FROM daily_deals WHERE day = ?", day):
        return DailyDeal(day, par), bytes.fromhex(secret)
    return None


async def offer_deal(database: Database, deal: DailyDeal, secret: bytes) -> None:
    """The first that any process offers for a day is the day's."""
    sql = "INSERT INTO daily_deals VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    await database.execute(sql, deal.day, secret.hex(), deal.par)


async def read_try(database: Database | Session, user_id: int, day: int) -> Try | None:
    sql = "SELECT game_id, points, turns, streak FROM daily_tries WHERE user_id = ? AND day = ?"
    return next((Try(*row) for row in await database.fetch(sql, user_id, day)), None)


async def streak_before(database: Database | Session, place_id: int, user_id: int, day: int) -> int:
    """The streak that finishing this day's deal here would add to."""
    sql = "SELECT day, streak FROM daily_tries WHERE user_id = ? AND day < ? ORDER BY day DESC LIMIT 1"
    for last, streak in await database.fetch(sql, user_id, day):
        if streak and not await open_days.any_between(database, place_id, last, day):
            return int(streak)
    return 0


async def day_before(database: Database, day: int) -> int | None:
    """The latest earlier day that has a deal."""
    found: int | None = await database.value("SELECT MAX(day) FROM daily_deals WHERE day < ?", day)
    return found


async def read_earlier(database: Database, place_id: int, reader: int, day: int, count: int) -> list[Earlier]:
    """The latest days before this one on which the reader, or anyone in this place, played."""
    rows = await database.fetch(
        "SELECT d.day, game_id, points, turns, streak FROM daily_deals d "
        "LEFT JOIN daily_tries t ON t.day = d.day AND t.user_id = ? WHERE d.day < ? AND (game_id IS NOT NULL "
        "OR EXISTS (SELECT 1 FROM daily_entries e WHERE e.guild_id = ? AND e.day = d.day)) "
        "ORDER BY d.day DESC LIMIT ?",
        *(reader, day, place_id, count),
    )
    return [Earlier(each, None if own[0] is None else Try(*own)) for each, *own in rows]


async def day_of_game(database: Database, user_id: int, game_id: int) -> int | None:
    sql = "SELECT day FROM daily_tries WHERE user_id = ? AND game_id = ?"
    day: int | None = await database.value(sql, user_id, game_id)
    return day


async def begin(session: Session, table: Table, deal: DailyDeal) -> None:
    sql = "INSERT INTO daily_tries (user_id, day, game_id) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    if not await session.execute(sql, table.roster.host, deal.day, table.id):
        raise Refusal("daily-tried")


async def finish(session: Session, table: Table, deal: DailyDeal) -> None:
    if table.sheets and (user_id := table.seats[SEAT].user_id):
        before, sheet = await streak_before(session, table.guild_id, user_id, deal.day), table.sheets[0]
        await session.execute(
            "UPDATE daily_tries SET points = ?, turns = ?, streak = ? WHERE user_id = ? AND day = ?",
            *(sheet.points[SEAT], table.roster.seat_turns[SEAT] if sheet.winner == SEAT else None),
            *(1 + before, user_id, deal.day),
        )


async def enter(
    database: Database, place_id: int, day: int, person: Person, visited_at: float | None
) -> None:
    """Put the person's try on this place's board. `visited_at` is for where the bot is no member."""
    async with database.transaction(place_id) as session:
        await settings.note_server(session, place_id)
        if visited_at:
            await places.note_visit(session, place_id, visited_at)
        await players.note_names(session, place_id, {person.user_id: person.name})
        sql = "INSERT INTO daily_entries VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
        await session.execute(sql, place_id, day, person.user_id)


async def read_entries(database: Database, place_id: int, day: int, reader: int) -> list[Entry]:
    rows = await database.fetch(
        "SELECT place, user_id, name, points, turns FROM ("
        f"SELECT RANK() OVER (ORDER BY {_RANK}) AS place, "
        f"ROW_NUMBER() OVER (ORDER BY {_RANK}, name) AS line, "
        "e.user_id, name, points, turns FROM daily_entries e "
        "JOIN daily_tries t ON t.user_id = e.user_id AND t.day = e.day "
        "JOIN players p ON p.user_id = e.user_id AND p.guild_id = e.guild_id "
        "LEFT JOIN hidden h ON h.user_id = e.user_id AND h.guild_id = e.guild_id "
        "WHERE e.guild_id = ? AND e.day = ? AND points IS NOT NULL AND h.user_id IS NULL"
        ") AS ranked WHERE line <= ? OR user_id = ? ORDER BY line",
        *(place_id, day, BOARD_SIZE, reader),
    )
    return [Entry(*row) for row in rows]


async def read_board(database: Database, place_id: int, day: int, reader: int) -> Board:
    entries = await read_entries(database, place_id, day, reader)
    own = await database.value(f"SELECT {_RANK} FROM daily_tries WHERE user_id = ? AND day = ?", reader, day)
    [(everyone, better)] = await database.fetch(
        f"SELECT COUNT(points), COUNT(CASE WHEN {_RANK} < ? THEN 1 END) FROM daily_tries WHERE day = ?",
        *(own or 0, day),
    )
    return Board(entries, everyone, None if own is None else better + 1)


async def prune(database: Database, before: int) -> None:
    """Delete the days before this one."""
    for (day,) in await database.fetch("SELECT day FROM daily_deals WHERE day < ?", before):
        async with database.transaction() as session:
            await session.execute(_DROP_NAMES, day, day)
            for name in ("daily_entries", "daily_tries", "daily_deals"):
                await session.execute(f"DELETE FROM {name} WHERE day = ?", day)
    await open_days.prune(database, before)
