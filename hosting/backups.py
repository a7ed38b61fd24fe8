"""The copies that a running bot makes by itself, and the `restore` command."""

import asyncio
import logging
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from threading import Event

from cogs.delivery.client import Hollywood
from runtime.console import say
from runtime.settings import SettingError, Settings
from storage import schema
from storage.backups import redeleting, restoring
from storage.backups.folder import KEPT_FOR, BackupFolder, Occasion
from storage.databases.database import StorageError
from storage.pace import Pace

log = logging.getLogger(__name__)

FIRST_LOOK = 60  # After the rush of a start, yet soon enough for a computer that is seldom on.
_BETWEEN_LOOKS = 1800


async def open_storage(bot: Hollywood) -> None:
    """Open the bot's database, and look after its copies from then on."""
    if (path := schema.sqlite_path(bot.config.database_url)) is None:
        await bot.open_storage()
        return
    folder, wanted = BackupFolder(path), bot.config.backups
    folder.require_database()
    # A migration is all or nothing, so it is safe to go on when the copy fails.
    await bot.open_storage(partial(_copy, folder, Occasion.UPGRADE) if wanted else None)
    try:
        if count := await redeleting.catch_up(bot.database, path):
            log.warning("the database is an older copy, so %d people or places were deleted again", count)
    except StorageError as error:
        log.warning("the list of deletions could not be applied: %s", error)
    bot.background.spawn(_keep_looking(folder, wanted=wanted))


async def _copy(folder: BackupFolder, occasion: Occasion) -> None:
    stopping = Event()  # The process cannot end before the thread does.
    pace = Pace()

    def given_up() -> bool:
        if occasion is Occasion.DAILY:  # Before an upgrade no table runs yet, and the start waits.
            pace.rest_if_due()
        return stopping.is_set()

    try:
        made = await asyncio.to_thread(folder.copy, occasion, datetime.now(UTC), given_up)
        log.info("copied the database to %s", made)
    except StorageError as error:
        log.warning("no %s backup was made, and the bot goes on without it: %s", occasion, error)
    finally:
        stopping.set()


async def look_after(folder: BackupFolder, *, wanted: bool) -> None:
    try:
        if wanted and not await asyncio.to_thread(folder.has_daily, datetime.now(UTC)):
            await _copy(folder, Occasion.DAILY)
        # While no new copy can be made, the last good one may be all that is left.
        sparing = await asyncio.to_thread(folder.newest) if wanted else None
        await asyncio.to_thread(folder.prune, datetime.now(UTC), sparing=sparing)
    except StorageError as error:
        log.warning("the backups folder could not be looked after: %s", error)


async def _keep_looking(folder: BackupFolder, *, wanted: bool) -> None:
    await asyncio.sleep(FIRST_LOOK)
    while True:
        await look_after(folder, wanted=wanted)
        await asyncio.sleep(_BETWEEN_LOOKS)


def restore(settings: Settings, copy: Path) -> int:
    if (path := schema.sqlite_path(settings.database_url)) is None:
        raise SettingError("DATABASE_URL is PostgreSQL: restore it with pg_restore.")
    done = asyncio.run(restoring.restore(copy, path, datetime.now(UTC)))
    say(f"Restored {path} from {copy}.")
    if done.deleted_again:
        say(
            f"People and places that were deleted after the copy was made, and stay so: {done.deleted_again}."
        )
    if done.set_aside:
        say(f"What was there before is kept for {KEPT_FOR.days} days, as {done.set_aside}.")
    return 0
