"""All that can happen to a night, mixed with time and trouble. A failure names its promise by number."""

from collections import Counter
from random import Random

import pytest
from hypothesis import note
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from cogs.screens.formatter import Formatter
from game.arranged import Outcome, SeatOutcome, Whereabouts
from game.night import attending, organising, schedule
from game.night.night import GAME_COUNTS, MOST_PEOPLE, TIME_LIMITS, Ending, Programme, Stage, Why
from game.rules import adopting
from game.table.paces import Pace
from game.table.people import Person
from game.table.seats import Setup
from storage import nights
from tests.promises import clicks
from tests.promises.machines import SEEDS, seeded
from tests.promises.night import probes, screens
from tests.promises.night.clocks import Deadlines
from tests.promises.night.driver import Driver, Witness
from tests.promises.night.people import People, Results
from tests.promises.promised import DAY, HOUR, LONG_ABSENCE, MINUTE
from tests.screens.test_screens import NAMES

START = 1_500_000_000
USERS = tuple(range(2**63 - 100, 2**63 - 30))  # More than a night takes, with the longest ids.
FORMATTERS = (Formatter("en"), Formatter("sv"), Formatter("sv", text_only=True))
HARD_NAMES = (*NAMES, "Anna", "anna", "Anna (2)", "Computer 1", "\N{ZERO WIDTH SPACE}", "_" * 31 + "x")
SPANS = (1, 29, 2 * MINUTE, 3 * MINUTE, LONG_ABSENCE - 1, LONG_ABSENCE, HOUR, 2 * HOUR, 3 * DAY)
CHANGES = {"join", "leave", "remove", "forget", "planned", "set_up", "posted", "moved", "started_early"}
CHANGES |= {"dealt_now", "cut_short", "not_repeating", "cancelled", "discarded", "opened", "finished"}
DEEP = {*Stage, *Ending, *Why, *CHANGES, "third game", "full house", "next week"} - {Stage.DRAFT}


class Census(Witness):
    def __init__(self, seen):
        self.seen = seen

    def sees(self, step):
        night = step.after
        self.seen.update([step.cause, night.stage, night.ending] if night != step.before else [])
        self.seen["third game"] += len(night.games) > 2
        self.seen["full house"] += night.ending == "played" and len(night.seated_ever()) == MOST_PEOPLE

    def hears(self, night, calls):
        self.seen.update(call.why for call in calls)
        for call in calls:
            for fmt in FORMATTERS[:2]:
                screens.check_call(fmt, night, call)


