"""Gives each running night the messages that follow it."""

from functools import partial

from cogs.delivery.http import endpoints
from cogs.delivery.interactions.click import Click
from cogs.delivery.messages.shared_sending import SharedSending
from cogs.delivery.nights.publisher import NightPublisher
from cogs.screens.controls import number
from game.refusal import Refusal
from runtime.nights import NightRegistry
from runtime.registry import TableRegistry
from runtime.running_night import RunningNight

_WAIT_FOR_PODIUM = 30


class NightMessages:
    def __init__(self, nights: NightRegistry, tables: TableRegistry, sending: SharedSending) -> None:
        self._nights, self._tables, self._sending = nights, tables, sending
        self._by_channel: dict[int, dict[int, NightPublisher]] = {}  # Then by the night's id.
        nights.on_admit.append(self._follow)

    def in_channel(self, channel_id: int) -> list[NightPublisher]:
        return list(self._by_channel.get(channel_id, {}).values())

    def of(self, running: RunningNight) -> NightPublisher:
        if running.let_go:
            raise Refusal("night-over")
        return self._by_channel[running.night.channel_id][running.night.id]

    async def clicked(self, click: Click, night_id: str) -> NightPublisher:
        """That of the night which a control names, in its channel or one of that channel's threads."""
        running = await self._nights.get(number(night_id))
        if running is None or not running.night.is_open:
            raise Refusal("night-over")
        if running.night.channel_id not in (click.place.channel_id, click.place.thread_parent):
            raise Refusal("wrong-channel")
        publisher, reply = self.of(running), click.reply
        if reply.clicked_id and not (reply.on_private or reply.on_ping):
            publisher.board_pressed(reply.clicked_id)
        publisher.clicked()
        return publisher

    def _may_post(self, running: RunningNight) -> bool:
        """Next week's sign-up comes after this week's podium, unless that is held up."""
        ends = [each.running.night.ended_at or 0 for each in self.in_channel(running.night.channel_id)]
        return not running.night.is_open or max(ends, default=0) + _WAIT_FOR_PODIUM < endpoints.now()

    def _follow(self, running: RunningNight) -> None:
        publisher = NightPublisher(running, self._tables, self._sending, partial(self._may_post, running))
        self._by_channel.setdefault(running.night.channel_id, {})[running.night.id] = publisher
        running.listeners.append(self._changed)
        publisher.refresh()

    def _changed(self, running: RunningNight) -> None:
        channel_id = running.night.channel_id
        if running.let_go:
            self._by_channel[channel_id].pop(running.night.id).stop()
            if not self._by_channel[channel_id]:
                del self._by_channel[channel_id]
        for publisher in self.in_channel(channel_id):
            publisher.refresh()
