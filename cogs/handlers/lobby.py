"""Opening a table, and everything before the deal."""

import secrets
from dataclasses import replace

from cogs import wire
from cogs.click import Click, on
from cogs.ui import setup as setup_ui
from cogs.ui.controls import number
from game import seating
from game.refusal import Refusal
from game.rules import ALL_ROUNDS, SHORT_GAME
from game.seats import Pace, Seat, Setup
from game.table import Status, Table
from storage import history, settings


async def _own_seat(click: Click) -> Seat:
    return Seat(click.user_id, click.name, await settings.read_preferences(click.database, click.user_id))


async def _open(click: Click, setup: Setup, computers: int) -> None:
    click.check_permissions()
    # A click loads a saved table, and sets an unreadable one aside, which frees the channel.
    if other := await click.hall.in_channel(click.channel_id):
        await other.change(lambda table: None)
        if other.table.is_open:
            raise Refusal("channel-abandoned") if other.table.abandoned else Refusal("channel-busy")
    setup = replace(setup, language=setup.language or click.language)
    seat = await _own_seat(click)
    table = Table(
        secrets.randbits(62) + 1, click.guild_id, click.channel_id, setup, (seat,), click.user_id, wire.now()
    )
    for _ in range(computers):
        seating.add_computer(table)
    click.attach(await click.hall.open(table))
    await click.live.publisher.answer(click.reply, anew=True)
    click.live.panels.promise(click.user_id, click.language, click.reply.token)


async def start(click: Click, computers: int, pace: str | None, language: str | None) -> None:
    setup = await settings.read_defaults(click.database, click.guild_id)
    await _open(
        click, replace(setup, pace=Pace(pace or setup.pace), language=language or setup.language), computers
    )


@on("rematch", table=False)
async def rematch(click: Click, game_id: str) -> None:
    """Opens a lobby like the last one. The others press the same button to sit down."""
    game = await history.read_game(click.database, click.guild_id, number(game_id))
    if game is None or all(result.user_id != click.user_id for result in game.results):
        raise Refusal("rematch-players")
    try:
        await _open(click, game.setup, sum(bool(result.computer) for result in game.results))
    except Refusal as refusal:
        live = await click.hall.in_channel(click.channel_id)
        if refusal.code != "channel-busy" or live is None or live.table.status is not Status.LOBBY:
            raise
        click.attach(live)
        await join(click)


async def show_lobby(click: Click) -> None:
    """Answer with the changed lobby if that is what was clicked, and otherwise privately."""
    if click.reply.clicked(click.live.publisher.posts.message_id):
        await click.live.publisher.answer(click.reply)
        if click.table.seat_of(click.user_id) is not None:
            click.live.panels.promise(click.user_id, click.language, click.reply.token)
    else:
        await click.show_panel()


@on("join")
async def join(click: Click) -> None:
    seat = await _own_seat(click)

    def sit(table: Table, now: float) -> None:
        if table.round and table.seat_of(click.user_id) is not None:
            seating.come_back(table, click.user_id, now)
        else:
            seating.sit(table, seat)
            table.last_click = now

    await click.change(sit)
    await (click.show_panel() if click.table.round else show_lobby(click))


@on("deal")
async def deal(click: Click) -> None:
    await click.change(lambda table, now: seating.deal(table, click.user_id, now, click.hall.rng))
    await show_lobby(click)


async def _change_computers(click: Click, seen: str, add: bool) -> None:
    def edit(table: Table, now: float) -> None:
        seating.require_lobby(table)
        seating.require_host(table, click.user_id)
        if number(seen) != sum(not seat.is_person for seat in table.seats):
            raise Refusal("stale")
        (seating.add_computer if add else seating.remove_computer)(table)

    await click.change(edit)
    await show_lobby(click)


@on("add")
async def add_computer(click: Click, seen: str) -> None:
    await _change_computers(click, seen, add=True)


@on("remove")
async def remove_computer(click: Click, seen: str) -> None:
    await _change_computers(click, seen, add=False)


@on("short")
async def short_game(click: Click, short: str) -> None:
    def edit(table: Table, now: float) -> None:
        rules = replace(table.setup.rules, rounds=SHORT_GAME if short == "1" else ALL_ROUNDS)
        seating.set_up(table, click.user_id, replace(table.setup, rules=rules))

    await click.change(edit)
    await show_lobby(click)


@on("setup")
async def house_rules(click: Click) -> None:
    await click.change(lambda table, now: seating.set_up(table, click.user_id, table.setup))
    await click.show_panel(setup_ui.house_rules(click.voice, click.table.setup, click.table.id))


@on("set")
async def choose_rule(click: Click, field: str) -> None:
    def edit(table: Table, now: float) -> None:
        setup = setup_ui.chosen(table.setup, field, click.values)
        seating.set_up(table, click.user_id, replace(setup, language=setup.language or click.language))

    await click.change(edit)
    if click.reply.on_private:
        await click.show_panel(setup_ui.house_rules(click.voice, click.table.setup, click.table.id))
    else:
        await show_lobby(click)
