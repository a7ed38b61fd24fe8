"""Plays rounds between players that are plain functions of a view."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

from game.actions import Action
from game.cards import Card, Cards
from game.round import engine
from game.round.state import Phase, Round
from game.rules import MAX_TURNS, STANDARD, Rules
from game.view import SeatView, seat_view

Player = Callable[[SeatView, Random], Action]


def advance(state: Round, players: Sequence[Player], rng: Random) -> Round:
    """The round one step on: a move, an answer in the steal window, or its settlement."""
    seat = state.turn
    if engine.unsettled(state):
        if not (waiting := engine.undecided(state)):
            return engine.settle(state, rng)
        seat = waiting[0]
    return engine.apply(state, seat, players[seat](seat_view(state, seat), rng), rng)


def play_round(players: Sequence[Player], number: int, rng: Random, rules: Rules = STANDARD) -> Round:
    state = engine.deal(rules, number, len(players), number % len(players), rng)
    while state.phase is not Phase.OVER:
        state = advance(state, players, rng)
    return state


@lru_cache(maxsize=MAX_TURNS)
def _order(pack: Cards, seed: str) -> list[tuple[Card, int]]:
    cards = [(card, copy) for card, copies in Counter(pack).items() for copy in range(copies)]
    Random(seed).shuffle(cards)
    return cards


def restocked(before: Round, seed: str) -> Round:
    """With the stock in an order that depends on the seed and the turn alone."""
    state, left = before.copy(), Counter(before.stock)
    order = _order(state.rules.pack(len(state.hands), state.number), f"{seed}/{state.turns}")
    state.stock = tuple([card for card, copy in order if copy < left.get(card, 0)])
    return state


def play_out(state: Round, players: Sequence[Player], seed: str) -> Round:
    """The round's end, with the stock shuffled anew for each turn.

    That is as fair as one shuffle, but two play-outs given one seed then draw mostly the same cards even
    after they part ways.
    """
    rng = Random()
    while state.phase is not Phase.OVER:
        if state.phase is Phase.DRAW:
            state = restocked(state, seed)
        rng.seed(f"{seed}/{state.turns}/{state.phase}/{state.offer}/{len(state.passes)}")
        state = advance(state, players, rng)
    return state


def win_fraction(totals: Sequence[int], seat: int) -> float:
    return 1 / totals.count(totals[seat]) if totals[seat] == min(totals) else 0.0
