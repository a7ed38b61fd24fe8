import pytest

from game.actions import DRAW, STEAL, TAKE, UNDO, LayDown, LayOff, Swap
from game.cards import JOKER
from game.round import engine
from game.round.state import Did, Event, Phase
from game.rules import STANDARD, Rules
from tests.game.hands import cards, meld, melds, position, refused
from tests.game.moves import (
    SETTLE,
    TWO_SETS,
    card,
    discard,
    down,
    four_seats,
    lay_down,
    lay_off,
    play,
)


class TestLayingDown:
    @pytest.mark.parametrize(
        ("number", "text"),
        [
            (1, "7S 7S 7D | 9S 9H JK"),
            (2, "7S 7H 7D | JS QS KS AS"),
            (3, "AS 2S 3S 4S | JK 5H JK 7H"),
            (4, "7S 7H 7D | 8S 8H 8D | 9S 9H 9D"),
            (5, "AS 2S 3S | JK 5H JK | QD KD AD"),
        ],
    )
    def test_each_goal_goes_down_at_once(self, number, text):
        state = play(position(text.replace("|", " ") + " KC", None, number=number), TAKE, lay_down(text))
        assert (state.melds, set(state.owners), state.hands[0]) == (melds(text), {0}, cards("2C KC"))

    def test_a_card_counts_once(self):
        state = play(position("8S 8H 8D 6D 7D 9D", None, number=2), TAKE)
        assert not any(isinstance(action, LayDown) for action in engine.legal_actions(state, 0))
        with refused("not-in-hand", cards=cards("8D")):
            play(state, lay_down("8S 8H 8D | 6D 7D 8D 9D"))

    def test_part_of_the_goal_is_refused(self):
        with refused("goal-unmet"):
            play(position(TWO_SETS, None), TAKE, lay_down("7S 7H 7D"))

    def test_nobody_lays_down_twice(self):
        with refused("already-down"):
            play(down(TWO_SETS, "3S 3H 3D | 4S 4H 4D"), lay_down("7S 7H 7D | 9S 9H 9D"))

    @pytest.mark.parametrize("last", [discard("7C"), lay_off("7C")])
    def test_going_out_with_or_without_a_discard(self, last):
        state = position(TWO_SETS, "AS KS 5S JK", upcard="7C")
        state = play(state, TAKE, lay_down("7S 7H 7D | 9S 9H 9D"), last)
        assert (state.phase, state.winner, state.points()) == (Phase.OVER, 0, (0, 55))
        for move in (DRAW, UNDO, (1, STEAL)):
            with refused("round-over"):
                play(state, move)


class TestRoundSix:
    HAND = f"{TWO_SETS} 7C 3C 4C 5C 6C"

    def test_the_melds_may_be_longer_and_take_the_whole_hand(self):
        whole = lay_down("7S 7H 7D 7C | 9S 9H 9D | 2C 3C 4C 5C 6C")
        state = play(position(self.HAND, None, number=6), TAKE, whole)
        assert (state.winner, state.discards) == (0, ())

    def test_one_card_left_is_the_discard(self):
        state = play(
            position(self.HAND, None, number=6), TAKE, lay_down("7S 7H 7D 7C | 9S 9H 9D | 3C 4C 5C 6C")
        )
        assert (state.winner, state.discards) == (0, cards("2C"))

    def test_two_cards_left_are_too_many(self):
        with refused("whole-hand", cards=cards("2C 7C")):
            play(position(self.HAND, None, number=6), TAKE, lay_down("7S 7H 7D | 9S 9H 9D | 3C 4C 5C 6C"))

    def test_no_house_rule_allows_lay_offs(self):
        assert not engine.may_lay_off(position(None, None, number=6, rules=Rules(early_lay_off=True)), 0)


class TestLayingOff:
    def test_a_joker_may_go_low_and_open_the_way(self):
        state = play(down("JK 4H KD", "6H 7H 8H 9H"), lay_off("JK", low=True), lay_off("4H", low=True))
        assert state.melds == melds("4H JK 6H 7H 8H 9H")

    def test_a_run_grows_card_by_card(self):
        state = play(down("4S 3S 9S KD", "5S 6S 7S 8S"), lay_off("4S", low=True), lay_off("3S", low=True))
        assert play(state, lay_off("9S")).melds == melds("3S 4S 5S 6S 7S 8S 9S")

    def test_the_runs_of_round_five_grow_too(self):
        assert play(down("8S 9S KD", "5S 6S 7S", number=5), lay_off("8S 9S")).melds == melds("5S 6S 7S 8S 9S")

    @pytest.mark.parametrize(("index", "sizes"), [(0, [4, 4]), (1, [3, 5])])
    def test_the_player_chooses_between_melds(self, index, sizes):
        state = down("9C KD", "9S 9H 9D | 5C 6C 7C 8C")
        assert lay_off("9C", index) in engine.legal_actions(state, 0)
        assert [len(each.cards) for each in play(state, lay_off("9C", index)).melds] == sizes

    def test_on_anyones_melds_from_the_turn_of_laying_down(self):
        state = play(position(f"{TWO_SETS} KC", None, table="KS KH KD | QS QH QD", owners=[1, 1]), TAKE)
        with refused("not-down"):
            play(state, lay_off("KC"))
        state = play(state, lay_down("7S 7H 7D | 9S 9H 9D"), lay_off("KC"))
        assert (state.hands[0], state.owners) == (cards("2C"), (1, 1, 0, 0))

    @pytest.mark.parametrize(
        ("table", "action", "needs"),
        [
            ("5H 6H 7H 8H", lay_off("2S"), "9H 4H"),
            ("5H 6H 7H 8H", lay_off("9H", low=True), "9H 4H"),
            ("5H 6H 7H 8H", lay_off("9H 2S"), "10H 4H"),
            ("JS QS KS AS", lay_off("2S"), "10S"),
            ("JS QS KS AS", lay_off("JK"), "10S"),
            ("5H 6H 7H JK", lay_off("JK"), "9H 4H"),
            ("5H JK 7H JK 9H", lay_off("JK"), "10H 4H"),
            ("7S 7H JK", lay_off("JK"), "7S 7H 7C 7D"),
            ("2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD", lay_off("2S"), "AD"),
        ],
    )
    def test_a_card_that_does_not_fit_is_told_what_would(self, table, action, needs):
        with refused("does-not-fit", cards=cards(needs)):
            play(down("2S 9H JK", table), action)

    @pytest.mark.parametrize(
        ("action", "code"),
        [
            (lay_off("JK", 1), "meld-full"),
            (lay_off("7C", 2), "no-such-meld"),
            (lay_off("7C", -2), "no-such-meld"),
            (lay_off("7C 7C"), "not-in-hand"),
            (LayOff(()), "nothing-fits"),
        ],
    )
    def test_other_refusals(self, action, code):
        state = down("7C JK", "7S 7H 7D | AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD")
        with refused(code):
            play(state, action)


