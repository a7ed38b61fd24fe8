"""Keeps timers and refreshes out of the clicks' way: each starts once the event loop has nothing to do."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextvars import copy_context
from enum import IntEnum
from functools import partial

from runtime.clocks import monotonic

# Passes of the event loop that the next in line sits out at most. Fewer would slow clicks, and more would
# starve the rest in a process that is full.
_MOST_PASSES = 4
_MINOR_GIVES_WAY_FOR = 5  # Seconds.
_AWAITED_IN_A_ROW = 8  # Or a full process would play on, and show nothing in public.

Start = Callable[[], bool]  # Gives False if it has nothing left to start.


class Urgency(IntEnum):
    MINOR = 0  # The next change may well overtake it, and save a request.
    USUAL = 1
    AWAITED = 2  # A whole table waits for it.


def _resolve(turn: asyncio.Future[None]) -> bool:
    if waits := not turn.done():
        turn.set_result(None)
    return waits


class ClicksFirst:
    def __init__(self) -> None:
        self._lines = [deque[tuple[float, Start]]() for _ in Urgency]  # Each start, and when it came.
        self._usher: asyncio.Task[None] | None = None
        self._awaited_in_a_row = 0
        self._context = copy_context()  # The first in line must not lend its own to those behind it.

    def line_up(self, start: Start, urgency: Urgency) -> None:
        self._lines[urgency].append((monotonic(), start))
        if self._usher is None or self._usher.done():
            self._usher = asyncio.create_task(self._let_through(), context=self._context)

    def queue(self, urgency: Urgency = Urgency.USUAL) -> asyncio.Future[None]:
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.line_up(partial(_resolve, turn), urgency)
        return turn

    def _next(self) -> Start:
        minor, usual, awaited = self._lines
        if not usual or (minor and minor[0][0] + _MINOR_GIVES_WAY_FOR < usual[0][0]):
            usual = minor
        if awaited and not (usual and self._awaited_in_a_row >= _AWAITED_IN_A_ROW):
            self._awaited_in_a_row += 1
            return awaited.popleft()[1]
        self._awaited_in_a_row = 0
        return usual.popleft()[1]

    async def _let_through(self) -> None:
        # asyncio has no priorities, nor a public way to ask this. A loop without it gets one start a pass.
        ready = getattr(asyncio.get_running_loop(), "_ready", ())
        while any(self._lines):
            for _ in range(_MOST_PASSES - 1):
                if not ready:
                    break
                await asyncio.sleep(0)
            while any(self._lines) and not self._next()():
                pass
            await asyncio.sleep(0)
