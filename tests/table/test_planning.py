"""Plans do what they were told, and come to an end."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game import commands as do
from game import referee
from game.actions import DRAW, Discard
from game.advice.hints import hint
from game.advice.moments import of_the_hand
from game.advice.reading import read
from game.cards import FACES, JOKER
from game.computer import hard
from game.referee import timers
from game.refusal import Refusal
from game.round.state import Did
from game.rules import Rules
from game.table.paces import Pace
from game.table.plan import PLAN_TURNS, Stop
from game.table.seats import Setup
from game.table_view import player_view, table_view
from game.view import seat_view
from storage import snapshot
from tests.game.hands import cards
from tests.kit.positions import dealt_table
from tests.kit.rigged_game import stack

DAILY = Setup(pace=Pace.DAY_A_TURN)


class Game:
    def __init__(self, seed=0, setup=DAILY, *hands, **layout):
        self.rng, self.now = Random(seed), 0
        self.table = dealt_table(3, self.rng, setup)
        if hands:
            stack(self.table, hands, **layout)

    def click(self, seat, intent):
        self.table = referee.apply(
            self.table, do.ByPerson(seat + 1, f"player{seat + 1}", intent), self.now, self.rng
        )
        timers.advance(self.table, self.now, self.rng)

    def plan(self, seat, **change):
        self.click(seat, do.ChangePlan(len(self.table.sheets), **change))

    def move(self):
        seat = self.table.dealt.turn
        self.click(seat, do.Play(self.table.step_key, (hint(seat_view(self.table.dealt, seat)).action,)))

    def tick(self):
        self.now += timers.PLAN_PAUSE
        self.table = self.table.copy()
        timers.advance(self.table, self.now, self.rng)


def planned_turn(draws, upcard="9D", **change):
    game = Game(0, DAILY, "7S 7H KS KH 2D 3C 5H 9C JD QS", upcard=upcard, draws=draws, turn=2)
    game.plan(0)
    game.plan(0, **change)
    game.table.round.turn = 0
    game.tick()
    return game.table.seats[0]


def test_the_suggested_plan_lets_cards_go_in_the_hard_players_order():
    game = Game(0, DAILY, "7S 7H KS KH 2D 3C 5H 9C JD QS", turn=2)
    game.plan(0)
    costs = {each.card: each.cost for each in hard.discards(of_the_hand(seat_view(game.table.dealt, 0)))}
    assert list(game.table.seats[0].plan.let_go) == sorted(cards("2D 3C 5H 9C JD QS"), key=costs.get)


def test_the_suggested_plan_takes_what_helps_and_throws_back_what_does_not():
    assert planned_turn("AC", upcard="AD").report.turns == ((False, *cards("AC AC")),)
    assert planned_turn("KC", upcard="AD", first=cards("2D")[0]).report.turns == ((False, *cards("KC 2D")),)
    assert planned_turn("4C", upcard="7D", first=cards("2D")[0]).report.turns == ((True, *cards("7D 2D")),)


def test_a_plan_of_named_cards_follows_its_order_and_stops_when_it_has_none_to_let_go():
    hand = cards("7S 7H KS KH 2D 3C 5H 9C JD QS")
    own = {"follows_advice": False, "keep": cards("4C"), "among": hand}
    assert planned_turn("4C", let_go=cards("5H"), **own).report.turns == ((False, *cards("4C 5H")),)
    seat = planned_turn("4C", let_go=(), **own)
    assert (seat.plan, seat.report.stop, seat.report.turns) == (
        None,
        Stop.NO_CARDS,
        ((False, *cards("4C"), None),),
    )


def test_a_plan_cannot_name_a_joker():
    game = Game(0, DAILY, "7S JK", turn=1)
    game.plan(0)
    with pytest.raises(Refusal, match="plan-joker"):
        game.plan(0, let_go=(JOKER,))


@pytest.mark.parametrize("seed", range(6))
def test_a_plan_discards_only_what_it_named_or_just_drew_and_never_lays(seed):
    rules = Rules((1, 3, 6), early_lay_off=seed % 2 == 1)
    game, stops, planned = Game(seed, Setup(rules, Pace.DAY_A_TURN)), Counter(), 0
    while game.table.is_open:
        before = game.table
        turn, plan = before.dealt.turn, before.seats[before.dealt.turn].plan
        if plan:
            game.tick()
            if len(game.table.sheets) > len(before.sheets):
                continue
            events = [
                each for each in game.table.dealt.events[len(before.dealt.events) :] if each.seat == turn
            ]
            report = game.table.seats[turn].report
            stops[report.stop] += 1
            assert {each.did for each in events} <= {
                Did.DREW,
                Did.TOOK,
                Did.DISCARDED,
                Did.RESHUFFLED,
                Did.STOLE,
            }
            if report.stop:
                assert table_view(game.table).call.user_ids == (turn + 1,)
            else:
                took, gained, gone = report.turns[-1]
                assert gone is not JOKER and (gone in plan.let_go or (gone is gained and not took))
                assert not read(seat_view(before.dealt, turn)).lay_down
                planned += 1
            assert snapshot.decode(snapshot.encode(game.table)).seats == game.table.seats
            continue
        game.move()
        for seat in range(3):
            if game.table.is_open and seat != game.table.dealt.turn and not game.table.seats[seat].plan:
                game.plan(seat)
                if game.rng.random() < 0.3:
                    game.plan(seat, follows_advice=False, keep=tuple(game.rng.sample(FACES, 20)))
    assert planned > 20 and stops[Stop.CAN_LAY]
    assert [tenure.turns for tenure in game.table.roster.tenures] == list(game.table.roster.seat_turns)


def test_plans_that_meet_each_other_stop():
    game = Game(0, DAILY, "2S 4S 6H 8H 10C QC KD 3D 5C JH")
    for seat in (1, 2, None, 0):
        if seat is None:
            game.move(), game.move()
        else:
            game.plan(seat)
            game.plan(seat, follows_advice=False)
            game.plan(seat, unkeep=FACES)
    for _ in range(200):
        game.tick()
    assert game.table.dealt.turns == 1 + 3 * PLAN_TURNS
    assert game.table.seats[1].report.stop is Stop.NO_TURNS


def test_nobody_else_can_see_a_plan():
    game = Game(0, DAILY, "7S 7H", turn=1)
    before = table_view(game.table)._replace(call=None, pings=0), player_view(game.table, 3)[1:]
    game.plan(0)
    assert (table_view(game.table)._replace(call=None, pings=0), player_view(game.table, 3)[1:]) == before


def test_a_card_that_a_named_one_has_made_useful_is_passed_over():
    game = Game(
        0, DAILY, "2S 4H 6S 8H", "5C 6C JC QC KC 2D 4D 8S KH 3H", number=3, upcard="9D", draws="AH 10C"
    )
    game.plan(1)
    game.plan(1, follows_advice=False, keep=cards("10C"))
    game.table.put(1, replace(seat := game.table.seats[1], plan=seat.plan._replace(let_go=cards("QC 8S"))))
    game.click(0, do.Play(game.table.step_key, (DRAW,)))
    game.click(0, do.Play(game.table.step_key, (Discard(cards("AH")[0]),)))
    for _ in range(3):
        game.tick()
    assert game.table.seats[1].report.turns[0].discarded is cards("8S")[0]
