"""Signing up, checking in, leaving, and being removed or forgotten."""

from dataclasses import replace

from game.night import schedule
from game.night.night import MOST_PEOPLE, Attendance, Entrant, Night, Stage, Why
from game.refusal import Refusal
from game.table.people import Person


def join(night: Night, now: float, person: Person, most: int = MOST_PEOPLE) -> Night:
    """Sign up, or from the check-in on, say that one is here for the next game."""
    schedule.require_posted(night)
    own, seated = night.entrant_of(person.user_id), night.seated_ever()
    if own and own.attendance is Attendance.REMOVED:
        raise Refusal("night-removed")
    if not night.has_game_to_come:
        if night.match_of(person.user_id):
            return night
        raise Refusal("night-last-game")
    if own is None and sum(each.is_coming or each.number in seated for each in night.entrants) >= most:
        raise Refusal("night-full", limit=most)
    number = own.number if own else 1 + max((each.number for each in night.entrants), default=0)
    attendance = Attendance.EXPECTED if night.stage is Stage.SIGN_UP else Attendance.HERE
    if attendance is Attendance.HERE:
        night = night.not_calling({person.user_id})
    entrant = Entrant(number, *person, attendance, asked_on=night.match_of(person.user_id) is not None)
    return schedule.recounted(night.with_entrant(entrant), now)


def _gone(night: Night, entrant: Entrant) -> Night:
    """Only someone who has had a seat is remembered."""
    if entrant.number in night.seated_ever():
        return night.with_entrant(entrant._replace(attendance=Attendance.LEFT))
    return replace(night, entrants=tuple(each for each in night.entrants if each.number != entrant.number))


def leave(night: Night, now: float, user_id: int) -> Night:
    """They are not seated again. Any seat that they have is for its table to deal with."""
    schedule.require_posted(night)
    own = night.entrant_of(user_id)
    if own is None or own.attendance is Attendance.REMOVED:
        raise Refusal("night-not-in")
    return schedule.recounted(_gone(night.not_calling({user_id}), own), now)


def remove(night: Night, now: float, user_id: int) -> Night:
    schedule.require_posted(night)
    own = night.entrant_of(user_id)
    if own is None or own.attendance is Attendance.REMOVED:
        raise Refusal("night-they-are-not-in")
    barred = night.with_entrant(own._replace(attendance=Attendance.REMOVED))
    return schedule.recounted(barred.calling(Why.REMOVED, [own]), now)


def forget(night: Night, user_id: int) -> Night:
    night, own = night.not_calling({user_id}), night.entrant_of(user_id)
    return _gone(night, own._replace(user_id=None, name="")) if own else night
