"""Coming, going, pausing and ending."""

from game import commands as do
from game.actions import DRAW
from game.rules import Rules
from game.table.seats import Preferences, Seat, Wait
from game.table.votes import Motion
from tests.table.sitting import HOUR, JOIN, MINUTE, MODERATOR, START, dealt


def test_a_seat_that_was_left_is_taken_back_only_by_asking():
    game = dealt().click(2, do.Leave())
    game.refused("you-left", 2, do.Look())
    game.refused("not-seated", 7, do.Look())
    assert game.presences == ["here", "left", "here"]
    game.wait(10).click(2, do.OpenHand(Preferences(by_rank=True)))
    assert (game.presences[1], game.table.seats[1].preferences.by_rank, game.time_left) == ("here", True, 80)
    assert game.click(2, do.Leave()).click(2, JOIN).presences[1] == "here"


def test_a_seat_follows_its_players_name_and_settings():
    game = dealt().send(do.ByPerson(2, "Anna", do.Look())).send(do.Prefer(2, Preferences(Wait.NEVER)))
    assert game.table.seats[1] == Seat(2, "Anna", Preferences(Wait.NEVER))
    assert game.send(do.Prefer(7, Preferences())).send(do.Tick()).users == [1, 2, 3]


def test_a_game_pauses_when_everyone_has_left_and_whoever_returns_hosts():
    game = dealt(2).click(1, do.Leave())
    assert (game.status, game.table.roster.host) == ("playing", 2)
    assert game.click(2, do.Leave()).status == "paused"
    assert (game.wait(HOUR).click(1, JOIN).status, game.table.roster.host) == ("playing", 1)


def test_anyone_ends_a_game_that_everyone_has_left():
    game = dealt(2).click(1, do.Leave())
    game.refused("not-seated", 7, do.End())
    assert game.click(2, do.Leave()).click(7, do.End()).status == "ended"


def test_leaving_and_returning_gives_fresh_time_only_once_a_turn():
    game = dealt()
    game.wait(0.5).click(1, do.Leave()).click(1, JOIN)
    assert game.time_left == 90
    assert game.wait(0.5).click(1, do.Leave()).click(1, JOIN).time_left == 89.5


def test_someone_who_was_alone_gets_a_whole_turn_when_another_returns():
    game = dealt(2).click(2, do.Leave()).wait(HOUR)
    assert (game.time_left, game.click(2, JOIN).time_left) == (None, 90)


def test_a_resume_gives_back_the_time_that_was_left():
    game = dealt().wait(20).click(2, do.Pause())
    assert (game.status, game.act, game.time_left) == ("paused", ("paused", 2), None)
    game.refused("paused", 1, do.Play(game.table.step_key, (DRAW,)))
    game.refused("paused", 1, do.Pause())
    game.refused("not-seated", 7, do.Resume())
    game.wait(100).click(1, do.Resume())
    assert (game.status, game.act, game.time_left) == ("playing", None, 70)


def test_each_player_pauses_twice_a_round_unless_alone():
    game, solo = dealt(), dealt(1, 1)
    game.refused("not-seated", 7, do.Pause())
    for each in (game, game, solo, solo, solo):
        each.click(1, do.Pause()).click(1, do.Resume())
    game.refused("often-pause", 1, do.Pause())
    game.refused("often-pause", 1, do.Pause(), moderator=True)
    game.click(2, do.Pause()).click(2, do.Resume())
    assert game.go_out().click(1, do.Pause()).status == "paused"


def test_a_moderators_pause_holds_players_for_five_minutes():
    game = dealt().click(MODERATOR, do.Pause())
    assert game.act == ("halted", MODERATOR)
    game.wait(5 * MINUTE - 1).refused("halted", 1, do.Resume(), when=START + 5 * MINUTE)
    assert game.wait(1).click(1, do.Resume()).status == "playing"
    game.click(MODERATOR, do.Pause()).click(MODERATOR, do.Resume())
    assert (game.status, game.act) == ("playing", ("resumed", MODERATOR))


def test_a_moderator_ends_at_once_unless_they_play():
    game = dealt().click(MODERATOR, do.End())
    assert (game.status, game.act, game.news) == ("ended", ("ended", MODERATOR), ("ended", MODERATOR))
    game = dealt().click(2, do.End(), moderator=True)
    assert (game.status, game.ayes(Motion.END)) == ("playing", (1,))
    for intent in (do.Overrule(), do.Remove(3)):
        game.refused("moderators-only", 1, intent)
    assert (game.click(2, do.Overrule(), moderator=True).status, game.act) == ("ended", ("ended", 2))


def test_a_lost_channel_ends_only_an_open_game():
    assert dealt().send(do.ChannelGone()).status == "ended"
    assert dealt(rules=Rules((1,))).go_out().send(do.ChannelGone()).status == "finished"


def test_whoever_comes_back_to_a_deserted_game_has_a_whole_turn():
    game = dealt(2).click(2, do.Leave()).click(1, do.Leave()).wait(10).click(1, do.Resume())
    assert (game.status, game.wait(10).click(2, do.Resume()).time_left) == ("playing", 90)


def test_time_spent_alone_is_not_counted_when_another_returns_during_a_pause():
    game = dealt(2).click(2, do.Leave()).wait(200).click(1, do.Pause()).click(2, JOIN)
    assert game.click(1, do.Resume()).time_left == 90
