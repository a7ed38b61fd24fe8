"""How a night moves from stage to stage: by its deadline, and as its tables open and end."""

from dataclasses import replace
from random import Random

from game import arranged
from game.night import scoring, seating
from game.night.night import FEWEST_PEOPLE, Attendance, Ending, Entrant, Match, Night, Stage, Why
from game.refusal import Refusal
from game.table.days import HOUR

CHECK_IN = 15 * 60
SHORTEST_CHECK_IN = 3 * 60
BREAK = 2 * 60
WAIT_FOR_COMPANY = 30 * 60
COUNTDOWN = 30  # Once a second player has come.
WAIT_FOR_THREADS = 10 * 60
LONG_OUTAGE = 15 * 60  # After this, nobody is taken to be still there.
TOO_LATE = 2 * HOUR
IDLE_WEEKS = 2  # A weekly night stops after so many in a row at which nobody played.


def require_posted(night: Night) -> None:
    if night.stage in (Stage.DRAFT, Stage.OVER):
        raise Refusal("stale") if night.is_open else Refusal("night-over")


def entering(night: Night, stage: Stage, deadline: float | None, now: float) -> Night:
    """With a message of its own."""
    return replace(night, stage=stage, deadline=deadline, counted_to=now, edition=night.edition + 1)


def _expecting(night: Night, whom: list[Entrant]) -> Night:
    for each in whom:
        night = night.with_entrant(each._replace(attendance=Attendance.EXPECTED))
    return night


def expecting_all(night: Night) -> Night:
    """Whoever has said that they are here must say it again."""
    return _expecting(night, night.attending(Attendance.HERE))


def checking_in(night: Night, deadline: float, now: float) -> Night:
    night = entering(night, Stage.GATHERING, deadline, now)
    return night.calling(Why.CHECK_IN, night.attending(Attendance.EXPECTED))


def _taking_a_break(night: Night, now: float) -> Night:
    """Someone who was away at the end of their game is asked once whether they are still there."""
    seated = {number for match in night.games[-1] for number in match.seats}
    away = [each for each in night.attending(Attendance.EXPECTED) if each.number in seated]
    return entering(night, Stage.GATHERING, now + BREAK, now).calling(Why.CHECK_IN, away)


def ended(night: Night, ending: Ending, now: float) -> Night:
    """One that has had a game gets its podium, unless it is cancelled."""
    if ending is not Ending.CANCELLED and night.games and not night.unfinished:
        ending = Ending.PLAYED
    idle = 0 if night.games else night.idle_weeks + (ending in (Ending.TOO_FEW, Ending.NO_THREADS))
    programme = replace(night.programme, weekly=night.programme.weekly and idle < IDLE_WEEKS)
    over = replace(night, programme=programme, ending=ending, ended_at=now, idle_weeks=idle)
    told = [each for each in night.entrants if each.is_coming and ending is not Ending.UNSEEN]
    return entering(over, Stage.OVER, None, now).calling(Why.OVER, told)


def repeated(night: Night, id: int, starts_at: float) -> Night:
    """The next of a weekly series."""
    programme = replace(night.programme, starts_at=starts_at)
    first = Night(id, night.guild_id, night.channel_id, programme, starts_at, idle_weeks=night.idle_weeks)
    return entering(first, Stage.SIGN_UP, starts_at - CHECK_IN, 0)


def _has_company(night: Night) -> bool:
    return len(night.attending(Attendance.HERE)) >= FEWEST_PEOPLE


def recounted(night: Night, now: float) -> Night:
    """Call this whenever someone has come or gone."""
    if night.stage is Stage.WAITING and _has_company(night):
        return replace(night, stage=Stage.GATHERING, deadline=now + COUNTDOWN, counted_to=now)
    return night


def dealt(night: Night, now: float, rng: Random) -> Night:
    if not _has_company(night):
        raise Refusal("night-too-few")
    here = [each.number for each in night.attending(Attendance.HERE)]
    rng.shuffle(here)
    places = {each.entrant.number: each.place for each in scoring.standings(night)}
    here.sort(key=lambda number: places.get(number, len(places) + 1))
    tables = seating.seated(here, [match.seats for game in night.games for match in game])
    game = tuple(Match(rng.getrandbits(62) + 1, tuple(rng.sample(each, len(each)))) for each in tables)
    night = replace(night, games=(*night.games, game))
    # Someone who never came takes up no place. They can still join as a latecomer.
    seated = night.seated_ever()
    kept = tuple(each for each in night.entrants if each.number in seated or not each.is_coming)
    absent = {each.user_id for each in night.entrants if each.user_id and each not in kept}
    return entering(
        replace(night.not_calling(absent), entrants=kept), Stage.PLAYING, now + WAIT_FOR_THREADS, now
    )


