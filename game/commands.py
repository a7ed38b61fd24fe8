"""Everything that can change a table, as plain data. `game.referee` applies it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from game.actions import Action
from game.cards import Card, Cards
from game.table.kind import ORDINARY, Activity, AnyKind
from game.table.paces import Pace
from game.table.people import Person
from game.table.seats import Preferences, Seat, Setup
from game.table.venue import Venue


class Intent:
    """What a person means by a click."""

    activity: ClassVar[Activity]

    def __init_subclass__(cls, *, activity: Activity) -> None:
        cls.activity = activity


@dataclass(frozen=True)
class Join(Intent, activity=Activity.CHANGING_SEATS):
    """After the deal: comes back to a seat, accepts one that is offered, or asks for a computer's."""

    preferences: Preferences


@dataclass(frozen=True)
class ChangeComputers(Intent, activity=Activity.SETTING_UP):
    add: bool
    seen: int  # How many there were when the control was drawn, so that a doubled click counts once.


@dataclass(frozen=True)
class ChangeSetup(Intent, activity=Activity.SETTING_UP):
    changes: Mapping[str, object]  # As `Setup.changed` takes them.


@dataclass(frozen=True)
class Deal(Intent, activity=Activity.SETTING_UP):
    salt: int = 0  # For the shuffle: a number that the bot could not choose.


@dataclass(frozen=True)
class Look(Intent, activity=Activity.PLAYING):
    """Only shows that the player is there."""


@dataclass(frozen=True)
class OpenHand(Intent, activity=Activity.PLAYING):
    """Also takes the seat back from the computer."""

    preferences: Preferences


@dataclass(frozen=True)
class LayOffAll:
    """Stands for the lay-offs that the hand's reading has when its place among the moves comes."""


@dataclass(frozen=True)
class Play(Intent, activity=Activity.PLAYING):
    """Moves on turn, made as a whole."""

    step: str  # The position that the control was drawn for.
    moves: tuple[Action | LayOffAll, ...]


@dataclass(frozen=True)
class Consider(Intent, activity=Activity.PLAYING):
    """Moves nothing, but is refused wherever playing these cards would be for being late or not held."""

    step: str
    cards: Cards = ()


@dataclass(frozen=True)
class AnswerOffer(Intent, activity=Activity.PLAYING):
    upcard: str  # The key of the upcard that the control was drawn for.
    steal: bool


@dataclass(frozen=True)
class Hesitate(Intent, activity=Activity.PLAYING):
    """Steal was tapped too soon to count. The window then gives them its full time to tap again."""

    upcard: str


@dataclass(frozen=True)
class Wish(Intent, activity=Activity.PLAYING):
    rounds_played: int
    drop: Cards = ()
    add: Cards = ()
    what_is_missing: bool = False
    standing_steals: int | None = None


@dataclass(frozen=True)
class ChangePlan(Intent, activity=Activity.PLANNING):
    """With no change, this starts the plan that the hand's reading suggests, unless there is one."""

    rounds_played: int
    cancel: bool = False
    unkeep: Cards = ()
    keep: Cards = ()
    let_go: Cards | None = None  # Those that are chosen, of the cards `among`.
    among: Cards = ()
    first: Card | None = None
    follows_advice: bool | None = None


@dataclass(frozen=True)
class Leave(Intent, activity=Activity.CHANGING_SEATS):
    pass


@dataclass(frozen=True)
class Pause(Intent, activity=Activity.PAUSING):
    pass


@dataclass(frozen=True)
class Resume(Intent, activity=Activity.PAUSING):
    pass


@dataclass(frozen=True)
class GoOn(Intent, activity=Activity.PAUSING):
    """In a roll call: votes to go on without those who have not come back."""


@dataclass(frozen=True)
class WaitOn(Intent, activity=Activity.PAUSING):
    """Votes against going on, or withdraws their own proposal."""


@dataclass(frozen=True)
class VoteForPace(Intent, activity=Activity.CHANGING_PACE):
    pace: Pace
    seconding: bool = False  # Agrees to a proposal, and never makes one.


