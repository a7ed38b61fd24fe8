"""People who go where they are pinged, and play there from what they see."""

import asyncio
import time
from contextlib import asynccontextmanager

from cogs.delivery.messages.taps import READING_SECONDS
from demo.player import Panel
from tests.kit.player import too_soon
from tests.kit.standin.harness import is_table, verbs

_GLANCE = 0.05
_PATIENCE = 3  # With a panel that does not change, as after a restart.


class Guest:
    def __init__(self, discord, person):
        self._discord, self.person = discord, person
        self._read = 0  # How many of the bot's messages.
        self._clicked_at = self._changed_at = 0
        self._shown = self._answered = None
        self.thread = None
        self.plays = True

    def panel(self):
        private = self._discord.messages.seen_by(self.person.id, self.thread)
        return next((each for each in reversed(private) if each.controls), None)

    def table(self):
        return next(filter(is_table, reversed(self._discord.messages.seen_by(None, self.thread))), None)

    async def press(self, message, custom_id, values=None):
        click = await self._discord.interactions.press(self.person, message, custom_id, values)
        self._clicked_at = time.monotonic()
        return click

    def _new_ping(self):
        history = self._discord.messages.history
        unread, self._read = history[self._read :], len(history)
        pings = [each for each in unread if each.channel.parent and self.person.id in each.mentioned]
        return next((each for each in reversed(pings) if "hand" in verbs(each)), None)

    async def _open_hand(self, message):
        await self.press(message, verbs(message)["hand"]["custom_id"])
        self._answered = None

    def _is_awaited(self, table):
        return any(f"{marker} **{self.person.name}**" in table.text for marker in "👉⏳")

    async def _glance(self):
        if ping := self._new_ping():
            self.thread = ping.channel
            return await self._open_hand(ping)
        panel, now = self.panel(), time.monotonic()
        if (shown := panel and panel.components) != self._shown:
            self._shown, self._changed_at = shown, now
        choice = panel and Panel(panel.components, "en").choice()
        if choice and choice != self._answered:
            await self.press(panel, choice.custom_id, choice.values)
            self._answered = choice
        elif choice and too_soon(panel.text) and now - self._clicked_at > READING_SECONDS:
            self._answered = None
        elif now - max(self._clicked_at, self._changed_at) > _PATIENCE:
            table = self.table()
            if table and (choice or not panel or self._is_awaited(table)):
                await self._open_hand(table)
        return None

    async def attend(self):
        while True:
            if self.plays:
                await self._glance()
            await asyncio.sleep(_GLANCE)


@asynccontextmanager
async def attending(discord, people):
    """Gives a Guest for each person. A guest's own failure fails the block."""
    guests = [Guest(discord, person) for person in people]
    tasks = [asyncio.create_task(guest.attend()) for guest in guests]
    try:
        yield guests
    finally:
        for task in tasks:
            task.cancel()
        for result in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(result, Exception):
                raise result