def _match(night: Night, table_id: int) -> Match | None:
    return next((each for each in night.unfinished if each.table_id == table_id), None)


def opened(night: Night, table_id: int, thread_id: int) -> Night:
    if match := _match(night, table_id):
        night = night.with_match(match._replace(thread_id=thread_id))
    return _settled(night)


def _settled(night: Night) -> Night:
    return replace(night, deadline=None) if night.stage is Stage.PLAYING and not night.unopened else night


def _after_game(entrant: Entrant, whereabouts: arranged.Whereabouts) -> Entrant:
    """Someone who has both left their table and joined the next game is asked: either may be later."""
    attendance = entrant.attendance
    if entrant.is_coming and whereabouts is not arranged.Whereabouts.THERE:
        left = whereabouts is arranged.Whereabouts.LEFT and not entrant.asked_on
        attendance = Attendance.LEFT if left else Attendance.EXPECTED
    return entrant._replace(attendance=attendance, asked_on=False)


def finished(night: Night, now: float, table_id: int, outcome: arranged.Outcome) -> Night:
    if (match := _match(night, table_id)) is None:
        return night
    seats = []
    for entrant, seat in zip(night.seated_at(match), outcome.seats, strict=True):
        night = night.with_entrant(_after_game(entrant, seat.whereabouts))
        # A table knows nothing of those who went before it opened, or if it never did.
        gone = entrant.attendance is Attendance.REMOVED or not (entrant.is_coming or match.thread_id)
        seats.append(seat._replace(own_play=seat.own_play and not gone))
    night = _settled(night.with_match(match._replace(outcome=outcome._replace(seats=tuple(seats)))))
    if night.unfinished:
        return night
    return _taking_a_break(night, now) if night.has_game_to_come else ended(night, Ending.PLAYED, now)


def _without_threads(night: Night, now: float) -> Night:
    """Those who got no table share its points, and no more games are tried."""
    if len(night.unopened) == len(night.games[-1]):
        undealt = replace(night, games=night.games[:-1], stage=Stage.GATHERING)
        return ended(undealt, Ending.NO_THREADS, now)
    night = replace(night, cut_short=True)
    for match in night.unopened:
        night = finished(night, now, match.table_id, arranged.unplayed(len(match.seats)))
    return night


def _asking_those_between_games(night: Night) -> Night:
    """A table that is still running calls its own roll."""
    playing = {number for match in night.unfinished for number in match.seats}
    waiting = [each for each in night.attending(Attendance.HERE) if each.number not in playing]
    return _expecting(night, waiting).calling(Why.CHECK_IN, waiting) if night.has_game_to_come else night


def after_outage(night: Night, now: float, gaps: list[float]) -> Night:
    """Give back the time in which no click could arrive."""
    if not (gaps and night.clock_runs):
        return night
    night = replace(night, deadline=night.deadline and night.deadline + sum(gaps), counted_to=now)
    if max(gaps) < LONG_OUTAGE:
        return night
    if night.stage is Stage.PLAYING:
        return _asking_those_between_games(night)
    if max(gaps) >= TOO_LATE:
        return ended(night, Ending.MISSED, now)
    to_deal = night.deadline if night.stage is Stage.GATHERING else None
    return checking_in(expecting_all(night), max(to_deal or now, now + SHORTEST_CHECK_IN), now)


def advance(night: Night, now: float, rng: Random) -> Night:
    if night.deadline is None or now < night.deadline:
        return night
    match night.stage:
        case Stage.DRAFT:
            return discarded(night, now)
        case Stage.SIGN_UP if now >= night.starts_at + TOO_LATE:
            return ended(night, Ending.MISSED, now)
        case Stage.SIGN_UP:
            return checking_in(night, max(night.starts_at, now + SHORTEST_CHECK_IN), now)
        case Stage.GATHERING if _has_company(night):
            return dealt(night, now, rng)
        case Stage.GATHERING:
            return replace(night, stage=Stage.WAITING, deadline=now + WAIT_FOR_COMPANY, counted_to=now)
        case Stage.WAITING:
            return ended(night, Ending.TOO_FEW, now)
    return _without_threads(night, now)


def discarded(night: Night, now: float) -> Night:
    """For a draft, or a night whose channel is gone."""
    if not night.is_open:
        return night
    return ended(replace(night, programme=replace(night.programme, weekly=False)), Ending.UNSEEN, now)
