"""Votes to end a game and to hand over a seat, as they are cast."""

import pytest

from game import commands as do
from game.actions import TAKE
from game.referee import voting
from game.table.seats import Pace
from tests.table.sitting import HOUR, JOIN, MINUTE, START, dealt, person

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
    assert voting.end_votes_missing(game.table) == 2
    game.click(3, do.PlayOn()).refused("vote-over", 4, AGREE)
    game.refused("vote-over", 4, do.PlayOn())
    assert (game.status, game.news[0]) == ("playing", "vote-failed")


def test_a_proposal_can_be_withdrawn_and_made_twice_a_round():
    game = dealt()
    for _ in range(2):
        assert not game.click(2, do.VoteToEnd()).click(2, do.PlayOn()).table.votes.to_end
    game.refused("often-propose", 2, do.End())
    assert game.click(3, do.End()).table.votes.to_end


def test_a_vote_to_end_outlasts_the_turn_but_not_the_round_or_its_proposer():
    game = dealt().click(2, do.End())
    assert game.turn().table.votes.to_end
    assert (bool(game.go_out().table.votes.to_end), game.news[0]) == (False, "vote-lapsed")
    assert not dealt().click(2, do.End()).click(2, do.Leave()).table.votes.to_end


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
    assert voting.handover_votes_missing(game.wait(1).table) == 1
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
    assert voting.handover_votes_missing(game.table) == 3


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
