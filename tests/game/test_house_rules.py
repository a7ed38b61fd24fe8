"""Further melds, face values, hand sizes and a family's own rounds, in the engine and the computers."""

from random import Random

import pytest

from game.actions import DRAW, PASS, STEAL, TAKE, UNDO, Discard, LayOff, NewMeld
from game.computer import Level, choose
from game.computer.placing import place
from game.melds import Meld
from game.round import engine
from game.round.state import Did, Event, Phase
from game.rules import MAX_TURNS, PRESETS, Contract, Goal, Rules
from game.view import seat_view
from tests.game import brute_force
from tests.game.hands import cards, meld, position, refused
from tests.game.moves import down, play
from tests.kit.cases import slow
from tests.kit.positions import random_rules

FURTHER = Rules(further_melds=True)
TABLE = "7S 7H 7D | 9S 9H 9D"


def one_round(goal, dealt=10, **options):
    return Rules((1,), contracts=(Contract(goal, dealt),), **options)


def advance(state, level, rng):
    seat = state.turn
    if engine.unsettled(state):
        if not (waiting := engine.undecided(state)):
            return engine.settle(state, rng)
        seat = waiting[0]
    return engine.apply(state, seat, choose(seat_view(state, seat), level, rng), rng)


class TestNewMeld:
    @pytest.mark.parametrize("text", ["KS KH KD", "KS KH KD JK", "3H 4H 5H", "3H 4H 5H JK", "7S 7C 7C"])
    def test_any_set_or_run_goes_on_the_table_and_can_be_undone(self, text):
        before = down("KS KH KD 3H 4H 5H JK 7C 7C 7S", TABLE, rules=FURTHER)
        state = play(before, NewMeld(meld(text)))
        assert (state.melds[-1], state.owners) == (meld(text), (0, 0, 0))
        assert state.events[-1] == Event(Did.MELDED, 0, cards(text))
        assert sorted(state.cards()) == sorted(before.cards())
        undone = play(state, UNDO)
        assert (undone.hands, undone.melds, undone.owners) == (before.hands, before.melds, before.owners)

    def test_it_needs_the_rule_a_lay_down_the_cards_and_a_meld(self):
        kings = NewMeld(meld("KS KH KD"))
        with refused("no-further-melds"):
            play(down("KS KH KD", TABLE), kings)
        with refused("not-down"):
            play(position("KS KH KD", None, rules=FURTHER), TAKE, kings)
        with refused("not-in-hand"):
            play(down("KS KH QD", TABLE, rules=FURTHER), kings)
        with refused("set-ranks"):
            play(down("KS KH QD", TABLE, rules=FURTHER), NewMeld(Meld(cards("KS KH QD"), 13)))

    def test_the_last_cards_go_out(self):
        state = play(down("2S 2H", TABLE, rules=FURTHER), NewMeld(meld("2S 2H 2C")))
        assert (state.phase, state.winner) == (Phase.OVER, 0)

    def test_it_is_a_legal_action_only_under_the_rule(self):
        twos = NewMeld(meld("2S 2H 2C"))
        assert twos in engine.legal_actions(down("2S 2H", TABLE, rules=FURTHER), 0)
        assert twos not in engine.legal_actions(down("2S 2H", TABLE), 0)


@pytest.mark.parametrize(("face_value", "points"), [(False, 70), (True, 71)])
def test_a_hand_is_scored_by_the_rules_values(face_value, points):
    assert position("2S 9H 10D KC AS JK", None, rules=Rules(face_value=face_value)).points()[0] == points


@pytest.mark.parametrize(
    ("seats", "dealt", "jokers", "pack"),
    [(2, 7, 2, 108), (8, 7, 2, 108), (4, 14, 2, 108), (5, 14, 2, 162), (7, 9, 0, 104), (8, 8, 0, 156)],
)
def test_a_third_deck_comes_in_when_fewer_than_forty_cards_would_be_left(seats, dealt, jokers, pack):
    state = engine.deal(one_round(Goal(1), dealt, jokers=jokers), 1, seats, 0, Random(0))
    assert [len(hand) for hand in state.hands] == [dealt] * seats
    assert len(state.cards()) == pack
    assert len(state.stock) >= 40


def test_each_round_deals_its_own_hand_size():
    rules = PRESETS["seven"]
    dealt = [len(engine.deal(rules, number, 4, 0, Random(0)).hands[0]) for number in rules.rounds]
    assert dealt == [10] * 4 + [12] * 3


class TestComputers:
    def test_a_further_meld_is_laid_only_where_the_rule_allows_it(self):
        assert place(seat_view(down("KS KH KD 5D", TABLE, rules=FURTHER), 0)) == NewMeld(meld("KS KH KD"))
        assert place(seat_view(down("KS KH KD 5D", TABLE), 0)) is None

    def test_a_meld_goes_before_a_lay_off_that_would_break_it(self):
        assert place(seat_view(down("5C 6C 7C KD", TABLE, rules=FURTHER), 0)) == NewMeld(meld("5C 6C 7C"))

    def test_cards_that_can_be_laid_off_make_no_meld_for_the_others_to_build_on(self):
        assert isinstance(place(seat_view(down("7C 7C 7S KD", TABLE, rules=FURTHER), 0)), LayOff)

    @pytest.mark.parametrize("level", Level)
    def test_the_third_card_of_a_further_meld_is_taken(self, level):
        for rules, action in ((FURTHER, TAKE), (Rules(), DRAW)):
            state = position("KS KH 3D", None, upcard="KD", table=TABLE, owners=(0, 0), rules=rules)
            assert choose(seat_view(state, 0), level, Random(0)) is action

    def test_hard_steals_the_third_card_of_a_further_meld(self):
        for rules, action in ((FURTHER, STEAL), (Rules(), PASS)):
            state = position(None, "KS KH 3D", None, upcard="KD", table=TABLE, owners=(1, 1), rules=rules)
            assert choose(seat_view(state, 1), Level.HARD, Random(0)) is action

    def test_hard_keeps_a_pair_for_a_further_meld(self):
        view = seat_view(down("KS KH", TABLE, rules=FURTHER), 0)
        assert choose(view, Level.HARD, Random(0)) == Discard(cards("2C")[0])

    def test_hard_sheds_by_face_value(self):
        view = seat_view(down("3S 8H", "QS QH QD | KS KH KD", rules=Rules(face_value=True)), 0)
        assert choose(view, Level.HARD, Random(0)) == Discard(cards("8H")[0])

    def test_a_goal_is_played_alike_whatever_its_rounds_number(self):
        def events(rules, number):
            rng = Random(1)
            state = engine.deal(rules, number, 3, 0, rng)
            while state.phase is not Phase.OVER:
                state = advance(state, Level.HARD, rng)
            return state.events

        assert events(one_round(Goal(3)), 1) == events(Rules(), 4)


@pytest.mark.parametrize(
    ("level", "seats"),
    [
        slow(level, seats) if level is Level.HARD and seats in (4, 6, 8) else (level, seats)
        for level in Level
        for seats in range(2, 9)
    ],
)
def test_every_game_ends_without_an_illegal_move(level, seats):
    rng = Random(f"{level}/{seats}")
    rules = random_rules(rng, most_rounds=3)
    for number in rules.rounds:
        state = engine.deal(rules, number, seats, rng.randrange(seats), rng)
        for _ in range(20 * MAX_TURNS):
            if (state := advance(state, level, rng)).phase is Phase.OVER:
                break
        assert state.phase is Phase.OVER
        assert sorted(state.cards()) == sorted(rules.pack(seats, number))
        assert all(map(brute_force.is_meld, state.melds))
