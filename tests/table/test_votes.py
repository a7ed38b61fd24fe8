import pytest

from game.table.votes import Ballot, Electorate, MayHandOver, Motion, Proposal, Votes


def electorate(voters, dealt_in=None):
    return Electorate(frozenset(voters), frozenset(voters if dealt_in is None else dealt_in))


@pytest.mark.parametrize(
    ("voters", "needed"), [(0, 0), (1, 1), (2, 2), (3, 2), (4, 3), (5, 3), (6, 4), (7, 4)]
)
def test_exactly_half_is_no_majority(voters, needed):
    missing = [electorate(range(voters)).missing(range(ayes)) for ayes in range(voters + 1)]
    assert missing == [max(0, needed - ayes) for ayes in range(voters + 1)]


def test_only_voters_count():
    assert electorate({1, 2, 3}).missing({0, 1, 9}) == 1


def test_a_majority_of_latecomers_is_not_enough():
    packed = electorate({1, 2, 3, 4, 5}, dealt_in={1, 2})
    assert [packed.missing(ayes) for ayes in ({3, 4, 5}, {1, 4, 5})] == [1, 0]
    assert [packed.missing(ayes, from_dealt_in=2) for ayes in ({3, 4, 5}, {1, 4, 5}, {1, 2, 5})] == [2, 1, 0]
    assert electorate({3}, dealt_in=()).missing({3}) == 0


def test_a_ballot_is_rejected_once_it_cannot_pass():
    ballot, voters = Ballot((0,)), electorate({1, 2, 3})
    assert not voters.has_rejected(ballot.with_no(1))
    assert voters.has_rejected(ballot.with_no(1).with_no(2))


def test_a_seat_has_one_vote_and_may_change_it():
    ballot = Ballot().with_aye(2).with_aye(1).with_aye(2).with_no(3).with_no(3)
    assert (ballot, ballot.proposer, bool(Ballot())) == (Ballot((2, 1), (3,)), 2, False)
    assert ballot.with_no(1).with_aye(3) == Ballot((2, 3), (1,))


def to_end(*sides, heard=()):
    return (Proposal(Motion.END, Ballot(*sides), 0, heard=heard),)


def test_a_proposal_goes_with_its_proposer():
    votes = Votes(to_end((2, 1), (3,), heard=(1, 2, 3)), Ballot((2, 1)))
    assert votes.without(2) == Votes((), Ballot((1,)))
    assert votes.without(1).without(3) == Votes(to_end((2,), heard=(2,)), Ballot((2,)))


def test_votes_against_a_turn_outlast_a_draw_but_not_the_turn():
    votes = Votes(to_end((0,)), Ballot((1,)), MayHandOver.BY_ANYONE)
    assert votes.unstalled() == Votes(to_end((0,)), Ballot((1,)), MayHandOver.NOT_YET)
    assert votes.for_new_turn() == Votes(to_end((0,)))


def test_each_motion_has_one_proposal():
    (first,), (second,), pace = to_end((0,)), to_end((1,)), Proposal(Motion.PACE, Ballot((2,)), 0)
    votes = Votes().putting(first).putting(pace).putting(second)
    assert (votes.proposals, votes.closing(Motion.END).proposals) == ((second, pace), (pace,))
    assert [each.heard for each in votes.hearing(4).hearing(4).proposals] == [(4,), (4,)]
