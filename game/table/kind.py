"""What each kind of table allows. Other code asks a table's kind, and never tests which one it is."""

from enum import Enum, auto
from random import Random
from typing import ClassVar

from msgspec import Struct

from game.refusal import Refusal
from game.round.shuffle import Key
from game.rules import ALL_ROUNDS, Rules
from game.table.days import DAY, HOUR

_TIME_TO_FINISH = HOUR  # For someone who begins a daily deal just before midnight.
_CLOCKS_MAY_DIFFER = 300


class Activity(Enum):
    """What people do at a table. Every intent belongs to one."""

    PLAYING = auto()
    ENDING = auto()
    SETTING_UP = auto()
    CHANGING_SEATS = auto()
    PASSING_SEATS_ON = auto()
    PAUSING = auto()
    CHANGING_PACE = auto()
    PLANNING = auto()
    MODERATING = auto()


class Kind(Struct, frozen=True, forbid_unknown_fields=True):
    """The defaults are those of an ordinary game."""

    activities: ClassVar[frozenset[Activity]] = frozenset(Activity)
    refusal: ClassVar[str] = "stale"  # The code for any other activity.
    title: ClassVar[str] = ""  # A catalogue key, to show in place of the round's number.
    is_listed: ClassVar[bool] = True  # Among its server's tables, whose limit it counts toward.
    ends_by_giving_up: ClassVar[bool] = False
    waits_for_steals: ClassVar[bool] = True
    shows_commitment_first: ClassVar[bool] = False  # Even where there is no lobby to show it in.
    time_to_arrive: ClassVar[int] = 0  # Seconds more for the first turn.
    idle_life: ClassVar[int | None] = None  # From the last click to expiry, where others wait for the table.

    @property
    def closes_at(self) -> float | None:
        """When it closes by the calendar. With None, it lasts as long as people click."""
        return None

    @property
    def shared_on(self) -> int | None:
        """The day on which other people are dealt the same cards."""
        return None

    @property
    def last_round_from(self) -> float | None:
        """In table time."""
        return None

    @property
    def home_channel(self) -> int | None:
        """Where its players go on afterwards. With None they stay, for a rematch."""
        return None

    @property
    def passes_seats_on(self) -> bool:
        return Activity.PASSING_SEATS_ON in self.activities

    @property
    def changes_pace(self) -> bool:
        return Activity.CHANGING_PACE in self.activities

    def require(self, activity: Activity, wall: float) -> None:
        if activity not in self.activities:
            raise Refusal(self.refusal)

    def record_shown_from(self, ended_at: float) -> float:
        return ended_at

    def computers_dice(self, key: Key, position: str) -> Random | None:
        """What a computer's slips come from, where they must not be left to chance."""
        return None


class Ordinary(Kind, frozen=True, tag="ordinary"):
    pass


class GuidedRound(Kind, frozen=True, tag="guided"):
    activities = frozenset({Activity.PLAYING})
    is_listed = False
    waits_for_steals = False


class DailyDeal(Kind, frozen=True, tag="daily-deal"):
    """One round, with the same cards and computers for everyone that day."""

    day: int
    par: int = 0

    activities = frozenset({Activity.PLAYING, Activity.ENDING})
    refusal = "not-in-daily"
    title = "daily-title"
    is_listed = False
    ends_by_giving_up = True
    shows_commitment_first = True

    @property
    def rules(self) -> Rules:
        return Rules(rounds=(ALL_ROUNDS[self.day % len(ALL_ROUNDS)],), hints=False)

    @property
    def ends_at(self) -> int:
        """Nobody can begin it after this."""
        return (self.day + 1) * DAY

    @property
    def closes_at(self) -> int:
        return self.ends_at + _TIME_TO_FINISH

    @property
    def shared_on(self) -> int:
        return self.day

    @property
    def revealed_at(self) -> int:
        return self.closes_at + _CLOCKS_MAY_DIFFER

    def require(self, activity: Activity, wall: float) -> None:
        # By the calendar alone, whatever has held the timers up, since its cards are about to be revealed.
        if wall >= self.closes_at:
            raise Refusal("daily-over")
        super().require(activity, wall)

    def record_shown_from(self, ended_at: float) -> float:
        return float(self.revealed_at)

    def computers_dice(self, key: Key, position: str) -> Random:
        """A computer makes the same slips for everyone who brings it to the same position."""
        return Random(key.draw(position))


class Arranged(Kind, frozen=True, tag="arranged"):
    """Dealt for given people, who keep their seats, while other tables wait for it."""

    home: int
    time_limit: float | None = None

    activities = frozenset(Activity) - {Activity.PASSING_SEATS_ON, Activity.CHANGING_PACE}
    refusal = "not-at-arranged"
    time_to_arrive = 60
    idle_life = 15 * 60

    @property
    def last_round_from(self) -> float | None:
        return self.time_limit

    @property
    def home_channel(self) -> int:
        return self.home


AnyKind = Ordinary | DailyDeal | GuidedRound | Arranged
ORDINARY = Ordinary()
