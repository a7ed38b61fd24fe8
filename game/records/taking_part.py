"""Whether someone played in a game, as far as its record's lines tell without playing it again."""

from game.records.record import BadRecord, read
from game.records.review import holders
from game.round.notation import AUTOMATIC


def played(text: str, seat: int, holder: int) -> bool:
    """Whether this person drew, took or discarded a card themselves. A damaged record may hide that."""
    try:
        record = read(text)
    except BadRecord:
        return True
    starts = tuple(f"{seat + 1} {verb} " for verb in ("draws", "takes", "discards"))
    return any(
        line.text.startswith(starts)
        and not line.text.endswith(AUTOMATIC)
        and holders(record, line.number)[seat] == holder
        for lines in record.rounds
        for line in lines
    )
