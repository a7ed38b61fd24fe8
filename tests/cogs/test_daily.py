import re

import pytest

from demo.player import cards_in
from game.records import replay
from game.table.days import DAY
from game.table.kind import DailyDeal
from game.table.people import Person
from storage import daily
from storage.boards import players
from storage.schema import open_database
from tests.cogs.test_days import DirectGame
from tests.kit.rigged_game import rigged_game, text_of

HOUR = 3600


@pytest.fixture
async def sim(sim):
    """At six in the morning, on a day whose round is the first."""
    await sim.wait(6 * DAY - sim.env.now().timestamp() % (6 * DAY) + 6 * HOUR)
    return sim


def running(sim, member):
    return next(
        (t for t in sim.bot.tables.by_channel.values() if not t.is_listed and t.has_seated(member.id)), None
    )


async def begin(sim, member):
    await sim.command(member, "daily")
    await sim.tap(member, "Play")
    return running(sim, member)


async def finish(sim, member):
    sim.people = [member]
    await sim.play(until=lambda: sim.find("daily-board", member))
    return await sim.tap(member, "Board and streak")


async def play(sim, member):
    await begin(sim, member)
    return await finish(sim, member)


async def test_everyone_gets_the_same_cards_and_computers_and_nobody_else_sees_anything(sim):
    await sim.begin(2)
    public, channel_table = len(sim.public()), sim.running.id
    await sim.command(sim.people[0], "pause")
    elsewhere = sim.next_door(sim.env.create_guild().create_text_channel("other"))
    elsewhere.guild = elsewhere.channel.guild
    north, stranger = sim.people[0], elsewhere.person("stranger")
    pages = [await play(sim, north), await play(elsewhere, stranger)]
    assert len({text for (text,) in await sim.rows("SELECT record FROM records")}) == 1
    assert len(sim.public()) == public and elsewhere.public() == [] and sim.running.id == channel_table
    assert "north" in pages[0] and "stranger" in pages[1] and "north" not in pages[1]
    assert "Place 1 of the 2" in pages[1]
    assert await sim.rows("SELECT * FROM games") == await sim.rows("SELECT * FROM standings") == []


async def test_there_is_one_try_however_it_is_asked_for(sim):
    north = sim.person("north")
    await sim.command(north, "daily")
    page, button = sim.newest(north), sim.control(north, "Play")["custom_id"]
    with sim.env.overlapping():
        for _ in range(2):
            await sim.env.press(north, page, button)
    await sim.env.settle()
    assert "Your hand" in sim.text(north) and "⚠️" not in sim.text(north)
    hand = sim.panel(north).hand
    await sim.restart()
    assert "Daily deal" in await sim.next_door().say(north, "daily")
    await sim.command(north, "daily")
    assert sim.panel(north).hand == hand
    await sim.tap(north, "More")
    assert "no second try" in await sim.tap(north, "Give up")
    await sim.wait(2)
    assert "did not finish" in await sim.tap(north, "Give up")
    assert "did not finish" in text_of(await sim.env.press(north, sim.newest(north), button))
    assert "Play" not in sim.labels(north) and len(await sim.rows("SELECT * FROM daily_tries")) == 1


async def test_it_has_no_hints_and_no_way_to_let_a_computer_play(sim):
    north = sim.person("north")
    table = await begin(sim, north)
    assert "Hint" not in sim.labels(north) and "Spare" not in sim.text(north)
    for verb in ("hint:{}", "wish:{}:0:missing", "pause:{}", "plan:{}:0"):
        assert "⚠️" in text_of(await sim.env.press(north, sim.newest(north), f"h1:{verb.format(table.id)}"))
    assert "Give up this deal?" in text_of(
        await sim.env.press(north, sim.newest(north), f"h1:leave:{table.id}")
    )
    await sim.wait(HOUR)
    assert table.view.dealt.turn == 0 and table.view.dealt.turns < 4
    other = sim.person("other")
    assert "Your hand" not in text_of(await sim.env.press(other, sim.newest(north), f"h1:hand:{table.id}"))


async def test_it_works_in_the_bots_dm_and_follows_its_player_there(sim):
    direct = DirectGame(sim, "north")
    member = sim.guild.add_member(direct.user)
    await begin(sim, member)
    assert "Your hand" in await direct.say(direct.user, "daily")
    assert "**north**" in await finish(direct, direct.user)
    assert "Post to channel" not in direct.labels(direct.user) and direct.public() == []
    assert "**north**" in await sim.say(sim.person("east"), "daily")


async def test_it_takes_none_of_the_servers_tables(sqlite_url):
    async with rigged_game({"DATABASE_URL": sqlite_url, "MAX_TABLES_PER_SERVER": 1}) as sim:
        north, east = sim.person("north"), sim.person("east")
        assert await begin(sim, north)
        assert "Daily" not in await sim.say(north, "tables")
        await sim.seat([north])
        assert sim.running and await begin(sim, east)
        assert await sim.rows("SELECT visited_at FROM servers") == [(None,)]


