"""The times that a table's public messages show, and when an error in one begins to matter."""

from collections.abc import Mapping
from math import inf

from game.table.reminders import Why
from game.table_view import Status, TableView

ShownTimes = Mapping[str, int]
# Discord shows a time as "in 3 hours". An error is out of sight until this many of it are left.
_UNSEEN_BEYOND = 600
_MOST_LEFT_STANDING = 10  # Seconds. A reader can also ask for the exact time.


def shown_times(view: TableView) -> ShownTimes:
    tells_expiry = view.status is Status.PAUSED or (view.call and view.call.why is Why.EXPIRY)
    times = {
        "turn": view.deadline,
        "expiry": view.expiry if tells_expiry else None,
        "last round": view.last_round_from,
        "kept seats": view.expected_until,
        "hold": view.resumable_at,
        **{vote.motion.name: vote.closes_at for vote in view.votes},
    }
    return {name: int(when) for name, when in times.items() if when and when < inf}


def wrong_from(shown: ShownTimes, true: ShownTimes) -> float:
    """From when a reader could tell them apart."""
    errors = [(when, abs(when - shown.get(name, 0))) for name, when in true.items()]
    return min(
        (
            0 if error > _MOST_LEFT_STANDING else when - _UNSEEN_BEYOND * error
            for when, error in errors
            if error
        ),
        default=inf,
    )
