import asyncio
import re
from contextlib import contextmanager
from unittest.mock import patch

import discord
import pytest

from cogs.delivery.http import endpoints
from cogs.delivery.http.faults import Throttled
from cogs.screens.formatter import Formatter
from cogs.screens.results import daily_post as post_ui
from cogs.screens.results.daily_deal import date
from demo.player import cards_in
from demo.simulator import intercepted
from game.table.days import DAY, HOUR, day_of
from game.table.kind import DailyDeal
from storage import daily_posts
from storage.daily import Entry
from storage.daily_news import News, Streak
from storage.databases.database import StorageError
from tests.cogs.test_daily import begin, finish, play
from tests.kit.player import controls, words
from tests.kit.rigged_game import rigged_game, text_of
from tests.kit.trouble import failing, failure, is_channel_edit

both_databases = pytest.mark.parametrize("url", ["sqlite_url", "postgres_url"], indirect=True)


@pytest.fixture
def url(request):
    return request.getfixturevalue(getattr(request, "param", "sqlite_url"))


@pytest.fixture
async def sim(url):
    """At six in the morning, UTC, on a day whose round is the first."""
    async with rigged_game({"DATABASE_URL": url}) as sim:
        await sim.wait(6 * DAY - now(sim) % (6 * DAY) + 6 * HOUR)
        sim.manager = sim.moderator()
        yield sim


def now(sim):
    return sim.env.now().timestamp()


async def until(sim, hour):
    """Until just after it is next this hour, UTC."""
    await sim.wait((hour * HOUR - now(sim)) % DAY + 5)


async def page(sim):
    await sim.command(sim.manager, "settings")
    await sim.tap(sim.manager, "Server defaults")
    return await sim.tap(sim.manager, "Daily post")


async def pick(sim, field, value):
    return text_of(await sim.env.press(sim.manager, sim.newest(sim.manager), f"h1:dailyset:{field}", [value]))


async def turn_on(sim, channel=None):
    await page(sim)
    return await pick(sim, "channel", str((channel or sim.channel).id))


async def type_zone(sim, typed):
    form = await sim.env.press(sim.manager, sim.newest(sim.manager), "h1:askzone")
    return text_of(await sim.manager.submit_modal(form, {"zone": typed}))


def newest(sim):
    return words(sim.public()[-1].components)


def is_post(method, url):
    return method == "POST" and "/channels/" in url


def sent(sim, method):
    return [each for each in sim.env.http_requests if each.method == method and "/channels/" in each.path]


@contextmanager
def nonces_remembered(sim):
    """As Discord does and SimCord does not."""
    post, seen = endpoints.BotChannel.post, {}

    async def once(channel, screen, nonce):
        if nonce in seen and now(sim) - seen[nonce][0] < 120:
            return {"id": seen[nonce][1]}
        before = len(sim.public())
        try:
            return await post(channel, screen, nonce)
        finally:
            if len(sim.public()) > before:
                seen[nonce] = now(sim), sim.public()[-1].id

    with patch.object(endpoints.BotChannel, "post", once):
        yield


async def test_it_is_off_until_a_manager_turns_it_on(sim):
    await play(sim, sim.person("north"))
    assert "**Off.**" in await page(sim)
    await sim.choose(sim.manager, "At 08:00")
    await sim.wait(2 * DAY)
    assert sim.public() == []


