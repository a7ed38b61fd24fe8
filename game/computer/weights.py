"""The numbers behind the hard player's judgement. `python -m benchmarks.tune` makes them."""

from typing import NamedTuple


class Weights(NamedTuple):
    """Costs and gains are in points. A tuple has one number for each standard round."""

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
    length=(7.76, 9.34, 11.6, 3.17, 8.89, 4.66),
    reach=(1.77, 1.92, 1.69, 3.35, 1.85, 0.88),
    prize=(16.61, 14.31, 26.38, 54.42, 136.21, 17.02),
    steal=(6.06, 8.43, 3.19, 2.2, 4.53, 12.8),
    draw=(0.24, 0.28, 0.26, 0.11, 0.27, 0.58),
    stuck=(0.44, 0.24, 0.19, 0.64, 0.57, 0.49),
    turns_per_card=0.172,
    ripening=0.514,
    joker_reach=0.324,
    dear_reach=0.527,
    dear_laps=2.361,
    contested_reach=0.704,
    lengthening=13.9,
    bend=0.772,
    deny=1.528,
    extra_card=0.195,
    steal_stuck=1.016,
    steal_crowded=1.72,
    leftover_points=0.502,
    leftover_card=3.437,
    shed_card=5.062,
    patience=0.222,
    going_out=24.001,
    near=0.055,
    collected=0.381,
    blind_set=0.132,
    blind_run=0.064,
    feed_down=18.032,
    feed_goal=0.627,
    feed_thief=0.932,
    feed_blind=0.116,
)
