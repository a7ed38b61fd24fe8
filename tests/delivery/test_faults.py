import sqlite3
from bisect import bisect
from contextlib import closing
from dataclasses import replace

import discord
import pytest

from cogs.delivery.http import endpoints
from demo.simulator import intercepted
from storage import snapshot
from tests.kit.rigged_game import rigged_game, text_of
from tests.kit.trouble import begin_without_tokens, failing, failure, is_answer, is_channel_edit, slow_saves


async def test_a_deleted_table_is_posted_again_whole(sim):
    await sim.begin(2, melds=[(0, "9S 9H JK")])
    await sim.wait(5)
    text = sim.table_text()
    await sim.moderator().delete(next(m for m in sim.channel.history() if m.id == sim.table_message().id))
    await sim.wait(5)
    assert sim.table_text() == text
    assert sim.table_message().attachments


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (429, 30046), (400, 50083)])
async def test_a_table_that_cannot_be_edited_is_posted_anew(sim, status, code):
    north, _ = await begin_without_tokens(sim)
    old = sim.table_message().id
    with failing(is_channel_edit, failure(status, code)):
        await sim.tap(north, "Take")
        await sim.wait(5)
    assert sim.table_message().id != old
    assert "**north** · 11 cards" in sim.table_text()
    assert code == 10008 or len(sim.public()) == 1


@pytest.mark.parametrize("noticed_by", ["event", "edit"])
async def test_a_deleted_channel_closes_its_table(sim, noticed_by):
    north, _ = await begin_without_tokens(sim)
    if noticed_by == "event":
        sim.env.delete_channel(sim.channel)
    with failing(is_channel_edit, failure(404, 10003)):
        await (sim.env.settle() if noticed_by == "event" else sim.tap(north, "Take"))
    assert not sim.bot.tables.by_id
    assert await sim.rows("SELECT * FROM live_tables") == []


@pytest.mark.parametrize(("status", "code"), [(403, 50001), (403, 50013), (403, 160005)])
async def test_a_barred_channel_is_seldom_tried_while_nobody_clicks(sim, status, code):
    north, _ = await begin_without_tokens(sim)
    refused = []

    async def barred(method, url, send):
        if "/channels/" in url:
            refused.append(url)
            raise failure(status, code)
        return await send()

    with intercepted(barred):
        await sim.tap(north, "Take")
        await sim.wait(600)
    assert 1 <= len(refused) <= 2
    await sim.tap(north, "9♦")
    await sim.wait(5)
    assert "**east**'s turn" in sim.table_text()


async def test_missing_permissions_are_named(sim):
    denied = discord.PermissionOverwrite(attach_files=False, embed_links=False)
    other = sim.next_door(sim.guild.create_text_channel("bare", overwrites={sim.guild.default_role: denied}))
    assert "**Attach Files** and **Embed Links**" in await other.say(sim.person("north"), "start")
    assert not sim.bot.tables.by_id


async def test_a_permission_lost_in_mid_game_is_named_on_the_panel_once(sim):
    north, _ = await begin_without_tokens(sim)
    channel = sim.bot.get_channel(sim.channel.id)
    await channel.set_permissions(channel.guild.me, view_channel=False)
    assert "**View Channel**" in await sim.tap(north, "Take")
    assert "**View Channel**" not in await sim.tap(north, "9♦")


@pytest.mark.parametrize("code", [10015, 50027])
async def test_a_dead_token_is_never_tried_again(sim, code):
    north, east = await sim.begin(2)
    await sim.wait(5)
    tried = []

    async def dead(method, url, send):
        if method == "PATCH" and "/webhooks/" in url:
            tried.append(url.split("/")[-3])
            raise failure(401, code)
        return await send()

    with intercepted(dead):
        await sim.tap(north, "Take")
        await sim.tap(north, "9♦")
        await sim.wait(20)
    assert len(tried) == len(set(tried)) > 0
    assert "**east**'s turn" in sim.table_text()
    assert "Your turn" in text_of(await sim.press(east, "hand"))


