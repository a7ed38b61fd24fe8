"""Every table that this process runs."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Collection
from contextlib import suppress
from itertools import count

from game import daily, referee
from game.commands import Command, Disconnected, Forget, Interrupted, Opening, Signal, Tick
from game.refusal import Refusal
from game.round.shuffle import SECRET_BYTES
from game.table.kind import DailyDeal
from game.table.seats import Seat
from game.table.table import Table
from runtime import interpreter, workers
from runtime.running import RunningTable, Subscriber, TableServices
from runtime.settings import Settings
from storage import daily as stored_daily
from storage import table_people, tables
from storage.databases.database import StorageError
from storage.saver import Conflict

log = logging.getLogger(__name__)

LOBBIES_A_HOST = 5
_FOLLOW_EVERY = 60


def new_id() -> int:
    """For a table or a night: never 0, within a BIGINT, and with no need to ask other processes."""
    return secrets.randbits(62) + 1


class TableRegistry(Subscriber):
    def __init__(self, settings: Settings, services: TableServices) -> None:
        self._settings, self.services = settings, services
        self.by_id: dict[int, RunningTable] = {}
        self.by_channel: dict[int, RunningTable] = {}  # The open ones.
        self._by_server: dict[int, dict[int, RunningTable]] = {}
        self.on_admit: list[Callable[[RunningTable], None]] = []
        self.serves = settings.serves
        self._making_deal = asyncio.Lock()
        for shard in settings.shard_ids or range(settings.shard_count or 1):
            services.uptime.came_up(shard, settings.shard_count or 1)
        services.metrics.tables.set_function(lambda: len(self.by_id))

    def changed(self, table: RunningTable, only_for: Collection[int] | None) -> None:
        interpreter.table_moved()
        if not table.is_open:
            self._free_channel(table)

    def released(self, table: RunningTable) -> None:
        self._free_channel(table)
        del self.by_id[table.id]
        interpreter.table_closed(len(self.by_id))

    def _free_channel(self, table: RunningTable) -> None:
        if self.by_channel.get(table.channel_id) is table:
            del self.by_channel[table.channel_id]
            del self._by_server[table.guild_id][table.channel_id]
            if not self._by_server[table.guild_id]:
                del self._by_server[table.guild_id]

    def _admit(self, saved: tables.Saved, *signals: Signal) -> RunningTable:
        down = [] if self.services.gateway.is_up(saved.table.guild_id) else [Disconnected()]
        table = self.by_id[saved.table.id] = RunningTable(self.services, saved, *signals, *down)
        if table.is_open:
            self.by_channel[table.channel_id] = table
            self._by_server.setdefault(table.guild_id, {})[table.channel_id] = table
        table.subscribers.append(self)
        for listener in self.on_admit:
            listener(table)
        return table

    def of_server(self, guild_id: int) -> list[RunningTable]:
        """Its open tables."""
        return [table for table in self._by_server.get(guild_id, {}).values() if table.is_listed]

    def check_room(self, guild_id: int, host: int) -> None:
        """Refuse unless this person may open one more table on the server."""
        open_tables = self.of_server(guild_id)
        if len(open_tables) >= self._settings.max_tables:
            raise Refusal("too-many-tables", limit=self._settings.max_tables)
        if sum(each.view.host == host and not each.view.round for each in open_tables) >= LOBBIES_A_HOST:
            raise Refusal("too-many-lobbies", limit=LOBBIES_A_HOST)

    async def check_free(self, channel_id: int) -> None:
        # Loading sets an unreadable table aside, and a tick closes an expired one. Both free the channel.
        if other := await self.in_channel(channel_id):
            await other.submit(Tick())
            if other.is_open:
                raise Refusal("channel-abandoned") if other.view.abandoned else Refusal("channel-busy")

    async def open(self, guild_id: int, channel_id: int, opening: Opening) -> RunningTable:
        await self.check_free(channel_id)
        self.check_room(guild_id, opening.host.person.user_id)
        id, now = new_id(), self.services.now()
        table = referee.new_table(id, guild_id, channel_id, opening, self.new_secret(), now)
        running = await self.add(table)
        # A DM's id can be a person's, and logs name nobody.
        log.info(
            "table %s: opened in %s",
            id,
            f"channel {channel_id} of server {guild_id}" if guild_id > 0 else "a DM",
        )
        return running

    def new_secret(self) -> bytes:
        return self.services.rng.randbytes(SECRET_BYTES)

    async def deal_of(self, day: int) -> tuple[DailyDeal, bytes]:
        """The day's deal and its secret, which are made when they are first asked for."""
        while (found := await stored_daily.read_deal(self.services.database, day)) is None:
            async with self._making_deal:  # If one asker fails or is cancelled, the next makes it.
                if await stored_daily.read_deal(self.services.database, day) is None:
                    secret = self.new_secret()
                    deal = DailyDeal(day, await workers.review(daily.par, day, secret))
                    await stored_daily.offer_deal(self.services.database, deal, secret)
        return found

    async def open_daily(self, place_id: int, key: int, player: Seat, day: int) -> RunningTable:
        """`key` stands in for a channel. A daily deal takes up none of its server's tables."""
        deal = await self.deal_of(day)
        return await self.add(daily.dealt(new_id(), place_id, key, player, *deal, self.services.now()))

    async def add(self, table: Table) -> RunningTable:
        """Save and run a new table."""
        saved = await tables.create(
            self.services.database, table, limit=self._settings.max_tables, now=self.services.now()
        )
        return self.by_id.get(table.id) or self._admit(saved)

    async def get(self, table_id: int) -> RunningTable | None:
        """A table of this process. It is loaded if need be, so no click waits for the others to resume."""
        if table_id not in self.by_id:
            saved = await tables.load(self.services.database, table_id)
            if saved and self.serves(saved.table.guild_id):
                missed = await self.services.uptime.missed(saved)
                if table_id not in self.by_id:
                    self._admit(saved, *([Interrupted()] if missed is None else missed))
        return self.by_id.get(table_id)

    async def in_channel(self, channel_id: int) -> RunningTable | None:
        if table := self.by_channel.get(channel_id):
            return table
        table_id = await self.id_in_channel(channel_id)
        return None if table_id is None else await self.get(table_id)

    async def daily_in_hand(self, key: int, channel_id: int, user_id: int) -> RunningTable | None:
        """The daily deal under this key, unless its player has a seat in this channel."""
        here = await self.in_channel(channel_id)
        found = None if here and here.has_seated(user_id) else await self.in_channel(key)
        return found if found and found.is_open else None

    async def id_in_channel(self, channel_id: int) -> int | None:
        """Also of a table that another process runs."""
        return await tables.id_in_channel(self.services.database, channel_id)

    async def broadcast(self, command: Command, to: Callable[[RunningTable], bool]) -> None:
        """All at once, so that no table waits for another's lock. Broadcasts arrive in their order."""

        async def submit(table: RunningTable) -> None:
            with suppress(Refusal):
                await table.submit(command)

        await asyncio.gather(*map(submit, filter(to, self.by_channel.values())))

    async def forget(self, user_id: int) -> None:
        """Give up all of a person's seats, also those at other processes' tables."""
        for table_id in await table_people.tables_naming(self.services.database, user_id):
            if table := await self.get(table_id):
                with suppress(Refusal):
                    await table.submit(Forget(user_id))
            else:
                await self._submit_elsewhere(table_id, Forget(user_id))

    async def follow_other_processes(self) -> None:
        """Keep taking in what they change or delete of this one's tables, such as for `forget`."""
        while True:
            await asyncio.sleep(_FOLLOW_EVERY)
            try:
                await self._catch_up()
            except Exception as error:
                self.services.metrics.report(None, error)

    async def _catch_up(self) -> None:
        running = list(self.by_id.values())  # First, so that a table opened meanwhile is not taken for gone.
        revisions = await tables.revisions(self.services.database)
        for table in running:
            if table.id not in revisions:
                table.release()
            elif revisions[table.id] > table.revision:
                with suppress(Refusal):
                    await table.catch_up()

    async def _submit_elsewhere(self, table_id: int, command: Command) -> None:
        # The table's own process sees the new revision at its next save, or in `follow_other_processes`.
        services = self.services
        while saved := await tables.load(services.database, table_id):
            table = saved.table
            for each in (*(await services.uptime.missed(saved) or ()), command):
                table = referee.apply(table, each, services.now(), services.rng)
            with suppress(Conflict):
                await services.saver.save(table, saved.revision, services.now())
                return

    async def resume(self) -> None:
        """Load this process's saved tables."""
        for failures in count(1):
            try:
                for table_id, guild_id in await tables.index(self.services.database):
                    if self.serves(guild_id):
                        await self._resume_one(table_id)
                break
            except StorageError as error:
                self.services.metrics.report(None, error)
                await asyncio.sleep(min(2**failures, 60))
        log.info("resumed %d tables", len(self.by_id))

    async def _resume_one(self, table_id: int) -> None:
        try:
            await self.get(table_id)
        except StorageError:
            raise
        except Exception as error:
            self.services.metrics.report(table_id, error)

    def release_server(self, guild_id: int) -> None:
        for table in [table for table in self.by_id.values() if table.guild_id == guild_id]:
            table.release()
