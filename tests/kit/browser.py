"""The practice table in Chromium, which has to be on `PATH` or named by `CHROMIUM`."""

import os
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import simcord
from playwright.async_api import Browser, Page, async_playwright

from tests.kit.player import live_controls

_SHOWS = """([id, labels]) => {
  const message = document.querySelector(`article[data-message-id="${id}"]`);
  const shown = [...(message?.querySelectorAll("button:enabled") ?? [])].map(each => each.textContent.trim());
  return message && labels.every(label => shown.some(each => each.endsWith(label)))
    && [...message.querySelectorAll("img")].every(each => each.complete);
}"""


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=path)


async def showing(page: Page, preview: simcord.Preview, message: Any) -> None:
    """Wait until the page has caught up with this message."""
    await preview.refresh()
    labels = [control["label"] for control in live_controls(message.components) if "label" in control]
    await page.wait_for_timeout(600)  # The page polls.
    await page.wait_for_function(_SHOWS, arg=[str(message.id), labels])
