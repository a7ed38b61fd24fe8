"""Plays a round. Each function returns a new Round or raises a Refusal; none changes its argument.

The engine has no clock. It gathers claims and holds moves until `settle` is called, and
`game.clock` decides when that is.
"""

from game.actions import (
    DRAW,
    PASS,
    STEAL,
    TAKE,
    Action,
    Discard,
    Draw,
    Fit,
    LayDown,
    LayOff,
    NewMeld,
    Pass,
    Steal,
    Swap,
    Take,
    Undo,
)
from game.cards import FACES, JOKER, Card, Cards
from game.melds import Meld, check_goal, check_meld
from game.refusal import Refusal
from game.round.shuffle import Shuffler
from game.round.state import Checkpoint, Did, Event, Offer, Phase, Round, plain_event
from game.rules import MAX_SEATS, MAX_TURNS, MIN_SEATS, Rules
from game.search.laying import fits, new_melds, swaps
from game.search.solver import lay_downs

_DISCARDS = {card: Discard(card) for card in FACES}
_NOBODY: frozenset[int] = frozenset()


def deal(rules: Rules, number: int, seats: int, dealer: int, rng: Shuffler) -> Round:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise ValueError(f"a table has {MIN_SEATS} to {MAX_SEATS} seats, not {seats}")
    pack = list(rules.pack(seats, number))
    rng.shuffle(pack)
    dealt = seats * rules.hand_size(number)
    return Round(
        rules=rules,
        number=number,
        dealer=dealer,
        turn=(dealer + 1) % seats,
        hands=[tuple(sorted(pack[seat:dealt:seats])) for seat in range(seats)],
        stock=tuple(pack[dealt + 1 :]),
        discards=(pack[dealt],),
        fresh=[()] * seats,
        outbid=[None] * seats,
        steals=[0] * seats,
    )


def apply(before: Round, seat: int, action: Action, rng: Shuffler) -> Round:
    """The round after this seat's action."""
    if not 0 <= seat < len(before.hands):
        raise ValueError(f"there is no seat {seat}")
    if before.phase is Phase.OVER:
        raise Refusal("round-over")
    state = before.copy()
    state.outbid[seat] = None
    if isinstance(action, Steal | Pass):
        _answer(state, seat, isinstance(action, Steal), rng)
        return state
    if seat != state.turn:
        raise Refusal("not-your-turn")
    if state.held:
        raise Refusal("move-held")
    if isinstance(action, Draw | Take):
        _pick_up(state, isinstance(action, Take), rng)
    elif state.phase is Phase.DRAW:
        raise Refusal("draw-first")
    else:
        _play(state, action, rng)
        if before.offer is Offer.WINDOW and (state.turns > before.turns or state.phase is Phase.OVER):
            # The move is legal, but it would cover the upcard or end the round inside the window.
            state = before.copy()
            state.held, state.checkpoints, state.outbid[seat] = action, (), None
    state.steps += 1
    return state


def settle(before: Round, rng: Shuffler) -> Round:
    """Close the steal window: the nearest claimant steals, and a held move is carried out."""
    if not unsettled(before):
        raise Refusal("nothing-to-settle")
    state = before.copy()
    state.offer = Offer.FREE
    if state.claims:
        _steal(state, next(seat for seat in rivals(state) if seat in state.claims), rng)
    if held := state.held:
        state.held = None
        _play(state, held, rng)
    return state


def unsettled(state: Round) -> bool:
    """Whether the player on turn has drawn, and only the steal window keeps the claims waiting."""
    return state.offer is Offer.WINDOW and state.phase is Phase.PLAY


def steal_bar(state: Round, seat: int) -> str | None:
    """The code of the refusal that this seat's Steal would meet, if any."""
    if state.offer is Offer.GONE or state.phase is Phase.OVER:
        return "card-gone"
    if seat == state.turn:
        return "steal-on-turn"
    if seat == state.discarder:
        return "steal-own-discard"
    if state.rules.steal_limit is not None and state.steals[seat] >= state.rules.steal_limit:
        return "steal-limit"
    # The player on turn draws before any steal is settled.
    if len(state.stock) + len(state.discards) - 1 < (2 if state.phase is Phase.DRAW else 1):
        return "steal-no-stock"
    return None


def rivals(state: Round) -> list[int]:
    """The seats that may steal the upcard, nearest in turn order first."""
    order = (*range(state.turn + 1, len(state.hands)), *range(state.turn))
    return [seat for seat in order if not steal_bar(state, seat)]


