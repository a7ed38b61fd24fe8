"""The normal player. It weighs a hand as the hard one does, but does not watch the others."""

from random import Random

from game.actions import PASS, Action
from game.computer import hard
from game.computer.weights import TUNED
from game.view import SeatView

_OVERLOOKS_STEAL = 0.2
_CARELESS = TUNED._replace(feed_down=0.0, feed_goal=0.0, feed_thief=0.0, feed_blind=0.0)


def play(view: SeatView, rng: Random) -> Action:
    if not view.on_turn and rng.random() < _OVERLOOKS_STEAL:
        return PASS
    forgotten = view.public._replace(events=(), discards=view.public.discards[-1:])
    return hard.play(view._replace(public=forgotten), _CARELESS)
