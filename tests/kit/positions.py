"""Tables at every stage of a game, to start measurements and tests from."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from random import Random

from cogs.delivery.interactions.place import own_key
from game.actions import Discard
from game.cards import FACES
from game.computer import Level, choose
from game.referee import flow
from game.round import engine
from game.rules import (
    HAND_SIZES,
    JOKER_CHOICES,
    MAX_ROUNDS,
    RUN_COUNTS,
    RUN_SIZES,
    SET_COUNTS,
    SET_SIZE,
    STEAL_LIMITS,
    Contract,
    Goal,
    Rules,
)
from game.table.reminders import Idleness
from game.table.roster import Roster
from game.table.seats import Seat, Setup
from game.table.table import Location, Table
from game.view import seat_view

ALL_GOALS = tuple(
    Goal(sets, runs, size, whole_hand)
    for sets, runs, size, whole_hand in product(SET_COUNTS, RUN_COUNTS, RUN_SIZES, (False, True))
    if 0 < sets * SET_SIZE + runs * size <= HAND_SIZES[-1] + 1 and (runs or size == 4)
)


def random_contract(rng: Random) -> Contract:
    goal = rng.choice(ALL_GOALS)
    return Contract(goal, rng.choice([cards for cards in HAND_SIZES if goal.size <= cards + 1]))


def random_rules(rng: Random, most_rounds: int = MAX_ROUNDS) -> Rules:
    """Any allowed rules, with every one of their rounds played."""
    contracts = tuple(random_contract(rng) for _ in range(rng.randint(1, most_rounds)))
    return Rules(
        rounds=tuple(range(1, len(contracts) + 1)),
        jokers=rng.choice(JOKER_CHOICES),
        steal_limit=rng.choice([None, rng.choice(STEAL_LIMITS)]),
        early_lay_off=rng.random() < 0.5,
        joker_swap=rng.random() < 0.5,
        further_melds=rng.random() < 0.5,
        face_value=rng.random() < 0.5,
        hints=rng.random() < 0.75,
        contracts=contracts,
    )


def dealt_table(seats: int, rng: Random, setup: Setup | None = None) -> Table:
    people = tuple(Seat(number, f"player{number}") for number in range(1, seats + 1))
    table = Table(1, Location(1, 1), setup or Setup(language="en"), Roster(people, host=1))
    flow.deal_first(table, 0, 0, rng)
    return table


def reseated(table: Table, seats: Sequence[Seat]) -> Table:
    """As if these had been dealt in instead, with the first as host."""
    tenures = [each for each in table.roster.tenures if seats[each.seat].is_person]
    own = tuple(replace(each, user_id=seats[each.seat].user_id) for each in tenures)
    return replace(
        table, roster=replace(table.roster, seats=tuple(seats), host=seats[0].user_id, tenures=own)
    )


def just_clicked(table: Table, now: float) -> Table:
    """With its turn, or its lobby, just begun."""
    lobby = replace(table.lobby, opened_at=now, host_seen_at=now)
    fresh = replace(table, idleness=Idleness(now), lobby=lobby)
    flow.begin_turn(fresh, now)
    if table.clock.pause:
        fresh.clock = fresh.clock.paused(now, replace(table.clock.pause, since=now))
    return fresh


def step(table: Table, rng: Random) -> None:
    """Let the computer make the next decision, whoever's it is."""
    state = table.dealt
    waiting = engine.undecided(state) if engine.unsettled(state) else [state.turn]
    if waiting:
        flow.move(table, waiting[0], choose(seat_view(state, waiting[0]), Level.EASY, rng), 0, rng)
    else:
        flow.settle(table, 0, rng)


def placed(table: Table, number: int, now: float) -> Table:
    """The table with an id, a server, a channel and people of its own, all derived from `number`."""
    seats = tuple(
        replace(seat, user_id=number * 10 + index, name=f"player{number * 10 + index}")
        if seat.is_person
        else seat
        for index, seat in enumerate(table.seats)
    )
    channel_id = number if table.kind.is_listed else own_key("daily", number * 10)
    table = replace(table, id=number, location=Location(number << 22, channel_id, table.venue))
    return just_clicked(reseated(table, seats), now)


def reshuffled(table: Table, rng: Random, keep: int | None) -> Table:
    """The same table with other cards, claims and wishes wherever the seat `keep` cannot see."""
    state = table.dealt.copy()
    others = [seat for seat in range(len(table.seats)) if seat != keep]
    hidden = [*(card for seat in others for card in state.hands[seat]), *state.stock]
    rng.shuffle(hidden)
    table = replace(table, round=state)
    for seat in others:
        state.hands[seat] = tuple(sorted(hidden.pop() for _ in state.hands[seat]))
        state.fresh[seat], state.outbid[seat] = state.hands[seat][:1], None
        table.put(seat, table.seats[seat].wishing(FACES[seat::9]))
    state.stock = tuple(hidden)
    state.claims ^= {seat for seat in engine.rivals(state) if seat != keep}
    state.passes ^= {seat for seat in engine.rivals(state) if seat != keep}
    if isinstance(state.held, Discard) and state.turn != keep:
        state.held = Discard(state.hands[state.turn][0])
    return table
