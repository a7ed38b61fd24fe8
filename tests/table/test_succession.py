"""Seats that change hands."""

import pytest

from game import commands as do
from game.rules import Rules
from game.table.paces import Pace
from game.table.seats import Preferences, Seat
from game.table.sheets import Sheet
from game.table.venue import Venue
from storage import snapshot
from tests.game.hands import cards
from tests.table.sitting import DAY, HOUR, JOIN, MODERATOR, Sitting, dealt, person


def let_in(game, user_id):
    return game.click(user_id, JOIN).click(1, do.AnswerRequest(user_id, let_in=True))


def askers(game):
    return [each.person.user_id for each in game.table.roster.pending]


def test_sitting_in_takes_the_best_placed_computers_seat_with_its_hand():
    game = dealt(1, 3).go_out()
    game.table.sheets = (Sheet(1, ((), cards("JK"), cards("2S"), cards("AS")), (0,) * 4),)
    hands = game.table.dealt.hands
    let_in(game, 7)
    assert (game.users, game.table.dealt.hands, game.news) == ([1, None, 7, None], hands, ("let-in", 1, 7))
    assert game.table.seats[2] == Seat(*person(7))


def test_only_a_player_answers_a_request_and_only_once():
    game = dealt(2, 1).click(7, JOIN).click(7, JOIN)
    assert askers(game) == [7]
    game.refused("not-seated", 7, do.AnswerRequest(7, let_in=True))
    game.click(2, do.AnswerRequest(7, let_in=False)).refused(
        "request-over", 1, do.AnswerRequest(7, let_in=True)
    )
    assert (game.users, game.news) == ([1, 2, None], ("turned-away", 2, 7))
    assert askers(game.click(7, JOIN).click(7, do.Decline())) == []
    game.refused("often-ask", 7, JOIN)
    game.refused("no-offer", 7, do.Decline())


def test_requests_are_few_and_lapse_when_the_last_computer_goes():
    game = dealt(2, 1)
    for user_id in (5, 6, 7, 8):
        game.click(user_id, JOIN)
    game.refused("many-asking", 9, JOIN)
    game.click(1, do.AnswerRequest(6, let_in=True)).refused("no-free-seat", 9, JOIN)
    assert (askers(game), game.news) == ([], ("lapsed", None, 8))
    assert "3 goes to player 1\n" in game.table.recording.text


@pytest.mark.parametrize(
    ("pace", "stands"), [("fast", 600), ("normal", 600), ("relaxed", 12 * HOUR), ("daily", DAY)]
)
def test_requests_and_offers_lapse(pace, stands):
    game = dealt(1, 1, Pace(pace)).click(7, JOIN).wait(5).click(1, do.OfferSeat(person(8)))
    assert (game.changes_after(stands - 5, lambda: askers(game)), game.news) == ([8], ("lapsed", None, 7))
    assert (game.changes_after(5, lambda: askers(game)), game.news) == ([], ("lapsed", None, 1))


def test_a_request_gets_the_time_of_an_outage_back():
    game = dealt(1, 1).click(7, JOIN).wait(100).send(do.Disconnected()).wait(HOUR).send(do.Reconnected())
    assert (askers(game), game.changes_after(500, lambda: askers(game))) == ([7], [])


def test_nobody_need_answer_at_a_table_that_everyone_has_left():
    game = dealt(1, 1).click(1, do.Leave()).click(7, do.Join(Preferences(text_only=True)))
    assert (game.users, game.status, game.table.roster.host) == ([1, 7], "playing", 7)
    assert game.table.seats[1].preferences.text_only


