"""What a seat can do."""

from typing import NamedTuple

from msgspec import Struct

from game.cards import Card
from game.melds import Meld


class _Action(Struct, frozen=True, tag=True):
    """Tagged, so that a held one is saved with its name."""


class Draw(_Action, frozen=True):
    pass


class Take(_Action, frozen=True):
    pass


class Steal(_Action, frozen=True):
    """A claim while the steal window is open, and a steal at once after it."""


class Pass(_Action, frozen=True):
    """Declines the upcard, and withdraws any claim on it."""


class Undo(_Action, frozen=True):
    """Takes back this turn's latest lay-down, lay-off or swap."""


class Discard(_Action, frozen=True):
    card: Card


class Fit(NamedTuple):
    """A card, and where it goes: the meld's index on the table, and a run's low end or not."""

    card: Card
    meld: int
    low: bool = False


class LayDown(_Action, frozen=True):
    melds: tuple[Meld, ...]


class NewMeld(_Action, frozen=True):
    """A further meld, once down."""

    meld: Meld


class LayOff(_Action, frozen=True):
    fits: tuple[Fit, ...]


class Swap(_Action, frozen=True):
    """Trades a card for the joker that stands for it in a run."""

    card: Card
    meld: int


Action = Draw | Take | Steal | Pass | Undo | Discard | LayDown | NewMeld | LayOff | Swap

DRAW, TAKE, STEAL, PASS, UNDO = Draw(), Take(), Steal(), Pass(), Undo()
