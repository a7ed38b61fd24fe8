"""Has the database scrubbed after a deletion, at a moment when that holds up no game."""

import asyncio
import time
from functools import partial
from math import inf

from game.table.days import DAY
from runtime.clocks import monotonic
from runtime.refresher import Refresher
from runtime.registry import TableRegistry
from storage import privacy
from storage.databases.database import StorageError

_LULL = 60  # Seconds with no click at any table.
_LONGEST_WAIT = DAY
_LOOK_AGAIN = 60
_REST_PER_SCRUB_SECOND = 50  # Moves wait during a scrub, and anyone can ask to be forgotten.


class ScrubSchedule:
    """Deletions that come close together share a run."""

    def __init__(self, tables: TableRegistry) -> None:
        services = tables.services
        self._tables, self._database = tables, services.database
        self._report = partial(services.metrics.report, None)
        self._refresher = Refresher(self._try_and_rest, services.background.spawn, self._report)
        self._waits_until: float | None = -inf  # One that is left from the last run has waited enough.

    def wake(self) -> None:
        self._refresher.wake()

    def _puts_off(self) -> bool:
        if self._waits_until is None:
            self._waits_until = monotonic() + _LONGEST_WAIT
        return self._in_play() and self._database.scrub_holds_up_moves and monotonic() < self._waits_until

    def _in_play(self) -> bool:
        return any(table.idle_seconds < _LULL for table in self._tables.by_id.values())

    async def _try_and_rest(self) -> None:
        began, done = time.perf_counter(), False
        try:
            if not await privacy.scrub_is_due(self._database):
                self._waits_until = None
                return
            if self._puts_off():
                await self._database.empty_log()
            else:
                await privacy.scrub_if_due(self._database)
                done, self._waits_until = True, None
        except StorageError as error:
            self._report(error)
        self._refresher.stale |= not done
        rest = (time.perf_counter() - began) * _REST_PER_SCRUB_SECOND
        await asyncio.sleep(rest if done else max(rest, _LOOK_AGAIN))
