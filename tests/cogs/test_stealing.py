import asyncio

import pytest

from demo.simulator import intercepted
from tests.kit.rigged_game import text_of

NEEDS_SEVEN = "7H 7C 2C 4D 6D 8S 10S QS KH 3H"
HAS_SEVEN = "7S 2S 4S 6H 8H 10C QC KD 3D 5C"


async def discard_a_seven(sim, **options):
    """North discards 7S, which South needs. East is on turn."""
    north, east, south, *_ = await sim.begin(
        options.pop("people", 3), HAS_SEVEN, "", NEEDS_SEVEN, draws="AS AH AC", **options
    )
    await sim.wait(6)
    await sim.tap(north, "Take")
    await sim.wait(1.1)  # Steal is disabled meanwhile, so its next card counts at once.
    await sim.tap(north, "7♠")
    return north, east, south


async def test_pressing_steal_three_times_steals_once(sim):
    _, east, south = await discard_a_seven(sim)
    steal = sim.control(south, "Steal")["custom_id"]
    await sim.env.press(south, sim.newest(south), steal)
    await sim.env.press(south, sim.newest(south), steal)
    await sim.tap(east, "Draw")
    assert "You stole" in text_of(await sim.env.press(south, sim.newest(south), steal))
    assert len(sim.panel(south).hand) == 12


@pytest.mark.parametrize(("pace", "window"), [("fast", 5), ("normal", 10), ("relaxed", 60)])
async def test_a_quick_discard_is_held_for_the_whole_window(sim, pace, window):
    _, east, south = await discard_a_seven(sim, start={"pace": pace})
    await sim.tap(east, "Draw")
    assert "is held" in await sim.tap(east, "K♠")
    await sim.wait(window - 0.1)
    assert sim.table.round.held
    await sim.tap(south, "Steal")
    assert "7S" in sim.hand(2)
    assert (str(sim.table.round.upcard), sim.table.round.turn) == ("KS", 2)


async def test_an_unanswered_window_closes_by_itself(sim):
    _, east, south = await discard_a_seven(sim)
    steal = sim.control(south, "Steal")["custom_id"]
    await sim.tap(east, "Draw")
    await sim.tap(east, "K♠")
    await sim.wait(10.1)
    assert "Draw" in sim.labels(south)
    assert "no longer on top" in text_of(await sim.env.press(south, sim.newest(south), steal))
    assert len(sim.panel(south).hand) == 10


async def test_the_window_starts_three_seconds_late_when_showing_is_slow(sim):
    async def slow_edits(method, url, send):
        await asyncio.sleep(4.5 * (method == "PATCH"))
        return await send()

    north, east, _ = await sim.begin(3, HAS_SEVEN, "", NEEDS_SEVEN, draws="AS AH AC")
    await sim.tap(north, "Take")
    await sim.wait(6)
    with intercepted(slow_edits):
        await sim.tap(north, "7♠")
        await sim.command(east, "hand")
        await sim.tap(east, "Draw")
        await sim.tap(east, "K♠")
        await sim.wait(12.9)
        assert sim.table.round.held
        await sim.wait(0.2)
        assert not sim.table.round.held


@pytest.mark.parametrize(
    ("setting", "helps", "seconds"), [("Always", False, 10), ("When", False, 3), ("Never", True, 0)]
)
async def test_the_window_waits_as_each_person_has_asked(sim, setting, helps, seconds):
    north, east, south = await sim.begin(
        3, HAS_SEVEN, "", NEEDS_SEVEN if helps else "KH KH 2C 2C 5D", draws="AS"
    )
    await sim.command(south, "settings")
    await sim.choose(south, setting)
    await sim.wait(6)
    await sim.tap(north, "Take")
    await sim.tap(north, "7♠")
    await sim.tap(east, "Draw")
    await sim.tap(east, "K♠")
    waited = 0
    while sim.table.round.held:
        await sim.wait(0.501)
        waited += 0.5
    assert waited == seconds


