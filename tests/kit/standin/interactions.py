"""Commands and clicks, and what their tokens may do."""

import asyncio
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum

from tests.kit.standin import world
from tests.kit.standin.answers import Invalid, Refused
from tests.kit.standin.checks import FILE_BYTES, Part, check_modal, need, walk
from tests.kit.standin.guild import INVITED
from tests.kit.standin.messages import Message
from tests.kit.standin.world import EPHEMERAL, LOADING

ANSWER_SECONDS, TOKEN_SECONDS = 3, 15 * 60
_VISITORS = "180224"  # Embed Links, Attach Files and Mention Everyone.
_MANAGE_SERVER, _USE_EXTERNAL_APPS = 1 << 5, 1 << 50


class Kind(IntEnum):
    COMMAND = 2
    COMPONENT = 3
    MODAL_SUBMIT = 5


class Callback(IntEnum):
    MESSAGE = 4
    THINKING = 5
    DEFERRED_UPDATE = 6
    UPDATE = 7
    MODAL = 9


@dataclass(eq=False)
class Interaction:
    kind: Kind
    person: world.Person
    channel: world.Channel
    clicked: Message | None = None
    id: str = field(default_factory=world.snowflake)
    token: str = field(default_factory=lambda: secrets.token_urlsafe(48))
    born: float = field(default_factory=time.monotonic)
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    original: Message | None = None
    follow_ups: int = 0
    modal: dict | None = None

    def _context(self, permissions):
        channel = self.channel
        owners = {"0": channel.guild} if channel.has_bot or channel.commands_only else {"1": "1"}
        found = {
            "authorizing_integration_owners": owners,
            "app_permissions": str(permissions.value) if channel.has_bot else _VISITORS,
        }
        if not channel.guild:
            return found | {"context": 2, "user": self.person.user()}
        member = self.person.member() | {
            "permissions": str(
                (1024 if channel.muted else 3072)
                | _MANAGE_SERVER * self.person.manages
                | _USE_EXTERNAL_APPS * channel.external_apps
            )
        }
        guild = {"id": channel.guild, "locale": "en-US", "features": []}
        return found | {"context": 0, "member": member, "guild": guild, "guild_locale": "en-US"}

    def forced(self, body):
        """A server may make every answer of an app that it has not added ephemeral."""
        public = self.channel.external_apps and not self.channel.muted
        return body if public else body | {"flags": body.get("flags", 0) | EPHEMERAL}

    def payload(self, data, permissions=INVITED):
        payload = {
            "id": self.id,
            "application_id": world.APP,
            "type": self.kind,
            "data": data,
            "token": self.token,
            "version": 1,
            **self.channel.place(),
            "channel": self.channel.payload(),
            "locale": "en-US",
            "entitlements": [],
            "attachment_size_limit": FILE_BYTES,
            **self._context(permissions),
        }
        return payload | ({"message": self.clicked.payload()} if self.clicked else {})


