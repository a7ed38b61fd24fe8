"""One person's statistics, from the rounds that they played in finished games."""

import json
from collections import defaultdict
from statistics import fmean
from typing import Literal, NamedTuple

from game.computer import Level
from game.rules import SIX_ROUNDS
from storage import snapshot
from storage.boards.results import Board
from storage.databases.database import Database, Row

RATINGS_CHARTED = 60
Against = Literal[Board.PEOPLE] | Level


class Stats(NamedTuple):
    games: int
    wins: int
    best: int | None  # The lowest total in a standard game of which they played every round.
    rounds: int
    rounds_won: int
    steals: int
    averages: dict[int, float]  # By round number, in games with the standard six contracts and card values.
    ratings: list[float]  # Oldest first.


def _rounds_compare(setup: str) -> bool:
    rules = snapshot.decode_setup(setup).rules
    return rules.contracts == SIX_ROUNDS and not rules.face_value


def _added_up(rows: list[Row]) -> Stats:
    _, wins, standard, sheets, steals, ratings, setups = zip(*rows, strict=True)
    games: list[dict[str, int]] = json.loads(f"[{','.join(sheets)}]")
    comparable = set(filter(_rounds_compare, set(setups)))
    by_round = defaultdict(list)
    for game, setup in zip(games, setups, strict=True):
        if setup in comparable:
            for number, points in game.items():
                by_round[int(number)].append(points)
    return Stats(
        len(games),
        sum(wins),
        min((sum(game.values()) for game, whole in zip(games, standard, strict=True) if whole), default=None),
        sum(map(len, games)),
        sum(list(game.values()).count(0) for game in games),
        sum(steals),
        {number: fmean(by_round[number]) for number in sorted(by_round)},
        [rating for rating in ratings if rating is not None][-RATINGS_CHARTED:],
    )


async def read_stats(database: Database, guild_id: int, user_id: int) -> dict[Against, Stats]:
    """For each kind of opponent that they have a game against."""
    rows = await database.fetch(
        "SELECT board, won, standard, rounds, steals, rating, setup "
        "FROM parts p JOIN games g ON g.id = game_id "
        "WHERE user_id = ? AND p.guild_id = ? ORDER BY ended_at, game_id",
        *(user_id, guild_id),
    )
    levels = {setup: snapshot.decode_setup(setup).level for setup in {row[-1] for row in rows}}
    split: dict[Against, list[Row]] = {Board.PEOPLE: []}
    split.update({level: [] for level in Level})
    for row in rows:
        split[Board.PEOPLE if row[0] == Board.PEOPLE else levels[row[-1]]].append(row)
    return {against: _added_up(own) for against, own in split.items() if own}
