import asyncio
import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from game import commands as do
from game.actions import UNDO
from game.referee import timers
from game.refusal import Refusal
from game.table.paces import TIMINGS
from game.table.seats import Seat, Setup
from runtime.running import RunningTable, Subscriber
from tests.kit.headless import dealt, say, step, wait


def bugs(tables):
    return tables.services.metrics.registry.get_sample_value("hollywood_errors_total", {"kind": "bug"})


def test_a_whole_game_is_played_without_importing_discord(sqlite_url):
    command = [sys.executable, "-m", "tests.kit.headless", sqlite_url]
    game = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2], timeout=120))
    assert (game["status"], game["rounds"], game["left"], game["imported"]) == ("finished", 6, 0, [])
    assert game["stored"] == game["totals"]


@pytest.mark.parametrize("choose", [lambda *_: UNDO, lambda *_: 1 / 0], ids=["illegal move", "crash"])
async def test_a_broken_computer_is_reported_and_played_around(tables, monkeypatch, logged_errors, choose):
    monkeypatch.setattr(timers, "choose", choose)
    table, rng = await dealt(tables, 1, 2), Random(0)
    for _ in range(60):
        await step(tables, table, 1, rng)
    assert table.view.dealt.turns >= 6 or table.view.sheets
    errors = logged_errors()
    assert set(errors) == {f"table {table.id}: unexpected error"}
    assert bugs(tables) == len(errors)


async def test_any_other_refusal_in_a_timer_is_reported_and_tried_again(tables, monkeypatch, logged_errors):
    def refuse(*_):
        raise Refusal("stale")

    table = await dealt(tables, 2, 0)
    with monkeypatch.context() as patch:
        patch.setattr(timers, "advance", refuse)
        await wait(tables, 31)
    assert (len(logged_errors()), bugs(tables)) == (1, 1)
    await wait(tables, 100)
    assert table.view.dealt.turns == 1


async def test_word_of_an_earlier_upcard_does_not_start_the_window_of_the_next(tables):
    table, rng = await dealt(tables, 2, 0), Random(0)
    first = table.view.upcard_key
    while table.view.upcard_key == first:
        await step(tables, table, 2, rng)
    await table.submit(do.UpcardShown(first))
    assert table.view.awaits_showing
    await table.submit(do.UpcardShown(table.view.upcard_key))
    assert not table.view.awaits_showing


async def test_a_click_that_comes_before_word_of_the_line_costs_nobody_a_turn(tables):
    table = await dealt(tables, 2, 0)
    await table.submit(do.Disconnected())
    await wait(tables, 200)
    await table.submit(do.ByPerson(1, "player1", do.Look()))
    await table.submit(do.Reconnected())
    await wait(tables, 85)
    assert table.view.dealt.turns == 0


async def test_a_pass_that_is_saved_along_with_a_ping_is_news_to_everyone(tables):
    table, told = await dealt(tables, 3, 0), []
    table.subscribers.append(subscriber := Subscriber())
    subscriber.changed = lambda _, only_for: told.append(only_for)
    other = next(user_id for user_id in (1, 2, 3) if table.view_for(user_id).dealt.may_steal)
    asyncio.get_running_loop().skipped += TIMINGS[table.view.setup.pace].ping + 1
    await say(table, other, do.AnswerOffer(table.view.upcard_key, False))
    assert table.view.pings == 1 and told == [None]


async def test_timers_that_ring_together_leave_room_for_clicks_between_them(tables, monkeypatch):
    for number in range(1, 6):
        await tables.open(number, number, do.Opening(Setup(language="en"), Seat(number, "player"), 1))
    laps, started = 0, []

    async def submit(self, command):
        started.append(laps)

    with monkeypatch.context() as patch:
        patch.setattr(RunningTable, "submit", submit)
        for table in tables.by_id.values():
            table._ring()
        while len(started) < 5:
            laps += 1
            await asyncio.sleep(0)
    assert len(set(started)) == 5


async def test_only_a_closed_table_is_removed(tables):
    table = await dealt(tables, 2, 0)
    await table.submit(do.EndShown())
    assert list(tables.by_id) == [table.id]
    await table.submit(do.ChannelGone())
    assert (list(tables.by_id), tables.by_channel) == ([table.id], {})
    await table.submit(do.EndShown())
    assert await tables.services.database.fetch("SELECT id FROM live_tables") == []


async def test_a_busy_table_keeps_no_other_from_hearing_of_an_outage(tables):
    busy = await tables.open(1, 2, do.Opening(Setup(), Seat(9, "host")))
    table = await dealt(tables, 2, 0)
    async with busy._lock:
        telling = asyncio.create_task(tables.broadcast(do.Disconnected(), lambda table: True))
        await wait(tables, 100)
    await telling
    assert table.view.dealt.turns == 0


async def test_a_refusal_stands_while_the_database_is_down(tables):
    table = await dealt(tables, 2, 0)
    await tables.services.database.close()
    with pytest.raises(Refusal, match="not-seated"):
        await table.submit(do.ByPerson(7, "outsider", do.Look()))