@dataclass(frozen=True)
class KeepPace(Intent, activity=Activity.CHANGING_PACE):
    """Votes against this pace, or withdraws their own proposal."""

    proposed: Pace


@dataclass(frozen=True)
class End(Intent, activity=Activity.ENDING):
    """Ends what is the person's alone to end, and otherwise proposes it."""


@dataclass(frozen=True)
class VoteToEnd(Intent, activity=Activity.ENDING):
    seconding: bool = False  # Agrees to a proposal, and never makes one.
    at_once: bool = False  # They have been told that nobody else has a vote.


@dataclass(frozen=True)
class Overrule(Intent, activity=Activity.MODERATING):
    """A moderator ends the game."""


@dataclass(frozen=True)
class Remove(Intent, activity=Activity.MODERATING):
    user_id: int


@dataclass(frozen=True)
class AnswerRequest(Intent, activity=Activity.PASSING_SEATS_ON):
    user_id: int
    let_in: bool


@dataclass(frozen=True)
class OfferSeat(Intent, activity=Activity.PASSING_SEATS_ON):
    to: Person


@dataclass(frozen=True)
class WithdrawOffer(Intent, activity=Activity.CHANGING_SEATS):
    to: int  # A user id.


@dataclass(frozen=True)
class Decline(Intent, activity=Activity.CHANGING_SEATS):
    pass


@dataclass(frozen=True)
class CallRole(Intent, activity=Activity.SETTING_UP):
    pass


@dataclass(frozen=True)
class PlayOn(Intent, activity=Activity.ENDING):
    pass


@dataclass(frozen=True)
class HandOver(Intent, activity=Activity.CHANGING_SEATS):
    turn: str  # The upcard's key, which names the turn.


class Opening(NamedTuple):
    """How a new table is to start."""

    setup: Setup
    host: Seat
    computers: int = 0
    expected: tuple[Person, ...] = ()  # The others of a rematch.
    call_expected: bool = False
    call_host: bool = False  # To a thread that they are not yet in.
    call_role: int | None = None
    venue: Venue = Venue.SERVER
    kind: AnyKind = ORDINARY
    order: tuple[int | None, ...] = ()  # See `Lobby`.


class Command:
    """Something that happens to a table."""


@dataclass(frozen=True)
class ByPerson(Command):
    user_id: int
    name: str
    intent: Intent
    moderator: bool = False


@dataclass(frozen=True)
class Tick(Command):
    """Time has passed."""


@dataclass(frozen=True)
class Prefer(Command):
    user_id: int
    preferences: Preferences


@dataclass(frozen=True)
class Forget(Command):
    user_id: int


@dataclass(frozen=True)
class ChannelGone(Command):
    pass


class Signal(Command):
    """News of what the players can see and do. It never moves a card.

    It is not saved, and so it works while saving does not.
    """


@dataclass(frozen=True)
class UpcardShown(Signal):
    upcard: str


@dataclass(frozen=True)
class Disconnected(Signal):
    """No click can arrive."""

    for_seconds: float = 0  # Since the last sign of life.


@dataclass(frozen=True)
class Reconnected(Signal):
    pass


@dataclass(frozen=True)
class Interrupted(Signal):
    """No process has run the table for some of the time since it was saved."""

    seconds: float | None = None  # None if that is not known. The turn then gets fresh time.


@dataclass(frozen=True)
class Delayed(Signal):
    """A move, or a timer's work, failed through no fault of a player's. Time stands until one works."""


@dataclass(frozen=True)
class OutOfTouch(Signal):
    """These people, and no others, have not been shown the game as it stands."""

    user_ids: frozenset[int]
    for_seconds: float = 0  # How long the player on turn has already waited.


@dataclass(frozen=True)
class ClockJumped(Signal):
    """The wall clock has been set, by this many seconds."""

    seconds: float


@dataclass(frozen=True)
class EndShown(Signal):
    """The channel has been told all there is to tell of a closed table."""
