"""Tells the second half of a doubled tap: the same control again, or whatever has slid under the finger.

The layout is read from the clicked message, which Discord sends along, so no control has to opt in.
"""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from math import inf
from typing import Any, NamedTuple, cast

import discord
from discord.utils import snowflake_time

from cogs.screens.blocks import Block, Kind
from cogs.screens.controls import control

CLICKED_BLOCKS = "clicked_blocks"  # Where `gateway` leaves them, unparsed, in an interaction's data.
DOUBLED_WITHIN = 1.25  # Seconds from the first tap's answer.
# No answer reaches a screen and a finger sooner, so such taps are a program's, which picks by label.
_QUICKEST_FINGER = timedelta(seconds=0.1)

# Estimates, in pixels. A row wraps on a phone and not on a desktop, and Discord does not say which it is.
_ROW_WIDTHS = 310, inf
_PADDING, _LETTER, _EMOJI, _NARROWEST, _GAP = 32, 7.5, 24, 60, 8


class _Spot(NamedTuple):
    line: int  # From the bottom edge, which stays put on a phone when a message is edited.
    left: float
    right: float

    def overlaps(self, other: "_Spot") -> bool:
        return self.line == other.line and self.left < other.right and other.left < self.right


def _rows(blocks: Iterable[Block]) -> Iterator[Sequence[Block]]:
    for block in blocks:
        if block["type"] == Kind.ROW:
            yield block["components"]
        elif block["type"] == Kind.CONTAINER:
            yield from _rows(block["components"])


def _width(button: Block) -> float:
    label = button.get("label") or ""
    return max(_NARROWEST, _PADDING + _LETTER * len(label) + _EMOJI * bool(button.get("emoji")))


def _spot(button: Block, rows: Iterable[Sequence[Block]], row_width: float) -> _Spot:
    line, found = 0, _Spot(0, 0, 0)
    for row in rows:
        line, left = line + 1, 0.0
        for each in row:
            width = _width(each)
            if left and left + width > row_width:
                line, left = line + 1, 0
            if each is button:
                found = _Spot(line, left, left + width + _GAP)
            left += width + _GAP
    return found._replace(line=line - found.line)


@dataclass(slots=True)
class Tap:
    id: int
    user_id: int
    message_id: int
    choice: int  # Hashed, like `name`, so that no card or name is kept.
    on_button: bool  # A select's options open elsewhere on the screen.
    asks_for_hand: bool  # Asking again does no harm, and the first panel may not have been seen.
    # Of a button that the message still has. Its id may change with the game, but not what it is called.
    name: int | None = None
    spots: tuple[_Spot, ...] = ()

    def repeats(self, first: "Tap") -> bool:
        if snowflake_time(self.id) - snowflake_time(first.id) < _QUICKEST_FINGER:
            return False
        if self.choice == first.choice:
            return not self.asks_for_hand
        # A message that is newer than the first tap has pushed the tapped one up, and taken its place.
        in_reach = self.message_id == first.message_id or self.message_id > first.id
        if not (in_reach and first.on_button and self.spots):
            return False
        # If the first button had already gone, the finger may be anywhere.
        return first.name in (None, self.name) or any(map(_Spot.overlaps, self.spots, first.spots))


def tap_of(interaction: discord.Interaction) -> Tap | None:
    """None for a command or a modal."""
    data, message = cast(dict[str, Any], interaction.data or {}), interaction.message
    blocks = data.pop(CLICKED_BLOCKS, ())  # A token keeps its interaction for long.
    if message is None or "component_type" not in data:
        return None
    custom_id, on_button = data["custom_id"], data["component_type"] == Kind.BUTTON
    choice = hash((custom_id, *data.get("values", ())))
    tap = Tap(
        interaction.id,
        interaction.user.id,
        message.id,
        choice,
        on_button,
        custom_id.startswith(control("hand", "")),
    )
    rows = list(_rows(blocks)) if on_button else []
    for row in rows:
        for each in row:
            if each.get("custom_id") == custom_id:
                tap.name = hash((*custom_id.split(":")[:2], each.get("label")))
                tap.spots = tuple(_spot(each, rows, width) for width in _ROW_WIDTHS)
    return tap


class DoubledTaps:
    """Holds each person's latest tap for as long as it could be doubled, and nothing else."""

    def __init__(self) -> None:
        self._latest: dict[int, Tap] = {}

    def __len__(self) -> int:
        return len(self._latest)

    def is_second_half(self, tap: Tap) -> bool:
        """The first half is then forgotten, since someone who taps a third time means it."""
        first = self._latest.pop(tap.user_id, None)
        return first is not None and tap.repeats(first)

    @contextmanager
    def answering(self, tap: Tap) -> Iterator[None]:
        self._latest[tap.user_id] = tap
        try:
            yield
        finally:
            asyncio.get_running_loop().call_later(DOUBLED_WITHIN, self._forget, tap)

    def _forget(self, tap: Tap) -> None:
        if self._latest.get(tap.user_id) is tap:
            del self._latest[tap.user_id]
