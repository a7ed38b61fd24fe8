"""A game night when two things happen at once, a button is stale, or a save's outcome is unknown."""

import asyncio
from contextlib import contextmanager
from functools import partial

import pytest

from game.night import organising, schedule
from game.night.night import Stage
from storage import nights, privacy, tables
from storage.databases.database import StorageError
from tests.cogs.test_night import DAY, HOUR, MINUTE, shown_time
from tests.cogs.test_night_trouble import is_thread, threads_made
from tests.cogs.test_nothing_outlives import rows_naming
from tests.kit.evening import Evening
from tests.kit.rigged_game import text_of
from tests.kit.trouble import failing, failure


@pytest.fixture
def evening(sim):
    return Evening(sim)


@contextmanager
def once(owner, name, instead):
    """`instead` gets the real call, ready to be made."""
    real = getattr(owner, name)

    async def first(*args, **keywords):
        patch.undo()
        return await instead(partial(real, *args, **keywords))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(owner, name, first)
        yield


async def lost(call):
    raise StorageError("the connection broke")


async def unanswered(call):
    await call()
    await lost(call)


def kept(sim, member, label):
    """Presses it later, when its page is out of date."""
    return partial(sim.env.press, member, sim.newest(member), sim.control(member, label)["custom_id"])


async def test_a_post_that_is_saved_without_an_answer_goes_up(evening, sim):
    await sim.command(evening.organiser, "night", when="in 2 hours")
    with once(nights, "save", unanswered):
        await sim.tap(evening.organiser, "Post sign-up")
    await sim.wait(MINUTE)
    assert len(evening.boards()) == 1


async def test_a_week_that_ends_without_an_answer_is_followed_by_the_next(evening, sim):
    await evening.post(0, "Every week")
    planned = shown_time(evening.board())
    with once(nights, "save", unanswered):
        await evening.organise("Cancel the night", "Cancel this week")
    await sim.wait(3 * HOUR)
    assert len(evening.boards()) == 2 and shown_time(evening.board()) == planned + 7 * DAY


async def test_a_draft_that_is_saved_without_an_answer_lapses(evening, sim):
    with once(nights, "create", unanswered):
        await sim.command(evening.organiser, "night")
    await sim.wait(HOUR + MINUTE)
    assert await sim.rows("SELECT id FROM nights") == []


async def test_nobody_is_told_that_they_are_signed_up_unless_that_is_saved(evening, sim):
    (member,) = await evening.post(1)
    with once(nights, "save", unanswered):
        await evening.press(member, "Leave")
    assert "You are signed up" in await evening.press(member, "Sign up")
    assert (await nights.load(sim.bot.database, evening.night.id)).night.entrant_of(member.id)


async def test_one_failed_save_does_not_count_as_an_outage_until_the_next_click(evening, sim):
    people = await evening.post(3)
    await sim.wait(106 * MINUTE)
    for member in people[:2]:
        await evening.press(member, "I'm here")
    with once(nights, "save", lost):
        await evening.press(people[2], "I'm here")
    await sim.wait(15 * MINUTE)
    assert evening.night.stage is Stage.PLAYING


async def test_a_message_whose_id_was_not_saved_at_first_is_not_posted_again(evening, sim):
    await evening.post()
    with once(nights, "save_posts", lost):
        sim.env.backend.delete_message(sim.channel.id, evening.boards()[0].id)
        await sim.wait(10 * MINUTE)
    saved = await nights.load(sim.bot.database, evening.night.id)
    assert saved.posts.message_id == evening.boards()[0].id


async def test_posts_that_only_this_process_knows_of_are_saved_in_the_end(evening, sim):
    await evening.post(2)
    real, running = nights.save_posts, evening.running

    async def all_but_the_answer(database, night_id, posts):
        await (lost(None) if posts.calls else real(database, night_id, posts))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(nights, "save_posts", all_but_the_answer)
        await evening.check_in([])
    await sim.wait(MINUTE)
    assert (await nights.load(sim.bot.database, running.night.id)).posts == running.posts


