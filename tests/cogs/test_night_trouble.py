"""A game night through restarts, refusals and deletions."""

import json
from functools import partial
from pathlib import Path

import pytest

from bot import create_bot
from game.night import attending
from game.night.night import Night
from storage import nights, privacy
from storage.databases.database import StorageError
from tests.cogs.test_night import DAY, HOUR, MINUTE, points, shown_time
from tests.cogs.test_nothing_outlives import rows_naming
from tests.kit.evening import Evening
from tests.kit.rigged_game import rigged_game
from tests.kit.transport import Transport
from tests.kit.trouble import failing, failure
from tests.storage.test_snapshot import shape


@pytest.fixture
def evening(sim):
    return Evening(sim)


def is_thread(method, url):
    return method == "POST" and url.endswith("/threads")


def threads_made(sim):
    return sum(each.parent_id == sim.channel.id for each in sim.env.backend.channels.values())


def test_a_change_to_a_nights_types_takes_a_new_format():
    stored = Path(__file__).parents[1] / "saves" / f"night-{nights.FORMAT}.json"
    assert shape(Night, shape(nights.NightPosts, {})) == json.loads(stored.read_text())


async def test_a_restart_at_every_stage_loses_nothing_and_repeats_nothing(evening, sim):
    async def restart():
        before = [each.id for each in sim.public()], evening.night.entrants, evening.night.games
        await sim.restart()
        await evening.settle()
        assert ([each.id for each in sim.public()], evening.night.entrants, evening.night.games) == before

    await evening.post(6, games=2)
    await restart()
    await evening.check_in()
    await restart()
    await evening.organise("Deal now")
    await sim.restart()  # With a table still to open.
    await evening.settle()
    await restart()
    await evening.finish_game()
    await restart()
    await sim.wait(2 * MINUTE)
    for table in evening.tables():
        await evening.finish(table)
    await sim.restart()
    await evening.settle()
    assert sum(points(evening.board()).values()) == 2 * 6 * 12 and len(evening.boards()) == 1
    assert (len(evening.pings()), threads_made(sim), len(await sim.rows("SELECT id FROM games"))) == (2, 2, 4)


async def test_an_outage_in_the_check_in_is_given_back(evening, sim):
    await evening.post(2)
    await evening.check_in()
    await evening.settle()
    before = shown_time(evening.board())
    await sim.restart(after=5 * MINUTE)
    await evening.settle()
    assert abs(shown_time(evening.board()) - before - 5 * MINUTE) <= 1 and not evening.night.games


async def test_after_a_long_outage_everyone_checks_in_again(evening, sim):
    await evening.post(2)
    await evening.check_in()
    await sim.restart(after=HOUR)
    await evening.settle()
    assert "Not checked in (2)" in evening.board() and evening.pinged("Check in") == [{"p0", "p1"}] * 2


async def test_a_night_that_the_bot_slept_through_is_called_off_and_the_series_goes_on(evening, sim):
    await evening.post(2, "Every week")
    planned = shown_time(evening.board())
    await sim.restart(after=9 * DAY)
    await evening.settle()
    assert evening.pinged("was offline") == [{"p0", "p1"}] and not evening.pinged("Check in")
    assert shown_time(evening.board()) == planned + 14 * DAY


async def test_time_stands_while_a_check_in_cannot_be_saved(evening, sim, monkeypatch):
    first, second = await evening.post(2)
    await evening.check_in([first])

    async def full(*args):
        raise StorageError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(nights, "save", full)
        assert "⚠️" in await evening.press(second, "I'm here")
        await sim.wait(5 * MINUTE)
    await evening.settle()
    assert "Check-in is open" in evening.board()
    assert shown_time(evening.board()) - sim.env.now().timestamp() > 2 * MINUTE


async def test_a_thread_whose_answer_is_lost_is_not_made_twice(evening, sim):
    with failing(is_thread, failure(502), after_sending=True):
        await evening.begin(2)
    assert threads_made(sim) == 1 and evening.tables()[0].table.round


