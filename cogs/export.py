"""Hands a server's results and game nights to its moderators, as files."""

import logging
from collections.abc import AsyncIterator

from cogs.delivery.client import Hollywood
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import Feature, subcommand
from cogs.delivery.interactions.router import Router
from cogs.screens.results import boards
from game.refusal import Refusal
from storage import night_export
from storage.boards import export
from storage.databases.database import Database

log = logging.getLogger(__name__)


# The CSVs go first, so that they are complete even if no workbook can be made.
_FILES = (
    ("results", "csv", export.csv_files),
    ("nights", "csv", night_export.csv_files),
    ("results", "xlsx", export.workbooks),
    ("nights", "xlsx", night_export.workbooks),
)


async def _send(click: Click, subject: str, kind: str, files: AsyncIterator[bytes]) -> bool:
    """False if there were no results, or if a file did not get through."""
    file_number = 0
    async for data in files:
        file_number += 1
        if await click.reply.send(boards.export(click.fmt, subject, kind, file_number, data)) is None:
            return False
    if not file_number and subject == "results":
        await click.tell("history-none")
        return False
    return True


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
            for subject, kind, files in _FILES:
                if not await _send(click, subject, kind, files(*scope)):
                    break
        except OSError as error:
            log.warning("server %s: no workbook could be made: %s", click.guild_id, error)
            raise Refusal("no-workbook") from None
        finally:
            self._running = False


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(Export(bot.router, bot.database))
