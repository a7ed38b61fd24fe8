"""The private hand panel, which is enough to play from."""

from cogs.ui import hand, moves, parts, sheets
from cogs.ui.blocks import (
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
from cogs.ui.controls import control
from cogs.ui.voice import Voice
from game import clock
from game.actions import Discard
from game.cards import JOKER, Card
from game.laying import best_lay_down
from game.melds import Meld
from game.seats import Presence
from game.state import Did, Phase
from game.table import Status, Table
from game.view import SeatView, seat_view

_MOVES_SHOWN = 3


def render(voice: Voice, table: Table, seat: int | None, *, doubt: Card | None = None) -> Screen:
    """The panel for a seat. `doubt` is a discard that the player has to confirm."""
    if seat is None or table.round is None:
        key = "refused-not-seated" if seat is None else "panel-lobby"
        return Screen(box(GREY, text(voice(key if table.is_open else "refused-table-closed"))))
    if not table.is_open:
        return _over(voice, table, seat)
    if (presence := table.seats[seat].presence) is not Presence.HERE:
        back = button(voice("button-come-back"), control("hand", table.id), Style.BLUE)
        return Screen(box(GREY, text(voice(f"panel-{presence}")), row(back)))
    view = seat_view(table.round, seat)
    return voice.fit(lambda voice: _in_play(voice, table, view, doubt))


def left_with(voice: Voice, table: Table, seat: int) -> str:
    """How the last finished round went for this seat."""
    sheet = table.sheets[-1]
    if sheet.winner == seat:
        return voice("you-went-out", number=sheet.number)
    cards = voice.cards(sheet.hands[seat], 25)
    return voice("you-were-left", number=sheet.number, cards=cards, count=sheet.points[seat])


def _over(voice: Voice, table: Table, seat: int) -> Screen:
    if table.status is not Status.FINISHED:
        return Screen(box(GREY, text(voice(f"game-{table.status}"))))
    return Screen(box(GREY, text(left_with(voice, table, seat), f"🏆 **{sheets.winners(voice, table)}**")))


def _others(voice: Voice, table: Table, view: SeatView) -> list[str]:
    """How many cards everyone else holds, and the melds."""
    public, seats = view.public, len(table.seats)

    def holding(index: int) -> str:
        if index == view.seat:
            return voice("your-melds")
        # Counted as between turns, so that a draw alone is no reason to edit everyone's panel.
        drawn = index == public.turn and public.phase is Phase.PLAY and index not in public.owners
        return f"{voice.name(table.seats[index])}: {parts.card_count(voice, public.counts[index] - drawn)}"

    others = [(view.seat + step) % seats for step in range(1, seats)]
    waiting = [holding(index) for index in others if index not in public.owners]
    return [small(" · ".join(waiting)), *parts.meld_lines(voice, public, holding)]


def _news(voice: Voice, table: Table, view: SeatView) -> str:
    if lost := view.outbid:
        name, card = voice.name(table.seats[lost.seat]), voice.cards(lost.cards)
        return voice("claim-lost" if lost.did is Did.STOLE else "claim-void", name=name, card=card)
    if len(view.fresh) == 2:
        return voice("claim-won", card=voice.card(view.fresh[0]), extra=voice.card(view.fresh[1]))
    return ""


def _waiting(voice: Voice, table: Table, view: SeatView) -> list[Block]:
    turn = voice("turn-of", name=voice.name(table.seats[view.public.turn]))
    if not view.may_steal:
        return [text(turn)]
    upcard = view.public.discards[-1]
    helps = view.helps(upcard)
    if view.claimed or view.passed:
        offer = voice("steal-claimed" if view.claimed else "steal-passed", card=voice.card(upcard))
    else:
        offer = voice("steal-helps" if helps else "steal-open", card=voice.card(upcard))
        if helps and view.public.goal.whole_hand:
            offer += " " + voice("steal-whole-hand")
    if clock.waits_for(table, view.seat):
        offer += " " + voice("steal-time", seconds=clock.TIMINGS[table.setup.pace].window)
    return [text(turn, offer), moves.steal_row(voice, table, view, helps)]


def _doubt(voice: Voice, table: Table, view: SeatView, card: Card) -> list[Block]:
    singles = moves.single_moves(voice, view, card)
    confirm = control("sure", table.id, table.step_key, card)
    return [
        text(voice("doubt-fits" if singles else "doubt-joker", card=voice.card(card))),
        *moves.single_rows(voice, table, singles),
        row(
            button(voice("button-discard-anyway", card=voice.label(card)), confirm, Style.RED),
            button(voice("button-back"), control("hand", table.id)),
        ),
    ]


def _tools(voice: Voice, table: Table, view: SeatView) -> Block:
    seat = table.seats[view.seat]
    can_move = table.status is Status.PLAYING and (view.may_steal or (view.on_turn and not view.held))
    can_wish = len(table.seats) > 2 and view.public.rules.steal_limit != 0
    wishes = voice("button-wishes") + (f" ({len(seat.wishes)})" if seat.wishes else "")
    return row(
        button(voice("button-hint"), control("hint", table.id)) if can_move else None,
        button(wishes, control("wishes", table.id)) if can_wish else None,
        button(voice("button-more"), control("more", table.id)),
    )


def _in_play(voice: Voice, table: Table, view: SeatView, doubt: Card | None) -> Screen:
    public, by_rank = view.public, table.seats[view.seat].preferences.by_rank
    acting = table.status is Status.PLAYING and view.on_turn and not view.held
    laying = acting and public.phase is Phase.PLAY
    lay_down: tuple[Meld, ...] | None = None
    if laying and not view.down:
        lay_down = best_lay_down(view.hand, public.goal, public.melds)
    shown = hand.render(voice, view, by_rank, lay_down)
    # While laying, room is short, and only a steal can have happened since the player last looked.
    stolen = int(laying and any(event.did is Did.STOLE for event in public.events[-1:]))

    above = [
        text(
            f"**{parts.round_title(voice, table, public.number)}** · 🎯 {voice(f'goal-{public.number}')}",
            *_others(voice, table, view),
        ),
        divider(),
        text(shown.text),
        divider(),
        text(
            *parts.last_moves(voice, table, public, _MOVES_SHOWN if not laying else stolen),
            _news(voice, table, view),
            f"{'### ' if voice.deck else ''}{parts.upcard(voice, public)}",
        ),
    ]
    below = [_tools(voice, table, view), *([] if laying else parts.end_vote(voice, table))]
    if table.status is Status.PAUSED:
        middle = [text(parts.paused(voice, table)), row(parts.resume_button(voice, table))]
    elif view.held:
        held = voice.card(view.held.card) if isinstance(view.held, Discard) else ""
        key = "held-discard" if held else "held-out"
        middle = [text(voice(key, card=held, upcard=voice.card(public.discards[-1])))]
    elif not acting:
        middle = _waiting(voice, table, view)
    elif not laying:
        # Draw goes where no card or Steal button ever is, so a late or doubled tap does no harm.
        prompt = voice("prompt-draw") + parts.deadline(voice, table)
        middle, below = below, [text(prompt), moves.draw_row(voice, table, view)]
    elif doubt:
        middle, below = _doubt(voice, table, view, doubt), []
    else:
        middle = moves.laying_rows(voice, table, view, lay_down)
        better = bool(middle[0])  # There is something to lay.
        # The container, the prompt and a notice take one component each.
        room = MAX_COMPONENTS - 3 - sum(1 for block in walk([*above, *middle, *below]) if block)
        cards = moves.discard_rows(voice, table, view, set() if better else set(shown.spare) - {JOKER}, room)
        prompt = voice("prompt-or-discard" if better else "prompt-discard")
        if any(block.get("style") == Style.BLUE for block in walk(cards)) and not voice.text_only:
            prompt += " " + voice("prompt-blue")
        middle += [text(prompt + parts.deadline(voice, table)), *cards]
    choosing = laying and (
        doubt is not None or any(block.get("type") == Kind.SELECT for block in walk(middle))
    )
    return Screen(box(GOLD if acting else FELT, *above, *middle, *below), engrossing=choosing)
