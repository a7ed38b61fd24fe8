"""Plays on the practice table and photographs it at phone width: `python -m docs.screenshots`."""

import argparse
import asyncio
import io
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.async_api import Page

from bot import create_bot
from demo.practice import Practice, practice_table
from runtime.local_time import usual_zone
from tests.kit.browser import chromium
from tests.kit.player import controls
from tests.kit.practice_night import PracticeNight
from tests.kit.simulated_game import SimulatedGame

_GAP = 24
_SHEETS: dict[str, tuple[str, ...]] = {
    "play": ("table", "hand", "final"),
    "more": ("lobby", "rules", "leaderboard"),
    "review": ("review", "turn", "daily"),
    "night": ("sign-up", "standings", "podium"),
}
_OTHER_SHEETS = {"records": ("stats", "history", "settings"), "daily": ("offer", "plain", "scored")}


async def _photograph(page: Page, practice: Practice, message: Any) -> Image.Image:
    await practice.preview.refresh()
    article = page.locator(f'article[data-message-id="{message.id}"]')
    await page.wait_for_timeout(2000)  # The page polls, and then fetches its pictures.
    return Image.open(io.BytesIO(await article.screenshot())).convert("RGB")


async def _scenes(page: Page, practice: Practice) -> dict[str, Image.Image]:
    sim, player = SimulatedGame(practice.env, practice.player.guild, practice.channel), practice.player
    sim.people = [player]
    shots = {"lobby": await _photograph(page, practice, sim.public()[-1])}
    await sim.deal()

    def worth_showing() -> bool:
        choice, table = sim.panel(player).choice(), sim.find("hand")
        return bool(choice and choice.kind.startswith("lay-down") and table and table[0].attachments)

    def over() -> bool:
        # An earlier game's standings keep their button.
        return not sim.find("hand") and bool(sim.find("rematch"))

    while not worth_showing():
        await sim.play(until=lambda: worth_showing() or over())
        if over():
            await sim.press(player, "rematch")
            await sim.deal()
    await practice.env.advance_time(5)
    shots["hand"] = await _photograph(page, practice, sim.panel_message(player))
    await sim.command(player, "table")
    shots["table"] = await _photograph(page, practice, sim.public()[-1])
    await sim.play(until=over)
    await practice.env.advance_time(10)
    final = [message for message in sim.public() if controls(message.components)][-1]
    shots["final"] = await _photograph(page, practice, final)
    for name in ("rules", "leaderboard", "stats", "history", "settings"):
        await sim.command(player, name)
        shots[name] = await _photograph(page, practice, sim.private(player)[-1])
    await sim.command(player, "review")
    shots["review"] = await _photograph(page, practice, sim.private(player)[-1])
    await sim.press(player, "step-through", private=True)
    shots["turn"] = await _photograph(page, practice, sim.private(player)[-1])
    await sim.command(player, "daily")
    shots["offer"] = await _photograph(page, practice, sim.private(player)[-1])
    await sim.press(player, "daily-play", private=True)
    await sim.play(until=lambda: (choice := sim.panel(player).choice()) and choice.kind == "discard")
    shots["plain"] = await _photograph(page, practice, sim.panel_message(player))
    await sim.play(until=lambda: sim.find("daily-board", player))
    shots["scored"] = await _photograph(page, practice, sim.private(player)[-1])
    await sim.press(player, "daily-board", private=True)
    shots["daily"] = await _photograph(page, practice, sim.private(player)[-1])
    return shots


async def _night_scenes(page: Page, practice: Practice) -> dict[str, Image.Image]:
    evening = PracticeNight(practice)

    async def board() -> Image.Image:
        await practice.env.advance_time(10)
        return await _photograph(page, practice, evening.board())

    def second_game_under_way() -> bool:
        tables = [practice.bot.tables.by_id.get(match.table_id) for match in evening.night.unfinished]
        return len(evening.night.games) == 2 and all(table and table.view.sheets for table in tables)

    await evening.post(games=3, rounds=3, when="19:00")
    shots = {"sign-up": await board()}
    await evening.start_early()
    await evening.wait(second_game_under_way)
    shots["standings"] = await board()
    await evening.wait(lambda: not evening.night.is_open)
    return shots | {"podium": await board()}


def _side_by_side(shots: list[Image.Image]) -> Image.Image:
    size = sum(shot.width for shot in shots) + _GAP, max(shot.height for shot in shots) + 2 * _GAP
    sheet, left = Image.new("RGB", size, shots[0].getpixel((2, shots[0].height - 2))), 0
    for shot in shots:
        sheet.paste(shot, (left, _GAP))
        left += shot.width
    return sheet.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


async def _main(folder: Path, sheets: dict[str, tuple[str, ...]]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    plays = {_night_scenes if name == "night" else _scenes for name in sheets}
    async with chromium() as browser:
        for language in ("en", "sv"):
            shots: dict[str, Image.Image] = {}
            for play in plays:
                async with practice_table(create_bot, language) as practice:
                    page = await browser.new_page(
                        viewport={"width": 390, "height": 1500},
                        device_scale_factor=1.5,
                        timezone_id=usual_zone(language),
                    )
                    await page.goto(practice.preview.url)
                    await page.wait_for_timeout(1500)
                    shots |= await play(page, practice)
                    await page.close()
            for name, scenes in sheets.items():
                _side_by_side([shots[scene] for scene in scenes]).save(
                    folder / f"{name}-{language}.png", optimize=True
                )
                print(folder / f"{name}-{language}.png")


if __name__ == "__main__":
    known = _SHEETS | _OTHER_SHEETS
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--to", type=Path, default=Path(__file__).parent / "images", metavar="FOLDER")
    parser.add_argument("--all", action="store_true", help="also the pages that the docs do not show")
    parser.add_argument("--only", choices=known, help="just this picture, in both languages")
    args = parser.parse_args()
    chosen = {args.only: known[args.only]} if args.only else known if args.all else _SHEETS
    asyncio.run(_main(args.to, chosen))
