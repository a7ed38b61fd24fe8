import pytest

from game.table.seats import Presence
from game.table.table import Status
from tests.kit.rigged_game import text_of

DAY = 24 * 3600


def pings(sim):
    return [message for message in sim.public() if "your turn" in message.content]


async def test_the_lobby(sim):
    north, east = await sim.sit(2)
    assert "already have a seat" in text_of(await sim.press(east, "join"))
    assert "Only the host" in text_of(await sim.press(east, "deal"))
    assert "Only the host" in text_of(await sim.press(east, "add"))
    assert "already has a table" in await sim.say(east, "start")
    doubled = sim.find("add")
    await sim.env.press(north, *doubled)
    await sim.env.press(north, *doubled)
    assert "3 of 8" in sim.table_text()
    await sim.press(north, "remove")
    await sim.press(north, "leave")
    assert "**east** · host" in sim.table_text()
    assert "It takes two" in text_of(await sim.press(east, "deal"))
    await sim.press(east, "leave")
    assert "This table is closed" in sim.public_text()
    assert "1 of 8" in await sim.say(north, "start")


async def test_a_person_takes_a_computers_seat_at_a_full_table(sim):
    await sim.sit(2, computers=7)
    assert [seat.is_person for seat in sim.table.seats].count(True) == 2
    for number in range(6):
        await sim.press(sim.person(f"late{number}"), "join")
    assert "Every seat at this table is taken" in text_of(await sim.press(sim.person("ninth"), "join"))


async def test_the_deal_hands_everyone_one_panel(sim):
    await sim.sit(3)
    await sim.deal()
    assert [len(sim.private(member)) for member in sim.people] == [1, 1, 1]
    assert [len(sim.panel(member).hand) for member in sim.people] == [10, 10, 10]


async def test_an_abandoned_lobby_expires_and_frees_the_channel(sim):
    (north,) = await sim.sit(1)
    await sim.wait(30 * 60 + 1)
    assert "Nobody dealt" in sim.public_text()
    assert "1 of 8" in await sim.say(north, "start")


async def test_an_abandoned_game_pauses_then_expires_with_its_rounds_in_the_history(sim):
    north, _ = await sim.sit(2)
    await sim.deal()
    await sim.play(until=lambda: sim.table.sheets)
    await sim.wait(600)
    assert "everyone is away" in sim.table_text()
    await sim.wait(14 * DAY)
    assert "expired" in sim.public_text()
    assert not pings(sim)
    assert "expired, no winner" in await sim.say(north, "history")
    assert "Nobody has a place" in await sim.say(north, "leaderboard")
    assert "1 of 8" in await sim.say(north, "start")


async def test_one_ping_comes_and_goes(sim):
    north, _ = await sim.begin(2)
    await sim.tap(north, "Take")
    await sim.tap(north, "9♦")
    east = sim.people[1]
    await sim.wait(29)
    assert not pings(sim)
    await sim.wait(30)
    (ping,) = pings(sim)
    assert f"<@{east.id}>" in ping.content
    sent = [r.json for r in sim.env.http_requests if r.json and "<@" in str(r.json)]
    assert [each["allowed_mentions"] for each in sent] == [{"parse": [], "users": [str(east.id)]}]
    await sim.restart()
    await sim.wait(20)
    assert pings(sim) == [ping]
    await sim.press(east, "play-turn")
    await sim.wait(8)
    assert not pings(sim)


@pytest.mark.parametrize(("pace", "limit"), [("fast", 30), ("normal", 90)])
async def test_a_timeout_halfway_through_choosing_ends_the_turn_legally(sim, pace, limit):
    north, _ = await sim.begin(2, "7S 7H 7D KS KH KC 2D 3C 5H 9C", start={"pace": pace})
    assert f"<t:{int(sim.env.now().timestamp()) + limit}:R>" in sim.text(north)
    await sim.tap(north, "Take")
    await sim.tap(north, "Choose cards")
    await sim.choose(north, "7♠", "7♥", "7♦")
    await sim.wait(limit - 1)
    assert sim.table.round.turn == 0
    await sim.wait(2)
    assert (sim.table.round.turn, len(sim.table.round.cards())) == (1, 108)
    assert "ran out of time" in sim.text(north)


async def test_two_timeouts_lose_the_seat_until_the_next_click(sim):
    north, east = await sim.begin(2)
    sim.people = [east]
    for _ in range(2):
        await sim.wait(91)
        await sim.tap(east, "Take")
        await sim.play(until=lambda: sim.table.round.turn == 0)
    assert sim.table.seats[0].presence is Presence.IDLE
    # The computer is about to play the seat, and its timer must not fire for the player.
    await sim.press(north, "hand")
    await sim.wait(89)
    assert "Draw" in sim.labels(north)


async def test_a_seat_that_the_computer_holds_never_delays_the_window(sim):
    north, east, south = await sim.begin(3, "", "2H 2H 6C", "KH KH 2C", upcard="9D")
    await sim.command(east, "settings")
    await sim.choose(east, "Always")
    await sim.command(east, "leave")
    await sim.tap(south, "Pass")
    await sim.tap(north, "Draw")
    await sim.tap(north, "K♦")
    assert sim.table.round.turn == 1


async def test_alone_with_computers_there_is_no_limit(sim):
    (north,) = await sim.begin(1, start={"computers": 1})
    await sim.wait(3 * DAY)
    assert "Time is up" not in await sim.say(north, "hand")
    assert sim.table.round.turns == 0


async def test_friends_play_over_days_with_the_same_buttons(sim):
    north, east = await sim.begin(2, start={"pace": "relaxed"})
    for member in (north, east, north):
        await sim.wait(2 * DAY)
        await sim.restart()
        await sim.press(member, "hand")
        await sim.tap(member, "Take")
        await sim.tap(member, "9♦")
    await sim.wait(5)
    assert "**east**'s turn" in sim.table_text()
    assert len(sim.public()) == 1


