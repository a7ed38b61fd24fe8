"""A table as JSON, derived from its types. It holds the real card order, never a seed or a replay.

The fields' names are thereby the format, and a test pins them. A change adds a step to `upgrades`, and a
migration so that older releases refuse the database.
"""

import json
import re
from collections import Counter
from collections.abc import Sized
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter
from typing import Any

import msgspec

from game.cards import Card, parse_card
from game.round.state import Round, plain_event
from game.rules import MAX_SEATS, Rules
from game.table.seats import Setup
from game.table.table import Status, Table
from storage import upgrades

_write_card = attrgetter("text")  # The one type that msgspec does not know.
_ENCODER = msgspec.json.Encoder(enc_hook=_write_card)
_BEYOND_ASCII = re.compile(r"[^\x00-\x7f]+")


class Unreadable(Exception):
    """A saved game cannot be understood. The message never quotes a card."""


class Newer(Exception):
    """A saved game is sound, but from a later release."""


def _read_card(wanted: type, text: Any) -> Card:
    if wanted is not Card:
        raise NotImplementedError
    return parse_card(text)


def dump(value: object) -> str:
    """In ASCII, which a database in any encoding can hold."""
    try:
        text = _ENCODER.encode(value).decode()
    except UnicodeEncodeError:  # Half an emoji.
        return json.dumps(msgspec.to_builtins(value, enc_hook=_write_card), separators=(",", ":"))
    return text if text.isascii() else _BEYOND_ASCII.sub(lambda found: json.dumps(found[0])[1:-1], text)


def encode_setup(setup: Setup) -> str:
    return dump({"format": upgrades.FORMAT, "setup": setup})


@lru_cache(maxsize=256)  # Most games have the same few.
def decode_setup(text: str) -> Setup:
    return msgspec.convert(upgrades.setup(json.loads(text)), Setup)


def encode(table: Table, wall: float | None = None) -> str:
    """Given the time, it is stamped with how far the table's own time has come, by the wall clock."""
    saved = table.copy()
    saved.link = msgspec.UNSET  # type: ignore[assignment]
    stamp = {} if wall is None else {"reached": table.time.on_wall(table.now(wall))}
    return dump({"format": upgrades.FORMAT, **stamp, "table": saved})


def is_older(text: str) -> bool:
    return not text.startswith(f'{{"format":{upgrades.FORMAT},')


def decode(text: str) -> Table:
    return decode_stamped(text)[0]


def decode_stamped(text: str) -> tuple[Table, float | None]:
    try:
        data = json.loads(text)
        if data["format"] > upgrades.FORMAT:
            raise Newer
        if data["format"] < 1:
            raise Unreadable("no release has written its format")
        table = msgspec.convert(upgrades.table(data), Table, dec_hook=_read_card)
        _check(table)
        reached = msgspec.convert(data.get("reached"), float | None)
    except (msgspec.MsgspecError, ValueError, TypeError, LookupError, AttributeError, OverflowError) as error:
        raise Unreadable(f"it is malformed ({type(error).__name__})") from None
    return _sharing_memory(table), reached


def _check(table: Table) -> None:
    seats, state = len(table.seats), table.round
    if seats > MAX_SEATS or (state is None and table.status in (Status.PLAYING, Status.PAUSED)):
        raise Unreadable("it has too many seats, or no round")
    if state is None:
        return
    if not _seats_add_up(table, state):
        raise Unreadable("its seats do not add up")
    pack = state.rules.pack(seats, state.number)
    if Counter(state.cards()) != Counter(pack) or len(state.owners) != len(state.melds):
        raise Unreadable("its cards do not add up")
    if state.rules != table.setup.rules or (
        table.is_open and state.rules.rounds[len(table.sheets)] != state.number
    ):
        raise Unreadable("its rounds do not add up")


def _seats_add_up(table: Table, state: Round) -> bool:
    roster, count = table.roster, len(table.seats)
    per_seat: list[Sized] = [state.hands, state.fresh, state.outbid, state.steals, roster.seat_turns]
    per_seat += [sheet.hands for sheet in table.sheets]
    named = {state.turn, state.dealer, *state.owners, *state.claims, *state.passes}
    named.update(
        *(each.ballot.ayes for each in table.votes.proposals), table.roll.awaited if table.roll else ()
    )
    named.update([event.seat for event in state.events], *(sheet.owners for sheet in table.sheets))
    named.update([tenure.seat for tenure in roster.tenures], [each.offered or 0 for each in roster.pending])
    return all(len(each) == count for each in per_seat) and named <= set(range(count))


@lru_cache(maxsize=256)
def _shared(rules: Rules) -> Rules:
    return rules


def _sharing_memory(table: Table) -> Table:
    """A table that is read should take no more memory than one that has been played here."""
    table.setup = replace(table.setup, rules=_shared(table.setup.rules))
    seats = [replace(seat, preferences=seat.preferences.shared()) for seat in table.seats]
    table.roster = replace(table.roster, seats=tuple(seat.wishing(seat.wishes) for seat in seats))
    table.sheets = tuple(sheet.sharing_memory() for sheet in table.sheets)
    if state := table.round:
        state.rules = table.setup.rules
        state.events = tuple(e if e.cards[1:] else plain_event(e.did, e.seat, *e.cards) for e in state.events)
    return table
