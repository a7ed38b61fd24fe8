"""The values that concern time, each alone."""

from math import inf
from random import Random

from game.table.link import Link
from game.table.reminders import Idleness, Reminders
from game.table.table_time import TableTime
from game.table.turn_clock import SHOWING_GRACE, Pause, Stopwatch, TurnClock


def test_table_time_falls_behind_by_what_it_skips():
    time = TableTime().skipping(30).skipping(-10)
    assert (time.at(100), time.on_wall(100)) == (80, 120)


def test_a_moment_comes_back_from_the_wall_clock_exactly():
    rng = Random(0)
    for _ in range(1000):
        time, moment = TableTime().skipping(rng.uniform(-1e6, 1e6)), rng.uniform(1.7e9, 1.9e9)
        assert time.at(time.on_wall(moment)) == moment


def test_a_stopwatch_counts_only_while_it_runs():
    stopped = Stopwatch(100).stopped(130)
    assert (stopped.read(900), stopped.reaches(90), stopped.stopped(900)) == (30, inf, stopped)
    again = stopped.started(1000)
    assert (again.read(1010), again.reaches(90), again.started(1010).reaches(90)) == (40, 1060, 1060)


def test_setting_a_stopwatch_neither_starts_nor_stops_it():
    assert Stopwatch(100).set_to(5, 200).reaches(90) == 285
    assert Stopwatch(None, 30).set_to(5, 200).read(900) == 5


def test_a_pause_keeps_the_time_that_was_left_and_offers_the_upcard_again():
    paused = TurnClock.for_new_turn(100).upcard_shown(101).unstalled(110).paused(130, Pause(430))
    assert (paused.used.reaches(90), paused.stalled.reaches(60), paused.pause) == (inf, inf, Pause(430))
    clock = paused.resumed(1000)
    assert (clock.used.reaches(90), clock.stalled.reaches(60), clock.pause) == (1060, 1040, None)
    assert clock.window.began == 1000 + SHOWING_GRACE


def test_fresh_time_for_a_return_is_remembered_until_the_next_turn():
    clock = TurnClock.for_new_turn(100)
    renewed = clock.renewed_for_return(150)
    assert (clock.renewed, renewed.renewed) == (False, True)
    assert (renewed.used.reaches(90), renewed.stalled.reaches(90)) == (240, 190)


def test_the_window_begins_when_the_upcard_is_shown_or_after_the_grace():
    clock = TurnClock.for_new_turn(100)
    assert [each.window.began for each in (clock, clock.upcard_shown(101), clock.upcard_shown(109))] == [
        103,
        101,
        103,
    ]
    assert clock.window_restarted(200).window.began == 203
    assert clock.upcard_shown(101).window_restarted(200).window.began == 200


def test_hesitation_lasts_as_long_as_the_upcard():
    clock = TurnClock.for_new_turn(0).with_hesitating(2).with_hesitating(1).with_hesitating(2)
    assert sorted(clock.upcard_shown(1).paused(2, Pause()).resumed(3).window.hesitating) == [1, 2]


def test_a_ping_is_unnoticed_until_the_next_click():
    pinged = Reminders().after_click(5).pinged()
    assert (pinged.pings, pinged.noticed) == (1, False)
    assert pinged.after_click(7) == Reminders(1, 7)


def test_a_new_round_is_announced_by_the_first_ping_in_it():
    new_round = Reminders(round_unannounced=True)
    assert new_round.after_click(1).for_new_turn() == new_round
    assert new_round.pinged().round_unannounced and new_round.pinged().for_new_turn() == Reminders()


def test_a_warning_is_no_click():
    assert Idleness(5).with_warning() == Idleness(5, warned=True)


def test_a_link_is_down_from_the_first_word_of_it_and_then_cuts_everyone_off():
    link = Link().missing(frozenset({7}))
    down = link.gone_down(0, disconnected=True).gone_down(9, disconnected=False)
    assert [each.cuts_off(user_id) for each in (link, down) for user_id in (7, 8)] == [
        True,
        False,
        True,
        True,
    ]
    assert (down.down_since, down.disconnected, down.come_up(0)) == (0, True, link)
