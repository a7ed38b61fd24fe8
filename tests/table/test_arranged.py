"""A table that others wait for: its time limit, its short life, its fixed seats and its outcome."""

from dataclasses import replace

import pytest

from cogs.screens.formatter import Formatter
from cogs.screens.hand import pages
from game import arranged, referee
from game import commands as do
from game.actions import Discard, LayDown
from game.records import record, replay, review
from game.rules import PRESETS, Contract, Goal, Rules
from game.table.kind import Arranged
from game.table.paces import Pace
from game.table.seats import Preferences, Presence, Seat, Setup, Wait
from game.table.table import Location
from game.table_view import player_view
from tests.kit.recorded import Game
from tests.kit.rigged_game import meld
from tests.table.sitting import GOES_OUT, HOUR, JOIN, MINUTE, MODERATOR, START, Sitting, card, person

OWN_ROUNDS = (Contract(Goal(sets=1), 7), Contract(Goal(sets=2), 8), Contract(Goal(runs=1), 9))
HOUSE_RULES = [
    Rules(),
    PRESETS["seven"],
    Rules((2, 4, 6), jokers=3, steal_limit=1, joker_swap=True, face_value=True),
    Rules((1, 2, 3), contracts=OWN_ROUNDS),
]


def table_for(seats, setup, limit, now=START):
    return arranged.dealt(5, Location(6, 7), setup, Arranged(8, limit and now + limit), seats, bytes(32), now)


def seated(people=3, limit=None, rules=None, seats=None):
    """With user 1 on turn."""
    game, seats = Sitting(), seats or [Seat(*person(n)) for n in range(1, people + 1)]
    table = table_for(seats, Setup(rules or Rules(), Pace.NORMAL), limit)
    game.table = replace(table, round=replace(table.dealt, turn=0, dealer=len(seats) - 1))
    return game.wait(0)


def rounds(game):
    assert game.table.dealt.rules == game.table.setup.rules
    return game.view.setup.rules.rounds


def outcome(game):
    return [(seat.own_play, seat.whereabouts) for seat in arranged.outcome(game.table).seats]


def test_everyone_is_called_to_it_and_the_first_turn_has_a_minute_more():
    game = seated()
    assert (game.all_news, game.time_left) == ([("seated", None, 1, 2, 3)], 150)
    assert game.turn().time_left == 90


def test_the_round_in_which_the_limit_runs_out_is_the_last():
    game = seated(limit=MINUTE)
    assert game.view.last_round_from == START + MINUTE
    assert game.changes_after(MINUTE, lambda: rounds(game)) == (1,)
    assert (game.news, game.view.last_round_from, game.status) == (("last-round", None), None, "playing")
    assert game.go_out().status == "finished" and arranged.outcome(game.table).rounds == 1


def test_a_round_that_ends_just_before_the_limit_is_followed_by_one_more():
    game = seated(limit=MINUTE).wait(MINUTE - 1).go_out().wait(1)
    assert (rounds(game), game.status) == ((1, 2), "playing")


def test_a_click_that_overtakes_the_timer_gains_no_round():
    game = seated(limit=MINUTE).stacked(GOES_OUT, "2H 10D", "AS", draws="3C").draw()
    out = do.Play(game.table.step_key, (LayDown((meld("7S 7H 7D"), meld("KS KH KD"))), Discard(card("3C"))))
    table = referee.apply(game.table, do.ByPerson(*person(1), out), START + MINUTE, game.rng)
    assert table.status == "finished"


def test_a_limit_in_the_last_round_is_neither_shown_nor_announced():
    game = seated(limit=MINUTE, rules=Rules((1, 6))).go_out()
    assert game.view.last_round_from is None
    assert rounds(game.wait(MINUTE)) == (1, 6) and ("last-round", None) not in game.all_news


def test_a_pause_does_not_stop_the_limit_since_the_others_are_waiting():
    game = seated(limit=5 * MINUTE).click(2, do.Pause())
    assert game.changes_after(5 * MINUTE, lambda: rounds(game)) == (1,) and game.status == "paused"
    assert game.click(1, do.Resume()).go_out().status == "finished"


@pytest.mark.parametrize("seconds", [20, 5 * MINUTE, 3 * HOUR])
@pytest.mark.parametrize("restart", [False, True])
def test_an_outage_is_given_back_to_the_limit_and_closes_nothing(seconds, restart):
    game = seated(limit=MINUTE).wait(10)
    if not restart:
        game.send(do.Disconnected(0))
    game.now += seconds
    game.send(do.Interrupted(seconds) if restart else do.Reconnected())
    assert game.view.last_round_from == START + MINUTE + seconds
    assert game.changes_after(50, lambda: rounds(game)) == (1,) and game.table.is_open


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_a_game_that_is_cut_short_keeps_its_rules_and_its_record_can_be_checked_and_reviewed(rules):
    game, seats = Game(1), [Seat(*person(n), Preferences(Wait.ALWAYS)) for n in (1, 2, 3)]
    game.table = table_for(seats, Setup(rules), MINUTE, now=game.now)
    game.play(until=lambda table: table.sheets and table.dealt.turns > 2)
    game.now = MINUTE
    table = game.play()
    assert (table.status, table.setup.rules) == ("finished", replace(rules, rounds=rules.rounds[:2]))
    checked = replay.verify(record.write(table))
    assert (checked.finished, checked.totals) == (True, table.totals())
    for index in range(2):
        assert review.judge_round(checked.record, index, 0, 1).decisions
        assert review.frame(checked.record, index, 10**6).hands == table.sheets[index].hands


