"""A closed game's record as a whole: its heading, rounds and ending. docs/records.md has the format."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game import rules_code
from game.records.unwrapping import Line, records_in
from game.round import notation
from game.round.shuffle import SECRET_BYTES, Key
from game.rules import MAX_SEATS, MIN_SEATS, Impossible, Rules
from game.table.table import Status, Table

VERSION = 1
LARGEST = 2**21  # Bytes. The longest game that the rules allow takes under half of it, even as UTF-16.
_QUOTED = 70


class BadRecord(Exception):
    """The first thing that is wrong with a record."""

    def __init__(self, problem: str, line: Line | None = None) -> None:
        super().__init__(f"line {line.number}, {line.text[:_QUOTED]!a}: {problem}" if line else problem)


class Record(NamedTuple):
    rules: Rules
    seats: int
    key: Key
    rounds: list[list[Line]]
    ending: list[Line]
    changes: list[tuple[int, int, int]]  # The line, seat and new holder of each change of hands.


def write(table: Table) -> str | None:
    """None unless the game was recorded, and is over. The text reveals the secret."""
    if table.is_open or not (table.round and table.recording):
        return None
    key, finished = table.recording.key, table.status is Status.FINISHED
    heading = [
        f"hollywood record {VERSION}",
        "# Check it with: hollywood verify FILE",
        "# A line begins with its seat. A * marks a move that a computer or a plan made.",
        f"rules {rules_code.encode(table.setup.rules)}",
        f"seats {len(table.seats)}",
        f"commitment {key.commitment}",
        f"secret {key.secret.hex()}",
        f"salt {key.salt}",
    ]
    ending = [
        notation.numbers("totals", table.totals()),
        notation.FINISHED if finished else notation.CUT_SHORT,
    ]
    return "\n".join([*heading, table.recording.text, *ending, ""])


def _field(lines: Iterator[Line], name: str, pattern: str, meaning: str) -> tuple[Line, str]:
    if (line := next(lines, None)) is None:
        raise BadRecord(f"the record is cut short before its {name}")
    if not (found := re.fullmatch(f"{name} ({pattern})", line.text)):
        raise BadRecord(f"expected the word {name} and {meaning}", line)
    return line, found[1]


def _lines(text: str) -> Iterator[Line]:
    """A reply may quote the record again, but one verdict cannot stand for two that differ."""
    copies = records_in(text)
    lines = next(copies, [])
    for copy in copies:
        for line, again in zip(lines, copy, strict=False):
            if "".join(line.text.split()) != "".join(again.text.split()):
                raise BadRecord(f"a second record differs from the first, at its line {line.number}", again)
    return iter(lines)


def read(text: str) -> Record:
    """Check the heading and the commitment, and divide the rest into rounds."""
    lines = _lines(text)
    first = next(lines, None)
    if first is None or not (version := re.fullmatch("hollywood record ([0-9]{1,6})", first.text)):
        raise BadRecord(f'it is not a record, which begins with "hollywood record {VERSION}"')
    if int(version[1]) != VERSION:
        raise BadRecord(f"this version of Hollywood reads only version {VERSION}; upgrade it", first)
    line, code = _field(lines, "rules", r"\S+", "a rules code")
    try:
        rules = rules_code.decode(code)
    except Impossible as error:
        raise BadRecord(str(error), line) from None
    _, seats = _field(lines, "seats", f"[{MIN_SEATS}-{MAX_SEATS}]", f"{MIN_SEATS} to {MAX_SEATS}")
    _, commitment = _field(lines, "commitment", "[0-9a-f]+", "hex digits")
    line, secret = _field(
        lines, "secret", f"[0-9a-f]{{{2 * SECRET_BYTES}}}", f"{2 * SECRET_BYTES} hex digits"
    )
    key = Key(bytes.fromhex(secret), int(_field(lines, "salt", "[0-9]{1,20}", "a whole number")[1]))
    if key.commitment != commitment:
        raise BadRecord(f"the secret does not match the commitment; its own is {key.commitment}", line)
    rounds: list[list[Line]] = []
    changes: list[tuple[int, int, int]] = []
    for line in lines:
        if line.text.startswith("totals"):
            return Record(rules, int(seats), key, rounds, [line, *lines], changes)
        if line.text.startswith("round ") or not rounds:
            rounds.append([])
        rounds[-1].append(line)
        if change := notation.HOLDER.fullmatch(line.text):
            changes.append((line.number, int(change[1]) - 1, int(change[2] or 0)))
    return Record(rules, int(seats), key, rounds, [], changes)
