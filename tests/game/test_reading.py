"""The grouping, the marked cards, what is missing, the warnings and the hints never contradict each other."""

from collections import Counter, deque
from dataclasses import replace
from itertools import combinations, islice
from random import Random
from types import SimpleNamespace

import pytest

from game.actions import DRAW, PASS, STEAL, TAKE, UNDO, Discard, Fit, LayDown, LayOff, Swap
from game.advice import moments
from game.advice.hints import hint
from game.advice.reading import AS_GOOD, _picks_up, _read, keepsake, precious, read, too_large, worth_stealing
from game.cards import JOKER, parse_card, parse_cards, without
from game.computer import Level, hard
from game.computer.placing import laying
from game.melds import check_part, make_runs, make_set
from game.refusal import Refusal
from game.round import engine
from game.round.state import Did, Offer, Phase
from game.rules import ALL_ROUNDS, GOALS, Contract, Goal, Rules
from game.search.finishing import check_finishable
from game.search.laying import fits
from game.search.progress import lacking, wanted
from game.table.seats import Setup
from game.view import seat_view
from tests.game.hands import cards, position
from tests.game.test_computer import moves, random_round, to_discard
from tests.kit.positions import dealt_table, random_rules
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
    given_up, awaited = {card.rank for card in reading.discards}, {card.rank for card in reading.wanted}
    assert awaited and awaited == {2, 4, 9, 11} - given_up
    assert Counter(card.rank for card in reading.spare) == dict.fromkeys(given_up, 2)


def test_early_lay_offs_spare_the_goal():
    setting = {"table": "8H 8C 8D|KS KH KD", "owners": (1, 1), "rules": Rules(early_lay_off=True)}
    for hand in ("JS JH JD 4S 4H JK 8S 2D 3C", "JS JH 4S 4H JK 8S 2D 3C"):
        assert [fit.card for fit in read(own(to_discard(hand, **setting))).lay_offs] == list(cards("8S"))


def test_a_surplus_joker_does_not_push_a_card_out_of_its_meld():
    reading = read(own(position("7S 7H 7C JK JK 2S 4H 9C JD KS", None)))
    assert cards("7S 7H 7C") in [group.cards for group in reading.groups] and JOKER in reading.kept


def prefer(monkeypatch, *order):
    """Has the hard player rank these cards first, two points apart."""
    rated = hard.discards

    def discards(view):
        costs = {parse_card(name): 2.0 * place for place, name in enumerate(order)}
        return [SimpleNamespace(card=each.card, cost=costs.get(each.card, 99.0)) for each in rated(view)]

    monkeypatch.setattr(hard, "discards", discards)
    monkeypatch.setattr("game.advice.reading._read", _read.work)


@pytest.mark.parametrize(("cheapest", "pair"), [("4S", "9S 9H"), ("9S", "4S 4H")])
def test_of_two_equally_near_ways_the_hand_shows_the_hard_players(monkeypatch, cheapest, pair):
    prefer(monkeypatch, cheapest)
    reading = read(own(position("7S 7H 7C 4S 4H 9S 9H 2D JC KD", None)))
    assert {group.cards for group in reading.groups} == {cards("7S 7H 7C"), cards(pair)}


def test_a_meld_that_the_hard_player_gives_up_is_not_shown_as_finished(monkeypatch):
    prefer(monkeypatch, "AS")
    view = own(to_discard("AS AC AD QS QH 6S 8S 9S 2S 4S 9D", number=6))
    reading, ace = read(view), parse_card("AS")
    assert reading.discards == (ace,) and ace in reading.spare and not precious(view, ace)
    assert all(group.lacks for group in reading.groups)


def positions(seed, rounds, level=Level.EASY):
    """Of standard rounds and a family's own, under any house rules."""
    rng = Random(seed)
    for number in ALL_ROUNDS[:rounds]:
        own_round = engine.deal(replace(random_rules(rng, 1), hints=True), 1, rng.randint(2, 5), 0, rng)
        for start in (random_round(number, rng), own_round):
            yield from islice(moves(start, level, rng), 100)


