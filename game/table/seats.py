"""Who sits at a table, and what they have agreed on."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import cache
from typing import Any

from game.cards import Card
from game.computer import Level
from game.rules import STANDARD, Rules
from game.table.paces import Pace
from game.table.people import Person
from game.table.plan import Plan, Report, Stop

NO_WISHES: frozenset[Card] = frozenset()  # Shared, since each empty set takes 200 bytes.


class Wait(StrEnum):
    """When the steal window waits for a person."""

    ALWAYS = "always"
    HELPS = "helps"
    NEVER = "never"


class Speed(StrEnum):
    """How fast computers play for a person who is alone with them."""

    CALM = "calm"
    QUICK = "quick"
    INSTANT = "instant"


class Presence(StrEnum):
    HERE = "here"
    IDLE = "idle"  # The computer keeps the seat until their next click.
    HANDED = "handed"  # As IDLE, but by the others' vote, which never costs them their place.
    LEFT = "left"  # The computer keeps the seat until they ask for it.


@dataclass(frozen=True, slots=True)
class Setup:
    """What is chosen in the lobby. A server's defaults have the same form."""

    rules: Rules = STANDARD
    pace: Pace = Pace.NORMAL
    level: Level = Level.NORMAL
    language: str = ""  # Empty in a server's defaults, where it means the host's.

    def changed(self, changes: Mapping[str, Any]) -> "Setup":
        """With new values for fields of its own, or of its rules."""
        of_rules = changes.keys() & {field.name for field in fields(Rules)}
        rules = replace(self.rules, **{name: changes[name] for name in of_rules})
        return replace(self, rules=rules, **{name: changes[name] for name in changes.keys() - of_rules})


@dataclass(frozen=True, slots=True)
class Preferences:
    wait: Wait = Wait.HELPS
    by_rank: bool | None = None  # None follows the goal.
    text_only: bool = False
    two_colours: bool = False
    large_cards: bool = False
    speed: Speed = Speed.CALM

    @cache  # noqa: B019 - there are only a few hundred.
    def shared(self) -> "Preferences":
        return self


class Occupant:
    """What everyone can tell about who has a seat."""

    __slots__ = ()
    user_id: int | None
    name: str
    presence: Presence

    @property
    def person(self) -> Person:
        assert self.user_id is not None
        return Person(self.user_id, self.name)

    @property
    def is_person(self) -> bool:
        return self.user_id is not None

    @property
    def here(self) -> bool:
        """Whether a person plays this seat now."""
        return self.user_id is not None and self.presence is Presence.HERE

    @property
    def in_game(self) -> bool:
        """Whether a person has this seat and has not left it, whoever plays it now."""
        return self.user_id is not None and self.presence is not Presence.LEFT

    @property
    def away(self) -> bool:
        """Whether a person has left the seat, or stayed away from it."""
        return self.user_id is not None and self.presence in (Presence.IDLE, Presence.LEFT)

    @property
    def forgotten(self) -> bool:
        """Whether this computer player stands in for a person whose data has been deleted."""
        return self.user_id is None and self.presence is Presence.LEFT


@dataclass(frozen=True, slots=True)
class Seat(Occupant):
    user_id: int | None  # None for a computer player, whose name is its number.
    name: str
    preferences: Preferences = Preferences()
    presence: Presence = Presence.HERE
    timeouts: int = 0  # In a row.
    wishes: frozenset[Card] = NO_WISHES
    standing_steals: int = 0  # In each round, up to this many steals of whatever brings the goal nearer.
    plan: Plan | None = None
    report: Report | None = None

    def wishing(self, cards: Iterable[Card]) -> "Seat":
        return replace(self, wishes=frozenset(cards) or NO_WISHES)

    def stopping_plan(self, why: Stop) -> "Seat":
        return (
            replace(self, plan=None, report=(self.report or Report())._replace(stop=why))
            if self.plan
            else self
        )

    def for_new_round(self) -> "Seat":
        report = self.stopping_plan(Stop.NEW_ROUND).report if self.plan else None
        return replace(self, wishes=NO_WISHES, plan=None, report=report)


def seat_of(seats: Sequence[Occupant], user_id: int) -> int | None:
    for index, seat in enumerate(seats):
        if seat.user_id == user_id:
            return index
    return None
