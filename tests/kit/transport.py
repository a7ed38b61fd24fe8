"""A stand-in for Discord's HTTP and gateway, light enough for thousands of tables.

SimCord checks far more, but costs far more than the bot does, and runs one bot at a time.
"""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

import discord
from discord.http import Route
from discord.utils import _from_json, _to_json
from discord.webhook.async_ import AsyncWebhookAdapter, async_context

from cogs.screens.blocks import Block
from tests.kit.fingers import mean_every_tap

Json = dict[str, Any]
_BOT = {"id": "900", "username": "Hollywood", "discriminator": "0", "avatar": None, "bot": True}
_EPHEMERAL, _V2 = 1 << 6, 1 << 15
_UPDATE, _DEFER_UPDATE, _MODAL = 7, 6, 9
_serial = count()


class Person(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    permissions: int = 0
    has_own_install: bool = False  # On a server that has not added the bot.


def people_at(number: int, count: int = 4) -> list[Person]:
    """The people of the table that `positions.placed` gives this number."""
    return [Person(number * 10 + seat, number << 22, number) for seat in range(count)]


class Message(NamedTuple):
    id: int
    private: bool
    sent: bytes | str  # The components as JSON. With an emoji in it, a str would take four times the memory.

    @property
    def components(self) -> str:
        return self.sent if isinstance(self.sent, str) else self.sent.decode()

    @property
    def blocks(self) -> list[Block]:
        blocks: list[Block] = _from_json(self.sent)
        return blocks


def _snowflake() -> int:
    return discord.utils.time_snowflake(discord.utils.utcnow()) + next(_serial) % 2**22


def _user(user_id: int) -> Json:
    return {"id": str(user_id), "username": f"player{user_id}", "discriminator": "0", "avatar": None}


def _message(message: Message, channel_id: int) -> Json:
    return {
        **{"id": str(message.id), "channel_id": str(channel_id), "author": _BOT, "type": 0, "content": ""},
        **{"timestamp": "2026-01-01T00:00:00+00:00", "edited_timestamp": None, "tts": False, "pinned": False},
        **{"mention_everyone": False, "mentions": [], "mention_roles": [], "attachments": [], "embeds": []},
        **{"flags": _V2 | (_EPHEMERAL if message.private else 0), "components": message.blocks},
    }


def _attachments(body: Json) -> list[Json]:
    return [
        {
            "id": str(each["id"] or _snowflake()),
            "filename": each["filename"],
            "size": 1,
            "url": "",
            "proxy_url": "",
        }
        for each in body.get("attachments", ())
    ]


class Transport:
    """Keeps only each person's newest panel and each channel's newest public message with controls."""

    def __init__(self, latency: float = 0) -> None:
        self.latency = latency
        self.panels: dict[int, Message] = {}
        self.tables: dict[int, Message] = {}
        self.forms: dict[int, Json] = {}  # Each person's latest modal.
        self.nicknames: dict[int, str] = {}
        self.requests: Counter[str] = Counter()
        self.global_request_times: list[float] = []
        self.on_table: Callable[[int, str], None] | None = None  # Hears each public message: channel, JSON.
        self.on_panel: Callable[[int, str], None] | None = None  # And each private one: user, JSON.
        self.listener: discord.Client | None = None  # The gateway tells it of every public post and edit.
        self._waiting: dict[str, asyncio.Future[float]] = {}
        self._emojis: list[Json] = []
        self.arrived_at = 0.0  # When the latest interaction reached the bot.

    def install(self, client: discord.Client) -> None:
        """Route this client's requests here, and the interaction requests of the calling task's children."""
        adapter = AsyncWebhookAdapter()  # type: ignore[no-untyped-call]
        adapter.request = self._webhook  # type: ignore[method-assign]
        async_context.set(adapter)
        client.http.request = self._http  # type: ignore[method-assign]

    async def connect(self, client: discord.Client) -> None:
        self.install(client)
        await client.login("offline")
        mean_every_tap(client)  # Only now does a bot have its router.

    def _interact(
        self, client: discord.Client, person: Person, kind: int, data: Json, on: Message | None
    ) -> asyncio.Future[float]:
        if client.get_guild(person.guild_id) is None:
            # The gateway would have sent the server long before.
            client._connection._add_guild_from_data({"id": person.guild_id})  # type: ignore[typeddict-item]
        id = _snowflake()
        # The token carries what later requests need, so that nothing piles up here.
        original = on or Message(id, False, "")
        token = f"{id}-{person.id}-{person.channel_id}-{original.id}-{int(original.private)}"
        everything = str(discord.Permissions.all().value)
        payload: Json = {
            **{
                "id": str(id),
                "application_id": _BOT["id"],
                "type": kind,
                "token": token,
                "version": 1,
                "data": data,
            },
            **{"guild_id": str(person.guild_id), "locale": "en-US", "app_permissions": everything},
            "attachment_size_limit": 10 * 2**20,
            "channel": {"id": str(person.channel_id), "type": 0, "name": "cards", "position": 0},
            "member": {
                "user": _user(person.id),
                "roles": [],
                "joined_at": None,
                "flags": 0,
                "permissions": str(person.permissions),
            },
        }
        if person.has_own_install:
            payload["authorizing_integration_owners"] = {"1": str(person.id)}
        if on:
            payload["message"] = _message(on, person.channel_id)
        answered = self._waiting[token] = asyncio.get_running_loop().create_future()
        self.arrived_at = time.perf_counter()
        client._connection.parsers["INTERACTION_CREATE"](payload)
        return answered

    def click(
        self,
        client: discord.Client,
        person: Person,
        on: Message,
        custom_id: str,
        values: list[str] | dict[str, str] | None = None,
    ) -> asyncio.Future[float]:
        """Resolves, once the answer has arrived, to the `perf_counter` time at which the bot sent it.

        A dict of `values` submits a modal.
        """
        if isinstance(values, dict):
            inputs = [
                {
                    "custom_id": name,
                    **({"type": 3, "values": [value]} if value.isdigit() else {"type": 4, "value": value}),
                }
                for name, value in values.items()
            ]
            labelled = [{"type": 18, "component": each} for each in inputs]
            return self._interact(client, person, 5, {"custom_id": custom_id, "components": labelled}, on)
        data: Json = {"custom_id": custom_id, "component_type": 3 if values else 2, "values": values or []}
        return self._interact(client, person, 3, data, on)

    def command(
        self, client: discord.Client, person: Person, name: str, **options: int
    ) -> asyncio.Future[float]:
        given = [{"name": key, "type": 4, "value": value} for key, value in options.items()]
        data = {
            "id": "901",
            "name": "hollywood",
            "type": 1,
            "options": [{"name": name, "type": 1, "options": given}],
        }
        return self._interact(client, person, 2, data, None)

    def _store(
        self,
        body: Json,
        message_id: int,
        private: bool,
        user_id: int,
        channel_id: int,
        *,
        new: bool,
        answered: bool = True,
    ) -> Json:
        components = _to_json(body.get("components", []))
        message = Message(message_id, private, components.encode())
        shelf, key = (self.panels, user_id) if private else (self.tables, channel_id)
        if hear := self.on_panel if private else self.on_table:
            hear(key, components)
        is_newest = key not in shelf or shelf[key].id == message_id or new
        if is_newest and ("custom_id" in components or ".txt" in components or not new):
            shelf[key] = message
        if private and not answered:  # Discord sends nothing back.
            return {"id": str(message_id)}
        stored = _message(message, channel_id) | {"attachments": _attachments(body)}
        if not private:
            self._tell_listener("MESSAGE_CREATE" if new else "MESSAGE_UPDATE", stored)
        return stored

    def _tell_listener(self, event: str, message: Json) -> None:
        if self.listener and (parse := self.listener._connection.parsers.get(event)):
            parse(_from_json(_to_json(message | {"guild_id": str(int(message["channel_id"]) << 22)})))

    def chat(self, person: Person) -> None:
        message = _message(Message(_snowflake(), False, "[]"), person.channel_id)
        member: Json = {"roles": [], "joined_at": None, "flags": 0}
        self._tell_listener(
            "MESSAGE_CREATE", message | {"author": _user(person.id), "member": member, "flags": 0}
        )

    async def _webhook(
        self, route: Route, session: object, *, payload: Json | None = None, **rest: Any
    ) -> Any:
        sent_at = time.perf_counter()
        body = payload or (json.loads(rest["multipart"][0]["value"]) if rest.get("multipart") else {})
        token = str(route.webhook_token)
        id, user_id, channel_id, original, private = map(int, token.split("-"))
        self.requests["interaction"] += 1
        await asyncio.sleep(self.latency)
        if route.method == "DELETE":
            return None
        if not route.url.endswith("/callback"):
            target = route.url.rpartition("/")[2]
            if route.method == "POST":
                is_private = bool(body.get("flags", 0) & _EPHEMERAL)
                return self._store(body, _snowflake(), is_private, user_id, channel_id, new=True)
            panel = self.panels.get(user_id)
            message_id = int(target) if target.isdigit() else id if panel and panel.id == id else original
            return self._store(
                body, message_id, bool(panel and panel.id == message_id), user_id, channel_id, new=False
            )
        data, kind = body.get("data", {}), body["type"]
        response: Json = {"interaction": {"id": str(id), "type": 3}}
        if kind == _MODAL:
            self.forms[user_id] = data
        elif kind != _DEFER_UPDATE:
            in_place = kind == _UPDATE
            is_private = bool(private if in_place else data.get("flags", 0) & _EPHEMERAL)
            message = self._store(
                data,
                original if in_place else id,
                is_private,
                user_id,
                channel_id,
                new=not in_place,
                answered=bool(rest.get("params")),
            )
            response["interaction"]["response_message_id"] = message["id"]
            response["resource"] = {"type": kind, "message": message}
        if not (answered := self._waiting.pop(token)).done():
            answered.set_result(sent_at)
        return response if rest.get("params") else None

    async def _http(self, route: Route, *, form: Any = None, **rest: Any) -> Any:
        body = rest.get("json") or (json.loads(form[0]["value"]) if form else {})
        self.global_request_times.append(time.perf_counter())
        if "/members/" in route.path:
            self.requests["member"] += 1
            await asyncio.sleep(self.latency)
            user_id = int(route.url.rpartition("/")[2])
            member: Json = {"user": _user(user_id), "roles": [], "joined_at": None, "flags": 0}
            return member | {"nick": self.nicknames.get(user_id)}
        if route.channel_id is None:
            return self._application(route, body)
        self.requests["global"] += 1
        await asyncio.sleep(self.latency)
        if route.method == "DELETE":
            return None
        if route.url.endswith("/threads"):
            return {"id": str(_snowflake())}
        new = route.method == "POST"
        message_id = _snowflake() if new else int(route.url.rpartition("/")[2])
        return self._store(body, message_id, False, 0, int(route.channel_id), new=new)

    def _application(self, route: Route, body: Any) -> Any:
        answers: dict[tuple[str, str], Callable[[], Any]] = {
            ("GET", "/users/@me"): lambda: _BOT,
            ("GET", "/oauth2/applications/@me"): lambda: {
                **{"id": _BOT["id"], "name": "Hollywood", "description": "", "icon": None, "verify_key": ""},
                **{"bot_public": True, "bot_require_code_grant": False, "owner": _user(1)},
            },
            ("GET", "/applications/{application_id}/emojis"): lambda: {"items": self._emojis},
            ("POST", "/applications/{application_id}/emojis"): lambda: self._add_emoji(body["name"]),
            ("GET", "/applications/{application_id}/commands"): list,
            ("PUT", "/applications/{application_id}/commands"): list,
        }
        return answers[route.method, route.path]()

    def _add_emoji(self, name: str) -> Json:
        self._emojis.append({"id": str(_snowflake()), "name": name})
        return self._emojis[-1]
