"""Scores by round: their migration, and games with rounds of their own."""

import csv
import io
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from openpyxl import load_workbook

from cogs.screens.blocks import walk
from cogs.screens.formatter import Formatter
from cogs.screens.results import boards
from cogs.screens.table import sheets
from game.rules import PRESETS, SIX_ROUNDS, Rules, playing_all
from game.table.seats import Presence, Setup
from game.table.table import Status
from game.table_view import table_view
from storage import maintenance, privacy
from storage.boards import export, history
from storage.boards.history import Game, Result
from storage.boards.leaderboard import Sort
from storage.boards.results import Board
from storage.boards.stats import read_stats
from storage.schema import open_database
from tests.kit.database_files import SAVES, left_by_its_release
from tests.screens.test_screens import NAMES, assert_fits
from tests.storage.test_storage import GUILD, board, database, record  # noqa: F401

# ruff: noqa: F811 - the fixture is imported.

TEN = Rules(**playing_all((SIX_ROUNDS * 2)[:10]))
RELEASED_CSV = SAVES.parent / "storage" / "released_csv"  # What the first release exports from the saves.


def words(screen):
    return "\n".join(block.get("content", "") for block in walk(screen.blocks))


async def exported(database, guild=GUILD):
    return b"".join([data async for data in export.csv_files(database, guild, 10**6)])


@pytest.mark.parametrize("name", ["schema-1", "controls-1"])
async def test_released_scores_survive_and_export_as_before(name, database_url, tmp_path):
    shutil.copy(SAVES / f"{name}.db", saved := tmp_path / "hollywood.db")
    with closing(sqlite3.connect(saved)) as source:
        old = {table: source.execute(f"SELECT * FROM {table}").fetchall() for table in ("games", "results")}
    if database_url.startswith("postgres"):
        await left_by_its_release(saved, database_url)
    database = await open_database(database_url)
    try:
        assert set(await database.fetch("SELECT game_id, seat, round, points FROM scores")) == {
            (*row[:2], number, points)
            for row in old["results"]
            for number, points in enumerate(row[10:], 1)
            if points is not None
        }
        assert set(await database.fetch("SELECT * FROM results")) == {row[:9] for row in old["results"]}
        assert await database.fetch("SELECT user_id FROM preferences WHERE last_setup IS NOT NULL") == []
        files = [await exported(database, guild) for guild in sorted({row[1] for row in old["games"]})]
        assert b"".join(files) == (RELEASED_CSV / f"{name}.csv").read_bytes()
    finally:
        await database.close()


async def test_ten_rounds_outlast_a_forgotten_person_but_not_their_server(database):
    await record(database, 1, {1: 1, 2: 2}, TEN)
    await privacy.forget_person(database, 1)
    game = await history.read_game(database, GUILD, 1)
    assert [(each.user_id, list(each.rounds.items())) for each in game.results] == [
        (None, [(number, 5) for number in range(1, 11)]),
        (2, [(number, 10) for number in range(1, 11)]),
    ]
    await privacy.forget_server(database, GUILD + 1)
    assert await database.value("SELECT COUNT(*) FROM scores") == 20
    await privacy.forget_server(database, GUILD)
    assert await database.value("SELECT COUNT(*) FROM scores") == 0


async def test_the_copy_takes_every_score(sqlite_url, postgres_url):
    database = await open_database(sqlite_url)
    await record(database, 1, {1: 1, 2: 2}, TEN)
    await database.close()
    assert (await maintenance.copy_to_postgres(sqlite_url, postgres_url))["scores"] == 20


