"""Applies a command to a table. This is the only way in which one changes, besides `clock.advance`."""

from dataclasses import replace
from random import Random

from game import commands as do
from game import playing, seating
from game.refusal import Refusal
from game.seats import Preferences, Seat, Setup
from game.table import Status, Table


def new_table(
    id: int, guild_id: int, channel_id: int, setup: Setup, host: Seat, computers: int, now: float
) -> Table:
    table = Table(id, guild_id, channel_id, setup, (host,), host.user_id, now)
    for _ in range(computers):
        seating.add_computer(table)
    return table


def apply(before: Table, command: do.Command, now: float, rng: Random) -> Table:
    """The table after the command, or a Refusal. The one given is never changed."""
    table = before.copy()
    match command:
        case do.ByPerson(user_id, name, intent):
            if not table.is_open:
                raise Refusal("table-closed")
            seating.notice_click(table, user_id, name, now)
            _carry_out(table, user_id, name, intent, now, rng)
        case do.Signal():
            _take_in(table, command, now)
        case do.Prefer(user_id, preferences):
            _prefer(table, user_id, preferences)
        case do.Forget(user_id):
            seating.forget(table, user_id)
        case do.ChannelGone():
            table.status = Status.ENDED if table.is_open else table.status
        case do.Tick():
            pass
        case _:
            raise TypeError(type(command).__name__)
    return table


def _prefer(table: Table, user_id: int, preferences: Preferences) -> None:
    if (index := table.seat_of(user_id)) is not None:
        table.put(index, replace(table.seats[index], preferences=preferences))


def _take_in(table: Table, signal: do.Signal, now: float) -> None:
    match signal:
        case do.UpcardShown(upcard) if table.awaits_showing and upcard == table.upcard_key:
            table.shown_at = now
        case do.Disconnected() if table.disconnected_at is None:
            table.disconnected_at = now
        case do.Reconnected() if table.disconnected_at is not None:
            # Neither does the outage bring a seat or the table nearer being given up.
            table.move_clocks(now - table.disconnected_at)
            table.last_click, table.turn_began = min(table.last_click, now), min(table.turn_began, now)
            table.disconnected_at = None
            table.give_fresh_time(now)
        case do.Interrupted():
            table.give_fresh_time(now)
        case do.Delayed():
            table.clock_began = now
            table.restart_window(now)
        case do.OutOfTouch(user_ids):
            back = [table.seat_of(user_id) for user_id in table.out_of_touch - user_ids]
            table.out_of_touch = user_ids
            if table.round and table.round.turn in back:
                table.clock_began = now
            if table.round and set(back) - {table.round.turn, table.round.discarder}:
                table.restart_window(now)
        case do.ClockJumped(seconds):
            table.move_clocks(seconds)
        case do.EndShown():
            table.end_shown = not table.is_open


def _carry_out(table: Table, user_id: int, name: str, intent: do.Intent, now: float, rng: Random) -> None:
    match intent:
        case do.Play(step, moves):
            playing.play(table, user_id, step, moves, now, rng)
        case do.AnswerOffer(upcard, steal):
            playing.answer_offer(table, user_id, upcard, steal, now, rng)
        case do.Consider(step, cards):
            playing.consider(table, user_id, step, cards)
        case do.Hesitate(upcard):
            playing.hesitate(table, user_id, upcard)
        case do.Wish():
            playing.wish(table, user_id, intent, rng)
        case do.Look():
            seating.playing(table, user_id)
        case do.OpenHand(preferences):
            seating.come_back(table, user_id, now)
            _prefer(table, user_id, preferences)
        case do.Join(preferences):
            seating.join(table, Seat(user_id, name, preferences), now)
        case do.ChangeComputers(add, seen):
            seating.change_computers(table, user_id, seen, add=add)
        case do.ChangeSetup(changes):
            seating.set_up(table, user_id, table.setup.changed(changes))
        case do.Deal():
            seating.deal(table, user_id, now, rng)
        case do.Leave():
            seating.leave(table, user_id)
        case do.Pause():
            seating.pause(table, user_id)
        case do.Resume():
            seating.come_back(table, user_id, now)
            seating.resume(table, user_id, now)
        case do.End(moderator):
            seating.end(table, user_id, moderator=moderator)
        case do.VoteToEnd(seconding):
            seating.vote_to_end(table, user_id, seconding=seconding)
        case do.PlayOn():
            seating.withdraw_end_vote(table, user_id)
        case do.HandOver(turn):
            seating.hand_over(table, user_id, turn, now)
        case _:
            raise TypeError(type(intent).__name__)
