"""Sitting down at a table, which several features lead to."""

from contextlib import suppress

from cogs.delivery.interactions.click import Click
from cogs.delivery.messages.panel_state import Page
from cogs.screens.hand import panel
from cogs.screens.table import directory
from game.commands import Join
from game.refusal import Refusal
from storage import settings
from storage.databases.database import Database, StorageError

_FULL = ("table-full", "no-free-seat")


async def welcome(click: Click, database: Database) -> Page | None:
    """The offer of the guided round, for a first-time player."""
    with suppress(StorageError):
        if await settings.offer_guide(database, click.user_id):
            return panel.welcome
    return None


async def thread_instead(click: Click, refusal: Refusal, *opening: object) -> None:
    """Offer a table in a thread of its own. Where there cannot be one, the refusal stands."""
    if click.place.thread_parent is None:
        raise refusal
    await click.reply.send(directory.thread_offer(click.fmt, click.fmt(f"instead-{refusal.code}"), *opening))


async def join(click: Click, database: Database) -> None:
    try:
        await click.submit(Join(await settings.read_preferences(database, click.user_id)))
    except Refusal as refusal:
        if refusal.code not in _FULL:
            raise
        await thread_instead(click, refusal, 0, "", "", "")
        return
    if click.table.round is None:
        await click.show_lobby(await welcome(click, database))
    elif click.player.seat is None:
        await click.tell("asked-to-sit-in")
    else:
        await click.show_panel()
