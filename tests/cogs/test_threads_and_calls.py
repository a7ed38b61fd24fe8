"""Several tables on a server: threads, the list of tables, and calling a role."""

from unittest.mock import patch

import discord

from tests.kit.rigged_game import text_of


def threads(sim):
    return [table for table in sim.bot.tables.by_channel.values() if table.channel_id != sim.channel.id]


def without_threads():
    allowed = discord.Permissions(274877959168)  # The first release's invitation.
    return patch.object(discord.Interaction, "app_permissions", allowed)


async def set_night(sim, field, value):
    manager = sim.person(
        "manager", roles=[sim.guild.create_role("m", permissions=discord.Permissions(manage_guild=True))]
    )
    await sim.command(manager, "settings")
    await sim.tap(manager, "Server defaults")
    await sim.tap(manager, "Threads and calls")
    return text_of(await sim.env.press(manager, sim.newest(manager), f"h1:nightset:{field}", [str(value)]))


async def test_a_busy_channel_offers_a_thread_with_the_table_that_was_asked_for(sim):
    await sim.sit(1)
    other = sim.person("other")
    assert "already has a table" in await sim.say(other, "start", computers=2, pace="fast")
    said = await sim.tap(other, "Open a table in a thread")
    (table,) = threads(sim)
    assert f"<#{table.channel_id}>" in said
    assert (len(table.view.seats), table.view.setup.pace, table.view.host) == (3, "fast", other.id)
    await sim.wait(6)
    posted = str(list(sim.env.backend.messages[table.channel_id].values()))
    assert f"h1:deal:{table.id}" in posted and f"<@{other.id}>" in posted


async def test_threads_can_be_the_default_and_a_server_without_the_permission_plays_on(sim):
    await set_night(sim, "threads", 1)
    north = sim.person("north")
    assert "opened a table in <#" in await sim.say(north, "start")
    with without_threads():
        assert "**Create Public Threads**" in await sim.say(north, "start", thread=True)
        said = await sim.say(north, "start")
    assert "1 of 8" in said and "**Create Public Threads**" in said
    assert len(threads(sim)) == 1 and sim.table.roster.host == north.id


async def test_one_person_cannot_fill_the_server_with_lobbies(sim):
    north = sim.person("north")
    for _ in range(5):
        await sim.command(north, "start", thread=True)
        await sim.wait(1)
    assert "host of 5 lobbies" in await sim.say(north, "start", thread=True)
    assert sum(request.path.endswith("/threads") for request in sim.env.http_requests) == 5


async def test_the_list_has_what_the_reader_may_see_with_their_turn_first(sim):
    lobby, empty = sim.next_door(), sim.next_door()
    closed = {sim.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    secret = sim.next_door(sim.guild.create_text_channel("secret", overwrites=closed))
    admin = sim.person(
        "admin", roles=[sim.guild.create_role("a", permissions=discord.Permissions(administrator=True))]
    )
    await lobby.sit(1)
    with patch.object(discord.Interaction, "app_permissions", discord.Permissions.all()):
        await secret.seat([admin])
    north, east = await sim.begin(2)
    assert "/hollywood tables" in await empty.say(north, "hand")
    lines = (await empty.say(north, "tables")).splitlines()[1::2]
    assert [line.split(" · ")[0] for line in lines] == [f"<#{sim.channel.id}>", f"<#{lobby.channel.id}>"]
    assert "your turn" in lines[0] and f"/{sim.channel.id}/{sim.table_message().id})" in lines[0]
    assert "your table" in await empty.say(east, "tables")
    assert f"<#{secret.channel.id}>" in await empty.say(admin, "tables")


async def test_a_lobby_calls_the_servers_role_at_a_limited_rate_and_says_how_long_it_takes(sim):
    assert "cannot call everyone" in await set_night(sim, "role", sim.guild.id)
    await set_night(sim, "role", (role := sim.guild.create_role("cards")).id)
    north, _ = await sim.sit(2)
    assert "About 40 minutes" in sim.table_text()
    assert "not playing" in text_of(await sim.press(sim.person("outsider"), "call"))
    await sim.press(north, "call")
    await sim.wait(6)
    (call,) = [each.json for each in sim.env.http_requests if "<@&" in str(each.json)]
    assert call["allowed_mentions"] == {"parse": [], "users": [], "roles": [str(role.id)]}
    other = sim.next_door()
    await other.seat([north])
    assert "can be called again <t:" in text_of(await other.press(north, "call"))
    await sim.wait(1790)
    await other.press(north, "house-rules")
    await sim.wait(10)
    await other.press(north, "call")
    await sim.wait(6)
    assert f"<@&{role.id}>" in other.public_text()


async def test_a_manager_is_told_of_a_role_that_a_call_would_not_notify(sim):
    with without_threads():  # And without Mention Everyone.
        for mentionable in (False, True):
            role = sim.guild.create_role("cards", mentionable=mentionable)
            assert ("notifies nobody" in await set_night(sim, "role", role.id)) != mentionable
