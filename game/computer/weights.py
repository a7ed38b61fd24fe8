"""The numbers behind the hard player's judgement. `python -m benchmarks.tune` makes them."""

from typing import NamedTuple


class Weights(NamedTuple):
    """Costs and gains are in points. A tuple has one number for each round."""

    length: tuple[float, ...]  # Turns that a seat gets in a round.
    reach: tuple[float, ...]  # Hidden cards that come within reach in a turn at a four-seat table.
    prize: tuple[float, ...]  # The gain of laying down, beyond the points that it sheds.
    steal: tuple[float, ...]  # The cost of the two cards that a steal adds.
    draw: tuple[float, ...]  # A draw's part in what a turn does for the chance of laying down.
    stuck: tuple[float, ...]  # How much of a card's points count if the hand is never laid down.
    turns_per_card: float  # What a seat that is down needs for each card, as a part of `length`.
    ripening: float  # How many laps ahead a seat is for each card that it has picked up.
    joker_reach: float  # Nobody discards a joker, so jokers come less often.
    dear_reach: float  # Everybody discards dear cards first, so this many more of them come at first.
    dear_laps: float  # The laps of the table over which that fades.
    contested_reach: float  # Cards that another seat wants come less often.
    lengthening: float  # Cards in the pack that would lengthen a whole-hand meld.
    bend: float  # The power to which a chance is raised. Below 1, a poor hand tries harder.
    deny: float  # The gain of stealing a card that another seat collects.
    extra_card: float  # What a steal's extra card is worth, in draws.
    steal_stuck: float  # How much more a steal costs if the hand is never laid down.
    steal_crowded: float  # How much more a steal costs once the hand has grown.
    leftover_points: float  # How much of a card's points count if it is left over after laying down.
    leftover_card: float  # The cost of such a card, whatever its points.
    shed_card: float  # The same cost, once down.
    patience: float  # How much each turn that is left eases the hurry to shed points.
    going_out: float  # The gain of ending the round.
    near: float  # How often a turn brings a live card to the end of a run.
    collected: float  # The chance that a card which another seat collects will fit its meld.
    blind_set: float  # The chance that one hidden set is of a rank with every card live.
    blind_run: float  # The chance that one hidden run takes a card with every neighbour live.
    feed_down: float  # The cost of discarding the next seat's last lay-off.
    feed_goal: float  # The cost of discarding a card that the next seat collects.
    feed_thief: float  # The cost of discarding one that any seat collects.
    feed_blind: float  # The cost, for each seat that is not down, of a card unlike the dead ones.


TUNED = Weights(
    length=(6.89, 9.68, 14.01, 3.47, 8.03, 4.39),
    reach=(2.02, 2.15, 2.05, 3.59, 2.62, 1.07),
    prize=(14.75, 14.31, 28.14, 86.24, 78.65, 15.57),
    steal=(7.56, 8.81, 3.28, 2.53, 3.61, 7.01),
    draw=(0.22, 0.32, 0.39, 0.13, 0.29, 0.44),
    stuck=(0.47, 0.36, 0.28, 0.63, 0.73, 0.37),
    turns_per_card=0.231,
    joker_reach=0.18,
    dear_reach=0.9,
    dear_laps=4.0,
    bend=0.85,
    deny=1.5,
    ripening=0.7,
    blind_set=0.14,
    blind_run=0.06,
    contested_reach=0.771,
    lengthening=8.286,
    extra_card=0.225,
    steal_stuck=1.004,
    steal_crowded=1.838,
    leftover_points=0.373,
    leftover_card=4.419,
    shed_card=4.868,
    patience=0.145,
    going_out=21.877,
    near=0.075,
    collected=0.385,
    feed_down=9.383,
    feed_goal=0.382,
    feed_thief=0.601,
    feed_blind=0.163,
)
