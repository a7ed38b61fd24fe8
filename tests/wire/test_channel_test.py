"""Test this channel, threads and forms, over sockets. Cases share a process, since they mostly wait."""

import asyncio
import re
from copy import copy

import pytest

from game.table.paces import Pace
from tests.kit.standin import world
from tests.kit.standin.answers import error, invalid_field
from tests.kit.standin.guild import May
from tests.kit.standin.process import until


async def manager_in(wire, game):
    game.people[0] = game.people[0]._replace(manages=True)
    return (await game.command(0, "settings")).original


async def press(wire, game, page, custom_id, values=None):
    click = await wire.discord.interactions.press(game.people[0], page, f"h1:{custom_id}", values)
    assert click.answered.is_set()
    return click


async def report_of(wire, game, **answers):
    page = await manager_in(wire, game)
    await press(wire, game, page, "test:start")
    if answers:
        await until(lambda: "Were you pinged" in page.text, "the questions", within=60)
        shown = game.public(lambda message: "test" in message.text)
        assert any(each.files for each in shown) == ("picture" in answers)
        assert any("<:7H" in each.text and each.controls[0]["emoji"] for each in shown) == (
            "emoji" in answers
        )
        assert any(each.posted["allowed_mentions"]["users"] == [game.people[0].id] for each in shown)
    for step, word in answers.items():
        await press(wire, game, page, f"test:{step}.{word}")
    await until(lambda: "```" in page.text, "the report", within=60)
    report = page.text.split("```")[1]
    assert not re.search(rf"\d{{15}}|Ada|Club|cards|{world.TOKEN}", report)
    return page.text, dict(line.split(": ", 1) for line in report.splitlines() if ": " in line)


async def test_each_step_is_really_tried_and_a_refusal_gets_its_cause_and_cure(wire):
    wire.discord.user_installs = True
    well, shut, picky = (wire.channel(people=1) for _ in range(3))
    thread, visited = wire.channel(1, parent=well.channel.id), wire.channel(1, guild="900000000000000077")
    wire.fail(f"/channels/{shut.channel.id}", lambda: error(403, 50001))
    wire.fail(
        f"/channels/{picky.channel.id}",
        lambda: invalid_field(
            "components.0.components.1.emoji.id", "COMPONENT_INVALID_EMOJI", "Invalid emoji"
        ),
        when=lambda r: "emoji'" in str(r.body) and "<:" in str(r.body),
    )
    wire.fail(f"PATCH /channels/{picky.channel.id}", lambda: error(403, 50013), when=lambda r: r.files)
    wire.fail(f"DELETE /channels/{picky.channel.id}", lambda: error(403, 50013), times=1)
    await wire.start()
    await until(lambda: len(wire.discord.asked("/emojis")) == 2, "the emojis")
    yes = {"picture": "yes", "emoji": "yes", "ping": "yes"}
    good, in_thread, visiting, barred, mixed = await asyncio.gather(
        report_of(wire, well, **yes),
        report_of(wire, thread, **yes),
        report_of(wire, visited, **yes),
        report_of(wire, shut),
        report_of(wire, picky, ping="no"),
    )
    for text, steps in (good, in_thread):
        assert text.count("✅") == 8 and "could only be archived" in text
        assert steps["clean"] == "partly (thread-archived, HTTP 403, code 50013)"
    assert (visiting[0].count("✅"), visiting[1]["thread"]) == (7, "skipped (no-threads)")
    assert not wire.discord.asked(f"/channels/{visited.channel.id}")
    assert barred[1]["post"] == barred[1]["thread"] == "failed (no-access, HTTP 403, code 50001)"
    assert "In a private thread, mention it" in barred[0]
    assert mixed[1] == mixed[1] | {
        "edit": "passed",
        "picture": "failed (forbidden, HTTP 403, code 50013)",
        "keep": "skipped (needs-earlier)",
        "emoji": "failed (emoji-refused, HTTP 400, code 50035, "
        "at components.0.components.1.emoji.id (COMPONENT_INVALID_EMOJI))",
        "ping": "failed (unseen-ping)",
        "thread": "passed",
        "clean": "failed (left-behind, HTTP 403, code 50013)",
    }
    left = [each.channel for each in wire.discord.messages.by_id.values() if not each.viewer]
    assert left == [picky.channel] and len(wire.discord.guild.archived) == 3
    edits = wire.discord.asked(f"PATCH /channels/{well.channel.id}")
    assert [(len(each.files), len(each.body["attachments"])) for each in edits] == [(0, 0), (1, 1), (0, 1)]
    assert not [each for each in wire.discord.requests if each.status == 429]


@pytest.mark.slow
async def test_a_game_goes_on_beside_the_test_and_the_thread_is_deleted_where_that_is_allowed(wire):
    wire.discord.guild.permissions |= May.MANAGE_THREADS
    game = wire.seed(pace=Pace.RELAXED)
    await wire.start()
    tester = copy(game)
    tester.people = [world.Person(world.snowflake(), "Manager")]
    testing = asyncio.create_task(report_of(wire, tester, picture="yes", emoji="yes", ping="yes"))
    for _ in range(8):
        await game.turns(1)
        await game.table_catches_up()
    text, _ = await testing
    assert text.count("✅") == 9 and list(wire.discord.channels.values()) == [game.channel]
    assert not [each for each in wire.discord.requests if each.status == 429]


async def test_slow_threads_announcement_channels_forms_and_role_selects(wire):
    game, news = wire.channel(people=1), wire.channel(people=1, news=True)
    under_news = wire.channel(people=1, parent=news.channel.id, news=True)
    await wire.start()
    for each in (news, under_news):
        assert "announcement channel" in (await each.command(0, "start", thread=True)).original.text

    page = await manager_in(wire, game)
    await press(wire, game, page, "night")
    await press(wire, game, page, "nightset:role", ["7"])
    assert page.controls[1]["default_values"] == [{"id": "7", "type": "role"}]
    await news.command(0, "start")
    asked = await press(wire, news, await until(news.table, "the lobby"), f"paste:{news.saved().id}")
    await wire.discord.interactions.submit(asked, code="H1-SY3")
    assert len(news.saved().setup.rules.rounds) == 7

    wire.discord.guild.thread_seconds = 3.1
    assert (await game.command(0, "start", thread=True)).answered.is_set()
    await until(
        lambda: game.public(lambda each: "opened a table in <#" in each.text), "the way to the thread"
    )
    assert "opened a table in <#" in wire.discord.messages.seen_by(game.people[0].id, game.channel)[-1].text
    (request,) = wire.discord.asked("/threads")
    assert request.body["auto_archive_duration"] == 10080
