"""Votes to end the game, and to hand the seat on turn to the computer.

Each function changes the table it is given, or raises a Refusal. Callers pass a copy.
"""

from dataclasses import replace

from game.refusal import Refusal
from game.table.people import News, Person, Quota
from game.table.seats import Presence
from game.table.table import Status, Table

_PROPOSALS_A_ROUND = 2


def end_voters(table: Table, proposer: int) -> set[int]:
    return {i for i, seat in enumerate(table.seats) if seat.is_person and not seat.away and i != proposer}


def _dealt_in(table: Table, seats: set[int]) -> set[int]:
    return seats & {tenure.seat for tenure in table.tenures if tenure.dealt_in}


def _missing(table: Table, voters: set[int], ayes: set[int]) -> int:
    """A majority, and one from a seat that was a person's at the deal, so that nobody can pack the table."""
    dealt_in = _dealt_in(table, voters)
    majority = len(voters) // 2 + 1 if voters else 0
    return max(majority - len(ayes & voters), bool(dealt_in) and not dealt_in & ayes)


def end_votes_missing(table: Table) -> int:
    return _missing(table, end_voters(table, table.end_votes[0]), set(table.end_votes))


def vote_to_end(table: Table, index: int, *, seconding: bool, at_once: bool) -> None:
    """`at_once` says that the player knows that there is nobody to ask."""
    if not table.end_votes:
        if seconding:
            raise Refusal("vote-over")
        if end_voters(table, index):
            table.spend(table.seats[index].person.user_id, Quota.PROPOSE, _PROPOSALS_A_ROUND)
        elif not (at_once or table.alone):
            raise Refusal("no-voters")
    table.end_votes += (index,) * (index not in table.end_votes)
    table.end_noes -= {index}


def play_on(table: Table, index: int) -> None:
    if not table.end_votes:
        raise Refusal("vote-over")
    if table.end_votes[0] == index:
        table.end_votes, table.end_noes = (), frozenset()
    else:
        withdraw(table, index)
        table.end_noes |= {index}


def withdraw(table: Table, index: int) -> None:
    """Whatever this seat has voted, and any proposal of its own."""
    if table.end_votes[:1] == (index,):
        table.end_votes, table.end_noes = (), frozenset()
    table.end_votes = tuple(seat for seat in table.end_votes if seat != index)
    table.end_noes -= {index}
    table.handover_votes -= {index}


def _count_end_votes(table: Table) -> None:
    index = table.end_votes[0]
    voters, proposer = end_voters(table, index), table.seats[index].person
    if table.seats[index].away:
        withdraw(table, index)
    elif end_votes_missing(table) <= 0:
        table.status = Status.ENDED
        if not table.alone:
            table.tell(News.VOTE_PASSED, None, proposer)
    elif _missing(table, voters, voters - table.end_noes) > 0:
        withdraw(table, index)
        table.tell(News.VOTE_FAILED, None, proposer)


def handover_votes_missing(table: Table) -> int | None:
    """None if it is too early, or there are too few to vote. One alone waits until the turn is overdue."""
    if table.overdue:
        return 1
    voters = {index for index, seat in enumerate(table.seats) if seat.here and index != table.dealt.turn}
    dealt_in, ayes = _dealt_in(table, voters), table.handover_votes & voters
    if len(dealt_in) < 2 or not table.slow:
        return None
    return max(len(voters) // 2 + 1 - len(ayes), 2 - len(ayes & dealt_in))


def hand_over(table: Table, by: Person | None) -> None:
    """After a vote, or `by` one player once the turn is overdue."""
    seat = table.seats[table.dealt.turn]
    table.put(table.dealt.turn, replace(seat, presence=Presence.IDLE if by else Presence.HANDED))
    table.handover_votes = frozenset()
    table.tell(News.IDLED if by else News.HANDED, by, seat.person)


def recount(table: Table) -> None:
    """Call this whenever the votes or the people may have changed."""
    if table.handover_votes and table.status is Status.PLAYING and table.seats[table.dealt.turn].here:
        missing = handover_votes_missing(table)
        if missing is not None and missing <= 0:
            hand_over(table, None)
    if table.end_votes and table.is_open:
        _count_end_votes(table)
