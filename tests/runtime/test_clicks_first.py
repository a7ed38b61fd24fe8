"""The order in which timers and refreshes start, counted in passes of the event loop."""

import asyncio
from contextvars import ContextVar
from functools import partial

import pytest

from runtime.clicks_first import ClicksFirst, Urgency


async def passes(count):
    for _ in range(count):
        await asyncio.sleep(0)


async def order_of(clicks_first, urgencies, between=lambda: None):
    started = []

    def start(number):
        started.append(number)
        return True

    for number, urgency in enumerate(urgencies):
        clicks_first.line_up(partial(start, number), urgency)
        between()
    await clicks_first.queue(Urgency.MINOR)
    return started


async def test_the_most_urgent_start_first_and_equals_in_the_order_that_they_came():
    assert await order_of(ClicksFirst(), [*Urgency, *Urgency]) == [2, 5, 1, 4, 0, 3]


async def test_minor_news_gives_way_only_to_what_comes_within_five_seconds(monkeypatch):
    clock = [0]
    monkeypatch.setattr("runtime.clicks_first.monotonic", lambda: clock[-1])
    urgencies = [Urgency.MINOR, *[Urgency.USUAL] * 3, Urgency.AWAITED]
    assert await order_of(ClicksFirst(), urgencies, lambda: clock.append(clock[-1] + 2)) == [4, 1, 2, 0, 3]


async def test_what_is_awaited_cannot_keep_the_rest_waiting_for_ever():
    clicks_first = ClicksFirst()
    awaited = [clicks_first.queue(Urgency.AWAITED) for _ in range(1000)]
    await asyncio.gather(clicks_first.queue(), clicks_first.queue(Urgency.MINOR))
    assert 4 <= sum(turn.done() for turn in awaited) <= 30
    await asyncio.gather(*awaited)


async def test_a_click_of_a_few_steps_is_done_before_the_next_in_line_starts():
    clicks_first, click, seen = ClicksFirst(), asyncio.create_task(passes(2)), []
    clicks_first.line_up(lambda: seen.append(click.done()), Urgency.AWAITED)
    await clicks_first.queue()
    assert seen == [True]


async def test_a_loop_that_is_never_idle_still_starts_one_in_every_few_passes():
    clicks_first, busy = ClicksFirst(), asyncio.create_task(passes(1000))
    turns = [clicks_first.queue() for _ in range(100)]
    await passes(100)
    assert 20 <= sum(turn.done() for turn in turns) <= 34
    await asyncio.gather(busy, *turns)


@pytest.mark.parametrize("given_up", [1, 500])
async def test_places_that_are_given_up_hold_nobody_back(given_up):
    clicks_first = ClicksFirst()
    for _ in range(given_up):
        clicks_first.queue().cancel()
    turn = clicks_first.queue()
    await passes(6)
    assert turn.done()


async def test_what_is_set_for_one_request_does_not_reach_those_behind_it():
    setting, clicks_first, seen = ContextVar("setting", default="usual"), ClicksFirst(), []
    setting.set("for one request")
    clicks_first.line_up(lambda: seen.append(setting.get()), Urgency.USUAL)
    await clicks_first.queue()
    assert seen == ["usual"]
