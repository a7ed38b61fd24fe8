import logging
import re

import pytest

from benchmarks import clicks
from benchmarks.player import cards_in, controls, words
from game import hand_points
from tests.club import open_club


@pytest.mark.parametrize(
    ("people", "computers", "locales"),
    [
        (2, 0, ["en-US"]),
        (2, 0, ["sv-SE"]),
        (4, 0, ["en-GB", "sv-SE"]),
        (1, 3, ["sv-SE"]),
        (8, 0, ["sv-SE", "de"]),
        (3, 5, ["en-US"]),
    ],
)
async def test_a_whole_game_with_a_restart(sqlite_url, caplog, people, computers, locales):
    caplog.set_level(logging.DEBUG, "cogs")
    async with open_club({"DATABASE_URL": sqlite_url}, seed=people) as club:
        members = [club.person(f"player{n}", locales[n % len(locales)]) for n in range(people)]
        await club.seat(members, computers=computers)
        await club.deal()
        await club.play(until=lambda: len(club.table.sheets) == 2 and club.table.round.turns > 5)
        before = club.table.round
        await club.restart()
        assert club.table.round == before
        live = club.live

        left = {}

        def watch():
            # Each player is told privately what they were left with.
            for member in members:
                for message in club.private(member)[-3:]:
                    if found := re.match(
                        r"(?:Round|Omgång) (\d) (?:cost|kostade).*?: (.*)", words(message.components)
                    ):
                        left[member.id, int(found[1])] = hand_points(cards_in(found[2]))
            return club.find("rematch")

        await club.play(until=watch)
        await club.wait(10)
        await club.restart()

        rows = await club.rows(
            "SELECT user_id, points, round1, round2, round3, round4, round5, round6 "
            "FROM results ORDER BY seat"
        )
        assert len(rows) == people + computers
        for seat, (user_id, total, *rounds) in enumerate(rows):
            assert rounds == [hand_points(sheet.hands[seat]) for sheet in live.table.sheets]
            assert total == sum(rounds)
            assert all(
                points == rounds[number - 1] for (who, number), points in left.items() if who == user_id
            )
        assert len(left) >= people
        assert people + computers == 2 or sum(sum(sheet.steals) for sheet in live.table.sheets) > 0
        assert people == 2 or club.clicks["steal"] > 0

        swedish = locales[0] == "sv-SE"
        assert club.public_text().count("📋 Omgång" if swedish else "📋 Round") == 6
        assert club.public()[-1].attachments
        board = await club.say(members[0], "leaderboard")
        total = next(total for user_id, total, *_ in rows if user_id == members[0].id)
        assert (f"{total} poäng totalt" if swedish else f"{total} points in all") in board
        assert await club.rows("SELECT COUNT(*) FROM live_tables") == [(0,)]
    assert not re.search(r"\b(10|[2-9AJQK])[SHCD♠♥♣♦]\b|\bJK\b", caplog.text)


async def test_rematch_opens_the_same_table_for_its_players(club):
    north, east = await club.sit(2, computers=1, pace="fast")
    await club.press(north, "short")
    await club.deal()
    await club.play()
    assert club.public_text().count("📋") == 3

    assert "Only that game's players" in words(
        (await club.press(club.person("outsider"), "rematch")).response.components
    )
    await club.press(east, "rematch")
    await club.press(east, "rematch")
    await club.press(north, "rematch")
    assert [seat.user_id for seat in club.table.seats] == [east.id, None, north.id]
    assert (club.table.host, club.table.setup.pace, club.table.setup.rules.rounds) == (
        east.id,
        "fast",
        (1, 2, 6),
    )


async def test_english_labels_are_the_published_ones(club):
    await club.sit(3)
    seen = set()

    def note():
        for member in club.people:
            seen.update(
                c.get("label", "")
                for m in club.env.messages(club.channel, member)
                for c in controls(m.components)
            )
        return club.find("rematch")

    await club.press(club.people[0], "short")
    note()
    await club.deal()
    await club.play(until=note)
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


async def test_a_game_at_a_human_pace_spends_few_clicks_and_requests():
    figures = await clicks.measure(people=4, games=1)
    assert 1.9 < figures["interactions_per_turn"] <= 2.3
    assert figures["global_requests_per_turn"] <= 0.5
