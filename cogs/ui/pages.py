"""Pages behind the hand panel: choosing a lay-down, the wish list, and the table's menu."""

from collections.abc import Sequence

from cogs.ui import hand, parts
from cogs.ui.blocks import (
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
from cogs.ui.controls import control, pack_cards, pack_melds
from cogs.ui.voice import Voice
from game import seating
from game.cards import DECK, HIGH_ACE, JOKER, SUITS, Cards, without
from game.melds import Meld
from game.rules import SET_SIZE, Goal
from game.table import Status, Table
from game.view import SeatView


def _page(voice: Voice, table: Table, colour: int, blocks: Sequence[Block], *buttons: Block | None) -> Screen:
    back = button(voice("button-back"), control("hand", table.id))
    return Screen(box(colour, *blocks, row(*buttons, back)), engrossing=True)


def next_meld(goal: Goal, done: Sequence[Meld]) -> tuple[bool, int]:
    """Whether the next meld to choose is a run, and its goal size. Sets come first."""
    return (True, goal.run_size) if len(done) >= goal.sets else (False, SET_SIZE)


def choose_cards(voice: Voice, table: Table, view: SeatView, done: Sequence[Meld], picked: Cards) -> Screen:
    """Asks for the next meld. A hand too big for one select gathers `picked` over several clicks."""
    goal, at = view.public.goal, (table.id, table.step_key, pack_melds(done), pack_cards(picked))
    is_run, size = next_meld(goal, done)
    rest = without(view.hand, [*picked, *(card for meld in done for card in meld.cards)])
    # Sets are easiest to spot by rank, and runs by suit.
    pages = chunks(hand.in_order(rest, by_rank=not is_run), MAX_OPTIONS)
    needs = max(1, size - len(picked))
    selects = [
        select(
            voice("pick-cards", first=voice.label(part[0]), last=voice.label(part[-1])),
            control("pick", *at, page),
            [option(voice.label(card), f"{card}.{n}", emoji=voice.icon(card)) for n, card in enumerate(part)],
            least=needs if len(pages) == 1 else 1,
            most=max(1, HIGH_ACE - len(picked)) if goal.whole_hand else needs,
        )
        for page, part in enumerate(pages)
    ]
    ask = voice(f"choose-{'run' if is_run else 'set'}{'-long' * goal.whole_hand}", size=size)
    heading = text(
        f"### {voice('choose-title', step=len(done) + 1, count=goal.sets + goal.runs)}",
        *(f"✅ {voice.meld(meld)}" for meld in done),
        ask + parts.deadline(voice, table),
        voice.cards(picked) or small(voice.cards(hand.in_order(rest, not is_run), MAX_OPTIONS)),
    )
    finish = (
        button(voice("button-meld-done"), control("meld", *at), Style.GREEN) if len(picked) >= size else None
    )
    again = button(voice("button-start-over"), control("choose", *at[:2], "")) if done or picked else None
    return _page(voice, table, GOLD, [heading, *selects], finish, again)


def choose_run(voice: Voice, table: Table, done: Sequence[Meld], runs: Sequence[Meld]) -> Screen:
    """Asks which of several readings of the same cards is meant."""
    lines = [f"`{number}` {voice.meld(run)}" for number, run in enumerate(runs, 1)]
    buttons = [
        button(
            f"{number}: {voice.label(run.stands_for(0) or JOKER)} – "
            f"{voice.label(run.stands_for(len(run.cards) - 1) or JOKER)}",
            control("choose", table.id, table.step_key, pack_melds([*done, run])),
            Style.BLUE,
        )
        for number, run in enumerate(runs, 1)
    ]
    return _page(voice, table, GOLD, [text(f"### {voice('choose-joker')}", *lines), row(*buttons)])


def wish_groups() -> list[Cards]:
    """The cards in each select of the wish list."""
    suits = [tuple(card for card in DECK if card.suit == suit) for suit in SUITS]
    return [*suits[:-1], (*suits[-1], JOKER)]


def wishes(voice: Voice, table: Table, view: SeatView) -> Screen:
    wished, at = table.seats[view.seat].wishes, (table.id, len(table.sheets))
    selects = [
        select(
            voice(f"pick-suit-{group}"),
            control("wish", *at, group),
            [option(voice.label(card), card, card in wished, voice.icon(card)) for card in cards],
            least=0,
            most=len(cards),
        )
        for group, cards in enumerate(wish_groups())
    ]
    heading = text(f"### {voice('button-wishes')}", small(voice("wishes-help")), voice.cards(sorted(wished)))
    missing = button(voice("button-wish-missing"), control("wish", *at, "missing"), Style.BLUE)
    clear = button(voice("button-clear"), control("wish", *at, "clear"))
    offered = missing if not wished.issuperset(hand.wanted_cards(view)) else None
    return _page(voice, table, GREY, [heading, *selects], offered, clear if wished else None)


def more(voice: Voice, table: Table, seat: int) -> Screen:
    by_rank = table.seats[seat].preferences.by_rank
    may_pause = table.status is Status.PLAYING and table.seats[seat].user_id == table.host
    may_hand_over = seating.may_hand_over(table) and table.dealt.turn != seat
    blocks = [
        text(f"### {voice('more-title')}", small(voice.rules(table.setup.rules))),
        row(
            button(
                voice("button-by-suit" if by_rank else "button-by-rank"),
                control("sort", table.id, int(not by_rank)),
            )
        ),
        row(
            button(voice("button-scores"), control("scores", table.id)),
            button(voice("button-how"), control("how")),
            button(voice("button-settings"), control("own")),
        ),
        row(
            button(voice("button-pause"), control("pause", table.id)) if may_pause else None,
            parts.hand_over_button(voice, table) if may_hand_over else None,
            button(voice("button-leave"), control("leave", table.id)),
            button(voice("button-end"), control("askend", table.id), Style.RED),
        ),
    ]
    return _page(voice, table, GREY, blocks)


def confirm_end(voice: Voice, table: Table) -> Screen:
    question = text(voice("end-confirm-alone" if table.alone else "end-confirm"))
    return _page(
        voice, table, GREY, [question], button(voice("button-end"), control("end", table.id), Style.RED)
    )
