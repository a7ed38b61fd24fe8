"""Asks a shard's gateway for a sign of life.

discord.py has no public way to, and asks only every 41 s itself.
"""

import asyncio
import time
from contextlib import suppress
from math import inf

import discord
from discord.gateway import DiscordWebSocket

_ANSWER_SECONDS = 3
_RESUMABLE = 4000


def _socket(client: discord.AutoShardedClient, shard_id: int) -> DiscordWebSocket | None:
    shard = client.get_shard(shard_id)
    return shard._parent.ws if shard and not shard.is_closed() else None


def silent_for(client: discord.AutoShardedClient, shard_id: int) -> float:
    socket = _socket(client, shard_id)
    return time.perf_counter() - socket._keep_alive._last_recv if socket and socket._keep_alive else inf


async def answers(client: discord.AutoShardedClient, shard_id: int) -> bool:
    """Send a heartbeat. Frames keep their order, so any that comes back has all earlier clicks before it."""
    socket, asked = _socket(client, shard_id), time.perf_counter()
    if socket and socket._keep_alive:
        with suppress(OSError, discord.ConnectionClosed):
            async with asyncio.timeout(_ANSWER_SECONDS):
                await socket.send_heartbeat(socket._keep_alive.beat())
                while silent_for(client, shard_id) > time.perf_counter() - asked:
                    await asyncio.sleep(0.02)
                return True
    return False


async def hang_up(client: discord.AutoShardedClient, shard_id: int) -> None:
    """discord.py then resumes the session on a new connection."""
    if socket := _socket(client, shard_id):
        with suppress(OSError):
            async with asyncio.timeout(_ANSWER_SECONDS):
                await socket.close(_RESUMABLE)
