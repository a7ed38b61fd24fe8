"""Posts one server's daily message, at most once for each deal, and keeps the newest one current.

A day is claimed in the database before anything is sent. Discord remembers a nonce for only a few minutes,
so a post whose fate is unknown is tried again for that long, and then given up rather than doubled.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from hashlib import blake2b
from math import inf

import discord

from cogs.delivery.http import faults
from cogs.delivery.http.endpoints import now
from cogs.delivery.http.faults import Fault
from cogs.delivery.http.limits import Budget
from cogs.delivery.messages.channel import Channel
from cogs.delivery.messages.shared_sending import SharedSending
from cogs.screens.blocks import Screen
from cogs.screens.formatter import Formatter
from cogs.screens.results import daily_post as post_ui
from game.table.days import day_of
from game.table.kind import DailyDeal
from game.table.venue import Venue
from runtime import posting_time
from runtime.refresher import Refresher
from runtime.registry import TableRegistry
from storage import daily, daily_news, daily_posts
from storage.daily_posts import MOST_UNPLAYED, DailyPost, Status

log = logging.getLogger(__name__)

_NEEDED = "view_channel", "send_messages"
_CLAIMANTS_OWN, _NONCE_LASTS = 30, 90  # Seconds from a claim. Between the two, any process may try.
_REST_AFTER_AN_EDIT = 10
_RETRY = 60


def missing_permissions(client: discord.Client, guild_id: int, channel_id: int | None) -> list[str] | None:
    """What the bot lacks to post there. None unless it is one of that server's text channels."""
    guild = client.get_guild(guild_id)
    channel = guild.get_channel(channel_id or 0) if guild else None
    if not isinstance(channel, discord.TextChannel):
        return None
    has = channel.permissions_for(channel.guild.me)
    return [name for name in _NEEDED if not getattr(has, name)]


def given_up(post: DailyPost) -> bool:
    return post.message_id is None and now() >= post.claimed_at + _NONCE_LASTS


def _digest(thing: object) -> str:
    return blake2b(repr(thing).encode(), digest_size=12).hexdigest()


