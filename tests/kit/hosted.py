"""Bots on the light transport, for tests that need several at once or servers with given ids."""

import asyncio
import time
from datetime import UTC, datetime
from functools import lru_cache
from unittest.mock import patch

import discord

from demo.player import Panel
from game.referee import timers
from game.table.paces import TIMINGS
from tests.kit.transport import Person


def hurry(monkeypatch):
    """These bots run on the wall clock, so the waits are cut short."""
    monkeypatch.setattr("cogs.delivery.http.limits.CHANNEL_PACE", (4, 0.001))
    monkeypatch.setattr("cogs.delivery.messages.taps.READING_SECONDS", 0)
    for name in ("OLD_MESSAGE_PACE", "TOKEN_PACE"):
        monkeypatch.setattr(f"cogs.delivery.http.limits.{name}", (4, 0.001))
    for name in ("BRIEF_WINDOW", "COMPUTER_PAUSE", "DEAL_PAUSE"):
        monkeypatch.setattr(timers, name, 0.001)
    monkeypatch.setattr("game.table.turn_clock.SHOWING_GRACE", 0.001)
    for pace, timing in TIMINGS.items():
        monkeypatch.setitem(TIMINGS, pace, timing._replace(window=0.02))


def clock_set_to(moment):
    """Let the bot's wall clock run on from this moment."""
    behind = time.time() - moment
    return patch.object(discord.utils, "utcnow", lambda: datetime.fromtimestamp(time.time() - behind, UTC))


def seated(table):
    return [Person(seat.user_id, table.guild_id, table.channel_id) for seat in table.seats if seat.here]


async def play(transport, bot_for, people, until):
    """Play from the panels. `bot_for()` gives the bots that hear each click."""
    idle, choice_on = 0, lru_cache(len(people))(lambda message: Panel(message.blocks, "en").choice())
    async with asyncio.timeout(120):
        while not await until():
            idle += 1
            for person in people:
                message = transport.panels.get(person.id)
                if choice := message and choice_on(message):
                    clicks = [
                        transport.click(bot, person, message, choice.custom_id, choice.values)
                        for bot in bot_for()
                    ]
                    await asyncio.gather(*clicks)
                    idle = 0
                elif not message or idle % 20 == 19:
                    await transport.command(bot_for()[0], person, "hand")
            await asyncio.sleep(0.002)
