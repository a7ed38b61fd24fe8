"""Runs a pure night as the runtime does, and shows each step to witnesses."""

from random import Random
from typing import NamedTuple

from game.night import schedule
from game.night.night import Night
from game.refusal import Refusal


class Step(NamedTuple):
    before: Night
    after: Night
    now: float
    cause: str  # The name of the change, or "timer" or "outage".
    details: dict

    @property
    def dealt(self):
        return len(self.after.games) > len(self.before.games)

    def became(self, stage):
        return self.before.stage != stage == self.after.stage


class Witness:
    def sees(self, step):
        """Anything that has happened."""

    def hears(self, night, calls):
        """The channel has had every ping that it was owed."""


class Driver:
    def __init__(self, night, now, witnesses=()):
        self.night, self.now, self.witnesses, self.rng = night, now, witnesses, Random(now)
        self.posted, self.posts_lag = 0, False

    def _adopt(self, night, cause, **details):
        step, self.night = Step(self.night, night, self.now, cause, details), night
        for witness in self.witnesses:
            witness.sees(step)
        if not self.posts_lag:
            self.post()

    def post(self):
        calls = []
        while call := self.night.owed_call(self.posted):
            assert call.serial > self.posted, "3: a ping would be repeated for ever"
            calls.append(call)
            self.posted = call.serial
        for witness in self.witnesses:
            witness.hears(self.night, calls)

    def does(self, change, **details):
        """For a change that needs no time."""
        self._adopt(change(self.night, **details), change.__name__, **details)

    def tries(self, change, **details):
        """Whether it was accepted."""
        try:
            night = change(self.night, self.now, **details)
        except Refusal:
            return False
        self._adopt(night, change.__name__, **details)
        return True

    def wait(self, seconds):
        until = self.now + seconds
        while self.night.deadline is not None and self.night.deadline <= until:
            self.now = max(self.now, self.night.deadline)
            self._adopt(schedule.advance(self.night, self.now, self.rng), "timer")
            assert self.night.deadline is None or self.night.deadline > self.now, "the timer would spin"
        self.now = until
        assert schedule.advance(self.night, self.now, self.rng) == self.night, "2: it moves on too soon"

    def is_away(self, gaps):
        self.now += sum(gaps)
        night = schedule.after_outage(self.night, self.now, gaps if self.night.clock_runs else [])
        self._adopt(schedule.advance(night, self.now, self.rng), "outage", gaps=gaps)
