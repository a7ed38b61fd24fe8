"""Knows what lies below a message of ours. It has the newest few ids, and nothing of what they say."""

from typing import NamedTuple

IN_SIGHT = 5  # With more messages below it than this, a table is buried.
_KEPT = 16  # Enough to stay right when a few are deleted.


class Below(NamedTuple):
    messages: int
    tall: bool  # One of them is a table, a sheet or a page, which alone fills a phone's screen.


class Chatter:
    __slots__ = ("_ids", "_tall")

    def __init__(self) -> None:
        self._ids: dict[int | None, tuple[int, ...]] = {}  # By the one person who sees them, if private.
        self._tall: tuple[int, ...] = ()

    def add(self, message_id: int, viewer: int | None = None, *, tall: bool) -> None:
        self._ids[viewer] = tuple(sorted({*self._ids.get(viewer, ()), message_id})[-_KEPT:])
        if tall or message_id in self._tall:
            marked = {*self._tall, message_id} if tall else {*self._tall} - {message_id}
            self._tall = tuple([id for ids in self._ids.values() for id in ids if id in marked])

    def remove(self, message_id: int, viewer: int | None = None) -> None:
        if viewer in self._ids:
            self._ids[viewer] = tuple([id for id in self._ids[viewer] if id != message_id])

    def _seen_by(self, viewer: int | None) -> set[int]:
        return {*self._ids.get(None, ()), *self._ids.get(viewer, ())}

    def newest(self, viewer: int) -> int:
        return max(self._seen_by(viewer), default=0)

    def below(self, message_id: int | None, viewer: int | None = None) -> Below:
        found = {id for id in self._seen_by(viewer) if id > message_id} if message_id else set()
        return Below(len(found), not found.isdisjoint(self._tall))
