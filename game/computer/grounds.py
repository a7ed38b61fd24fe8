"""What the hard player's preference rests on."""

from enum import StrEnum

from game.cards import Card
from game.computer import hard
from game.view import SeatView


class Factor(StrEnum):
    GOAL = "goal"  # The chance of meeting the goal in time, or of a further meld.
    POINTS = "points"  # What the card costs if it is left in the hand.
    LAY_OFF = "lay-off"  # The chance that it can be laid off, now or later.
    FEEDING = "feeding"  # Its use to another seat.
    THREAT = "threat"  # How near another seat is to going out.


def _factor(term: str) -> Factor:
    if term.startswith(("points", "high")):
        return Factor.POINTS
    if "lay_off" in term or term == "lengthens":
        return Factor.LAY_OFF
    return Factor.FEEDING if term.startswith(("feeds", "wanted")) else Factor.GOAL


def of_discards(view: SeatView, better: Card, worse: Card) -> dict[Factor, float]:
    """How many points of the better discard's lead would go if the two were alike in each factor."""
    options = {option.card: option for option in hard.discards(view)}
    found = dict.fromkeys(Factor, 0.0)
    planner = hard._planner(view, hard.TUNED)
    decision = "shed" if isinstance(planner, hard.Shedder) else "discard"
    for name, size in options[worse].terms.items():
        lead = options[better].terms.get(name, 0.0) - size
        found[_factor(name)] += planner._outlook.gain(decision, {name: lead})  # type: ignore[arg-type]
    return found


def of_pick_up(view: SeatView) -> dict[Factor, float]:
    """How many points each factor adds to taking or stealing the upcard. Below zero, it speaks against it."""
    rating = hard.ratings(view)[-1]
    found = dict.fromkeys(Factor, 0.0)
    if not rating.decision:
        return found | {Factor.LAY_OFF if view.down else Factor.GOAL: rating.gain}
    outlook = hard._planner(view, hard.TUNED)._outlook
    for name, size in rating.terms.items():
        if name not in ("base", "draw", "jokers", "lacks"):
            found[Factor.THREAT if name == "stuck" else _factor(name)] += outlook.gain(rating.decision, {name: size})
    return found
