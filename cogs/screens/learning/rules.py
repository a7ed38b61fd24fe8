"""The rules, as a few illustrated pages that describe the reader's table."""

from cogs.screens import art
from cogs.screens.blocks import (
    FELT,
    MAX_ALT,
    Block,
    Screen,
    Style,
    Upload,
    box,
    button,
    picture,
    row,
    small,
    text,
    text_length,
)
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter
from cogs.screens.hand import hand
from game.cards import DECK, JOKER, RANKS, SUITS, Cards, card_at, parse_cards
from game.melds import Meld, make_runs, make_set
from game.rules import MIN_SEATS, SET_SIZE, Goal, Rules
from game.table.seats import Setup
from game.table_view import TableView

PAGES = ("basics", "turn", "stealing", "rounds", "points", "readings")
# Without an empty line before them, these would read as part of the list's last item.
_AFTER_A_LIST = "first-goal", "further", "swap", "round-end", "round-end-plain", "fair", "unsealed"
_Examples = list[tuple[str, tuple[Meld | Cards, ...]]]

# Each example is its groups of cards, with ~ before one that is no meld. `JK/7C` is a joker if there are any.
_EXAMPLES = {
    "basics": {"set": "7S 7H 7D, QC QC JK/QH", "run": "4H 5H 6H 7H, 9C JK/10C JC QC"},
    "turn": {"lay-down": "5S 5H 5C, KS KH KD", "lay-off": "~5D, 5S 5H 5C 5D"},
    "stealing": {"steal": "~8S 8H, ~8D, 8S 8H 8D"},
    "points": {"5": "~2S 3H 4C 5D 6S 7H 8C 9D", "10": "~10S JH QC KD", "ace": "~AS", "joker": "~JK"},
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


def _meeting(goal: Goal, number: int, joker: bool) -> tuple[Meld, ...]:
    """Melds that meet the goal, different for each round's `number`."""
    melds = []
    for index in range(goal.sets):
        rank = RANKS[(3 * number + 5 * index) % len(RANKS)]
        melds.append(make_set([card_at((index + suit) % len(SUITS), rank) for suit in range(SET_SIZE)]))
    for index in range(goal.runs):
        low, suit = 1 + (number + 4 * index) % (len(RANKS) + 1 - goal.run_size), (number + index) % len(SUITS)
        cards = [card_at(suit, low + step) for step in range(goal.run_size)]
        if joker and index == 1:
            cards[1] = JOKER
        melds.append(make_runs(cards)[0])
    return tuple(melds)


def _examples(fmt: Formatter, page: str, rules: Rules) -> _Examples:
    if page == "rounds":
        return [
            (f"{n}. {fmt.contract(rules.contracts[n - 1])}", _meeting(rules.goal(n), n, rules.jokers > 0))
            for n in rules.rounds
        ]
    left_out = {"joker": not rules.jokers, "steal": rules.steal_limit == 0, "lay-off": not _lays_off(rules)}
    return [
        (
            fmt("example-face" if key == "5" and rules.face_value else f"example-{key}"),
            _groups(example, rules),
        )
        for key, example in _EXAMPLES.get(page, {}).items()
        if not left_out.get(key)
    ]


def _lays_off(rules: Rules) -> bool:
    return len(_whole_hand_rounds(rules)) < len(rules.rounds)


def _whole_hand_rounds(rules: Rules) -> list[int]:
    return [number for number in rules.rounds if rules.goal(number).whole_hand]


def _decks(rules: Rules, seats: int) -> set[int]:
    return {rules.pack(seats, number).count(DECK[0]) for number in rules.rounds}


def _paragraphs(page: str, rules: Rules, seats: int | None, daily: bool, sealed: bool) -> dict[str, object]:
    """The keys of the page's paragraphs, and whether each holds under these rules."""
    limit, lays_off, whole = rules.steal_limit, _lays_off(rules), _whole_hand_rounds(rules)
    further, goals = rules.further_melds and lays_off, [rules.goal(number) for number in rules.rounds]
    one_pack = seats and len(_decks(rules, seats)) == 1
    swaps, early = rules.joker_swap and rules.jokers and lays_off, rules.early_lay_off and lays_off
    pages: dict[str, dict[str, object]] = {
        "basics": {"basics": True, "jokers": rules.jokers, "no-jokers": not rules.jokers, "first-goal": True},
        "turn": {
            "turn": True,
            "lay-off": lays_off and not early,
            "lay-off-early": early,
            "discard": rules.hints,
            "discard-plain": not rules.hints,
            "further": further,
            "swap": swaps,
            "round-end": rules.hints,
            "round-end-plain": not rules.hints,
            "plans": daily,
        },
        "stealing": {
            "no-stealing": limit == 0,
            "stealing": limit != 0,
            "window": limit != 0 and not daily and rules.hints,
            "window-plain": limit != 0 and not daily and not rules.hints,
            "no-window": limit != 0 and daily,
            "wishes": limit != 0 and seats != MIN_SEATS,
            "two-seats": limit != 0 and seats == MIN_SEATS,
            "steal-limit": limit,
        },
        "rounds": {"some-rounds": rules.rounds != rules.all_rounds, "rounds": lays_off, "whole-hand": whole},
        "points": {"points": True},
        "readings": {
            "readings": True,
            "down-first": lays_off and not early,
            "reading-early": early,
            "reading-further": further,
            "reading-no-further": lays_off and not further,
            "reading-suits": any(goal.runs > 1 for goal in goals),
            "reading-runs": any(goal.runs and not goal.whole_hand for goal in goals),
            "reading-whole": whole,
            "reading-swap": swaps,
            "pack": one_pack,
            "any-pack": not one_pack,
            "fair": sealed,
            "unsealed": not sealed,
        },
    }
    return pages[page]


def render(
    fmt: Formatter, page: int, table: TableView | None, whose: str = "", defaults: Setup | None = None
) -> Screen:
    """`whose` is the key of the words that say where the rules come from. `defaults` stand in for a table."""
    return fmt.fit(lambda fmt: _page(fmt, page, table, whose, table.setup if table else defaults or Setup()))


def _said(aloud: Formatter, group: Meld | Cards) -> str:
    if not isinstance(group, Meld):
        return aloud.cards(group)
    return aloud.meld(group) if group.swaps() else aloud.cards(group.cards)


def _page(fmt: Formatter, page: int, table: TableView | None, whose: str, setup: Setup) -> Screen:
    key, rules = PAGES[page], setup.rules
    # A lobby's seats may still change.
    seats = len(table.seats) if table and table.round else None
    daily = setup.pace.timing.by_days
    # A private game is dealt by the click that opens it, so no lobby shows its commitment.
    sealed = table is None or bool(
        table.kind.shows_commitment_first or (table.commitment and table.venue.has_public_messages)
    )
    decks, rows = _decks(rules, seats or MIN_SEATS), tuple(_examples(fmt, key, rules))
    dealt, whole = sorted(rules.hand_size(number) for number in rules.rounds), _whole_hand_rounds(rules)
    values: dict[str, str | float] = {
        "count": len(rules.rounds),
        "rounds": fmt.listed([str(number) for number in rules.rounds]),
        "first": rules.rounds[0],
        "goal": fmt.goal(rules.goal(rules.rounds[0])).lower(),
        "dealt": fmt("card-range", first=dealt[0], last=dealt[-1]) if dealt[0] < dealt[-1] else dealt[0],
        "total": len(rules.contracts),
        "whole": fmt.listed([str(number) for number in whole]),
        "number": len(whole),
        "limit": rules.steal_limit or 0,
        "decks": max(decks),
        "jokers": rules.jokers * (max(decks) if seats and len(decks) == 1 else 1),
        "mark": hand.mark_explained(fmt),
        "step": 3 + _lays_off(rules),
    }
    body = [
        "\n" * (each in _AFTER_A_LIST) + fmt(f"rules-{each}", **values)
        for each, holds in _paragraphs(key, rules, seats, daily, sealed).items()
        if holds
    ]
    aloud = Formatter(fmt.language, spelled=True)
    described = [
        f"{caption}: " + "; ".join(_said(aloud, each) for each in groups) for caption, groups in rows
    ]
    pictured = rows and not fmt.text_only
    upload = Upload(f"{key}.png", art.examples_picture, (rows, fmt.two_colours)) if pictured else None

    if text_length(alt := ". ".join(described)) > MAX_ALT:
        alt = ". ".join(caption for caption, _ in rows)

    def turn_to(target: int, arrow: str) -> Block | None:
        if not 0 <= target < len(PAGES):
            return None
        return button(arrow.format(fmt(f"rules-{PAGES[target]}-title")), control("rules", target))

    blocks = box(
        FELT,
        text(f"## {fmt(f'rules-{key}-title')}", *body),
        picture(upload, alt) if upload else text(*described),
        text(
            f"**{fmt(whose)}** · {fmt.rules(rules)}" if whose else fmt.rules(rules),
            small(fmt("page-of", page=page + 1, count=len(PAGES))),
        ),
        row(None if page else button(fmt("button-guide"), control("guide", 0), Style.BLUE)),
        row(turn_to(page - 1, "‹ {}"), turn_to(page + 1, "{} ›")),
    )
    return Screen(blocks, upload)
