"""A change of pace in mid-game."""

from dataclasses import replace

from game.referee import pausing
from game.table.notices import News
from game.table.plan import Stop
from game.table.table import Status, Table
from game.table.votes import Proposal


def change(table: Table, proposal: Proposal, by: int | None, now: float) -> None:
    """`by` is the seat whose click has decided it."""
    assert proposal.pace is not None
    quicker = proposal.pace.is_quicker_than(table.setup.pace)
    table.setup = replace(table.setup, pace=proposal.pace)
    for index, seat in enumerate(table.seats if table.timing.watched else ()):
        table.put(index, seat.stopping_plan(Stop.NEW_PACE))
    if others := table.roster.persons(index for index in table.roster.in_game if index != by):
        table.tell(News.PACE_CHANGED, None, *others, pace=proposal.pace)
    took_long = now - proposal.made_at >= table.timing.long_break  # Those who agreed first may be gone.
    if quicker and (table.roll or (took_long and table.status is Status.PLAYING)):
        pausing.call_roll(table, table.roster.here, by, now)
    elif quicker and took_long:
        pausing.call_roll_on_resuming(table)
    table.clock = table.clock.window_restarted(now)
    pausing.start_turn_afresh(table, by, now)
