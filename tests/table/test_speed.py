"""How fast computers play for a person who is alone with them."""

import pytest

from game import commands as do
from game.referee import timers
from game.table.kind import DailyDeal
from game.table.seats import Preferences, Speed, Wait
from tests.table.sitting import card, dealt


def prefer(game, speed, wait=Wait.NEVER):
    for user_id in filter(None, game.users):
        game.send(do.Prefer(user_id, Preferences(wait, speed=speed)))
    return game


@pytest.mark.parametrize(("speed", "lap"), [(Speed.CALM, 3.6), (Speed.QUICK, 1.8), (Speed.INSTANT, 0)])
def test_three_computers_take_as_long_as_the_person_has_chosen(speed, lap):
    game = prefer(dealt(1, 3).stacked(), speed).turn()
    if lap:
        assert game.wait(lap - 0.1).on_turn is None
        game.wait(0.11)
    assert (game.on_turn, game.table.dealt.turns) == (1, 4)


@pytest.mark.parametrize("other_has_left", [False, True])
def test_the_speed_counts_for_nothing_while_another_person_has_a_seat(other_has_left):
    game = prefer(dealt(2, 2).stacked(), Speed.INSTANT).turn()
    game = game.click(2, do.Leave()) if other_has_left else game.turn()
    assert timers.computer_due(game.table) == pytest.approx(game.now + timers.COMPUTER_PAUSE)


@pytest.mark.parametrize("wait", [Wait.HELPS, Wait.ALWAYS])
def test_instant_computers_still_wait_for_a_steal(wait):
    hands = "KS KH 7S 7H 7D 2C 4D 9C", "3S 3H 3D 5S 5H KD", "2S 2H 4S 4H 8C 10C"
    game = prefer(dealt(1, 2).stacked(*hands, draws="6C AH", turn=1), Speed.INSTANT, wait)
    game.answer(1, steal=False).wait(timers.DEAL_PAUSE + 5)
    assert game.table.dealt.discards[-1] == card("KD")
    assert timers.computer_due(game.table) == timers.due(game.table)  # Hard ones then need their thread.
    assert card("KD") in game.answer(1, steal=True).table.dealt.hands[0]


def test_a_daily_deal_goes_the_same_way_at_every_speed():
    def played(speed):
        game = prefer(dealt(1, 3), speed)
        game.table.kind = DailyDeal(0, par=40)
        for _ in range(3):
            game.turn().wait(10)
        return game.table.dealt, game.table.kind

    assert played(Speed.CALM) == played(Speed.QUICK) == played(Speed.INSTANT)