class DailyPoster:
    def __init__(
        self,
        guild_id: int,
        tables: TableRegistry,
        sending: SharedSending,
        reaches: Callable[[int], Awaitable[bool]],
        pace: Budget,
        look_every: float,
        on_deleted: Callable[[], object],
    ) -> None:
        self._guild_id, self._tables, self._sending, self._reaches = guild_id, tables, sending, reaches
        self._pace, self._look_every, self._on_deleted = pace, look_every, on_deleted
        self._database = tables.services.database
        self._report = partial(sending.metrics.report, None)
        self._refresher = Refresher(self._refresh, sending.spawn, self._report)
        self.wake, self.stop = self._refresher.wake, self._refresher.stop

    async def _refresh(self) -> None:
        await self._pace.wait()
        try:
            wait = await self._catch_up()
        except faults.FAILURES as error:
            wait = self._wait_after(error)
        except Exception as error:
            self._report(error)
            wait = _RETRY
        if wait < inf:
            self._refresher.retry_in(max(0, min(wait, self._look_every)) + 0.001)

    def _warn(self, error: Exception) -> None:
        log.warning("server %s: the daily post failed: %s", self._guild_id, faults.describe(error))

    def _wait_after(self, error: Exception) -> float:
        self._warn(error)
        passes = faults.fault_of(error) in (Fault.PASSING, Fault.NOT_EDITABLE)
        return max(_RETRY, faults.asked_wait(error)) if passes else self._look_every

    async def _catch_up(self) -> float:
        """Do the one thing that is most due, and return the seconds until there may be more."""
        if (post := await daily_posts.read(self._database, self._guild_id)) is None:
            self.stop()
            self._on_deleted()
            return inf
        guild = self._sending.client.get_guild(self._guild_id)
        if guild is None or guild.unavailable:
            return self._look_every
        language, zone = await posting_time.language_and_zone(self._database, post)
        fmt = Formatter(language)
        if post.status.is_on and post.message_id is None and not given_up(post):
            if (wait := post.claimed_at + _CLAIMANTS_OWN - now()) > 0:
                return wait
            deal, _ = await self._tables.deal_of(post.day)
            await self._send(post, await self._render(fmt, deal), None)
            return 0
        due = posting_time.due(post, zone, now()) if post.status.is_on else inf
        if due <= now():
            missing = missing_permissions(self._sending.client, self._guild_id, post.channel_id)
            if missing is None:
                await daily_posts.swap(self._database, post, post._replace(status=Status.NO_CHANNEL))
                return 0
            if not missing:
                return await self._begin_day(fmt, post, day_of(due))
            due = now() + self._look_every  # Refusals count toward a ban, so Discord is not asked.
        try:
            await self._edit(fmt, post)
        except faults.FAILURES as error:
            due = min(due, now() + self._wait_after(error))
        is_recent = post.message_id and post.day >= day_of(now()) - 1
        return min(due - now(), self._look_every if is_recent else inf)

    async def _render(self, fmt: Formatter, deal: DailyDeal) -> Screen:
        return post_ui.render(fmt, deal, await daily_news.read(self._database, self._guild_id, deal.day))

    async def _begin_day(self, fmt: Formatter, post: DailyPost, day: int) -> float:
        played = await daily_news.played_since(self._database, self._guild_id, post.day)
        if (unplayed := 0 if played else post.unplayed) >= MOST_UNPLAYED:
            await daily_posts.swap(self._database, post, post._replace(status=Status.UNPLAYED))
            return 0
        if not await self._reaches(self._guild_id):
            return _RETRY  # A claim made now would run out before Discord is back.
        deal, _ = await self._tables.deal_of(day)
        screen = await self._render(fmt, deal)
        claim = post._replace(status=Status.ON, unplayed=unplayed + 1, day=day, claimed_at=now())
        claim = claim._replace(posted_in=post.channel_id or 0, message_id=None, shown="")
        if claimed := await daily_posts.swap(self._database, post, claim):
            await self._send(claimed, screen, post)
        return 0

    async def _send(self, post: DailyPost, screen: Screen, unclaimed: DailyPost | None) -> None:
        """`unclaimed` is what stood before the claim, if that has only just been made."""
        channel, nonce = (
            Channel(self._sending, post.posted_in, Venue.SERVER),
            _digest((post.guild_id, post.day)),
        )
        failures = 0
        while True:
            await channel.wait_turn()
            if given_up(post):
                return None
            try:
                posted = await channel.post(screen, "daily", nonce)
            except faults.FAILURES as error:
                if (fault := faults.fault_of(error)) is not Fault.PASSING:
                    self._warn(error)
                    status = Status.NO_CHANNEL if fault is Fault.CHANNEL_GONE else Status.REFUSED
                    return await daily_posts.note_failure(self._database, post, status)
                surely_unsent = not (failures or faults.in_doubt(error))
                if unclaimed and surely_unsent and now() < post.claimed_at + _CLAIMANTS_OWN:
                    await daily_posts.swap(self._database, post, unclaimed)
                    raise
                self._warn(error)
                failures += 1
                await asyncio.sleep(min(faults.retry_delay(error, failures), _NONCE_LASTS))
            else:
                # A try from before a restart may be the one that got through, with other words.
                shown = _digest(screen.blocks) if unclaimed else ""
                return await daily_posts.note_message(self._database, post, posted.id, shown)

    async def _edit(self, fmt: Formatter, post: DailyPost) -> None:
        if not post.message_id or (found := await daily.read_deal(self._database, post.day)) is None:
            return
        screen = await self._render(fmt, found[0])
        if (shown := _digest(screen.blocks)) == post.shown:
            return
        channel, message_id = Channel(self._sending, post.posted_in, Venue.SERVER), post.message_id
        await channel.wait_turn(message_id)
        try:
            await channel.edit(message_id, screen, [])
        except faults.FAILURES as error:
            if faults.fault_of(error) not in (Fault.MESSAGE_GONE, Fault.CHANNEL_GONE):
                # The edit may have landed, so the old digest cannot be trusted.
                await daily_posts.note_message(self._database, post, message_id)
                raise
            message_id = 0  # Whoever deleted it does not want it back.
        await daily_posts.note_message(self._database, post, message_id, shown)
        await asyncio.sleep(_REST_AFTER_AN_EDIT)  # Those who finish meanwhile share the next edit.
