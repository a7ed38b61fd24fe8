"""What a seat can work out from its own hand and the round's public history."""

from collections import Counter
from collections.abc import Sequence

from game.cards import JOKER, Card
from game.computer.neighbours import NEIGHBOURS, SAME_RANK
from game.round.state import Did
from game.rules import Goal
from game.view import PublicView, SeatView

_GAINS = frozenset((Did.TOOK, Did.STOLE))
_LOSSES = frozenset((Did.DISCARDED, Did.LAID_DOWN, Did.MELDED, Did.LAID_OFF, Did.SWAPPED))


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
