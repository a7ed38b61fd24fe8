"""A hand as text, grouped by its progress toward the goal."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cogs.screens.blocks import small
from cogs.screens.formatter import Formatter
from game.cards import JOKER, SUITS, Card, Cards, hand_points, without
from game.laying import lay_off_all
from game.melds import Meld
from game.progress import Progress, grouped, progress, wanted
from game.rules import Goal
from game.view import SeatView

NEW = "✨"
_WANTED_SHOWN = 8


def in_order(cards: Iterable[Card], by_rank: bool) -> list[Card]:
    return sorted(cards, key=(lambda card: (card is JOKER, card.rank, card.suit)) if by_rank else None)


def _missing(fmt: Formatter, hand: Cards, goal: Goal, found: Progress) -> str:
    if not found.lacks:
        if goal.whole_hand and len(found.spare) > 1:
            return fmt("hand-strays", count=len(found.spare) - 1)
        return fmt("hand-ready")
    cards = wanted(hand, goal)
    ranks = Counter(card.rank for card in cards)
    whole = sorted(rank for rank, count in ranks.items() if count == len(SUITS))
    names = [fmt("any-rank", number=rank, rank=fmt.rank(rank)) for rank in whole]
    names += [fmt.card(card) for card in cards if card.rank not in whole]
    if len(names) > _WANTED_SHOWN:
        return fmt("hand-lacks", count=found.lacks, cards=", ".join(names[:_WANTED_SHOWN]) + " …")
    return fmt("hand-lacks", count=found.lacks, cards=fmt.listed(names, "or"))


class Shown(NamedTuple):
    text: str
    spare: Cards


def render(fmt: Formatter, view: SeatView, by_rank: bool, lay_down: tuple[Meld, ...] | None) -> Shown:
    """`lay_down` is the arrangement that the Lay down button plays, if it is on offer."""
    melds = view.public.melds if view.down else None
    return _render(fmt, view.hand, view.fresh, view.public.goal, melds, by_rank, lay_down)


@lru_cache(maxsize=4096)  # A panel is drawn again at every discard, but its hand changes about once a lap.
def _render(
    fmt: Formatter,
    hand: Cards,
    fresh: Cards,
    goal: Goal,
    melds: tuple[Meld, ...] | None,
    by_rank: bool,
    lay_down: tuple[Meld, ...] | None,
) -> Shown:
    unmarked = list(fresh)

    def line(label: str, cards: Sequence[Card], meld: Meld | None = None) -> str:
        shown = []
        for index, card in enumerate(cards):
            shown.append(fmt.card(card))
            if card is JOKER and meld and (meant := meld.stands_for(index)):
                shown[-1] += f"({fmt.label(meant)})"
            if card in unmarked:
                unmarked.remove(card)
                shown[-1] += f" ({fmt('new')})" if fmt.spelled else NEW
        # A heading makes the card emojis larger.
        return f"{'### ' if fmt.deck else ''}{label} {fmt.join(shown)}".lstrip() if cards else ""

    count, worth = fmt("cards", count=len(hand)), fmt("hand-worth", count=hand_points(hand))
    lines = [f"**{fmt('hand-title')}** · {count} · {worth}"]
    if melds is not None:
        going = [fit.card for fit in lay_off_all(hand, melds)]
        spare, label, status = without(hand, going), "group-rest" if going else "", small(fmt("hand-down"))
        lines.append(line(fmt("group-fits"), in_order(going, by_rank)))
    else:
        found = grouped(hand, lay_down) if lay_down else progress(hand, goal)
        spare, label, status = found.spare, "group-rest", _missing(fmt, hand, goal, found)
        for index, group in enumerate(found.groups):
            name = ("▫️ " if group.lacks else "✅ ") + fmt("group-run" if group.is_run else "group-set")
            lines.append(line(name, group.cards, lay_down[index] if lay_down else None))
    lines += [line(label and fmt(label), in_order(spare, by_rank)), status]
    return Shown("\n".join(filter(None, lines)), spare)
