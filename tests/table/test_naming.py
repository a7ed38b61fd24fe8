"""Whom a table names: for `forget`, and in the pings that follow a vote."""

from game import commands as do
from tests.table.sitting import JOIN, MODERATOR, Sitting, dealt, person


def test_people_has_those_who_are_only_expected_barred_or_asking():
    assert Sitting(expected=(person(4),)).table.people() == {1, 4}
    lobby = Sitting(2).click(MODERATOR, do.Remove(2))
    lobby.table.notices = type(lobby.table.notices)()
    assert lobby.table.people() == {1, 2}
    assert dealt(1, 1).click(7, JOIN).table.roster.people() == {1, 7}


def test_a_proposer_is_told_how_it_went():
    assert dealt(2).click(2, do.End()).click(1, do.End()).news == ("vote-passed", None, 2)
    assert dealt(2).click(2, do.End()).click(1, do.PlayOn()).news == ("vote-failed", None, 2)
    assert dealt(2).click(2, do.End()).go_out().news == ("vote-lapsed", None, 2)


def test_ending_with_everyone_else_away_has_to_be_meant():
    game = dealt(2)
    while game.presences[1] == "here":
        game.click(1, do.Look()).wait(60)
    game.refused("no-voters", 1, do.End())
    assert game.click(1, do.VoteToEnd(at_once=True)).status == "ended"
