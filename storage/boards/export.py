"""Every result of a server, oldest first, as CSV files and as Excel workbooks."""

from collections.abc import AsyncIterator

from game.rules import STANDARD
from storage.boards.history import Game, every_game
from storage.boards.spreadsheets import Groups, as_csv, as_workbooks, utc_cell
from storage.databases.database import Database, Row

_COLUMNS = [
    *("game", "ended_utc", "season", "status", "standard_rules", "seat", "kind", "user_id", "name"),
    *("place", "away", "points", "steals"),
]


async def _rounds(database: Database, guild_id: int) -> range:
    """The rounds that get a column: six, and any more that the server has played."""
    last = await database.value(
        "SELECT round FROM scores WHERE round > 6 "
        "AND (SELECT guild_id FROM games WHERE id = game_id) = ? ORDER BY round DESC LIMIT 1",
        guild_id,
    )
    return range(1, (last or 6) + 1)


def _heading(rounds: range) -> list[str]:
    return [*_COLUMNS, *(f"round{number}" for number in rounds)]


async def _games(database: Database, guild_id: int, rounds: range) -> Groups:
    async for game in every_game(database, guild_id):
        # A game with more rounds than the heading has ended since the export began, and waits for the next.
        if all(max(result.rounds, default=1) in rounds for result in game.results):
            yield _rows(game, rounds)


def _rows(game: Game, rounds: range) -> list[Row]:
    """Ids are text, since spreadsheets round long numbers."""
    ended = utc_cell(game.ended_at)
    shared = str(game.id), ended, game.season, game.status.value, int(game.setup.rules == STANDARD)
    return [
        (
            *(*shared, seat, "computer" if result.computer else "person", str(result.user_id or "")),
            f"Computer {result.computer}" if result.computer else result.name or "",
            *(result.place, int(result.away), result.points, result.steals),
            *(result.rounds.get(number) for number in rounds),
        )
        for seat, result in enumerate(game.results, 1)
    ]


async def csv_files(database: Database, guild_id: int, max_bytes: int) -> AsyncIterator[bytes]:
    """Files of at most `max_bytes`, split between games."""
    rounds = await _rounds(database, guild_id)
    async for data in as_csv(_heading(rounds), _games(database, guild_id, rounds), max_bytes):
        yield data


async def workbooks(database: Database, guild_id: int, max_bytes: int) -> AsyncIterator[bytes]:
    """Files of at most `max_bytes`, split between games."""
    rounds = await _rounds(database, guild_id)
    async for data in as_workbooks(
        "results", _heading(rounds), _games(database, guild_id, rounds), max_bytes
    ):
        yield data
