import re
from random import Random, SystemRandom

import pytest

from bot import create_bot
from cogs import click
from cogs.ui.voice import escape
from demo.simulator import simulate
from tests.club import Club, open_club, text_of

DAY = 24 * 3600


def every_control(club):
    for verb, (_, arity, for_table) in click._CONTROLS.items():
        if for_table:
            yield verb, arity, f"h1:{verb}:{club.table.id}"


async def test_outsiders_clicks_are_answered_and_change_nothing(club):
    await club.begin(3)
    outsider, before = club.person("outsider"), club.table
    for verb, arity, start in every_control(club):
        result = await club.env.press(outsider, club.table_message(), start + ":0.0" * arity)
        assert result.ephemeral, verb
        assert "Your hand" not in text_of(result), verb
    assert club.table == before


@pytest.mark.parametrize("elsewhere", ["channel", "server"])
async def test_a_control_works_only_in_its_own_channel(club, elsewhere):
    north, _ = await club.begin(2)
    other = club.next_door() if elsewhere == "channel" else Club(club.env, club.settings)
    visitor = north if elsewhere == "channel" else other.guild.add_member(north.user)
    await other.seat([visitor])
    before = club.table
    for _, arity, start in every_control(club):
        assert "another channel" in text_of(
            await club.env.press(visitor, other.table_message(), start + ":0.0" * arity)
        )
    assert club.table == before


async def test_malformed_and_outdated_controls_get_a_polite_answer(club):
    north, _ = await club.begin(2, "7S 7H 7D KS KH KC 2D 3C 5H 9C")
    await club.tap(north, "Take")
    for custom_id in (
        "",
        "nonsense",
        "h0:draw:1",
        "h1:",
        "h1:dance:1",
        "h1:draw",
        "h1:draw:x:1",
        f"h1:hand:{2**64}",
    ):
        assert "no longer works" in text_of(await club.env.press(north, club.table_message(), custom_id))

    rng, before = Random(3), club.table.round
    junk = [
        "",
        "-1",
        "٣",
        "9" * 30,
        "s",
        "s7zz",
        "r1",
        "rFabc",
        "s10000",
        "r1000a",
        "ZZ",
        "7S.9.low",
        "a.b.c",
        "%",
        "'",
    ]
    harmless = set(click._CONTROLS) - {"leave", "end", "pause", "forget", "undo"}
    for verb in sorted(harmless) * 12:
        _, arity, for_table = click._CONTROLS[verb]
        args = [str(club.table.id)] * for_table + [club.table.step_key, *rng.choices(junk, k=4)][
            rng.random() < 0.3 :
        ][:arity]
        values = rng.choice([None, [], rng.choices(junk, k=2)])
        result = await club.env.press(north, club.newest(north), ":".join(["h1", verb, *args]), values)
        assert "went wrong" not in text_of(result)
        await club.wait(0.05)
        club.bot.click_limit.refund(north.id, 1)
    assert club.table.round == before


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone", "@\u200beveryone"),
        ("**x**", r"\*\*x\*\*"),
        ("[a](b)", r"\[a\]\(b\)"),
        ("# x", r"\# x"),
        ("<@1>", "\\<@\u200b1\\>"),
        ("https://a.b", r"https\://a\.b"),
        ("a\u202eb\u200f\nc", "abc"),
        ("שלום", "\u2068שלום\u2069"),
        ("{name} %s", "{name} %s"),
        ("😀" * 32, "😀" * 32),
    ],
)
async def test_names_stay_text_and_ping_nobody(club, name, shown):
    assert escape(name) == shown
    await club.seat([club.person(name)], computers=1)
    await club.deal()
    await club.wait(20)
    assert f"**{shown}**" in club.table_text()
    bodies = [
        request.json.get("data", request.json)
        for request in club.env.http_requests
        if isinstance(request.json, dict)
    ]
    assert {str(body["allowed_mentions"]) for body in bodies if "components" in body} == {
        "{'parse': [], 'users': []}"
    }


async def test_no_public_control_names_a_card(club):
    north, *_ = await club.begin(3, melds=[(0, "9S 9H JK")])
    await club.tap(north, "Take")
    await club.tap(north, "K♦")
    await club.wait(40)
    ids = re.findall(r"'custom_id': '(.*?)'", str([message.components for message in club.public()]))
    assert len(ids) == 4
    assert all(re.fullmatch(r"h1:[a-z]+:[0-9.:]+", each) for each in ids)


async def test_limits_on_tables_and_clicks(sqlite_url):
    settings = {"DATABASE_URL": sqlite_url, "MAX_TABLES_PER_SERVER": "2", "MAX_CLICKS_PER_MINUTE": "5"}
    async with open_club(settings) as club:
        north, east = club.person("north"), club.person("east")
        answers = [await club.next_door().say(north, "start") for _ in range(3)]
        assert ["limit of open tables (2)" in answer for answer in answers] == [False, False, True]
        assert ["too fast" in await club.say(north, "history") for _ in range(3)] == [False, False, True]
        assert "too fast" not in await club.say(east, "history")
        await club.wait(61)
        assert "too fast" not in await club.say(north, "history")


async def finish_a_game(club, people):
    await club.seat(people)
    await club.deal()
    await club.stack("8S 8C 8H 8H KS KD KC 2D 3D 4D", upcard="5D", number=6)
    await club.tap(people[0], "Take")
    await club.tap(people[0], "Lay down")
    await club.wait(15)


async def everything_stored(club):
    async with club.bot.hall.database.session() as session:
        return str([await session.fetch(f"SELECT * FROM {name}") for name in await session.table_names()])


async def test_forget_deletes_a_person_and_leaves_the_others_results_right(club):
    gone, east = club.person("forgettable"), club.person("east")
    await finish_a_game(club, [gone, east])
    await club.seat([gone, east])
    await club.deal()
    await club.command(gone, "settings")
    await club.choose(gone, "Never")
    board = await club.rows("SELECT * FROM standings WHERE user_id = ?", east.id)

    await club.command(gone, "forget")
    await club.tap(gone, "Cancel")
    assert "forgettable" in await everything_stored(club)
    await club.command(gone, "forget")
    assert "has been deleted" in await club.tap(gone, "Delete")

    stored = await everything_stored(club)
    assert "forgettable" not in stored
    assert str(gone.id) not in stored
    assert await club.rows("SELECT * FROM standings WHERE user_id = ?", east.id) == board
    assert "🥇 **A former player** · 0 points\n🥈 **east** · 70 points" in await club.say(east, "history")
    club.people = [east]
    await club.play(until=lambda: club.table.sheets)


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(club):
    staying = Club(club.env, club.settings)
    await finish_a_game(club, [club.person("north"), club.person("east")])
    await finish_a_game(staying, [staying.person("south"), staying.person("west")])
    club.env.remove_bot(club.guild)
    await club.wait(30 * DAY - 60)
    assert str(club.guild.id) in await everything_stored(club)
    await club.wait(120)
    stored = await everything_stored(club)
    assert str(club.guild.id) not in stored
    assert "north" not in stored
    assert "south" in stored


async def test_real_games_are_shuffled_by_the_operating_system(sqlite_url):
    async with simulate(create_bot({"DATABASE_URL": sqlite_url})) as env:
        assert type(env.bot.hall.rng) is SystemRandom
