"""The daily deal from one day to the next: what comes, what has been, and streaks across outages."""

import re

import pytest

from game.table.days import DAY, day_of
from game.table.kind import DailyDeal
from storage import daily, open_days
from storage.schema import open_database
from tests.cogs.test_daily import HOUR, begin, play, sim  # noqa: F401
from tests.kit.rigged_game import text_of

# ruff: noqa: F811


def today(sim):
    return day_of(sim.env.now().timestamp())


async def streak(sim, member):
    return re.search("🔥 (.*)", await play(sim, member))[1]


async def test_a_finished_deal_says_when_the_next_comes(sim):
    north, midnight = sim.person("north"), f"<t:{(today(sim) + 1) * DAY}:R>"
    await begin(sim, north)
    sim.people = [north]
    await sim.play(until=lambda: sim.find("daily-board", north))
    assert midnight in sim.text(north)
    assert midnight in await sim.tap(north, "Board and streak")
    await sim.wait(DAY)
    late = text_of(await sim.env.press(north, sim.newest(north), f"h1:daily:{today(sim) - 1}"))
    assert midnight not in late and "A newer deal is out" in late


async def test_a_board_and_its_review_are_reached_across_days_that_nobody_played(sim):
    north, east = sim.person("north"), sim.person("east")
    date = re.search(r"\d{4}-\d\d-\d\d", await play(sim, north))[0]
    await sim.wait(3 * DAY)
    await sim.command(east, "daily")
    assert "**north**" in await sim.tap(east, f"‹ {date}")
    await sim.command(north, "daily")
    assert "**north**" in await sim.choose(north, date)
    assert "judged only" in await sim.tap(north, "Review")


async def test_a_hidden_player_is_not_offered_to_post(sim):
    north = sim.person("north")
    await sim.command(sim.moderator(), "hide", player=north)
    await play(sim, north)
    assert "Post to channel" not in sim.labels(north)


async def test_a_day_with_the_bot_off_breaks_no_streak_but_one_that_nobody_asked_for_does(sim):
    north = sim.person("north")
    await play(sim, north)
    await sim.restart(after=3 * DAY)
    page = await sim.say(north, "daily")
    assert "make it a streak" in page and "yesterday" not in page
    assert await streak(sim, north) == "2 days in a row"
    await sim.wait(2 * DAY)
    assert "streak" not in await sim.say(north, "daily")
    assert await streak(sim, north) == "1 day"


async def test_a_day_cut_off_from_discord_breaks_no_streak(sim):
    north = sim.person("north")
    await play(sim, north)
    await sim.env.as_bot(sim.bot.connection.note(0, connected=False))
    await sim.wait(2 * DAY)
    await sim.env.as_bot(sim.bot.connection.note(0, connected=True))
    assert await streak(sim, north) == "2 days in a row"


async def test_a_day_that_the_bot_was_on_for_part_of_counts(sim):
    north = sim.person("north")
    await play(sim, north)
    await sim.restart(after=DAY + 12 * HOUR)
    await sim.wait(60)
    await sim.restart(after=12 * HOUR)
    assert await streak(sim, north) == "1 day"


@pytest.mark.parametrize(
    ("noted", "dealt", "tries", "kept"),
    [
        ([(10, 0), (10, 1)], [], [], 4),
        ([(10, 1), (11, 0)], [11], [], 4),  # Only another process was on.
        ([(10, 1), (12, 1)], [], [], 0),
        ([(10, 1)], [11], [], 0),  # The note was lost, but the deal was had.
        ([(13, 1)], [], [], 0),  # Nothing is known of the days before the first note.
        ([(10, 1), (11, 0)], [11], [11], 0),  # They began it elsewhere, and gave up.
    ],
)
async def test_which_gaps_a_streak_outlasts(database_url, noted, dealt, tries, kept):
    database = await open_database(database_url)
    try:
        await database.execute("INSERT INTO daily_tries VALUES (5, 10, 1, 20, NULL, 4)")
        for day, shard in noted:
            await open_days.note(database, day, 2, shard)
        for day in dealt:
            await daily.offer_deal(database, DailyDeal(day), b"")
        for day in tries:
            await database.execute("INSERT INTO daily_tries VALUES (5, ?, 2, NULL, NULL, 0)", day)
        assert await daily.streak_before(database, 1 << 22, 5, 13) == kept
    finally:
        await database.close()
