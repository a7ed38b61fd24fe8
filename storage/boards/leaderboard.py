"""Leaderboard pages, read from the running totals alone."""

from enum import StrEnum
from typing import NamedTuple

from storage.boards import players
from storage.boards.results import STANDING_COLUMNS, Board, Standing
from storage.databases.database import Database, Row, Session

PAGE_SIZE = 10
_SCOPE = (
    "s.guild_id = ? AND board = ? AND period = ? "
    "AND s.user_id NOT IN (SELECT user_id FROM hidden WHERE guild_id = ?)"
)
_SELECT = (
    "SELECT s.user_id, "
    "(SELECT name FROM players p WHERE p.user_id = s.user_id AND p.guild_id = s.guild_id), "
    f"{', '.join(STANDING_COLUMNS)} FROM standings s WHERE {_SCOPE}"
)


class Sort(StrEnum):
    """The values are column names."""

    WINS = "wins"
    RATING = "rating"
    AVERAGE = "average"


# Ties fall to the better results. Each order has an index with the same expressions.
_BY_RATING = "COALESCE(rating, 1000) DESC"
_BY_POINTS = "COALESCE(100 * points / NULLIF(rounds, 0), 1000000)"
_ORDERS = {
    Sort.WINS: f"wins DESC, {_BY_RATING}, games, {_BY_POINTS}",
    Sort.RATING: f"rating DESC, wins DESC, games, {_BY_POINTS}",
    Sort.AVERAGE: f"average, wins DESC, {_BY_RATING}, games",
}


class Query(NamedTuple):
    board: Board
    period: str
    sort: Sort
    page: int = 0


class Entry(NamedTuple):
    place: int | None  # None for a reader who does not qualify yet. Equal values share a place.
    user_id: int
    name: str
    standing: Standing


class Page(NamedTuple):
    entries: list[Entry]
    has_more: bool
    reader: Entry | None
    reader_hidden: bool = False


async def _entry(session: Session, guild_id: int, query: Query, row: Row) -> Entry:
    standing = Standing(*row[2:])
    place = None
    if (value := getattr(standing, query.sort)) is not None:
        better = f"{query.sort} {'<' if query.sort is Sort.AVERAGE else '>'} ?"
        sql = f"SELECT COUNT(*) FROM standings s WHERE {_SCOPE} AND {better}"
        place = 1 + await session.value(sql, guild_id, query.board, query.period, guild_id, value)
    return Entry(place, row[0], row[1], standing)


async def read_page(database: Database, guild_id: int, query: Query, reader_id: int) -> Page:
    scope, first = (guild_id, query.board, query.period, guild_id), query.page * PAGE_SIZE
    order = f"{_ORDERS[query.sort]}, s.user_id"
    async with database.session() as session:
        rows = await session.fetch(
            f"{_SELECT} AND {query.sort} IS NOT NULL ORDER BY {order} LIMIT ? OFFSET ?",
            *(*scope, PAGE_SIZE + 1, first),
        )
        entries = [await _entry(session, guild_id, query, row) for row in rows[:1]]
        for place, row in enumerate(rows[1:PAGE_SIZE], first + 2):
            standing, above = Standing(*row[2:]), entries[-1]
            tied = getattr(standing, query.sort) == getattr(above.standing, query.sort)
            entries.append(Entry(above.place if tied else place, row[0], row[1], standing))
        own = await session.fetch(f"{_SELECT} AND s.user_id = ?", *scope, reader_id)
        reader = await _entry(session, guild_id, query, own[0]) if own else None
        hidden = not own and await players.is_hidden(session, guild_id, reader_id)
    return Page(entries, len(rows) > PAGE_SIZE, reader, hidden)
