"""Records a closed game: its score sheet, and what it does to the standings."""

import json
from dataclasses import astuple, dataclass, fields
from datetime import UTC, datetime
from enum import StrEnum

from game.referee.credit import Credit, credits_of
from game.rules import STANDARD
from game.table.sheets import Sheet
from game.table.table import Status, Table
from storage import settings, snapshot
from storage.boards import players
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


def _played(table: Table, credit: Credit) -> list[Sheet]:
    return [sheet for sheet in table.sheets if sheet.number in credit.rounds]


def _whole_standard_game(table: Table, credit: Credit) -> bool:
    return table.setup.rules == STANDARD and len(_played(table, credit)) == len(table.sheets)


def _add(standing: Standing, table: Table, credit: Credit) -> None:
    points = [sheet.points[credit.seat] for sheet in _played(table, credit)]
    standing.games += 1
    standing.wins += credit.won
    standing.points += sum(points)
    standing.rounds += len(points)
    if _whole_standard_game(table, credit):
        standing.standard_games += 1
        standing.standard_points += sum(points)
        if standing.standard_games >= GAMES_FOR_AVERAGE:
            standing.average = standing.standard_points / (standing.standard_games * len(STANDARD.rounds))


def _rate(credits: list[Credit], standings: dict[int, Standing]) -> dict[int, float]:
    """Someone forgotten is rated as a newcomer, so that the others keep what they won against them."""
    rated = [(credit, standings.get(credit.user_id or 0) or Standing()) for credit in credits if credit.rated]
    if len(rated) < 2:
        return {}
    entrants = [Entrant(own.skill, p.place or 0, p.away, p.may_rise, p.may_fall) for p, own in rated]
    ratings = {}
    for (credit, standing), skill in zip(rated, rate(entrants), strict=True):
        standing.mu, standing.sigma, standing.rating = skill.mu, skill.sigma, skill.rating
        if credit.user_id:
            ratings[credit.user_id] = skill.rating
    return ratings


async def _count(
    session: Session, table: Table, credits: list[Credit], board: Board, periods: list[str]
) -> dict[int, float]:
    """Add the game to each period's standings, and return the first one's new ratings by user id.

    It takes two statements, since on SQLite every other table's move waits for this transaction.
    """
    placed = {credit.user_id: credit for credit in credits if credit.user_id and credit.place}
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
        for user_id, credit in placed.items():
            _add(standings[user_id], table, credit)
        ratings.append(_rate(credits, standings))
        changed += [(id, table.guild_id, board, period, *astuple(each)) for id, each in standings.items()]
    await session.execute_many(_UPSERT, changed)
    return ratings[0]


async def _credit(session: Session, table: Table, credits: list[Credit], now: float, season: int) -> None:
    """Give each person their part of a finished game."""
    board = Board.PEOPLE if len(credits) > 1 else Board.SOLO
    ratings = await _count(
        session, table, credits, board, [ALL_TIME, month_period(now), season_period(season)]
    )
    await session.execute_many(
        f"INSERT INTO parts VALUES ({marks(10)})",
        [
            (
                *(credit.user_id, table.guild_id, table.id, board, credit.place, int(credit.won)),
                int(_whole_standard_game(table, credit)),
                json.dumps({sheet.number: sheet.points[credit.seat] for sheet in _played(table, credit)}),
                sum(sheet.steals[credit.seat] for sheet in _played(table, credit)),
                ratings.get(credit.user_id),
            )
            for credit in credits
            if credit.user_id and credit.place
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
        *(table.id, table.guild_id, season, now, table.status, snapshot.encode_setup(table.setup)),
    ):
        return
    credits = credits_of(table)
    names = {credit.user_id: credit.name for credit in credits if credit.user_id and credit.place}
    names |= {seat.user_id: seat.name for seat in table.seats if seat.user_id}
    await players.note_names(session, table.guild_id, names)
    finished = table.status is Status.FINISHED
    if finished:
        await _credit(session, table, credits, now, season)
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
