"""A kill -9 between Discord making something for a night and its answer. Nothing is doubled or lost."""

import pytest

from tests.kit.standin import messages
from tests.kit.standin.events import moment
from tests.kit.standin.faults import HANG
from tests.kit.standin.guests import attending
from tests.kit.standin.guild import May
from tests.kit.standin.night import (
    Evening,
    is_board,
    is_check_in,
    is_farewell,
    is_final,
    is_podium,
    is_seating,
    was_table,
)
from tests.kit.standin.process import until
from tests.wire.test_night import GAME_SECONDS, assert_podium_equals_sheets

slow = pytest.mark.slow
POSTS, THREADS, EVENTS = "POST /channels/.*/messages", "POST /channels/.*/threads", "POST /guilds/.*events"


@pytest.fixture
async def night(wire):
    wire.discord.guild.permissions |= May.CREATE_EVENTS
    night = Evening(wire, 3)
    await wire.start()
    return night


def hold(wire, pattern, words="", *, after=True):
    return wire.fail(pattern, HANG, times=1, after=after, when=lambda request: words in str(request.body))


async def restart_at(wire, fault, within=20):
    await until(lambda: fault.hits, "the request", within)
    await wire.restart()


async def cancel(night):
    """Once its last ping is there, nothing else is still to come."""
    await night.organise("Cancel the night", "Cancel the night")
    await until(lambda: night.public(lambda each: "was cancelled" in each.content), "the last ping")


@pytest.mark.parametrize(
    ("pattern", "words"),
    [(THREADS, ""), (POSTS, "h1:steal"), pytest.param(POSTS, "this is your table", marks=slow)],
    ids=["thread", "table", "ping"],
)
async def test_while_a_table_is_being_opened(wire, night, pattern, words):
    await night.check_in(range(2))
    fault = hold(wire, pattern, words)
    await night.organise("Deal now")
    wire.discord.gateway.guild_seconds = 4
    await restart_at(wire, fault)
    (ping,) = await night.seated(2)
    await night.shows(f"<#{ping.channel.id}>")
    await night.press(0, ping, "hand")
    await cancel(night)
    assert night.threads() == [ping.channel]
    assert (len(night.in_threads(was_table)), night.in_threads(is_seating)) == (1, [ping])


async def test_a_board_which_is_then_kept_true(wire, night):
    fault = hold(wire, POSTS, "nightmore")
    await night.post("in 60 min")
    await night.join([1], await night.shows("Nobody has signed up"))
    await restart_at(wire, fault)
    await night.shows("Signed up (1)")
    assert len(night.ever_posted(is_board)) == 1


@slow
async def test_a_board_whose_nonce_is_forgotten_goes_when_it_is_pressed(wire, night, monkeypatch):
    monkeypatch.setattr(messages, "NONCE_SECONDS", 0)
    fault = hold(wire, POSTS, "nightmore")
    await night.post("in 60 min")
    await restart_at(wire, fault)
    stray, board = await until(lambda: len(found := night.public(is_board)) == 2 and found, "another board")
    await night.join([1], stray)
    await night.shows("Signed up (1)")
    await until(lambda: night.public(is_board) == [board], "the stray one to go")


@pytest.mark.parametrize(("arrived", "off_for"), [(True, 0), pytest.param(False, 300, marks=slow)])
async def test_a_call_to_check_in(wire, night, arrived, off_for):
    await night.post("in 60 min")
    await night.join(range(2), await night.shows("Nobody has signed up"))
    fault = hold(wire, POSTS, "Check in for", after=arrived)
    await night.organise("Start early", "Open check-in")
    await until(lambda: fault.hits, "the call")
    await wire.restart(later_by=off_for)
    (call,) = await until(lambda: night.public(is_check_in), "the call")
    await until(lambda: len(night.public(is_board)) == 1, "the sign-up to go")
    await cancel(night)
    assert night.ever_posted(is_check_in) == [call]
    assert call.mentioned == night.ids(range(2))


async def test_an_event_which_then_follows_the_night(wire, night):
    events, fault = wire.discord.events, hold(wire, EVENTS)
    await night.post("in 60 min")
    await night.join([1], await night.shows("Nobody has signed up"))
    wire.discord.gateway.guild_seconds = 4
    await restart_at(wire, fault)
    await night.organise("Start early", "Open check-in")
    await night.shows("Check-in is open")
    (event,) = events.history
    await until(lambda: moment(event["scheduled_start_time"]) == night.time_shown(), "the event to be moved")
    await cancel(night)
    await until(lambda: not events.listed(), "the event to go")
    assert events.history == [event]


@slow
async def test_an_event_whose_night_is_cancelled_meanwhile(wire, night):
    fault = hold(wire, EVENTS)
    await night.post("in 60 min")
    await until(wire.discord.events.listed, "the event")
    await night.organise("Cancel the night", "Cancel the night")
    await restart_at(wire, fault)
    await until(lambda: not wire.discord.events.listed(), "the event to go")


@slow
async def test_an_event_that_replaces_a_deleted_one(wire, night):
    events = wire.discord.events
    await night.post("in 60 min")
    await night.join([1], await night.shows("Nobody has signed up"))
    events.delete((await until(events.listed, "the event"))[0]["id"])
    fault = hold(wire, EVENTS)
    await night.organise("Start early", "Open check-in")
    await restart_at(wire, fault)
    await cancel(night)
    await until(lambda: not events.listed(), "the event to go")
    assert len(events.history) == 2


@slow
async def test_the_podium_and_the_last_ping(wire, night):
    faults = hold(wire, POSTS, "podium.png"), hold(wire, POSTS, "Game night is over")
    async with attending(wire.discord, night.people):
        await night.check_in(range(3))
        await night.organise("Deal now")
        for fault in faults:
            await restart_at(wire, fault, GAME_SECONDS)
    await until(lambda: not night.public(is_board), "the standings to go")
    await until(lambda: night.in_threads(is_final), "the table's standings")
    assert (len(night.ever_posted(is_podium)), len(night.ever_posted(is_farewell))) == (1, 1)
    assert_podium_equals_sheets(night)
