from collections import Counter
from random import Random

import pytest

from game.actions import DRAW, PASS, STEAL, TAKE, UNDO
from game.round import engine
from game.round.state import Did, Event, Phase
from game.rules import STANDARD
from game.view import public_view
from tests.game.hands import cards, position, refused
from tests.game.moves import (
    SETTLE,
    card,
    discard,
    four_seats,
    lay_down,
    play,
    with_stock,
)


class TestDeal:
    @pytest.mark.parametrize("seats", range(2, 9))
    def test_ten_cards_each_and_the_seat_after_the_dealer_starts(self, seats):
        state = engine.deal(STANDARD, 1, seats, seats - 1, Random(0))
        assert [len(hand) for hand in state.hands] == [10] * seats
        assert (len(state.discards), state.turn, state.phase) == (1, 0, Phase.DRAW)
        assert len(state.cards()) == (108 if seats <= 6 else 162)
        assert engine.deal(STANDARD, 1, seats, 0, Random(0)).turn == 1
        assert engine.deal(STANDARD, 1, seats, seats - 1, Random(1)).hands != state.hands

    @pytest.mark.parametrize("seats", [1, 9])
    def test_a_table_has_two_to_eight_seats(self, seats):
        with pytest.raises(ValueError, match="seats"):
            engine.deal(STANDARD, 1, seats, 0, Random(0))

    @pytest.mark.parametrize("seat", [-1, 4])
    def test_only_a_seat_can_act(self, seat):
        with pytest.raises(ValueError, match="no seat"):
            play(four_seats(), (seat, STEAL))


class TestTurn:
    def test_draw_then_discard_passes_the_turn(self):
        state = play(four_seats(), DRAW)
        assert (state.hands[0], state.fresh[0]) == (cards("KS 3H QH KD"), cards("QH"))
        state = play(state, SETTLE, discard("KD"))
        assert (state.turn, state.phase, state.upcard, state.fresh[0]) == (1, Phase.DRAW, card("KD"), ())
        assert state.events == (Event(Did.DREW, 0), Event(Did.DISCARDED, 0, cards("KD")))

    def test_only_moves_on_turn_are_steps(self):
        assert play(four_seats(), (1, STEAL), DRAW, (2, PASS), discard("KD"), SETTLE, TAKE).steps == 3

    def test_taking_the_first_upcard_empties_the_pile(self):
        view = public_view(play(four_seats(), TAKE))
        assert (view.discards, view.upcard, view.counts[0]) == ((), None, 4)

    def test_discarding_one_of_two_equal_cards_leaves_the_other(self):
        assert play(position("7H 7H", None), TAKE, discard("7H")).hands[0] == cards("7H 2C")

    @pytest.mark.parametrize("text", ["JK", "2C"])
    def test_a_joker_or_the_card_just_taken_may_be_discarded(self, text):
        assert play(position("JK 7H", None), TAKE, discard(text)).upcard is card(text)

    @pytest.mark.parametrize(
        ("moves", "code"),
        [
            ([(1, DRAW)], "not-your-turn"),
            ([TAKE, (1, discard("KD"))], "not-your-turn"),
            ([discard("KD")], "draw-first"),
            ([lay_down("7S 7H 7D | 9S 9H 9D")], "draw-first"),
            ([DRAW, TAKE], "already-drawn"),
            ([TAKE, DRAW], "already-drawn"),
            ([TAKE, discard("AS")], "not-in-hand"),
            ([TAKE, UNDO], "nothing-to-undo"),
            ([SETTLE], "nothing-to-settle"),
            ([DRAW, SETTLE, SETTLE], "nothing-to-settle"),
        ],
    )
    def test_moves_out_of_order(self, moves, code):
        state = play(four_seats(), *moves[:-1])
        with refused(code):
            play(state, moves[-1])


class TestRunningOut:
    def test_one_card_in_the_stock_then_a_steal_and_a_draw(self):
        state = play(with_stock(four_seats(), 1, buried=20), (1, STEAL), DRAW, SETTLE)
        assert [event.did for event in state.events] == [Did.DREW, Did.RESHUFFLED, Did.STOLE]
        assert (len(state.stock), state.discards, state.fresh[1][0]) == (19, (), card("4C"))
        assert Counter(state.cards()) == Counter(STANDARD.pack(4))

    def test_the_discards_under_the_top_one_are_shuffled_into_a_new_stock(self):
        before = with_stock(four_seats(), 1, buried=20)
        state = play(before, DRAW, SETTLE, discard("KD"))
        assert (state.discards, sorted(state.stock)) == (cards("KD"), sorted(before.discards))
        assert state.stock not in (before.discards, before.discards[::-1])

    @pytest.mark.parametrize("moves", [[], [DRAW], [DRAW, SETTLE]])
    def test_a_steal_needs_a_stock_card(self, moves):
        with refused("steal-no-stock"):
            play(with_stock(four_seats(), 1), *moves, (1, STEAL))

    def test_a_stock_that_cannot_be_refilled_blocks_the_round(self):
        state = play(with_stock(four_seats(), 2), (1, STEAL), DRAW, SETTLE, discard("KD"))
        assert (state.phase, state.winner, state.points()[0]) == (Phase.OVER, None, 25)

    def test_the_round_ends_although_everyone_keeps_taking_the_upcard(self):
        state = play(four_seats(), *[TAKE, discard("4C")] * 299)
        assert state.phase is Phase.DRAW
        state = play(state, TAKE, discard("4C"))
        assert (state.phase, state.winner) == (Phase.OVER, None)

    @pytest.mark.parametrize(
        ("owners", "loose", "phase"),
        [([0, 1], False, Phase.OVER), ([0, 0], False, Phase.DRAW), ([0, 1], True, Phase.DRAW)],
    )
    def test_it_is_blocked_when_all_are_down_and_nothing_fits(self, owners, loose, phase):
        table = f"7S 7S 7H 7H 7C 7C 7D 7D JK | 9S 9S 9H 9H 9C 9C 9D JK {'' if loose else '9D'}"
        state = play(position("KD KS", "QD QS", table=table, owners=owners), TAKE, discard("KD"))
        assert (state.phase, state.winner) == (phase, None)
