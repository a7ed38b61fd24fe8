"""The artwork, drawn in code. Every function returns PNG bytes and may be called from any thread."""

from cogs.screens.art.chart import bar_chart, line_chart
from cogs.screens.art.emoji import ART_VERSION, card_emoji, differs_in_two_colours
from cogs.screens.art.felt import examples_picture, melds_picture
from cogs.screens.art.icon import app_icon
from cogs.screens.art.podium import podium_picture

__all__ = [
    "ART_VERSION",
    "app_icon",
    "bar_chart",
    "card_emoji",
    "differs_in_two_colours",
    "examples_picture",
    "line_chart",
    "melds_picture",
    "podium_picture",
]
