import csv
import io

from cogs.screens.formatter import Formatter
from cogs.screens.results import boards
from storage.boards.leaderboard import Entry, Page, Query, Sort
from storage.boards.results import Board, Standing
from tests.cogs.test_trust import finish_a_game
from tests.kit.player import controls, words


async def test_the_leaderboard_has_pages_sorts_periods_and_the_readers_place(sim):
    people = [sim.person(f"player{number}") for number in range(13)]
    for winner in people[:12]:
        await finish_a_game(sim, [winner, people[12]])
    page = await sim.say(people[12], "leaderboard")
    assert page.count("1 win") == 10
    assert "`13` **player12** · 0 wins 👈\n-# 12 games" in page
    assert "840 points in all 12 rounds played (70 per round)" in page
    assert (await sim.tap(people[12], "Next")).count("**player") == 3
    assert "🥇 **player0** · rating" in await sim.choose(people[12], "Highest rating")
    assert "ranked after 3 standard games" in await sim.choose(people[12], "Fewest points")
    await sim.choose(people[12], "Most wins")
    assert "1 win" in await sim.choose(people[12], "This month")
    assert "Nobody has a place" in await sim.choose(people[12], "Alone")
    await sim.wait(32 * 24 * 3600)
    await sim.command(people[0], "leaderboard")
    assert "Nobody has a place" in await sim.choose(people[0], "This month")


async def test_stats_and_history(sim):
    north, east = sim.person("north"), sim.person("east")
    for people in ([north, east], [north, east], [east, north]):
        await finish_a_game(sim, people)
    stats = await sim.say(east, "stats", player=north)
    assert "3 games · 2 wins" in stats
    assert "Rounds won: **2**" in stats
    assert "Round 6: **23.3**" in stats
    assert sim.newest(east).attachments
    assert (await sim.say(north, "history")).count("finished") == 2
    assert (await sim.tap(north, "Next")).count("🥇 **north**") == 1
    sim.env.locales[east.id] = "sv-SE"
    assert "Omgång 6: **46,7**" in await sim.say(east, "stats")


def test_a_row_says_what_each_average_counts_and_bears_having_no_rounds():
    mixed = Entry(1, 1, "north", Standing(4, 1, 443, 21, 3, 338, average=338 / 18))
    page = Page([mixed, Entry(2, 2, "east", Standing(games=1))], False, None)
    query = Query(Board.SOLO, "all", Sort.WINS)
    shown = words(boards.leaderboard(Formatter("en"), query, page, "", 1).blocks)
    assert "443 points in all 21 rounds played (21.1 per round)" in shown
    assert "18.8" not in shown
    query = Query(Board.SOLO, "all", Sort.AVERAGE)
    shown = words(boards.leaderboard(Formatter("en"), query, Page([mixed], False, None), "", 1).blocks)
    assert "18.8 per round in 3 standard games" in shown
    assert "in all 21 rounds played (21.1 per round)" in shown


async def test_a_new_season_starts_once_and_keeps_the_old(sim):
    north, east, moderator = sim.person("north"), sim.person("east"), sim.moderator()
    await finish_a_game(sim, [north, east])
    assert "Only moderators" in await sim.say(north, "season")
    await sim.command(moderator, "season")
    confirm = sim.control(moderator, "Start season 2")["custom_id"]
    await sim.env.press(north, sim.newest(north), confirm)
    assert await sim.rows("SELECT season FROM servers") == [(1,)]
    for _ in range(2):
        await sim.env.press(moderator, sim.newest(moderator), confirm)
    await finish_a_game(sim, [east, north])
    assert "🥇 **east** · 1 win" in await sim.say(north, "leaderboard")
    assert [option["label"] for option in controls(sim.newest(north).components)[1]["options"]][2:] == [
        "Season 2",
        "Season 1",
    ]
    assert "🥇 **north** · 1 win" in await sim.choose(north, "Season 1")
    assert (await sim.choose(north, "All time")).count("2 games") == 2


async def test_moderators_export_a_csv_that_is_safe_in_a_spreadsheet(sim):
    sly, east = sim.person('=cmd|"x";=1,2'), sim.person("öst")
    await finish_a_game(sim, [sly, east])
    assert "Only moderators" in await sim.say(east, "export")
    moderator = sim.moderator()
    await sim.command(moderator, "export")
    files = [message.attachments[0] for message in sim.private(moderator)]
    assert [file["filename"] for file in files] == ["hollywood-results-1.csv", "hollywood-results-1.xlsx"]
    data = sim.env.download(files[0]["url"])
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert [(row["name"], row["user_id"], row["place"], row["round6"]) for row in rows] == [
        ('\'=cmd|"x" =1,2', f"'{sly.id}", "1", "0"),
        ("öst", f"'{east.id}", "2", "70"),
    ]
