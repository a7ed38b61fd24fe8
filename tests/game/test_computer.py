from collections import Counter
from random import Random

import pytest

from game.actions import DRAW, PASS, STEAL, TAKE, Discard, LayDown, LayOff, Swap
from game.cards import parse_card, without
from game.computer import Level, choose, hard, hint
from game.computer.chances import Chances
from game.computer.memory import known_cards, unseen_cards
from game.computer.standings import caution
from game.round import engine
from game.round.state import Did, Event, Phase
from game.rules import ALL_ROUNDS, GOALS, STANDARD, Rules
from game.search.progress import lacking
from game.view import public_view, seat_view
from tests.game.hands import cards, dense_hand, position
from tests.kit.cases import slow


def moves(state, level, rng):
    """Each position of the round, with the seat that moves and its move. The engine refuses a wrong one."""
    while state.phase is not Phase.OVER:
        waiting = engine.undecided(state)
        if engine.unsettled(state) and not waiting:
            state = engine.settle(state, rng)
            continue
        seat = waiting[0] if waiting else state.turn
        action = choose(seat_view(state, seat), level, rng)
        yield state, seat, action
        state = engine.apply(state, seat, action, rng)


def random_round(number, rng):
    rules = Rules(
        jokers=rng.randrange(4),
        steal_limit=rng.choice([None, None, 0, 1, 5]),
        early_lay_off=rng.random() < 0.5,
        joker_swap=rng.random() < 0.5,
    )
    return engine.deal(rules, number, rng.randint(2, 8), 0, rng)


def to_discard(hand, *others, dead="", **setting):
    """Seat 0 has drawn, and holds this hand."""
    state = position(hand, *(others or [None] * 3), upcard=f"{dead} 2C", **setting)
    state.phase = Phase.PLAY
    return state


def to_steal(hand, **setting):
    state = position(hand, None, None, None, **setting)
    state.turn, state.discarder = 2, 1
    return state


def hard_move(state):
    return choose(seat_view(state, 0), Level.HARD, Random(0))


def discard(state):
    return hard_move(state).card


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("games", [2, slow(5)])
def test_whole_rounds_are_legal_under_any_house_rules(level, games):
    rng = Random(1)
    for number in ALL_ROUNDS * games:
        *_, (last, _, _) = moves(random_round(number, rng), level, rng)
        assert last.turns < 250


@pytest.mark.parametrize("level", Level)
def test_hidden_cards_never_change_a_decision(level):
    rng = Random(2)
    for number in ALL_ROUNDS:
        for state, seat, _ in moves(random_round(number, rng), level, rng):
            other = state.copy()
            seen = known_cards(public_view(state))
            rivals = [each for each in range(len(state.hands)) if each != seat]
            hidden = [
                *state.stock,
                *(card for each in rivals for card in without(state.hands[each], seen[each])),
            ]
            rng.shuffle(hidden)
            for each in rivals:
                unknown = [hidden.pop() for _ in range(len(state.hands[each]) - len(seen[each]))]
                other.hands[each] = tuple(sorted(seen[each] + unknown))
            other.stock = tuple(hidden)
            first, second = (choose(seat_view(each, seat), level, Random(3)) for each in (state, other))
            assert first == second


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("size", [1, 4, 25, 50, 90])
def test_a_turn_ends_whatever_hand_was_left_behind(level, size):
    rng = Random(size)
    for number in ALL_ROUNDS:
        state = engine.deal(Rules(jokers=3, early_lay_off=True, joker_swap=True), number, 7, 6, rng)
        pool = state.hands[0] + state.stock
        state.hands[0], state.stock = tuple(sorted(pool[:size])), pool[size:]
        for step, (now, _, _) in enumerate(moves(state, level, rng)):
            assert step < 40
            if now.turns > 1:
                break


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL])
def test_the_lower_levels_never_discard_a_card_that_the_goal_needs(level):
    rng = Random(4)
    for number in ALL_ROUNDS * 2:
        for state, seat, action in moves(engine.deal(STANDARD, number, 4, 0, rng), level, rng):
            if isinstance(action, Discard) and seat not in state.owners:
                hand = state.hands[seat]
                assert lacking(without(hand, [action.card]), state.goal) == lacking(hand, state.goal)


