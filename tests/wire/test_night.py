"""Whole game nights over sockets. What the podium should be is worked out here, from the threads alone."""

import re
import time
from collections import defaultdict
from fractions import Fraction

import pytest

from tests.kit.standin.guests import attending
from tests.kit.standin.guild import May
from tests.kit.standin.harness import is_sheet, is_table
from tests.kit.standin.limits import CHANNEL
from tests.kit.standin.night import (
    Evening,
    is_board,
    is_check_in,
    is_farewell,
    is_final,
    is_podium,
    is_seating,
    was_table,
)
from tests.kit.standin.process import until

GAME_SECONDS = 300
MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3}


def read_final(message):
    """Each name's card points, or None for someone whose game was the computer's."""
    lines = re.findall(r"\*\*(\w+)\*\* · (\d+) points?(?:\n-# (.*))?", message.text)
    computers = re.compile("placed last|under half")
    return {name: None if computers.search(remark) else int(points) for name, points, remark in lines}


def expected_standings(finals):
    """(Place, name, total, each game's points), by the rule on the screen, for games of one round."""
    points, wins, cards = defaultdict(list), defaultdict(int), defaultdict(list)
    for table in map(read_final, finals):
        for name, own in table.items():
            if own is None:
                points[name].append(0)
                continue
            others = [total for other, total in table.items() if other != name]
            beaten, tied = sum(total is None or total > own for total in others), others.count(own)
            points[name].append(24 * (beaten + Fraction(tied, 2)) / len(others))
            wins[name] += beaten + tied == len(others)
            cards[name].append(own)

    def rank(name):
        own = cards[name]
        return -sum(points[name]), not own, -wins[name], own and Fraction(sum(own), len(own))

    return sorted(
        (1 + sum(rank(other) < rank(name) for other in points), name, sum(each), each)
        for name, each in points.items()
    )


def assert_podium_equals_sheets(night):
    (podium,) = night.ever_posted(is_podium)
    finals = night.in_threads(is_final)
    for final, sheet in zip(
        *(sorted(each, key=lambda each: each.channel) for each in (finals, night.in_threads(is_sheet))),
        strict=True,
    ):
        totals = {
            name: int(total) for name, total in re.findall(r"\*\*(\w+)\*\* \+\d+ → \*\*(\d+)", sheet.text)
        }
        assert totals.keys() == read_final(final).keys()
        assert all(total in (None, totals[name]) for name, total in read_final(final).items())

    expected, shown = expected_standings(finals), []
    for mark, name, total, games in re.findall(r"(\S+) \*\*(\w+)\*\* · (\d+) pts(?: \((.*)\))?", podium.text):
        place = MEDALS.get(mark) or int(mark.strip("`"))
        shown.append((place, name, int(total), [int(each) for each in (games or total).split(" + ")]))
    assert sorted(shown) == expected
    assert [place for place, *_ in shown] == [place for place, *_ in expected]

    assert list(podium.files.values()) == ["podium.png"]
    (described,) = re.findall(r"The podium\.[^']*", str(podium.components))
    pictured = [
        (int(place), name, int(total))
        for place, names, total in re.findall(r"(\d): (.+?), (\d+) points?\.", described)
        for name in names.split(", ")
    ]
    assert sorted(pictured) == [each[:3] for each in expected if each[0] <= 3]


async def assert_ends_cleanly(wire, night, told, tables):
    (farewell,) = await until(lambda: night.public(is_farewell), "the last ping", GAME_SECONDS)
    assert farewell.mentioned == night.ids(told)
    await until(
        lambda: not (night.public(is_board) or wire.discord.events.listed()), "the night to be tidied"
    )
    await until(lambda: len(night.in_threads(is_final)) >= tables, "every table's standings")
    await until(lambda: not night.in_threads(is_table), "every table to be closed")
    assert await wire.bot.terminate() == 0

    assert len(night.in_threads(is_final)) == len(night.in_threads(is_sheet)) == tables
    assert len(night.in_threads(was_table)) == tables
    assert night.ever_posted(is_farewell) == [farewell]
    assert len(wire.discord.events.history) == 1
    assert [each for each in wire.discord.requests if each.status == 429] == []
    assert_podium_equals_sheets(night)


async def gather(wire, night, people, games):
    """From the command to the first deal."""
    wire.discord.guild.permissions |= May.CREATE_EVENTS
    await wire.start()
    await night.post("in 60 min", games)
    await night.shows("Nobody has signed up")
    await night.join(people)
    await night.shows(f"Signed up ({len(people)})")
    await until(wire.discord.events.listed, "the event")

    await night.organise("Start early", "Open check-in")
    (call,) = await until(lambda: night.public(is_check_in), "the call to check in")
    assert call.mentioned == night.ids(people)
    await night.join(people, call)
    await night.organise("Deal now")


def everyone_at(pings):
    return sorted(id for ping in pings for id in ping.mentioned)


async def test_two_people_play_a_night_of_one_game(wire):
    night = Evening(wire, 2)
    async with attending(wire.discord, night.people):
        await gather(wire, night, range(2), games=1)
        await assert_ends_cleanly(wire, night, told=range(2), tables=1)


@pytest.mark.slow
async def test_thirteen_people_play_three_games_with_a_latecomer_a_leaver_and_a_restart(wire):
    night, leaver, latecomer = Evening(wire, 13), 5, 12
    stayers = [seat for seat in range(13) if seat != leaver]
    async with attending(wire.discord, night.people) as guests:
        await gather(wire, night, range(12), games=3)
        first = await night.seated(12)
        assert everyone_at(first) == sorted(night.ids(range(12)))
        await night.join([latecomer], await night.shows("Game 1 of 3"))

        await night.shows("Game 2 is dealt", GAME_SECONDS)
        guests[leaver].plays = guests[latecomer].plays = False  # So that the game outlasts what follows.
        dealt = time.monotonic()
        await night.organise("Deal now")
        second = await night.seated(13, after=len(first))
        assert everyone_at(second) == sorted(night.ids(range(13)))
        await night.tap(leaver, await night.shows("Game 2 of 3"), "Leave", "Leave now")

        await until(
            lambda: any("**Discard" in str(each.body) for each in wire.discord.asked(since=dealt)), "a move"
        )
        await wire.restart(down_for=CHANNEL.seconds)  # A new process cannot know what the last one has spent.
        guests[latecomer].plays = True

        await night.shows("Game 3 is dealt", GAME_SECONDS)
        await night.organise("Deal now")
        third = await night.seated(12, after=len(first + second))
        assert everyone_at(third) == sorted(night.ids(stayers))
        await assert_ends_cleanly(wire, night, told=stayers, tables=9)

    assert sorted(each.name for each in night.threads()) == [f"Game night · table {n}" for n in (1, 2, 3)]
    assert [len(each) for each in (first, second, third)] == [3, 3, 3]
    assert await night.seated(37) == first + second + third
    assert len(night.ever_posted(is_check_in)) == 1
    for thread in night.threads():
        said = night.in_threads(lambda each: is_seating(each) or is_final(each))
        assert [is_final(each) for each in said if each.channel == thread] == [False, True] * 3
    name = night.people[leaver].name
    leavers_games = [table[name] for table in map(read_final, night.in_threads(is_final)) if name in table]
    assert [total is None for total in leavers_games] == [False, True]
