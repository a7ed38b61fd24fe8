"""Discord's REST API v10, and the server that holds the parts together.

A request that the documentation does not allow gets a 400, and a line in `Discord.complaints`.
"""

import asyncio
import json
import re
import time
from contextlib import suppress

from aiohttp import web

from tests.kit.standin import checks, world
from tests.kit.standin.answers import Invalid, Refused, Request, answer, error
from tests.kit.standin.application import Application
from tests.kit.standin.checks import need
from tests.kit.standin.events import Events
from tests.kit.standin.faults import Faults
from tests.kit.standin.gateway import Gateway
from tests.kit.standin.guard import HOST
from tests.kit.standin.guild import Guild, May
from tests.kit.standin.interactions import Interactions
from tests.kit.standin.limits import OLD_AFTER, Limits
from tests.kit.standin.messages import Messages

CONNECT = "CONNECT /gateway"  # What a fault's pattern calls the opening of a gateway connection.


async def _read(raw):
    """The JSON and the files."""
    if raw.content_type != "multipart/form-data":
        data = await raw.read()
        need(not data or raw.content_type == "application/json", f"a body of type {raw.content_type}")
        return json.loads(data or "{}"), {}
    form, files = dict(await raw.post()), {}
    body = json.loads(form.pop("payload_json"))
    for name, part in form.items():
        index = re.fullmatch(r"files\[(\d+)\]", name)
        need(index and isinstance(part, web.FileField), f"a part named {name}")
        files[index[1]] = part.filename, part.file.read()
        checks.check_file(*files[index[1]])
    return body, files