@pytest.mark.parametrize("number", [1, 3, 4, 5])
def test_with_no_cards_to_come_only_a_met_goal_has_a_chance(number):
    rng = Random(number)
    chances = Chances(GOALS[number], dict.fromkeys(STANDARD.pack(4), 0.0), 0.0)
    for _ in range(300):
        hand = tuple(dense_hand(rng))
        assert chances.of(hand).chance == (lacking(hand, GOALS[number]) == 0)


def test_one_card_cannot_serve_both_a_set_and_a_run():
    chances = Chances(GOALS[2], dict.fromkeys(STANDARD.pack(4), 0.0), 0.0)
    assert chances.of(cards("AS AC JH QH KH AH")).chance == 0
    assert chances.of(cards("AS AC AD JH QH KH AH")).chance == 1


def test_memory_follows_cards_into_and_out_of_a_hand():
    state = position("2S 3S", "7H 8H", upcard="9H KD")
    state.events = (
        Event(Did.TOOK, 1, cards("7H")),
        Event(Did.STOLE, 1, cards("9H")),
        Event(Did.DISCARDED, 1, cards("9H")),
    )
    known = known_cards(public_view(state))
    unseen = unseen_cards(seat_view(state, 0), known)
    assert known == [[], list(cards("7H"))]
    assert [unseen[card] for card in cards("2S 7H 9H 8H JK")] == [1, 1, 1, 2, 4]


COSTLY_STEAL = "2S 2H 4D 5C 6S 7H 8D JK JK AH"
FOUR_PAIRS = "5S 5H 5D 6S 6H 7S 7H 8S 8H 9S 9H"


@pytest.mark.parametrize("rank", [6, 7, 8, 9])
def test_hard_gives_up_the_pair_whose_cards_are_dead(rank):
    state = to_discard(FOUR_PAIRS, dead=f"{rank}C {rank}C {rank}D {rank}D {rank}S {rank}H")
    assert discard(state).rank == rank


@pytest.mark.parametrize(("taken", "given_up"), [("6H", "H"), ("6S", "S")])
def test_hard_gives_up_the_run_whose_card_others_took_and_stole(taken, given_up):
    state = to_discard("2D 3D 4D 5D 6D 4H 5H 7H 4S 5S 7S", "9C 10C", taken, taken, number=3)
    state.events = (Event(Did.TOOK, 2, cards(taken)), Event(Did.STOLE, 3, cards(taken)))
    assert discard(state).text.endswith(given_up)


@pytest.mark.parametrize("number", GOALS)
def test_hard_picks_up_the_same_whether_or_not_it_rates_every_move(number):
    rng, picks = Random(number), Counter()
    for state, seat, action in moves(engine.deal(STANDARD, number, 4, 0, rng), Level.HARD, rng):
        if action in (DRAW, TAKE, PASS, STEAL):
            best = max(hard.ratings(seat_view(state, seat)), key=lambda rating: rating.gain)
            assert best.action == action
            picks[action] += 1
    assert picks[TAKE] + picks[STEAL] and picks[DRAW] and picks[PASS]


def test_hard_weighs_a_steal_against_its_extra_card():
    assert hard_move(to_steal("5S 5H 5D 9S 9H 9D KS KH 2D 3C", upcard="KD", number=4)) is STEAL
    assert hard_move(to_steal("5S 5H 5D 9S 9H 8S 8H 4S 4H 3C", upcard="QD")) is PASS
    # An ace would bring the goal nearer, but two jokers will soon do so without two more cards.
    assert hard_move(to_steal(COSTLY_STEAL, upcard="AD")) is PASS


@pytest.mark.parametrize(("laid", "other"), [("K", "Q"), ("Q", "K")])
def test_hard_keeps_a_card_that_it_can_lay_off_later(laid, other):
    table = f"{laid}H {laid}D {laid}C|3S 3H 3D"
    state = to_discard("5S 5H 5D 9S 9H 8S 8H 4S 4H KS QS", table=table, owners=(2, 2))
    assert discard(state) is parse_card(f"{other}S")


