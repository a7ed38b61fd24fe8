"""A time that is shown is the true one. An outage gives back the time that it took, and no more."""

import re

import pytest

from cogs.delivery.connection import heartbeat
from game.table.days import DAY, HOUR
from runtime.clocks import monotonic
from tests.kit.player import words

DAILY = {"pace": "daily"}


def left(sim, text=None):
    """The seconds to each time that the table shows."""
    now = sim.env.now().timestamp()
    return [int(when) - now for when in re.findall(r"<t:(\d+):R>", text or sim.table_text())]


def about(*seconds):
    return pytest.approx(list(seconds), abs=2)


def pings(sim):
    return [each for each in sim.public() if "<@" in each.content + words(each.components)]


def sent(sim, method):
    return [each for each in sim.env.http_requests if each.method == method and "/channels/" in each.path]


async def drop(sim, seconds):
    await sim.env.as_bot(sim.bot.connection.note(0, connected=False))
    await sim.wait(seconds)
    await sim.env.as_bot(sim.bot.connection.note(0, connected=True))


async def test_routine_reconnects_give_back_their_seconds_and_are_shown_only_once_that_matters(sim):
    await sim.begin(2, start=DAILY)
    await sim.wait(90 * 60)
    sim.env.http_requests.clear()
    for _ in range(7):
        await drop(sim, 1)
        await sim.wait(80 * 60)
    assert not sent(sim, "PATCH")
    await sim.wait(2 * HOUR)
    for _ in range(7):
        await drop(sim, 1)
    await sim.restart()
    await sim.wait(DAY - (90 + 7 * 80 + 120) * 60 - 60)
    assert left(sim) == about(60)
    await sim.wait(57)
    assert sim.table.seats[0].timeouts == 0
    await sim.wait(6)
    assert sim.table.seats[0].timeouts == 1


@pytest.mark.parametrize(("away", "calls"), [(60, 0), (10 * HOUR, 1)])
async def test_a_restart_23_hours_into_a_turn_leaves_one_and_calls_anew_if_it_was_long(sim, away, calls):
    await sim.begin(2, start=DAILY)
    await sim.wait(23 * HOUR)
    (before,) = pings(sim)
    sim.env.http_requests.clear()
    for seconds in (away, 30):
        await sim.restart(after=seconds)
        await sim.wait(10)
    assert left(sim) == about(HOUR - 20)
    assert (len(sent(sim, "POST")), [each.id != before.id for each in pings(sim)]) == (calls, [bool(calls)])
    await sim.wait(HOUR - 25)
    assert sim.table.seats[0].timeouts == 0
    await sim.wait(10)
    assert sim.table.seats[0].timeouts == 1


async def test_an_outage_moves_a_votes_end_and_a_live_panels_deadline(sim):
    north, east = await sim.begin(2, start=DAILY)
    await sim.command(east, "end")
    await sim.wait(10)
    await sim.command(north, "hand")
    on_table, on_panel = left(sim), left(sim, sim.text(north))
    await drop(sim, 600)
    await sim.wait(2)
    assert (len(on_table), len(on_panel)) == (2, 2)
    assert left(sim) == about(*(each - 2 for each in on_table))
    assert left(sim, sim.text(north)) == about(*(each - 2 for each in on_panel))


async def test_a_warning_of_expiry_names_the_true_time_after_a_restart(sim):
    await sim.sit(1, **DAILY)
    await sim.wait(3 * DAY - HOUR)
    await sim.restart(after=5 * HOUR)
    await sim.wait(10)
    (ping,) = pings(sim)
    assert left(sim, ping.content + words(ping.components))[:1] == about(HOUR - 10)


@pytest.fixture
async def line(sim, monkeypatch):
    """Gives the simulator a wire. Returns a function that sets what works, and has the bot find out."""
    connection, state = sim.bot.connection, {"rest": True, "silence": 0}

    async def answers(client, shard):
        return not state["silence"]

    monkeypatch.setattr(heartbeat, "answers", answers)
    monkeypatch.setattr(heartbeat, "silent_for", lambda client, shard: state["silence"])
    monkeypatch.setattr(connection, "_rest_is_proven", lambda: state["rest"])
    monkeypatch.setattr(connection, "_may_ask", lambda: answers(None, 0))
    monkeypatch.setattr(connection, "_opened", True)
    await sim.env.as_bot(connection.note(0, connected=True))

    async def change(answered_ago=0, **changes):
        async def probe():
            connection._traffic.answered_at = monotonic() - answered_ago
            await connection.problem()

        state.update(changes)
        await sim.env.as_bot(probe())

    return change


@pytest.mark.parametrize("trouble", [{"silence": 7}, {"rest": False, "answered_ago": 7}])
async def test_an_outage_counts_from_the_last_sign_of_life(sim, line, trouble):
    await sim.begin(2)
    await sim.wait(20)
    await line(**trouble)
    await sim.wait(5)
    await line(silence=0, rest=True)
    await sim.wait(1)
    assert left(sim) == about(90 - 13 - 1)


async def test_after_a_discard_late_in_a_rest_outage_the_computer_takes_its_usual_pause(sim, line):
    await sim.begin(2, start=DAILY | {"computers": 1})
    computer = next(index for index, each in enumerate(sim.table.seats) if not each.is_person)
    member = next(each for each in sim.people if sim.table.seat_of(each.id) == (computer - 1) % 3)
    await sim.stack(turn=(computer - 1) % 3)
    await line(rest=False)
    await sim.wait(30 * 60)
    await sim.tap(member, "Take")
    await sim.tap(member, "9♦")
    await sim.wait(5)
    assert sim.table.round.turns == 1
    await line(rest=True)
    await sim.wait(2)
    assert sim.table.round.turns == 2


async def test_a_call_that_was_saved_but_not_posted_is_posted_after_a_restart(sim):
    await sim.begin(2, start=DAILY)
    await sim.wait(6)
    [first] = pings(sim)
    sim.messages.publisher.stop()
    await sim.wait(12 * HOUR)
    assert [each.id for each in pings(sim)] == [first.id]
    await sim.restart()
    await sim.wait(6)
    [reminder] = pings(sim)
    assert reminder.id != first.id
    await sim.restart()
    await sim.wait(6)
    assert [each.id for each in pings(sim)] == [reminder.id]
