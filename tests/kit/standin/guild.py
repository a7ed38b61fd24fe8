"""The one server that has the bot: its channels and threads, and what the bot may do there."""

import asyncio
from collections import defaultdict
from enum import IntFlag

from tests.kit.standin import checks, world
from tests.kit.standin.answers import Refused

_BOTS_ROLE = "900000000000000003"


class May(IntFlag):
    VIEW_CHANNEL = 1 << 10
    SEND_MESSAGES = 1 << 11
    EMBED_LINKS = 1 << 14
    ATTACH_FILES = 1 << 15
    MANAGE_EVENTS = 1 << 33
    MANAGE_THREADS = 1 << 34
    CREATE_PUBLIC_THREADS = 1 << 35
    SEND_MESSAGES_IN_THREADS = 1 << 38
    CREATE_EVENTS = 1 << 44


INVITED = May(309237697536)


class Guild:
    def __init__(self, gateway):
        self._gateway = gateway
        self.channels = {}  # With those of other servers, and DMs.
        self.permissions = INVITED  # The bot's, which no channel overwrites.
        self.everyone = May(0)
        self.archived = set()  # Threads. A new message wakes one.
        self.thread_members = defaultdict(set)  # People's ids, by thread.
        self.thread_seconds = 0  # How long it takes to make one.

    def _role(self):
        return {"id": _BOTS_ROLE, "name": world.BOT.name, "permissions": str(self.permissions.value)}

    def payload(self):
        """As GUILD_CREATE has it, which leaves archived threads out."""
        everyone = {"id": world.GUILD, "name": "@everyone", "permissions": str(self.everyone.value)}
        own = [each for each in self.channels.values() if each.has_bot]
        return {
            "id": world.GUILD,
            "name": "Club",
            "unavailable": False,
            "owner_id": "1",
            "member_count": 9,
            "roles": [everyone, self._role()],
            "channels": [each.payload() for each in own if not each.parent],
            "threads": [each.payload() for each in self.active_threads()],
            "members": [world.BOT.member() | {"roles": [_BOTS_ROLE]}],
        }

    async def permit(self, permissions):
        self.permissions = permissions
        await self._gateway.dispatch("GUILD_ROLE_UPDATE", {"guild_id": world.GUILD, "role": self._role()})

    def require(self, any_of):
        if not self.permissions & any_of:
            raise Refused(403, 50013, "Missing Permissions")

    def add_channel(self, parent=None, **where):
        channel = world.Channel(world.snowflake(), parent, **where)
        self.channels[channel.id] = channel
        return channel

    def threads_in(self, channel):
        return [each for each in self.channels.values() if each.parent == channel.id]

    def active_threads(self):
        return [
            each
            for each in self.channels.values()
            if each.has_bot and each.parent and each not in self.archived
        ]

    async def add_thread(self, parent, name, owner=world.BOT):
        thread = self.add_channel(parent.id, news=parent.news, name=name, owner=owner.id)
        self.thread_members[thread].add(owner.id)
        await self._gateway.dispatch("THREAD_CREATE", thread.payload() | {"newly_created": True})
        return thread

    async def open_thread(self, parent, body):
        if parent.parent:
            raise Refused(400, 50024, "Cannot execute action on this channel type")
        checks.check_thread(
            body, [world.NEWS_THREAD] if parent.news else [world.PUBLIC_THREAD, world.PRIVATE_THREAD]
        )
        self.require(May.CREATE_PUBLIC_THREADS)
        await asyncio.sleep(self.thread_seconds)
        return (await self.add_thread(parent, body["name"])).payload()

    async def archive(self, thread):
        self.archived.add(thread)
        await self._gateway.dispatch("THREAD_UPDATE", payload := thread.payload(archived=True))
        return payload

    async def posted_in(self, channel, mentioned):
        """A public message wakes a thread, and adds to it those whom it mentions."""
        if channel.parent:
            self.thread_members[channel] |= mentioned
        if channel in self.archived:
            self.archived.remove(channel)
            if channel.parent:
                await self._gateway.dispatch("THREAD_UPDATE", channel.payload())

    async def delete_thread(self, thread):
        del self.channels[thread.id]
        await self._gateway.dispatch("THREAD_DELETE", payload := thread.payload())
        return payload
