"""Describes the commands in both languages, and tells Discord of them."""

import hashlib
import json
import logging
from contextlib import suppress

import discord
from discord import app_commands
from discord.app_commands import CommandTree, locale_str

from cogs.delivery.http import faults
from cogs.delivery.http.retrying import back_off, retry
from cogs.delivery.http.traffic import in_time
from cogs.screens.language import language_of, translate
from storage.databases.database import Database, StorageError
from storage.settings import read_note, save_note

log = logging.getLogger(__name__)

_FAILURES = (*faults.FAILURES, StorageError)


def described(key: str) -> locale_str:
    return locale_str(translate("en", key), key=key)


class _Translator(app_commands.Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        language, key = language_of(locale), string.extras.get("key")
        return translate(language, key) if key and language != "en" else None


class CommandSync:
    """Sends the commands to Discord if they have changed, since it allows only 200 creations a day."""

    def __init__(self, tree: CommandTree[discord.Client], database: Database) -> None:
        self._tree, self._database = tree, database
        self.missing = False  # Whether Discord is known to have none of them.
        self._user_installs_refused = False

    @property
    def user_installs(self) -> bool:
        """Whether people may add the app to their accounts, which is a switch in the developer portal."""
        application = self._tree.client.application
        return bool(application and application.user_integration_config) and not self._user_installs_refused

    async def _sync(self) -> None:
        tree, translator, anywhere = self._tree, _Translator(), self.user_installs
        for group in tree.get_commands():
            group.allowed_installs = app_commands.AppInstallationType(guild=True, user=anywhere)
            group.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=anywhere
            )
        await tree.set_translator(translator)
        payload = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
        digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
        note = f"commands of {tree.client.application_id}"
        earlier = await read_note(self._database, note)
        self.missing = not earlier or (earlier == digest and not await tree.fetch_commands())
        if self.missing or earlier != digest:
            await tree.sync()
            self.missing = False
            await save_note(self._database, note, digest)
            log.info("commands synced")

    def _wait_after(self, error: Exception, failures: int) -> float | None:
        log.warning("the commands could not be synced: %s", faults.describe(error))
        if faults.fault_of(error) is faults.Fault.REJECTED and self.user_installs:
            log.warning("trying again without user installs")
            self._user_installs_refused = True
            return 0
        return back_off(error, failures)

    async def run(self) -> None:
        async def request() -> None:
            async with in_time(only_requests=True):
                await self._sync()

        with suppress(*_FAILURES):
            await retry(request, self._wait_after, catching=_FAILURES)
