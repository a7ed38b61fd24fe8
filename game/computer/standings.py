"""Playing for the win rather than for points. It pays in a last round that takes the whole hand."""

from collections.abc import Sequence
from itertools import pairwise

from game.view import SeatView

# The lead over the nearest rival, and the caution that suits it.
_CAUTION = ((-70, -0.5), (-35, 0.0), (45, 0.0), (70, 1.3), (100, 3.0))


def caution(view: SeatView, totals: Sequence[int]) -> float:
    """How much extra each point in the hand counts. Only a leader can win without going out."""
    public = view.public
    if not totals or public.number != public.rules.rounds[-1] or not public.goal.whole_hand:
        return 0.0
    lead = min(total for seat, total in enumerate(totals) if seat != view.seat) - totals[view.seat]
    for (low, before), (high, after) in pairwise(_CAUTION):
        if lead < high:
            return before + (after - before) * max(0, lead - low) / (high - low)
    return _CAUTION[-1][1]
