"""Applies a command to a table. This is the only way in which one changes, besides `timers.advance`."""

from dataclasses import replace
from random import Random

from game import commands as do
from game.referee import (
    calls,
    handing_over,
    last_round,
    lobby,
    pausing,
    planning,
    playing,
    seating,
    signals,
    succession,
    voting,
)
from game.refusal import Refusal
from game.round.recording import Recording
from game.round.shuffle import Key
from game.rules import MAX_SEATS
from game.table.kind import Activity
from game.table.lobby import Lobby
from game.table.notices import News
from game.table.people import Person
from game.table.reminders import Idleness
from game.table.roster import Roster
from game.table.seats import Preferences, Seat
from game.table.table import Location, Status, Table
from game.table.votes import Motion


def new_table(
    id: int, guild_id: int, channel_id: int, opening: do.Opening, secret: bytes, now: float
) -> Table:
    host = opening.host
    table = Table(
        id,
        Location(guild_id, channel_id, opening.venue),
        opening.setup,
        Roster((host,), host.user_id),
        opening.kind,
        lobby=Lobby(now, now, opening.expected, opening.call_role, opening.order),
        recording=Recording(Key(secret)),
        idleness=Idleness(now),
    )
    for _ in range(min(opening.computers, MAX_SEATS - 1 - len(opening.expected))):
        lobby.sit(table, lobby.computer(table))
    if opening.call_host:
        table.tell(News.THREAD, None, host.person)
    if opening.call_expected and opening.expected:
        table.tell(News.REMATCH, host.person, *opening.expected)
    return table


def apply(before: Table, command: do.Command, wall: float, rng: Random) -> Table:
    """The table after the command, or a Refusal. The one given is never changed."""
    table = before.copy()
    if isinstance(command, do.Signal):
        signals.take_in(table, command, wall)
        return table
    if table.link.is_down and not table.link.disconnected:
        signals.come_up(table, wall)  # If this is not saved either, the copy is thrown away.
    now, by = table.now(wall), None
    pausing.advance(table, now)
    last_round.advance(table, now)  # A move may come before the timer.
    match command:
        case do.ByPerson(user_id, name):
            if not table.is_open:
                raise Refusal("table-closed")
            table.kind.require(command.intent.activity, wall)
            seating.notice_click(table, user_id, name, now)
            _carry_out(table, command, now, rng)
            if (by := table.seat_of(user_id)) is not None and table.seats[by].here:
                pausing.mark_back(table, by)
            voting.recount(table, now, by)
        case do.Prefer(user_id, preferences):
            _prefer(table, user_id, preferences)
        case do.Forget(user_id):
            succession.forget(table, user_id, now)
            voting.recount(table, now)
        case do.ChannelGone():
            table.status = Status.ENDED if table.is_open else table.status
            return table
        case do.Tick():
            pass
        case _:
            raise TypeError(type(command).__name__)
    if before.is_open and not table.is_open:
        calls.tell_of_end(table, before.status, before.notices, now, by)
    signals.follow_clock_back(table, now)
    return table


def _prefer(table: Table, user_id: int, preferences: Preferences) -> None:
    if (index := table.seat_of(user_id)) is not None:
        table.put(index, replace(table.seats[index], preferences=preferences))


def _carry_out(table: Table, command: do.ByPerson, now: float, rng: Random) -> None:
    user_id, intent, moderator = command.user_id, command.intent, command.moderator
    person = Person(user_id, command.name)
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
        case do.ChangePlan():
            planning.change(table, seating.playing(table, user_id), intent)
        case do.Look():
            seating.playing(table, user_id)
        case do.OpenHand(preferences):
            seating.come_back(table, user_id, now)
            _prefer(table, user_id, preferences)
        case do.Join(preferences):
            _join(table, person, preferences, now)
        case do.ChangeComputers(add, seen):
            lobby.change_computers(table, user_id, seen, add=add)
        case do.ChangeSetup(changes):
            lobby.set_up(table, user_id, changes, now)
        case do.CallRole():
            seating.seated(table, user_id)
            lobby.call(table, person)
        case do.Deal(salt):
            lobby.deal(table, person, salt, now, rng, moderator=moderator)
        case do.Leave():
            seating.leave(table, user_id, now)
        case do.Pause():
            seating.pause(table, person, now, moderator=moderator)
        case do.Resume():
            seating.resume(table, person, now, moderator=moderator)
        case do.End():
            seating.end(table, person, now, moderator=moderator)
        case do.VoteToEnd(seconding, at_once):
            voting.vote_to_end(table, _voter(table, user_id), now, seconding=seconding, at_once=at_once)
        case do.PlayOn():
            voting.oppose(table, seating.playing(table, user_id), Motion.END)
        case do.VoteForPace(pace, seconding):
            voting.vote_for_pace(table, _voter(table, user_id), pace, now, seconding=seconding)
        case do.KeepPace(proposed):
            voting.oppose(table, seating.playing(table, user_id), Motion.PACE, proposed)
        case do.GoOn():
            voting.vote_to_go_on(table, _voter(table, user_id), now)
        case do.WaitOn():
            voting.oppose(table, seating.playing(table, user_id), Motion.GO_ON)
        case do.HandOver(turn):
            if turn != table.upcard_key:
                raise Refusal("stale")
            handing_over.vote(table, seating.playing(table, user_id))
        case do.AnswerRequest(asker, let_in):
            succession.answer_request(table, person, asker, now, let_in=let_in)
        case do.OfferSeat(to):
            succession.offer(table, person, to, now)
        case do.WithdrawOffer(heir):
            succession.withdraw(table, user_id, heir)
        case do.Decline():
            succession.decline(table, person)
        case do.Overrule() | do.Remove() if not moderator:
            raise Refusal("moderators-only")
        case do.Overrule():
            seating.overrule(table, person)
        case do.Remove(removed):
            succession.remove(table, person, removed, now)
        case _:
            raise TypeError(type(intent).__name__)


def _voter(table: Table, user_id: int) -> int:
    index = seating.playing(table, user_id)
    if table.round is None:
        raise Refusal("not-dealt")
    return index


def _join(table: Table, person: Person, preferences: Preferences, now: float) -> None:
    if table.round is None:
        lobby.sit(table, Seat(*person, preferences))
        table.idleness = replace(table.idleness, since=now)
    elif table.seat_of(person.user_id) is None:
        table.kind.require(Activity.PASSING_SEATS_ON, table.time.on_wall(now))
        succession.sit_in(table, person, preferences, now)
    else:
        seating.come_back(table, person.user_id, now)
