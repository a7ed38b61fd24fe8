"""What a Discord message is known to show."""

import marshal
from collections.abc import Iterator
from contextlib import contextmanager

from cogs.screens.blocks import Screen

_BY_VALUE = 2  # The last marshal format in which equal data gives equal bytes.


class LastSent:
    """Two edits that overlap may land in either order. Then the newest is sent again."""

    __slots__ = ("_crossed", "_shown", "revision", "writers")

    def __init__(self) -> None:
        self._shown: int | None = None  # A digest: whole screens would be most of a table's memory.
        self._crossed = False
        self.writers = 0
        self.revision = -1  # The newest of the table's that has been shown.

    def still_shows(self, screen: Screen, revision: int) -> bool:
        """Whether this revision's screen is the one that is there."""
        if same := self._shown == _digest(screen):
            self.revision = revision
        return same

    @property
    def known(self) -> bool:
        return self._shown is not None

    def forget(self) -> None:
        self._shown, self._crossed = None, True

    @contextmanager
    def writing(self, screen: Screen, revision: int) -> Iterator[None]:
        self._shown, self._crossed = None, self.writers > 0
        self.writers += 1
        try:
            yield
            if not self._crossed:
                self._shown, self.revision = _digest(screen), revision
        finally:
            self.writers -= 1


def _digest(screen: Screen) -> int:
    # A picture's alt text is among the blocks, and changes whenever the picture does.
    return hash(marshal.dumps(screen.blocks, _BY_VALUE))
