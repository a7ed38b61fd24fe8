"""Giving the seat on turn to the computer, where no clock will."""

from dataclasses import replace
from math import inf

from game.referee.timings import HANDOVER_AFTER, awaits_person, turn_limit
from game.refusal import Refusal
from game.table.notices import News
from game.table.people import Person
from game.table.seats import Presence
from game.table.table import Status, Table
from game.table.votes import MayHandOver

_DEALT_IN_TO_HAND_OVER = 2  # One opponent alone must wait until anyone may.


def may_stall(table: Table) -> bool:
    """Whether the person on turn keeps others waiting, with no clock to end that."""
    if turn_limit(table) or table.roster.alone or not awaits_person(table):
        return False
    return not table.link.cuts_off(table.seats[table.dealt.turn].user_id)


def next_stage(table: Table) -> tuple[float, MayHandOver]:
    stage, stalled = table.votes.may_hand_over, table.clock.stalled
    if stage is MayHandOver.BY_ANYONE or not may_stall(table):
        return inf, stage
    if stage is MayHandOver.NOT_YET:
        return stalled.reaches(table.timing.ping), MayHandOver.BY_VOTE
    return stalled.reaches(HANDOVER_AFTER), MayHandOver.BY_ANYONE


def votes_missing(table: Table) -> int | None:
    """None if it is too early, or there are too few to vote."""
    if table.votes.may_hand_over is MayHandOver.BY_ANYONE:
        return 1
    electorate = table.roster.electorate(other_than=[table.dealt.turn])
    if table.votes.may_hand_over is MayHandOver.NOT_YET or len(electorate.dealt_in) < _DEALT_IN_TO_HAND_OVER:
        return None
    return electorate.missing(table.votes.to_hand_over.ayes, _DEALT_IN_TO_HAND_OVER)


def vote(table: Table, index: int) -> None:
    if not may_stall(table) or index == table.dealt.turn:
        raise Refusal("no-handover")
    if votes_missing(table) is None:
        raise Refusal("handover-alone", when=table.time.on_wall(table.clock.stalled.reaches(HANDOVER_AFTER)))
    if table.votes.may_hand_over is MayHandOver.BY_ANYONE:
        _hand_over(table, table.seats[index].person)
    else:
        table.votes = replace(table.votes, to_hand_over=table.votes.to_hand_over.with_aye(index))


def _hand_over(table: Table, by: Person | None) -> None:
    """After a vote, or `by` one player."""
    seat = table.seats[table.dealt.turn]
    table.put(table.dealt.turn, replace(seat, presence=Presence.IDLE if by else Presence.HANDED))
    table.votes = table.votes.after_handing_over(table.dealt.turn)
    table.tell(News.IDLED if by else News.HANDED, by, seat.person)


def recount(table: Table) -> None:
    awaited = table.status is Status.PLAYING and table.seats[table.dealt.turn].here
    if table.votes.to_hand_over and awaited and votes_missing(table) == 0:
        _hand_over(table, None)
