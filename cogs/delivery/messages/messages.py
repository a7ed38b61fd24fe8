"""Gives each running table the messages that follow it."""

import weakref
from collections.abc import Collection
from functools import partial

from cogs.delivery.http.limits import Budget
from cogs.delivery.http.reply import Reply
from cogs.delivery.messages.chatter import Chatter
from cogs.delivery.messages.delivery_watch import DeliveryWatch
from cogs.delivery.messages.emojis import CardEmojis
from cogs.delivery.messages.lobby_notices import LobbyNotices
from cogs.delivery.messages.panels import Panels
from cogs.delivery.messages.publisher import Publisher
from cogs.delivery.messages.shared_sending import SharedSending
from cogs.delivery.messages.time_watch import TimeWatch
from cogs.screens.art.sprites import forget_names
from cogs.screens.table.access import Access
from game.commands import Signal
from runtime.running import RunningTable, Subscriber

_REDRAWS_A_SECOND = 4
_REDRAW_IF_CLICKED_WITHIN = 3600


class TableMessages:
    """One table's public messages and private panels."""

    def __init__(
        self, table: RunningTable, sending: SharedSending, emojis: CardEmojis, redraws: Budget
    ) -> None:
        self.table = table
        self.shown_in: int | None = None  # For a private table, the channel that its panel is in.
        self._chatter = chatter = Chatter()
        delivered = partial(_delivered, weakref.ref(self))  # Weakly, so that a closed table is freed at once.
        self.panels = Panels(table, sending, emojis, chatter, delivered)
        self.publisher = Publisher(table, sending, emojis, chatter, self.panels, delivered)
        self.watch = DeliveryWatch(table, sending, self.publisher, self.panels)
        self.times = TimeWatch(table, sending, self.publisher, redraws)
        self.lobby_notices = LobbyNotices(table, sending, chatter)

    def posted(self, message_id: int, viewer: int | None = None, *, tall: bool = False) -> None:
        """A message has appeared in the channel, for everyone or for one viewer."""
        if viewer is None or self.table.has_seated(viewer):
            self.panels.posted(message_id, viewer, tall=tall)
            self.publisher.chatted()

    def deleted(self, message_id: int) -> None:
        self._chatter.remove(message_id)
        self.publisher.message_deleted(message_id)

    def answered(self, reply: Reply, access: Access) -> None:
        self.publisher.access.last_seen = access
        self.publisher.clicked(reply)
        if reply.failed:
            self.watch.expect_delivery()

    def stop(self) -> None:
        self.publisher.stop()
        self.panels.stop_when_settled()
        self.watch.stop()
        self.times.stop()


async def _delivered(owner: weakref.ref[TableMessages]) -> None:
    if messages := owner():
        await messages.watch.delivered()


class Messages(Subscriber):
    def __init__(self, sending: SharedSending, emojis: CardEmojis) -> None:
        self.sending, self._emojis = sending, emojis
        self.by_table: dict[int, TableMessages] = {}
        self._private_tables: dict[int, dict[int, int]] = {}  # By channel: each one's id, and its player.
        self._redraws = Budget(_REDRAWS_A_SECOND, _REDRAWS_A_SECOND)

    def follow(self, table: RunningTable) -> None:
        messages = self.by_table[table.id] = TableMessages(table, self.sending, self._emojis, self._redraws)
        table.subscribers.append(self)
        messages.times.check()

    def count_refused(self) -> int:
        return sum(each.publisher.is_refused for each in self.by_table.values())

    def panel_shown(self, messages: TableMessages, channel_id: int, user_id: int) -> None:
        """A private table, such as a daily deal, has no channel but the one that it was last shown in."""
        if not (messages.table.view.venue.has_public_messages or messages.table.released):
            self._leave_channel(messages)
            messages.shown_in = channel_id
            self._private_tables.setdefault(channel_id, {})[messages.table.id] = user_id

    def _leave_channel(self, messages: TableMessages) -> None:
        if messages.shown_in is not None:
            del self._private_tables[messages.shown_in][messages.table.id]
            if not self._private_tables[messages.shown_in]:
                del self._private_tables[messages.shown_in]

    def in_channel(self, channel_id: int, own: RunningTable | None) -> list[TableMessages]:
        """Of the channel's `own` table, and of the private ones there whose players have no seat at that."""
        private = self._private_tables.get(channel_id, {})
        ids = [id for id, player in private.items() if not (own and own.has_seated(player))]
        return [self.by_table[id] for id in ([own.id, *ids] if own else ids)]

    def changed(self, table: RunningTable, only_for: Collection[int] | None) -> None:
        if messages := self.by_table.get(table.id):
            messages.panels.refresh(only_for)
            messages.publisher.refresh()
            messages.watch.changed()
            messages.lobby_notices.changed()

    def times_moved(self, table: RunningTable) -> None:
        if messages := self.by_table.get(table.id):
            messages.panels.refresh()
            messages.times.check()

    def objection(self, table: RunningTable) -> Signal | None:
        messages = self.by_table.get(table.id)
        return messages.watch.objection() if messages else None

    def reloaded(self, table: RunningTable) -> None:
        if messages := self.by_table.get(table.id):
            messages.publisher.learn(table.posts)
        forget_names()  # It may have forgotten someone.

    def released(self, table: RunningTable) -> None:
        messages = self.by_table.pop(table.id)
        self._leave_channel(messages)
        messages.stop()
        forget_names()

    async def redraw(self) -> None:
        """Slowly bring up to date the tables that a stop may have left behind."""
        for messages in list(self.by_table.values()):
            recent, publisher = messages.table.idle_seconds < _REDRAW_IF_CLICKED_WITHIN, messages.publisher
            behind = (recent or publisher.owes_posts or publisher.ping.on_its_way) and not publisher.current
            # A closed one has yet to be removed, even if it has nothing to show.
            if not messages.table.is_open or behind:
                await self._redraws.wait()
                publisher.refresh()
