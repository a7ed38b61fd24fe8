"""The rules, as a few illustrated pages that describe the reader's table."""

from cogs.screens import art
from cogs.screens.blocks import FELT, Block, Screen, Style, Upload, box, button, picture, row, small, text
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter
from game.cards import DECK, JOKER, Cards, parse_cards
from game.melds import Meld, make_runs, make_set
from game.rules import GOALS, MIN_SEATS, STANDARD, Rules
from game.seats import Pace
from game.table_view import TableView

PAGES = ("basics", "turn", "stealing", "rounds", "points", "readings")
_Examples = list[tuple[str, tuple[Meld | Cards, ...]]]

# Each example is its groups of cards, with ~ before one that is no meld. `JK/7C` is a joker if there are any.
_EXAMPLES = {
    "basics": {"set": "7S 7H 7D, QC QC JK/QH", "run": "4H 5H 6H 7H, 9C JK/10C JC QC"},
    "turn": {"lay-down": "5S 5H 5C, KS KH KD", "lay-off": "~5D, 5S 5H 5C 5D"},
    "stealing": {"steal": "~8S 8H, ~8D, 8S 8H 8D"},
    "points": {"5": "~2S 3H 4C 5D 6S 7H 8C 9D", "10": "~10S JH QC KD", "ace": "~AS", "joker": "~JK"},
}
_GOALS = {
    1: "3S 3H 3D, JH JC JD",
    2: "9S 9H 9C, 4D 5D 6D 7D",
    3: "AS 2S 3S 4S, JH QH KH AH",
    4: "2S 2C 2D, 6H 6H 6C, KS KD JK/KC",
    5: "3C 4C 5C, 7H JK/8H 9H, 10S JS QS",
    6: "4S 4H 4C, 10H 10C 10D, 5S 6S 7S 8S",
}


def _groups(example: str, rules: Rules) -> tuple[Meld | Cards, ...]:
    groups: list[Meld | Cards] = []
    for group in example.split(", "):
        cards = parse_cards(
            " ".join(word.split("/")[0 if rules.jokers else -1] for word in group.strip("~").split())
        )
        is_set = len({card.rank for card in cards if card is not JOKER}) == 1
        groups.append(tuple(cards) if "~" in group else make_set(cards) if is_set else make_runs(cards)[0])
    return tuple(groups)


def _examples(fmt: Formatter, page: str, rules: Rules) -> _Examples:
    if page == "rounds":
        return [(f"{n}. {fmt(f'goal-{n}')}", _groups(_GOALS[n], rules)) for n in rules.rounds]
    left_out = {"joker": not rules.jokers, "steal": rules.steal_limit == 0, "lay-off": not _lays_off(rules)}
    return [
        (fmt(f"example-{key}"), _groups(example, rules))
        for key, example in _EXAMPLES.get(page, {}).items()
        if not left_out.get(key)
    ]


def _lays_off(rules: Rules) -> bool:
    return not all(GOALS[number].whole_hand for number in rules.rounds)


def _paragraphs(page: str, rules: Rules, seats: int | None, daily: bool) -> dict[str, object]:
    """The keys of the page's paragraphs, and whether each holds under these rules."""
    limit, lays_off, whole = rules.steal_limit, _lays_off(rules), 6 in rules.rounds
    swaps, early = rules.joker_swap and rules.jokers and lays_off, rules.early_lay_off and lays_off
    pages: dict[str, dict[str, object]] = {
        "basics": {"basics": True, "jokers": rules.jokers, "no-jokers": not rules.jokers, "first-goal": True},
        "turn": {
            "turn": True,
            "lay-off": lays_off and not early,
            "lay-off-early": early,
            "discard": True,
            "swap": swaps,
            "round-end": True,
            "plans": daily,
        },
        "stealing": {
            "no-stealing": limit == 0,
            "stealing": limit != 0,
            "window": limit != 0 and not daily,
            "no-window": limit != 0 and daily,
            "wishes": limit != 0 and seats != MIN_SEATS,
            "two-seats": limit != 0 and seats == MIN_SEATS,
            "steal-limit": limit,
        },
        "rounds": {"some-rounds": rules.rounds != STANDARD.rounds, "rounds": lays_off, "whole-hand": whole},
        "points": {"points": True},
        "readings": {
            "readings": True,
            "down-first": lays_off and not early,
            "reading-early": early,
            "reading-3": 3 in rules.rounds,
            "reading-5": 5 in rules.rounds,
            "reading-6": whole,
            "reading-swap": swaps,
            "pack": seats,
            "any-pack": not seats,
        },
    }
    return pages[page]


def render(fmt: Formatter, page: int, table: TableView | None) -> Screen:
    key, rules = PAGES[page], table.setup.rules if table else STANDARD
    # A lobby's seats may still change.
    seats = len(table.seats) if table and table.round else None
    daily = table is not None and table.setup.pace is Pace.DAILY
    pack, rows = rules.pack(seats or MIN_SEATS), tuple(_examples(fmt, key, rules))
    values: dict[str, str | float] = {
        "count": len(rules.rounds),
        "rounds": fmt.listed([str(number) for number in rules.rounds]),
        "first": rules.rounds[0],
        "goal": fmt(f"goal-{rules.rounds[0]}").lower(),
        "limit": rules.steal_limit or 0,
        "decks": pack.count(DECK[0]),
        "jokers": pack.count(JOKER) if seats else rules.jokers,
        "step": 3 + _lays_off(rules),
    }
    body = [
        fmt(f"rules-{each}", **values)
        for each, holds in _paragraphs(key, rules, seats, daily).items()
        if holds
    ]
    plain = Formatter(fmt.language, spelled=fmt.spelled)
    described = [
        f"{caption}: " + " · ".join(plain.meld(g) if isinstance(g, Meld) else plain.cards(g) for g in groups)
        for caption, groups in rows
    ]
    upload = Upload(f"{key}.png", art.examples_picture, (rows,)) if rows and not fmt.text_only else None

    def turn_to(target: int, arrow: str) -> Block | None:
        if not 0 <= target < len(PAGES):
            return None
        return button(arrow.format(fmt(f"rules-{PAGES[target]}-title")), control("rules", target))

    blocks = box(
        FELT,
        text(f"## {fmt(f'rules-{key}-title')}", *body),
        picture(upload, ". ".join(described)) if upload else text(*described),
        text(
            table and fmt("rules-this-table", rules=fmt.rules(rules)),
            small(fmt("page-of", page=page + 1, count=len(PAGES))),
        ),
        row(None if page else button(fmt("button-guide"), control("guide", 0), Style.BLUE)),
        row(turn_to(page - 1, "‹ {}"), turn_to(page + 1, "{} ›")),
    )
    return Screen(blocks, upload)
