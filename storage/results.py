"""Records a closed game: its score sheet, and what it does to the standings."""

from dataclasses import astuple, dataclass, fields
from datetime import UTC, datetime
from enum import StrEnum

from openskill.models import PlackettLuce

from game.rules import ALL_ROUNDS, STANDARD
from game.table import Status, Table
from storage import codec, settings
from storage.database import Session, marks

ALL_TIME = "all"
GAMES_FOR_AVERAGE = 3
_MODEL = PlackettLuce()


class Board(StrEnum):
    PEOPLE = "people"  # Games with two or more people.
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


STANDING_COLUMNS = [field.name for field in fields(Standing)]
_KEY = "user_id, guild_id, board, period"
_UPSERT = (
    f"INSERT INTO standings ({_KEY}, {', '.join(STANDING_COLUMNS)}) "
    f"VALUES ({marks(4 + len(STANDING_COLUMNS))}) "
    f"ON CONFLICT ({_KEY}) DO UPDATE "
    f"SET {', '.join(f'{name} = excluded.{name}' for name in STANDING_COLUMNS)}"
)


def _rate(standings: list[Standing], places: list[int]) -> None:
    teams = [[_MODEL.rating(standing.mu, standing.sigma)] for standing in standings]
    # Only the order among the people counts, so where the computers came makes no difference.
    ranks = [float(sum(other < place for other in places)) for place in places]
    for standing, (rated,) in zip(standings, _MODEL.rate(teams, ranks=ranks), strict=True):
        standing.mu, standing.sigma = rated.mu, rated.sigma
        standing.rating = 1000 + 20 * rated.ordinal()


async def _count(session: Session, table: Table, people: dict[int, int], period: str) -> dict[int, Standing]:
    """Add the game to one period's standings. `people` maps seats to user ids."""
    board = Board.PEOPLE if len(people) + sum(seat.forgotten for seat in table.seats) > 1 else Board.SOLO
    totals, places = table.totals(), table.places()
    standings = {}
    for seat, user_id in people.items():
        rows = await session.fetch(
            f"SELECT {', '.join(STANDING_COLUMNS)} FROM standings WHERE ({_KEY}) = (?, ?, ?, ?)",
            *(user_id, table.guild_id, board, period),
        )
        standing = standings[seat] = Standing(*rows[0]) if rows else Standing()
        standing.games += 1
        standing.wins += places[seat] == 1
        standing.points += totals[seat]
        standing.rounds += len(table.sheets)
        if table.setup.rules == STANDARD:
            standing.standard_games += 1
            standing.standard_points += totals[seat]
            if standing.standard_games >= GAMES_FOR_AVERAGE:
                standing.average = standing.standard_points / (standing.standard_games * len(ALL_ROUNDS))
    if len(people) > 1:
        _rate(list(standings.values()), [places[seat] for seat in people])
    await session.execute_many(
        _UPSERT,
        [(people[seat], table.guild_id, board, period, *astuple(each)) for seat, each in standings.items()],
    )
    return standings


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
    people = {index: seat.user_id for index, seat in enumerate(table.seats) if seat.user_id is not None}
    await session.execute_many(
        "INSERT INTO players VALUES (?, ?, ?) "
        "ON CONFLICT (user_id, guild_id) DO UPDATE SET name = excluded.name",
        [(user_id, table.guild_id, table.seats[seat].name) for seat, user_id in people.items()],
    )
    finished = table.status is Status.FINISHED
    all_time = {}
    if finished:
        all_time = await _count(session, table, people, ALL_TIME)
        await _count(session, table, people, month_period(now))
        await _count(session, table, people, season_period(season))
    points = {sheet.number: sheet.points for sheet in table.sheets}
    totals, places = table.totals(), table.places()
    await session.execute_many(
        f"INSERT INTO results VALUES ({marks(16)})",
        [
            (
                *(
                    table.id,
                    index,
                    table.guild_id,
                    seat.user_id,
                    None if seat.is_person or seat.forgotten else seat.name,
                ),
                places[index] if finished else None,
                int(seat.away or seat.forgotten),
                totals[index],
                sum(sheet.steals[index] for sheet in table.sheets),
                all_time[index].rating if index in all_time else None,
                *(points[number][index] if number in points else None for number in ALL_ROUNDS),
            )
            for index, seat in enumerate(table.seats)
        ],
    )
