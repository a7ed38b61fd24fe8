"""Why the best discard beats the card that a player would most likely have thrown instead.

A comparison is made only if it is about what counted most for the hard player, and the cards bear it out.
"""

from game.actions import Discard
from game.advice.hint import Hint, Reason
from game.advice.moments import just_taken
from game.advice.reading import Reading, own_melds, read, too_large
from game.advice.ways import go_together, has_partner, outs
from game.cards import JOKER, Card, without
from game.computer import grounds
from game.computer.grounds import Factor
from game.computer.memory import known_cards, unseen_cards
from game.melds import Meld
from game.search.laying import fits
from game.search.progress import lacking
from game.view import SeatView

_NEARLY_OUT = 2  # cards


def discard(view: SeatView) -> Hint:
    reading, rules, goal = read(view), view.public.rules, view.public.goal
    card = reading.discards[0]
    if len(view.hand) == 1:
        return Hint(Discard(card), Reason.DISCARD_LAST, (card,))
    gives_up = card is JOKER or (bool(reading.groups) and reading.lacks > lacking(view.hand, goal))
    reason = Reason.DISCARD_NEEDED if gives_up else Reason.DISCARD_SPARE
    plain = Hint(Discard(card), reason, (card,), rules.value(card))
    if too_large(view) or (other := _rival(view, reading, gives_up)) is None:
        return plain
    factors = grounds.of_discards(view, card, other)
    match max(factors, key=factors.__getitem__):
        case Factor.GOAL:
            found = _for_the_goal(view, reading, plain, other)
        case Factor.LAY_OFF:
            found = _for_a_lay_off(view, reading, plain, other)
        case Factor.FEEDING:
            found = _for_safety(view, plain, other)
        case _:
            found = _for_the_points(view, plain, other)
    return found or (plain if gives_up else plain._replace(reason=Reason.DISCARD_LEAST))


def _rival(view: SeatView, reading: Reading, gives_up: bool) -> Card | None:
    """The dearest card that the goal could do without, and that is not advised too."""
    hand, goal = view.hand, view.public.goal
    cards = reading.spare
    if gives_up:
        lacks = lacking(hand, goal)
        cards = tuple([card for card in hand if lacking(without(hand, [card]), goal) == lacks])
    others = [card for card in cards if card not in (JOKER, *reading.discards, *just_taken(view))]
    return max(others, key=view.public.rules.value, default=None)


def _for_the_goal(view: SeatView, reading: Reading, plain: Hint, other: Card) -> Hint | None:
    if not reading.groups:
        return None
    hand, goal, (card,) = view.hand, view.public.goal, plain.cards
    then, instead = outs(view, without(hand, [card])), outs(view, without(hand, [other]))
    if then > instead and reading.lacks:
        return plain._replace(reason=Reason.DISCARD_CHANCES, number=then, total=instead, others=(other,))
    if has_partner(other, hand, goal) and not has_partner(card, hand, goal):
        return plain._replace(reason=Reason.DISCARD_LONE, others=(other,))
    unseen = list(unseen_cards(view, known_cards(view.public)).elements())
    few, more = (sum([go_together(one, each, goal) for each in unseen]) for one in (card, other))
    if few < more:
        return plain._replace(reason=Reason.DISCARD_SCARCE, number=few, total=more, others=(other,))
    return None


def _nearly_fits(card: Card, melds: list[Meld]) -> bool:
    """Whether it fits a meld now, or after one more card."""
    grown = [meld.extended(*opening) for meld in melds if meld.is_run for opening in meld.openings()]
    return bool(fits([card], [*melds, *grown]))


def _rivals(view: SeatView) -> list[int]:
    """The next seat first."""
    return [*range(view.seat + 1, len(view.public.counts)), *range(view.seat)]


def _collects(view: SeatView, seat: int, card: Card) -> bool:
    """Whether a seat that is not down has picked up a card that goes with this one."""
    public = view.public
    known = () if seat in public.owners else known_cards(public)[seat]
    return any(go_together(card, each, public.goal) for each in known)


def _for_a_lay_off(view: SeatView, reading: Reading, plain: Hint, other: Card) -> Hint | None:
    melds, (card,) = [*view.public.melds, *own_melds(reading)], plain.cards
    if view.public.goal.whole_hand:
        return None
    if _nearly_fits(other, melds) and not _nearly_fits(card, melds):
        return plain._replace(reason=Reason.DISCARD_STUCK, others=(other,))
    for seat in _rivals(view):
        if _collects(view, seat, other) and not _collects(view, seat, card):
            return plain._replace(reason=Reason.DISCARD_COLLECTED, others=(other,), seat=seat)
    return None


def _for_safety(view: SeatView, plain: Hint, other: Card) -> Hint | None:
    public = view.public

    def could_use(seat: int, card: Card) -> bool:
        may_lay_off = seat in public.owners or public.rules.early_lay_off
        return bool(may_lay_off and fits([card], public.melds)) or _collects(view, seat, card)

    for seat in _rivals(view):
        if could_use(seat, other) and not could_use(seat, plain.cards[0]):
            return plain._replace(reason=Reason.DISCARD_SAFE, others=(other,), seat=seat)
    return None


def _for_the_points(view: SeatView, plain: Hint, other: Card) -> Hint | None:
    public = view.public
    rivals = [(public.counts[seat], seat) for seat in public.owners if seat != view.seat]
    if plain.number <= public.rules.value(other):
        return None
    if rivals and (nearest := min(rivals))[0] <= _NEARLY_OUT:
        return plain._replace(reason=Reason.DISCARD_DEAR, total=nearest[0], seat=nearest[1])
    return plain
