"""Counts the messages that lie below one of ours. It has the newest few ids, and nothing of what they say."""

IN_SIGHT = 5  # With more messages below it than this, one is buried.
_KEPT = 16  # Enough to stay right when a few are deleted.


class Chatter:
    __slots__ = ("_ids",)

    def __init__(self) -> None:
        self._ids: dict[int | None, list[int]] = {}  # By the one person who sees them, if they are private.

    def add(self, message_id: int, viewer: int | None = None) -> None:
        self._ids[viewer] = [*self._ids.get(viewer, ())[1 - _KEPT :], message_id]

    def remove(self, message_id: int, viewer: int | None = None) -> None:
        self._ids[viewer] = [each for each in self._ids.get(viewer, ()) if each != message_id]

    def below(self, message_id: int | None, viewer: int | None = None) -> int:
        ids = [id for each in {None, viewer} for id in self._ids.get(each, ())]
        return sum(id > message_id for id in ids) if message_id else 0
