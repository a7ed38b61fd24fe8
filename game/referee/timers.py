"""What happens at a table by itself: steal windows, computer moves, timeouts and expiry.

`due` says when the next thing happens, and `advance` makes it happen. Public functions speak wall time.
"""

from dataclasses import replace
from math import inf
from random import Random

from game.actions import DRAW, PASS, Action, Discard
from game.advice.reading import worth_a_look
from game.computer import Level, choose
from game.referee import calls, flow, last_round, lobby, pausing, planning, signals, succession, voting
from game.referee.timings import awaits_person, expiry, turn_limit, when_turn_has_used
from game.round import engine
from game.round.state import Did, Event, Offer, Phase, Round
from game.table.notices import News
from game.table.seats import Presence, Speed, Wait
from game.table.table import Status, Table
from game.view import SeatView, seat_view

BRIEF_WINDOW = 3
UNADVISED_WINDOW = 5  # With hints off it is the same for every card, or the wait would be a hint.
COMPUTER_PAUSE = 1.2  # Long enough for people to follow each move.
_SHARE_OF_PAUSE = {Speed.CALM: 1, Speed.QUICK: 0.5, Speed.INSTANT: 0}
DEAL_PAUSE = 4  # Time to read the score sheet and the new hand.
PLAN_PAUSE = 3
TIMEOUTS_TO_LOSE_SEAT = 2
SAVE_RETRY = 10


def _cut_off(table: Table, index: int) -> bool:
    return table.link.cuts_off(table.seats[index].user_id)


def _deadline(table: Table) -> float:
    limit = turn_limit(table)
    if not limit or not awaits_person(table) or _cut_off(table, table.dealt.turn):
        return inf
    return when_turn_has_used(table, limit)


def deadline(table: Table) -> float | None:
    """When the person on turn runs out of time."""
    return table.time.on_wall(found) if (found := _deadline(table)) < inf else None


def _has_window(table: Table) -> bool:
    return table.kind.waits_for_steals and table.timing.window > 0


def waits_for(table: Table, index: int, view: SeatView | None = None) -> bool:
    """Whether the steal window gives this seat its full time to answer."""
    seat, state = table.seats[index], table.dealt
    if not (seat.here and state.offer is Offer.WINDOW and _has_window(table)):
        return False
    if index in state.claims or index in state.passes or engine.steal_bar(state, index):
        return False
    if seat.preferences.wait is Wait.ALWAYS or index in table.clock.window.hesitating:
        return True
    return seat.preferences.wait is Wait.HELPS and worth_a_look(view or seat_view(state, index))


def _patience(table: Table, index: int) -> int:
    """How long the steal window waits for a seat that has not answered."""
    if waits_for(table, index):
        return table.timing.window
    seat = table.seats[index]
    if not (seat.here and seat.preferences.wait is Wait.HELPS and _has_window(table)):
        return 0
    if not table.setup.rules.hints:
        return min(UNADVISED_WINDOW, table.timing.window)
    return 0 if table.roster.alone else BRIEF_WINDOW


def _window_due(table: Table) -> float:
    if not engine.unsettled(table.dealt):
        return inf
    waits = [(_patience(table, index), index) for index in engine.undecided(table.dealt)]
    began = table.clock.window.began
    return max([inf if _cut_off(table, index) else began + wait for wait, index in waits if wait], default=0)


def _lapse_due(table: Table) -> float:
    """When a seat that is kept, offered or asked for is next given up."""
    kept = lobby.seats_kept_until(table) if table.lobby.expected else inf
    return min([kept, *(each.until for each in table.roster.pending)])


def _lapse(table: Table, now: float) -> None:
    succession.lapse(table, lambda each: each.until <= now)
    if now >= lobby.seats_kept_until(table):
        table.lobby = table.lobby.expecting_nobody()
        lobby.close_if_empty(table)


def _silent_computer(table: Table) -> int | None:
    """A computer-played seat whose answer the window needs now."""
    if not engine.unsettled(table.dealt):
        return None
    return next((index for index in engine.undecided(table.dealt) if not table.seats[index].here), None)


def _computer_pause(table: Table) -> float:
    """Only a table's one person sets the speed, and not while away, or the game would be over at once."""
    people = [seat for seat in table.seats if seat.is_person]
    speed = people[0].preferences.speed if len(people) == 1 and people[0].here else Speed.CALM
    return COMPUTER_PAUSE * _SHARE_OF_PAUSE[speed]


def _computer_due(table: Table) -> float:
    if table.status is not Status.PLAYING:
        return inf
    state = table.dealt
    if _silent_computer(table) is not None:
        return 0
    if state.held:
        return inf
    if table.seats[state.turn].here:
        return table.clock.used.reaches(PLAN_PAUSE) if table.seats[state.turn].plan else _deadline(table)
    return table.clock.used.reaches(_computer_pause(table) if state.turns else DEAL_PAUSE)


