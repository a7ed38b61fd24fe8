"""Simulated guests, who come to any game night that is posted and play it through ordinary clicks."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

import simcord

from cogs.delivery.client import Hollywood
from cogs.delivery.interactions.doubled_taps import DOUBLED_WITHIN
from cogs.screens.blocks import walk
from cogs.screens.controls import control
from demo.player import Panel
from demo.simulator import Discord
from game.night.night import Attendance, Night, Stage
from game.table_view import Status, TableView

GUESTS = 7
BEAT_SECONDS = DOUBLED_WITHIN + 0.05  # Any sooner, and the bot would drop a tap as doubled.
_PATIENCE_SECONDS = 10
_MOST_TAPS_A_TURN = 20


class _Button(NamedTuple):
    message: Any
    custom_id: str


def _newest_button(messages: list[Any], starts: str) -> _Button | None:
    found = (
        _Button(message, block["custom_id"])
        for message in reversed(messages)
        for block in walk(message.components)
        if block.get("custom_id", "").startswith(starts) and not block.get("disabled")
    )
    return next(found, None)


def _waits_for(table: TableView, seat: int) -> bool:
    return seat in table.awaited or (table.status is Status.PLAYING and table.dealt.turn == seat)


class Guest:
    def __init__(self, env: Discord, member: simcord.MemberActor, language: str) -> None:
        self._env, self._member, self._language = env, member, language
        self._table_id, self._tapped_at = 0, env.now()

    async def _tap(self, message: Any, custom_id: str, values: list[str] | None = None) -> None:
        self._tapped_at = self._env.now()
        await self._env.press(self._member, message, custom_id, values)

    async def come_to(self, night: Night, channel: simcord.ChannelHandle) -> None:
        """Sign up, and check in whenever that is asked for."""
        own = night.entrant_of(self._member.id)
        if own and (own.attendance is not Attendance.EXPECTED or night.stage is Stage.SIGN_UP):
            return
        if button := _newest_button(self._env.messages(channel), control("nightjoin", night.id)):
            await self._tap(*button)

    def _panel(self, thread: simcord.ChannelHandle) -> tuple[Any, Panel]:
        own = [each for each in self._env.messages(thread, self._member) if not each.visible_to(None)]
        panels = ((each, Panel(each.components, self._language)) for each in reversed(own))
        return next((each for each in panels if each[1].hand), (None, Panel([], self._language)))

    def has_a_move(self, thread: simcord.ChannelHandle) -> bool:
        return self._panel(thread)[1].choice() is not None

    async def play(self, thread: simcord.ChannelHandle) -> None:
        """A whole turn at once. A move that is refused waits for the next beat."""
        made = set()
        for _ in range(_MOST_TAPS_A_TURN):
            message, panel = self._panel(thread)
            if (choice := panel.choice()) is None or choice.custom_id in made:
                return
            made.add(choice.custom_id)
            await self._tap(message, choice.custom_id, choice.values)

    async def attend(self, thread: simcord.ChannelHandle, table: TableView) -> None:
        """Open the hand at a new table, and again if the table waits and the panel has gone quiet."""
        if (seat := table.seat_of(self._member.id)) is None or not table.seats[seat].in_game:
            return
        quiet = (self._env.now() - self._tapped_at).total_seconds() > _PATIENCE_SECONDS
        needed = table.id != self._table_id or (quiet and _waits_for(table, seat))
        if needed and (button := _newest_button(self._env.messages(thread), control("hand", table.id))):
            self._table_id = table.id
            await self._tap(*button)

    async def agree(self, thread: simcord.ChannelHandle, table: TableView) -> None:
        """To end a game early, so that the person at the page decides."""
        seat = table.seat_of(self._member.id)
        asked = seat is not None and any(seat not in vote.ayes for vote in table.votes)
        if asked and (button := _newest_button(self._env.messages(thread), control("agree", table.id))):
            await self._tap(*button)


class Guests:
    def __init__(
        self,
        env: Discord,
        bot: Hollywood,
        channel: simcord.ChannelHandle,
        language: str,
        newcomers: Iterator[simcord.MemberActor],
    ) -> None:
        """Nobody is taken from `newcomers` until a night is posted."""
        self._env, self._bot, self._channel = env, bot, channel
        self._language, self._newcomers = language, newcomers
        self._guests: list[Guest] = []
        self._acted_at = env.now()

    async def act(self) -> None:
        """Call it as often as you like: the guests keep their own pace."""
        if (self._env.now() - self._acted_at).total_seconds() < BEAT_SECONDS:
            return
        self._acted_at = self._env.now()
        for running in list(self._bot.nights.by_id.values()):
            if running.night.stage is not Stage.DRAFT and running.night.has_game_to_come:
                self._guests = self._guests or [
                    Guest(self._env, member, self._language) for member in islice(self._newcomers, GUESTS)
                ]
                for guest in self._guests:
                    await guest.come_to(running.night, self._channel)
        for thread in self._channel.threads if self._guests else ():
            if table := self._bot.tables.by_channel.get(thread.id):
                # Chosen first, so that a table makes one turn a beat, which a person can follow.
                for guest in [guest for guest in self._guests if guest.has_a_move(thread)]:
                    await guest.play(thread)
                for guest in self._guests:
                    await guest.attend(thread, table.view)
                    await guest.agree(thread, table.view)
