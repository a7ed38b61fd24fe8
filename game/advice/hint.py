"""What a hint says."""

from enum import StrEnum
from typing import NamedTuple

from game.actions import Action
from game.cards import Cards


class Reason(StrEnum):
    """The comments say what `number` is."""

    TAKE_NEARER = "take-nearer"  # The cards that the goal then lacks.
    TAKE_FITS = "take-fits"  # The meld's number.
    TAKE_SWAPS = "take-swaps"  # The meld's number.
    TAKE_LENGTHENS = "take-lengthens"
    TAKE_MELDS = "take-melds"
    TAKE_LATER = "take-later"
    TAKE_CHANCES = "take-chances"  # The unseen cards that then bring the goal nearer. Now `total` do.
    TAKE_CHEAPER = "take-cheaper"  # The points that the hand sheds by it and the discard.
    TAKE_PARTNER = "take-partner"  # It goes with `others`.
    TAKE_BETTER = "take-better"
    DRAW = "draw"  # The cards that help, of the `total` that the seat has not seen.
    DRAW_ANYWAY = "draw-anyway"  # The same, though the upcard helps too.
    DRAW_READY = "draw-ready"
    STEAL_NEARER = "steal-nearer"  # As for a take.
    STEAL_FITS = "steal-fits"  # The cards that can then be laid off.
    STEAL_LENGTHENS = "steal-lengthens"
    STEAL_MELDS = "steal-melds"
    STEAL_LATER = "steal-later"
    STEAL_CHANCES = "steal-chances"  # As for a take.
    STEAL_PARTNER = "steal-partner"
    STEAL_BETTER = "steal-better"
    PASS_USELESS = "pass-useless"  # The cards in the hand after a steal.
    PASS_COSTLY = "pass-costly"
    LAY_DOWN = "lay-down"  # The cards' points.
    LAY_OFF = "lay-off"
    NEW_MELD = "new-meld"
    SWAP = "swap"  # The meld's number.
    DISCARD_LAST = "discard-last"
    DISCARD_SPARE = "discard-spare"  # The card's points.
    DISCARD_DEAR = "discard-dear"  # The card's points. `seat` has only `total` cards.
    DISCARD_SAFE = "discard-safe"  # `others` could help `seat`.
    DISCARD_CHANCES = "discard-chances"  # The unseen cards that then help. Without `others`, `total` do.
    DISCARD_LONE = "discard-lone"  # `others` goes with another card of the hand, and this one with none.
    DISCARD_SCARCE = "discard-scarce"  # The unseen cards that go with it. With `others`, `total` do.
    DISCARD_COLLECTED = "discard-collected"  # `seat` has picked up cards that go with `others`.
    DISCARD_LEAST = "discard-least"  # Not for its points, and nothing plainer can be said.
    DISCARD_STUCK = "discard-stuck"  # `others` fits a meld or nearly does, and this one does not.
    DISCARD_NEEDED = "discard-needed"  # The goal is further off without it. Its points.


class Hint(NamedTuple):
    action: Action
    reason: Reason
    cards: Cards
    number: int = 0
    total: int = 0
    others: Cards = ()
    seat: int | None = None
    then: Action | None = None  # The move that follows a take.
