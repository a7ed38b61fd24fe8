"""A turn's draw and discard, stealing, and the panel's tools."""

from contextlib import suppress
from functools import partial

from cogs.delivery.client import Hollywood
from cogs.delivery.http.limits import ClickLimit
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import Feature, on, subcommand
from cogs.delivery.interactions.router import Router
from cogs.screens.controls import number, read_card
from cogs.screens.hand import moves, pages, panel
from game.actions import DRAW, TAKE, Action, Discard
from game.advice import hints
from game.advice.reading import precious
from game.cards import FACES
from game.commands import AnswerOffer, Consider, Hesitate, OpenHand, Play, Wish
from game.refusal import Refusal
from game.table_view import Status
from runtime import workers
from storage import settings
from storage.databases.database import Database, StorageError


class Turns(Feature):
    def __init__(self, router: Router, database: Database, click_limit: ClickLimit) -> None:
        super().__init__(router)
        self._database, self._click_limit = database, click_limit

    @subcommand("hand", Who.SEATED, table=True, daily_unless=Who.SEATED)
    @on("hand", Who.SEATED)
    async def hand(self, click: Click) -> None:
        with suppress(StorageError):
            await click.submit(OpenHand(await settings.read_preferences(self._database, click.user_id)))
        await click.show_panel()

    async def _pick_up(self, click: Click, step: str, action: Action) -> None:
        await click.play(Play(step, (action,)))
        # Turns come only so fast, so a turn's two clicks never count toward the limit.
        self._click_limit.refund(click.user_id, 2)

    @on("draw", Who.SEATED, final=True)
    async def draw(self, click: Click, step: str) -> None:
        await self._pick_up(click, step, DRAW)

    @on("take", Who.SEATED, final=True)
    async def take(self, click: Click, step: str) -> None:
        await self._pick_up(click, step, TAKE)

    @on("discard", Who.SEATED, final=True)
    async def discard(self, click: Click, step: str, choice: str) -> None:
        card = read_card(click.values[0] if click.values else choice)
        if (own := click.player.round) and precious(own, card):
            await click.look(Consider(step, (card,)))
            await click.show_panel(partial(panel.render, doubt=card))
        else:
            await click.play(Play(step, (Discard(card),)))

    @on("sure", Who.SEATED)
    async def discard_anyway(self, click: Click, step: str, card: str) -> None:
        await click.play(Play(step, (Discard(read_card(card)),)))

    @on("steal", Who.SEATED)
    async def steal(self, click: Click, upcard: str) -> None:
        own = click.player.round
        if own and upcard == click.table.upcard_key and own.stole_the_upcard:
            await click.show_panel()  # An earlier tap has got them the card.
        elif click.too_soon:
            await click.look(Hesitate(upcard))
            raise Refusal("too-soon")
        else:
            await click.play(AnswerOffer(upcard, steal=True))

    @on("pass", Who.SEATED, final=True)
    async def pass_(self, click: Click, upcard: str) -> None:
        await click.play(AnswerOffer(upcard, steal=False))

    @on("hint", Who.SEATED)
    async def hint(self, click: Click) -> None:
        view = (await click.look()).dealt
        if not view.public.rules.hints:
            raise Refusal("hints-off")
        if click.table.status is Status.PAUSED:
            raise Refusal("paused")
        if view.held or not (view.on_turn or view.may_steal):
            raise Refusal("no-hint")
        key = click.table.upcard_key
        hint = await workers.think(hints.hint, view)
        if (click.player.dealt.hand, click.table.upcard_key) != (view.hand, key):
            raise Refusal("stale")
        await click.show_panel(note=moves.hint(click.fmt, click.table, hint))

    @on("log", Who.SEATED)
    async def log(self, click: Click) -> None:
        await click.open_page(pages.log)

    @on("wishes", Who.SEATED)
    async def wishes(self, click: Click) -> None:
        await click.open_page(pages.wishes)

    @on("wish", Who.SEATED)
    async def wish(self, click: Click, rounds_played: str, group: str) -> None:
        played, groups = number(rounds_played), pages.wish_groups()
        match group:
            case "clear":
                change = Wish(played, drop=FACES)
            case "standing":
                change = Wish(
                    played, standing_steals=number("".join(click.values), len(pages.STANDING_STEALS))
                )
            case "missing":
                change = Wish(played, what_is_missing=True)
            case _:
                change = Wish(played, groups[number(group, len(groups))], tuple(map(read_card, click.values)))
        await click.submit(change)
        await click.show_panel(pages.wishes)


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(Turns(bot.router, bot.database, bot.click_limit))
