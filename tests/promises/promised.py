"""What players are promised, in seconds. Stated here, so that a change to the referee's own is noticed."""

from typing import NamedTuple

from game.table.kind import Arranged

MINUTE, HOUR, DAY = 60, 3600, 86400
READING = 20
HAND_OVER = 12 * HOUR
MODERATORS_HOLD = 5 * MINUTE
SLACK = 0.01
# A game night, and its tables:
CHECK_IN, SHORTEST_CHECK_IN, BREAK, COUNTDOWN = 15 * MINUTE, 3 * MINUTE, 2 * MINUTE, 30
LONG_ABSENCE = 15 * MINUTE
TIME_TO_ARRIVE, ARRANGED_LIFE = MINUTE, 15 * MINUTE


class Promised(NamedTuple):
    turn: int | None
    ping: int
    pings: int  # The most in an undisturbed turn.
    warning: int
    answer: int
    long_outage: int
    long_break: int
    roll_wait: int
    watched: bool


AT = {
    "fast": Promised(30, 15, 1, 15, 10 * MINUTE, MINUTE, 15 * MINUTE, MINUTE, watched=True),
    "normal": Promised(90, 30, 1, 60, 10 * MINUTE, MINUTE, 15 * MINUTE, MINUTE, watched=True),
    "relaxed": Promised(None, 60, 4, 0, 12 * HOUR, 10 * MINUTE, HOUR, 10 * MINUTE, watched=False),
    "daily": Promised(DAY, 0, 2, 12 * HOUR, DAY, HOUR, 2 * DAY, DAY, watched=False),
}


def is_quicker(pace, than):
    return list(AT).index(pace) < list(AT).index(than)


def is_arranged(view):
    return isinstance(view.kind, Arranged)


def life(view):
    """The least time from a player's last click until the game expires."""
    return ARRANGED_LIFE if is_arranged(view) else 14 * DAY


def reading_time(view):
    if view.round.turns or view.setup.pace == "daily":
        return 0
    return READING if view.sheets else TIME_TO_ARRIVE * is_arranged(view)


def whole_turn(view):
    return (AT[view.setup.pace].turn or 0) + reading_time(view)
