"""What the channel must be told. It is state, so that each notice is posted once, also across restarts."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from game.table.paces import Pace
from game.table.people import Person

_KEPT = 8


class News(StrEnum):
    AWAY = "away"
    HANDED = "handed"
    IDLED = "idled"
    VOTE_FAILED = "vote-failed"
    VOTE_LAPSED = "vote-lapsed"
    VOTE_PASSED = "vote-passed"
    END_PROPOSED = "end-proposed"
    PACE_PROPOSED = "pace-proposed"
    PACE_KEPT = "pace-kept"
    PACE_CHANGED = "pace-changed"
    GO_ON_PROPOSED = "go-on-proposed"
    WENT_ON = "went-on"
    WAITED = "waited"
    OVER = "over"
    ASKED = "asked"
    LET_IN = "let-in"
    TURNED_AWAY = "turned-away"
    OFFERED = "offered"
    LAPSED = "lapsed"
    DECLINED = "declined"
    GIVEN = "given"
    REMATCH = "rematch"
    THREAD = "thread"
    CALL = "call"
    PAUSED = "paused"
    SEATED = "seated"
    LAST_ROUND = "last-round"
    # By moderators:
    DEALT = "dealt"
    HALTED = "halted"
    RESUMED = "resumed"
    REMOVED = "removed"
    ENDED = "ended"


class Notice(NamedTuple):
    news: News
    by: Person | None = None
    to: tuple[Person, ...] = ()  # Those whom it pings.
    serial: int = 0
    role: int | None = None
    pace: Pace | None = None

    def people(self) -> set[int]:
        return {each.user_id for each in (self.by, *self.to) if each}


@dataclass(frozen=True, slots=True)
class Notices:
    newest: tuple[Notice, ...] = ()
    count: int = 0  # How many there have ever been, which numbers the next.
    last_act: Notice | None = None  # Who last dealt, paused or removed someone, for the table to say.

    def adding(
        self, news: News, by: Person | None, *to: Person, role: int | None = None, pace: Pace | None = None
    ) -> "Notices":
        notice = Notice(news, by, to, self.count + 1, role, pace)
        return Notices((*self.newest[1 - _KEPT :], notice), notice.serial, self.last_act)

    def pinged_since(self, earlier: "Notices") -> set[int]:
        return {to.user_id for each in self.newest if each.serial > earlier.count for to in each.to}

    def with_act(self, news: News, by: Person, *to: Person) -> "Notices":
        return replace(self, last_act=Notice(news, by, to))

    def without_act(self) -> "Notices":
        return replace(self, last_act=None)

    def people(self) -> set[int]:
        return {user_id for each in (*self.newest, self.last_act) if each for user_id in each.people()}

    def forgetting(self, user_id: int) -> "Notices":
        rest = replace(self, newest=tuple(each for each in self.newest if user_id not in each.people()))
        return rest.without_act() if self.last_act and user_id in self.last_act.people() else rest
