"""The arena's followers of the advice, and its comparison with the hard player."""

import json
from dataclasses import replace
from random import Random

import pytest

from benchmarks import arena, baseline, players, rounds
from cogs.screens.blocks import Style
from cogs.screens.controls import pack_melds, parse
from cogs.screens.formatter import Formatter
from cogs.screens.hand import panel
from game.actions import DRAW, PASS, STEAL, TAKE, Discard, LayDown, LayOff, NewMeld, Swap
from game.computer import Level
from game.round import engine
from game.round.state import Phase
from game.rules import STANDARD
from game.table.seats import Setup
from game.table_view import player_view
from tests.kit.player import controls
from tests.kit.positions import dealt_table, random_rules, step


def button(move):
    """Its verb, and the argument that names the cards."""
    match move:
        case Discard(card):
            return "discard", str(card)
        case LayDown(melds):
            return "down", pack_melds(melds)
        case NewMeld(meld):
            return "new", pack_melds([meld])
        case Swap(card, meld):
            return "off", f"{card}.{meld}.swap"
        case LayOff([(card, meld, low)]):
            return "off", f"{card}.{meld}.{'low' if low else 'high'}"
        case LayOff():
            return "all", None
    return {DRAW: "draw", TAKE: "take", STEAL: "steal", PASS: "pass"}[move], None


def buttons(screen, style=None):
    found = [
        parse(each["custom_id"]) for each in controls(screen.blocks) if style in (None, each.get("style"))
    ]
    return {(verb, args[-1] if verb in ("discard", "down", "new", "off") else None) for verb, args in found}


def test_the_follower_of_the_colours_presses_what_the_panel_colours():
    rng, pressed = Random(1), set()
    for _ in range(10):
        table = dealt_table(3, rng, Setup(replace(random_rules(rng, 1), hints=True)))
        for _ in range(150):
            player = player_view(table, (table.dealt.turn + rng.randrange(2)) % 3 + 1)
            view, screen = player.dealt, panel.render(Formatter("en"), player)
            if (view.on_turn and not view.held) or (view.may_steal and not view.claimed):
                green, moves = buttons(screen, Style.GREEN), players.coloured(view)
                wanted = set(map(button, moves))
                if isinstance(moves[0], LayDown | LayOff | NewMeld):  # Later steps are green too.
                    assert wanted <= green or screen.mid_choice
                elif green:
                    assert wanted == green
                else:
                    every_card = {("discard", str(card)) for card in view.hand}
                    assert wanted in ({("pass", None)}, every_card) or screen.mid_choice
                pressed |= {verb for verb, _ in wanted & green}
            step(table, rng)
            if not table.is_open:
                break
    assert pressed >= {"draw", "take", "steal", "discard", "down", "off"}


def test_the_follower_picks_any_of_several_coloured_cards(monkeypatch):
    monkeypatch.setattr(players, "coloured", lambda view: [DRAW, TAKE])
    assert {players.move(players.Follower.COLOURS, None, Random(seed), ()) for seed in range(9)} == {
        DRAW,
        TAKE,
    }


def test_paired_rounds_draw_mostly_the_same_cards_after_they_part_ways():
    def draws(first_move):
        drawn = {}

        def player(view, rng):
            if view.on_turn and view.public.phase is Phase.DRAW:
                return DRAW if view.public.turns else first_move
            if view.on_turn:
                drawn.setdefault(view.public.turns, view.fresh)
            return baseline.choose(view, rng) if view.on_turn else PASS

        rounds.play_out(engine.deal(STANDARD, 3, 4, 0, Random(0)), [player] * 4, "luck")
        return [drawn[turn] for turn in range(1, 21)]

    assert sum(one == other for one, other in zip(draws(DRAW), draws(TAKE), strict=True)) >= 17


def test_the_points_lost_are_the_mean_of_the_paired_differences():
    def games(*points):
        return [arena.Outcome(0, each, 0, 1, 0, 0) for each in points]

    found = arena.compare(games(110, 230, 320), games(100, 200, 300))
    assert (found.points_lost, found.hard_mean_points) == (20, 200)
    assert found.points_lost_95 == pytest.approx((8.68, 31.32), abs=0.01)


def test_hard_loses_nothing_to_itself():
    assert arena.run(Level.HARD, 2, 1, seats=2, paired=True).paired[:2] == (0, (0, 0))


@pytest.mark.parametrize("follower", ["hint", "colours"])
def test_the_arena_compares_a_follower_with_hard(capsys, follower):
    arena.main(
        ["--level", follower, "--against", "normal", "--paired", "--games", "1", "--seats", "2", "--json"]
    )
    report = json.loads(capsys.readouterr().out)
    assert (report["level"], report["against"]) == (follower, "normal")
    assert report["paired"]["points_lost"] == report["mean_points"] - report["paired"]["hard_mean_points"]
