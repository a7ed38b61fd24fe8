"""Nobody loses a turn or a steal to something that they could not see or answer."""

from datetime import timedelta

import discord
import pytest

from demo.simulator import intercepted
from tests.cogs.test_stealing import HAS_SEVEN, NEEDS_SEVEN
from tests.kit.trouble import failing, failure, is_answer

FAST = {"pace": "fast"}


def is_push(method, url):
    return method == "PATCH" and "/webhooks/" in url


def is_any_edit(method, url):
    return method == "PATCH"


async def pass_the_turn(sim, north):
    await sim.tap(north, "Take")
    await sim.tap(north, "9♦")


@pytest.mark.parametrize(
    "broken", [is_push, is_any_edit, lambda method, url: "/channels/" in url and method == "POST"]
)
async def test_a_turn_or_its_ping_that_cannot_be_shown_is_not_lost_and_then_runs_out(sim, broken):
    north, east = await sim.begin(2, start=FAST)
    with failing(broken, failure(503), times=10**6):
        await pass_the_turn(sim, north)
        await sim.wait(130)
    assert sim.table.round.turns == 1
    await sim.wait(16)
    deadline = sim.running.view.deadline
    assert deadline - sim.env.now().timestamp() >= 14
    assert f"<t:{int(deadline)}:R>" in sim.text(east)
    await sim.wait(36)
    assert sim.table.round.turns == 2


@pytest.mark.parametrize("error", [failure(404, 10008), failure(401, 50027)], ids=["dismissed", "expired"])
async def test_a_panel_that_is_gone_stops_no_clock(sim, error):
    north, _ = await sim.begin(2, start=FAST)
    await sim.command(north, "table")
    await sim.restart()
    await sim.press(sim.people[1], "hand")
    await sim.command(north, "hand")
    with failing(is_push, error):
        await pass_the_turn(sim, north)
        await sim.wait(31)
    assert sim.table.round.turns == 2


async def test_one_panel_that_keeps_failing_holds_the_table_only_so_long(sim):
    north, _ = await sim.begin(2, start=FAST)
    await sim.restart()
    await sim.press(sim.people[1], "hand")
    await sim.command(north, "hand")
    with failing(is_push, failure(500), times=10**6):
        await pass_the_turn(sim, north)
        await sim.wait(240)
    assert sim.table.round.turns == 2


async def test_a_steal_waits_until_the_card_has_been_shown(sim):
    north, east, south = await sim.begin(3, HAS_SEVEN, "", NEEDS_SEVEN, draws="AS AH AC", start=FAST)
    await sim.tap(north, "Take")
    with failing(is_any_edit, failure(503), times=10**6):
        await sim.tap(north, "7♠")
        await sim.command(east, "hand")
        await sim.tap(east, "Draw")
        await sim.tap(east, "K♠")
        await sim.wait(60)
    while "The table waits" not in sim.text(south):
        await sim.wait(1)
    await sim.wait(3)
    await sim.tap(south, "Steal")
    assert "7S" in sim.hand(2)


async def test_a_player_whose_click_gets_no_answer_keeps_the_turn(sim):
    north, _ = await sim.begin(2, start=FAST)
    await sim.restart()
    with failing(is_answer, failure(503), times=10**6):
        await sim.press(north, "hand")
        await sim.wait(130)
    assert sim.table.round.turns == 0
    await sim.press(north, "hand")
    await sim.wait(29)
    assert sim.table.round.turns == 0
    await sim.wait(8)
    assert sim.table.round.turns == 1


async def test_a_move_that_cannot_be_saved_stops_the_clock_until_one_can(sim):
    north, _ = await sim.begin(2, start=FAST)
    await sim.wait(25)
    await sim.rows("PRAGMA query_only = ON")
    assert "nothing has changed" in await sim.tap(north, "Take")
    await sim.rows("PRAGMA query_only = OFF")
    await sim.wait(14)
    assert sim.table.round.turns == 0
    await sim.wait(2)
    assert sim.table.round.turns == 1


@pytest.mark.parametrize("hours", [-1, 3, 24 * 20])
async def test_a_jump_of_the_wall_clock_costs_nobody_anything(sim, monkeypatch, hours):
    north, east = await sim.begin(2, start=FAST)
    lobby = sim.next_door()
    await lobby.sit(1)
    await sim.wait(10)
    true_time = discord.utils.utcnow
    monkeypatch.setattr(discord.utils, "utcnow", lambda: true_time() + timedelta(hours=hours))
    await sim.wait(19)
    await pass_the_turn(sim, north)
    await sim.wait(29)
    assert "**east**'s turn" in sim.table_text()
    assert "Your turn" in sim.text(east)
    await sim.wait(3)
    assert (sim.table.round.turns, lobby.table.status) == (2, "lobby")


async def test_only_pings_notify_and_no_public_post_uses_a_private_panels_token(sim):
    posts = []

    async def note(method, url, send):
        answer = await send()
        body = sim.env.http_requests[-1].json or {}
        if method == "POST" and body.get("type", 4) == 4:
            posts.append((url, body.get("data", body)))
        return answer

    with intercepted(note):
        await sim.sit(2)
        await sim.press(sim.people[0], "short")
        await sim.deal()
        await sim.play(think=31)
    pings = [body for _, body in posts if not body["flags"] & 4096]
    assert len(pings) > 5
    assert all(body["flags"] == 0 and "your turn" in body["content"] and body["components"] for body in pings)
    assert not [body for url, body in posts if "/webhooks/" in url and not body["flags"] & 64]
    assert all(body["enforce_nonce"] for url, body in posts if "/channels/" in url)
