"""Tells the players, once, that the channel refuses the bot, and finds out when it no longer does."""

from cogs.delivery.http.faults import THREAD_LOCKED
from cogs.delivery.messages.channel import Channel
from cogs.screens.formatter import Formatter
from cogs.screens.table import access
from cogs.screens.table.access import Access
from runtime.running import RunningTable

COMPLAINT, ALL_CLEAR = "complaint", "all clear"


class AccessNews:
    def __init__(self, table: RunningTable, channel: Channel, litter: list[int]) -> None:
        self._table, self._channel, self._litter = table, channel, litter
        self.last_seen = Access()
        self.complained = False
        self._complaint_id: int | None = None
        self._told_missing: dict[int, list[str]] = {}

    def is_news_to(self, user_id: int, missing: list[str]) -> bool:
        """Whether to name these missing permissions on a panel. It is true once."""
        told = self._told_missing.pop(user_id, None)
        if missing:
            self._told_missing[user_id] = missing
        return bool(missing) and missing != told

    async def show(self) -> None:
        channel, bar = self._channel, self._channel.bar
        if not (bar.stands and self._table.is_open):
            return
        fmt = Formatter(self._table.view.setup.language)
        if bar.due and not channel.resting:
            # Only a post shows that posts are allowed: a bot that may not send can still edit.
            await channel.try_again(access.allowed_again(fmt), ALL_CLEAR)
            self.allowed()
        elif not self.complained and channel.can_post:
            await channel.wait_turn()
            screen = access.refused(fmt, self.last_seen, locked=bar.code == THREAD_LOCKED)
            self._complaint_id, self.complained = (await channel.post(screen, COMPLAINT)).id, True

    def allowed(self) -> None:
        self._channel.bar.lift()
        self._litter += [self._complaint_id] if self._complaint_id else []
        self._complaint_id, self.complained = None, False
