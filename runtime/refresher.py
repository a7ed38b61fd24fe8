"""Keeps something up to date from the newest state, so changes that come close together share a pass."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any


class Refresher:
    """Calls `refresh` until nothing is stale, one pass at a time.

    While idle it has no task, since one that waited for work would keep SimCord from ever settling.
    """

    __slots__ = (
        "_may_start", "_refresh", "_report", "_retry", "_second_look", "_spawn", "_wait_turn", "_when_idle",
        "running", "stale", "stopped",
    )  # fmt: skip

    def __init__(
        self,
        refresh: Callable[[], Awaitable[None]],
        spawn: Callable[[Coroutine[Any, Any, None]], None],
        report: Callable[[Exception], None],
        *,
        may_start: Callable[[], bool] | None = None,
        wait_turn: Callable[[], Awaitable[bool]] | None = None,
        when_idle: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        """`wait_turn` comes before each pass, and `when_idle` after the last, even if that one raised.

        If `may_start` or `wait_turn` gives False, the work is left for the next `wake`.
        """
        self._refresh, self._spawn, self._report = refresh, spawn, report
        self._may_start, self._wait_turn, self._when_idle = may_start, wait_turn, when_idle
        self._retry: asyncio.TimerHandle | None = None
        self._second_look: asyncio.TimerHandle | None = None
        self.stale = self.running = self.stopped = False

    def wake(self) -> None:
        self.stale = True
        if not (self.running or self.stopped) and (self._may_start is None or self._may_start()):
            self.running = True
            self._spawn(self._run())

    async def _run(self) -> None:
        try:
            while self.stale and not self.stopped and (self._wait_turn is None or await self._wait_turn()):
                self.stale = False
                await self._refresh()
        except Exception as error:
            self._report(error)
        finally:
            self.running = False
        when_idle = self._when_idle
        self._let_go_if_done()
        if when_idle:
            await when_idle()

    def _let_go_if_done(self) -> None:
        """The callbacks lead back to the owner, which would otherwise wait for the cycle collector."""
        if self.stopped and not self.running and hasattr(self, "_refresh"):
            del self._refresh, self._report
            self._may_start = self._wait_turn = self._when_idle = None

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
        """For good. A pass that has begun, or is waiting for its turn, is the last."""
        self.stopped = True
        self._let_go_if_done()
        self.cancel_retry()
        if self._second_look:
            self._second_look.cancel()
