"""What a seat can do."""

from dataclasses import dataclass
from typing import NamedTuple

from game.cards import Card
from game.melds import Meld


@dataclass(frozen=True, slots=True)
class Draw:
    pass


@dataclass(frozen=True, slots=True)
class Take:
    pass


@dataclass(frozen=True, slots=True)
class Steal:
    """A claim while the steal window is open, and a steal at once after it."""


@dataclass(frozen=True, slots=True)
class Pass:
    """Declines the upcard, and withdraws any claim on it."""


@dataclass(frozen=True, slots=True)
class Undo:
    """Takes back this turn's latest lay-down, lay-off or swap."""


@dataclass(frozen=True, slots=True)
class Discard:
    card: Card


class Fit(NamedTuple):
    """A card, and where it goes: the meld's index on the table, and a run's low end or not."""

    card: Card
    meld: int
    low: bool = False


@dataclass(frozen=True, slots=True)
class LayDown:
    melds: tuple[Meld, ...]


@dataclass(frozen=True, slots=True)
class NewMeld:
    """A further meld, once down."""

    meld: Meld


@dataclass(frozen=True, slots=True)
class LayOff:
    fits: tuple[Fit, ...]


@dataclass(frozen=True, slots=True)
class Swap:
    """Trades a card for the joker that stands for it in a run."""

    card: Card
    meld: int


Action = Draw | Take | Steal | Pass | Undo | Discard | LayDown | NewMeld | LayOff | Swap

DRAW, TAKE, STEAL, PASS, UNDO = Draw(), Take(), Steal(), Pass(), Undo()
