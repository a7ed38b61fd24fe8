"""Carries a game from move to move, turn to turn and round to round."""

from collections import Counter
from dataclasses import replace
from itertools import takewhile
from random import Random

from game.actions import STEAL, Action
from game.round import engine
from game.round.recording import Recording, Reshuffle
from game.round.shuffle import Shuffle
from game.round.state import Did, Event, Phase, Round
from game.search.progress import lacking
from game.table.lobby import Lobby
from game.table.notices import News
from game.table.quotas import Quotas
from game.table.seats import Seat
from game.table.sheets import Sheet
from game.table.table import Status, Table
from game.table.turn_clock import TurnClock
from game.table.votes import Motion


def deal_first(table: Table, salt: int, now: float, rng: Random) -> None:
    if table.recording is None:
        dealer = rng.randrange(len(table.seats))
    else:
        table.recording = Recording(table.recording.key._replace(salt=salt))
        dealer = table.recording.key.first_dealer(len(table.seats))
    table.roster, table.lobby = table.roster.dealt_in(), Lobby()
    _deal_round(table, dealer, now, rng)


def _deal_round(table: Table, dealer: int, now: float, rng: Random) -> None:
    number = table.setup.rules.rounds[len(table.sheets)]
    shuffler = Shuffle(table.recording.key, number) if table.recording else rng
    table.round = engine.deal(table.setup.rules, number, len(table.seats), dealer, shuffler)
    table.recording = table.recording and table.recording.dealt(table.round)
    if to_end := table.votes.on(Motion.END):
        table.tell(News.VOTE_LAPSED, None, table.seats[to_end.ballot.proposer].person)
    unwatched = any(seat.plan for seat in table.seats) or table.timing.by_days
    table.status, table.votes, table.quotas = Status.PLAYING, table.votes.closing(Motion.END), Quotas()
    table.roster, table.notices = table.roster.for_new_round(), table.notices.without_act()
    begin_turn(table, now)
    table.reminders = replace(table.reminders, round_unannounced=bool(table.sheets) and unwatched)
    claim_wishes(table, rng)


def begin_turn(table: Table, now: float) -> None:
    table.clock = TurnClock.for_new_turn(now)
    table.reminders, table.votes = table.reminders.for_new_turn(), table.votes.for_new_turn()


def unstall(table: Table, now: float) -> None:
    table.clock, table.votes = table.clock.unstalled(now), table.votes.unstalled()


def recorded(
    table: Table, state: Round, seat: int, action: Action, rng: Random, *, own: bool = False
) -> Round:
    """The round after this move, which the caller must then `enter`."""
    if table.recording is None:
        return engine.apply(state, seat, action, rng)
    after = engine.apply(state, seat, action, Reshuffle(table.recording.key, state))
    table.recording = table.recording.moved(state, after, seat, action, own=own)
    return after


def move(table: Table, seat: int, action: Action, now: float, rng: Random, *, own: bool = False) -> None:
    """`own` says that a person chose it."""
    table.require_playing()
    enter(table, recorded(table, table.dealt, seat, action, rng, own=own), now, rng)


def settle(table: Table, now: float, rng: Random) -> None:
    state, recording = table.dealt, table.recording
    after = engine.settle(state, Reshuffle(recording.key, state) if recording else rng)
    table.recording = recording and recording.settled(state, after)
    enter(table, after, now, rng)


def enter(table: Table, after: Round, now: float, rng: Random) -> None:
    before = table.dealt
    _adopt(table, after)
    if after.turns != before.turns or after.phase is Phase.OVER:
        this_turn = takewhile(lambda event: event.did is not Did.DISCARDED, reversed(before.events))
        table.roster = table.roster.after_turn(
            before.turn, timed_out=Event(Did.TIMED_OUT, before.turn) in this_turn
        )
    if after.phase is Phase.OVER:
        _finish_round(table, after, now, rng)
    elif after.turns != before.turns:
        begin_turn(table, now)
        claim_wishes(table, rng)
    elif after.phase is not before.phase:
        unstall(table, now)


def _finish_round(table: Table, over: Round, now: float, rng: Random) -> None:
    turns = Counter(event.seat for event in over.events if event.did in (Did.DREW, Did.TOOK))
    table.roster = table.roster.after_round(over.number, turns)
    hands, steals = tuple(over.hands), tuple(over.steals)
    sheet = Sheet(over.number, hands, steals, over.melds, over.owners, over.rules.face_value)
    table.sheets += (sheet.sharing_memory(),)
    if len(table.sheets) == len(table.setup.rules.rounds):
        table.status = Status.FINISHED
    else:
        _deal_round(table, (over.dealer + 1) % len(table.seats), now, rng)


def _adopt(table: Table, after: Round) -> None:
    """A wish is dropped once its card has come."""
    for index, seat in enumerate(table.seats):
        if seat.wishes:
            held, holds = table.dealt.hands[index], after.hands[index]
            table.put(index, seat.wishing(c for c in seat.wishes if holds.count(c) <= held.count(c)))
    table.round = after


def _wishes_for_upcard(seat: Seat, index: int, state: Round) -> bool:
    card, hand = state.discards[-1], state.hands[index]
    standing = state.steals[index] < seat.standing_steals and index not in state.owners and state.rules.hints
    return card in seat.wishes or (
        standing and lacking((*hand, card), state.goal) < lacking(hand, state.goal)
    )


def claim_wishes(table: Table, rng: Random) -> None:
    """Claim the upcard for everyone who has wished for it and not answered."""
    state = table.dealt
    for index in engine.rivals(state):
        seat = table.seats[index]
        if seat.here and index not in state.passes and _wishes_for_upcard(seat, index, state):
            state = recorded(table, state, index, STEAL, rng)
            if state.upcard is None:  # It was free, so this was no claim but the steal itself.
                break
    _adopt(table, state)
