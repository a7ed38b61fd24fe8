"""Computer players. They keep no state, and see only a seat's view."""

from random import Random

from game.actions import DRAW, PASS, STEAL, TAKE, Action, Discard, LayDown, LayOff
from game.cards import JOKER
from game.computer.advice import Advice, Level, Reason
from game.laying import best_lay_down, fits, lay_off_all, swaps
from game.progress import progress
from game.state import Phase
from game.view import SeatView

__all__ = ["Advice", "Level", "Reason", "choose", "hint"]


def choose(view: SeatView, level: Level, rng: Random) -> Action:
    """The next single move of the seat on turn, or another seat's Steal or Pass."""
    return hint(view).action


def hint(view: SeatView) -> Advice:
    """The hard player's move, and why."""
    public, hand = view.public, view.hand
    card = public.upcard
    if not view.on_turn:
        if card is None or not view.may_steal or not view.helps(card):
            return Advice(PASS, Reason.PASS_USELESS)
        return Advice(PASS, Reason.PASS_COSTLY) if view.down else Advice(STEAL, Reason.STEAL)
    if public.phase is Phase.DRAW:
        if card is None or not view.helps(card):
            return Advice(DRAW, Reason.DRAW)
        laid_off = view.may_lay_off and fits([card], public.melds)
        return Advice(TAKE, Reason.TAKE_FITS if laid_off else Reason.TAKE_NEARER)
    if not view.down and (melds := best_lay_down(hand, public.goal, public.melds)):
        return Advice(LayDown(melds), Reason.LAY_DOWN)
    if view.down and public.rules.joker_swap and (trades := swaps(hand, public.melds)):
        return Advice(trades[0], Reason.SWAP)
    spare = hand if view.down else progress(hand, public.goal).spare or hand
    if view.may_lay_off and (going := lay_off_all(spare, public.melds)):
        return Advice(LayOff(going), Reason.LAY_OFF)
    return Advice(Discard(max(spare, key=lambda c: (c is not JOKER, c.points))), Reason.DISCARD_SPARE)
