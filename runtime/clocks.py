"""The two clocks. Waits are measured on the monotonic one; the wall clock only dates things for people."""

import asyncio
from collections.abc import Callable

_SMALLEST_JUMP = 1


def monotonic() -> float:
    return asyncio.get_running_loop().time()


class JumpDetector:
    """Tells how far the wall clock has been set, or the machine has slept, since that was last taken in."""

    __slots__ = ("_ahead", "_wall")

    def __init__(self, wall: Callable[[], float]) -> None:
        self._wall, self._ahead = wall, wall() - monotonic()

    def pending(self) -> float:
        jump = self._wall() - monotonic() - self._ahead
        return jump if abs(jump) >= _SMALLEST_JUMP else 0

    def take(self) -> float:
        jump = self.pending()
        self._ahead += jump
        return jump
