"""The sentences that explain a mistake."""

from collections.abc import Sequence

from cogs.screens.formatter import Formatter
from game.actions import Discard
from game.advice.judging import Mistake
from game.advice.reasons.facts import RARE, Facts, Why
from game.cards import SUITS, Cards
from game.table.seats import Seat
from game.view import SeatView

_FEW_CARDS = 4


def why(fmt: Formatter, seats: Sequence[Seat], view: SeatView, mistake: Mistake) -> str:
    did, better = (each.card if isinstance(each, Discard) else view.public.upcard for each in mistake[:2])
    facts = mistake.facts
    better = facts.thrown or better
    other = fmt.card(better) if better else ""
    said = [
        fmt(
            f"review-why-{mistake.why}",
            card=fmt.card(did) if did else "",
            better=other,
            cards=fmt.listed([fmt.card(card) for card in facts.cards]),
            either=_any_of(fmt, facts.cards, "or"),
            where=_where(fmt, facts),
            name="" if facts.seat is None else fmt.name(seats[facts.seat]),
            count=facts.number,
            number=facts.against,
            helping=facts.helping,
            total=facts.total,
            points=facts.points,
        )
    ]
    if threat := facts.threat:
        said.insert(0, fmt("review-threat", name=fmt.name(seats[threat.seat]), count=threat.cards))
    if mistake.why in (Why.MORE_HELP, Why.BETTER_TRADE) and _are_few(facts):
        said.append(fmt("review-difference", cards=_any_of(fmt, facts.cards, "and")))
    if mistake.why is Why.NEARER and facts.helping <= RARE * facts.total:
        said.append(fmt("review-as-good", count=facts.helping, total=facts.total))
    if mistake.why is Why.STOLE_FAR and facts.helping > RARE * facts.total:
        said.append(fmt("review-as-good-for-free", count=facts.helping, total=facts.total))
    if mistake.why is Why.PARTNERS and isinstance(mistake.did, Discard):
        said.append(fmt("review-fewer-partners", better=other, number=facts.against))
    return " ".join(said)


def _are_few(facts: Facts) -> bool:
    return 0 < len(facts.cards) <= _FEW_CARDS


def _any_of(fmt: Formatter, cards: Cards, joiner: str) -> str:
    if len(cards) == len(SUITS) and len({card.rank for card in cards}) == 1:
        return fmt("many-of-rank", number=cards[0].rank)
    return fmt.listed([fmt.card(card) for card in cards], joiner)


def _where(fmt: Formatter, facts: Facts) -> str:
    if facts.own:
        return fmt("review-own-meld", cards=fmt.meld(facts.own))
    numbers = [str(index + 1) for index in facts.melds]
    return fmt("review-table-melds", numbers=fmt.listed(numbers), count=len(numbers))
