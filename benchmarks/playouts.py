"""Paired play-outs: one position played to the round's end after each of two moves, with the same luck."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache
from multiprocessing import get_context
from random import Random
from typing import TypeVar

from benchmarks.arena import Player, advance
from game.actions import Action
from game.cards import Card, Cards, without
from game.computer.memory import known_cards
from game.round import engine
from game.round.state import Phase, Round
from game.rules import MAX_TURNS
from game.view import public_view

Task = TypeVar("Task")
Result = TypeVar("Result")
_CHUNK = 8


@lru_cache(maxsize=MAX_TURNS)
def _order(pack: Cards, seed: str) -> list[tuple[Card, int]]:
    cards = [(card, copy) for card, copies in Counter(pack).items() for copy in range(copies)]
    Random(seed).shuffle(cards)
    return cards


def _restocked(before: Round, seed: str) -> Round:
    state, left = before.copy(), Counter(before.stock)
    order = _order(state.rules.pack(len(state.hands), state.number), f"{seed}/{state.turns}")
    state.stock = tuple([card for card, copy in order if copy < left.get(card, 0)])
    return state


def lead(state: Round, seat: int, move: Action, players: Sequence[Player], seed: str) -> float:
    """By how many points the seat beats the others' mean, if it makes this move and the players go on.

    The stock is shuffled anew for each turn, by the seed and the turn alone. That is as fair as one
    shuffle, but two play-outs given one seed then draw mostly the same cards even after they part ways.
    """
    rng = Random(seed)
    state = engine.apply(_restocked(state, seed), seat, move, rng)
    while state.phase is not Phase.OVER:
        if state.phase is Phase.DRAW:
            state = _restocked(state, seed)
        rng.seed(f"{seed}/{state.turns}/{state.phase}/{state.offer}/{len(state.passes)}")
        state = advance(state, players, rng)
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
