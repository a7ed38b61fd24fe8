import re
from random import Random, SystemRandom

import pytest

from bot import create_bot
from cogs.screens.formatter import escape
from demo.simulator import simulate
from tests.kit.cases import slow
from tests.kit.rigged_game import RiggedGame, rigged_game, text_of

DAY = 24 * 3600


def every_control(sim):
    for verb, (_, arity, for_table, _) in sim.bot.router.controls.items():
        if for_table:
            yield verb, arity, f"h1:{verb}:{sim.table.id}"


async def test_outsiders_clicks_are_answered_and_change_nothing(sim):
    await sim.begin(3)
    outsider, before = sim.person("outsider"), sim.table
    for verb, arity, start in every_control(sim):
        result = await sim.env.press(outsider, sim.table_message(), start + ":0.0" * arity)
        assert result.ephemeral, verb
        assert "Your hand" not in text_of(result), verb
    assert sim.table == before


@pytest.mark.parametrize("elsewhere", ["channel", "server"])
async def test_a_control_works_only_in_its_own_channel(sim, elsewhere):
    north, _ = await sim.begin(2)
    other = sim.next_door() if elsewhere == "channel" else RiggedGame(sim.env, sim.settings)
    visitor = north if elsewhere == "channel" else other.guild.add_member(north.user)
    await other.seat([visitor])
    before = sim.table
    for _, arity, start in every_control(sim):
        assert "another channel" in text_of(
            await sim.env.press(visitor, other.table_message(), start + ":0.0" * arity)
        )
    assert sim.table == before


@pytest.mark.parametrize("tries", [4, slow(12)])
async def test_malformed_and_outdated_controls_get_a_polite_answer(sim, tries):
    north, _ = await sim.begin(2, "7S 7H 7D KS KH KC 2D 3C 5H 9C")
    await sim.tap(north, "Take")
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
        assert "no longer works" in text_of(await sim.env.press(north, sim.table_message(), custom_id))

    rng, before = Random(3), sim.table.round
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
    harmless = set(sim.bot.router.controls) - {"leave", "end", "close", "pause", "forget", "undo"}
    for verb in sorted(harmless) * tries:
        _, arity, for_table, _ = sim.bot.router.controls[verb]
        args = [str(sim.table.id)] * for_table + [sim.table.step_key, *rng.choices(junk, k=4)][
            rng.random() < 0.3 :
        ][:arity]
        values = rng.choice([None, [], rng.choices(junk, k=2)])
        result = await sim.env.press(north, sim.newest(north), ":".join(["h1", verb, *args]), values)
        assert "went wrong" not in text_of(result)
        await sim.wait(0.05)
        sim.bot.click_limit.refund(north.id, 1)
    assert sim.table.round == before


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
async def test_names_stay_text_and_ping_nobody(sim, name, shown):
    assert escape(name) == shown
    await sim.seat([sim.person(name)], computers=1)
    await sim.deal()
    await sim.wait(20)
    assert f"**{shown}**" in sim.table_text()
    bodies = [
        request.json.get("data", request.json)
        for request in sim.env.http_requests
        if isinstance(request.json, dict)
    ]
    assert {str(body["allowed_mentions"]) for body in bodies if "components" in body} == {
        "{'parse': [], 'users': []}"
    }


async def test_no_public_control_names_a_card(sim):
    north, *_ = await sim.begin(3, melds=[(0, "9S 9H JK")])
    await sim.tap(north, "Take")
    await sim.tap(north, "K♦")
    await sim.wait(40)
    ids = re.findall(r"'custom_id': '(.*?)'", str([message.components for message in sim.public()]))
    assert len(ids) == 4
    assert all(re.fullmatch(r"h1:[a-z]+:[0-9.:]+", each) for each in ids)


async def test_limits_on_tables_and_clicks(sqlite_url):
    settings = {"DATABASE_URL": sqlite_url, "MAX_TABLES_PER_SERVER": "2", "MAX_CLICKS_PER_MINUTE": "5"}
    async with rigged_game(settings) as sim:
        north, east = sim.person("north"), sim.person("east")
        answers = [await sim.next_door().say(north, "start") for _ in range(3)]
        assert ["limit of open tables here (2)" in answer for answer in answers] == [False, False, True]
        assert ["too fast" in await sim.say(north, "history") for _ in range(3)] == [False, False, True]
        assert "too fast" not in await sim.say(east, "history")
        await sim.wait(61)
        assert "too fast" not in await sim.say(north, "history")


async def finish_a_game(sim, people):
    await sim.seat(people)
    await sim.deal()
    await sim.stack("8S 8C 8H 8H KS KD KC 2D 3D 4D", upcard="5D", number=6)
    await sim.tap(people[0], "Take")
    await sim.tap(people[0], "Lay down")
    await sim.wait(15)


async def everything_stored(sim):
    async with sim.bot.database.session() as session:
        return str([await session.fetch(f"SELECT * FROM {name}") for name in await session.table_names()])


async def test_forget_deletes_a_person_and_leaves_the_others_results_right(sim):
    gone, east = sim.person("forgettable"), sim.person("east")
    await finish_a_game(sim, [gone, east])
    await sim.seat([gone, east])
    await sim.deal()
    await sim.command(gone, "settings")
    await sim.choose(gone, "Never")
    board = await sim.rows("SELECT * FROM standings WHERE user_id = ?", east.id)

    await sim.command(gone, "forget")
    await sim.tap(gone, "Cancel")
    assert "forgettable" in await everything_stored(sim)
    await sim.command(gone, "forget")
    assert "has been deleted" in await sim.tap(gone, "Delete")

    stored = await everything_stored(sim)
    assert "forgettable" not in stored
    assert str(gone.id) not in stored
    assert await sim.rows("SELECT * FROM standings WHERE user_id = ?", east.id) == board
    assert "🥇 **A former player** · 0 points\n🥈 **east** · 70 points" in await sim.say(east, "history")
    sim.people = [east]
    await sim.play(until=lambda: sim.table.sheets)


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(sim):
    staying = RiggedGame(sim.env, sim.settings)
    await finish_a_game(sim, [sim.person("north"), sim.person("east")])
    await finish_a_game(staying, [staying.person("south"), staying.person("west")])
    sim.env.remove_bot(sim.guild)
    await sim.wait(30 * DAY - 60)
    assert str(sim.guild.id) in await everything_stored(sim)
    await sim.wait(120)
    stored = await everything_stored(sim)
    assert str(sim.guild.id) not in stored
    assert "north" not in stored
    assert "south" in stored


async def test_real_games_are_shuffled_by_the_operating_system(sqlite_url):
    async with simulate(create_bot({"DATABASE_URL": sqlite_url})) as env:
        assert type(env.bot.tables.services.rng) is SystemRandom


async def test_someone_forgotten_in_the_lobby_is_sent_nothing_at_the_deal(sim):
    _, gone = await sim.sit(2, computers=1)
    await sim.command(gone, "forget")
    await sim.tap(gone, "Delete")
    await sim.deal()
    assert "has been deleted" in sim.text(gone)
