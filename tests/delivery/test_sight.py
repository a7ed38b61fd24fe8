"""People chat, and the hand and the table stay in sight."""

import asyncio
from random import Random

import pytest

from cogs.delivery.messages.channel import Channel
from cogs.screens.blocks import GOLD, Screen, box, text
from demo.simulator import intercepted
from game.table.venue import Venue
from tests.cogs.test_stealing import HAS_SEVEN, NEEDS_SEVEN
from tests.kit.player import controls, words

RELAXED = {"pace": "relaxed"}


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


async def test_two_lines_of_chat_are_not_enough_and_the_third_is(sim):
    north, _ = await sim.begin(2, start=RELAXED)
    await chat(sim, 2)
    assert below(sim, north) == 2
    await chat(sim, 1)
    assert below(sim, north) == 0


async def test_a_lively_chat_moves_the_hand_only_every_five_seconds(sim):
    north, _ = await sim.begin(2, start=RELAXED)
    places = set()
    for _ in range(9):
        await chat(sim, 3)
        places.add(sim.panel_message(north).id)
        await sim.wait(1)
    await sim.wait(2)
    assert len(places) == 2 and below(sim, north) == 0


async def test_a_hint_moves_with_the_hand(sim):
    north, _ = await sim.begin(2, start=RELAXED)
    plain, hinted = sim.text(north), await sim.tap(north, "Hint")
    await chat(sim, 3)
    await sim.wait(4)
    assert below(sim, north) == 0 and sim.text(north) == hinted != plain


@pytest.mark.parametrize("page", ["rules", "scores", "settings"])
async def test_a_page_stays_last_until_its_reader_must_act(sim, page):
    north, east = await sim.begin(2, start=RELAXED)
    await sim.tap(north, "Take")
    await sim.command(east, page)
    await sim.wait(5)
    assert below(sim, east) == 1
    await sim.tap(north, "2♠")
    assert below(sim, east) == 0


async def test_the_hand_goes_below_a_board_that_is_posted_to_the_channel(sim):
    north, _ = await sim.begin(2, start=RELAXED)
    channel = Channel(sim.bot.messages.sending, sim.channel.id, Venue.SERVER)
    await sim.env.as_bot(channel.announce(Screen(box(GOLD, text("Leaderboard")))))
    assert "Leaderboard" in sim.public_text() and below(sim, north) == 0


async def test_rules_that_were_opened_in_the_lobby_do_not_stay_below_the_hand(sim):
    for member in await sim.sit(3):
        await sim.press(member, "house-rules")
        await sim.command(member, "rules")
    await sim.env.press(sim.people[0], sim.private(sim.people[0])[-2], f"h1:deal:{sim.running.id}")
    await sim.wait(4)
    assert [below(sim, each) for each in sim.people] == [0, 0, 0]


async def test_the_daily_deal_follows_chat_in_the_channel_where_it_was_last_shown(sim):
    north, other = sim.person("north"), sim.next_door()
    sim.people = other.people = [north]
    await sim.command(north, "daily")
    await sim.tap(north, "Play")
    await sim.wait(20)
    await chat(sim, 3)
    assert below(sim, north) == 0
    await other.command(north, "daily")
    await sim.wait(6)
    hand = other.panel_message(north).id
    await chat(sim, 3)
    assert other.panel_message(north).id == hand
    await chat(other, 3)
    assert below(other, north) == 0


async def test_a_tap_just_as_the_table_comes_down_leaves_the_hand_last(sim):
    async def slow_posts(method, url, send):
        if method == "POST" and "/channels/" in url:
            await asyncio.sleep(1)
        return await send()

    north, _ = await sim.begin(2, start=RELAXED)
    await sim.wait(70)
    table = sim.table_message().id
    with intercepted(slow_posts):
        await chat(sim, 6)
        await sim.tap(north, "Take")
        await sim.wait(5)
    assert table < sim.table_message().id < sim.panel_message(north).id


async def test_a_table_that_waits_to_be_posted_stays_up_if_someone_taps_meanwhile(sim, monkeypatch):
    north, _ = await sim.begin(2, start=RELAXED)
    await sim.wait(70)
    table = sim.table_message().id
    monkeypatch.setattr(Channel, "wait_turn", lambda *args: asyncio.sleep(1))
    await chat(sim, 6)
    await sim.tap(north, "Take")
    await sim.wait(5)
    assert sim.table_message().id == table


@pytest.mark.parametrize("seed", range(3))
async def test_the_hand_is_last_however_taps_chat_pages_and_reposts_race(sim, seed):
    rng, people = Random(seed), await sim.begin(2, start=RELAXED)

    async def uneven(method, url, send):
        await asyncio.sleep(rng.choice((0, 0, 0.3, 0.9)))
        answer = await send()
        await asyncio.sleep(rng.choice((0, 0, 0.4)))
        return answer

    def mover():
        return people[sim.table.round.turn]

    async def tap():
        if choice := sim.panel(mover()).choice():
            await sim.env.press(mover(), sim.panel_message(mover()), choice.custom_id, choice.values)

    acts = [
        tap,
        tap,
        lambda: chat(sim, rng.randint(1, 6)),
        lambda: sim.command(rng.choice(people), rng.choice(("rules", "scores"))),
        lambda: sim.command(rng.choice(people), "table"),
        lambda: sim.command(rng.choice(people), "hand"),
    ]
    with intercepted(uneven):
        for _ in range(6):
            sim.messages.publisher.message.posted_at -= 60  # So that chat may bring it down at once.
            for act in rng.sample(acts, 4):
                await act()
                await sim.wait(rng.choice((0.05, 0.3, 1)))
            await sim.wait(12)
            hand, seen = sim.panel_message(mover()), sim.env.messages(sim.channel, mover())
            lower = [words(each.components) for each in seen if each.id > hand.id]
            assert len(lower) <= 2 and not any("\n" in each for each in lower), lower
            assert sum("**Your hand**" in words(each.components) for each in seen) == 1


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


async def test_chat_just_after_a_draw_moves_the_hand_once_the_finger_has_left(sim):
    north, _ = await sim.begin(2, start={"pace": "fast"})
    await sim.tap(north, "Draw")
    await chat(sim, 7)
    await sim.wait(2)
    assert below(sim, north) == 7
    await sim.wait(1.5)
    assert below(sim, north) == 0


async def test_a_hand_with_a_select_has_ten_seconds_to_be_chosen_from(sim):
    big = " ".join(rank + suit for rank in ("2", "4", "6", "8", "10", "Q", "K") for suit in "SHDC")
    north, _ = await sim.begin(2, big, "3S 5S 7S", start=RELAXED)
    await sim.tap(north, "Take")
    assert any("options" in each for each in controls(sim.newest(north).components))
    await chat(sim, 3)
    await sim.wait(9)
    assert below(sim, north) == 3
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
