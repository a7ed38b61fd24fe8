"""Every result of a server, oldest first, as CSV files and as Excel workbooks."""

import asyncio
import csv
import io
from collections.abc import AsyncIterator, Sequence
from datetime import UTC, datetime
from itertools import chain
from tempfile import TemporaryDirectory
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from game.rules import STANDARD
from storage.boards.history import Game, every_game
from storage.databases.database import Database, Row

WORKBOOK_ROWS = 50_000  # This many are in memory at a time.
_COLUMNS = [
    *("game", "ended_utc", "season", "status", "standard_rules", "seat", "kind", "user_id", "name"),
    *("place", "away", "points", "steals"),
]
_WIDTHS = {"game": 21, "ended_utc": 19, "standard_rules": 16, "user_id": 21, "name": 28}


async def _rounds(database: Database, guild_id: int) -> range:
    """The rounds that get a column: six, and any more that the server has played."""
    last = await database.value(
        "SELECT round FROM scores WHERE round > 6 "
        "AND (SELECT guild_id FROM games WHERE id = game_id) = ? ORDER BY round DESC LIMIT 1",
        guild_id,
    )
    return range(1, (last or 6) + 1)


def _heading(rounds: range) -> list[str]:
    return [*_COLUMNS, *(f"round{number}" for number in rounds)]


async def _games(database: Database, guild_id: int, rounds: range) -> AsyncIterator[list[Row]]:
    async for game in every_game(database, guild_id):
        # A game with more rounds than the heading has ended since the export began, and waits for the next.
        if all(max(result.rounds, default=1) in rounds for result in game.results):
            yield _rows(game, rounds)


def _rows(game: Game, rounds: range) -> list[Row]:
    """Ids are text, since spreadsheets round long numbers."""
    ended = datetime.fromtimestamp(game.ended_at, UTC).replace(microsecond=0, tzinfo=None)
    shared = str(game.id), ended, game.season, game.status.value, int(game.setup.rules == STANDARD)
    return [
        (
            *(*shared, seat, "computer" if result.computer else "person", str(result.user_id or "")),
            f"Computer {result.computer}" if result.computer else result.name or "",
            *(result.place, int(result.away), result.points, result.steals),
            *(result.rounds.get(number) for number in rounds),
        )
        for seat, result in enumerate(game.results, 1)
    ]


def _as_text(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, also after a guessed separator."""
    text = "".join(" " if char in ";\t\r\n" else char for char in text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) else text


def _marked(row: Row) -> Row:
    """A CSV has no types, so the ids and the name are marked as text."""
    game, user_id, name = row[0], row[7], row[8]
    return f"'{game}", *row[1:7], user_id and f"'{user_id}", _as_text(name), *row[9:]


def _csv(rows: Sequence[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


async def csv_files(database: Database, guild_id: int, max_bytes: int) -> AsyncIterator[bytes]:
    """Files of at most `max_bytes`, split between games."""
    rounds = await _rounds(database, guild_id)
    header = "\N{BYTE ORDER MARK}".encode() + _csv([_heading(rounds)])
    file = bytearray(header)
    async for game in _games(database, guild_id, rounds):
        lines = _csv([_marked(row) for row in game])
        if len(file) + len(lines) > max_bytes and len(file) > len(header):
            yield bytes(file)
            file = bytearray(header)
        file += lines
    if len(file) > len(header):
        yield bytes(file)


def _write_text(sheet: Any, line: int, column: int, text: str) -> None:
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take it for its own markup, and put it in the file unescaped.
        sheet.write_rich_string(line, column, text[0], text[1], text[2:])
    elif text:
        sheet.write_string(line, column, text)


def _workbook(heading: list[str], games: list[list[Row]]) -> bytes:
    """Raises OSError if there is no room for its temporary files."""
    file = io.BytesIO()
    with TemporaryDirectory(prefix="hollywood-export-") as folder:
        book = Workbook(file, {"constant_memory": True, "tmpdir": folder})
        sheet, date = book.add_worksheet("results"), book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"})
        for column, name in enumerate(heading):
            sheet.set_column(column, column, _WIDTHS.get(name, 10))
        sheet.write_row(0, 0, heading, book.add_format({"bold": True}))
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, sum(map(len, games)), len(heading) - 1)
        for line, row in enumerate(chain.from_iterable(games), 1):
            for column, value in enumerate(row):
                if isinstance(value, int):
                    sheet.write_number(line, column, value)
                elif isinstance(value, str):
                    _write_text(sheet, line, column, value)
                elif value is not None:
                    sheet.write_datetime(line, column, value, date)
        try:
            book.close()
        except FileCreateError as error:
            raise OSError(str(error)) from error
        finally:
            vars(book).clear()  # It is in a cycle with its sheet, and the collector seldom runs.
    return file.getvalue()


async def _fitting(heading: list[str], games: list[list[Row]], max_bytes: int) -> AsyncIterator[bytes]:
    """How well the rows compress is known only afterwards, so a file that is too large is made again."""
    data = await asyncio.to_thread(_workbook, heading, games)
    if len(data) <= max_bytes or len(games) == 1:
        yield data
        return
    share = max(1, len(games) // (len(data) // max_bytes + 1))
    del data
    for start in range(0, len(games), share):
        async for smaller in _fitting(heading, games[start : start + share], max_bytes):
            yield smaller


async def workbooks(database: Database, guild_id: int, max_bytes: int) -> AsyncIterator[bytes]:
    """Files of at most `max_bytes`, split between games."""
    games: list[list[Row]] = []
    rows = 0
    rounds = await _rounds(database, guild_id)
    heading = _heading(rounds)
    async for game in _games(database, guild_id, rounds):
        if rows + len(game) > WORKBOOK_ROWS:
            async for data in _fitting(heading, games, max_bytes):
                yield data
            games, rows = [], 0
        games.append(game)
        rows += len(game)
    if games:
        async for data in _fitting(heading, games, max_bytes):
            yield data
