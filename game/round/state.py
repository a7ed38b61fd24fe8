"""One round, with every card's place."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.actions import Action
from game.cards import Card, Cards
from game.melds import Meld
from game.rules import Goal, Rules


class Phase(StrEnum):
    DRAW = "draw"
    PLAY = "play"
    OVER = "over"


class Offer(StrEnum):
    """The standing of the top discard."""

    WINDOW = "window"  # Claims are being gathered.
    FREE = "free"  # Settled without a claim: first come.
    GONE = "gone"  # Taken or stolen. The card beneath is dead.


class Did(StrEnum):
    DREW = "drew"
    TOOK = "took"
    STOLE = "stole"
    LAID_DOWN = "laid-down"
    MELDED = "melded"
    LAID_OFF = "laid-off"
    SWAPPED = "swapped"
    DISCARDED = "discarded"
    UNDID = "undid"
    RESHUFFLED = "reshuffled"
    TIMED_OUT = "timed-out"


class Event(NamedTuple):
    """Something that everyone at the table saw."""

    did: Did
    seat: int
    cards: Cards = ()


@lru_cache(maxsize=2048)
def plain_event(did: Did, seat: int, *card: Card) -> Event:
    """One with at most one card. There are few of them, so all tables share them."""
    return Event(did, seat, card)


class Checkpoint(NamedTuple):
    """What Undo goes back to."""

    hand: Cards
    melds: tuple[Meld, ...]
    events: int


@dataclass(slots=True)
class Round:
    """The engine changes only copies, so a Round that has been handed out never changes."""

    rules: Rules
    number: int
    dealer: int
    turn: int  # The seat on turn.
    hands: list[Cards]  # Each sorted.
    stock: Cards  # Drawn from the end.
    discards: Cards  # The top one last.
    fresh: list[Cards]  # Each seat's newest cards.
    outbid: list[Event | None]  # The take or steal that beat each seat's last claim.
    steals: list[int]
    phase: Phase = Phase.DRAW
    turns: int = 0  # Finished turns. Also names the upcard that is on offer.
    steps: int = 0  # Moves made on turn. Names the position that a control was drawn for.
    melds: tuple[Meld, ...] = ()
    owners: tuple[int, ...] = ()  # The seat that laid each meld.
    offer: Offer = Offer.WINDOW
    discarder: int | None = None
    claims: frozenset[int] = frozenset()
    passes: frozenset[int] = frozenset()
    held: Action | None = None
    checkpoints: tuple[Checkpoint, ...] = ()  # One for each move of this turn that can be undone.
    events: tuple[Event, ...] = ()

    def copy(self) -> "Round":
        # Spelled out, since this runs on every move and dataclasses.replace is several times slower.
        return Round(
            self.rules, self.number, self.dealer, self.turn, self.hands.copy(), self.stock, self.discards,
            self.fresh.copy(), self.outbid.copy(), self.steals.copy(), self.phase, self.turns, self.steps,
            self.melds, self.owners, self.offer, self.discarder, self.claims, self.passes, self.held,
            self.checkpoints, self.events,
        )  # fmt: skip

    @property
    def goal(self) -> Goal:
        return self.rules.goal(self.number)

    @property
    def upcard(self) -> Card | None:
        """The top discard, if it can still be had."""
        return None if self.offer is Offer.GONE else self.discards[-1]

    @property
    def winner(self) -> int | None:
        """The seat that went out. None while the round runs, and when it ended blocked."""
        return self.turn if self.phase is Phase.OVER and not self.hands[self.turn] else None

    def points(self) -> tuple[int, ...]:
        return tuple(self.rules.points(hand) for hand in self.hands)

    def cards(self) -> list[Card]:
        """Every card in the round, wherever it lies."""
        piles = [*self.hands, self.stock, self.discards, *(meld.cards for meld in self.melds)]
        return [card for pile in piles for card in pile]
