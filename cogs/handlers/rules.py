"""The rules pages."""

from cogs.click import Click, on
from cogs.ui import parts
from cogs.ui import rules as rules_ui
from cogs.ui.blocks import Screen
from cogs.ui.controls import number


async def _rules_page(click: Click, page: int) -> Screen:
    live = await click.hall.in_channel(click.channel_id)
    table = live.table if live else None
    screen = rules_ui.render(await click.own_voice(), page, table.setup.rules if table else None)
    return screen.with_row(parts.to_hand(click.voice, table, click.user_id))


@on("how", table=False)
async def open_rules(click: Click) -> None:
    await click.reply.send(await _rules_page(click, 0))


@on("rules", table=False)
async def turn_rules_page(click: Click, page: str) -> None:
    await click.reply.show(await _rules_page(click, number(page, len(rules_ui.PAGES))))
