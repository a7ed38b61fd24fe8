"""The least that a bot could do for a click: commit one row, and send a payload that is ready."""

from typing import Any

import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from cogs.delivery.connection.gateway import trim_events
from storage.databases.sqlite import SQLite
from storage.schema import connect

_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"


class Floor(discord.Client):
    """`answers` has a whole panel for each user id. They are sent as the bot's are, with no view."""

    def __init__(self, url: str, answers: dict[int, dict[str, Any]]) -> None:
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self._url, self._answers = url, answers

    async def setup_hook(self) -> None:
        trim_events(self, lambda channel_id: False)
        self._database = await connect(self._url)
        if isinstance(self._database, SQLite):
            await self._database.make_durable()
        await self._database.execute("CREATE TABLE clicks (channel_id BIGINT PRIMARY KEY, click_id BIGINT)")

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        await self._database.execute(
            "INSERT INTO clicks VALUES (?, ?) "
            "ON CONFLICT (channel_id) DO UPDATE SET click_id = excluded.click_id",
            *(interaction.channel_id, interaction.id),
        )
        route = Route("POST", _CALLBACK, webhook_id=interaction.id, webhook_token=interaction.token)
        await async_context.get().request(
            route, interaction._session, payload=self._answers[interaction.user.id]
        )

    async def close(self) -> None:
        await self._database.close()
        await super().close()
