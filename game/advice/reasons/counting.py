"""What a careful player can count in one position."""

from collections.abc import Iterable
from functools import cached_property

from game.advice.reading import Reading, read
from game.advice.reasons.facts import Threat
from game.cards import JOKER, Card, Cards, without
from game.computer.memory import known_cards, unseen_cards
from game.computer.neighbours import NEIGHBOURS, thirds
from game.computer.placing import shedding
from game.melds import Meld, make_runs, make_set
from game.round.state import Did, Event
from game.rules import SET_SIZE
from game.search.progress import lacking, wanted
from game.view import SeatView

_FEW_CARDS = 3


class Count:
    def __init__(self, view: SeatView) -> None:
        self.view, self.hand, self.public = view, view.hand, view.public
        self.goal, self.rules = view.public.goal, view.public.rules
        self.known = known_cards(view.public)
        self.unseen = unseen_cards(view, self.known)
        self.shedding = shedding(view)
        self.melding = view.down and self.rules.further_melds
        # Whether the hand is still short of its goal.
        self.building = not self.shedding and (self.goal.whole_hand or self.lacks(self.hand) > 0)

    def lacks(self, hand: Cards) -> int:
        return lacking(hand, self.goal)

    def live(self, cards: Iterable[Card]) -> int:
        return sum([self.unseen[card] for card in cards])

    def helping(self, hand: Cards) -> set[Card]:
        """The unseen cards that would bring this hand nearer the goal."""
        joker = [JOKER] * (self.lacks((*hand, JOKER)) < self.lacks(hand))
        return {card for card in (*wanted(hand, self.goal), *joker) if self.unseen[card]}

    @cached_property
    def average_points(self) -> int:
        """Of an unseen card."""
        return round(self.rules.points(self.unseen.elements()) / max(1, self.unseen.total()))

    def waits(self, card: Card, rest: Cards) -> dict[Card, Cards]:
        """Each card of `rest` that is half a meld with this one, and the natural cards that make it three."""
        found = {}
        for other in rest if card is not JOKER else ():
            if other.rank == card.rank:
                found[other] = thirds(card, other) if self.goal.sets or self.melding else ()
            elif (self.goal.runs or self.melding) and card not in rest:
                found[other] = tuple([third for third in thirds(card, other) if third not in rest])
        return {other: cards for other, cards in found.items() if cards}

    def goes_with(self, card: Card, other: Card) -> bool:
        """Whether one of the goal's melds of three could hold both."""
        if JOKER in (card, other):
            return False
        return (
            bool(self.goal.sets)
            if card.rank == other.rank
            else self.goal.runs > 0 and other in NEIGHBOURS[card]
        )

    @cached_property
    def _reading(self) -> Reading:
        return read(self.view)

    def settled(self, card: Card) -> bool:
        """Whether nobody is told to throw it: a joker, or a card that is shown in a finished meld."""
        melds = [group.cards for group in self._reading.groups if not group.lacks]
        melds += [meld.cards for meld in self._reading.further]
        return card is JOKER or sum([cards.count(card) for cards in melds]) >= self.hand.count(card)

    def own_melds(self, rest: Cards) -> list[Meld]:
        """The melds that the hand shows as finished, as far as `rest` holds them."""
        reading = self._reading
        found = list(reading.lay_down or ())
        for group in () if found else reading.groups:
            if not group.lacks:
                runs = make_runs(group.cards) if group.is_run else []
                shown = [run for run in runs if run.cards == group.cards]
                found += (shown or runs or [make_set(group.cards)])[:1]
        return [meld for each in found if (meld := self._held(each, rest))]

    def _held(self, meld: Meld, rest: Cards) -> Meld | None:
        gone = [card for card in meld.cards if meld.cards.count(card) > rest.count(card)]
        if not gone:
            return meld
        if len(meld.cards) <= (self.goal.run_size if meld.is_run else SET_SIZE):
            return None
        if not meld.is_run:
            return make_set(without(meld.cards, gone[:1]))
        if meld.cards[0] is gone[0]:
            return Meld(meld.cards[1:], meld.rank + 1, meld.suit)
        return meld._replace(cards=meld.cards[:-1]) if meld.cards[-1] is gone[0] else None

    @cached_property
    def finished(self) -> tuple[Meld, ...]:
        return tuple(self.own_melds(self.hand))

    @cached_property
    def fitting(self) -> set[Card]:
        """The cards that fit a meld on the table, or a finished one in the hand."""
        melds = (*self.public.melds, *self.finished)
        return {card for meld in melds for card, _ in meld.openings()}

    @cached_property
    def threat(self) -> Threat | None:
        """The other seat that is nearest to going out, if one is near."""
        public = self.public
        early = self.rules.early_lay_off and bool(public.melds)
        # The screens leave out a card that has only just been drawn.
        drawn = public.turn if public.events[-1:] == (Event(Did.DREW, public.turn),) else None
        near = [
            Threat(seat, cards)
            for seat, count in enumerate(public.counts)
            if seat != self.view.seat and (seat in public.owners or early)
            if 0 < (cards := count - (seat == drawn)) <= _FEW_CARDS
        ]
        return min(near, key=lambda each: each.cards, default=None)
