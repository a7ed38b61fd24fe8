"""What a reason can say."""

from enum import StrEnum
from typing import NamedTuple

from game.cards import Card, Cards
from game.melds import Meld

RARE = 1 / 4  # Of the unseen cards, to be called "only" so many.


class Why(StrEnum):
    """Each comment holds whenever its reason is given, and names the `Facts` that go with it.

    *The card* is the one discarded, or else the upcard, and *the other* is the better discard. A card is
    *unseen* if it is in the stock, or in a hand without having been picked up in plain view.
    """

    GOES_OUT = "goes-out"  # The better move, with the lay-offs after it, wins the round.
    NO_LAY_DOWN = "no-lay-down"  # Its cards cost `points`.
    NO_LAY_OFF = "no-lay-off"  # Its cards cost `points`, and go on `melds`.

    # The card's use in the hand.
    JOKER = "joker"
    GAVE_NEEDED = "gave-needed"  # The goal lacks `number` cards without the other, and `against` without it.
    MEETS_GOAL = "meets-goal"  # With the card the hand can lay down.
    # With it the goal lacks `number` cards, not `against`. `helping` of `total` unseen cards do the same.
    NEARER = "nearer"
    # As near the goal either way, `number` unseen cards help with the card and `against` without it.
    # `cards` are the whole difference, unless some other card helps only without it.
    MORE_HELP = "more-help"
    BETTER_TRADE = "better-trade"  # The same, for taking it and throwing `thrown`.
    DEAD_WAIT = "dead-wait"  # Only `cards` make three with the other, and none is unseen. It has `number`.
    # `number` unseen cards make three with it and one of `cards`. `against` do so for the other.
    PARTNERS = "partners"
    LENGTHENS = "lengthens"  # It fits `own`, in a whole-hand round.
    MAKES_MELD = "makes-meld"  # With `cards`, it is a further meld.

    # Its use on a meld, which is `own` or else the one of `melds`.
    FITS = "fits"
    FITS_AFTER = "fits-after"  # After `cards`, which the hand holds.
    NEARLY_FITS = "nearly-fits"  # After the one of `cards`, of which `number` are unseen.
    FREES_JOKER = "frees-joker"  # By a swap.
    OPENS = "opens"  # It fits, and then so do `cards` from the hand.
    MAY_FIT = "may-fit"  # `seat` is not down, and has picked up `cards`, which go with it.

    # Its use to `seat`.
    FED_LAY_OFF = "fed-lay-off"  # Which comes next with `number` cards, and may lay it off on `melds`.
    FED_COLLECTOR = "fed-collector"  # As for MAY_FIT.

    # The other costs `points`, and the card only `against`.
    DEAR_IN_DANGER = "dear-in-danger"  # There is a `threat`, and the goal does not need the other.
    DEAR_SLIM = "dear-slim"  # It does, but only `helping` of `total` unseen cards bring the goal nearer.
    DEAR_SPARE = "dear-spare"  # The goal is as near without the other.
    DEAR_STUCK = "dear-stuck"  # Only lay-offs are left, and the other fits no meld.
    DEAR_FAR = "dear-far"  # The goal lacks `number` cards anyway.

    CHEAP = "cheap"  # The upcard costs `points`, and an unseen card `against` on average.
    # `number` of the `total` unseen cards would do what the upcard does not.
    TOOK_NO_NEARER = "took-no-nearer"
    TOOK_NO_FIT = "took-no-fit"
    TOOK_DEAR = "took-dear"  # It costs `points`, and an unseen card `against` on average.

    # The upcard and an average unseen card cost `points`.
    STOLE_NO_NEARER = "stole-no-nearer"
    STOLE_NO_FIT = "stole-no-fit"
    STOLE_FAR = "stole-far"  # The goal still lacks `number` cards. `helping` of `total` would help too.
    STOLE_ONE_FIT = "stole-one-fit"  # It fits and lets no other card go. `number` of `total` unseen ones fit.
    STOLE_TO_PLACE = "stole-to-place"  # A whole hand grows to `number` cards from `against`.


class Threat(NamedTuple):
    """A seat that may lay off, and has few cards left."""

    seat: int
    cards: int


class Facts(NamedTuple):
    number: int = 0
    against: int = 0
    helping: int = 0
    total: int = 0
    points: int = 0
    cards: Cards = ()
    seat: int | None = None
    melds: tuple[int, ...] = ()  # Their places on the table, from 0.
    own: Meld | None = None  # A finished meld in the hand.
    finished: tuple[Meld, ...] = ()  # All of them, where "no meld" or going out takes them into account.
    thrown: Card | None = None
    threat: Threat | None = None


NO_FACTS = Facts()


class Reason(NamedTuple):
    why: Why
    facts: Facts = NO_FACTS
