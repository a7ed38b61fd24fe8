"""What a moderator can do with a night."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from game import reach
from game.night import schedule
from game.night.night import PACES, Ending, Night, Programme, Stage, Why
from game.refusal import Refusal
from game.rules import Impossible
from game.table.days import HOUR
from game.table.paces import Pace

DRAFT_LIFE = HOUR


def drafted(id: int, guild_id: int, channel_id: int, programme: Programme, now: float) -> Night:
    setup = programme.setup
    setup = replace(
        setup, rules=reach.mended(setup.rules), pace=setup.pace if setup.pace in PACES else Pace.NORMAL
    )
    programme = replace(programme, setup=setup)
    return Night(id, guild_id, channel_id, programme, programme.starts_at, deadline=now + DRAFT_LIFE)


def _require_undealt(night: Night) -> None:
    if night.games or not night.is_open:
        raise Refusal("night-begun") if night.is_open else Refusal("night-over")


def planned(night: Night, now: float, **changes: Any) -> Night:
    """With other values in its programme."""
    _require_undealt(night)
    night = replace(night, programme=replace(night.programme, **changes))
    return replace(night, deadline=now + DRAFT_LIFE) if night.stage is Stage.DRAFT else night


def set_up(night: Night, now: float, changes: Mapping[str, object]) -> Night:
    try:
        setup = night.programme.setup.changed(changes)
    except Impossible:  # The changes were meant for rules that have changed since.
        raise Refusal("stale") from None
    reach.check_change(night.programme.setup.rules, setup.rules)
    if setup.pace not in PACES:
        raise Refusal("night-pace")
    return planned(night, now, setup=setup)


def _taking_sign_ups(night: Night, now: float) -> Night:
    if night.starts_at - schedule.CHECK_IN > now:
        return schedule.entering(night, Stage.SIGN_UP, night.starts_at - schedule.CHECK_IN, now)
    return schedule.checking_in(night, max(night.starts_at, now + schedule.SHORTEST_CHECK_IN), now)


def posted(night: Night, now: float) -> Night:
    if not night.is_open:
        raise Refusal("night-over")
    return _taking_sign_ups(night, now) if night.stage is Stage.DRAFT else night


def moved(night: Night, now: float, starts_at: float) -> Night:
    _require_undealt(night)
    if night.stage is Stage.DRAFT:
        return replace(planned(night, now, starts_at=starts_at), starts_at=starts_at)
    if starts_at == night.starts_at:
        return night
    night = _taking_sign_ups(replace(schedule.expecting_all(night), starts_at=starts_at), now)
    if night.stage is not Stage.SIGN_UP:
        return night  # The check-in's ping says as much.
    return night.calling(Why.MOVED, [each for each in night.entrants if each.is_coming])


def started_early(night: Night, now: float) -> Night:
    """Opens a short check-in, since those who have signed up are not expecting it."""
    schedule.require_posted(night)
    if night.stage is not Stage.SIGN_UP:
        return night
    starts_at = now + schedule.SHORTEST_CHECK_IN
    return schedule.checking_in(replace(night, starts_at=starts_at), starts_at, now)


def dealt_now(night: Night, now: float, game: int, rng: Random) -> Night:
    """`game` is the one that the button was for, from 1."""
    schedule.require_posted(night)
    if night.stage not in (Stage.GATHERING, Stage.WAITING) or game != len(night.games) + 1:
        raise Refusal("stale")
    return schedule.dealt(night, now, rng)


def cut_short(night: Night, now: float, game: int) -> Night:
    """Make this game the last, whether it is running or over."""
    schedule.require_posted(night)
    if not game or game != len(night.games):
        raise Refusal("stale")
    night = replace(night, cut_short=True)
    return night if night.unfinished else schedule.ended(night, Ending.PLAYED, now)


def not_repeating(night: Night, now: float) -> Night:
    schedule.require_posted(night)
    return replace(night, programme=replace(night.programme, weekly=False))


def cancelled(night: Night, now: float) -> Night:
    schedule.require_posted(night)
    return schedule.ended(night, Ending.CANCELLED, now)


def discarded(night: Night, now: float) -> Night:
    if night.stage is not Stage.DRAFT:
        raise Refusal("stale")
    return schedule.discarded(night, now)
