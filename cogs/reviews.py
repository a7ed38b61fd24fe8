"""Reviews of closed games, for those who played them."""

import asyncio
import logging
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Sequence
from contextlib import aclosing, asynccontextmanager
from itertools import count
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
from cogs.screens.controls import Malformed, number
from cogs.screens.formatter import Formatter, timestamp
from cogs.screens.results import retry
from cogs.screens.results import review as review_ui
from game import namesakes
from game.records import puzzle, record, review, taking_part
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
_LISTED_AT_ONCE = 5


def _seat(fmt: Formatter, stored: StoredRecord, index: int, result: history.Result | None) -> Seat:
    if stored.day is not None and index != stored.seat:
        return Seat(None, str(index))
    if result is None:  # No round was finished, so no name was stored.
        return review_ui.unnamed(fmt, index)
    if result.computer:
        return Seat(None, result.computer)
    return Seat(index + 1, fmt("hidden") if result.hidden else result.name or fmt("forgotten"))


def _is_secret(stored: StoredRecord) -> bool:
    return stored.day is not None and now() < stored.shown_from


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
        if _is_secret(stored):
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

    async def _decisions(
        self, click: Click, stored: StoredRecord, shown: int = 0, note: str = "", left_at: Sequence[int] = ()
    ) -> Screen:
        async with self._one_at_a_time():
            try:
                fmt, game = await self._game(click, stored)
                judged = await self._judge(stored, game.record)
                return review_ui.decisions(fmt, game, judged, shown, note, left_at)
            except record.BadRecord:
                return self._unplayable(click, stored)

    async def _really_played(self, user_id: int) -> AsyncGenerator[StoredRecord, None]:
        """Newest first."""
        for skip in count(0, _LISTED_AT_ONCE):
            if not (some := await records.latest(self._database, user_id, _LISTED_AT_ONCE, skip)):
                return
            for each in some:
                if await self._behind_games(taking_part.played, each.text(), each.seat, each.holder):
                    yield each

    async def _last_played(self, click: Click, newest: StoredRecord) -> tuple[StoredRecord, str]:
        """The last game that was played and can be opened, with a note if it is not the newest."""
        secret = None
        async with self._one_at_a_time(), aclosing(self._really_played(click.user_id)) as games:
            async for each in games:
                if _is_secret(each):
                    secret = secret or each
                elif each == newest:
                    return each, ""
                elif each.packed is None or self._lapsed(each.shown_from):
                    break
                elif secret:
                    return each, click.fmt("review-skipped", when=timestamp(secret.shown_from))
                else:
                    return each, click.fmt("review-unplayed")
        return secret or newest, ""

    @subcommand("review", Who.ANYONE)
    async def last_game(self, click: Click) -> None:
        if not (latest := await records.latest(self._database, click.user_id, 1)):
            played = await settings.has_played(self._database, click.user_id)
            raise Refusal("no-records-left", count=self._days) if played else Refusal("nothing-to-review")
        stored, note = await self._last_played(click, latest[0])
        await click.reply.send(await self._decisions(click, stored, note=note))

    @on("review", Who.ANYONE, table=False)
    async def open_review(self, click: Click, game_id: str) -> None:
        await click.reply.send(await self._decisions(click, await self._own_record(click, game_id)))

    @on("decision", Who.ANYONE, table=False)
    async def show_decision(self, click: Click, game_id: str, shown: str) -> None:
        """`shown` may go on with the round and turn that the reader has come from."""
        stored, (tab, *left_at) = await self._own_record(click, game_id), map(number, shown.split("."))
        if tab >= review.NAMED or len(left_at) not in (0, 2):
            raise Malformed
        await click.reply.show(await self._decisions(click, stored, tab, left_at=left_at))

    async def _retried(self, click: Click, stored: StoredRecord, place: str, choice: str) -> Screen:
        fmt, game = await self._game(click, stored)
        judged = await self._judge(stored, game.record)
        found = [each for each in judged.findings if puzzle.place(each) == place]
        if not found:  # A release that judged otherwise has made the button.
            index = number(place.partition(".")[0], len(game.record.rounds))
            others = await self._behind_games(review.judge_round, game.record, index, game.seat, game.holder)
            found = [each for each in others.findings if puzzle.place(each) == place]
        if not found:
            return review_ui.decisions(fmt, game, judged, 0, fmt("retry-no-mistake"))
        return await self._behind_games(retry.Puzzle(fmt, game, judged, found[0]).page, choice)

    @on("retry", Who.ANYONE, table=False)
    async def try_again(self, click: Click, game_id: str, place: str, choice: str) -> None:
        stored = await self._own_record(click, game_id)
        choice = "".join(click.values) if choice.startswith(retry.LISTED) else choice
        async with self._one_at_a_time():
            try:
                screen = await self._retried(click, stored, place, choice)
            except record.BadRecord:
                screen = self._unplayable(click, stored)
        await click.reply.show(screen)

    @on("turns", Who.ANYONE, table=False)
    async def show_turn(self, click: Click, game_id: str, round: str, turn: str, which: str) -> None:
        """`which` names what a select has chosen. On a button it only keeps the ids apart.

        It may go on with the decision that the reader has come from.
        """
        which, _, shown = which.partition(".")
        chosen, stored = (
            {"round": round, "turn": turn, which: "".join(click.values)},
            await self._own_record(click, game_id),
        )
        async with self._one_at_a_time():
            try:
                fmt, game = await self._game(click, stored)
                at = number(chosen["round"], len(game.record.rounds)), number(chosen["turn"])
                frame = await self._behind_games(review.frame, game.record, *at)
                screen = review_ui.turn(fmt, game, frame, number(shown or "0", review.NAMED))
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
