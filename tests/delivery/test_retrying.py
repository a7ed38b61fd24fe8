"""The retry loop alone, and the waits of the callers that need no table."""

import asyncio
from contextlib import nullcontext
from functools import partial

import discord
import pytest

from cogs.delivery import session
from cogs.delivery.http.faults import Throttled
from cogs.delivery.http.retrying import back_off, retry
from cogs.delivery.messages import emojis
from tests.kit.trouble import failure


@pytest.fixture
def waits(monkeypatch):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    return waits


def request_that_meets(*errors):
    left = list(errors)

    async def request(*_):
        if left:
            raise left.pop(0)
        return "answer"

    return request


async def test_passing_failures_are_waited_out_for_ever_longer(waits):
    request = request_that_meets(OSError(), Throttled(40), *[failure(503)] * 4)
    assert await retry(request, back_off) == "answer"
    assert waits == [1, 40, 4, 8, 15, 15]


@pytest.mark.parametrize("error", [failure(403), failure(404, 10008), Throttled(11), KeyError()])
async def test_a_refusal_a_long_wait_or_a_bug_is_raised_at_once(waits, error):
    with pytest.raises(type(error)) as raised:
        await retry(request_that_meets(Throttled(10), error), partial(back_off, longest_asked_wait=10))
    assert (raised.value, waits) == (error, [10])


async def test_the_last_of_the_tries_is_raised_after_its_wait(waits):
    errors = [failure(500 + index) for index in range(4)]
    with pytest.raises(discord.HTTPException) as raised:
        await retry(request_that_meets(*errors), back_off, tries=3)
    assert (raised.value, waits) == (errors[2], [1, 2, 4])


async def test_only_what_is_named_is_caught_and_no_wait_is_not_giving_up(waits):
    with pytest.raises(OSError):
        await retry(request_that_meets(KeyError(), OSError()), lambda *_: 0, catching=(KeyError,))
    assert waits == [0]


@pytest.mark.parametrize(
    ("errors", "expected", "deck"),
    [
        ([failure(403), Throttled(7), *[failure(403)] * 3], [30, 7, 300, 3600], None),
        ([failure(503)] * 5, [30, 300, 3600, 3600, 3600], "answer"),
    ],
)
async def test_the_emojis_are_given_up_only_after_refusals(waits, monkeypatch, errors, expected, deck):
    monkeypatch.setattr(emojis, "_upload_missing", request_that_meets(*errors))
    await (cards := emojis.CardEmojis()).upload(None)
    assert (waits, cards.deck) == (expected, deck)


@pytest.mark.parametrize(("throttled", "expected"), [(True, [50] * 4), (False, [1, 2])])
async def test_a_login_sits_out_every_asked_wait_but_few_server_errors(waits, throttled, expected):
    error = Throttled(50) if throttled else discord.DiscordServerError(failure(503).response, "")
    with nullcontext() if throttled else pytest.raises(discord.DiscordServerError):
        await session._patiently(request_that_meets(*[error] * 4))
    assert waits == expected
