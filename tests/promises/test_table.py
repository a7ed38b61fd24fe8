"""Every command, mixed with time and trouble, on the pure table. A failure names its promise by number."""

from collections import Counter
from dataclasses import replace
from math import inf
from random import Random

import pytest
from hypothesis import note
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from game import arranged, referee
from game import commands as do
from game.cards import JOKER, without
from game.computer import Level
from game.referee import timers
from game.table.kind import Arranged
from game.table.link import Link
from game.table.paces import Pace
from game.table.people import Person
from game.table.seats import Presence, Seat, Setup
from game.table.table import Location
from storage import snapshot
from tests.promises import arranged_tables, calls, clicks, clocks, consent, probes
from tests.promises.clicks import MAKERS, PEOPLE
from tests.promises.driver import MODERATOR, Driver, Witness, name_of
from tests.promises.machines import SEEDS, seeded
from tests.promises.promised import ARRANGED_LIFE, AT, DAY, HOUR, MINUTE

START = 1_500_000_000
WITNESSES = (
    *(clocks.Attendance, clocks.TimeLeft, clocks.TurnCalls),
    *(calls.Votes, calls.Requests, calls.News, consent.Consent, consent.Truth),
)
DEEP = {"timeout", "roll", "reminder", "finished", "expired", "plan", "second round"}
DEEP |= {"away", "pace-changed", "vote-passed", "went-on", "let-in", "given"}
DEEP_WHEN_ARRANGED = (DEEP | {"seated", "last-round"}) - {
    "reminder",
    "plan",
    "pace-changed",
    "let-in",
    "given",
}


def kinds_of(base):
    return {kind for each in base.__subclasses__() for kind in (each, *kinds_of(each))}


class Census(Witness):
    def __init__(self, seen):
        self.seen = seen

    def sees(self, step):
        self.seen.update([type(step.intent), *(notice.news.value for notice in step.notices)])
        self.seen.update(status for status in ("finished", "expired") if step.became(status))
        self.seen.update([step.new_call.why.value] if step.new_call else [])
        self.seen["timeout"] += bool(step.timed_out)
        self.seen["plan"] += step.cause is None and step.before.on_turn in step.before.planning
        self.seen["second round"] += step.after.view.is_open and bool(step.after.view.sheets)


