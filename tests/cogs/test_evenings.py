"""A game over several evenings, as its players see it."""

from game.table.days import DAY
from tests.kit.player import words


def pings(sim, member):
    return [
        text
        for message in sim.public()
        if f"<@{member.id}>" in (text := message.content + words(message.components))
    ]


async def test_a_roll_call_outlasts_a_restart_and_shows_each_player_where_they_stood(sim):
    north, east, south = await sim.begin(3, "7S 7H 7D KS KH KD", draws="3C")
    await sim.play(until=lambda: sim.table.sheets)
    await sim.command(north, "pause")
    await sim.wait(20 * DAY)
    assert "waiting for **north** and **south**" in await sim.say(east, "resume")
    await sim.wait(6)
    await sim.restart()
    await sim.wait(6)
    assert [len(pings(sim, member)) for member in sim.people] == [1, 0, 1]
    await sim.press(north, "i-am-back")
    assert all(part in sim.text(north) for part in ("Totals", "Round 2 of 6", "**east** is next to play"))
    await sim.press(south, "i-am-back")
    await sim.wait(6)
    assert "Time is up" in sim.table_text()
    assert [len(pings(sim, member)) for member in sim.people] == [0, 1, 0]


async def test_a_stale_tap_answers_the_roll_call(sim):
    north, east = await sim.begin(2)
    panel, draw = sim.newest(north), sim.control(north, "Draw")["custom_id"]
    await sim.command(east, "pause")
    await sim.wait(DAY)
    await sim.command(east, "resume")
    await sim.env.press(north, panel, draw)
    assert sim.table.status == "playing" and "paused" not in sim.text(north)


async def test_a_group_that_must_leave_votes_for_daily_pace_from_the_ping(sim):
    north, east = await sim.begin(2)
    await sim.tap(north, "More")
    await sim.tap(north, "Pace")
    assert "Withdraw my proposal" in (await sim.choose(north, "Daily"), *sim.labels(north))
    await sim.wait(31)
    assert ["proposed another pace. Daily" in text for text in pings(sim, east)] == [True]
    await sim.press(east, "pace-yes")
    assert "Daily: 24 hours" in sim.text(east) and "Plan ahead" in sim.labels(east)