def hard_costs(view):
    """Of the cards that may be advised: not a joker, and not the upcard that was just taken."""
    took = moments.just_taken(view)
    return {each.card: each.cost for each in hard.discards(view) if each.card not in (JOKER, *took)}


def assert_one_reading(view):
    reading, goal = read(view), view.public.goal
    grouped = [card for group in reading.groups for card in group.cards]
    assert Counter([*grouped, *reading.fitting, *reading.kept, *reading.spare]) == Counter(view.hand)
    assert JOKER not in reading.spare
    assert not any(precious(view, card) for card in reading.spare)
    assert not Counter(fit.card for fit in reading.lay_offs) - Counter(reading.fitting)
    if reading.groups:
        rest = without(view.hand, [*reading.spare, *(fit.card for fit in reading.lay_offs)])
        assert reading.lacks == lacking(without(view.hand, reading.discards[:1]), goal) == lacking(rest, goal)
        assert reading.lacks == sum(group.lacks for group in reading.groups)
        assert all(lacking((*rest, card), goal) == reading.lacks - 1 for card in reading.wanted)
        if not reading.discards:
            assert all(view.helps(card) for card in reading.wanted)
        if reading.lacks == 1 and not (reading.discards or reading.lay_offs or goal.whole_hand):
            assert set(reading.wanted) == set(wanted(view.hand, goal))
    sets = [] if goal.whole_hand else [meld for meld in view.public.melds if not meld.is_run]
    assert not fits(without(reading.spare, set(reading.discards) - {JOKER}), sets)


def test_the_reading_holds_together_and_offers_the_hard_players_discard():
    several = 0
    for state, seat, _ in positions(5, 6):
        assert_one_reading(view := seat_view(state, seat))
        reading = read(view)
        assert bool(reading.discards) == (moments.has_picked_up(view) and not reading.to_lay)
        if reading.discards and len(costs := hard_costs(view)) > 1 and not too_large(view):
            assert reading.discards[0] is min(costs, key=costs.get)
            assert all(costs[card] <= min(costs.values()) + AS_GOOD for card in reading.discards)
            assert set(reading.discards) <= set(reading.spare)
            several += len(reading.discards) > 1
    assert several > 20


@pytest.fixture
def weighed(monkeypatch):
    """The hands that the hard player is asked about."""
    hands, rated = [], hard.discards
    monkeypatch.setattr(hard, "discards", lambda view: hands.append(view.hand) or rated(view))
    _read.cache_clear()
    return hands


def test_a_hand_is_weighed_once_until_it_or_the_melds_change(weighed):
    rng, asked = Random(3), 0
    for number in ALL_ROUNDS:
        last = None
        for state, _, _ in moves(engine.deal(Rules(), number, 4, 0, rng), Level.EASY, rng):
            view, before = own(state), len(weighed)
            reshuffles = sum(event.did is Did.RESHUFFLED for event in state.events)
            now, _ = (view.hand, state.melds, reshuffles), read(view)
            if now == last and not moments.has_picked_up(view):
                assert len(weighed) == before
                asked += 1
            assert len(weighed) <= before + 1
            last = now
    assert asked > 300


def test_a_spare_cards_discard_does_not_have_the_hand_weighed_again_and_a_restart_reads_it_alike(weighed):
    rng, discards = Random(5), 0
    for number in ALL_ROUNDS:
        for state, seat, action in moves(engine.deal(Rules(), number, 2, 0, rng), Level.NORMAL, rng):
            chose = seat_view(state, seat)
            if not (isinstance(action, Discard) and read(chose).order and action.card in read(chose).spare):
                continue
            if (after := engine.apply(state, seat, action, Random(0))).held:
                continue
            waiting, before = seat_view(after, seat), len(weighed)
            assert moments.of_the_last_discard(moments.of_the_hand(waiting)) == moments.of_the_hand(chose)
            reading = read(waiting)
            assert len(weighed) == before
            _read.cache_clear()
            assert read(waiting) == reading
            discards += 1
    assert discards > 30


