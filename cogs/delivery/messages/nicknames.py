"""Asks Discord what members are called now. Without the members intent, it does not say when that changes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable

import discord

from cogs.delivery.http import faults
from cogs.delivery.http.limits import Budget
from cogs.delivery.http.traffic import in_time
from cogs.delivery.messages.shared_sending import SharedSending
from cogs.screens.formatter import clean_name
from runtime.clocks import monotonic

log = logging.getLogger(__name__)

FRESH_FOR = 10 * 60
PATIENCE = 1
_SERVERS_AT_ONCE = 2  # Each has one request under way, so the tables keep most of the global limit.
_BACKLOG = 0.1


class Nicknames:
    def __init__(self, sending: SharedSending, store: Callable[[int, int, str], Awaitable[object]]) -> None:
        """`store` gets a server's id, a user's id and their name."""
        self._sending, self._store = sending, store
        self._asked: dict[tuple[int, int], float] = {}  # When each was asked about, the oldest first.
        self._servers: set[int] = set()

    @property
    def _busy(self) -> bool:
        return max(map(Budget.backlog, (self._sending.budget, self._sending.gate))) > _BACKLOG

    async def refresh(self, guild_id: int, user_ids: Iterable[int]) -> bool:
        """True if anyone was asked about. Answers that take over a second are stored for the next reader."""
        while self._asked and self._asked[oldest := next(iter(self._asked))] < monotonic() - FRESH_FOR:
            del self._asked[oldest]
        due = [user_id for user_id in user_ids if (guild_id, user_id) not in self._asked]
        guild = self._sending.client.get_guild(guild_id)
        crowded = guild_id in self._servers or len(self._servers) >= _SERVERS_AT_ONCE
        if not due or guild is None or crowded or self._busy:
            return False
        self._servers.add(guild_id)
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()

        async def work() -> None:
            try:
                await self._ask(guild, due)
            finally:
                self._servers.discard(guild_id)
                done.set_result(None)

        self._sending.spawn(work())
        await asyncio.wait([done], timeout=PATIENCE)
        return True

    async def _ask(self, guild: discord.Guild, user_ids: list[int]) -> None:
        for user_id in user_ids:
            if self._busy:
                return
            self._asked[guild.id, user_id] = monotonic()
            self._sending.metrics.requests.inc()
            try:
                async with in_time():
                    member = await guild.fetch_member(user_id)
            except discord.NotFound:
                continue  # They have left, and keep their last name.
            except faults.FAILURES as error:
                log.info("server %s: names were not refreshed: %s", guild.id, faults.describe(error))
                # Refusals count toward a ban, so the others rest too.
                for each in user_ids:
                    self._asked.setdefault((guild.id, each), monotonic())
                return
            await self._store(guild.id, user_id, clean_name(member.display_name))
