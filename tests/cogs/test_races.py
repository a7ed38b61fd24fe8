"""Faults that show only when requests take time, or arrive at the wrong moment."""

import asyncio

import discord

from benchmarks.player import controls
from cogs import wire
from demo.simulator import intercepted
from tests.trouble import begin_without_tokens, failing, failure, is_channel_edit, slow_saves

WHOLE_HAND = "9S 9H 9C 5S 5H 5D 6C 7C 8C"
RELAXED = {"pace": "relaxed"}


def lagging(slow_method, seconds=0.3):
    async def hook(method, url, send):
        await asyncio.sleep(seconds * (method == slow_method))
        return await send()

    return intercepted(hook)


def live_panels(club, member):
    return [message for message in club.private(member) if controls(message.components)]


async def test_a_panel_opened_by_a_slow_command_survives_its_next_click(club):
    north, _ = await club.begin(2)
    await club.wait(1)
    with slow_saves(club, 2):
        await club.command(north, "hand")
        await club.wait(3)
    await club.tap(north, "Take")
    assert len(live_panels(club, north)) == 1


async def test_a_click_on_a_panel_that_is_being_replaced_leaves_one_live(club):
    north, _ = await club.begin(2)
    old, take = club.newest(north), club.control(north, "Take")["custom_id"]
    with lagging("PATCH"):
        await club.command(north, "hand")
        await club.env.press(north, old, take)
        await club.wait(20)
    assert len(live_panels(club, north)) == 1
    assert len(club.panel(north).hand) == 11


async def test_bringing_the_table_down_over_and_over_leaves_one(club):
    north, _ = await club.begin(2)
    with lagging("DELETE"):
        answers = [await club.say(north, "table") for _ in range(4)]
        await club.wait(20)
    assert ["too fast" in answer for answer in answers] == [False, False, True, True]
    assert len(club.public()) == 1


async def test_a_hung_request_is_given_up(club):
    north, _ = await begin_without_tokens(club)
    with lagging("PATCH", 300):
        await club.tap(north, "Take")
    await club.wait(wire.REQUEST_SECONDS + 2)
    assert "**north** · 11 cards" in club.table_text()


async def test_the_clocks_stand_still_while_the_gateway_is_down(club):
    await club.begin(2, start={"pace": "fast"})

    async def dispatch(event):
        club.bot.dispatch(event, 0)

    await club.env.as_bot(dispatch("shard_disconnect"))
    await club.wait(150)
    await club.env.as_bot(dispatch("shard_resumed"))
    await club.wait(29)
    assert club.table.round.turns == 0
    await club.wait(6)
    assert club.table.round.turns == 1


async def test_a_barred_channel_still_gets_its_final_standings(club):
    north, _ = await club.begin(2, WHOLE_HAND, start=RELAXED, upcard="9C", number=6)
    await club.restart()

    async def barred(method, url, send):
        if "/channels/" in url:
            raise failure(403, 50001)
        await asyncio.sleep(0.1)
        return await send()

    with intercepted(barred):
        for label in ("Take", "Lay down"):
            await club.env.press(north, club.panel_message(north), club.control(north, label)["custom_id"])
            await club.wait(30)
    assert club.find("rematch")


async def test_a_lost_answer_doubles_neither_a_ping_nor_a_score_sheet(club):
    north, east = await club.begin(2, "", WHOLE_HAND, number=6)
    await club.tap(north, "Take")
    await club.tap(north, "9♦")
    with failing(lambda method, url: method == "POST", ConnectionResetError(), after_sending=True):
        await club.wait(60)
    assert sum("<@" in str(request.json) for request in club.env.http_requests) == 1
    assert "it's your turn" not in club.public_text()
    await club.tap(east, "Take")
    with failing(
        lambda method, url: method == "POST" and "/channels/" in url,
        ConnectionResetError(),
        after_sending=True,
    ):
        await club.tap(east, "Lay down")
        await club.wait(20)
    # SimCord ignores nonces, so this checks what Discord would have gone by.
    posts = [r.json for r in club.env.http_requests if r.method == "POST" and "📋" in str(r.json)]
    assert len(posts) == 2
    assert len({(post["nonce"], post["enforce_nonce"]) for post in posts}) == 1


async def test_a_repost_whose_answer_is_lost_leaves_one_table(club):
    await club.begin(2)
    await club.wait(5)
    with failing(lambda method, url: method == "POST", ConnectionResetError(), after_sending=True):
        await club.moderator().delete(club.channel.history()[0])
        await club.wait(10)
    assert club.public() == [club.table_message()]


async def test_an_unchanged_picture_is_kept_by_name_until_discord_refuses_that(club, monkeypatch):
    north, east = await club.begin(2, melds=[(0, "9S 9H JK")], upcard="KD", start=RELAXED)
    await club.wait(6)
    (kept,) = club.table_message().attachments
    await club.tap(north, "Take")
    edits = [r.json for r in club.env.http_requests if r.method == "PATCH" and "Stock" in str(r.json)]
    assert edits[-1]["attachments"] == [{"id": kept["id"], "filename": "melds.png"}]

    edit, refused = wire.Token.edit, []

    async def strict(token, message_id, screen, kept=None):
        if kept is not None:
            refused.append(kept)
            raise failure(400, 50035)
        return await edit(token, message_id, screen)

    monkeypatch.setattr(wire.Token, "edit", strict)
    for member, label in ((north, "K♦"), (east, "Take"), (east, "K♦")):
        await club.tap(member, label)
        await club.wait(6)
    assert len(refused) == 1
    assert club.table_message().attachments


async def test_the_edit_cap_is_recognised_when_discord_py_hides_its_code(club):
    north, _ = await begin_without_tokens(club)
    await club.wait(3600)
    await club.command(north, "hand")
    await club.wait(10)
    old = club.table_message().id
    with failing(is_channel_edit, discord.RateLimited(45)):
        await club.tap(north, "Take")
    assert club.table_message().id != old


async def test_an_open_page_gives_way_to_a_steal_that_the_table_waits_for(club):
    north, _, south = await club.begin(3, "7S 2S 4S", "", "7H 7C 2C 4D")
    await club.tap(south, "More")
    await club.tap(north, "Take")
    assert "This table" in club.text(south)
    await club.tap(north, "7♠")
    assert "helps your hand" in club.text(south)


async def test_a_handover_takes_neither_the_win_nor_the_vote(club):
    _, east = await club.begin(2, WHOLE_HAND, start=RELAXED, upcard="9C", number=6)
    await club.tap(east, "More")
    await club.tap(east, "Let the computer")
    assert "one more player" in await club.say(east, "end")
    await club.wait(30)
    assert await club.rows("SELECT points, place FROM results ORDER BY seat") == [(0, 1), (70, 2)]


async def test_forgetting_in_mid_game_leaves_the_opponent_on_the_peoples_board(club):
    north, _ = await club.begin(2, WHOLE_HAND, upcard="9C", number=6)
    await club.command(north, "forget")
    await club.tap(north, "Delete")
    await club.wait(30)
    assert await club.rows("SELECT DISTINCT board, wins FROM standings") == [("people", 1)]


async def test_a_game_saved_by_a_newer_release_is_left_as_it_is(club):
    await club.begin(2)
    await club.rows("""UPDATE live_tables SET state = replace(state, '"format":1', '"format":2')""")
    await club.restart()
    assert (len(await club.rows("SELECT id FROM live_tables")), club.bot.hall.tables) == (1, {})
