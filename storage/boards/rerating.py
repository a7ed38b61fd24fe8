"""The step of migration 2 that SQL cannot do: it rates the stored games again, and fills `parts`.

Its queries are written for schema 2, and must stay so whatever later migrations change.
"""

import json
import logging
from collections import defaultdict
from collections.abc import AsyncIterator

from game.rules import STANDARD
from storage import snapshot
from storage.boards.rating import Entrant, Skill, rate
from storage.boards.results import ALL_TIME, Board, month_period, season_period
from storage.databases.database import Row, Session, marks

log = logging.getLogger(__name__)

_BATCH = 500  # Small enough that no statement comes near PostgreSQL's time limit.
_Skills = dict[tuple[str, int], Skill]  # By period and user id.


async def _finished_games(session: Session, guild_id: int) -> AsyncIterator[list[tuple[Row, list[Row]]]]:
    """Batches of games, oldest first, each with the rows of its people, the forgotten ones included."""
    after: Row = (-1.0, 0)
    while games := await session.fetch(
        "SELECT ended_at, id, season, setup FROM games WHERE guild_id = ? AND (ended_at, id) > (?, ?) "
        "AND status = 'finished' ORDER BY ended_at, id LIMIT ?",
        *(guild_id, *after, _BATCH),
    ):
        people = defaultdict(list)
        for row in await session.fetch(
            "SELECT game_id, user_id, seat, place, away, steals, "
            "round1, round2, round3, round4, round5, round6 FROM results "
            f"WHERE game_id IN ({marks(len(games))}) AND computer IS NULL ORDER BY game_id, seat",
            *(game[1] for game in games),
        ):
            people[row[0]].append(row[1:])
        yield [(game, people[game[1]]) for game in games]
        after = games[-1][:2]


def _replay(skills: _Skills, period: str, people: list[Row]) -> None:
    entrants = [
        Entrant(skills.get((period, user_id), Skill()), place, bool(away), may_rise=not away)
        for user_id, _, place, away, *_ in people
    ]
    for (user_id, *_), skill in zip(people, rate(entrants), strict=True):
        if user_id is not None:
            skills[period, user_id] = skill


async def _rerate_server(session: Session, guild_id: int) -> None:
    skills: _Skills = {}
    async for batch in _finished_games(session, guild_id):
        parts = []
        for (ended_at, game_id, season, setup), people in batch:
            board = Board.PEOPLE if len(people) > 1 else Board.SOLO
            if board is Board.PEOPLE:
                for period in (ALL_TIME, month_period(ended_at), season_period(season)):
                    _replay(skills, period, people)
            standard = snapshot.decode_setup(setup).rules == STANDARD
            for user_id, _, place, away, steals, *points in people:
                if user_id is None:
                    continue
                rating = skills[ALL_TIME, user_id].rating if board is Board.PEOPLE else None
                # Schema 1 does not say who played a round, so each counts as its seat's owner's.
                rounds = json.dumps({n: each for n, each in enumerate(points, 1) if each is not None})
                outcome = place, int(place == 1), int(standard and not away)
                parts.append((user_id, guild_id, game_id, board, *outcome, rounds, steals, rating))
        await session.execute_many(f"INSERT INTO parts VALUES ({marks(10)})", parts)
    rows = [
        (*skill, skill.rating, user_id, guild_id, Board.PEOPLE, period)
        for (period, user_id), skill in skills.items()
    ]
    for start in range(0, len(rows), _BATCH):
        await session.execute_many(
            "UPDATE standings SET mu = ?, sigma = ?, rating = ? "
            "WHERE user_id = ? AND guild_id = ? AND board = ? AND period = ?",
            rows[start : start + _BATCH],
        )


async def rerate(session: Session) -> None:
    servers = await session.fetch("SELECT guild_id, COUNT(*) FROM games GROUP BY guild_id")
    if servers:
        log.info("upgrading the database: rating %d stored games again", sum(count for _, count in servers))
    for guild_id, _ in servers:
        await _rerate_server(session, guild_id)