def test_hard_sheds_points_when_somebody_is_about_to_go_out():
    hand = "AH KH QH 2S 3S 6S 9S 5D 8D 3C 7C"
    assert discard(to_discard(hand, number=3)).points == 5
    table = "8C 9C 10C JC|10D JD QD KD|3H 4H 5H 6H|3D 4D 5D 6D"
    threat = to_discard(hand, None, "7S", "8S", number=3, table=table, owners=(2, 2, 3, 3))
    assert hard_move(threat) == Discard(parse_card("AH"))


def test_hard_steals_in_round_six_only_when_a_meld_is_long():
    plain = "5S 5H 9S 9H 9D 2D 3D 4D KC QS"
    assert hard_move(to_steal(plain, upcard="5C", number=6)) is PASS
    long_meld = "5S 5H 5C 5C 9S 9H 9C JD QD AD"
    assert hard_move(to_steal(long_meld, upcard="KD", number=6)) is STEAL


def test_hard_keeps_the_cards_that_lengthen_a_large_whole_hand():
    state = to_discard("KS KH KC KD 9S 9H 9C 2D 3D 4D 5D 7H 3S", number=6)
    assert discard(state) in cards("7H 3S")


@pytest.mark.parametrize(
    ("hand", "upcard", "table", "number", "down", "early"),
    [
        ("10S 7H 10D 10D JD JK", "6H", "5H 5H 5C|10S JS QS KS|10H 10C JK|AH 2H 3H 4H", 2, True, False),
        ("10S AH 2H 3H 4H AC QC KC KC 9D JK", "JC", "JS QS KS AS|8D JK 10D JD|5D JK 7D 8D", 3, False, False),
        ("JH 2C 2C JC 5D JK", "7C", "2S 2S 2D|3C 4C 5C 6C|5C 5D JK|7C 8C 9C 10C", 2, False, True),
        ("7S 7C 10C 4D 5D 6D JD JK", "AS", "JS JC JK|JK 8D JK 10D|7S 7H 7D|3S 4S 5S 6S", 2, False, True),
        ("4S 7S 10S KS 4H 7C 7D 10D 10D", "4C", "10S 10H 10C|KS KC KD|AS AD JK|QH QH QC", 1, False, True),
    ],
)
def test_hard_and_the_hint_take_an_upcard_that_goes_out(hand, upcard, table, number, down, early):
    owners = [0, 0, 2, 2] if down else [1, 1, 2, 2][: table.count("|") + 1]
    setting = {"table": table, "owners": owners, "number": number, "rules": Rules(early_lay_off=early)}
    state = position(hand, None, None, upcard=upcard, **setting)
    assert hard_move(state) == hint(seat_view(state, 0)).action == TAKE
    while state.turn == 0 and state.phase is not Phase.OVER:
        state = engine.apply(state, 0, hint(seat_view(state, 0)).action, Random(0))
    assert not state.hands[0]


@pytest.mark.parametrize("level", Level)
def test_a_joker_is_swapped_only_when_more_can_then_be_laid_off(level):
    setting = {
        "table": "4H JK 6H 7H|9S 9H 9D",
        "owners": (0, 0),
        "number": 2,
        "rules": Rules(joker_swap=True),
    }
    view = seat_view(to_discard("5H KS QD 2S", **setting), 0)
    assert choose(view, level, Random(0)) == Swap(parse_card("5H"), 0)
    setting["table"] = "4H JK 6H 7H|5S 5C 5D"
    view = seat_view(to_discard("5H KS QD 2S", **setting), 0)
    assert isinstance(choose(view, level, Random(0)), LayOff)


@pytest.mark.parametrize("level", Level)
def test_an_early_lay_off_spares_the_goal_unless_it_goes_out(level):
    setting = {"table": "KH KD KC|5C 5C 5D", "owners": (1, 1), "rules": Rules(early_lay_off=True)}
    for hand, going in (
        ("5S 5H 9S 9H 9D KS 2D 3D 4S 7S 8H", "KS"),
        ("5S 5H KS KS KH KD 2D", "5S 5H KS KS KH KD"),
    ):
        action = choose(seat_view(to_discard(hand, **setting), 0), level, Random(0))
        assert sorted(fit.card for fit in action.fits) == sorted(cards(going))


