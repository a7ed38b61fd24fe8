"""A game's points and a night's standings, against the rule as players are told it."""

from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from game.arranged import Outcome
from game.night import attending, scoring
from game.night.night import Entrant, Match
from game.night.seating import table_sizes
from tests.night.evenings import checked_in, on_time, played, playing, seat, signed_up, with_tables

SIZES = sorted({size for people in range(2, 65) for size in table_sizes(people)})


def points(*seats):
    return [points for _, points in scoring.places_and_points(Outcome(3, seats))]


def duel(own, other):
    if not (own.own_play and other.own_play):
        return int(own.own_play)
    return Fraction(1, 2) if own.total == other.total else int(own.total < other.total)


def as_told(seats, index):
    """24 times the share of opponents beaten, exactly."""
    others = seats[:index] + seats[index + 1 :]
    return Fraction(24 * sum(duel(seats[index], other) for other in others), len(others))


def night_of(*games):
    """Each game is one table: its rounds, and the card points of each entrant."""
    numbers = sorted({number for _, totals in games for number in totals})
    matches = [
        Match(1, tuple(totals), 1, Outcome(n, tuple(map(seat, totals.values())))) for n, totals in games
    ]
    entrants = tuple(Entrant(number, number, "") for number in numbers)
    return replace(signed_up(0), entrants=entrants, games=tuple((match,) for match in matches))


def table(night, hidden=()):
    return {each.entrant.number: (each.place, each.points) for each in scoring.standings(night, hidden)}


def random_night(people, rng):
    night = checked_in(people, games=rng.randint(1, 4))
    while night.is_open:
        night = with_tables(on_time(night, rng))
        night = played(night, lambda _: seat(rng.choice((0, 5, 10, 50)), rng.random() < 0.7))
    return night


@pytest.mark.parametrize("size", SIZES)
def test_points_are_the_share_of_opponents_beaten_and_nothing_is_rounded_away(size):
    for seats in product([*map(seat, range(size)), seat(0, own_play=False)], repeat=size):
        assert points(*seats) == [as_told(seats, index) for index in range(size)]


@pytest.mark.parametrize("size", SIZES)
def test_every_seat_can_expect_twelve_points_at_every_size(size):
    results = [points(*map(seat, totals)) for totals in product(range(size), repeat=size)]
    assert [sum(column) for column in zip(*results, strict=True)] == [12 * len(results)] * size


def test_a_tie_shares_its_place_and_the_computers_play_comes_last():
    outcome = Outcome(3, (seat(10), seat(0, own_play=False), seat(10), seat(90)))
    assert scoring.places_and_points(outcome) == [(1, 20), (4, 0), (1, 20), (3, 8)]


def test_equal_points_are_settled_by_games_won():
    night = night_of((3, {1: 50, 2: 51, 3: 52}), (3, {1: 300, 2: 1, 4: 0}))
    assert table(night)[1] == (2, 24) and table(night)[2] == (3, 24)


def test_equal_wins_are_settled_by_card_points_a_round_and_not_in_all():
    night = night_of((2, {1: 30, 2: 99}), (6, {3: 60, 4: 297}))
    assert table(night) == {3: (1, 24), 1: (2, 24), 2: (3, 0), 4: (3, 0)}


def test_a_game_with_no_finished_round_is_no_win():
    night = night_of((0, {1: 0, 2: 0}), (3, {3: 0, 4: 5, 5: 10}))
    assert table(night) == {3: (1, 24), 4: (2, 12), 1: (3, 12), 2: (3, 12), 5: (5, 0)}


@pytest.mark.parametrize("people", range(2, 65))
def test_standings_add_up_and_the_computer_takes_no_prize(people):
    night = random_night(people, Random(people))
    owed, players = dict.fromkeys(range(1, people + 1), 0), set()
    for match in [match for game in night.games for match in game]:
        for index, number in enumerate(match.seats):
            owed[number] += as_told(match.outcome.seats, index)
            players |= {number} if match.outcome.seats[index].own_play else set()
    ranked = scoring.standings(night)
    assert {each.entrant.number: each.points for each in ranked} == owed
    assert [each.points for each in ranked] == sorted(owed.values(), reverse=True)
    assert [each.place for each in ranked] == [1 + sum(o.place < e.place for o in ranked) for e in ranked]
    prizes = {each.entrant.number for each in scoring.podium(ranked)}
    assert prizes == {each.entrant.number for each in ranked if each.place <= 3} & players


@pytest.mark.parametrize("people", range(2, 65, 3))
def test_the_order_of_games_tables_seats_and_entrants_changes_nothing(people):
    rng = Random(people)
    night = random_night(people, rng)

    def shuffled(items):
        return tuple(rng.sample(list(items), len(items)))

    def reseated(match):
        numbers, seats = zip(*shuffled(list(zip(match.seats, match.outcome.seats, strict=True))), strict=True)
        return match._replace(seats=numbers, outcome=match.outcome._replace(seats=seats))

    games = shuffled([shuffled([reseated(match) for match in game]) for game in night.games])
    assert table(replace(night, games=games, entrants=shuffled(night.entrants))) == table(night)


def test_what_the_computer_scored_settles_no_tie():
    def standings(computers_total):
        night = played(playing(4), lambda number: seat(10 * (number > 2)))
        night = with_tables(on_time(night))
        return table(played(night, lambda number: seat(computers_total * (number == 1), number > 2)))

    assert standings(0) == standings(500) and standings(0)[1] == standings(0)[2]


def test_nobody_is_on_the_podium_of_a_night_that_the_computer_played():
    ranked = scoring.standings(played(playing(3, games=1), lambda number: seat(number, own_play=False)))
    assert len(ranked) == 3 and scoring.podium(ranked) == []


def test_the_forgotten_keep_their_places_and_the_hidden_give_theirs_up():
    night = played(playing(3, games=1))
    assert table(attending.forget(night, 1)) == table(night) == {1: (1, 24), 2: (2, 12), 3: (3, 0)}
    assert table(night, hidden={1}) == {2: (1, 12), 3: (2, 0)}
