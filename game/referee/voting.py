"""Votes to end the game, and to hand the seat on turn to the computer."""

from collections.abc import Iterable
from dataclasses import replace

from game.referee.timings import HANDOVER_AFTER, awaits_person, turn_limit
from game.refusal import Refusal
from game.table.notices import News
from game.table.people import Person
from game.table.quotas import Quota
from game.table.seats import Presence
from game.table.table import Status, Table
from game.table.votes import Ballot, Electorate, MayHandOver

_DEALT_IN_TO_HAND_OVER = 2  # One opponent alone must wait until anyone may.


def _electorate(table: Table, voters: Iterable[int], other_than: int) -> Electorate:
    seats = frozenset(voters) - {other_than}
    return Electorate(seats, seats & {tenure.seat for tenure in table.roster.tenures if tenure.dealt_in})


def end_electorate(table: Table, proposer: int) -> Electorate:
    voters = [index for index, seat in enumerate(table.seats) if seat.is_person and not seat.away]
    return _electorate(table, voters, proposer)


def end_votes_missing(table: Table) -> int:
    return end_electorate(table, table.votes.to_end.proposer).missing(table.votes.to_end.ayes)


def vote_to_end(table: Table, index: int, *, seconding: bool, at_once: bool) -> None:
    """`at_once` says that the player knows that there is nobody to ask."""
    if not table.votes.to_end:
        if seconding:
            raise Refusal("vote-over")
        if end_electorate(table, index).voters:
            table.quotas = table.quotas.spending(table.seats[index].person.user_id, Quota.PROPOSE)
        elif not (at_once or table.roster.alone):
            raise Refusal("no-voters")
    table.votes = replace(table.votes, to_end=table.votes.to_end.with_aye(index))


def play_on(table: Table, index: int) -> None:
    if not (ballot := table.votes.to_end):
        raise Refusal("vote-over")
    if ballot.proposer == index:
        table.votes = replace(table.votes, to_end=Ballot())
    else:
        table.votes = replace(table.votes.without(index), to_end=ballot.with_no(index))


def _count_end_votes(table: Table) -> None:
    index = table.votes.to_end.proposer
    proposer = table.seats[index]
    if proposer.away:
        table.votes = table.votes.without(index)
    elif not end_votes_missing(table):
        table.status = Status.ENDED
        if not table.roster.alone:
            table.tell(News.VOTE_PASSED, None, proposer.person)
    elif end_electorate(table, index).has_rejected(table.votes.to_end):
        table.votes = table.votes.without(index)
        table.tell(News.VOTE_FAILED, None, proposer.person)


def may_stall(table: Table) -> bool:
    """Whether the person on turn keeps others waiting, with no clock to end that."""
    return awaits_person(table) and not (table.roster.alone or turn_limit(table))


def handover_votes_missing(table: Table) -> int | None:
    """None if it is too early, or there are too few to vote."""
    if table.votes.may_hand_over is MayHandOver.BY_ANYONE:
        return 1
    electorate = _electorate(table, [i for i, seat in enumerate(table.seats) if seat.here], table.dealt.turn)
    if table.votes.may_hand_over is MayHandOver.NOT_YET or len(electorate.dealt_in) < _DEALT_IN_TO_HAND_OVER:
        return None
    return electorate.missing(table.votes.to_hand_over.ayes, _DEALT_IN_TO_HAND_OVER)


def vote_to_hand_over(table: Table, index: int) -> None:
    if not may_stall(table) or index == table.dealt.turn:
        raise Refusal("no-handover")
    if handover_votes_missing(table) is None:
        raise Refusal("handover-alone", when=table.time.on_wall(table.clock.stalled.reaches(HANDOVER_AFTER)))
    if table.votes.may_hand_over is MayHandOver.BY_ANYONE:
        _hand_over(table, table.seats[index].person)
    else:
        table.votes = replace(table.votes, to_hand_over=table.votes.to_hand_over.with_aye(index))


def _hand_over(table: Table, by: Person | None) -> None:
    """After a vote, or `by` one player."""
    seat = table.seats[table.dealt.turn]
    table.put(table.dealt.turn, replace(seat, presence=Presence.IDLE if by else Presence.HANDED))
    table.votes = replace(table.votes, to_hand_over=Ballot())
    table.tell(News.IDLED if by else News.HANDED, by, seat.person)


def recount(table: Table) -> None:
    """Call this whenever the votes or the people may have changed."""
    awaited = table.status is Status.PLAYING and table.seats[table.dealt.turn].here
    if table.votes.to_hand_over and awaited and handover_votes_missing(table) == 0:
        _hand_over(table, None)
    if table.votes.to_end and table.is_open:
        _count_end_votes(table)
