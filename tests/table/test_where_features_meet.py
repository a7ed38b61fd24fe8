"""Cases of the promises that take several features at once."""

from dataclasses import replace

import pytest

from game import commands as do
from game.table.link import Link
from game.table.paces import Pace
from tests.table.sitting import HOUR, JOIN, MINUTE, MODERATOR, dealt, person

TO_FAST = do.VoteForPace(Pace.FAST)
FIRST_IS_CUT_OFF = do.OutOfTouch(frozenset({1}))


def away_for(game, seconds):
    game.now += seconds
    game.table = replace(game.table, link=Link())
    return game.send(do.Interrupted(seconds))


def test_a_seat_that_is_given_away_does_not_bring_the_time_that_its_holder_was_cut_off():
    game = dealt().click(1, do.OfferSeat(person(4))).wait(10).send(FIRST_IS_CUT_OFF).wait(5 * MINUTE)
    assert (game.click(4, JOIN).on_turn, game.time_left) == (4, 80)


def test_a_restart_does_not_time_out_someone_who_was_cut_off():
    game = away_for(dealt().send(FIRST_IS_CUT_OFF).wait(5 * MINUTE), 10)
    assert (game.on_turn, game.time_left, game.call) == (1, 90, ("turn", 1))


def test_a_short_outage_counts_toward_the_length_of_a_pause():
    game = away_for(dealt().click(1, do.Pause()).wait(15 * MINUTE - 10), 30)
    assert game.click(1, do.Resume()).call == ("roll", 2, 3)


def test_time_spent_alone_is_not_counted_when_company_begins_in_a_pause():
    game = dealt(2).click(2, do.Leave()).wait(HOUR).click(1, do.Pause()).click(1, do.Leave())
    game.click(2, JOIN).click(1, JOIN).click(1, do.Resume())
    assert (game.on_turn, game.time_left) == (1, 90)


def test_a_quicker_pace_that_took_hours_to_agree_on_calls_the_roll_after_a_short_pause():
    game = dealt(pace=Pace.DAY_A_TURN).click(1, TO_FAST).wait(HOUR).click(2, TO_FAST).click(2, do.Pause())
    assert game.click(3, TO_FAST).click(3, do.Resume()).call == ("roll", 1, 2)


def test_a_quicker_pace_that_is_agreed_on_across_an_outage_calls_the_roll():
    game = away_for(dealt(2, pace=Pace.DAY_A_TURN).click(1, TO_FAST), 30 * MINUTE)
    assert game.click(2, TO_FAST).call == ("roll", 1)


def test_someone_who_accepts_a_seat_during_a_vote_is_counted_as_present():
    game = dealt(2).click(1, do.Pause()).click(1, do.End()).click(2, do.OfferSeat(person(3))).click(3, JOIN)
    assert (game.wait(10 * MINUTE).status, game.news) == ("paused", ("vote-lapsed", None, 1))


@pytest.mark.parametrize("people", [1, 2])
def test_another_persons_resume_is_no_sign_that_the_player_on_turn_is_looking(people):
    game = dealt(people, 1, pace=Pace.RELAXED)
    if people == 2:
        game.turn().wait(1).click(1, do.ChangePlan(0)).turn()
        while game.on_turn != 1:
            game.wait(0.5)
    game.click(1, do.Pause()).wait(10 * MINUTE).click(MODERATOR, do.Resume()).click(MODERATOR, do.Overrule())
    assert game.news[:3] == ("over", None, 1)


def test_a_roll_call_that_only_a_vote_has_kept_open_lapses_with_it():
    game = dealt().click(1, do.Pause()).wait(HOUR).click(1, do.Resume()).click(2, do.Look())
    game.wait(14.5 * MINUTE).click(1, do.GoOn()).wait(80).click(2, TO_FAST).wait(10)
    assert (game.status, game.call) == ("paused", None)
    assert game.all_news[-2:] == [("waited", None, 1), ("pace-proposed", 2, 1, 3)]
