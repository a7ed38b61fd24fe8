"""What people do with their cards, and whether a click still means what it was drawn for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from game.actions import PASS, STEAL, Action, LayOff
from game.advice.reading import read
from game.cards import Cards
from game.commands import LayOffAll, Wish
from game.referee import flow, seating
from game.refusal import Refusal
from game.table.table import Status, Table
from game.view import seat_view


def _on_turn(table: Table, user_id: int, step: str) -> int:
    """The player's seat, if their control was made for this very position."""
    seat = seating.playing(table, user_id)
    table.require_playing()
    if step.partition(".")[0] != str(len(table.sheets)):
        raise Refusal("round-over")
    if table.dealt.turn != seat:
        raise Refusal("not-your-turn")
    if step != table.step_key:
        raise Refusal("move-held") if table.dealt.held else Refusal("stale")
    return seat


def consider(table: Table, user_id: int, step: str, cards: Cards) -> None:
    seat = _on_turn(table, user_id, step)
    if missing := Counter(cards) - Counter(table.dealt.hands[seat]):
        raise Refusal("not-in-hand", cards=tuple(missing))


def play(
    table: Table, user_id: int, step: str, moves: Sequence[Action | LayOffAll], now: float, rng: Random
) -> None:
    seat, turn = _on_turn(table, user_id, step), table.upcard_key
    if table.seats[seat].report:  # A move of their own ends any plan, and they have seen what it did.
        table.put(seat, replace(table.seats[seat], plan=None, report=None))
    for move in moves:
        if table.upcard_key == turn and table.is_open and not table.dealt.held:
            if isinstance(move, LayOffAll):
                move = LayOff(read(seat_view(table.dealt, seat)).lay_offs)
            flow.move(table, seat, move, now, rng, own=True)


def answer_offer(table: Table, user_id: int, upcard: str, steal: bool, now: float, rng: Random) -> None:
    seat = seating.playing(table, user_id)
    table.require_playing()
    if upcard != table.upcard_key:
        raise Refusal("card-covered")
    flow.move(table, seat, STEAL if steal else PASS, now, rng, own=True)


def hesitate(table: Table, user_id: int, upcard: str) -> None:
    seat = seating.playing(table, user_id)
    if table.status is Status.PLAYING and upcard == table.upcard_key:
        table.clock = table.clock.with_hesitating(seat)


def wish(table: Table, user_id: int, change: Wish, rng: Random) -> None:
    index = seating.playing(table, user_id)
    table.require_playing()
    if change.rounds_played != len(table.sheets):
        raise Refusal("round-over")
    wished = table.seats[index].wishes.difference(change.drop).union(change.add)
    if (change.what_is_missing or change.standing_steals) and not table.setup.rules.hints:
        raise Refusal("hints-off")
    if change.what_is_missing:
        wished = wished.union(read(seat_view(table.dealt, index)).wanted)
    table.put(index, table.seats[index].wishing(wished))
    if change.standing_steals is not None:
        table.put(index, replace(table.seats[index], standing_steals=change.standing_steals))
    flow.claim_wishes(table, rng)
