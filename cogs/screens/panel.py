"""The private hand panel, which is enough to play from."""

from cogs.screens import hand, moves, parts, sheets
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
from game.actions import Discard
from game.cards import JOKER, Card
from game.laying import best_lay_down
from game.melds import Meld
from game.seats import Presence
from game.table_view import Did, Event, Phase, PlayerView, Status, TableView
from game.view import SeatView

_MOVES_SHOWN = 3


def render(fmt: Formatter, player: PlayerView, *, doubt: Card | None = None) -> Screen:
    """The panel for a seat. `doubt` is a discard that the player has to confirm."""
    table, seat = player.table, player.seat
    if seat is None or table.round is None:
        key = "refused-not-seated" if seat is None else "panel-lobby"
        return Screen(box(GREY, text(fmt(key if table.is_open else "refused-table-closed"))))
    if not table.is_open:
        return _over(fmt, table, seat)
    if (presence := table.seats[seat].presence) is not Presence.HERE:
        back = button(fmt("button-come-back"), control("hand", table.id), Style.BLUE)
        return Screen(box(GREY, text(fmt(f"panel-{presence}")), row(back)))
    return fmt.fit(lambda fmt: _in_play(fmt, player, doubt))


def left_with(fmt: Formatter, table: TableView, seat: int) -> str:
    """How the last finished round went for this seat."""
    sheet = table.sheets[-1]
    if sheet.winner == seat:
        return fmt("you-went-out", number=sheet.number)
    cards = fmt.cards(sheet.hands[seat], 25)
    return fmt("you-were-left", number=sheet.number, cards=cards, count=sheet.points[seat])


def _over(fmt: Formatter, table: TableView, seat: int) -> Screen:
    if table.status is not Status.FINISHED:
        return Screen(box(GREY, text(fmt(f"game-{table.status}"))))
    return Screen(box(GREY, text(left_with(fmt, table, seat), f"🏆 **{sheets.winners(fmt, table)}**")))


def _others(fmt: Formatter, table: TableView, view: SeatView) -> list[str]:
    """How many cards everyone else holds, and the melds."""
    public, seats = view.public, len(table.seats)

    def holding(index: int) -> str:
        if index == view.seat:
            return fmt("your-melds")
        # Counted as between turns, so that a draw alone is no reason to edit everyone's panel.
        drawn = index == public.turn and public.phase is Phase.PLAY
        drawn = drawn and (index not in public.owners or public.events[-1:] == (Event(Did.DREW, index),))
        return f"{fmt.name(table.seats[index])}: {parts.card_count(fmt, public.counts[index] - drawn)}"

    others = [(view.seat + step) % seats for step in range(1, seats)]
    waiting = [holding(index) for index in others if index not in public.owners]
    return [small(" · ".join(waiting)), *parts.meld_lines(fmt, public, holding)]


def _news(fmt: Formatter, table: TableView, view: SeatView) -> str:
    if lost := view.outbid:
        name, card = fmt.name(table.seats[lost.seat]), fmt.cards(lost.cards)
        return fmt("claim-lost" if lost.did is Did.STOLE else "claim-void", name=name, card=card)
    if len(view.fresh) == 2:
        return fmt("claim-won", card=fmt.card(view.fresh[0]), extra=fmt.card(view.fresh[1]))
    return ""


def _waiting(fmt: Formatter, player: PlayerView) -> list[Block]:
    table, view = player.table, player.dealt
    turn = fmt("turn-of", name=fmt.name(table.seats[view.public.turn]))
    if not view.may_steal:
        return [text(turn)]
    upcard = view.public.discards[-1]
    helps = view.helps(upcard)
    if view.claimed or view.passed:
        offer = fmt("steal-claimed" if view.claimed else "steal-passed", card=fmt.card(upcard))
    else:
        offer = fmt("steal-helps" if helps else "steal-open", card=fmt.card(upcard))
        if helps and view.public.goal.whole_hand:
            offer += " " + fmt("steal-whole-hand")
    if player.awaited:
        offer += " " + fmt("steal-time", seconds=table.window_seconds)
    return [text(turn, offer), moves.steal_row(fmt, table, view, helps)]


