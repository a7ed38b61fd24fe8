"""Votes, and the one rule for counting them. Voters are seats."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from game.table.paces import Pace


@dataclass(frozen=True, slots=True)
class Ballot:
    ayes: tuple[int, ...] = ()  # The proposer first.
    noes: tuple[int, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.ayes)

    @property
    def proposer(self) -> int:
        return self.ayes[0]

    def with_aye(self, seat: int) -> "Ballot":
        return self if seat in self.ayes else Ballot((*self.ayes, seat), self.without(seat).noes)

    def with_no(self, seat: int) -> "Ballot":
        rest = self.without(seat)
        return Ballot(rest.ayes, (*rest.noes, seat))

    def without(self, seat: int) -> "Ballot":
        return Ballot(*(tuple(each for each in side if each != seat) for side in (self.ayes, self.noes)))


class Motion(StrEnum):
    END = "end"
    PACE = "pace"
    GO_ON = "go-on"  # After a roll call, without those who have not come back.


@dataclass(frozen=True, slots=True)
class Proposal:
    motion: Motion
    ballot: Ballot
    made_at: float
    pace: Pace | None = None  # The one that is proposed.
    heard: tuple[int, ...] = ()  # Seats that have clicked since, and so were there to answer.
    until: float | None = None  # Set once the voters have been called.
    handed_over: tuple[int, ...] = ()  # Seats that keep their vote, since they had one when it began.

    def with_aye(self, seat: int) -> "Proposal":
        return replace(self.hearing(seat), ballot=self.ballot.with_aye(seat))

    def with_no(self, seat: int) -> "Proposal":
        return replace(self.hearing(seat), ballot=self.ballot.with_no(seat))

    def hearing(self, seat: int) -> "Proposal":
        return self if seat in self.heard else replace(self, heard=(*self.heard, seat))

    def without(self, seat: int) -> "Proposal":
        heard = tuple(each for each in self.heard if each != seat)
        return replace(self, ballot=self.ballot.without(seat), heard=heard)

    def called(self, until: float) -> "Proposal":
        return replace(self, until=until)

    def has_answered(self, seat: int) -> bool:
        return seat in self.ballot.ayes or seat in self.ballot.noes


class Electorate(NamedTuple):
    voters: frozenset[int]
    dealt_in: frozenset[int]  # The voters whose seats were a person's at the deal.

    def missing(self, ayes: Collection[int], from_dealt_in: int = 1) -> int:
        """A majority is needed, and some of it from those dealt in, so that nobody can pack the table."""
        majority = len(self.voters) // 2 + 1 if self.voters else 0
        of_dealt_in = min(from_dealt_in, len(self.dealt_in)) - len(self.dealt_in.intersection(ayes))
        return max(majority - len(self.voters.intersection(ayes)), of_dealt_in, 0)

    def among(self, seats: Collection[int]) -> "Electorate":
        return Electorate(self.voters.intersection(seats), self.dealt_in.intersection(seats))

    def has_rejected(self, ballot: Ballot) -> bool:
        """Whether it would fail even if everyone who has yet to answer said aye."""
        return self.missing(self.voters.difference(ballot.noes)) > 0


class MayHandOver(StrEnum):
    """Who may give the seat on turn to the computer, where no clock will."""

    NOT_YET = "not-yet"
    BY_VOTE = "by-vote"
    BY_ANYONE = "by-anyone"


@dataclass(frozen=True, slots=True)
class Votes:
    proposals: tuple[Proposal, ...] = ()  # One for each motion at most, so that none can block another.
    to_hand_over: Ballot = Ballot()
    may_hand_over: MayHandOver = MayHandOver.NOT_YET

    def on(self, motion: Motion) -> Proposal | None:
        return next((each for each in self.proposals if each.motion is motion), None)

    def putting(self, proposal: Proposal) -> "Votes":
        """In place of any on the same motion."""
        by_motion = {each.motion: each for each in (*self.proposals, proposal)}
        return replace(self, proposals=tuple(by_motion.values()))

    def closing(self, motion: Motion) -> "Votes":
        return replace(self, proposals=tuple(each for each in self.proposals if each.motion is not motion))

    def hearing(self, seat: int) -> "Votes":
        if not self.proposals:
            return self
        return replace(self, proposals=tuple(each.hearing(seat) for each in self.proposals))

    def after_handing_over(self, seat: int) -> "Votes":
        """Or the others could end a game by taking away the seat whose answer they are waiting for."""
        rest, to_end = replace(self, to_hand_over=Ballot()), self.on(Motion.END)
        return rest.putting(replace(to_end, handed_over=(*to_end.handed_over, seat))) if to_end else rest

    def aged(self, seconds: float) -> "Votes":
        """By an outage, which the table's time has skipped but the voters have lived through."""
        older = tuple(replace(each, made_at=each.made_at - seconds) for each in self.proposals)
        return replace(self, proposals=older)

    def for_new_turn(self) -> "Votes":
        return Votes(self.proposals)

    def unstalled(self) -> "Votes":
        """The player on turn has moved. The votes against them stand, in case they stall again."""
        return Votes(self.proposals, self.to_hand_over)

    def without(self, seat: int) -> "Votes":
        """Less whatever this seat has voted, and any proposal of its own."""
        others = tuple(each.without(seat) for each in self.proposals if each.ballot.proposer != seat)
        return replace(self, proposals=others, to_hand_over=self.to_hand_over.without(seat))
