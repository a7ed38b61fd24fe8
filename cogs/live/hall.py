"""Every table that this process runs."""

import asyncio
import logging
from collections.abc import Coroutine
from random import Random, SystemRandom
from typing import Any

import discord

from cogs.config import Config, shard_of
from cogs.live.limits import GLOBAL_BURST, GLOBAL_RATE, Budget
from cogs.live.table import LiveTable
from cogs.metrics import Metrics
from cogs.ui.voice import Deck, Voice
from cogs.wire import now
from game.seats import Preferences
from game.table import Table
from storage import tables
from storage.database import Database, StorageError
from storage.saver import Saver

log = logging.getLogger(__name__)

_REDRAWS_A_SECOND = 4
_REDRAW_IF_CLICKED_WITHIN = 3600
_CLOSING_SECONDS = 2
_BACKLOG = 50
_TICKS_AT_ONCE = 16


class Hall:
    def __init__(self, client: discord.Client, config: Config, database: Database, metrics: Metrics) -> None:
        self.client, self.config, self.database, self.metrics = client, config, database, metrics
        self.budget = Budget(GLOBAL_RATE * config.share(), GLOBAL_BURST * config.share())
        # A busy loop can bunch up requests that were given spaced turns, so they pass a second gate last.
        self.gate = Budget(GLOBAL_RATE * config.share(), GLOBAL_BURST * config.share())
        self.saver = Saver(database)
        self.uploads_stay = True  # Whether an edit can keep a picture without sending it again.
        self.shards_up: dict[int, bool] = {}
        self.awaits_gateway = False
        self.rng: Random = SystemRandom()
        self.deck: Deck | None = None
        self.tables: dict[int, LiveTable] = {}
        self.by_channel: dict[int, LiveTable] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._refreshing, self._refreshes = asyncio.Lock(), 0
        # Thousands of timers can ring together after a restart, and clicks must not queue behind them.
        self.ticking = asyncio.Semaphore(_TICKS_AT_ONCE)
        self._closing = False
        metrics.tables.set_function(lambda: len(self.tables))

    def voice(self, language: str, preferences: Preferences | None = None) -> Voice:
        if preferences and preferences.text_only:
            return Voice(language, text_only=True, spelled=True)
        return Voice(language, self.deck)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run something in the background, until it ends or the hall closes."""
        if self._closing:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)

    async def make_way(self) -> None:
        """Await this before each refresh. They then run one at a time, with clicks going in between."""
        self._refreshes += 1
        try:
            async with self._refreshing:
                # Rendering would slow a save's thread down. With a backlog it has to go ahead anyway.
                if (save := self.saver.newest) and not save.done() and self._refreshes < _BACKLOG:
                    await asyncio.wait([save])
                await asyncio.sleep(0)
        finally:
            self._refreshes -= 1

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.report(None, error)

    def report(self, table_id: int | None, error: BaseException) -> None:
        where = f"table {table_id}" if table_id else "no table"
        if isinstance(error, StorageError):
            self.metrics.errors.labels("storage").inc()
            log.warning("%s: the database failed: %s", where, error)
        else:
            self.metrics.errors.labels("bug").inc()
            log.error("%s: unexpected error", where, exc_info=error)

    def _shard(self, live: LiveTable) -> int:
        return shard_of(live.table.guild_id, self.client.shard_count or 1)

    def reachable(self, live: LiveTable) -> bool:
        """Whether this table's clicks can arrive. Its clocks stand still while they cannot."""
        return self.shards_up.get(self._shard(live), not self.awaits_gateway)

    def shard_returned(self, shard_id: int) -> None:
        stopped = [
            live
            for live in self.tables.values()
            if self._shard(live) == shard_id and not self.reachable(live)
        ]
        self.shards_up[shard_id] = True
        for live in stopped:
            live.table.give_fresh_time(now())
            live.set_timer()

    def holds(self, live: LiveTable) -> bool:
        return not self._closing and self.tables.get(live.table.id) is live

    def _admit(self, saved: tables.Saved) -> LiveTable:
        live = self.tables[saved.table.id] = LiveTable(self, saved)
        if saved.table.is_open:
            self.by_channel[saved.table.channel_id] = live
        live.set_timer()
        return live

    def free_channel(self, live: LiveTable) -> None:
        if self.by_channel.get(live.table.channel_id) is live:
            del self.by_channel[live.table.channel_id]

    def release(self, live: LiveTable) -> None:
        live.stop_timer()
        self.free_channel(live)
        if self.holds(live):
            del self.tables[live.table.id]

    async def open(self, table: Table) -> LiveTable:
        saved = await tables.create(self.database, table, limit=self.config.max_tables)
        log.info("table %s: opened in channel %s of server %s", table.id, table.channel_id, table.guild_id)
        return self.tables.get(table.id) or self._admit(saved)

    async def get(self, table_id: int) -> LiveTable | None:
        """A table of this process. It is loaded if need be, so no click waits for the others to resume."""
        if table_id not in self.tables:
            saved = await tables.load(self.database, table_id)
            if saved and table_id not in self.tables and self.config.serves(saved.table.guild_id):
                saved.table.give_fresh_time(now())
                self._admit(saved)
        return self.tables.get(table_id)

    async def in_channel(self, channel_id: int) -> LiveTable | None:
        if live := self.by_channel.get(channel_id):
            return live
        table_id = await tables.id_in_channel(self.database, channel_id)
        return None if table_id is None else await self.get(table_id)

    async def resume(self) -> None:
        """Load this process's saved tables, then slowly redraw those that the stop may have left behind."""
        for failures in range(1, 1000):
            try:
                for table_id, guild_id in await tables.index(self.database):
                    if self.config.serves(guild_id):
                        await self._resume_one(table_id)
                break
            except StorageError as error:
                self.report(None, error)
                await asyncio.sleep(min(2**failures, 60))
        log.info("resumed %d tables", len(self.tables))
        pace = Budget(_REDRAWS_A_SECOND, _REDRAWS_A_SECOND)
        for live in list(self.tables.values()):
            recent = now() - live.table.last_click < _REDRAW_IF_CLICKED_WITHIN
            if (recent or live.publisher.owes_posts) and not live.publisher.current:
                await pace.wait()
                live.publisher.refresh()

    async def _resume_one(self, table_id: int) -> None:
        try:
            await self.get(table_id)
        except StorageError:
            raise
        except Exception as error:
            self.report(table_id, error)

    async def close(self) -> None:
        """Stop the timers and the background work. Every accepted move is already saved."""
        self._closing = True
        for live in self.tables.values():
            live.stop_timer()
        for task in self._tasks:
            task.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=_CLOSING_SECONDS)
