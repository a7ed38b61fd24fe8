"""The messages in the channels, with their files."""

import copy
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime

from tests.kit.standin import world
from tests.kit.standin.answers import Refused
from tests.kit.standin.checks import check_message, need, walk
from tests.kit.standin.guard import HOST
from tests.kit.standin.world import COMPONENTS_V2, EPHEMERAL, LOADING

NONCE_SECONDS = 120  # Discord says only "a few minutes".


@dataclass(eq=False)
class Message:
    id: str
    channel: world.Channel
    flags: int = 0
    author: world.Person = world.BOT
    interaction: object = field(default=None, repr=False)  # The one whose token posted it.
    posted: dict = field(default_factory=dict, repr=False)  # The body that it was posted with.
    content: str = ""
    components: list = field(default_factory=list, repr=False)
    files: dict = field(default_factory=dict)  # Names by id.

    @property
    def viewer(self):
        """The id of the only person who sees it, or None if it is public."""
        return self.interaction.person.id if self.flags & EPHEMERAL else None

    @property
    def text(self):
        return "\n".join([self.content, *(part.get("content", "") for part in walk(self.components))]).strip()

    @property
    def controls(self):
        return [part for part in walk(self.components) if "custom_id" in part]

    @property
    def mentioned(self):
        """The ids of those whom it pinged. An edit pings nobody."""
        texts = [self.posted, *walk(self.posted.get("components", []))]
        named = {id for each in texts for id in re.findall(r"<@(\d+)>", each.get("content") or "")}
        allowed = self.posted.get("allowed_mentions", {})
        return named if "users" in allowed.get("parse", []) else named & {*map(str, allowed.get("users", []))}

    def url(self, file_id):
        return f"http://{HOST}/cdn/attachments/{self.channel.id}/{file_id}/{self.files[file_id]}?ex=1&hm=2"

    def payload(self):
        payload = {
            "id": self.id,
            "channel_id": self.channel.id,
            "author": self.author.user(),
            "type": 0,
            "flags": self.flags,
            # Without the privileged intent, a bot is not told what people write.
            "content": self.content if self.author == world.BOT else "",
            "components": self.components,
            "timestamp": datetime.fromtimestamp(world.made_at(self.id), UTC).isoformat(),
            "edited_timestamp": None,
            # A file that a component shows is named only there.
            **{key: [] for key in ("attachments", "embeds", "mentions", "mention_roles")},
            **dict.fromkeys(("tts", "pinned", "mention_everyone"), False),
        }
        return payload | ({"webhook_id": world.APP, "application_id": world.APP} if self.interaction else {})


def _media(part):
    return [item["media"] for item in part.get("items", [])] + [
        part[key] for key in ("file", "media") if key in part
    ]


class Messages:
    def __init__(self, gateway, guild, emojis):
        self._gateway, self._guild, self.emojis = gateway, guild, emojis
        self._by_nonce = {}
        self._by_channel = defaultdict(list)
        self.by_id = {}
        self.history = []  # All that the bot has posted, deleted or not.
        self.backdate = 0  # How many seconds old a new message is.

    def seen_by(self, viewer, channel):
        """Oldest first: the bot's private messages to this id, or with None its public ones."""
        return [
            each for each in self._by_channel[channel] if each.viewer == viewer and each.author == world.BOT
        ]

    def find(self, id):
        if id not in self.by_id:
            raise Refused(404, 10008, "Unknown Message")
        return self.by_id[id]

    async def _announce(self, event, message, payload):
        if not message.viewer and message.channel.has_bot:
            await self._gateway.dispatch(event, payload | message.channel.place())

    async def _add(self, message, echo):
        self.by_id[message.id] = message
        self._by_channel[message.channel].append(message)
        await self._announce("MESSAGE_CREATE", message, message.payload() | echo)

    async def chat(self, person, channel, text):
        await self._add(message := Message(world.snowflake(), channel, author=person, content=text), {})
        return message

    async def post(self, channel, body, files):
        """With the bot's own token. Returns the answer."""
        need(not body.get("flags", 0) & EPHEMERAL, "an ephemeral message without an interaction")
        echo = {"nonce": body["nonce"]} if "nonce" in body else {}
        message, at = self._by_nonce.get(body.get("nonce"), (None, 0))
        if not (message and body.get("enforce_nonce") and time.monotonic() - at < NONCE_SECONDS):
            message = await self.create(channel, body, files, echo=echo)
            if echo:
                self._by_nonce[body["nonce"]] = message, time.monotonic()
        return message.payload() | echo

    async def create(self, channel, body, files, interaction=None, echo=None):
        id = world.snowflake(self.backdate)
        message = Message(id, channel, body.get("flags", 0), interaction=interaction, posted=body)
        if not message.flags & LOADING:
            self._fill(message, body, files)
        if not message.flags & EPHEMERAL:
            await self._guild.posted_in(channel, message.mentioned)
        self.history.append(message)
        await self._add(message, echo or {})
        return message

    async def edit(self, message, body, files):
        if message.channel in self._guild.archived and not message.viewer:
            raise Refused(400, 50083, "Thread is archived")
        self._fill(message, body, files)
        await self._announce("MESSAGE_UPDATE", message, message.payload())
        return message

    async def delete(self, message):
        del self.by_id[message.id]
        self._by_channel[message.channel].remove(message)
        await self._announce("MESSAGE_DELETE", message, {"id": message.id})

    def _fill(self, message, body, files):
        flags = message.flags & ~LOADING | body.get("flags", 0) & COMPONENTS_V2
        check_message(body, self.emojis, v2=flags & COMPONENTS_V2)
        # An edit that leaves the list out is reported to lose its picture.
        attached = {}
        for id in [str(each["id"]) for each in body.get("attachments", [])]:
            need(id in files or id in message.files, f"the attachment {id} is unknown")
            attached |= {world.snowflake(): files[id][0]} if id in files else {id: message.files[id]}
        components, ids = (
            copy.deepcopy(body.get("components", [])),
            {name: id for id, name in attached.items()},
        )
        shown = [media for part in walk(components) for media in _media(part)]
        for media in shown:
            name = media["url"].removeprefix("attachment://")
            need(name in ids, f"{name} is not listed under attachments")
            media["attachment_id"] = ids[name]

        message.flags, message.files = flags, attached
        message.content, message.components = body.get("content") or "", components
        for media in shown:
            media["url"] = media["proxy_url"] = message.url(media["attachment_id"])
        for number, part in enumerate(walk(components), 1):
            part["id"] = number
