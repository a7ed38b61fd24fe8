"""Votes to end the game, to change its pace, and to go on after a roll call. One rule decides them all.

A proposal needs a majority of the others. Whoever has been called, and has not clicked at all by the
time that it closes, is not counted. Only a quicker pace waits for everyone.
"""

from math import inf

from game.referee import handing_over, pacing, pausing
from game.referee.timings import time_to_notice
from game.refusal import Refusal
from game.table.days import DAY
from game.table.notices import News
from game.table.paces import Pace
from game.table.quotas import Quota
from game.table.table import Status, Table
from game.table.votes import Ballot, Electorate, Motion, Proposal

_QUOTAS = {Motion.END: Quota.PROPOSE, Motion.PACE: Quota.PACE}
_CALLS = {Motion.END: News.END_PROPOSED, Motion.PACE: News.PACE_PROPOSED, Motion.GO_ON: News.GO_ON_PROPOSED}


def _electorate(table: Table, motion: Motion, proposer: int, also: tuple[int, ...] = ()) -> Electorate:
    absent = table.roll.awaited if motion is Motion.GO_ON and table.roll else ()
    return table.roster.electorate(other_than=[proposer, *absent], also=also)


def _voters(table: Table, proposal: Proposal) -> Electorate:
    return _electorate(table, proposal.motion, proposal.ballot.proposer, proposal.handed_over)


def needs_everyone(table: Table, proposal: Proposal) -> bool:
    """Quicker clocks must not start on someone who is not there."""
    return proposal.pace is not None and proposal.pace.is_quicker_than(table.setup.pace)


def votes_missing(table: Table, proposal: Proposal) -> int:
    voters, ayes = _voters(table, proposal), proposal.ballot.ayes
    silent = voters.voters.difference(proposal.heard) if needs_everyone(table, proposal) else ()
    return max(voters.missing(ayes), len(silent))


def _vote(table: Table, index: int, motion: Motion, now: float, pace: Pace | None = None) -> None:
    if (proposal := table.votes.on(motion)) is None:
        if motion in _QUOTAS and _electorate(table, motion, index).voters:
            table.quotas = table.quotas.spending(table.seats[index].person.user_id, _QUOTAS[motion])
        proposal = Proposal(motion, Ballot(), now, pace)
    table.votes = table.votes.putting(proposal.with_aye(index))


def vote_to_end(table: Table, index: int, now: float, *, seconding: bool, at_once: bool) -> None:
    """`at_once` says that the player knows that there is nobody to ask."""
    if not table.votes.on(Motion.END):
        if seconding:
            raise Refusal("vote-over")
        if not (at_once or table.roster.alone or _electorate(table, Motion.END, index).voters):
            raise Refusal("no-voters")
    _vote(table, index, Motion.END, now)


def vote_for_pace(table: Table, index: int, pace: Pace, now: float, *, seconding: bool) -> None:
    proposal = table.votes.on(Motion.PACE)
    if seconding and not (proposal and proposal.pace is pace):
        raise Refusal("vote-over")
    if pace is table.setup.pace:
        raise Refusal("same-pace")
    if proposal and proposal.pace is not pace:
        raise Refusal("other-pace-proposed")
    _vote(table, index, Motion.PACE, now, pace)


def vote_to_go_on(table: Table, index: int, now: float) -> None:
    if not table.roll:
        raise Refusal("no-roll")
    _vote(table, index, Motion.GO_ON, now)


def oppose(table: Table, index: int, motion: Motion, pace: Pace | None = None) -> None:
    """Its proposer thereby withdraws it."""
    if (proposal := table.votes.on(motion)) is None or proposal.pace is not pace:
        raise Refusal("vote-over")
    if proposal.ballot.proposer == index:
        table.votes = table.votes.closing(motion)
    else:
        table.votes = table.votes.putting(proposal.with_no(index))


def _carry(table: Table, proposal: Proposal, by: int | None, now: float) -> None:
    table.votes = table.votes.closing(proposal.motion)
    match proposal.motion:
        case Motion.END:
            table.status = Status.ENDED
            if not (table.roster.alone or by == proposal.ballot.proposer):
                table.tell(News.VOTE_PASSED, None, table.seats[proposal.ballot.proposer].person)
        case Motion.PACE:
            pacing.change(table, proposal, by, now)
        case Motion.GO_ON:
            pausing.go_on_without_absent(table, by, now)


