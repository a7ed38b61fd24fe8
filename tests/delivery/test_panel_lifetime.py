"""A panel outlasts a tap on it, and a table's timers do not outlast the table."""

import asyncio
from contextlib import contextmanager
from unittest.mock import patch

from cogs.delivery.messages.delivery_watch import DeliveryWatch
from demo.simulator import intercepted
from runtime.refresher import Refresher
from tests.kit.player import controls
from tests.kit.trouble import failing, failure, is_channel_edit

WHOLE_HAND = "9S 9H 9C 5S 5H 5D 6C 7C 8C"
RELAXED = {"pace": "relaxed"}


def is_panel_edit(method, url):
    return method == "PATCH" and "/webhooks/" in url


@contextmanager
def watching_timers():
    """Gives a function that counts the delivery timers that are still to ring."""
    loop, timers = asyncio.get_running_loop(), set()

    def noting(schedule):
        def noted(when, callback, *args, **options):
            timer = schedule(when, callback, *args, **options)
            if isinstance(getattr(callback, "__self__", None), Refresher | DeliveryWatch):
                timers.add(timer)
            return timer

        return noted

    with patch.multiple(loop, call_at=noting(loop.call_at), call_later=noting(loop.call_later)):
        yield lambda: sum(not timer.cancelled() and timer.when() > loop.time() for timer in timers)


async def test_a_panel_is_not_deleted_while_a_tap_on_it_is_being_answered(sim):
    north, _ = await sim.begin(2, start=RELAXED)
    tapped, delays = sim.newest(north), [0.5]

    async def first_answer_is_slow(method, url, send):
        if url.endswith("/callback") and delays:
            await asyncio.sleep(delays.pop())
        return await send()

    with intercepted(first_answer_is_slow):
        await sim.env.press(north, tapped, sim.control(north, "Take")["custom_id"])
        await sim.command(north, "hand")
        assert tapped.id in [message.id for message in sim.private(north)]
        await sim.wait(5)
    assert [message.id for message in sim.private(north) if controls(message.components)] == [tapped.id]
    assert len(sim.panel(north).hand) == 11


async def test_a_released_table_cancels_its_timers(sim):
    async def release():
        sim.running.release()

    north, east = await sim.begin(2, start=RELAXED)
    await sim.restart()
    await sim.wait(10)
    await sim.command(north, "hand")
    with watching_timers() as pending, failing(is_channel_edit, failure(503), times=99):
        await sim.tap(north, "Take")
        for _ in range(7):
            await east.send(sim.channel, "chat")
        # The table's retry, the second look at the buried panel, and the check that the move was shown.
        assert pending() == 3
        await sim.env.as_bot(release())
        assert pending() == 0


async def test_a_panel_still_gets_the_end_of_a_game_whose_table_has_been_released(sim):
    north, east = await sim.begin(2, WHOLE_HAND, start=RELAXED, upcard="9C", number=6)
    await sim.restart()
    for member in (north, east):
        await sim.command(member, "hand")
    await sim.tap(north, "Take")
    panels = list(sim.messages.panels._panels.values())
    with failing(is_panel_edit, failure(503), times=99):
        await sim.tap(north, "Lay down")
        await sim.wait(20)
    assert not sim.bot.tables.by_id
    before = sim.text(east)
    await sim.wait(16)
    assert "Your hand" in before
    assert "Your hand" not in sim.text(east)
    assert [panel.refresher.stopped for panel in panels] == [True, True]
