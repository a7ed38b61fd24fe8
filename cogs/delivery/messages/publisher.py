"""Makes a channel show its table's true state: the table message, the sheets, the notices and the ping.

It works from the newest state rather than from a queue, so edits coalesce and a failure costs nothing.
"""

import logging
import weakref
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import asdict, replace
from functools import partial
from math import inf
from typing import NamedTuple

from cogs.delivery.http import faults
from cogs.delivery.http.faults import Fault
from cogs.delivery.http.reply import Reply
from cogs.delivery.messages.access_news import ALL_CLEAR, COMPLAINT, AccessNews
from cogs.delivery.messages.channel import TABLE, Channel, TryAgain
from cogs.delivery.messages.chatter import IN_SIGHT, Chatter
from cogs.delivery.messages.emojis import CardEmojis
from cogs.delivery.messages.panels import Panels
from cogs.delivery.messages.pings import PING, Ping
from cogs.delivery.messages.shared_sending import SharedSending
from cogs.delivery.messages.table_message import TableMessage
from cogs.screens.blocks import Screen
from cogs.screens.formatter import Formatter
from cogs.screens.table import notices, public, sheets
from game.commands import ChannelGone, EndShown
from game.table.notices import Notice
from game.table_view import Status
from runtime.clocks import monotonic
from runtime.refresher import Refresher
from runtime.running import RunningTable
from runtime.shown_times import shown_times
from storage.databases.database import StorageError
from storage.posts import Posts

log = logging.getLogger(__name__)

_SHEET, _NOTICE = "sheet", "notice"
_COMES_DOWN_EVERY = 60
_IDLE_AFTER = 300
_SPARE_BUDGET = 0.25  # Seconds of backlog.
_Job = Callable[[], Awaitable[None]]


class _BackOff(NamedTuple):
    failures: int
    until: float
    asked_for: bool


