"""How long each pace waits."""

from typing import NamedTuple

from game.referee import lobby
from game.table.days import DAY
from game.table.seats import Pace
from game.table.table import Status, Table


class Timing(NamedTuple):
    turn: int | None
    window: int
    ping: int
    answer: int  # How long a request for a seat, or an offer of one, stands.


TIMINGS = {
    Pace.FAST: Timing(turn=30, window=5, ping=15, answer=600),
    Pace.NORMAL: Timing(turn=90, window=10, ping=30, answer=600),
    Pace.RELAXED: Timing(turn=None, window=60, ping=60, answer=DAY // 2),
    Pace.DAY_A_TURN: Timing(turn=DAY, window=0, ping=0, answer=DAY),
}
READING_TIME = 20  # For the score sheet, before a round's first turn.
HANDOVER_AFTER = DAY // 2
GAME_LIFE = 14 * DAY


def turn_limit(table: Table) -> int | None:
    return None if table.roster.alone else TIMINGS[table.setup.pace].turn


def awaits_person(table: Table) -> bool:
    if table.status is not Status.PLAYING:
        return False
    seat = table.seats[table.dealt.turn]
    return seat.here and seat.plan is None and not table.dealt.held


def when_turn_has_used(table: Table, seconds: float) -> float:
    reading = table.sheets and not table.dealt.turns and table.setup.pace is not Pace.DAY_A_TURN
    return table.clock.used.reaches(seconds + (READING_TIME if reading else 0))


def expiry(table: Table) -> float:
    if (wall := table.kind.closes_at) is not None:
        return table.time.at(wall)
    return lobby.expiry(table) if table.status is Status.LOBBY else table.idleness.since + GAME_LIFE
