"""The `custom_id` of a control: `h1:verb:argument:…`.

An id says what a click was meant for, never who may make it. Old messages outlive releases, so a
verb keeps its arguments for good.
"""

from collections.abc import Iterable, Sequence
from string import ascii_letters

from game.cards import FACES, JOKER, Card, Cards, parse_card
from game.melds import Meld

_VERSION = "h1"
_LETTERS = dict(zip(FACES, ascii_letters + "0", strict=True))
_CARDS = {letter: card for card, letter in _LETTERS.items()}


class Malformed(Exception):
    """A control that this release did not make."""


def control(verb: str, *args: object) -> str:
    return ":".join([_VERSION, verb, *map(str, args)])


def parse(custom_id: str) -> tuple[str, list[str]]:
    parts = custom_id.split(":")
    if len(parts) < 2 or parts[0] != _VERSION:
        raise Malformed
    return parts[1], parts[2:]


def number(text: str, below: int = 2**63) -> int:
    if not (text.isascii() and text.isdigit() and int(text) < below):
        raise Malformed
    return int(text)


def read_card(text: str) -> Card:
    try:
        return parse_card(text)
    except ValueError:
        raise Malformed from None


def pack_cards(cards: Iterable[Card]) -> str:
    """One letter a card, so that a whole lay-down fits in an id. For private messages only."""
    return "".join([_LETTERS[card] for card in cards])


def unpack_cards(text: str) -> Cards:
    if not set(text) <= _CARDS.keys():
        raise Malformed
    return tuple(_CARDS[letter] for letter in text)


def pack_melds(melds: Sequence[Meld]) -> str:
    return ".".join(f"{'r' if meld.is_run else 's'}{meld.rank:x}{pack_cards(meld.cards)}" for meld in melds)


def unpack_melds(text: str) -> tuple[Meld, ...]:
    melds = []
    for part in text.split(".") if text else ():
        cards = unpack_cards(part[2:])
        natural = next((card for card in cards if card is not JOKER), None)
        if natural is None or part[0] not in "rs" or part[1] not in "123456789abcd":
            raise Malformed
        melds.append(Meld(cards, int(part[1], 16), natural.suit if part[0] == "r" else None))
    return tuple(melds)
