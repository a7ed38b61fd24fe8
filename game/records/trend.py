"""What a person's tallies, oldest first, say about how they play."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from math import sqrt
from typing import NamedTuple

from game.advice.judging import Lesson
from game.records.tally import Tally

FEWEST_GAMES = 10
_CLEAR = 2.33  # Standard deviations. Chance alone passes it, one way or the other, about once in 50 times.
_LEAST_CHANGE = 1  # In points per round.


class Trend(StrEnum):
    TOO_FEW = "too-few"
    UNCLEAR = "unclear"
    BETTER = "better"
    WORSE = "worse"


class Habit(NamedTuple):
    lesson: Lesson
    times: int
    mistakes: int  # Of all kinds.
    tied: bool


def per_round(tallies: Sequence[Tally]) -> float:
    return sum(each.points for each in tallies) / sum(each.rounds for each in tallies)


def halves(tallies: Sequence[Tally]) -> tuple[Sequence[Tally], Sequence[Tally]]:
    middle = len(tallies) // 2
    return tallies[:middle], tallies[middle:]


def trend(tallies: Sequence[Tally]) -> Trend:
    if len(tallies) < FEWEST_GAMES:
        return Trend.TOO_FEW
    older, newer = halves(tallies)
    change, rise = per_round(newer) - per_round(older), _rise(older, newer)
    if abs(change) < _LEAST_CHANGE or abs(rise) < _CLEAR or change * rise < 0:
        return Trend.UNCLEAR
    return Trend.WORSE if change > 0 else Trend.BETTER


def _rise(older: Sequence[Tally], newer: Sequence[Tally]) -> float:
    """How far the newer games rank above the older, in standard deviations: van Elteren's test.

    Ranks keep one awful game from making a trend. A game is ranked only among those on the same terms,
    since a move to easier rounds is no improvement.
    """
    total = variance = 0.0
    for terms in {each.terms for each in older} & {each.terms for each in newer}:
        old, new = ([each.per_round for each in half if each.terms == terms] for half in (older, newer))
        both, size = old + new, len(old) + len(new)
        ranks = [sum((own > other) - (own < other) for other in both) / (size + 1) for own in both]
        total += sum(ranks[len(old) :])
        variance += len(old) * len(new) * sum(rank**2 for rank in ranks) / (size * (size - 1))
    return total / sqrt(variance) if variance else 0.0


def habit(tallies: Sequence[Tally]) -> Habit | None:
    """The commonest kind of mistake. Among equals, the one of the latest game that had any of them."""
    counts = Counter[Lesson]()
    for each in reversed(tallies):
        counts.update(each.lessons)
    if not counts:
        return None
    (lesson, times), *others = counts.most_common()
    return Habit(lesson, times, counts.total(), any(other == times for _, other in others))
