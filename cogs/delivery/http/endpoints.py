"""Sends a Screen to Discord.

Requests go through discord.py's own senders, but beneath its views and models: building a view and parsing
the answer into a Message took a third of a move's CPU. This module, `faults`, `connection.gateway`,
`connection.heartbeat` and `interactions.place` use discord.py's internals, which is why its minor version
is pinned.
"""

import io
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from json import dumps
from math import inf
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import discord
from discord import InteractionResponseType
from discord.http import Route
from discord.webhook.async_ import async_context

from cogs.delivery.http import faults, limits
from cogs.delivery.http.text_cards import with_text_cards
from cogs.delivery.http.traffic import REQUEST_SECONDS, in_time
from cogs.screens.blocks import Form, Kind, Screen, Upload, walk
from game.table.venue import Venue
from runtime import workers
from runtime.clocks import monotonic

_FOLLOW_UPS_WHEN_VISITING = 5
TOKEN_LIFE = 15 * 60 - 15
_THREAD_MINUTES = 7 * 24 * 60  # Discord's longest, since any table may be paused or change its pace.
_SLOWEST_UPLOAD = 100_000  # bytes a second

Json = dict[str, Any]
_EPHEMERAL, _SILENT, _COMPONENTS_V2 = 1 << 6, 1 << 12, 1 << 15
_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"


def now() -> float:
    return discord.utils.utcnow().timestamp()


class _Body(NamedTuple):
    json: Json
    uploads: Sequence[Upload] = ()

    @property
    def seconds(self) -> float:
        return REQUEST_SECONDS + sum(len(each.args[0]) for each in self.uploads) // _SLOWEST_UPLOAD

    def arguments(self, as_json: str, as_form: str) -> Json:
        """For discord.py's two request methods, which name the same things differently."""
        if not self.uploads:
            return {as_json: self.json}
        files = [discord.File(io.BytesIO(each.args[0]), each.name) for each in self.uploads]
        form = [
            {"name": "payload_json", "value": dumps(self.json)},
            *({"name": f"files[{at}]", "value": f.fp, "filename": f.filename} for at, f in enumerate(files)),
        ]
        return {as_form: form, "files": files}


_FALLS_BACK = ContextVar("falls_back", default=True)


@contextmanager
def without_text_cards() -> Iterator[None]:
    """For a request that is to find out whether Discord takes an emoji."""
    before = _FALLS_BACK.set(False)
    try:
        yield
    finally:
        _FALLS_BACK.reset(before)


async def _send(
    client: discord.Client, request: Callable[[_Body | None], Awaitable[Any]], body: _Body | None
) -> Any:
    """If Discord refuses a card emoji, the same message goes again with text cards."""
    try:
        return await request(body)
    except discord.HTTPException as error:
        if not (body and _FALLS_BACK.get() and faults.blames_emoji(error)):
            raise
        if (plain := with_text_cards(body.json)) == body.json:
            raise
        client.dispatch("card_emoji_refused", error)
    return await request(body._replace(json=plain))


def is_private(message: Json) -> bool:
    return bool(message.get("flags", 0) & _EPHEMERAL)


async def drawn(screen: Screen) -> Screen:
    """The screen with its files made, so that sending it takes no more work."""
    if all(each.make is bytes for each in screen.uploads):
        return screen
    first, *more = [
        Upload(each.name, bytes, (await workers.draw(each.make, *each.args),)) for each in screen.uploads
    ]
    return screen._replace(upload=first, more_uploads=tuple(more))


async def _edited(screen: Screen, kept: Sequence[Json] = ()) -> _Body:
    """With `kept`, the message keeps that file, and no new one is sent."""
    uploads = () if kept else (await drawn(screen)).uploads
    roles = {"roles": [str(screen.role)]} if screen.role else {}
    json: Json = {
        "components": screen.blocks,
        "flags": _COMPONENTS_V2,
        "allowed_mentions": {"parse": [], "users": list(map(str, screen.mentions)), **roles},
        "attachments": [{"id": at, "filename": each.name} for at, each in enumerate(uploads)] or list(kept),
    }
    if screen.mentions or screen.role:
        # A phone's notification shows a message's content, which one in Components V2 cannot have.
        content = "\n".join(block["content"] for block in screen.blocks if block["type"] == Kind.TEXT)
        rows = [block for block in screen.blocks if block["type"] == Kind.ROW]
        json.update(content=content, components=rows, flags=0)
    return _Body(json, uploads)


