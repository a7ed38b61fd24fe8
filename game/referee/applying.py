"""Applies a command to a table. This is the only way in which one changes, besides `timers.advance`."""

from dataclasses import replace
from random import Random

from game import commands as do
from game.referee import lobby, planning, playing, seating, signals, succession, voting
from game.refusal import Refusal
from game.round.recording import Recording
from game.round.shuffle import Key
from game.rules import MAX_SEATS
from game.table.lobby import Lobby
from game.table.notices import News
from game.table.people import Person
from game.table.reminders import Idleness
from game.table.roster import Roster
from game.table.seats import Preferences, Seat
from game.table.table import Location, Status, Table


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
        lobby=Lobby(now, now, opening.expected, opening.call_role),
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
    table, now = before.copy(), before.now(wall)
    match command:
        case do.ByPerson(user_id, name):
            if not table.is_open:
                raise Refusal("table-closed")
            table.kind.require(command.intent.activity, wall)
            seating.notice_click(table, user_id, name, now)
            _carry_out(table, command, now, rng)
            voting.recount(table)
        case do.Signal():
            signals.take_in(table, command, wall)
        case do.Prefer(user_id, preferences):
            _prefer(table, user_id, preferences)
        case do.Forget(user_id):
            succession.forget(table, user_id)
            voting.recount(table)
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
            seating.leave(table, user_id)
        case do.Pause():
            seating.pause(table, person, now, moderator=moderator)
        case do.Resume():
            seating.resume(table, person, now, moderator=moderator)
        case do.End():
            seating.end(table, person, moderator=moderator)
        case do.VoteToEnd(seconding, at_once):
            index = seating.playing(table, user_id)
            if table.round is None:
                raise Refusal("not-dealt")
            voting.vote_to_end(table, index, seconding=seconding, at_once=at_once)
        case do.PlayOn():
            voting.play_on(table, seating.playing(table, user_id))
        case do.HandOver(turn):
            if turn != table.upcard_key:
                raise Refusal("stale")
            voting.vote_to_hand_over(table, seating.playing(table, user_id))
        case do.AnswerRequest(asker, let_in):
            succession.answer_request(table, person, asker, now, let_in=let_in)
        case do.OfferSeat(to):
            succession.offer(table, person, to, now)
        case do.Decline():
            succession.decline(table, person)
        case do.Overrule() | do.Remove() if not moderator:
            raise Refusal("moderators-only")
        case do.Overrule():
            seating.overrule(table, person)
        case do.Remove(removed):
            succession.remove(table, person, removed)
        case _:
            raise TypeError(type(intent).__name__)


def _join(table: Table, person: Person, preferences: Preferences, now: float) -> None:
    if table.round is None:
        lobby.sit(table, Seat(*person, preferences))
        table.idleness = replace(table.idleness, since=now)
    elif table.seat_of(person.user_id) is None:
        succession.sit_in(table, person, preferences, now)
    else:
        seating.come_back(table, person.user_id, now)
