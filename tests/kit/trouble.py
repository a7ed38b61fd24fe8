"""Ways to make Discord fail."""

import asyncio
from types import SimpleNamespace
from unittest.mock import patch

import discord

from demo.simulator import intercepted


def failure(status, code=0):
    return discord.HTTPException(
        SimpleNamespace(status=status, reason="injected"), {"code": code, "message": "injected"}
    )


def failing(matches, error, times=1, after_sending=False):
    """Intercept the next requests whose method and URL match."""
    left = [times]

    async def hook(method, url, send):
        if not (left[0] and matches(method, url)):
            return await send()
        left[0] -= 1
        if after_sending:
            await send()
        raise error

    return intercepted(hook)


def is_answer(method, url):
    return url.endswith("/callback")


def is_channel_edit(method, url):
    return method == "PATCH" and "/channels/" in url


async def begin_without_tokens(sim):
    """A game whose table only the channel can edit."""
    people = await sim.begin(2, start={"pace": "relaxed"})
    await sim.restart()
    await sim.wait(10)
    sim.env.http_requests.clear()
    return people


def slow_saves(sim, seconds):
    save = sim.bot.tables.services.saver.save

    async def slow(*args, **options):
        await asyncio.sleep(seconds)
        await save(*args, **options)

    return patch.object(sim.bot.tables.services.saver, "save", slow)