def test_it_expires_a_quarter_of_an_hour_after_the_last_click_with_five_minutes_warning():
    game = seated().click(1, do.Pause())
    assert game.changes_after(10 * MINUTE, lambda: game.call) == ("expiry", 1, 2, 3)
    assert game.click(2, do.Look()).call is None
    assert game.changes_after(10 * MINUTE, lambda: game.call) == ("expiry", 1, 2, 3)
    assert game.changes_after(5 * MINUTE, lambda: game.status) == "expired"
    assert outcome(game) == [(False, "unknown")] * 3


@pytest.mark.parametrize("people", [2, 3, 4, 5])
def test_a_table_that_nobody_comes_to_calls_each_turn_and_then_ends_and_gives_nothing(people):
    game = seated(people)
    while game.status == "playing":
        assert game.call in (None, ("turn", game.on_turn))
        game.wait(10)
    left = game.view.expiry - game.now
    assert left == pytest.approx(max(5 * MINUTE, START + 15 * MINUTE - game.now), abs=10)
    assert game.wait(left - 1).call == ("expiry", *game.users)
    game.wait(1)
    assert (game.status, outcome(game)) == ("expired", [(False, "unknown")] * people)


def test_a_turn_that_is_held_for_someone_who_cannot_be_reached_does_not_hold_the_table_for_ever():
    game = seated().send(do.OutOfTouch(frozenset({1})))
    assert game.wait(25 * MINUTE).call == ("expiry", 1, 2, 3)
    assert game.changes_after(5 * MINUTE, lambda: game.status) == "expired"


def test_someone_who_is_left_alone_still_has_a_turn_limit_and_a_ping():
    game = seated(2).click(2, do.Leave())
    assert game.time_left == 150
    assert Formatter("en")("pace-alone") not in str(pages.more(Formatter("en"), player_view(game.table, 1)))
    assert game.changes_after(90, lambda: game.call) == ("turn", 1)


def test_someone_who_is_left_alone_cannot_pause_without_end():
    game = seated(2).click(2, do.Leave())
    for _ in range(2):
        game.click(1, do.Pause()).click(1, do.Resume())
    game.refused("often-pause", 1, do.Pause())


def test_leaving_and_coming_back_buys_the_other_player_no_time():
    game = seated(2).wait(100).click(2, do.Leave()).click(2, JOIN)
    assert game.time_left == 50


def test_no_seat_changes_hands_and_the_pace_stays():
    game = seated().click(MODERATOR, do.Remove(3))
    game.refused("not-at-arranged", 1, do.OfferSeat(person(4)))
    game.refused("not-at-arranged", 1, do.VoteForPace(Pace.RELAXED, False))
    for leaver in (1, 2):
        for outsider in (3, 4):
            game.click(leaver, JOIN).click(leaver, do.Leave()).refused("not-at-arranged", outsider, JOIN)
    assert game.click(2, JOIN).users == [1, 2, None] and game.presences[1] == "here"


def test_a_table_whose_people_had_all_gone_before_the_deal_closes_at_once_and_pings_nobody():
    game = seated(seats=[Seat(None, "1", presence=Presence.LEFT), Seat(*person(2), presence=Presence.LEFT)])
    assert (game.wait(MINUTE).status, game.all_news) == ("expired", [])
    assert outcome(game) == [(False, "left")] * 2


@pytest.mark.parametrize("last", [do.ByPerson(*person(MODERATOR), do.Remove(1), True), do.Forget(1)])
def test_someone_who_has_left_gets_a_minute_to_return_however_the_last_player_goes(last):
    game = seated(2).click(2, do.Leave()).wait(2 * MINUTE).send(last)
    assert game.changes_after(MINUTE, lambda: game.status) == "expired"


def test_those_who_left_were_removed_or_were_forgotten_have_no_play_of_their_own():
    game = seated(4, limit=1).click(2, do.Leave()).click(MODERATOR, do.Remove(3)).send(do.Forget(4))
    assert game.wait(1).go_out().status == "finished"
    assert outcome(game) == [(True, "there"), *[(False, "left")] * 3]


def test_coming_back_for_the_end_earns_nothing():
    game = seated(2).click(2, do.Leave()).turn().wait(10).click(2, JOIN).click(MODERATOR, do.End())
    assert outcome(game) == [(True, "there"), (False, "there")]


def test_those_who_never_answered_a_roll_call_are_not_taken_to_be_there():
    game = seated()
    game.now += HOUR
    assert game.send(do.Interrupted(HOUR)).view.awaited
    assert outcome(game.click(MODERATOR, do.End())) == [(True, "unknown")] * 3
