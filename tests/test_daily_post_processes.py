"""The daily post where several processes share a database."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from bot import create_bot
from game.table.days import DAY, HOUR
from storage import daily_posts
from storage.daily_posts import Status
from storage.schema import open_database
from tests.kit.hosted import clock_set_to
from tests.kit.standin.process import until
from tests.kit.transport import Transport

NOON = 20_800 * DAY + 12 * HOUR
SERVERS = range(1, 7)


def join(bot, number):
    id, channel = str(number << 22), {"id": number, "type": 0, "name": "cards", "position": 0}
    guild = {
        "id": id,
        "roles": [{"id": id, "name": "@everyone", "permissions": "3072"}],
        "channels": [channel],
    }
    user = {"id": bot.user.id, "username": "Hollywood", "discriminator": "0", "avatar": None}
    guild["members"] = [{"user": user, "roles": [], "joined_at": None, "flags": 0}]
    bot.dispatch("guild_available", bot._connection._add_guild_from_data(guild))


@pytest.mark.parametrize(
    ("shards", "served"), [((None, None), SERVERS), (("0", "1"), SERVERS), (("1",), (1, 3, 5))]
)
async def test_each_server_gets_one_post_and_only_from_a_process_that_serves_it(database_url, shards, served):
    if shards[0] and database_url.startswith("sqlite"):
        pytest.skip("shards in several processes need PostgreSQL")
    database, transport, posted = await open_database(database_url), Transport(latency=0.05), []
    for number in SERVERS:
        await daily_posts.choose(database, number << 22, "en", 0, channel_id=number, status=Status.ON)
    await database.close()
    transport.on_table = lambda channel_id, sent: posted.append(channel_id)
    async with AsyncExitStack() as stack:
        stack.enter_context(clock_set_to(NOON))
        bots = []
        for ids in shards:
            sharding = {"SHARD_COUNT": 2, "SHARD_IDS": ids} if ids else {}
            bots.append(
                await stack.enter_async_context(create_bot({"DATABASE_URL": database_url} | sharding))
            )
            await transport.connect(bots[-1])
        for number in SERVERS:
            for bot in bots:
                join(bot, number)
        await until(lambda: len(posted) >= len(served), "the posts")
        await asyncio.sleep(1.5)
    assert sorted(posted) == list(served)
