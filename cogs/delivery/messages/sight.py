"""When a panel is posted again, at the bottom of its channel.

The rule: the panel of a player who must act has nothing tall below it, and at most two lines of chat. It
waits only for a finger, a select, or its own last move. The rule is read from where the messages lie now,
so it holds in whatever order they landed.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from cogs.delivery.messages.chatter import Below
from cogs.screens.blocks import Kind, Screen, walk
from runtime.clocks import monotonic

LINES_BELOW = 2
FINGER_SECONDS = 3
REST_SECONDS = 5  # Between moves for chat, so that the panel can be tapped however fast people write.
SELECT_SECONDS = 10


@dataclass(slots=True)
class Sight:
    """For one panel. Times are monotonic."""

    belongs_below: int = 0  # A message that it follows even while its player waits.
    tapped_at: float = -inf
    moved_at: float = -inf
    select_until: float = -inf

    def offer(self, screen: Screen, *, as_page: bool) -> None:
        """Discord does not say when a select is open. One on a page is what the player went there for."""
        if any(block["type"] == Kind.SELECT for block in walk(screen.blocks)):
            self.select_until = inf if as_page else monotonic() + SELECT_SECONDS
        else:
            self.select_until = -inf

    def moves_at(self, below: Below, must_act: Callable[[], bool], *, follows: bool) -> float:
        """Infinite if it may stay. One that `follows` is to come down whether or not its player must act."""
        if not (follows or ((below.tall or below.messages > LINES_BELOW) and must_act())):
            return inf
        rested = -inf if follows or below.tall else self.moved_at + REST_SECONDS
        return max(self.tapped_at + FINGER_SECONDS, self.select_until, rested)
