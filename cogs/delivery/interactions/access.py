"""Who may use a command or a control. Each one declares that, and `admit` holds it to its word.

Whether the thing can be done just now is for the referee to say, under the table's lock.
"""

from enum import Enum, auto
from typing import assert_never

from cogs.delivery.interactions.click import Click
from game.refusal import Refusal


class Who(Enum):
    ANYONE = auto()
    MODERATOR = auto()
    MANAGER = auto()  # Has Manage Server, which not every moderator does.
    HOST = auto()  # Of a lobby.
    DEALER = auto()  # Someone seated in a lobby, or a moderator.
    SEATED = auto()  # Includes someone who has left the game, since their seat waits for them.
    SEATED_MODERATOR = auto()
    SEATED_OR_MODERATOR = auto()
    SEATED_OR_MODERATOR_UNLESS_ABANDONED = auto()  # Anyone may clear away a table that all have left.
    SEATED_OR_OFFERED = auto()
    SEATED_OR_WAITING = auto()  # Waiting for a seat that is kept, offered or asked for.
    OFFERED_OR_ASKING = auto()
    EXPECTED = auto()  # A rematch keeps a seat for them.

    @property
    def needs_table(self) -> bool:
        return self not in (Who.ANYONE, Who.MODERATOR, Who.MANAGER)


def _seated(click: Click) -> bool:
    return click.table.seat_of(click.user_id) is not None


def _expected(click: Click) -> bool:
    return any(person.user_id == click.user_id for person in click.table.expected)


def _offered(click: Click) -> bool:
    return click.pending_seat is not None and click.pending_seat.offered is not None


def _verdict(who: Who, click: Click) -> tuple[bool, str]:
    """Whether this person may, and the refusal's code if not."""
    match who:
        case Who.ANYONE:
            return True, ""
        case Who.MODERATOR:
            return click.is_moderator, "moderators-only"
        case Who.MANAGER:
            return click.is_manager, "managers-only"
        case Who.HOST:
            return click.user_id == click.table.host, "already-dealt" if click.table.round else "host-only"
        case Who.DEALER:
            return _seated(click) or click.is_moderator, "already-dealt" if click.table.round else "host-only"
        case Who.SEATED:
            return _seated(click), "not-seated"
        case Who.SEATED_MODERATOR:
            return _verdict(Who.SEATED if click.is_moderator else Who.MODERATOR, click)
        case Who.SEATED_OR_MODERATOR:
            return _seated(click) or click.is_moderator, "not-seated"
        case Who.SEATED_OR_MODERATOR_UNLESS_ABANDONED:
            return _verdict(Who.ANYONE if click.table.abandoned else Who.SEATED_OR_MODERATOR, click)
        case Who.SEATED_OR_OFFERED:
            return _seated(click) or _offered(click), "no-offer"
        case Who.SEATED_OR_WAITING:
            return _seated(click) or _expected(click) or click.pending_seat is not None, "not-seated"
        case Who.OFFERED_OR_ASKING:
            return click.pending_seat is not None, "no-offer"
        case Who.EXPECTED:
            return _expected(click), "no-kept-seat"
        case _:
            assert_never(who)


def covers(who: Who, click: Click) -> bool:
    return _verdict(who, click)[0]


async def admit(who: Who, click: Click) -> None:
    """Refuse anyone whom `who` does not cover."""
    may, code = _verdict(who, click)
    if not may and click.table_id is not None:
        # Their seat may come from a move that is still being saved, or that another process has made.
        await click.catch_up()
        may, code = _verdict(who, click)
    if not may:
        raise Refusal(code)
