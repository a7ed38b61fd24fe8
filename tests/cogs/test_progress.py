import json

import pytest

from cogs.delivery.http import endpoints
from cogs.screens.blocks import Kind, walk
from cogs.screens.formatter import Formatter
from cogs.screens.results import boards, progress
from game.advice.judging import Lesson
from game.computer import Level
from game.records.tally import Tally
from storage import privacy, tallies
from storage.boards.stats import Stats
from storage.tallies import Recent
from tests.cogs.test_reviews import played
from tests.cogs.test_trust import finish_a_game
from tests.kit.player import words
from tests.storage.test_tallies import store_games

TITLE = "Are you improving?"


async def with_careless_games(sim):
    north, east = sim.person("north"), sim.person("east")
    await finish_a_game(sim, [north, east])
    await store_games(sim.bot.database, north.id, [1, 2], sim.env.now().timestamp())
    return north, east


def pictures(blocks):
    return [block["items"][0] for block in walk(blocks) if block["type"] == Kind.GALLERY]


async def test_the_statistics_come_at_once_and_are_filled_in_with_a_second_chart(sim):
    north, _ = await with_careless_games(sim)
    sim.env.http_requests.clear()
    await sim.command(north, "stats")
    await sim.wait(5)
    first, edit = (json.dumps(each.json) for each in sim.env.http_requests)
    assert "being gone through" in first and "Rounds won" in first and "commonest" in edit
    assert "per round** in your last 2 games" in sim.text(north) and "Tip: " in sim.text(north)
    assert "at least 10 games" in sim.text(north) and sim.labels(north) == ["Post to channel"]
    files = {each["filename"]: sim.env.download(each["url"]) for each in sim.newest(north).attachments}
    assert list(files) == ["rating.png", "mistakes.png"] and len(set(files.values())) == 2
    assert "oldest first" in pictures(sim.newest(north).components)[1]["description"]
    sim.env.http_requests.clear()
    assert "commonest" in await sim.say(north, "stats", player=north)
    assert len(sim.env.http_requests) == 1


async def test_a_game_that_was_just_played_counts(sim):
    await played(sim, "1")
    await sim.command(sim.people[0], "stats")
    await sim.wait(5)
    assert "in your last game." in sim.text(sim.people[0])


async def test_nobody_else_is_shown_it_and_it_is_neither_posted_nor_exported(sim):
    north, east = await with_careless_games(sim)
    moderator = sim.moderator()

    async def exported():
        sim.env.http_requests.clear()
        await sim.command(moderator, "export")
        files = [file for message in sim.private(moderator) for file in message.attachments]
        return sim.env.download([file for file in files if file["filename"].endswith("csv")][-1]["url"])

    before = await exported()
    for reader in (east, moderator):
        await sim.command(reader, "stats", player=north)
    assert await sim.rows("SELECT * FROM tallies") == []
    await sim.command(north, "stats")
    await sim.wait(5)
    assert TITLE in sim.text(north)
    await sim.tap(north, "Post")
    assert "Rounds won" in sim.public_text() and TITLE not in sim.public_text()
    assert [file["filename"] for file in sim.public()[-1].attachments] == ["rating.png"]
    for reader in (east, moderator):
        assert TITLE not in await sim.say(reader, "stats", player=north)
    assert await exported() == before


async def test_someone_forgotten_meanwhile_is_left_with_nothing(sim, monkeypatch):
    north, _ = await with_careless_games(sim)
    keep = tallies.keep

    async def forgotten_just_before(database, *args):
        await privacy.forget_person(database, north.id)
        await keep(database, *args)

    monkeypatch.setattr(tallies, "keep", forgotten_just_before)
    await sim.command(north, "stats")
    await sim.wait(5)
    assert "No finished game" in sim.text(north) and TITLE not in sim.text(north)
    assert north.id not in await privacy.everyone(sim.bot.database)


async def test_a_full_disk_is_told_and_the_next_try_works(sim, caplog):
    north, _ = await with_careless_games(sim)
    await sim.rows("PRAGMA query_only = ON")
    await sim.command(north, "stats")
    await sim.wait(5)
    assert "could not be gone through" in sim.text(north) and "Rounds won" in sim.text(north)
    assert "readonly database" in caplog.text
    await sim.rows("PRAGMA query_only = OFF")
    await sim.command(north, "stats")
    await sim.wait(5)
    assert "last 2 games" in sim.text(north)


def section(*figures, lesson=Lesson.POINTS, fmt=Formatter("en")):  # noqa: B008
    made = [Tally(2, 2 * figure, {lesson: 1} if figure else {}, "") for figure in figures]
    return progress.section(fmt, Recent(made, []), working=False)


@pytest.mark.parametrize(
    ("figures", "expected"),
    [
        ((0,), "**No clear mistake** was found in your last game."),
        ((3, 0, 4), "**2.3 per round** in your last 3 games.\nIt takes at least 10 games"),
        ((3, 0, 4), "Your commonest mistake: **holding on to costly cards** (2 of 2)."),
        ((3, 9) * 5, "No clear trend"),
        ((9,) * 5 + (2.5,) * 6, "less now:** 2.5 in the last 6 games, down from 9 in the 5 before."),
        ((2,) * 5 + (8,) * 5, "more now:** 8 in the last 5 games, up from 2 in the 5 before."),
    ],
)
def test_the_words_follow_the_figures(figures, expected):
    assert expected in words([block for block in section(*figures).blocks if block])


def test_no_figure_is_shown_while_a_game_is_missing():
    shown = progress.section(Formatter("en"), Recent([Tally(1, 9, {Lesson.GOAL: 1}, "")], [4]), working=True)
    assert not any(map(str.isdigit, words(shown.blocks)))


def test_text_only_has_words_in_place_of_the_chart():
    shown = section(3, 0, 12.4, fmt=Formatter("en", text_only=True))
    assert not shown.uploads and not pictures(shown.blocks)
    assert "oldest first: 3, 0, 12." in words(shown.blocks)


@pytest.mark.parametrize("language", ["en", "sv"])
async def test_the_longest_statistics_fit_with_every_lesson(language):
    most = Stats(9999, 9999, 100, 99999, 9999, 99999, dict.fromkeys(range(1, 7), 100.5), [1000] * 60)
    found = {"people": most} | dict.fromkeys(Level, most._replace(ratings=[]))
    for fmt in (Formatter(language, text_only=True), Formatter(language)):
        for lesson in Lesson:
            private = section(*[999] * 10, *[100] * 10, lesson=lesson, fmt=fmt)
            assert (screen := boards.stats(fmt, "*" * 32, found, may_post=True, private=private)).fits()
    assert [each.args[0][:4] for each in (await endpoints.drawn(screen)).uploads] == [b"\x89PNG"] * 2
