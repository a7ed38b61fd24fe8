"""Votes to end a game and to hand over a seat, as they are cast."""

from dataclasses import replace

import pytest

from game import commands as do
from game.actions import TAKE
from game.referee import handing_over
from game.table.paces import Pace
from game.table.seats import Presence
from game.table.votes import Motion
from tests.table.sitting import DAY, HOUR, JOIN, MINUTE, START, dealt, person

AGREE = do.VoteToEnd(seconding=True)


def hand_over(game):
    return do.HandOver(game.table.upcard_key)


@pytest.mark.parametrize(("people", "others"), [(1, 0), (2, 1), (3, 2), (4, 2), (5, 3)])
def test_ending_takes_a_majority_of_the_others(people, others):
    game = dealt(people, 1).click(1, do.End())
    for user_id in range(2, 2 + others):
        assert game.status == "playing"
        game.click(user_id, AGREE)
    assert game.status == "ended"


def test_a_vote_to_end_fails_once_it_cannot_pass():
    game = dealt(4).click(2, do.End()).click(1, do.PlayOn())
    assert game.view.vote_on(Motion.END).missing == 2
    game.click(3, do.PlayOn()).refused("vote-over", 4, AGREE)
    game.refused("vote-over", 4, do.PlayOn())
    assert (game.status, game.news[0]) == ("playing", "vote-failed")


def test_a_proposal_can_be_withdrawn_and_made_twice_a_round():
    game = dealt()
    for _ in range(2):
        assert not game.click(2, do.VoteToEnd()).click(2, do.PlayOn()).ayes(Motion.END)
    game.refused("often-propose", 2, do.End())
    assert game.click(3, do.End()).ayes(Motion.END)


def test_a_vote_to_end_outlasts_the_turn_but_not_the_round_or_its_proposer():
    game = dealt().click(2, do.End())
    assert game.turn().ayes(Motion.END)
    assert (bool(game.go_out().ayes(Motion.END)), game.news[0]) == (False, "vote-lapsed")
    assert not dealt().click(2, do.End()).click(2, do.Leave()).ayes(Motion.END)


def test_a_vote_is_counted_again_when_someone_goes():
    assert dealt().click(1, do.End()).click(2, AGREE).click(3, do.Leave()).status == "ended"
    assert dealt().click(1, do.End()).click(2, AGREE).send(do.Forget(3)).status == "ended"


def test_a_majority_hands_over_a_seat_after_a_minute_and_its_owner_takes_it_back():
    game = dealt(5, pace=Pace.RELAXED).wait(MINUTE - 1)
    game.refused("handover-alone", 2, hand_over(game))
    game.wait(1).refused("no-handover", 1, hand_over(game))
    game.refused("stale", 2, do.HandOver("0.9"))
    game.refused("not-seated", 7, hand_over(game))
    for user_id in (2, 2, 3, 4):
        assert game.presences[0] == "here"
        game.click(user_id, hand_over(game))
    assert (game.presences[0], game.news, bool(game.table.votes.to_hand_over)) == (
        "handed",
        ("handed", None, 1),
        False,
    )
    assert game.click(1, do.Look()).presences[0] == "here"


def test_one_opponent_must_wait_twelve_hours_from_the_last_draw_whoever_sits_in():
    game = dealt(2, 1, Pace.RELAXED).click(7, JOIN).click(2, do.AnswerRequest(7, let_in=True))
    game.wait(HOUR).play(TAKE).wait(12 * HOUR - 1)
    for user_id in (2, 7):
        game.refused("handover-alone", user_id, hand_over(game), when=START + 13 * HOUR)
    assert handing_over.votes_missing(game.wait(1).table) == 1
    assert (game.click(2, hand_over(game)).presences[0], game.news) == ("idle", ("idled", 2, 1))


def test_two_opponents_are_enough_to_vote():
    game = dealt(3, pace=Pace.RELAXED).wait(MINUTE)
    assert game.click(2, hand_over(game)).click(3, hand_over(game)).presences[0] == "handed"


def test_there_is_no_handing_over_where_a_clock_runs():
    game = dealt().wait(80)
    game.refused("no-handover", 2, hand_over(game))


def test_a_vote_to_hand_over_goes_with_its_voter():
    game = dealt(5, pace=Pace.RELAXED).wait(MINUTE)
    game.click(2, hand_over(game)).click(2, do.Leave()).click(2, JOIN)
    game.click(3, hand_over(game)).click(3, do.OfferSeat(person(7))).click(7, JOIN)
    assert handing_over.votes_missing(game.table) == 3


def test_two_of_those_who_hand_over_must_have_been_dealt_in():
    game = dealt(3, 2, Pace.RELAXED)
    for user_id in (7, 8):
        game.click(user_id, JOIN).click(2, do.AnswerRequest(user_id, let_in=True))
    for user_id in (7, 8, 2, 3):
        assert game.wait(MINUTE).presences[0] == "here"
        game.click(user_id, hand_over(game))
    assert game.presences[0] == "handed"


def test_a_vote_that_passes_is_announced_unless_one_plays_alone():
    assert dealt(2).click(1, do.End()).click(2, AGREE).news[0] == "vote-passed"
    assert dealt(1, 1).click(1, do.End()).news is None


def test_a_seat_that_has_been_handed_over_has_no_vote():
    game = dealt(3, pace=Pace.RELAXED).wait(MINUTE)
    game.click(2, hand_over(game)).click(3, hand_over(game))
    assert game.click(2, do.End()).click(3, AGREE).status == "ended"


@pytest.mark.parametrize(("pace", "answer"), [(Pace.NORMAL, 10 * MINUTE), (Pace.DAY_A_TURN, DAY)])
def test_someone_who_is_called_and_stays_away_is_not_counted(pace, answer):
    game = dealt(3, pace=pace).click(1, do.Pause()).click(1, do.End()).click(2, AGREE)
    assert game.all_news == [("end-proposed", 1, 2, 3)]
    assert game.view.vote_on(Motion.END).closes_at == START + answer
    assert game.changes_after(answer, lambda: game.status) == "ended"
    assert game.all_news[1:] == [("vote-passed", None, 1), ("over", None, 2, 3)]


def test_someone_who_is_there_and_does_not_agree_is_counted():
    game = dealt(2, pace=Pace.DAY_A_TURN).click(1, do.Pause()).click(1, do.End()).click(2, do.Look())
    assert (game.wait(DAY).status, game.news) == ("paused", ("vote-lapsed", None, 1))


def test_someone_who_could_not_be_reached_has_not_stayed_away():
    game = dealt(2, pace=Pace.DAY_A_TURN).click(2, do.End()).send(do.OutOfTouch(frozenset({1})))
    assert (game.wait(DAY).status, game.news) == ("playing", ("vote-lapsed", None, 2))


def test_those_who_watch_are_pinged_only_if_they_have_not_answered():
    game = dealt(5).click(1, do.End()).click(2, AGREE).click(3, do.PlayOn())
    assert game.changes_after(30, lambda: game.all_news) == [("end-proposed", 1, 4, 5)]


def test_whoever_ends_a_game_with_nobody_to_ask_is_not_pinged_about_it():
    game = dealt(2)
    game.table.put(1, replace(game.table.seats[1], presence=Presence.IDLE))
    game.click(1, do.VoteToEnd(at_once=True))
    assert (game.table.status, game.all_news) == ("ended", [("over", None, 2)])
