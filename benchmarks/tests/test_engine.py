import json
import sys
from functools import cache
from random import Random

import pytest

from benchmarks import engine
from benchmarks.kit import meld_search, random_play, worst_hands
from game.cards import DECK, parse_cards
from game.rules import GOALS
from game.search.solver import find_lay_down


@pytest.fixture
def peers():
    for module in engine.PEERS.values():
        pytest.importorskip(module)
    return meld_search.peers()


def test_the_comparison_runs(peers, monkeypatch):
    monkeypatch.setattr(engine, "HEATS", 1)
    monkeypatch.setattr(engine, "worst_hands", lambda rng: {})
    monkeypatch.setattr(random_play, "HEAT_SECONDS", 0.02)
    for name in ("RANDOM_HANDS", "LAY_DOWN_HANDS", "HANDS_FOR_SHARES"):
        monkeypatch.setattr(meld_search, name, 50)
    figures = json.loads(json.dumps(engine.measure(0)))
    assert {"decisions_rlcard", "decisions_open_spiel", "solver_rlcard"} <= set(figures["times_as_fast"])
    assert {"hollywood", "rlcard"} <= set(figures["solver_microseconds"])
    assert "times as fast as open_spiel" in "\n".join(engine.report(figures))


def test_the_peers_are_given_the_same_cards(peers):
    for search, own in peers.values():
        for text, melds in (("9H 10H JH", True), ("AS AC AD", True), ("9H 10H JD", False)):
            assert bool(search([own[card] for card in parse_cards(text)])) is melds


@pytest.mark.parametrize("pack", [DECK, meld_search.PACK])
def test_the_made_hands_have_a_lay_down_and_no_cache_helps_to_find_it(pack):
    rng, kind = Random(0), type(cache(len))
    modules = [module for name, module in sys.modules.items() if name.startswith("game.")]
    caches = [each for module in modules for each in vars(module).values() if type(each) is kind]
    before = [each.cache_info() for each in caches]
    for goal in [*GOALS.values()] * 20:
        hand = meld_search.hand_with_lay_down(rng, pack, goal)
        assert len(hand) == meld_search.HAND and all(hand.count(card) <= pack.count(card) for card in hand)
        assert find_lay_down(hand, goal) and all(search(hand, goal) for search in meld_search.OURS.values())
    assert caches and [each.cache_info() for each in caches] == before


def test_the_search_for_the_slowest_hand_runs(monkeypatch):
    monkeypatch.setattr(worst_hands, "ALL_GOALS", [GOALS[2]])
    monkeypatch.setattr(worst_hands, "SEARCH_SECONDS", 0.01)
    assert [each["round"] for each in worst_hands.worst_hands(Random(0)).values()] == [2] * 4
