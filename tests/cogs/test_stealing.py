import asyncio

import pytest

from demo.simulator import intercepted
from tests.club import text_of

NEEDS_SEVEN = "7H 7C 2C 4D 6D 8S 10S QS KH 3H"
HAS_SEVEN = "7S 2S 4S 6H 8H 10C QC KD 3D 5C"


async def discard_a_seven(club, **options):
    """North discards 7S, which South needs. East is on turn."""
    north, east, south, *_ = await club.begin(
        options.pop("people", 3), HAS_SEVEN, "", NEEDS_SEVEN, draws="AS AH AC", **options
    )
    await club.wait(6)
    await club.tap(north, "Take")
    await club.tap(north, "7♠")
    return north, east, south


async def test_pressing_steal_three_times_steals_once(club):
    _, east, south = await discard_a_seven(club)
    steal = club.control(south, "Steal")["custom_id"]
    await club.env.press(south, club.newest(south), steal)
    await club.env.press(south, club.newest(south), steal)
    await club.tap(east, "Draw")
    assert "Too late" in text_of(await club.env.press(south, club.newest(south), steal))
    assert len(club.panel(south).hand) == 12


@pytest.mark.parametrize(("pace", "window"), [("fast", 5), ("normal", 10), ("relaxed", 60)])
async def test_a_quick_discard_is_held_for_the_whole_window(club, pace, window):
    _, east, south = await discard_a_seven(club, start={"pace": pace})
    await club.tap(east, "Draw")
    assert "is held" in await club.tap(east, "K♠")
    await club.wait(window - 0.1)
    assert club.table.round.held
    await club.tap(south, "Steal")
    assert "7S" in club.hand(2)
    assert (str(club.table.round.upcard), club.table.round.turn) == ("KS", 2)


async def test_an_unanswered_window_closes_by_itself(club):
    _, east, south = await discard_a_seven(club)
    steal = club.control(south, "Steal")["custom_id"]
    await club.tap(east, "Draw")
    await club.tap(east, "K♠")
    await club.wait(10.1)
    assert "Draw" in club.labels(south)
    assert "no longer on top" in text_of(await club.env.press(south, club.newest(south), steal))
    assert len(club.panel(south).hand) == 10


async def test_the_window_starts_three_seconds_late_when_showing_is_slow(club):
    async def slow_edits(method, url, send):
        await asyncio.sleep(20 * (method == "PATCH"))
        return await send()

    with intercepted(slow_edits):
        _, east, _ = await discard_a_seven(club)
        await club.command(east, "hand")
        await club.tap(east, "Draw")
        await club.tap(east, "K♠")
        await club.wait(12.9)
        assert club.table.round.held
        await club.wait(0.2)
        assert not club.table.round.held


@pytest.mark.parametrize(
    ("setting", "helps", "seconds"), [("Always", False, 10), ("When", False, 3), ("Never", True, 0)]
)
async def test_the_window_waits_as_each_person_has_asked(club, setting, helps, seconds):
    north, east, south = await club.begin(
        3, HAS_SEVEN, "", NEEDS_SEVEN if helps else "KH KH 2C 2C 5D", draws="AS"
    )
    await club.command(south, "settings")
    await club.choose(south, setting)
    await club.wait(6)
    await club.tap(north, "Take")
    await club.tap(north, "7♠")
    await club.tap(east, "Draw")
    await club.tap(east, "K♠")
    waited = 0
    while club.table.round.held:
        await club.wait(0.501)
        waited += 0.5
    assert waited == seconds


async def test_the_nearest_claim_wins_and_both_are_told(club):
    north, east, south = await club.begin(3, draws="AS AH")
    await club.tap(south, "Steal")
    await club.tap(east, "Steal")
    await club.wait(5)
    assert "claim" not in club.table_text()
    await club.tap(north, "Draw")
    assert "You stole <:9D" in club.text(east)
    assert "east stole <:9D" in club.text(north)
    assert "east was before you in turn" in club.text(south)
    assert [len(hand) for hand in club.table.round.hands] == [11, 12, 10]


async def test_taking_voids_a_claim_and_pass_withdraws_one(club):
    north, east, south = await club.begin(3)
    await club.tap(east, "Steal")
    await club.tap(south, "Steal")
    await club.tap(south, "Pass")
    await club.tap(north, "Take")
    assert "your claim lapsed" in club.text(east)
    assert "claim" not in club.text(south)


async def test_an_unclaimed_card_stays_stealable_until_covered(club):
    _, east, south = await discard_a_seven(club)
    await club.tap(south, "Pass")
    await club.tap(east, "Draw")
    assert "You stole" in await club.tap(south, "Steal")


@pytest.mark.parametrize("interruption", ["restart", "pause"])
async def test_a_held_move_is_carried_out_after_an_interruption(club, interruption):
    north, east, _ = await discard_a_seven(club)
    await club.tap(east, "Draw")
    await club.tap(east, "K♠")
    if interruption == "restart":
        await club.wait(9)
        await club.restart()
    else:
        await club.command(north, "pause")
        await club.wait(600)
        await club.command(east, "resume")
    await club.wait(9)
    assert club.table.round.held
    await club.wait(5)
    assert str(club.table.round.upcard) == "KS"


async def test_a_held_move_stops_the_turn_clock(club):
    north, _east, _south = await club.begin(
        3, HAS_SEVEN, "", NEEDS_SEVEN, start={"pace": "fast"}, upcard="7D"
    )
    await club.tap(north, "Draw")
    await club.tap(north, "K♦")
    assert club.table.round.held
    assert "Time is up" not in club.text(north)


async def test_a_wish_is_claimed_by_itself_and_only_once(club):
    north, east, south = await club.begin(3, HAS_SEVEN, "", NEEDS_SEVEN, draws="AS AH")
    await club.tap(south, "Wish list")
    await club.choose(south, "7♠", "9♠")
    await club.tap(south, "Back")
    await club.tap(north, "Take")
    await club.tap(north, "7♠")
    await club.tap(east, "Draw")
    assert "7S" in club.hand(2)
    assert "Wish list (1)" in club.labels(south)


async def test_computers_wait_for_a_person_whom_the_card_helps(club):
    (north,) = await club.begin(
        1, NEEDS_SEVEN, "", "", start={"computers": 2}, upcard="7S", turn=1, draws="AS"
    )
    await club.wait(9.5)
    assert club.table.round.held
    await club.tap(north, "Steal")
    assert "7S" in club.hand(0)
