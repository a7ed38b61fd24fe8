"""Pages behind the hand panel: choosing a lay-down, the wish list, the log, and the table's menu."""

from collections.abc import Container, Sequence

from cogs.screens.blocks import (
    GOLD,
    GREY,
    MAX_OPTIONS,
    Block,
    Screen,
    Style,
    box,
    button,
    chunks,
    option,
    row,
    select,
    small,
    text,
)
from cogs.screens.controls import control, pack_cards, pack_melds
from cogs.screens.formatter import Formatter
from cogs.screens.hand import hand, moves, recap
from cogs.screens.table import closing, parts
from game.advice.reading import read
from game.cards import DECK, HIGH_ACE, JOKER, SUITS, Card, Cards, without
from game.melds import Meld
from game.rules import MAX_TURNS, SET_SIZE, Goal
from game.table.paces import Pace
from game.table.votes import Motion
from game.table_view import PlayerView, Status, TableView

STANDING_STEALS = range(6)


def page(
    fmt: Formatter, table: TableView, colour: int, blocks: Sequence[Block], *buttons: Block | None
) -> Screen:
    back = button(fmt("button-back"), control("hand", table.id))
    return Screen(box(colour, *blocks, row(*buttons, back)))


def next_meld(goal: Goal, done: Sequence[Meld]) -> tuple[bool, int]:
    """Whether the next meld to choose is a run, and its goal size. Sets come first."""
    return (True, goal.run_size) if len(done) >= goal.sets else (False, SET_SIZE)


def choose_cards(fmt: Formatter, player: PlayerView, done: Sequence[Meld], picked: Cards) -> Screen:
    """Asks for the next meld. A hand too big for one select gathers `picked` over several clicks."""
    table, view = player.table, player.dealt
    goal, at = view.public.goal, (table.id, table.step_key, pack_melds(done), pack_cards(picked))
    is_run, size = next_meld(goal, done)
    rest = without(view.hand, [*picked, *(card for meld in done for card in meld.cards)])
    # Sets are easiest to spot by rank, and runs by suit.
    pages = chunks(hand.in_order(rest, by_rank=not is_run), MAX_OPTIONS)
    needs = max(1, size - len(picked))
    selects = [
        select(
            moves.range_of(fmt, "pick-cards", part, len(pages)),
            control("pick", *at, page),
            [option(fmt.label(card), f"{card}.{n}", emoji=fmt.icon(card)) for n, card in enumerate(part)],
            least=needs if len(pages) == 1 else 1,
            most=max(1, HIGH_ACE - len(picked)) if goal.whole_hand else needs,
        )
        for page, part in enumerate(pages)
    ]
    ask = fmt(f"choose-{'run' if is_run else 'set'}{'-long' * goal.whole_hand}", size=size)
    heading = text(
        f"### {fmt('choose-title', step=len(done) + 1, count=goal.sets + goal.runs)}",
        *(f"✅ {fmt.meld(meld)}" for meld in done),
        ask + parts.deadline(fmt, table),
        fmt.cards(picked) or small(fmt.cards(hand.in_order(rest, not is_run), MAX_OPTIONS)),
    )
    finish = (
        button(fmt("button-meld-done"), control("meld", *at), Style.BLUE) if len(picked) >= size else None
    )
    again = button(fmt("button-start-over"), control("choose", *at[:2], "")) if done or picked else None
    return page(fmt, table, GOLD, [heading, *selects], finish, again)


def choose_run(fmt: Formatter, table: TableView, done: Sequence[Meld], runs: Sequence[Meld]) -> Screen:
    """Asks which of several readings of the same cards is meant."""
    lines = [f"`{number}` {fmt.meld(run)}" for number, run in enumerate(runs, 1)]
    buttons = [
        button(
            f"{number}: {fmt.label(run.stands_for(0) or JOKER)} – "
            f"{fmt.label(run.stands_for(len(run.cards) - 1) or JOKER)}",
            control("choose", table.id, table.step_key, pack_melds([*done, run])),
        )
        for number, run in enumerate(runs, 1)
    ]
    return page(fmt, table, GOLD, [text(f"### {fmt('choose-joker')}", *lines), row(*buttons)])


def wish_groups() -> list[Cards]:
    """The cards in each select of the wish list."""
    suits = [tuple(card for card in DECK if card.suit == suit) for suit in SUITS]
    return [*suits[:-1], (*suits[-1], JOKER)]


def card_selects(fmt: Formatter, chosen: Container[Card], verb: str, *at: object) -> list[Block]:
    """Every card, in a select for each suit."""
    return [
        select(
            fmt(f"pick-suit-{group}"),
            control(verb, *at, group),
            [option(fmt.label(card), card, card in chosen, fmt.icon(card)) for card in cards],
            least=0,
            most=len(cards),
        )
        for group, cards in enumerate(wish_groups())
    ]


def wishes(fmt: Formatter, player: PlayerView) -> Screen:
    table = player.table
    wished, at = player.wishes, (table.id, len(table.sheets))
    hints = table.setup.rules.hints
    limits = [option(fmt("wish-standing", count=n), n, n == player.standing_steals) for n in STANDING_STEALS]
    selects = [
        select(fmt("button-wishes"), control("wish", *at, "standing"), limits) if hints else {},
        *card_selects(fmt, wished, "wish", *at),
    ]
    heading = text(
        f"### {fmt('button-wishes')}",
        small(fmt("wishes-help" if hints else "wishes-help-plain")),
        fmt.cards(sorted(wished)),
    )
    more = not wished.issuperset(read(player.dealt).wanted)
    missing = button(fmt("button-wish-missing"), control("wish", *at, "missing"), Style.BLUE, live=more)
    clear = button(fmt("button-clear"), control("wish", *at, "clear"), live=wished)
    return page(fmt, table, GREY, [heading, *selects, row(missing if hints else None, clear)])


