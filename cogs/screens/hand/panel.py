"""The private hand panel: what to do now, the cards, and the controls that apply. It is enough to play from.

A phone shows a message from its bottom edge up. So the tools come last and keep their places, and the goal
and the hand sit right above the controls.
"""

from typing import NamedTuple

from cogs.screens import speech
from cogs.screens.blocks import (
    FELT,
    GOLD,
    GREY,
    MAX_COMPONENTS,
    Block,
    Kind,
    Screen,
    Style,
    box,
    button,
    divider,
    row,
    small,
    text,
    walk,
)
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter
from cogs.screens.hand import ending, hand, moves, plans, prompts, recap
from cogs.screens.table import parts, votes
from game.advice.reading import Reading, read, worth_stealing
from game.cards import Card
from game.table.seats import Presence
from game.table_view import Phase, PlayerView, Status, TableView
from game.view import SeatView


def render(fmt: Formatter, player: PlayerView, *, doubt: Card | None = None) -> Screen:
    """The panel for a seat. `doubt` is a discard that the player has to confirm."""
    table, seat = player.table, player.seat
    if seat is None or table.round is None:
        key = f"refused-{player.why_no_seat}" if seat is None else "panel-lobby"
        return Screen(box(GREY, text(fmt(key if table.is_open else "refused-table-closed"))))
    if not table.is_open:
        return ending.render(table.kind, fmt, table, seat)
    if (presence := table.seats[seat].presence) is not Presence.HERE:
        back = button(fmt("button-come-back"), control("hand", table.id), Style.BLUE)
        return Screen(
            box(GREY, text(fmt(f"panel-{presence}")), row(parts.withdraw_button(fmt, player), back))
        )
    return fmt.fit(lambda fmt: _in_play(fmt, player, doubt))


class _Now(NamedTuple):
    """What a player can do at the moment."""

    prompt: list[str]
    controls: list[Block]


def _has_steals(table: TableView) -> bool:
    """With two seats, only a round's first upcard can be stolen."""
    return len(table.seats) > 2 and table.setup.rules.steal_limit != 0


def _tools(fmt: Formatter, player: PlayerView, *, may_move: bool) -> Block:
    """Hint comes and goes, so it is last."""
    table = player.table
    wishes = fmt("button-wishes") + (f" ({len(player.wishes)})" if player.wishes else "")
    return row(
        button(fmt("button-more"), control("more", table.id)),
        button(wishes, control("wishes", table.id)) if _has_steals(table) else None,
        button(fmt("button-hint"), control("hint", table.id))
        if may_move and table.setup.rules.hints
        else None,
    )


def _between_plays(fmt: Formatter, player: PlayerView) -> _Now:
    """Whenever the player has no card to lay or discard.

    Out of turn, a line of text keeps the place of Draw and Take, so that no tap meant for Steal lands there.
    """
    table, view = player.table, player.dealt
    turn_of, last_row = fmt("turn-of", name=fmt.name(table.seats[view.public.turn])), {}
    below: list[Block] = []
    if table.status is Status.PAUSED:
        lines = [*prompts.paused(fmt, table, view), parts.upcard(fmt, view.public)]
        last_row = row(votes.resume_button(fmt, table, view.seat))
    elif view.held:
        lines = [prompts.held(fmt, table, view)]
    elif view.on_turn and player.plan:
        lines = [fmt("plan-playing")]
    elif view.on_turn:
        lines = [prompts.pick_up(fmt, view), prompts.deadline(fmt, table)]
        last_row = moves.pick_up_row(fmt, table, view)
    elif view.may_steal:
        advised = view.public.rules.hints and worth_stealing(view)
        lines = prompts.offer(fmt, player, advised)
        last_row, below = moves.steal_row(fmt, table, view, advised), [divider(), text(turn_of)]
    else:
        lines, below = [turn_of], [divider(), text(parts.upcard(fmt, view.public))]
    questions = [*parts.request(fmt, table), *votes.open_votes(fmt, table, view.seat)]
    planning = row(parts.plan_button(fmt, player)) if table.setup.pace.timing.by_days else {}
    return _Now([*lines, prompts.steal_news(fmt, table, view)], [*questions, planning, last_row, *below])


