"""Nothing that the channel is told while a table waits depends on a hidden card.

Two games differ in every hidden card but those that get discarded, and the same things happen in both.
The cards really differ, so a leak is found even if the rules themselves put it into the state.
"""

from dataclasses import replace
from random import Random
from unittest.mock import patch

import pytest

from cogs.delivery.http import endpoints
from cogs.screens.language import translate
from game.actions import DRAW, PASS, Discard
from game.cards import parse_cards
from game.referee import timers
from game.round.state import Phase
from game.rules import STANDARD
from game.table.days import DAY
from game.table.notices import News
from game.table.paces import Pace
from game.table.reminders import Why
from game.table.seats import Preferences, Wait
from runtime import registry
from tests.delivery.test_secrets import PEOPLE, overheard
from tests.kit.rigged_game import rigged_game

UPCARD, DISCARDS = "9D", ("2S 3H 4C", "2H 3C 4D", "2C 3D 4S")
SAYS = {Why.TURN: "it's your turn", Why.REMINDER: "still your turn", Why.EXPIRY: "this table closes"}


def hidden_cards(twin):
    """The hands and the stock's top. One twin has only cheap cards, and the other only dear ones."""
    shown = parse_cards(" ".join([UPCARD, *DISCARDS]))
    pool = [card for card in STANDARD.pack(PEOPLE) if card not in shown and (card.points > 5) == twin]
    Random(0).shuffle(pool)
    hands = [" ".join([own, *(str(pool.pop()) for _ in range(7))]) for own in DISCARDS]
    return hands, " ".join(map(str, pool))


def same_move_in_both(view, *_):
    if not view.on_turn:
        return PASS
    if view.public.phase is Phase.DRAW:
        return DRAW
    return Discard(next(card for card in parse_cards(DISCARDS[view.seat]) if card in view.hand))


async def change(sim, edit):
    async def rig():
        table, running = sim.table.copy(), sim.running
        edit(table)
        await sim.bot.tables.services.saver.save(table, running.revision, endpoints.now())
        running._adopt(table, running.revision + 1)

    await sim.env.as_bot(rig())


def always_wait(table):
    """Otherwise the window's length tells, by design, whether the upcard helps someone."""
    for index, seat in enumerate(table.seats):
        table.put(index, replace(seat, preferences=Preferences(Wait.ALWAYS), wishes=frozenset()))


async def draw_and_walk_away(sim):
    """Until the table expires, with an offer of a seat left to lapse."""
    if sim.table.setup.pace is Pace.RELAXED:
        await sim.wait(125)  # A reminder needs a ping before it.
    await sim.press(sim.people[0], "hand")
    await sim.tap(sim.people[0], "Draw")
    await sim.command(sim.people[1], "give", player=sim.person("heir"))
    for seconds in (600, 13 * DAY, 2 * DAY):
        await sim.wait(seconds)
    assert not sim.bot.tables.by_channel


async def draw_and_hear_every_notice(sim):
    await sim.tap(sim.people[0], "Draw")
    await sim.wait(61)
    for news in News:
        await change(
            sim,
            lambda table, news=news: table.tell(news, *(s.person for s in table.seats[:2]), pace=Pace.FAST),
        )
        await sim.wait(6)


async def call_the_roll(sim):
    await sim.command(sim.people[0], "pause")
    await sim.wait(DAY)
    await sim.command(sim.people[1], "resume")
    await sim.wait(6)


async def told(folder, pace, story, twin):
    hands, draws = hidden_cards(twin)
    with (
        patch.object(registry.secrets, "randbits", lambda _: 6),
        patch.object(timers, "choose", same_move_in_both),
    ):
        async with rigged_game({"DATABASE_URL": f"sqlite:///{folder}/{twin}.db"}) as sim:
            await sim.wait(1.5 - sim.env.now().timestamp() % 1)
            await sim.begin(PEOPLE, *hands, start={"pace": pace.value}, upcard=UPCARD, draws=draws)
            await change(sim, always_wait)
            await sim.wait(6)
            with overheard(sim) as heard:
                await story(sim)
            return heard


async def told_alike(folder, pace, story):
    """All that the channel was sent, which must be the same in both games."""
    one, other = [await told(folder, pace, story, twin) for twin in (False, True)]
    assert one[0] != other[0]
    assert one[None] == other[None]
    return "\n".join(text for text, _ in one[None])


@pytest.mark.parametrize("pace", Pace)
async def test_pings_reminders_timeouts_and_expiry_tell_nothing_of_hidden_cards(tmp_path, pace):
    said = await told_alike(tmp_path, pace, draw_and_walk_away)
    reminds = pace in (Pace.RELAXED, Pace.DAY_A_TURN)
    expected = [SAYS[why] for why in SAYS if reminds or why is not Why.REMINDER]
    expected += ["lapsed without a yes", translate("en", "game-expired")]
    expected += [] if pace is Pace.RELAXED else ["ran out of time twice"]
    assert [part for part in expected if part not in said] == []


async def test_no_notice_tells_anything_of_hidden_cards(tmp_path):
    said = await told_alike(tmp_path, Pace.RELAXED, draw_and_hear_every_notice)
    sentences = {
        news: translate("en", f"news-{news}", name="north", to="<@#>", pace=translate("en", "pace-fast"))
        for news in News
    }
    assert [news for news, sentence in sentences.items() if sentence not in said] == []


async def test_a_roll_call_tells_nothing_of_hidden_cards(tmp_path):
    assert "Are you back?" in await told_alike(tmp_path, Pace.NORMAL, call_the_roll)
    assert {*SAYS, Why.ROLL} == set(Why)
