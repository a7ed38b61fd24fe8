"""A doubled tap is one tap, on every control, and a quick player is not slowed."""

import asyncio
from copy import deepcopy
from functools import partial
from itertools import cycle

import pytest

from cogs.delivery.interactions.doubled_taps import DoubledTaps
from cogs.screens.blocks import Kind, walk
from demo.simulator import intercepted
from game.rules import Rules
from game.table.seats import Setup
from storage import settings
from tests.kit.player import live_controls
from tests.kit.rigged_game import rigged_game

GAPS = (0.2, 1.2, 0.45, 0.7, 1.05)
PAUSE = 1.3
STEAL_WINDOW = 14  # After it, no discard is held.


def verb(custom_id):
    return custom_id.split(":")[1]


def lines(message):
    """The controls with their left and right edges on a phone, in lines from the bottom up."""
    found = []
    for row in (block for block in walk(message.components) if block["type"] == Kind.ROW):
        left = 1000
        for control in row["components"]:
            width = max(60, 30 + 7.6 * len(control.get("label", "")) + 25 * ("emoji" in control))
            if left + width > 310:
                found.append([])
                left = 0
            found[-1].append((control, left, left + width))
            left += width + 8
    return found[::-1]


def finger_on(message, custom_id):
    return next(
        (index, (left + right) / 2)
        for index, line in enumerate(lines(message))
        for control, left, right in line
        if control["custom_id"] == custom_id
    )


def button_under(message, finger):
    index, x = finger
    for control, left, right in next(iter(lines(message)[index:]), ()):
        if left <= x <= right and control["type"] == Kind.BUTTON and not control.get("disabled"):
            return control["custom_id"]
    return None


class Finger:
    """Has each of the kit's presses follow a pause, and perhaps bounce. Time passes alike either way."""

    def __init__(self, sim, *, bounces=True):
        self._sim, self._press, self._gaps, self._bounces = sim, sim.env.press, cycle(GAPS), bounces
        self.tapped, self.hit = set(), set()
        sim.bot.router.doubled_taps = DoubledTaps()
        sim.env.press = self.press

    def _seen_by(self, member):
        return self._sim.env.messages(self._sim.channel, member)

    def _everything(self, member):
        revisions = [each.revision for each in self._sim.bot.tables.by_id.values()]
        return revisions, [(each.id, deepcopy(each.components)) for each in self._seen_by(member)]

    async def press(self, member, message, custom_id, values=None):
        finger, last = finger_on(message, custom_id), self._seen_by(member)[-1].id
        self.tapped.add(verb(custom_id))
        result = await self._press(member, message, custom_id, values)
        await self._sim.wait(next(self._gaps))
        seen = self._seen_by(member)
        if seen[-1].id > last and (message.id == last or message not in seen):
            message = seen[-1]  # It has taken the place at the bottom of the screen.
        again = button_under(message, finger) if values is None else None
        if self._bounces and message in seen:
            self.hit.add(verb(again or custom_id))
            # With nothing new under the finger, it is a phone that has yet to show the answer.
            before = self._everything(member)
            second = await self._press(member, message, again or custom_id, values)
            assert second.deferred and not second.followups, (custom_id, again)
            assert self._everything(member) == before, (custom_id, again)
        await self._sim.wait(PAUSE)
        return result


async def plain_game(sim):
    await sim.sit(2, computers=1)
    await sim.deal()
    await sim.wait(PAUSE)


async def house_game(sim):
    north, _ = await sim.sit(2)
    await sim.deal()
    hand = "8S 8C 8H KS KD KC 4S 4H 4D 7C"
    await sim.stack(hand, "2H 4H 6D 8D 10D QD 9S 3S 5D JS", upcard="2D", melds=[(1, "5C 6C JK 8C")])
    await sim.wait(PAUSE)
    for label in ("Take", "Lay down", "Undo", "Choose cards"):
        await sim.tap(north, label)
    await sim.choose(north, "8♠", "8♣", "8♥")
    await sim.choose(north, "K♠", "K♦", "K♣")
    for label in ("New", "Undo", "Swap", "Undo", "Swap"):
        await sim.tap(north, label)


async def afterwards(sim, finger):
    north = sim.people[0]
    await sim.wait(10)
    for command in ("review", "history", "leaderboard"):
        await sweep(sim, north, partial(sim.command, north, command))
    await sim.press(north, "rematch")
    assert {"review", "rematch"} <= finger.tapped and len(sim.bot.tables.by_id) == 1


@pytest.mark.parametrize(
    ("opening", "rules", "verbs"),
    [
        (plain_game, Rules(rounds=(1,)), {"join", "deal", "draw", "take", "discard"}),
        (
            house_game,
            Rules(rounds=(1,), joker_swap=True, further_melds=True, early_lay_off=True),
            {"down", "undo", "choose", "pick", "off", "new"},
        ),
    ],
)
async def test_a_game_with_every_tap_doubled_is_the_same_game(tmp_path, monkeypatch, opening, rules, verbs):
    games = []
    for bounces in (False, True):
        async with rigged_game({"DATABASE_URL": f"sqlite:///{tmp_path}/{bounces}.db"}) as sim:
            await settings.save_defaults(sim.bot.database, sim.guild.id, Setup(rules))
            finger = Finger(sim, bounces=bounces)
            await opening(sim)
            running, positions = sim.running, []
            while running.is_open:
                await sim.step()
                positions.append(repr(running._table.round))
            recording = running._table.recording  # A stacked deck has none.
            games.append((recording and recording.text, running._table.sheets, positions))
            if bounces and recording:
                await afterwards(sim, finger)
    assert games[0] == games[1]
    assert len(games[0][1]) == len(rules.rounds) and (opening is house_game or " discards " in games[0][0])
    assert verbs <= finger.tapped and "discard" in finger.hit


