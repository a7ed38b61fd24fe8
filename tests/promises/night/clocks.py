"""Promise 2, by the times on the night's message, and promise 1 for the time to check in."""

import re

from cogs.screens.formatter import Formatter
from cogs.screens.night import board
from cogs.screens.night.view import NightView
from tests.promises.night.driver import Witness
from tests.promises.night.screens import words
from tests.promises.promised import BREAK, CHECK_IN, COUNTDOWN, LONG_ABSENCE, SHORTEST_CHECK_IN

_MAY_SET_A_TIME = {"timer", "posted", "moved", "started_early", "dealt_now", "finished"}


def shown(night):
    """When the message says that the night moves on by itself."""
    if night.stage in ("draft", "over"):
        return None
    screen = board.render(Formatter("en"), NightView(night, threads_refused=True))
    found = re.search(r"<t:(\d+):R>", words(screen))
    return found and int(found[1]) - CHECK_IN * (night.stage == "sign-up")


def _times(night):
    """Rendering for each of 64 people's clicks would take most of the run."""
    return night.stage, night.deadline, night.starts_at, bool(night.unopened)


class Deadlines(Witness):
    def __init__(self, night):
        self.shown = shown(night)

    def sees(self, step):
        before, after, was = step.before, step.after, self.shown
        self.shown = shown(after) if _times(after) != _times(before) else was
        assert self.shown is None or self.shown > step.now, "2: the time that is shown has passed"
        if step.cause == "timer" and before.stage != "draft":
            assert step.now == was, "2: it moved on at another time"
        if step.cause == "outage" and was and before.stage != "sign-up":
            self._check_outage(step, was)
        elif step.cause == "join" and before.stage == "waiting" and step.became("gathering"):
            assert self.shown == step.now + COUNTDOWN, "4: two who are there are kept waiting"
        elif after.stage == "gathering" and after.edition != before.edition:
            least = BREAK if before.stage == "playing" else SHORTEST_CHECK_IN
            assert self.shown >= step.now + least, "1: too little time to check in"
            assert after.games or self.shown >= after.starts_at, "2: it starts sooner than it has said"
        elif step.cause not in _MAY_SET_A_TIME and was and self.shown:
            assert self.shown == was, f"2: {step.cause} has moved the time"

    def _check_outage(self, step, was):
        gaps = step.details["gaps"]
        if max(gaps) < LONG_ABSENCE or step.before.stage == "playing":
            assert self.shown == was + sum(gaps), "2: an outage gives back another time than it took"
        elif self.shown:
            # The wait for a second player is no time to deal, and must not become one.
            left = was + sum(gaps) - step.now if step.before.stage == "gathering" else 0
            assert self.shown == step.now + max(left, SHORTEST_CHECK_IN), (
                "2: a new check-in of another length"
            )
