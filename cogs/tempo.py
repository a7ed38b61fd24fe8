"""Pausing, the roll call after a long pause, and changing the pace."""

from cogs.delivery.client import Hollywood
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import Feature, on, subcommand
from cogs.screens.controls import Malformed
from cogs.screens.hand import pages
from game.commands import GoOn, KeepPace, Pause, Resume, VoteForPace, WaitOn
from game.table.paces import Pace
from game.table.votes import Motion


def _pace(text: str) -> Pace:
    try:
        return Pace(text)
    except ValueError:
        raise Malformed from None


async def _answer(click: Click, done: str) -> None:
    """A moderator who does not play has no panel to be answered with."""
    seat = click.player.seat
    await (click.show_panel() if seat is not None and click.table.seats[seat].in_game else click.tell(done))


async def _vote_for(click: Click, intent: VoteForPace) -> None:
    await click.submit(intent)
    waiting = click.table.vote_on(Motion.PACE)
    await click.show_note(
        "pace-voted" if waiting else "pace-now", pace=click.fmt(f"pace-{click.table.setup.pace}")
    )


class Tempo(Feature):
    @subcommand("pause", Who.SEATED_OR_MODERATOR, table=True, daily_unless=Who.SEATED_OR_MODERATOR)
    @on("pause", Who.SEATED_OR_MODERATOR)
    async def pause(self, click: Click) -> None:
        await click.submit(Pause())
        await _answer(click, "you-paused")

    @subcommand("resume", Who.SEATED_OR_MODERATOR, table=True, daily_unless=Who.SEATED_OR_MODERATOR)
    @on("resume", Who.SEATED_OR_MODERATOR)
    async def resume(self, click: Click) -> None:
        await click.submit(Resume())
        await _answer(click, "roll-is-called" if click.table.awaited else "you-resumed")

    @on("goon", Who.SEATED, final=True)
    async def go_on(self, click: Click) -> None:
        await click.play(GoOn())

    @on("waiton", Who.SEATED, final=True)
    async def wait_on(self, click: Click) -> None:
        await click.play(WaitOn())

    @on("askpace", Who.SEATED)
    async def ask_for_pace(self, click: Click) -> None:
        await click.open_page(pages.choose_pace)

    @on("pace", Who.SEATED)
    async def propose_pace(self, click: Click) -> None:
        await _vote_for(click, VoteForPace(_pace("".join(click.values))))

    @on("paceyes", Who.SEATED, final=True)
    async def agree_to_pace(self, click: Click, pace: str) -> None:
        await _vote_for(click, VoteForPace(_pace(pace), seconding=True))

    @on("paceno", Who.SEATED, final=True)
    async def keep_pace(self, click: Click, pace: str) -> None:
        await click.submit(KeepPace(_pace(pace)))
        await click.show_panel(note=click.fmt("pace-declined"))


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(Tempo(bot.router))
