"""Games that go on for days, and games in the bot's DM."""

from types import SimpleNamespace

import pytest

from cogs.delivery.interactions import place
from game.table.venue import Venue
from runtime.settings import Settings
from storage import places
from tests.cogs.test_stealing import HAS_SEVEN, NEEDS_SEVEN
from tests.kit.player import words
from tests.kit.rigged_game import RiggedGame, text_of

HOUR, DAY = 3600, 24 * 3600
DAILY = {"pace": "daily"}


def pings(sim):
    return [each.content for each in sim.public() if "<@" in each.content]


async def test_a_daily_lobby_lasts_three_days_and_warns_first(sim):
    (north,) = await sim.sit(1, **DAILY)
    await sim.wait(3 * DAY - 60)
    assert [f"<@{north.id}>, this table closes" in each for each in pings(sim)] == [True]
    assert "unless it is dealt" in pings(sim)[0]
    await sim.wait(120)
    assert "Nobody dealt" in sim.public_text() and not pings(sim)


async def test_a_turn_is_pinged_at_once_and_after_twelve_hours_and_lasts_a_day_whatever_restarts(sim):
    north, east = await sim.begin(2, start=DAILY)
    await sim.tap(north, "Take")
    await sim.tap(north, "9♦")
    await sim.wait(6)
    assert pings(sim) == [f"<@{east.id}>, it's your turn."]
    for _ in range(3):
        await sim.press(east, "hand")
        await sim.wait(3 * HOUR)
        assert not pings(sim)
        await sim.restart()
    await sim.wait(3 * HOUR + 6)
    assert pings(sim) == [f"<@{east.id}>, it's still your turn."]
    await sim.wait(6 * HOUR)
    await sim.restart()
    await sim.wait(6 * HOUR - 60)
    assert sim.table.round.turns == 1
    await sim.wait(90)
    assert sim.table.seats[1].timeouts == 1
    assert pings(sim) == [f"<@{north.id}>, it's your turn."]


@pytest.mark.parametrize(("people", "pace"), [(1, "normal"), (2, "relaxed"), (2, "fast")])
async def test_a_game_warns_before_it_expires_and_a_press_keeps_it(sim, people, pace):
    north, *_ = await sim.begin(people, start={"pace": pace, "computers": 1})
    await sim.wait(12 * DAY + 60)
    assert all(f"<@{each.id}>" in pings(sim)[-1] for each in sim.people) and "closes" in pings(sim)[-1]
    await sim.press(north, "keep-open")
    await sim.wait(5 * DAY)
    assert sim.table.is_open and "closes" not in sim.public_text()


async def test_no_window_holds_a_daily_game_and_the_standing_wish_steals_up_to_its_limit(sim):
    north, east, south = await sim.begin(3, HAS_SEVEN, "", NEEDS_SEVEN, start=DAILY, draws="AS AH AC AD")
    await sim.tap(south, "Wish list")
    await sim.choose(south, "Also whatever brings me nearer the goal: 1")
    await sim.tap(north, "Take")
    await sim.tap(north, "7♠")
    await sim.tap(east, "Draw")
    assert "7S" in sim.hand(2) and "7D" not in sim.hand(2)
    await sim.stack(HAS_SEVEN, "", NEEDS_SEVEN, upcard="9D")
    sim.table.round.steals[2] = 1
    await sim.tap(north, "Take")
    await sim.tap(north, "7♠")
    await sim.tap(east, "Draw")
    await sim.tap(east, "K♠")
    assert (sim.table.round.turn, len(sim.table.round.hands[2])) == (2, 10)


async def test_one_tap_plans_ahead_and_the_panel_shows_what_the_plan_did(sim):
    north, east = await sim.begin(2, "7S 7H KS KH 2D 3C 5H 9C JD QS", start=DAILY, draws="AS 4C AH 8D KC")
    await sim.tap(north, "Draw")
    await sim.tap(north, "A♠")
    assert "Your plan is on" in await sim.tap(north, "Plan ahead")
    await sim.choose(north, "2♦", select="Put a card first in line…")
    await sim.tap(north, "Cards to keep")
    await sim.choose(north, "A♥")
    await sim.tap(east, "Draw")
    await sim.tap(east, "4♣")
    await sim.wait(9)
    assert (sim.table.round.turn, str(sim.table.round.upcard)) == (1, "2D")
    assert pings(sim) == [f"<@{east.id}>, it's your turn."] and "lan" not in sim.public_text()

    await sim.restart()
    await sim.stack("7S 7H 7D KS KH 3C 5H 9C JD QS", upcard="KC")
    await sim.wait(9)
    assert pings(sim) == [f"<@{north.id}>, it's your turn."]
    said = await sim.say(north, "hand")
    assert "there were cards to lay" in said and "plan drew <:AH" in said and "; took <:KC" in said
    assert "Lay down" in sim.labels(north)