class TestUndo:
    def laid(self, *first):
        state = play(position(f"{TWO_SETS} 7C KD", None, None), *first)
        return state, play(state, lay_down("7S 7H 7D | 9S 9H 9D"), lay_off("7C"))

    def test_it_takes_back_what_the_turn_laid(self):
        before, laid = self.laid(TAKE)
        state = play(laid, UNDO, UNDO)
        assert (state.hands, state.melds, state.owners) == (before.hands, (), ())
        assert state.events == (*before.events, Event(Did.UNDID, 0))
        assert play(state, lay_down("7S 7H 7D | 9S 9H 9D"), UNDO).events == state.events

    def test_a_steal_in_between_stands(self):
        state = play(self.laid(DRAW)[1], (1, STEAL), SETTLE, UNDO, UNDO)
        assert len(state.hands[1]) == 12
        assert [event.did for event in state.events] == [Did.DREW, Did.STOLE, Did.UNDID]

    def test_it_does_not_reach_an_earlier_turn(self):
        state = play(self.laid(TAKE)[1], discard("KD"), TAKE)
        with refused("nothing-to-undo"):
            play(state, UNDO)


class TestHouseRules:
    SWAPS = Rules(joker_swap=True)

    def test_the_steal_limit_is_per_player(self):
        state = play(
            four_seats(rules=Rules(steal_limit=1)), (2, STEAL), (3, STEAL), DRAW, SETTLE, discard("KD")
        )
        assert engine.rivals(state) == [3]
        with refused("steal-limit"):
            play(state, (2, STEAL))
        assert engine.rivals(four_seats(rules=Rules(steal_limit=0))) == []

    def test_laying_off_early_can_even_win(self):
        rules = Rules(early_lay_off=True)
        state = position("7C 7C", None, table="7S 7H 7D | 9S 9H 9D", owners=[1, 1], rules=rules)
        assert play(state, TAKE, lay_off("7C 7C"), discard("2C")).winner == 0

    def test_a_swap_brings_the_joker_to_the_hand(self):
        state = play(down("7H KD", "5H 6H JK 8H", rules=self.SWAPS), Swap(card("7H"), 0))
        assert (state.melds, state.hands[0]) == ((meld("5H 6H 7H 8H"),), cards("2C KD JK"))

    @pytest.mark.parametrize(("rules", "phase"), [(STANDARD, Phase.OVER), (SWAPS, Phase.DRAW)])
    def test_a_round_is_not_blocked_while_a_joker_can_be_had(self, rules, phase):
        table = "7S 7S 7H 7H 7C 7C 7D 7D JK | AD 2D 3D JK 5D 6D JK 8D 9D 10D JD QD KD AD"
        state = position("KH KS", "QH QS", table=table, owners=[0, 1], rules=rules)
        assert play(state, TAKE, discard("KH")).phase is phase

    def test_an_undone_swap_leaves_no_trace_in_the_hand(self):
        before = down("7H KD", "5H 6H JK 8H", rules=self.SWAPS)
        state = play(before, Swap(card("7H"), 0), UNDO)
        assert (state.hands, state.fresh, state.melds) == (before.hands, before.fresh, before.melds)

    @pytest.mark.parametrize(
        ("rules", "owner", "swap", "code"),
        [
            (STANDARD, 0, Swap(card("7H"), 0), "no-swaps"),
            (Rules(joker_swap=True, early_lay_off=True), 1, Swap(card("7H"), 0), "not-down"),
            (SWAPS, 0, Swap(card("KD"), 0), "no-such-joker"),
            (SWAPS, 0, Swap(JOKER, 0), "no-such-joker"),
            (SWAPS, 0, Swap(card("KD"), 1), "no-such-joker"),
            (SWAPS, 0, Swap(card("9H"), 0), "not-in-hand"),
        ],
    )
    def test_refused_swaps(self, rules, owner, swap, code):
        state = position("7H KD", None, table="6H JK 8H JK | KS KH JK", owners=[owner] * 2, rules=rules)
        with refused(code):
            play(state, TAKE, swap)
