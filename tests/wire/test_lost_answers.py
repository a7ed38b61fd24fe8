"""A message that is posted, but answered with a 502, appears once."""

import asyncio

import pytest

from game.table.paces import Pace
from storage import settings
from storage.schema import open_database
from tests.kit.standin.answers import page
from tests.kit.standin.harness import is_ping, is_sheet, is_table
from tests.kit.standin.process import until
from tests.kit.standin.world import EPHEMERAL

slow = pytest.mark.slow
POSTS = "POST /(channels|webhooks)/"
LONGEST_BACK_OFF = 16


def lose_answer(wire, words):
    """Loses the answer to a public post with these words, and fails each retry until the fault is lifted."""

    def when(request):
        return words in str(request.body) and not request.body.get("flags", 0) & EPHEMERAL

    wire.fail(POSTS, lambda: page(502), times=1, after=True, when=when)
    return wire.fail(POSTS, lambda: page(503), when=when)


async def test_a_table_that_is_posted_again(wire):
    game = wire.seed()
    await wire.start()
    await wire.discord.messages.delete(game.table())
    retries = lose_answer(wire, "h1:steal")
    await until(game.table, "the table to be posted again")
    await game.turn(0)
    retries.lift()
    await game.table_catches_up()
    assert len(game.ever_posted(is_table)) == 2  # The deleted one, and its successor.


@slow
async def test_a_table_that_changes_during_several_retries(wire):
    game = wire.seed(pace=Pace.RELAXED)
    retries = lose_answer(wire, "h1:steal")
    await wire.start()
    for _ in range(3):
        await game.turns(1)
        await asyncio.sleep(2)
    retries.lift()
    await game.table_catches_up(within=25)
    assert len(game.ever_posted(is_table)) == 1


@slow
async def test_a_lobby_that_answers_a_command(wire):
    game = wire.channel(people=2)
    await wire.start()
    wire.fail("/callback", lambda: page(502), times=1, after=True)
    await game.command(0, "start")
    await asyncio.sleep(3)
    await game.press(1, game.table(), "join")
    await game.press(0, game.table(), "deal")
    await game.table_catches_up()
    assert len(game.ever_posted(is_table)) == 1


@slow
async def test_a_ping(wire):
    game = wire.seed(people=3, pace=Pace.RELAXED, pinged=True)
    retries = lose_answer(wire, "<@")
    await wire.launch()
    await wire.online()
    await until(lambda: game.public(is_ping), "the ping")
    await game.press(1, game.table(), "steal")
    await asyncio.sleep(2)
    retries.lift()
    await asyncio.sleep(LONGEST_BACK_OFF)
    assert len(game.ever_posted(is_ping)) == 1

    # The bot has to know the message, or it would stay for good.
    await game.open_hands(0)
    await game.move(0)
    await until(lambda: not game.public(is_ping), "the ping to go")


@slow
async def test_a_score_sheet(wire):
    game = wire.seed("9C 2S", melds=[(0, "9S 9H 9D")], upcard="KC", draws="9H", pace=Pace.RELAXED)
    await wire.start()
    retries = lose_answer(wire, "📋")
    await game.play_until(lambda: game.saved().sheets, within=10)
    await until(lambda: game.public(is_sheet), "the sheet")
    # With a new name, the retry is not the same message.
    game.people[0] = game.people[0]._replace(name="Adelaide")
    await game.open_hands()
    await game.turns(1)
    await asyncio.sleep(2)
    retries.lift()
    await game.table_catches_up(within=25)
    await asyncio.sleep(LONGEST_BACK_OFF)
    assert len(game.ever_posted(is_sheet)) == 1


@slow
async def test_a_lobby_whose_answer_is_lost_at_the_start_of_an_outage(wire):
    game = wire.channel(people=2)
    await wire.start()
    wire.fail("/callback", lambda: page(502), times=1, after=True)
    outage = wire.fail("^(?!CONNECT)", lambda: page(502))
    await game.command(0, "start")
    await asyncio.sleep(1)
    outage.lift()
    await asyncio.sleep(10)
    assert len(game.public(is_table)) == 1


@slow
async def test_a_hand_at_the_deal(wire):
    game = wire.channel(people=2)
    database = await open_database(f"sqlite:///{wire.database}")
    for person in game.people:  # A newcomer would have a panel already, with the offer of the guide.
        await settings.offer_guide(database, int(person.id))
    await database.close()
    await wire.start()
    await game.command(0, "start")
    await game.press(1, await until(game.table, "the lobby"), "join")
    await asyncio.sleep(1)
    fault = wire.fail("POST /webhooks/", lambda: page(502), after=True, times=1)
    await game.press(0, game.table(), "deal")
    await asyncio.sleep(5)
    assert fault.hits
    for person in game.people:
        private = wire.discord.messages.seen_by(person.id, game.channel)
        assert sum("Your hand" in message.text for message in private) == 1
