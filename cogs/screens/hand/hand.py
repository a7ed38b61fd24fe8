"""A hand as text, grouped as its reading has it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from cogs.screens.blocks import small
from cogs.screens.formatter import Formatter
from game.advice.reading import Reading
from game.cards import JOKER, SUITS, Card, Cards, without
from game.melds import Meld
from game.search.laying import ONE_MELD
from game.search.solver import lay_downs
from game.table_view import PlayerView
from game.view import SeatView

NEW = "✨"
_WANTED_SHOWN, _WANTED_SAID = 6, 3


def mark_explained(fmt: Formatter) -> str:
    """A sentence to follow another. Said aloud, a hand has no marks."""
    return "" if fmt.spelled else f" {fmt('new-cards-marked')}"


def in_order(cards: Iterable[Card], by_rank: bool) -> list[Card]:
    return sorted(cards, key=(lambda card: (card is JOKER, card.rank, card.suit)) if by_rank else None)


def sorts_by_rank(player: PlayerView) -> bool:
    chosen = player.preferences.by_rank
    return not player.dealt.public.goal.runs if chosen is None else chosen


def status(fmt: Formatter, view: SeatView, reading: Reading, *, picked_up: bool) -> str:
    """What the hand lacks. Once they have `picked_up` a card, only what keeps it from being laid."""
    rules = view.public.rules
    if view.down and not rules.further_melds and (meld := _meld_in(reading.spare)):
        return small(fmt("hand-no-new-melds", cards=fmt.cards(meld.cards)))
    if reading.groups and not (reading.lacks or reading.lay_down) and rules.hints:
        return fmt("hand-strays", count=len(reading.spare) + len(reading.kept) - 1)
    if picked_up or view.down:
        return ""
    if reading.lay_down:
        return fmt("hand-ready")
    if not rules.hints:
        return ""
    return _lacking(fmt, reading.lacks, reading.wanted) if reading.groups else small(fmt("hand-shedding"))


@lru_cache(maxsize=2048)
def _meld_in(cards: Cards) -> Meld | None:
    return next((melds[0] for each in ONE_MELD for melds in lay_downs(cards, each)), None)


@lru_cache(maxsize=1024)
def _lacking(fmt: Formatter, lacks: int, wanted: Cards) -> str:
    ranks = Counter(card.rank for card in wanted)
    whole = {
        rank: fmt("any-rank", number=rank, rank=fmt.rank(rank)) for rank in ranks if ranks[rank] == len(SUITS)
    }
    names = list(dict.fromkeys(whole.get(card.rank) or fmt.card(card) for card in wanted))
    most = _WANTED_SAID if fmt.spelled else _WANTED_SHOWN
    cards = ", ".join(names[:most]) + " …" if names[most:] else fmt.listed(names, "or")
    return fmt("hand-lacks", count=lacks, cards=cards)


def _loose(reading: Reading) -> dict[str, Cards]:
    kept = without(reading.kept, [card for meld in reading.further for card in meld.cards])
    if reading.lay_offs or reading.lay_down:
        return {"group-fits": reading.fitting, "group-kept": kept, "group-rest": reading.spare}
    # Until the goal can go down, a card that will fit a meld is just one more to keep.
    return {"group-kept": (*kept, *reading.fitting), "group-rest": reading.spare}


def _sized(fmt: Formatter, label: str, cards: str) -> str:
    """A heading makes cards larger. The largest need a phone's whole width, so their label goes above."""
    if fmt.large_cards:
        return f"{small(label)}\n# {cards}".lstrip()
    return f"{'### ' if fmt.deck else ''}{label and label + ' '}{cards}"


def render(fmt: Formatter, player: PlayerView, reading: Reading) -> str:
    view = player.dealt
    # Said aloud, cards are shortest by suit, and what helps the goal is grouped already.
    by_rank = (
        bool(player.preferences.by_rank) if fmt.spelled and view.public.rules.hints else sorts_by_rank(player)
    )
    return _render(fmt, reading, view.hand, view.fresh, view.public.rules.hints, by_rank)


def _render(fmt: Formatter, reading: Reading, hand: Cards, fresh: Cards, hints: bool, by_rank: bool) -> str:
    unmarked = list(fresh)

    def line(label: str, cards: Sequence[Card], meld: Meld | None = None) -> str:
        if fmt.spelled:  # The prompt names the new card.
            return (
                f"{label and label + ': '}{fmt.meld(meld) if meld and meld.swaps() else fmt.cards(cards)}."
                if cards
                else ""
            )
        shown = []
        for index, card in enumerate(cards):
            shown.append(fmt.card(card))
            if card is JOKER and meld and (meant := meld.stands_for(index)):
                shown[-1] += f"({fmt.label(meant)})"
            if card in unmarked:
                unmarked.remove(card)
                shown[-1] += NEW
        return _sized(fmt, label, fmt.join(shown)) if cards else ""

    def name(is_run: bool, finished: bool) -> str:
        kind = "group-run" if is_run else "group-set"
        if fmt.spelled:
            return fmt(f"{kind}-finished" if finished else kind)
        return ("✅ " if finished else "▫️ ") + fmt(kind)

    lines = []
    # Without hints, only the melds that Lay down would lay are set apart.
    groups = reading.groups if hints or reading.lay_down else ()
    for index, group in enumerate(groups):
        meld = reading.lay_down[index] if reading.lay_down else None
        lines.append(line(name(group.is_run, not group.lacks), group.cards, meld))
    if hints:
        for meld in reading.further:
            lines.append(line(name(meld.is_run, True), meld.cards, meld))
        lines += [line(fmt(key), in_order(cards, by_rank)) for key, cards in _loose(reading).items()]
    else:
        rest = without(hand, [card for group in groups for card in group.cards])
        lines.append(line(fmt("group-others") if groups else "", in_order(rest, by_rank)))
    return "\n".join(filter(None, lines))
