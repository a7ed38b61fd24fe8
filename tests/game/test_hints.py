"""Hint makes the hard player's move, plans the whole turn, and says only what is so."""

from collections import Counter
from random import Random

import pytest

from game.actions import DRAW, PASS, STEAL, TAKE, Discard, LayDown, LayOff, Swap
from game.advice.hints import Reason, hint
from game.advice.moments import just_taken
from game.advice.reading import read, too_large
from game.cards import FACES, JOKER, parse_card, without
from game.computer import Level, grounds, hard
from game.computer.grounds import Factor
from game.computer.memory import known_cards, unseen_cards
from game.round import engine
from game.round.state import Did, Event, Phase
from game.rules import ALL_ROUNDS, Rules
from game.search.laying import fits, lay_off_all
from game.search.progress import lacking
from game.view import seat_view
from tests.game.hands import cards, position
from tests.game.test_computer import to_discard, to_steal
from tests.game.test_reading import own, positions, prefer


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
        (
            position(
                "AS 7D",
                None,
                upcard="4H",
                table="KH KD KC|3H JK 5H 6H",
                owners=(0, 0),
                rules=Rules(joker_swap=True),
            ),
            (TAKE, Reason.TAKE_SWAPS, 2),
        ),
        (position("5S 5H 5C 9S 9H 9C 7S 8H JD AS", None, upcard="5D"), (TAKE, Reason.TAKE_LATER, 0)),
        (to_steal("5S 5H 5D 9S 9H 9D KS KH 2D 3C", upcard="KD", number=4), (STEAL, Reason.STEAL_NEARER, 0)),
        (
            to_steal("AS 7D", upcard="3C", table="KH KD KC|3S 3H 3D", owners=(0, 0)),
            (PASS, Reason.PASS_COSTLY, 4),
        ),
    ],
)
def test_a_hint_has_the_positions_own_numbers(state, expected):
    found = hint(own(state))
    assert (found.action, found.reason, found.number) == expected


@pytest.mark.parametrize(
    ("factor", "hand", "setting", "expected"),
    [
        (Factor.GOAL, "9D KS KH 7S 7H 7C 2S 2H 2C", {"number": 4}, (Reason.DISCARD_SPARE, "")),
        (Factor.GOAL, "9D KS 7S 7H 7C 2S 2H", {"dead": "9S 9H"}, (Reason.DISCARD_SCARCE, "KS")),
        (Factor.LAY_OFF, "9D 8H", {"table": "3C 4C 5C 6C", "owners": (0,)}, (Reason.DISCARD_COLLECTED, "8H")),
        (Factor.GOAL, "9D QS KS 2H 3H 4H 5H 6C 7C 8C", {"number": 3}, (Reason.DISCARD_LONE, "QS")),
        (Factor.LAY_OFF, "9D 8H", {"table": "3H 4H 5H 6H", "owners": (0,)}, (Reason.DISCARD_STUCK, "8H")),
        (Factor.FEEDING, "9D 8H", {"table": "3C 4C 5C 6C", "owners": (0,)}, (Reason.DISCARD_SAFE, "8H")),
        # Nothing in the cards bears these out.
        (Factor.LAY_OFF, "9D 7H", {"table": "3C 4C 5C 6C", "owners": (0,)}, None),
        (Factor.FEEDING, "9D 2H", {"table": "3C 4C 5C 6C", "owners": (0,)}, None),
        (Factor.POINTS, "9D 8H", {"table": "3H 4H 5H 6H", "owners": (0,)}, None),
    ],
)
def test_a_discard_is_compared_only_in_what_decided_it(monkeypatch, factor, hand, setting, expected):
    prefer(monkeypatch, "9D")
    monkeypatch.setattr(grounds, "of_discards", lambda *_: dict.fromkeys(Factor, 0.0) | {factor: 1.0})
    state = to_discard(hand, None, "8S 2D 2D", **setting)
    state.events = (Event(Did.TOOK, 2, cards("8S")), Event(Did.DREW, 0))
    found = hint(own(state))
    reason, other = expected or (Reason.DISCARD_LEAST, "")
    assert (found.action, found.reason, found.others) == (Discard(parse_card("9D")), reason, cards(other))


def test_the_card_that_hint_takes_is_not_thrown_back():
    state = position("5S 5H 5C 5C 6S 6C 6D 8H 9H JH", None, None, None, upcard="QH", number=6)
    after = engine.apply(state, 0, TAKE, Random(0))
    assert hint(own(after)).action != Discard(parse_card("QH"))
    assert hint(own(state)).then in (None, hint(own(after)).action)


def test_a_finished_whole_hand_does_not_take_a_card_just_to_discard_it():
    found = hint(own(position("5S 5H 5C 6S 6C 6D 8H 9H 10H JH", None, upcard="2D", number=6)))
    assert (found.action, found.reason) == (DRAW, Reason.DRAW_READY)


def test_hint_answers_at_a_table_without_hints_too():
    hand = "7S 7H 7C 2S 2H JC JD 4S 4H 9S AH"
    assert hint(own(to_discard(hand, rules=Rules(hints=False)))) == hint(own(to_discard(hand)))


def helping(view, hand):
    unseen, goal = unseen_cards(view, known_cards(view.public)), view.public.goal
    return sum(unseen[card] for card in FACES if lacking((*hand, card), goal) < lacking(hand, goal))


