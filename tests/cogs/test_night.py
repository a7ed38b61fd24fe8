"""A game night from draft to podium."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from storage import settings
from tests.cogs.test_threads_and_calls import without_threads
from tests.kit.evening import Evening
from tests.kit.rigged_game import rigged_game, text_of

MINUTE, HOUR, DAY = 60, 3600, 86400


@pytest.fixture
def evening(sim):
    return Evening(sim)


def points(board):
    return {name: int(count) for name, count in re.findall(r"\*\*(\w+)\*\* · (\d+) pts", board)}


def shown_time(text):
    return int(re.search(r"<t:(\d+):R>", text)[1])


async def test_two_games_from_sign_up_to_podium_and_history(database_url):
    async with rigged_game({"DATABASE_URL": database_url}) as sim:
        evening = Evening(sim)
        people = await evening.post(8, games=2)
        assert "**Signed up (8):** p0, p1" in evening.board() and not evening.pings()
        await sim.wait(106 * MINUTE)
        assert evening.pinged("Check in") == [{each.name for each in people}]
        for member in people[:7]:
            assert "You are checked in" in await evening.press(member, "I'm here")
        await sim.wait(14 * MINUTE)
        first = evening.tables()
        assert [len(each.people) for each in first] == [3, 4] and "Game 1 of 2" in evening.board()
        for table in first:
            (call,) = [each.content for each in table.public() if "this is your table" in each.content]
            assert all(f"<@{member.id}>" in call for member in table.people)
        expected = {
            m.name: n
            for table, row in zip(first, ([24, 12, 0], [24, 16, 8, 0]), strict=True)
            for m, n in zip(table.people, row, strict=True)
        }
        assert "next game is dealt" in await evening.press(people[7], "Join next game")
        await evening.finish_game()
        assert points(evening.board()) == expected and "A short break" in evening.board()
        assert f"Game night is in <#{sim.channel.id}>" in first[0].public_text() and not first[0].find(
            "rematch"
        )
        await sim.wait(2 * MINUTE)
        second = evening.tables()
        assert [each.channel.id for each in second] == [each.channel.id for each in first]
        for table in second:
            for member, more in zip(table.people, (24, 16, 8, 0), strict=True):
                expected[member.name] = expected.get(member.name, 0) + more
        await evening.finish_game()
        assert points(evening.board()) == expected and len(expected) == 8 and len(evening.boards()) == 1
        assert "podium.png" in str(evening.boards()[0].components)
        assert evening.pinged("is over") == [set(expected)] and not sim.bot.nights.by_id
        await sim.command(people[0], "history")
        assert "2 games · 8 players" in await sim.tap(people[0], "Game nights")
        assert points(await sim.tap(people[0], "All standings")) == expected
        assert await sim.rows("SELECT * FROM arranged_tables") == []


async def test_one_press_posts_a_night_for_the_next_evening_in_the_servers_zone(evening, sim):
    await settings.save_zone(sim.bot.database, sim.guild.id, "Asia/Tokyo")
    draft = await sim.say(evening.organiser, "night")
    await evening.settle()
    assert not sim.public() and "Asia/Tokyo" in draft
    await sim.tap(evening.organiser, "Post sign-up")
    await evening.settle()
    start = shown_time(evening.board())
    assert datetime.fromtimestamp(start, ZoneInfo("Asia/Tokyo")).strftime("%H:%M") == "19:00"
    assert 0 < start - sim.env.now().timestamp() < DAY + HOUR and "3 games" in evening.board()


async def test_where_threads_cannot_be_had_it_says_so_and_stores_nothing(evening, sim):
    with without_threads():
        assert "**Create Public Threads**" in await sim.say(evening.organiser, "night")
    voice = sim.next_door(sim.guild.create_voice_channel("voice"))
    assert "needs threads" in await voice.say(evening.organiser, "night")
    assert "No game night is planned" in await sim.say(sim.person("member"), "night")
    assert "⚠️" in await sim.say(evening.organiser, "night", when="sometime")
    assert await sim.rows("SELECT * FROM nights") == []


async def test_a_draft_that_is_left_goes_by_itself(evening, sim):
    await sim.command(evening.organiser, "night")
    await sim.wait(HOUR + 5)
    assert await sim.rows("SELECT * FROM nights") == [] and not sim.public()
    assert "draft has lapsed" in await sim.tap(evening.organiser, "Post sign-up")


async def test_the_sixty_fifth_is_refused_and_sixty_four_get_sixteen_tables(evening, sim):
    await evening.post(64)
    assert "it takes 64 people" in await evening.press(sim.person("late"), "Sign up")
    await evening.check_in()
    await evening.organise("Deal now")
    await sim.wait(40)
    assert [len(each.table.seats) for each in evening.tables()] == [4] * 16
    assert evening.board().count("round 1/6") == 16


async def test_someone_who_leaves_is_played_by_the_computer_and_not_seated_again(evening, sim):
    await evening.begin(4)
    (table,) = evening.tables()
    _, leaver, finisher, _ = table.people
    await evening.press(leaver, "Leave")
    assert "have left the night" in await sim.tap(leaver, "Leave now")
    await evening.press(finisher, "Leave")
    assert "after this game" in await sim.tap(finisher, "After this game")
    assert [seat.here for seat in table.table.seats] == [True, False, True, True]
    await evening.finish_game()
    assert (points(evening.board())[leaver.name], points(evening.board())[finisher.name]) == (0, 16)
    await sim.wait(2 * MINUTE)
    assert not {leaver, finisher} & set(evening.tables()[0].people) and len(evening.tables()[0].people) == 2


async def test_the_organiser_removes_a_player_from_the_night_and_the_table(evening, sim):
    removed, *_ = await evening.begin(3)
    await evening.organise("Remove player")
    assert "Remove p0" in await sim.choose(evening.organiser, "p0")
    await sim.tap(evening.organiser, "Remove player")
    await evening.settle()
    assert evening.tables()[0].table.seat_of(removed.id) is None and evening.pinged("removed you") == [{"p0"}]
    assert "has removed you" in await evening.press(removed, "Join next game")


async def test_moving_asks_first_pings_once_and_leaves_later_weeks_alone(evening, sim):
    await evening.post(2, "Every week")
    planned = shown_time(evening.board())
    assert "Later weeks keep" in await sim.say(evening.organiser, "night", when="in 5 hours")
    assert evening.night.starts_at < planned + 1
    message, move = sim.newest(evening.organiser), sim.control(evening.organiser, "Move it")["custom_id"]
    for _ in range(2):
        await sim.env.press(evening.organiser, message, move)
    await evening.settle()
    assert abs(shown_time(evening.board()) - planned - 3 * HOUR) < 2 * MINUTE
    assert evening.pinged("was moved") == [{"p0", "p1"}]
    await evening.organise("Cancel the night", "Cancel this week")
    await evening.settle()
    cancelled, _ = evening.boards()
    assert evening.pinged("was cancelled") == [{"p0", "p1"}] and "cancelled" in str(cancelled.components)
    assert shown_time(evening.board()) == planned + 7 * DAY and "Nobody has signed up" in evening.board()


async def test_a_weekly_night_that_nobody_plays_stops_after_two_weeks(evening, sim):
    await evening.post(1, "Every week")
    await sim.wait(8 * DAY)
    assert len(evening.boards()) == 2 and "no longer repeats" in evening.board()
    assert evening.pinged("too few") == [{"p0"}]
    assert await sim.rows("SELECT id FROM nights UNION SELECT night_id FROM night_people") == []


async def test_one_player_waits_for_a_second(evening, sim):
    first, second = await evening.post(2)
    await evening.check_in([first])
    await sim.wait(10 * MINUTE)
    assert "Waiting for two" in evening.board()
    await evening.press(second, "I'm here")
    await sim.wait(40)
    assert set(evening.tables()[0].people) == {first, second}


async def test_the_time_limit_makes_the_current_round_the_last_also_in_a_pause(evening, sim):
    first, _ = await evening.begin(2, "Time limit: 10")
    (table,) = evening.tables()
    assert "The round that is being played at" in table.table_text()
    await table.command(first, "pause")
    await sim.wait(10 * MINUTE)
    assert "Round 1 of 1" in table.table_text() and "round 1/1, paused" in evening.board()
    assert table.public_text().count("time limit ran out") == 1


async def test_a_table_that_all_walk_away_from_does_not_hold_up_the_night(evening, sim):
    await evening.begin(6, games=2)
    played, deserted = evening.tables()
    await evening.finish(played)
    await sim.wait(16 * MINUTE)
    assert "closes" in deserted.public_text() or "expired" in deserted.public_text()
    assert evening.pinged("still there") == [{each.name for each in deserted.people}]
    await sim.wait(2 * MINUTE)
    assert [set(each.people) for each in evening.tables()] == [set(played.people)]


async def test_a_nights_table_keeps_its_seats_and_pace(evening, sim):
    first, *_ = await evening.begin(3)
    (table,), outsider = evening.tables(), sim.person("outsider")
    assert "keeps its seats" in await table.say(outsider, "join")
    assert "keeps its seats" in await table.say(first, "give", player=outsider)
    await table.command(first, "hand")
    await table.tap(first, "More")
    assert "Pace" not in table.labels(first) and "Pause" in table.labels(first)
    assert f"Your table is in <#{table.channel.id}>" in await table.say(first, "night")


async def test_the_organiser_can_end_it_after_any_game(evening, sim):
    await evening.begin(2)
    await evening.organise("Make this the last game", "No more games")
    await evening.settle()
    assert "Game 1 of 1" in evening.board()
    winner = evening.tables()[0].people[0]
    await evening.finish_game()
    assert f"{winner.name} wins the night" in evening.board()


async def test_a_hidden_winner_is_off_the_podium(evening, sim):
    await evening.begin(3, games=1)
    hidden, second, _ = evening.tables()[0].people
    await sim.command(evening.organiser, "hide", player=hidden)
    await evening.finish_game()
    assert f"{second.name} wins the night" in evening.board() and hidden.name not in str(
        evening.boards()[-1].components
    )


async def test_a_button_of_another_servers_night_does_nothing(evening, sim):
    await evening.post()
    elsewhere = sim.next_door()
    await elsewhere.command(member := sim.person("stranger"), "rules")
    result = await sim.env.press(member, elsewhere.newest(member), f"h1:nightjoin:{evening.night.id}")
    assert "⚠️" in text_of(result) and not evening.night.entrants
