"""Pieces that the table and the hand panel both show. They hold public facts only."""

from collections.abc import Callable

from cogs.ui.blocks import Block, Style, button, row, small, text
from cogs.ui.controls import control
from cogs.ui.voice import Voice, timestamp
from game import clock, seating
from game.melds import Meld
from game.rules import ALL_ROUNDS
from game.state import Did
from game.table import Table
from game.view import PublicView

_CARDS_IN_A_MOVE = 5
_CARDS_ACROSS = 9


def round_title(voice: Voice, table: Table, number: int) -> str:
    rounds = table.setup.rules.rounds
    key = "round-title" if rounds == ALL_ROUNDS[: len(rounds)] else "round-title-short"
    return voice(key, number=number, step=rounds.index(number) + 1, count=len(rounds))


def card_count(voice: Voice, count: int) -> str:
    return voice("last-card") if count == 1 else voice("cards", count=count)


def upcard(voice: Voice, view: PublicView) -> str:
    if not view.discards:
        return voice("pile-empty")
    return voice("pile-upcard", card=voice.card(view.upcard)) if view.upcard else voice("pile-dead")


def melds_by_owner(view: PublicView) -> dict[int, list[tuple[int, Meld]]]:
    """Each seat's melds, with the numbers that the controls use."""
    owned: dict[int, list[tuple[int, Meld]]] = {}
    for number, (owner, meld) in enumerate(zip(view.owners, view.melds, strict=True), 1):
        owned.setdefault(owner, []).append((number, meld))
    return owned


def meld_lines(voice: Voice, view: PublicView, heading: Callable[[int], str]) -> list[str]:
    """Each owner's heading, then their melds, as many to a line as a phone shows."""
    lines = []
    for owner, melds in melds_by_owner(view).items():
        lines.append(small(heading(owner)))
        room = 0
        for number, meld in melds:
            shown, width = f"`{number}` {voice.meld(meld)}", 1 + len(meld.cards) + len(meld.swaps())
            if width <= room and not voice.spelled:
                lines[-1] += f"\N{EN SPACE}{shown}"
            else:
                lines.append(shown)
                room = _CARDS_ACROSS
            room -= width
    return lines


def last_moves(voice: Voice, table: Table, view: PublicView, count: int) -> list[str]:
    lines: list[str] = []
    for event in reversed(view.events):
        if len(lines) == count:
            break
        if event.did is not Did.DREW:
            name, cards = voice.name(table.seats[event.seat]), voice.cards(event.cards, _CARDS_IN_A_MOVE)
            lines.insert(0, small(voice(f"did-{event.did}", name=name, cards=cards)))
    return lines


def deadline(voice: Voice, table: Table) -> str:
    when = clock.deadline(table)
    return " " + voice("deadline", when=timestamp(when)) if when else ""


def paused(voice: Voice, table: Table) -> str:
    key = "paused" if any(seat.here for seat in table.seats) else "paused-deserted"
    return voice(key, when=timestamp(clock.expiry(table)))


def to_hand(voice: Voice, table: Table | None, user_id: int) -> Block:
    """The way back from a page that a player has opened in mid-game."""
    if table is None or table.round is None or table.seat_of(user_id) is None:
        return {}
    return row(button(voice("button-to-hand"), control("hand", table.id), Style.BLUE))


def resume_button(voice: Voice, table: Table) -> Block:
    return button(voice("button-resume"), control("resume", table.id), Style.GREEN)


def hand_over_button(voice: Voice, table: Table) -> Block:
    label = voice("button-hand-over")
    if votes := len(table.handover_votes):
        label += f" ({votes}/{votes + seating.handover_votes_missing(table)})"
    return button(label, control("handover", table.id, table.upcard_key))


def end_vote(voice: Voice, table: Table) -> list[Block]:
    if not table.end_votes:
        return []
    name = voice.name(table.seats[table.end_votes[0]])
    return [
        text(voice("end-vote", name=name, count=max(1, seating.end_votes_missing(table)))),
        row(
            button(voice("button-agree"), control("agree", table.id), Style.RED),
            button(voice("button-play-on"), control("playon", table.id)),
        ),
    ]