class Season(RuleBasedStateMachine):
    """Each rule draws a seed, and its details from that, since Hypothesis favours the simplest values."""

    def __init__(self, seen):
        super().__init__()
        self.seen, self.checked = seen, None

    @property
    def night(self):
        return self.driver.night

    def dice(self, seed):
        """A night that is over makes way for the next, so that no step is wasted."""
        rng = self.rng = Random(seed + self.rng.getrandbits(64))
        if not self.night.is_open:
            self.driver.post()
            self.follow(rng, self.night, self.driver.now)
        return rng

    @initialize(seed=SEEDS)
    def begin(self, seed):
        self.rng = Random(seed)
        self.plan(self.rng, START)

    def watch(self, rng, night, now):
        self.people, self.forgotten, deadlines = People(), set(), Deadlines(night)
        self.driver = Driver(night, now, [self.people, Results(), deadlines, Census(self.seen)])
        self.users = USERS[: rng.choice((*(2, 3, 5, 9, 14) * 2, len(USERS)))]
        alike = rng.choice(HARD_NAMES) if rng.random() < 0.5 else None
        self.names = {user: alike or rng.choice(HARD_NAMES) for user in USERS}

    def plan(self, rng, now):
        programme = Programme(
            Setup(clicks.family_rules(rng), rng.choice(list(Pace))),
            now + rng.choice(SPANS),
            "America/Argentina/ComodRivadavia",
            rng.choice(GAME_COUNTS),
            rng.choice((None, *TIME_LIMITS)),
            rng.random() < 0.5,
        )
        note(f"A new night of {programme.games} games, {programme.starts_at - now} s from now")
        self.watch(rng, organising.drafted(2**62, 2, 3, programme, now), now)
        if rng.random() < 0.3:
            self.tries(organising.planned, minutes=rng.choice(TIME_LIMITS))
            self.tries(organising.set_up, changes={"pace": rng.choice(list(Pace))})
        if (luck := rng.random()) < 0.8:
            self.tries(organising.posted)
            self.join(rng, rng.choice((0, 0.8, 1)))
        elif luck < 0.9:
            self.tries(organising.discarded)

    def follow(self, rng, last, now):
        if not last.programme.weekly:
            return self.plan(rng, now)
        note("Next week")
        self.seen["next week"] += 1
        night = schedule.repeated(last, 2**62, now + 7 * DAY)
        assert not (night.people() or night.games), "7: next week's night knows last week's people"
        self.watch(rng, night, now)
        return self.join(rng, rng.choice((0, 0.8, 1)))

    def tries(self, change, **details):
        note(f"{change.__name__} {details}")
        if not (accepted := self.driver.tries(change, **details)):
            note("  refused")
        return accepted

    def wait(self, seconds):
        note(f"{seconds} s pass")
        self.driver.wait(seconds)

    def wait_it_out(self):
        self.wait((self.night.deadline or self.driver.now) - self.driver.now)

    def join(self, rng, share, users=None):
        for user in users or self.users:
            if rng.random() < share and self.tries(attending.join, person=Person(user, self.names[user])):
                self.forgotten.discard(user)

    def open_tables(self, rng, share):
        for match in self.night.unopened:
            if rng.random() < share:
                note(f"Table {match.table_id} opens")
                self.driver.does(schedule.opened, table_id=match.table_id, thread_id=match.table_id + 2**62)

    def finish(self, rng, match):
        def seat():
            where = rng.choices(list(Whereabouts), (8, 1, 1))[0]
            return SeatOutcome(rng.choice((0, 5, 1000)), where == "there" and rng.random() < 0.9, where)

        outcome = Outcome(rng.choice((0, 1, 6, 6)), tuple(seat() for _ in match.seats))
        self.tries(schedule.finished, table_id=match.table_id, outcome=outcome)

    def go_on(self, rng):
        if self.night.stage == "draft":
            self.tries(organising.posted)
        elif self.night.stage == "playing":
            self.open_tables(rng, 1)
            for match in self.night.unfinished:
                self.finish(rng, match)
        else:
            self.join(rng, rng.choice((0.7, 1, 1)))
            if rng.random() < 0.1:
                self.tries(organising.dealt_now, game=len(self.night.games) + 1, rng=rng)
            else:
                self.wait_it_out()

    @rule(seed=SEEDS)
    def it_goes_as_planned(self, seed):
        rng = self.dice(seed)
        for _ in range(rng.randint(1, 4)):
            self.go_on(rng)

    @rule(seed=SEEDS)
    def troubles_come_together(self, seed):
        """Hypothesis leaves some rules out of each run, so they would seldom meet."""
        rng = self.dice(seed)
        troubles = [self.the_organiser_steps_in, self.people_come_and_go, self.time_passes] * 2
        troubles += [self.the_bot_is_away, self.people_are_removed, self.pings_are_held_up_or_get_through]
        for trouble in rng.sample([*troubles, self.some_tables_open_or_end], 6):
            trouble(seed=rng.getrandbits(32))

    @rule(seed=SEEDS)
    def some_tables_open_or_end(self, seed):
        """News of a table may also come twice, or late."""
        rng = self.dice(seed)
        for _ in range(3):
            if self.night.stage != "playing":
                self.go_on(rng)
        self.open_tables(rng, rng.choice((0, 0.7, 1, 1)))
        for match in [match for game in self.night.games[-2:] for match in game if match.thread_id]:
            if rng.random() < 0.4:
                self.finish(rng, match)

    @rule(seed=SEEDS)
    def people_come_and_go(self, seed):
        rng = self.dice(seed)
        for user in rng.choices(USERS[: len(self.users) + 2], k=rng.randint(1, 5)):
            if (what := rng.random()) < 0.5:
                self.tries(attending.leave, user_id=user)
            if 0.3 < what < 0.85:
                self.join(rng, 1, [user])
            elif what >= 0.85:
                note(f"{user} is forgotten")
                self.driver.does(attending.forget, user_id=user)
                self.forgotten.add(user)

    @rule(seed=SEEDS)
    def people_are_removed(self, seed):
        rng = self.dice(seed)
        for user in rng.choices(self.users, k=rng.choice((1, 1, len(self.users) // 5))):
            self.tries(attending.remove, user_id=user)

    @rule(seed=SEEDS)
    def the_organiser_steps_in(self, seed):
        rng = self.dice(seed)
        game, starts_at = len(self.night.games) - (rng.random() < 0.1), self.driver.now + rng.choice(SPANS)
        changes = rng.choice(({"pace": rng.choice(list(Pace))}, adopting(clicks.family_rules(rng))))
        acts = [
            *[(organising.moved, {"starts_at": starts_at})] * 4,
            *[(organising.started_early, {}), (organising.dealt_now, {"game": game + 1, "rng": rng})] * 2,
            (organising.planned, {"games": rng.choice(GAME_COUNTS)}),
            (organising.set_up, {"changes": changes}),
            (organising.cut_short, {"game": game}),
            (organising.not_repeating, {}),
            (rng.choice((organising.cancelled, organising.discarded, schedule.discarded)), {}),
        ]
        for change, details in rng.sample(acts, 2):
            self.tries(change, **details)

    @rule(seed=SEEDS)
    def time_passes(self, seed):
        rng = self.dice(seed)
        if rng.random() < 0.5:
            self.wait(rng.choice(SPANS))
        else:
            self.wait_it_out()

    @rule(seed=SEEDS)
    def the_bot_is_away(self, seed):
        rng = self.dice(seed)
        gaps = rng.choices(SPANS, k=rng.choice((1, 1, 2)))
        note(f"Away for {gaps} s")
        self.driver.night = nights.decode(nights.encode(self.night))
        self.driver.is_away(gaps)

    @rule(seed=SEEDS)
    def pings_are_held_up_or_get_through(self, seed):
        self.dice(seed)
        self.driver.posts_lag = not self.driver.posts_lag
        note(f"Pings are held up: {self.driver.posts_lag}")
        if not self.driver.posts_lag:
            self.driver.post()

    @invariant()
    def all_is_well(self):
        if self.night is not self.checked:
            self.checked = self.night
            self.check_the_save()
            self.check_the_way_on()
            self.check_the_screens(self.rng.choice(FORMATTERS))

    def check_the_save(self):
        night, saved = self.night, nights.encode(self.night)
        assert nights.decode(saved) == night
        assert not [user for user in self.forgotten if str(user) in saved], "7: a forgotten person is named"
        assert not [each for each in night.entrants if each.name and not each.user_id], "7: a name is kept"
        assert {user for user in USERS if str(user) in saved} == night.people(), (
            "7: forget would miss someone"
        )
        assert max(len(night.seated_ever()), len(self.people.coming)) <= MOST_PEOPLE
        assert night.is_open or night.deadline is None, "7: a night that is over has a timer"
        assert night.programme.setup.pace in ("fast", "normal"), "4: one player could hold up all"

    def check_the_way_on(self):
        assert probes.ends_by_itself(self.driver, threads=self.rng.random() < 0.7), "4: it never ends"
        assert probes.can_be_cancelled(self.driver), "4: it cannot be cancelled"
        if self.night.stage in ("gathering", "waiting"):
            pair = self.rng.sample([user for user in USERS if user not in self.people.removed], 2)
            can_play = probes.can_play(self.driver, pair)
            is_full = len(self.night.entrants) >= MOST_PEOPLE - 1
            assert can_play or (can_play is None and is_full), "4: two who are there cannot play"

    def check_the_screens(self, fmt):
        night, users = self.night, self.rng.sample(self.users, 2)
        screens.check_limits(fmt, screens.view_of(night, hidden=users[: self.rng.randrange(2)]), users[0])
        screens.check_names(fmt, night)
        screens.check_board(fmt, night, self.people)
        for user in self.users if night.is_open else ():
            screens.check_own_status(fmt, night, self.people, user)
        if night.ending == "played":
            screens.check_podium(fmt, night)


def run(examples):
    seen = Counter()
    run_state_machine_as_test(lambda: Season(seen), settings=seeded(examples))
    print(seen)  # Shown if the run was too shallow.
    return {each for each, count in seen.items() if count}


def test_the_promises_hold():
    assert DEEP - run(16) == set()


@pytest.mark.slow
def test_the_promises_hold_for_long():
    assert DEEP - run(200) == set()
