"""The gateway, for one shard: identifying, heartbeats, events and resuming."""

import asyncio
import json
import secrets
import zlib
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum

from aiohttp import WSMsgType, web

from tests.kit.standin import world


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class Link:
    """One connection."""

    def __init__(self, socket, compress):
        self.socket = socket
        self.silent = False  # Nothing gets through either way, and nothing says so.
        self._zlib = zlib.compressobj() if compress == "zlib-stream" else None

    async def send(self, op, data=None):
        await self.send_text(json.dumps({"op": op, "t": None, "s": None, "d": data}))

    async def send_text(self, text):
        if self.silent:
            return
        with suppress(ConnectionError):
            if self._zlib:
                packed = self._zlib.compress(text.encode()) + self._zlib.flush(zlib.Z_SYNC_FLUSH)
                await self.socket.send_bytes(packed)
            else:
                await self.socket.send_str(text)


@dataclass
class Session:
    """Outlives its link, so that a resume gets the events that it missed."""

    link: Link | None
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    events: list = field(default_factory=list)

    async def tell(self, name, data):
        self.events.append(json.dumps({"op": Op.DISPATCH, "t": name, "s": len(self.events) + 1, "d": data}))
        if self.link:
            await self.link.send_text(self.events[-1])


class Gateway:
    def __init__(self, guild):
        self._guild = guild  # A function that describes it.
        self._session = None
        self.url = None
        self.logins = 0  # Identifies and resumes, also refused ones.
        self.refuses_with = None  # A close code for every login.
        self.guild_seconds = 0  # From READY to GUILD_CREATE, which come far apart for a bot on many servers.
        self._describing = None

    @property
    def link(self):
        return self._session and self._session.link

    async def dispatch(self, name, data):
        if self._session:
            await self._session.tell(name, data)

    async def close(self, code):
        await self.link.socket.close(code=code)

    async def serve(self, request):
        # aiohttp would answer a close frame by itself, which a silent link must not.
        socket = web.WebSocketResponse(timeout=1, autoclose=False)
        await socket.prepare(request)
        link = Link(socket, request.query.get("compress"))
        try:
            await link.send(Op.HELLO, {"heartbeat_interval": 41250})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT and not link.silent:
                    payload = frame.json()
                    await self._hear(link, payload["op"], payload["d"])
        finally:
            if self.link is link:
                self._session.link = None
        while link.silent and request.transport:
            await asyncio.sleep(0.1)
        return socket

    async def _hear(self, link, op, data):
        if op == Op.HEARTBEAT:
            await link.send(Op.HEARTBEAT_ACK)
        elif op in (Op.IDENTIFY, Op.RESUME):
            self.logins += 1
            if code := self.refuses_with if data["token"] == world.TOKEN else 4004:
                await link.socket.close(code=code)
            elif op == Op.IDENTIFY:
                await self._identify(link)
            else:
                await self._resume(link, data["session_id"], data["seq"])

    async def _identify(self, link):
        session = self._session = Session(link)
        ready = {
            "v": 10,
            "user": world.BOT.user(),
            "guilds": [{"id": world.GUILD, "unavailable": True}],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [0, 1],
            "application": {"id": world.APP, "flags": 0},
        }
        await session.tell("READY", ready)
        if self.guild_seconds:
            self._describing = asyncio.create_task(self._describe_later(session))
        else:
            await session.tell("GUILD_CREATE", self._guild())

    async def _describe_later(self, session):
        await asyncio.sleep(self.guild_seconds)
        await session.tell("GUILD_CREATE", self._guild())

    async def _resume(self, link, session_id, seen):
        session = self._session
        if not session or session.id != session_id:
            await link.send(Op.INVALID_SESSION, False)
            return
        for event in session.events[seen:]:
            await link.send_text(event)
        session.link = link
        await session.tell("RESUMED", {})