async def test_a_new_round_ends_plans_and_calls_everyone(sim):
    north, east = await sim.begin(2, "9C", upcard="9D", melds=[(0, "9S 9H JK")], start=DAILY)
    await sim.tap(east, "Plan ahead")
    await sim.tap(north, "Take")
    await sim.tap(north, "Lay off both")
    await sim.wait(9)
    (ping,) = pings(sim)
    assert f"<@{north.id}>" in ping and f"<@{east.id}>" in ping
    assert "Your plan ended" in sim.text(east) and sim.table.seats[1].plan is None


async def test_other_paces_have_no_plan_on_the_panel(sim):
    _, east = await sim.begin(2, start={"pace": "relaxed"})
    assert "Plan ahead" not in sim.labels(east)
    await sim.tap(east, "More")
    assert "Your plan is on" in await sim.tap(east, "Plan ahead")
    other = sim.next_door()
    _, east = await other.begin(2)
    assert "Plans are for" in text_of(
        await sim.env.press(east, other.newest(east), f"h1:plan:{other.table.id}:0")
    )


class DirectGame(RiggedGame):
    def __init__(self, sim, name):
        self.user = sim.env.create_user(name)
        super().__init__(sim.env, sim.settings, SimpleNamespace(), self.user.dm_channel)
        self.people = [self.user]

    async def command(self, member, name, /, **options):
        return await member.slash(f"hollywood {name}", **options)

    async def finish(self):
        await self.command(self.user, "start")
        await self.press(self.user, "short")
        await self.deal()
        await self.play()
        await self.wait(10)


async def test_in_the_bots_dm_one_person_plays_computers_with_a_board_of_their_own(sim):
    first, second = DirectGame(sim, "first"), DirectGame(sim, "second")
    await first.finish()
    assert "Computer 3" in words(first.public()[-1].components)
    assert "1 game" in await first.say(first.user, "stats")
    assert "first" not in await second.say(second.user, "leaderboard")
    assert await sim.rows("SELECT DISTINCT guild_id FROM results") == [(-first.user.id,)]
    assert Settings.parse({"SHARD_COUNT": "7", "SHARD_IDS": "0"}).serves(-first.user.id)

    await second.finish()
    await first.command(first.user, "start")
    await first.command(first.user, "forget")
    await first.tap(first.user, "Delete")
    await sim.wait(10)
    for table in ("servers", "games", "results", "standings"):
        assert await sim.rows(f"SELECT DISTINCT guild_id FROM {table}") == [(-second.user.id,)]
    assert await sim.rows("SELECT * FROM live_tables") == []


async def test_a_place_is_no_removed_server_and_lapses_after_a_year(sim):
    await DirectGame(sim, "first").finish()
    await sim.rows("INSERT INTO servers (guild_id) VALUES (77)")
    await places.note_visit(sim.bot.database, 77, sim.env.now().timestamp())
    await sim.wait(360 * DAY)
    assert len(await sim.rows("SELECT * FROM servers")) == 2 and await sim.rows("SELECT * FROM games")
    await sim.wait(7 * DAY)
    assert await sim.rows("SELECT * FROM servers") == await sim.rows("SELECT * FROM games") == []


@pytest.fixture
def visiting(monkeypatch):
    monkeypatch.setattr(place, "_venue", lambda interaction: Venue.VISITING)


async def test_a_player_who_is_told_late_gets_a_whole_day(sim, visiting):
    _, east, south = await sim.begin(3, start=DAILY)
    await sim.wait(DAY + 21.5 * HOUR)
    await sim.press(south, "hand")
    await sim.wait(20)
    assert f"<@{east.id}>, it's your turn." in pings(sim)
    await sim.wait(DAY - 60)
    assert sim.table.seats[1].timeouts == 0
    await sim.wait(120)
    assert sim.table.seats[1].timeouts == 1


async def test_a_visitor_removes_an_old_ping_when_it_is_pressed(sim, visiting):
    north, east = await sim.begin(2, start=DAILY)
    await sim.tap(north, "Take")
    await sim.tap(north, "9♦")
    await sim.wait(3 * HOUR)
    assert len(pings(sim)) == 1
    await sim.press(east, "play-turn")
    await sim.wait(5)
    assert not pings(sim) and "Draw" in sim.labels(east)


async def test_a_timeout_ends_the_report_of_a_stopped_plan(sim):
    north, east = await sim.begin(
        2, "7S 7H 7D KS KH 3C 5H 9C JD QS", start=DAILY, turn=1, upcard="9D", draws="KC KD 2C 2D"
    )
    await sim.tap(north, "Plan ahead")
    await sim.tap(east, "Draw")
    await sim.tap(east, "K♣")
    await sim.wait(10)
    assert "Your plan stopped" in await sim.say(north, "hand")
    assert not sim.find("plan", north)
    await sim.wait(DAY + 60)
    assert "Your plan" not in await sim.say(north, "hand")
