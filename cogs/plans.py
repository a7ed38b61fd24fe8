"""Planning ahead."""

from cogs.delivery.client import Hollywood
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import Feature, on
from cogs.screens.controls import Malformed, number, read_card
from cogs.screens.hand import pages, plans
from game.commands import ChangePlan


class Plans(Feature):
    @on("startplan", Who.SEATED)
    async def start_plan(self, click: Click, rounds_played: str) -> None:
        if not click.player.plan:
            await click.submit(ChangePlan(number(rounds_played)))
        await click.open_page(plans.overview)

    @on("myplan", Who.SEATED)
    async def show_plan(self, click: Click) -> None:
        await click.open_page(plans.overview)

    @on("plan", Who.SEATED)
    async def start_or_show_plan(self, click: Click, rounds_played: str) -> None:
        """Older messages have this on both Plan ahead and My plan. A plan's report suggests the latter."""
        await (self.show_plan(click) if click.player.report else self.start_plan(click, rounds_played))

    @on("replan", Who.SEATED)
    async def change_plan(self, click: Click, rounds_played: str, what: str) -> None:
        played, page = number(rounds_played), plans.overview
        cards = (
            () if what == "advice" else tuple(read_card(value.partition(".")[0]) for value in click.values)
        )
        match what, cards:
            case "cancel", _:
                await click.submit(ChangePlan(played, cancel=True))
                await click.show_panel(note=click.fmt("plan-cancelled"))
                return
            case "keep", _:
                await click.open_page(plans.keep_page)
                return
            case "letgo", _:
                change = ChangePlan(played, let_go=cards, among=plans.may_let_go(click.player))
            case "first", [card]:
                change = ChangePlan(played, first=card)
            case "advice", _:
                change, page = ChangePlan(played, follows_advice=click.values == ["on"]), plans.keep_page
            case _ if what.isdigit():
                groups, page = pages.wish_groups(), plans.keep_page
                change = ChangePlan(played, unkeep=groups[number(what, len(groups))], keep=cards)
            case _:
                raise Malformed
        await click.submit(change)
        await click.show_panel(page)


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(Plans(bot.router))
