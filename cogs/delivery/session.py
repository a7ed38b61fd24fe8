"""Logs in and stays connected, and puts into one line why that could not be done."""

import logging
from collections.abc import Awaitable, Callable

import discord

from cogs.delivery.client import Hollywood
from cogs.delivery.http import certificates, faults
from cogs.delivery.http.retrying import retry
from cogs.delivery.http.traffic import in_time
from runtime.settings import SettingError

log = logging.getLogger(__name__)

PORTAL = "https://discord.com/developers/applications"
_TRIES = 3
# The gateway's closes that no new try gets past.
_ADVICE = {
    4004: f"Discord rejected DISCORD_TOKEN: reset it under Bot at {PORTAL}.",
    4010: "Discord rejected this process's shards (4010): check SHARD_COUNT and SHARD_IDS, or unset both.",
    4011: "Discord requires more shards (4011): raise SHARD_COUNT, or unset it to use Discord's number.",
    4012: "Discord no longer speaks this version of its gateway (4012): upgrade Hollywood.",
    4013: "Discord rejected the bot's intents (4013): upgrade Hollywood.",
    4014: f"Discord does not allow the bot's intents (4014): check them under Bot at {PORTAL}.",
}


class Unreachable(Exception):
    """Discord cannot be reached now. A later start may do better."""


def _wait_after(error: Exception, failures: int) -> float | None:
    """Sit out any wait that Discord asks for, since a new process would not know of it, and a few 5xx."""
    if not faults.asked_wait(error) and failures >= _TRIES:
        return None
    log.warning("Discord does not let the bot in yet: %s", faults.describe(error))
    return faults.retry_delay(error, failures)


async def _patiently(step: Callable[[], Awaitable[None]]) -> None:
    async def request() -> None:
        async with in_time(only_requests=True):
            await step()

    await retry(request, _wait_after, catching=(discord.RateLimited, discord.DiscordServerError))


async def stay_online(bot: Hollywood, logged_in: Callable[[], None]) -> None:
    async def log_in() -> None:
        # Each login makes a new session, and leaves that of a failed one open.
        await bot.http.close()
        bot.http.connector = discord.utils.MISSING
        await bot.login(bot.config.token)

    try:
        await _patiently(log_in)
        logged_in()
        await _patiently(bot.connect)
    except discord.LoginFailure:
        raise SettingError(_ADVICE[4004]) from None
    except discord.PrivilegedIntentsRequired:
        raise SettingError(_ADVICE[4014]) from None
    except discord.ConnectionClosed as error:
        if error.code in _ADVICE:
            raise SettingError(_ADVICE[error.code]) from None
        raise Unreachable(f"Discord closed the gateway with code {error.code}.") from None
    except (*faults.FAILURES, discord.GatewayNotFound) as error:
        cause = error.__cause__ if isinstance(error, discord.GatewayNotFound) else None
        if advice := certificates.advice(cause or error, "en"):
            raise Unreachable(advice) from None
        reason = faults.describe(cause if isinstance(cause, Exception) else error)
        raise Unreachable(f"Discord cannot be reached ({reason}).") from None
