"""The stand-in takes what Discord takes, and no more."""

from datetime import UTC, datetime, timedelta

import pytest

from cogs.screens import blocks
from tests.kit.standin import checks, messages, world
from tests.kit.standin.answers import Invalid, Refused
from tests.kit.standin.events import Status
from tests.kit.standin.guild import INVITED, May
from tests.kit.standin.server import Discord

FIELD = blocks.text_field("Code", "code", "H1", 100)


@pytest.mark.parametrize(
    "change", [{"title": "x" * 46}, {"components": []}, {"components": [FIELD | {"label": "x" * 46}]}]
)
def test_a_modal_has_limits(change):
    modal = {"custom_id": "a", "title": "Paste", "components": [FIELD]}
    checks.check_modal(modal, [])
    with pytest.raises(Invalid):
        checks.check_modal(modal | change, [])


@pytest.mark.parametrize(
    "part",
    [FIELD, blocks.button("a", "b"), blocks.row(blocks.button("a", "b", 9)), {"type": 12, "items": []}],
)
def test_a_message_cannot_have_just_any_part(part):
    body = {"allowed_mentions": {}, "components": [blocks.role_select("Role", "role", 7)]}
    checks.check_message(body, [], v2=True)
    with pytest.raises(Invalid):
        checks.check_message(body | {"components": [part]}, [], v2=True)


async def test_a_nonce_is_remembered_only_for_a_while(monkeypatch):
    async with Discord() as discord:
        channel = discord.add_channel()
        body = {"content": "a", "allowed_mentions": {}, "nonce": "1", "enforce_nonce": True}
        first, second = [await discord.messages.post(channel, body, {}) for _ in range(2)]
        monkeypatch.setattr(messages, "NONCE_SECONDS", 0)
        assert first["id"] == second["id"] != (await discord.messages.post(channel, body, {}))["id"]


async def test_a_thread_is_listed_until_it_is_archived_and_a_ping_adds_people_to_it():
    async with Discord() as discord:
        guild, channel = discord.guild, discord.add_channel()
        made = await guild.open_thread(channel, {"name": "Table 1", "type": 11})
        assert (made["name"], made["parent_id"], made["owner_id"]) == ("Table 1", channel.id, world.APP)
        assert (guild.payload()["threads"], guild.payload()["channels"]) == ([made], [channel.payload()])

        (thread,) = guild.threads_in(channel)
        await guild.archive(thread)
        assert guild.payload()["threads"] == []
        await discord.messages.post(
            thread, {"content": "<@5> <@6>", "allowed_mentions": {"users": ["5"]}}, {}
        )
        assert (guild.payload()["threads"], guild.thread_members[thread]) == ([made], {world.APP, "5"})

        await guild.permit(INVITED & ~May.CREATE_PUBLIC_THREADS)
        with pytest.raises(Refused, match="Missing Permissions"):
            await guild.open_thread(channel, {"name": "Table 2", "type": 11})


def hours_on(hours):
    return (datetime.now(UTC) + timedelta(hours=hours)).isoformat()


EVENT = {
    "name": "Cards",
    "privacy_level": 2,
    "entity_type": 3,
    "entity_metadata": {"location": "#cards"},
    "scheduled_start_time": hours_on(24),
    "scheduled_end_time": hours_on(25),
}


@pytest.fixture
def events():
    discord = Discord()
    discord.guild.permissions |= May.CREATE_EVENTS
    return discord.events


@pytest.mark.parametrize(
    "change",
    [
        {"name": "x" * 101},
        {"description": ""},
        {"channel_id": "7"},
        {"entity_metadata": {"location": "x" * 101}},
        {"scheduled_end_time": None},
        {"scheduled_end_time": hours_on(23)},
        {"scheduled_start_time": hours_on(-1)},
    ],
)
def test_an_external_event_has_limits(events, change):
    with pytest.raises(Refused):
        events.create(EVENT | change)
    with pytest.raises(Refused):
        events.edit(events.create(EVENT)["id"], change)


def test_an_event_goes_only_forward_and_only_its_maker_changes_it(events):
    own, other = events.create(EVENT)["id"], events.create(EVENT, world.Person("5", "Ada"))
    for id, status in ((own, Status.COMPLETED), (other["id"], Status.ACTIVE)):
        with pytest.raises(Refused):
            events.edit(id, {"status": status})
    for status in (Status.ACTIVE, Status.COMPLETED):
        events.edit(own, {"status": status})
    with pytest.raises(Refused, match="finished"):
        events.edit(own, {"name": "More cards"})
    assert events.listed() == [other]
    with pytest.raises(Refused, match="Missing Permissions"):
        Discord().events.create(EVENT)
