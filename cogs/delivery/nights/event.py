"""Keeps a night's Discord event, where the bot may make one. The night never depends on it."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from discord.http import Route

from cogs.delivery.http import endpoints, faults
from cogs.delivery.http.faults import Fault
from cogs.delivery.http.traffic import in_time
from cogs.delivery.messages.shared_sending import SharedSending
from cogs.delivery.nights.guild import described_guild
from cogs.screens.formatter import Formatter
from game.night.night import Stage
from runtime.running_night import RunningNight

_EXTERNAL, _GUILD_ONLY = 3, 2
_LEAST_NOTICE = 60
_MINUTES_WITHOUT_LIMIT = 60
_IN_DOUBT = 0  # As the event's start, from before a request until its answer has been saved.


def _iso(when: float) -> str:
    return datetime.fromtimestamp(int(when), UTC).isoformat()


class Event:
    def __init__(self, running: RunningNight, sending: SharedSending) -> None:
        self._running, self._sending = running, sending
        night = running.night
        self._link = f"https://discord.com/channels/{night.guild_id}/{night.channel_id}"

    async def _request(self, method: str, event_id: int | None = None, **arguments: Any) -> Any:
        """None if Discord refuses it."""
        path = "/guilds/{guild_id}/scheduled-events" + ("/{event_id}" if event_id else "")
        route = Route(method, path, guild_id=self._running.night.guild_id, event_id=event_id)
        await self._sending.wait_for_budget()
        await self._sending.pass_gate()
        try:
            async with in_time():
                return await self._sending.client.http.request(route, **arguments)
        except faults.FAILURES as error:
            if faults.fault_of(error) is Fault.PASSING:
                raise
            return None

    def _may_create(self) -> bool:
        guild = described_guild(self._sending.client, self._running.night.guild_id)
        may = guild and guild.me and guild.me.guild_permissions
        return bool(may and (may.create_events or may.manage_events))

    def _body(self, starts_at: float) -> dict[str, Any]:
        programme = self._running.night.programme
        fmt, minutes = Formatter(programme.setup.language), programme.minutes or _MINUTES_WITHOUT_LIMIT
        return {
            "name": fmt("night-event"),
            "description": fmt("night-event-about", link=self._link),
            "scheduled_start_time": _iso(starts_at),
            "scheduled_end_time": _iso(starts_at + 60 * minutes * programme.games),
            "privacy_level": _GUILD_ONLY,
            "entity_type": _EXTERNAL,
            "entity_metadata": {"location": self._link},
        }

    async def _made_before(self) -> int | None:
        """By a try whose answer was lost. A channel has one night at a time."""
        user = self._sending.client.user
        for each in await self._request("GET") or ():
            place = (each.get("entity_metadata") or {}).get("location")
            if place == self._link and user and str(each.get("creator_id")) == str(user.id):
                return int(each["id"])
        return None

    async def keep(self) -> None:
        night, posts = self._running.night, self._running.posts
        starts_at, event_id = None if night.stage is Stage.OVER else night.starts_at, posts.event_id
        if starts_at == posts.event_at:
            return
        to_come = starts_at is not None and starts_at > endpoints.now() + _LEAST_NOTICE
        body = self._body(starts_at) if starts_at and to_come and self._may_create() else None
        if posts.event_at == _IN_DOUBT or (body and not event_id):
            event_id = await self._made_before() or event_id
        if body:
            await self._running.save_posts(replace(self._running.posts, event_at=_IN_DOUBT))
        # One that has begun cannot be moved, and is made again.
        if event_id and not (body and await self._request("PATCH", event_id, json=body)):
            await self._request("DELETE", event_id)
            event_id = None
        if body and not event_id and (made := await self._request("POST", json=body)):
            event_id = int(made["id"])
        await self._running.save_posts(replace(self._running.posts, event_id=event_id, event_at=starts_at))
