"""Makes a channel show its table's true state: the table message, the score sheets and the ping.

It works from the newest state rather than from a queue, so edits coalesce and a failure costs nothing.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from cogs.delivery import endpoints
from cogs.delivery.channel import Channel, TryAgain
from cogs.delivery.emojis import CardEmojis
from cogs.delivery.endpoints import Fault, Token
from cogs.delivery.last_sent import LastSent
from cogs.delivery.outbox import Outbox
from cogs.delivery.panels import Panels
from cogs.delivery.reply import Reply
from cogs.screens import public, sheets
from cogs.screens.blocks import Screen, Upload
from cogs.screens.formatter import Formatter
from game.commands import ChannelGone, EndShown
from game.table_view import Status
from runtime.running import RunningTable
from storage.database import StorageError
from storage.posts import Posts

log = logging.getLogger(__name__)

REPOST_GAP = 15 * 60
_BUSY_EDITS, _BUSY_SECONDS = 6, 180  # A slower table is not worth a repost.
_EDIT_CAP_AGE = 3600
_LONGEST_RETRY = 60


def _age(message_id: int) -> float:
    return endpoints.now() - discord.utils.snowflake_time(message_id).timestamp()


class Publisher:
    def __init__(
        self,
        table: RunningTable,
        outbox: Outbox,
        emojis: CardEmojis,
        panels: Panels,
        delivered: Callable[[], Awaitable[None]],
    ) -> None:
        self._table, self._outbox, self._emojis = table, outbox, emojis
        self._panels, self._delivered = panels, delivered
        self._channel = Channel(outbox, table.channel_id)
        self.posts, self._saved_posts = replace(table.posts), table.posts
        self._last_sent = LastSent()
        self._upload: Upload | None = None
        self._plain_round: int | None = None  # The round in which a picture was refused.
        self._litter: list[int] = []
        self._pinged_for = table.view.upcard_key if table.posts.ping_id else None
        self._costly_edits: list[float] = []
        self._running = self._stale = False

    @property
    def current(self) -> bool:
        return not self._running and self._last_sent.known

    @property
    def owes_posts(self) -> bool:
        table = self._table.view
        return not table.is_open or not self.posts.message_id or self.posts.sheets < len(table.sheets)

    @property
    def crowded(self) -> bool:
        """Whether old tables are piling up faster than the channel's pace lets them be deleted."""
        return len(self._litter) >= 2

    def learn(self, posts: Posts) -> None:
        """Take in what another process has posted."""
        if posts != self._saved_posts:
            self.posts, self._saved_posts = replace(posts), posts
        self._last_sent.forget()
        self._upload = None

    def lend(self, token: Token) -> None:
        """Offer the token of a click that has just been answered."""
        if token.alive:
            self._channel.token, self._channel.barred = token, False
            if not self._running and (self.owes_posts or not self.current):
                self.refresh()

    def message_seen(self, message_id: int) -> None:
        self._channel.seen.append(message_id)
        if self._channel.unsure:
            self.refresh()

    def message_deleted(self, message_id: int) -> None:
        if message_id == self.posts.message_id:
            self.posts.message_id = None
            self.refresh()

    def _formatter(self) -> Formatter:
        table = self._table.view
        return Formatter(
            table.setup.language, self._emojis.deck, text_only=self._plain_round == len(table.sheets)
        )

    def _render(self) -> Screen:
        return public.render(self._formatter(), self._table.view)

    async def answer(self, reply: Reply, *, anew: bool = False) -> None:
        """Answer a click with the table itself: in place, or `anew` as a new table message."""
        screen = self._render()
        with self._last_sent.writing(screen):
            sent = await (reply.send(screen, private=False) if anew else reply.update(screen))
            if sent is None:
                self._last_sent.forget()
            else:
                self._channel.remember(sent)
                self._upload = screen.upload
                self._replace_message(sent.id)
        self.refresh()

    def _replace_message(self, message_id: int | None) -> None:
        if self.posts.message_id not in (None, message_id):
            self._litter.append(self.posts.message_id or 0)
        self.posts.message_id = message_id

    def refresh(self) -> None:
        self._stale = True
        if not self._running:
            self._running = True
            self._outbox.spawn(self._run())

    async def _run(self) -> None:
        failures = 0
        try:
            while self._stale and not self._table.released:
                await self._outbox.make_way()
                self._stale = False
                try:
                    await self._publish()
                    failures = 0
                except TryAgain:
                    self._stale = True
                except (*endpoints.FAILURES, StorageError) as error:
                    self._stale = True
                    if failures := await self._recover(error, failures):
                        await asyncio.sleep(min(2 ** (failures - 1), _LONGEST_RETRY))
        except Exception as error:
            self._outbox.metrics.report(self._table.id, error)
        finally:
            self._running = False
        await self._delivered()

    async def _recover(self, error: Exception, failures: int) -> int:
        """Deal with a failure. Returns how many there have been in a row, or 0 to go on at once."""
        table_id = self._table.id
        if isinstance(error, StorageError):
            self._outbox.metrics.report(table_id, error)
            return failures + 1
        fault = endpoints.fault_of(error)
        self._outbox.metrics.errors.labels("discord").inc()
        log.warning("table %s: Discord refused or failed: %s", table_id, endpoints.describe(error))
        if fault is Fault.PASSING:
            return failures + 1
        if fault is Fault.CHANNEL_GONE:
            await self.channel_deleted()
        elif self._render().upload or (
            self._table.view.status is Status.FINISHED and not self._formatter().text_only
        ):
            # It may be only the picture that is not allowed.
            self._plain_round = len(self._table.view.sheets)
        elif fault is Fault.BARRED:
            self._channel.barred = True
        else:
            self._channel.shut()
        return 0

    async def channel_deleted(self) -> None:
        self._channel.shut()
        await self._table.submit(ChannelGone())

    async def _publish(self) -> None:
        if self._last_sent.writers:
            return  # A click is being answered with the table, and refreshes when it is done.
        await self._post_sheets()
        await self._show_table()
        await self._save_posts()
        await self._show_ping()
        if not self._last_sent.writers:
            self._litter += self._channel.strays((self.posts.message_id, self.posts.ping_id, *self._litter))
        while self._litter:
            await self._channel.delete(self._litter[0])
            del self._litter[0]
        await self._save_posts()
        if not self._table.view.is_open and not self._stale:
            await self._table.submit(EndShown())

    async def _save_posts(self) -> None:
        if self.posts != self._saved_posts:
            posts = replace(self.posts)
            await self._table.save_posts(posts)
            self._saved_posts = posts

    async def _post_sheets(self) -> None:
        while self.posts.sheets < len(self._table.view.sheets) + (self._table.view.status is Status.FINISHED):
            if not self._channel.can_post:
                return
            # These stay for good, so they are worth the channel, whose retries cannot post twice.
            by_token = self._channel.barred
            await self._channel.wait_turn(by_token=by_token)
            table, index, fmt = self._table.view, self.posts.sheets, self._formatter()
            screen = (
                sheets.round_sheet(fmt, table, index)
                if index < len(table.sheets)
                else sheets.final(fmt, table)
            )
            await self._channel.post(screen, by_token=by_token)
            self.posts.sheets = index + 1
            if table.is_open:
                self._panels.move_down(new_round=True)
            await self._save_posts()

    def _repost_pays(self) -> bool:
        """Whether to trade a table that only the channel can edit for one that a token can."""
        time, token, message_id = endpoints.now(), self._channel.poster(), self.posts.message_id or 0
        self._costly_edits = [at for at in self._costly_edits[-_BUSY_EDITS:] if time - at < _BUSY_SECONDS]
        return (
            len(self._costly_edits) == _BUSY_EDITS
            and not self._channel.editor(message_id)
            and token is not None
            and token.dies_at - time > endpoints.TOKEN_LIFE - 60
            and _age(message_id) >= REPOST_GAP
        )

    async def _show_table(self) -> None:
        table, message_id = self._table.view, self.posts.message_id
        editable = bool(message_id and (not self._channel.barred or self._channel.editor(message_id)))
        anew = table.is_open and self._channel.can_post and (not editable or self._repost_pays())
        if not (anew or editable):
            return
        screen = self._render()
        if not anew and self._last_sent.shows(screen):
            return
        by_token = bool(self._channel.poster() if anew else self._channel.editor(self.posts.message_id))
        await self._channel.wait_turn(by_token=by_token)
        if self._last_sent.writers:
            return
        if table is not self._table.view:
            screen = self._render()
        with self._last_sent.writing(screen):
            if anew or not self.posts.message_id:
                self._replace_message(await self._channel.post(screen, by_token=by_token))
                self._costly_edits = []
                self._panels.move_down(new_round=False)
            elif not await self._edit(self.posts.message_id, screen):
                self._last_sent.forget()
            self._upload = screen.upload
        if not by_token and not anew:
            self._costly_edits.append(endpoints.now())
        self._stale |= not self._last_sent.known

    async def _edit(self, message_id: int, screen: Screen) -> bool:
        keep = self._outbox.uploads_stay and screen.upload is not None and screen.upload == self._upload
        self._upload = None
        try:
            await self._channel.edit(message_id, screen, keep_upload=keep)
        except endpoints.FAILURES as error:
            fault = endpoints.fault_of(error)
            if fault is Fault.REJECTED and keep:
                log.warning("Discord would not keep a picture, so it now goes with every edit")
                self._outbox.uploads_stay = False
                raise TryAgain from None
            if isinstance(error, discord.RateLimited) and _age(message_id) > _EDIT_CAP_AGE:
                fault = Fault.NOT_EDITABLE  # The cap comes as a 429, whose code discord.py drops.
            if fault not in (Fault.MESSAGE_GONE, Fault.NOT_EDITABLE):
                raise
            if fault is Fault.NOT_EDITABLE:
                self._litter.append(message_id)
            if self.posts.message_id == message_id:
                self.posts.message_id = None
            return False
        return True

    async def _show_ping(self) -> None:
        def wanted() -> str | None:
            return self._table.view.upcard_key if self._table.view.wants_ping else None

        if self.posts.ping_id and (not wanted() or wanted() != self._pinged_for):
            await self._channel.delete(self.posts.ping_id)
            self.posts.ping_id = self._pinged_for = None
        if wanted() not in (None, self._pinged_for) and self._channel.can_post:
            await self._channel.wait_turn(by_token=bool(self._channel.poster()))
            if key := wanted():
                # Noted first: a try that fails may have pinged all the same, and once is enough.
                self._pinged_for, screen = key, public.ping(self._formatter(), self._table.view)
                try:
                    self.posts.ping_id = await self._channel.post(screen, by_token=True)
                except (TryAgain, discord.HTTPException):
                    self._pinged_for = None
                    raise
