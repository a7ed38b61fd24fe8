"""The `/hollywood` commands. Each only names its handler."""

from __future__ import annotations

import hashlib
import json
import logging
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, locale_str
from discord.ext import commands

from cogs.click import Click, serve
from cogs.handlers import lobby, play, privacy, records, rules, seats, settings
from cogs.language import LANGUAGES, language_of, translate
from game.seats import Pace
from storage.settings import read_note, save_note

if TYPE_CHECKING:
    from cogs.client import Hollywood

log = logging.getLogger(__name__)


def _text(key: str) -> locale_str:
    return locale_str(translate("en", key), key=key)


class Translator(app_commands.Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        language, key = language_of(locale), string.extras.get("key")
        return translate(language, key) if key and language != "en" else None


@app_commands.guild_only()
@app_commands.guild_install()
class Commands(commands.GroupCog, group_name="hollywood", group_description=_text("command-hollywood")):
    def __init__(self, bot: Hollywood) -> None:
        self.bot = bot

    async def _at_table(self, interaction: Interaction, handler: Callable[[Click], Awaitable[None]]) -> None:
        async def run(click: Click) -> None:
            await click.find_table()
            await handler(click)

        await serve(self.bot, interaction, run)

    @app_commands.command(description=_text("command-start"))
    @app_commands.describe(
        computers=_text("option-computers"), pace=_text("option-pace"), language=_text("option-language")
    )
    @app_commands.choices(
        pace=[Choice(name=_text(f"pace-{pace}"), value=pace.value) for pace in Pace],
        language=[Choice(name=name, value=code) for code, name in LANGUAGES.items()],
    )
    async def start(
        self,
        interaction: Interaction,
        computers: app_commands.Range[int, 0, 7] = 0,
        pace: str | None = None,
        language: str | None = None,
    ) -> None:
        await serve(self.bot, interaction, lambda click: lobby.start(click, computers, pace, language))

    @app_commands.command(description=_text("command-hand"))
    async def hand(self, interaction: Interaction) -> None:
        await self._at_table(interaction, play.hand)

    @app_commands.command(description=_text("command-table"))
    async def table(self, interaction: Interaction) -> None:
        await self._at_table(interaction, seats.bring_table_down)

    @app_commands.command(description=_text("command-scores"))
    async def scores(self, interaction: Interaction) -> None:
        await self._at_table(interaction, seats.scores)

    @app_commands.command(description=_text("command-leave"))
    async def leave(self, interaction: Interaction) -> None:
        await self._at_table(interaction, seats.leave)

    @app_commands.command(description=_text("command-pause"))
    async def pause(self, interaction: Interaction) -> None:
        await self._at_table(interaction, seats.pause)

    @app_commands.command(description=_text("command-resume"))
    async def resume(self, interaction: Interaction) -> None:
        await self._at_table(interaction, seats.resume)

    @app_commands.command(description=_text("command-end"))
    async def end(self, interaction: Interaction) -> None:
        await self._at_table(interaction, lambda click: seats.end(click, moderator=click.is_moderator))

    @app_commands.command(description=_text("command-rules"))
    async def rules(self, interaction: Interaction) -> None:
        await serve(self.bot, interaction, rules.open_rules)

    @app_commands.command(description=_text("command-settings"))
    async def settings(self, interaction: Interaction) -> None:
        await serve(self.bot, interaction, settings.open_settings)

    @app_commands.command(description=_text("command-leaderboard"))
    async def leaderboard(self, interaction: Interaction) -> None:
        await serve(self.bot, interaction, records.leaderboard)

    @app_commands.command(description=_text("command-stats"))
    @app_commands.describe(player=_text("option-player"))
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        who = player or interaction.user
        await serve(self.bot, interaction, lambda click: records.stats(click, who.id, who.display_name))

    @app_commands.command(description=_text("command-history"))
    async def history(self, interaction: Interaction) -> None:
        await serve(self.bot, interaction, lambda click: records.past_games(click, "0"))

    @app_commands.command(description=_text("command-export"))
    async def export(self, interaction: Interaction) -> None:
        await serve(self.bot, interaction, records.export)

    @app_commands.command(description=_text("command-season"))
    async def season(self, interaction: Interaction) -> None:
        await serve(self.bot, interaction, records.ask_for_season)

    @app_commands.command(description=_text("command-forget"))
    async def forget(self, interaction: Interaction) -> None:
        await serve(self.bot, interaction, privacy.ask_to_forget)


async def sync(bot: Hollywood) -> None:
    """Send the commands to Discord if they have changed, since it allows only 200 creations a day."""
    tree, translator = bot.tree, Translator()
    await tree.set_translator(translator)
    payload = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    note = f"commands of {bot.application_id}"
    if await read_note(bot.hall.database, note) != digest or not await tree.fetch_commands():
        await tree.sync()
        await save_note(bot.hall.database, note, digest)
        log.info("commands synced")
