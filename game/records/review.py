"""What a closed game's record shows its players: their costliest decisions, and every turn face up."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from game.actions import DRAW, PASS, STEAL, TAKE, Action, Discard
from game.advice.hints import hint
from game.advice.judging import Mistake, judge
from game.advice.reading import read
from game.cards import Cards
from game.records.record import Record
from game.records.replay import Step, play_round
from game.round.state import Did, Event, Round
from game.table.roster import Roster
from game.table.seats import Seat, Setup
from game.table.table import Location, Status, Table
from game.table_view import PlayerView, player_view
from game.view import PublicView, SeatView, public_view, seat_view

NAMED = 3
_OF_THE_UPCARD = DRAW, TAKE, STEAL, PASS
Holders = tuple[int, ...]  # Which of its people has each seat. 0 is a computer that has it for a while.


class Finding(NamedTuple):
    mistake: Mistake
    round: int  # Its place in the record, from 0.
    state: Round
    seat: int
    holders: Holders

    @property
    def turn(self) -> int:
        return self.state.turns + 1

    def as_seen(self, seats: Sequence[Seat]) -> PlayerView:
        user_id, setup = seats[self.seat].person.user_id, Setup(self.state.rules)
        return player_view(
            Table(
                0, Location(), setup, Roster(tuple(seats), user_id), status=Status.PLAYING, round=self.state
            ),
            user_id,
        )


class Judged(NamedTuple):
    decisions: int
    findings: list[Finding]


def holders(record: Record, line: float = inf) -> Holders:
    """At this line, or else at the end."""
    found: dict[int, int] = {}
    for at, seat, holder in record.changes:
        if at < line:
            found[seat] = holder
        else:  # A seat that first goes to its first person was dealt to a computer.
            found.setdefault(seat, int(holder != 1))
    return tuple(found.get(seat, 1) for seat in range(record.seats))


def _mattered(steps: Sequence[Step], at: int) -> bool:
    """An answer costs nothing unless it is what decided who got the upcard."""
    step = steps[at]
    last = [each for each in steps[at:] if each.before.turns == step.before.turns][-1].after
    got = [each.seat for each in last.events[len(step.before.events) :] if each.did in (Did.TOOK, Did.STOLE)]
    return got == [step.seat] if step.action == STEAL else not got and last.turns > step.before.turns


def was_advised(view: SeatView, move: Action) -> bool:
    """By Hint or a green button. They give up a little strength, and nobody is blamed for following them."""
    if not view.public.rules.hints:
        return False
    return hint(view).action == move or (isinstance(move, Discard) and move.card in read(view).discards)


def _mistake(steps: Sequence[Step], at: int) -> tuple[Mistake | None, Round]:
    """The step's mistake, and the position that it was made in."""
    step = steps[at]
    state = steps[at - 1].before if step.held else step.before
    view = seat_view(state, step.seat)
    if (found := judge(view, step.action)) is None or (
        step.action in (STEAL, PASS) and not _mattered(steps, at)
    ):
        return None, state
    return None if was_advised(view, step.action) else found, state


def judge_round(record: Record, index: int, seat: int, holder: int) -> Judged:
    """The decisions that this person made themselves."""
    steps, decisions, findings = play_round(record, index).steps, 0, []
    for at, step in enumerate(steps):
        if step.own and step.seat == seat and (then := holders(record, step.line))[seat] == holder:
            mistake, state = _mistake(steps, at)
            decisions += 1
            findings += [Finding(mistake, index, state, seat, then)] if mistake else []
    return Judged(decisions, findings)


def costliest(rounds: Iterable[Judged]) -> Judged:
    """A move that was missed turn after turn is named once."""
    decisions, worst = 0, dict[object, Finding]()
    for each in rounds:
        decisions += each.decisions
        for finding in sorted(each.findings, key=lambda finding: -finding.mistake.cost):
            mistake = finding.mistake
            once = finding.turn if mistake.better in _OF_THE_UPCARD else None
            worst.setdefault((finding.round, mistake.lesson, mistake.better, once), finding)
    return Judged(decisions, sorted(worst.values(), key=lambda finding: -finding.mistake.cost)[:NAMED])


class Frame(NamedTuple):
    """A round after one of its turns, with nothing hidden. Turn 0 is the deal."""

    round: int
    turn: int
    turns: int
    public: PublicView
    hands: tuple[Cards, ...]
    events: tuple[Event, ...]  # The turn's. A draw has its card, and a steal both.
    holders: Holders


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
    then = holders(record, steps[-1].line if steps else record.rounds[index][0].number)
    return Frame(index, turn, turns, public_view(state), tuple(state.hands), events, then)
