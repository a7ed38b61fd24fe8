"""What a seat can work out from its own hand and the round's public history."""

import math
from collections import Counter
from collections.abc import Sequence

from game.cards import JOKER, Card
from game.computer.neighbours import NEIGHBOURS, SAME_RANK
from game.round.state import Did
from game.rules import Goal
from game.view import PublicView, SeatView

_GAINS = frozenset((Did.TOOK, Did.STOLE))
_LOSSES = frozenset((Did.DISCARDED, Did.LAID_DOWN, Did.MELDED, Did.LAID_OFF, Did.SWAPPED))
_FEW_CARDS = 3
_RIPEST = 1.3
_RIPENING = 0.514  # How many laps ahead a seat is for each card that it has picked up.
_TURNS_PER_CARD = 0.22  # What a seat that is down needs for each card, as a part of the round's length.
_USUAL_OUTS, _LEAST_OUTS = 0.25, 0.03


def known_cards(public: PublicView) -> list[list[Card]]:
    """For each seat, the cards that it picked up in plain view and must still hold."""
    known: list[list[Card]] = [[] for _ in public.counts]
    for did, seat, cards in public.events:
        if did in _GAINS:
            known[seat] += cards
        elif did in _LOSSES:
            for card in cards:
                if card in known[seat]:
                    known[seat].remove(card)
            if did is Did.SWAPPED:
                known[seat].append(JOKER)
    return known


def unseen_cards(view: SeatView, known: list[list[Card]]) -> Counter[Card]:
    """The live cards: those in the stock, or in a hand unknown to this seat."""
    public = view.public
    seen = [*view.hand, *public.discards]
    for meld in public.melds:
        seen += meld.cards
    for seat, cards in enumerate(known):
        if seat != view.seat:
            seen += cards
    unseen = Counter(public.rules.pack(len(public.counts), public.number))
    for card in seen:
        unseen[card] -= 1
    return unseen


def kindred(goal: Goal, cards: Sequence[Card]) -> dict[Card, float]:
    """How surely, up to 1, a seat that wants these cards for its goal also wants each other card."""
    # With both kinds of meld in the goal, a card may have been picked up for either.
    clue = 0.5 if goal.sets and goal.runs else 1.0
    wanted: dict[Card, float] = {}
    for card in cards:
        for other in SAME_RANK[card] if goal.sets else ():
            wanted[other] = min(1.0, wanted.get(other, 0.0) + clue)
        for other, distance in NEIGHBOURS[card].items() if goal.runs else ():
            wanted[other] = min(1.0, wanted.get(other, 0.0) + clue / (2 * distance))
    return wanted


def turns_left(view: SeatView, known: list[list[Card]], length: float, outs: float) -> float:
    """How many more turns this seat can expect. `outs` is the share of the live cards that fit a meld."""
    public = view.public
    laps = public.turns / len(public.counts)
    shedding = public.rules.early_lay_off and bool(public.melds)
    rate = 0.0
    for seat, count in enumerate(public.counts):
        if seat == view.seat:
            continue
        if seat in public.owners or (shedding and count <= _FEW_CARDS):
            rate += math.sqrt((outs + _LEAST_OUTS) / _USUAL_OUTS) / (_TURNS_PER_CARD * length * max(1, count))
        else:
            ripeness = (laps + _RIPENING * len(known[seat])) / (1.5 * length)
            # `length` is for a race against three others.
            rate += math.exp(min(ripeness, _RIPEST)) / (3 * length)
    return 1 / rate