def _doubt(fmt: Formatter, table: TableView, view: SeatView, card: Card) -> list[Block]:
    singles = moves.single_moves(fmt, view, card)
    confirm = control("sure", table.id, table.step_key, card)
    return [
        text(fmt("doubt-fits" if singles else "doubt-joker", card=fmt.card(card))),
        *moves.single_rows(fmt, table, singles),
        row(
            button(fmt("button-discard-anyway", card=fmt.label(card)), confirm, Style.RED),
            button(fmt("button-back"), control("hand", table.id)),
        ),
    ]


def _tools(fmt: Formatter, player: PlayerView) -> Block:
    table, view = player.table, player.dealt
    can_move = table.status is Status.PLAYING and (view.may_steal or (view.on_turn and not view.held))
    can_wish = len(table.seats) > 2 and view.public.rules.steal_limit != 0
    wishes = fmt("button-wishes") + (f" ({len(player.wishes)})" if player.wishes else "")
    return row(
        button(fmt("button-hint"), control("hint", table.id)) if can_move else None,
        button(wishes, control("wishes", table.id)) if can_wish else None,
        button(fmt("button-more"), control("more", table.id)),
    )


def _in_play(fmt: Formatter, player: PlayerView, doubt: Card | None) -> Screen:
    table, view = player.table, player.dealt
    public, by_rank = view.public, player.preferences.by_rank
    acting = table.status is Status.PLAYING and view.on_turn and not view.held
    laying = acting and public.phase is Phase.PLAY
    lay_down: tuple[Meld, ...] | None = None
    if laying and not view.down:
        lay_down = best_lay_down(view.hand, public.goal, public.melds)
    shown = hand.render(fmt, view, by_rank, lay_down)
    # While laying, room is short, and only a steal can have happened since the player last looked.
    stolen = int(laying and any(event.did is Did.STOLE for event in public.events[-1:]))

    above = [
        text(
            f"**{parts.round_title(fmt, table, public.number)}** · 🎯 {fmt(f'goal-{public.number}')}",
            *_others(fmt, table, view),
        ),
        divider(),
        text(shown.text),
        divider(),
        text(
            *parts.last_moves(fmt, table, public, _MOVES_SHOWN if not laying else stolen),
            _news(fmt, table, view),
            f"{'### ' if fmt.deck else ''}{parts.upcard(fmt, public)}",
        ),
    ]
    below = [_tools(fmt, player), *([] if laying else parts.end_vote(fmt, table))]
    if table.status is Status.PAUSED:
        middle = [text(parts.paused(fmt, table)), row(parts.resume_button(fmt, table))]
    elif view.held:
        held = fmt.card(view.held.card) if isinstance(view.held, Discard) else ""
        key = "held-discard" if held else "held-out"
        middle = [text(fmt(key, card=held, upcard=fmt.card(public.discards[-1])))]
    elif not acting:
        middle = _waiting(fmt, player)
    elif not laying:
        # Draw goes where no card or Steal button ever is, so a late or doubled tap does no harm.
        prompt = fmt("prompt-draw") + parts.deadline(fmt, table)
        middle, below = below, [text(prompt), moves.draw_row(fmt, table, view)]
    elif doubt:
        middle, below = _doubt(fmt, table, view, doubt), []
    else:
        middle = moves.laying_rows(fmt, table, view, lay_down)
        better = bool(middle[0])  # There is something to lay.
        # The container, the prompt and a notice take one component each.
        room = MAX_COMPONENTS - 3 - sum(1 for block in walk([*above, *middle, *below]) if block)
        cards = moves.discard_rows(fmt, player, set() if better else set(shown.spare) - {JOKER}, room)
        prompt = fmt("prompt-or-discard" if better else "prompt-discard")
        if any(block.get("style") == Style.BLUE for block in walk(cards)) and not fmt.text_only:
            prompt += " " + fmt("prompt-blue")
        middle += [text(prompt + parts.deadline(fmt, table)), *cards]
    choosing = laying and (
        doubt is not None or any(block.get("type") == Kind.SELECT for block in walk(middle))
    )
    return Screen(box(GOLD if acting else FELT, *above, *middle, *below), mid_choice=choosing)