def test_a_seat_is_given_with_its_clock_running_and_only_that_one_can_be_had_back():
    game = dealt(2, 1).click(1, do.OfferSeat(person(7)))
    assert game.news == ("offered", 1, 7)
    game.refused("request-over", 2, do.AnswerRequest(7, let_in=True))
    game.refused("offered-another", 2, do.OfferSeat(person(7)))
    game.wait(20).click(7, do.Join(Preferences(text_only=True)))
    assert (game.users, game.news, game.table.roster.host) == ([7, 2, None], ("given", 7, 1), 7)
    assert (game.time_left, game.table.seats[0].preferences.text_only) == (70, True)
    assert game.table.recording.text.endswith("1 goes to player 2\n")
    game.refused("had-a-seat", 1, JOIN)
    game.refused("they-had-a-seat", 2, do.OfferSeat(person(1)))
    game.refused("they-had-a-seat", 2, do.OfferSeat(person(7)))
    assert game.click(7, do.OfferSeat(person(1))).click(1, JOIN).users == [1, 2, None]


def test_a_new_offer_replaces_the_last_and_there_are_two_a_round():
    game = dealt(2).click(2, do.OfferSeat(person(7))).click(2, do.OfferSeat(person(8)))
    assert askers(game) == [8]
    assert (game.click(8, do.Decline()).news, askers(game)) == (("declined", 8, 2), [])
    game.refused("often-offer", 2, do.OfferSeat(person(8)))
    dealt(1, 1, venue=Venue.BOT_DM).refused("alone-here", 1, do.OfferSeat(person(8)))


def test_a_removed_player_gives_way_to_a_computer_for_good():
    game = dealt()
    game.refused("they-have-no-seat", MODERATOR, do.Remove(7))
    game.refused("remove-self", 2, do.Remove(2), moderator=True)
    game.click(MODERATOR, do.Remove(1))
    assert (game.table.seats[0], game.table.roster.host) == (Seat(None, "1"), 2)
    assert game.news == game.act == ("removed", MODERATOR, 1)
    assert game.table.recording.text.endswith("1 goes to a computer\n")
    game.refused("removed", 1, JOIN)
    game.refused("they-were-removed", 2, do.OfferSeat(person(1)))
    assert game.click(MODERATOR, do.Remove(2)).click(MODERATOR, do.Remove(3)).status == "ended"


def test_forgetting_leaves_no_trace_and_freezes_the_seats_for_the_round_also_across_a_restart():
    game = dealt()
    game.click(2, do.OfferSeat(person(8))).click(2, do.Pause()).send(do.Forget(2))
    saved = snapshot.encode(game.table)
    assert (game.table.people(), "player2" in saved, game.table.seats[1].forgotten) == ({1, 3}, False, True)
    game.table = snapshot.decode(saved)
    game.refused("seats-frozen", 2, JOIN)
    game.refused("seats-frozen", 1, do.OfferSeat(person(7)))
    assert let_in(game.click(1, do.Resume()).go_out(), 7).users == [1, 7, 3]


def test_a_lobby_that_waits_only_for_someone_forgotten_closes():
    game = Sitting(expected=(person(2),)).send(do.Forget(1))
    assert (game.status, game.send(do.Forget(2)).status, game.table.people()) == ("lobby", "ended", set())


def test_the_host_of_a_finished_game_can_be_forgotten():
    game = dealt(rules=Rules((1,))).go_out().send(do.Forget(1))
    assert (game.status, game.table.people(), game.table.roster.host) == ("finished", {2, 3}, None)
    assert (game.table.roster.tenures[0].name, game.table.places()[0]) == ("", 3)


def test_an_offer_is_spent_once_it_is_taken():
    game = dealt(2, 1).click(7, JOIN).click(2, do.OfferSeat(person(7))).click(7, JOIN)
    assert (askers(game), game.table.seats[1].person) == ([], person(7))


def test_accepting_a_seat_is_a_click_that_keeps_the_game_from_expiring():
    game = dealt(pace=Pace.RELAXED).click(1, do.OfferSeat(person(4))).wait(HOUR).click(4, JOIN)
    assert game.view.expiry == game.now + 14 * DAY
