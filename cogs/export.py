"""Hands a server's results to its moderators, as files."""

import logging
from collections.abc import AsyncIterator

from cogs.delivery.client import Hollywood
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import Feature, subcommand
from cogs.delivery.interactions.router import Router
from cogs.screens.results import boards
from game.refusal import Refusal
from storage.boards.export import csv_files, workbooks
from storage.databases.database import Database

log = logging.getLogger(__name__)


async def _send(click: Click, kind: str, files: AsyncIterator[bytes]) -> bool:
    """False if there were no files, or if one did not get through."""
    file_number = 0
    async for data in files:
        file_number += 1
        if await click.reply.send(boards.export(click.fmt, kind, file_number, data)) is None:
            return False
    if not file_number:
        await click.tell("history-none")
    return bool(file_number)


class Export(Feature):
    def __init__(self, router: Router, database: Database) -> None:
        super().__init__(router)
        self._database = database
        self._running = False  # The process makes one export at a time, which bounds its memory.

    @subcommand("export", Who.MODERATOR)
    async def export(self, click: Click) -> None:
        if self._running:
            raise Refusal("export-busy")
        self._running = True
        try:
            scope = self._database, click.guild_id, click.upload_limit
            if await _send(click, "csv", csv_files(*scope)):
                await _send(click, "xlsx", workbooks(*scope))
        except OSError as error:
            log.warning("server %s: no workbook could be made: %s", click.guild_id, error)
            raise Refusal("no-workbook") from None
        finally:
            self._running = False


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(Export(bot.router, bot.database))