@pytest.mark.parametrize(
    ("error", "after_sending"),
    [(failure(404, 10062), False), (failure(503), False), (ConnectionResetError(), True)],
    ids=["10062", "503", "reset then 40060"],
)
async def test_a_move_whose_answer_fails_is_kept_once_and_shown(sim, error, after_sending):
    north, _ = await sim.begin(2)
    with failing(is_answer, error, after_sending=after_sending):
        await sim.env.press(north, sim.newest(north), sim.control(north, "Draw")["custom_id"])
    await sim.wait(5)
    assert len(sim.table.round.hands[0]) == len(sim.panel(north).hand) == 11
    assert "**north** · 11 cards" in sim.table_text()


async def test_a_start_whose_answer_is_lost_leaves_one_table(sim):
    with failing(is_answer, ConnectionResetError(), after_sending=True):
        await sim.sit(1)
    await sim.wait(10)
    assert [message.id for message in sim.public()] == [sim.table_message().id]


async def test_clicks_are_answered_while_the_tables_edits_are_rate_limited(sim):
    north, east = await begin_without_tokens(sim)

    refused = []

    async def limited(method, url, send):
        if is_channel_edit(method, url) and not refused:
            refused.append(url)
            raise discord.RateLimited(25)
        return await send()

    with intercepted(limited):
        for member in (north, east, north):
            await sim.command(member, "hand")
            await sim.tap(member, "Take")
            await sim.tap(member, "9♦")
        await sim.wait(24)
        assert "**north**'s turn" in sim.table_text()
        await sim.wait(2)
    assert (
        sum(request.method == "PATCH" and "/channels/" in request.path for request in sim.env.http_requests)
        == 1
    )
    assert "**east**'s turn" in sim.table_text()


async def test_a_slow_save_is_acknowledged_in_time_and_never_shows_a_hand_in_public(sim):
    north, east = await sim.begin(2)
    await sim.wait(7)
    with slow_saves(sim, 4):
        for click in (sim.press(east, "steal"), sim.command(north, "pause")):
            result = await click
            await sim.wait(2)
            assert result.acknowledged
            await sim.wait(2.5)
    assert sim.table.round.claims == {1}
    assert "Your hand" in sim.text(east)
    assert "Paused" in sim.text(north)
    assert "Your hand" not in sim.public_text()


@pytest.mark.parametrize("trouble", ["locked", "full"])
async def test_a_failed_save_refuses_the_move_and_changes_nothing(sim, trouble):
    north, _ = await sim.begin(2)
    database, before, panel = sim.bot.database, sim.table, sim.newest(north)
    take = sim.control(north, "Take")["custom_id"]
    with closing(sqlite3.connect(database.path)) as outsider:
        if trouble == "locked":
            outsider.execute("BEGIN IMMEDIATE")
        else:
            outsider.execute("CREATE TABLE filler (data)")
            outsider.execute(
                "CREATE TRIGGER fill AFTER UPDATE ON live_tables "
                "BEGIN INSERT INTO filler VALUES (zeroblob(1e6)); END"
            )
            await database.fetch("PRAGMA max_page_count = 1")
        assert "nothing has changed" in text_of(await sim.env.press(north, panel, take))
        assert sim.table.link.is_down and replace(sim.table, link=before.link) == before
        assert snapshot.decode(await database.value("SELECT state FROM live_tables")).round == before.round
        assert "Your turn" in await sim.say(north, "hand")
    await database.fetch("PRAGMA max_page_count = 100000")
    assert "11 cards" in await sim.tap(north, "Take")


