"""A hand as text, grouped by its progress toward the goal."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from cogs.ui.blocks import small
from cogs.ui.voice import Voice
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


@lru_cache(maxsize=4096)
def _outlook(hand: Cards, goal: Goal) -> tuple[Progress, Cards]:
    # A panel is drawn again at every discard, but its hand changes only about once a lap.
    return progress(hand, goal), tuple(wanted(hand, goal))


def wanted_cards(view: SeatView) -> Cards:
    return () if view.down else _outlook(view.hand, view.public.goal)[1]


def spare_cards(view: SeatView) -> set[Card]:
    """The cards to choose a discard from, when there is nothing to lay. A joker is never one."""
    spare = view.hand if view.down else _outlook(view.hand, view.public.goal)[0].spare
    return set(spare) - {JOKER}


def _missing(voice: Voice, view: SeatView, found: Progress) -> str:
    if not found.lacks:
        if view.public.goal.whole_hand and len(found.spare) > 1:
            return voice("hand-strays", count=len(found.spare) - 1)
        return voice("hand-ready")
    cards = wanted_cards(view)
    ranks = Counter(card.rank for card in cards)
    whole = sorted(rank for rank, count in ranks.items() if count == len(SUITS))
    names = [voice("any-rank", number=rank, rank=voice.rank(rank)) for rank in whole]
    names += [voice.card(card) for card in cards if card.rank not in whole]
    listed = (
        voice.listed(names, "or") if len(names) <= _WANTED_SHOWN else ", ".join(names[:_WANTED_SHOWN]) + " …"
    )
    return voice("hand-lacks", count=found.lacks, cards=listed)


def lines(voice: Voice, view: SeatView, by_rank: bool, lay_down: Sequence[Meld] | None) -> list[str]:
    """`lay_down` is the arrangement that the Lay down button plays, if it is on offer."""
    unmarked = list(view.fresh)

    def line(label: str, cards: Sequence[Card], meld: Meld | None = None) -> str:
        shown = []
        for index, card in enumerate(cards):
            shown.append(voice.card(card))
            if card is JOKER and meld and (meant := meld.stands_for(index)):
                shown[-1] += f"({voice.label(meant)})"
            if card in unmarked:
                unmarked.remove(card)
                shown[-1] += f" ({voice('new')})" if voice.spelled else NEW
        # A heading makes the card emojis larger.
        return f"{'### ' if voice.deck else ''}{label} {voice.join(shown)}".lstrip() if cards else ""

    title = f"**{voice('hand-title')}** · {voice('cards', count=len(view.hand))}"
    title += f" · {voice('hand-worth', count=hand_points(view.hand))}"
    if view.down:
        going = [fit.card for fit in lay_off_all(view.hand, view.public.melds)]
        rest = line(voice("group-rest") if going else "", in_order(without(view.hand, going), by_rank))
        return [title, line(voice("group-fits"), in_order(going, by_rank)), rest, small(voice("hand-down"))]

    found = grouped(view.hand, lay_down) if lay_down else _outlook(view.hand, view.public.goal)[0]
    groups = [
        line(
            ("▫️ " if group.lacks else "✅ ") + voice("group-run" if group.is_run else "group-set"),
            group.cards,
            lay_down[index] if lay_down else None,
        )
        for index, group in enumerate(found.groups)
    ]
    spare = line(voice("group-rest"), in_order(found.spare, by_rank))
    return [title, *groups, spare, _missing(voice, view, found)]