def _reject(table: Table, proposal: Proposal, *, lapsed: bool) -> None:
    table.votes = table.votes.closing(proposal.motion)
    proposer = table.seats[proposal.ballot.proposer].person
    match proposal.motion:
        case Motion.END:
            table.tell(News.VOTE_LAPSED if lapsed else News.VOTE_FAILED, None, proposer)
        case Motion.PACE:
            table.tell(News.PACE_KEPT, None, proposer)
        case Motion.GO_ON:
            table.tell(News.WAITED, None, proposer)


def _carried_from(table: Table, proposal: Proposal) -> float:
    return pausing.may_go_on_from(table) if proposal.motion is Motion.GO_ON else 0


def closes_at(table: Table, proposal: Proposal) -> float:
    """When it is decided if nobody clicks."""
    if not votes_missing(table, proposal):
        return _carried_from(table, proposal)
    return inf if proposal.until is None else max(proposal.until, _carried_from(table, proposal))


def _count(table: Table, proposal: Proposal, by: int | None, now: float) -> None:
    if table.seats[proposal.ballot.proposer].away:
        table.votes = table.votes.closing(proposal.motion)
    elif _voters(table, proposal).has_rejected(proposal.ballot):
        _reject(table, proposal, lapsed=False)
    elif not votes_missing(table, proposal) and now >= _carried_from(table, proposal):
        _carry(table, proposal, by, now)


def recount(table: Table, now: float, by: int | None = None) -> None:
    """Call this whenever the votes or the people may have changed. `by` is the seat that has clicked."""
    pausing.check_roll(table, by, now)
    handing_over.recount(table)
    # Going on comes first, since it changes who has a vote on the rest.
    for motion in (Motion.GO_ON, Motion.END, Motion.PACE) if table.votes.proposals else ():
        if table.is_open and (proposal := table.votes.on(motion)):
            _count(table, proposal, by, now)


def _close(table: Table, proposal: Proposal, now: float) -> None:
    # Someone who could not be shown the game has not stayed away.
    unreached = [index for index, seat in enumerate(table.seats) if table.link.cuts_off(seat.user_id)]
    present = _voters(table, proposal).among([*proposal.heard, *unreached])
    if votes_missing(table, proposal) and (
        needs_everyone(table, proposal) or present.missing(proposal.ballot.ayes)
    ):
        _reject(table, proposal, lapsed=True)
    else:
        _carry(table, proposal, None, now)
        recount(table, now)


def _call_due(table: Table, proposal: Proposal) -> float:
    return proposal.made_at + time_to_notice(table) if proposal.until is None else inf


def _time_to_answer(table: Table, motion: Motion, now: float) -> int:
    if motion is Motion.END and pausing.has_been_long(table, now):
        return DAY  # Nobody is watching a game that has been put aside.
    return table.timing.roll_wait if motion is Motion.GO_ON else table.timing.answer


def _call(table: Table, proposal: Proposal, now: float) -> None:
    unanswered = [seat for seat in _voters(table, proposal).voters if not proposal.has_answered(seat)]
    if unanswered and votes_missing(table, proposal):
        proposer = table.seats[proposal.ballot.proposer].person
        table.tell(_CALLS[proposal.motion], proposer, *table.roster.persons(unanswered), pace=proposal.pace)
    table.votes = table.votes.putting(proposal.called(now + _time_to_answer(table, proposal.motion, now)))


def limit_due(table: Table) -> float:
    """When someone next loses their say for not having clicked."""
    return min([closes_at(table, each) for each in table.votes.proposals], default=inf)


def due(table: Table) -> float:
    return min([limit_due(table), *(_call_due(table, each) for each in table.votes.proposals)])


def advance(table: Table, now: float, heard_until: float) -> None:
    for motion in [each.motion for each in table.votes.proposals]:
        if not (table.is_open and (proposal := table.votes.on(motion))):
            continue
        if closes_at(table, proposal) <= heard_until:
            _close(table, proposal, now)
        elif _call_due(table, proposal) <= now:
            _call(table, proposal, now)
