"""Forgetting a person."""

from contextlib import suppress

from cogs import wire
from cogs.click import Click, on
from cogs.ui import setup as setup_ui
from game import seating
from game.refusal import Refusal
from storage import privacy, tables
from storage.saver import Conflict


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