def near(card, other, goal):
    places = [{each.rank, 14} if each.rank == 1 else {each.rank} for each in (card, other)]
    in_run = card.suit == other.suit and any(0 < abs(a - b) <= 2 for a in places[0] for b in places[1])
    return JOKER not in (card, other) and bool(goal.sets if card.rank == other.rank else goal.runs and in_run)


def assert_true(view, found):
    public, hand, card = view.public, view.hand, found.cards[0]
    goal, value, reading = public.goal, public.rules.value, read(view)
    gone = [found.then.card] if isinstance(found.then, Discard) else []
    then = without(hand, [card]) if isinstance(found.action, Discard) else None
    then = without((*hand, card), gone) if then is None else then
    match found.reason.partition("-")[2]:
        case "nearer":
            assert found.number == lacking(then, goal) == lacking(hand, goal) - 1
        case "fits":
            assert view.may_lay_off and card in [fit.card for fit in lay_off_all((*hand, card), public.melds)]
        case "lengthens":
            assert goal.whole_hand and view.helps(card)
        case "later":
            assert not view.down and not goal.whole_hand
        case "chances":
            instead = without(hand, found.others)
            assert helping(view, then) == found.number > found.total == helping(view, instead)
        case "cheaper":
            assert found.number == value(gone[0]) - value(card) > 0
        case "partner":
            assert all(near(card, other, goal) and other in then for other in found.others)
        case "lone":
            assert not any(near(card, other, goal) for other in then)
            assert any(near(found.others[0], other, goal) for other in without(hand, found.others))
        case "scarce":
            unseen = unseen_cards(view, known_cards(public))
            mates = [
                sum(unseen[each] for each in FACES if near(one, each, goal)) for one in (card, *found.others)
            ]
            assert mates == [found.number, found.total] and found.number < found.total
        case "collected":
            assert any(near(found.others[0], each, goal) for each in known_cards(public)[found.seat])
        case "dear":
            assert public.counts[found.seat] == found.total <= 2 and found.seat in public.owners
        case "safe":
            held = known_cards(public)[found.seat]
            assert fits(found.others, public.melds) or any(near(found.others[0], each, goal) for each in held)
        case "spare" | "least":
            assert card in reading.spare and found.number == value(card)
            assert not reading.groups or lacking(then, goal) == lacking(hand, goal)
        case "needed":
            assert card is JOKER or lacking(then, goal) > lacking(hand, goal)
        case "anyway" | "costly":
            assert view.helps(card)
        case "useless":
            assert not view.helps(card)
    assert found.reason is not Reason.DRAW or not view.helps(card)


def test_hint_is_the_hard_players_move_and_its_reason_is_true():
    given = Counter()
    for state, seat, _ in positions(0, 6, Level.NORMAL):
        found = hint(view := seat_view(state, seat))
        given[found.reason] += 1
        assert_true(view, found)
        engine.apply(state, seat, found.action, Random(0))
        if isinstance(found.action, LayDown):  # Hard may wait.
            assert found.action in [rating.action for rating in hard.ratings(view)]
        elif found.reason is Reason.DRAW_READY and not read(view).spare:
            assert read(view).lay_down
        elif not too_large(view) and (move := hard.play(view)) not in map(Discard, just_taken(view)):
            assert found.action == move
    assert len(given) > len(Reason) / 2


def test_a_take_is_followed_by_the_move_that_it_names_and_the_card_is_never_thrown_back():
    takes = 0
    for state, seat, _ in positions(0, 6, Level.NORMAL):
        if (seat, state.phase) != (state.turn, Phase.DRAW) or (
            found := hint(seat_view(state, seat))
        ).then is None:
            continue
        takes, card, held = takes + 1, state.upcard, state.hands[seat]
        state = engine.apply(state, seat, TAKE, Random(0))
        assert hint(seat_view(state, seat)).action == found.then
        while (state.turn, state.phase) == (seat, Phase.PLAY):
            move = hint(seat_view(state, seat)).action
            # The last card goes out, and may be the twin of the one that was laid.
            assert move != Discard(card) or (card in held and len(state.hands[seat]) == 1)
            state = engine.apply(state, seat, move, Random(0))
    assert takes > 30


def test_hint_swaps_where_that_goes_out():
    state = to_discard("4C 5H", table="AC JK 3C JK 5C|9S 9H JK", owners=(0, 0), rules=Rules(joker_swap=True))
    assert hint(own(state)).action == Swap(parse_card("4C"), 0) and not read(own(state)).discards
    assert isinstance(hint(own(engine.apply(state, 0, hint(own(state)).action, Random(0)))).action, LayOff)


@pytest.mark.parametrize("size", [1, 25, 60])
def test_any_hand_that_was_left_behind_gets_a_legal_hint(size):
    rng = Random(size)
    for number in ALL_ROUNDS:
        state = engine.deal(Rules(jokers=3, further_melds=True, joker_swap=True), number, 7, 6, rng)
        pool = state.hands[0] + state.stock
        state.hands[0], state.stock = tuple(sorted(pool[:size])), pool[size:]
        for _ in range(40):
            if state.turn == 0 and not state.held and state.phase is not Phase.OVER:
                state = engine.apply(state, 0, hint(own(state)).action, rng)
        assert state.held or state.turn == 1 or state.phase is Phase.OVER