async def test_a_majority_hands_over_an_idle_seat_and_anyone_after_twelve_hours(sim):
    north, east, south = await sim.begin(3, start={"pace": "relaxed"})
    await sim.wait(61)
    await sim.tap(east, "More")
    assert "one more player" in await sim.tap(east, "Let the computer")
    await sim.tap(south, "More")
    await sim.tap(south, "Let the computer")
    assert sim.table.seats[0].presence is Presence.HANDED

    await sim.press(north, "hand")
    await sim.play(until=lambda: sim.table.round.turn == 1)
    await sim.wait(11 * 3600)
    await sim.restart()
    await sim.press(south, "hand-over")
    assert sim.table.seats[1].here
    await sim.wait(3601)
    await sim.press(south, "hand-over")
    assert sim.table.seats[1].presence is Presence.IDLE


async def test_leaving_and_coming_back(sim):
    north, east, *_ = await sim.begin(4, turn=1)
    hand = sim.hand(0)
    await sim.command(north, "leave")
    await sim.wait(5)
    assert "**north** · 10 cards · 0 pts · left" in sim.table_text()
    assert sim.table.roster.host == east.id
    assert "You have left" in text_of(await sim.press(north, "steal"))
    await sim.press(north, "hand")
    assert (sim.table.seats[0].here, sim.hand(0)) == (True, hand)


async def test_one_who_stays_away_is_recorded_as_last(sim):
    north, _ = await sim.begin(2, "8S 8C 8H 8H KS KD KC 2D 3D 4D", upcard="5D", number=6)
    await sim.command(north, "leave")
    await sim.wait(10)
    assert await sim.rows("SELECT points, place, away FROM results ORDER BY seat") == [(0, 2, 1), (70, 1, 0)]
    assert "east wins!" in sim.public_text()


async def test_the_computers_stop_when_the_last_person_leaves(sim):
    (north,) = await sim.begin(1, start={"computers": 3}, turn=1)
    await sim.command(north, "leave")
    await sim.wait(600)
    assert (sim.table.status, sim.table.round.turns) == (Status.PAUSED, 0)
    await sim.press(north, "hand")
    await sim.wait(20)
    assert sim.table.round.turns > 0

    await sim.command(north, "leave")
    passerby = sim.person("passerby")
    assert "Everyone has left" in await sim.say(passerby, "start")
    await sim.command(passerby, "end")
    await sim.tap(passerby, "End it now")
    assert "1 of 8" in await sim.say(passerby, "start")


async def test_any_player_pauses_and_resumes(sim):
    north, east = await sim.begin(2)
    draw = sim.control(north, "Draw")["custom_id"]
    await sim.command(east, "pause")
    await sim.wait(600)
    assert "**Paused.**" in text_of(await sim.env.press(north, sim.newest(north), draw))
    assert "not playing" in text_of(await sim.press(sim.person("outsider"), "resume"))
    await sim.press(east, "resume")
    await sim.wait(89)
    assert sim.table.round.turns == 0


async def test_ending_needs_a_majority_of_the_others(sim):
    north, east, south, _ = await sim.begin(4)
    assert "not playing" in await sim.say(sim.person("outsider"), "end")
    assert "2 more players" in await sim.say(north, "end")
    await sim.command(north, "end")
    await sim.wait(5)
    await sim.press(east, "agree")
    assert sim.table.is_open
    await sim.press(south, "agree")
    await sim.wait(5)
    assert "ended** without a winner" in sim.public_text()
    assert "1 of 8" in await sim.say(north, "start")


async def test_a_moderator_or_a_lone_host_ends_without_a_vote(sim):
    await sim.begin(3)
    await sim.command(moderator := sim.moderator(), "end")
    assert "was ended" in await sim.tap(moderator, "End it now")
    (north,) = await sim.begin(1, start={"computers": 1})
    await sim.tap(north, "More")
    await sim.tap(north, "End the game")
    assert "was ended" in await sim.tap(north, "End the game")


async def test_the_seat_follows_the_user_id_through_a_change_of_name(sim):
    north, _ = await sim.begin(2)
    await (await sim.bot.get_guild(sim.guild.id).fetch_member(north.id)).edit(nick="polar")
    await sim.tap(north, "Take")
    await sim.wait(5)
    assert "**polar** · 11 cards" in sim.table_text()


async def test_the_table_follows_the_host_and_each_panel_its_player(sim):
    host, other = sim.person("värd", "sv-SE"), sim.person("gast", "de")
    await sim.seat([host, other])
    await sim.deal()
    assert "Omgång 1 av 6" in sim.table_text()
    assert "Din hand" in sim.text(host)
    assert "Your hand" in sim.text(other)
    assert "seats taken" in await sim.next_door().say(host, "start", language="en")


async def test_server_defaults_are_for_managers_and_apply_to_new_tables(sim):
    north, manager = sim.person("north"), sim.moderator()
    await sim.command(north, "settings")
    assert "Server defaults" not in sim.labels(north)
    assert "Manage Server" in text_of(
        await sim.env.press(north, sim.newest(north), "h1:default:pace", ["fast"])
    )
    await sim.command(manager, "settings")
    await sim.tap(manager, "Server defaults")
    for choice in ("Relaxed", "Svenska", "No jokers", "Hard"):
        await sim.choose(manager, choice)
    lobby = await sim.say(north, "start")
    assert "Lugnt" in lobby
    assert "Inga jokrar" in lobby
    assert sim.table.setup.level == "hard"
    assert "Snabbt" in await sim.next_door().say(north, "start", pace="fast")
