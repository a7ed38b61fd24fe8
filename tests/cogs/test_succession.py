"""Seats change hands, and each person is credited with what they played."""

from dataclasses import replace
from random import Random

import pytest

from game.referee import credit, seating, succession
from game.table.seats import Presence
from game.table.table import Status
from tests.kit.positions import dealt_table
from tests.kit.rigged_game import text_of

LAST_ROUND = {"upcard": "5D", "number": 6}
WHOLE_HAND = "8S 8C 8H 8H KS KD KC 2D 3D 4D"


async def told(sim, member):
    """What has pinged this person."""
    await sim.wait(6)
    return "\n".join(each.content for each in sim.public() if f"<@{member.id}>" in each.content)


async def let_in(sim, late, by):
    assert "asked to sit in" in await sim.say(late, "join")
    await sim.wait(3)
    await sim.tap(by, f"Let {late.name} in")
    await sim.command(late, "hand")


async def test_a_latecomer_gets_a_computers_hand_and_score_once_a_player_agrees(sim):
    north, _ = await sim.begin(2, start={"computers": 1, "pace": "relaxed"})
    late, seat = sim.person("late"), next(i for i, each in enumerate(sim.table.seats) if not each.is_person)
    hand = sim.table.round.hands[seat]
    await sim.press(late, "sit-in")
    await sim.wait(3)
    request = sim.control(north, "Let late in")["custom_id"]
    assert "not playing" in text_of(await sim.env.press(late, sim.table_message(), request))
    assert "Your hand" not in await sim.say(late, "hand")
    await sim.tap(north, "Let late in")
    assert "north let you in" in await told(sim, late)
    await sim.command(late, "hand")
    assert (sim.table.seat_of(late.id), tuple(sorted(sim.panel(late).hand))) == (seat, hand)
    assert "no computer" in await sim.say(sim.person("later"), "join")
    assert "Open a table in a thread" in str(sim.env.backend.messages[sim.channel.id].values())


async def test_a_request_can_be_refused_taken_back_or_lapse_and_not_repeated_for_ever(sim):
    (north,) = await sim.begin(1, start={"computers": 1})
    late = sim.person("late")
    await sim.command(late, "join")
    await sim.wait(3)
    await sim.tap(north, "Not now")
    assert "did not let you in" in await told(sim, late)
    await sim.command(late, "join")
    await sim.command(late, "leave")
    assert "asked twice" in await sim.say(late, "join")
    await sim.command(other := sim.person("other"), "join")
    await sim.wait(605)
    assert "lapsed" in await told(sim, other)
    assert "asks for" not in sim.table_text() + sim.text(north)


async def test_a_seat_is_given_only_when_it_is_accepted_and_nobody_gets_a_second(sim):
    north, east = await sim.begin(2, start={"computers": 1, "pace": "relaxed"})
    heir, hand = sim.person("heir"), sim.table.round.hands[0]
    assert "a second hand" in await sim.say(north, "give", player=east)
    await sim.command(north, "give", player=heir)
    assert "north offered you their seat" in await told(sim, heir)
    assert "No seat is on offer" in text_of(await sim.press(sim.person("thief"), "accept"))
    assert sim.table.seats[0].user_id == north.id
    await sim.press(heir, "accept")
    assert (tuple(sorted(sim.panel(heir).hand)), sim.table.roster.host) == (hand, heir.id)
    await sim.wait(3)
    assert sim.panel_message(north) is None
    assert "a second hand" in await sim.say(north, "join")
    assert "a second hand" in await sim.say(east, "give", player=north)
    await sim.restart()
    await sim.command(heir, "give", player=north)
    await sim.command(north, "join")
    assert sim.table.seat_of(north.id) == 0


async def test_being_forgotten_is_no_way_to_a_second_hand_and_leaves_no_name(sim):
    _, east = await sim.begin(2, start={"computers": 1})
    await sim.command(east, "pause")
    await sim.command(east, "give", player=sim.person("heir"))
    await sim.command(east, "forget")
    await sim.tap(east, "Delete")
    ((state,),) = await sim.rows("SELECT state FROM live_tables")
    assert "east" not in state and str(east.id) not in state
    assert "for the rest of this round" in await sim.say(east, "join")


