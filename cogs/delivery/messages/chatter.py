"""Knows what lies below a message of ours. It has the newest few ids, and nothing of what they say."""

from typing import NamedTuple

IN_SIGHT = 5  # With more messages below it than this, a table is buried.
_KEPT = 16  # Enough to stay right when a few are deleted.


class Below(NamedTuple):
    messages: int
    tall: bool  # One of them is a table, a sheet or a page, which alone fills a phone's screen.


class Chatter:
    __slots__ = ("_tall",)

    def __init__(self) -> None:
        # By the one person who sees them, if they are private, and then by id.
        self._tall: dict[int | None, dict[int, bool]] = {}

    def add(self, message_id: int, viewer: int | None = None, *, tall: bool) -> None:
        known = self._tall.setdefault(viewer, {})
        known[message_id] = tall
        if len(known) > _KEPT:
            del known[min(known)]

    def remove(self, message_id: int, viewer: int | None = None) -> None:
        self._tall.get(viewer, {}).pop(message_id, None)

    def _seen_by(self, viewer: int | None) -> dict[int, bool]:
        return self._tall.get(None, {}) | self._tall.get(viewer, {})

    def newest(self, viewer: int) -> int:
        return max(self._seen_by(viewer), default=0)

    def below(self, message_id: int | None, viewer: int | None = None) -> Below:
        found = [tall for id, tall in self._seen_by(viewer).items() if message_id and id > message_id]
        return Below(len(found), any(found))
