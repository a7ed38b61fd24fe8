import ast
import re
from collections import Counter
from pathlib import Path

import pytest

from cogs.screens.formatter import Formatter
from cogs.screens.results import reasons as sentences
from game.actions import DRAW, PASS, STEAL, TAKE, Discard
from game.advice import judging
from game.advice.judging import Kind, Lesson, Mistake, Scale, judge
from game.advice.reasons import explain
from game.advice.reasons.facts import Threat, Why
from game.cards import parse_card
from game.computer import grounds, hard
from game.computer.grounds import Factor
from game.computer.placing import place
from game.round.state import Did, Event
from game.rules import Rules
from game.table.seats import Seat
from game.view import seat_view
from tests.game import brute_force, fact_checker
from tests.game.erring import decisions
from tests.game.hands import cards, meld, position
from tests.game.test_computer import to_discard, to_steal

GOAL, POINTS, LAY_OFF, FEEDING, THREAT = (
    Factor.GOAL,
    Factor.POINTS,
    Factor.LAY_OFF,
    Factor.FEEDING,
    Factor.THREAT,
)
SEATS = [Seat(at + 1, name) for at, name in enumerate(["Me", "Anna", "Bo", "Cia"])]
ANNAS = {"table": "QH QD QC|4S 5S 6S 7S", "owners": (1, 1), "number": 2}
MINE = ANNAS | {"owners": (0, 0)}
BOTH = {"table": "QH QD QC|4S 5S 6S 7S|3H 3D 3C|9D 10D JD QD", "owners": (0, 0, 1, 1), "number": 2}
SWAPS = MINE | {"table": "QH QD QC|4S JK 6S 7S", "rules": Rules(joker_swap=True)}
PAIRS = "5S 5H 5D 9S 9H 2D 3C 7S 8H JD"
ONE_RUN = "2H 2C 2D 9H 10H 4D 6C KC 8C AD"
HEARTS = "2H 2C 2D 9H 10H JH QH 4D 6C 8S"
WHOLE = "5S 5H 5D 9S 9H JD QD 2S KH 7C"


def threw(text):
    return Discard(parse_card(text))


def after_bo_took(text, hand, **setting):
    state = to_discard(hand, None, f"{text} 4H 6H 10C KD", None, **setting)
    state.events = tuple(Event(Did.TOOK, 2, (card,)) for card in cards(text))
    return state


def to_draw(hand, *others, **setting):
    return position(hand, *(others or [None] * 3), **setting)


