"""Why the hard player's move was better: the factor that decided it, shown by a fact about the cards."""

from game.actions import STEAL, TAKE, Action, Discard, LayDown, LayOff
from game.advice.reasons import discards, pick_ups
from game.advice.reasons.counting import Count
from game.advice.reasons.facts import Facts, Reason, Why
from game.cards import Cards, without
from game.computer import grounds
from game.computer.grounds import Factor
from game.search.laying import lay_off_all
from game.view import SeatView

_LEAST_SHARE = 1 / 4  # Of the better move's lead, for a factor to have decided it.


def explain(view: SeatView, did: Action, better: Action, lead: float) -> Reason | None:
    """None if no factor decided the matter, or if no fact shows the one that did."""
    count = Count(view)
    if isinstance(better, LayDown | LayOff):
        return _laying(count, better)
    if isinstance(did, Discard) and isinstance(better, Discard):
        if count.settled(better.card):
            return None
        factor = _deciding(grounds.of_discards(view, better.card, did.card), lead)
        return discards.shown(count, factor, did.card, better.card) if factor else None
    card, gains = view.public.discards[-1], grounds.of_pick_up(view)
    if better in (TAKE, STEAL):
        factor = _deciding(gains, lead)
        return pick_ups.shown_for(count, factor, card) if factor else None
    losses = {factor: -gain for factor, gain in gains.items()}
    # What no factor accounts for is the price of picking up any card at all.
    plain = lead - sum(losses.values())
    factor = _deciding(losses, lead)
    if not factor or plain > losses[factor]:
        if plain < _LEAST_SHARE * lead:
            return None
        factor = None
    shown = pick_ups.shown_against_taking if did == TAKE else pick_ups.shown_against_stealing
    return shown(count, factor, card)


def _deciding(points: dict[Factor, float], lead: float) -> Factor | None:
    largest = max(points, key=points.__getitem__)
    return largest if points[largest] >= _LEAST_SHARE * lead else None


def laid_by(move: LayDown | LayOff) -> Cards:
    if isinstance(move, LayOff):
        return tuple([fit.card for fit in move.fits])
    return tuple([card for meld in move.melds for card in meld.cards])


def goes_out(view: SeatView, move: LayDown | LayOff) -> bool:
    rest = without(view.hand, laid_by(move))
    if isinstance(move, LayOff):
        return len(rest) <= 1
    return len(rest) - len(lay_off_all(rest, [*view.public.melds, *move.melds])) <= 1


def _laying(count: Count, move: LayDown | LayOff) -> Reason:
    if goes_out(count.view, move):
        return Reason(Why.GOES_OUT)
    facts = Facts(points=count.rules.points(laid_by(move)), threat=count.threat)
    if isinstance(move, LayDown):
        return Reason(Why.NO_LAY_DOWN, facts)
    return Reason(Why.NO_LAY_OFF, facts._replace(melds=tuple(sorted({fit.meld for fit in move.fits}))))
