"""What happens by itself, and when."""

from dataclasses import replace
from math import inf
from unittest.mock import patch

import pytest

from game import commands as do
from game.actions import DRAW
from game.advice.reading import worth_stealing
from game.computer import Level
from game.referee import calls, timers
from game.round.state import Did, Event, Offer
from game.rules import STANDARD
from game.table.kind import GuidedRound
from game.table.paces import Pace
from game.table.seats import Preferences, Seat, Wait
from game.table.venue import Venue
from game.view import seat_view
from tests.game.erring import decisions
from tests.table.sitting import (
    DAY,
    HOUR,
    MINUTE,
    START,
    Sitting,
    dealt,
    person,
)


def ping(game):
    return (call := calls.current(game.table)) and (call.why, *call.user_ids)


def offering(pace=Pace.NORMAL, wait=Wait.HELPS, upcard="9D", people=2, **opening):
    """The first seat has drawn and discarded inside the window. Only a seven would help the second."""
    game = dealt(people, pace=pace, **opening).stacked("", "7S 7H KS KH KD", upcard=upcard, draws="AC AD")
    return game.send(do.Prefer(2, Preferences(wait))).play(DRAW).discard()


@pytest.mark.parametrize(("pace", "limit"), [("fast", 30), ("normal", 90), ("daily", DAY)])
def test_the_computer_plays_a_turn_that_runs_out(pace, limit):
    game = dealt(pace=Pace(pace)).stacked()
    assert game.time_left == limit
    assert game.changes_after(limit, lambda: game.table.dealt.events[:1]) == (Event(Did.TIMED_OUT, 0),)
    assert (game.on_turn, game.presences[0], game.table.roster.tenure_of(1).turns) == (2, "here", 0)


def test_two_timeouts_in_a_row_lose_the_seat_until_the_next_click():
    game = dealt(2).stacked().wait(90).turn().click(1, do.Look()).wait(90).turn()
    assert game.presences == ["here", "here"]
    assert (game.wait(90).presences, game.news) == (["idle", "here"], ("away", None, 1))
    assert game.click(1, do.Look()).table.seats[0] == Seat(*person(1))


def test_a_game_pauses_when_everyone_has_timed_out():
    game = dealt(2).stacked().wait(HOUR)
    assert (game.status, game.presences, game.table.dealt.turns) == ("paused", ["idle", "idle"], 4)


def test_no_limit_runs_out_unless_a_click_could_have_arrived():
    game = dealt()
    timers.advance(game.table, START + 20 * DAY, game.rng, proven=False)
    assert (game.status, game.table.dealt.events) == ("playing", ())
    game = dealt().send(do.OutOfTouch(frozenset({1}))).wait(HOUR)
    assert (game.time_left, game.table.dealt.events) == (None, ())
    game = dealt().send(do.Disconnected())
    assert (timers.due(game.table), game.time_left) == (inf, None)
    game = offering().send(do.OutOfTouch(frozenset({2}))).wait(HOUR)
    assert game.table.dealt.held


def test_the_first_turn_after_a_score_sheet_has_twenty_seconds_more():
    game = dealt().go_out()
    assert (game.time_left, game.turn().time_left) == (110, 90)


def test_someone_alone_has_no_limit_and_no_pings():
    game = dealt(1, 1).wait(DAY)
    assert (game.time_left, ping(game), game.table.dealt.events) == (None, None, ())


@pytest.mark.parametrize(("pace", "after"), [("fast", 15), ("normal", 30), ("relaxed", 60)])
def test_a_player_is_pinged_until_they_click(pace, after):
    game = dealt(pace=Pace(pace)).click(2, do.Look())
    assert game.changes_after(after, lambda: ping(game)) == ("turn", 1)
    assert ping(game.click(1, do.Look())) is None
    assert ping(dealt(pace=Pace(pace)).click(1, do.Look()).wait(after)) is None


def test_a_daily_turn_is_called_at_once_and_after_twelve_hours():
    game = dealt(pace=Pace.DAY_A_TURN)
    first = calls.current(game.table)
    assert (ping(game), first.told_of_round) == (("turn", 1), ())
    assert game.changes_after(12 * HOUR, lambda: ping(game)) == ("reminder", 1)
    second = calls.current(game.table)
    assert first.key != second.key == calls.current(game.wait(11 * HOUR).table).key
    assert ping(dealt(pace=Pace.DAY_A_TURN, venue=Venue.VISITING).wait(13 * HOUR)) == ("turn", 1)


def test_a_new_daily_round_is_announced_to_the_others_who_are_there():
    game = dealt(4, pace=Pace.DAY_A_TURN).click(4, do.Leave()).go_out()
    assert (ping(game), calls.current(game.table).told_of_round) == (("turn", 2), (1, 3))
    assert calls.current(dealt().go_out().wait(50).table).told_of_round == ()


def test_with_no_limit_someone_who_looks_and_goes_is_pinged_again():
    game = dealt(pace=Pace.RELAXED).wait(MINUTE).click(1, do.Look())
    assert game.changes_after(2 * MINUTE, lambda: ping(game)) == ("reminder", 1)
    game.click(1, do.Look()).wait(2 * MINUTE).click(1, do.Look())
    assert game.changes_after(12 * HOUR - 5 * MINUTE, lambda: ping(game)) == ("reminder", 1)


