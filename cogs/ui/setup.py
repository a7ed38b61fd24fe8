"""Pages of settings: a table's house rules, a server's defaults, and a person's preferences."""

from collections.abc import Sequence
from dataclasses import replace

from cogs.language import LANGUAGES
from cogs.ui.blocks import GOLD, GREY, Block, Screen, Style, box, button, option, row, select, small, text
from cogs.ui.controls import Malformed, control
from cogs.ui.voice import Voice
from game.computer import Level
from game.rules import ALL_ROUNDS, JOKER_CHOICES, STEAL_LIMITS
from game.seats import Pace, Preferences, Setup, Wait

_NONE = "none"


def level_select(voice: Voice, setup: Setup, *target: str | int) -> Block:
    options = [option(voice(f"level-{level}"), level, level is setup.level) for level in Level]
    return select(voice("pick-level"), control(*map(str, target), "level"), options)


def _selects(voice: Voice, setup: Setup, *target: str | int) -> list[Block]:
    """One select for each choice. Their options name the choice, since a filled select hides its title."""
    rules = setup.rules

    def menu(field: str, options: list[Block], least: int = 1, most: int = 1) -> Block:
        return select(voice(f"pick-{field}"), control(*map(str, target), field), options, least, most)

    return [
        menu(
            "rounds",
            [option(f"{n}: {voice(f'goal-{n}')}", n, n in rules.rounds) for n in ALL_ROUNDS],
            most=len(ALL_ROUNDS),
        ),
        menu("jokers", [option(voice("house-jokers", count=n), n, n == rules.jokers) for n in JOKER_CHOICES]),
        menu(
            "steals",
            [option(voice("steals-unlimited"), _NONE, rules.steal_limit is None)]
            + [option(voice("house-steals", count=n), n, n == rules.steal_limit) for n in STEAL_LIMITS],
        ),
        menu(
            "extras",
            [
                option(voice("house-early-lay-off"), "early", rules.early_lay_off),
                option(voice("house-joker-swap"), "swap", rules.joker_swap),
            ],
            least=0,
            most=2,
        ),
        menu("pace", [option(voice(f"pace-{pace}"), pace, pace is setup.pace) for pace in Pace]),
        menu(
            "language",
            [option(voice("language-host"), _NONE, not setup.language)]
            + [option(name, code, code == setup.language) for code, name in LANGUAGES.items()],
        ),
    ]


def chosen(setup: Setup, field: str, values: Sequence[str]) -> Setup:
    """The setup after a choice in one of the selects."""
    rules = setup.rules
    try:
        match field, values:
            case "rounds", _:
                rules = replace(rules, rounds=tuple(sorted(map(int, values))))
            case "jokers", [value]:
                rules = replace(rules, jokers=int(value))
            case "steals", [value]:
                rules = replace(rules, steal_limit=None if value == _NONE else int(value))
            case "extras", _:
                rules = replace(rules, early_lay_off="early" in values, joker_swap="swap" in values)
            case "pace", [value]:
                return replace(setup, pace=Pace(value))
            case "level", [value]:
                return replace(setup, level=Level(value))
            case "language", [value] if value in (_NONE, *LANGUAGES):
                return replace(setup, language="" if value == _NONE else value)
            case _:
                raise Malformed
    except ValueError:
        raise Malformed from None
    return replace(setup, rules=rules)


def house_rules(voice: Voice, setup: Setup, table_id: int) -> Screen:
    heading = text(f"### {voice('button-house-rules')}", small(voice("setup-help")))
    deal = button(voice("button-deal"), control("deal", table_id), Style.GREEN)
    return Screen(box(GOLD, heading, *_selects(voice, setup, "set", table_id), row(deal)), engrossing=True)


def server_defaults(voice: Voice, setup: Setup) -> Screen:
    heading = text(f"### {voice('button-defaults')}", small(voice("defaults-help")))
    back = row(button(voice("button-back"), control("settings")))
    return Screen(
        box(GOLD, heading, *_selects(voice, setup, "default"), level_select(voice, setup, "default"), back)
    )


def preferences(voice: Voice, own: Preferences, *, manager: bool) -> Screen:
    def switch(field: str, off: str, on: str, value: bool) -> Block:
        options = [option(voice(off), 0, not value), option(voice(on), 1, value)]
        return select(voice(off), control("prefer", field), options)

    waits = [option(voice(f"wait-{wait}"), wait, wait is own.wait) for wait in Wait]
    return Screen(
        box(
            GREY,
            text(f"### {voice('settings-title')}", voice("settings-wait")),
            select(voice("wait-helps"), control("prefer", "wait"), waits),
            text(voice("settings-look")),
            switch("sort", "button-by-suit", "button-by-rank", own.by_rank),
            switch("text", "look-pictures", "look-text", own.text_only),
            row(button(voice("button-defaults"), control("defaults")) if manager else None),
        )
    )


def preferred(own: Preferences, field: str, values: Sequence[str]) -> Preferences:
    match field, values:
        case "wait", [value] if value in list(Wait):
            return replace(own, wait=Wait(value))
        case "sort", [value]:
            return replace(own, by_rank=value == "1")
        case "text", [value]:
            return replace(own, text_only=value == "1")
    raise Malformed


def confirmation(voice: Voice, question: str, yes: str, verb: str, *args: object) -> Screen:
    buttons = row(
        button(yes, control(verb, *args), Style.RED), button(voice("button-cancel"), control("cancel"))
    )
    return Screen(box(GREY, text(question), buttons))
