"""Discord is down during a night's check-in, or refuses it threads. Nobody is shut out."""

import asyncio
import sqlite3
import time
from contextlib import closing
from dataclasses import replace

import pytest

from game.night import attending, organising, schedule
from game.night.night import Programme
from game.table.people import Person
from game.table.seats import Setup
from storage import nights
from storage.schema import open_database
from tests.kit.standin import world
from tests.kit.standin.answers import page
from tests.kit.standin.guild import INVITED, May
from tests.kit.standin.night import Evening, is_seating
from tests.kit.standin.process import until
from tests.kit.standin.server import CONNECT

slow = pytest.mark.slow
LEFT = 15  # Seconds of the check-in.


async def late_in_check_in(wire):
    """Two people are here, and a third is expected."""
    evening, now = Evening(wire, 3), time.time()
    programme = Programme(Setup(language="en"), now + 3600, "UTC")
    night = organising.posted(
        organising.drafted(1, int(world.GUILD), int(evening.channel.id), programme, now), now
    )
    for person in evening.people:
        night = attending.join(night, now, Person(int(person.id), person.name))
    database = await open_database(f"sqlite:///{wire.database}")
    await nights.create(database, schedule.checking_in(replace(night, starts_at=now + LEFT), now + LEFT, now))
    await database.close()
    await wire.start()
    await evening.join(range(2), await evening.shows("Check-in is open"))
    return evening


def saved_deadline(wire):
    with closing(sqlite3.connect(f"{wire.database.as_uri()}?mode=ro", uri=True)) as database:
        return nights.decode(database.execute("SELECT state FROM nights").fetchone()[0]).deadline


def rest_fails(wire):
    return wire.fail("^(?!CONNECT)", lambda: page(503))


def gateway_closes(wire):
    fault = wire.fail(CONNECT, lambda: page(503))
    fault.closing = asyncio.create_task(wire.discord.gateway.close(4000))
    return fault


@slow
@pytest.mark.parametrize("outage", [rest_fails, gateway_closes])
@pytest.mark.parametrize("past_the_deadline", [-2, 3])
async def test_an_outage_is_given_back_to_the_check_in_and_the_time_shown_is_true(
    wire, outage, past_the_deadline
):
    night = await late_in_check_in(wire)
    await night.shows("Here (2)")
    first_shown, fault = night.time_shown(), outage(wire)
    seconds = night.seconds_shown() + past_the_deadline
    await asyncio.sleep(seconds)
    fault.lift()

    # The bot asks for a sign of life every 6 s, so it knows an outage no more exactly.
    await until(lambda: night.time_shown() >= first_shown + seconds - 6, "a later time", within=150)
    assert night.time_shown() > first_shown and night.seconds_shown() > 0 and not night.threads()
    await night.join([2])
    await night.shows("Here (3)")
    shown = night.time_shown()
    assert shown == int(saved_deadline(wire))
    (ping,) = await night.seated(3, within=LEFT + 20)
    assert ping.mentioned == night.ids(range(3))
    assert world.made_at(ping.channel.id) >= shown


async def test_refused_threads_are_named_and_the_tables_open_once_they_are_allowed(wire):
    night = Evening(wire, 2)
    await wire.start()
    await night.check_in(range(2))
    await wire.discord.guild.permit(INVITED & ~May.CREATE_PUBLIC_THREADS)
    await night.organise("Deal now")
    board = await night.shows("Create Public Threads")
    assert len(wire.discord.asked("/threads")) == 1

    await wire.discord.guild.permit(INVITED)
    await night.tap(0, board, "More")
    (ping,) = await night.seated(2)
    assert "Create Public Threads" not in (await night.shows(f"<#{ping.channel.id}>")).text
    assert (night.threads(), night.in_threads(is_seating)) == ([ping.channel], [ping])
    assert wire.discord.asked("scheduled-events") == []  # The invitation does not allow them.
