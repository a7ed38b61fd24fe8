"""What the hard player's preference rests on: how it changes when one factor is taken away."""

from game.cards import Card
from game.computer import hard
from game.computer.rating import Factor
from game.view import SeatView

__all__ = ["Factor", "of_discards", "of_pick_up"]

_HARMLESS_HAND = 6  # Cards.


def of_discards(view: SeatView, better: Card, worse: Card) -> dict[Factor, float]:
    """How many points of the better discard's lead would go if the two were alike in each factor."""
    options = {option.card: option.basis for option in hard.discards(view)}
    good, bad = options[better], options[worse]
    found = {factor: good.added.get(factor, 0.0) - bad.added.get(factor, 0.0) for factor in Factor}
    if good.scale and bad.scale:
        for factor in found.keys() & good.terms.keys():
            traded = good.terms | {factor: bad.terms[factor]}, bad.terms | {factor: good.terms[factor]}
            first, second, first_traded, second_traded = good.scale.gains(good.terms, bad.terms, *traded)
            found[factor] += (first - first_traded + second_traded - second) / 2
    return found


def of_pick_up(view: SeatView) -> dict[Factor, float]:
    """How many points each factor adds to taking or stealing the upcard. Below zero, it speaks against it."""
    _, gain, (scale, terms, added) = hard.ratings(view)[-1]
    found = {factor: added.get(factor, 0.0) for factor in Factor}
    if scale:
        for factor in found.keys() & terms.keys():
            whole, lessened = scale.gains(terms, terms | {factor: [0.0] * len(terms[factor])})
            found[factor] += whole - lessened
    public = view.public
    counts = [
        count if seat == view.seat else max(count, _HARMLESS_HAND) for seat, count in enumerate(public.counts)
    ]
    if tuple(counts) != public.counts:
        calm = view._replace(public=public._replace(counts=tuple(counts)))
        found[Factor.THREAT] = gain - hard.ratings(calm)[-1].gain
    return found
