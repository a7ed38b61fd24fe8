"""Offers, plans, wishes and removals do what was asked for, and no more."""

import pytest

from game import commands as do
from game.actions import DRAW
from game.referee.credit import credits_of
from game.rules import Rules
from game.table.paces import Pace
from tests.game.hands import cards
from tests.table.sitting import JOIN, card, dealt, person
from tests.table.test_plan_changes import planning, played, unadvised


def test_only_its_giver_withdraws_an_offer():
    game = dealt().click(1, do.OfferSeat(person(7)))
    game.refused("offer-over", 2, do.WithdrawOffer(7))
    game.refused("offer-over", 1, do.WithdrawOffer(8))
    game.click(1, do.Leave()).click(1, do.WithdrawOffer(7)).refused("no-free-seat", 7, JOIN)
    game.refused("offer-over", 1, do.WithdrawOffer(7))


def test_a_plan_keeps_both_copies_of_a_card():
    game = unadvised("KS 2D 3C 5H 9C", "AC KH AD KH", keep=cards("KH"), let_go=cards("9C 2D"))
    played(game)
    assert played(game).report.turns == ((False, *cards("KH 9C")), (False, *cards("KH 2D")))


def test_a_card_that_is_chosen_to_be_kept_is_not_let_go():
    assert card("9C") in planning().table.seats[1].plan.let_go
    assert card("9C") not in planning(keep=cards("9C")).table.seats[1].plan.let_go


@pytest.mark.parametrize("turns", [0, 1])
def test_a_wish_gets_a_free_upcard(turns):
    game = dealt(4).stacked(draws="AC AD AH")
    for _ in range(turns):
        game.turn().click(4, do.Wish(0, add=cards("9D")))  # It lies beneath the upcard.
    wisher, upcard = turns + 2, game.table.dealt.upcard
    game.play(DRAW).wait(11)
    assert game.table.dealt.offer == "free"
    game.click(wisher, do.Wish(0, add=(upcard,)))
    assert (game.table.dealt.fresh[wisher - 1][0], game.table.seats[wisher - 1].wishes) == (upcard, set())


def test_removing_someone_who_timed_out_neither_counts_for_them_nor_wins_for_the_moderator():
    game = dealt(2, 1, Pace.FAST, Rules((1,)))
    for _ in range(2):
        game.stacked(turn=1).wait(35)
    assert game.presences[1] == "idle"
    moderator, removed = credits_of(game.click(1, do.Remove(2), moderator=True).go_out().table)
    assert (moderator.place, moderator.won, moderator.may_rise) == (1, False, False)
    assert (removed.place, removed.rated, removed.away) == (None, False, False)