async def test_refused_threads_are_explained_and_tried_again(evening, sim):
    with failing(is_thread, failure(403, 50013), times=2):
        await evening.begin(2)
        assert "**Create Public Threads**" in evening.board()
        await sim.wait(70)
    assert "⚠️" not in evening.board() and evening.tables()[0].table.round


async def test_without_threads_the_night_is_called_off_in_the_end(evening, sim):
    with failing(is_thread, failure(403, 50013), times=1000):
        await evening.begin(2)
        await sim.wait(11 * MINUTE)
    assert evening.pinged("could not make threads") == [{"p0", "p1"}] and not sim.bot.nights.by_id


async def test_a_thread_that_someone_plays_in_is_not_taken_for_the_next_game(evening, sim):
    await evening.begin(2)
    (old,) = evening.tables()
    await evening.finish_game()
    await old.command(sim.person("other"), "start")
    await sim.wait(2 * MINUTE + 10)
    assert evening.tables()[0].channel.id != old.channel.id and evening.tables()[0].table.round


async def test_a_deleted_thread_ends_its_game_and_a_deleted_channel_the_night(evening, sim):
    await evening.begin(2, "Every week")
    sim.env.delete_channel(evening.tables()[0].channel)
    await evening.settle()
    assert "A short break" in evening.board()
    sim.env.delete_channel(sim.channel)
    await sim.wait(MINUTE)
    assert not sim.bot.nights.by_id and await sim.rows("SELECT id FROM nights WHERE is_open = 1") == []


async def test_a_deleted_message_comes_back(evening, sim):
    await evening.post(1)
    sim.env.backend.delete_message(sim.channel.id, evening.boards()[0].id)
    await evening.settle()
    assert len(evening.boards()) == 1 and "p0" in evening.board()


@pytest.mark.parametrize("stage", ["signed up", "playing", "over"])
async def test_forget_takes_a_person_out_of_a_night(database_url, stage):
    async with rigged_game({"DATABASE_URL": database_url}) as sim:
        evening = Evening(sim)
        evening.people.append(mayfly := sim.person("mayfly"))
        await evening.post(2, games=1)
        await evening.press(mayfly, "Sign up")
        if stage != "signed up":
            await evening.check_in()
            await evening.organise("Deal now")
            await evening.settle()
        if stage == "over":
            await evening.finish_game()
        assert "nights" in await rows_naming(sim, "mayfly")
        await sim.command(mayfly, "forget")
        await sim.press(mayfly, "forget", private=True)
        await evening.settle()
        assert await rows_naming(sim, "mayfly", mayfly.id) == set()
        assert stage == "over" or "mayfly" not in evening.board()
        await privacy.forget_server(sim.bot.database, sim.guild.id)
        for name in ("nights", "night_people", "arranged_tables"):
            assert await sim.rows(f"SELECT * FROM {name}") == []


async def test_what_another_process_has_forgotten_stays_forgotten(evening, sim):
    gone, _ = await evening.post(2)
    await privacy.forget_person(sim.bot.database, gone.id)
    await evening.press(*evening.guests(1), "Sign up")
    await evening.settle()
    assert "**Signed up (2):** p1, p2" in evening.board()


async def test_a_process_runs_only_the_nights_of_its_own_shards(evening, sim, tmp_path):
    await evening.post()
    copy, own = tmp_path / "copy.db", (sim.guild.id >> 22) % 2
    await sim.rows(f"VACUUM INTO '{copy}'")
    for shard in (own, 1 - own):
        async with create_bot(
            {"DATABASE_URL": f"sqlite:///{copy}", "SHARD_COUNT": 2, "SHARD_IDS": str(shard)}
        ) as bot:
            await Transport().connect(bot)
            assert (await bot.nights.in_channel(sim.channel.id) is not None) == (shard == own)


