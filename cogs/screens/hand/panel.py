"""The private hand panel, which is enough to play from.

A phone shows a message from its bottom edge up. So the standing controls come last and keep their places,
the cards and the laying buttons come and go above them, and the goal sits right above the hand.
"""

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
from cogs.screens.hand import ending, hand, moves, plans, recap
from cogs.screens.table import parts, votes
from game.actions import Discard
from game.advice.reading import Reading, breaks_a_meld, read, worth_stealing
from game.cards import Card
from game.table.seats import Presence, Wait
from game.table_view import Did, Event, Phase, PlayerView, Status, TableView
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


def _overview(fmt: Formatter, table: TableView, view: SeatView) -> list[Block]:
    public, limit = view.public, view.public.rules.steal_limit
    facts = [f"**{parts.round_title(fmt, table, public.number)}**", fmt("stock", count=recap.stock(view))]
    facts += [fmt("your-steals", count=limit - public.steals[view.seat])] if limit else []
    totals = recap.totals(fmt, table, view.seat) if table.sheets else ""
    if recap.leads_with_result(table, view):
        result = text(recap.left_with(fmt, table, view.seat), small(totals))
        return [
            result,
            divider(),
            text(small(" · ".join(facts)), *recap.seats(fmt, table, view, busy_only=True)),
        ]
    return [text(small(" · ".join(facts)), small(totals), *recap.seats(fmt, table, view))]


def _news(fmt: Formatter, table: TableView, view: SeatView) -> str:
    if (lost := view.outbid) and recap.is_own_news(table, view, lost):
        name, card = fmt.name(table.seats[lost.seat]), fmt.cards(lost.cards)
        return fmt("claim-lost" if lost.did is Did.STOLE else "claim-void", name=name, card=card)
    if len(view.fresh) == 2 and recap.is_own_news(table, view, Event(Did.STOLE, view.seat, view.fresh[:1])):
        return fmt("claim-won", card=fmt.card(view.fresh[0]), extra=fmt.card(view.fresh[1]))
    return ""


def _offer(fmt: Formatter, player: PlayerView, advised: bool) -> str:
    view = player.dealt
    if not view.may_steal:
        return ""
    card = fmt.card(view.public.discards[-1])
    if (view.claimed or view.passed) and recap.came_this_turn(player.table, view):
        return fmt("seat-claimed" if view.claimed else "seat-passed", card=card)
    if view.claimed or view.passed:
        return fmt("steal-claimed" if view.claimed else "steal-passed", card=card)
    helps = view.public.rules.hints and view.helps(view.public.discards[-1])
    key = "steal-helps" if advised else "steal-costly" if helps else "steal-open"
    sentences = [fmt(key, card=card)]
    # That the table waits for them alone would tell a player without hints that the card helps.
    if player.awaited and (view.public.rules.hints or player.preferences.wait is Wait.ALWAYS):
        sentences.append(fmt("steal-time", seconds=player.table.window_seconds))
    return " ".join(sentences)


def _tools(fmt: Formatter, player: PlayerView) -> Block:
    table, view = player.table, player.dealt
    can_move = table.status is Status.PLAYING and (view.may_steal or (view.on_turn and not view.held))
    wishes = fmt("button-wishes") + (f" ({len(player.wishes)})" if player.wishes else "")
    return row(
        button(fmt("button-hint"), control("hint", table.id), live=can_move)
        if table.setup.rules.hints
        else None,
        button(wishes, control("wishes", table.id)) if _has_steals(table) else None,
        button(fmt("button-more"), control("more", table.id)),
    )


def _has_steals(table: TableView) -> bool:
    """With two seats, only a round's first upcard can be stolen."""
    return len(table.seats) > 2 and table.setup.rules.steal_limit != 0


def _next_to_play(fmt: Formatter, table: TableView, view: SeatView) -> str:
    name = fmt.name(table.seats[view.public.turn])
    return fmt("paused-on-your-turn") if view.on_turn else fmt("paused-on-turn", name=name)