def log(fmt: Formatter, player: PlayerView) -> Screen:
    table = player.table
    title = f"### {fmt('button-log')} · {parts.round_title(fmt, table, table.dealt.number)}"
    plain = fmt._replace(deck=None, spelled=False)
    for each, most in ((fmt, MAX_TURNS), *((plain, most) for most in (MAX_TURNS, 40, 20, 10))):
        if (screen := page(fmt, table, GREY, [text(title, *recap.log(each, table, most))])).fits():
            break
    return screen


def more(fmt: Formatter, player: PlayerView) -> Screen:
    table, seat, by_rank = player.table, player.dealt.seat, hand.sorts_by_rank(player)
    may_pause = table.status is Status.PLAYING
    may_hand_over = table.handover and table.dealt.turn != seat
    sort = "button-by-suit" if by_rank else "button-by-rank"
    plan = parts.plan_button(fmt, player)
    sorting = row(button(fmt(sort), control("sort", table.id, int(not by_rank))))
    log_button = button(fmt("button-log"), control("log", table.id))
    how = button(fmt("button-how"), control("how"))
    title = parts.round_title(fmt, table, table.dealt.number)
    standing = [
        f"**{title}** · {fmt('stock', count=recap.stock(player.dealt))}",
        fmt("hand-worth", count=table.setup.rules.points(player.dealt.hand)),
        recap.totals(fmt, table, seat) if table.sheets else "",
    ]
    if table.kind.ends_by_giving_up:
        give_up = row(button(fmt("button-give-up"), control("askend", table.id)))
        heading = text(*standing, parts.commitment(fmt, table))
        return page(fmt, table, GREY, [heading, give_up, sorting, row(log_button, how)])
    blocks = [
        text(
            f"### {fmt('more-title')}",
            *standing,
            small(fmt(f"pace-{table.setup.pace}")),
            small(fmt("pace-alone") if table.nobody_waits and table.setup.pace.timing.turn else ""),
            small(fmt.rules(table.setup.rules)),
            parts.commitment(fmt, table),
        ),
        row(plan if (table.has_plans or player.plan) and not table.setup.pace.timing.by_days else None),
        row(parts.withdraw_button(fmt, player)),
        row(parts.hand_over_button(fmt, table) if may_hand_over else None),
        row(
            button(fmt("button-leave"), control("leave", table.id)),
            button(fmt("button-end"), control("askend", table.id)),
        ),
        row(
            button(fmt("button-pause"), control("pause", table.id)) if may_pause else None,
            button(fmt("button-pace"), control("askpace", table.id)) if table.kind.changes_pace else None,
            button(fmt("button-settings"), control("own")),
        ),
        sorting,
        row(
            log_button,
            button(fmt("button-scores"), control("scores", table.id)),
            how,
        ),
    ]
    return page(fmt, table, GREY, blocks)


def _others_can_vote(player: PlayerView) -> bool:
    return any(seat.here for index, seat in enumerate(player.table.seats) if index != player.seat)


def choose_pace(fmt: Formatter, player: PlayerView) -> Screen:
    table = player.table
    paces = [option(fmt(f"pace-{pace}"), pace, pace is table.setup.pace) for pace in Pace]
    heading = text(
        f"### {fmt('pace-title')}", fmt("pace-by-vote" if _others_can_vote(player) else "pace-at-once")
    )
    return page(fmt, table, GREY, [heading, select(fmt("pick-pace"), control("pace", table.id), paces)])


def confirm_end(fmt: Formatter, player: PlayerView, *, other: TableView | None = None) -> Screen:
    """`other` is the channel's table, for someone in a daily deal who may have meant that."""
    table = player.table
    if table.kind.ends_by_giving_up:
        give_up = button(fmt("button-give-up"), control("end", table.id), Style.RED)
        question = text(f"### {fmt(table.kind.title)}", fmt("daily-give-up"))
        return page(fmt, table, GREY, [*(closing.instead(fmt, other) if other else ()), question], give_up)
    if (vote := table.vote_on(Motion.END)) and player.seat not in vote.ayes:
        question = text(fmt("end-confirm-agree"), closing.what_ends(fmt, table))
        agree = button(fmt("button-agree"), control("agree", table.id), Style.RED)
        return page(fmt, table, GREY, [question], agree)
    key, verb = (
        ("end-confirm", "end")
        if _others_can_vote(player)
        else ("end-confirm-alone", "end")
        if table.alone
        else ("end-confirm-away", "endnow")
    )
    return page(
        fmt,
        table,
        GREY,
        [text(fmt(key), closing.what_ends(fmt, table))],
        button(fmt("button-end"), control(verb, table.id), Style.RED),
    )


def offer_to_overrule(fmt: Formatter, player: PlayerView) -> Screen:
    """For a moderator who plays, and has just proposed to end the game."""
    table = player.table
    to_end = table.vote_on(Motion.END)
    vote = fmt("end-voted", count=to_end.missing) if to_end else fmt("refused-vote-over")
    return page(
        fmt,
        table,
        GREY,
        [text(vote), row(button(fmt("button-ask-overrule"), control("askoverrule", table.id)))],
    )


def confirm_overrule(fmt: Formatter, player: PlayerView) -> Screen:
    overrule = button(fmt("button-overrule"), control("overrule", player.table.id), Style.RED)
    return page(
        fmt,
        player.table,
        GREY,
        [text(fmt("overrule-confirm"), closing.what_ends(fmt, player.table))],
        overrule,
    )