async def sweep(sim, member, opener, skip=()):
    """Use each kind of control that can be reached from the private page that `opener` shows."""
    done, routes = set(skip), [()]

    async def use(name):
        message = sim.newest(member)
        for control in live_controls(message.components):
            if verb(control["custom_id"]) == name and control["type"] in (Kind.BUTTON, Kind.SELECT):
                values = [control["options"][-1]["value"]] if "options" in control else None
                await sim.env.press(member, message, control["custom_id"], values)
                return

    for route in routes:
        await opener()
        for name in route:
            await use(name)
        here = {verb(control["custom_id"]) for control in live_controls(sim.newest(member).components)}
        routes += [(*route, name) for name in sorted(here - done)]
        done |= here


async def test_the_lobby_and_its_house_rules(sim):
    finger = Finger(sim)
    north, east = await sim.sit(2)
    for name in ("add", "add", "remove", "short"):
        control = next(
            c for c in live_controls(sim.table_message().components) if verb(c["custom_id"]) == name
        )
        await sim.env.press(north, sim.table_message(), control["custom_id"])
    assert (len(sim.table.seats), len(sim.table.setup.rules.rounds)) == (3, 3)
    await sim.press(east, "leave")
    await sweep(
        sim, north, lambda: sim.env.press(north, sim.table_message(), setup_button(sim)), skip={"deal"}
    )
    assert {"join", "leave", "set", "rounds", "paste"} <= finger.tapped


def setup_button(sim):
    controls = live_controls(sim.table_message().components)
    return next(each["custom_id"] for each in controls if verb(each["custom_id"]) == "setup")


@pytest.mark.parametrize(
    ("command", "verbs"),
    [("settings", {"prefer", "defaults", "default"}), ("rules", {"guide"}), ("forget", {"forget"})],
)
async def test_pages_that_belong_to_no_table(sim, command, verbs):
    finger, member = Finger(sim), sim.moderator()
    await sweep(sim, member, lambda: sim.command(member, command))
    assert verbs <= finger.tapped
    assert len(sim.bot.router.doubled_taps) == 0


async def test_plans_and_votes(sim):
    finger = Finger(sim)
    north, east, south = await sim.begin(3, start={"pace": "daily"})
    await sim.wait(PAUSE)
    await sweep(sim, south, lambda: sim.command(south, "hand"), skip={"more", "steal", "pass"})
    assert {"startplan", "wishes", "wish"} <= finger.tapped
    for voter, answer in ((south, "playon"), (east, "agree"), (south, "agree")):
        if not sim.running.view.votes:
            await sim.command(north, "end")
        await sim.command(voter, "hand")
        await sim.wait(PAUSE)
        await sim.env.press(voter, sim.newest(voter), f"h1:{answer}:{sim.running.id}")
    await sim.wait(10)
    assert not sim.bot.tables.by_id


@pytest.fixture
async def north(sim):
    north, _ = await sim.begin(2, "8S 8C 8H KS KD KC 2D 4H 6S 10C", draws="QH")
    await sim.wait(STEAL_WINDOW)
    sim.bot.router.doubled_taps = DoubledTaps()
    return north


@pytest.mark.parametrize(("line", "column"), [(1, -1), (2, 0), (2, 2)])
async def test_a_quick_player_draws_and_discards_elsewhere(sim, north, line, column):
    await sim.stack(draws="KH")
    await sim.wait(STEAL_WINDOW)
    await sim.tap(north, "Draw")
    await sim.wait(0.3)
    control, _, _ = lines(sim.newest(north))[line][column]
    await sim.env.press(north, sim.newest(north), control["custom_id"])
    assert len(sim.table.round.hands[0]) == 10


async def test_a_quick_player_lays_down_and_discards(sim, north):
    for label in ("Draw", "Lay down", "Q♥"):
        await sim.tap(north, label)
        await sim.wait(0.3)
    assert set(sim.hand(0).split()) == {"2D", "4H", "6S", "10C"}


async def test_a_third_tap_is_meant(sim, north):
    finger = finger_on(sim.newest(north), sim.control(north, "Draw")["custom_id"])
    await sim.stack(draws="KH")
    await sim.wait(STEAL_WINDOW)
    held = []
    for _ in range(3):
        await sim.env.press(north, sim.newest(north), button_under(sim.newest(north), finger))
        await sim.wait(0.3)
        held.append(len(sim.panel(north).hand))
    assert held == [11, 11, 10]


async def test_a_slow_answer_is_guarded_from_its_arrival(sim, north):
    async def slow(method, url, send):
        await asyncio.sleep(1.4)
        return await send()

    message, draw = sim.newest(north), sim.control(north, "Draw")["custom_id"]
    finger = finger_on(message, draw)
    with intercepted(slow):
        await sim.env.press(north, message, draw)
    await sim.wait(1.4 + 1.1)
    assert (await sim.env.press(north, message, button_under(message, finger))).deferred
    assert len(sim.panel(north).hand) == 11


async def test_two_people_on_one_button_are_not_a_doubled_tap(sim):
    sim.bot.router.doubled_taps = DoubledTaps()
    await sim.sit(3)
    assert len(sim.table.seats) == 3
