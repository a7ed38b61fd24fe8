"""Changing the pace in mid-game."""

from game import commands as do
from game.table.paces import Pace
from game.table.votes import Motion
from tests.table.sitting import DAY, HOUR, MINUTE, Sitting, dealt

TO_DAILY, TO_FAST = do.VoteForPace(Pace.DAY_A_TURN), do.VoteForPace(Pace.FAST)


def test_a_group_that_must_leave_goes_on_at_daily_pace():
    game = dealt(4).wait(20).click(2, TO_DAILY).click(3, TO_DAILY)
    assert game.time_left == 70
    game.click(4, TO_DAILY)
    assert (game.time_left, game.call, game.news) == (DAY, ("turn", 1), ("pace-changed", None, 1, 2, 3))


def test_a_quicker_pace_waits_for_everyone():
    game = dealt(4, pace=Pace.DAY_A_TURN).wait(HOUR).click(2, TO_FAST).click(3, TO_FAST).click(4, TO_FAST)
    assert (game.table.setup.pace, game.view.vote_on(Motion.PACE).missing) == ("daily", 1)
    assert (game.click(1, do.Look()).table.setup.pace, game.time_left, game.call) == ("fast", 30, None)


def test_a_quicker_pace_is_never_carried_by_silence():
    game = dealt(2, pace=Pace.DAY_A_TURN).click(1, do.Pause()).click(1, TO_FAST).wait(DAY)
    assert (game.table.setup.pace, game.news) == ("daily", ("pace-kept", None, 1))


def test_a_slower_pace_is_carried_by_silence():
    game = dealt(2).click(1, do.Pause()).click(1, TO_DAILY)
    assert game.changes_after(10 * MINUTE, lambda: game.table.setup.pace) == "daily"


def test_a_quicker_pace_that_took_hours_to_agree_on_calls_the_roll():
    game = dealt(3, pace=Pace.DAY_A_TURN).click(1, TO_FAST).wait(HOUR).click(2, TO_FAST).click(3, TO_FAST)
    assert (game.table.setup.pace, game.call, game.time_left) == ("fast", ("roll", 1, 2), None)


def test_a_short_pause_does_not_spare_it_the_roll_call():
    game = dealt(2, pace=Pace.DAY_A_TURN).click(1, TO_FAST).wait(HOUR).click(2, do.Pause()).click(2, TO_FAST)
    assert (game.click(2, do.Resume()).call, game.time_left) == (("roll", 1), None)


def test_a_quicker_pace_stops_plans_and_says_why():
    game = dealt(2, pace=Pace.DAY_A_TURN).click(2, do.ChangePlan(0)).click(1, TO_FAST).click(2, TO_FAST)
    assert (game.table.seats[1].plan, game.table.seats[1].report.stop) == (None, "new-pace")


def test_one_pace_is_voted_on_at_a_time_and_an_old_button_votes_for_no_other():
    game = dealt().click(1, TO_DAILY)
    game.refused("other-pace-proposed", 2, TO_FAST)
    game.refused("vote-over", 2, do.VoteForPace(Pace.FAST, seconding=True))
    game.refused("vote-over", 2, do.KeepPace(Pace.FAST))
    game.click(1, do.KeepPace(Pace.DAY_A_TURN)).refused("same-pace", 1, do.VoteForPace(Pace.NORMAL))
    game.click(1, TO_FAST).click(2, do.KeepPace(Pace.FAST)).refused("often-pace", 1, TO_DAILY)
    Sitting(2).refused("not-dealt", 1, TO_FAST)


def test_a_vote_on_the_pace_outlasts_the_round_and_blocks_no_ending():
    game = dealt().click(2, TO_DAILY).go_out()
    assert game.ayes(Motion.PACE) == (1,)
    assert game.click(1, do.End()).click(2, do.End()).click(3, do.End()).status == "ended"


def test_someone_alone_just_changes_it():
    game = dealt(1, 1).click(1, TO_FAST)
    assert (game.table.setup.pace, game.news) == ("fast", None)
