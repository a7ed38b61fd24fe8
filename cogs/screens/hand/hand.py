"""A hand as text, grouped as its reading has it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from cogs.screens.blocks import small
from cogs.screens.formatter import Formatter
from game.advice.reading import Reading
from game.cards import JOKER, SUITS, Card, Cards, without
from game.melds import Meld
from game.rules import Rules
from game.search.laying import ONE_MELD
from game.search.solver import lay_downs
from game.table_view import PlayerView

NEW = "✨"
_WANTED_SHOWN = 6


def in_order(cards: Iterable[Card], by_rank: bool) -> list[Card]:
    return sorted(cards, key=(lambda card: (card is JOKER, card.rank, card.suit)) if by_rank else None)


def sorts_by_rank(player: PlayerView) -> bool:
    chosen = player.preferences.by_rank
    return not player.dealt.public.goal.runs if chosen is None else chosen


def _status(fmt: Formatter, reading: Reading, rules: Rules, down: bool) -> str:
    if down and rules.further_melds:
        return small(fmt("hand-down-further"))
    if not (rules.hints or down or reading.lay_down):
        return ""
    if not reading.groups:
        if not down:
            return small(fmt("hand-shedding"))
        meld = next((melds[0] for each in ONE_MELD for melds in lay_downs(reading.spare, each)), None)
        return small(fmt("hand-no-new-melds", cards=fmt.cards(meld.cards)) if meld else fmt("hand-down"))
    if not reading.lacks:
        strays = len(reading.spare) + len(reading.kept) - 1
        return fmt("hand-ready") if reading.lay_down else fmt("hand-strays", count=strays)
    ranks = Counter(card.rank for card in reading.wanted)
    whole = {
        rank: fmt("any-rank", number=rank, rank=fmt.rank(rank)) for rank in ranks if ranks[rank] == len(SUITS)
    }
    names = list(dict.fromkeys(whole.get(card.rank) or fmt.card(card) for card in reading.wanted))
    if len(names) > _WANTED_SHOWN:
        return fmt("hand-lacks", count=reading.lacks, cards=", ".join(names[:_WANTED_SHOWN]) + " …")
    return fmt("hand-lacks", count=reading.lacks, cards=fmt.listed(names, "or"))


def _loose(reading: Reading) -> dict[str, Cards]:
    kept = without(reading.kept, [card for meld in reading.further for card in meld.cards])
    if reading.lay_offs or reading.lay_down:
        return {"group-fits": reading.fitting, "group-kept": kept, "group-rest": reading.spare}
    # Until the goal can go down, a card that will fit a meld is just one more to keep.
    return {"group-kept": (*kept, *reading.fitting), "group-rest": reading.spare}


@cache
def _as_shown(hints: bool, further_melds: bool, face_value: bool) -> Rules:
    """One object for all rules that show a hand alike, which spares the cache from comparing them."""
    return Rules(hints=hints, further_melds=further_melds, face_value=face_value)


def render(fmt: Formatter, player: PlayerView, reading: Reading) -> str:
    view = player.dealt
    rules = _as_shown(view.public.rules.hints, view.public.rules.further_melds, view.public.rules.face_value)
    return _render(fmt, reading, view.hand, view.fresh, rules, view.down, sorts_by_rank(player)).decode()


@lru_cache(maxsize=4096)
def _render(
    fmt: Formatter, reading: Reading, hand: Cards, fresh: Cards, rules: Rules, down: bool, by_rank: bool
) -> bytes:
    """As UTF-8, since one emoji makes a str take four bytes for every letter."""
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
        return f"{'### ' if fmt.deck else ''}{label and label + ' '}{fmt.join(shown)}" if cards else ""

    count, worth = fmt("cards", count=len(hand)), fmt("hand-worth", count=rules.points(hand), cards=len(hand))
    lines = [small(f"**{fmt('hand-title')}** · {count} · {worth}")]
    # Without hints, only the melds that Lay down would lay are set apart.
    groups = reading.groups if rules.hints or reading.lay_down else ()
    for index, group in enumerate(groups):
        name = ("▫️ " if group.lacks else "✅ ") + fmt("group-run" if group.is_run else "group-set")
        lines.append(line(name, group.cards, (reading.lay_down and reading.lay_down[index]) or None))
    if rules.hints:
        for meld in reading.further:
            lines.append(line("✅ " + fmt("group-run" if meld.is_run else "group-set"), meld.cards, meld))
        lines += [line(fmt(key), in_order(cards, by_rank)) for key, cards in _loose(reading).items()]
    else:
        rest = without(hand, [card for group in groups for card in group.cards])
        lines.append(line(fmt("group-others") if groups else "", in_order(rest, by_rank)))
    return "\n".join(filter(None, [*lines, _status(fmt, reading, rules, down)])).encode()
