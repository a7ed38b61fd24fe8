"""Tells a tap that was aimed at what lay in a control's place until the game, or someone else, changed it."""

from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import inf
from typing import NamedTuple

from cogs.screens.blocks import Kind, Screen
from runtime.clocks import monotonic

READING_SECONDS = 1


class _Place(NamedTuple):
    row: int  # From the bottom edge, which stays put on a phone when a message is edited.
    column: int
    first_verb: str  # Rows that begin alike are laid out alike.

    def overlaps(self, other: "_Place") -> bool:
        return self.row == other.row and (self.first_verb != other.first_verb or self.column == other.column)


_shared_place = lru_cache(maxsize=1024)(_Place)


def _live_controls(screen: Screen) -> dict[int, _Place]:
    """By a hash of their ids, which takes less memory."""
    blocks = [
        inner
        for block in screen.blocks
        for inner in (block["components"] if block["type"] == Kind.CONTAINER else [block])
    ]
    rows = [block.get("components", ()) for block in reversed(blocks) if block["type"] != Kind.SEPARATOR]
    return {
        hash(control["custom_id"]): _shared_place(index, column, controls[0]["custom_id"].split(":", 2)[1])
        for index, controls in enumerate(rows)
        for column, control in enumerate(controls)
        if "disabled" not in control
    }


class TapGuard:
    """For one message."""

    __slots__ = ("_ids", "_left", "_places")

    def __init__(self) -> None:
        # The live controls. Every hand and table has them, so they are not kept as a dictionary.
        self._ids, self._places = array("q"), tuple[_Place, ...]()
        self._left: dict[_Place, float] = {}  # When a live control last left each place.

    def _place_of(self, custom_id: str) -> _Place | None:
        id = hash(custom_id)
        return self._places[self._ids.index(id)] if id in self._ids else None

    @contextmanager
    def changing(self, screen: Screen, tapped: str | None = None) -> Iterator[None]:
        """`tapped` is the button whose tap this answers. The reader then expects the change."""
        live = _live_controls(screen)
        gone = {place for id, place in zip(self._ids, self._places, strict=True) if live.get(id) != place}
        recent = {place: at for place, at in self._left.items() if monotonic() - at < READING_SECONDS}
        if tapped is not None:
            finger = self._place_of(tapped)
            gone.clear()
            # A tap on a control that has gone was late, and the finger may be wherever one has left.
            recent = {place: at for place, at in recent.items() if not finger or place.overlaps(finger)}
        self._ids, self._places = array("q", list(live)), tuple(live.values())
        self._left = recent | dict.fromkeys(gone, inf)
        try:
            yield
        finally:
            self._left.update(dict.fromkeys(gone & self._left.keys(), monotonic()))

    def arrived(self) -> None:
        """The whole message has just slid under the readers' fingers."""
        self._left = dict.fromkeys(self._places, monotonic())

    def too_soon(self, custom_id: str) -> bool:
        place, since = self._place_of(custom_id), monotonic() - READING_SECONDS
        return place is not None and any(at > since and place.overlaps(old) for old, at in self._left.items())
