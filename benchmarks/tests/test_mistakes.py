import json
from collections import Counter
from random import Random

import pytest

from benchmarks import mistakes, playouts
from game.actions import DRAW, TAKE
from game.advice import judging
from game.advice.judging import Doubt, Kind, Scale
from game.computer import normal
from game.computer.memory import known_cards
from game.view import public_view, seat_view
from tests.game.hands import position


def test_a_new_deal_changes_only_what_the_seat_cannot_see():
    found = [each for index in range(3) for each in mistakes.positions(1, index).values()]
    assert any(any(known_cards(public_view(each.state))) for each in found)
    for state, seat, *_ in found:
        other = playouts.redealt(state, seat, Random(1))
        assert seat_view(other, seat) == seat_view(state, seat)
        assert sorted(other.cards()) == sorted(state.cards())
        assert other.hands != state.hands
        for hand, known in zip(other.hands, known_cards(public_view(state)), strict=True):
            assert Counter(known) <= Counter(hand)


def test_paired_play_outs_share_their_luck_and_price_a_thrown_win():
    state = position("KS", None, None, None, upcard="3C", table="KH KD KC|3S 3H 3D", owners=(0, 0))
    state.hands[0], state.stock = state.stock[:1], state.stock[1:] + state.hands[0]
    players = [normal.play] * 4
    assert playouts.lead(state, 0, DRAW, players, "a") == playouts.lead(state, 0, DRAW, players, "a")
    thrown = mistakes.Position(state, 0, DRAW, Doubt(Kind.LATE_DRAW, TAKE, 0), "a")
    assert mistakes.real_cost(thrown, 12) > 10


def test_a_row_is_confirmed_only_when_its_interval_is_above_zero():
    def row(costs):
        return mistakes.summary((Kind.DISCARD, 2), [Doubt(Kind.DISCARD, DRAW, 8)] * len(costs), costs)

    assert row([12, -8] * 50).margin_95 == pytest.approx(1.97, abs=0.01)
    assert [row(costs).confirmed for costs in ([12, -8] * 50, [11, -9] * 50, [5, 6] * 5)] == [
        True,
        False,
        False,
    ]


def test_the_benchmark_fails_while_the_review_names_an_unconfirmed_band(monkeypatch, capsys):
    options = ["--rounds", "1", "--deals", "1"]
    monkeypatch.setattr(judging, "NAMED", {})
    assert mistakes.main([*options, "--json"]) == 0
    assert {row["named"] for row in json.loads(capsys.readouterr().out)["rows"]} == {False}
    monkeypatch.setattr(judging, "NAMED", dict.fromkeys(Kind, Scale(0, 1)))
    assert mistakes.main(options) == 1
    assert "NOT CONFIRMED" in capsys.readouterr().out


def test_only_decisions_with_a_reason_are_played_out(monkeypatch):
    monkeypatch.setattr(mistakes, "explain", lambda view, did, better, lead: None)
    assert mistakes.positions(1, 0) and mistakes.run(1, 1, 1, 1) == []


def test_the_review_names_whole_bands():
    assert all(scale.least in mistakes.BANDS[kind] for kind, scale in judging.NAMED.items())


def test_the_seed_alone_fixes_the_figures():
    alone, parallel, other = (mistakes.run(1, 1, 1, seed, jobs) for seed, jobs in ((1, 1), (1, 2), (2, 1)))
    assert alone == parallel != other
