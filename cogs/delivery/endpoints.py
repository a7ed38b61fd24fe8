"""Puts a Screen on the wire, and reads Discord's errors.

Requests go through discord.py's own senders, with their rate limiting and retries, but beneath its views
and models: building a view and parsing the answer into a Message took a third of a move's CPU. This is the
one module that uses discord.py's internals, and is why its minor version is pinned.
"""

import asyncio
import io
from enum import Enum, auto
from json import dumps
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import aiohttp
import discord
from discord import InteractionResponseType
from discord.http import Route
from discord.webhook.async_ import async_context

from cogs.screens.blocks import Screen, Upload, walk
from runtime import workers

# What a request to Discord can raise without there being a bug here.
FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
TOKEN_LIFE = 15 * 60 - 15
REQUEST_SECONDS = 30  # A request that hangs holds up its table's other messages.

Json = dict[str, Any]
_EPHEMERAL, _COMPONENTS_V2 = 1 << 6, 1 << 15
_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"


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


class _Body(NamedTuple):
    json: Json
    upload: Upload | None = None

    def arguments(self, as_json: str, as_form: str) -> Json:
        """For discord.py's two request methods, which name the same things differently."""
        if self.upload is None:
            return {as_json: self.json}
        file = discord.File(io.BytesIO(self.upload.args[0]), self.upload.name)
        form = [
            {"name": "payload_json", "value": dumps(self.json)},
            {"name": "files[0]", "value": file.fp, "filename": file.filename},
        ]
        return {as_form: form, "files": [file]}


async def drawn(screen: Screen) -> Screen:
    """The screen with its file made, so that sending it takes no more work."""
    if (upload := screen.upload) and upload.make is not bytes:
        data = await workers.draw(upload.make, *upload.args)
        return screen._replace(upload=Upload(upload.name, bytes, (data,)))
    return screen


async def _message(screen: Screen, *, private: bool = False, kept: list[Json] | None = None) -> _Body:
    """With `kept`, the message keeps its file: the one named, or whichever it has if the list is empty."""
    json: Json = {
        "components": screen.blocks,
        "flags": _COMPONENTS_V2 | (_EPHEMERAL if private else 0),
        "allowed_mentions": {"parse": [], "users": [str(screen.mention)] if screen.mention else []},
    }
    if kept is not None:
        return _Body(json | ({"attachments": kept} if kept else {}))
    upload = (await drawn(screen)).upload
    json["attachments"] = [{"id": 0, "filename": upload.name}] if upload else []
    return _Body(json, upload)


def uploads_of(message: Json) -> list[Json]:
    """How an edit names the picture that this message already has."""
    found = {each["id"]: each["filename"] for each in message.get("attachments", ())}
    for block in walk(message.get("components", ())):
        for media in [item["media"] for item in block.get("items", ())]:
            if media.get("attachment_id"):
                found.setdefault(media["attachment_id"], urlsplit(media["url"]).path.rpartition("/")[2])
    return [{"id": id, "filename": name} for id, name in found.items()]


class Token:
    """An interaction. For 15 minutes it can post and edit, outside the global limit.

    A message id of None means the message that it was answered with.
    """

    __slots__ = ("_application_id", "_id", "_session", "_token", "dies_at")

    def __init__(self, interaction: discord.Interaction) -> None:
        self._id, self._application_id = interaction.id, interaction.application_id
        self._token, self._session = interaction.token, interaction._session
        self.dies_at = now() + TOKEN_LIFE

    @property
    def alive(self) -> bool:
        return now() < self.dies_at

    def drop(self) -> None:
        self.dies_at = 0

    async def _request(self, method: str, path: str, id: int, body: _Body | None, **query: int) -> Any:
        route = Route(method, path, webhook_id=id, webhook_token=self._token)
        arguments = body.arguments("payload", "multipart") if body else {}
        async with asyncio.timeout(REQUEST_SECONDS):
            return await async_context.get().request(route, self._session, params=query or None, **arguments)

    async def _call_back(self, kind: InteractionResponseType, body: _Body, **query: int) -> Any:
        body = body._replace(json={"type": kind.value, "data": body.json})
        return await self._request("POST", _CALLBACK, self._id, body, **query)

    async def _follow_up(
        self, method: str, message: int | str | None, body: _Body | None, **query: int
    ) -> Any:
        path = _WEBHOOK if message is None else f"{_WEBHOOK}/messages/{message}"
        return await self._request(method, path, self._application_id, body, **query)

    async def defer(self, *, thinking: bool) -> None:
        if thinking:
            await self._call_back(
                InteractionResponseType.deferred_channel_message, _Body({"flags": _EPHEMERAL})
            )
        else:
            await self._call_back(InteractionResponseType.deferred_message_update, _Body({}))

    async def answer(self, screen: Screen, *, private: bool) -> int:
        body = await _message(screen, private=private)
        response = await self._call_back(InteractionResponseType.channel_message, body, with_response=1)
        return int(response["interaction"]["response_message_id"])

    async def answer_in_place(self, screen: Screen) -> None:
        await self._call_back(InteractionResponseType.message_update, await _message(screen))

    async def post(self, screen: Screen, *, private: bool = False) -> int:
        return int(
            (await self._follow_up("POST", None, await _message(screen, private=private), wait=1))["id"]
        )

    async def edit(self, message_id: int | None, screen: Screen, kept: list[Json] | None = None) -> Json:
        body = await _message(screen, kept=kept)
        return dict(await self._follow_up("PATCH", message_id or "@original", body))

    async def answer_id(self) -> int:
        return int((await self._follow_up("GET", "@original", None))["id"])

    async def delete(self, message_id: int | None) -> None:
        await self._follow_up("DELETE", message_id or "@original", None)


class BotChannel:
    """A channel, reached with the bot's own token. Each request counts against the global limit."""

    def __init__(self, client: discord.Client, channel_id: int) -> None:
        self._client, self._id = client, channel_id

    async def _request(self, method: str, message_id: int | None, body: _Body | None) -> Any:
        path = "/channels/{channel_id}/messages" + ("/{message_id}" if message_id else "")
        route = Route(method, path, channel_id=self._id, message_id=message_id)
        async with asyncio.timeout(REQUEST_SECONDS):
            return await self._client.http.request(route, **(body.arguments("json", "form") if body else {}))

    async def post(self, screen: Screen, nonce: str) -> int:
        """Discord posts only once for a nonce, so a retry after a lost answer is safe."""
        body = await _message(screen)
        body.json.update(nonce=nonce, enforce_nonce=True)
        return int((await self._request("POST", None, body))["id"])

    async def edit(self, message_id: int, screen: Screen, kept: list[Json] | None) -> Json:
        return dict(await self._request("PATCH", message_id, await _message(screen, kept=kept)))

    async def delete(self, message_id: int) -> None:
        await self._request("DELETE", message_id, None)
