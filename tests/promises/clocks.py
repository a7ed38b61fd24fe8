"""Promises 1 and 2, and the calls of promise 3 that concern a turn."""

from collections import defaultdict
from math import inf

from game import commands as do
from tests.promises.driver import Outage, Witness
from tests.promises.promised import AT, SLACK, is_quicker, reading_time, whole_turn

COMPUTERS_PAUSE = 4


def starts_a_turn(step):
    return step.after.view.upcard_key != step.before.view.upcard_key


def brings_company(step):
    return step.after.keeps_others_waiting and not step.before.keeps_others_waiting


class Attendance(Witness):
    """Who has not been back since a long break."""

    def __init__(self):
        self.now, self.paused_at, self.gone = 0, 0, set()
        self.clicked_at = defaultdict(lambda: -inf)

    def passes(self, seconds, sight):
        self.now += seconds

    def _silent_since(self, moment, sight):
        return {user for user in sight.here if self.clicked_at[user] <= moment}

    def sees(self, step):
        before, after, promised = step.before, step.after, AT[step.after.pace]
        if isinstance(step.cause, Outage) and step.cause.measured:
            self.now += step.cause.seconds
            if step.cause.seconds >= promised.long_break and promised.watched and after.keeps_others_waiting:
                self.gone |= after.here if after.view.round else set()
        # Someone who is let in has asked for it, and is called by that.
        for user in {step.by, *(after.seated - before.seated)}:
            self.clicked_at[user] = self.now
            self.gone.discard(user)
        if step.became("paused"):
            self.paused_at = self.now - (SLACK if after.view.awaited else 0)
        resumed = before.view.status == "paused" and step.became("playing")
        if resumed and self.now - self.paused_at >= promised.long_break:
            self.gone |= self._silent_since(self.paused_at, after)
        if before.view.round and is_quicker(after.pace, before.pace):
            self.gone |= self._silent_since(self.now - promised.long_break, after)
        elif after.pace != before.pace:
            self.gone &= self._silent_since(self.now - promised.long_break, after)

    def rests(self, sight):
        if sight.view.deadline:
            assert sight.on_turn not in self.gone, "1: a clock runs on someone who has not come back"


class TimeLeft(Witness):
    """The least and the most that can be left of the turn, by what has happened in it."""

    def __init__(self):
        self.least = self.most = self.paused_for = 0
        self.cut_off, self.called_roll = frozenset(), False

    def passes(self, seconds, sight):
        if sight.view.status == "paused":
            self.paused_for += seconds
        elif sight.view.round and sight.keeps_others_waiting and sight.on_turn not in self.cut_off:
            self.least, self.most = self.least - seconds, self.most - seconds

    def sees(self, step):
        before, after, cause = step.before, step.after, step.cause
        if step.timed_out:
            assert before.view.deadline, "2: a turn ran out with no deadline shown"
            assert abs(before.view.deadline - after.wall) < SLACK, "2: a turn ran out at another time"
        was_cut_off = self.cut_off
        if isinstance(cause, do.OutOfTouch):
            self.cut_off = cause.user_ids
        elif isinstance(cause, Outage) and cause.restart:
            self.cut_off = frozenset()
            self.least = (
                SLACK if after.on_turn in was_cut_off else self.least
            )  # No process knows whom the last one missed.
        if not (after.view.round and after.view.is_open):
            return
        whole = whole_turn(after.view)
        if step.became("paused"):
            self.paused_for, self.called_roll = 0, False
        self.called_roll |= bool(after.view.awaited)
        if isinstance(cause, Outage):
            self.paused_for += cause.seconds
        if starts_a_turn(step) or after.pace != before.pace:
            self.least = self.most = whole
        elif before.view.status == "paused" and step.became("playing"):
            self._resumed(step, whole)
        if after.on_turn in before.planning - after.planning and not step.by:
            self.least = self.most = whole
        if brings_company(step):
            self.least, self.most = whole - COMPUTERS_PAUSE, whole
        returned = after.on_turn in (after.here - before.here) | (was_cut_off - self.cut_off)
        returned |= before.on_turn in was_cut_off and before.on_turn != after.on_turn
        if returned or (isinstance(cause, Outage) and not cause.measured):
            self.most = whole

    def _resumed(self, step, whole):
        promised = AT[step.after.pace]
        if self.called_roll or self.paused_for >= promised.long_break:
            self.least = self.most = whole
        elif not step.before.view.needs_resuming:
            self.most = whole
        elif step.by != step.after.on_turn:
            self.least = max(self.least, promised.warning)
            self.most = max(self.most, promised.warning + reading_time(step.after.view))

    def rests(self, sight):
        timed = sight.waits_for and sight.keeps_others_waiting and AT[sight.pace].turn
        if not timed or sight.on_turn in self.cut_off:
            assert sight.view.deadline is None, "1: a clock runs on someone who cannot or need not move"
            return
        assert sight.view.deadline, "2: the turn has a limit, and none is shown"
        left = sight.view.deadline - sight.wall
        assert left > 0, "2: the deadline that is shown has passed"
        assert left >= self.least - SLACK, f"2: {left} s are left, and {self.least} are owed"
        assert left <= self.most + SLACK, f"2: {left} s are left, and only {self.most} are owed"
        self.least = self.most = left


class TurnCalls(Witness):
    """Whether the person on turn knows of it, and how often they have been called."""

    def __init__(self):
        self.call_within, self.calls_left = None, 0
        self.cut_off = frozenset()

    def passes(self, seconds, sight):
        if self.call_within is not None and sight.view.status == "playing":
            self.call_within -= seconds

    def sees(self, step):
        before, after, promised = step.before, step.after, AT[step.after.pace]
        if step.timed_out:
            assert self.call_within is None, "1: someone ran out of time without having been told"
        back = frozenset()
        if isinstance(step.cause, do.OutOfTouch):
            back, self.cut_off = self.cut_off - step.cause.user_ids, step.cause.user_ids
        if not (after.view.round and after.view.is_open):
            return
        unmeasured = isinstance(step.cause, Outage) and not step.cause.measured and after.pace != "daily"
        if (after.on_turn in back or unmeasured) and self.call_within is not None:  # The turn starts over.
            self.call_within = promised.ping + reading_time(after.view)
        if starts_a_turn(step):
            self.call_within, self.calls_left = promised.ping + reading_time(after.view), promised.pings
        outage = isinstance(step.cause, Outage) and step.cause.measured and step.cause.seconds
        if not starts_a_turn(step) and (
            step.became("playing")
            or after.pace != before.pace
            or brings_company(step)
            or outage >= promised.long_outage
            or after.on_turn in before.planning - after.planning
        ):
            self.call_within, self.calls_left = 0, self.calls_left + promised.pings
        if outage or after.on_turn in after.here - before.here:
            self.calls_left += promised.pings
        call = step.new_call
        if after.on_turn in (step.by, *(call.user_ids if call else ()), *step.pinged("let-in")):
            self.call_within = None
        if call and call.why in ("turn", "reminder"):
            self.calls_left -= 1
            assert call.user_ids == (after.waits_for,), "6: someone is told of a turn that is not theirs"
            assert self.calls_left >= 0, "3: called too often in one turn"

    def rests(self, sight):
        warned = sight.view.call and sight.view.call.why == "expiry"
        if sight.waits_for and sight.keeps_others_waiting and self.call_within is not None and not warned:
            assert self.call_within > SLACK, "3: the person on turn has not been called"
