"""Cards, their notation and their points."""

from collections.abc import Iterable

RANK_NAMES = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUIT_LETTERS = "SHCD"  # Black and red alternate, so a sorted hand is easy to read.
RANKS = range(1, 14)
SUITS = range(4)
ACE = 1
HIGH_ACE = 14
LANE = 16  # Bits per suit in a card mask.


class Card(int):
    """A card. Equal cards from different decks are the same object, and sort by suit, then rank.

    The value is `suit * LANE + rank`. `bit` marks the card in a mask with one lane per suit,
    where an ace has both of its positions. A joker has rank 0, suit 4 and no bit.
    """

    rank: int
    suit: int
    points: int
    bit: int
    text: str

    def __str__(self) -> str:
        return self.text

    __repr__ = __str__

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return parse_card, (self.text,)


Cards = tuple[Card, ...]


def _make(rank: int, suit: int) -> Card:
    card = Card(suit * LANE + rank)
    card.rank, card.suit = rank, suit
    if rank == 0:
        card.text, card.points, card.bit = "JK", 25, 0
    else:
        card.text = RANK_NAMES[rank] + SUIT_LETTERS[suit]
        card.points = 15 if rank == ACE else 10 if rank >= 10 else 5
        card.bit = 1 << card | (1 << suit * LANE + HIGH_ACE if rank == ACE else 0)
    return card


JOKER = _make(0, 4)
DECK: Cards = tuple(_make(rank, suit) for suit in SUITS for rank in RANKS)
FACES: Cards = (*DECK, JOKER)
_BY_TEXT = {card.text: card for card in FACES}


def card_at(suit: int, position: int) -> Card:
    """The card at a run position, 1 to 14."""
    return DECK[suit * 13 + (position - 1) % 13]


def parse_card(text: str) -> Card:
    card = _BY_TEXT.get(text.upper()) if text.isascii() else None
    if card is None:
        raise ValueError(f"{text!r} is not a card: write a rank and a suit, such as 10H or AS, or JK")
    return card


def parse_cards(text: str) -> list[Card]:
    """Read cards separated by spaces or commas.

    >>> parse_cards("10H as JK")
    [10H, AS, JK]
    """
    return [parse_card(word) for word in text.replace(",", " ").split()]


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join([card.text for card in cards])


def hand_points(cards: Iterable[Card]) -> int:
    """What these cards cost when they are left in a hand."""
    return sum([card.points for card in cards])


def without(cards: Iterable[Card], taken: Iterable[Card]) -> Cards:
    """`cards` less one copy of each of `taken`. Raises ValueError if one is not there."""
    rest = list(cards)
    for card in taken:
        rest.remove(card)
    return tuple(rest)