def test_a_hand_is_weighed_anew_once_a_group_has_been_broken(weighed):
    state = replace(to_discard("7S 7H 7C 6H 6D KC 2S 4D 9H 10C JD"), offer=Offer.GONE)
    assert cards("6H 6D") in [group.cards for group in read(own(state)).groups]
    waiting = own(engine.apply(state, 0, Discard(parse_card("6D")), Random(0)))
    read(waiting)
    assert weighed[-1] == waiting.hand


def test_a_rewound_view_is_the_one_that_the_seat_had_then():
    rng, rewound = Random(4), 0
    for number in ALL_ROUNDS:
        seen = {}
        for state, _, _ in moves(random_round(number, rng), Level.EASY, rng):
            now = own(state).public._replace(holding=False)
            seen[now.events] = now._replace(offer=Offer.GONE if now.upcard is None else Offer.WINDOW)
            then = moments.of_the_hand(own(state)).public
            if then.events in seen:
                assert then == seen[then.events]
                rewound += then.events != now.events
    assert rewound > 200


def test_the_hard_player_skips_only_pick_ups_that_it_would_rate_no_higher_than_leaving_them():
    skipped = Counter()
    for state, seat, _ in positions(7, 6, Level.NORMAL):
        view = seat_view(state, seat)
        if not (moments.has_picked_up(view) or too_large(view)):
            every = hard.ratings(view)
            assert hard.play(view) == max(every, key=lambda rating: rating.gain).action
            skipped[every[-1].action] += len(hard.ratings(view, every=False)) < len(every)
    assert skipped[TAKE] > 20 and skipped[STEAL] > 5


def test_the_advice_on_a_steal_is_worked_out_once_for_each_upcard(monkeypatch):
    state = engine.deal(Rules(), 1, 4, 1, Random(0))
    advised = worth_stealing(own(state))
    monkeypatch.setattr(_picks_up, "work", lambda view: pytest.fail("it was worked out again"))
    for seat, move in ((0, PASS), (2, DRAW), (0, STEAL)):
        state = engine.apply(state, seat, move, Random(0))
        assert worth_stealing(own(state)) == advised


def test_a_reading_is_kept_for_as_long_as_it_is_held_and_no_longer(monkeypatch):
    monkeypatch.setattr(_read, "_recent", deque(maxlen=1))
    views = [own(engine.deal(Rules(), 1, 4, 1, Random(f"held {seed}"))) for seed in range(3)]
    first, held, second = read(views[0]), keepsake(views[0]), read(views[1])
    read(views[2])
    assert held and read(views[0]) is first and read(views[1]) is not second


def test_the_same_cards_under_other_rules_get_a_reading_of_their_own():
    view = own(position("7S 7H 7C 4S 4H 4D 9H 2D JC KD", None))
    three_sets = Rules(contracts=(Contract(Goal(sets=3)),) * 6)
    other = view._replace(public=view.public._replace(rules=three_sets))
    assert read(view).lay_down and not read(other).lay_down


def test_without_hints_the_hard_player_is_not_asked(weighed):
    rng = Random(6)
    for state, seat, _ in moves(engine.deal(Rules(hints=False), 2, 3, 0, rng), Level.EASY, rng):
        assert not read(seat_view(state, seat)).discards
    assert not weighed


def test_a_huge_hand_is_not_weighed_and_still_keeps_its_melds(weighed):
    view = own(to_discard("AS AH AC KS KH KC 2D 3D 4D 5D 2S 3H 4C 6S 7H 8C 9S 10H JC QS 9D 7C", number=6))
    assert hint(view).action.card in cards("10H JC QS") and not weighed
    assert [group.lacks for group in read(view).groups] == [0, 0, 0]


def test_a_swap_goes_before_the_further_meld_that_its_card_would_join():
    rules = Rules(joker_swap=True, further_melds=True)
    view = own(to_discard("4C 4S 4H 4D 9D 9H", table="3C JK 5C JK|KD KS JK", owners=(0, 0), rules=rules))
    assert read(view).to_lay == laying(view).move == hard.play(view) == Swap(parse_card("4C"), 0)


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
