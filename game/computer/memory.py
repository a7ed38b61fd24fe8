"""What a seat can work out from its own hand and the round's public history."""

from collections import Counter
from functools import lru_cache

from game.cards import JOKER, Card
from game.round.state import Did
from game.rules import Rules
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


@lru_cache(maxsize=256)
def _pack(rules: Rules, seats: int, number: int) -> dict[Card, int]:
    return Counter(rules.pack(seats, number))


def unseen_cards(view: SeatView, known: list[list[Card]]) -> Counter[Card]:
    """The live cards: those in the stock, or in a hand unknown to this seat."""
    public = view.public
    seen = [*view.hand, *public.discards]
    for meld in public.melds:
        seen += meld.cards
    for seat, cards in enumerate(known):
        if seat != view.seat:
            seen += cards
    unseen: Counter[Card] = Counter()
    dict.update(unseen, _pack(public.rules, len(public.counts), public.number))  # Quicker than counting.
    for card in seen:
        unseen[card] -= 1
    return unseen