class Evening(RuleBasedStateMachine):
    """Each rule draws a seed, and its details from that, since Hypothesis favours the simplest values."""

    def __init__(self, seen):
        super().__init__()
        self.seen, self.steps, self.probed = seen, 0, set()

    @property
    def view(self):
        return self.driver.view

    def dice(self, seed):
        """A table that has closed makes way for the next, so that no step is wasted."""
        self.steps += 1
        rng = self.rng = Random(seed + self.rng.getrandbits(64))  # Runs that have parted stay apart.
        if not self.view.is_open:
            self.open_table(rng)
        return rng

    @initialize(seed=SEEDS)
    def begin(self, seed):
        self.rng = Random(seed)
        self.open_table(self.rng)

    def watch(self, table, *witnesses):
        self.driver = Driver(table, START, [*(each() for each in WITNESSES), *witnesses, Census(self.seen)])
        self.forgotten, self.cut_off = set(), frozenset()

    def open_table(self, rng):
        people, computers = PEOPLE[: rng.choice((1, 2, 2, 3, 3, 3, 4))], rng.choice((0, 1, 1))
        setup = Setup(clicks.family_rules(rng), rng.choice(list(Pace)), Level.EASY)
        expected = tuple(Person(user, name_of(user)) for user in PEOPLE[1 : rng.choice((1, 1, 1, 3))])
        opening = do.Opening(setup, Seat(people[0], name_of(people[0])), computers, expected, call_role=5)
        note(f"A new table at {setup.pace} pace, with {computers} computers")
        table = referee.new_table(5, 6, 7, opening, rng.randbytes(8), START)
        self.watch(table)
        for user in people[1:]:
            self.click(rng, user, do.Join)
        if rng.random() < 0.85:
            self.click(rng, people[0], do.Deal)

    def click(self, rng, user, kind):
        intent, moderator = MAKERS[kind](rng, self.view), rng.random() < 0.1
        self.forgotten -= {user, *(intent.to[:1] if kind is do.OfferSeat else ())}
        note(f"{user}{' as moderator' * moderator}: {intent}")
        if not self.driver.tries(user, intent, moderator):
            note("  refused")

    def player(self, rng):
        return rng.choice(sorted(self.driver.sight.in_game) or PEOPLE)

    def send(self, command):
        note(repr(command))
        self.driver.send(command)

    def wait(self, seconds):
        note(f"{seconds} s pass")
        self.driver.wait(seconds)

    def a_while(self, rng):
        at = AT[self.view.setup.pace]
        spans = (1, 4, at.ping, at.turn or HOUR, at.roll_wait, at.long_outage, at.answer, at.long_break)
        return max(1, rng.choice(spans) + rng.choice((-1, 0, 0, 5)))

    @rule(seed=SEEDS)
    def anyone_clicks_anything(self, seed):
        rng = self.dice(seed)
        for kind in rng.sample(list(MAKERS), 3):
            self.click(rng, rng.choice((*PEOPLE, *[self.player(rng)] * 12)), kind)

    @rule(seed=SEEDS)
    def a_player_asks_for_something(self, seed):
        rng = self.dice(seed)
        kinds = (do.Pause, do.VoteForPace, do.VoteForPace, do.VoteToEnd, do.OfferSeat, do.Leave, do.Join)
        kind = rng.choice(kinds)
        self.click(rng, rng.choice(PEOPLE[2:]) if kind is do.Join else self.player(rng), kind)
        self.answer(rng, rng.randrange(3))

    @rule(seed=SEEDS)
    def people_answer(self, seed):
        rng = self.dice(seed)
        self.answer(rng, rng.randint(1, 4))

    def answer(self, rng, times):
        for _ in range(times):
            if invited := clicks.invited(self.view):
                self.click(rng, *rng.choice(invited))

    @rule(seed=SEEDS)
    def a_vote_goes_round(self, seed):
        rng = self.dice(seed)
        kind, voters = rng.choice((do.VoteForPace, do.VoteForPace, do.End)), sorted(self.driver.sight.here)
        for user in rng.sample(voters, len(voters)):
            if rng.random() < 0.25:
                self.change_seats(rng)
            if rng.random() < 0.85:
                self.click(rng, user, kind)
            if rng.random() < 0.4:
                self.wait(rng.choice((5, AT[self.view.setup.pace].answer // 3)))
        self.answer(rng, 1)

    @rule(seed=SEEDS)
    def people_come_and_go(self, seed):
        rng = self.dice(seed)
        for _ in range(rng.randint(2, 5)):
            self.change_seats(rng)
            if rng.random() < 0.3:
                self.wait(self.a_while(rng))

    def change_seats(self, rng):
        user = rng.choice(sorted(self.driver.sight.seated) or PEOPLE)
        kind = rng.choice((do.Pause, do.OfferSeat, do.Leave, do.Resume, do.Join))
        if kind is do.Join:
            self.click(rng, rng.choice(PEOPLE[3:]), do.Join)
            kind = do.AnswerRequest
        self.click(rng, user, kind if user in self.driver.sight.in_game else do.OpenHand)
        for pending in self.view.pending_seats:
            if pending.offered is not None and rng.random() < 0.7:
                self.click(rng, pending.person.user_id, do.Join)

    @rule(seed=SEEDS)
    def people_plan(self, seed):
        rng = self.dice(seed)
        for user in sorted(self.driver.sight.here - {self.driver.sight.on_turn}):
            self.click(rng, user, do.ChangePlan)
        self.play(rng)
        self.wait(12)

    @rule(seed=SEEDS)
    def a_moderator_steps_in(self, seed):
        rng = self.dice(seed)
        kinds = (do.Pause, do.Resume, do.Deal, do.Remove, do.End, do.Overrule)
        self.click(rng, MODERATOR, *rng.choices(kinds, (4, 8, 2, 4, 1, 1)))

    @rule(seed=SEEDS)
    def people_play(self, seed):
        rng = self.dice(seed)
        for _ in range(rng.randint(1, 3)):
            self.play(rng)

    def play(self, rng):
        if self.view.status == "paused":
            self.click(rng, self.player(rng), do.Resume)
        if user := self.driver.sight.waits_for:
            if rng.random() < 0.3:
                self.give_the_goal()
            note(f"{user} plays")
            probes.play_turn(self.driver, user)
        self.wait(rng.choice((1, 5, 12)))

    def give_the_goal(self):
        """The hand on turn is swapped for just the goal's sets, so that rounds end within a test's reach."""
        table = self.driver.table.copy()
        state = table.dealt
        pool = (*state.hands[state.turn], *state.stock)
        ranks = Counter(card.rank for card in pool if card is not JOKER).most_common(state.goal.sets)
        if state.goal.runs or state.fresh[state.turn] or state.turn in state.owners or len(pool) < 40:
            return
        hand = tuple(sorted(c for rank, _ in ranks for c in [c for c in pool if c.rank == rank][:3]))
        hands = [hand if index == state.turn else each for index, each in enumerate(state.hands)]
        table.round, table.recording = replace(state, hands=hands, stock=without(pool, hand)), None
        self.driver.table = table
        self.send(do.Tick())

    @rule(seed=SEEDS)
    def time_passes(self, seed):
        rng = self.dice(seed)
        self.wait(rng.choice((15, 32)) * DAY if rng.random() < 0.1 else self.a_while(rng))
        self.driver.tick()

    @rule(seed=SEEDS)
    def people_take_a_break(self, seed):
        rng = self.dice(seed)
        self.click(rng, self.player(rng), do.Pause)
        self.wait(rng.choice((self.a_while(rng), AT[self.view.setup.pace].long_break, 3 * DAY)))
        self.click(rng, user := self.player(rng), do.Resume)
        if self.view.awaited and rng.random() < 0.5:
            self.click(rng, user, do.GoOn)
            self.wait(self.a_while(rng))

    @rule(seed=SEEDS)
    def the_bot_is_away(self, seed):
        rng = self.dice(seed)
        seconds, how = self.a_while(rng), rng.choice(("gateway", "gateway", "save", "restart", "restart"))
        note(f"Away for {seconds} s: {how}")
        if how == "gateway":
            self.driver.lose_gateway(seconds, noticed_after=rng.choice((0, 3)))
        elif how == "save":
            self.driver.fail_to_save(seconds)
        else:
            measured, self.cut_off = rng.random() < 0.9, frozenset()
            self.driver.restart(seconds * measured, measured)

    def lose_touch_with(self, users):
        if users != self.cut_off:
            self.cut_off = users
            self.send(do.OutOfTouch(users))

    @rule(seed=SEEDS)
    def something_else_happens(self, seed):
        for _ in range(3):
            rng = self.dice(seed)
            self.something_else(rng, self.player(rng), rng.random())

    def something_else(self, rng, user, what):
        if what < 0.4:
            self.lose_touch_with(frozenset(() if self.cut_off else (self.driver.sight.on_turn or user,)))
        elif what < 0.6:
            note("The clock is set")
            self.driver.set_clock(rng.choice((-HOUR, -5, MINUTE, 40 * DAY)))
        elif what < 0.8:
            self.send(do.Forget(user := rng.choice((user, *PEOPLE, MODERATOR))))
            self.forgotten |= {user} - {MODERATOR}
        elif what < 0.92:
            self.send(do.UpcardShown(self.view.upcard_key))
            self.send(do.Prefer(user, clicks.preferences(rng)))
        else:
            self.send(do.ChannelGone())

    @invariant()
    def it_survives_a_save_and_names_nobody_who_is_forgotten(self):
        saved = snapshot.encode(self.driver.table)
        assert snapshot.decode(saved) == replace(self.driver.table, link=Link())
        assert not [user for user in self.forgotten if str(user) in saved], "7: a forgotten person is named"

    @invariant()
    def a_closed_table_is_still(self):
        if not self.view.is_open:
            assert timers.due(self.driver.table) == inf, "7: a closed table has a timer"
            assert not self.driver.tries(PEOPLE[0], do.Resume()), "7: a closed table takes clicks"
            self.driver.send(do.EndShown())

    @invariant()
    def those_present_can_go_on_or_end(self):
        view, people = self.view, sorted(self.driver.sight.in_game)
        votes = tuple((vote.motion, vote.ayes, vote.noes) for vote in view.votes)
        situation = view.status, view.setup.pace, view.seats, view.awaited, votes
        if not (view.is_open and people) or situation in self.probed:
            return
        self.probed.add(situation)
        rng = Random(self.steps)
        present = rng.sample(people, min(len(people), rng.randint(1, 2)))
        assert probes.can_go_on(self.driver, present), f"4: {present} cannot go on"
        if view.round:
            assert probes.can_end(self.driver, present) is not False, f"4: {present} cannot end the game"

    @invariant()
    def an_offer_can_be_withdrawn(self):
        for person, offered, *_ in self.view.pending_seats if self.view.is_open else ():
            if offered is not None:
                copy = Driver(self.driver.table, self.driver.wall)
                copy.tries(self.view.seats[offered].user_id, do.WithdrawOffer(person.user_id))
                assert offered not in [each.offered for each in copy.view.pending_seats], "5: an offer stands"

    @invariant()
    def a_plan_can_be_stopped(self):
        for user in self.driver.sight.planning if self.view.is_open else ():
            copy = Driver(self.driver.table, self.driver.wall)
            copy.tries(user, do.ChangePlan(len(self.view.sheets), cancel=True))
            assert copy.panel(user).plan is None, "5: a plan cannot be stopped"


class ArrangedEvening(Evening):
    """At a game night's tables. Someone may have gone before the deal."""

    def open_table(self, rng):
        seats = [Seat(user, name_of(user)) for user in PEOPLE[: rng.randint(2, 5)]]
        if rng.random() < 0.2:
            gone = rng.choice((seats[0], Seat(None, "1")))
            seats[0] = replace(gone, presence=Presence.LEFT)
        setup = Setup(clicks.family_rules(rng), rng.choice((Pace.FAST, Pace.NORMAL)), Level.EASY)
        limit = rng.choice((None, MINUTE, 10 * MINUTE))
        note(f"A new table at {setup.pace} pace for {len(seats)}, with a limit of {limit} s")
        kind = Arranged(8, limit and START + limit)
        table = arranged.dealt(5, Location(6, 7), setup, kind, seats, rng.randbytes(8), START)
        self.watch(table, arranged_tables.TimeLimit(limit), arranged_tables.FixedSeats())
        self.driver.show_the_deal()

    def a_while(self, rng):
        """Mostly too short for the table to expire."""
        return min(super().a_while(rng), rng.choice((2 * MINUTE, 2 * MINUTE, DAY)))

    @rule(seed=SEEDS)
    def the_roll_is_called(self, seed):
        """A pause would expire before it was long enough."""
        rng = self.dice(seed)
        note("Away for an hour")
        self.driver.lose_gateway(HOUR, noticed_after=0)
        self.click(rng, self.player(rng), rng.choice((do.Resume, do.GoOn, do.GoOn)))
        self.wait(self.a_while(rng))

    @invariant()
    def the_others_do_not_wait_for_ever(self):
        if self.view.is_open:
            longest = ARRANGED_LIFE * (2 if self.view.status == "playing" else 1)
            assert self.view.expiry <= self.driver.wall + longest, "4: it could keep the others waiting"


def run(examples, monkeypatch, machine=Evening):
    seen, apply = Counter(), referee.apply

    def counting(table, command, wall, rng):
        seen[type(command)] += 1
        return apply(table, command, wall, rng)

    monkeypatch.setattr(referee, "apply", counting)
    run_state_machine_as_test(lambda: machine(seen), settings=seeded(examples))
    print(seen)  # Shown if the run was too shallow.
    return {each for each, count in seen.items() if count}


def test_there_is_a_way_to_make_every_intent():
    assert set(MAKERS) == {kind for kind in kinds_of(do.Intent) if kind is getattr(do, kind.__name__, None)}


def test_the_promises_hold(monkeypatch):
    commands = {kind for kind in kinds_of(do.Command) if kind is getattr(do, kind.__name__, None)}
    assert (DEEP | commands) - {do.Signal} - run(25, monkeypatch) == set()


def test_the_promises_hold_at_an_arranged_table(monkeypatch):
    assert DEEP_WHEN_ARRANGED - run(25, monkeypatch, ArrangedEvening) == set()


@pytest.mark.slow
def test_the_promises_hold_for_long_at_an_arranged_table(monkeypatch):
    assert DEEP_WHEN_ARRANGED - run(400, monkeypatch, ArrangedEvening) == set()


@pytest.mark.slow
def test_the_promises_hold_for_long(monkeypatch):
    rare = {"handed", "idled", "lapsed", "waited", "vote-failed", "vote-lapsed", "removed"}
    assert (DEEP | rare | set(MAKERS)) - run(800, monkeypatch) == set()
