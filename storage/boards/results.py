"""Records a closed game: its score sheet, and what it does to the standings."""

import json
from dataclasses import astuple, dataclass, fields
from datetime import UTC, datetime
from enum import StrEnum

from game.referee import credit
from game.referee.credit import Credit
from game.rules import STANDARD
from game.table.table import Sheet, Status, Table
from storage import codec, settings
from storage.boards.rating import Entrant, Skill, rate
from storage.databases.database import Session, marks

ALL_TIME = "all"
GAMES_FOR_AVERAGE = 3


class Board(StrEnum):
    PEOPLE = "people"  # Games in which two or more people had a part.
    SOLO = "solo"


def month_period(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).strftime("%Y-%m")


def season_period(season: int) -> str:
    return f"s{season}"


@dataclass(slots=True)
class Standing:
    """A player's totals on one board for one period. The fields are columns of `standings`."""

    games: int = 0
    wins: int = 0
    points: int = 0
    rounds: int = 0
    standard_games: int = 0
    standard_points: int = 0
    mu: float | None = None
    sigma: float | None = None
    rating: float | None = None
    average: float | None = None

    @property
    def skill(self) -> Skill:
        return Skill() if self.mu is None or self.sigma is None else Skill(self.mu, self.sigma)


STANDING_COLUMNS = [field.name for field in fields(Standing)]
_KEY = "user_id, guild_id, board, period"
_UPSERT = (
    f"INSERT INTO standings ({_KEY}, {', '.join(STANDING_COLUMNS)}) "
    f"VALUES ({marks(4 + len(STANDING_COLUMNS))}) "
    f"ON CONFLICT ({_KEY}) DO UPDATE "
    f"SET {', '.join(f'{name} = excluded.{name}' for name in STANDING_COLUMNS)}"
)


def _played(table: Table, part: Credit) -> list[Sheet]:
    return [sheet for sheet in table.sheets if sheet.number in part.rounds]


def _whole_standard_game(table: Table, part: Credit) -> bool:
    return table.setup.rules == STANDARD and len(_played(table, part)) == len(table.sheets)


def _add(standing: Standing, table: Table, part: Credit) -> None:
    points = [sheet.points[part.seat] for sheet in _played(table, part)]
    standing.games += 1
    standing.wins += part.won
    standing.points += sum(points)
    standing.rounds += len(points)
    if _whole_standard_game(table, part):
        standing.standard_games += 1
        standing.standard_points += sum(points)
        if standing.standard_games >= GAMES_FOR_AVERAGE:
            standing.average = standing.standard_points / (standing.standard_games * len(STANDARD.rounds))


def _rate(parts: list[Credit], standings: dict[int, Standing]) -> dict[int, float]:
    """Someone forgotten is rated as a newcomer, so that the others keep what they won against them."""
    rated = [(part, standings.get(part.user_id or 0) or Standing()) for part in parts if part.rated]
    if len(rated) < 2:
        return {}
    entrants = [Entrant(own.skill, p.place or 0, p.away, p.may_rise, p.may_fall) for p, own in rated]
    ratings = {}
    for (part, standing), skill in zip(rated, rate(entrants), strict=True):
        standing.mu, standing.sigma, standing.rating = skill.mu, skill.sigma, skill.rating
        if part.user_id:
            ratings[part.user_id] = skill.rating
    return ratings


async def _count(
    session: Session, table: Table, parts: list[Credit], board: Board, periods: list[str]
) -> dict[int, float]:
    """Add the game to each period's standings, and return the first one's new ratings by user id.

    It takes two statements, since on SQLite every other table's move waits for this transaction.
    """
    placed = {part.user_id: part for part in parts if part.user_id and part.place}
    if not placed:
        return {}
    rows = await session.fetch(
        f"SELECT user_id, period, {', '.join(STANDING_COLUMNS)} FROM standings "
        f"WHERE user_id IN ({marks(len(placed))}) AND guild_id = ? AND board = ? "
        f"AND period IN ({marks(len(periods))})",
        *(*placed, table.guild_id, board, *periods),
    )
    stored, ratings, changed = {row[:2]: Standing(*row[2:]) for row in rows}, [], []
    for period in periods:
        standings = {user_id: stored.get((user_id, period)) or Standing() for user_id in placed}
        for user_id, part in placed.items():
            _add(standings[user_id], table, part)
        ratings.append(_rate(parts, standings))
        changed += [(id, table.guild_id, board, period, *astuple(each)) for id, each in standings.items()]
    await session.execute_many(_UPSERT, changed)
    return ratings[0]


async def _credit(session: Session, table: Table, parts: list[Credit], now: float, season: int) -> None:
    """Give each person their part of a finished game."""
    board = Board.PEOPLE if len(parts) > 1 else Board.SOLO
    ratings = await _count(session, table, parts, board, [ALL_TIME, month_period(now), season_period(season)])
    await session.execute_many(
        f"INSERT INTO parts VALUES ({marks(10)})",
        [
            (
                *(part.user_id, table.guild_id, table.id, board, part.place, int(part.won)),
                int(_whole_standard_game(table, part)),
                json.dumps({sheet.number: sheet.points[part.seat] for sheet in _played(table, part)}),
                sum(sheet.steals[part.seat] for sheet in _played(table, part)),
                ratings.get(part.user_id),
            )
            for part in parts
            if part.user_id and part.place
        ],
    )


async def record(session: Session, table: Table, now: float) -> None:
    """Record the game, once. One that was cut short keeps its finished rounds, and has no places."""
    if not table.sheets:
        return
    season = await settings.read_season(session, table.guild_id)
    if not await session.execute(
        "INSERT INTO games (id, guild_id, season, ended_at, status, setup) VALUES (?, ?, ?, ?, ?, ?) "
        "ON CONFLICT DO NOTHING",
        *(table.id, table.guild_id, season, now, table.status, codec.encode_setup(table.setup)),
    ):
        return
    parts = credit.parts(table)
    names = {part.user_id: part.name for part in parts if part.user_id and part.place}
    names |= {seat.user_id: seat.name for seat in table.seats if seat.user_id}
    await session.execute_many(
        "INSERT INTO players VALUES (?, ?, ?) "
        "ON CONFLICT (user_id, guild_id) DO UPDATE SET name = excluded.name",
        [(user_id, table.guild_id, name) for user_id, name in names.items()],
    )
    finished = table.status is Status.FINISHED
    if finished:
        await _credit(session, table, parts, now, season)
    totals, places = table.totals(), table.places()
    await session.execute_many(
        f"INSERT INTO results VALUES ({marks(9)})",
        [
            (
                *(table.id, index, table.guild_id, seat.user_id),
                None if seat.is_person or seat.forgotten else seat.name,
                places[index] if finished else None,
                int(seat.away or seat.forgotten),
                totals[index],
                sum(sheet.steals[index] for sheet in table.sheets),
            )
            for index, seat in enumerate(table.seats)
        ],
    )
    await session.execute_many(
        f"INSERT INTO scores VALUES ({marks(4)})",
        [
            (table.id, index, sheet.number, points)
            for sheet in table.sheets
            for index, points in enumerate(sheet.points)
        ],
    )
