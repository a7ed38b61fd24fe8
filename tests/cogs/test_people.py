import pytest

from game.seats import Presence
from game.table import Status
from tests.club import text_of

DAY = 24 * 3600


def pings(club):
    return [message for message in club.public() if "<@" in str(message.components)]


async def test_the_lobby(club):
    north, east = await club.sit(2)
    assert "already have a seat" in text_of(await club.press(east, "join"))
    assert "Only the host" in text_of(await club.press(east, "deal"))
    assert "Only the host" in text_of(await club.press(east, "add"))
    assert "already has a table" in await club.say(east, "start")
    doubled = club.find("add")
    await club.env.press(north, *doubled)
    await club.env.press(north, *doubled)
    assert "3 of 8" in club.table_text()
    await club.press(north, "remove")
    await club.press(north, "leave")
    assert "**east** · host" in club.table_text()
    assert "It takes two" in text_of(await club.press(east, "deal"))
    await club.press(east, "leave")
    assert "This table is closed" in club.public_text()
    assert "1 of 8" in await club.say(north, "start")


async def test_a_person_takes_a_computers_seat_at_a_full_table(club):
    await club.sit(2, computers=7)
    assert [seat.is_person for seat in club.table.seats].count(True) == 2
    for number in range(6):
        await club.press(club.person(f"late{number}"), "join")
    assert "All 8 seats" in text_of(await club.press(club.person("ninth"), "join"))


async def test_the_deal_hands_everyone_one_panel(club):
    await club.sit(3)
    await club.deal()
    assert [len(club.private(member)) for member in club.people] == [1, 1, 1]
    assert [len(club.panel(member).hand) for member in club.people] == [10, 10, 10]


async def test_an_abandoned_lobby_expires_and_frees_the_channel(club):
    (north,) = await club.sit(1)
    await club.wait(30 * 60 + 1)
    assert "Nobody dealt" in club.public_text()
    assert "1 of 8" in await club.say(north, "start")


async def test_an_abandoned_game_pauses_then_expires_with_its_rounds_in_the_history(club):
    north, _ = await club.sit(2)
    await club.deal()
    await club.play(until=lambda: club.table.sheets)
    await club.wait(600)
    assert "everyone is away" in club.table_text()
    await club.wait(14 * DAY)
    assert "expired" in club.public_text()
    assert not pings(club)
    assert "expired, no winner" in await club.say(north, "history")
    assert "No finished games" in await club.say(north, "leaderboard")
    assert "1 of 8" in await club.say(north, "start")


async def test_one_ping_comes_and_goes(club):
    north, _ = await club.begin(2)
    await club.tap(north, "Take")
    await club.tap(north, "9♦")
    east = club.people[1]
    await club.wait(29)
    assert not pings(club)
    await club.wait(30)
    (ping,) = pings(club)
    assert f"<@{east.id}>" in str(ping.components)
    sent = [r.json for r in club.env.http_requests if r.json and "<@" in str(r.json)]
    assert [each["allowed_mentions"] for each in sent] == [{"parse": [], "users": [str(east.id)]}]
    await club.restart()
    await club.wait(40)
    assert pings(club) == [ping]
    await club.press(east, "play-turn")
    await club.wait(45)
    assert not pings(club)


@pytest.mark.parametrize(("pace", "limit"), [("fast", 30), ("normal", 90)])
async def test_a_timeout_halfway_through_choosing_ends_the_turn_legally(club, pace, limit):
    north, _ = await club.begin(2, "7S 7H 7D KS KH KC 2D 3C 5H 9C", start={"pace": pace})
    assert f"<t:{int(club.env.now().timestamp()) + limit}:R>" in club.text(north)
    await club.tap(north, "Take")
    await club.tap(north, "Choose cards")
    await club.choose(north, "7♠", "7♥", "7♦")
    await club.wait(limit - 1)
    assert club.table.round.turn == 0
    await club.wait(2)
    assert (club.table.round.turn, len(club.table.round.cards())) == (1, 108)
    assert "ran out of time" in club.text(north)


async def test_two_timeouts_lose_the_seat_until_the_next_click(club):
    north, east = await club.begin(2)
    club.people = [east]
    for _ in range(2):
        await club.wait(91)
        await club.tap(east, "Take")
        await club.play(until=lambda: club.table.round.turn == 0)
    assert club.table.seats[0].presence is Presence.IDLE
    # The computer is about to play the seat, and its timer must not fire for the player.
    await club.press(north, "hand")
    await club.wait(89)
    assert "Draw" in club.labels(north)


async def test_a_seat_that_the_computer_holds_never_delays_the_window(club):
    north, east, south = await club.begin(3, "", "2H 2H 6C", "KH KH 2C", upcard="9D")
    await club.command(east, "settings")
    await club.choose(east, "Always")
    await club.command(east, "leave")
    await club.tap(south, "Pass")
    await club.tap(north, "Draw")
    await club.tap(north, "K♦")
    assert club.table.round.turn == 1


async def test_alone_with_computers_there_is_no_limit(club):
    (north,) = await club.begin(1, start={"computers": 1})
    await club.wait(3 * DAY)
    assert "Time is up" not in await club.say(north, "hand")
    assert club.table.round.turns == 0


