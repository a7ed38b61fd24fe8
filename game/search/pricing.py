"""What cards cost, for searches that know of the rules only whether cards count at face value."""

from collections.abc import Callable, Iterable

from game.cards import FACES, Card, hand_points
from game.rules import value

_FACE_VALUES = {card: value(card, True) for card in FACES}


def _face_points(cards: Iterable[Card]) -> int:
    return sum([_FACE_VALUES[card] for card in cards])


def pricing(face_value: bool) -> Callable[[Iterable[Card]], int]:
    return _face_points if face_value else hand_points
