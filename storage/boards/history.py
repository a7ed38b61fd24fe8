"""Past games' score sheets."""

from collections import defaultdict
from collections.abc import AsyncIterator
from typing import NamedTuple

from game.table.seats import Setup
from game.table.table import Status
from storage import snapshot
from storage.databases.database import Database, Row, marks

_BATCH = 20
_GAMES = "SELECT id, season, ended_at, status, setup FROM games"


class Result(NamedTuple):
    user_id: int | None
    name: str | None  # None for a computer, and for a person who asked to be forgotten.
    computer: str | None
    place: int | None
    away: bool
    points: int
    steals: int
    rounds: dict[int, int]
    hidden: bool = False


class Game(NamedTuple):
    id: int
    season: int
    ended_at: float
    status: Status
    setup: Setup
    results: list[Result]


async def _with_results(database: Database, rows: list[Row]) -> list[Game]:
    games = {
        id: Game(id, season, at, Status(status), snapshot.decode_setup(setup), [])
        for id, season, at, status, setup in rows
    }
    if not games:
        return []
    among = f"game_id IN ({marks(len(games))})"
    rounds: dict[tuple[int, int], dict[int, int]] = defaultdict(dict)
    for game_id, seat, number, points in await database.fetch(
        f"SELECT game_id, seat, round, points FROM scores WHERE {among} ORDER BY game_id, seat, round", *games
    ):
        rounds[game_id, seat][number] = points
    for game_id, seat, user_id, name, hidden, computer, place, away, points, steals in await database.fetch(
        "SELECT game_id, seat, r.user_id, name, h.user_id, computer, place, away, points, steals "
        "FROM results r LEFT JOIN players p ON p.user_id = r.user_id AND p.guild_id = r.guild_id "
        "LEFT JOIN hidden h ON h.user_id = r.user_id AND h.guild_id = r.guild_id "
        f"WHERE {among} ORDER BY game_id, seat",
        *games,
    ):
        played = rounds[game_id, seat]
        games[game_id].results.append(
            Result(user_id, name, computer, place, bool(away), points, steals, played, bool(hidden))
        )
    return list(games.values())


async def read_game(database: Database, guild_id: int, game_id: int) -> Game | None:
    rows = await database.fetch(f"{_GAMES} WHERE id = ? AND guild_id = ?", game_id, guild_id)
    return next(iter(await _with_results(database, rows)), None)


async def recent_games(database: Database, guild_id: int, skip: int, count: int) -> list[Game]:
    sql = f"{_GAMES} WHERE guild_id = ? ORDER BY ended_at DESC, id DESC LIMIT ? OFFSET ?"
    return await _with_results(database, await database.fetch(sql, guild_id, count, skip))


async def every_game(database: Database, guild_id: int) -> AsyncIterator[Game]:
    """Oldest first. They are read in batches, so that moves are saved in between."""
    after = -1.0, 0
    while rows := await database.fetch(
        f"{_GAMES} WHERE guild_id = ? AND (ended_at, id) > (?, ?) ORDER BY ended_at, id LIMIT ?",
        *(guild_id, *after, _BATCH),
    ):
        for game in await _with_results(database, rows):
            yield game
            after = game.ended_at, game.id