def _playing(fmt: Formatter, player: PlayerView, reading: Reading, doubt: Card | None, room: int) -> _Now:
    """The cards stay where they are while a discard is in doubt, so that another can be chosen."""
    table, view = player.table, player.dealt
    advised, at = reading.to_lay if view.public.rules.hints else None, (table.id, table.step_key)
    all_alike = len(reading.discards) == len(set(view.hand))
    best = () if all_alike else reading.discards
    if doubt:
        singles = moves.single_moves(fmt, view, advised, doubt)
        prompt = prompts.doubt(fmt, view, doubt, fits=bool(singles))
        answers = row(
            button(
                fmt("button-discard-anyway", card=fmt.label(doubt)), control("sure", *at, doubt), Style.RED
            ),
            button(fmt("button-back"), control("hand", table.id)),
        )
        above = [*moves.single_rows(fmt, table, singles), answers]
    else:
        above = moves.laying_rows(fmt, table, view, reading, advised)
        prompt = prompts.play(fmt, view, advised, best, can_lay=any(above) and not view.public.rules.hints)
        above.insert(0, row(button(fmt("button-undo"), control("undo", *at)) if view.may_undo else None))
    cards = moves.discard_rows(fmt, player, best, room - len(walk(filter(None, above))))
    return _Now([prompt, prompts.deadline(fmt, table)], [*above, *cards])


def _table(fmt: Formatter, table: TableView, view: SeatView, *, picked_up: bool) -> Block:
    """The others' moves have been read before the draw, and the totals matter between rounds."""
    new_round = recap.leads_with_result(table, view)
    totals = table.sheets and (new_round or table.status is Status.PAUSED)
    on_a_button = table.status is Status.PLAYING and (view.on_turn or view.may_steal)
    return text(
        recap.left_with(fmt, table, view.seat) if new_round else "",
        small(recap.totals(fmt, table, view.seat)) if totals else "",
        *recap.seats(fmt, table, view, deeds=not picked_up, upcard_named=on_a_button),
    )


def _cards(
    fmt: Formatter, player: PlayerView, reading: Reading, *, picked_up: bool, doubting: bool
) -> list[Block]:
    table, view = player.table, player.dealt
    title, waiting = [f"**{fmt('hand-title')}**"], not (view.on_turn and table.status is Status.PLAYING)
    if waiting or not view.public.turns:
        title.append(fmt("cards", count=len(view.hand)))
    if waiting or table.kind.title:
        title.append(parts.round_title(fmt, table, view.public.number))
    goal = fmt("goal-down") if view.down else fmt.goal(view.public.goal)
    own = [
        text(f"🎯 **{goal}**", small(" · ".join(title)), hand.render(fmt, player, reading)),
        text(hand.status(fmt, view, reading, picked_up=picked_up)),
    ]
    others = {} if doubting else _table(fmt, table, view, picked_up=picked_up)
    # A screen reader starts at the top, and has no bottom edge to keep the hand near.
    return [*own, others] if fmt.text_only else [divider(), *((others, divider()) if others else ()), *own]


def _aloud(block: Block) -> Block:
    return block and {**block, "content": speech.aloud(block["content"])}


def _in_play(fmt: Formatter, player: PlayerView, doubt: Card | None) -> Screen:
    table, view, reading = player.table, player.dealt, read(player.dealt)
    running = table.status is Status.PLAYING
    acting = running and view.on_turn and not (view.held or player.plan)
    picked_up = acting and view.public.phase is Phase.PLAY
    cards = _cards(fmt, player, reading, picked_up=picked_up, doubting=picked_up and doubt is not None)
    tools = _tools(fmt, player, may_move=acting or (running and view.may_steal))
    if picked_up:
        # The container, the prompt and a notice take one each.
        now = _playing(
            fmt, player, reading, doubt, MAX_COMPONENTS - 3 - len(walk(filter(None, [*cards, tools])))
        )
    else:
        now = _between_plays(fmt, player)
    prompt = text(*now.prompt, *plans.report_lines(fmt, player))
    if fmt.spelled:
        prompt, *cards = map(_aloud, (prompt, *cards))
    choosing = any(block.get("type") == Kind.SELECT for block in walk(now.controls))
    return Screen(
        box(GOLD if acting else FELT, prompt, *cards, *now.controls, tools),
        mid_choice=choosing,
        read_aloud=fmt.text_only,
    )


def welcome(fmt: Formatter, player: PlayerView) -> Screen:
    """A first-time player's panel in the lobby."""
    offer = button(fmt("button-guide"), control("guide", "new"), Style.BLUE)
    return Screen(box(GREY, text(fmt("guide-offer"), small(fmt("panel-lobby"))), row(offer)))
