"""Seeded games in which one seat makes mistakes."""

from dataclasses import replace
from random import Random

from game.actions import DRAW, PASS, STEAL, TAKE, Discard
from game.computer import Level, choose
from game.round import engine
from game.round.state import Phase
from game.rules import PRESETS, STANDARD
from game.view import seat_view
from tests.kit.positions import random_rules

_SLIPS = 0.3  # How often the random player moves at random. It has to get down now and then.
_MOST_TURNS = 70


def rules_of(seed):
    """Standard rules, house rules, Seven rounds and a family's own rounds, in turn."""
    own = random_rules(Random(seed), 3)
    house = replace(own, rounds=STANDARD.rounds, contracts=STANDARD.contracts)
    return (STANDARD, house, PRESETS["seven"], own)[seed % 4]


def _slip(view, rng):
    if not view.on_turn:
        return rng.choice((STEAL, PASS, PASS, PASS))
    return rng.choice((DRAW, TAKE)) if view.public.phase is Phase.DRAW else Discard(rng.choice(view.hand))


def decisions(seed, rules=None, seats=None):
    """Each position of a game in which seat 0 decides, with its move. It is easy, normal or random."""
    rng = Random(f"erring/{seed}")
    rules, seats = rules or rules_of(seed), seats or rng.choice((2, 3, 4, 4, 5, 6, 8))
    level, slips = ((Level.EASY, 0), (Level.NORMAL, 0), (Level.NORMAL, _SLIPS))[seed % 3]
    for number in rules.rounds:
        state = engine.deal(rules, number, seats, rng.randrange(seats), rng)
        while state.phase is not Phase.OVER and state.turns < _MOST_TURNS:
            waiting = engine.undecided(state)
            if engine.unsettled(state) and not waiting:
                state = engine.settle(state, rng)
                continue
            seat = waiting[0] if waiting and (engine.unsettled(state) or number % 2) else state.turn
            view = seat_view(state, seat)
            if seat:
                action = choose(view, Level.NORMAL, rng)
            else:
                action = _slip(view, rng) if rng.random() < slips else choose(view, level, rng)
                yield state, action
            state = engine.apply(state, seat, action, rng)