async def test_friends_play_over_days_with_the_same_buttons(club):
    north, east = await club.begin(2, start={"pace": "relaxed"})
    for member in (north, east, north):
        await club.wait(2 * DAY)
        await club.restart()
        await club.press(member, "hand")
        await club.tap(member, "Take")
        await club.tap(member, "9♦")
    await club.wait(5)
    assert "**east**'s turn" in club.table_text()
    assert len(club.public()) == 1


async def test_a_majority_hands_over_an_idle_seat_and_anyone_after_twelve_hours(club):
    north, east, south = await club.begin(3, start={"pace": "relaxed"})
    await club.tap(east, "More")
    assert "one more player" in await club.tap(east, "Let the computer")
    await club.tap(south, "More")
    await club.tap(south, "Let the computer")
    assert club.table.seats[0].presence is Presence.HANDED

    await club.press(north, "hand")
    await club.play(until=lambda: club.table.round.turn == 1)
    await club.wait(11 * 3600)
    await club.restart()
    await club.press(south, "hand-over")
    assert club.table.seats[1].here
    await club.wait(3601)
    await club.press(south, "hand-over")
    assert club.table.seats[1].presence is Presence.IDLE


async def test_leaving_and_coming_back(club):
    north, east, *_ = await club.begin(4, turn=1)
    hand = club.hand(0)
    await club.command(north, "leave")
    await club.wait(5)
    assert "**north** · 10 cards · 0 pts · left" in club.table_text()
    assert club.table.host == east.id
    assert "You have left" in text_of(await club.press(north, "steal"))
    await club.press(north, "hand")
    assert (club.table.seats[0].here, club.hand(0)) == (True, hand)


async def test_one_who_stays_away_is_recorded_as_last(club):
    north, _ = await club.begin(2, "8S 8C 8H 8H KS KD KC 2D 3D 4D", upcard="5D", number=6)
    await club.command(north, "leave")
    await club.wait(10)
    assert await club.rows("SELECT points, place, away FROM results ORDER BY seat") == [(0, 2, 1), (70, 1, 0)]
    assert "east wins!" in club.public_text()


async def test_the_computers_stop_when_the_last_person_leaves(club):
    (north,) = await club.begin(1, start={"computers": 3}, turn=1)
    await club.command(north, "leave")
    await club.wait(600)
    assert (club.table.status, club.table.round.turns) == (Status.PAUSED, 0)
    await club.press(north, "hand")
    await club.wait(20)
    assert club.table.round.turns > 0

    await club.command(north, "leave")
    passerby = club.person("passerby")
    assert "Everyone has left" in await club.say(passerby, "start")
    await club.command(passerby, "end")
    assert "1 of 8" in await club.say(passerby, "start")


async def test_the_host_pauses_and_anyone_resumes(club):
    north, east = await club.begin(2)
    draw = club.control(north, "Draw")["custom_id"]
    assert "Only the host" in await club.say(east, "pause")
    await club.command(north, "pause")
    await club.wait(600)
    assert "is paused" in text_of(await club.env.press(north, club.newest(north), draw))
    assert "not playing" in text_of(await club.press(club.person("outsider"), "resume"))
    await club.press(east, "resume")
    await club.wait(89)
    assert club.table.round.turns == 0


async def test_ending_needs_a_majority_of_the_others(club):
    north, east, south, _ = await club.begin(4)
    assert "not playing" in await club.say(club.person("outsider"), "end")
    assert "2 more players" in await club.say(north, "end")
    await club.command(north, "end")
    await club.wait(5)
    await club.press(east, "agree")
    assert club.table.is_open
    await club.press(south, "agree")
    await club.wait(5)
    assert "ended** without a winner" in club.public_text()
    assert "1 of 8" in await club.say(north, "start")


async def test_a_moderator_or_a_lone_host_ends_at_once(club):
    await club.begin(3)
    assert "was ended" in await club.say(club.moderator(), "end")
    (north,) = await club.begin(1, start={"computers": 1})
    await club.tap(north, "More")
    await club.tap(north, "End the game")
    assert "was ended" in await club.tap(north, "End the game")


async def test_the_seat_follows_the_user_id_through_a_change_of_name(club):
    north, _ = await club.begin(2)
    await (await club.bot.get_guild(club.guild.id).fetch_member(north.id)).edit(nick="polar")
    await club.tap(north, "Take")
    await club.wait(5)
    assert "**polar** · 11 cards" in club.table_text()


async def test_the_table_follows_the_host_and_each_panel_its_player(club):
    host, other = club.person("värd", "sv-SE"), club.person("gast", "de")
    await club.seat([host, other])
    await club.deal()
    assert "Omgång 1 av 6" in club.table_text()
    assert "Din hand" in club.text(host)
    assert "Your hand" in club.text(other)
    assert "seats taken" in await club.next_door().say(host, "start", language="en")


async def test_server_defaults_are_for_managers_and_apply_to_new_tables(club):
    north, manager = club.person("north"), club.moderator()
    await club.command(north, "settings")
    assert "Server defaults" not in club.labels(north)
    assert "Manage Server" in text_of(
        await club.env.press(north, club.newest(north), "h1:default:pace", ["fast"])
    )
    await club.command(manager, "settings")
    await club.tap(manager, "Server defaults")
    for choice in ("Relaxed", "Svenska", "No jokers", "Hard"):
        await club.choose(manager, choice)
    lobby = await club.say(north, "start")
    assert "Lugnt" in lobby
    assert "Inga jokrar" in lobby
    assert club.table.setup.level == "hard"
    assert "Snabbt" in await club.next_door().say(north, "start", pace="fast")