def test_a_running_game_warns_two_days_before_it_expires_and_a_click_renews_it():
    game = dealt(pace=Pace.RELAXED).click(3, do.Leave()).wait(DAY)
    assert game.changes_after(11 * DAY, lambda: ping(game)) == ("expiry", 1, 2)
    game.click(2, do.Look())
    assert ping(game) != ("expiry", 1, 2)
    assert (game.changes_after(14 * DAY, lambda: game.status), ping(game)) == ("expired", None)
    assert ping(dealt(1, 1, venue=Venue.VISITING).wait(13 * DAY)) is None
    assert ping(Sitting().wait(29 * MINUTE)) is None


@pytest.mark.parametrize(
    ("pace", "wait", "upcard", "window"),
    [
        ("fast", "helps", "7D", 5),
        ("normal", "helps", "7D", 10),
        ("relaxed", "helps", "7D", 60),
        ("normal", "helps", "9D", 3),
        ("normal", "always", "9D", 10),
    ],
)
@pytest.mark.parametrize("shown", [True, False])
def test_a_discard_is_held_for_the_steal_window(pace, wait, upcard, window, shown):
    game = offering(Pace(pace), Wait(wait), upcard)
    game.send(do.UpcardShown(game.table.upcard_key if shown else "0.9"))
    assert (game.time_left, timers.limit_due(game.table)) == (None, START + window + 3 * (not shown))
    assert game.changes_after(window + 3 * (not shown), lambda: game.on_turn) == 2


def test_the_window_does_not_wait_in_vain():
    assert offering(wait=Wait.NEVER, upcard="7D").on_turn == 2
    assert offering(Pace.DAY_A_TURN, Wait.ALWAYS, "7D").on_turn == 2
    assert offering(upcard="7D").answer(2, steal=False).on_turn == 2
    game = dealt(1, 1).stacked("7S 7H KS KH KD", "2H 4H 6C", turn=1, draws="QC").wait(4)
    assert game.on_turn == 1


def test_a_steal_that_came_too_soon_gets_the_full_window():
    game = offering()
    game.click(2, do.Hesitate("0.9"))
    assert not timers.waits_for(game.table, 1)
    game.click(2, do.Hesitate(game.table.upcard_key))
    assert game.changes_after(13, lambda: game.on_turn) == 2


def test_a_computer_that_fails_is_played_around():
    game = dealt(1, 2).stacked(turn=1).send(do.Prefer(1, Preferences(Wait.NEVER)))
    with patch.object(timers, "choose", side_effect=ZeroDivisionError):
        faults = timers.advance(game.table, timers.computer_due(game.table), game.rng)
    assert {type(each) for each in faults} == {ZeroDivisionError}
    assert (game.table.dealt.turns, [len(hand) for hand in game.table.dealt.hands]) == (1, [10, 10, 10])


def test_a_stand_in_plays_at_normal_level_whatever_the_tables():
    game = dealt(2, 1).stacked()
    game.table.setup = replace(game.table.setup, level=Level.EASY)
    with patch.object(timers, "choose", wraps=timers.choose) as choose:
        game.click(1, do.Leave()).wait(20).turn().wait(20)
    levels = {(each.args[0].seat, each.args[1]) for each in choose.call_args_list}
    assert levels == {(0, Level.NORMAL), (2, Level.EASY)}


def test_the_window_waits_for_nobody_who_has_answered_or_cannot_steal():
    game = dealt(4).stacked()
    for user_id in range(1, 5):
        game.send(do.Prefer(user_id, Preferences(Wait.ALWAYS)))

    def awaited():
        return [index + 1 for index in range(4) if timers.waits_for(game.table, index)]

    assert awaited() == [2, 3, 4]
    game.answer(2, steal=False).answer(3, steal=True)
    assert awaited() == [4]
    game.click(4, do.Leave())
    assert awaited() == []
    game = offering(wait=Wait.ALWAYS)
    game.table.kind = GuidedRound()
    assert game.wait(0).on_turn == 2


def test_an_upcard_that_is_shown_again_does_not_lengthen_the_window():
    game = offering(upcard="7D")
    game.send(shown := do.UpcardShown(game.table.upcard_key)).wait(2).send(shown)
    assert game.changes_after(8, lambda: game.on_turn) == 2


def test_the_next_limit_is_the_turns_or_else_the_tables():
    assert timers.limit_due(dealt().table) == START + 90
    assert timers.limit_due(Sitting().table) == START + 30 * MINUTE


def test_a_computer_pauses_longer_after_a_deal_and_needs_no_proof_to_move():
    game = dealt(1, 2).stacked(turn=1).send(do.Prefer(1, Preferences(Wait.NEVER)))
    assert timers.computer_due(game.table) == START + timers.DEAL_PAUSE
    timers.advance(game.table, now := START + timers.DEAL_PAUSE, game.rng, proven=False)
    assert (game.table.dealt.turns, timers.computer_due(game.table)) == (1, now + timers.COMPUTER_PAUSE)


def test_each_turn_has_a_ping_of_its_own():
    game = dealt(2, pace=Pace.DAY_A_TURN).stacked()
    assert calls.current(game.table).key != calls.current(game.turn().turn().table).key


def test_one_timeout_is_not_announced():
    assert dealt().stacked().wait(90).news is None


def test_the_window_waits_for_every_steal_that_hint_advises():
    table, for_later = dealt(1, computers=3).table, 0
    for state, _ in (each for seed in range(6) for each in decisions(seed, STANDARD, 4)):
        view = seat_view(state, 0)
        if state.offer is Offer.WINDOW and worth_stealing(view):
            for_later += not view.helps(state.discards[-1])
            assert timers.waits_for(replace(table, round=state), 0)
    assert for_later
