"""A closed game's review: its costliest decisions, its turns face up, and its record."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.screens.blocks import (
    FELT,
    GOLD,
    MAX_OPTIONS,
    Block,
    Screen,
    Style,
    Upload,
    box,
    button,
    divider,
    download,
    option,
    row,
    select,
    small,
    text,
)
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter, timestamp
from cogs.screens.hand import hand, recap
from cogs.screens.results import reasons
from cogs.screens.table import parts
from game.actions import Action, Discard, Draw, LayDown, LayOff, Steal, Take
from game.advice.judging import Mistake
from game.advice.reading import Reading, read
from game.cards import Card
from game.records import puzzle
from game.records.record import Record
from game.records.review import Finding, Frame, Holders, Judged, holders
from game.rules import MAX_TURNS
from game.table.seats import Seat
from game.table_view import Did, Event, Phase, PlayerView
from game.view import SeatView

_CARDS_IN_A_MOVE = 8


class Game(NamedTuple):
    id: int
    ended_at: float
    record: Record
    seats: Sequence[Seat]  # As they were at the end, or at some moment.
    seat: int  # The reader's seat.
    holder: int
    reader: Seat

    def when(self, fmt: Formatter, then: Holders) -> "Game":
        """Only a seat's last holder has a stored name."""
        seats = [
            seat if holder == last else unnamed(fmt, at)
            for at, (seat, holder, last) in enumerate(
                zip(self.seats, then, holders(self.record), strict=True)
            )
        ]
        if then[self.seat] == self.holder:
            seats[self.seat] = self.reader
        return self._replace(seats=seats)


def unnamed(fmt: Formatter, index: int) -> Seat:
    return Seat(index + 1, fmt("review-seat", number=index + 1))


def move(fmt: Formatter, tense: str, action: Action, upcard: Card | None) -> str:
    kind, cards = "pass", [upcard] if upcard else []
    match action:
        case Draw():
            kind = "draw"
        case Take():
            kind = "take"
        case Steal():
            kind = "steal"
        case Discard(card):
            kind, cards = "discard", [card]
        case LayDown(melds):
            kind, cards = "lay-down", [card for meld in melds for card in meld.cards]
        case LayOff(fits):
            kind, cards = "lay-off", [fit.card for fit in fits]
    return fmt(f"review-{tense}-{kind}", cards=fmt.cards(cards, _CARDS_IN_A_MOVE))


def cost(fmt: Formatter, mistake: Mistake) -> str:
    return fmt("review-cost", count=puzzle.points(mistake))


def when(fmt: Formatter, finding: Finding) -> str:
    return fmt("review-when", number=finding.state.number, count=finding.turn)


def table_then(fmt: Formatter, finding: Finding, player: PlayerView) -> Block:
    facts = f"**{when(fmt, finding)}** · {parts.upcard(fmt, player.dealt.public)}"
    return text(small(facts), *recap.seats(fmt, player.table, player.dealt, deeds=True))


def hand_then(fmt: Formatter, player: PlayerView, reading: Reading) -> Block:
    goal = fmt("goal-down") if player.dealt.down else fmt.goal(player.dealt.public.goal)
    return text(f"🎯 **{goal}**", small(f"**{fmt('hand-title')}**"), hand.render(fmt, player, reading))


def judgement(fmt: Formatter, game: Game, view: SeatView, mistake: Mistake) -> tuple[str, str]:
    upcard, why = view.public.upcard, reasons.why(fmt, game.seats, view, mistake)
    return (
        f"❌ {move(fmt, 'did', mistake.did, upcard)}",
        f"💡 {move(fmt, 'better', mistake.better, upcard)} {why}",
    )


def covered(fmt: Formatter, *lines: str) -> str:
    """As one spoiler. Text that is read aloud is left open, and comes after the button that tries again."""
    said = "\n".join(lines)
    return said if fmt.text_only else f"||{said}||"


def how_to_uncover(fmt: Formatter) -> str:
    return "" if fmt.text_only else small(fmt("review-covered"))


def _position(fmt: Formatter, game: Game, finding: Finding) -> list[Block]:
    game = game.when(fmt, finding.holders)
    player = finding.as_seen(game.seats)
    view, mistake = player.dealt, finding.mistake
    # The move that was made is covered too, since it tells the answer wherever there are only two.
    answer = text(how_to_uncover(fmt), covered(fmt, *judgement(fmt, game, view, mistake)), cost(fmt, mistake))
    again = row(
        button(fmt("button-try-again"), control("retry", game.id, puzzle.place(finding), ""), Style.BLUE)
    )
    return [
        table_then(fmt, finding, player),
        hand_then(fmt, player, read(view)),
        text(hand.status(fmt, view, read(view), picked_up=False)),
        divider(),
        *([again, answer] if fmt.text_only else [answer, again]),
    ]


def _download_button(fmt: Formatter, game_id: int) -> Block:
    return button(fmt("button-download"), control("record", game_id))


def _turns(game: Game, round: int, turn: int, which: str, shown: int) -> str:
    """`shown` is the decision to come back to."""
    return control("turns", game.id, round, turn, f"{which}.{shown}" if shown else which)