async def _new(screen: Screen, *, private: bool = False) -> _Body:
    body = await _edited(screen)
    if not (screen.mentions or screen.role):
        body.json["flags"] |= _SILENT | (_EPHEMERAL if private else 0)
    return body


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

    __slots__ = (
        "_application_id",
        "_client",
        "_dies_at",
        "_id",
        "_posts_left",
        "_session",
        "_token",
        "window",
    )

    def __init__(self, interaction: discord.Interaction, venue: Venue) -> None:
        self._id, self._application_id = interaction.id, interaction.application_id
        self._token, self._session = interaction.token, interaction._session
        self._client = interaction.client
        self._dies_at = monotonic() + TOKEN_LIFE
        self._posts_left = inf if venue.posts_freely else _FOLLOW_UPS_WHEN_VISITING
        self.window = limits.RateWindow(*limits.TOKEN_PACE)

    @property
    def alive(self) -> bool:
        return monotonic() < self._dies_at

    @property
    def can_post(self) -> bool:
        return self.alive and self._posts_left > 0

    def drop(self) -> None:
        self._dies_at = -inf

    async def _request(self, method: str, path: str, id: int, body: _Body | None, **query: int) -> Any:
        route = Route(method, path, webhook_id=id, webhook_token=self._token)

        async def request(body: _Body | None) -> Any:
            arguments = body.arguments("payload", "multipart") if body else {}
            async with in_time(body.seconds if body else REQUEST_SECONDS):
                return await async_context.get().request(
                    route, self._session, params=query or None, **arguments
                )

        return await _send(self._client, request, body)

    async def _call_back(self, kind: InteractionResponseType, body: _Body, **query: int) -> Any:
        body = body._replace(json={"type": kind.value, "data": body.json})
        return await self._request("POST", _CALLBACK, self._id, body, **query)

    async def _follow_up(
        self, method: str, message: int | str | None, body: _Body | None, **query: int
    ) -> Any:
        path = _WEBHOOK if message is None else f"{_WEBHOOK}/messages/{message}"
        await self.window.wait()
        with self.window.counting():
            return await self._request(method, path, self._application_id, body, **query)

    async def defer(self, *, thinking: bool) -> None:
        if thinking:
            await self._call_back(
                InteractionResponseType.deferred_channel_message, _Body({"flags": _EPHEMERAL})
            )
        else:
            await self._call_back(InteractionResponseType.deferred_message_update, _Body({}))

    async def answer(self, screen: Screen, *, private: bool) -> Json:
        body = await _new(screen, private=private)
        response = await self._call_back(InteractionResponseType.channel_message, body, with_response=1)
        message = response.get("resource", {}).get("message") or {}
        return {**message, "id": response["interaction"]["response_message_id"]}

    async def answer_in_place(self, screen: Screen) -> None:
        await self._call_back(InteractionResponseType.message_update, await _edited(screen))

    async def open_form(self, form: Form) -> None:
        json = {"custom_id": form.control, "title": form.title, "components": form.fields}
        await self._call_back(InteractionResponseType.modal, _Body(json))

    async def post(self, screen: Screen, *, private: bool = False) -> Json:
        self._posts_left -= 1
        return dict(await self._follow_up("POST", None, await _new(screen, private=private), wait=1))

    async def edit(self, message_id: int | None, screen: Screen, kept: Sequence[Json] = ()) -> Json:
        body = await _edited(screen, kept)
        return dict(await self._follow_up("PATCH", message_id or "@original", body))

    async def fetch_answer(self) -> Json:
        return dict(await self._follow_up("GET", "@original", None))

    async def delete(self, message_id: int | None) -> None:
        await self._follow_up("DELETE", message_id or "@original", None)


class BotChannel:
    """A channel, reached with the bot's own token. Each request counts against the global limit."""

    def __init__(self, client: discord.Client, channel_id: int) -> None:
        self._client, self._id = client, channel_id

    async def _request(self, method: str, message_id: int | None, body: _Body | None) -> Any:
        path = "/channels/{channel_id}/messages" + ("/{message_id}" if message_id else "")
        route = Route(method, path, channel_id=self._id, message_id=message_id)

        async def request(body: _Body | None) -> Any:
            arguments = body.arguments("json", "form") if body else {}
            async with in_time(body.seconds if body else REQUEST_SECONDS):
                return await self._client.http.request(route, **arguments)

        return await _send(self._client, request, body)

    async def open_thread(self, name: str) -> int:
        route = Route("POST", "/channels/{channel_id}/threads", channel_id=self._id)
        body = {
            "name": name[:100],
            "type": discord.ChannelType.public_thread.value,
            "auto_archive_duration": _THREAD_MINUTES,
        }
        async with in_time():
            return int((await self._client.http.request(route, json=body))["id"])

    async def _change(self, method: str, **arguments: Any) -> None:
        route = Route(method, "/channels/{channel_id}", channel_id=self._id)
        async with in_time():
            await self._client.http.request(route, **arguments)

    async def archive_thread(self) -> None:
        await self._change("PATCH", json={"archived": True})

    async def delete_thread(self) -> None:
        await self._change("DELETE")

    async def post(self, screen: Screen, nonce: str) -> Json:
        """Discord posts only once for a nonce, so a retry after a lost answer is safe."""
        body = await _new(screen)
        body.json.update(nonce=nonce, enforce_nonce=True)
        return dict(await self._request("POST", None, body))

    async def edit(self, message_id: int, screen: Screen, kept: Sequence[Json]) -> Json:
        return dict(await self._request("PATCH", message_id, await _edited(screen, kept)))

    async def delete(self, message_id: int) -> None:
        await self._request("DELETE", message_id, None)
