"""Keeps timers and refreshes out of the clicks' way."""

import asyncio
from collections import deque

from runtime.clocks import monotonic
from storage.saver import Saver

_MAKES_WAY_FOR = 1  # Seconds. On a slow disk some click is always being saved.
_QUICK_SAVE = 0.01  # One that takes longer is waiting for the disk, and not for us.


class ClicksFirst:
    def __init__(self, saver: Saver) -> None:
        self._saver = saver
        self._queue: deque[tuple[asyncio.Future[None], float]] = deque()
        self._usher: asyncio.Task[None] | None = None

    def queue(self) -> asyncio.Future[None]:
        """Those who await this go on one at a time, with clicks in between. To jump the queue, resolve it."""
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._queue.append((turn, monotonic() + _MAKES_WAY_FOR))
        if self._usher is None or self._usher.done():
            self._usher = asyncio.create_task(self._let_through())
        return turn

    async def _let_through(self) -> None:
        while self._queue:
            turn, until = self._queue.popleft()
            # The work would slow a save's thread down.
            save = None if turn.done() else self._saver.newest
            if save and not save.done() and (left := until - monotonic()) > 0:
                await asyncio.wait([save], timeout=min(left, _QUICK_SAVE))
            if not turn.done():
                turn.set_result(None)
                await asyncio.sleep(0)
