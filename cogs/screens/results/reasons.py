"""The sentence that explains a mistake."""

from collections.abc import Sequence

from cogs.screens.formatter import Formatter
from game.actions import Discard
from game.advice.judging import Mistake
from game.table.seats import Seat
from game.view import SeatView


def why(fmt: Formatter, seats: Sequence[Seat], view: SeatView, mistake: Mistake) -> str:
    did, better = (each.card if isinstance(each, Discard) else view.public.upcard for each in mistake[:2])
    return fmt(
        f"review-why-{mistake.why}",
        card=fmt.card(did) if did else "",
        better=fmt.card(better) if better else "",
        name="" if mistake.seat is None else fmt.name(seats[mistake.seat]),
        number=mistake.number,
    )
