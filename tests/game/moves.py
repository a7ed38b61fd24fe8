"""Short ways to write a round's moves."""

from random import Random

from game.actions import TAKE, Discard, Fit, LayDown, LayOff
from game.round import engine
from tests.game.hands import cards, melds, position

SETTLE = "settle"
TWO_SETS = "7S 7H 7D 9S 9H 9D"


def play(state, *moves):
    """Make each move: an action by the seat on turn, a (seat, action) pair, or SETTLE."""
    rng = Random(0)
    for move in moves:
        if move == SETTLE:
            state = engine.settle(state, rng)
        else:
            state = engine.apply(state, *(move if isinstance(move, tuple) else (state.turn, move)), rng)
    return state


def card(text):
    return cards(text)[0]


def discard(text):
    return Discard(card(text))


def lay_down(text):
    return LayDown(melds(text))


def lay_off(text, index=0, low=False):
    return LayOff(tuple(Fit(each, index, low) for each in cards(text)))


def four_seats(**options):
    return position("KD KS 3H", None, None, None, upcard="4C", stock="QH JD 10D", **options)


def down(hand, table, **options):
    """Seat 0 laid these melds earlier, and has just taken 2C."""
    return play(position(hand, None, table=table, owners=[0] * len(melds(table)), **options), TAKE)


def with_stock(state, stock, buried=0):
    """The same round with a stock this small. Its other cards go under the upcard, or to the last seat."""
    state = state.copy()
    gone, state.stock = state.stock[:-stock], state.stock[-stock:]
    state.discards = (*gone[:buried], *state.discards)
    state.hands[-1] = tuple(sorted(state.hands[-1] + gone[buried:]))
    return state