async def test_the_nearest_claim_wins_and_both_are_told(sim):
    north, east, south = await sim.begin(3, draws="AS AH")
    await sim.tap(south, "Steal")
    await sim.tap(east, "Steal")
    await sim.wait(5)
    assert "claim" not in sim.table_text()
    await sim.tap(north, "Draw")
    assert "You stole <:9D" in sim.text(east)
    assert "**east** stole <:9D" in sim.text(north)
    assert "east was before you in turn" in sim.text(south)
    assert [len(hand) for hand in sim.table.round.hands] == [11, 12, 10]


async def test_taking_voids_a_claim_and_pass_withdraws_one(sim):
    north, east, south = await sim.begin(3)
    await sim.tap(east, "Steal")
    await sim.tap(south, "Steal")
    await sim.tap(south, "Pass")
    await sim.tap(north, "Take")
    assert "your claim lapsed" in sim.text(east)
    assert "claim" not in sim.text(south)


async def test_an_unclaimed_card_stays_stealable_until_covered(sim):
    _, east, south = await discard_a_seven(sim)
    await sim.tap(south, "Pass")
    await sim.tap(east, "Draw")
    assert "You stole" in await sim.tap(south, "Steal")


@pytest.mark.parametrize("interruption", ["restart", "pause"])
async def test_a_held_move_is_carried_out_after_an_interruption(sim, interruption):
    north, east, _ = await discard_a_seven(sim)
    await sim.tap(east, "Draw")
    await sim.tap(east, "K♠")
    if interruption == "restart":
        await sim.wait(9)
        await sim.restart(after=2)
    else:
        await sim.command(north, "pause")
        await sim.wait(600)
        await sim.command(east, "resume")
    await sim.wait(9)
    assert sim.table.round.held
    await sim.wait(5)
    assert str(sim.table.round.upcard) == "KS"


async def test_a_held_move_stops_the_turn_clock(sim):
    north, _east, _south = await sim.begin(3, HAS_SEVEN, "", NEEDS_SEVEN, start={"pace": "fast"}, upcard="7D")
    await sim.tap(north, "Draw")
    await sim.tap(north, "K♦")
    assert sim.table.round.held
    assert "Time is up" not in sim.text(north)


async def test_a_wish_is_claimed_by_itself_and_only_once(sim):
    north, east, south = await sim.begin(3, HAS_SEVEN, "", NEEDS_SEVEN, draws="AS AH")
    await sim.tap(south, "Wish list")
    await sim.choose(south, "7♠", "9♠")
    await sim.tap(south, "Back")
    await sim.tap(north, "Take")
    await sim.tap(north, "7♠")
    await sim.tap(east, "Draw")
    assert "7S" in sim.hand(2)
    assert "Wish list (1)" in sim.labels(south)


async def test_computers_wait_for_a_person_whom_the_card_helps(sim):
    (north,) = await sim.begin(
        1, NEEDS_SEVEN, "", "", start={"computers": 2}, upcard="7S", turn=1, draws="AS"
    )
    await sim.wait(9.5)
    assert sim.table.round.held
    await sim.tap(north, "Steal")
    assert "7S" in sim.hand(0)


@pytest.mark.parametrize(
    ("hand", "offer"),
    [
        (NEEDS_SEVEN, "It helps your hand"),
        ("7H 7C 2C 2D 4D 4S 9S 9H QS QH", "but passing looks better"),
        ("5H 5C 2C 4D 6D 8H 10S QS KH 3H", "You may steal"),
    ],
)
async def test_the_offer_says_whether_the_card_helps_and_whether_that_is_enough(sim, hand, offer):
    *_, south = await sim.begin(3, "", "", hand, upcard="7S")
    assert offer in sim.text(south)
    await sim.tap(south, "Steal")
    await sim.tap(sim.people[0], "Draw")
    await sim.wait(11)
    assert len(sim.panel(south).hand) == len(hand.split()) + 2
