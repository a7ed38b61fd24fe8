"""Tables for 2 to 64 people: their sizes, who is at which, and who meets again."""

from collections import Counter
from itertools import combinations, islice
from random import Random

import pytest

from game.night import attending, scoring
from game.night.seating import seated, table_sizes
from tests.night.evenings import START, checked_in, on_time, person, played, playing, seat, with_tables

EVERY_SIZE = range(2, 65)


def by_rank(ranked):
    rest = iter(ranked)
    return [list(islice(rest, size)) for size in table_sizes(len(ranked))]


def meetings(tables):
    return Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))


def repeats(tables, earlier):
    met = meetings(earlier)
    return sum(met[pair] for pair in meetings(tables))


def index_of(tables):
    return {each: index for index, table in enumerate(tables) for each in table}


@pytest.mark.parametrize("people", EVERY_SIZE)
def test_tables_are_even_and_of_about_four(people):
    sizes = table_sizes(people)
    assert sum(sizes) == people and max(sizes) - min(sizes) <= 1
    assert set(sizes) <= {3, 4, 5} or sizes == [2]
    assert sum(abs(size - 4) for size in sizes) == min(abs(people - 4 * tables) for tables in range(1, 33))


def test_with_no_history_people_sit_by_rank():
    assert seated([9, 8, 7, 6, 5, 4, 3], []) == [[9, 8, 7], [6, 5, 4, 3]]


@pytest.mark.parametrize("people", EVERY_SIZE)
def test_everyone_has_one_seat_near_their_rank_and_meets_no_more_old_opponents_for_it(people):
    rng, earlier = Random(people), []
    for _ in range(6):
        ranked = rng.sample(range(people + 3), people)  # A few come and go.
        tables, plain = seated(ranked, earlier), by_rank(ranked)
        assert sorted(each for table in tables for each in table) == sorted(ranked)
        assert list(map(len, tables)) == list(map(len, plain))
        assert all(abs(index - index_of(plain)[each]) <= 1 for each, index in index_of(tables).items())
        assert repeats(tables, earlier) <= repeats(plain, earlier)
        assert tables == plain or repeats(tables, earlier) < repeats(plain, earlier), "moved for nothing"
        earlier += tables


@pytest.mark.parametrize("people", range(6, 65))
def test_one_pair_who_have_met_is_always_parted(people):
    ranked = list(range(people))
    for table in by_rank(ranked):
        earlier = [Random(people).sample(table, 2)]
        assert repeats(seated(ranked, earlier), earlier) == 0


def test_at_two_tables_the_repeats_are_the_fewest_possible():
    for seed in range(100):
        rng = Random(seed)
        ranked = rng.sample(range(9), rng.randint(6, 9))
        earlier = by_rank(rng.sample(ranked, len(ranked)))
        firsts = combinations(ranked, table_sizes(len(ranked))[0])
        fewest = min(repeats([first, set(ranked) - set(first)], earlier) for first in firsts)
        assert repeats(seated(ranked, earlier), earlier) == fewest


def repeats_in_a_night(people, seed):
    """Over three games of pure luck: as seated, and as the same standings would seat them by rank alone."""
    rng, night, earlier, found, plain = Random(seed), checked_in(people), [], 0, 0
    for _ in range(3):
        ranked = [each.entrant.number for each in scoring.standings(night)]
        night = with_tables(on_time(night, rng))
        tables = [match.seats for match in night.games[-1]]
        found += repeats(tables, earlier)
        plain += repeats(by_rank(ranked), earlier) if ranked else 0
        night, earlier = played(night, lambda _: seat(5 * rng.randrange(60))), earlier + tables
    return found, plain


@pytest.mark.parametrize(("people", "share"), [(12, 0.75), (16, 0.55), (64, 0.05)])
def test_a_night_has_fewer_repeats_than_by_rank_alone(people, share):
    found, plain = map(sum, zip(*(repeats_in_a_night(people, seed) for seed in range(20)), strict=True))
    assert found < share * plain


def test_the_first_game_is_drawn_by_lot():
    night = checked_in(8)
    draws = [index_of(match.seats for match in on_time(night, Random(n)).games[0]) for n in range(300)]
    assert 0.35 < sum(draw[1] == draw[2] for draw in draws) / 300 < 0.51  # 3 in 7.


def test_later_games_go_by_standing_with_latecomers_last():
    night = played(playing(32))
    winners = {each.entrant.number for each in scoring.standings(night) if each.points == 24}
    for user_id in range(33, 37):
        night = attending.join(night, START + 1800, person(user_id))
    at = index_of(match.seats for match in on_time(night).games[-1])
    assert len(winners) == 8 and {at[each] for each in winners} <= {0, 1, 2}
    assert {at[each] for each in range(33, 37)} == {8}
