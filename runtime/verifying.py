"""`hollywood verify`, which needs no settings and no database."""

import codecs
from pathlib import Path

from game.records import record, replay
from runtime.console import say, warn


def _text(path: Path) -> str:
    if path.exists() and not path.is_file():  # A pipe or a device could be read for ever.
        raise record.BadRecord("it is not a file")
    with path.open("rb") as file:
        data = file.read(record.LARGEST + 1)
    if len(data) > record.LARGEST:
        raise record.BadRecord(f"it is over {record.LARGEST // 2**20} MB, which no record is")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # A record is ASCII, so anything else is in a comment, or is named as wrong with its line.
    return data.decode("utf-16" if wide else "utf-8", errors="replace")


def verify_file(path: Path) -> int:
    try:
        found = replay.verify(_text(path))
    except OSError as error:
        warn(f"{path} cannot be read: {error.strerror}")
        return 1
    except record.BadRecord as wrong:
        warn(f"{path} does not verify: {wrong}")
        return 1
    rounds, totals = len(found.record.rounds), ", ".join(map(str, found.totals))
    say(f"{path} verifies: every card follows from the secret, and every move and score from the rules.")
    early = "" if found.finished else " It ended early."
    say(f"Rounds: {rounds}. Moves: {found.moves}. Totals: {totals}.{early}")
    say(f"Compare the commitment with the one that was shown before the deal: {found.record.key.commitment}")
    return 0
