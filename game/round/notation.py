"""The lines of a record, as docs/records.md gives them. Seats and melds are numbered from 1."""

import re
from collections.abc import Sequence

from game.actions import (
    DRAW,
    PASS,
    STEAL,
    TAKE,
    Action,
    Discard,
    Fit,
    LayDown,
    LayOff,
    NewMeld,
    Swap,
)
from game.cards import JOKER, format_cards, parse_card, parse_cards
from game.melds import SET_JOKERS, Meld, make_runs, make_set
from game.refusal import Refusal
from game.round.state import Did, Event, Phase, Round

AUTOMATIC, HELD = " *", " (held)"
RESHUFFLE = "reshuffle"
FINISHED, CUT_SHORT = "finished", "ended early"
HOLDER = re.compile(r"([1-8]) goes to (?:a computer|player ([1-9][0-9]{0,3}))")
_MOVE = re.compile(
    r"([1-8]) (draws|takes|steals|claims|passes on|lays down|lays off|melds|swaps|discards) ([^*]+)"
)
_PLAIN: dict[str, Action] = {
    "draws": DRAW,
    "takes": TAKE,
    "steals": STEAL,
    "claims": STEAL,
    "passes on": PASS,
}


def numbers(label: str, values: Sequence[int]) -> str:
    return " ".join([label, *map(str, values)])


def deal_lines(state: Round) -> list[str]:
    return [
        f"round {state.number}",
        f"dealer {state.dealer + 1}",
        *(f"{seat} holds {format_cards(hand)}" for seat, hand in enumerate(state.hands, 1)),
        f"upcard {state.discards[-1]}",
    ]


def answer_line(state: Round, seat: int, *, claims: bool) -> str:
    return f"{seat + 1} {'claims' if claims else 'passes on'} {state.discards[-1]}"


def holder_line(seat: int, holder: int) -> str:
    """A `holder` of 0 is a computer."""
    return f"{seat + 1} goes to " + (f"player {holder}" if holder else "a computer")


def _deed(event: Event, before: Round, after: Round, action: Action | None) -> str:
    match event.did, action:
        case Did.DREW, _:
            return f"draws {after.fresh[event.seat][0]}"
        case Did.TOOK, _:
            return f"takes {event.cards[0]}"
        case Did.LAID_DOWN, _:
            return "lays down " + ", ".join(
                format_cards(new.cards) for new in after.melds[len(before.melds) :]
            )
        case Did.MELDED, _:
            return f"melds {format_cards(event.cards)}"
        case Did.LAID_OFF, LayOff(fits):
            return "lays off " + ", ".join(f"{card} on {meld + 1}{' low' * low}" for card, meld, low in fits)
        case Did.SWAPPED, Swap(card, meld):
            return f"swaps {card} on {meld + 1}"
    return f"discards {event.cards[0]}"


def move_lines(
    before: Round, after: Round, action: Action | None, *, automatic: bool, held: bool = False
) -> list[str]:
    """What happened between two states, with the cards as they really fell. `action` is the move on turn."""
    lines: list[str] = []
    for event in after.events[len(before.events) :]:
        if event.did is Did.RESHUFFLED:
            lines.append(RESHUFFLE)
        elif event.did is Did.STOLE:
            lines.append("{} steals {} with {}".format(event.seat + 1, *after.fresh[event.seat]))
            held = True  # A move that follows was chosen before this steal.
        else:
            lines.append(
                f"{event.seat + 1} {_deed(event, before, after, action)}{HELD * held}{AUTOMATIC * automatic}"
            )
    return [*lines, numbers("scores", after.points())] if after.phase is Phase.OVER else lines


def _read_meld(text: str) -> Meld:
    cards = tuple(parse_cards(text))
    if cards.count(JOKER) <= SET_JOKERS and len({card.rank for card in cards if card is not JOKER}) == 1:
        return make_set(cards)._replace(cards=cards)
    for run in make_runs(cards):
        if run.cards == cards:
            return run
    raise Refusal("run-order")


def _read_fit(text: str) -> Fit:
    if not (found := re.fullmatch(r"(\w+) on ([0-9]{1,3})( low)?", text)):
        raise ValueError("a card must be followed by its meld's number, as in 10H on 2")
    return Fit(parse_card(found[1]), int(found[2]) - 1, bool(found[3]))


def read_move(line: str) -> tuple[int, str, Action]:
    """The seat, the verb and the move. Raises ValueError, or a Refusal for cards that make no meld."""
    if not (found := _MOVE.fullmatch(line.removesuffix(AUTOMATIC).removesuffix(HELD))):
        raise ValueError("it is not a move")
    seat, verb, rest = int(found[1]) - 1, found[2], found[3]
    match verb:
        case "lays down":
            return seat, verb, LayDown(tuple(map(_read_meld, rest.split(", "))))
        case "lays off":
            return seat, verb, LayOff(tuple(map(_read_fit, rest.split(", "))))
        case "melds":
            return seat, verb, NewMeld(_read_meld(rest))
        case "swaps":
            return seat, verb, Swap(*_read_fit(rest)[:2])
        case "discards":
            return seat, verb, Discard(parse_card(rest))
    return seat, verb, _PLAIN[verb]
