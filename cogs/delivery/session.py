"""Logs in and stays connected, and puts into one line why that could not be done."""

from collections.abc import Callable

import discord

from cogs.delivery import endpoints
from cogs.delivery.client import Hollywood
from runtime.settings import SettingError

PORTAL = "https://discord.com/developers/applications"


class Unreachable(Exception):
    """Discord cannot be reached now. A later start may do better."""


async def stay_online(bot: Hollywood, logged_in: Callable[[], None]) -> None:
    try:
        await bot.login(bot.config.token)
        logged_in()
        await bot.connect()
    except discord.LoginFailure:
        raise SettingError(f"Discord rejected DISCORD_TOKEN: reset it under Bot at {PORTAL}.") from None
    except (*endpoints.FAILURES, discord.GatewayNotFound, discord.ConnectionClosed) as error:
        raise Unreachable(f"Discord cannot be reached ({endpoints.describe(error)}).") from None
