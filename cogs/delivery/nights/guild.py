"""A night's server, as the gateway has described it."""

import discord

from game.refusal import Refusal


def described_guild(client: discord.Client, guild_id: int) -> discord.Guild | None:
    """None if the bot is not in it. Refuses while its threads and roles are unknown, as after each login."""
    guild = client.get_guild(guild_id)
    if guild.unavailable if guild else not client.is_ready():
        raise Refusal("stale")
    return guild
