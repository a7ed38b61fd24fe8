"""The application, its one server, and the people and channels there."""

import itertools
import time
from typing import NamedTuple

TOKEN = "stand.in.token"
APP, GUILD = "900000000000000001", "900000000000000002"
EPHEMERAL, LOADING, SILENT, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 12, 1 << 15
NEWS_THREAD, PUBLIC_THREAD, PRIVATE_THREAD = 10, 11, 12
_EPOCH = 1420070400
_serial = itertools.count()


def snowflake(age=0):
    return str(int((time.time() - age - _EPOCH) * 1000) << 22 | next(_serial) % (1 << 22))


def made_at(id):
    return (int(id) >> 22) / 1000 + _EPOCH


class Person(NamedTuple):
    id: str
    name: str
    manages: bool = False

    def user(self):
        user = {"id": self.id, "username": self.name, "discriminator": "0", "avatar": None}
        return user | {"global_name": None, "bot": self.id == APP}

    def member(self):
        joined = "2024-01-01T00:00:00+00:00"
        return {"user": self.user(), "roles": [], "joined_at": joined, "flags": 0, "permissions": "3072"}


BOT = Person(APP, "Hollywood")


class Channel(NamedTuple):
    """A text channel, a public thread in one, or a group DM."""

    id: str
    parent: str | None = None
    guild: str | None = GUILD  # The bot is in no other. There, it is on the first user's account.
    external_apps: bool = True
    news: bool = False  # An announcement channel, or a thread in one.
    commands_only: bool = False  # That other server has added the app, but without its bot.
    muted: bool = False  # People may not send messages here, so answers to them are private.
    name: str = "cards"
    owner: str = APP  # Of a thread.

    @property
    def has_bot(self):
        return self.guild == GUILD

    def place(self):
        """What an event says about where it happened."""
        return {"channel_id": self.id} | ({"guild_id": self.guild} if self.guild else {})

    def payload(self, archived=False):
        if not self.guild:
            return {
                "id": self.id,
                "type": 3,
                "name": "friends",
                "owner_id": "1",
                "icon": None,
                "recipients": [],
            }
        channel = {"id": self.id, "type": 5 if self.news else 0, "guild_id": self.guild, "name": self.name}
        if self.parent:
            kept = {
                "archived": archived,
                "locked": False,
                "auto_archive_duration": 1440,
                "archive_timestamp": "2026-01-01T00:00:00+00:00",
            }
            thread = {
                "type": NEWS_THREAD if self.news else PUBLIC_THREAD,
                "parent_id": self.parent,
                "owner_id": self.owner,
                "thread_metadata": kept,
            }
            return channel | thread | {"message_count": 0, "member_count": 1}
        return channel | {"position": 0, "permission_overwrites": []}


def application(user_installs):
    return {
        "integration_types_config": {"0": {}} | ({"1": {}} if user_installs else {}),
        "id": APP,
        "name": BOT.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": Person("1", "owner").user(),
        "verify_key": "0",
        "flags": 0,
    }
