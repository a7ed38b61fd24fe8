"""Moves, wishes, the end of a round, and what a game counts as."""

from dataclasses import replace

import pytest

from game import commands as do
from game.actions import DRAW, TAKE, Discard
from game.cards import JOKER
from game.referee.credit import credits_of
from game.round.notation import AUTOMATIC
from game.rules import Rules
from game.table.days import day_of
from game.table.kind import DailyDeal
from game.table.people import Ending
from game.table.seats import Presence, Seat
from game.table.sheets import Sheet
from game.table.table import Status
from tests.game.hands import cards
from tests.table.sitting import (
    DAY,
    GOES_OUT,
    HOUR,
    MINUTE,
    MODERATOR,
    START,
    Sitting,
    card,
    dealt,
)


def finished(*hands, turns=10, **tenure):
    """A game in which every seat had `turns` turns, and user 1's tenure is as given."""
    table = dealt(len(hands)).table
    table.status, table.sheets = Status.FINISHED, (Sheet(1, tuple(map(cards, hands)), (0,) * len(hands)),)
    table.roster = replace(table.roster, seat_turns=(turns,) * len(hands))
    for seat in table.seats:
        table.roster = table.roster.amending(seat.user_id, turns=turns)
    table.roster = table.roster.amending(1, **{"turns": tenure.pop("own", turns), **tenure})
    return table


def test_a_control_works_only_in_the_position_that_it_was_drawn_for():
    game = dealt().stacked(upcard="9D", draws="AC")
    draw, steal = do.Play(game.table.step_key, (DRAW,)), do.AnswerOffer(game.table.upcard_key, steal=True)
    game.refused("not-your-turn", 2, draw)
    game.refused("not-in-hand", 1, do.Consider(draw.step, cards("2S 2S")), cards=cards("2S"))
    game.click(1, do.Consider(draw.step, cards("2S"))).click(1, draw).refused("stale", 1, draw)
    game.discard().refused("move-held", 1, draw)
    game.wait(20).refused("card-covered", 3, steal)
    game.go_out().refused("round-over", 1, draw)
    game.refused("round-over", 1, do.Wish(0))
    game.refused("card-covered", 3, steal)


def test_the_nearest_claimant_steals_whoever_was_first():
    game = dealt().stacked(draws="AC AD").answer(3, steal=True).answer(2, steal=True).play(DRAW)
    assert (game.table.dealt.steals, game.table.dealt.fresh[1]) == ([0, 1, 0], cards("9D AD"))


def test_laying_off_all_that_fits_can_end_the_round():
    game = dealt().stacked("7C KC", melds=[(0, "7S 7H 7D"), (0, "KS KH KD")], upcard="7C")
    game.play(TAKE, do.LayOffAll(), Discard(card("KC")))
    assert (game.table.sheets[0].winner, game.table.dealt.events) == (0, ())


def test_a_wish_claims_its_card_and_is_then_dropped():
    game = dealt().stacked(draws="AC AD AH").click(3, do.Wish(0, add=cards("AC QH 9S")))
    game.click(3, do.Wish(0, drop=cards("9S"))).turn()
    assert game.table.dealt.claims == {2}
    game.play(DRAW)
    assert (game.table.dealt.steals, game.table.seats[2].wishes) == ([0, 0, 1], {card("QH")})
    assert not game.go_out().table.seats[2].wishes


def test_a_wish_yields_to_a_pass():
    game = dealt().stacked().answer(2, steal=False)
    for user_id in (2, 3):
        game.click(user_id, do.Wish(0, add=cards("9D")))
    assert game.table.dealt.claims == {2}


@pytest.mark.parametrize(("upcard", "stolen", "claims"), [("7D", 0, {1}), ("9D", 0, set()), ("7D", 1, set())])
def test_a_standing_wish_claims_what_helps_up_to_its_limit(upcard, stolen, claims):
    game = dealt().stacked("", "7S 7H KS KH", upcard=upcard)
    game.table.dealt.steals[1] = stolen
    assert game.click(2, do.Wish(0, standing_steals=1)).table.dealt.claims == claims


def test_wishing_for_what_is_missing_is_advice():
    missing = do.Wish(0, what_is_missing=True)
    game = dealt().stacked("", "7S 7H KS KH KD").click(2, missing)
    assert game.table.seats[1].wishes - {JOKER} == set(cards("7S 7H 7D 7C"))
    dealt(rules=Rules(hints=False)).refused("hints-off", 2, missing)


@pytest.mark.parametrize(("face_value", "points"), [(False, (0, 15, 15, 25)), (True, (0, 12, 15, 25))])
def test_a_round_is_scored_and_the_deal_rotates(face_value, points):
    game = dealt(4, rules=Rules((1, 3), face_value=face_value)).go_out()
    (sheet,), state = game.table.sheets, game.table.dealt
    assert (sheet.number, sheet.points, sheet.winner, sheet.steals) == (1, points, 0, (0,) * 4)
    assert (len(sheet.melds), sheet.owners) == (2, (0, 0))
    assert (state.number, state.dealer, state.turn, game.status) == (3, 0, 1, "playing")
    assert (game.table.roster.seat_turns, game.table.roster.tenure_of(1).rounds) == ((1, 0, 0, 0), (1,))


def test_the_lowest_total_wins_and_a_tie_is_shared():
    credits = credits_of(finished("2S", "AS", "3S"))
    assert [(each.place, each.won) for each in credits] == [(1, True), (3, False), (1, True)]
    assert credits[1] == (2, "player2", 1, (), 3, False, False, False, True, True, True)


