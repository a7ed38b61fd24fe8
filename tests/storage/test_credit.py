from dataclasses import replace

import pytest

from game.computer import Level
from game.rules import Rules
from game.table.people import Ending, Tenure
from game.table.seats import Presence, Seat
from storage.boards import players
from storage.boards.leaderboard import Query, Sort, read_page
from storage.boards.results import ALL_TIME, Board
from storage.boards.stats import read_stats
from tests.storage.test_storage import GUILD, board, database, record  # noqa: F401

# ruff: noqa: F811 - the fixture is imported.


async def standings(database, which=Board.PEOPLE):
    return {entry.user_id: entry.standing for entry in await board(database, which=which)}


def leaves(table, seat=0):
    table.put(seat, replace(table.seats[seat], presence=Presence.LEFT))


async def test_tied_winners_stand_highest(database):
    await record(database, 1, {1: 1, 2: 1, 3: 4, 4: 6}, Rules(rounds=(1,)))
    rating = {user: each.rating for user, each in (await standings(database)).items()}
    assert rating[1] == rating[2] > rating[3] > rating[4]


async def test_a_given_seat_counts_each_persons_own_rounds(database):
    def gives(table):
        table.roster = table.roster.amending(1, rounds=(1, 2), turns=3, ending=Ending.GAVE, name="giver")
        table.put(0, Seat(9, "heir"))
        heir = Tenure(9, 0, dealt_in=False, turns=7, rounds=(3, 4, 5, 6))
        table.roster = replace(table.roster, tenures=(*table.roster.tenures, heir))

    await record(database, 1, {1: 1, 2: 2}, change=gives)
    found = await standings(database)
    assert {user: (s.games, s.wins, s.points, s.rounds, s.standard_games) for user, s in found.items()} == {
        1: (1, 0, 10, 2, 0),
        9: (1, 1, 20, 4, 0),
        2: (1, 0, 60, 6, 1),
    }
    assert found[9].rating is None
    assert found[1].rating < 1000 < found[2].rating
    heir = (await read_stats(database, GUILD, 9))[Board.PEOPLE]
    assert heir == (1, 1, None, 4, 0, 4, dict.fromkeys((3, 4, 5, 6), 5), [])
    assert await database.fetch("SELECT user_id FROM results ORDER BY seat") == [(9,), (2,)]
    assert {entry.name for entry in await board(database)} == {"giver", "heir", "p2"}


async def test_someone_removed_has_no_game_and_the_other_is_not_rated(database):
    def removes(table):
        table.roster = table.roster.amending(1, ending=Ending.REMOVED, name="p1")
        table.put(0, Seat(None, "1"))

    await record(database, 1, {1: 2, 2: 1}, change=removes)
    assert [(user, s.wins, s.rating) for user, s in (await standings(database)).items()] == [(2, 1, None)]
    assert await read_stats(database, GUILD, 1) == {}


@pytest.mark.parametrize(("fives", "outvoted"), [(0, False), (0, True), (9, True)])
async def test_the_computers_play_neither_raises_a_rating_nor_costs_the_outvoted(database, fives, outvoted):
    def change(table):
        table.roster = table.roster.amending(1, turns=0, rounds=(), outvoted=outvoted)

    await record(database, 1, {1: fives, 2: 5}, change=change)
    own = (await standings(database))[1]
    assert (own.games, own.wins, own.rounds, own.rating) == (1, 0, 0, 1000)


async def test_being_forgotten_robs_nobody(database):
    def forgets(table):
        table.roster = table.roster.amending(1, ending=Ending.FORGOTTEN, user_id=None)
        table.put(0, Seat(None, "1", presence=Presence.LEFT))

    await record(database, 1, {1: 0, 2: 1}, change=forgets)
    await record(database, 2, {3: 2, 4: 1})
    found = await standings(database)
    assert found[2].rating == found[4].rating


async def test_the_runner_up_is_listed_above_the_player_who_left(database):
    await record(database, 1, {1: 0, 2: 1, 3: 2}, change=leaves)
    assert [entry.user_id for entry in await board(database)] == [2, 3, 1]
    await record(database, 2, {1: 9, -1: 0})
    await record(database, 3, {2: 1, -1: 0})
    assert [entry.user_id for entry in await board(database, which=Board.SOLO)] == [2, 1]


async def test_stats_keep_the_boards_and_the_levels_apart(database):
    def against_hard(table):
        table.setup = replace(table.setup, level=Level.HARD)

    await record(database, 1, {1: 2, 2: 1})
    await record(database, 2, {1: 0, -1: 1})
    await record(database, 3, {1: 3, -1: 1}, change=against_hard)
    found = {against: each[:3] for against, each in (await read_stats(database, GUILD, 1)).items()}
    assert found == {"people": (1, 0, 60), "normal": (1, 1, 0), "hard": (1, 0, 90)}


async def test_someone_hidden_takes_no_place_and_only_on_that_server(database):
    await record(database, 1, {1: 0, 2: 1, 3: 2})
    assert not await players.hide(database, GUILD + 1, 2)
    assert await players.hide(database, GUILD + 1, 2, "p2")
    assert await players.hide(database, GUILD, 1)
    page = await read_page(database, GUILD, Query(Board.PEOPLE, ALL_TIME, Sort.RATING), 1)
    assert ([(e.user_id, e.place) for e in page.entries], *page[2:]) == ([(2, 1), (3, 2)], None, True)
    assert await players.read_hidden(database, GUILD, 0, 9) == [(1, "p1")]
