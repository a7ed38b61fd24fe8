"""Reviews of closed games, for those who played them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar, TypeVarTuple

from cogs.delivery.client import Hollywood
from cogs.delivery.http.endpoints import now
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import Feature, on, subcommand
from cogs.delivery.interactions.router import Router
from cogs.delivery.messages.emojis import CardEmojis
from cogs.delivery.messages.shared_sending import SharedSending
from cogs.screens.blocks import Screen
from cogs.screens.controls import number
from cogs.screens.formatter import Formatter, timestamp
from cogs.screens.results import review as review_ui
from game import namesakes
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
_JUDGED_GAMES_CACHED = 32
_LATEST = 3  # Games to look through, since the newest two may be daily deals that are still secret.


def _seat(fmt: Formatter, stored: StoredRecord, index: int, result: history.Result | None) -> Seat:
    if stored.day is not None and index != stored.seat:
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

    def _text(self, stored: StoredRecord) -> str:
        if now() < stored.shown_from and stored.day is not None:
            raise Refusal("review-closed", when=stored.shown_from)
        if self._lapsed(stored.shown_from):
            raise Refusal("record-lapsed", count=self._days)
        if stored.packed is None:
            raise Refusal("no-record")
        if not (text := stored.text()):
            raise Refusal("record-damaged")
        return text

    async def _why_no_record(self, click: Click, game_id: int) -> Refusal:
        if (ended_at := await records.played_at(self._database, click.user_id, game_id)) is None:
            return Refusal("not-your-game")
        return Refusal("record-lapsed", count=self._days) if self._lapsed(ended_at) else Refusal("no-record")

    async def _own_record(self, click: Click, game_id: str) -> StoredRecord:
        """Anyone may ask, since a record is only ever looked up among those of the one who asks."""
        if stored := await records.read(self._database, click.user_id, number(game_id)):
            return stored
        raise await self._why_no_record(click, number(game_id))

    async def _game(self, click: Click, stored: StoredRecord) -> tuple[Formatter, review_ui.Game]:
        read = await self._behind_games(record.read, self._text(stored))
        own = await settings.read_preferences(self._database, click.user_id)
        fmt = self._emojis.formatter(click.language, own)
        played = await history.read_game(self._database, stored.guild_id, stored.game_id)
        seats = [_seat(fmt, stored, at, played.results[at] if played else None) for at in range(read.seats)]
        for at, alias in namesakes.aliases({at: s.name for at, s in enumerate(seats) if s.is_person}).items():
            seats[at] = Seat(at + 1, alias)
        reader = Seat(stored.seat + 1, click.name, own)
        return fmt, review_ui.Game(
            stored.game_id, stored.ended_at, read, seats, stored.seat, stored.holder, reader
        )

    async def _judge(self, stored: StoredRecord, read: record.Record) -> review.Judged:
        if (key := (stored.game_id, stored.seat, stored.holder)) not in self._judged:
            rounds = [
                await self._behind_games(review.judge_round, read, index, stored.seat, stored.holder)
                for index in range(len(read.rounds))
            ]
            self._judged = dict(list(self._judged.items())[1 - _JUDGED_GAMES_CACHED :]) | {
                key: review.costliest(rounds)
            }
        return self._judged[key]

    def _unplayable(self, click: Click, stored: StoredRecord) -> Screen:
        log.error("table %s: its record does not play again", stored.game_id)  # The reason may quote cards.
        return review_ui.unplayable(click.fmt, stored.game_id)

    async def _decisions(self, click: Click, stored: StoredRecord, shown: int = 0, note: str = "") -> Screen:
        async with self._one_at_a_time():
            try:
                fmt, game = await self._game(click, stored)
                return review_ui.decisions(fmt, game, await self._judge(stored, game.record), shown, note)
            except record.BadRecord:
                return self._unplayable(click, stored)

    @subcommand("review", Who.ANYONE)
    async def last_game(self, click: Click) -> None:
        if not (latest := await records.latest(self._database, click.user_id, _LATEST)):
            played = await settings.has_played(self._database, click.user_id)
            raise Refusal("no-records-left", count=self._days) if played else Refusal("nothing-to-review")
        stored = next((each for each in latest if each.day is None or each.shown_from <= now()), latest[0])
        if stored.packed is None or self._lapsed(stored.shown_from):
            stored = latest[0]
        note = (
            "" if stored is latest[0] else click.fmt("review-skipped", when=timestamp(latest[0].shown_from))
        )
        await click.reply.send(await self._decisions(click, stored, note=note))

    @on("review", Who.ANYONE, table=False)
    async def open_review(self, click: Click, game_id: str) -> None:
        await click.reply.send(await self._decisions(click, await self._own_record(click, game_id)))

    @on("decision", Who.ANYONE, table=False)
    async def show_decision(self, click: Click, game_id: str, shown: str) -> None:
        stored = await self._own_record(click, game_id)
        await click.reply.show(await self._decisions(click, stored, number(shown, review.NAMED)))

    @on("turns", Who.ANYONE, table=False)
    async def show_turn(self, click: Click, game_id: str, round: str, turn: str, which: str) -> None:
        """`which` names what a select has chosen. On a button it only keeps the ids apart."""
        chosen, stored = (
            {"round": round, "turn": turn, which: "".join(click.values)},
            await self._own_record(click, game_id),
        )
        async with self._one_at_a_time():
            try:
                fmt, game = await self._game(click, stored)
                at = number(chosen["round"], len(game.record.rounds)), number(chosen["turn"])
                screen = review_ui.turn(fmt, game, await self._behind_games(review.frame, game.record, *at))
            except record.BadRecord:
                screen = self._unplayable(click, stored)
        await click.reply.show(screen)

    @on("record", Who.ANYONE, table=False)
    async def download(self, click: Click, game_id: str) -> None:
        stored = await self._own_record(click, game_id)
        await click.reply.send(review_ui.record_file(click.fmt, stored.game_id, self._text(stored)))


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(
        Reviews(bot.router, bot.database, bot.messages.sending, bot.card_emojis, bot.config.record_days)
    )
