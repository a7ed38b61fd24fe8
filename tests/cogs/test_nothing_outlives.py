"""However a table closes, it leaves no name, held channel, timer or memory."""

import asyncio
import gc
import sys
import weakref
from dataclasses import replace

import pytest

from cogs.screens.art.sprites import forget_names
from game import daily
from game.table.table import Status
from runtime import interpreter
from runtime.registry import TableRegistry
from storage import tables
from storage.databases.database import StorageError
from storage.saver import Saver
from tests.cogs.test_daily import begin
from tests.cogs.test_trust import DAY
from tests.kit.player import live_controls

NAME = "mayfly"
RESULTS = {"games", "results", "scores", "parts", "standings", "players", "records", "readers"}
MEANT_TO_STAY = RESULTS | {"daily_tries", "daily_entries", "preferences"}


@pytest.fixture
def made(sim, monkeypatch):
    """Weak references to the parts of every table, while no cycles are collected."""
    refs = []

    def note(table):
        messages = sim.bot.messages.by_table[table.id]
        refs.extend(map(weakref.ref, (table, messages, messages.publisher, messages.panels, messages.watch)))

    sim.bot.tables.on_admit.append(note)
    forget_names()
    monkeypatch.setattr(interpreter, "table_closed", lambda left: None)
    gc.disable()
    yield refs
    gc.enable()


def caches_holding(name):
    def holds(value):
        return (
            any(map(holds, value)) if isinstance(value, tuple) else isinstance(value, str) and name in value
        )

    modules = [each for key, each in sys.modules.items() if key.startswith(("cogs", "game", "storage"))]
    found = [value for module in modules for value in vars(module).values()]
    found += [value for each in found if isinstance(each, type) for value in vars(each).values()]
    caches = [each for each in found if hasattr(type(each), "cache_info")]
    assert caches
    return {each.__name__ for each in caches if holds(tuple(gc.get_referents(each)))}


async def rows_naming(sim, *marks):
    async with sim.bot.database.session() as session:
        stored = {
            name: str(await session.fetch(f"SELECT * FROM {name}")) for name in await session.table_names()
        }
    return {name for name, text in stored.items() if any(str(mark) in text for mark in marks)}


async def dealt(sim, people):
    await sim.seat(people)
    await sim.deal()


async def finished(sim, people):
    await dealt(sim, people)
    await sim.stack("8S 8C 8H 8H KS KD KC 2D 3D 4D", upcard="5D", number=6)
    await sim.tap(people[0], "Take")
    await sim.tap(people[0], "Lay down")


async def ended_by_vote(sim, people):
    await dealt(sim, people)
    for person in people:
        await sim.command(person, "end")


async def ended_by_a_moderator(sim, people):
    await dealt(sim, people)
    await sim.command(moderator := sim.moderator(), "end")
    if sim.bot.tables.by_channel:
        question = sim.newest(moderator)
        await sim.wait(2)
        await sim.env.press(moderator, question, next(iter(live_controls(question.components)))["custom_id"])


async def expired(sim, people):
    await dealt(sim, people)
    await sim.command(people[0], "pause")
    await sim.wait(40 * DAY)


async def lobby_expired(sim, people):
    await sim.seat(people)
    await sim.wait(3600)


async def lobby_emptied(sim, people):
    await sim.seat(people)
    for person in people:
        await sim.press(person, "leave")


async def forgotten(sim, people):
    await dealt(sim, people)
    for person in people:
        await sim.command(person, "forget")
        await sim.tap(person, "Delete")


async def channel_deleted(sim, people):
    await dealt(sim, people)
    sim.env.delete_channel(sim.channel)


async def bot_removed(sim, people):
    await dealt(sim, people)
    await sim.command(people[0], "pause")
    sim.env.remove_bot(sim.guild)
    await sim.wait(31 * DAY)


async def daily_finished(sim, people):
    sim.people, key = people[:1], (await begin(sim, people[0])).channel_id
    sim.bot.tables.by_channel[key]._table.round.turns = 299  # The next discard is the last.
    await sim.play(until=lambda: not sim.bot.tables.by_channel)


async def daily_given_up(sim, people):
    table_id = (await begin(sim, people[0])).id
    await sim.wait(2)
    await sim.env.press(people[0], sim.newest(people[0]), f"h1:end:{table_id}")


