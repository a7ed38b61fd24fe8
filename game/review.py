"""What a closed game's record shows its players: their costliest decisions, and every turn face up."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game import notation
from game.actions import DRAW, PASS, STEAL, TAKE, Discard
from game.cards import Cards
from game.judging import Mistake, judge
from game.record import Record
from game.replay import Step, play_round
from game.seats import Seat, Setup
from game.state import Did, Event, Round
from game.table import Status, Table
from game.table_view import PlayerView, player_view
from game.view import PublicView, public_view, seat_view

NAMED = 3
_OF_THE_UPCARD = DRAW, TAKE, STEAL, PASS


class Finding(NamedTuple):
    mistake: Mistake
    round: int  # Its place in the record, from 0.
    state: Round
    seat: int

    @property
    def turn(self) -> int:
        return self.state.turns + 1

    def as_seen(self, seats: Sequence[Seat]) -> PlayerView:
        user_id, setup = seats[self.seat].person.user_id, Setup(self.state.rules)
        return player_view(
            Table(0, 0, 0, setup, tuple(seats), user_id, 0, Status.PLAYING, self.state), user_id
        )


class Judged(NamedTuple):
    decisions: int
    findings: list[Finding]


def _holder_at(changes: Sequence[tuple[int, int]], line: int) -> int:
    return next((holder for since, holder in reversed(changes) if since < line), 1)


def _mistake(steps: Sequence[Step], at: int) -> tuple[Mistake | None, Round]:
    """The step's mistake, and the position that it was made in."""
    step = steps[at]
    found = judge(seat_view(step.before, step.seat), step.action)
    if step.action in (STEAL, PASS):
        # An answer costs nothing when someone else gets the card anyway.
        last = [each for each in steps[at:] if each.before.turns == step.before.turns][-1]
        since = last.after.events[len(step.before.events) :]
        others = any(event.did in (Did.TOOK, Did.STOLE) and event.seat != step.seat for event in since)
        return None if others else found, step.before
    moves = [each for each in steps[:at] if each.before is not each.after]
    if found and isinstance(step.action, Discard) and moves[-1].action == STEAL:
        # The discard may have been held, and so chosen before the steal. It must be a mistake either way.
        return judge(seat_view(moves[-1].before, step.seat), step.action), moves[-1].before
    return found, step.before


def judge_round(record: Record, index: int, seat: int, holder: int) -> Judged:
    """The decisions that this person made themselves."""
    changes = [
        (line.number, int(found[2]))
        for lines in record.rounds[: index + 1]
        for line in lines
        if (found := notation.HOLDER.fullmatch(line.text)) and int(found[1]) == seat + 1
    ]
    steps = play_round(record, index).steps
    own = [
        at
        for at, step in enumerate(steps)
        if step.own and step.seat == seat and _holder_at(changes, step.line) == holder
    ]
    judged = [_mistake(steps, at) for at in own]
    return Judged(len(own), [Finding(mistake, index, state, seat) for mistake, state in judged if mistake])


def costliest(rounds: Iterable[Judged]) -> Judged:
    """A move that was missed turn after turn is named once."""
    decisions, worst = 0, dict[object, Finding]()
    for each in rounds:
        decisions += each.decisions
        for finding in sorted(each.findings, key=lambda finding: -finding.mistake.cost):
            mistake = finding.mistake
            once = finding.turn if mistake.better in _OF_THE_UPCARD else None
            worst.setdefault((finding.round, mistake.why, mistake.better, once), finding)
    return Judged(decisions, sorted(worst.values(), key=lambda finding: -finding.mistake.cost)[:NAMED])


class Frame(NamedTuple):
    """A round after one of its turns, with nothing hidden. Turn 0 is the deal."""

    round: int
    turn: int
    turns: int
    public: PublicView
    hands: tuple[Cards, ...]
    events: tuple[Event, ...]  # The turn's. A draw has its card, and a steal both.


def _face_up(step: Step) -> list[Event]:
    return [
        event._replace(cards=step.after.fresh[event.seat]) if event.did in (Did.DREW, Did.STOLE) else event
        for event in step.after.events[len(step.before.events) :]
    ]


def frame(record: Record, index: int, turn: int) -> Frame:
    """A turn past the round's last means the last."""
    played = play_round(record, index)
    moves = [step for step in played.steps if step.before is not step.after]
    turns = moves[-1].before.turns + 1 if moves else 0
    turn = min(turn, turns)
    steps = [step for step in moves if step.before.turns + 1 == turn]
    state = steps[-1].after if steps else played.dealt
    events = tuple(event for step in steps for event in _face_up(step))
    return Frame(index, turn, turns, public_view(state), tuple(state.hands), events)
