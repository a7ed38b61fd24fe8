"""Votes, and the one rule for counting them. Voters are seats."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple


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


class Electorate(NamedTuple):
    voters: frozenset[int]
    dealt_in: frozenset[int]  # The voters whose seats were a person's at the deal.

    def missing(self, ayes: Collection[int], from_dealt_in: int = 1) -> int:
        """A majority is needed, and some of it from those dealt in, so that nobody can pack the table."""
        majority = len(self.voters) // 2 + 1 if self.voters else 0
        of_dealt_in = min(from_dealt_in, len(self.dealt_in)) - len(self.dealt_in.intersection(ayes))
        return max(majority - len(self.voters.intersection(ayes)), of_dealt_in, 0)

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
    to_end: Ballot = Ballot()
    to_hand_over: Ballot = Ballot()
    may_hand_over: MayHandOver = MayHandOver.NOT_YET

    def for_new_turn(self) -> "Votes":
        return Votes(self.to_end)

    def unstalled(self) -> "Votes":
        """The player on turn has moved. The votes against them stand, in case they stall again."""
        return Votes(self.to_end, self.to_hand_over)

    def without(self, seat: int) -> "Votes":
        """Less whatever this seat has voted, and any proposal of its own to end."""
        to_end = Ballot() if self.to_end.ayes[:1] == (seat,) else self.to_end.without(seat)
        return replace(self, to_end=to_end, to_hand_over=self.to_hand_over.without(seat))