class Discord:
    def __init__(self):
        self.commands, self.emojis = [], []
        self.requests, self.complaints = [], []
        self.user_installs = False  # The developer portal's switch.
        self.application = Application()
        self.members = {}  # Those who can be looked up, by id.
        self.faults, self.limits = Faults(), Limits()
        self.gateway = Gateway(lambda: self.guild.payload())
        self.guild = Guild(self.gateway)
        self.channels, self.add_channel = self.guild.channels, self.guild.add_channel
        self.events = Events(self.guild)
        self.messages = Messages(self.gateway, self.guild, self.emojis)
        self.interactions = Interactions(self.gateway, self.guild, self.messages, self.commands)

    async def __aenter__(self):
        app = web.Application(client_max_size=25 << 20)
        app.add_routes([web.get("/gateway", self._connect), web.route("*", "/api/v10{path:/.*}", self._rest)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://{HOST}:{self.port}/gateway"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def add_emoji(self, name):
        self.emojis.append({"id": world.snowflake(), "name": name, "roles": [], "user": world.BOT.user()})
        return self.emojis[-1]

    def asked(self, pattern="", since=0):
        """The requests whose "METHOD /path" matches."""
        return [each for each in self.requests if each.at > since and re.search(pattern, each.line)]

    async def _connect(self, raw):
        if fault := self.faults.meet(Request(time.monotonic(), *CONNECT.split())):
            return await fault.inflict(raw.transport)
        return await self.gateway.serve(raw)

    async def _rest(self, raw):
        self.requests.append(request := Request(time.monotonic(), raw.method, raw.match_info["path"]))
        try:
            request.body, request.files = await _read(raw)
        except Invalid as refusal:
            response = self._refuse(request, refusal)
        else:
            fault = self.faults.meet(request)
            if not fault or fault.after:
                response = await self._serve(request, raw)
            if fault:
                response = await fault.inflict(raw.transport)
        request.status = response.status
        return response

    def _refuse(self, request, refusal):
        if isinstance(refusal, Invalid):
            self.complaints.append(f"{request.line[:40]}: {refusal}")
        return error(refusal.status, refusal.code, str(refusal))

    async def _serve(self, request, raw):
        if not request.by_token and raw.headers.get("Authorization") != f"Bot {world.TOKEN}":
            return error(401, 0, "401: Unauthorized")
        response, headers = self.limits.admit(request, self._old_edit_in(request))
        if response is None:
            try:
                # The documentation asks for it everywhere, but discord.py leaves it out with a token.
                agent = raw.headers.get("User-Agent", "")
                need(request.by_token or agent.startswith("DiscordBot ("), "no User-Agent")
                response = answer(await self._route(request, raw.query))
            except Refused as refusal:
                response = self._refuse(request, refusal)
        response.headers.update(headers)
        return response

    def _old_edit_in(self, request):
        with suppress(Refused):
            message = self._target(request) if request.method == "PATCH" else None
            if message and time.time() - world.made_at(message.id) > OLD_AFTER:
                return message.channel
        return None

    def _channel(self, id):
        if id not in self.channels:
            raise Refused(404, 10003, "Unknown Channel")
        if not self.channels[id].has_bot:
            raise Refused(403, 50001, "Missing Access")
        return self.channels[id]

    def _target(self, request):
        """The message that the path names, if it names one."""
        match request.path.split("/")[1:]:
            case ["webhooks", world.APP, token, "messages", id]:
                return self.interactions.message(token, id)
            case ["channels", channel_id, "messages", id]:
                channel, message = self._channel(channel_id), self.messages.find(id)
                if message.viewer or message.channel != channel:
                    raise Refused(404, 10008, "Unknown Message")
                return message
        return None

    async def _route(self, request, query):
        body, files, message = request.body, request.files, self._target(request)
        match request.method, request.path.split("/")[1:]:
            case "GET", _ if message:
                return message.payload()
            case "PATCH", _ if message:
                return (await self.messages.edit(message, body, files)).payload()
            case "DELETE", _ if message:
                return await self.messages.delete(message)
            case "POST", ["channels", channel_id, "messages"]:
                return await self.messages.post(self._channel(channel_id), body, files)
            case "POST", ["channels", channel_id, "threads"]:
                return await self.guild.open_thread(self._channel(channel_id), body)
            case "PATCH", ["channels", id] if self._channel(id).parent and body == {"archived": True}:
                return await self.guild.archive(self.channels[id])
            case "DELETE", ["channels", id] if self._channel(id).parent:
                self.guild.require(May.MANAGE_THREADS)
                return await self.guild.delete_thread(self.channels[id])
            case "GET", ["guilds", world.GUILD, "threads", "active"]:
                return {"threads": [each.payload() for each in self.guild.active_threads()], "members": []}
            case "GET", ["guilds", world.GUILD, "scheduled-events"]:
                return self.events.listed()
            case "POST", ["guilds", world.GUILD, "scheduled-events"]:
                return self.events.create(body)
            case "GET", ["guilds", world.GUILD, "scheduled-events", id]:
                return self.events.find(id)
            case "PATCH", ["guilds", world.GUILD, "scheduled-events", id]:
                return self.events.edit(id, body)
            case "DELETE", ["guilds", world.GUILD, "scheduled-events", id]:
                return self.events.delete(id)
            case "POST", ["webhooks", world.APP, token]:
                return (await self.interactions.follow_up(token, body, files)).payload()
            case "POST", ["interactions", id, token, "callback"]:
                told = await self.interactions.call_back(id, token, body, files)
                return told if query.get("with_response", "").lower() in ("1", "true") else None
            case "GET", ["guilds", world.GUILD, "members", id]:
                if id not in self.members:
                    raise Refused(404, 10007, "Unknown Member")
                return self.members[id].member()
            case "GET", ["users", "@me"]:
                return world.BOT.user()
            case "GET", ["oauth2", "applications", "@me"] | ["applications", "@me"]:
                return world.application(self.user_installs) | self.application.settings
            case "PATCH", ["applications", "@me"]:
                self.application.edit(body)
                return world.application(self.user_installs) | self.application.settings
            case "GET", ["gateway", "bot"]:
                limit = {"total": 1000, "remaining": 999, "reset_after": 1, "max_concurrency": 1}
                return {"url": self.gateway.url, "shards": 1, "session_start_limit": limit}
            case "GET", ["applications", world.APP, "commands"]:
                return self.commands
            case "PUT", ["applications", world.APP, "commands"]:
                checks.check_commands(body)
                for each in body:
                    installs, contexts = each["integration_types"], each["contexts"]
                    need(1 in installs or 2 not in contexts, "a private context without user installs")
                    if 1 in installs and not self.user_installs:
                        raise Refused(400, 50035, "Invalid Form Body")
                added = {"application_id": world.APP, "version": "1"}
                self.commands[:] = [each | added | {"id": world.snowflake()} for each in body]
                return self.commands
            case "GET", ["applications", world.APP, "emojis"]:
                return {"items": self.emojis}
            case "POST", ["applications", world.APP, "emojis"]:
                checks.check_emoji(body, self.emojis)
                # With no delay at all, uploads made one at a time would outrun the global limit.
                await asyncio.sleep(0.025)
                return self.add_emoji(body["name"])
        raise Invalid("the stand-in knows no such request")