async def test_a_table_that_is_saved_without_an_answer_is_shown_once(evening, sim):
    with once(tables, "create", unanswered):
        await evening.begin(2)
    await sim.wait(30)
    assert threads_made(sim) == 1 and evening.tables()[0].public_text().count("this is your table") == 1


async def test_someone_whom_another_process_forgets_as_their_table_opens_gets_no_seat(evening, sim):
    evening.people.append(mayfly := sim.person("mayfly"))
    with failing(is_thread, failure(403, 50013)):
        await evening.begin(2)
        await privacy.forget_person(sim.bot.database, mayfly.id)
        await sim.wait(MINUTE)
    assert evening.tables()[0].table.round and await rows_naming(sim, "mayfly", mayfly.id) == set()


async def test_a_table_that_opens_at_the_last_moment_is_not_given_up(evening, sim):
    waiting = []

    async def time_runs_out(call):
        def give_up(night, now):
            return schedule.advance(night, now + HOUR, None)

        waiting.append(asyncio.create_task(evening.running.submit(give_up)))
        return await call()

    with once(tables, "create", time_runs_out):
        await evening.begin(2)
    assert waiting[0].done() and "Game 1 of 3" in evening.board()


@pytest.mark.parametrize("how", ["leave", "forget"])
async def test_a_table_that_everyone_has_left_before_it_opens_does_not_stop_the_night(evening, sim, how):
    with failing(is_thread, failure(403, 50013), times=1000):
        for member in await evening.begin(2, games=1):
            if how == "leave":
                await evening.press(member, "Leave")
            else:
                await sim.command(member, "forget")
                await sim.press(member, "forget", private=True)
    await sim.wait(20 * MINUTE)
    assert not sim.bot.nights.by_id and "could not make threads" not in evening.board()


async def test_leaving_as_ones_table_opens_gives_up_no_game_unasked(evening, sim):
    async def not_open_yet(call):
        return None

    first, _ = await evening.begin(2)
    with once(sim.bot.get_cog("Nights"), "_table_played_at", not_open_yet):
        said = await evening.press(first, "Leave")
    assert "after this game" in said and all(seat.in_game for seat in evening.tables()[0].table.seats)


async def test_a_stale_button_does_not_say_that_people_are_being_called(evening, sim):
    other = sim.moderator()
    await evening.post(2)
    await sim.command(other, "night")
    for label in ("Organise", "Start early"):
        await sim.tap(other, label)
    early = kept(sim, other, "Open check-in")
    await evening.check_in()
    await evening.organise("Deal now")
    await evening.settle()
    assert "being called" not in text_of(await early())


async def test_a_second_moderators_draft_promises_no_second_sign_up(evening, sim):
    await sim.command(other := sim.moderator(), "night")
    post = kept(sim, other, "Post sign-up")
    await evening.begin(2)
    said = text_of(await post())
    assert "follows below" not in said and "Game 1 of 3" in said


async def test_a_draft_that_is_posted_meanwhile_is_not_moved_unasked(evening, sim):
    await sim.command(evening.organiser, "night", when="in 2 hours")
    running, planned = evening.running, evening.night.starts_at

    async def posted_first(call):
        await running.submit(organising.posted)
        return await call()

    with once(running, "submit", posted_first):
        said = await sim.say(evening.organiser, "night", when="in 5 hours")
    assert "Move the night to" in said and evening.night.starts_at == planned


async def test_nobody_is_told_that_they_are_removed_while_they_keep_their_seat(evening, sim):
    removed, *_ = await evening.begin(3)
    (table,) = evening.tables()
    await evening.organise("Remove player")
    await sim.choose(evening.organiser, "p0")
    with once(table.running, "submit", lost):
        await sim.tap(evening.organiser, "Remove player")
    await sim.restart()
    await evening.settle()
    assert bool(evening.pinged("removed you")) == (table.table.seat_of(removed.id) is None)


async def test_a_form_whose_time_is_refused_changes_no_zone(evening, sim):
    organiser = evening.organiser
    await sim.command(organiser, "night")
    zone, form = evening.night.programme.zone, await kept(sim, organiser, "Change time")()
    assert "⚠️" in text_of(await organiser.submit_modal(form, {"time": "sometime", "zone": "Tokyo"}))
    assert evening.night.programme.zone == zone
