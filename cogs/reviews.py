"""Reviews of closed games, for those who played them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar, TypeVarTuple

from cogs.delivery.client import Hollywood
from cogs.delivery.http.endpoints import now
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import Feature, on, subcommand
from cogs.delivery.interactions.router import Router
from cogs.delivery.messages.emojis import CardEmojis
from cogs.delivery.messages.shared_sending import SharedSending
from cogs.screens.blocks import Screen
from cogs.screens.controls import number
from cogs.screens.formatter import Formatter, timestamp
from cogs.screens.results import review as review_ui
from game.records import record, review
from game.refusal import Refusal
from game.table.days import DAY
from game.table.seats import Seat
from runtime import workers
from storage import records, settings
from storage.boards import history
from storage.databases.database import Database
from storage.records import StoredRecord

log = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")

_MOST_WAITING = 10
_REMEMBERED = 32
_LATEST = 3  # At most two daily deals are closed at a time.


def _seat(fmt: Formatter, kept: StoredRecord, index: int, result: history.Result | None) -> Seat:
    if kept.day is not None and index != kept.seat:
        return Seat(None, str(index))
    if result is None:  # No round was finished, so no name was stored.
        return review_ui.unnamed(fmt, index)
    if result.computer:
        return Seat(None, result.computer)
    return Seat(index + 1, fmt("hidden") if result.hidden else result.name or fmt("forgotten"))


class Reviews(Feature):
    def __init__(
        self, router: Router, database: Database, sending: SharedSending, emojis: CardEmojis, days: int
    ) -> None:
        super().__init__(router)
        self._database, self._sending, self._emojis, self._days = database, sending, emojis, days
        self._turn, self._waiting = asyncio.Lock(), 0
        self._judged: dict[tuple[int, int, int], review.Judged] = {}

    @asynccontextmanager
    async def _one_at_a_time(self) -> AsyncIterator[None]:
        if self._waiting >= _MOST_WAITING:
            raise Refusal("reviews-busy")
        self._waiting += 1
        try:
            async with self._turn:
                yield
        finally:
            self._waiting -= 1

    async def _behind_games(self, work: Callable[[*Args], T], *args: *Args) -> T:
        await self._sending.make_way()
        return await workers.review(work, *args)

    def _lapsed(self, since: float) -> bool:
        return since < now() - self._days * DAY

    def _text(self, kept: StoredRecord) -> str:
        if now() < kept.shown_from and kept.day is not None:
            raise Refusal("review-closed", when=kept.shown_from)
        if self._lapsed(kept.shown_from):
            raise Refusal("record-lapsed", count=self._days)
        if kept.packed is None:
            raise Refusal("no-record")
        if not (text := kept.text()):
            raise Refusal("record-damaged")
        return text

    async def _none_kept(self, click: Click, game_id: int) -> Refusal:
        if (ended_at := await records.played_at(self._database, click.user_id, game_id)) is None:
            return Refusal("not-your-game")
        return Refusal("record-lapsed", count=self._days) if self._lapsed(ended_at) else Refusal("no-record")

    async def _kept(self, click: Click, game_id: str) -> StoredRecord:
        if kept := await records.read(self._database, click.user_id, number(game_id)):
            return kept
        raise await self._none_kept(click, number(game_id))

    async def _game(self, click: Click, kept: StoredRecord) -> tuple[Formatter, review_ui.Game]:
        read = await self._behind_games(record.read, self._text(kept))
        own = await settings.read_preferences(self._database, click.user_id)
        fmt = self._emojis.formatter(click.language, own)
        stored = await history.read_game(self._database, kept.guild_id, kept.game_id)
        seats = [_seat(fmt, kept, at, stored.results[at] if stored else None) for at in range(read.seats)]
        reader = Seat(kept.seat + 1, click.name, own)
        return fmt, review_ui.Game(kept.game_id, kept.ended_at, read, seats, kept.seat, kept.holder, reader)

    async def _judge(self, kept: StoredRecord, read: record.Record) -> review.Judged:
        if (key := (kept.game_id, kept.seat, kept.holder)) not in self._judged:
            rounds = [
                await self._behind_games(review.judge_round, read, index, kept.seat, kept.holder)
                for index in range(len(read.rounds))
            ]
            self._judged = dict(list(self._judged.items())[1 - _REMEMBERED :]) | {
                key: review.costliest(rounds)
            }
        return self._judged[key]

    def _unplayable(self, click: Click, kept: StoredRecord) -> Screen:
        log.error("table %s: its record does not play again", kept.game_id)  # The reason may quote cards.
        return review_ui.unplayable(click.fmt, kept.game_id)

    async def _decisions(self, click: Click, kept: StoredRecord, shown: int = 0, note: str = "") -> Screen:
        async with self._one_at_a_time():
            try:
                fmt, game = await self._game(click, kept)
                return review_ui.decisions(fmt, game, await self._judge(kept, game.record), shown, note)
            except record.BadRecord:
                return self._unplayable(click, kept)

    @subcommand("review")
    async def last_game(self, click: Click) -> None:
        if not (latest := await records.latest(self._database, click.user_id, _LATEST)):
            played = await settings.has_played(self._database, click.user_id)
            raise Refusal("no-records-left", count=self._days) if played else Refusal("nothing-to-review")
        kept = next((each for each in latest if each.day is None or each.shown_from <= now()), latest[0])
        if kept.packed is None or self._lapsed(kept.shown_from):
            kept = latest[0]
        note = "" if kept is latest[0] else click.fmt("review-skipped", when=timestamp(latest[0].shown_from))
        await click.reply.send(await self._decisions(click, kept, note=note))

    @on("review", table=False)
    async def open_review(self, click: Click, game_id: str) -> None:
        await click.reply.send(await self._decisions(click, await self._kept(click, game_id)))

    @on("decision", table=False)
    async def show_decision(self, click: Click, game_id: str, shown: str) -> None:
        kept = await self._kept(click, game_id)
        await click.reply.show(await self._decisions(click, kept, number(shown, review.NAMED)))

    @on("turns", table=False)
    async def show_turn(self, click: Click, game_id: str, round: str, turn: str, which: str) -> None:
        """`which` names what a select has chosen. On a button it only keeps the ids apart."""
        chosen, kept = (
            {"round": round, "turn": turn, which: "".join(click.values)},
            await self._kept(click, game_id),
        )
        async with self._one_at_a_time():
            try:
                fmt, game = await self._game(click, kept)
                at = number(chosen["round"], len(game.record.rounds)), number(chosen["turn"])
                screen = review_ui.turn(fmt, game, await self._behind_games(review.frame, game.record, *at))
            except record.BadRecord:
                screen = self._unplayable(click, kept)
        await click.reply.show(screen)

    @on("record", table=False)
    async def download(self, click: Click, game_id: str) -> None:
        kept = await self._kept(click, game_id)
        await click.reply.send(review_ui.record_file(click.fmt, kept.game_id, self._text(kept)))


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(
        Reviews(bot.router, bot.database, bot.messages.sending, bot.card_emojis, bot.config.record_days)
    )