@both_databases
async def test_one_quiet_message_a_day_has_the_best_the_streaks_and_who_has_finished(sim):
    north, east, day = sim.person("north"), sim.person("east"), day_of(now(sim))
    assert f"<t:{day * DAY + 9 * HOUR}:f>" in await turn_on(sim)
    await sim.wait(3 * HOUR - 5)
    assert sim.public() == []
    await until(sim, 9)
    [request] = sent(sim, "POST")
    assert request.json["flags"] & 4096 and request.json["allowed_mentions"] == {"parse": [], "users": []}
    assert "one try" in text_of(await sim.press(north, "play-todays"))
    await sim.tap(north, "Play")
    await sim.wait(20)
    assert "north" not in newest(sim)
    await finish(sim, north)
    await sim.wait(15)
    assert "✅ north" in newest(sim)
    await until(sim, 9)
    await play(sim, north)
    await play(sim, east)
    await sim.wait(15)
    assert f"Best on {date(day)}**\n🥇 **north**" in newest(sim) and "✅ east and north" in newest(sim)
    assert re.findall("🔥 (.*)", newest(sim)) == ["**north** · 2 days in a row"]
    await until(sim, 9)
    assert "**north** · 2 days in a row" in newest(sim) and "✅" not in newest(sim)
    await begin(sim, north)
    await sim.env.press(north, sim.newest(north), f"h1:leave:{next(iter(sim.bot.tables.by_id))}")
    await sim.wait(2)
    await sim.tap(north, "Give up")
    await sim.wait(15)
    assert "🔥" not in newest(sim)
    assert len(sim.public()) == 3 and not cards_in(sim.public_text())


async def test_an_old_post_stays_true_and_its_buttons_lead_to_todays_deal_and_its_own_board(sim):
    north, day = sim.person("north"), day_of(now(sim))
    await turn_on(sim)
    await play(sim, north)
    await until(sim, 9)
    await until(sim, 3)
    assert not re.search("today|yesterday|:R>", newest(sim), re.IGNORECASE)
    assert date(day + 1) in text_of(await sim.press(north, "play-todays"))
    board = text_of(await sim.press(north, "deals-board"))
    assert date(day) in board and "**north**" in board and len(sim.public()) == 1


async def test_a_deal_begun_here_and_finished_elsewhere_or_the_reverse_is_shown(sim):
    elsewhere = sim.next_door(sim.env.create_guild().create_text_channel("other"))
    elsewhere.guild = elsewhere.channel.guild
    north = elsewhere.person("north")
    await turn_on(sim)
    await until(sim, 9)
    await play(elsewhere, north)
    await sim.wait(15)
    assert "north" not in newest(sim)
    await sim.command(sim.guild.add_member(north.user), "daily")
    await sim.wait(15)
    assert "✅ north" in newest(sim)


@both_databases
async def test_hidden_and_forgotten_people_are_taken_off_it(sim):
    north, east = sim.person("north"), sim.person("east")
    await turn_on(sim)
    for _ in range(2):
        await until(sim, 9)
        await play(sim, north)
        await play(sim, east)
    await sim.wait(15)
    assert newest(sim).count("north") == newest(sim).count("east") == 3
    await sim.command(sim.manager, "hide", player=north)
    await sim.wait(15)
    assert "north" not in newest(sim) and "east" in newest(sim)
    await sim.command(east, "forget")
    await sim.tap(east, "Delete")
    await sim.wait(15)
    assert "east" not in newest(sim)
    await sim.choose(sim.manager, "north")
    await sim.wait(15)
    assert newest(sim).count("north") == 3


async def test_changes_that_come_together_share_an_edit_and_a_restart_makes_none(sim):
    people = [sim.person(f"p{n}") for n in range(4)]
    await turn_on(sim)
    for person in people:
        await play(sim, person)
    await until(sim, 9)
    for person in people:
        await sim.command(sim.manager, "hide", player=person)
        await sim.wait(1)
    await sim.wait(30)
    assert len(sent(sim, "PATCH")) == 2 and "✅" not in newest(sim)
    sim.env.http_requests.clear()
    await sim.restart()
    await sim.wait(2 * HOUR)
    assert sent(sim, "PATCH") == sent(sim, "POST") == []


@pytest.mark.parametrize("language", ["en", "sv"])
def test_names_stay_text_and_the_fullest_post_fits(language):
    names = ["@everyone <@1> [a](b)", *["*_" * 16] * 500]
    best = [Entry(1, 1, name, 0, 3) for name in names[:10]]
    news = News(names, 6, best, [Streak(name, 365) for name in names])
    screen = post_ui.render(Formatter(language), DailyDeal(7), news)
    assert screen.fits() and "481" in words(screen.blocks)
    assert not re.search(r"@everyone|<@1>|\[a\]\(b\)|\*_\*", words(screen.blocks))


