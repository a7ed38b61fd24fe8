"""Whole games of random legal moves, in the engine and in the peers' gin rummy."""

from collections.abc import Callable
from random import Random
from time import process_time

from game.round import engine
from game.round.state import Phase
from game.rules import GOALS, STANDARD
from game.view import seat_view

HEAT_SECONDS = 0.4

Game = Callable[[], int]  # Plays a whole game at random, and counts its decisions.


def hollywood(rng: Random, seats: int) -> Game:
    def play() -> int:
        decisions = 0
        for number in GOALS:
            state = engine.deal(STANDARD, number, seats, number % seats, rng)
            while state.phase is not Phase.OVER:
                seat = state.turn
                if engine.unsettled(state):
                    if not (waiting := engine.undecided(state)):
                        state = engine.settle(state, rng)
                        continue
                    seat = waiting[0]
                seat_view(state, seat)  # rlcard's step builds an observation too.
                state = engine.apply(state, seat, rng.choice(engine.legal_actions(state, seat)), rng)
                decisions += 1
        return decisions

    return play


def rlcard_gin(rng: Random) -> Game:
    import rlcard

    env = rlcard.make("gin-rummy", config={"seed": rng.getrandbits(31)})

    def play() -> int:
        decisions = 0
        state, _ = env.reset()
        while not env.is_over():
            state, _ = env.step(rng.choice(list(state["legal_actions"])))
            decisions += 1
        return decisions

    return play


def open_spiel_gin(rng: Random) -> Game:
    import pyspiel

    game = pyspiel.load_game("gin_rummy")

    def play() -> int:
        decisions = 0
        state = game.new_initial_state()
        while not state.is_terminal():
            # Dealing a card is no decision. Its outcomes are equally likely, so it is played the same way.
            decisions += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
        return decisions

    return play


def _rate(play: Game) -> float:
    done, start = 0, process_time()
    while (spent := process_time() - start) < HEAT_SECONDS:
        done += play()
    return done / spent


def decisions_per_second(rng: Random, heats: int) -> list[dict[str, float]]:
    """Each rival's rate in each heat."""
    # Two seats make the headline: the peers have two, and more seats add cheap Steal and Pass answers.
    games = {
        "hollywood": hollywood(rng, seats=2),
        "hollywood_four_seats": hollywood(rng, seats=4),
        "rlcard": rlcard_gin(rng),
        "open_spiel": open_spiel_gin(rng),
    }
    return [{name: _rate(play) for name, play in games.items()} for _ in range(heats)]
