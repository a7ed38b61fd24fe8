"""Keeps something up to date from the newest state, so changes that come close together share a pass."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from runtime.clicks_first import ClicksFirst, Urgency


class Refresher:
    """Calls `refresh` until nothing is stale, one pass at a time.

    It has a task only during a pass. One that waited for work would keep SimCord from ever settling, and
    thousands that waited in line would take much memory.
    """

    __slots__ = (
        "_behind", "_in_line", "_may_start", "_refresh", "_report", "_retry", "_second_look", "_spawn",
        "_urgency", "_when_idle", "awaited", "running", "stale", "stopped",
    )  # fmt: skip

    def __init__(
        self,
        refresh: Callable[[], Awaitable[None]],
        spawn: Callable[[Coroutine[Any, Any, None]], None],
        report: Callable[[Exception], None],
        *,
        behind: ClicksFirst | None = None,
        may_start: Callable[[], bool] | None = None,
        when_idle: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        """Each pass waits in line `behind` the clicks. `when_idle` follows the last, even if that one raised.

        While `may_start` gives False, the work is left for the next `wake`.
        """
        self._refresh, self._spawn, self._report = refresh, spawn, report
        self._behind, self._may_start, self._when_idle = behind, may_start, when_idle
        self._retry: asyncio.TimerHandle | None = None
        self._second_look: asyncio.TimerHandle | None = None
        self._urgency = Urgency.USUAL  # The highest of what is stale.
        self.awaited = False  # While this is set, a whole table waits for each pass.
        self.stale = self.running = self.stopped = self._in_line = False

    def wake(self, urgency: Urgency = Urgency.USUAL) -> None:
        urgency = Urgency.AWAITED if self.awaited else urgency
        if rises := not self.stale or urgency > self._urgency:
            self.stale, self._urgency = True, urgency
        if not self.running and self._has_work():
            self.running = True
            self._line_up()
        elif self._in_line and rises:
            self._line_up()  # Whichever place comes first is used.

    def _has_work(self) -> bool:
        return self.stale and not self.stopped and (self._may_start is None or self._may_start())

    def _line_up(self) -> None:
        if self._behind:
            self._in_line = True
            self._behind.line_up(self._start, self._urgency)
        else:
            self._spawn(self._run())

    def _start(self) -> bool:
        if waited := self._in_line:
            self._in_line = False
            self._spawn(self._run())
        return waited

    async def _run(self) -> None:
        again = False
        try:
            while not again and self._has_work():
                self.stale = False
                await self._refresh()
                again = self._behind is not None and self._has_work()
        except Exception as error:
            self._report(error)
        finally:
            self.running = again
        if again:
            self._line_up()
            return
        when_idle = self._when_idle
        self._let_go_if_done()
        if when_idle:
            await when_idle()

    def _let_go_if_done(self) -> None:
        """The callbacks lead back to the owner, which would otherwise wait for the cycle collector."""
        if self.stopped and not self.running and hasattr(self, "_refresh"):
            del self._refresh, self._report
            self._may_start = self._when_idle = None

    @property
    def retry_pending(self) -> bool:
        return self._retry is not None

    def retry_in(self, seconds: float) -> None:
        """Wake then, for work that could not be done now. This replaces any earlier retry."""
        self.cancel_retry()
        if not self.stopped:
            self._retry = asyncio.get_running_loop().call_later(seconds, self._retry_now)

    def _retry_now(self) -> None:
        self._retry = None
        self.wake()

    def cancel_retry(self) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None

    def look_again_at(self, time: float) -> None:
        """Wake just after this monotonic time, when more work falls due. This replaces an earlier look."""
        if self._second_look:
            self._second_look.cancel()
        if not self.stopped:
            self._second_look = asyncio.get_running_loop().call_at(time + 0.001, self.wake)

    def stop(self) -> None:
        """For good. A pass that has begun is the last."""
        self.stopped = True
        self._let_go_if_done()
        self.cancel_retry()
        if self._second_look:
            self._second_look.cancel()