def choices(state, level):
    return Counter(choose(seat_view(state, 0), level, Random(seed)) for seed in range(200))


def test_normal_keeps_half_melds_and_later_lay_offs_and_mostly_sheds_the_dearest_of_the_rest():
    state = to_discard("5S 5H 5D 9S 9H KS KH AS QD 2D 3C", table="AH AD AC|7S 7H 7D", owners=(2, 2))
    made = choices(state, Level.NORMAL)
    assert {move.card for move in made} == set(cards("QD 2D 3C"))
    assert made[Discard(parse_card("QD"))] > 160


def test_normal_overlooks_fewer_steals_than_easy():
    state = to_steal("5S 5H 5D 9S 9H 9D KS KH 2D 3C", upcard="KD", number=4)
    assert 0 < choices(state, Level.NORMAL)[PASS] < 100 < choices(state, Level.EASY)[PASS]


GOAL_IN_HAND = "5S 5H 5D 6S 6H 6D 2S 3H 8D 9C KS"
THEIR_MELDS = {"table": "QH QD QC|JS JH JD", "owners": (1, 1)}


def test_hard_keeps_its_goal_in_hand_until_a_rival_is_nearly_out():
    safe = hard_move(to_discard(GOAL_IN_HAND, "AS AH 4S 4H 7S 7H", None, None, **THEIR_MELDS))
    assert safe.card in cards("2S 3H 8D 9C KS")
    assert isinstance(hard_move(to_discard(GOAL_IN_HAND, "AS", None, None, **THEIR_MELDS)), LayDown)


def test_hard_never_waits_to_go_out_or_in_a_long_round_or_under_rules_that_speed_the_others():
    assert isinstance(hard_move(to_discard(GOAL_IN_HAND, None)), Discard)
    assert isinstance(hard_move(to_discard("5S 5H 5D 5C 5C 6S 6H 6D 6C 6C KS", None)), LayDown)
    long_round = to_discard(GOAL_IN_HAND, None)
    long_round.turns = 32
    assert isinstance(hard_move(long_round), LayDown)
    for rule in ("early_lay_off", "further_melds", "joker_swap"):
        assert isinstance(hard_move(to_discard(GOAL_IN_HAND, None, rules=Rules(**{rule: True}))), LayDown)


def test_hard_sheds_points_when_it_leads_into_the_last_round():
    view = seat_view(to_discard("AS AH KS KH 2D 3D 4D 5D 7C 8H 9S", number=6), 0)
    ahead, behind = (choose(view, Level.HARD, Random(0), (own, 150, 200, 200)) for own in (80, 220))
    assert ahead.card.points > behind.card.points


def test_the_standings_count_only_in_a_last_round_that_takes_the_whole_hand():
    def counts(number, rules):
        return bool(
            caution(seat_view(to_discard(FOUR_PAIRS, number=number, rules=rules), 0), (0, 90, 90, 90))
        )

    assert counts(6, Rules(rounds=(1, 2, 6)))
    assert not counts(5, Rules(rounds=(1, 5)))
    assert not counts(6, Rules(tuple(range(1, 8)), contracts=(*STANDARD.contracts, STANDARD.contracts[0])))


@pytest.mark.parametrize(
    ("hand", "upcard", "number"),
    [("5S 5H 9S 9H 2D 3C 7D JC QS KH", "9D", 1), ("4H 5H 7H 9S 10S JS 2D 3C KC QD", "6H", 3)],
)
def test_hard_takes_an_upcard_that_finishes_a_meld(hand, upcard, number):
    assert hard_move(position(hand, None, None, None, upcard=upcard, number=number)) is TAKE


def test_hard_discards_a_dear_stray_and_keeps_its_pairs():
    assert discard(to_discard("3S 3H 4S 4H 5S 5H 6S 6H 7S 7H KD", number=4)) is parse_card("KD")
