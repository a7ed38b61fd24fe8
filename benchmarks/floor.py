"""The least that a bot could do for a click: commit one row, and answer with a view of the same size."""

from pathlib import Path
from typing import Any

import aiosqlite
import discord


class Floor(discord.Client):
    def __init__(self, path: Path) -> None:
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self._path = path

    async def setup_hook(self) -> None:
        self._database = await aiosqlite.connect(self._path, isolation_level=None)
        await self._database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
            "CREATE TABLE clicks (channel_id INTEGER PRIMARY KEY, interaction_id INTEGER)"
        )

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        await self._database.execute(
            "REPLACE INTO clicks VALUES (?, ?)", (interaction.channel_id, interaction.id)
        )
        assert interaction.message is not None
        view = discord.ui.LayoutView.from_message(interaction.message)
        view.stop()
        await interaction.response.edit_message(view=view)

    async def close(self) -> None:
        await self._database.close()
        await super().close()
