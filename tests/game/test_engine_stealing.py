import pytest

from game.actions import DRAW, PASS, STEAL, TAKE, UNDO
from game.cards import without
from game.round import engine
from game.round.state import Did, Event, Offer, Phase
from game.view import seat_view
from tests.game.hands import cards, position, refused
from tests.game.moves import (
    SETTLE,
    TWO_SETS,
    card,
    discard,
    four_seats,
    lay_down,
    lay_off,
    play,
)


class TestStealing:
    def test_three_presses_are_one_steal(self):
        before = four_seats()
        state = play(before, (2, STEAL), (2, STEAL), DRAW, (2, STEAL), SETTLE)
        assert sorted(without(state.hands[2], before.hands[2])) == sorted(cards("4C JD"))
        assert (len(state.hands[2]), state.turn, state.upcard) == (12, 0, None)
        assert state.events[-1] == Event(Did.STOLE, 2, cards("4C"))
        with refused("card-gone"):
            play(state, (2, STEAL))

    def test_the_nearer_claimant_wins_and_both_are_told(self):
        state = four_seats()
        state.turn = 2
        state = play(state, (1, STEAL), DRAW, (3, STEAL), SETTLE)
        assert (len(state.hands[3]), len(state.hands[1])) == (12, 10)
        assert seat_view(state, 3).fresh == cards("4C JD")
        assert seat_view(state, 1).outbid == Event(Did.STOLE, 3, cards("4C"))
        assert seat_view(state, 0).outbid is seat_view(state, 3).outbid is None

    def test_taking_the_upcard_voids_the_claims_at_no_cost(self):
        before = four_seats()
        state = play(before, (1, STEAL), TAKE)
        assert (state.hands[1], state.steals, engine.unsettled(state)) == (before.hands[1], [0] * 4, False)
        assert seat_view(state, 1).outbid == Event(Did.TOOK, 0, cards("4C"))

    @pytest.mark.parametrize("settled_first", [False, True])
    def test_the_news_of_being_outbid_ends_with_the_seats_next_move(self, settled_first):
        state = play(four_seats(), DRAW, *[SETTLE] * settled_first)
        state.outbid[0] = Event(Did.TOOK, 3, cards("9D"))
        assert play(state, discard("KD")).outbid[0] is None

    def test_a_claim_is_secret_and_can_be_withdrawn(self):
        before = four_seats()
        state = play(before, (1, STEAL))
        assert seat_view(state, 1).claimed
        assert all(seat_view(state, seat) == seat_view(before, seat) for seat in (0, 2, 3))
        assert play(state, (1, PASS), DRAW, SETTLE).hands[1] == before.hands[1]

    def test_neither_the_player_on_turn_nor_the_discarder_may_steal(self):
        assert engine.rivals(four_seats()) == [1, 2, 3]
        state = play(four_seats(), TAKE, discard("KD"))
        assert engine.rivals(state) == [2, 3]
        with refused("steal-own-discard"):
            play(state, (0, STEAL))
        with refused("steal-on-turn"):
            play(state, STEAL)

    def test_only_seats_that_could_change_the_outcome_are_waited_for(self):
        state = play(four_seats(), DRAW)
        assert engine.undecided(state) == [1, 2, 3]
        assert engine.undecided(play(state, (2, STEAL))) == [1]
        assert engine.undecided(play(state, (2, PASS))) == [1, 3]
        assert engine.undecided(play(state, (2, STEAL), (1, PASS))) == []

    def test_a_quick_discard_is_held_so_the_card_can_still_be_claimed(self):
        state = play(four_seats(), DRAW, discard("KD"))
        assert (state.upcard, state.turn, card("KD") in state.hands[0]) == (card("4C"), 0, True)
        assert (seat_view(state, 0).held, seat_view(state, 2).held) == (discard("KD"), None)
        for move in (discard("KS"), UNDO):
            with refused("move-held"):
                play(state, move)
        state = play(state, (2, STEAL), SETTLE)
        assert (state.fresh[2], state.discards, state.turn) == (cards("4C JD"), cards("KD"), 1)

    @pytest.mark.parametrize(
        ("number", "hand", "moves"),
        [
            (1, TWO_SETS, [lay_down("7S 7H 7D | 9S 9H 9D"), lay_off("7C")]),
            (1, "7S 7H 9S 9H 9D", [lay_down("7S 7H 7C | 9S 9H 9D")]),
            (6, f"{TWO_SETS} 2H 3H 4H 5H", [lay_down("7S 7H 7D | 9S 9H 9D | 2H 3H 4H 5H")]),
        ],
    )
    def test_going_out_is_held_and_the_thief_scores_the_stolen_cards(self, number, hand, moves):
        state = play(position(hand, "KS", number=number, stock="7C AD"), DRAW, *moves)
        assert (state.phase, state.held) == (Phase.PLAY, moves[-1])
        state = play(state, (1, STEAL), SETTLE)
        assert (state.winner, state.points()) == (0, (0, 30))

    def test_an_illegal_move_is_refused_rather_than_held(self):
        with refused("not-in-hand"):
            play(four_seats(), DRAW, discard("AS"))

    def test_an_unclaimed_card_goes_to_the_first_comer(self):
        state = play(four_seats(), (3, PASS), DRAW, SETTLE)
        assert state.offer is Offer.FREE
        state = play(state, (3, STEAL))
        assert len(state.hands[3]) == 12
        with refused("card-gone"):
            play(state, (1, STEAL))

    @pytest.mark.parametrize("moves", [[TAKE], [DRAW, (3, STEAL), SETTLE]])
    def test_an_uncovered_card_is_dead(self, moves):
        state = play(four_seats(), DRAW, SETTLE, discard("KD"), *moves)
        assert (state.discards, state.upcard) == (cards("4C"), None)
        with refused("card-gone"):
            play(state, (2, STEAL))

    def test_an_answer_does_not_carry_over_to_the_next_card(self):
        state = play(four_seats(), (2, STEAL), (3, PASS), TAKE, discard("KD"), DRAW)
        assert engine.undecided(state) == [2, 3]
        assert play(state, SETTLE).steals == [0] * 4

    def test_a_card_helps_if_it_brings_the_goal_nearer_or_can_be_laid_off(self):
        state = position("7S 7H 9S 9H", "7C 7D", table="KS KH KD | QS QH QD", owners=[1, 1])
        for seat, helpful in enumerate(["7D", "KC"]):
            assert tuple(filter(seat_view(state, seat).helps, cards("7D KC 3C"))) == cards(helpful)
