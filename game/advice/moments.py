"""A view as it was when something last happened that advice should follow.

Advice that is worked out from such a view stays still while the others play, can be cached by it, and is the
same after a restart.
"""

from game.cards import Cards
from game.round.state import Did, Event, Offer, Phase
from game.view import SeatView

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
    return _plain(then)._replace(may_steal=view.may_steal)


def _plain(view: SeatView) -> SeatView:
    """Without the state of the steal window and the controls, which says nothing about the cards."""
    public = view.public
    if public.holding or public.offer is Offer.FREE:
        offer = Offer.GONE if public.offer is Offer.GONE else Offer.WINDOW
        public = public._replace(holding=False, offer=offer)
    return SeatView(
        public, view.seat, view.hand, view.fresh, 0, False, view.may_lay_off, False, False, False, None, None
    )


def _last(events: tuple[Event, ...], among: frozenset[Did]) -> Did | None:
    return next((event.did for event in reversed(events) if event.did in among), None)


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
    on_offer = discards and _last(events, _UPCARD_MOVES) in (None, Did.DISCARDED)
    public = public._replace(
        turn=turn,
        turns=turns,
        phase=Phase.DRAW if _last(events, _TURN_MOVES) in (None, Did.DISCARDED) else Phase.PLAY,
        counts=tuple(counts),
        steals=tuple(steals),
        stock=stock,
        discards=discards,
        offer=Offer.WINDOW if on_offer else Offer.GONE,
        discarder=(turn - 1) % len(counts) if turns else None,
        events=events,
    )
    return view._replace(public=public)
