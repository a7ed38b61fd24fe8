"""Which cards can share a meld."""

from collections.abc import Iterable

from game.cards import ACE, DECK, HIGH_ACE, JOKER, SUITS, Card, Cards, card_at
from game.rules import Goal


def _neighbours(card: Card) -> dict[Card, int]:
    return {
        card_at(card.suit, position + step): abs(step)
        for position in ((ACE, HIGH_ACE) if card.rank == ACE else (card.rank,))
        for step in (-2, -1, 1, 2)
        if ACE <= position + step <= HIGH_ACE
    }


SAME_RANK: dict[Card, Cards] = {card: tuple(card_at(suit, card.rank) for suit in SUITS) for card in DECK}
NEIGHBOURS = {card: _neighbours(card) for card in DECK}  # Each with its distance in a run.
SAME_RANK[JOKER], NEIGHBOURS[JOKER] = (), {}


def marks(cards: Iterable[Card]) -> int:
    """A mask with one bit for each natural card. Unlike `Card.bit`, an ace has only one."""
    return sum({1 << card for card in cards if card is not JOKER})


RANK_MARKS = {card: marks(cards) for card, cards in SAME_RANK.items()}
ADJACENT, GAPPED = (
    {card: marks([other for other in near if near[other] == apart]) for card, near in NEIGHBOURS.items()}
    for apart in (1, 2)
)


def kin(card: Card, goal: Goal) -> int:
    """The marks of the cards that could lie near this one in one of the goal's melds."""
    return (RANK_MARKS[card] if goal.sets else 0) | (ADJACENT[card] | GAPPED[card] if goal.runs else 0)


def thirds(first: Card, second: Card) -> Cards:
    """The natural cards that make a meld of three with these two natural ones."""
    if first.rank == second.rank:
        return SAME_RANK[first]
    if second not in NEIGHBOURS[first]:
        return ()
    return tuple([card for card in NEIGHBOURS[first] if card in NEIGHBOURS[second]])


def stretch(card: Card, hand: Cards) -> int:
    """How many cards of the hand lie in a row with this natural one, itself included."""
    length = 1
    above, below = range(card.rank + 1, HIGH_ACE + 1), range((card.rank - 2) % 13 + 1, 0, -1)
    for positions in (above, below):
        for position in positions:
            if card_at(card.suit, position) not in hand:
                break
            length += 1
    return length