async def test_a_bug_at_one_table_reaches_no_other(sim, monkeypatch, logged_errors):
    other = sim.next_door()
    (north,) = await sim.begin(1, start={"computers": 1})
    await other.begin(1, start={"computers": 1})
    encode, broken = snapshot.encode, sim.table.id
    with monkeypatch.context() as patch:
        patch.setattr(
            snapshot, "encode", lambda table, now: 1 / 0 if table.id == broken else encode(table, now)
        )
        assert "went wrong" in await sim.tap(north, "Take")
        await other.play(until=lambda: other.table.sheets)
    assert set(logged_errors()) == {f"table {broken}: unexpected error"}
    await sim.command(north, "hand")
    assert "11 cards" in await sim.tap(north, "Take")


async def test_one_corrupt_save_is_set_aside_and_the_others_resume(sim, logged_errors):
    other = sim.next_door()
    north, _ = await sim.begin(2)
    east, _ = await other.begin(2)
    broken = sim.table.id
    await sim.rows("UPDATE live_tables SET state = substr(state, 1, 500) WHERE id = ?", broken)
    await sim.restart()
    assert logged_errors() == [f"table {broken}: set aside, since it is malformed (JSONDecodeError)"]
    await sim.restart()
    assert await sim.rows("SELECT id, length(state) FROM set_aside") == [(broken, 500)]
    assert "11 cards" in await other.tap(east, "Take")
    assert "is closed" in await sim.tap(north, "Take")
    assert "1 of 8" in await sim.say(north, "start")


async def test_a_restart_gives_back_the_time_that_it_took(sim):
    await sim.begin(2)
    await sim.wait(85)
    await sim.restart(after=40)
    await sim.wait(4)
    assert sim.table.round.turns == 0
    await sim.wait(2)
    assert sim.table.round.turns == 1


async def test_a_table_works_in_a_thread(sim):
    thread = await sim.bot.get_channel(sim.channel.id).create_thread(
        name="game", type=discord.ChannelType.public_thread
    )
    await sim.sit(1)
    inside = sim.next_door(sim.channel.threads[0])
    north, _ = await inside.begin(2)
    assert "11 cards" in await inside.tap(north, "Take")
    await thread.delete()
    await sim.env.settle()
    assert list(sim.bot.tables.by_channel) == [sim.channel.id]


async def test_a_channel_stays_under_five_requests_in_five_seconds_and_keeps_its_table(sim):
    times, reposts, uploads = [], [], []

    async def watch(method, url, send):
        known = {message.id: message for message in sim.public()}
        before = {id: (message.components, message.attachments) for id, message in known.items()}
        answer = await send()
        after = {message.id: (message.components, message.attachments) for message in sim.public()}
        if after != before and not is_answer(method, url):
            times.append(endpoints.now())
            reposts.extend(
                endpoints.now() for id in after.keys() - before.keys() if "My hand" in str(after[id])
            )
            uploads.extend(
                id for id in after.keys() & before.keys() if after[id][1] and after[id][1] != before[id][1]
            )
        return answer

    await sim.sit(4)
    await sim.press(sim.people[0], "short")
    await sim.deal()
    with intercepted(watch):
        await sim.play(until=lambda: len(sim.table.sheets) == 1)
        await sim.play(think=6)
    assert max(bisect(times, at + 5) - index for index, at in enumerate(times)) == 4
    assert not reposts
    assert 0 < len(uploads) < len(times) / 3


async def test_plain_text_serves_when_the_emojis_cannot_be_uploaded(sqlite_url):
    with failing(
        lambda method, url: method == "POST" and url.endswith("/emojis"), failure(403, 50013), times=2
    ):
        async with rigged_game({"DATABASE_URL": sqlite_url}, has_emojis=False) as sim:
            north, _ = await sim.begin(2, start={"pace": "relaxed"})
            cards = {"2♠", "4♠", "6♥", "8♥", "10♣", "Q♣", "K♦", "3♦", "5♣", "J♥"}
            assert cards <= set(sim.text(north).split())
            await sim.wait(400)
            assert "<:2S_2:" in await sim.say(north, "hand")
            sim.env.http_requests.clear()
            await sim.restart()
            assert sim.bot.card_emojis.deck
            assert not [request for request in sim.env.http_requests if request.method in ("POST", "PUT")]
