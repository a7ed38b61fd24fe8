"""Paired play-outs: one position played to the round's end after each of two moves, with the same luck."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from typing import TypeVar

from benchmarks.rounds import Player, play_out, restocked
from game.actions import Action
from game.cards import without
from game.computer.memory import known_cards
from game.round import engine
from game.round.state import Round
from game.view import public_view

Task = TypeVar("Task")
Result = TypeVar("Result")
_CHUNK = 8


def lead(state: Round, seat: int, move: Action, players: Sequence[Player], seed: str) -> float:
    """By how many points the seat beats the others' mean, if it makes this move and the players go on."""
    state = play_out(engine.apply(restocked(state, seed), seat, move, Random(seed)), players, seed)
    points = state.points()
    return (sum(points) - points[seat]) / (len(points) - 1) - points[seat]


def redealt(before: Round, seat: int, rng: Random) -> Round:
    """The position with every card that this seat cannot place dealt anew, and no secret answer given yet."""
    state, known = before.copy(), known_cards(public_view(before))
    rivals = [each for each in range(len(state.hands)) if each != seat]
    hidden = sorted(
        [*state.stock, *(card for each in rivals for card in without(state.hands[each], known[each]))]
    )
    rng.shuffle(hidden)
    for each in rivals:
        unknown = [hidden.pop() for _ in range(len(state.hands[each]) - len(known[each]))]
        state.hands[each] = tuple(sorted(known[each] + unknown))
    state.stock, state.claims, state.passes = tuple(hidden), state.claims & {seat}, state.passes & {seat}
    return state


def spread(work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int) -> list[Result]:
    """The results in the tasks' order, so that the number of processes never changes a figure."""
    if jobs == 1:
        return list(map(work, tasks))
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        return list(pool.map(work, tasks, chunksize=_CHUNK))
