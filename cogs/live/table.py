"""One running table: its lock, its save and its timer."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from math import inf
from typing import TYPE_CHECKING, TypeVar

from cogs import workers
from cogs.live.panels import Panels
from cogs.live.publisher import Publisher
from cogs.wire import now
from game import clock
from game.refusal import Refusal
from game.state import Did, Event
from game.table import Status, Table
from storage import tables
from storage.database import StorageError
from storage.saver import Conflict
from storage.tables import Saved

if TYPE_CHECKING:
    from cogs.live.hall import Hall

log = logging.getLogger(__name__)
T = TypeVar("T")

_ATTEMPTS = 4
_LONGEST_RETRY = 300


def _only_drew(before: Table, after: Table) -> int | None:
    """The person whose draw from the stock is all that happened. It shows on no panel but their own."""
    if (
        before.round is None
        or after.round is None
        or (before.seats, before.status) != (after.seats, after.status)
    ):
        return None
    drew = (*before.round.events, Event(Did.DREW, before.round.turn))
    return after.seats[after.round.turn].user_id if after.round.events == drew else None


class LiveTable:
    def __init__(self, hall: Hall, saved: Saved) -> None:
        self.hall = hall
        self.table, self._revision = saved.table, saved.revision
        self.publisher = Publisher(self, saved.posts)
        self.panels = Panels(self)
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._failures = 0

    async def change(self, edit: Callable[[Table], T]) -> T:
        """Apply an edit to a copy, save that, and only then adopt it. If this raises, nothing has changed."""
        async with self._lock:
            for _ in range(_ATTEMPTS):
                try:
                    return await self._commit(edit)
                except Conflict:
                    pass
                except Refusal:
                    # During a deploy another process may have moved on, and the click be right after all.
                    if await tables.revision_of(self.hall.database, self.table.id) in (self._revision, None):
                        raise
                await self._reload()
        raise StorageError("another process keeps saving this table")

    async def _commit(self, edit: Callable[[Table], T]) -> T:
        draft, time = self.table.copy(), now()
        result = edit(draft)
        if clock.computer_due(draft) <= time:
            await workers.think(clock.advance, draft, time, self.hall.rng)
        else:
            clock.advance(draft, time, self.hall.rng)
        if draft != self.table:
            await self.hall.saver.save(draft, self._revision, time)
            self._adopt(draft, self._revision + 1)
        return result

    async def _reload(self) -> None:
        saved = await tables.load(self.hall.database, self.table.id)
        if saved is None:
            self.hall.release(self)
            raise Refusal("table-closed")
        self.publisher.learn(saved.posts)
        self._adopt(saved.table, saved.revision)

    def _adopt(self, table: Table, revision: int) -> None:
        if (table.status, len(table.sheets)) != (self.table.status, len(self.table.sheets)):
            log.info("table %s: %s, %d rounds played", table.id, table.status, len(table.sheets))
        drawer, self.table, self._revision = _only_drew(self.table, table), table, revision
        if not table.is_open:
            self.hall.free_channel(self)
        self.set_timer()
        self.panels.refresh(only=drawer)
        self.publisher.refresh()

    def check_shown(self) -> None:
        """Start the steal window's clock once everyone can see the upcard."""
        table = self.table
        if (
            table.status is Status.PLAYING
            and table.shown_at is None
            and self.publisher.current
            and self.panels.current
        ):
            # Not worth a save: a restart gives fresh time anyway.
            table.shown_at = now()
            self.set_timer()

    def set_timer(self, not_before: float = 0) -> None:
        self.stop_timer()
        if (due := clock.due(self.table)) < inf and self.hall.holds(self):
            delay = max(due - now(), not_before) + 0.001
            self._timer = asyncio.get_running_loop().call_later(delay, self._ring)

    def stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _ring(self) -> None:
        if self.hall.reachable(self):
            self.hall.spawn(self._tick())

    async def _tick(self) -> None:
        try:
            async with self.hall.ticking:
                await self.change(lambda table: None)
        except Refusal:
            return
        except Exception as error:
            self.hall.report(self.table.id, error)
            self._failures += 1
            # Nobody can move while saving is down, so nobody should lose a turn to it.
            self.table.give_fresh_time(now())
            self.set_timer(min(2**self._failures, _LONGEST_RETRY))
        else:
            self._failures = 0
            self.set_timer()