async def test_the_hour_is_by_the_servers_clock_and_one_that_has_passed_waits_for_tomorrow(sim):
    await turn_on(sim)
    assert "time zone is unknown" in await type_zone(sim, "Narnia")
    assert "**Asia/Tokyo**, where it is now 15:00" in await type_zone(sim, "tokyo")
    await until(sim, 23)
    assert sim.public() == []
    await until(sim, 0)
    assert len(sim.public()) == 1
    await page(sim)
    await sim.choose(sim.manager, "At 12:00")
    await sim.tap(sim.manager, "Turn off")
    await sim.tap(sim.manager, "Turn on")
    await until(sim, 2)
    await until(sim, 1)
    assert len(sim.public()) == 1
    await until(sim, 3)
    assert len(sim.public()) == 2
    await page(sim)
    await sim.tap(sim.manager, "Turn off")
    await sim.wait(2 * DAY)
    assert len(sim.public()) == 2


async def test_a_swedish_manager_gets_a_swedish_post_by_swedish_time(sim):
    await page(sim)
    sim.env.locales[sim.manager.id] = "sv-SE"
    assert "Europe/Stockholm" in await pick(sim, "channel", str(sim.channel.id))
    await until(sim, 8)
    assert "Dagens giv" in newest(sim)


@both_databases
async def test_it_stops_when_nobody_plays_and_says_so(sim):
    await turn_on(sim)
    await sim.wait(3 * DAY)
    await begin(sim, sim.person("north"))
    await sim.wait(12 * DAY)
    assert len(sim.public()) == 4 + 7
    assert "Stopped by itself" in await page(sim)
    assert "**On.**" in await sim.tap(sim.manager, "Turn on")
    await sim.wait(2 * DAY)
    assert len(sim.public()) == 13


@both_databases
async def test_a_restart_doubles_nothing_and_makes_up_only_for_the_present_deal(sim):
    await turn_on(sim)
    await until(sim, 9)
    for after in (0, 60, HOUR):
        await sim.restart(after)
        await sim.wait(5)
    assert len(sim.public()) == 1
    await sim.restart(after=20 * DAY)
    await sim.wait(5)
    assert len(sim.public()) == 2 and date(day_of(now(sim))) in newest(sim)


async def test_a_streak_is_still_shown_after_a_day_with_the_bot_off(sim):
    north = sim.person("north")
    await turn_on(sim)
    for _ in range(2):
        await until(sim, 9)
        await play(sim, north)
    await sim.restart(after=2 * DAY)
    await sim.wait(5)
    assert len(sim.public()) == 3 and "2 days in a row" in newest(sim)
    await until(sim, 9)
    assert "Best on" in newest(sim) and "🔥" not in newest(sim)


@pytest.mark.parametrize(("landed", "off_for", "posts"), [(1, 5, 1), (0, 5, 1), (1, 600, 1), (0, 600, 0)])
async def test_a_stop_in_the_middle_of_posting_never_doubles_it(sim, landed, off_for, posts):
    async def hang(method, url, send):
        if not is_post(method, url):
            return await send()
        if landed:
            await send()
        return await asyncio.sleep(DAY)

    await turn_on(sim)
    with nonces_remembered(sim):
        with intercepted(hang):
            await until(sim, 9)
        await sim.restart(after=off_for)
        await sim.wait(HOUR)
        await play(sim, sim.person("north"))
        await sim.wait(15)
        assert len(sim.public()) == posts
        assert ("north" in sim.public_text()) == (off_for == 5)
        assert ("never confirmed" in await page(sim)) == (off_for == 600)
        await until(sim, 9)
    assert len(sim.public()) == posts + 1


