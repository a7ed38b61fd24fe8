"""Finds the bytes of a SQLite file that hold no data, as https://sqlite.org/fileformat2.html lays it out."""

import struct
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

SIZE = 4096
MOST = 2 << 24  # Below this, no page that starts with a page's number can be taken for a b-tree's.
_FILE_HEADER, _LOG_HEADER, _FRAME_HEADER = 100, 32, 24
_FRAMES_AT_ONCE = 256
_LOCK_PAGE = 2**30 // SIZE + 1  # It is never used, and Windows refuses to read it.
_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_PER_OVERFLOW = SIZE - 4
# How much of a row or key stays on its b-tree page. The rest goes to a chain of overflow pages.
_MOST_OF_A_ROW, _MOST_OF_A_KEY = SIZE - 35, (SIZE - 12) * 64 // 255 - 23
_LEAST_LOCAL = (SIZE - 12) * 32 // 255 - 23


class Span(NamedTuple):
    offset: int
    content: bytes


def logged(log: Path) -> set[int]:
    """The numbers of the pages in a write-ahead log."""
    frame, numbers = _FRAME_HEADER + SIZE, set[int]()
    with log.open("rb") as file:
        file.seek(_LOG_HEADER)
        while frames := file.read(frame * _FRAMES_AT_ONCE):
            numbers.update(_number(frames, at) for at in range(0, len(frames), frame))
    return numbers


def unused(file: BinaryIO, numbers: Collection[int]) -> Iterator[Span]:
    """In these pages and their overflow. The file must be sound, with an empty log, and not changing."""
    free, trunk = set[int](), _number(_read(file, 1), 32)
    while trunk:
        page = _read(file, trunk)
        leaves = struct.unpack_from(f">{_number(page, 4)}I", page, 8)
        yield _span(trunk, page, 8 + 4 * len(leaves), SIZE)
        free.update(leaves)
        trunk = _number(page, 0)
    for number in numbers:
        if number in free:
            yield _span(number, _read(file, number), 0, SIZE)
        elif number != _LOCK_PAGE:
            yield from _unused_in_tree(file, number)


def _unused_in_tree(file: BinaryIO, number: int) -> Iterator[Span]:
    page, header = _read(file, number), _FILE_HEADER if number == 1 else 0
    kind, block, count, content = struct.unpack_from(">BHHH", page, header)
    if kind not in (_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF):
        return
    pointers = header + (8 if kind in (_INDEX_LEAF, _TABLE_LEAF) else 12)
    yield _span(number, page, pointers + 2 * count, content)
    while block:
        following, length = struct.unpack_from(">HH", page, block)
        yield _span(number, page, block + 4, block + length)
        block = following
    if kind != _TABLE_BRANCH:
        child = 4 if kind == _INDEX_BRANCH else 0  # A page's number comes before the cell's length.
        for cell in struct.unpack_from(f">{count}H", page, pointers):
            if page[cell + child] > 0x7F:  # A length of one byte never overflows.
                yield from _end_of_overflow(file, page, cell + child, is_row=kind == _TABLE_LEAF)


def _end_of_overflow(file: BinaryIO, page: bytes, at: int, *, is_row: bool) -> Iterator[Span]:
    length, at = _varint(page, at)
    most = _MOST_OF_A_ROW if is_row else _MOST_OF_A_KEY
    whole_pages, rest = divmod(length - _LEAST_LOCAL, _PER_OVERFLOW)
    if length <= most or _LEAST_LOCAL + rest <= most:  # Then the rest stays, and every overflow page is full.
        return
    if is_row:
        _, at = _varint(page, at)  # Its rowid.
    last = _number(page, at + _LEAST_LOCAL)
    for _ in range(whole_pages):
        last = _number(_read(file, last), 0)
    yield _span(last, _read(file, last), 4 + rest, SIZE)


def _read(file: BinaryIO, number: int) -> bytes:
    file.seek((number - 1) * SIZE)
    return file.read(SIZE)


def _span(number: int, page: bytes, start: int, end: int) -> Span:
    return Span((number - 1) * SIZE + start, page[start:end])


def _number(data: bytes, at: int) -> int:
    return int.from_bytes(data[at : at + 4])


def _varint(page: bytes, start: int) -> tuple[int, int]:
    """Its value, and where it ends."""
    value = 0
    for at in range(start, start + 8):
        value = value << 7 | page[at] & 0x7F
        if page[at] <= 0x7F:
            return value, at + 1
    return value << 8 | page[start + 8], start + 9
