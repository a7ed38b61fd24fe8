import csv
import io
from dataclasses import replace

import pytest
from openpyxl import load_workbook

from game.arranged import Outcome, SeatOutcome
from game.night.night import Ending, Entrant, Match, Night, Programme, Stage
from game.rules import Rules
from game.table.seats import Setup
from storage import night_export, nights, privacy
from storage.boards import players
from tests.storage.test_export import NAMES
from tests.storage.test_storage import GUILD, database  # noqa: F401

# ruff: noqa: F811 - the fixture is imported.


def match(table_id, totals):
    """`totals` has each entrant's card points, by their number."""
    return Match(table_id, tuple(totals), 1, Outcome(6, tuple(map(SeatOutcome, totals.values()))))


async def store(database, id, people, *games, guild=GUILD, ending=Ending.PLAYED, at=61.9):
    entrants = tuple(Entrant(number, *person) for number, person in enumerate(people.items(), 1))
    night = Night(id, guild, id, Programme(Setup(Rules()), 0, "UTC"), 0, Stage.PLAYING, entrants=entrants)
    await nights.create(database, night)
    night = replace(night, games=games)
    if ending:
        night = replace(night, stage=Stage.OVER, ending=ending, ended_at=at)
    await nights.save(database, night, 0)


async def csv_files(database, limit=10**6):
    return [data async for data in night_export.csv_files(database, GUILD, limit)]


async def test_each_player_has_a_row_for_each_game_also_when_hidden_or_forgotten(database):
    people = {11: '=ö;"', 12: "Hidden", 13: "Gone", 14: "Di", 15: "Never came"}
    first = match(101, {1: 5, 2: 0}), match(102, {3: 10, 4: 10})
    await store(database, 7, people, first, (match(103, {2: 0, 1: 5, 3: 50}),))
    await players.hide(database, GUILD, 12, "Hidden")
    await privacy.forget_person(database, 13)
    assert [data.decode() for data in await csv_files(database)] == [
        "\ufeffnight,ended_utc,user_id,name,night_place,night_points,"
        "game_number,table_number,game,game_place,game_points\r\n"
        "'7,1970-01-01 00:01:01,'12,Hidden,1,48,1,1,'101,1,24\r\n"
        "'7,1970-01-01 00:01:01,'12,Hidden,1,48,2,1,'103,1,24\r\n"
        "'7,1970-01-01 00:01:01,'14,Di,2,12,1,2,'102,1,12\r\n"
        "'7,1970-01-01 00:01:01,,,3,12,1,2,'102,1,12\r\n"
        "'7,1970-01-01 00:01:01,,,3,12,2,1,'103,3,0\r\n"
        "'7,1970-01-01 00:01:01,'11,\"'=ö \"\"\",4,12,1,1,'101,2,0\r\n"
        "'7,1970-01-01 00:01:01,'11,\"'=ö \"\"\",4,12,2,1,'103,2,12\r\n"
    ]


@pytest.mark.parametrize("other", [{"guild": GUILD + 1}, {"ending": Ending.CANCELLED}, {"ending": None}])
async def test_only_the_servers_own_played_nights_make_a_file(database, other):
    await store(database, 1, {11: "Åsa", 12: "Bo"}, (match(101, {1: 0, 2: 5}),), **other)
    assert await csv_files(database) == []
    assert [data async for data in night_export.workbooks(database, GUILD, 10**6)] == []


async def test_names_and_ids_stay_text_in_the_workbook(database):
    people = {2**62 + index: name for index, name in enumerate(NAMES)}
    await store(database, 2**62 + 98, people, (match(2**62 + 99, {n: n for n in range(1, 9)}),))
    [data] = [data async for data in night_export.workbooks(database, GUILD, 10**6)]
    _, *rows = load_workbook(io.BytesIO(data))["nights"].rows
    assert [[row[column].value for column in (0, 2, 3, 4, 8)] for row in rows] == [
        [str(2**62 + 98), str(user), name, place, str(2**62 + 99)]
        for place, (user, name) in enumerate(people.items(), 1)
    ]
    assert {"".join(cell.data_type for cell in row) for row in rows} == {"sdssnnnnsnn"}


@pytest.mark.parametrize(
    ("files", "limit", "read"),
    [
        (night_export.csv_files, 1000, lambda data: csv.reader(io.StringIO(data.decode()))),
        (night_export.workbooks, 7000, lambda data: load_workbook(io.BytesIO(data)).active.values),
    ],
    ids=["csv", "xlsx"],
)
async def test_more_nights_than_a_batch_are_split_between_nights_oldest_first(database, files, limit, read):
    ids = range(1, 9 * nights._BATCH + 1)
    for id in ids:  # Three end at each moment, so a batch stops amid a tie.
        await store(database, id, {11: "Åsa", 12: "Bo"}, (match(100 + id, {1: 0, 2: 5}),), at=999 - id // 3)
    made = [data async for data in files(database, GUILD, limit)]
    assert len(made) > 1 and max(map(len, made)) <= limit
    found = [[int(row[0].lstrip("'")) for row in list(read(data))[1:]] for data in made]
    assert all(file[::2] == file[1::2] for file in found)
    assert [id for file in found for id in file[::2]] == sorted(ids, key=lambda id: -(id // 3))
