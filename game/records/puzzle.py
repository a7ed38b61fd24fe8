"""A mistake's position, played again: the moves that were open, and how one of them compares."""

from enum import StrEnum
from typing import NamedTuple

from game.actions import DRAW, PASS, STEAL, TAKE, Action, Discard, LayDown, LayOff
from game.advice.hints import hint
from game.advice.judging import Mistake, doubt, judge
from game.records.review import Finding, was_advised
from game.refusal import Refusal
from game.round.state import Phase
from game.search.laying import best_lay_down, lay_off_all
from game.view import SeatView

_NO_DIFFERENCE = 1  # In points.


class Verdict(StrEnum):
    BEST = "best"  # The hard player's move.
    AS_GOOD = "as-good"
    HINTED = "hinted"  # Nobody is blamed for what Hint advises.
    LIKE_HINT = "like-hint"  # Nor for another green card.
    BETTER = "better"  # Than the move in the game, as are the next three.
    SAME = "same"
    NO_BETTER = "no-better"
    WORSE = "worse"
    EARLY = "early"  # Laying that the hard player would not have begun with. It has no price.


class Attempt(NamedTuple):
    move: Action
    verdict: Verdict
    mistake: Mistake | None = None  # If the move is one, and not the one that was made in the game.


def place(finding: Finding) -> str:
    """In a turn, a seat decides once about the upcard and once about its discard."""
    return f"{finding.round}.{finding.turn}.{'d' if isinstance(finding.mistake.did, Discard) else 'u'}"


def points(mistake: Mistake) -> int:
    return max(1, round(mistake.cost))


def choices(view: SeatView) -> list[str]:
    """The names of the moves. Laying is listed whether or not the cards allow it, since that would tell."""
    if not view.on_turn:
        return ["steal", "pass"]
    if view.public.phase is Phase.DRAW:
        return ["draw", "take"]
    return ["lay-down"] * (not view.down) + ["lay-off"] * view.may_lay_off


def chosen(view: SeatView, made: Mistake, choice: str) -> Action:
    """The move with this name. Which cards to lay is not part of the puzzle."""
    public, face_value = view.public, view.public.rules.face_value
    if kind := {"lay-down": LayDown, "lay-off": LayOff}.get(choice):
        for move in (made.better, hint(view).action):
            if type(move) is kind:
                return move
    if choice == "lay-down":
        if melds := best_lay_down(view.hand, public.goal, public.melds, face_value):
            return LayDown(melds)
        raise Refusal("goal-not-in-hand")
    if choice == "lay-off":
        if fits := lay_off_all(view.hand, public.melds, face_value=face_value):
            return LayOff(fits)
        raise Refusal("nothing-fits")
    plain: dict[str, Action] = {"draw": DRAW, "take": TAKE, "steal": STEAL, "pass": PASS}
    return plain[choice]


def _price(view: SeatView, move: Action) -> float:
    return found.price if (found := doubt(view, move)) else 0


def compare(view: SeatView, made: Mistake, move: Action) -> Attempt:
    if move in (made.better, made.did):
        return Attempt(move, Verdict.BEST if move == made.better else Verdict.SAME)
    if was_advised(view, move):
        return Attempt(move, Verdict.HINTED if hint(view).action == move else Verdict.LIKE_HINT)
    if isinstance(move, LayDown | LayOff):
        return Attempt(move, Verdict.EARLY)
    if mistake := judge(view, move):  # Both costs are shown, so the verdict follows them.
        more = points(mistake) - points(made)
        verdict = Verdict.WORSE if more > 0 else Verdict.BETTER if more else Verdict.NO_BETTER
        return Attempt(move, verdict, mistake)
    if (price := _price(view, move)) < _NO_DIFFERENCE:
        return Attempt(move, Verdict.AS_GOOD)
    return Attempt(move, Verdict.BETTER if price < _price(view, made.did) else Verdict.NO_BETTER)
