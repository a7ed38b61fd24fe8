from collections import Counter
from random import Random

import pytest

from game import engine
from game.actions import DRAW, PASS, STEAL, TAKE, UNDO, Discard, Fit, LayDown, LayOff, Swap
from game.cards import JOKER, without
from game.rules import STANDARD, Rules
from game.state import Did, Event, Offer, Phase
from game.view import public_view, seat_view
from tests.game.hands import cards, meld, melds, position, refused

SETTLE = "settle"
TWO_SETS = "7S 7H 7D 9S 9H 9D"


def play(state, *moves):
    """Make each move: an action by the seat on turn, a (seat, action) pair, or SETTLE."""
    rng = Random(0)
    for move in moves:
        if move == SETTLE:
            state = engine.settle(state, rng)
        else:
            state = engine.apply(state, *(move if isinstance(move, tuple) else (state.turn, move)), rng)
    return state


def card(text):
    return cards(text)[0]


def discard(text):
    return Discard(card(text))


def lay_down(text):
    return LayDown(melds(text))


def lay_off(text, index=0, low=False):
    return LayOff(tuple(Fit(each, index, low) for each in cards(text)))


def four_seats(**options):
    return position("KD KS 3H", None, None, None, upcard="4C", stock="QH JD 10D", **options)


def down(hand, table, **options):
    """Seat 0 laid these melds earlier, and has just taken 2C."""
    return play(position(hand, None, table=table, owners=[0] * len(melds(table)), **options), TAKE)


def with_stock(state, stock, buried=0):
    """The same round with a stock this small. Its other cards go under the upcard, or to the last seat."""
    state = state.copy()
    gone, state.stock = state.stock[:-stock], state.stock[-stock:]
    state.discards = (*gone[:buried], *state.discards)
    state.hands[-1] = tuple(sorted(state.hands[-1] + gone[buried:]))
    return state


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
