"""The server's scheduled events. Only EXTERNAL ones are known."""

import time
from datetime import datetime
from enum import IntEnum

from tests.kit.standin import world
from tests.kit.standin.answers import Invalid, Refused
from tests.kit.standin.checks import need, sized
from tests.kit.standin.guild import May

_EXTERNAL, _GUILD_ONLY = 3, 2
_MOST_OPEN = 100
_START, _END = "scheduled_start_time", "scheduled_end_time"
_FIELDS = {
    "name",
    "description",
    "channel_id",
    "entity_type",
    "entity_metadata",
    "privacy_level",
    _START,
    _END,
}


class Status(IntEnum):
    SCHEDULED = 1
    ACTIVE = 2
    COMPLETED = 3
    CANCELED = 4


_NEXT = {Status.SCHEDULED: (Status.ACTIVE, Status.CANCELED), Status.ACTIVE: (Status.COMPLETED,)}


def moment(text):
    try:
        parsed = datetime.fromisoformat(text)
    except (TypeError, ValueError):
        raise Invalid(f"the time {text!r}") from None
    need(parsed.tzinfo, f"the time {text} has no zone")
    return parsed.timestamp()


def _check(event, given):
    sized(event.get("name"), 100, "an event's name")
    if event["description"] is not None:
        sized(event["description"], 1000, "an event's description")
    need(event.get("entity_type") == _EXTERNAL, "an event's type")
    need(event.get("privacy_level") == _GUILD_ONLY, "an event's privacy level")
    need(event["channel_id"] is None, "an external event in a channel")
    sized((event.get("entity_metadata") or {}).get("location"), 100, "an event's location")
    need(moment(event.get(_START)) < moment(event.get(_END)), "an event that ends before it starts")
    # Reported, not documented. It is no complaint, since a slow request can meet it.
    if any(moment(given[key]) < time.time() for key in (_START, _END) if key in given):
        raise Refused(400, 50035, "Cannot schedule event in the past.")


class Events:
    """The bot has no intent for their gateway events, so none are sent."""

    def __init__(self, guild):
        self._guild = guild
        self._by_id = {}
        self.history = []  # All that have been made, deleted or not.

    def _keep_time(self):
        """An external event begins and ends by itself."""
        for event in self._by_id.values():
            for status, key in ((Status.SCHEDULED, _START), (Status.ACTIVE, _END)):
                if event["status"] == status and moment(event[key]) <= time.time():
                    event["status"] = Status(status + 1)

    def listed(self):
        self._keep_time()
        return [each for each in self._by_id.values() if each["status"] in _NEXT]

    def find(self, id):
        self._keep_time()
        if id not in self._by_id:
            raise Refused(404, 10070, "Unknown Guild Scheduled Event")
        return self._by_id[id]

    def _changeable(self, id):
        event = self.find(id)
        self._guild.require(May.MANAGE_EVENTS | May.CREATE_EVENTS * (event["creator_id"] == world.APP))
        return event

    def create(self, body, creator=world.BOT):
        if creator == world.BOT:
            self._guild.require(May.CREATE_EVENTS)
        need(body.keys() <= _FIELDS, "a field of an event that the stand-in does not know")
        event = {
            **dict.fromkeys(("description", "channel_id", "image", "entity_id", "recurrence_rule")),
            "id": world.snowflake(),
            "guild_id": world.GUILD,
            "creator_id": creator.id,
            "creator": creator.user(),
            "status": Status.SCHEDULED,
            "guild_scheduled_event_exceptions": [],
            **body,
        }
        _check(event, body)
        if len(self.listed()) >= _MOST_OPEN:
            raise Refused(400, 30038, "Maximum number of uncompleted guild scheduled events reached (100)")
        self._by_id[event["id"]] = event
        self.history.append(event)
        return event

    def edit(self, id, body):
        event = self._changeable(id)
        need(body.keys() <= {*_FIELDS, "status"}, "a field of an event that the stand-in does not know")
        if (status := event["status"]) not in _NEXT:
            raise Refused(400, 180000, "Cannot update a finished event")
        if body.get("status", status) not in (status, *_NEXT[status]):
            raise Refused(400, 50035, "Invalid status transition")
        if status == Status.ACTIVE and _START in body:  # Undocumented, and assumed.
            raise Refused(400, 50035, "Cannot update start time of a non-scheduled event.")
        _check(event | body, body)
        event |= body
        return event

    def delete(self, id):
        del self._by_id[self._changeable(id)["id"]]