def computer_due(table: Table) -> float:
    """When a computer next has to think. Before then, `advance` is quick."""
    at_once = table.status is Status.PLAYING and not _computer_pause(table)
    # With no pause, the next turn is played as soon as the steal window closes.
    return table.time.on_wall(min(_computer_due(table), _window_due(table) if at_once else inf))


def limit_due(table: Table) -> float:
    """When someone next loses a turn, a steal, a vote or the table for not having clicked."""
    window = _window_due(table) if table.status is Status.PLAYING else 0
    return table.time.on_wall(min(expiry(table), _deadline(table), window or inf, voting.limit_due(table)))


def due(table: Table) -> float:
    if not table.is_open or table.link.disconnected:
        return inf
    if table.link.down_since is not None:
        return table.time.on_wall(table.link.down_since) + SAVE_RETRY
    turn = min(_computer_due(table), _window_due(table)) if table.status is Status.PLAYING else inf
    people = min(_lapse_due(table), calls.due(table), voting.due(table), pausing.due(table))
    return table.time.on_wall(min(expiry(table), last_round.due(table), people, turn))


def advance(table: Table, wall: float, rng: Random, proven: bool = True) -> list[Exception]:
    """Carry out everything that is due, and return the faults of computer players that were played around.

    No time limit runs out unless it is `proven` that a click would have arrived.
    """
    faults: list[Exception] = []
    if table.link.disconnected or not table.is_open:
        return faults
    if table.link.is_down:
        signals.come_up(table, wall)
    now, was, notices = table.now(wall), table.status, table.notices
    heard_until = now if proven else 0
    pausing.advance(table, now)
    if expiry(table) <= heard_until:
        table.status = Status.EXPIRED
    voting.advance(table, now, heard_until)
    if pausing.due(table) <= now:  # A vote had kept a roll call open, whose end other votes wait for.
        pausing.advance(table, now)
        voting.advance(table, now, heard_until)
    last_round.advance(table, now)
    if _lapse_due(table) <= now:
        _lapse(table, now)
    while table.status is Status.PLAYING:
        if (index := _silent_computer(table)) is not None:
            _computer_move(table, index, now, rng, faults)
        elif _window_due(table) <= heard_until:
            flow.settle(table, now, rng)
        elif _computer_due(table) > (heard_until if awaits_person(table) else now):
            break
        elif table.seats[table.dealt.turn].here and table.seats[table.dealt.turn].plan:
            planning.play_turn(table, now, rng)
        else:
            _computer_turn(table, now, rng, faults)
    if table.is_open:
        calls.advance(table, now)
    else:
        calls.tell_of_end(table, was, notices, now)
    signals.follow_clock_back(table, now)
    return faults


def _plainest_move(state: Round, index: int) -> Action:
    if index != state.turn:
        return PASS
    return DRAW if state.phase is Phase.DRAW else Discard(state.hands[index][0])


def _dice(table: Table, index: int, rng: Random) -> Random:
    position = f"computer {index} {table.dealt.turns} {table.dealt.phase}"
    return (table.recording and table.kind.computers_dice(table.recording.key, position)) or rng


def _computer_move(table: Table, index: int, now: float, rng: Random, faults: list[Exception]) -> None:
    # A stand-in plays the same at every table, so walking away never buys a stronger player.
    state, level = table.dealt, Level.NORMAL if table.seats[index].is_person else table.setup.level
    totals = table.totals() if level is Level.HARD else ()
    try:
        action = choose(seat_view(state, index), level, _dice(table, index, rng), totals)
        after = flow.recorded(table, state, index, action, rng)
    except Exception as fault:
        # It would choose the same again, and the game would stand still for good.
        faults.append(fault)
        after = flow.recorded(table, state, index, _plainest_move(state, index), rng)
    flow.enter(table, after, now, rng)


def _computer_turn(table: Table, now: float, rng: Random, faults: list[Exception]) -> None:
    index, turn = table.dealt.turn, table.upcard_key
    if (seat := table.seats[index]).here:
        timeouts = seat.timeouts + 1
        presence = Presence.IDLE if timeouts >= TIMEOUTS_TO_LOSE_SEAT else Presence.HERE
        table.put(index, replace(seat, timeouts=timeouts, presence=presence, report=None))
        table.round = replace(table.dealt, events=(*table.dealt.events, Event(Did.TIMED_OUT, index)))
        if presence is Presence.IDLE:
            table.tell(News.AWAY, None, seat.person)
            voting.recount(table, now)
    while table.status is Status.PLAYING and table.upcard_key == turn and not table.dealt.held:
        _computer_move(table, index, now, rng, faults)
    pausing.stop_if_deserted(table, now)
