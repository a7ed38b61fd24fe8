"""That the tuner trains the player which is shipped, and that the shipped weights foresee what happens."""

import json
from collections import Counter
from ctypes import Structure, byref, c_float, c_int, c_int8, c_uint8, c_uint16, c_uint64, c_void_p
from importlib.resources import files
from random import Random

import numpy as np
import pytest

from benchmarks import baseline, tune
from benchmarks.rounds import advance, play_round
from benchmarks.training import fitting, native, selfplay
from benchmarks.training.native import DECISIONS, Learner
from game.actions import DRAW, PASS, STEAL, TAKE, Discard, LayDown
from game.cards import JOKER
from game.computer import hard, sampling, weights
from game.computer.memory import known_cards
from game.computer.neighbours import marks
from game.computer.network import Network
from game.computer.rating import Decision
from game.round import engine
from game.round.state import Did, Phase
from game.rules import PRESETS, STANDARD, Contract, Goal, Rules
from game.view import seat_view

STORED = json.loads(files("game.computer").joinpath("weights.json").read_text())
SHIPPED = Learner(np.stack([fitting.network_of(STORED[decision]) for decision in DECISIONS]))
MOVES = {DRAW: 65, TAKE: 66, PASS: 67, STEAL: 68}
LAY_DOWN = 69
Seats, Pile = c_int * 8, c_uint8 * 65


class Hand(Structure):
    _fields_ = (("marks", c_uint64), ("ranks", c_uint64), ("size", c_int), ("copies", Pile))


class Meld(Structure):
    _fields_ = (("suit", c_int8), ("low", c_int8), ("size", c_int8), ("jokers", c_uint16))


class Melds(Structure):
    _fields_ = (("count", c_int), ("melds", Meld * 56))


class Round(Structure):
    _fields_ = (
        ("rules", native.Table),
        *[(name, c_int) for name in ("phase", "turn", "turns", "asked", "discarder", "upcard")],
        *[("stock_size", c_int), ("dead_size", c_int), ("down", Seats), ("steals", Seats)],
        *[("luck", c_uint64), ("thrown", c_uint64 * 8), ("hands", Hand * 8), ("known", Hand * 8)],
        *[("table", Melds), ("stock", Pile), ("dead", Pile)],
    )


def compiled_gains(state, seat):
    game, public = native.library(sampling.SAMPLES), seat_view(state, seat).public
    copy = Round(native.table_of(state.rules, state.number, len(state.hands)), turn=state.turn, asked=seat)
    copy.phase = 1 if seat != state.turn else 0 if state.phase is Phase.DRAW else 2
    copy.turns, copy.upcard = state.turns, -1 if state.upcard is None else state.upcard
    dead = state.discards if state.upcard is None else state.discards[:-1]
    copy.stock_size, copy.dead_size = len(state.stock), len(dead)
    for pile, cards in ((copy.stock, state.stock), (copy.dead, dead)):
        for card in cards:
            pile[card] += 1
    for each, known in enumerate(known_cards(public)):
        copy.down[each], copy.steals[each] = each in state.owners, state.steals[each]
        copy.thrown[each] = marks(
            cards[0] for did, by, cards in state.events if (did, by) == (Did.DISCARDED, each)
        )
        for hand, cards in ((copy.hands[each], state.hands[each]), (copy.known[each], known)):
            for card in cards:
                game.add_card(byref(hand), int(card))
    for index, meld in enumerate(state.melds):
        jokers = [meld.rank + at if meld.is_run else 0 for at, card in enumerate(meld.cards) if card is JOKER]
        suit = meld.suit if meld.is_run else -1
        copy.table.melds[index] = Meld(suit, meld.rank, len(meld.cards), sum(1 << at for at in jokers))
    copy.table.count = len(state.melds)
    moves, gains = (c_int * 52)(), (c_float * 52)()
    count = game.rate(byref(copy), c_void_p(SHIPPED.networks.ctypes.data), moves, gains)
    return dict(zip(moves[:count], gains[:count], strict=True))


def number_of(action):
    return (
        action.card
        if isinstance(action, Discard)
        else LAY_DOWN
        if isinstance(action, LayDown)
        else MOVES.get(action)
    )


@pytest.mark.slow
def test_the_compiled_player_rates_moves_as_the_shipped_one_does():
    seen, agreed, rng = Counter(), Counter(), Random(1)
    own = Rules(
        (1, 2), 3, 1, face_value=True, contracts=(Contract(Goal(1, 1, 5), 11), Contract(Goal(2, 2, 3), 13))
    )
    for rules in (STANDARD, STANDARD, STANDARD, STANDARD, PRESETS["seven"], own) * 2:
        for number in rules.rounds:
            state = engine.deal(rules, number, seats := rng.choice([2, 4, 4, 7]), 0, rng)

            def compared(view, rng):
                ratings = hard.ratings(view)
                gains = {number_of(rating.action): rating.gain for rating in ratings}
                if None not in gains and (compiled := compiled_gains(state, view.seat)):  # noqa: B023
                    scales = [rating.basis.scale for rating in ratings if rating.basis.scale]
                    by = [each for each in Decision if scales and weights.TUNED[each] is scales[0].network]
                    decision = by[0] if by else Decision.WAIT
                    seen[decision] += 1
                    agreed[decision] += all(
                        abs(gains.get(move, 99) - gain) < 0.1 for move, gain in compiled.items()
                    )
                return max(ratings, key=lambda rating: rating.gain).action

            while state.phase is not Phase.OVER:
                state = advance(state, [compared] * seats, rng)
    print({each: (agreed[each], seen[each]) for each in seen})
    assert set(seen) == set(Decision) - {Decision.LENGTH}
    # The copy's lay-downs are greedier, and its numbers are rounded sooner.
    assert {decision for decision in seen if agreed[decision] < 0.9 * seen[decision]} == set()