def decisions(
    fmt: Formatter, game: Game, judged: Judged, shown: int, note: str = "", left_at: Sequence[int] = ()
) -> Screen:
    """`left_at` is the round and turn at which the reader left off stepping through."""
    found = judged.findings
    finding = found[min(shown, len(found) - 1)] if found else None

    def render(fmt: Formatter) -> Screen:
        verdict = fmt("review-found" if found else "review-clean", count=len(found) or judged.decisions)
        tabs = [
            button(
                fmt("button-decision", number=at + 1, count=puzzle.points(each.mistake)),
                control("decision", game.id, at),
                live=each is not finding,
            )
            for at, each in enumerate(found if len(found) > 1 else ())
        ]
        round, turn = left_at or ((finding.round, finding.turn) if finding else (0, 0))
        start, style = _turns(game, round, turn, "open", shown), Style.GREY if finding else Style.BLUE
        step = button(fmt("button-step-through"), start, style)
        heading = f"### 🔍 {fmt('button-review')}", small(timestamp(game.ended_at, "f"))
        return Screen(
            box(
                GOLD,
                text(*heading, small(note), verdict),
                *([divider(), *_position(fmt, game, finding)] if finding else []),
                row(*tabs),
                row(step, _download_button(fmt, game.id)),
            )
        )

    return fmt.fit(render)


def _deed(fmt: Formatter, event: Event) -> str:
    if event.did is Did.STOLE:
        return fmt("turns-stole", card=fmt.card(event.cards[0]), extra=fmt.card(event.cards[1]))
    key = "turns-drew" if event.did is Did.DREW else f"recap-{event.did}"
    return fmt(key, cards=fmt.cards(event.cards, _CARDS_IN_A_MOVE))


def _story(fmt: Formatter, game: Game, frame: Frame) -> list[str]:
    deeds: dict[int, list[str]] = {}
    for event in frame.events:
        if event.did is not Did.RESHUFFLED:
            deeds.setdefault(event.seat, []).append(_deed(fmt, event))
    lines = [f"👉 **{fmt.name(game.seats[seat])}** {', '.join(each)}" for seat, each in deeds.items()]
    if any(event.did is Did.RESHUFFLED for event in frame.events):
        lines.append(small(fmt("did-reshuffled")))
    if not frame.turn:
        lines.append(fmt("turns-first", name=fmt.name(game.seats[frame.public.turn])))
    if frame.public.phase is not Phase.OVER:
        lines.append(small(f"{parts.upcard(fmt, frame.public)} · {fmt('stock', count=frame.public.stock)}"))
        return lines + [fmt("turns-cut-short")] * (frame.turn == frame.turns)
    if () not in frame.hands:
        return [*lines, fmt("round-blocked")]
    return [*lines, fmt("round-won", name=fmt.name(game.seats[frame.hands.index(())]))]


def _turn_name(fmt: Formatter, turn: int, turns: int) -> str:
    return fmt("turns-turn", number=turn, count=turns) if turn else fmt("turns-deal")


def _ways(fmt: Formatter, game: Game, frame: Frame, shown: int) -> list[Block]:
    rules, rounds = game.record.rules, len(game.record.rounds)
    gap = frame.turns // (MAX_OPTIONS - 2) + 1
    listed = sorted({*range(0, frame.turns, gap), frame.turn, frame.turns})
    turns = [option(_turn_name(fmt, turn, frame.turns), turn, turn == frame.turn) for turn in listed]
    numbers = [
        option(fmt("turns-round", number=number), at, at == frame.round)
        for at, number in enumerate(rules.rounds[:rounds])
    ]
    before = (frame.round, frame.turn - 1) if frame.turn else (frame.round - 1, MAX_TURNS)
    after = (frame.round, frame.turn + 1) if frame.turn < frame.turns else (frame.round + 1, 0)
    return [
        select(fmt("pick-round"), _turns(game, 0, 0, "round", shown), numbers) if rounds > 1 else {},
        select(fmt("pick-turn"), _turns(game, frame.round, 0, "turn", shown), turns),
        row(
            button(fmt("button-previous"), _turns(game, *before, "back", shown), live=before[0] >= 0),
            button(
                fmt("button-next"),
                _turns(game, *after, "on", shown),
                Style.BLUE,
                live=after[0] < rounds,
            ),
            button(fmt("button-review"), control("decision", game.id, f"{shown}.{frame.round}.{frame.turn}")),
        ),
    ]


def turn(fmt: Formatter, game: Game, frame: Frame, shown: int = 0) -> Screen:
    game, public, melds = game.when(fmt, frame.holders), frame.public, parts.melds_by_owner(frame.public)

    def render(fmt: Formatter) -> Screen:
        lines = []
        for index, (seat, cards) in enumerate(zip(game.seats, frame.hands, strict=True)):
            worth = fmt("points", count=public.rules.points(cards))
            lines += [
                small(f"**{fmt.name(seat)}** · {fmt('cards', count=len(cards))} · {worth}"),
                fmt.cards(hand.in_order(cards, by_rank=not public.goal.runs)),
                *parts.packed_melds(fmt, melds.get(index, ())),
            ]
        title = f"**{fmt('turns-round', number=public.number)}** · {_turn_name(fmt, frame.turn, frame.turns)}"
        return Screen(
            box(
                FELT,
                text(title, f"🎯 **{fmt.goal(public.goal)}**"),
                text(*lines),
                divider(),
                text(*_story(fmt, game, frame)),
                *_ways(fmt, game, frame, shown),
            )
        )

    return fmt.fit(render)


def record_file(fmt: Formatter, game_id: int, record: str) -> Screen:
    upload = Upload(f"hollywood-{game_id:x}.txt", bytes, (record.encode(),))
    return Screen([text(fmt("record-about", file=upload.name)), download(upload)], upload)


def unplayable(fmt: Formatter, game_id: int) -> Screen:
    return Screen([text(f"⚠️ {fmt('review-unplayable')}"), row(_download_button(fmt, game_id))])
