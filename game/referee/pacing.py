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
    some_may_be_gone = quicker and now - proposal.made_at >= table.timing.long_break  # Who agreed first.
    if (some_may_be_gone and table.status is Status.PLAYING) or (quicker and table.roll):
        pausing.call_roll(table, table.roster.here, by, now)
    elif some_may_be_gone:
        pausing.count_as_long(table)
    table.clock = table.clock.window_restarted(now)
    pausing.start_turn_afresh(table, by, now)
