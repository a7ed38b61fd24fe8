"""How much time a turn has used, and when its steal window began.

It holds the time used, not the time left, since a turn's limit comes and goes with the people at the table.
"""

from dataclasses import dataclass, replace
from math import inf

from game.table.pause import Pause

SHOWING_GRACE = 3  # The window starts this long after a discard that is slow to be shown.


@dataclass(frozen=True, slots=True)
class Stopwatch:
    running_since: float | None = None
    counted: float = 0  # Before it was last started.

    def read(self, now: float) -> float:
        return self.counted + (0 if self.running_since is None else now - self.running_since)

    def reaches(self, seconds: float) -> float:
        """When it shows this much. Never, while it is stopped."""
        return inf if self.running_since is None else self.running_since + seconds - self.counted

    def stopped(self, now: float) -> "Stopwatch":
        return Stopwatch(None, self.read(now))

    def started(self, now: float) -> "Stopwatch":
        return Stopwatch(now, self.read(now))

    def set_to(self, seconds: float, now: float) -> "Stopwatch":
        return Stopwatch(None if self.running_since is None else now, seconds)


@dataclass(frozen=True, slots=True)
class StealWindow:
    offered_at: float = 0
    shown_at: float | None = None
    hesitating: tuple[int, ...] = ()  # Seats whose Steal came too soon to count. They get the full time.

    @property
    def began(self) -> float:
        return min(self.offered_at + SHOWING_GRACE, inf if self.shown_at is None else self.shown_at)


@dataclass(frozen=True, slots=True)
class TurnClock:
    used: Stopwatch = Stopwatch()  # Toward the turn's limit, its pings and a computer's pause.
    stalled: Stopwatch = Stopwatch()  # Since the last draw or discard.
    window: StealWindow = StealWindow()
    pause: Pause | None = None
    renewed: bool = False  # Someone who came back has had fresh time in this turn.

    @classmethod
    def for_new_turn(cls, now: float) -> "TurnClock":
        running = Stopwatch(now)
        return cls(running, running, StealWindow(now))

    @property
    def last_set_at(self) -> float:
        """The table's time cannot be put back beyond this."""
        watches = self.used.running_since, self.stalled.running_since
        return max(filter(None, (*watches, self.window.offered_at, self.window.shown_at)), default=0)

    def paused(self, now: float, pause: Pause) -> "TurnClock":
        return replace(self, used=self.used.stopped(now), stalled=self.stalled.stopped(now), pause=pause)

    def resumed(self, now: float) -> "TurnClock":
        """The steal window starts again, since the others may have looked away from the upcard."""
        running = replace(self, used=self.used.started(now), stalled=self.stalled.started(now), pause=None)
        return running.offered_again(now)

    def having_used(self, seconds: float, now: float) -> "TurnClock":
        return replace(self, used=self.used.set_to(seconds, now))

    def put_back(self, used: float, stalled: float, now: float) -> "TurnClock":
        """To these readings, where it has passed them."""
        return replace(
            self,
            used=self.used.set_to(min(used, self.used.read(now)), now),
            stalled=self.stalled.set_to(min(stalled, self.stalled.read(now)), now),
        )

    def renewed_for_return(self, now: float) -> "TurnClock":
        return replace(self, used=self.used.set_to(0, now), renewed=True)

    def unstalled(self, now: float) -> "TurnClock":
        return replace(self, stalled=self.stalled.set_to(0, now))

    def upcard_shown(self, now: float) -> "TurnClock":
        return replace(self, window=StealWindow(self.window.offered_at, now, self.window.hesitating))

    def offered_again(self, now: float) -> "TurnClock":
        """The window starts once the upcard has been shown anew."""
        return replace(self, window=StealWindow(now, None, self.window.hesitating))

    def window_restarted(self, now: float) -> "TurnClock":
        """The window starts now, if the upcard has been shown."""
        again = self.offered_again(now)
        return again if self.window.shown_at is None else again.upcard_shown(now)

    def with_hesitating(self, seat: int) -> "TurnClock":
        return replace(self, window=replace(self.window, hesitating=tuple({*self.window.hesitating, seat})))
