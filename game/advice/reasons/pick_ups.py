"""Why the upcard was better picked up, or better left."""

from typing import NamedTuple

from game.actions import Discard
from game.advice.reasons import uses
from game.advice.reasons.counting import Count
from game.advice.reasons.facts import Facts, Reason, Why
from game.cards import JOKER, Card, Cards, without
from game.computer import hard
from game.computer.grounds import Factor
from game.computer.placing import left_after
from game.melds import Meld
from game.search.laying import best_lay_down, every_new_meld, lay_off_all, makes_a_meld

_COSTS = Factor.POINTS, Factor.THREAT


def shown_for(count: Count, factor: Factor, card: Card) -> Reason | None:
    """The fact by which this factor speaks for taking or stealing the card."""
    ending = _laid_out(count, (*count.hand, card))
    if count.view.on_turn and len(ending.left) <= 1 and (ending.melds or count.view.may_lay_off):
        return Reason(Why.GOES_OUT, Facts(finished=ending.melds))
    if _unshown(count, factor):
        return None
    if factor in _COSTS:
        facts = Facts(points=count.rules.value(card), against=count.average_points, threat=count.threat)
        if count.view.on_turn and facts.points < facts.against and not _of_use(count, card):
            return Reason(Why.CHEAP, facts)
        # There was no time to wait for another card.
        found = _goal(count, card) if factor is Factor.THREAT else None
        return Reason(found.why, found.facts._replace(threat=count.threat)) if found else None
    if factor is Factor.LAY_OFF and not count.goal.whole_hand:
        return _lay_off(count, card)
    return _goal(count, card)


def _unshown(count: Count, factor: Factor | None) -> bool:
    return factor is Factor.FEEDING or (factor is Factor.THREAT and not count.threat)


def _goal(count: Count, card: Card) -> Reason | None:
    hand, more = count.hand, (*count.hand, card)
    if found := _further_meld(count, card):
        return found
    if count.building and (lacks := count.lacks(more)) < count.lacks(hand):
        if not (lacks or count.goal.whole_hand):
            return Reason(Why.MEETS_GOAL)
        return Reason(
            Why.NEARER, Facts(lacks, lacks + 1, count.live(count.helping(hand)), count.unseen.total())
        )
    if card is JOKER:
        return Reason(Why.JOKER)
    if not (count.building or count.melding):  # Lay-offs are all that is left to hope for.
        return _lay_off(count, card)
    if found := uses.lengthened(count, card, hand):
        return found
    kept, thrown = more, None
    if count.view.on_turn:
        move = hard.play(hard.after_taking(count.view))
        if not isinstance(move, Discard) or move.card is card or count.settled(move.card):
            return None
        kept, thrown = without(more, [move.card]), move.card
    if count.building and (found := uses.more_help(count, kept, hand)):
        return Reason(Why.BETTER_TRADE, found.facts._replace(thrown=thrown)) if thrown else found
    hopes = uses.partners(count, card, hand, thrown)
    return Reason(Why.PARTNERS, hopes) if hopes.number else None


def _further_meld(count: Count, card: Card) -> Reason | None:
    if not (count.melding and makes_a_meld(count.hand, card)):
        return None
    meld = next(meld for meld in every_new_meld((*count.hand, card)) if card in meld.cards)
    return Reason(Why.MAKES_MELD, Facts(cards=without(meld.cards, [card])))


def _lay_off(count: Count, card: Card) -> Reason | None:
    found = _further_meld(count, card) or uses.place(count, card, count.hand)
    if found and found.why is Why.FITS and (freed := _freed(count, card, found.facts)):
        return Reason(Why.OPENS, found.facts._replace(cards=freed))
    return found


def _freed(count: Count, card: Card, where: Facts) -> Cards:
    """The cards of the hand that fit nowhere until this one has been laid off."""
    meld = where.own or count.public.melds[where.melds[0]]
    own = [each for finished in count.finished for each in finished.cards]
    stuck = [each for each in without(count.hand, own) if each not in count.fitting and each is not JOKER]
    before = {fit.card for fit in lay_off_all(stuck, [meld])}
    going = [fit.card for fit in lay_off_all((*stuck, card), [meld])]
    return tuple([each for each in going if each is not card and each not in before])


def shown_against_taking(count: Count, factor: Factor | None, card: Card) -> Reason | None:
    """With no factor, what decided was the draw that a take gives up."""
    if _unshown(count, factor) or _of_use(count, card):
        return None
    points, total = count.rules.value(card), count.unseen.total()
    if factor in _COSTS:
        facts = Facts(points=points, against=count.average_points, threat=count.threat)
        return Reason(Why.TOOK_DEAR, facts) if points > facts.against else None
    why, better = Why.TOOK_NO_FIT, count.fitting
    if count.building and count.lacks(count.hand):
        why, better = Why.TOOK_NO_NEARER, count.helping(count.hand)
    return (
        Reason(why, Facts(count.live(better), total=total, finished=count.finished))
        if count.live(better)
        else None
    )


def shown_against_stealing(count: Count, factor: Factor | None, card: Card) -> Reason | None:
    """With no factor, what decided was the two cards that a steal adds."""
    hand, lacks = count.hand, 0 if count.shedding else count.lacks((*count.hand, card))
    if _unshown(count, factor):
        return None
    if count.goal.whole_hand and factor not in _COSTS:
        return Reason(Why.STOLE_TO_PLACE, Facts(len(hand) + 2, len(hand)))
    threat = count.threat if factor in _COSTS else None
    facts = Facts(
        points=count.rules.value(card) + count.average_points, finished=count.finished, threat=threat
    )
    if not _of_use(count, card):
        return Reason(Why.STOLE_NO_NEARER if count.building else Why.STOLE_NO_FIT, facts)
    if count.building:
        facts = facts._replace(
            number=lacks, helping=count.live(count.helping(hand)), total=count.unseen.total()
        )
        return Reason(Why.STOLE_FAR, facts) if lacks else None
    if card not in count.fitting or _freed_by(count, card) or count.melding:
        return None
    return Reason(
        Why.STOLE_ONE_FIT,
        facts._replace(number=count.live(count.fitting), total=count.unseen.total(), points=0),
    )


class _Ending(NamedTuple):
    melds: tuple[Meld, ...]  # The lay-down, if there is one to make.
    left: Cards


def _laid_out(count: Count, hand: Cards) -> _Ending:
    """Once all that can be laid has been."""
    table = count.public.melds
    laid = () if count.view.down else best_lay_down(hand, count.goal, table) or ()
    rest = without(hand, [card for meld in laid for card in meld.cards])
    return _Ending(laid, left_after(rest, lay_off_all(rest, (*table, *laid))))


def _freed_by(count: Count, card: Card) -> int:
    """How many fewer cards are then left if the hand has this one too."""
    return len(_laid_out(count, count.hand).left) - len(_laid_out(count, (*count.hand, card)).left)


def _of_use(count: Count, card: Card) -> bool:
    """Whether the card brings the goal nearer or, with that settled, can be laid."""
    if count.building:
        nearer = count.lacks((*count.hand, card)) < count.lacks(count.hand)
        return nearer or (count.goal.whole_hand and (card in count.fitting or count.view.helps(card)))
    swaps = count.rules.joker_swap and any(card in meld.swaps() for meld in count.public.melds)
    melds = count.rules.further_melds and makes_a_meld(count.hand, card)
    laid = card in count.fitting or _freed_by(count, card) >= 0
    return card is JOKER or swaps or melds or laid
