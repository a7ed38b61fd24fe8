"""When a turn runs out, and when a table expires."""

from game.referee import lobby
from game.table.days import DAY
from game.table.table import Status, Table

READING_TIME = 20  # For the score sheet, before a round's first turn.
HANDOVER_AFTER = DAY // 2
GAME_LIFE = 14 * DAY
PAUSE_LIFE = 31 * DAY
_TIME_TO_RETURN = 60


def nobody_waits(table: Table) -> bool:
    """Whether its one person can take their time: there is no other, here or at another table."""
    return table.roster.alone and table.kind.idle_life is None


def turn_limit(table: Table) -> int | None:
    return None if nobody_waits(table) else table.timing.turn


def awaits_person(table: Table) -> bool:
    if table.status is not Status.PLAYING:
        return False
    seat = table.seats[table.dealt.turn]
    return seat.here and seat.plan is None and not table.dealt.held


def _reading_time(table: Table) -> int:
    if table.round is None or table.round.turns or table.timing.by_days:
        return 0
    return READING_TIME if table.sheets else table.kind.time_to_arrive


def when_turn_has_used(table: Table, seconds: float) -> float:
    return table.clock.used.reaches(seconds + _reading_time(table))


def is_overdue(table: Table, now: float) -> bool:
    limit = turn_limit(table) if table.round and table.is_open else None
    return limit is not None and table.clock.used.read(now) >= limit + _reading_time(table)


def time_to_notice(table: Table) -> int:
    """How long the players get to see a question for themselves, before they are pinged."""
    return table.timing.ping if table.status is Status.PLAYING or table.roll else 0


def notice_of_expiry(idle_life: int) -> float:
    return idle_life / 3


def expiry(table: Table) -> float:
    if (wall := table.kind.closes_at) is not None:
        return table.time.at(wall)
    if table.status is Status.LOBBY:
        return lobby.expiry(table)
    if life := table.kind.idle_life:
        if table.status is Status.PLAYING:  # Turns run out first, or the warning would replace their pings.
            return table.idleness.since + 2 * life
        return table.idleness.since + (min(life, _TIME_TO_RETURN) if table.roster.abandoned else life)
    put_aside = table.clock.pause and table.clock.pause.needs_resuming and not table.roster.abandoned
    return table.idleness.since + (PAUSE_LIFE if put_aside else GAME_LIFE)
