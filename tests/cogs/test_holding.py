"""Nobody can hold a table, or run away with it, by staying away or by repeating an action."""

from game.table.seats import Presence
from game.table.table import Status
from tests.cogs.test_people import pings
from tests.cogs.test_succession import let_in, told
from tests.cogs.test_trust import finish_a_game
from tests.kit.rigged_game import text_of

HOUR = 3600
RELAXED = {"pace": "relaxed"}


async def test_one_opponent_can_hand_over_a_seat_only_after_twelve_hours_and_its_owner_is_told(sim):
    north, east = await sim.begin(2, start=RELAXED)
    await sim.wait(65)
    assert not sim.find("hand-over")
    forged = f"h1:handover:{sim.table.id}:{sim.table.upcard_key}"
    assert "alone after 12 hours" in text_of(await sim.env.press(east, sim.table_message(), forged))
    for _ in range(12):  # Looking is not moving.
        await sim.command(north, "hand")
        await sim.wait(HOUR)
    await sim.press(east, "hand-over")
    assert sim.table.seats[0].presence is Presence.IDLE
    assert "east asked the computer to play your cards" in await told(sim, north)


async def test_drawing_and_walking_away_brings_a_ping_and_the_offer_to_take_over(sim):
    north, _ = await sim.begin(2, start=RELAXED)
    await sim.tap(north, "Take")
    await sim.wait(125)
    assert len(pings(sim)) == 1
    await sim.wait(13 * HOUR)
    assert len(pings(sim)) == 1 and sim.find("hand-over")


async def test_clicking_does_not_wipe_out_the_votes_against_a_turn(sim):
    north, east, south = await sim.begin(3, start=RELAXED)
    assert "Let the computer" not in str((await sim.tap(east, "More"), sim.labels(east)))
    await sim.tap(east, "Back")
    await sim.wait(61)
    for member in (east, south):
        await sim.command(north, "hand")
        await sim.tap(member, "More")
        await sim.tap(member, "Let the computer")
    assert sim.table.seats[0].presence is Presence.HANDED


async def test_a_pause_wins_no_more_than_the_warning_whatever_happens_in_it(sim):
    north, east, _ = await sim.begin(3, start={"pace": "fast"})
    await sim.wait(25)
    await sim.command(north, "pause")
    await sim.wait(100)
    await sim.restart()
    await sim.command(north, "leave")
    await sim.command(north, "hand")
    await sim.command(east, "resume")
    await sim.wait(14)
    assert not sim.table.seats[0].timeouts
    await sim.wait(2)
    assert sim.table.seats[0].timeouts == 1


async def test_pausing_over_and_over_holds_nobody(sim):
    north, east = await sim.begin(2)
    for _ in range(2):
        assert "Paused by east" in await sim.say(east, "pause")
        await sim.command(north, "resume")
    assert "paused twice" in await sim.say(east, "pause")
    assert sim.table.status is Status.PLAYING


async def test_leaving_and_coming_back_wins_time_only_once(sim):
    north, _ = await sim.begin(2, start={"pace": "fast"})
    for _ in range(20):
        for command in ("leave", "join"):
            await sim.command(north, command)
        await sim.wait(2)
    assert sim.table.round.turns


async def test_a_moderators_pause_holds_for_five_minutes(sim):
    north, _ = await sim.begin(2)
    await sim.command(sim.moderator(), "pause")
    assert "Paused by a moderator" in await sim.say(north, "resume")
    assert sim.table.status is Status.PAUSED
    await sim.wait(301)
    await sim.command(north, "resume")
    assert sim.table.status is Status.PLAYING


async def test_a_rematch_outlasts_its_caller(sim):
    north, east = people = [sim.person(name) for name in ("north", "east")]
    await finish_a_game(sim, people)
    await sim.press(east, "rematch")
    await sim.command(east, "leave")
    await sim.press(north, "join")
    assert sim.table.roster.host == north.id


async def test_passing_a_seat_to_a_friend_wins_no_time(sim):
    north, _ = await sim.begin(2, start={"pace": "fast"})
    await sim.wait(25)
    await sim.command(north, "give", player=(friend := sim.person("friend")))
    await sim.command(friend, "join")
    await sim.wait(6)
    assert sim.table.round.turns == 1