# A position, the move, the better one, the deciding factor, and what the player reads. None is the price of
# any pick-up, or of not laying.
EXAMPLES = {
    Why.GOES_OUT: (
        to_draw("2D", upcard="8S", **MINE), DRAW, TAKE, LAY_OFF,
        "You could have gone out on that turn.",
    ),
    Why.NO_LAY_DOWN: (
        to_discard(f"{HEARTS} AC", "3S", None, None, **ANNAS), threw("AC"), None, None,
        "Anna had only 1 card left. That takes 50 points out of your hand.",
    ),
    Why.NO_LAY_OFF: (
        to_discard("QS 8S 2D 9C", **MINE), threw("2D"), None, None,
        "There was room on melds 1 and 2, and that takes 15 points out of your hand.",
    ),
    Why.JOKER: (
        to_discard(f"{PAIRS} JK"), threw("JK"), threw("JD"), FEEDING,
        "A joker can stand for any card, so it is the easiest one to find a use for.",
    ),
    Why.GAVE_NEEDED: (
        to_discard(f"{PAIRS} QS"), threw("9S"), threw("QS"), GOAL,
        "Your goal needed 9♠: without it you lacked 2 cards instead of 1.",
    ),
    Why.MEETS_GOAL: (
        to_steal(PAIRS, upcard="9D"), PASS, STEAL, GOAL,
        "With 9♦ you would have met your goal.",
    ),
    Why.NEARER: (
        to_draw(ONE_RUN, upcard="JH", number=2, rules=Rules(jokers=0)), DRAW, TAKE, GOAL,
        "With J♥ you would have lacked 1 card instead of 2. "
        "Only 20 of the 93 unseen cards would have done as much.",
    ),
    Why.MORE_HELP: (
        to_discard(f"{PAIRS} 8C"), threw("8C"), threw("JD"), GOAL,
        "With 8♣, 16 unseen cards would bring you nearer your goal. Without it, only 10. "
        "The difference: eights.",
    ),
    Why.BETTER_TRADE: (
        to_draw("5S 5H 5D 9S 9H 9D 8S 8H 7S KD", upcard="7H", number=4), DRAW, TAKE, GOAL,
        "With 7♥ in place of K♦, 16 unseen cards would bring you nearer your goal, instead of 10. "
        "The difference: sevens.",
    ),
    Why.DEAD_WAIT: (
        to_discard("2H 3H 4H 5H 9S JS 4C 6C KD 8D AD", dead="10S 10S", number=3),
        threw("4C"), threw("9S"), GOAL,
        "9♠ was waiting for 10♠, and none was left to draw. For 4♣, 2 cards were still unseen.",
    ),
    Why.PARTNERS: (
        to_discard("2H 3H 4H 5H 9S 10S JS 6C 7C KD 8D", number=3), threw("6C"), threw("KD"), GOAL,
        "6♣ went with your 7♣, and 4 unseen cards could build on that. For K♦ there was none.",
    ),
    Why.LENGTHENS: (
        to_draw(WHOLE, upcard="5C", number=6), DRAW, TAKE, GOAL,
        "5♣ fitted your 5♠ 5♥ 5♦, and in this round every card needs a place.",
    ),
    Why.MAKES_MELD: (
        to_draw("9C 9H 2D KD", upcard="9D", rules=Rules(further_melds=True), **MINE), DRAW, TAKE, GOAL,
        "9♦ made a new meld with your 9♥ and 9♣.",
    ),
    Why.FITS: (
        to_draw(HEARTS, upcard="KH", number=2), DRAW, TAKE, LAY_OFF,
        "K♥ fitted your 9♥ 10♥ J♥ Q♥, so there was a place to lay it off.",
    ),
    Why.FITS_AFTER: (
        to_discard("2H 2C 2D 9H 10H 4D 6C KC AD 8S 9S", **ANNAS), threw("9S"), threw("6C"), LAY_OFF,
        "You held 8♠, and after that 9♠ would have fitted meld 2.",
    ),
    Why.NEARLY_FITS: (
        to_discard("9S 2D", **MINE), threw("9S"), threw("2D"), LAY_OFF,
        "9♠ was one card from fitting meld 2. It took only 8♠, and 2 were still unseen.",
    ),
    Why.FREES_JOKER: (
        to_draw("9C 2D KD", upcard="5S", **SWAPS),
        DRAW, TAKE, LAY_OFF,
        "5♠ could be swapped for the joker in meld 2.",
    ),
    Why.OPENS: (
        to_steal("9S 10S 2D", upcard="8S", **MINE), PASS, STEAL, LAY_OFF,
        "8♠ fitted meld 2, and would have let you lay off 9♠ and 10♠ too.",
    ),
    Why.MAY_FIT: (
        after_bo_took("9H 9D", "9C 2D", **MINE), threw("9C"), threw("2D"), LAY_OFF,
        "Bo had picked up 9♥ and 9♦, so a meld that takes 9♣ might soon be laid.",
    ),
    Why.FED_LAY_OFF: (
        to_discard(f"{ONE_RUN} QS", "3S 9C", None, None, **ANNAS), threw("QS"), threw("KC"), FEEDING,
        "Anna came next with 2 cards left, and could lay off Q♠ on meld 1.",
    ),
    Why.FED_COLLECTOR: (
        after_bo_took("QH", f"{PAIRS} QS"), threw("QS"), threw("JD"), FEEDING,
        "Bo had picked up Q♥, and so was likely to want Q♠.",
    ),
    Why.DEAR_IN_DANGER: (
        to_discard("9C JC 2H", "8H", None, None, **BOTH), threw("2H"), threw("JC"), THREAT,
        "Anna had only 1 card left. It was time to shed dear cards: J♣ costs 10 points, and 2♥ only 5.",
    ),
    Why.DEAR_SLIM: (
        to_discard("2H 2C 2D JC QC KC 4D 6H 8D 9H 3S", "8H", None, None, dead="AC AC", **ANNAS),
        threw("3S"), threw("KC"), POINTS,
        "Anna had only 1 card left. Of 87 unseen cards, 6 would help you, so points came first: "
        "K♣ costs 10, and 3♠ only 5.",
    ),
    Why.DEAR_SPARE: (
        to_discard(f"{PAIRS} AS"), threw("2D"), threw("AS"), POINTS,
        "You were just as near your goal without A♠. It costs 15 points to be left with, and 2♦ only 5.",
    ),
    Why.DEAR_STUCK: (
        to_discard("AH 2D", **MINE), threw("2D"), threw("AH"), POINTS,
        "A♥ fitted no meld. It costs 15 points to be left with, and 2♦ only 5.",
    ),
    Why.DEAR_FAR: (
        to_discard("AS AH 5S 5H 2D 3C 7S 8H 9D 4C 6H", number=4), threw("2D"), threw("AS"), POINTS,
        "Your goal was still 4 cards away, so points mattered more: A♠ costs 15, and 2♦ only 5.",
    ),
    Why.CHEAP: (
        to_draw("AH KC", "8H", None, None, upcard="2D", **BOTH), DRAW, TAKE, POINTS,
        "Anna had only 1 card left. 2♦ costs only 5 points to be left with, and an unseen card about 8.",
    ),
    Why.TOOK_NO_NEARER: (
        to_draw(PAIRS, upcard="KC"), TAKE, DRAW, None,
        "K♣ brought you no nearer your goal. Of the 97 unseen cards, 10 would have.",
    ),
    Why.TOOK_NO_FIT: (
        to_draw("2D 9C", upcard="KC", **MINE), TAKE, DRAW, None,
        "K♣ fitted no meld. Of the 98 unseen cards, 13 did.",
    ),
    Why.TOOK_DEAR: (
        to_draw(PAIRS, upcard="AC"), TAKE, DRAW, POINTS,
        "A♣ costs 15 points to be left with, and an unseen card only about 8.",
    ),
    Why.STOLE_NO_NEARER: (
        to_steal(PAIRS, upcard="KC"), STEAL, PASS, None,
        "K♣ brought you no nearer your goal, and the steal put about 18 more points in your hand.",
    ),
    Why.STOLE_NO_FIT: (
        to_steal("2D 9C", upcard="KC", **MINE), STEAL, PASS, POINTS,
        "K♣ fitted no meld, and the steal put about 18 more points in your hand.",
    ),
    Why.STOLE_FAR: (
        to_steal(PAIRS, upcard="JC", number=4), STEAL, PASS, POINTS,
        "Even with J♣ you lacked 2 cards, and the steal put about 18 more points in your hand. "
        "44 of the 97 unseen cards would have helped too.",
    ),
    Why.STOLE_ONE_FIT: (
        to_steal("2D 9C", upcard="QS", **MINE), STEAL, PASS, None,
        "You could lay off Q♠, but it freed none of your cards, and gave you an extra one. "
        "Of the 98 unseen cards, 12 fitted a meld.",
    ),
    Why.STOLE_TO_PLACE: (
        to_steal(WHOLE, upcard="9C", number=6), STEAL, PASS, None,
        "In this round every card needs a place in a meld, and the steal gave you 12 to place instead of 10.",
    ),
}  # fmt: skip


