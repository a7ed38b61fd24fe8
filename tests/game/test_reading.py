"""The grouping, the marked cards, what is missing, the warnings and the hints never contradict each other."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from game.actions import DRAW, PASS, STEAL, TAKE, UNDO, Discard, Fit, LayDown, LayOff
from game.advice.hints import Reason, hint
from game.advice.reading import precious, read, worth_stealing, worth_taking
from game.cards import JOKER, hand_points, parse_card, parse_cards, without
from game.computer import Level
from game.melds import check_part, make_runs, make_set
from game.refusal import Refusal
from game.round import engine
from game.round.state import Phase
from game.rules import ALL_ROUNDS, GOALS, Rules
from game.search.finishing import check_finishable
from game.search.laying import fits
from game.search.progress import lacking, wanted
from game.table.seats import Setup
from game.view import seat_view
from tests.game.hands import cards, position
from tests.game.test_computer import COSTLY_STEAL, moves, random_round, to_discard, to_steal
from tests.kit.positions import dealt_table
from tests.kit.rigged_game import stack


def own(state):
    return seat_view(state, 0)


def test_nothing_that_the_hand_is_waiting_for_or_can_lay_off_is_spare():
    state = position("7S 7H 7C 7D 2S 2H JC JD 8S 3D", None, table="8H 8C 8D|KS KH KD", owners=(1, 1))
    reading = read(own(state))
    assert {card.rank for card in reading.wanted} == {2, 11}
    assert reading.spare == cards("3D")


def test_a_hand_with_no_spare_card_gives_up_its_weakest_way_and_stops_asking_for_it():
    reading = read(own(to_discard("7S 7H 7C 2S 2H JC JD 4S 4H 9S 9H")))
    assert [card.rank for card in reading.spare] == [reading.spare[0].rank] * 2
    assert len({card.rank for card in reading.wanted}) == 3
    assert reading.spare[0].rank not in {card.rank for card in reading.wanted}


def test_early_lay_offs_spare_the_goal():
    setting = {"table": "8H 8C 8D|KS KH KD", "owners": (1, 1), "rules": Rules(early_lay_off=True)}
    for hand in ("JS JH JD 4S 4H JK 8S 2D 3C", "JS JH 4S 4H JK 8S 2D 3C"):
        assert [fit.card for fit in read(own(to_discard(hand, **setting))).lay_offs] == list(cards("8S"))


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        (position("5S 5H 9S 9H 2D 3C 7S 8H JD QS", None, upcard="9D"), (TAKE, Reason.TAKE_NEARER, 1)),
        # The twelve other fives and nines, and the four jokers.
        (position("5S 5H 9S 9H 2D 3C 7S 8H JD QS", None, upcard="AD"), (DRAW, Reason.DRAW, 16)),
        (
            position("AS 7D", None, upcard="3C", table="KH KD KC|3S 3H 3D", owners=(0, 0)),
            (TAKE, Reason.TAKE_FITS, 2),
        ),
        (position("5S 5H 5C 9S 9H 3C 7S 8H JD AS", None, upcard="5D"), (TAKE, Reason.TAKE_LATER, 0)),
        (to_steal("5S 5H 5D 9S 9H 9D KS KH 2D 3C", upcard="KD", number=4), (STEAL, Reason.STEAL_NEARER, 0)),
        (to_steal(COSTLY_STEAL, upcard="AD"), (PASS, Reason.PASS_COSTLY, 12)),
    ],
)
def test_a_hint_has_the_positions_own_numbers(state, expected):
    found = hint(own(state))
    assert (found.action, found.reason, found.number) == expected


def assert_one_reading(view):
    reading, goal = read(view), view.public.goal
    grouped = [card for group in reading.groups for card in group.cards]
    assert Counter([*grouped, *reading.fitting, *reading.kept, *reading.spare]) == Counter(view.hand)
    assert JOKER not in reading.spare
    assert not any(precious(view, card) for card in reading.spare)
    assert not Counter(fit.card for fit in reading.lay_offs) - Counter(reading.fitting)
    if reading.groups:
        rest = without(view.hand, [*reading.spare, *(fit.card for fit in reading.lay_offs)])
        assert reading.lacks == lacking(view.hand, goal) == lacking(rest, goal)
        assert reading.lacks == sum(group.lacks for group in reading.groups)
        assert all(lacking((*rest, card), goal) == reading.lacks - 1 for card in reading.wanted)
        assert all(view.helps(card) for card in reading.wanted)
        if reading.lacks == 1 and len(reading.spare) > 2:
            assert set(reading.wanted) == set(wanted(view.hand, goal))
    sets = [] if goal.whole_hand else [meld for meld in view.public.melds if not meld.is_run]
    assert not fits(reading.spare, sets)


def assert_hint_agrees(view, found):
    reading, upcard = read(view), view.public.upcard
    match found.action:
        case Discard(card):
            assert not reading.lay_down and not reading.lay_offs
            assert card in reading.spare or found.reason in (Reason.DISCARD_NEEDED, Reason.DISCARD_LAST)
            assert (found.reason is Reason.DISCARD_NEEDED) <= (not reading.spare)
            assert set(found.others) <= set(reading.spare) - {card}
            assert (
                found.reason is not Reason.DISCARD_DEAR or view.public.counts[found.seat] == found.total <= 2
            )
        case LayDown(melds):
            assert [meld.cards for meld in melds] == [group.cards for group in reading.groups]
            assert found.number == hand_points(found.cards)
        case LayOff(going):
            assert going == reading.lay_offs
        case action if action in (DRAW, TAKE, STEAL, PASS):
            says_it_helps = found.reason.endswith(("nearer", "fits", "lengthens", "costly"))
            assert (action is TAKE) == (view.on_turn and worth_taking(view, upcard))
            assert (action is STEAL) == worth_stealing(view)
            assert says_it_helps == view.helps(upcard)
            assert found.reason.endswith("lengthens") <= view.public.goal.whole_hand
            if found.reason.endswith("nearer"):
                assert found.number == lacking((*view.hand, upcard), view.public.goal) == reading.lacks - 1


def test_one_voice_over_whole_rounds():
    rng, given = Random(5), set()
    for number in ALL_ROUNDS * 5:
        for state, seat, _ in moves(random_round(number, rng), Level.EASY, rng):
            view = seat_view(state, seat)
            assert_one_reading(view)
            found = hint(view)
            given.add(found.reason)
            assert_hint_agrees(view, found)
            after = engine.apply(state, seat, found.action, rng)
            if found.action is TAKE and isinstance(following := hint(seat_view(after, seat)).action, Discard):
                assert following.card is not state.upcard or state.upcard in view.hand
    further = {Reason.NEW_MELD, Reason.TAKE_MELDS, Reason.STEAL_MELDS}
    assert set(Reason) - given <= {Reason.STEAL_FITS, Reason.STEAL_LENGTHENS, Reason.SWAP, *further}


def test_undo_goes_back_one_step_at_a_time():
    rng = Random(0)
    state = to_discard("7S 7H 7D 7C KS KH KC KD 2D 3C 5H")
    seen = [state]
    melds = make_set(cards("7S 7H 7D")), make_set(cards("KS KH KC"))
    for move in (LayDown(melds), LayOff((Fit(parse_card("7C"), 0),)), LayOff((Fit(parse_card("KD"), 1),))):
        seen.append(engine.apply(seen[-1], 0, move, rng))
    state = seen.pop()
    while seen:
        state, expected = engine.apply(state, 0, UNDO, rng), seen.pop()
        assert (state.hands, state.melds, state.owners) == (expected.hands, expected.melds, expected.owners)
    assert state.phase is Phase.PLAY and not own(state).may_undo


def next_melds(rest, done, goal):
    for size in range(3, len(rest) + 1):
        for picked in set(combinations(rest, size)):
            try:
                meld = make_runs(picked)[0] if len(done) >= goal.sets else make_set(picked)
                check_part(meld, done, goal)
            except Refusal:
                continue
            yield meld


def finishes(hand, done, goal):
    """By trying every pick, and checking at each that the quick answer is the same."""
    rest = without(hand, [card for meld in done for card in meld.cards])
    if len(done) == goal.sets + goal.runs:
        possible = len(rest) <= 1 or not goal.whole_hand
    else:
        possible = any([finishes(hand, (*done, meld), goal) for meld in next_melds(rest, done, goal)])  # noqa: C419
    if done:
        try:
            check_finishable(hand, done, goal)
        except Refusal:
            assert not possible, done
        else:
            assert possible, done
    return possible


@pytest.mark.parametrize(
    ("number", "hand"),
    [
        (6, "8S 8C 8H 8H KS KD KC 2D 3D 4D 5D"),
        (6, "8S 8C 8H 8D KS KD KC 5D 6D 7D JK"),
        (6, "AS AS AH AD 4S 4H 4C 2S 3S JK JK 9H"),
        (6, "5S 5H 5D 5C 5C 6S 6H 6D 7D 8D JK"),
        (2, "8S 8C 8H 8D 6D 7D 9D JK KS KH"),
        (4, "2S 2H 2C 2D 5S 5H JK 9S 9H 9C"),
        (5, "2S 3S 4S 5H 6H JK 9C 10C JC QC"),
    ],
)
def test_a_pick_is_refused_exactly_when_the_lay_down_cannot_be_finished(number, hand):
    assert finishes(cards(hand), (), GOALS[number])


def down_with(hand, upcard="9D", **rules):
    table = dealt_table(3, Random(0), Setup(Rules(further_melds=True, **rules)))
    stack(table, [hand], upcard=upcard, melds=[(0, "10S 10H 10C"), (0, "QS QH QC")])
    return seat_view(table.round, 0)


@pytest.mark.parametrize(
    ("hand", "upcard", "reason"),
    [
        ("7S 7H 7C 2D KD", "7D", "take-melds"),
        ("4S 5S 2D KD", "6S", "take-melds"),
        ("5H 6H 7H 2D KD", "7H", "draw"),
    ],
)
def test_a_card_helps_when_it_makes_or_grows_a_further_meld(hand, upcard, reason):
    assert hint(down_with(hand, upcard)).reason == reason


def test_further_melds_are_read_so_as_to_go_out():
    assert sum(len(meld.cards) for meld in read(down_with("3S 3H 3D 3D 4H 5H")).further) == 6


def test_the_fourth_card_of_a_further_set_is_not_discarded_by_a_slip():
    view = down_with("4S 4H 4C 4D 8S KD")
    assert [precious(view, card) for card in parse_cards("4S 4H 4C 4D 8S")] == [True] * 4 + [False]


def test_at_face_value_the_dearest_sets_go_down():
    table = dealt_table(3, Random(0), Setup(Rules(face_value=True)))
    stack(table, ["2S 2H 2C 3S 3H 3C 9S 9H 9C KD 4D"], upcard="JD")
    assert {meld.rank for meld in read(seat_view(table.round, 0)).lay_down} == {3, 9}
