"""Past games: score sheets, a player's statistics and the CSV export."""

import csv
import io
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from typing import NamedTuple

from game.rules import ALL_ROUNDS, STANDARD
from game.seats import Setup
from game.table import Status
from storage import codec
from storage.database import Database, Row, marks

RATINGS_CHARTED = 60
_EXPORT_BATCH = 250
_ROUNDS = [f"round{number}" for number in ALL_ROUNDS]
_GAMES = "SELECT id, season, ended_at, status, setup FROM games"


class Result(NamedTuple):
    user_id: int | None
    name: str | None  # None for a computer, and for a person who asked to be forgotten.
    computer: str | None
    place: int | None
    away: bool
    points: int
    steals: int
    rounds: dict[int, int]


class Game(NamedTuple):
    id: int
    season: int
    ended_at: float
    status: Status
    setup: Setup
    results: list[Result]


class Stats(NamedTuple):
    games: int
    wins: int
    best: int | None  # The lowest total over all six rounds.
    rounds_won: int
    steals: int
    averages: dict[int, float]
    ratings: list[float]  # Oldest first.


async def _with_results(database: Database, rows: list[Row]) -> list[Game]:
    games = {
        id: Game(id, season, at, Status(status), codec.decode_setup(setup), [])
        for id, season, at, status, setup in rows
    }
    if games:
        for game_id, user_id, name, computer, place, away, points, steals, *rounds in await database.fetch(
            f"SELECT game_id, r.user_id, name, computer, place, away, points, steals, {', '.join(_ROUNDS)} "
            "FROM results r LEFT JOIN players p ON p.user_id = r.user_id AND p.guild_id = r.guild_id "
            f"WHERE game_id IN ({marks(len(games))}) ORDER BY game_id, seat",
            *games,
        ):
            played = {n: each for n, each in zip(ALL_ROUNDS, rounds, strict=True) if each is not None}
            games[game_id].results.append(
                Result(user_id, name, computer, place, bool(away), points, steals, played)
            )
    return list(games.values())


async def read_game(database: Database, guild_id: int, game_id: int) -> Game | None:
    rows = await database.fetch(f"{_GAMES} WHERE id = ? AND guild_id = ?", game_id, guild_id)
    return next(iter(await _with_results(database, rows)), None)


async def recent_games(database: Database, guild_id: int, skip: int, count: int) -> list[Game]:
    sql = f"{_GAMES} WHERE guild_id = ? ORDER BY ended_at DESC, id DESC LIMIT ? OFFSET ?"
    return await _with_results(database, await database.fetch(sql, guild_id, count, skip))


async def read_stats(database: Database, guild_id: int, user_id: int) -> Stats:
    own = "user_id = ? AND r.guild_id = ? AND place IS NOT NULL"
    won = " + ".join(f"COUNT(CASE WHEN {name} = 0 THEN 1 END)" for name in _ROUNDS)
    ((games, wins, best, rounds_won, steals, *averages),) = await database.fetch(
        f"SELECT COUNT(*), COUNT(CASE WHEN place = 1 THEN 1 END), "
        f"MIN(CASE WHEN away = 0 THEN {' + '.join(_ROUNDS)} END), {won}, SUM(steals), "
        f"{', '.join(f'AVG({name})' for name in _ROUNDS)} FROM results r WHERE {own}",
        *(user_id, guild_id),
    )
    ratings = await database.fetch(
        f"SELECT rating FROM results r JOIN games g ON g.id = game_id WHERE {own} AND rating IS NOT NULL "
        "ORDER BY ended_at DESC LIMIT ?",
        *(user_id, guild_id, RATINGS_CHARTED),
    )
    by_round = {n: float(each) for n, each in zip(ALL_ROUNDS, averages, strict=True) if each is not None}
    return Stats(games, wins, best, rounds_won, int(steals or 0), by_round, [r for (r,) in reversed(ratings)])


def _as_text(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, also after a guessed separator."""
    text = "".join(" " if char in ";\t\r\n" else char for char in text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) else text


def _csv_rows(game: Game) -> list[list[object]]:
    ended = datetime.fromtimestamp(game.ended_at, UTC).strftime("%Y-%m-%d %H:%M:%S")
    return [
        [
            # Spreadsheets round long numbers, so ids are marked as text.
            *(f"'{game.id}", ended, game.season, game.status, int(game.setup.rules == STANDARD), seat),
            "computer" if result.computer else "person",
            f"'{result.user_id}" if result.user_id else "",
            f"Computer {result.computer}" if result.computer else _as_text(result.name or ""),
            *(result.place, int(result.away), result.points, result.steals),
            *(result.rounds.get(number) for number in ALL_ROUNDS),
        ]
        for seat, result in enumerate(game.results, 1)
    ]


async def export_csv(database: Database, guild_id: int, max_bytes: int) -> AsyncIterator[bytes]:
    """Every result of a server, oldest first, as CSV files of at most `max_bytes`."""

    def encoded(rows: list[list[object]]) -> bytes:
        text = io.StringIO()
        csv.writer(text).writerows(rows)
        return text.getvalue().encode()

    names = "game ended_utc season status standard_rules seat kind user_id name place away points steals"
    header = "\N{BYTE ORDER MARK}".encode() + encoded([[*names.split(), *_ROUNDS]])
    file, after = bytearray(header), (-1.0, 0)
    # In batches, so that moves are saved in between.
    while rows := await database.fetch(
        f"{_GAMES} WHERE guild_id = ? AND (ended_at, id) > (?, ?) ORDER BY ended_at, id LIMIT ?",
        *(guild_id, *after, _EXPORT_BATCH),
    ):
        for game in await _with_results(database, rows):
            lines = encoded(_csv_rows(game))
            if len(file) + len(lines) > max_bytes and len(file) > len(header):
                yield bytes(file)
                file = bytearray(header)
            file += lines
            after = game.ended_at, game.id
    if len(file) > len(header):
        yield bytes(file)
