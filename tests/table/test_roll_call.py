"""Pauses, short and long, and the calls that follow a break."""

import pytest

from game import commands as do
from game.table.paces import Pace
from game.table.votes import Motion
from tests.table.sitting import DAY, HOUR, JOIN, MINUTE, MODERATOR, dealt, person

BACK = do.Resume()


def called(people=5, pace=Pace.NORMAL, by=2):
    return dealt(people, pace=pace).wait(20).click(1, do.Pause()).wait(3 * DAY).click(by, BACK)


def test_no_clock_runs_until_everyone_is_back():
    game = called()
    assert game.call == ("roll", 1, 3, 4, 5)
    for user_id, intent in ((1, do.Look()), (3, BACK), (4, JOIN), (5, BACK)):
        assert (game.wait(3 * MINUTE).status, game.time_left) == ("paused", None)
        game.click(user_id, intent)
    assert (game.status, game.time_left, game.call) == ("playing", 90, ("turn", 1))


def test_whoever_comes_back_last_is_not_pinged_for_their_turn():
    game = called(2).click(1, BACK)
    assert (game.status, game.time_left, game.wait(80).call) == ("playing", 90, None)


def test_those_present_go_on_with_the_computer_in_the_empty_seats():
    game = called().click(1, BACK).click(2, do.GoOn()).click(1, do.GoOn())
    assert game.changes_after(MINUTE, lambda: game.status) == "playing"
    assert (game.presences[2:], game.all_news) == (["handed"] * 3, [("went-on", None, 3, 4, 5)])
    assert game.click(4, do.Look()).presences[3] == "here"


def test_one_who_is_back_can_ask_the_other_to_wait_and_be_asked_again():
    game = called().click(1, BACK).wait(MINUTE).click(2, do.GoOn()).click(1, do.WaitOn())
    assert (game.status, game.news, game.ayes(Motion.GO_ON)) == ("paused", ("waited", None, 2), None)
    assert game.click(2, do.GoOn()).click(1, do.GoOn()).status == "playing"
    game.refused("no-roll", 2, do.GoOn())


def test_someone_who_came_back_and_left_again_cannot_block_going_on():
    game = called().click(1, BACK).wait(14 * MINUTE).click(2, do.GoOn())
    assert game.changes_after(30, lambda: game.news) == ("go-on-proposed", 2, 1)
    assert game.changes_after(MINUTE, lambda: game.status) == "playing"


def test_a_roll_call_that_is_not_answered_lapses_and_can_be_made_again():
    game = called(3)
    first = game.view.call.key
    assert (game.changes_after(15 * MINUTE, lambda: game.call), game.status) == (None, "paused")
    assert game.click(3, BACK).call == ("roll", 1, 2) and game.view.call.key != first


def test_nobody_waits_for_a_seat_that_has_been_left_or_given_to_someone_who_is_there():
    game = called(4).click(3, do.Leave()).click(MODERATOR, do.Remove(4))
    assert game.view.awaited == (0,)
    assert game.click(1, do.OfferSeat(person(7))).status == "playing"


def test_a_moderator_calls_everyone():
    game = called(2, by=MODERATOR)
    assert (game.call, game.act) == (("roll", 1, 2), ("resumed", MODERATOR))


@pytest.mark.parametrize(
    ("pace", "used", "left"),
    [(Pace.NORMAL, 85, 60), (Pace.NORMAL, 5, 85), (Pace.DAY_A_TURN, 23 * HOUR, 12 * HOUR)],
)
def test_after_a_short_pause_the_player_on_turn_is_called_in_good_time(pace, used, left):
    game = dealt(pace=pace).wait(used).click(1, do.Pause()).wait(10 * MINUTE).click(2, BACK)
    assert (game.status, game.time_left, game.call[1:]) == ("playing", left, (1,))


def test_a_pause_lasts_a_month_and_warns_before_it_expires():
    game = dealt(2).click(1, do.Pause())
    assert game.changes_after(29 * DAY, lambda: game.call) == ("expiry", 1, 2)
    assert game.changes_after(2 * DAY, lambda: game.status) == "expired"
    assert (game.news, game.act) == (("over", None, 1, 2), None)


def test_a_table_that_all_walked_away_from_calls_them_when_one_returns():
    game = dealt(3).wait(DAY)
    game.refused("nobody-to-resume", MODERATOR, BACK)
    assert game.click(2, do.Look()).call == ("roll", 1, 3)
    assert (game.click(2, do.GoOn()).status, game.presences) == ("playing", ["idle", "here", "idle"])


