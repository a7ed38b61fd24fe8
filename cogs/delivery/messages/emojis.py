"""Uploads the decks as application emojis, once."""

import asyncio
import logging
from contextlib import suppress
from functools import lru_cache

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
_TEXT_AFTER_A_REFUSAL = 3600
_shared_formatter = lru_cache(maxsize=64)(Formatter)  # Thousands of cached sentences each hold theirs.


def emoji_name(card: Card, two_colours: bool = False) -> str:
    """The two decks share the cards that look the same in both."""
    return f"{card}_{art.ART_VERSION}" + "b" * (two_colours and art.differs_in_two_colours(card))


async def _upload_missing(client: discord.Client, two_colours: bool) -> Deck:
    ids = {emoji.name: emoji.id for emoji in await client.fetch_application_emojis()}
    names = {card: emoji_name(card, two_colours) for card in FACES}
    for card, name in names.items():
        if name not in ids:
            image = await workers.draw(art.card_emoji, card, two_colours)
            ids[name] = (await client.create_application_emoji(name=name, image=image)).id
    return Deck({card: (name, ids[name]) for card, name in names.items()})


class CardEmojis:
    """Until they are uploaded, and if that fails, cards are plain text. Four colours stand in for two."""

    def __init__(self) -> None:
        self.deck: Deck | None = None
        self.two_colour_deck: Deck | None = None

    def formatter(self, language: str, preferences: Preferences) -> Formatter:
        if preferences.text_only:
            return _shared_formatter(language, text_only=True, spelled=True)
        deck = (preferences.two_colours and self.two_colour_deck) or self.deck
        return _shared_formatter(
            language, deck, two_colours=preferences.two_colours, large_cards=preferences.large_cards
        )

    async def rest(self, client: discord.Client, refusal: Exception) -> None:
        """Use text for a while, and then upload any emoji that has gone missing."""
        if self.deck or self.two_colour_deck:
            self.deck = self.two_colour_deck = None
            log.warning(
                "cards are text for an hour, since Discord refused an emoji: %s", faults.describe(refusal)
            )
            await asyncio.sleep(_TEXT_AFTER_A_REFUSAL)
            await self.upload(client)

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
                self.deck = self.deck or await _upload_missing(client, False)
                self.two_colour_deck = await _upload_missing(client, True)

        with suppress(*faults.FAILURES):
            await retry(request, wait_after)
