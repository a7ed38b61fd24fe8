"""Whole rounds of legal and illegal moves, at every table size and under every house rule."""

from collections import Counter
from random import Random

import pytest

from game.actions import DRAW, PASS, STEAL, TAKE, UNDO, Discard, Fit, LayDown, LayOff, Swap
from game.cards import FACES
from game.melds import Meld
from game.refusal import Refusal
from game.round import engine
from game.round.state import Did, Phase
from game.rules import GOALS, MAX_TURNS, Rules
from game.search.laying import lay_off_all
from game.search.progress import progress
from game.view import public_view, seat_view
from tests.game import brute_force


def any_action(state, seat, rng):
    """Mostly nonsense, though made from the cards at hand."""
    card = rng.choice(state.hands[seat] if rng.random() < 0.8 else FACES)
    index = rng.randint(-1, len(state.melds))
    jumble = Meld(
        tuple(rng.choices(state.hands[seat], k=rng.randint(0, 4))), card.rank, rng.choice([None, 0])
    )
    going = (*lay_off_all(state.hands[seat][:8], state.melds)[:2], Fit(card, index, rng.random() < 0.5))
    anyones = LayDown(state.melds[: state.goal.sets + state.goal.runs])
    moves = [Discard(card), Swap(card, index), LayOff(going), LayDown((jumble, jumble)), anyones]
    return rng.choice([DRAW, TAKE, STEAL, PASS, UNDO, UNDO, *moves])


def sound_action(state, seat, rng):
    """A legal move that works toward the goal, so that rounds get as far as melds and winners."""
    legal = engine.legal_actions(state, seat)
    if seat != state.turn or state.phase is Phase.DRAW:
        keen = seat_view(state, seat).helps(state.upcard) or rng.random() < 0.05
        return (TAKE if keen else DRAW) if seat == state.turn else (STEAL if keen else PASS)
    if laying := [action for action in legal if not isinstance(action, Discard)]:
        return rng.choice(laying)
    return Discard(rng.choice(progress(state.hands[seat], state.goal).spare or state.hands[seat]))


def positions(state, rng):
    """Each position of the round. No action may touch the Round it is given, refused or not."""
    while state.phase is not Phase.OVER:
        yield state
        before, kept = state, state.copy()
        able = [*engine.rivals(state), *[state.turn] * (0 if state.held else len(state.hands))]
        if engine.unsettled(state) and (not able or rng.random() < 0.5):
            state = engine.settle(state, rng)
        elif rng.random() < 0.3:
            seat = rng.choice([state.turn, rng.randrange(len(state.hands))])
            action = any_action(state, seat, rng)
            try:
                state = engine.apply(state, seat, action, rng)
            except Refusal:
                assert action not in engine.legal_actions(state, seat)
            else:
                assert isinstance(action, LayDown | LayOff) or action in [
                    UNDO,
                    *engine.legal_actions(kept, seat),
                ]
        else:
            seat = rng.choice(able)
            state = engine.apply(state, seat, sound_action(state, seat, rng), rng)
        assert before == kept
    yield state


def with_other_secrets(state, seat, rng):
    """The round with all that this seat may not know changed."""
    other = state.copy()
    others = [index for index in range(len(state.hands)) if index != seat]
    hidden = [*state.stock, *(card for index in others for card in state.hands[index])]
    rng.shuffle(hidden)
    for index in others:
        other.hands[index] = tuple(hidden.pop() for _ in state.hands[index])
        other.fresh[index], other.outbid[index] = other.hands[index][:1], None
    other.stock = tuple(hidden)
    other.claims, other.passes = state.claims ^ set(others), state.passes ^ set(others)
    if seat != state.turn:
        other.held, other.checkpoints = state.held and Discard(rng.choice(FACES)), ()
    return other


def check_events(before, state):
    """The history names only cards that have lain face up."""
    if state.events != before.events and state.events[: len(before.events)] == before.events:
        shown = {*before.discards, *state.discards, *(card for each in state.melds for card in each.cards)}
        for event in state.events[len(before.events) :]:
            assert shown.issuperset(event.cards)
            assert len(event.cards) == {Did.DREW: 0, Did.STOLE: 1}.get(event.did, len(event.cards))


@pytest.mark.parametrize("seats", range(2, 9))
@pytest.mark.parametrize("number", GOALS)
def test_a_round_keeps_its_cards_and_its_secrets_and_ends(number, seats):
    rng = Random(10 * number + seats)
    mix = number + seats
    house = Rules(
        jokers=mix % 4,
        steal_limit=rng.choice([None, None, *range(6)]),
        early_lay_off=mix % 3 == 0,
        joker_swap=seats % 3 > 0,
    )
    for rules in (Rules(), house):
        pack = sorted(rules.pack(seats))
        before = engine.deal(rules, number, seats, rng.randrange(seats), rng)
        for step, state in enumerate(positions(before, rng)):
            assert step < 50 * MAX_TURNS
            assert sorted(state.cards()) == pack
            assert all(list(hand) == sorted(hand) for hand in state.hands)
            assert state.melds == before.melds or all(map(brute_force.is_meld, state.melds))
            assert set(Counter(state.owners).values()) <= {state.goal.sets + state.goal.runs}
            assert rules.steal_limit is None or max(state.steals) <= rules.steal_limit
            check_events(before, state)
            if step % 7 == 0:
                seat = rng.randrange(seats)
                assert seat_view(with_other_secrets(state, seat, rng), seat) == seat_view(state, seat)
                assert public_view(with_other_secrets(state, None, rng)) == public_view(state)
            before = state
        assert [seat for seat, points in enumerate(state.points()) if not points] in ([state.winner], [])
        assert not any(engine.legal_actions(state, seat) for seat in range(seats))


@pytest.mark.parametrize("seats", range(2, 9))
def test_a_round_ends_when_every_card_is_stolen(seats):
    rng = Random(seats)
    state = engine.deal(Rules(), 6, seats, 0, rng)
    while state.phase is not Phase.OVER:
        for seat in engine.rivals(state):
            state = engine.apply(state, seat, STEAL, rng)
        state = engine.apply(state, state.turn, DRAW, rng)
        state = engine.settle(engine.apply(state, state.turn, Discard(state.hands[state.turn][0]), rng), rng)
        assert state.turns <= MAX_TURNS
        assert sorted(state.cards()) == sorted(Rules().pack(seats))
    assert state.winner is None