class Publisher:
    def __init__(
        self,
        table: RunningTable,
        sending: SharedSending,
        emojis: CardEmojis,
        chatter: Chatter,
        panels: Panels,
        delivered: Callable[[], Awaitable[None]],
    ) -> None:
        self._table, self._sending, self._emojis = table, sending, emojis
        self._chatter, self._panels, self._delivered = chatter, panels, delivered
        self._channel = channel = Channel(sending, table.channel_id, table.view.venue)
        self.posts, self._saved_posts = replace(table.posts), table.posts
        self._litter: list[int] = []
        self.times_shown = table.times_as_saved  # Or on their way.
        weakly = weakref.proxy(self)  # So that a closed table is freed at once.
        self.message = TableMessage(
            table, channel, self.posts, self._litter, partial(Publisher._render, weakly)
        )
        self.ping = Ping(table, channel, self.posts, self._litter, partial(Publisher._render_ping, weakly))
        self.access = AccessNews(table, channel, self._litter)
        self._rejected_revision: int | None = None  # Discord would not take the table as it was then.
        self._table_told_of: int | None = None
        self._plain_round: int | None = None  # The round in which a picture was refused.
        self._backed_off: dict[_Job, _BackOff] = {}  # Each job fails alone, and holds up no other.
        self._refresher = Refresher(
            self._do_jobs,
            sending.spawn,
            partial(sending.metrics.report, table.id),
            behind=sending.clicks_first,
            when_idle=self._plan_retry,
        )

    @property
    def current(self) -> bool:
        # A private table has no message to wait for.
        return (
            self.message.last_sent.revision >= self._table.revision
            or not self._table.view.venue.has_public_messages
        )

    @property
    def is_refused(self) -> bool:
        return self._channel.bar.stands

    @property
    def posts_by_token(self) -> bool:
        return self._channel.posts_by_token

    @property
    def owes_posts(self) -> bool:
        table = self._table.view
        unposted = self.posts.sheets < len(table.sheets) or self._next_notice() is not None
        return not table.is_open or not self.posts.message_id or unposted

    @property
    def crowded(self) -> bool:
        """Whether old tables are piling up faster than the channel's rate limit lets them be deleted."""
        return len(self._litter) >= 2

    def learn(self, posts: Posts) -> None:
        """Take in what another process has posted."""
        if posts != self._saved_posts:
            for name, value in asdict(posts).items():  # In place, since the messages share it.
                setattr(self.posts, name, value)
            self._saved_posts = posts
        self.message.forget()

    def clicked(self, reply: Reply) -> None:
        """A click has been answered, so whatever failed is worth another try."""
        if not reply.token.alive:
            return
        self._channel.clicked(reply)
        self._rejected_revision = None
        self._backed_off = {
            job: each if each.asked_for else each._replace(until=0) for job, each in self._backed_off.items()
        }
        if self._refresher.running and not self.is_refused:
            return
        if self.is_refused or self.owes_posts or self._backed_off or self.ping.owed or not self.current:
            self.refresh()

    def message_seen(self, nonce: str, message_id: int) -> None:
        if self._channel.seen(nonce, message_id):
            self.refresh()

    def message_deleted(self, message_id: int) -> None:
        if message_id == self.posts.message_id:
            self.posts.message_id = None
            self.refresh()

    async def channel_deleted(self) -> None:
        self._channel.shut()
        await self._table.submit(ChannelGone())

    def _formatter(self) -> Formatter:
        table = self._table.view
        return Formatter(
            table.setup.language, self._emojis.deck, text_only=self._plain_round == len(table.sheets)
        )

    def _render(self) -> Screen:
        self.times_shown = shown_times(self._table.view)
        return public.render(self._formatter(), self._table.view)

    def _render_ping(self) -> Screen:
        return public.ping(self._formatter(), self._table.view)

    async def answer(self, reply: Reply, *, anew: bool = False) -> None:
        """Answer a click with the table itself: in place, or `anew` as a new table message."""
        await self.message.answer(reply, anew=anew)
        if self.message.last_sent.known:
            self._backed_off.pop(self._show_table, None)
        self.refresh()

    def refresh(self) -> None:
        self._refresher.wake()

    def stop(self) -> None:
        self._refresher.stop()
        self._backed_off = {}

    async def _do_jobs(self) -> None:
        for job in self._jobs():
            self._take_in_lost_posts()
            await self._attempt(job)
            if self.posts != self._saved_posts:
                await self._attempt(self._save_posts)
        await self._delivered()

    async def _plan_retry(self) -> None:
        bar, times = self._channel.bar, [each.until for each in self._backed_off.values()]
        if (soonest := min([*times, inf if bar.due else bar.try_at])) < inf:
            self._refresher.retry_in(soonest - monotonic() + 0.001)
        else:
            self._refresher.cancel_retry()

    def _jobs(self) -> tuple[_Job, ...]:
        return (
            self.access.show,
            self._show_table,
            self._post_sheets,
            self._post_notices,
            self.ping.show,
            self._tidy,
            self._retire,
        )

    async def _attempt(self, job: _Job) -> None:
        earlier = self._backed_off.get(job) if self._backed_off else None
        if earlier and earlier.until > monotonic():
            return
        self._backed_off.pop(job, None)
        try:
            await job()
        except TryAgain:
            self._refresher.stale = True
        except (*faults.FAILURES, StorageError) as error:
            if await self._recover(error):
                self._refresher.stale = True
            else:
                failures = earlier.failures + 1 if earlier else 1
                until = monotonic() + faults.retry_delay(error, failures)
                self._backed_off[job] = _BackOff(failures, until, bool(faults.asked_wait(error)))

    async def _recover(self, error: Exception) -> bool:
        """Deal with a failure. True if the next try will be different, and need not wait."""
        if isinstance(error, StorageError):
            self._sending.metrics.report(self._table.id, error)
            return False
        fault, table = faults.fault_of(error), self._table.view
        self._sending.metrics.errors.labels("discord").inc()
        log.warning("table %s: Discord refused or failed: %s", table.id, faults.describe(error))
        if fault is Fault.PASSING:
            return False
        if fault is Fault.CHANNEL_GONE:
            try:
                await self.channel_deleted()
            except StorageError as failure:
                self._channel.resting = False  # So that the next try finds the channel gone again.
                return await self._recover(failure)
        elif self._may_be_the_picture(error):
            self._plain_round = len(table.sheets)
        elif fault is Fault.BARRED:
            self._channel.refused(error)
            self._plain_round = None  # It was not the picture, then.
        elif fault is Fault.REJECTED:
            self._give_up(self._channel.last_tried.purpose)
        else:
            self._channel.shut()
        return True

    def _may_be_the_picture(self, error: Exception) -> bool:
        could_be = (
            faults.fault_of(error) is Fault.REJECTED or getattr(error, "code", 0) == faults.LACKS_PERMISSION
        )
        return could_be and self._channel.last_tried.has_picture and not self._formatter().text_only

    def _give_up(self, purpose: Hashable) -> None:
        """Pass over a message that Discord will never take, so that it holds up no other."""
        match purpose:
            case (kind, str(turn)) if kind == PING:
                self.ping.given_up = turn
            case (kind, int(index)) if kind == _SHEET:
                self.posts.sheets = max(self.posts.sheets, index + 1)
            case (kind, int(serial)) if kind == _NOTICE:
                self.posts.notices = max(self.posts.notices, serial)
            case kind if kind == COMPLAINT:
                self.access.complained = True
            case kind if kind == ALL_CLEAR:
                self.access.allowed()
            case _:
                self._rejected_revision = self._table.revision

    def _take_in_lost_posts(self) -> None:
        for purpose, message_id in self._channel.found():
            self._refresher.stale = True
            match purpose:
                case (kind, str(turn)) if kind == PING:
                    self.ping.found(message_id, turn)
                case (kind, int(index)) if kind == _SHEET:
                    self._sheet_posted(index, message_id)
                case (kind, int(serial)) if kind == _NOTICE:
                    self.posts.notices = max(self.posts.notices, serial)
                case kind if kind == ALL_CLEAR:
                    self.access.allowed()
                case _:
                    assert purpose == TABLE
                    self.message.found(message_id)
                    self._backed_off.pop(self._show_table, None)

    async def _show_table(self) -> None:
        if self._rejected_revision == self._table.revision:
            return
        try:
            if await self.message.show(come_down=self._comes_down) and self.posts.message_id:
                self._panels.follow(self.posts.message_id)
        finally:
            self._tell_where_table_is()

    def _tell_where_table_is(self) -> None:
        """The gateway says nothing in a user install, nor of a table from before a restart."""
        if self.posts.message_id and self.posts.message_id != self._table_told_of:
            self._table_told_of = self.posts.message_id
            self._panels.posted(self.posts.message_id, tall=True)

    def _comes_down(self) -> bool:
        # Not on top of someone who is choosing, since their panel would have to move.
        return self._is_buried() and self._may_come_down() and not self._panels.anyone_choosing

    def _is_buried(self) -> bool:
        """A table that nobody plays at stays where it is, however long the chat goes on."""
        below = self._chatter.below(self.posts.message_id)
        return below.messages > IN_SIGHT and self._table.idle_seconds < _IDLE_AFTER

    def _may_come_down(self) -> bool:
        if (earliest := self.message.posted_at + _COMES_DOWN_EVERY) <= monotonic():
            return not self.crowded and self._sending.budget.backlog() < _SPARE_BUDGET
        self._refresher.look_again_at(earliest)
        return False

    def chatted(self) -> None:
        if self._is_buried() and self._may_come_down():
            self.refresh()

    async def _post_sheets(self) -> None:
        while self.posts.sheets < len(self._table.view.sheets) + (self._table.view.status is Status.FINISHED):
            if not self._channel.can_post:
                return
            await self._channel.wait_turn()
            table, index, fmt = self._table.view, self.posts.sheets, self._formatter()
            screen = (
                sheets.round_sheet(fmt, table, index)
                if index < len(table.sheets)
                else sheets.final(fmt, table)
            )
            # A sheet's nonce is the same in every process, so not even a restart posts it twice.
            posted = await self._channel.post(screen, (_SHEET, index), f"{table.id:x}-{index}")
            self._sheet_posted(index, posted.id)
            await self._save_posts()

    def _next_notice(self) -> Notice | None:
        return next((each for each in self._table.view.notices if each.serial > self.posts.notices), None)

    async def _post_notices(self) -> None:
        while self._next_notice() and self._channel.can_post:
            await self._channel.wait_turn()
            if notice := self._next_notice():
                screen, nonce = (
                    notices.render(self._formatter(), self._table.view, notice),
                    f"{self._table.id:x}n{notice.serial}",
                )
                await self._channel.post(screen, (_NOTICE, notice.serial), nonce)
                self.posts.notices = notice.serial
                await self._save_posts()

    def _sheet_posted(self, index: int, message_id: int) -> None:
        self.posts.sheets = max(self.posts.sheets, index + 1)
        self._panels.follow(message_id)

    async def _tidy(self) -> None:
        """Delete one old message, and let the table have the channel's next turn."""
        if self._litter and not self.message.last_sent.writers:
            await self._channel.delete(self._litter[0])
            del self._litter[0]
            self._refresher.stale |= bool(self._litter)
        await self.message.remove_stray()

    async def _save_posts(self) -> None:
        posts = replace(self.posts)
        await self._table.save_posts(posts)
        self._saved_posts = posts

    async def _retire(self) -> None:
        unfinished = self._refresher.stale or self._backed_off or self.message.last_sent.writers
        if not (self._table.is_open or unfinished):
            await self._table.submit(EndShown())
