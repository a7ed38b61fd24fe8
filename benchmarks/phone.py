"""In how many of a game's turns a phone shows the goal, the hand and its controls together. Needs Chromium.

`python -m benchmarks.phone`
"""

import argparse
import asyncio
import json
from pathlib import Path

from playwright.async_api import Browser

from bot import create_bot
from demo.practice import practice_table
from tests.kit.browser import chromium, showing
from tests.kit.simulated_game import SimulatedGame

# The page starts wide, and tells the server its size.
_AT_PHONE_WIDTH = '() => document.querySelector("article[data-message-id]")?.clientWidth <= innerWidth'
# How far the goal's line starts above the top of the channel, with the panel's end at its bottom.
_CUT_OFF = """id => {
  const panel = document.querySelector(`article[data-message-id="${id}"]`);
  const texts = document.createTreeWalker(panel, NodeFilter.SHOW_TEXT);
  while (texts.nextNode() && !texts.currentNode.data.includes("🎯"));
  const goal = document.createRange();
  goal.selectNode(texts.currentNode);
  const needed = panel.getBoundingClientRect().bottom - goal.getBoundingClientRect().top;
  return needed - document.getElementById("channel-timeline").clientHeight;
}"""


async def _game(browser: Browser, language: str, folder: Path | None) -> dict[str, float]:
    """A second person sits in, so that the turns have their time limit on the screen."""
    fitted: dict[str, bool] = {}
    async with practice_table(create_bot, language, people=2) as practice:
        sim, player = SimulatedGame(practice.env, practice.player.guild, practice.channel), practice.player
        sim.people = practice.people
        page = await browser.new_page(viewport={"width": 390, "height": 720})
        await page.goto(practice.preview.url)
        await page.wait_for_function(_AT_PHONE_WIDTH)
        await sim.deal()
        running = practice.bot.tables.by_channel[sim.channel.id]
        while running.is_open:
            if running.view_for(player.id).dealt.on_turn and sim.panel(player).choice():
                message, turn = sim.panel_message(player), running.view.upcard_key
                await showing(page, practice.preview, message)
                assert await page.evaluate(_AT_PHONE_WIDTH)
                fits = await page.evaluate(_CUT_OFF, str(message.id)) <= 0
                fitted[turn] = fitted.get(turn, True) and fits
                if folder:
                    name = f"{language}-{running.view.step_key}{'' if fits else '-cut'}.png"
                    await page.screenshot(path=folder / name)
            await sim.step()
        await page.close()
    return {"turns": len(fitted), "share_in_sight": sum(fitted.values()) / len(fitted)}


async def measure(folder: Path | None) -> dict[str, dict[str, float]]:
    async with chromium() as browser:
        return {language: await _game(browser, language, folder) for language in ("en", "sv")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screenshots", type=Path, metavar="FOLDER", help="save one of each step here")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if args.screenshots:
        args.screenshots.mkdir(parents=True, exist_ok=True)
    results = asyncio.run(measure(args.screenshots))
    lines = [
        f"{name}: {each['share_in_sight']:.0%} of {each['turns']} turns" for name, each in results.items()
    ]
    print(json.dumps(results, indent=2) if args.json else "\n".join(lines))


if __name__ == "__main__":
    main()
