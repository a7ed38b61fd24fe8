"""Plays a record again from its secret, and holds every line to what the shuffle and the rules give."""

from collections.abc import Sequence
from typing import NamedTuple

from game.actions import Action
from game.records.record import BadRecord, Record, read
from game.records.unwrapping import Line
from game.refusal import Refusal
from game.round import engine, notation
from game.round.recording import Reshuffle
from game.round.shuffle import Key, Shuffle
from game.round.state import Did, Phase, Round


class Step(NamedTuple):
    seat: int
    action: Action
    own: bool  # A person chose it. Their steal is two steps: their own claim, and the card's arrival.
    before: Round
    after: Round
    line: int
    held: bool = False  # It was chosen before the steal that comes before it.


class Played(NamedTuple):
    """One round."""

    dealt: Round
    steps: list[Step]

    @property
    def last(self) -> Round:
        return self.steps[-1].after if self.steps else self.dealt


def _expect(lines: Sequence[Line], at: int, expected: Sequence[str]) -> int:
    for index, text in enumerate(expected, at):
        if index == len(lines):
            raise BadRecord(f"it should be followed by {text!a}", lines[-1])
        if not lines[index].says(text):
            raise BadRecord(f"the shuffle and the rules give {text!a}", lines[index])
    return at + len(expected)


def _step(key: Key, state: Round, line: Line) -> tuple[Step, list[str]]:
    """The move on this line, and the lines that it gives."""
    seat, verb, action = notation.read_move(line.text)
    if verb in ("claims", "passes on"):
        engine.apply(state, seat, action, Reshuffle(key, state))  # Only to see that it was allowed.
        expected = [notation.answer_line(state, seat, claims=verb == "claims")]
        return Step(seat, action, True, state, state, line.number), expected
    after, automatic = engine.apply(state, seat, action, Reshuffle(key, state)), line.text.endswith("*")
    if verb == "steals" and state.phase is Phase.DRAW:
        raise ValueError("no steal is settled before the player on turn has drawn")
    if engine.unsettled(after):  # A record has the steals where they took effect, so nothing has to wait.
        after = engine.settle(after, Reshuffle(key, after))
    held = notation.HELD in line.text and any(event.did is Did.STOLE for event in state.events[-1:])
    step = Step(seat, action, not automatic and verb != "steals", state, after, line.number, held)
    return step, notation.move_lines(state, after, action, automatic=automatic, held=held)


def play_round(record: Record, index: int) -> Played:
    lines, key, seats = record.rounds[index], record.key, record.seats
    if index >= len(record.rules.rounds):
        raise BadRecord("the rules have no more rounds", lines[0])
    number, dealer = record.rules.rounds[index], (key.first_dealer(seats) + index) % seats
    played = Played(engine.deal(record.rules, number, seats, dealer, Shuffle(key, number)), [])
    at = _expect(lines, 0, notation.deal_lines(played.dealt))
    while at < len(lines):
        if (holder := notation.HOLDER.fullmatch(lines[at].text)) and int(holder[1]) <= seats:
            at += 1
            continue
        line = lines[at + (lines[at].text == notation.RESHUFFLE and at + 1 < len(lines))]
        try:
            step, expected = _step(key, played.last, line)
        except Refusal as refusal:
            raise BadRecord(f"the rules do not allow it ({refusal.code.replace('-', ' ')})", line) from None
        except ValueError as error:
            raise BadRecord(str(error).encode("ascii", "replace").decode()[:200], line) from None
        at = _expect(lines, at, expected)
        played.steps.append(step)
    return played


class Verified(NamedTuple):
    record: Record
    moves: int
    totals: list[int]
    finished: bool


def verify(text: str) -> Verified:
    """Raises `BadRecord`, which names the first thing that is."""
    record = read(text)
    totals, moves, over = [0] * record.seats, 0, 0
    for index, lines in enumerate(record.rounds):
        if over < index:
            raise BadRecord("the round before it is not over", lines[0])
        played = play_round(record, index)
        moves += len(played.steps)
        if played.last.phase is Phase.OVER:
            over, totals = over + 1, [sum(each) for each in zip(totals, played.last.points(), strict=True)]
    if not (record.rounds and record.ending):
        raise BadRecord(f"the record is cut short before its {'totals' if record.rounds else 'first round'}")
    finished = over == len(record.rules.rounds)
    if over == len(record.rounds) and not finished:
        raise BadRecord(f"round {record.rules.rounds[over]} is missing", record.ending[0])
    expected = [notation.numbers("totals", totals), notation.FINISHED if finished else notation.CUT_SHORT]
    if extra := record.ending[_expect(record.ending, 0, expected) :]:
        raise BadRecord("nothing may follow the end", extra[0])
    return Verified(record, moves, totals, finished)
