"""Personal settings, a server's defaults, the rules pages, and forgetting a person."""

from contextlib import suppress
from dataclasses import replace

from cogs import wire
from cogs.click import Click, on
from cogs.ui import rules as rules_ui
from cogs.ui import setup as setup_ui
from cogs.ui.blocks import Screen
from cogs.ui.controls import number
from game import seating
from game.refusal import Refusal
from game.seats import Preferences
from game.table import Table
from storage import privacy, settings, tables
from storage.saver import Conflict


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
    return await click.with_way_back(setup_ui.preferences(click.voice, own, manager=click.is_manager))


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


async def _rules_page(click: Click, page: int) -> Screen:
    live = await click.hall.in_channel(click.channel_id)
    screen = rules_ui.render(await click.own_voice(), page, live.table.setup.rules if live else None)
    return await click.with_way_back(screen)


@on("how", table=False)
async def open_rules(click: Click) -> None:
    await click.reply.send(await _rules_page(click, 0))


@on("rules", table=False)
async def turn_rules_page(click: Click, page: str) -> None:
    await click.reply.show(await _rules_page(click, number(page, len(rules_ui.PAGES))))


@on("cancel", table=False)
async def cancel(click: Click) -> None:
    await click.tell("cancelled")


async def ask_to_forget(click: Click) -> None:
    voice = click.voice
    await click.reply.send(
        setup_ui.confirmation(voice, voice("forget-confirm"), voice("button-forget"), "forget")
    )


async def _unseat(click: Click, table_id: int) -> None:
    if live := await click.hall.get(table_id):
        live.panels.drop(click.user_id)
        with suppress(Refusal):
            await live.change(lambda table: seating.forget(table, click.user_id))
        return
    # The table is another process's. The revision makes that process read it again.
    while saved := await tables.load(click.database, table_id):
        seating.forget(saved.table, click.user_id)
        with suppress(Conflict):
            await click.hall.saver.save(saved.table, saved.revision, wire.now())
            return


@on("forget", table=False)
async def forget(click: Click) -> None:
    for table_id in await tables.ids_seating(click.database, click.user_id):
        await _unseat(click, table_id)
    await privacy.forget_person(click.database, click.user_id)
    await click.tell("forget-done")