def _between_plays(fmt: Formatter, player: PlayerView) -> list[Block]:
    """Whenever the player has no card to lay or discard."""
    table, view = player.table, player.dealt
    public, extra = view.public, [*parts.request(fmt, table), *votes.open_votes(fmt, table, view.seat)]
    advised = public.rules.hints and worth_stealing(view)
    if table.status is Status.PAUSED:
        lines = [_next_to_play(fmt, table, view), votes.paused(fmt, table), parts.last_act(fmt, table)]
        extra = [*extra, row(votes.resume_button(fmt, table, view.seat))]
    elif view.held and recap.came_this_turn(table, view):
        lines = [fmt("seat-held", upcard=fmt.card(public.discards[-1]))]
    elif view.held:
        held = fmt.card(view.held.card) if isinstance(view.held, Discard) else ""
        lines = [fmt("held-discard" if held else "held-out", card=held, upcard=fmt.card(public.discards[-1]))]
    elif view.on_turn and player.plan:
        lines = [fmt("plan-playing")]
    elif view.on_turn:
        lines = [fmt("prompt-draw") + parts.deadline(fmt, table)]
    else:
        lines = [fmt("turn-of", name=fmt.name(table.seats[public.turn])), _offer(fmt, player, advised)]
    # A live Take or Steal shows the upcard itself.
    on_a_button = table.status is Status.PLAYING and not view.held and (view.on_turn or view.may_steal)
    upcard = "" if on_a_button else parts.upcard(fmt, public)
    steal = moves.steal_row(fmt, table, view, advised) if _has_steals(table) or view.may_steal else {}
    return [text(_news(fmt, table, view), *plans.report_lines(fmt, player), upcard, *lines), *extra, steal]


def _playing(
    fmt: Formatter, player: PlayerView, reading: Reading, doubt: Card | None, room: int
) -> list[Block]:
    """The cards stay where they are while a discard is in doubt, so a doubled tap only asks again."""
    table, view = player.table, player.dealt
    all_alike = len(reading.spare) == len(view.hand)
    can_lay = reading.lay_down or reading.lay_offs or reading.further
    marked = reading.spare if view.public.rules.hints and not (can_lay or all_alike) else ()
    if doubt:
        singles = moves.single_moves(fmt, view, doubt)
        key = "doubt-meld" if breaks_a_meld(view, doubt) else "doubt-fits" if singles else "doubt-joker"
        prompt = fmt(key, card=fmt.card(doubt))
        sure = control("sure", table.id, table.step_key, doubt)
        answers = row(
            button(fmt("button-discard-anyway", card=fmt.label(doubt)), sure, Style.RED),
            button(fmt("button-back"), control("hand", table.id)),
        )
        above = [
            *moves.single_rows(fmt, table, singles, reading.fitting if view.public.rules.hints else ()),
            answers,
        ]
    else:
        prompt = fmt(
            "prompt-lay-down"
            if reading.lay_down
            else "prompt-new-meld"
            if reading.further
            else "prompt-lay-off"
            if reading.lay_offs
            else "prompt-discard"
        )
        above = moves.laying_rows(fmt, table, view, reading)
    cards = moves.discard_rows(fmt, player, marked, room - 1 - len(walk(filter(None, above))))
    if not doubt and not fmt.text_only and any(block.get("style") == Style.BLUE for block in walk(cards)):
        prompt += " " + fmt("prompt-blue")
    return [text(*plans.report_lines(fmt, player), prompt + parts.deadline(fmt, table)), *above, *cards]


def _in_play(fmt: Formatter, player: PlayerView, doubt: Card | None) -> Screen:
    table, view = player.table, player.dealt
    reading, goal = read(view), f"🎯 **{fmt.goal(view.public.goal)}**"
    acting = table.status is Status.PLAYING and view.on_turn and not (view.held or player.plan)
    above = [
        *_overview(fmt, table, view),
        divider(),
        text(goal, hand.render(fmt, player, reading)),
        divider(),
    ]
    below = [moves.turn_row(fmt, table, view), _tools(fmt, player)]
    below += [row(parts.plan_button(fmt, player))] if table.setup.pace.timing.by_days else []
    if acting and view.public.phase is Phase.PLAY:
        room = MAX_COMPONENTS - 2 - len(walk([*above, *below]))  # The container and a notice take one each.
        middle = _playing(fmt, player, reading, doubt, room)
    else:
        middle = _between_plays(fmt, player)
    choosing = any(block.get("type") == Kind.SELECT for block in walk(middle))
    return Screen(box(GOLD if acting else FELT, *above, *middle, *below), mid_choice=choosing)


def welcome(fmt: Formatter, player: PlayerView) -> Screen:
    """A first-time player's panel in the lobby."""
    offer = button(fmt("button-guide"), control("guide", "new"), Style.BLUE)
    return Screen(box(GREY, text(fmt("guide-offer"), small(fmt("panel-lobby"))), row(offer)))
