"""`hollywood verify`, which needs no settings and no database."""

import codecs
import email
from pathlib import Path

from game.records import record, replay, unwrapping
from runtime.console import say, warn


def _data(path: Path) -> bytes:
    if path.exists() and not path.is_file():  # A pipe or a device could be read for ever.
        raise record.BadRecord("it is not a file")
    with path.open("rb") as file:
        data = file.read(record.LARGEST + 1)
    if len(data) > record.LARGEST:
        raise record.BadRecord(f"it is over {record.LARGEST // 2**20} MB, which no record is")
    return data


def _text(data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # A record is ASCII, so anything else is in a comment, or is named as wrong with its line.
    return data.decode("utf-16" if wide else "utf-8", errors="replace")


def _in_mail(data: bytes) -> str:
    """The parts of a saved mail that hold a record. Empty for a file that can be read as it is."""
    try:
        mail = email.message_from_bytes(data)
        if not (mail.is_multipart() or "base64" in str(mail["Content-Transfer-Encoding"]).lower()):
            return ""
        parts = [part.get_payload(decode=True) for part in mail.walk()]
    except RecursionError:
        return ""
    texts = [_text(part) for part in parts if isinstance(part, bytes)]
    return "\n".join(text for text in texts if any(len(each) > 2 for each in unwrapping.records_in(text)))


def verify_file(path: Path) -> int:
    unpacked = ""
    try:
        data = _data(path)
        unpacked = _in_mail(data)
        found = replay.verify(unpacked or _text(data))
    except OSError as error:
        warn(f"{path} cannot be read: {error.strerror}")
        return 1
    except record.BadRecord as wrong:
        warn(f"{'The text of the mail ' * bool(unpacked)}{path} does not verify: {wrong}")
        return 1
    rounds, totals = len(found.record.rounds), ", ".join(map(str, found.totals))
    say(f"{path} verifies: every card follows from the secret, and every move and score from the rules.")
    early = "" if found.finished else " It ended early."
    say(f"Rounds: {rounds}. Moves: {found.moves}. Totals: {totals}.{early}")
    say(f"Compare the commitment with the one that was shown before the deal: {found.record.key.commitment}")
    return 0