async def daily_expired(sim, people):
    await begin(sim, people[0])
    await sim.wait(2 * DAY)


async def guided_round(sim, people):
    await sim.command(people[0], "rules")
    await sim.press(people[0], "guide", private=True)
    await sim.env.press(people[0], sim.newest(people[0]), "h1:guide:1")


MAY_LEAVE = {
    **dict.fromkeys([finished, ended_by_vote, ended_by_a_moderator, expired, channel_deleted], MEANT_TO_STAY),
    **dict.fromkeys([daily_finished, daily_given_up, daily_expired], MEANT_TO_STAY),
    **dict.fromkeys([lobby_expired, lobby_emptied, bot_removed], frozenset({"preferences"})),
    **dict.fromkeys([forgotten, guided_round], frozenset()),
}


@pytest.mark.parametrize("close", MAY_LEAVE, ids=lambda close: close.__name__)
async def test_nothing_outlives_its_table(sim, made, close):
    people, bot = [sim.person(f"{NAME}_{n}") for n in range(2)], sim.bot
    await sim.wait(1)
    tasks = len(bot.background._tasks)
    await close(sim, people)
    await sim.wait(30)
    assert not (bot.tables.by_id or bot.tables.by_channel or bot.tables._by_server or bot.messages.by_table)
    assert await sim.rows("SELECT id FROM live_tables UNION SELECT table_id FROM table_people") == []
    assert await rows_naming(sim, NAME, *(person.id for person in people)) <= MAY_LEAVE[close]
    assert len(bot.background._tasks) == tasks
    sim.env.drop_spent_timers()
    # A timer that was left would keep its owner alive.
    assert [type(ref()).__name__ for ref in made if ref()] == []
    assert made or close is guided_round
    assert caches_holding(NAME) == set()


@pytest.mark.parametrize("is_daily", [True, False])
async def test_a_stop_between_the_closing_save_and_the_removal_leaves_no_table(sim, is_daily):
    north = sim.person(NAME)
    await (begin(sim, north) if is_daily else sim.seat([north]))
    (running,) = sim.bot.tables.by_id.values()
    await Saver(sim.bot.database).save(replace(running._table, status=Status.ENDED), running.revision, 0)
    await sim.restart()
    await sim.wait(5)
    assert await sim.rows("SELECT id FROM live_tables UNION SELECT table_id FROM table_people") == []


@pytest.mark.parametrize("change", ["changed", "closed", "deleted"])
async def test_what_another_process_forgets_is_let_go_without_a_click(sim, change):
    gone, east = sim.person(NAME), sim.person("east")
    await sim.seat([gone, east] if change == "changed" else [gone])
    table_id, bot = sim.table.id, sim.bot

    async def watch():
        bot.background.spawn(bot.tables.follow_other_processes())

    await sim.env.as_bot(watch())
    if change == "deleted":
        await bot.database.execute("DELETE FROM live_tables")
    else:
        other = TableRegistry(bot.config, bot.tables.services)
        other.serves = lambda guild_id: False
        await other.forget(gone.id)
    await sim.wait(70)
    if change == "changed":
        assert NAME not in sim.table_text() + repr(sim.table) + repr(sim.running._viewed)
    else:
        assert not (bot.tables.by_id or bot.tables.by_channel or await tables.load(bot.database, table_id))


@pytest.mark.parametrize(("mishap", "times"), [(None, 1), ("cancelled", 2), ("failed", 2)])
async def test_the_par_is_worked_out_once_and_one_askers_mishap_spares_the_rest(
    sim, monkeypatch, mishap, times
):
    calls = []

    async def review(work, *args):
        calls.append(work)
        if mishap and len(calls) == 1:
            raise StorageError("full") if mishap == "failed" else asyncio.CancelledError
        await sim.rows("SELECT 1")
        return 17

    monkeypatch.setattr("runtime.workers.review", review)
    answers = await asyncio.gather(*(sim.bot.tables.deal_of(5) for _ in range(8)), return_exceptions=True)
    deals = [each for each in answers if isinstance(each, tuple)]
    assert calls == [daily.par] * times
    assert len(deals) == 8 - bool(mishap) and len(set(deals)) == 1
