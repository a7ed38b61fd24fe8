"""Nothing that cannot be undone happens unasked, or to another table than the one that was meant."""

from tests.cogs.test_daily import begin
from tests.kit.rigged_game import text_of


async def test_commands_reach_the_daily_deal_and_giving_it_up_is_asked_about(sim):
    deal = await begin(sim, north := sim.person("north"))
    assert "📋 Daily deal" in await sim.say(north, "scores")
    assert "cannot be done in the daily deal" in await sim.say(north, "pause")
    for command in ("leave", "end"):
        assert "Give up this deal?" in await sim.say(north, command) and deal.is_open
    await sim.tap(north, "Give up")
    assert not deal.is_open


async def test_a_moderator_in_a_daily_deal_reaches_either_game_and_is_told_which(sim):
    await sim.sit(2)
    deal, table = await begin(sim, moderator := sim.moderator()), sim.running
    assert "Give up this deal?" in await sim.say(moderator, "end")
    assert "Not dealt yet · **north** and **east**" in await sim.tap(moderator, "End that one")
    await sim.deal()
    assert "Round 1 of 6 · **north** and **east**" in await sim.tap(moderator, "End it now")
    question = sim.newest(moderator), sim.control(moderator, "End it now")["custom_id"]
    assert "You have paused" in await sim.say(moderator, "pause") and table.is_open
    await sim.env.press(moderator, *question)
    assert (table.is_open, deal.is_open) == (False, True)


async def test_a_host_is_asked_before_closing_a_lobby_on_others(sim):
    north, _ = await sim.sit(2)
    assert "Close the table" in await sim.say(north, "end")
    await sim.tap(north, "Cancel")
    assert sim.table.is_open


async def test_an_offer_is_withdrawn_and_those_without_a_seat_are_told_the_truth(sim):
    north, east = await sim.begin(2)
    heir = sim.person("heir")
    for under_more in (False, True):
        await sim.command(north, "give", player=heir)
        await sim.wait(6)
        if under_more:
            await sim.command(north, "hand")
            await sim.tap(north, "More")
        assert "keep your seat" in text_of(
            await sim.press(north, "withdraw-offer", private=True, name="heir")
        )
        assert "No seat is on offer" in text_of(await sim.press(heir, "accept"))
    await sim.command(sim.moderator(), "remove", player=east)
    assert await sim.say(east, "hand") == "⚠️ A moderator has removed you from this table."


async def test_an_old_my_plan_button_starts_no_plan(sim):
    _, east = await sim.begin(2, start={"pace": "daily"})
    await sim.tap(east, "Plan ahead")
    await sim.tap(east, "Back")
    buttons = sim.control(east, "My plan")["custom_id"], f"h1:plan:{sim.table.id}:0"
    await sim.tap(east, "My plan")
    await sim.tap(east, "Stop the plan")
    for old in buttons:
        assert "You have no plan now" in text_of(await sim.env.press(east, sim.newest(east), old))
    assert "Your plan is on" in await sim.tap(east, "Plan ahead")


async def test_namesakes_are_told_apart_in_past_games(sim):
    await sim.seat([sim.person("anna"), sim.person("Anna")])
    await sim.deal()
    await sim.stack("7S", melds=[(0, "7H 7D 7C")], number=6)
    await sim.play()
    assert r"**Anna \(2\)**" in await sim.say(sim.people[0], "history")
