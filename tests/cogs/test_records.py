import csv
import io

from benchmarks.player import controls
from tests.cogs.test_trust import finish_a_game


async def test_the_leaderboard_has_pages_sorts_periods_and_the_readers_place(club):
    people = [club.person(f"player{number}") for number in range(13)]
    for winner in people[:12]:
        await finish_a_game(club, [winner, people[12]])
    page = await club.say(people[12], "leaderboard")
    assert page.count("1 win") == 10
    assert "`13` **player12** · 0 wins 👈\n-# 12 games" in page
    assert "840 points in all" in page
    assert (await club.tap(people[12], "Next")).count("**player") == 3
    assert "🥇 **player0** · rating" in await club.choose(people[12], "Highest rating")
    assert "ranked after 3 standard games" in await club.choose(people[12], "Fewest points")
    await club.choose(people[12], "Most wins")
    assert "1 win" in await club.choose(people[12], "This month")
    assert "No finished games" in await club.choose(people[12], "Alone")
    await club.wait(32 * 24 * 3600)
    await club.command(people[0], "leaderboard")
    assert "No finished games" in await club.choose(people[0], "This month")


async def test_stats_and_history(club):
    north, east = club.person("north"), club.person("east")
    for people in ([north, east], [north, east], [east, north]):
        await finish_a_game(club, people)
    stats = await club.say(east, "stats", player=north)
    assert "3 games · 2 wins" in stats
    assert "Rounds won: **2**" in stats
    assert "Round 6: **23.3**" in stats
    assert club.newest(east).attachments
    assert (await club.say(north, "history")).count("finished") == 2
    assert (await club.tap(north, "Next")).count("🥇 **north**") == 1
    club.env.locales[east.id] = "sv-SE"
    assert "Omgång 6: **46,7**" in await club.say(east, "stats")


async def test_a_new_season_starts_once_and_keeps_the_old(club):
    north, east, moderator = club.person("north"), club.person("east"), club.moderator()
    await finish_a_game(club, [north, east])
    assert "Only moderators" in await club.say(north, "season")
    await club.command(moderator, "season")
    confirm = club.control(moderator, "Start season 2")["custom_id"]
    await club.env.press(north, club.newest(north), confirm)
    assert await club.rows("SELECT season FROM servers") == [(1,)]
    for _ in range(2):
        await club.env.press(moderator, club.newest(moderator), confirm)
    await finish_a_game(club, [east, north])
    assert "🥇 **east** · 1 win" in await club.say(north, "leaderboard")
    assert [option["label"] for option in controls(club.newest(north).components)[1]["options"]][2:] == [
        "Season 2",
        "Season 1",
    ]
    assert "🥇 **north** · 1 win" in await club.choose(north, "Season 1")
    assert (await club.choose(north, "All time")).count("2 games") == 2


async def test_moderators_export_a_csv_that_is_safe_in_a_spreadsheet(club):
    sly, east = club.person('=cmd|"x";=1,2'), club.person("öst")
    await finish_a_game(club, [sly, east])
    assert "Only moderators" in await club.say(east, "export")
    moderator = club.moderator()
    await club.command(moderator, "export")
    data = club.env.download(club.newest(moderator).attachments[0]["url"])
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert [(row["name"], row["user_id"], row["place"], row["round6"]) for row in rows] == [
        ('\'=cmd|"x" =1,2', f"'{sly.id}", "1", "0"),
        ("öst", f"'{east.id}", "2", "70"),
    ]
