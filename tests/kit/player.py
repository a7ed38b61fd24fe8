"""Reading the bot's messages as a player does."""

from collections.abc import Sequence

from cogs.screens.blocks import Block, walk
from cogs.screens.language import LANGUAGES, translate


def words(blocks: Sequence[Block]) -> str:
    return "\n".join(block["content"] for block in walk(blocks) if "content" in block)


def controls(blocks: Sequence[Block]) -> list[Block]:
    return [block for block in walk(blocks) if "custom_id" in block]


def live_controls(blocks: Sequence[Block]) -> list[Block]:
    return [control for control in controls(blocks) if not control.get("disabled")]


def too_soon(text: str) -> bool:
    return any(translate(language, "refused-too-soon") in text for language in LANGUAGES)
