"""Whether players can reach the bot. A table's clocks stand still while they cannot.

A gateway can go silent without closing, and REST can fail while the bot has nothing to send. So no time limit
runs out until both have just been heard from, and they are asked if they have not.
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterable
from functools import partial
from math import inf
from typing import Any

import discord

from cogs.delivery.connection import heartbeat
from cogs.delivery.http import faults
from cogs.delivery.http.traffic import Traffic, in_time
from game.commands import Disconnected, Reconnected
from runtime.clocks import monotonic
from runtime.registry import TableRegistry
from runtime.running import Gateway, RunningTable
from runtime.settings import shard_of
from runtime.uptime import BEAT_SECONDS

log = logging.getLogger(__name__)

# How old a sign of life may be. It also keeps heartbeats far below the 120 allowed a minute.
_GATEWAY_PROOF = 1
_REST_PROOF = 5
_REST_SECONDS = 3
_WATCH_SECONDS = 3
_WATCHED_AFTER_A_CLICK = 600
_HANG_UP_AFTER = 15
_QUIET_WATCH_SECONDS = 60  # At tables where nobody has clicked for a while.
_USUAL_SILENCE = 45  # Between discord.py's own heartbeats.
_LONGEST_DOUBT = 2 * _QUIET_WATCH_SECONDS  # An older sign of life only means that nobody has asked.


class Connection(Gateway):
    def __init__(self, client: discord.AutoShardedClient, traffic: Traffic, tables: TableRegistry) -> None:
        self._client, self._traffic, self._tables = client, traffic, tables
        self._opened = False  # Before that, as on a simulator, there is no wire to doubt.
        self._connected: dict[int, bool] = {}
        self._silent: set[int] = set()
        self._rest_down = self._token_refused = False
        self._excused_at = self._probed_at = -inf
        self._heard_at: dict[int, float] = {}  # A closed socket no longer knows.
        self._uptime = tables.services.uptime
        self._announced: dict[int, bool] = {}
        self._probes: dict[int | None, asyncio.Task[None]] = {}

    def _shard(self, guild_id: int) -> int:
        return shard_of(guild_id, self._client.shard_count or 1)

    def _shards(self) -> Iterable[int]:
        return self._client.shard_ids or range(self._client.shard_count or 1)

    def _gateway_is_up(self, shard: int) -> bool:
        return self._connected.get(shard, not self._opened) and shard not in self._silent

    def is_up(self, guild_id: int) -> bool:
        return self._gateway_is_up(self._shard(guild_id)) and not self._rest_down

    def _rest_is_proven(self) -> bool:
        heard = max(self._traffic.answered_at, self._excused_at)
        return heard > max(self._traffic.failed_at, monotonic() - _REST_PROOF)

    def _gateway_is_proven(self, shard: int) -> bool:
        return heartbeat.silent_for(self._client, shard) < _GATEWAY_PROOF

    def is_proven(self, guild_id: int) -> bool:
        return not self._opened or (self._gateway_is_proven(self._shard(guild_id)) and self._rest_is_proven())

    async def prove(self, guild_id: int) -> None:
        await self._probe([self._shard(guild_id)])

    async def reaches(self, guild_id: int) -> bool:
        """`is_up`, but asked anew: while there are no tables, nothing else would notice an outage."""
        await self.prove(guild_id)
        return self.is_up(guild_id)

    async def _probe(self, shards: Iterable[int]) -> None:
        def shared(key: int | None, probe: Callable[[], Coroutine[Any, Any, None]]) -> asyncio.Task[None]:
            if key not in self._probes or self._probes[key].done():
                self._probes[key] = asyncio.create_task(probe())
            return self._probes[key]

        if self._opened:
            self._probed_at = monotonic()
            gateways = [shared(shard, partial(self._probe_gateway, shard)) for shard in shards]
            await asyncio.wait([shared(None, self._probe_rest), *gateways])
            await self._announce()

    async def _probe_gateway(self, shard: int) -> None:
        if self._gateway_is_proven(shard) or await heartbeat.answers(self._client, shard):
            self._silent.discard(shard)
        elif self._connected.get(shard):
            self._silent.add(shard)

    async def _probe_rest(self) -> None:
        for _ in range(2):  # One failure is no outage.
            if self._rest_is_proven():
                break
            if not await self._may_ask():
                # Clicks are answered without the bot's token, and each table knows what its players see.
                self._excused_at = monotonic()
        self._rest_down = not self._rest_is_proven()

    async def _may_ask(self) -> bool:
        """Ask for a sign of life. False if Discord does not allow that, though nothing is down."""
        if self._token_refused:
            return False
        try:
            async with in_time(_REST_SECONDS):
                await self._client.http.request(discord.http.Route("GET", "/users/@me"))
        except discord.RateLimited:
            return bool(self._traffic.banned_for)
        except faults.FAILURES as error:
            self._token_refused = isinstance(error, discord.HTTPException) and error.status == 401
        return True

    async def _announce(self) -> None:
        now = {shard: self._gateway_is_up(shard) and not self._rest_down for shard in self._shards()}
        changed = {shard for shard, up in now.items() if up != self._announced.get(shard)}
        if any(self._announced.get(shard) and not now[shard] for shard in changed):
            log.warning("the clocks stand still: %s", self._trouble())
        news = {shard: self._come_up(shard) if now[shard] else self._go_down(shard) for shard in changed}
        self._announced = now
        await asyncio.gather(
            *(self._tables.broadcast(signal, partial(self._is_on, shard)) for shard, signal in news.items())
        )

    def _come_up(self, shard: int) -> Reconnected:
        self._uptime.came_up(shard, self._client.shard_count or 1)
        return Reconnected()

    def _go_down(self, shard: int) -> Disconnected:
        for_seconds = min(self._down_for(shard), _LONGEST_DOUBT) if self._announced.get(shard) else 0
        self._uptime.went_down(shard, for_seconds)
        return Disconnected(for_seconds)

    def _down_for(self, shard: int) -> float:
        """Since the last sign of life. A gateway that closes with no heartbeat overdue had just worked."""
        self._listen(shard)
        silence = monotonic() - self._heard_at.get(shard, monotonic())
        gateway = silence if shard in self._silent or silence > _USUAL_SILENCE else 0
        rest = monotonic() - max(self._traffic.answered_at, self._excused_at) if self._rest_down else 0
        return max(gateway, rest)

    def _listen(self, shard: int) -> None:
        if self._opened and (silence := heartbeat.silent_for(self._client, shard)) < inf:
            self._heard_at[shard] = monotonic() - silence

    def _is_on(self, shard: int, table: RunningTable) -> bool:
        return self._shard(table.guild_id) == shard

    async def open(self) -> None:
        """From now on a shard counts as down until it has connected."""
        if not self._opened:
            self._uptime.start_over()
            self._tables.services.background.spawn(self._watch())
            self._tables.services.background.spawn(self._beat())
        self._opened = True
        await self._tables.broadcast(Disconnected(), lambda table: not self.is_up(table.guild_id))

    async def note(self, shard: int, *, connected: bool) -> None:
        self._connected[shard] = connected
        self._silent.discard(shard)
        await self._announce()

    async def _watch(self) -> None:
        """Notice the end of an outage, and also one that no time limit falls in."""
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            playing = self._uptime.also_needed() or any(
                table.idle_seconds < _WATCHED_AFTER_A_CLICK for table in self._tables.by_channel.values()
            )
            due = self._tables.by_channel and monotonic() - self._probed_at > _QUIET_WATCH_SECONDS
            for shard in self._shards():
                self._listen(shard)
            if playing or due or self._silent or self._rest_down:
                await self._probe(self._shards())
            for shard in list(self._silent):
                if heartbeat.silent_for(self._client, shard) > _HANG_UP_AFTER:
                    await heartbeat.hang_up(self._client, shard)

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            await self._uptime.beat(has_tables=bool(self._tables.by_channel))

    def _trouble(self) -> str | None:
        if self._token_refused:
            return "Discord no longer accepts DISCORD_TOKEN"
        if self._silent:
            return "Discord's gateway is silent"
        if not all(map(self._gateway_is_up, self._shards())):
            return "not connected to Discord"
        if wait := self._traffic.banned_for or self._traffic.bot_waits_for:
            return f"Discord has asked the bot to wait {wait:.0f} s"
        if self._rest_down:
            return "Discord's API does not answer"
        return "no message gets through to Discord" if self._traffic.messages_fail else None

    async def problem(self) -> str | None:
        await self._probe(self._shards())
        return self._trouble()

    async def close(self) -> None:
        for probe in self._probes.values():
            probe.cancel()
        await self._uptime.stop(has_tables=bool(self._tables.by_channel))
