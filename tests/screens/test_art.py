from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops

from cogs.screens.art import card_emoji, chart, examples_picture, line_chart, melds_picture, sprites
from cogs.screens.art.colours import GOLD, RAIL, SUIT_COLOURS, palette
from cogs.screens.art.layout import Style, arrange
from cogs.screens.art.text import drawable, fit, text_width
from game.cards import FACES, JOKER, RANKS, SUITS, card_at, parse_cards
from game.melds import Meld, make_set

SEVENS = make_set(parse_cards("7S 7D JK"))
HOSTILE_NAMES = ["", "W" * 32, "Ǆ" * 32, "🎲" * 32, "a\nb\0\u202ec", "Z" + "\u0336" * 31, "\ud800", "﷽" * 32]


def opened(data):
    image = Image.open(BytesIO(data))
    assert image.format == "PNG"
    return image.convert("RGB")


def area(image, colour):
    """How many pixels have about this colour."""
    difference = ImageChops.difference(image, Image.new("RGB", image.size, colour))
    red, green, blue = difference.split()
    return sum(ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()[:8])


def run(suit, low, length, jokers=()):
    cards = tuple(JOKER if i in jokers else card_at(suit, low + i) for i in range(length))
    return Meld(cards, low, suit)


def table(meld, name="Åsa", number=1):
    return melds_picture([(name, [(number, meld)])])


def full_table(meld):
    return [(f"P{seat}", [(seat * 3 + i + 1, meld) for i in range(3)]) for seat in range(8)]


@pytest.fixture(scope="module")
def emojis():
    return {card: card_emoji(card) for card in FACES}


def test_emojis_are_within_discords_limits(emojis):
    for data in emojis.values():
        assert opened(data).size == (128, 128)
        assert len(data) <= 256 * 1024


def test_all_faces_differ_when_small_and_grey(emojis):
    small = [opened(data).convert("L").resize((22, 22)) for data in emojis.values()]
    assert len(small) == 53
    for first, second in combinations(small, 2):
        assert ImageChops.difference(first, second).getextrema()[1] > 64


def test_suits_differ_in_shape(emojis):
    inks = [
        opened(emojis[card_at(suit, 7)])
        .crop((60, 60, 120, 120))
        .convert("L")
        .point(lambda v: 255 * (v < 170))
        for suit in SUITS
    ]
    for first, second in combinations(inks, 2):
        apart = ImageChops.difference(first, second).histogram()[255]
        assert apart > 0.25 * ImageChops.lighter(first, second).histogram()[255]


@pytest.mark.parametrize("suit", SUITS)
def test_a_suit_has_its_own_ink_or_else_black_or_red(emojis, suit):
    card, paired = card_at(suit, 7), SUIT_COLOURS[suit % 2]
    assert opened(emojis[card]).getpixel((89, 91)) == SUIT_COLOURS[suit]
    assert opened(card_emoji(card, two_colours=True)).getpixel((89, 91)) == paired
    assert area(opened(examples_picture([("", [run(suit, 2, 4)])], two_colours=True)), paired) > 1000


def test_the_palette_fits_a_byte():
    assert len(palette()) <= 3 * 256


@pytest.mark.parametrize("suit", SUITS)
def test_a_suit_keeps_its_colour_on_the_table(suit):
    image = opened(table(run(suit, 2, 4)))
    assert [each for each in SUITS if area(image, SUIT_COLOURS[each]) > 1000] == [suit]


def test_jokers_show_what_they_stand_for():
    # Alone, so that no neighbour can make the difference.
    in_sets = [Meld((JOKER,), rank) for rank in RANKS]
    in_runs = [Meld((JOKER,), rank, suit) for rank in RANKS for suit in SUITS]
    assert len({table(meld) for meld in in_sets + in_runs}) == 13 + 52


def test_a_joker_stands_for_the_card_at_its_own_place():
    def last_card(meld):
        left = 26 + sprites.BADGE_WIDTH + sprites.CARD_STEP * (len(meld.cards) - 1)
        return opened(table(meld)).crop((left, 0, left + sprites.CARD_WIDTH, 170)).tobytes()

    ace = last_card(run(1, 12, 3, jokers=[2]))
    assert ace == last_card(run(1, 10, 5, jokers=[4]))
    assert ace != last_card(run(1, 11, 3, jokers=[2]))
    assert ace != last_card(run(1, 12, 3))


def test_melds_show_their_numbers():
    assert len({table(SEVENS, number=number) for number in range(1, 25)}) == 24


def test_a_usual_table_is_small():
    data = melds_picture([(name, [(1, SEVENS), (2, run(1, 4, 5))]) for name in "ABCD"])
    width, height = opened(data).size
    assert height <= width <= 660
    assert len(data) < 60_000


