import json
from pathlib import Path
from random import Random

import pytest

from benchmarks import arena, baseline
from benchmarks.rounds import play_round, win_fraction
from game.actions import DRAW, PASS, STEAL, TAKE, Discard, LayDown, LayOff
from game.cards import JOKER, parse_card, without
from game.computer import Level
from game.round.state import Phase
from game.search.laying import fits
from game.search.progress import lacking
from game.view import seat_view
from tests.game.hands import cards, position


def baseline_move(hand, turn=0, phase=Phase.DRAW, seed=0, **setting):
    state = position(hand, None, None, **setting)
    state.turn, state.phase = turn, phase
    return baseline.choose(seat_view(state, 0), Random(seed))


def checked_baseline(view, rng):
    action = baseline.choose(view, rng)
    public, hand = view.public, view.hand
    lacks = lacking(hand, public.goal)
    if not view.on_turn or public.phase is Phase.DRAW:
        if view.down:
            wants = view.on_turn and bool(fits([public.upcard], public.melds))
        else:
            wants = lacking([*hand, public.upcard], public.goal) < lacks
        assert action is ((TAKE if wants else DRAW) if view.on_turn else (STEAL if wants else PASS))
    elif not view.down and not lacks:
        assert isinstance(action, LayDown)
    elif view.down and fits(hand, public.melds):
        assert isinstance(action, LayOff)
    else:
        spare = [card for card in hand if view.down or lacking(without(hand, [card]), public.goal) == lacks]
        spare = [card for card in spare if card is not JOKER] or spare
        assert action.card in spare
        assert action.card.points == max(card.points for card in spare)
    return action


@pytest.mark.parametrize("number", range(1, 6))
def test_the_baseline_follows_its_definition(number):
    for seed in range(8):
        play_round([checked_baseline] * 4, number, Random(seed))


def test_the_baseline_discards_a_joker_last_and_breaks_ties_at_random():
    down = {"table": "KH KD JK|3S 3H JK", "owners": (0, 0), "phase": Phase.PLAY}
    discards = {baseline_move("JK QS 10D 4C", seed=seed, **down).card for seed in range(20)}
    assert discards == set(cards("QS 10D"))


@pytest.mark.parametrize(
    ("hand", "upcard", "turn", "action"),
    [
        ("5S 5H 9S 9H 9D 2D 3D 4D KC QS", "5C", 0, TAKE),
        ("5S 5H 9S 9H 9D 2D 3D 4D KC QS", "9C", 0, DRAW),  # The goal still lacks two.
        ("5S 5H 5C 9S 9H 9D 2D 3D 4D 5D KC QS", "9C", 0, TAKE),
        ("5S 5H 5C 9S 9H 9D 2D 3D 4D 5D KC QS", "8C", 0, DRAW),
        ("5S 5H 9S 9H 9D 2D 3D 4D KC QS", "5C", 1, PASS),  # The extra card would be one too many.
        ("5S 5H 5C 5C 9S 9H 9C JD QD 9S", "KD", 1, STEAL),
    ],
)
def test_the_baseline_counts_cards_outside_the_goal_in_round_six(hand, upcard, turn, action):
    assert baseline_move(hand, turn, upcard=upcard, number=6) is action


def test_the_baseline_keeps_a_dear_card_that_lengthens_a_meld_in_round_six():
    move = baseline_move("KS KH KC KD 9S 9H 9C 2D 3D 4D 7H", phase=Phase.PLAY, number=6)
    assert move == Discard(parse_card("7H"))


def test_a_shared_win_counts_as_its_fraction():
    assert [win_fraction([40, 40, 90, 55], seat) for seat in range(4)] == [0.5, 0.5, 0, 0]


def test_the_interval_is_wilsons():
    assert arena.wilson_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert arena.wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_the_arena_reports_the_hard_level_as_json(capsys):
    arena.main(["--games", "4", "--seed", "7", "--json"])
    report = json.loads(capsys.readouterr().out)
    low, high = report["interval_95"]
    assert (report["level"], report["games"], report["seed"]) == ("hard", 4, 7)
    assert 0 <= low <= report["win_share"] <= high <= 1
    assert {"mean_points", "mean_think_ms", "max_think_ms"} <= report.keys()


def test_the_arena_prints_a_summary(capsys):
    arena.main(["--games", "1", "--level", "easy"])
    assert "easy against three baseline players" in capsys.readouterr().out


@pytest.mark.parametrize("seats", [2, 8])
def test_the_arena_takes_a_preset_and_a_number_of_seats(capsys, seats):
    arena.main(["--games", "1", "--level", "easy", "--rules", "seven", "--seats", str(seats), "--json"])
    report = json.loads(capsys.readouterr().out)
    assert (report["rules"], report["seats"], report["equal_share"]) == ("seven", seats, 1 / seats)


def test_the_seed_alone_fixes_the_games():
    runs = [arena.run(Level.EASY, 3, seed, jobs) for seed, jobs in ((1, 1), (1, 2), (2, 1))]
    alone, parallel, other = [(run.win_share, run.mean_points, run.baseline_mean_points) for run in runs]
    assert alone == parallel != other


@pytest.mark.parametrize(
    "argv",
    [
        ["--games", "0"],
        ["--level", "expert"],
        ["--jobs", "-1"],
        ["--seed", "x"],
        ["--seats", "9"],
        ["--rules", "x"],
    ],
)
def test_the_arena_refuses_bad_options(argv):
    with pytest.raises(SystemExit) as caught:
        arena.main(argv)
    assert caught.value.code == 2


def decisions(game):
    """Every decision of four baseline players in one round, with the stock's order fixed by the seed."""
    made = []

    def recording(view, rng):
        match action := baseline.choose(view, rng):
            case Discard(card):
                made.append(str(card))
            case LayDown(melds):
                made.append("/".join(f"{meld.rank}:" + ",".join(map(str, meld.cards)) for meld in melds))
            case LayOff(going):
                made.append("/".join(f"{card}{'<' if low else '>'}{meld}" for card, meld, low in going))
            case _:
                made.append(type(action).__name__.lower())
        return action

    play_round([recording] * 4, 1 + game % 6, Random(f"baseline/{game}"))
    return " ".join(made)


def test_the_baseline_makes_its_recorded_decisions():
    recorded = Path(__file__).with_name("baseline-decisions.txt").read_text().splitlines()
    assert len(recorded) == 60
    for game, expected in enumerate(recorded):
        assert decisions(game).split() == expected.split(), f"game {game}"
