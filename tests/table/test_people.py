"""The values that concern people, each alone."""

from collections import Counter
from dataclasses import replace

import pytest

from game.refusal import Refusal
from game.table.lobby import Lobby
from game.table.notices import News, Notices
from game.table.people import Ending, PendingSeat, Person, Tenure
from game.table.quotas import Quota, Quotas
from game.table.roster import Roster
from game.table.seats import Presence, Seat

NORTH, EAST, GUEST = Person(1, "north"), Person(2, "east"), Person(9, "guest")
COMPUTER = Seat(None, "1")


def roster(north=Presence.HERE, east=Presence.HERE):
    return Roster((Seat(*NORTH, presence=north), COMPUTER, Seat(*EAST, presence=east)), 1).dealt_in()


@pytest.mark.parametrize(
    ("north", "east", "alone", "deserted", "abandoned", "next_host"),
    [
        ("here", "here", False, False, False, 1),
        ("idle", "here", False, False, False, 2),
        ("handed", "idle", False, True, False, 1),
        ("left", "here", True, False, False, 2),
        ("left", "idle", True, True, False, 2),
        ("left", "left", True, True, True, None),
    ],
)
def test_who_is_there(north, east, alone, deserted, abandoned, next_host):
    found = roster(Presence(north), Presence(east))
    assert (found.alone, found.deserted, found.abandoned) == (alone, deserted, abandoned)
    assert (found.with_next_host().host, found.plays(1)) == (next_host, north != "left")


def test_the_first_person_to_sit_hosts():
    seated = Roster(()).adding(COMPUTER).adding(Seat(*EAST)).adding(Seat(*NORTH))
    assert (seated.host, seated.seat_of(1), seated.removing(1).seat_of(1)) == (2, 2, 1)
    assert seated.has_people and not Roster((COMPUTER,)).has_people


def test_a_turn_counts_for_whoever_played_it():
    played = roster(east=Presence.HANDED)
    for index, timed_out in ((0, False), (0, True), (1, False), (2, False)):
        played = played.after_turn(index, timed_out=timed_out)
    assert played.seat_turns == (2, 1, 1)
    assert played.tenures == (Tenure(1, 0, turns=1, turns_this_round=1), Tenure(2, 2, outvoted=1))


@pytest.mark.parametrize(
    ("own", "presence", "credited"),
    [(3, "left", True), (2, "here", True), (2, "idle", False), (1, "here", False)],
)
def test_a_round_is_theirs_who_played_most_of_it(own, presence, credited):
    after = roster(Presence(presence)).amending(1, turns_this_round=own).after_round(5, Counter({0: 4}))
    assert after.tenures[0] == Tenure(1, 0, rounds=(5,) * credited)


def test_a_seat_that_is_given_and_given_back_has_two_holders():
    offered = roster().with_pending(PendingSeat(GUEST, 0, 60))
    assert offered.pending_for(9).offered == 0 and offered.pending_for(1) is None
    given = offered.ending_tenure(0, Ending.GAVE).taken_over(0, Seat(*GUEST))
    assert (given.pending, given.tenure_of(1)) == ((), Tenure(1, 0, ending=Ending.GAVE, name="north"))
    back = given.ending_tenure(0, Ending.GAVE).taken_over(0, Seat(*NORTH))
    assert (back.tenure_of(1), back.tenure_of(9).dealt_in) == (Tenure(1, 0), False)
    assert [back.holder(each) for each in back.tenures] == [1, 1, 2]


def test_forgetting_someone_who_has_seen_a_hand_freezes_the_seats_for_the_round():
    known = roster().with_seat(2, COMPUTER).barring(2).barring(9).with_pending(PendingSeat(GUEST, None, 60))
    assert (known.people(), known.forgetting(9).people(), known.forgetting(9).frozen) == (
        {1, 2, 9},
        {1, 2},
        False,
    )
    frozen = known.forgetting(2).forgetting(9)
    assert (frozen.people(), frozen.frozen, frozen.for_new_round().frozen) == ({1}, True, False)


def test_a_quota_is_each_persons_own():
    spent = Quotas().spending(1, Quota.PAUSE).spending(1, Quota.PAUSE)
    with pytest.raises(Refusal, match="often-pause"):
        spent.spending(1, Quota.PAUSE)
    assert spent.spending(1, Quota.ASK).spending(2, Quota.PAUSE).forgetting(1).people() == {2}


def test_notices_are_numbered_for_good_and_only_the_newest_are_kept():
    notices = Notices().with_act(News.PAUSED, EAST)
    for _ in range(20):
        notices = notices.adding(News.AWAY, None, NORTH)
    assert [each.serial for each in notices.newest] == list(range(13, 21))
    later = notices.forgetting(1).adding(News.CALL, GUEST, role=5)
    assert ([(each.serial, each.role) for each in later.newest], later.people()) == ([(21, 5)], {2, 9})
    assert later.forgetting(2) == later.without_act() == replace(later, last_act=None)


def test_a_lobby_keeps_seats_and_calls_its_role_once():
    lobby = Lobby(1, 2, (NORTH, EAST), 7)
    assert (lobby.expects(2), lobby.not_expecting(2).expects(2)) == (True, False)
    assert lobby.not_expecting(2).after_call().reopened(3).after_hosts_click(4) == Lobby(3, 4, (NORTH,))
    assert lobby.expecting_nobody() == Lobby(1, 2, (), 7)
