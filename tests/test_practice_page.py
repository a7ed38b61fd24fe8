"""The practice table as a phone shows it."""

import asyncio
import os
import shutil
from contextlib import asynccontextmanager, suppress

import pytest
import pytest_asyncio

import bot
from demo.practice import practice_table
from game import rules_code
from tests.kit.rigged_game import RiggedGame

AT_THE_END = """() => {
  const channel = document.getElementById("channel-timeline");
  return channel.scrollHeight - channel.scrollTop - channel.clientHeight < 2;
}"""


in_the_browser = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    pytest.importorskip("playwright")
    if not (os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs Chromium on PATH, or named by CHROMIUM")
    from tests.kit.browser import chromium

    async with chromium() as browser:
        yield browser


@asynccontextmanager
async def phone(browser, language="en", people=1, hand=None):
    async with practice_table(bot.create_bot, language, people=people) as practice:
        sim = RiggedGame(practice.env, {}, practice.player.guild, practice.channel)
        sim.people = practice.people
        if hand:
            await sim.deal()
            await sim.stack(hand, draws="KC")
            await practice.preview.refresh()
        page = await browser.new_page(viewport={"width": 390, "height": 720})
        page.set_default_timeout(8000)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        live = asyncio.create_task(practice.go_live())
        try:
            await page.goto(practice.preview.url)
            await settled(page)
            yield page, sim
        finally:
            await page.close()
            live.cancel()
            with suppress(asyncio.CancelledError):
                await live
        assert not errors


async def settled(page):
    await page.wait_for_function("() => window.simcordPreview?.ready")


async def tap(page, label):
    await page.locator("button.component-button", has_text=label).last.click()
    await settled(page)


def menu(page, label):
    return page.locator(f'.select-trigger[aria-label*="{label}"]').last


async def pick(page, label, *options):
    await menu(page, label).click()
    for option in options:
        await page.locator(".is-open .select-option", has_text=option).first.click()
    await page.locator(".select-apply").click()
    await settled(page)


async def send(page, text):
    await page.locator("#channel-composer-input").fill(text)
    await page.keyboard.press("Enter")
    await settled(page)


@in_the_browser
async def test_a_wish_joins_those_that_the_bot_filled_in(browser):
    async with phone(browser, hand="7S 7H 7C 2S 2H JC JD 8H 3D 4C") as (page, sim):
        await tap(page, "Wish list")
        await page.wait_for_timeout(1000)  # A tap that comes sooner is not acted on.
        await tap(page, "Wish for what I lack")
        wished = await menu(page, "Spades").locator(".select-chip").count()
        assert wished
        await pick(page, "Spades", "A")
        options = sim.control(sim.people[0], "♠ Spades")["options"]
        assert sum(option.get("default", False) for option in options) == wished + 1
        assert await menu(page, "Spades").locator(".select-chip").count() == wished + 1


@in_the_browser
async def test_house_rules_follow_short_game(browser):
    async with phone(browser) as (page, _):
        await tap(page, "House rules")
        assert await menu(page, "Rounds").locator(".select-chip").count() == 6
        await tap(page, "Short game")
        assert await menu(page, "Rounds").locator(".select-chip").count() == 3


@in_the_browser
async def test_modals_change_a_round_and_take_a_code_in_place(browser):
    async with phone(browser, "sv") as (page, sim):
        modal, messages = page.get_by_role("dialog"), page.locator("article.channel-message")
        await tap(page, "Husregler")
        await tap(page, "Ändra omgångarna")
        count, rules = await messages.count(), sim.table.setup.rules

        async def choose_three_sets():
            await tap(page, "✏️ 1")
            await modal.locator(".select-trigger").first.click()
            await modal.get_by_role("option", name="3 trissar").click()

        await choose_three_sets()
        assert await modal.locator("footer button").all_inner_texts() == ["Avbryt", "Skicka"]
        shown = await modal.inner_text()
        assert [word for word in ("This form", "selected") if word in shown] == []
        await page.keyboard.press("Escape")
        await modal.wait_for(state="hidden")
        assert sim.table.setup.rules == rules

        await page.locator("#channel-composer-input").fill("/hollywood stats")
        await page.locator(".command-entry").first.click()
        await page.locator(".command-popup").get_by_text("player").click()
        await page.locator(".command-popup").get_by_text("Gäst").first.wait_for()
        await page.get_by_label("Avbryt kommandot").click()
        await page.locator("#channel-composer-input").fill("")

        await page.set_viewport_size({"width": 390, "height": 480})
        await choose_three_sets()
        assert await modal.bounding_box() == {"x": 0, "y": 0, "width": 390, "height": 480}
        await modal.locator(".select-trigger").last.scroll_into_view_if_needed()
        assert await modal.locator(".modal-body").evaluate("body => body.scrollTop") > 0
        await modal.get_by_role("button", name="Skicka").click()
        await messages.last.get_by_text("1 · Tre trissar").wait_for()
        assert sim.table.setup.rules.contracts[0].goal.sets == 3

        await tap(page, "Klar")
        await tap(page, "Klistra in en kod")
        await modal.locator("input:focus").wait_for()
        await modal.get_by_role("button", name="Skicka").click()
        await modal.get_by_text("Fältet måste fyllas i.").wait_for()
        await modal.get_by_label("Regelkod").fill(rules_code.encode(rules))
        await page.keyboard.press("Enter")
        await messages.last.get_by_text("Bordet fick sina regler från koden").wait_for()
        assert sim.table.setup.rules == rules
        assert await messages.count() == count


@in_the_browser
async def test_the_page_follows_unless_the_reader_scrolls_back(browser):
    async with phone(browser, hand="7S 7H 7C 2S 2H 2C JD 8H 3D 4C") as (page, _):
        await tap(page, "Draw")
        await page.wait_for_timeout(1000)
        await tap(page, "Choose cards")
        for rank in "72":
            await pick(page, "Choose cards", *(rank + suit for suit in "♠♥♣"))
        await page.locator("#channel-timeline").get_by_text("Empty your hand").wait_for()
        assert await page.evaluate(AT_THE_END)

        # A message grows just after a touch, as it does when its answer is quick.
        await page.locator("article.channel-message").last.evaluate(
            """message => {
              message.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true}));
              message.parentElement.style.paddingBottom = "200px";
              message.style.marginBottom = "200px";
              document.getElementById("channel-timeline").dispatchEvent(new Event("scroll"));
            }"""
        )
        await page.wait_for_function(AT_THE_END)

        await page.mouse.move(200, 300)
        await page.mouse.wheel(0, -300)
        await page.wait_for_timeout(400)
        await page.locator("article.channel-message").last.evaluate("m => m.style.marginBottom = '300px'")
        await page.wait_for_timeout(200)
        assert not await page.evaluate(AT_THE_END)
        await send(page, "hello")
        await page.wait_for_function(AT_THE_END)


@in_the_browser
async def test_the_swedish_table_is_swedish_but_leaves_chat_alone(browser):
    async with phone(browser, "sv") as (page, _):
        await tap(page, "Husregler")
        await menu(page, "Omgångar").click()
        shown = await page.locator("#channel-layout").inner_text()
        assert [word for word in ("Apply", "Cancel", "Only you", " used ", "SimCord") if word in shown] == []
        assert "Bara du kan se det här" in shown
        await page.locator(".select-cancel").click()
        await send(page, "Apply")
        assert "Apply" in await page.locator("article.channel-message").last.inner_text()
        await page.get_by_placeholder("Skriv i #hollywood").fill("/hollywood ru")
        await page.get_by_text("Lär dig spela").wait_for()
        assert not await page.locator("#player-switch").count()


@in_the_browser
async def test_the_switch_shows_each_person_their_own_messages(browser):
    async with phone(browser, people=8) as (page, sim):
        switch = page.locator(".channel-header #player-switch")
        names = await switch.locator("option").all_inner_texts()
        assert names == [*(f"Guest {number}" for number in range(1, 9)), "Latecomer"]
        assert len(sim.table.seats) == 8
        assert (await page.locator(".channel-header").bounding_box())["height"] == 48
        box = await switch.bounding_box()
        assert box["x"] + box["width"] <= 390

        await switch.select_option(label="Latecomer")
        await settled(page)
        private = page.locator(".message-ephemeral-note")
        assert not await private.count()
        await send(page, "room for me?")
        assert "Latecomer" in await page.locator("article.channel-message").last.inner_text()
        await page.locator("#channel-composer-input").fill("/hollywood rules")
        await page.locator(".command-entry").first.click()
        await page.keyboard.press("Enter")
        await private.wait_for()

        await switch.select_option(label="Guest 2")
        await page.locator("#channel-timeline").get_by_text("You are seated").wait_for()
        assert await private.count() == 1


@pytest.mark.parametrize("people", ["0", "9", "-1"])
def test_a_bad_number_of_people_is_named(capsys, people):
    assert bot.main(["demo", "--no-browser", "--people", people]) == 78
    assert "--people must be from 1 to 8" in capsys.readouterr().err


@in_the_browser
async def test_a_long_description_keeps_the_composer_on_the_screen(browser):
    async with phone(browser, "sv") as (page, _):
        await page.locator("#channel-composer-input").fill("/hollywood start")
        for step in (".command-popup:visible", ".command-ghost:visible"):
            await page.locator(step).first.wait_for()
            await page.keyboard.press("Enter")
        await page.get_by_text("Hur många datorspelare").first.wait_for()
        box = await page.locator(".command-context-close").bounding_box()
        assert box["x"] + box["width"] <= 390


async def command(page, name):
    await page.locator("#channel-composer-input").fill(f"/hollywood {name}")
    await page.locator(".command-entry").first.click()
    await page.locator("#send-message").click()
    await settled(page)


@in_the_browser
async def test_the_page_follows_a_game_into_its_thread(browser):
    async with phone(browser, people=2) as (page, sim):
        switch, timeline = page.locator("#place-switch"), page.locator("#channel-timeline")
        assert not await switch.count()
        await timeline.get_by_text("/hollywood night").wait_for()
        await command(page, "start")
        await tap(page, "thread")
        await page.locator(".channel-heading.pinged").wait_for()
        [thread] = sim.channel.threads
        assert await switch.locator("option").all_inner_texts() == ["hollywood", f"🔴 {thread.name}"]
        assert (await page.locator(".channel-header").bounding_box())["height"] == 48
        box = await page.locator("#player-switch").bounding_box()
        assert box["x"] + box["width"] <= 390

        await timeline.get_by_role("link", name=thread.name).click()
        await page.get_by_placeholder(thread.name).wait_for()
        assert await switch.input_value() == str(thread.id)
        assert not await page.locator(".pinged").count()
        await send(page, "in here")
        assert sim.env.messages(thread)[-1].content == "in here"
        await command(page, "rules")
        await page.locator(".message-ephemeral-note").wait_for()
        assert not sim.env.messages(thread, sim.people[0])[-1].visible_to(None)

        await page.locator("#player-switch").select_option(label="Guest 2")
        await page.locator(".message-ephemeral-note").wait_for(state="hidden")
        await tap(page, "Join")
        await timeline.get_by_text("2 of 8 seats").wait_for()
        assert sim.env.bot.tables.by_channel[thread.id].has_seated(sim.people[1].id)

        await switch.select_option(label="hollywood")
        await page.get_by_placeholder("Message #hollywood").wait_for()
        await send(page, "and out here")
        assert sim.public()[-1].content == "and out here"


@in_the_browser
async def test_a_countdown_runs_while_its_message_stands_still(browser):
    async with phone(browser) as (page, _):
        await command(page, "night")
        await tap(page, "Change time")
        await page.get_by_label("When?").fill("now")
        await page.keyboard.press("Enter")
        countdown = page.locator("time", has_text="seconds ago")
        first = await countdown.inner_text()
        await countdown.filter(has_not_text=first).wait_for()
