"""Faults that show only when requests take time, or arrive at the wrong moment."""

import asyncio
from bisect import bisect

import pytest

from cogs.delivery.http import endpoints, traffic
from demo.simulator import intercepted
from tests.kit.player import controls
from tests.kit.trouble import begin_without_tokens, failing, failure, is_channel_edit, slow_saves

WHOLE_HAND = "9S 9H 9C 5S 5H 5D 6C 7C 8C"
RELAXED = {"pace": "relaxed"}


def lagging(slow_method, seconds=0.3):
    async def hook(method, url, send):
        await asyncio.sleep(seconds * (method == slow_method))
        return await send()

    return intercepted(hook)


def live_panels(sim, member):
    return [message for message in sim.private(member) if controls(message.components)]


async def test_a_panel_opened_by_a_slow_command_survives_its_next_click(sim):
    north, _ = await sim.begin(2)
    await sim.wait(1)
    with slow_saves(sim, 2):
        await sim.command(north, "hand")
        await sim.wait(3)
    await sim.tap(north, "Take")
    assert len(live_panels(sim, north)) == 1


async def test_a_click_on_a_panel_that_is_being_replaced_leaves_one_live(sim):
    north, _ = await sim.begin(2)
    old, take = sim.newest(north), sim.control(north, "Take")["custom_id"]
    with lagging("PATCH"):
        await sim.command(north, "hand")
        await sim.env.press(north, old, take)
        await sim.wait(20)
    assert len(live_panels(sim, north)) == 1
    assert len(sim.panel(north).hand) == 11


async def test_bringing_the_table_down_over_and_over_leaves_one(sim):
    north, _ = await sim.begin(2)
    with lagging("DELETE"):
        answers = [await sim.say(north, "table") for _ in range(4)]
        await sim.wait(20)
    assert ["posted many times" in answer for answer in answers] == [False, False, True, True]
    assert len(sim.public()) == 1


async def test_a_hung_request_is_given_up(sim):
    north, _ = await begin_without_tokens(sim)
    with lagging("PATCH", 300):
        await sim.tap(north, "Take")
    await sim.wait(traffic.REQUEST_SECONDS + 2)
    assert "**north** · 11 cards" in sim.table_text()


async def test_the_clocks_stand_still_while_the_gateway_is_down(sim):
    await sim.begin(2, start={"pace": "fast"})

    async def dispatch(event):
        sim.bot.dispatch(event, 0)

    await sim.env.as_bot(dispatch("shard_disconnect"))
    await sim.wait(150)
    await sim.env.as_bot(dispatch("shard_resumed"))
    await sim.wait(29)
    assert sim.table.round.turns == 0
    await sim.wait(6)
    assert sim.table.round.turns == 1


async def test_a_barred_channel_still_gets_its_final_standings(sim):
    north, _ = await sim.begin(2, WHOLE_HAND, start=RELAXED, upcard="9C", number=6)
    await sim.restart()

    async def barred(method, url, send):
        if "/channels/" in url:
            raise failure(403, 50001)
        await asyncio.sleep(0.1)
        return await send()

    with intercepted(barred):
        for label in ("Take", "Lay down"):
            await sim.env.press(north, sim.panel_message(north), sim.control(north, label)["custom_id"])
            await sim.press(north, "hand")  # A public message's token may post in public.
            await sim.wait(30)
    assert sim.find("rematch")


@pytest.mark.parametrize("post", ["your turn", "📋", "Stock"])
async def test_every_try_at_a_post_has_the_same_nonce_though_the_game_moves_on(sim, post):
    north, east = await sim.begin(2, "", WHOLE_HAND, number=6)
    await sim.tap(north, "Take")
    await sim.tap(north, "9♦")
    await sim.wait(29)
    if post != "your turn":
        await sim.tap(east, "Take")
    sim.env.http_requests.clear()
    lost = failing(
        lambda method, url: method == "POST" and "/channels/" in url,
        ConnectionResetError(),
        after_sending=True,
    )
    with lost:
        if post == "📋":
            await sim.tap(east, "Lay down")
        elif post == "Stock":
            await sim.moderator().delete(sim.channel.history()[0])
            await sim.tap(east, "9♦")
        await sim.wait(20)
    # SimCord ignores nonces, so this checks what Discord would have gone by.
    posts = [
        r.json
        for r in sim.env.http_requests
        if r.method == "POST" and post in str(r.json) and "/channels/" in r.path
    ]
    assert len(posts) == 2
    assert len({(each["nonce"], each["enforce_nonce"]) for each in posts}) == 1


