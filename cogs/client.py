"""The bot: wires the parts together, and takes them apart again."""

import asyncio
import gc
import logging
import sys
from contextlib import AsyncExitStack
from functools import cache

import discord
from discord.ext import commands

from cogs import wire
from cogs.click import PERMISSIONS, serve
from cogs.commands import Commands, sync
from cogs.config import Config
from cogs.emojis import provide_deck
from cogs.live.hall import Hall
from cogs.live.limits import ClickLimit
from cogs.metrics import Metrics
from cogs.upkeep import Upkeep
from storage.database import Database, StorageError
from storage.schema import open_database

log = logging.getLogger(__name__)

_ANSWER_GRACE = 1.5
_SYNC_RETRY_SECONDS = 60


@cache
def _tune_interpreter() -> None:
    # A save needs the interpreter's lock several times, and by default may wait 5 ms for each.
    sys.setswitchinterval(0.0002)
    # Short collections often, and full ones, which stall every table, seldom.
    gc.set_threshold(700, 4, 200)
    gc.freeze()


class Hollywood(commands.AutoShardedBot):
    hall: Hall  # From login on.

    def __init__(self, config: Config) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
            shard_count=config.shard_count or 1,
            shard_ids=config.shard_ids,  # type: ignore[arg-type]
        )
        self.config = config
        self.metrics = Metrics()
        self.click_limit = ClickLimit(config.max_clicks)
        self.answering: set[asyncio.Task[object]] = set()
        self._database: Database | None = None
        self._resources = AsyncExitStack()

    @property
    def invite_url(self) -> str:
        permissions = discord.Permissions(**dict.fromkeys(PERMISSIONS, True))
        return discord.utils.oauth_url(self.application_id or 0, permissions=permissions)

    async def open_storage(self) -> Database:
        """Login does this. Calling it earlier finds a bad database before Discord is contacted."""
        if self._database is None:
            self._database = await open_database(self.config.database_url)
            self._resources.push_async_callback(self._database.close)
        return self._database

    async def setup_hook(self) -> None:
        _tune_interpreter()
        self.hall = Hall(self, self.config, await self.open_storage(), self.metrics)
        self._resources.push_async_callback(self.hall.close)
        for name in ("discord.http", "discord.webhook.async_"):
            logging.getLogger(name).addFilter(self.metrics.count_429)
            self._resources.callback(logging.getLogger(name).removeFilter, self.metrics.count_429)
        if port := self.config.metrics_port:
            self._resources.push_async_callback(
                await self.metrics.serve(self.config.metrics_host, port, self._problem)
            )
        await self.add_cog(Commands(self))
        await self.add_cog(Upkeep(self))
        for work in (self._sync_commands(), self.hall.resume(), provide_deck(self.hall)):
            self.hall.spawn(work)

    async def connect(self, *, reconnect: bool = True) -> None:
        # Without SHARD_COUNT the bot counts as one shard until Discord is asked for the real number.
        self.shard_count = self.config.shard_count  # type: ignore[assignment]
        self.hall.awaits_gateway = True
        await super().connect(reconnect=reconnect)

    async def _sync_commands(self) -> None:
        while True:
            try:
                return await sync(self)
            except (*wire.FAILURES, StorageError) as error:
                log.warning("the commands could not be synced: %s", wire.describe(error))
                if (
                    isinstance(error, discord.HTTPException)
                    and wire.fault_of(error) is not wire.Fault.PASSING
                ):
                    return None
            await asyncio.sleep(_SYNC_RETRY_SECONDS)

    async def _problem(self) -> str | None:
        try:
            await self.hall.database.value("SELECT 1")
        except StorageError:
            return "the database does not answer"
        connected = self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())
        return None if connected else "not connected to Discord"

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands. The intent is only for following the bot's own messages."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await serve(self, interaction)

    async def close(self) -> None:
        try:
            if waiting := self.answering - {asyncio.current_task()}:
                await asyncio.wait(waiting, timeout=_ANSWER_GRACE)
            await self._resources.aclose()
        finally:
            if self.shards or self.user:
                await super().close()
            else:
                await self.http.close()