class Interactions:
    def __init__(self, gateway, guild, messages, commands):
        self._gateway, self._guild, self._messages, self._commands = gateway, guild, messages, commands
        self.by_token = {}

    async def _send(self, interaction, data):
        """Returns once the bot has answered, or its time is up."""
        self.by_token[interaction.token] = interaction
        await self._gateway.dispatch("INTERACTION_CREATE", interaction.payload(data, self._guild.permissions))
        with suppress(TimeoutError):
            await asyncio.wait_for(interaction.answered.wait(), ANSWER_SECONDS)
        return interaction

    async def command(self, person, channel, name, **options):
        (group,) = self._commands
        (command,) = [each for each in group["options"] if each["name"] == name]
        types = {each["name"]: each["type"] for each in command.get("options", [])}
        given = [{"name": key, "type": types[key], "value": value} for key, value in options.items()]
        chosen = [{"name": name, "type": 1, "options": given}]
        data = {"id": group["id"], "name": group["name"], "type": 1, "options": chosen}
        return await self._send(Interaction(Kind.COMMAND, person, channel), data)

    async def press(self, person, message, custom_id, values=None):
        data = {"custom_id": custom_id, "component_type": Part.BUTTON}
        if values is not None:
            types = {each["custom_id"]: each["type"] for each in message.controls}
            data |= {"component_type": types.get(custom_id, Part.SELECT), "values": values}
        return await self._send(Interaction(Kind.COMPONENT, person, message.channel, message), data)

    async def submit(self, asked, **answers):
        """Fills in the modal that answered the interaction `asked`."""
        types = {
            each["custom_id"]: each["type"] for each in walk(asked.modal["components"]) if "custom_id" in each
        }
        inputs = [
            {"custom_id": name, "type": types[name]}
            | ({"value": value} if types[name] == Part.TEXT_INPUT else {"values": [value]})
            for name, value in answers.items()
        ]
        labelled = [{"type": Part.LABEL, "component": each} for each in inputs]
        data = {"custom_id": asked.modal["custom_id"], "components": labelled}
        return await self._send(
            Interaction(Kind.MODAL_SUBMIT, asked.person, asked.channel, asked.clicked), data
        )

    def tokens_of(self, person):
        return [token for token, each in self.by_token.items() if each.person.id == person.id]

    def expire(self, person):
        for token in self.tokens_of(person):
            self.by_token[token].born -= TOKEN_SECONDS

    async def call_back(self, id, token, body, files):
        interaction, kind, data = self.by_token.get(token), body["type"], body.get("data", {})
        if interaction and interaction.answered.is_set():
            raise Refused(400, 40060, "Interaction has already been acknowledged.")
        if not interaction or interaction.id != id or time.monotonic() - interaction.born > ANSWER_SECONDS:
            raise Refused(404, 10062, "Unknown interaction")
        match kind:
            case Callback.MESSAGE:
                message = await self._messages.create(
                    interaction.channel, interaction.forced(data), files, interaction
                )
            case Callback.THINKING:
                need(not data.get("flags", 0) & ~EPHEMERAL, "flags on a deferral")
                data = {"flags": data.get("flags", 0) | LOADING}
                message = await self._messages.create(interaction.channel, data, {}, interaction)
            case Callback.DEFERRED_UPDATE if interaction.clicked:
                message = interaction.clicked
            case Callback.UPDATE if interaction.clicked:
                message = await self._messages.edit(self._messages.find(interaction.clicked.id), data, files)
            case Callback.MODAL if interaction.kind != Kind.MODAL_SUBMIT:
                check_modal(data, self._messages.emojis)
                interaction.modal = data
                interaction.answered.set()
                return {"interaction": {"id": id, "type": interaction.kind}}
            case _:
                raise Invalid(f"a callback of type {kind}")
        interaction.original = message
        interaction.answered.set()
        return {
            "interaction": {"id": id, "type": interaction.kind, "response_message_id": message.id},
            "resource": {"type": kind, "message": message.payload()},
        }

    def _living(self, token):
        interaction = self.by_token.get(token)
        if not interaction or not interaction.original:
            raise Refused(404, 10015, "Unknown Webhook")
        if time.monotonic() - interaction.born > TOKEN_SECONDS:
            raise Refused(401, 50027, "Invalid Webhook Token")
        return interaction

    async def follow_up(self, token, body, files):
        interaction = self._living(token)
        if interaction.original.flags & LOADING and interaction.original.id in self._messages.by_id:
            return await self._messages.edit(interaction.original, body, files)
        interaction.follow_ups += 1
        if not interaction.channel.has_bot and interaction.follow_ups > 5:
            raise Refused(400, 40094, "This interaction has hit the maximum number of follow up messages")
        return await self._messages.create(interaction.channel, interaction.forced(body), files, interaction)

    def message(self, token, id):
        """A message that this token can reach."""
        interaction = self._living(token)
        message = self._messages.find(interaction.original.id if id == "@original" else id)
        if message is not interaction.original and message.interaction is not interaction:
            raise Refused(404, 10008, "Unknown Message")
        return message
