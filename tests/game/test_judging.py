from random import Random

import pytest

from game.actions import DRAW, PASS, STEAL, TAKE, UNDO, Discard, LayDown, LayOff
from game.advice import judging
from game.advice.judging import Kind, Scale, Why, doubt, judge
from game.cards import JOKER, parse_card, without
from game.computer import Level, hard
from game.computer.memory import known_cards
from game.round import engine
from game.round.state import Did, Event
from game.rules import ALL_ROUNDS, STANDARD
from game.search.laying import fits
from game.search.progress import lacking
from game.view import seat_view
from tests.game.hands import cards, position
from tests.game.test_computer import COSTLY_STEAL, GOAL_IN_HAND, THEIR_MELDS, moves, to_discard, to_steal
from tests.kit.positions import random_rules


def threw(text):
    return Discard(parse_card(text))


@pytest.fixture
def name_everything(monkeypatch):
    monkeypatch.setattr(judging, "NAMED", dict.fromkeys(Kind, Scale(0, 1)))


@pytest.mark.parametrize(
    ("state", "did", "why", "number"),
    [
        (to_discard("5S 5H 5D 9S 9H 2D 3C 7S 8H JD QS"), threw("5S"), Why.GAVE_NEEDED, 2),
        (to_discard("5S 5H JK 9S 4H 2D 3C 7S 8H JD QS"), threw("JK"), Why.GAVE_JOKER, 0),
        (to_discard("5S 5H 5D 5C 5C 6S 6H 6D 6C 6C KS"), threw("KS"), Why.NO_LAY_DOWN, 30),
        (to_discard("QS 2D", table="QH QD QC|JS JH JD", owners=(0, 0)), threw("2D"), Why.NO_LAY_OFF, 10),
        (position("5S 5H 5D 9S 9H 9D KS KH 2D 3C", None, upcard="KD", number=4), DRAW, Why.LEFT_HELPFUL, 0),
        (to_steal("5S 5H 5D 9S 9H 9D KS KH 2D 3C", upcard="KD", number=4), PASS, Why.PASSED_HELPFUL, 0),
        (to_steal("5S 5H 5D 9S 9H 8S 8H 4S 4H 3C", upcard="QD"), STEAL, Why.STOLE_UNHELPFUL, 12),
    ],
)
def test_a_plain_blunder_is_named(state, did, why, number):
    found = judge(seat_view(state, 0), did)
    assert (found.did, found.why, found.number) == (did, why, number)
    assert found.cost > 2


def test_a_small_difference_is_not_a_mistake():
    view = seat_view(to_discard("5S 5H 5D 9S 9H 2D 3C 7S 8H JD QS"), 0)
    lone = [Discard(card) for card in cards("2D 3C 7S 8H JD QS")]
    assert any(doubt(view, did) for did in lone)
    assert not any(judge(view, did) for did in lone)


def test_waiting_to_lay_down_as_hard_does_is_no_mistake_but_breaking_the_goal_is():
    view = seat_view(to_discard(GOAL_IN_HAND, "AS AH 4S 4H 7S 7H", None, None, **THEIR_MELDS), 0)
    assert judge(view, threw("KS")) is None
    assert judge(view, threw("5S")).why is Why.GAVE_NEEDED


@pytest.mark.usefixtures("name_everything")
def test_a_move_that_was_not_open_is_not_judged():
    discarding, stealing = to_discard(GOAL_IN_HAND), to_steal(COSTLY_STEAL, upcard="QD")
    for did in (DRAW, TAKE, STEAL, PASS, UNDO, threw("AS")):
        assert judge(seat_view(discarding, 0), did) is None
    assert judge(seat_view(stealing, 0), STEAL)
    for seat, did in ((0, TAKE), (0, threw("2S")), (1, STEAL), (2, STEAL)):
        assert judge(seat_view(stealing, seat), did) is None


@pytest.mark.usefixtures("name_everything")
def test_feeding_names_the_seat_that_was_fed():
    hand = "5S 5H 5D 9S 9H 8S 8H 4S 4H KS QS"
    state = to_discard(hand, "3S", None, None, table="QH QD QC|3C 3H 3D", owners=(1, 1))
    assert judge(seat_view(state, 0), threw("QS"))[2::2] == (Why.FED_LAY_OFF, 1)
    state = to_discard(hand, None, "QH QD 2S 2H", None)
    state.events = (Event(Did.TOOK, 2, cards("QH")),)
    assert judge(seat_view(state, 0), threw("QS"))[2::2] == (Why.FED_COLLECTOR, 2)


def is_true(view, found):
    """Whether the mistake says only what the comment on its reason allows."""
    public, (did, better, why, _, seat, number) = view.public, found
    rules, goal, table = public.rules, public.goal, public.melds
    if isinstance(better, LayDown):
        laid = [card for meld in better.melds for card in meld.cards]
        return (why, number) == (Why.NO_LAY_DOWN, rules.points(laid))
    if isinstance(better, LayOff):
        return (why, number) == (Why.NO_LAY_OFF, rules.points(fit.card for fit in better.fits))
    if not isinstance(did, Discard):
        helps, size = view.helps(public.upcard), len(view.hand) + 2
        return {
            Why.LEFT_HELPFUL: did is DRAW and helps,
            Why.TOOK_UNHELPFUL: did is TAKE and not helps,
            Why.PASSED_HELPFUL: did is PASS and helps,
            Why.STOLE_UNHELPFUL: did is STEAL and not helps and number == size,
            Why.STOLE_COSTLY: did is STEAL and helps and number == size,
            Why.WEAKER_CHOICE: True,
        }[why]
    card, other = did.card, better.card
    lacks, other_lacks = (lacking(without(view.hand, [each]), goal) for each in (card, other))
    places, other_fits = {fit.meld + 1 for fit in fits([card], table)}, fits([other], table)
    match why:
        case Why.GAVE_JOKER:
            return card is JOKER and other is not JOKER
        case Why.GAVE_NEEDED:
            return not view.down and number == lacks == other_lacks + 1
        case Why.FED_LAY_OFF:
            allowed = seat in public.owners or rules.early_lay_off
            return seat == (view.seat + 1) % len(public.counts) and allowed and places and not other_fits
        case Why.GAVE_LAY_OFF:
            return not view.down and number in places and not other_fits
        case Why.FED_COLLECTOR:
            near = [
                (goal.sets and each.rank == card.rank)
                or (goal.runs and each.suit == card.suit and (each.rank - card.rank) % 13 in (1, 2, 11, 12))
                for each in known_cards(public)[seat]
            ]
            return seat != view.seat and seat not in public.owners and any(near)
        case Why.KEPT_DEAR:
            spare = view.down or other_lacks == lacking(view.hand, goal)
            return 0 < number == rules.value(other) - rules.value(card) and spare and not other_fits
    return why is Why.WEAKER_DISCARD


@pytest.mark.usefixtures("name_everything")
def test_every_reason_is_true_and_the_better_move_is_hards_under_any_rules():
    rng, given = Random(3), set()
    tables = [(STANDARD, number) for number in ALL_ROUNDS] + [(random_rules(rng, 1), 1) for _ in range(14)]
    for rules, number in tables:
        for state, seat, _ in moves(engine.deal(rules, number, rng.randint(2, 8), 0, rng), Level.EASY, rng):
            if state.turns > 40:
                break
            view = seat_view(state, seat)
            if found := judge(view, rng.choice(engine.legal_actions(state, seat))):
                assert found.better == hard.play(view) != found.did
                assert found.cost > 0
                assert is_true(view, found), found
                given.add(found.why)
    assert given == set(Why)