async def test_a_vote_is_counted_again_when_someone_leaves(sim):
    north, east, south = await sim.begin(3)
    await sim.command(north, "end")
    await sim.command(east, "end")
    await sim.command(south, "leave")
    assert "the game was ended, as you proposed" in await told(sim, north)
    assert not sim.bot.tables.by_channel


async def test_a_vote_that_cannot_pass_ends_and_tells_its_proposer_who_cannot_go_on_asking(sim):
    north, east = await sim.begin(2, turn=1)
    for _ in range(2):
        await sim.command(north, "end")
        await sim.wait(3)
        await sim.tap(east, "Play on")
        assert "voted down" in await told(sim, north)
        assert "wants to end" not in sim.table_text()
    assert "proposed that twice" in await sim.say(north, "end")


async def test_friends_who_sit_in_cannot_end_the_game_over_the_head_of_one_who_was_dealt_in(sim):
    north, east = await sim.begin(2, start={"computers": 2, **RELAXED})
    friends = [sim.person(name) for name in ("one", "two")]
    for friend in friends:
        await let_in(sim, friend, north)
    await sim.wait(61)
    assert sim.running.view.handover is None
    for member in (north, *friends):
        await sim.command(member, "end")
    assert sim.table.is_open
    await sim.command(east, "end")
    assert not sim.bot.tables.by_channel


async def test_a_seated_moderator_gets_a_vote_and_a_confirmed_way_to_overrule_it(sim):
    moderator, east = sim.moderator(), sim.person("east")
    await sim.seat([moderator, east])
    await sim.deal()
    assert "one more player agrees" in await sim.say(moderator, "end")
    forged = f"h1:overrule:{sim.table.id}"
    assert "Only moderators" in text_of(await sim.env.press(east, sim.table_message(), forged))
    assert "without a vote?" in await sim.tap(moderator, "Overrule")
    await sim.tap(moderator, "End it now")
    await sim.wait(6)
    assert "The game was ended by moderator" in sim.public()[-1].components[0]["content"]


async def test_the_question_tells_the_truth_when_the_only_other_person_is_away(sim):
    north, _ = await sim.begin(2, start={"pace": "fast"}, turn=1)
    await sim.tap(north, "More")
    assert "majority" in await sim.tap(north, "End the game")
    promised_a_vote = sim.control(north, "End the game")["custom_id"]
    sim.people = [north]
    await sim.play(until=lambda: sim.table.seats[1].presence is Presence.IDLE)
    assert "so it ends at once" in text_of(await sim.env.press(north, sim.newest(north), promised_a_vote))
    await sim.tap(north, "End the game")
    assert not sim.bot.tables.by_channel


async def test_a_host_who_never_deals_holds_nobody(sim):
    north, east = await sim.sit(2)
    assert "Only the host can deal before <t:" in text_of(await sim.press(east, "deal"))
    for _ in range(7):
        await sim.press(north, "house-rules")
        await sim.wait(270)
    await sim.press(east, "deal")
    assert sim.table.status is Status.PLAYING


async def test_a_lobby_cannot_be_kept_open_for_ever(sim):
    (north,) = await sim.sit(1)
    for _ in range(8):
        await sim.wait(1500)
        await sim.command(north, "hand")
    assert not sim.bot.tables.by_channel


async def test_a_rematch_names_and_calls_the_players_once_and_keeps_their_seats(sim):
    north, east, south = people = [sim.person(name) for name in ("north", "east", "south")]
    await finish_a_game(sim, people)
    await sim.press(south, "rematch")
    assert "south called a rematch" in await told(sim, north)
    assert "⏳ north\n⏳ east" in sim.table_text()
    await sim.press(south, "add")
    assert "Seats are being kept" in text_of(await sim.press(south, "deal"))
    await sim.press(north, "join")
    await sim.press(east, "not-now")
    assert (len(sim.table.seats), sim.table.lobby.expected) == (3, ())

    await sim.command(south, "end")
    await sim.tap(south, "End it now")
    await sim.press(south, "rematch")
    await sim.press(south, "add")
    await sim.wait(181)
    await sim.press(south, "deal")
    assert sim.table.round and sim.public_text().count("called a rematch") == 1
