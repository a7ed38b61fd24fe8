"""Pages of settings: a table's house rules, a server's defaults, and a person's preferences."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cogs.screens.blocks import (
    GOLD,
    GREY,
    Block,
    Screen,
    Style,
    box,
    button,
    option,
    role_select,
    row,
    select,
    small,
    text,
)
from cogs.screens.controls import Malformed, control
from cogs.screens.formatter import EXTRAS, Formatter
from cogs.screens.language import LANGUAGES
from cogs.screens.options.undo import Change, undo_button
from game import reach, rules_code
from game.computer import Level
from game.rules import JOKER_CHOICES, PRESETS, STANDARD, STEAL_LIMITS, Rules, adopting, playing_all
from game.table.paces import Pace
from game.table.seats import Preferences, Setup, Speed, Wait
from game.table_view import PlayerView
from storage.threads_and_calls import CALL_EVERY, ThreadsAndCalls

_NONE = "none"
_SWITCH = {None: _NONE, False: "0", True: "1"}


def level_select(fmt: Formatter, setup: Setup, *target: str | int) -> Block:
    options = [option(fmt(f"level-{level}"), level, level is setup.level) for level in Level]
    return select(fmt("pick-level"), control(*map(str, target), "level"), options)


def _presets(fmt: Formatter, rules: Rules, last: Rules | None) -> list[Block]:
    options = [
        option(fmt(f"preset-{name}"), name, preset.contracts == rules.contracts and rules != last)
        for name, preset in PRESETS.items()
    ]
    if last:
        options.append(option(fmt("preset-last"), rules_code.encode(last), rules == last))
    return options


def selects(
    fmt: Formatter, setup: Setup, last: Rules | None, *target: str | int, paces: Iterable[Pace] = Pace
) -> list[Block]:
    """One select for each choice. Their options name the choice, since a filled select hides its title."""
    rules = setup.rules

    def menu(field: str, options: list[Block], least: int = 1, most: int = 1) -> Block:
        return select(fmt(f"pick-{field}"), control(*map(str, target), field), options, least, most)

    return [
        # It is tall, and a phone shows a message from its bottom edge up.
        menu(
            "rounds",
            [
                option(f"{n}: {fmt.contract(each)}", n, n in rules.rounds)
                for n, each in enumerate(rules.contracts, 1)
            ],
            most=len(rules.contracts),
        ),
        menu("preset", _presets(fmt, rules, last)),
        menu("jokers", [option(fmt("house-jokers", count=n), n, n == rules.jokers) for n in JOKER_CHOICES]),
        menu(
            "steals",
            [option(fmt("steals-unlimited"), _NONE, rules.steal_limit is None)]
            + [option(fmt("house-steals", count=n), n, n == rules.steal_limit) for n in STEAL_LIMITS],
        ),
        menu(
            "extras",
            [option(fmt(extra.key), name, extra.holds(rules)) for name, extra in EXTRAS.items()],
            least=0,
            most=len(EXTRAS),
        ),
        menu("pace", [option(fmt(f"pace-{pace}"), pace, pace is setup.pace) for pace in paces]),
        menu(
            "language",
            [option(fmt("language-host"), _NONE, not setup.language)]
            + [option(name, code, code == setup.language) for code, name in LANGUAGES.items()],
        ),
    ]


def chosen(setup: Setup, field: str, values: Sequence[str]) -> dict[str, object]:
    """What a choice in one of the selects changes in a setup."""
    changes: dict[str, object]
    try:
        match field, values:
            case "preset", [value] if value in PRESETS:
                changes = playing_all(PRESETS[value].contracts)
            case "preset", [value]:
                changes = adopting(rules_code.decode(value))
            case "rounds", _:
                changes = {"rounds": tuple(sorted(map(int, values)))}
            case "jokers", [value]:
                changes = {"jokers": int(value)}
            case "steals", [value]:
                changes = {"steal_limit": None if value == _NONE else int(value)}
            case "extras", _:
                changes = {
                    extra.field: getattr(STANDARD, extra.field) != (name in values)
                    for name, extra in EXTRAS.items()
                }
            case "pace", [value]:
                changes = {"pace": Pace(value)}
            case "level", [value]:
                changes = {"level": Level(value)}
            case "language", [value] if value in (_NONE, *LANGUAGES):
                changes = {"language": "" if value == _NONE else value}
            case _:
                raise Malformed
        setup.changed(changes)
    except ValueError:
        raise Malformed from None
    return changes


def house_rules(
    fmt: Formatter,
    player: PlayerView,
    last: Rules | None = None,
    note: str = "",
    change: Change | None = None,
) -> Screen:
    setup, table_id = player.table.setup, player.table.id
    heading = text(f"### {fmt('button-house-rules')}", small(fmt("setup-help")))
    deal = button(fmt("button-deal"), control("deal", table_id), Style.BLUE)
    more = row(
        button(fmt("button-own-rounds"), control("rounds", table_id)),
        button(fmt("button-paste-code"), control("paste", table_id)),
    )
    code = text(small(fmt("rules-code")), f"`{rules_code.encode(setup.rules)}`")
    menus = selects(fmt, setup, last, "set", table_id)
    undo = undo_button(fmt, change, setup.rules, "setback", table_id, "setup")
    return Screen(
        box(
            GOLD,
            heading,
            *menus,
            code if setup.rules != STANDARD else None,
            text(note),
            more,
            row(deal, undo),
        )
    )


def mending(fmt: Formatter, stored: Rules) -> str:
    """What `reach.mended` changes in these rules, if anything."""
    return "\n".join(fmt("round-mended", **each._asdict()) for each in reach.beyond_reach(stored))


def last_rules_offer(fmt: Formatter, player: PlayerView, last: Rules, change: Change | None = None) -> Screen:
    if player.table.setup.rules == reach.mended(last):
        used = text(fmt("last-rules-used"), mending(fmt, last), small(fmt("panel-lobby")))
        undo = undo_button(fmt, change, player.table.setup.rules, "setback", player.table.id, "last")
        return Screen(box(GREY, used, row(undo)))
    use = button(fmt("button-use-last"), control("lastrules", player.table.id), Style.BLUE)
    return Screen(box(GREY, text(fmt("last-rules-offer"), small(fmt.rules(last))), row(use)))


def server_defaults(
    fmt: Formatter,
    setup: Setup,
    last: Rules | None = None,
    change: Change | None = None,
    *,
    server: bool = True,
) -> Screen:
    heading = text(
        f"### {fmt('button-defaults' if server else 'button-defaults-here')}", small(fmt("defaults-help"))
    )
    back = row(
        button(fmt("button-threads"), control("night")) if server else None,
        button(fmt("button-daily-post"), control("dailysetup")) if server else None,
        button(fmt("button-back"), control("settings")),
        undo_button(fmt, change, setup.rules, "defaultback"),
    )
    return Screen(
        box(GOLD, heading, *selects(fmt, setup, last, "default"), level_select(fmt, setup, "default"), back)
    )


def threads_and_calls(fmt: Formatter, calls: ThreadsAndCalls, *, silent_role: bool = False) -> Screen:
    places = [
        option(fmt(key), int(on), on == calls.threads)
        for on, key in enumerate(("calls-channel", "calls-thread"))
    ]
    return Screen(
        box(
            GOLD,
            text(f"### {fmt('button-threads')}"),
            select(fmt("calls-channel"), control("nightset", "threads"), places),
            text(small(fmt("calls-role-help", count=CALL_EVERY // 60))),
            text(fmt("calls-role-silent")) if silent_role else None,
            role_select(fmt("calls-role"), control("nightset", "role"), calls.call_role),
            row(button(fmt("button-back"), control("defaults"))),
        )
    )


def preferences(fmt: Formatter, own: Preferences, *, manager: bool, server: bool = True) -> Screen:
    def switch(field: str, labels: dict[bool | None, str], value: bool | None) -> Block:
        options = [option(fmt(key), _SWITCH[each], each is value) for each, key in labels.items()]
        return select(options[0]["label"], control("prefer", field), options)

    waits = [option(fmt(f"wait-{wait}"), wait, wait is own.wait) for wait in Wait]
    speeds = [option(fmt(f"speed-{speed}"), speed, speed is own.speed) for speed in Speed]
    looks = [
        switch("colours", {False: "look-four-colours", True: "look-two-colours"}, own.two_colours),
        switch("size", {False: "look-normal-size", True: "look-large"}, own.large_cards),
    ]
    return Screen(
        box(
            GREY,
            text(f"### {fmt('settings-title')}", fmt("settings-wait")),
            select(fmt("wait-helps"), control("prefer", "wait"), waits),
            text(fmt("settings-speed")),
            select(fmt("speed-calm"), control("prefer", "speed"), speeds),
            text(fmt("settings-look")),
            switch(
                "sort", {None: "sort-by-goal", False: "button-by-suit", True: "button-by-rank"}, own.by_rank
            ),
            switch("text", {False: "look-pictures", True: "look-text"}, own.text_only),
            *(() if own.text_only else looks),
            row(
                button(fmt("button-defaults" if server else "button-defaults-here"), control("defaults"))
                if manager
                else None,
                button(fmt("button-test-channel"), control("test", "start")) if manager else None,
            ),
        )
    )


def preferred(own: Preferences, field: str, values: Sequence[str]) -> Preferences:
    match field, values:
        case "wait", [value] if value in list(Wait):
            return replace(own, wait=Wait(value))
        case "sort", [value]:
            return replace(own, by_rank=None if value == _NONE else value == "1")
        case "text", [value]:
            return replace(own, text_only=value == "1")
        case "colours", [value]:
            return replace(own, two_colours=value == "1")
        case "size", [value]:
            return replace(own, large_cards=value == "1")
        case "speed", [value] if value in list(Speed):
            return replace(own, speed=Speed(value))
    raise Malformed


def confirmation(fmt: Formatter, question: str, yes: str, verb: str, *args: object) -> Screen:
    buttons = row(
        button(yes, control(verb, *args), Style.RED), button(fmt("button-cancel"), control("cancel"))
    )
    return Screen(box(GREY, text(question), buttons))
