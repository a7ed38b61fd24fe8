import discord
import pytest

from tests.cogs.test_trust import finish_a_game
from tests.kit.player import words
from tests.kit.rigged_game import text_of


@pytest.fixture
async def pair(sim):
    await finish_a_game(sim, people := [sim.person("north"), sim.person("east")])
    return people


def lookups(sim):
    return sum("/members/" in request.path for request in sim.env.http_requests)


def rename(sim, member, name):
    sim.env.backend.get_member(sim.guild.id, member.id).nick = name


def last_post(sim):
    return words(sim.public()[-1].components)


async def test_a_changed_nickname_shows_and_discord_is_asked_seldom(sim, pair):
    north, east = pair
    rename(sim, north, "polaris")
    assert "**polaris**" in await sim.say(east, "leaderboard")
    rename(sim, north, "boreas")
    assert "**polaris**" in await sim.say(east, "leaderboard")
    assert lookups(sim) == 1
    assert "**boreas**" in await sim.say(north, "history")
    rename(sim, north, "nord")
    await sim.wait(601)
    assert "**nord**" in await sim.say(east, "leaderboard")


async def test_names_wait_for_a_backlog(sim, pair, monkeypatch):
    north, east = pair
    rename(sim, north, "polaris")
    with monkeypatch.context() as patch:
        patch.setattr(type(sim.bot.messages.sending.budget), "backlog", lambda self: 2)
        assert "**north**" in await sim.say(east, "leaderboard")
    assert lookups(sim) == 0
    assert "**polaris**" in await sim.say(east, "leaderboard")


async def test_a_moderator_hides_a_member_who_is_gone_and_undoes_it(sim, pair):
    north, east, moderator = *pair, sim.moderator()
    sim.env.backend.remove_member(sim.guild.id, north.id)
    assert "**north**" in await sim.say(moderator, "leaderboard")
    await sim.command(east, "leaderboard")
    assert not [label for label in sim.labels(east) if label.startswith("Hid")]
    for control in ("h1:hide", "h1:unhide", "h1:hidden:0"):
        assert "Only moderators" in text_of(
            await sim.env.press(east, sim.newest(east), control, [str(north.id)])
        )
    assert "The player is hidden" in await sim.choose(moderator, "north")
    assert "north" not in await sim.say(east, "leaderboard")
    history = await sim.say(east, "history")
    assert "north" not in history
    assert "A hidden player" in history
    assert "no longer hidden" in await sim.choose(moderator, "north")
    assert "🥇 **north**" in await sim.say(east, "leaderboard")


async def test_a_hidden_name_is_not_in_stats_podiums_or_posts(sim, pair):
    north, east, moderator = *pair, sim.moderator()
    assert "Only moderators" in await sim.say(east, "hide", player=north)
    await sim.command(north, "stats")
    await sim.command(moderator, "hide", player=north)
    assert "cannot post" in await sim.tap(north, "Post to channel")
    assert "has hidden you" in await sim.say(north, "leaderboard")
    for reader in pair:
        assert "north" not in await sim.say(reader, "stats", player=north)
    await sim.command(moderator, "season")
    await sim.tap(moderator, "Start season 2")
    assert "**east**" in last_post(sim)
    assert "north" not in last_post(sim)


async def test_a_new_season_posts_the_podium_and_the_old_board_promises_nothing(sim, pair):
    moderator = sim.moderator()
    await sim.command(moderator, "season")
    assert await sim.tap(moderator, "Start season 2") == "Season 2 has begun."
    assert "Season 1 is over" in last_post(sim)
    assert "🥇 **north** · 1 win" in last_post(sim)
    await sim.command(moderator, "leaderboard")
    for choice in ("Season 1", "Fewest points", "Alone"):
        text = await sim.choose(moderator, choice)
        assert "This period is over" in text
        assert not [promise for promise in ("to get a place", "takes", "yet", "start") if promise in text]


async def test_the_board_and_own_stats_are_posted_through_the_channel_but_not_often(sim, pair):
    north, east = pair
    await sim.command(east, "leaderboard")
    assert "Posted" in await sim.tap(east, "Post to channel")
    assert "🥇 **north**" in last_post(sim)
    assert "👈" not in last_post(sim)
    assert "you" not in last_post(sim).lower()
    posts = len(sim.public())
    await sim.command(north, "stats", player=east)
    assert sim.labels(north) == []
    for wait, member, command, answer in (
        (0, north, "stats", "too soon"),
        (21, east, "leaderboard", "too soon"),
        (0, north, "stats", "Posted"),
    ):
        await sim.wait(wait)
        await sim.command(member, command)
        assert answer in await sim.tap(member, "Post to channel")
    assert len(sim.public()) == posts + 1
    assert "📊 north" in last_post(sim)
    assert sim.public()[-1].attachments
    assert sim.public()[-1].interaction_metadata is None


async def test_someone_who_may_not_write_here_cannot_post(sim, pair, monkeypatch):
    await sim.command(pair[0], "leaderboard")
    posts = len(sim.public())
    monkeypatch.setattr(discord.Interaction, "permissions", discord.Permissions(view_channel=True))
    assert "may not write" in await sim.tap(pair[0], "Post to channel")
    assert len(sim.public()) == posts


async def test_one_export_runs_at_a_time(sim, pair):
    moderator = sim.moderator()
    with sim.env.overlapping():
        for _ in range(2):
            await sim.command(moderator, "export")
    await sim.env.settle()
    said = "\n".join(words(message.components) for message in sim.private(moderator))
    assert [said.count(each) for each in ("busy with another export", "as CSV", "for Excel")] == [1, 1, 1]
    assert "for Excel" in await sim.say(moderator, "export")
