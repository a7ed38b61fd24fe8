"""Where a night's people, pings and troubles meet."""

from game.arranged import Whereabouts
from game.night import attending, organising, schedule, scoring
from game.night.night import Attendance
from tests.night.evenings import START, checked_in, on_time, person, played, playing, seat, signed_up

LATER, DAY = START + 600, 86400


def pings(night, after=0):
    found = []
    while call := night.owed_call(after):
        found.append((call.why, *call.user_ids))
        after = call.serial
    return found


def here(night):
    return [each.user_id for each in night.attending(Attendance.HERE)]


def leaving_the_table(*numbers):
    return lambda number: seat(0, False, Whereabouts.LEFT) if number in numbers else seat(number)


def test_someone_who_leaves_their_table_is_neither_seated_nor_pinged_again():
    night = playing(3)
    rested = played(night, leaving_the_table(1))
    assert here(rested) == [2, 3] and pings(rested, night.call_count) == []


def test_someone_who_has_left_their_table_and_joined_the_next_game_is_asked():
    night = attending.join(playing(3), LATER, person(1))
    rested = played(night, leaving_the_table(1))
    assert here(rested) == [2, 3] and pings(rested, night.call_count) == [("check-in", 1)]


def test_joining_the_next_game_does_not_outlast_that_game():
    night = on_time(played(attending.join(playing(3), LATER, person(1))))
    assert pings(played(night, leaving_the_table(1)), night.call_count) == []


def test_after_a_long_outage_those_between_games_must_check_in_again():
    night = attending.join(playing(6), LATER, person(7))
    done, running = night.unfinished
    night = played(night, matches=[done])
    assert night.clock_runs, "or the runtime would not tell it"
    assert here(schedule.after_outage(night, LATER + DAY, [899, 899])) == here(night)
    back = schedule.after_outage(night, LATER + DAY, [DAY])
    assert here(back) == sorted(running.seats) and back.counted_to == LATER + DAY
    assert pings(back, night.call_count) == [("check-in", *sorted(done.seats), 7)]
    assert pings(played(back), night.call_count) == [("check-in", 7), ("check-in", *sorted(done.seats))]


def test_a_long_outage_does_not_turn_the_wait_for_company_into_a_long_check_in():
    waiting = on_time(on_time(signed_up(2)))
    assert waiting.stage == "waiting"
    assert schedule.after_outage(waiting, START + 900, [900]).deadline == START + 900 + 180


def test_no_number_of_removals_loses_a_ping():
    night = on_time(signed_up(30))
    for user_id in range(3, 31):
        night = attending.remove(night, START - 60, user_id)
    assert pings(night) == [("check-in", 1, 2), *(("removed", user_id) for user_id in range(3, 31))]


def test_a_ping_that_was_held_up_is_dropped_once_it_is_untrue():
    moved = organising.moved(signed_up(1), START - DAY, START + DAY)
    assert pings(moved) == [("moved", 1)]
    assert pings(organising.cancelled(attending.leave(moved, START, 1), START)) == []
    night = organising.moved(attending.leave(on_time(signed_up(1)), START, 1), START, START + DAY)
    assert pings(attending.join(night, START, person(1))) == []


def test_a_ping_that_was_answered_before_it_was_sent_does_not_come_back():
    night = playing(6)
    assert pings(played(night, lambda _: seat(0, True, Whereabouts.UNKNOWN), night.unfinished[:1])) == []


def test_a_table_that_never_opened_gives_nothing_to_those_who_had_gone():
    night = on_time(checked_in(8))
    opened, unopened = night.unfinished
    left, removed, *stayed = unopened.seats
    night = attending.remove(attending.leave(night, START, left), START, removed)
    night = on_time(schedule.opened(night, opened.table_id, 5))
    points = {each.entrant.number: each.points for each in scoring.standings(night)}
    assert points == {left: 0, removed: 0, **dict.fromkeys(stayed, 20)}


def test_someone_who_was_removed_before_their_table_opened_earns_nothing_there():
    night = attending.remove(on_time(checked_in(3, games=1)), START, 1)
    night = played(schedule.opened(night, night.unopened[0].table_id, 5))
    assert [each.entrant.number for each in scoring.podium(scoring.standings(night))] == [2, 3]
