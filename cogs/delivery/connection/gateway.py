"""Stands between the gateway's events and discord.py's parsers."""

import logging
import traceback
from collections.abc import Callable
from functools import partial
from typing import Any

import discord

from cogs.delivery.interactions.doubled_taps import CLICKED_BLOCKS
from runtime.metrics import Metrics

log = logging.getLogger(__name__)


def trim_events(client: discord.Client, posts_in: Callable[[int], bool]) -> None:
    """Parse nothing that the bot never reads. Each edit of a table comes back as an event."""
    parsers = client._connection.parsers
    parse_message, parse_interaction = parsers["MESSAGE_CREATE"], parsers["INTERACTION_CREATE"]

    def message(data: dict[str, Any]) -> None:
        if posts_in(int(data["channel_id"])):
            parse_message(data | {"components": []})

    def interaction(data: dict[str, Any]) -> None:
        if clicked := data.get("message"):
            unparsed = data["data"] | {CLICKED_BLOCKS: clicked.get("components", [])}
            data = data | {"data": unparsed, "message": clicked | {"components": []}}
        parse_interaction(data)

    parsers.update(MESSAGE_CREATE=message, MESSAGE_UPDATE=lambda data: None, INTERACTION_CREATE=interaction)


def survive_bad_events(client: discord.Client, metrics: Metrics) -> None:
    """An error in a parser would end the process. Without READY there is no session to go on with."""

    def guarded(event: str, parse: Callable[[Any], None], data: Any) -> None:
        try:
            parse(data)
        except Exception as error:
            metrics.errors.labels("event").inc()
            # The error's own text could quote the event, with its token.
            at = traceback.extract_tb(error.__traceback__)[-1]
            log.error("one %s is lost: %s at %s:%s", event, type(error).__name__, at.filename, at.lineno)

    parsers = client._connection.parsers
    parsers.update(
        {event: partial(guarded, event, parse) for event, parse in parsers.items() if event != "READY"}
    )
