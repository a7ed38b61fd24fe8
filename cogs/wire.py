"""Puts a Screen on the wire, and reads Discord's errors."""

import asyncio
import io
from enum import Enum, auto
from typing import Any

import aiohttp
import discord

from cogs.ui.blocks import Block, Screen, Upload

# What a request to Discord can raise without there being a bug here.
FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
TOKEN_LIFE = 15 * 60 - 15
NO_MENTIONS = discord.AllowedMentions.none()


def now() -> float:
    return discord.utils.utcnow().timestamp()


class Fault(Enum):
    PASSING = auto()  # Worth trying again.
    ANSWERED = auto()
    TOKEN_DEAD = auto()
    MESSAGE_GONE = auto()
    NOT_EDITABLE = auto()  # Past the edit cap, or in an archived thread. A new message works.
    CHANNEL_GONE = auto()
    BARRED = auto()
    REJECTED = auto()  # Discord did not accept the request itself.


_CODES = {
    40060: Fault.ANSWERED,
    10062: Fault.TOKEN_DEAD,
    10015: Fault.TOKEN_DEAD,
    50027: Fault.TOKEN_DEAD,
    10008: Fault.MESSAGE_GONE,
    30046: Fault.NOT_EDITABLE,
    50083: Fault.NOT_EDITABLE,
    10003: Fault.CHANNEL_GONE,
    160005: Fault.BARRED,
}


def fault_of(error: Exception) -> Fault:
    if not isinstance(error, discord.HTTPException):
        return Fault.PASSING
    if error.code in _CODES:
        return _CODES[error.code]
    if error.status == 429 or error.status >= 500:
        return Fault.PASSING
    return Fault.BARRED if error.status in (401, 403) else Fault.REJECTED


def describe(error: Exception) -> str:
    """For logs. An error's own text can quote a token's URL, or a hand."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


class _Layout(discord.ui.LayoutView):
    """Ready-made components. It counts as finished, so discord.py never stores it or routes clicks to it."""

    def __init__(self, blocks: list[Block]) -> None:
        super().__init__(timeout=None)
        self._blocks = blocks

    def to_components(self) -> list[Block]:
        return self._blocks

    def has_components_v2(self) -> bool:
        return True

    def is_finished(self) -> bool:
        return True


async def drawn(screen: Screen) -> Screen:
    """The screen with its file made, so that sending it takes no more work."""
    if (upload := screen.upload) and upload.make is not bytes:
        return screen._replace(
            upload=Upload(upload.name, bytes, (await asyncio.to_thread(upload.make, *upload.args),))
        )
    return screen


async def _files(screen: Screen) -> list[discord.File]:
    upload = (await drawn(screen)).upload
    return [discord.File(io.BytesIO(upload.args[0]), upload.name)] if upload else []


def _common(screen: Screen) -> dict[str, Any]:
    mentions = NO_MENTIONS
    if screen.mention:
        mentions = NO_MENTIONS.merge(discord.AllowedMentions(users=[discord.Object(screen.mention)]))
    return {"view": _Layout(screen.blocks), "allowed_mentions": mentions}


async def for_send(screen: Screen) -> dict[str, Any]:
    files = await _files(screen)
    return _common(screen) | ({"files": files} if files else {})


async def for_edit(screen: Screen, *, keep_upload: bool = False) -> dict[str, Any]:
    return _common(screen) | ({} if keep_upload else {"attachments": await _files(screen)})


class Token:
    """An answered interaction. For 15 minutes it can post and edit, outside the global limit.

    A message id of None means the message that it was answered with.
    """

    __slots__ = ("_interaction", "dies_at")

    def __init__(self, interaction: discord.Interaction, received_at: float) -> None:
        # The clicked message is most of an interaction's memory, and is no longer needed.
        interaction.message = interaction.data = None
        self._interaction = interaction
        self.dies_at = received_at + TOKEN_LIFE

    @property
    def alive(self) -> bool:
        return now() < self.dies_at

    def drop(self) -> None:
        self.dies_at = 0

    async def post(self, screen: Screen, *, private: bool = False) -> int:
        message = await self._interaction.followup.send(
            wait=True, ephemeral=private, **await for_send(screen)
        )
        return int(message.id)

    async def edit(self, message_id: int | None, screen: Screen, *, keep_upload: bool = False) -> None:
        fields = await for_edit(screen, keep_upload=keep_upload)
        if message_id is None:
            await self._interaction.edit_original_response(**fields)
        else:
            await self._interaction.followup.edit_message(message_id, **fields)

    async def delete(self, message_id: int | None) -> None:
        if message_id is None:
            await self._interaction.delete_original_response()
        else:
            await self._interaction.followup.delete_message(message_id)
