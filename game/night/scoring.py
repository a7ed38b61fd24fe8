"""A night's points and standings."""

from collections.abc import Container
from fractions import Fraction
from math import inf
from typing import NamedTuple

from game.arranged import Outcome
from game.night.night import Entrant, Night

WIN = 24  # The least that gives whole numbers for shared places at two to five seats.
PODIUM = 3


class Score(NamedTuple):
    """One person's game."""

    game: int  # From 1, as is the table.
    table: int
    table_id: int
    place: int
    points: int
    own_play: bool  # Otherwise it was the computer's, which earns nothing.
    rounds: int
    card_points: int


class Standing(NamedTuple):
    place: int
    entrant: Entrant
    points: int
    scores: tuple[Score, ...]

    @property
    def has_played(self) -> bool:
        return any(score.own_play for score in self.scores)


def places_and_points(outcome: Outcome) -> list[tuple[int, int]]:
    """For each seat. Points go by the share of opponents beaten, so the mean is WIN / 2 at any table."""
    keys = [seat.total if seat.own_play else inf for seat in outcome.seats]
    found = []
    for key in keys:
        beaten, tied = sum(other > key for other in keys), keys.count(key) - 1
        points = WIN * (2 * beaten + tied) // (2 * (len(keys) - 1)) if key < inf else 0
        found.append((1 + sum(other < key for other in keys), points))
    return found


def _scores(night: Night) -> dict[int, list[Score]]:
    found: dict[int, list[Score]] = {}
    for game, matches in enumerate(night.games, 1):
        for table, (table_id, numbers, _, outcome) in enumerate(matches, 1):
            if outcome:
                for number, seat, result in zip(
                    numbers, outcome.seats, places_and_points(outcome), strict=True
                ):
                    score = Score(game, table, table_id, *result, seat.own_play, outcome.rounds, seat.total)
                    found.setdefault(number, []).append(score)
    return found


def _rank(scores: list[Score]) -> tuple[int, bool, int, Fraction | float]:
    """Lowest first: by points, then games won, then card points a round."""
    own = [score for score in scores if score.own_play]
    rounds = sum(score.rounds for score in own)
    average = Fraction(sum(score.card_points for score in own), rounds) if rounds else inf
    wins = sum(score.place == 1 and score.rounds > 0 for score in own)
    return -sum(score.points for score in scores), not own, -wins, average


def standings(night: Night, hidden: Container[int] = ()) -> list[Standing]:
    """Of all who have finished a game, less the `hidden` users. The forgotten keep their places, nameless."""
    scores = _scores(night)
    shown = [each for each in night.entrants if each.number in scores and (each.user_id or 0) not in hidden]
    ranks = {each.number: _rank(scores[each.number]) for each in shown}
    order = sorted(ranks.values())
    return [
        Standing(
            1 + order.index(ranks[each.number]), each, -ranks[each.number][0], tuple(scores[each.number])
        )
        for each in sorted(shown, key=lambda each: ranks[each.number])
    ]


def podium(ranked: list[Standing]) -> list[Standing]:
    return [each for each in ranked if each.place <= PODIUM and each.has_played]
