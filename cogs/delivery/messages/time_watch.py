"""Has a table's messages edited when an outage has moved their times far enough to be seen."""

import asyncio
from math import inf

from cogs.delivery.http import endpoints
from cogs.delivery.http.limits import Budget
from cogs.delivery.messages.publisher import Publisher
from cogs.delivery.messages.shared_sending import SharedSending
from runtime.running import RunningTable
from runtime.shown_times import shown_times, wrong_from

_URGENT_WITHIN = 600


class TimeWatch:
    def __init__(
        self, table: RunningTable, sending: SharedSending, publisher: Publisher, redraws: Budget
    ) -> None:
        self._table, self._sending, self._publisher, self._redraws = table, sending, publisher, redraws
        self._timer: asyncio.TimerHandle | None = None

    def check(self) -> None:
        self.stop()
        true, now = shown_times(self._table.view), endpoints.now()
        if (wait := wrong_from(self._publisher.times_shown, true) - now) == inf:
            return
        if wait > 0:
            self._timer = asyncio.get_running_loop().call_later(wait + 0.001, self.check)
        elif min(true.values()) - now < _URGENT_WITHIN:
            self._publisher.refresh()
        else:
            self._sending.spawn(self._redraw())

    async def _redraw(self) -> None:
        """One outage moves every table's times, and those in play need the requests more."""
        await self._redraws.wait()
        self._publisher.refresh()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