async def test_an_unchanged_picture_is_kept_by_name_until_discord_refuses_that(sim, monkeypatch):
    north, east = await sim.begin(2, melds=[(0, "9S 9H JK")], upcard="KD", start=RELAXED)
    await sim.wait(6)
    (kept,) = sim.table_message().attachments
    await sim.tap(north, "Take")
    edits = [r.json for r in sim.env.http_requests if r.method == "PATCH" and "Stock" in str(r.json)]
    assert edits[-1]["attachments"] == [{"id": kept["id"], "filename": "melds.png"}]

    edit, refused = endpoints.Token.edit, []

    async def strict(token, message_id, screen, kept=()):
        if kept:
            refused.append(kept)
            raise failure(400, 50035)
        return await edit(token, message_id, screen)

    monkeypatch.setattr(endpoints.Token, "edit", strict)
    for member, label in ((north, "K♦"), (east, "Take"), (east, "K♦")):
        await sim.tap(member, label)
        await sim.wait(6)
    assert len(refused) == 1
    other = sim.next_door()
    (west, _) = await other.begin(2, melds=[(0, "9S 9H JK")], upcard="KD", start=RELAXED)
    await other.wait(6)
    await other.tap(west, "Take")
    assert len(refused) == 2
    assert sim.table_message().attachments


async def test_an_old_table_is_edited_at_most_three_times_in_six_seconds(sim):
    people, times = await begin_without_tokens(sim), []
    await sim.wait(3600)

    async def note(method, url, send):
        times.extend([endpoints.now()] * is_channel_edit(method, url))
        return await send()

    with intercepted(note):
        for member in people * 6:
            await sim.command(member, "hand")
            for label in ("Take", "9♦"):
                await sim.tap(member, label)
                await sim.wait(0.4)
    assert max(bisect(times, at + 6) - index for index, at in enumerate(times)) == 3


async def test_an_open_page_gives_way_to_a_steal_that_the_table_waits_for(sim):
    north, _, south = await sim.begin(3, "7S 2S 4S", "", "7H 7C 2C 4D")
    await sim.tap(south, "More")
    await sim.tap(north, "Take")
    assert "This table" in sim.text(south)
    await sim.tap(north, "7♠")
    assert "The table waits" in sim.text(south)


async def test_a_handover_takes_neither_the_place_nor_the_vote(sim):
    _, east, south = await sim.begin(3, WHOLE_HAND, start=RELAXED, upcard="9C", number=6)
    await sim.wait(61)
    await sim.command(east, "end")
    await sim.command(south, "end")
    for member in (east, south):
        await sim.tap(member, "More")
        await sim.tap(member, "Let the computer")
    await sim.wait(70)
    assert await sim.rows("SELECT points, place FROM results ORDER BY seat") == [(0, 1), (70, 2), (70, 2)]


async def test_forgetting_in_mid_game_leaves_the_opponent_on_the_peoples_board(sim):
    north, _ = await sim.begin(2, WHOLE_HAND, upcard="9C", number=6)
    await sim.command(north, "forget")
    await sim.tap(north, "Delete")
    await sim.wait(30)
    assert await sim.rows("SELECT DISTINCT board, wins FROM standings") == [("people", 1)]


async def test_a_game_saved_by_a_newer_release_is_left_as_it_is(sim):
    await sim.begin(2)
    await sim.rows("""UPDATE live_tables SET state = replace(state, '"format":', '"format":9')""")
    await sim.restart()
    assert (len(await sim.rows("SELECT id FROM live_tables")), sim.bot.tables.by_id) == (1, {})
