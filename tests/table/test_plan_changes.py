"""Making, changing and stopping a plan."""

import pytest

from game import commands as do
from game.actions import DRAW
from game.referee import calls, timers
from game.rules import Rules
from game.table.paces import Pace
from game.table.plan import Plan, Report, Stop
from tests.game.hands import cards
from tests.table.sitting import DAY, JOIN, card, dealt

HAND = "7S 7H KS KH 2D 3C 5H 9C JD JK"
START_PLAN = do.ChangePlan(0)


def planning(hand=HAND, draws="", rules=None, melds=(), **change):
    """User 2 plans, while user 1 is about to draw and discard the first of `draws`."""
    game = dealt(2, pace=Pace.DAY_A_TURN, rules=rules).stacked("", hand, draws=draws, melds=melds)
    return game.click(2, START_PLAN).click(2, do.ChangePlan(0, **change))


def unadvised(*layout, **change):
    return planning(*layout, rules=Rules(hints=False), **change)


def played(game):
    return game.turn().wait(timers.PLAN_PAUSE).table.seats[1]


def test_a_plan_is_for_slow_games_with_others_and_for_a_later_turn():
    dealt().refused("no-plans", 2, START_PLAN)
    dealt(1, 1, Pace.DAY_A_TURN).refused("no-plans", 1, START_PLAN)
    game = dealt(pace=Pace.RELAXED).stacked(draws="AC")
    game.refused("plan-on-turn", 1, START_PLAN)
    game.refused("round-over", 2, do.ChangePlan(1))
    game.refused("plan-over", 2, do.ChangePlan(0, keep=cards("2S")))
    game.play(DRAW).discard().click(1, START_PLAN)
    game.refused("not-in-hand", 1, do.ChangePlan(0, let_go=cards("AC")), cards=cards("AC"))


def test_the_suggested_plan_lets_spare_cards_go_first_and_never_a_joker():
    let_go = planning().table.seats[1].plan.let_go
    assert (set(let_go[:5]), card("JK") in let_go) == (set(cards("2D 3C 5H 9C JD")), False)


def test_with_hints_off_a_plan_starts_empty_and_takes_no_advice():
    game = unadvised()
    assert game.table.seats[1].plan == Plan(follows_advice=False)
    game.refused("hints-off", 2, do.ChangePlan(0, follows_advice=True))


def test_a_plan_that_stops_following_advice_names_what_was_advised():
    game = planning("7S 7H KS KH KD", follows_advice=False)
    assert game.table.seats[1].plan.keep >= set(cards("7D 7C"))
    assert game.click(2, do.ChangePlan(0, follows_advice=True)).table.seats[1].plan.follows_advice


def test_cards_to_let_go_keep_their_order():
    game = unadvised(let_go=cards("9C 2D"))
    game.click(2, do.ChangePlan(0, let_go=cards("3C"), among=cards("3C 5H"), first=card("5H")))
    assert game.table.seats[1].plan.let_go == cards("9C 2D 3C")


@pytest.mark.parametrize("intent", [do.ChangePlan(0, cancel=True), do.Leave()])
def test_a_plan_ends_when_it_is_cancelled_or_its_player_leaves(intent):
    assert planning().click(2, intent).click(2, JOIN).table.seats[1].plan is None


def test_a_move_of_ones_own_ends_the_plan():
    seat = planning().turn().play(DRAW).table.seats[1]
    assert (seat.plan, seat.report) == (None, None)


def test_a_planned_turn_uses_up_its_card_and_counts_as_ones_own():
    game = unadvised(HAND, "4C", keep=cards("4C"), let_go=cards("9C 2D"))
    assert (played(game).plan.let_go, game.time_left) == (cards("2D"), DAY)
    assert game.table.roster.tenure_of(2).turns == 1
    turns = ((True, *cards("4C 9C")),)
    assert game.click(2, do.ChangePlan(0, keep=cards("4D"))).table.seats[1].report == Report(turns)
    seat = game.go_out().table.seats[1]
    assert (seat.plan, seat.report) == (None, Report(turns, Stop.NEW_ROUND))


def test_a_plan_keeps_a_joker_that_it_draws():
    seat = played(unadvised("2D 3C 5H 9C", "AC JK", let_go=cards("9C")))
    assert seat.report.turns == ((False, *cards("JK 9C")),)


@pytest.mark.parametrize(
    ("hand", "draws", "melds", "turns"),
    [
        ("7S 7H 7D KS KH KD", "AC", (), ()),
        ("7S 7H KS KH KD", "7D", (), ()),
        ("7S 7H KS KH KD", "AC 7D", (), ((False, card("7D"), None),)),
        ("7C 2D", "AC", [(1, "7S 7H 7D"), (1, "KS KH KD")], ()),
    ],
    ids=["in hand", "face up", "drawn", "lay-off"],
)
def test_a_plan_stops_and_calls_its_player_when_cards_can_be_laid(hand, draws, melds, turns):
    game = unadvised(hand, draws, melds=melds)
    seat = played(game)
    assert (seat.plan, seat.report) == (None, Report(turns, Stop.CAN_LAY))
    assert (calls.current(game.table).user_ids, game.time_left) == ((2,), DAY)


def test_a_plan_of_someone_who_is_down_lets_go_of_the_first_named_card():
    game = dealt(2, pace=Pace.DAY_A_TURN).stacked("2C", "KS 9D", draws="3H 5C", melds=[(1, "7S 7H 7D")])
    game.click(2, START_PLAN).click(2, do.ChangePlan(0, keep=(card("5C"),), first=card("9D")))
    game.turn().wait(3)
    assert set(game.table.dealt.hands[1]) == {card("KS"), card("5C")}