def test_a_moderators_hold_outlasts_a_removal_and_an_empty_table():
    game = dealt(2).click(MODERATOR, do.Pause()).click(MODERATOR, do.Remove(2))
    game.click(1, do.Leave()).click(1, JOIN).refused("halted", 1, BACK)
    assert game.wait(5 * MINUTE).click(1, BACK).status == "playing"


def outage(game, seconds):
    return game.send(do.Disconnected()).wait(seconds).send(do.Reconnected())


def test_routine_reconnects_give_back_only_their_seconds():
    game = dealt(pace=Pace.DAY_A_TURN)
    for _ in range(15):
        outage(game.wait(90 * MINUTE), 1)
    assert game.time_left == DAY - 15 * 90 * MINUTE


def test_an_outage_counts_from_the_last_sign_of_life_but_not_from_before_the_turn():
    assert dealt().wait(20).send(do.Disconnected(4)).wait(9).send(do.Reconnected()).time_left == 74
    assert dealt().wait(2).send(do.Disconnected(4)).wait(9).send(do.Reconnected()).time_left == 90


def test_a_long_outage_calls_the_player_anew_and_a_very_long_one_calls_the_roll():
    game = dealt(pace=Pace.DAY_A_TURN).wait(23 * HOUR).click(1, do.Look())
    assert (outage(game, HOUR - 1).call, outage(game, HOUR).call[1:], game.time_left) == (None, (1,), HOUR)
    assert outage(dealt(), 15 * MINUTE).call == ("roll", 1, 2, 3)
    assert outage(dealt(1, 1), DAY).status == "playing"


def test_a_restart_gives_back_the_time_that_no_process_ran():
    game = dealt(pace=Pace.DAY_A_TURN).wait(23 * HOUR)
    game.now += 30 * MINUTE
    assert game.send(do.Interrupted(30 * MINUTE)).time_left == HOUR


def test_an_outage_counts_toward_the_length_of_a_pause():
    assert outage(dealt().click(1, do.Pause()), HOUR).click(1, BACK).call == ("roll", 2, 3)


def test_time_stands_from_a_failed_save_until_one_works():
    game = dealt().wait(80).send(do.Delayed())
    assert (game.time_left, game.changes_after(10, lambda: game.time_left)) == (None, 10)


@pytest.mark.parametrize(("looked", "left"), [(False, 90), (True, 70)])
def test_time_out_of_touch_is_given_back(looked, left):
    game = dealt().wait(20)
    if looked:
        game.click(1, do.Look())
    game.wait(5).send(do.OutOfTouch(frozenset({1}), for_seconds=5)).wait(HOUR)
    assert game.send(do.OutOfTouch(frozenset())).time_left == left


@pytest.mark.parametrize("break_lasts", [60, HOUR], ids=["pause", "roll call"])
def test_time_that_is_granted_to_someone_out_of_touch_is_all_there_when_they_are_back(break_lasts):
    def resumed(game):
        game.click(2, do.Pause()).wait(break_lasts).click(1, do.Look()).click(2, do.Resume())
        return game.click(1, do.Look()) if game.status == "paused" else game

    in_touch = resumed(dealt(2).click(1, do.Look()).wait(85))
    cut_off = resumed(dealt(2).click(1, do.Look()).wait(85).send(do.OutOfTouch(frozenset({1}))))
    assert cut_off.wait(HOUR).send(do.OutOfTouch(frozenset())).time_left == in_touch.time_left > 5


def test_someone_who_had_no_limit_is_called_when_company_brings_one():
    game = dealt(2)
    for _ in range(2):
        game.click(2, do.Leave()).click(1, do.Look()).wait(HOUR).click(2, JOIN)
        assert (game.time_left, game.call) == (90, ("turn", 1))


def test_a_request_for_a_seat_pings_the_players_once():
    game = dealt(2, 1, Pace.DAY_A_TURN).click(7, JOIN).wait(HOUR)
    assert game.all_news == [("asked", 7, 1, 2)]
    game = dealt(2, 1).click(7, JOIN).wait(29).click(1, do.AnswerRequest(7, let_in=False)).wait(30)
    assert [news for news, *_ in game.all_news] == ["turned-away"]


def test_a_game_that_was_put_aside_is_not_ended_while_the_others_sleep():
    game = dealt().click(1, do.Pause()).wait(3 * DAY).click(2, do.End())
    assert game.view.vote_on(Motion.END).closes_at == game.now + DAY
    assert game.changes_after(DAY, lambda: game.status) == "ended"


def test_an_absent_player_on_turn_is_told_of_the_end():
    game = called(3).click(2, do.GoOn())
    assert game.wait(MINUTE).click(2, do.VoteToEnd(at_once=True)).news == ("over", None, 1, 3)
