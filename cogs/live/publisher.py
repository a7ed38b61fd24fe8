"""Makes a channel show its table's true state: the table message, the score sheets and the ping.

It works from the newest state rather than from a queue, so edits coalesce and a failure costs nothing.
"""

from __future__ import annotations

import asyncio
import logging
from dataclasses import replace
from typing import TYPE_CHECKING

import discord

from cogs import wire
from cogs.live.channel import Channel, TryAgain
from cogs.live.surface import Surface
from cogs.reply import Reply
from cogs.ui import sheets
from cogs.ui import table as table_ui
from cogs.ui.blocks import Screen, Upload
from cogs.ui.voice import Voice
from cogs.wire import Fault, Token
from game import clock
from game.table import Status, Table
from storage import tables
from storage.database import StorageError
from storage.tables import Posts

if TYPE_CHECKING:
    from cogs.live.table import LiveTable

log = logging.getLogger(__name__)

REPOST_GAP = 15 * 60
_BUSY_EDITS, _BUSY_SECONDS = 6, 180  # A slower table is not worth a repost.
_EDIT_CAP_AGE = 3600
_LONGEST_RETRY = 60


def _age(message_id: int) -> float:
    return wire.now() - discord.utils.snowflake_time(message_id).timestamp()


class Publisher:
    def __init__(self, live: LiveTable, posts: Posts) -> None:
        self._live, self._hall = live, live.hall
        self._channel = Channel(live.hall, live.table.channel_id)
        self.posts, self._saved_posts = posts, replace(posts)
        self._surface = Surface()
        self._upload: Upload | None = None
        self._plain_round: int | None = None  # The round in which a picture was refused.
        self._litter: list[int] = []
        self._pinged_for = live.table.upcard_key if posts.ping_id and live.table.round else None
        self._costly_edits: list[float] = []
        self._running = self._stale = False

    @property
    def current(self) -> bool:
        return not self._running and self._surface.known

    @property
    def owes_posts(self) -> bool:
        table = self._live.table
        return not table.is_open or not self.posts.message_id or self.posts.sheets < len(table.sheets)

    @property
    def crowded(self) -> bool:
        """Whether old tables are piling up faster than the channel's pace lets them be deleted."""
        return len(self._litter) >= 2

    def learn(self, posts: Posts) -> None:
        """Take in what another process has posted."""
        if posts != self._saved_posts:
            self.posts, self._saved_posts = posts, replace(posts)
        self._surface.forget()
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

    def _voice(self) -> Voice:
        table = self._live.table
        return Voice(table.setup.language, self._hall.deck, text_only=self._plain_round == len(table.sheets))

    def _render(self) -> Screen:
        return table_ui.render(self._voice(), self._live.table)

    async def answer(self, reply: Reply, *, anew: bool = False) -> None:
        """Answer a click with the table itself: in place, or `anew` as a new table message."""
        screen = self._render()
        with self._surface.writing(screen):
            sent = await (reply.send(screen, private=False) if anew else reply.update(screen))
            if sent is None:
                self._surface.forget()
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
            self._hall.spawn(self._run())

    async def _run(self) -> None:
        failures = 0
        try:
            while self._stale and self._hall.holds(self._live):
                await self._hall.make_way()
                self._stale = False
                try:
                    await self._publish()
                    failures = 0
                except TryAgain:
                    self._stale = True
                except (*wire.FAILURES, StorageError) as error:
                    self._stale = True
                    if failures := await self._recover(error, failures):
                        await asyncio.sleep(min(2 ** (failures - 1), _LONGEST_RETRY))
        except Exception as error:
            self._hall.report(self._live.table.id, error)
        finally:
            self._running = False
        self._live.check_shown()

    async def _recover(self, error: Exception, failures: int) -> int:
        """Deal with a failure. Returns how many there have been in a row, or 0 to go on at once."""
        table_id = self._live.table.id
        if isinstance(error, StorageError):
            self._hall.report(table_id, error)
            return failures + 1
        fault = wire.fault_of(error)
        self._hall.metrics.errors.labels("discord").inc()
        log.warning("table %s: Discord refused or failed: %s", table_id, wire.describe(error))
        if fault is Fault.PASSING:
            return failures + 1
        if fault is Fault.CHANNEL_GONE:
            await self.channel_deleted()
        elif self._render().upload or (
            self._live.table.status is Status.FINISHED and not self._voice().text_only
        ):
            # It may be only the picture that is not allowed.
            self._plain_round = len(self._live.table.sheets)
        elif fault is Fault.BARRED:
            self._channel.barred = True
        else:
            self._channel.shut()
        return 0

    async def channel_deleted(self) -> None:
        def close(table: Table) -> None:
            table.status = Status.ENDED if table.is_open else table.status

        self._channel.shut()
        await self._live.change(close)

    async def _publish(self) -> None:
        if self._surface.writers:
            return  # A click is being answered with the table, and refreshes when it is done.
        await self._post_sheets()
        await self._show_table()
        await self._save_posts()
        await self._show_ping()
        if not self._surface.writers:
            self._litter += self._channel.strays((self.posts.message_id, self.posts.ping_id, *self._litter))
        while self._litter:
            await self._channel.delete(self._litter[0])
            del self._litter[0]
        await self._save_posts()
        if not self._live.table.is_open and not self._stale:
            await tables.remove(self._hall.database, self._live.table.id)
            self._hall.release(self._live)

    async def _save_posts(self) -> None:
        if self.posts != self._saved_posts:
            posts = replace(self.posts)
            await tables.save_posts(self._hall.database, self._live.table.id, posts)
            self._saved_posts = posts

    async def _post_sheets(self) -> None:
        while self.posts.sheets < len(self._live.table.sheets) + (self._live.table.status is Status.FINISHED):
            if not self._channel.can_post:
                return
            # These stay for good, so they are worth the channel, whose retries cannot post twice.
            by_token = self._channel.barred
            await self._channel.wait_turn(by_token=by_token)
            table, index, voice = self._live.table, self.posts.sheets, self._voice()
            screen = (
                sheets.round_sheet(voice, table, index)
                if index < len(table.sheets)
                else sheets.final(voice, table)
            )
            await self._channel.post(screen, by_token=by_token)
            self.posts.sheets = index + 1
            if table.is_open:
                self._live.panels.move_down(new_round=True)
            await self._save_posts()

    def _repost_pays(self) -> bool:
        """Whether to trade a table that only the channel can edit for one that a token can."""
        time, token, message_id = wire.now(), self._channel.poster(), self.posts.message_id or 0
        self._costly_edits = [at for at in self._costly_edits[-_BUSY_EDITS:] if time - at < _BUSY_SECONDS]
        return (
            len(self._costly_edits) == _BUSY_EDITS
            and not self._channel.editor(message_id)
            and token is not None
            and token.dies_at - time > wire.TOKEN_LIFE - 60
            and _age(message_id) >= REPOST_GAP
        )

    async def _show_table(self) -> None:
        table, message_id = self._live.table, self.posts.message_id
        editable = bool(message_id and (not self._channel.barred or self._channel.editor(message_id)))
        anew = table.is_open and self._channel.can_post and (not editable or self._repost_pays())
        if not (anew or editable):
            return
        screen = self._render()
        if not anew and self._surface.shows(screen):
            return
        by_token = bool(self._channel.poster() if anew else self._channel.editor(self.posts.message_id))
        await self._channel.wait_turn(by_token=by_token)
        if self._surface.writers:
            return
        if table is not self._live.table:
            screen = self._render()
        with self._surface.writing(screen):
            if anew or not self.posts.message_id:
                self._replace_message(await self._channel.post(screen, by_token=by_token))
                self._costly_edits = []
                self._live.panels.move_down(new_round=False)
            elif not await self._edit(self.posts.message_id, screen):
                self._surface.forget()
            self._upload = screen.upload
        if not by_token and not anew:
            self._costly_edits.append(wire.now())
        self._stale |= not self._surface.known

    async def _edit(self, message_id: int, screen: Screen) -> bool:
        keep = self._hall.uploads_stay and screen.upload is not None and screen.upload == self._upload
        self._upload = None
        try:
            await self._channel.edit(message_id, screen, keep_upload=keep)
        except wire.FAILURES as error:
            fault = wire.fault_of(error)
            if fault is Fault.REJECTED and keep:
                log.warning("Discord would not keep a picture, so it now goes with every edit")
                self._hall.uploads_stay = False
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
            return self._live.table.upcard_key if clock.wants_ping(self._live.table) else None

        if self.posts.ping_id and (not wanted() or wanted() != self._pinged_for):
            await self._channel.delete(self.posts.ping_id)
            self.posts.ping_id = self._pinged_for = None
        if wanted() not in (None, self._pinged_for) and self._channel.can_post:
            await self._channel.wait_turn(by_token=bool(self._channel.poster()))
            if key := wanted():
                # Noted first: a try that fails may have pinged all the same, and once is enough.
                self._pinged_for, screen = key, table_ui.ping(self._voice(), self._live.table)
                try:
                    self.posts.ping_id = await self._channel.post(screen, by_token=True)
                except (TryAgain, discord.HTTPException):
                    self._pinged_for = None
                    raise
