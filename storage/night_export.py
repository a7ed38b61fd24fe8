"""Every played game night of a server, oldest first, as CSV files and as Excel workbooks."""

from collections.abc import AsyncIterator

from game.night.night import Night
from game.night.scoring import standings
from storage import nights
from storage.boards.spreadsheets import Groups, as_csv, as_workbooks, utc_cell
from storage.databases.database import Database, Row

_HEADING = [
    *("night", "ended_utc", "user_id", "name", "night_place", "night_points"),
    *("game_number", "table_number", "game", "game_place", "game_points"),
]


def _rows(night: Night) -> list[Row]:
    """In the order of the standings. Ids are text, since spreadsheets round long numbers."""
    shared = str(night.id), utc_cell(night.ended_at or 0)
    return [
        (
            *(*shared, str(entrant.user_id or ""), entrant.name, place, points),
            *(score.game, score.table, str(score.table_id), score.place, score.points),
        )
        for place, entrant, points, scores in standings(night)
        for score in scores
    ]


async def _nights(database: Database, guild_id: int) -> Groups:
    async for night in nights.every_played(database, guild_id):
        if rows := _rows(night):
            yield rows


def csv_files(database: Database, guild_id: int, max_bytes: int) -> AsyncIterator[bytes]:
    """Files of at most `max_bytes`, split between nights."""
    return as_csv(_HEADING, _nights(database, guild_id), max_bytes)


def workbooks(database: Database, guild_id: int, max_bytes: int) -> AsyncIterator[bytes]:
    """Files of at most `max_bytes`, split between nights."""
    return as_workbooks("nights", _HEADING, _nights(database, guild_id), max_bytes)
