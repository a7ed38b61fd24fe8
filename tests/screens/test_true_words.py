"""Each sentence is true of its reader, and any two players can be told apart."""

import pytest

from cogs.screens.formatter import Formatter
from cogs.screens.hand import pages, panel
from cogs.screens.table import notices, public, sheets
from game import commands as do
from game.actions import DRAW, TAKE
from game.rules import Rules
from game.table.paces import Pace
from game.table.venue import Venue
from game.table_view import player_view
from tests.kit.player import live_controls, words
from tests.table.sitting import JOIN, MODERATOR, Sitting, dealt, person

EN = Formatter("en")


def read(screen):
    return words(screen.blocks).replace("\\", "")


def panel_of(game, user_id):
    return read(panel.render(EN, player_view(game.table, user_id)))


def given(game, giver, heir):
    return game.click(giver, do.OfferSeat(person(heir))).click(heir, JOIN)


def named(game, user_id, name, intent=do.Look()):  # noqa: B008
    return game.send(do.ByPerson(user_id, name, intent, user_id == MODERATOR))


def test_a_timeout_is_not_inherited_with_the_seat():
    game = dealt().stacked().wait(110)
    assert "**You** ran out of time" in panel_of(game, 1)
    given(game, 1, 7)
    assert "ran out of time" not in panel_of(game, 7) + panel_of(game, 3)
    assert "player7's seat ran out of time" in read(public.render(EN, game.view))
    game.turn().turn().wait(110)
    assert "**You** ran out of time" in panel_of(game, 7)


def test_what_a_player_did_before_running_out_of_time_is_not_called_the_computers():
    game = dealt().stacked().play(TAKE).wait(110)
    assert "so the computer discarded" in panel_of(game, 1)


def test_a_rounds_result_is_not_inherited_with_the_seat():
    game = given(given(dealt().go_out(), 1, 7), 2, 8)
    assert "Round 1 was over before you took this seat, and cost it **0 points**" in panel_of(game, 7)
    assert "and cost it **15 points**" in panel_of(game, 8)
    assert "**player7's seat** went out. Round 1 cost you **15 points**" in panel_of(game, 3)
    assert "You went out in round 1" in panel_of(given(dealt(), 1, 7).go_out(), 7)


def test_a_steal_and_a_lost_claim_are_not_inherited_with_the_seat():
    game = dealt().stacked().answer(2, steal=True).answer(3, steal=True).play(DRAW)
    assert "You stole" in panel_of(game, 2) and "was before you" in panel_of(game, 3)
    given(given(game, 2, 7), 3, 8)
    assert "You stole" not in panel_of(game, 7) and "was before you" not in panel_of(game, 8)


def test_a_claim_and_a_held_move_that_come_with_a_seat_are_called_the_seats():
    game = dealt().stacked().answer(3, steal=True).play(DRAW).discard()
    given(given(game, 1, 7), 3, 8)
    assert "Your seat's move is held" in panel_of(game, 7) and "Your seat has claimed" in panel_of(game, 8)
    assert "You have claimed" in panel_of(game.wait(11).answer(8, steal=True), 8)


def test_only_someone_who_can_join_is_told_to():
    game = given(dealt(3, 1), 1, 7).click(MODERATOR, do.Remove(2))
    assert "given your seat away" in panel_of(game, 1) and "has removed you" in panel_of(game, 2)
    assert ["/hollywood join" in panel_of(game, each) for each in (1, 2, 8)] == [False, False, True]


def test_in_a_dm_nobody_is_a_moderator_or_waits_for_a_friend():
    Sitting(venue=Venue.BOT_DM).refused("too-few-alone", 1, do.Deal())
    game = dealt(1, 1, venue=Venue.BOT_DM).click(1, do.Leave(), True).click(1, do.End(), True)
    assert (game.status, game.act, game.news) == ("ended", None, None)


@pytest.mark.parametrize("pace", [Pace.RELAXED, Pace.DAY_A_TURN])
def test_a_plan_can_be_reached_after_the_others_have_left(pace):
    game = dealt(2, pace=pace).stacked().click(2, do.ChangePlan(0)).click(1, do.Leave()).click(2, do.Pause())
    player = player_view(game.table, 2)
    blocks = [*panel.render(EN, player).blocks, *pages.more(EN, player).blocks]
    assert [each["label"] for each in live_controls(blocks)].count("My plan") == 1
    assert game.click(2, do.ChangePlan(0, cancel=True)).table.seats[1].plan is None


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Anna", "Anna", "Anna"], ["Anna", "Anna (2)", "Anna (3)"]),
        (["Anna Li", "annali", "𝐀nna Li"], ["Anna Li", "annali (2)", "𝐀nna Li (3)"]),
        (["Anna", "Anna (2)", "Anna"], ["Anna", "Anna (2)", "Anna (3)"]),
        (["x" * 32, "x" * 32, "Åsa"], ["x" * 32, "x" * 28 + " (2)", "Åsa"]),
        (["computer1", "Dator 1", "Computer"], ["computer1 (human)", "Dator 1 (human)", "Computer"]),
    ],
)
def test_names_that_look_alike_are_told_apart(names, shown):
    game = dealt(3, 1)
    for user_id, name in enumerate(names, 1):
        named(game, user_id, name)
    assert [EN.plain_name(seat) for seat in game.view.seats] == [*shown, "Computer 1"]
    assert [seat.name for seat in game.table.seats[:3]] == names


def test_a_namesake_keeps_one_number_from_the_request_to_the_standings():
    game = named(named(dealt(2, 1, rules=Rules((1,))), 2, "Anna"), 7, "Anna", JOIN)
    assert "**Anna (2)** asks" in read(public.render(EN, game.view))
    named(game, 2, "Anna", do.AnswerRequest(7, let_in=True))
    assert "**Anna (2)**, Anna let you in" in notices.sentence(EN, game.view.notices[-1]).replace("\\", "")
    named(named(game, 7, "Anna", do.OfferSeat(person(8))), 8, "Anna", JOIN)
    assert "**Anna (3)** · 10 cards" in read(public.render(EN, game.view))
    game.click(MODERATOR, do.Remove(2))
    assert [seat.name for seat in game.view.seats] == ["player1", "1", "Anna (3)"]
    assert "placed last: Anna (2)" in read(sheets.final(EN, game.go_out().view))
