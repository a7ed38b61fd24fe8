"""Colour never carries a meaning alone, and one colour has one meaning."""

import re
from io import BytesIO
from itertools import combinations
from math import dist

import pytest
from PIL import Image, ImageChops, ImageOps

from cogs.screens.art import card_emoji
from cogs.screens.art.colours import PAPER, SUIT_COLOURS
from cogs.screens.blocks import Style, walk
from cogs.screens.formatter import SUIT_SIGNS, Formatter
from cogs.screens.learning import rules
from cogs.screens.table import public, sheets
from game import commands as do
from game.cards import SUITS, card_at
from game.rules import Rules
from tests.table.sitting import Sitting, dealt

# Machado, Oliveira and Fernandes (2009), at severity 1. They act on linear RGB.
EYES = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
}
TO_XYZ_OVER_WHITE = (0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)


def times(matrix, vector):
    return [min(1, max(0, sum(a * b for a, b in zip(row, vector, strict=True)))) for row in matrix]


def seen(colour, eyes):
    linear = [v / 255 / 12.92 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour]
    return times(TO_XYZ_OVER_WHITE, times(EYES[eyes], linear))


def lab(xyz):
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("eyes", EYES)
def test_the_inks_stay_apart_and_stand_out_from_the_paper(eyes):
    inks = [seen(ink, eyes) for ink in SUIT_COLOURS]
    assert min(dist(lab(first), lab(second)) for first, second in combinations(inks, 2)) > 28
    assert min((seen(PAPER, eyes)[1] + 0.05) / (ink[1] + 0.05) for ink in inks) >= 3  # WCAG, for graphics.


def test_no_suit_is_green():
    assert not [ink for ink in SUIT_COLOURS if ink[1] == max(ink)]


@pytest.mark.parametrize("two_colours", [False, True])
def test_the_suits_differ_by_shape_alone_in_grey_at_22_pixels(two_colours):
    def outline(suit):
        grey = Image.open(BytesIO(card_emoji(card_at(suit, 7), two_colours))).convert("L").resize((22, 22))
        return ImageOps.autocontrast(grey.crop((10, 10, 21, 21))).point(lambda v: 255 * (v < 128))

    for first, second in combinations(map(outline, SUITS), 2):
        apart = ImageChops.difference(first, second).histogram()[255]
        assert apart > 0.2 * ImageChops.lighter(first, second).histogram()[255]


def descriptions(screen):
    return [item["description"] for block in walk(screen.blocks) for item in block.get("items", ())]


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "The melds on the table. player1: number 1, sevens; number 2, 4 to 7 of hearts."),
        ("sv", "Korten på bordet. player1: nummer 1, sjuor; nummer 2, hjärter 4 till 7."),
    ],
)
def test_pictures_are_described_in_words(language, said):
    fmt, game = Formatter(language), dealt(2).stacked(melds=[(0, "7S 7H 7D"), (0, "4H 5H 6H 7H")])
    assert descriptions(public.render(fmt, game.view)) == [said]
    examples = [
        each for page in range(len(rules.PAGES)) for each in descriptions(rules.render(fmt, page, None))
    ]
    assert examples
    assert not [each for each in examples if re.search(f"[{SUIT_SIGNS}🃏·]", each)]


def test_nothing_public_is_green_since_nothing_there_is_advice():
    fmt, over = Formatter("en"), dealt(2, rules=Rules(rounds=(1,))).go_out()
    tables = Sitting(2), dealt(3), dealt(3).click(1, do.Pause())
    for screen in (*(public.render(fmt, each.view) for each in tables), sheets.final(fmt, over.view)):
        styles = {block["style"] for block in walk(screen.blocks) if "style" in block}
        assert styles == {Style.BLUE, Style.GREY}
