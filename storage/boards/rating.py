"""What one game does to its players' ratings."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

# It compares every pair. Plackett-Luce divides a tie's reward, which can put the runner-up above the winners.
_MODEL = BradleyTerryFull()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> float:
        return 1000 + 20 * (self.mu - 3 * self.sigma)


class Entrant(NamedTuple):
    skill: Skill
    place: int
    away: bool = False
    may_rise: bool = True
    may_fall: bool = True


def rate(entrants: Sequence[Entrant]) -> list[Skill]:
    """The new skills of two or more people. Only their order counts, not where the computers came."""
    keys = [(each.away, each.place) for each in entrants]
    ranks = [float(sum(other < key for other in keys)) for key in keys]
    teams = _MODEL.rate([[_MODEL.rating(*each.skill)] for each in entrants], ranks=ranks)
    skills = []
    for entrant, (rated,) in zip(entrants, teams, strict=True):
        old, new = entrant.skill, Skill(rated.mu, rated.sigma)
        allowed = entrant.may_rise if new.rating > old.rating else entrant.may_fall
        skills.append(new if allowed else old)
    return skills
