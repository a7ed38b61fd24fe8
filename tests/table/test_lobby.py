"""Before the deal."""

import pytest

from game import commands as do
from game.referee import calls
from game.rules import Rules
from game.table.paces import Pace
from game.table.seats import Preferences, Setup
from game.table.venue import Venue
from tests.table.sitting import (
    DAY,
    JOIN,
    MINUTE,
    MODERATOR,
    START,
    Sitting,
    person,
)


def test_a_new_table_is_as_it_was_opened():
    table = Sitting(computers=2, venue=Venue.VISITING).table
    assert (table.id, table.guild_id, table.channel_id, table.venue) == (5, 6, 7, Venue.VISITING)
    assert [(seat.user_id, seat.name) for seat in table.seats] == [person(1), (None, "1"), (None, "2")]
    assert (table.roster.host, table.notices.newest) == (1, ())
    assert Sitting(call_host=True).news == ("thread", None, 1)


def test_people_take_the_places_of_computers_until_eight_sit():
    game = Sitting(computers=20)
    game.refused("table-full", 1, do.ChangeComputers(add=True, seen=7), seats=8)
    game.click(2, do.Join(Preferences(text_only=True)))
    assert [seat.name for seat in game.table.seats] == ["player1", *"123456", "player2"]
    assert game.table.seats[-1].preferences.text_only
    game.refused("already-seated", 2, JOIN)
    Sitting(8).refused("table-full", 9, JOIN)


def test_only_the_host_sets_up_and_a_doubled_click_counts_once():
    game = Sitting(2)
    for intent in (do.ChangeComputers(add=True, seen=0), do.ChangeSetup({"pace": Pace.FAST}), do.End()):
        game.refused("host-only", 2, intent)
    game.refused("no-computers", 1, do.ChangeComputers(add=False, seen=0))
    game.click(1, add := do.ChangeComputers(add=True, seen=0)).refused("stale", 1, add)
    assert game.click(1, do.ChangeComputers(add=False, seen=1)).users == [1, 2]
    game.click(1, do.ChangeSetup({"pace": Pace.FAST, "jokers": 0}))
    assert game.table.setup == Setup(Rules(jokers=0), Pace.FAST)
    game.refused("stale", 1, do.ChangeSetup({"rounds": (9,)}))
    game.click(1, do.Deal())
    for intent in (do.Deal(), add, do.ChangeSetup({}), do.CallRole()):
        game.refused("already-dealt", 1, intent)


def test_what_needs_cards_is_refused_in_a_lobby():
    for intent in (do.Pause(), do.VoteToEnd(), do.OfferSeat(person(5)), do.Wish(0), do.ChangePlan(0)):
        Sitting(2).refused("not-dealt", 1, intent)
    Sitting().refused("too-few", 1, do.Deal())


@pytest.mark.parametrize(
    ("pace", "silent", "old"), [(Pace.NORMAL, 5 * MINUTE, 30 * MINUTE), (Pace.DAY_A_TURN, DAY, 2 * DAY)]
)
def test_any_player_deals_once_the_host_is_silent_or_the_lobby_old(pace, silent, old):
    game = Sitting(2, pace).wait(silent - 1)
    game.refused("host-deals", 2, do.Deal(), when=START + silent)
    game.wait(1).refused("host-only", 3, do.Deal())
    assert (game.click(2, do.Deal()).status, game.act) == ("playing", None)
    game = Sitting(2, pace).wait(old - 1).click(1, do.Look())
    game.refused("host-deals", 2, do.Deal(), when=START + old)
    assert game.wait(1).click(2, do.Deal()).status == "playing"


def test_the_table_says_that_a_moderator_dealt():
    assert Sitting(2).click(MODERATOR, do.Deal()).act == ("dealt", MODERATOR)


def test_a_lobby_expires_after_half_an_hour_of_silence_or_three_hours():
    game = Sitting().wait(100).click(2, JOIN)
    assert game.changes_after(30 * MINUTE, lambda: game.status) == "expired"
    game.refused("table-closed", 3, JOIN)
    game = Sitting()
    for _ in range(8):
        game.wait(20 * MINUTE).click(1, do.Look())
    assert game.changes_after(20 * MINUTE, lambda: game.status) == "expired"
    assert calls.current(game.table) is None


def test_a_daily_lobby_lasts_three_days_and_outlives_a_change_of_pace():
    game = Sitting(pace=Pace.DAY_A_TURN).wait(DAY).click(1, do.ChangeSetup({"jokers": 1}))
    assert game.changes_after(2 * DAY, lambda: game.status) == "expired"
    game = Sitting(pace=Pace.DAY_A_TURN).wait(DAY).click(1, do.ChangeSetup({"pace": Pace.FAST}))
    assert game.changes_after(30 * MINUTE, lambda: game.status) == "expired"


@pytest.mark.parametrize(("pace", "kept"), [(Pace.NORMAL, 3 * MINUTE), (Pace.DAY_A_TURN, DAY)])
def test_a_rematch_calls_the_players_and_keeps_their_seats(pace, kept):
    game = Sitting(pace=pace, computers=7, expected=(person(2), person(3), person(4)), call_expected=True)
    assert (game.news, len(game.users)) == (("rematch", 1, 2, 3, 4), 5)
    game.refused("table-full", 1, do.ChangeComputers(add=True, seen=4))
    game.click(2, JOIN).click(3, do.Leave())
    assert (game.table.lobby.expected, game.table.people()) == ((person(4),), {1, 2, 3, 4})
    game.refused("seats-kept", 1, do.Deal(), when=START + kept)
    game.refused("seats-kept", 1, do.Deal(), moderator=True)
    assert game.changes_after(kept, lambda: game.table.lobby.expected) == ()
    assert game.click(1, do.Deal()).status == "playing"


def test_the_next_player_hosts_and_an_empty_lobby_closes():
    game = Sitting(2, computers=1).click(1, do.Leave())
    assert (game.users, game.table.roster.host, game.status) == ([None, 2], 2, "lobby")
    assert game.click(2, do.Leave()).status == "ended"
    game = Sitting(expected=(person(2),)).click(1, do.Leave())
    assert (game.news, game.changes_after(3 * MINUTE, lambda: game.status)) == (None, "ended")


def test_a_host_or_a_moderator_closes_a_lobby():
    assert ((game := Sitting(2).click(1, do.End())).status, game.act) == ("ended", None)
    game = Sitting(2).click(2, do.End(), moderator=True)
    assert (game.status, game.act, game.news) == ("ended", ("ended", 2), None)


def test_a_player_calls_the_role_once():
    game = Sitting(2, call_role=44)
    game.refused("not-seated", 3, do.CallRole())
    game.click(2, do.CallRole()).refused("stale", 1, do.CallRole())
    assert (game.news, game.table.notices.newest[-1].role) == (("call", 2), 44)


def test_someone_removed_from_a_lobby_stays_out():
    game = Sitting(2).click(MODERATOR, do.Remove(2))
    game.refused("removed", 2, JOIN)
    assert game.users == [1]


def test_the_salt_changes_the_cards_and_the_dealer_is_not_always_the_same():
    rounds = [Sitting(3).click(1, do.Deal(salt)).table.dealt for salt in (0, *range(12))]
    assert rounds[0].hands == rounds[1].hands != rounds[2].hands
    assert {each.dealer for each in rounds} == {0, 1, 2}
