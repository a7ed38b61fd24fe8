"""Adds up what one person's mistakes cost in a closed game."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import sha256
from typing import NamedTuple

from game import rules_code
from game.actions import DRAW, TAKE, Discard
from game.advice.judging import NAMED, Lesson, Mistake
from game.advice.reasons.facts import Why
from game.computer.weights import FINGERPRINT
from game.records import review
from game.records.record import Record
from game.records.replay import play_round
from game.round.state import Phase


class Tally(NamedTuple):
    rounds: int  # Those that count. With none, the game does not.
    points: float
    lessons: Mapping[Lesson, int]
    terms: str  # The same for games whose figures can be compared: their rules, seats and rounds.

    @property
    def per_round(self) -> float:
        return self.points / self.rounds


UNCOUNTED = Tally(0, 0.0, {}, "")


@cache
def judge_fingerprint() -> str:
    """Tallies are comparable only if this was the same when they were made."""
    return sha256(repr((FINGERPRINT, NAMED, list(Why))).encode()).hexdigest()[:16]


def round_mistakes(record: Record, index: int, seat: int, holder: int) -> list[Mistake] | None:
    """None unless the round was finished, and the person made most of the seat's draws and discards.

    Any other round would count as well played for the moves that they did not make.
    """
    played = play_round(record, index)
    own = [
        step.own and review.holders(record, step.line)[seat] == holder
        for step in played.steps
        if step.seat == seat and (step.action in (DRAW, TAKE) or isinstance(step.action, Discard))
    ]
    if played.last.phase is not Phase.OVER or 2 * sum(own) <= len(own):
        return None
    return [finding.mistake for finding in review.judge_round(record, index, seat, holder).findings]


def add_up(record: Record, rounds: Sequence[Sequence[Mistake] | None]) -> Tally:
    """From `round_mistakes` of each of the record's rounds."""
    counted = [str(index) for index, found in enumerate(rounds) if found is not None]
    mistakes = [mistake for found in rounds for mistake in found or ()]
    return Tally(
        len(counted),
        float(sum(mistake.cost for mistake in mistakes)),
        Counter(mistake.lesson for mistake in mistakes),
        f"{rules_code.encode(record.rules)} {record.seats} {','.join(counted)}",
    )
