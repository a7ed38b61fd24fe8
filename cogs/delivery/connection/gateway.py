"""Spares discord.py from parsing what the bot never reads. Each edit of a table comes back as an event."""

from collections.abc import Callable
from typing import Any

import discord

from cogs.delivery.interactions.doubled_taps import CLICKED_BLOCKS


def trim_events(client: discord.Client, shows_a_table: Callable[[int], bool]) -> None:
    parsers = client._connection.parsers
    parse_message, parse_interaction = parsers["MESSAGE_CREATE"], parsers["INTERACTION_CREATE"]

    def message(data: dict[str, Any]) -> None:
        if shows_a_table(int(data["channel_id"])):
            parse_message(data | {"components": []})

    def interaction(data: dict[str, Any]) -> None:
        if clicked := data.get("message"):
            unparsed = data["data"] | {CLICKED_BLOCKS: clicked.get("components", [])}
            data = data | {"data": unparsed, "message": clicked | {"components": []}}
        parse_interaction(data)

    parsers.update(MESSAGE_CREATE=message, MESSAGE_UPDATE=lambda data: None, INTERACTION_CREATE=interaction)
