from itertools import chain

import pytest

from game.actions import DRAW, PASS, STEAL, TAKE, UNDO, Discard, LayDown
from game.advice import judging
from game.advice.judging import Kind, Lesson, Scale, doubt, judge
from game.advice.reading import breaks_a_meld
from game.advice.reasons.facts import Why
from game.cards import JOKER, parse_card
from game.computer import hard
from game.search.laying import best_lay_down
from game.view import seat_view
from tests.game.erring import decisions
from tests.game.hands import cards, position
from tests.game.test_computer import COSTLY_STEAL, GOAL_IN_HAND, THEIR_MELDS, to_discard, to_steal


def threw(text):
    return Discard(parse_card(text))


@pytest.fixture
def name_everything(monkeypatch):
    monkeypatch.setattr(judging, "NAMED", dict.fromkeys(Kind, Scale(0, 1)))


NEARLY_THREE_SETS = "5S 5H 5D 9S 9H 9D KS KH 2D 3C"
QUEENS = {"table": "QH QD QC|JS JH JD|8S 8H 8D|7S 7H 7D", "owners": (0, 0, 1, 1)}


@pytest.mark.parametrize(
    ("state", "did", "why", "lesson"),
    [
        (to_discard("5S 5H 5D 9S 9H 2D 3C 7S 8H JD QS"), threw("5S"), Why.GAVE_NEEDED, Lesson.GOAL),
        (to_discard("5S 5H JK 9S 4H 2D 3C 7S 8H JD QS"), threw("JK"), Why.JOKER, Lesson.GOAL),
        (to_discard("5S 5H 5D 5C 5C 6S 6H 6D 6C 6C KS"), threw("KS"), Why.GOES_OUT, Lesson.LAYING),
        (to_discard("QS 2D 4C", "3S", None, None, **QUEENS), threw("2D"), Why.NO_LAY_OFF, Lesson.LAYING),
        (position(NEARLY_THREE_SETS, None, upcard="KD", number=4), DRAW, Why.MEETS_GOAL, Lesson.UPCARD),
        (to_steal(NEARLY_THREE_SETS, upcard="KD", number=4), PASS, Why.MEETS_GOAL, Lesson.STEALING),
        (to_steal("5S 5H 5D 9S 9H 8S 8H 4S 4H 3C", upcard="QD"), STEAL, Why.STOLE_NO_NEARER, Lesson.STEALING),
    ],
)
def test_a_plain_blunder_is_named(state, did, why, lesson):
    found = judge(seat_view(state, 0), did)
    assert (found.did, found.why, found.lesson) == (did, why, lesson)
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


def test_laying_down_is_never_a_mistake():
    view = seat_view(to_discard(GOAL_IN_HAND, "AS AH 4S 4H 7S 7H", None, None, **THEIR_MELDS), 0)
    assert judge(view, LayDown(best_lay_down(view.hand, view.public.goal))) is None


@pytest.mark.usefixtures("name_everything")
def test_the_better_move_is_hards_and_throws_no_joker_and_nothing_from_a_finished_meld():
    named = 0
    for state, did in chain(*map(decisions, range(2, 6))):
        if found := judge(view := seat_view(state, 0), did):
            assert found.better == hard.play(view) != found.did and found.cost > 0
            if thrown := found.better.card if isinstance(found.better, Discard) else found.facts.thrown:
                assert thrown is not JOKER and not breaks_a_meld(view, thrown)
                named += 1
    assert named > 20