def undecided(state: Round) -> list[int]:
    """The seats that have not answered and could still change who gets the upcard."""
    found = []
    if state.offer is Offer.WINDOW:
        for seat in rivals(state):
            if seat in state.claims:
                break
            if seat not in state.passes:
                found.append(seat)
    return found


def may_lay_off(state: Round, seat: int) -> bool:
    return seat in state.owners or (state.rules.early_lay_off and not state.goal.whole_hand)


def legal_actions(state: Round, seat: int) -> list[Action]:
    """The moves open to a seat: one lay-down stands for all, lay-offs are single, and Undo is left out."""
    if seat != state.turn:
        return [] if steal_bar(state, seat) else [STEAL, PASS]
    if state.held or state.phase is Phase.OVER:
        return []
    if state.phase is Phase.DRAW:
        return [DRAW, TAKE]
    hand = state.hands[seat]
    actions: list[Action] = [_DISCARDS[card] for card in dict.fromkeys(hand)]
    if seat not in state.owners:
        if melds := next(lay_downs(hand, state.goal), None):
            actions.append(LayDown(tuple(melds)))
    else:
        actions += swaps(hand, state.melds) if state.rules.joker_swap else ()
        actions += map(NewMeld, new_melds(hand)) if state.rules.further_melds else ()
    if may_lay_off(state, seat):
        actions += [LayOff((fit,)) for fit in fits(hand, state.melds)]
    return actions


def _answer(state: Round, seat: int, claims: bool, rng: Shuffler) -> None:
    if bar := steal_bar(state, seat):
        raise Refusal(bar)
    if not claims:
        state.claims, state.passes = state.claims - {seat}, state.passes | {seat}
    elif state.offer is Offer.FREE:
        _steal(state, seat, rng)
    else:
        state.claims, state.passes = state.claims | {seat}, state.passes - {seat}


def _pick_up(state: Round, take: bool, rng: Shuffler) -> None:
    if state.phase is not Phase.DRAW:
        raise Refusal("already-drawn")
    state.phase = Phase.PLAY
    if take:
        _gain(state, state.turn, (_lift_upcard(state, Did.TOOK, state.turn),))
    else:
        _gain(state, state.turn, (_top_of_stock(state, rng),))
        state.events += (plain_event(Did.DREW, state.turn),)


def _steal(state: Round, seat: int, rng: Shuffler) -> None:
    extra = _top_of_stock(state, rng)
    _gain(state, seat, (_lift_upcard(state, Did.STOLE, seat), extra))
    state.steals[seat] += 1


def _lift_upcard(state: Round, did: Did, seat: int) -> Card:
    event = plain_event(did, seat, state.discards[-1])
    state.events += (event,)
    for loser in state.claims - {seat}:
        state.outbid[loser] = event
    state.discards, state.offer, state.claims = state.discards[:-1], Offer.GONE, _NOBODY
    return event.cards[0]


def _top_of_stock(state: Round, rng: Shuffler) -> Card:
    _refill(state, rng)
    card, state.stock = state.stock[-1], state.stock[:-1]
    return card


def _refill(state: Round, rng: Shuffler) -> None:
    if not state.stock and len(state.discards) > 1:
        cards = list(state.discards[:-1])
        rng.shuffle(cards)
        state.stock, state.discards = tuple(cards), state.discards[-1:]
        state.events += (Event(Did.RESHUFFLED, state.turn),)


def _gain(state: Round, seat: int, cards: Cards) -> None:
    state.hands[seat] = tuple(sorted(state.hands[seat] + cards))
    state.fresh[seat] = cards


def _give_up(state: Round, card: Card) -> None:
    hand = state.hands[state.turn]
    if card not in hand:
        raise Refusal("not-in-hand", cards=(card,))
    index = hand.index(card)
    state.hands[state.turn] = hand[:index] + hand[index + 1 :]


def _play(state: Round, action: Action, rng: Shuffler) -> None:
    if isinstance(action, Discard):
        _discard(state, action.card, rng)
        return
    if isinstance(action, Undo):
        _undo(state)
        return
    state.checkpoints += (Checkpoint(state.hands[state.turn], state.melds, len(state.events)),)
    if isinstance(action, LayDown):
        _lay_down(state, action.melds, rng)
    elif isinstance(action, LayOff):
        _lay_off(state, action.fits)
    elif isinstance(action, NewMeld):
        _new_meld(state, action.meld)
    elif isinstance(action, Swap):
        _swap(state, action)
    if not state.hands[state.turn]:
        state.phase, state.checkpoints = Phase.OVER, ()


