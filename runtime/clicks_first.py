"""Keeps timers and refreshes out of the clicks' way."""

import asyncio

from runtime.clocks import monotonic
from storage.saver import Saver

_MAKES_WAY_FOR = 1  # Seconds. On a slow disk some click is always being saved.
_QUICK_SAVE = 0.01  # One that takes longer is waiting for the disk, and not for us.


class ClicksFirst:
    def __init__(self, saver: Saver) -> None:
        self._saver, self._passing = saver, asyncio.Lock()

    async def wait(self) -> None:
        """Those who await this go on one at a time, with clicks in between."""
        until = monotonic() + _MAKES_WAY_FOR
        async with self._passing:
            # The work would slow a save's thread down.
            if (save := self._saver.newest) and not save.done() and (left := until - monotonic()) > 0:
                await asyncio.wait([save], timeout=min(left, _QUICK_SAVE))
            await asyncio.sleep(0)
