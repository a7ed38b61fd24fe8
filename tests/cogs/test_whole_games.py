import logging
import re

import pytest

from game import hand_points
from tests.kit.cases import slow
from tests.kit.player import controls, words
from tests.kit.rigged_game import rigged_game


@pytest.mark.parametrize(
    ("people", "computers", "locales"),
    [
        slow(2, 0, ["en-US"]),
        (2, 0, ["sv-SE"]),
        slow(4, 0, ["en-GB", "sv-SE"]),
        (1, 3, ["sv-SE"]),
        slow(8, 0, ["sv-SE", "de"]),
        (3, 5, ["en-GB", "sv-SE", "de"]),
    ],
)
async def test_a_whole_game_with_a_restart(sqlite_url, caplog, people, computers, locales):
    for package in ("cogs", "runtime"):
        caplog.set_level(logging.DEBUG, package)
    async with rigged_game({"DATABASE_URL": sqlite_url}, seed=people) as sim:
        members = [sim.person(f"player{n}", locales[n % len(locales)]) for n in range(people)]
        await sim.seat(members, computers=computers)
        await sim.deal()
        await sim.play(until=lambda: len(sim.table.sheets) == 2 and sim.table.round.turns > 5)
        before = sim.table.round
        await sim.restart()
        assert sim.table.round == before
        running = sim.running

        left = {}

        def watch():
            # Each player is told privately what the round cost them.
            for member in members:
                for message in sim.private(member)[-3:]:
                    if found := re.search(
                        r"(?:Round|Omgång) (\d) (?:cost you|kostade dig) \*\*(\d+)", words(message.components)
                    ):
                        left[member.id, int(found[1])] = int(found[2])
            return sim.find("rematch")

        await sim.play(until=watch)
        await sim.wait(10)
        await sim.restart()

        rows = await sim.rows("SELECT user_id, points FROM results ORDER BY seat")
        scores = await sim.rows("SELECT seat, points FROM scores ORDER BY round")
        assert len(rows) == people + computers
        for seat, (user_id, total) in enumerate(rows):
            rounds = [points for whose, points in scores if whose == seat]
            assert rounds == [hand_points(sheet.hands[seat]) for sheet in running._table.sheets]
            assert total == sum(rounds)
            assert all(
                points == rounds[number - 1] for (who, number), points in left.items() if who == user_id
            )
        assert len(left) >= people
        assert people + computers == 2 or sum(sum(sheet.steals) for sheet in running._table.sheets) > 0
        assert people == 2 or sim.clicks["steal"] > 0

        swedish = locales[0] == "sv-SE"
        assert sim.public_text().count("📋 Omgång" if swedish else "📋 Round") == 6
        assert sim.public()[-1].attachments
        board = await sim.say(members[0], "leaderboard")
        total = next(total for user_id, total in rows if user_id == members[0].id)
        assert (f"{total} poäng" if swedish else f"{total} points in") in board
        assert await sim.rows("SELECT COUNT(*) FROM live_tables") == [(0,)]
    assert not re.search(r"\b(10|[2-9AJQK])[SHCD♠♥♣♦]\b|\bJK\b", caplog.text)


async def test_rematch_opens_the_same_table_for_its_players(sim):
    north, east = await sim.sit(2, computers=1, pace="fast")
    await sim.press(north, "short")
    await sim.deal()
    await sim.play()
    assert sim.public_text().count("📋") == 3

    assert "Only those who had a seat" in words(
        (await sim.press(sim.person("outsider"), "rematch")).response.components
    )
    await sim.press(east, "rematch")
    await sim.press(east, "rematch")
    await sim.press(north, "rematch")
    assert [seat.user_id for seat in sim.table.seats] == [north.id, None, east.id]
    assert (sim.table.roster.host, sim.table.setup.pace, sim.table.setup.rules.rounds) == (
        east.id,
        "fast",
        (1, 2, 6),
    )


async def test_english_labels_are_the_published_ones(sim):
    await sim.sit(3)
    seen = set()

    def note():
        for member in sim.people:
            seen.update(
                c.get("label", "")
                for m in sim.env.messages(sim.channel, member)
                for c in controls(m.components)
            )
        return sim.find("rematch")

    await sim.press(sim.people[0], "short")
    note()
    await sim.deal()
    await sim.play(until=note)
    for label in (
        "Join",
        "Leave",
        "Deal",
        "My hand",
        "Draw",
        "Take",
        "Steal",
        "Pass",
        "Lay down",
        "Lay off",
        "Rematch",
    ):
        assert any(each.startswith(label) for each in seen), label


async def test_a_first_game_takes_start_join_deal_draw_and_discard_from_a_lobby_of_seven_buttons(sim):
    host, friend = sim.person("host"), sim.person("friend")
    await sim.seat([host, friend])
    lobby = [each["label"] for each in controls(sim.table_message().components)]
    assert lobby == ["Join", "Leave", "Deal", "Add computer", "Short game", "House rules", "How to play"]
    await sim.deal()
    await sim.wait(2)
    first = sim.people[sim.table.dealt.turn]
    await sim.tap(first, "Draw")
    await sim.make(first, sim.panel(first).choice())
    await sim.wait(15)
    assert sim.clicks == {"discard": 1} and sim.table.dealt.turns == 1
