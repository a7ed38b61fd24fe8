"""Describes the commands in both languages, and tells Discord of them."""

import asyncio
import hashlib
import json
import logging

import discord
from discord import app_commands
from discord.app_commands import CommandTree, locale_str

from cogs.delivery import endpoints
from cogs.screens.language import language_of, translate
from storage.database import Database, StorageError
from storage.settings import read_note, save_note

log = logging.getLogger(__name__)

_RETRY_SECONDS = 60


def described(key: str) -> locale_str:
    return locale_str(translate("en", key), key=key)


class _Translator(app_commands.Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        language, key = language_of(locale), string.extras.get("key")
        return translate(language, key) if key and language != "en" else None


async def _sync(tree: CommandTree[discord.Client], database: Database) -> None:
    translator = _Translator()
    await tree.set_translator(translator)
    payload = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    note = f"commands of {tree.client.application_id}"
    if await read_note(database, note) != digest or not await tree.fetch_commands():
        await tree.sync()
        await save_note(database, note, digest)
        log.info("commands synced")


async def sync_commands(tree: CommandTree[discord.Client], database: Database) -> None:
    """Send the commands to Discord if they have changed, since it allows only 200 creations a day."""
    while True:
        try:
            return await _sync(tree, database)
        except (*endpoints.FAILURES, StorageError) as error:
            log.warning("the commands could not be synced: %s", endpoints.describe(error))
            if endpoints.fault_of(error) is not endpoints.Fault.PASSING:
                return None
        await asyncio.sleep(_RETRY_SECONDS)