async def test_a_lost_answer_posts_once(sim):
    await turn_on(sim)
    with nonces_remembered(sim), failing(is_post, failure(502), after_sending=True):
        await until(sim, 9)
        await play(sim, sim.person("north"))
        await sim.wait(HOUR)
    assert len(sim.public()) == 1 and "north" in newest(sim)


async def test_tries_end_before_discord_forgets_the_nonce(sim):
    await turn_on(sim)
    with failing(is_post, failure(502), times=10**6):
        await until(sim, 9)
        await sim.wait(115)
    await sim.wait(HOUR)
    assert sim.public() == []


async def test_a_long_rate_limit_only_delays_it(sim):
    await turn_on(sim)
    with failing(is_post, Throttled(600)):
        await until(sim, 9)
    await sim.wait(500)
    assert sim.public() == []
    await sim.wait(200)
    assert len(sim.public()) == 1


async def test_an_outage_of_discord_or_the_database_only_delays_it(sim):
    await turn_on(sim)
    await sim.env.as_bot(sim.bot.connection.note(0, connected=False))
    await until(sim, 10)
    with patch.object(daily_posts, "swap", side_effect=StorageError("down")):
        await sim.env.as_bot(sim.bot.connection.note(0, connected=True))
        await until(sim, 11)
    assert sim.public() == []
    await sim.wait(65)
    assert len(sim.public()) == 1


async def test_a_failed_edit_is_made_up_for_and_a_deleted_post_stays_away(sim):
    await turn_on(sim)
    await until(sim, 9)
    with failing(is_channel_edit, failure(503)):
        await play(sim, sim.person("north"))
        await sim.wait(75)
    assert "north" in newest(sim)
    sim.env.backend.delete_message(sim.channel.id, sim.public()[0].id)
    sim.env.http_requests.clear()
    for name in ("east", "south"):
        await play(sim, sim.person(name))
    await sim.wait(2 * HOUR)
    assert sim.public() == [] and len(sent(sim, "PATCH")) == 1


async def test_the_page_says_why_the_bot_cannot_post(sim):
    muted = {sim.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    channel = sim.guild.create_text_channel("news", overwrites=muted)
    assert "lacks **Send Messages**" in await turn_on(sim, channel)
    await until(sim, 12)
    assert sent(sim, "POST") == []
    sim.env.backend.delete_overwrite(channel.id, sim.guild.default_role.id)
    await sim.wait(HOUR)
    assert len(sim.env.messages(channel)) == 1
    with failing(is_post, failure(400, 200000)):
        await until(sim, 9)
    assert "Discord refused the last post" in await page(sim)
    await until(sim, 9)
    assert "⚠️" not in await page(sim) and len(sim.env.messages(channel)) == 2
    sim.env.delete_channel(channel)
    await until(sim, 9)
    assert "its channel is gone" in await page(sim) and "Turn on" not in sim.labels(sim.manager)
    assert not any("default_values" in each for each in controls(sim.newest(sim.manager).components))
    assert "**On.**" in await turn_on(sim)


async def test_bad_choices_change_nothing(sim):
    other = sim.env.create_guild().create_text_channel("other")
    for field, value in [("channel", str(other.id)), ("channel", "x"), ("hour", "24"), ("on", ""), ("x", "")]:
        await page(sim)
        assert "⚠️" in await pick(sim, field, value)
    assert await sim.rows("SELECT * FROM daily_posts") == []


@both_databases
async def test_it_goes_with_its_server(sim):
    await turn_on(sim)
    sim.env.remove_bot(sim.guild)
    await sim.wait(31 * DAY)
    assert sent(sim, "POST") == [] and await sim.rows("SELECT * FROM daily_posts") == []
    assert not sim.bot.get_cog("Posters")._by_server


async def test_clearing_the_channel_turns_it_off(sim):
    await turn_on(sim)
    cleared = await sim.env.press(sim.manager, sim.newest(sim.manager), "h1:dailyset:channel", [])
    assert "Choose a channel to turn it on" in text_of(cleared)
    await sim.wait(DAY)
    assert sim.public() == []
