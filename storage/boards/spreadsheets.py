"""Writes rows as CSV files and as Excel workbooks, in which no id is rounded and no name is run."""

import asyncio
import csv
import io
import pickle
import subprocess
import sys
from collections.abc import AsyncIterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from storage.databases.database import Row

Groups = AsyncIterator[list[Row]]  # The rows of a group stay in one file.

WORKBOOK_ROWS = 50_000  # This many are in memory at a time.
_LONGEST_WRITING = 600  # Seconds.
_WRITER = Path(__file__).with_name("workbook.py")
_IDS = ("game", "night", "user_id")
_WIDTHS = {
    **dict.fromkeys(_IDS, 21),
    **dict.fromkeys(("night_place", "night_points", "game_place", "game_points"), 15),
    **dict.fromkeys(("standard_rules", "game_number", "table_number"), 16),
    **{"ended_utc": 19, "name": 28},
}


def utc_cell(moment: float) -> datetime:
    """Excel has no time zones."""
    return datetime.fromtimestamp(moment, UTC).replace(microsecond=0, tzinfo=None)


def _as_text(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, also after a guessed separator."""
    text = "".join(" " if char in ";\t\r\n" else char for char in text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) else text


def _marked(heading: list[str], row: Row) -> list[object]:
    """A CSV has no types, so the ids and the name are marked as text."""
    return [
        f"'{value}" if column in _IDS and value else _as_text(value) if column == "name" else value
        for column, value in zip(heading, row, strict=True)
    ]


def _csv(rows: Sequence[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


async def as_csv(heading: list[str], groups: Groups, max_bytes: int) -> AsyncIterator[bytes]:
    """Files of at most `max_bytes`, split between groups."""
    header = "\N{BYTE ORDER MARK}".encode() + _csv([heading])
    file = bytearray(header)
    async for group in groups:
        lines = _csv([_marked(heading, row) for row in group])
        if len(file) + len(lines) > max_bytes and len(file) > len(header):
            yield bytes(file)
            file = bytearray(header)
        file += lines
    if len(file) > len(header):
        yield bytes(file)


def _workbook(title: str, heading: list[str], groups: list[bytes]) -> bytes:
    """Raises OSError if it cannot be made."""
    sheet = pickle.dumps((title, {name: _WIDTHS.get(name, 10) for name in heading}, groups))
    # The folder is ours to remove, since the writer may be killed with people's names in it.
    with TemporaryDirectory(prefix="hollywood-export-") as folder:
        command = [sys.executable, "-P", str(_WRITER), folder]
        try:
            made = subprocess.run(command, input=sheet, capture_output=True, timeout=_LONGEST_WRITING)
        except subprocess.TimeoutExpired:
            raise OSError(f"its writer was not done in {_LONGEST_WRITING} s") from None
    if made.returncode:
        complaint = made.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise OSError(complaint or f"its writer ended with code {made.returncode}")
    return made.stdout


async def _fitting(
    title: str, heading: list[str], groups: list[bytes], max_bytes: int
) -> AsyncIterator[bytes]:
    """How well the rows compress is known only afterwards, so a file that is too large is made again."""
    data = await asyncio.to_thread(_workbook, title, heading, groups)
    if len(data) <= max_bytes or len(groups) == 1:
        yield data
        return
    share = max(1, len(groups) // (len(data) // max_bytes + 1))
    del data
    for start in range(0, len(groups), share):
        async for smaller in _fitting(title, heading, groups[start : start + share], max_bytes):
            yield smaller


async def as_workbooks(
    title: str, heading: list[str], groups: Groups, max_bytes: int
) -> AsyncIterator[bytes]:
    """Files of at most `max_bytes`, split between groups."""
    held: list[bytes] = []
    rows = 0
    async for group in groups:
        if rows + len(group) > WORKBOOK_ROWS:
            async for data in _fitting(title, heading, held, max_bytes):
                yield data
            held, rows = [], 0
        held.append(pickle.dumps(group))  # One by one, since all at once would hold up the event loop.
        rows += len(group)
    if held:
        async for data in _fitting(title, heading, held, max_bytes):
            yield data
