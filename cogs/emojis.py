"""Uploads the deck as application emojis, once."""

import asyncio
import logging

import discord

from cogs import art, wire, workers
from cogs.live.hall import Hall
from cogs.ui.voice import Deck
from game.cards import FACES, Card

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


async def provide_deck(hall: Hall) -> None:
    """Give the hall its deck. Until then, and if this fails, cards are plain text."""
    for delay in (0, *_RETRY_SECONDS):
        await asyncio.sleep(delay)
        try:
            hall.deck = await _upload_missing(hall.client)
        except wire.FAILURES as error:
            log.warning("the card emojis could not be uploaded, so cards are text: %s", wire.describe(error))
        else:
            return
