"""People chat, and the hand and the table stay in sight."""

from tests.cogs.test_stealing import HAS_SEVEN, NEEDS_SEVEN
from tests.kit.player import controls, words


async def chat(sim, count):
    for _ in range(count):
        await sim.people[0].send(sim.channel, "chat")


def below(sim, member):
    return sim.below(sim.panel_message(member), member)


def tables(sim):
    return [each for each in sim.public() if "h1:steal" in str(each.components)]


async def test_a_buried_hand_comes_down_for_a_turn_or_a_card_that_helps_and_the_old_one_goes(sim):
    north, east, south, west = await sim.begin(4, HAS_SEVEN, "", NEEDS_SEVEN, "KC KC 2D 2D 9C")
    await sim.tap(north, "Take")
    await chat(sim, 6)
    assert [below(sim, each) for each in sim.people] == [6] * 4
    await sim.tap(north, "7♠")
    assert [below(sim, each) for each in sim.people] == [6, 0, 0, 6]
    await sim.wait(3)
    assert [len(sim.private(each)) for each in (north, east, south, west)] == [1] * 4


async def test_five_messages_are_not_enough_and_the_sixth_is(sim):
    north, _ = await sim.begin(2, start={"pace": "relaxed"})
    await chat(sim, 5)
    assert below(sim, north) == 5
    await sim.command(north, "scores")
    assert below(sim, north) == 0


async def test_deleted_messages_do_not_count(sim):
    north, _ = await sim.begin(2)
    for _ in range(8):
        await north.delete(await north.send(sim.channel, "oops"))
    first = sim.panel_message(north).id
    await chat(sim, 1)
    assert sim.panel_message(north).id == first


async def test_nothing_moves_while_a_player_is_choosing(sim):
    north, _ = await sim.begin(2, "7S 7H 7D KS KH KC 2D 3C 5H 9C", start={"pace": "relaxed"})
    await sim.wait(70)
    await sim.tap(north, "Take")
    await sim.tap(north, "Choose cards")
    page, table = sim.newest(north).id, sim.table_message().id
    await chat(sim, 9)
    await sim.wait(20)
    assert (sim.newest(north).id, sim.table_message().id) == (page, table)
    await sim.wait(200)
    assert sim.newest(north).id == page and "meld 1 of 2" in sim.text(north)


async def test_a_hand_comes_down_for_someone_who_has_drawn_and_looked_away(sim):
    north, _ = await sim.begin(2, start={"pace": "relaxed"})
    await sim.tap(north, "Take")
    await chat(sim, 6)
    await sim.wait(29)
    assert below(sim, north) == 6
    await sim.wait(2)
    assert below(sim, north) == 0


async def test_a_buried_table_comes_down_once_a_minute_and_leaves_no_copy(sim):
    north, _ = await sim.begin(2, start={"pace": "relaxed"})
    posted = []
    for second in range(0, 200, 5):
        await chat(sim, 2)
        await sim.wait(5)
        if sim.table_message().id not in dict(posted):
            posted.append((sim.table_message().id, second))
            assert below(sim, north) <= 5
    assert [second // 10 for _, second in posted] == [0, 6, 12, 18]
    assert len(tables(sim)) == 1


async def test_a_table_that_nobody_plays_at_stays_up_until_the_next_move(sim):
    north, _ = await sim.begin(2, start={"pace": "relaxed"})
    await sim.wait(400)
    await chat(sim, 9)
    await sim.wait(100)
    assert sim.below(sim.table_message()) >= 9
    await sim.tap(north, "Take")
    await sim.tap(north, "2♠")
    await sim.wait(6)
    assert sim.below(sim.table_message()) == 0


async def test_a_table_stays_up_while_the_budget_is_short(sim, monkeypatch):
    await sim.begin(2, start={"pace": "relaxed"})
    monkeypatch.setattr("cogs.delivery.http.limits.Budget.backlog", lambda self: 2)
    await chat(sim, 9)
    await sim.wait(100)
    assert sim.below(sim.table_message()) >= 9


async def test_the_house_rules_page_follows_the_lobby_and_becomes_the_hand(sim):
    north, _ = await sim.sit(2)
    await sim.press(north, "house-rules")
    await sim.press(north, "short")
    rounds = controls(sim.newest(north).components)[0]["options"]
    assert [option["value"] for option in rounds if option["default"]] == ["1", "2", "6"]
    await sim.deal()
    assert ["Your hand" in words(each.components) for each in sim.private(north)] == [True]