@pytest.mark.parametrize(
    ("presence", "tenure", "place", "won", "rated", "may_rise", "may_fall"),
    [
        ("here", {"own": 5}, 1, True, True, True, True),
        ("here", {"own": 4}, 1, False, True, False, True),
        ("left", {}, 3, False, True, False, True),
        ("idle", {"outvoted": 5}, 3, False, True, False, True),
        ("here", {"ending": Ending.GAVE}, 3, False, True, False, True),
        ("here", {"removed_another": True}, 1, False, True, False, True),
        ("here", {"outvoted": 1}, 1, True, True, True, False),
        ("here", {"outvoted": 1, "turns": 11}, 1, True, True, True, True),
        ("handed", {"outvoted": 1, "turns": 11}, 1, True, True, True, False),
        ("here", {"dealt_in": False, "rounds": (1,)}, 1, True, False, True, True),
        ("here", {"dealt_in": False}, None, False, False, True, True),
    ],
)
def test_what_a_game_counts_as(presence, tenure, place, won, rated, may_rise, may_fall):
    table = finished("", "2S", "AS", **tenure)
    table.put(0, replace(table.seats[0], presence=Presence(presence)))
    got = credits_of(table)[0]
    assert (got.place, got.won, got.rated, got.may_rise, got.may_fall) == (
        place,
        won,
        rated,
        may_rise,
        may_fall,
    )
    assert (got.away, got.stood_in_for) == (place == 3, tenure.get("own") == 4)


def test_a_removal_counts_for_neither_the_removed_nor_the_moderator():
    game = dealt(rules=Rules((1,))).click(1, do.Remove(3), moderator=True).go_out()
    moderator, _, removed = credits_of(game.table)
    assert (moderator.place, moderator.won, moderator.may_rise, moderator.rounds) == (1, False, False, (1,))
    assert (removed.name, removed.place, removed.rated, removed.away) == ("player3", None, False, False)


def test_a_game_that_was_ended_counts_on_no_board():
    game = dealt().go_out().click(MODERATOR, do.End())
    assert {(each.place, each.won, each.rated) for each in credits_of(game.table)} == {(None, False, False)}


def test_the_record_tells_a_persons_moves_from_those_made_for_them():
    game = dealt().answer(2, steal=True).turn().wait(90)
    lines = game.table.recording.text.splitlines()
    marks = [(line[0], line.endswith(AUTOMATIC)) for line in lines if " discards " in line]
    assert marks == [("1", False), ("2", True)]
    assert any(line.startswith("2 passes on") for line in lines)


def test_a_steal_made_by_a_wish_is_not_recorded_as_an_answer():
    game = dealt()
    game.click(2, do.Wish(0, add=(game.table.dealt.upcard,))).play(DRAW)
    assert game.table.dealt.steals[1] == 1 and "2 claims" not in game.table.recording.text


@pytest.mark.parametrize("left", [0, 1], ids=["for the draw", "for the steal"])
def test_a_reshuffle_comes_from_the_games_secret_alone(left):
    def refilled(seed):
        game = dealt()
        state = game.table.dealt
        game.rng.seed(seed)
        state.stock, state.discards = state.stock[:left], (*state.stock[left:], *state.discards)
        return game.answer(2, steal=True).play(DRAW).table.dealt

    assert refilled(1) == refilled(2) and len(refilled(1).stock) > 50


def test_each_round_has_cards_of_its_own():
    first, second = (Sitting(2, rules=Rules((n,))).click(1, do.Deal()).table.dealt for n in (1, 2))
    assert first.hands != second.hands


def test_scores_add_up_over_the_rounds():
    game = dealt().go_out().go_out()
    assert game.table.totals() == [0, 30, 30]


def test_a_blocked_round_has_no_winner():
    assert Sheet(1, (cards("2S"), cards("3S")), (0, 0)).winner is None


def test_a_computer_is_placed_by_its_points():
    table = finished("AS", "2S", "")
    table.put(2, Seat(None, "1"))
    assert table.places() == [3, 2, 1]


def test_removal_does_not_spare_someone_who_had_left():
    game = dealt(rules=Rules((1,))).click(2, do.Leave()).click(MODERATOR, do.Remove(2)).go_out()
    assert (credits_of(game.table)[1].place, credits_of(game.table)[1].away) == (3, True)


def test_a_round_that_the_computer_played_is_not_the_players():
    game = dealt().stacked(GOES_OUT, draws="3C").wait(2 * MINUTE)
    assert (len(game.table.sheets), game.table.roster.tenure_of(1).rounds) == (1, ())


def test_a_daily_deal_allows_only_play_and_closes_by_the_calendar():
    game = Sitting(computers=1)
    game.click(1, do.Deal()).table.kind = DailyDeal(0)
    game.refused("not-in-daily", 1, do.Pause())
    assert game.changes_after(DAY + HOUR - START, lambda: game.status) == "expired"
    late = Sitting(kind=DailyDeal(0))
    late.now = DAY + HOUR
    late.refused("daily-over", 1, do.Look())


def test_a_daily_deal_is_one_round_without_hints_by_the_day():
    days = [DailyDeal(day_of(n * DAY - 1)).rules for n in range(1, 7)]
    assert sorted(rules.rounds for rules in days) == [(n,) for n in range(1, 7)]
    assert not any(rules.hints for rules in days)