def test_a_full_standard_table_shows_every_card_whole():
    meld = run(1, 1, 3, jokers=[1])
    image = opened(melds_picture(full_table(meld)))
    assert image.height <= image.width <= 1000
    assert area(image, SUIT_COLOURS[1]) == 24 * area(opened(table(meld)), SUIT_COLOURS[1])


@pytest.mark.parametrize(
    ("lengths", "widest"),
    [
        ([[3] * 7] * 2 + [[3] * 6] * 6, 1060),
        ([[3] * count for count in (14, 3, 3, 7, 2, 4, 9, 3)], 1100),
        ([[14, 3, 4, 3], *[[3, 4, 3, 5]] * 7], 1060),
        ([[14] * 3] * 8, 1600),
    ],
)
def test_a_crowded_table_keeps_its_ranks_large_and_shows_every_card(lengths, widest):
    rows = [(f"P{seat}", [(50, run(1, 1, each)) for each in row]) for seat, row in enumerate(lengths)]
    image = opened(melds_picture(rows))
    assert image.width <= widest
    assert image.height <= 1.25 * image.width
    cards = [card for _, melds in rows for _, meld in melds for card in meld.cards]
    inks = (sprites.short_card_sprite(card.rank, card.suit, False).convert("RGB") for card in cards)
    assert area(image, SUIT_COLOURS[1]) == sum(area(ink, SUIT_COLOURS[1]) for ink in inks)


def test_short_cards_all_differ():
    faces = [(rank, suit, joker) for rank in RANKS for suit in SUITS for joker in (False, True)]
    faces += [(rank, None, True) for rank in RANKS]
    assert len({sprites.short_card_sprite(*face).tobytes() for face in faces}) == len(faces)


@pytest.mark.parametrize("style", [Style(), Style(gutter=150), Style(columns=2)])
def test_groups_stay_inside_their_panels_and_apart(style):
    rows = [[204, 732, 252], [204], [], [300, 300, 300], [732, 732]]
    layout = arrange(rows, [style], 1.0)
    boxes = []
    for widths, panel in zip(rows, layout.panels, strict=True):
        assert panel.left + panel.width < layout.width
        assert panel.top + panel.height < layout.height
        x, y = panel.label_place
        inside = [(x, y, x + panel.label_width, y + sprites.LABEL_HEIGHT)]
        for width, (x, y) in zip(widths, panel.places, strict=True):
            inside.append((x, y, x + width, y + sprites.CARD_HEIGHT))
        for left, top, right, bottom in inside:
            assert panel.left < left < right < panel.left + panel.width
            assert panel.top < top < bottom < panel.top + panel.height
        boxes += inside
    for a, b in combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def test_nothing_to_show_is_still_a_picture():
    for data in (melds_picture([]), melds_picture([("Åsa", [])]), examples_picture([("Åsa", [[]])])):
        assert opened(data).width == 640


def test_examples_have_no_badges_and_only_melds_explain_jokers():
    plain = parse_cards("7S 7H 7D")
    assert area(opened(examples_picture([("Triss", [make_set(plain)])])), GOLD) == 0
    assert examples_picture([("Triss", [make_set(plain)])]) == examples_picture([("Triss", [plain])])
    assert examples_picture([("Triss", [SEVENS])]) != examples_picture([("Triss", [SEVENS.cards])])


def test_six_examples_fit_a_phone():
    width, height = opened(examples_picture([("Mål " * 40, [SEVENS, SEVENS, run(2, 1, 4)])] * 6)).size
    assert width <= 800
    assert height <= 1.25 * width


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Åsa Öberg-Lärk", "Åsa Öberg-Lärk"),
        ("Ελένη Дмитрий Łukasz Nguyễn", "Ελένη Дмитрий Łukasz Nguyễn"),
        ("A\u030asa", "Åsa"),
        ("🎲 Bo 太郎 Ek", "Bo TaiLang Ek"),
        ("𝓕𝓪𝓷𝓬𝔂", "Fancy"),
        ("a\nb\0\u202ec\u0336", "a bc"),
        ("さくら", "sakura"),
        ("민준", "MinJun"),
        ("🐱🎲", "cat game die"),
        (" \u200b\u3164", "?"),
        ("", "?"),
    ],
)
def test_only_what_the_font_has_is_drawn(text, shown):
    assert drawable(text) == shown


@pytest.mark.parametrize("names", [("さくら", "ゆうき"), ("민준", "서연"), ("🐱", "🐶")])
def test_names_that_the_font_lacks_are_drawn_differently(names):
    assert len({table(SEVENS, name) for name in names}) == 2
    assert len({line_chart([(name, [0, 5])], [], "") for name in names}) == 2


