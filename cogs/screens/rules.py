"""The rules, as a few illustrated pages."""

from cogs.screens import art
from cogs.screens.blocks import FELT, Screen, Upload, box, button, picture, row, small, text
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter
from game.cards import Cards, parse_cards
from game.melds import Meld, make_runs, make_set
from game.rules import Rules


def _set(cards: str) -> Meld:
    return make_set(parse_cards(cards))


def _run(cards: str) -> Meld:
    return make_runs(parse_cards(cards))[0]


def _loose(cards: str) -> Cards:
    return tuple(parse_cards(cards))


# Each page's catalogue key, and its examples with the keys of their captions.
PAGES: list[tuple[str, list[tuple[str, tuple[Meld | Cards, ...]]]]] = [
    (
        "basics",
        [
            ("example-set", (_set("7S 7H 7D"), _set("QC QC JK"))),
            ("example-run", (_run("4H 5H 6H 7H"), _run("9C JK JC QC"))),
        ],
    ),
    (
        "turn",
        [
            ("example-lay-down", (_set("5S 5H 5C"), _set("KS KH KD"))),
            ("example-lay-off", (_loose("5D"), _set("5S 5H 5C 5D"))),
        ],
    ),
    ("stealing", [("example-steal", (_loose("8S 8H"), _loose("8D"), _set("8S 8H 8D")))]),
    (
        "rounds",
        [
            ("goal-1", (_set("3S 3H 3D"), _set("JH JC JD"))),
            ("goal-2", (_set("9S 9H 9C"), _run("4D 5D 6D 7D"))),
            ("goal-3", (_run("AS 2S 3S 4S"), _run("JH QH KH AH"))),
            ("goal-4", (_set("2S 2C 2D"), _set("6H 6H 6C"), _set("KS KD JK"))),
            ("goal-5", (_run("3C 4C 5C"), _run("7H JK 9H"), _run("10S JS QS"))),
            ("goal-6", (_set("4S 4H 4C"), _set("10H 10C 10D"), _run("5S 6S 7S 8S"))),
        ],
    ),
    (
        "points",
        [
            ("example-5", (_loose("2S 3H 4C 5D 6S 7H 8C 9D"),)),
            ("example-10", (_loose("10S JH QC KD"),)),
            ("example-top", (_loose("AS"), _loose("JK"))),
        ],
    ),
    ("readings", []),
]


def render(fmt: Formatter, page: int, table_rules: Rules | None) -> Screen:
    key, examples = PAGES[page]
    rows = tuple(
        (f"{number}. " * (key == "rounds") + fmt(caption), groups)
        for number, (caption, groups) in enumerate(examples, 1)
    )
    plain = Formatter(fmt.language, spelled=fmt.spelled)
    described = [
        f"{caption}: " + " · ".join(plain.meld(g) if isinstance(g, Meld) else plain.cards(g) for g in groups)
        for caption, groups in rows
    ]
    upload = Upload(f"{key}.png", art.examples_picture, (rows,)) if rows and not fmt.text_only else None
    house = "" if table_rules is None else fmt.rules(table_rules)

    def turn_to(target: int, arrow: str) -> dict[str, object] | None:
        if not 0 <= target < len(PAGES):
            return None
        return button(arrow.format(fmt(f"rules-{PAGES[target][0]}-title")), control("rules", target))

    blocks = box(
        FELT,
        text(f"## {fmt(f'rules-{key}-title')}", fmt(f"rules-{key}")),
        picture(upload, ". ".join(described)) if upload else text(*described),
        text(
            house and fmt("rules-this-table", rules=house),
            small(fmt("page-of", page=page + 1, count=len(PAGES))),
        ),
        row(turn_to(page - 1, "‹ {}"), turn_to(page + 1, "{} ›")),
    )
    return Screen(blocks, upload)