@pytest.fixture
def decided(monkeypatch):
    """The mistake, if these factors made up a lead of 10 points. So no example rests on hard's weights."""

    def mistake(state, did, better, points):
        view, given = seat_view(state, 0), dict.fromkeys(Factor, 0.0) | points
        sign = -1 if better in (DRAW, PASS) else 1
        monkeypatch.setattr(grounds, "of_discards", lambda *_: given)
        monkeypatch.setattr(grounds, "of_pick_up", lambda _: {name: sign * n for name, n in given.items()})
        monkeypatch.setattr(hard, "play", lambda view: Discard(max(view.hand, key=lambda card: card.rank)))
        reason = explain(view, did, better := better or place(view), 10)
        return reason and Mistake(did, better, reason.why, 10, reason.facts)

    return mistake


@pytest.fixture
def example(decided):
    def of(why):
        state, did, better, factor, _ = EXAMPLES[why]
        return state, decided(state, did, better, {factor: 10} if factor else {})

    return of


def said(state, mistake, fmt):
    return sentences.why(fmt, SEATS, seat_view(state, 0), mistake).replace("\ufe0e", "")


@pytest.mark.parametrize("why", Why)
def test_each_kind_of_reason_is_given_in_its_position_and_is_true(why, example):
    state, mistake = example(why)
    assert mistake.why is why
    fact_checker.check(state, 0, mistake)
    assert said(state, mistake, Formatter("en")) == EXAMPLES[why][-1]


@pytest.mark.parametrize("why", Why)
def test_both_languages_give_the_same_cards_and_numbers_briefly_and_also_in_words(why, example):
    state, mistake = example(why)
    english, swedish = (said(state, mistake, Formatter(language)) for language in ("en", "sv"))
    assert Counter(re.findall(r"\w+[♠♥♣♦]|\d+", english)) == Counter(re.findall(r"\w+[♠♥♣♦]|\d+", swedish))
    assert max(len(english), len(swedish)) <= 150
    for language in ("en", "sv"):
        aloud = said(state, mistake, Formatter(language, None, True, True))
        assert not re.search(r"[♠♥♣♦{}]|(^|\. )[a-zåäö]", aloud), aloud


def falsified(facts):
    """The facts, with each one that is given changed in turn."""
    for name in ("number", "against", "helping", "total", "points"):
        if number := getattr(facts, name):
            yield facts._replace(**{name: number + 1})
    if facts.cards:
        yield facts._replace(cards=(*facts.cards[1:], parse_card("KS")))
    if facts.seat is not None:
        yield facts._replace(seat=facts.seat + 1)
    if facts.melds:
        yield facts._replace(melds=(1 - facts.melds[0],))
    if facts.own:
        yield facts._replace(own=meld("KS KS KD"))
    if facts.thrown:
        yield facts._replace(thrown=parse_card("5S"))
    if facts.threat:
        yield facts._replace(threat=facts.threat._replace(cards=facts.threat.cards + 1))
    yield facts._replace(threat=Threat(3, 1))


