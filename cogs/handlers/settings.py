"""Personal settings, and a server's defaults."""

from contextlib import suppress
from dataclasses import replace

from cogs.click import Click, on
from cogs.ui import parts
from cogs.ui import setup as setup_ui
from cogs.ui.blocks import Screen
from game.refusal import Refusal
from game.seats import Preferences
from game.table import Table
from storage import settings


async def adopt_preferences(click: Click, preferences: Preferences) -> None:
    def edit(table: Table) -> None:
        if (index := table.seat_of(click.user_id)) is not None:
            table.put(index, replace(table.seats[index], preferences=preferences))

    await settings.save_preferences(click.database, click.user_id, preferences)
    for live in [
        live for live in click.hall.by_channel.values() if live.table.seat_of(click.user_id) is not None
    ]:
        with suppress(Refusal):
            await live.change(edit)


async def _settings_page(click: Click) -> Screen:
    own = await settings.read_preferences(click.database, click.user_id)
    live = await click.hall.in_channel(click.channel_id)
    screen = setup_ui.preferences(click.voice, own, manager=click.is_manager)
    return screen.with_row(parts.to_hand(click.voice, live.table if live else None, click.user_id))


@on("own", table=False)
async def open_settings(click: Click) -> None:
    await click.reply.send(await _settings_page(click))


@on("settings", table=False)
async def show_settings(click: Click) -> None:
    await click.reply.show(await _settings_page(click))


@on("prefer", table=False)
async def prefer(click: Click, field: str) -> None:
    own = await settings.read_preferences(click.database, click.user_id)
    await adopt_preferences(click, setup_ui.preferred(own, field, click.values))
    await show_settings(click)


@on("defaults", table=False)
async def show_defaults(click: Click) -> None:
    if not click.is_manager:
        raise Refusal("managers-only")
    setup = await settings.read_defaults(click.database, click.guild_id)
    await click.reply.show(setup_ui.server_defaults(click.voice, setup))


@on("default", table=False)
async def choose_default(click: Click, field: str) -> None:
    if not click.is_manager:
        raise Refusal("managers-only")
    setup = setup_ui.chosen(await settings.read_defaults(click.database, click.guild_id), field, click.values)
    await settings.save_defaults(click.database, click.guild_id, setup)
    await click.reply.show(setup_ui.server_defaults(click.voice, setup))


@on("cancel", table=False)
async def cancel(click: Click) -> None:
    await click.tell("cancelled")
