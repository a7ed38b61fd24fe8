"""What one card is good for beside the `rest` of a hand, whether it was thrown away or left lying."""

from collections.abc import Iterator

from game.advice.reasons.counting import Count
from game.advice.reasons.facts import Facts, Reason, Why
from game.cards import JOKER, Card, Cards, without
from game.melds import Meld

_NOTICEABLY_MORE = 1.1
_SUREST_FIRST = Why.FITS, Why.FREES_JOKER, Why.FITS_AFTER, Why.NEARLY_FITS, Why.MAY_FIT


def sureness(reason: Reason | None) -> int:
    """How surely a card with this `place` can be laid off. Higher is surer."""
    return len(_SUREST_FIRST) - _SUREST_FIRST.index(reason.why) if reason else 0


def place(count: Count, card: Card, rest: Cards) -> Reason | None:
    """Where the card is likeliest to be laid off."""
    if count.goal.whole_hand:
        return None
    found = [Reason(Why.MAY_FIT, facts)] if (facts := collector(count, card)) else []
    for index, meld in enumerate(count.public.melds):
        found += _ways_onto(count, card, rest, meld, Facts(melds=(index,)))
        if count.rules.joker_swap and card in meld.swaps() and (count.view.down or not count.shedding):
            found.append(Reason(Why.FREES_JOKER, Facts(melds=(index,))))
    for meld in count.own_melds(rest):
        found += _ways_onto(count, card, without(rest, meld.cards), meld, Facts(own=meld))
    return max(found, key=sureness, default=None)


def _ways_onto(count: Count, card: Card, rest: Cards, meld: Meld, where: Facts) -> Iterator[Reason]:
    for first, low in meld.openings():
        if first is card:
            yield Reason(Why.FITS, where)
        elif meld.is_run and JOKER not in (first, card):
            row = _row(meld, low)
            between = row[: row.index(card)] if card in row else ()
            if between and all(each in rest for each in between):
                yield Reason(Why.FITS_AFTER, where._replace(cards=between))
            elif len(between) == 1 and count.unseen[first]:
                yield Reason(Why.NEARLY_FITS, where._replace(cards=between, number=count.unseen[first]))


def _row(run: Meld, low: bool) -> Cards:
    """The natural cards that would lengthen a run at one end, in their order."""
    for card, at_low in run.openings():
        if at_low == low and card is not JOKER:
            return card, *_row(run.extended(card, low), low)
    return ()


def collector(count: Count, card: Card, but_not: Card | None = None) -> Facts | None:
    """The seat that has picked up most that goes with the card, and more than with `but_not`."""
    seats, found = len(count.known), []
    for seat in [(count.view.seat + step) % seats for step in range(1, seats)]:
        cards, others = (
            tuple(sorted([each for each in count.known[seat] if one and count.goes_with(one, each)]))
            for one in (card, but_not)
        )
        if seat not in count.public.owners and len(cards) > len(others):
            found.append(Facts(cards=cards, seat=seat))
    return max(found, key=lambda facts: len(facts.cards), default=None)


def lengthened(count: Count, card: Card, rest: Cards) -> Reason | None:
    for meld in count.own_melds(rest) if count.goal.whole_hand else ():
        if any(card is each for each, _ in meld.openings()):
            return Reason(Why.LENGTHENS, Facts(own=meld))
    return None


def more_help(count: Count, kept: Cards, lost: Cards) -> Reason | None:
    """`kept` is the hand with the card, and `lost` the one without it."""
    if count.lacks(kept) != count.lacks(lost):
        return None
    helping, otherwise = count.helping(kept), count.helping(lost)
    more, fewer = count.live(helping), count.live(otherwise)
    facts = Facts(more, fewer, cards=tuple(sorted(helping - otherwise)) if otherwise <= helping else ())
    return Reason(Why.MORE_HELP, facts) if more > _NOTICEABLY_MORE * fewer else None


def partners(count: Count, card: Card, rest: Cards, thrown: Card | None) -> Facts:
    """The half melds that the card makes with cards that stay, and that no finished meld needs."""
    waits = {
        other: cards
        for other, cards in count.waits(card, rest).items()
        if count.live(cards) and not count.settled(other) and rest.count(other) > (other is thrown)
    }
    return Facts(
        count.live(set().union(*waits.values())), cards=tuple(each for each in rest if each in waits)
    )
