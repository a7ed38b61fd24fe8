"""The Discord client. It builds the parts, lets each extension take those it needs, and closes them again."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack

import discord
from discord.ext import commands

from cogs.delivery.connection.connection import Connection
from cogs.delivery.connection.gateway import survive_bad_events, trim_events
from cogs.delivery.connection.health import Health
from cogs.delivery.http import endpoints
from cogs.delivery.http.limits import Budget, ClickLimit, Gate
from cogs.delivery.http.traffic import Traffic
from cogs.delivery.interactions.command_sync import CommandSync
from cogs.delivery.interactions.place import invite_url
from cogs.delivery.interactions.router import Router
from cogs.delivery.interactions.sharing import Sharing
from cogs.delivery.messages.emojis import CardEmojis
from cogs.delivery.messages.messages import Messages
from cogs.delivery.messages.shared_sending import SharedSending
from cogs.delivery.nights.messages import NightMessages
from runtime import interpreter
from runtime.background import Background
from runtime.metrics import Metrics
from runtime.nights import NightRegistry
from runtime.registry import TableRegistry
from runtime.running import TableServices
from runtime.settings import Settings
from storage.databases.database import Database
from storage.saver import Saver
from storage.schema import open_database


class Hollywood(commands.AutoShardedBot):
    # These are there from login on.
    database: Database
    tables: TableRegistry
    messages: Messages
    nights: NightRegistry
    night_messages: NightMessages
    connection: Connection
    router: Router

    def __init__(self, config: Settings, features: Sequence[str]) -> None:
        self.metrics = Metrics()
        self._gate = Gate.of_bot(config.share())
        self._traffic = Traffic(self.metrics, self._gate)
        super().__init__(
            http_trace=self._traffic.hooks,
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
        self.background = Background(self.metrics)
        self.click_limit = ClickLimit(config.max_clicks)
        self.sharing = Sharing()
        self.card_emojis = CardEmojis()
        self._features = features
        self._resources = AsyncExitStack()

    @property
    def invite_url(self) -> str:
        return invite_url(self.application_id or 0)

    @property
    def user_install_url(self) -> str | None:
        if not (self.application and self.application.user_integration_config):
            return None
        link = discord.utils.oauth_url(self.application_id or 0, scopes=["applications.commands"])
        return f"{link}&integration_type=1"

    async def open_storage(self, before_upgrade: Callable[[], Awaitable[None]] | None = None) -> None:
        """Login does this. Calling it earlier finds a bad database before Discord is contacted."""
        if not hasattr(self, "database"):
            self.database = await open_database(self.config.database_url, before_upgrade)
            self._resources.push_async_callback(self.database.close)

    async def setup_hook(self) -> None:
        interpreter.tune()
        await self.open_storage()
        saver = Saver(self.database)
        services = TableServices(self.database, saver, self.metrics, self.background, endpoints.now)
        sending = SharedSending(
            self,
            Budget.of_bot(self.config.share()),
            self._gate,
            services.clicks_first,
            self.metrics,
            self.background,
        )
        self.tables = TableRegistry(self.config, services)
        self.messages = Messages(sending, self.card_emojis)
        self.connection = services.gateway = Connection(self, self._traffic, self.tables)
        self.router = Router(self.tables, self.messages, self.click_limit, self.metrics)
        self.tables.on_admit.append(self.messages.follow)
        self.nights = NightRegistry(self.tables, self.config.max_tables)
        self.night_messages = NightMessages(self.nights, self.tables, sending)
        trim_events(self, self._posts_in)
        survive_bad_events(self, self.metrics)
        self.metrics.tables_refused.set_function(self.messages.count_refused)
        self.tree.add_command(self.router.group)
        for close in (self.connection.close, self.background.close, self.router.finish):
            self._resources.push_async_callback(close)
        commands = CommandSync(self.tree, self.database)
        if port := self.config.metrics_port:
            health = Health(self.database, saver, self.connection, self.router, commands, self.messages)
            self._resources.push_async_callback(
                await self.metrics.serve(self.config.metrics_host, port, health.problem, health.remark)
            )
        for feature in self._features:
            await self.load_extension(feature)
        nights = self.nights.resume(follow_others=self.config.shard_ids is not None)
        for work in (commands.run(), self._resume(), nights, self.card_emojis.upload(self)):
            self.background.spawn(work)

    def _posts_in(self, channel_id: int) -> bool:
        tables = self.messages.in_channel(channel_id, self.tables.by_channel.get(channel_id))
        return bool(tables or self.night_messages.in_channel(channel_id))

    async def _resume(self) -> None:
        await self.tables.resume()
        await self.messages.redraw()

    async def connect(self, *, reconnect: bool = True) -> None:
        # Without SHARD_COUNT the bot counts as one shard until Discord is asked for the real number.
        self.shard_count = self.config.shard_count  # type: ignore[assignment]
        await self.connection.open()
        await super().connect(reconnect=reconnect)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands. The intent is for counting messages, and following the bot's own."""

    def boards_changed(self, *place_ids: int) -> None:
        """Tell whichever features keep a board in a channel."""
        self.dispatch("boards_changed", place_ids)

    async def on_card_emoji_refused(self, error: Exception) -> None:
        self.background.spawn(self.card_emojis.rest(self, error))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self.router.serve(interaction)

    async def close(self) -> None:
        try:
            await self._resources.aclose()
        finally:
            if self.shards or self.user:
                await super().close()
            else:
                await self.http.close()
