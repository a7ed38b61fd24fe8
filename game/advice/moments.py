"""A view as it was when something last happened that advice should follow.

Advice that is worked out from such a view stays still while the others play, can be cached by it, and is the
same after a restart.
"""

from game.cards import Cards
from game.round.state import Did, Event, Offer, Phase
from game.view import PublicView, SeatView

# A reshuffle cannot be rewound, and the rest change the melds.
_CHANGES = frozenset((Did.RESHUFFLED, Did.LAID_DOWN, Did.MELDED, Did.LAID_OFF, Did.SWAPPED, Did.UNDID))
_CHANGES_OR_DISCARD = _CHANGES | {Did.DISCARDED}
_UPCARD_MOVES = frozenset((Did.TOOK, Did.STOLE, Did.DISCARDED))
_PICK_UPS = frozenset((Did.DREW, Did.TOOK))
_TURN_MOVES = _PICK_UPS | {Did.DISCARDED}


def has_picked_up(view: SeatView) -> bool:
    return view.on_turn and view.public.phase is Phase.PLAY


def just_taken(view: SeatView) -> Cards:
    """The upcard, if the seat that has picked up took it."""
    return next((event.cards for event in reversed(view.public.events) if event.did in _PICK_UPS), ())


def of_the_hand(view: SeatView) -> SeatView:
    """When the seat's cards or the melds last changed, or the present if it is about to discard."""
    return _plain(view if has_picked_up(view) else _rewound(view, _CHANGES))


def of_the_offer(view: SeatView) -> SeatView:
    """When the upcard was put up, or the melds last changed, for a seat that may take or steal it."""
    then = view if view.on_turn else _rewound(view, _CHANGES_OR_DISCARD)
    return _plain(then, may_steal=view.may_steal)


def of_the_last_discard(view: SeatView) -> SeatView | None:
    """When the seat chose its discard, if that is the newest event in this moment of its hand."""
    public = view.public
    if not public.events or public.events[-1][:2] != (Did.DISCARDED, view.seat):
        return None
    events, turns = public.events[:-1], public.turns - 1
    before = public._replace(
        turn=view.seat,
        turns=turns,
        phase=Phase.PLAY,
        counts=tuple([count + (seat == view.seat) for seat, count in enumerate(public.counts)]),
        discards=public.discards[:-1],
        offer=_offer_after(events),
        discarder=(view.seat - 1) % len(public.counts) if turns else None,
        events=events,
    )
    return _seen_by(view, before, tuple(sorted((*view.hand, *public.events[-1].cards))))


def _plain(view: SeatView, may_steal: bool = False) -> SeatView:
    """Without the state of the steal window and the controls, which says nothing about the cards."""
    public = view.public
    if public.holding or public.offer is Offer.FREE:
        offer = Offer.GONE if public.offer is Offer.GONE else Offer.WINDOW
        public = public._replace(holding=False, offer=offer)
    return _seen_by(view, public, view.hand, may_steal)


def _seen_by(view: SeatView, public: PublicView, hand: Cards, may_steal: bool = False) -> SeatView:
    return SeatView(
        public, view.seat, hand, (), 0, may_steal, view.may_lay_off, False, False, False, None, None
    )


def _last(events: tuple[Event, ...], among: frozenset[Did]) -> Did | None:
    for event in reversed(events):
        if event.did in among:
            return event.did
    return None


def _offer_after(events: tuple[Event, ...]) -> Offer:
    return Offer.WINDOW if _last(events, _UPCARD_MOVES) in (None, Did.DISCARDED) else Offer.GONE


def _rewound(view: SeatView, until: frozenset[Did]) -> SeatView:
    """Just after the seat's own last move, or a later one of these kinds."""
    public = view.public
    counts, steals, discards = list(public.counts), list(public.steals), public.discards
    stock, turns, kept = public.stock, public.turns, len(public.events)
    for did, seat, cards in reversed(public.events):
        if did in until or (seat == view.seat and did is not Did.TIMED_OUT):
            break
        kept -= 1
        if did is Did.DISCARDED:
            counts[seat] += 1
            discards, turns = discards[:-1], turns - 1
        elif did is not Did.TIMED_OUT:
            from_stock = did is not Did.TOOK
            counts[seat] -= len(cards) + from_stock
            steals[seat] -= did is Did.STOLE
            discards, stock = discards + cards, stock + from_stock
    if kept == len(public.events):
        return view
    events, turn = public.events[:kept], (public.turn - public.turns + turns) % len(counts)
    public = public._replace(
        turn=turn,
        turns=turns,
        phase=Phase.DRAW if _last(events, _TURN_MOVES) in (None, Did.DISCARDED) else Phase.PLAY,
        counts=tuple(counts),
        steals=tuple(steals),
        stock=stock,
        discards=discards,
        offer=_offer_after(events) if discards else Offer.GONE,
        discarder=(turn - 1) % len(counts) if turns else None,
        events=events,
    )
    return view._replace(public=public)