async def test_cards_and_review_stay_closed_until_nobody_can_move(sim):
    north, late, too_late = (sim.person(name) for name in ("north", "late", "slow"))
    game_id = (await begin(sim, north)).id
    page = await finish(sim, north)
    assert not cards_in(page) and "Review" not in sim.labels(north)
    await sim.command(too_late, "daily")

    async def is_closed():
        asked = [f"h1:{verb.format(game_id)}" for verb in ("review:{}", "turns:{}:0:0:on", "record:{}")]
        asked += [f"h1:retry:{game_id}:0.1.d:{choice}" for choice in ("", "log", "2S")]
        answers = [text_of(await sim.env.press(north, sim.private(north)[0], each)) for each in asked]
        return {"may still be playing" in each for each in [*answers, await sim.say(north, "review")]}

    await sim.wait(DAY - sim.env.now().timestamp() % DAY - 30)
    table = await begin(sim, late)
    await sim.wait(HOUR)
    assert "can no longer be begun" in await sim.tap(too_late, "Play")
    assert "Your hand" in await sim.say(late, "daily") and await is_closed() == {True}
    table._timer.cancel()  # As in an outage.
    await sim.wait(60)
    assert "has closed" in await sim.tap(late, "Draw")
    assert await is_closed() == {True}
    await sim.wait(300)
    assert await is_closed() == {False}
    text = sim.env.download(
        next(m for m in sim.private(north) if m.attachments).attachments[0]["url"]
    ).decode()
    assert replay.verify(text).record.key.commitment in page
    assert "one try" in await sim.say(late, "daily")


async def test_a_streak_counts_finished_days_in_a_row_and_the_day_before_leads_to_its_review(sim):
    north, streaks = sim.person("north"), []
    for days in (1, 2, 0):
        streaks.append(re.search("🔥 (.*)", await play(sim, north))[1])
        await sim.wait(days * DAY)
    assert streaks == ["1 day", "2 days in a row", "1 day"]
    assert "The review of your latest daily deal opens" in await sim.say(north, "review")
    await sim.wait(DAY)
    assert "make it a streak" in await sim.say(north, "daily")
    await sim.tap(north, "‹ The day before")
    assert "judged only" in await sim.tap(north, "Review")
    assert "Computer 3" in await sim.tap(north, "Step through")


async def test_the_shared_result_has_par_and_no_card(sim):
    north, east = sim.person("north"), sim.person("east")
    await play(sim, north)
    await sim.tap(north, "Post to channel")
    [(par,)] = await sim.rows("SELECT par FROM daily_deals")
    assert f"par {par}" in sim.public_text() and "north" in sim.public_text()
    assert not cards_in(sim.public_text())
    assert "one try" in text_of(await sim.env.press(east, sim.public()[0], "h1:daily:new"))


async def test_hidden_and_forgotten_people_leave_the_board(sim):
    north, east, moderator = sim.person("north"), sim.person("east"), sim.moderator()
    await play(sim, north)
    await play(sim, east)
    await sim.command(moderator, "hide", player=north)
    page = await sim.say(east, "daily")
    assert "east" in page and "north" not in page
    await begin(sim, moderator)
    for person in (east, moderator):
        await sim.command(person, "forget")
        await sim.tap(person, "Delete")
    await sim.wait(5)
    async with sim.bot.database.session() as session:
        stored = str([await session.fetch(f"SELECT * FROM {name}") for name in await session.table_names()])
    assert [str(person.id) in stored for person in (north, east, moderator)] == [True, False, False]


async def test_the_board_ranks_by_points_then_turns_and_always_has_the_reader(database_url):
    database = await open_database(database_url)
    try:
        scores = [(0, 9), (0, 4), (0, 4), *[(points, None) for points in range(5, 60, 5)], (None, None)]
        for user_id, (points, turns) in enumerate(scores, 1):
            await database.execute(
                "INSERT INTO daily_tries VALUES (?, 7, ?, ?, ?, 1)", user_id, user_id, points, turns
            )
            await daily.enter(database, 1 + (user_id == 4), 7, Person(user_id, f"p{user_id}"), None)
        board = await daily.read_board(database, 1, 7, 14)
        await daily.offer_deal(database, DailyDeal(7), b"")
        await players.hide(database, 1, 2)
        await daily.prune(database, 8)
        assert await database.fetch("SELECT user_id FROM players") == [(2,)]
    finally:
        await database.close()
    assert [each[:2] for each in board.entries[:4]] == [(1, 2), (1, 3), (3, 1), (4, 5)]
    assert (len(board.entries), board.entries[-1][:2], board.everyone, board.own_place) == (
        11,
        (13, 14),
        14,
        14,
    )


async def test_a_tap_after_the_end_shows_the_result_and_does_not_wipe_it(sim):
    north = sim.person("north")
    table = await begin(sim, north)
    await finish(sim, north)
    late = text_of(await sim.env.press(north, sim.newest(north), f"h1:pass:{table.id}:0.3"))
    assert "🔥 1 day" in late and "⚠️" not in late


async def test_the_hand_command_and_the_rules_find_a_running_daily(sim):
    await sim.begin(2, number=6)
    player = sim.person("player")
    await begin(sim, player)
    assert "Daily deal" in await sim.say(player, "hand")
    await sim.tap(player, "More")
    assert "Round 1 only" in await sim.tap(player, "How to play")
    assert "Daily deal" in await sim.tap(player, "To my hand")
    await begin(sim, sim.people[0])
    assert "Daily deal" not in await sim.say(sim.people[0], "hand")


async def test_a_name_goes_with_its_last_daily(sim):
    await begin(sim, sim.person("north"))
    await sim.wait(369 * DAY)
    for name in ("players", "daily_entries", "daily_tries", "daily_deals", "readers", "records"):
        assert await sim.rows(f"SELECT * FROM {name}") == []


async def test_a_daily_result_and_a_leaderboard_share_the_channels_limit(sim):
    north, east = sim.person("north"), sim.person("east")
    await play(sim, north)
    await sim.tap(north, "Post to channel")

    async def post_leaderboard():
        return text_of(await sim.env.press(east, sim.public()[0], "h1:postboard:people:all:wins:0"))

    assert "too soon after the last post" in await post_leaderboard() and len(sim.public()) == 1
    await sim.wait(21)
    assert "too soon" not in await post_leaderboard() and len(sim.public()) == 2