@pytest.mark.parametrize("why", Why)
def test_the_checker_catches_a_planted_falsehood_in_any_fact(why, example):
    state, mistake = example(why)
    for facts in falsified(mistake.facts):
        with pytest.raises(AssertionError):
            fact_checker.check(state, 0, mistake._replace(facts=facts))


@pytest.mark.parametrize(
    ("why", "planted"),
    [(Why.FITS, Why.GOES_OUT), (Why.NEARER, Why.MEETS_GOAL), (Why.GAVE_NEEDED, Why.JOKER),
     (Why.DEAR_STUCK, Why.DEAR_SPARE), (Why.NEARLY_FITS, Why.FITS), (Why.STOLE_FAR, Why.STOLE_NO_NEARER)],
)  # fmt: skip
def test_the_checker_catches_the_wrong_kind_of_reason(why, planted, example):
    state, mistake = example(why)
    with pytest.raises(AssertionError):
        fact_checker.check(state, 0, mistake._replace(why=planted))


def test_the_checker_shares_no_code_with_the_explainer():
    for module in (fact_checker, brute_force):
        nodes = list(ast.walk(ast.parse(Path(module.__file__).read_text(encoding="utf-8"))))
        imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
        imported |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
        assert {name for name in imported if name.startswith("game")} <= {"game.actions", "game.cards"}


def test_the_reason_and_the_lesson_follow_the_factor_that_decided(decided):
    state = after_bo_took("8D", f"{PAIRS} 8C")
    for factor, why, lesson in (
        (GOAL, Why.MORE_HELP, Lesson.GOAL),
        (POINTS, Why.DEAR_SPARE, Lesson.POINTS),
        (FEEDING, Why.FED_COLLECTOR, Lesson.FEEDING),
        (LAY_OFF, Why.MAY_FIT, Lesson.LAYING),
    ):
        found = decided(state, threw("8C"), threw("JD"), dict.fromkeys(Factor, 1) | {factor: 6})
        assert (found.why, found.lesson) == (why, lesson)


def test_no_reason_is_given_when_no_factor_decided_or_no_fact_shows_the_one_that_did(decided):
    state = to_discard(f"{PAIRS} 8C")
    assert decided(state, threw("8C"), threw("JD"), {GOAL: 2, POINTS: 1}) is None
    assert decided(state, threw("8C"), threw("JD"), {FEEDING: 6, GOAL: 4}) is None


@pytest.mark.parametrize("factor", Factor)
def test_a_joker_or_a_card_of_a_finished_meld_is_never_advised(factor, decided):
    state = to_discard("AS AC AD QS QH 6S 8S 9S 2S 4S 9D", number=6)
    assert decided(state, threw("2S"), threw("AS"), {factor: 10}) is None
    assert decided(to_discard(f"{PAIRS} JK"), threw("2D"), threw("JK"), {factor: 10}) is None


def test_a_card_with_a_place_in_a_whole_hand_is_not_called_spare(decided):
    state = to_discard("KH KH KD KC AC AC 7S 8S 9S 10S 6D", number=6)
    assert decided(state, threw("6D"), threw("KC"), {POINTS: 10}) is None


@pytest.mark.parametrize("points", [{}, *({factor: 10} for factor in Factor)])
def test_a_steal_that_met_the_goal_is_not_said_to_have_helped_too_little(points, decided):
    assert decided(to_steal(PAIRS, upcard="9D"), STEAL, PASS, points) is None


def test_hards_own_grounds_give_the_plain_reason_in_plain_positions(monkeypatch):
    monkeypatch.setattr(judging, "NAMED", dict.fromkeys(Kind, Scale(0, 1)))
    for why in (Why.FITS, Why.DEAR_IN_DANGER, Why.MAKES_MELD, Why.OPENS, Why.STOLE_NO_FIT):
        state, did, *_ = EXAMPLES[why]
        assert judge(seat_view(state, 0), did).why is why


def checked(seeds):
    given = Counter()
    for seed in seeds:
        for state, did in decisions(seed):
            if mistake := judge(seat_view(state, 0), did):
                fact_checker.check(state, 0, mistake)
                given[mistake.why] += 1
    return given


def test_every_fact_is_true_in_a_few_games():
    assert checked([5, 8, 11]).total() > 30


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, 300, 50))
def test_every_fact_is_true_in_hundreds_of_games(first, monkeypatch):
    monkeypatch.setattr(judging, "NAMED", dict.fromkeys(Kind, Scale(1.5, 1)))
    assert len(checked(range(first, first + 50))) > len(Why) / 2