async def test_only_those_dealt_in_are_rated_and_giving_a_seat_away_is_leaving(sim):
    north, east = await sim.sit(2, pace="relaxed")
    await sim.press(north, "short")
    await sim.deal()
    running, heir = sim.running, sim.person("heir")
    await sim.play(until=lambda: sim.table.sheets)
    await sim.command(north, "give", player=heir)
    await sim.command(heir, "join")
    sim.people = [heir, east]
    await sim.play()
    giver, stayer, latecomer = credit.credits_of(running._table)
    assert (giver.rounds, giver.place, giver.away, giver.rated, giver.won) == ((1,), 2, True, True, False)
    assert (stayer.rounds, stayer.rated, stayer.may_rise) == ((1, 2, 6), True, True)
    assert (latecomer.rounds, latecomer.rated) == ((2, 6), False)
    assert "Sat in after the deal" in sim.public_text() and "is placed last: north" in sim.public_text()


@pytest.mark.parametrize("how", ["timeout", "vote"])
async def test_a_seat_that_the_computer_played_earns_no_win_and_a_vote_costs_no_rating(sim, how):
    pace = {"timeout": "fast", "vote": "relaxed"}[how]
    north, east, south = await sim.begin(3, WHOLE_HAND, start={"pace": pace}, **LAST_ROUND)
    running = sim.running
    await sim.wait(61 if how == "vote" else 0)
    for member in (east, south) if how == "vote" else ():
        await sim.tap(member, "More")
        await sim.tap(member, "Let the computer")
    await sim.wait(40)
    part = credit.credits_of(running._table)[0]
    assert (part.place, part.won, part.may_rise, part.may_fall) == (1, False, False, how == "timeout")
    assert "The seat of north wins" in sim.public_text()
    assert "earns no win" in sim.public_text()
    assert ("the others asked the computer" in await told(sim, north)) == (how == "vote")


async def test_two_timeouts_bring_a_warning_and_the_standings_say_why(sim):
    north, east = await sim.begin(2, start={"pace": "fast"}, number=6)
    sim.people = [east]
    await sim.play(until=lambda: sim.table.seats[0].presence is Presence.IDLE)
    assert "placed last" in await told(sim, north) and "placed last" in sim.text(north)
    await sim.play()
    assert "Away at the end, and so placed last" in sim.public_text()
    assert "eft the game" not in sim.public_text()


async def test_a_moderator_deals_pauses_and_removes_without_a_seat_and_is_named(sim):
    north, east, south = await sim.sit(3)
    moderator = sim.moderator()
    assert "Only moderators" in await sim.say(north, "remove", player=east)
    await sim.command(moderator, "remove", player=south)
    assert "A moderator has removed you" in text_of(await sim.press(south, "join"))
    for act, said in (
        (lambda: sim.press(moderator, "deal"), "Dealt by moderator"),
        (lambda: sim.command(moderator, "pause"), "Paused by moderator"),
        (lambda: sim.command(moderator, "resume"), "Resumed by moderator"),
        (
            lambda: sim.command(moderator, "remove", player=east),
            "**east** was removed from the table by moderator",
        ),
    ):
        await act()
        await sim.wait(6)
        assert said in sim.table_text()
    assert [seat.user_id for seat in sim.table.seats] == [north.id, None]
    for removed in (east, south):
        assert "A moderator has removed you" in await sim.say(removed, "join")
    assert sim.panel_message(east) is None and sim.panel_message(moderator) is None


@pytest.mark.parametrize(("outvoted", "may_fall"), [(0, True), (1, True), (4, False)])
def test_a_single_turn_lost_to_a_vote_does_not_shield_a_whole_game(outvoted, may_fall):
    table = replace(dealt_table(3, Random(0)), status=Status.FINISHED)
    table.roster = replace(table.roster, seat_turns=(40, 40, 40))
    table.roster = table.roster.amending(1, turns=40 - outvoted, outvoted=outvoted)
    assert credit.credits_of(table)[0].may_fall == may_fall


def test_removing_a_player_earns_a_seated_moderator_nothing_and_spares_no_leaver():
    table = dealt_table(3, Random(0))
    seating.leave(table, 3, 0)
    for removed in (2, 3):
        succession.remove(table, table.seats[0].person, removed, 0)
    moderator, rival, leaver = credit.credits_of(replace(table, status=Status.FINISHED))
    assert (moderator.won, moderator.may_rise, rival.rated, leaver.rated, leaver.away) == (
        False,
        False,
        False,
        True,
        True,
    )