@pytest.mark.parametrize(("rules", "last"), [(Rules((1,)), 6), (PRESETS["seven"], 7), (TEN, 10)])
async def test_the_export_has_the_rounds_that_the_server_needs(database, rules, last):
    await record(database, 1, {1: 1, 2: 2})
    await record(database, 2, {1: 1, 2: 2}, rules)
    await record(database, 3, {1: 1, 2: 2}, TEN)
    await database.execute("UPDATE games SET guild_id = 9 WHERE id = 3")
    lines = list(csv.reader(io.StringIO((await exported(database)).decode())))
    [book] = [data async for data in export.workbooks(database, GUILD, 10**6)]
    cells = [
        ["" if v is None else str(v) for v in row] for row in load_workbook(io.BytesIO(book)).active.values
    ]
    for head, standard, _, own, _ in (lines, cells):
        assert head[12:] == ["steals", *(f"round{number}" for number in range(1, last + 1))]
        assert standard[13:] == ["5"] * 6 + [""] * (last - 6)
        assert own[13:] == ["5"] * len(rules.rounds) + [""] * (last - len(rules.rounds))


async def test_a_longer_game_that_ends_during_an_export_is_not_cut_short(database):
    for id in (1, 2):
        await record(database, id, {1: 1, 2: 2})
    files = export.csv_files(database, GUILD, 1)
    await anext(files)
    await record(database, 3, {1: 1, 2: 2}, TEN)
    assert [data.count(b"\n'2,") for data in [each async for each in files]] == [2]


async def test_averages_and_the_best_game_count_only_what_compares(database):
    swapped = Rules(contracts=SIX_ROUNDS[::-1])
    for id, rules in enumerate((TEN, PRESETS["seven"], swapped, Rules(face_value=True)), 1):
        await record(database, id, {1: 0, 2: 9}, rules)
    stats = (await read_stats(database, GUILD, 1))[Board.PEOPLE]
    assert (stats.best, stats.averages, stats.rounds, stats.rounds_won) == (None, {}, 29, 29)
    await record(database, 5, {1: 6, 2: 9}, Rules((2,), further_melds=True))
    for id in (6, 7, 8):
        await record(database, id, {1: 2, 2: 9})
    found = await read_stats(database, GUILD, 1)
    assert found[Board.PEOPLE].best == 60
    assert found[Board.PEOPLE].averages == {1: 10, 2: 15, 3: 10, 4: 10, 5: 10, 6: 10}
    assert [entry.standing.average for entry in await board(database, Sort.AVERAGE)] == [10, 45]
    assert "standard card values" in words(boards.stats(Formatter("en"), "p1", found, may_post=False))


@pytest.mark.parametrize("language", ["en", "sv"])
@pytest.mark.parametrize("name", [*NAMES, "Maximiliana Öberg"], ids=ascii)
def test_the_fullest_history_fits_with_every_rule_and_score(language, name, monkeypatch):
    monkeypatch.setattr(Formatter, "house_rules", lambda self, rules: "§" * 700)
    results = [Result(1, name, None, 8, True, 9870, 9, dict.fromkeys(TEN.rounds, 987))] * 8
    games = [Game(1, 1, 2e9, Status.ENDED, Setup(TEN), results)] * boards.HISTORY_PAGE
    screen = boards.history(Formatter(language), games, 1, True)
    assert_fits(screen)
    assert (words(screen).count("§"), words(screen).count("987")) == (700 * len(games), 80 * len(games))


def test_history_names_the_standard_rules_too():
    games = [Game(1, 1, 0, Status.FINISHED, Setup(), [])]
    assert "Standard rules" in words(boards.history(Formatter("en"), games, 0, False))


@pytest.mark.parametrize("name", NAMES, ids=ascii)
async def test_the_final_chart_of_ten_rounds_and_eight_seats_fits(sqlite_url, name):
    database = await open_database(sqlite_url)
    table = await record(database, 1, dict.fromkeys(range(1, 9), 40), TEN)
    await database.close()
    for presence in (table.seats[0].presence, Presence.IDLE, Presence.LEFT):
        table.roster = replace(
            table.roster, seats=tuple(replace(seat, name=name, presence=presence) for seat in table.seats)
        )
        for language in ("en", "sv"):
            assert_fits(screen := sheets.final(Formatter(language), table_view(table)))
    assert screen.upload.make(*screen.upload.args)
