"""The guided round: a fixed deal against one computer, played by the real engine."""

from functools import cache
from random import Random
from typing import NamedTuple

from game.actions import DRAW, STEAL, TAKE, Action, Discard, Fit, LayDown, LayOff
from game.cards import parse_card, parse_cards, without
from game.melds import make_set
from game.referee import flow
from game.round import engine
from game.round.state import Round
from game.rules import Rules
from game.table.kind import GuidedRound
from game.table.paces import Pace
from game.table.roster import Roster
from game.table.seats import Seat, Setup
from game.table.table import Location, Status, Table
from game.table_view import PlayerView, player_view

_LEARNER, _COMPUTER = 0, 1
_HANDS = "7S 7H KS KH 5D 9C QH JC 2D 3C", "5S 5C 5C 9S 9H 8S KD 10D 4S AH"
_UPCARD, _STOCK = "7C", "6S 7D 5H 9D 6H JK 8C KC"


def _discard(card: str) -> Action:
    return Discard(parse_card(card))


def _lay_down(*sets: str) -> Action:
    return LayDown(tuple(make_set(parse_cards(cards)) for cards in sets))


def _lay_off(cards: str, *melds: int) -> Action:
    return LayOff(tuple(map(Fit, parse_cards(cards), melds)))


# Each move, and for the learner's own the lesson that asks for it. With two seats only a round's first
# upcard can be stolen, so that lesson comes first.
_SCRIPT: list[tuple[str | None, Action]] = [
    ("steal", STEAL),
    *[(None, move) for move in (DRAW, _discard("8S"))],
    ("draw", DRAW),
    ("discard", _discard("QH")),
    *[(None, move) for move in (DRAW, _lay_down("5S 5C 5C", "9S 9H 9D"), _discard("KD"))],
    ("take", TAKE),
    ("lay-down", _lay_down("7S 7H 7C", "KS KH KD")),
    ("lay-off", _lay_off("9C", 1)),
    ("lay-off-all", _lay_off("5H 5D 7D", 0, 0, 2)),
    ("discard-dear", _discard("JC")),
    *[(None, move) for move in (DRAW, _discard("AH"))],
    ("draw-again", DRAW),
    ("joker", _lay_off("JK", 3)),
    ("discard-again", _discard("3C")),
    *[(None, move) for move in (DRAW, _discard("10D"))],
    ("draw-again", DRAW),
    ("lay-off-again", _lay_off("KC", 3)),
    ("go-out", _discard("2D")),
]


class Step(NamedTuple):
    player: PlayerView
    lesson: str
    move: Action | None  # None once the round is over.


def _dealt() -> Table:
    rules, seats = Rules(rounds=(1,)), (Seat(1, ""), Seat(None, "1"))
    hands = [tuple(sorted(parse_cards(hand))) for hand in _HANDS]
    upcard, top = parse_card(_UPCARD), parse_cards(_STOCK)
    stock = (*without(rules.pack(2), [*hands[0], *hands[1], upcard, *top]), *reversed(top))
    state = Round(rules, 1, _LEARNER, _COMPUTER, hands, stock, (upcard,), [(), ()], [None, None], [0, 0])
    roster = Roster(seats, 1).dealt_in()
    return Table(
        0, Location(), Setup(rules, Pace.RELAXED), roster, GuidedRound(), Status.PLAYING, round=state
    )


@cache
def steps() -> tuple[Step, ...]:
    table, rng, found = _dealt(), Random(0), []
    for lesson, move in _SCRIPT:
        if lesson:
            found.append(Step(player_view(table, 1), lesson, move))
        flow.move(table, _LEARNER if lesson else _COMPUTER, move, 0, rng)
        if engine.unsettled(table.dealt):
            flow.settle(table, 0, rng)
    return (*found, Step(player_view(table, 1), "done", None))
