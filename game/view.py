"""What one seat may see. Computer players and screens get this, never the Round."""

from functools import lru_cache
from typing import NamedTuple

from game.actions import Action
from game.cards import Card, Cards
from game.melds import Meld
from game.round.engine import may_lay_off, steal_bar
from game.round.state import Did, Event, Offer, Phase, Round
from game.rules import Goal, Rules
from game.search.laying import fits, makes_a_meld
from game.search.progress import brings_nearer

# The clock and the panel ask about the same card several times in a turn.
_brings_nearer = lru_cache(maxsize=2048)(brings_nearer)


class PublicView(NamedTuple):
    """What an onlooker sees."""

    rules: Rules
    number: int
    turn: int
    turns: int
    phase: Phase
    counts: tuple[int, ...]  # Cards in each hand.
    steals: tuple[int, ...]
    stock: int
    discards: Cards
    offer: Offer
    discarder: int | None
    melds: tuple[Meld, ...]
    owners: tuple[int, ...]
    holding: bool  # Whether the player on turn has a held move.
    events: tuple[Event, ...]

    @property
    def goal(self) -> Goal:
        return self.rules.goal(self.number)

    @property
    def upcard(self) -> Card | None:
        return None if self.offer is Offer.GONE else self.discards[-1]


class SeatView(NamedTuple):
    public: PublicView
    seat: int
    hand: Cards
    fresh: Cards
    steps: int
    may_steal: bool
    may_lay_off: bool
    may_undo: bool
    claimed: bool
    passed: bool
    outbid: Event | None
    held: Action | None

    @property
    def on_turn(self) -> bool:
        return self.seat == self.public.turn

    @property
    def down(self) -> bool:
        return self.seat in self.public.owners

    @property
    def stole_the_upcard(self) -> bool:
        """Whether this turn's upcard went to this seat."""
        gone = [event for event in self.public.events if event.did in (Did.TOOK, Did.STOLE, Did.DISCARDED)]
        return bool(gone) and (gone[-1].did, gone[-1].seat) == (Did.STOLE, self.seat)

    def helps(self, card: Card) -> bool:
        """Whether the card brings this hand nearer the goal, or can be laid off."""
        if self.may_lay_off and fits([card], self.public.melds):
            return True
        if self.down and self.public.rules.further_melds:
            return makes_a_meld(self.hand, card)
        return not self.down and _brings_nearer(self.hand, card, self.public.goal)


def public_view(state: Round) -> PublicView:
    return PublicView(
        state.rules,
        state.number,
        state.turn,
        state.turns,
        state.phase,
        tuple(map(len, state.hands)),
        tuple(state.steals),
        len(state.stock),
        state.discards,
        state.offer,
        state.discarder,
        state.melds,
        state.owners,
        state.held is not None,
        state.events,
    )


def seat_view(state: Round, seat: int, public: PublicView | None = None) -> SeatView:
    on_turn = seat == state.turn
    return SeatView(
        public or public_view(state),
        seat,
        state.hands[seat],
        state.fresh[seat],
        state.steps,
        steal_bar(state, seat) is None,
        may_lay_off(state, seat),
        on_turn and bool(state.checkpoints),
        seat in state.claims,
        seat in state.passes,
        state.outbid[seat],
        state.held if on_turn else None,
    )