async def test_the_event_follows_the_night(evening, sim):
    def events():
        return list(sim.env.backend.guilds[sim.guild.id].scheduled_events.values())

    await evening.post()
    await sim.restart()
    await sim.command(evening.organiser, "night", when="in 5 hours")
    (before,) = [each.scheduled_start_time for each in events()]
    await sim.tap(evening.organiser, "Move it")
    await evening.settle()
    (after,) = [each.scheduled_start_time for each in events()]
    assert after > before
    await evening.organise("Cancel the night", "Cancel the night")
    await evening.settle()
    assert events() == []


async def test_someone_removed_before_their_table_opens_gets_no_seat(evening, sim):
    with failing(is_thread, failure(403, 50013)):
        removed, *_ = await evening.begin(3)
        await sim.env.as_bot(evening.running.submit(partial(attending.remove, user_id=removed.id)))
        await sim.wait(MINUTE)
    assert evening.tables()[0].table.seat_of(removed.id) is None


async def test_a_night_that_cannot_tidy_up_does_not_hold_back_the_next(evening, sim):
    await evening.post(0, "Every week")
    with failing(lambda method, url: method == "DELETE", failure(403, 50013), times=1000):
        await evening.organise("Cancel the night", "Cancel this week")
        await sim.wait(2 * MINUTE)
        assert "Nobody has signed up" in evening.board() and len(sim.bot.nights.by_id) == 2


async def test_removing_ones_opponents_wins_no_night(evening, sim):
    evening.people.append(evening.organiser)
    _, *rivals = await evening.begin(2, games=1)
    (table,) = evening.tables()
    for rival in rivals:
        await table.command(evening.organiser, "remove", player=rival)
        assert "Your table" not in await sim.say(rival, "night")
    await table.command(evening.organiser, "end")
    await evening.settle()
    assert set(points(evening.board()).values()) == {0} and "wins" not in evening.board()


async def test_someone_who_left_their_table_and_joins_again_is_told_what_follows(evening, sim):
    leaver, *_ = await evening.begin(3)
    await evening.press(leaver, "Leave")
    await sim.tap(leaver, "Leave now")
    assert "asked to check in" in await evening.press(leaver, "Join next game")
    await evening.finish_game()
    assert evening.pinged("still there") == [{leaver.name}]


@pytest.mark.parametrize("found_by", ["start", "forget"])
async def test_a_damaged_night_is_set_aside_and_holds_up_nothing(evening, sim, logged_errors, found_by):
    member, _ = await evening.post(2)
    await sim.rows("UPDATE nights SET state = replace(state, 'sign-up', 'garbled')")
    if found_by == "start":
        await sim.restart()
        assert len(await sim.rows("SELECT id FROM set_aside")) == 1
    await privacy.forget_person(sim.bot.database, member.id)
    assert await rows_naming(sim, member.id) == set() and "set aside" in "".join(logged_errors())
    assert "Plan a game night" in await sim.say(evening.organiser, "night")


async def test_a_table_that_is_paused_and_left_earns_nobody_points(evening, sim):
    first, _ = await evening.begin(2)
    await evening.tables()[0].command(first, "pause")
    await sim.wait(16 * MINUTE)
    assert points(evening.board()) == {"p0": 0, "p1": 0}


async def test_nobody_is_sent_the_wrong_way_during_a_game(evening, sim):
    first, _ = await evening.begin(2)
    (table,) = evening.tables()
    assert "/hollywood join" not in await table.say(sim.person("onlooker"), "hand")
    await evening.press(first, "Leave")
    await sim.tap(first, "After this game")
    assert f"<#{table.channel.id}>" in await sim.say(first, "night")


@pytest.mark.parametrize(("label", "goes_on"), [("Cancel this week", True), ("Cancel all weeks", False)])
async def test_a_cancelled_weekly_night_says_whether_it_comes_back(evening, sim, label, goes_on):
    await evening.post(0, "Every week")
    said = await evening.organise("Cancel the night", label)
    await evening.settle()
    assert ("not be repeated" in said) != goes_on
    assert ("still repeats" in str(evening.boards()[0].components)) == goes_on
