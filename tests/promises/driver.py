"""Runs a pure table as the runtime does, and shows each step to witnesses, who see only what players see."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from game import commands as do
from game import referee
from game.referee import timers
from game.refusal import Refusal
from game.table_view import Did, TableView, player_view, table_view
from storage import snapshot
from tests.promises.promised import is_arranged

MODERATOR = 777_000_099


def name_of(user_id):
    return "Anna" if user_id % 10 in (2, 4) else f"name{user_id}"


class Outage(NamedTuple):
    seconds: float
    measured: bool = True  # Otherwise the bot could not tell how long it was.
    restart: bool = False


class Sight(NamedTuple):
    """The table, and what the players' panels add to it."""

    view: TableView
    wall: float
    planning: frozenset[int]
    missed: dict[int, int]

    @property
    def here(self):
        return {seat.user_id for seat in self.view.seats if seat.here}

    @property
    def in_game(self):
        return {seat.user_id for seat in self.view.seats if seat.in_game}

    @property
    def seated(self):
        return {seat.user_id for seat in self.view.seats if seat.is_person}

    @property
    def on_turn(self):
        return self.view.round and self.view.seats[self.view.round.turn].user_id

    @property
    def waits_for(self):
        """The person whose move the game needs."""
        free = self.view.status == "playing" and not self.view.round.holding
        return self.on_turn if free and self.on_turn in self.here - self.planning else None

    @property
    def keeps_others_waiting(self):
        """Whether a slow player would, at this table or at others."""
        return len(self.in_game) > 1 or is_arranged(self.view)

    @property
    def pace(self):
        return self.view.setup.pace

    def users(self, seats):
        return {self.view.seats[index].user_id for index in seats}


class Step(NamedTuple):
    before: Sight
    after: Sight
    cause: object  # A command, an outage, or None for a timer.

    @property
    def by(self):
        return self.cause.user_id if isinstance(self.cause, do.ByPerson) else None

    @property
    def intent(self):
        return self.cause.intent if self.by else None

    @property
    def notices(self):
        last = max((each.serial for each in self.before.view.notices), default=0)
        return [each for each in self.after.view.notices if each.serial > last]

    def pinged(self, *news):
        """With no `news`, by any notice."""
        return [to.user_id for each in self.notices if not news or each.news in news for to in each.to]

    @property
    def new_call(self):
        old, new = self.before.view.call, self.after.view.call
        return new if new and not (old and old.key == new.key) else None

    @property
    def timed_out(self):
        """The person who has just run out of time."""
        user, old, new = self.before.on_turn, self.before.view.round, self.after.view.round
        if self.after.missed.get(user, 0) > self.before.missed.get(user, 0):
            return user
        events = new.events[len(old.events) :] if old and old.number == new.number else ()
        return user if any(event.did is Did.TIMED_OUT for event in events) else None

    def became(self, status):
        return self.before.view.status != status == self.after.view.status


class Witness:
    def passes(self, seconds, sight):
        """Time in which clicks can arrive."""

    def sees(self, step):
        """Anything that has happened."""

    def rests(self, sight):
        """Nothing more is due at this moment."""


class Driver:
    def __init__(self, table, wall, witnesses=()):
        self.table, self.wall, self.witnesses, self.rng = table, wall, witnesses, Random(0)
        self.sight = self._look()

    @property
    def view(self):
        return self.sight.view

    def panel(self, user_id):
        return player_view(self.table, user_id, self.view)

    def _look(self):
        view = table_view(self.table)
        panels = {
            seat.user_id: player_view(self.table, seat.user_id, view)
            for seat in view.seats
            if seat.is_person and self.witnesses
        }
        planning = frozenset(user for user, panel in panels.items() if panel.plan)
        return Sight(view, self.wall, planning, {user: panel.missed_turns for user, panel in panels.items()})

    def _show(self, cause):
        before, self.sight = self.sight, self._look()
        for witness in self.witnesses:
            witness.sees(Step(before, self.sight, cause))

    def show_the_deal(self):
        """For a table that has had no lobby."""
        self.sight = self.sight._replace(view=self.view._replace(round=None, upcard_key="", notices=()))
        self._show(do.Tick())
        self.wait(0)

    def _apply(self, command):
        before = self.table.copy()
        try:
            after = referee.apply(self.table, command, self.wall, self.rng)
        finally:
            assert self.table == before, "a command has changed the table that it was given"
        self.table = after

    def send(self, command):
        self._apply(command)
        self._show(command)
        self.wait(0)

    def tries(self, user_id, intent, moderator=False):
        """Whether the click was accepted."""
        with suppress(Refusal):
            self.send(do.ByPerson(user_id, name_of(user_id), intent, moderator or user_id == MODERATOR))
            return True
        return False

    def _pass_to(self, wall):
        if wall > self.wall:
            for witness in self.witnesses:
                witness.passes(wall - self.wall, self.sight)
            self.wall, self.sight = wall, self.sight._replace(wall=wall)

    def _rest(self):
        for witness in self.witnesses:
            witness.rests(self.sight)

    def wait(self, seconds):
        until = self.wall + seconds
        while (due := timers.due(self.table)) <= until:
            if due > self.wall:
                self._pass_to(due)
            self.table = self.table.copy()
            assert timers.advance(self.table, self.wall, self.rng) == []
            assert timers.due(self.table) > self.wall, "the timer would spin"
            self._show(None)
            self._rest()
        self._pass_to(until)
        self._rest()

    def tick(self):
        shown, table = self.view, referee.apply(self.table, do.Tick(), self.wall, self.rng)
        timers.advance(table, self.wall, self.rng)
        assert table_view(table) == shown, "something was due, and no timer was set for it"
        self.table = table

    def _outage_ends(self, outage):
        self._show(outage)
        self.wait(0)

    def lose_gateway(self, seconds, noticed_after):
        unnoticed = min(seconds, noticed_after, int(min(timers.due(self.table) - self.wall, seconds)))
        self.wall += unnoticed
        self._apply(do.Disconnected(unnoticed))
        assert table_view(self.table).deadline is None, "2: a deadline is shown while no click can arrive"
        self.wall += seconds - unnoticed
        self._apply(do.Reconnected())
        self._outage_ends(Outage(seconds))

    def fail_to_save(self, seconds):
        self._apply(do.Delayed())
        self.wall += seconds
        self._apply(do.Tick())
        self._outage_ends(Outage(seconds))

    def restart(self, seconds, measured):
        self.table = snapshot.decode(snapshot.encode(self.table))
        self.wall += seconds
        self._apply(do.Interrupted(seconds if measured else None))
        self._outage_ends(Outage(seconds, measured, restart=True))

    def set_clock(self, seconds):
        self.wall += seconds
        self.send(do.ClockJumped(seconds))
