"""Uploads the deck as application emojis, once."""

import logging
from contextlib import suppress

import discord

from cogs.delivery.http import faults
from cogs.delivery.http.retrying import retry
from cogs.delivery.http.traffic import in_time
from cogs.screens import art
from cogs.screens.formatter import Deck, Formatter
from game.cards import FACES, Card
from game.table.seats import Preferences
from runtime import workers

log = logging.getLogger(__name__)

_RETRY_SECONDS = (30, 300, 3600)


def emoji_name(card: Card) -> str:
    return f"{card}_{art.ART_VERSION}"


async def _upload_missing(client: discord.Client) -> Deck:
    ids = {emoji.name: emoji.id for emoji in await client.fetch_application_emojis()}
    for card in FACES:
        if (name := emoji_name(card)) not in ids:
            image = await workers.draw(art.card_emoji, card)
            ids[name] = (await client.create_application_emoji(name=name, image=image)).id
    return Deck({card: (emoji_name(card), ids[emoji_name(card)]) for card in FACES})


class CardEmojis:
    """Until they are uploaded, and if that fails, cards are plain text."""

    def __init__(self) -> None:
        self.deck: Deck | None = None

    def formatter(self, language: str, preferences: Preferences) -> Formatter:
        if preferences.text_only:
            return Formatter(language, text_only=True, spelled=True)
        return Formatter(language, self.deck)

    async def upload(self, client: discord.Client) -> None:
        delays = iter(_RETRY_SECONDS)  # A wait that Discord asks for uses none of them up.

        def wait_after(error: Exception, failures: int) -> float | None:
            if wait := faults.asked_wait(error):
                return wait
            log.warning("the card emojis could not be uploaded: %s", faults.describe(error))
            passing = faults.fault_of(error) is faults.Fault.PASSING
            return next(delays, _RETRY_SECONDS[-1] if passing else None)

        async def request() -> None:
            async with in_time(only_requests=True):
                self.deck = await _upload_missing(client)

        with suppress(*faults.FAILURES):
            await retry(request, wait_after)
