import sqlite3
import time
from contextlib import closing

from storage.schema import open_database
from tests.kit.standin import world
from tests.kit.standin.faults import HANG
from tests.kit.standin.process import until


async def with_a_board(wire):
    game = wire.channel(1)
    database = await open_database(f"sqlite:///{wire.database}")
    for user_id in (71, 72):
        await database.execute("INSERT INTO players VALUES (?, ?, 'old')", user_id, int(world.GUILD))
        await database.execute(
            "INSERT INTO standings VALUES (?, ?, 'people', 'all', 1, 0, 5, 1, 0, 0, NULL, NULL, NULL, NULL)",
            *(user_id, int(world.GUILD)),
        )
    await database.close()
    wire.discord.members["72"] = world.Person("72", "new")
    await wire.start()
    return game


async def test_a_lookup_that_hangs_delays_the_board_by_about_a_second(wire):
    game = await with_a_board(wire)
    wire.fail("/members/", HANG)
    began = time.monotonic()
    await game.command(0, "leaderboard")
    await until(lambda: any("**old**" in each.text for each in wire.discord.messages.history), "the board")
    assert 1 <= time.monotonic() - began < 2.5
    assert len(wire.discord.asked("/members/")) == 1


async def test_a_board_asks_discord_for_names_and_keeps_those_of_people_who_have_left(wire):
    game = await with_a_board(wire)
    await game.command(0, "leaderboard")
    await until(lambda: any("**new**" in each.text for each in wire.discord.messages.history), "the board")
    assert [request.status for request in wire.discord.asked("/members/")] == [404, 200]
    with closing(sqlite3.connect(wire.database)) as stored:
        assert stored.execute("SELECT name FROM players ORDER BY user_id").fetchall() == [("old",), ("new",)]