@pytest.mark.slow
def test_the_compiled_baseline_scores_as_the_real_one_does():
    nobody, game = Learner(SHIPPED.networks, ()), native.library(selfplay.SAMPLES)
    for number in STANDARD.rounds:
        table = native.table_of(STANDARD, number, 4)
        compiled = [sum(native.score(game, table, nobody, 0, luck)) for luck in range(2000)]
        real = [sum(play_round([baseline.choose] * 4, number, Random(seed)).points()) for seed in range(40)]
        assert abs(np.mean(real) - np.mean(compiled)) < 3 * np.std(compiled) / len(real) ** 0.5


def slopes(learner, trials):
    """For each decision: the points really gained for each point that its network foresaw."""
    found = {}
    for index, decision in enumerate(DECISIONS[1:], 1):
        own = trials[trials["decision"] == index]
        foreseen = fitting.foreseen(decision, learner.networks[index], own)
        found[decision] = foreseen @ own["gain"] / (foreseen @ foreseen + 1e-9)
    return found


@pytest.mark.slow
def test_the_shipped_weights_foresee_fresh_play_outs_and_blank_ones_do_not():
    trials, rng = selfplay.trials(SHIPPED, 6000, "fresh"), np.random.default_rng(0)
    assert slopes(SHIPPED, trials) == pytest.approx(dict.fromkeys(DECISIONS[1:], 1), abs=0.6)
    blank = Learner(np.stack([fitting.blank(decision, rng) for decision in DECISIONS]))
    assert set(slopes(blank, trials).values()) == {0}


def test_the_shipped_weights_save_a_third_of_the_points_that_blank_weights_lose_on_the_same_deals():
    def points(tuned):
        deals = [(number, Random(f"weights/{number}/{seed}")) for number in range(1, 7) for seed in range(4)]
        players = [lambda view, _: hard.play(view, tuned), *[baseline.choose] * 3]
        return sum(play_round(players, *deal).points()[0] for deal in deals)

    blank = np.stack([fitting.blank(decision, np.random.default_rng(0)) for decision in DECISIONS])
    assert points(weights.TUNED) < points(weights.loaded(tune.text(blank))) * 2 / 3


@pytest.mark.slow
def test_the_tuner_writes_the_same_weights_with_any_number_of_jobs(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(selfplay, "_BATCH", 4)
    options, written = ["--rounds", "100", "--step", "1"], tmp_path / "weights.json"
    tune.main(options)
    tune.main([*options, "--jobs", "2", "--output", str(written)])
    assert capsys.readouterr().out == written.read_text()
    assert weights.loaded(written.read_text()).keys() == weights.TUNED.keys()
    assert any(json.loads(written.read_text())["discard"]["output"])


def test_the_tuner_refuses_a_missing_folder_before_it_begins(tmp_path, capsys):
    with pytest.raises(SystemExit):
        tune.main(["--output", str(tmp_path / "none" / "weights.json")])
    assert "no folder" in capsys.readouterr().err


def test_the_fit_finds_a_bent_rule_behind_noisy_gains_and_the_bot_reads_it_back():
    rng, trials = np.random.default_rng(1), np.zeros(60_000, native.TRIAL)
    context, terms = fitting.SIZES[Decision.WAIT]
    trials["context"][:, :context], trials["terms"][:, :terms] = (
        rng.normal(size=(len(trials), n)) for n in (context, terms)
    )
    trials["context"][:, 0] = trials["terms"][:, 0] = 1
    truth = 3 * trials["context"][:, 1] * trials["terms"][:, 1] - 4 * np.abs(trials["terms"][:, 2])
    trials["gain"] = truth + rng.normal(0, 5, len(trials))
    network = fitting.fitted(Decision.WAIT, fitting.blank(Decision.WAIT, rng), trials, 20, rng)
    foreseen = fitting.foreseen(Decision.WAIT, network, trials)
    assert np.std(foreseen - truth) < np.std(truth) / 4
    read = Network(fitting.layers(Decision.WAIT, network))
    for trial, expected in zip(trials[:50], foreseen, strict=False):
        [value] = read.values(trial["context"][:context].tolist(), [trial["terms"][:terms].tolist()])
        assert value == pytest.approx(expected, abs=0.1)