def _lay_down(state: Round, melds: tuple[Meld, ...], rng: Shuffler) -> None:
    if state.turn in state.owners:
        raise Refusal("already-down")
    check_goal(melds, state.goal)
    cards = tuple(card for meld in melds for card in meld.cards)
    for card in cards:
        _give_up(state, card)
    state.melds += melds
    state.owners += (state.turn,) * len(melds)
    state.events += (Event(Did.LAID_DOWN, state.turn, cards),)
    if state.goal.whole_hand and (rest := state.hands[state.turn]):
        if len(rest) > 1:
            raise Refusal("whole-hand", cards=rest)
        _discard(state, rest[0], rng)


def _new_meld(state: Round, meld: Meld) -> None:
    if not state.rules.further_melds:
        raise Refusal("no-further-melds")
    if state.turn not in state.owners:
        raise Refusal("not-down")
    check_meld(meld)
    for card in meld.cards:
        _give_up(state, card)
    state.melds, state.owners = (*state.melds, meld), (*state.owners, state.turn)
    state.events += (Event(Did.MELDED, state.turn, meld.cards),)


def _meld(state: Round, index: int) -> Meld:
    if not 0 <= index < len(state.melds):
        raise Refusal("no-such-meld")
    return state.melds[index]


def _put(state: Round, index: int, meld: Meld) -> None:
    state.melds = (*state.melds[:index], meld, *state.melds[index + 1 :])


def _lay_off(state: Round, going: tuple[Fit, ...]) -> None:
    if not may_lay_off(state, state.turn):
        raise Refusal("not-down")
    if not going:
        raise Refusal("nothing-fits")
    for card, index, low in going:
        meld = _meld(state, index)
        if (card, low) not in meld.openings():
            needs = tuple(dict.fromkeys(other for other, _ in meld.openings() if other is not JOKER))
            raise Refusal("does-not-fit", cards=needs) if needs else Refusal("meld-full")
        _give_up(state, card)
        _put(state, index, meld.extended(card, low))
    state.events += (Event(Did.LAID_OFF, state.turn, tuple(fit.card for fit in going)),)


def _swap(state: Round, swap: Swap) -> None:
    if not state.rules.joker_swap:
        raise Refusal("no-swaps")
    if state.turn not in state.owners:
        raise Refusal("not-down")
    meld = _meld(state, swap.meld)
    index = meld.swaps().get(swap.card)
    if index is None:
        raise Refusal("no-such-joker", cards=(swap.card,))
    _give_up(state, swap.card)
    # The joker is not marked as fresh, since Undo may put it back.
    state.hands[state.turn] += (JOKER,)
    _put(state, swap.meld, meld._replace(cards=(*meld.cards[:index], swap.card, *meld.cards[index + 1 :])))
    state.events += (Event(Did.SWAPPED, state.turn, (swap.card,)),)


def _undo(state: Round) -> None:
    if not state.checkpoints:
        raise Refusal("nothing-to-undo")
    state.hands[state.turn], state.melds, kept = state.checkpoints[-1]
    state.owners, state.checkpoints = state.owners[: len(state.melds)], state.checkpoints[:-1]
    # A steal in between stands, and undoing over and over must not grow the history.
    since = [event for event in state.events[kept:] if event.did in (Did.STOLE, Did.RESHUFFLED)]
    earlier = state.events[:kept]
    undid = Event(Did.UNDID, state.turn)
    state.events = (*(earlier[:-1] if earlier[-1:] == (undid,) else earlier), *since, undid)


def _discard(state: Round, card: Card, rng: Shuffler) -> None:
    seat = state.turn
    _give_up(state, card)
    state.discards += (card,)
    state.events += (plain_event(Did.DISCARDED, seat, card),)
    state.fresh[seat] = ()
    state.turns += 1
    state.offer, state.discarder, state.checkpoints = Offer.WINDOW, seat, ()
    state.claims = state.passes = _NOBODY
    if state.hands[seat]:
        _refill(state, rng)
    if not state.hands[seat] or not state.stock or state.turns >= MAX_TURNS or _nothing_fits(state):
        state.phase = Phase.OVER
    else:
        state.turn, state.phase = (seat + 1) % len(state.hands), Phase.DRAW


def _nothing_fits(state: Round) -> bool:
    if len(set(state.owners)) < len(state.hands):
        return False
    loose = set(state.stock).union(state.discards, *state.hands)
    for meld in state.melds:
        if any(card in loose for card, _ in meld.openings()):
            return False
        if state.rules.joker_swap and not loose.isdisjoint(meld.swaps()):
            return False
    unlaid = [card for pile in (state.stock, state.discards, *state.hands) for card in pile]
    return not (state.rules.further_melds and new_melds(unlaid))
