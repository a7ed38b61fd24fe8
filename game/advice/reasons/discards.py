"""Why another discard was better."""

from game.advice.reasons import uses
from game.advice.reasons.counting import Count
from game.advice.reasons.facts import RARE, Facts, Reason, Why
from game.cards import JOKER, Card, without
from game.computer.grounds import Factor
from game.search.laying import fits

_CLEARLY_MORE = 1.4
_FAR = 3  # Cards that the goal lacks.


def shown(count: Count, factor: Factor, card: Card, other: Card) -> Reason | None:
    """The fact by which this factor speaks for discarding `other` and keeping `card`."""
    if factor in (Factor.POINTS, Factor.THREAT):
        return _points(count, card, other)
    if card is JOKER:
        return Reason(Why.JOKER)
    if factor is Factor.FEEDING:
        return _feeding(count, card, other)
    if factor is Factor.LAY_OFF and not count.goal.whole_hand:
        return _lay_off(count, card, other)
    return _goal(count, card, other)


def _goal(count: Count, card: Card, other: Card) -> Reason | None:
    lost, kept = without(count.hand, [card]), without(count.hand, [other])
    if not count.shedding and count.lacks(kept) < count.lacks(lost):
        return Reason(Why.GAVE_NEEDED, Facts(count.lacks(kept), count.lacks(lost)))
    if not (count.building or count.melding):  # Lay-offs are all that is left to hope for.
        return _lay_off(count, card, other)
    if (found := uses.lengthened(count, card, lost)) and not uses.lengthened(count, other, kept):
        return found
    hopes = uses.partners(count, card, lost, thrown=other)
    awaited = set().union(*count.waits(other, kept).values())
    if hopes.number and awaited and not count.live(awaited):
        alive = count.live(set().union(*count.waits(card, lost).values()))
        return Reason(Why.DEAD_WAIT, Facts(alive, cards=tuple(sorted(awaited))))
    if count.building and (found := uses.more_help(count, kept, lost)):
        return found
    fewer = count.live(awaited)
    return (
        Reason(Why.PARTNERS, hopes._replace(against=fewer)) if hopes.number > _CLEARLY_MORE * fewer else None
    )


def _lay_off(count: Count, card: Card, other: Card) -> Reason | None:
    found, others = (uses.place(count, each, without(count.hand, [each])) for each in (card, other))
    return found if uses.sureness(found) > uses.sureness(others) else None


def _feeding(count: Count, card: Card, other: Card) -> Reason | None:
    public = count.public
    after = (count.view.seat + 1) % len(public.counts)
    allowed = after in public.owners or count.rules.early_lay_off
    if allowed and (places := fits([card], public.melds)) and not fits([other], public.melds):
        return Reason(Why.FED_LAY_OFF, Facts(public.counts[after], seat=after, melds=(places[0].meld,)))
    facts = uses.collector(count, card, but_not=other)
    return Reason(Why.FED_COLLECTOR, facts) if facts else None


def _points(count: Count, card: Card, other: Card) -> Reason | None:
    facts = Facts(points=count.rules.value(other), against=count.rules.value(card))
    if facts.points <= facts.against:
        return None
    lacks = count.lacks(count.hand) if count.building else 0
    needed = lacks and count.lacks(without(count.hand, [other])) > lacks
    if count.threat and not needed:
        return Reason(Why.DEAR_IN_DANGER, facts._replace(threat=count.threat))
    if count.threat and lacks < _FAR:
        helping, total = count.live(count.helping(count.hand)), count.unseen.total()
        slim = Reason(Why.DEAR_SLIM, facts._replace(helping=helping, total=total, threat=count.threat))
        return slim if helping <= RARE * total else None
    if not count.building:
        return (
            None
            if other in count.fitting
            else Reason(Why.DEAR_STUCK, facts._replace(finished=count.finished))
        )
    if lacks and not needed and not uses.lengthened(count, other, without(count.hand, [other])):
        return Reason(Why.DEAR_SPARE, facts)
    return Reason(Why.DEAR_FAR, facts._replace(number=lacks, threat=count.threat)) if lacks >= _FAR else None