@pytest.mark.parametrize(
    "names",
    [
        ("Bo", "Bo"),
        ("Bo 🐱", "Bo 🐶"),
        ("W" * 31 + "a", "W" * 31 + "b"),
        ("", "\u200b"),
        ("Bo", "Bo", "#1 Bo"),
    ],
)
def test_names_that_would_look_the_same_are_numbered(names, monkeypatch):
    drawn = []
    monkeypatch.setattr(chart, "_tag", lambda canvas, line, *_: drawn.append(line.name))
    line_chart([(name, [0, 5]) for name in names], [], "")
    assert len(set(drawn)) == len(names)
    image = opened(melds_picture([(name, [(1, SEVENS)]) for name in names]))
    panels = arrange([[204]] * len(names), [Style()], 1.0).panels
    labels = {
        image.crop((x, y, x + 590, y + sprites.LABEL_HEIGHT)).tobytes()
        for x, y in (p.label_place for p in panels)
    }
    assert len(labels) == len(names)


def test_long_text_shrinks_before_it_is_cut():
    text = "Två trissar och en stege"
    assert fit(text, 600, 30, 20) == (text, 30)
    assert fit(text, text_width(text, 24), 30, 20) == (text, 24)
    shown, size = fit(text, 100, 30, 20)
    assert (shown[:3], shown[-1], size) == ("Två", "…", 20)
    assert text_width(shown, size) <= 100


@pytest.mark.parametrize("name", HOSTILE_NAMES, ids=ascii)
def test_a_hostile_name_stays_in_its_place(name):
    changed = ImageChops.difference(opened(table(SEVENS, name)), opened(table(SEVENS, "Bo"))).getbbox()
    assert changed[2] <= 616
    assert changed[3] <= 56


def test_a_chart_takes_hostile_text():
    image = opened(line_chart([(name, [0, 50]) for name in HOSTILE_NAMES], ["W" * 99, "\0"], "W\n" * 99))
    assert all(area(image, colour) > 3000 for colour in chart._COLOURS)
    edge = image.crop((780, 30, 792, 570))
    assert area(edge, RAIL) == edge.width * edge.height


@pytest.mark.parametrize(
    "values",
    [[0], [-3.5], [25, 25, 25], [-40, -900, 15], [0.001, 0.002], [0, 1e9], [1000 + i % 7 for i in range(60)]],
)
def test_a_lone_line_is_drawn_within_the_plot(values):
    image = opened(line_chart([("Åsa", values)], [""] * len(values), ""))
    assert area(image.crop((0, 98, 800, 538)), chart._COLOURS[0]) > 150
    assert area(image.crop((0, 538, 800, 600)), chart._COLOURS[0]) == 0
    ticks = chart._ticks(values)
    assert ticks[0] <= min(values) <= max(values) <= ticks[-1]
    assert 2 <= len(ticks) <= 8


def test_a_chart_without_values_has_no_lines():
    assert line_chart([("Åsa", [])], [], "Poäng") == line_chart([], [], "Poäng")


def test_a_chart_shows_all_it_is_given():
    charts = {
        line_chart([(name, [0, value]), ("Bo", [0, 100])], ["", label], title)
        for name, value, label, title in [
            ("Åsa", 50, "1", "Poäng"),
            ("Asa", 50, "1", "Poäng"),
            ("Åsa", 55, "1", "Poäng"),
            ("Åsa", 50, "2", "Poäng"),
            ("Åsa", 50, "1", "Points"),
        ]
    }
    assert len(charts) == 5


@pytest.mark.parametrize("wanted", [[112] * 8, [524] * 8, [300, 112, 524, 301, 113, 299, 523, 310]])
def test_tags_keep_their_order_and_never_overlap(wanted):
    heights = [height for _, height in sorted(zip(wanted, chart._spread(wanted), strict=True))]
    assert 112 <= heights[0] < heights[-1] <= 524
    assert all(lower - upper >= 40 for upper, lower in pairwise(heights))


@pytest.mark.parametrize(("value", "shown"), [(0, "0"), (-0.04, "0"), (-2.54, "−2.5"), (1140.6, "1141")])
def test_chart_numbers_are_short(value, shown):
    assert chart._number(value) == shown


def test_threads_draw_the_same_pictures_from_cold_caches():
    melds = [run(suit, low, 5, jokers=[2]) for suit in SUITS for low in (1, 6, 10)]
    expected = [table(meld, str(meld.cards)) for meld in melds]
    for sprite in (sprites.card_sprite, sprites.label_sprite, sprites.badge_sprite):
        sprite.cache_clear()
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda meld: table(meld, str(meld.cards)), melds * 3)) == expected * 3
