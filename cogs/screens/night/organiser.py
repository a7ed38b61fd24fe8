"""A night's private pages for moderators: the draft, its rules, and what can be done once it is posted."""

from collections.abc import Sequence
from typing import Any

from cogs.screens.blocks import (
    GOLD,
    GREY,
    MAX_OPTIONS,
    Block,
    Form,
    Screen,
    Style,
    box,
    button,
    chunks,
    option,
    row,
    select,
    small,
    text,
    text_field,
)
from cogs.screens.controls import Malformed, control
from cogs.screens.formatter import Formatter, escape, timestamp
from cogs.screens.night.view import Names, terms, when
from cogs.screens.options import setup as setup_ui
from game.night import schedule
from game.night.night import GAME_COUNTS, PACES, TIME_LIMITS, Attendance, Entrant, Night, Stage
from game.rules import Rules

_NO_LIMIT = "0"


def _to(fmt: Formatter, label: str, night: Night, page: str) -> Block:
    return button(fmt(label), control("nightpage", night.id, page))


def _act(
    fmt: Formatter, label: str, night: Night, act: str, detail: object = "", style: int = Style.BLUE
) -> Block:
    return button(fmt(label), control("nightdo", night.id, act, detail), style)


def _selects(fmt: Formatter, night: Night) -> list[Block]:
    now = night.programme
    games = [option(fmt("games", count=n), n, n == now.games) for n in GAME_COUNTS]
    limits = [option(fmt("night-limit", count=n), n, n == now.minutes) for n in TIME_LIMITS]
    limits.append(option(fmt("night-no-limit"), _NO_LIMIT, now.minutes is None))
    repeats = [option(fmt("night-once"), 0, not now.weekly), option(fmt("night-weekly"), 1, now.weekly)]
    menus = {"games": games, "minutes": limits, "weekly": repeats}
    return [
        select(each[0]["label"], control("nightplan", night.id, field), each) for field, each in menus.items()
    ]


def chosen(field: str, values: Sequence[str]) -> dict[str, Any]:
    """What a choice in one of the selects changes in a programme."""
    match field, values:
        case "games", [value] if value in map(str, GAME_COUNTS):
            return {field: int(value)}
        case "minutes", [value] if value in (_NO_LIMIT, *map(str, TIME_LIMITS)):
            return {field: int(value) or None}
        case "weekly", [value]:
            return {field: value == "1"}
    raise Malformed


def _draft(fmt: Formatter, night: Night) -> Screen:
    heading = text(f"### 🌙 {fmt('night-draft')}", when(fmt, night), *terms(fmt, night)[1:])
    return Screen(
        box(
            GOLD,
            heading,
            *_selects(fmt, night),
            text(small(fmt("night-draft-help", zone=escape(night.programme.zone)))),
            row(
                button(fmt("button-change-time"), control("nighttime", night.id)),
                _to(fmt, "button-house-rules", night, "rules"),
            ),
            row(
                _act(fmt, "button-post-night", night, "post"),
                _act(fmt, "button-cancel", night, "discard", style=Style.GREY),
            ),
        )
    )


def main(fmt: Formatter, night: Night) -> Screen:
    if night.stage is Stage.DRAFT:
        return _draft(fmt, night)
    game, undealt = len(night.games), not night.games
    state = when(fmt, night) if undealt else fmt("night-game-of", number=game, total=night.game_count)
    if night.stage in (Stage.GATHERING, Stage.WAITING):
        here, expected = night.attending(Attendance.HERE), night.attending(Attendance.EXPECTED)
        state = fmt(
            "night-organiser-count", count=len(here), total=len(here) + len(expected), number=game + 1
        )
    go = None
    if night.stage is Stage.SIGN_UP:
        go = _to(fmt, "button-start-early", night, "early")
    elif night.stage is not Stage.PLAYING:
        go = _act(fmt, "button-deal-now", night, "deal", game + 1)
    end = "button-last-game" if night.stage is Stage.PLAYING else "button-end-night"
    return Screen(
        box(
            GOLD,
            text(f"### 🌙 {fmt('button-organise')}", state, *terms(fmt, night)),
            *(_selects(fmt, night) if undealt else ()),
            row(
                button(fmt("button-change-time"), control("nighttime", night.id)),
                _to(fmt, "button-house-rules", night, "rules"),
            )
            if undealt
            else None,
            row(
                _to(fmt, end, night, "last") if game and night.has_game_to_come else None,
                _act(fmt, "button-stop-weekly", night, "once", style=Style.GREY)
                if game and night.programme.weekly
                else None,
            ),
            row(
                _to(fmt, "button-remove-player", night, "remove") if _removable(night) else None,
                _to(fmt, "button-cancel-night", night, "cancel"),
            ),
            row(go, button(fmt("button-back"), control("nightmore", night.id))),
        )
    )


def rules(fmt: Formatter, night: Night, last: Rules | None) -> Screen:
    selects = setup_ui.selects(fmt, night.programme.setup, last, "nightrule", night.id, paces=PACES)
    return Screen(
        box(
            GOLD,
            text(f"### {fmt('button-house-rules')}"),
            *selects,
            row(_to(fmt, "button-back", night, "main")),
        )
    )


def time_form(fmt: Formatter, night: Night, longest: int) -> Form:
    zone = text_field(fmt("night-form-zone"), "zone", "Stockholm", longest)
    zone["component"]["value"] = night.programme.zone
    fields = [text_field(fmt("night-form-time"), "time", fmt("night-form-example"), longest), zone]
    return Form(fmt("button-change-time"), control("nighttimed", night.id), fields)


def _question(fmt: Formatter, night: Night, question: str, *answers: Block | None) -> Screen:
    return Screen(box(GREY, text(question), row(*answers, _to(fmt, "button-back", night, "main"))))


def confirm_move(fmt: Formatter, night: Night, starts_at: float) -> Screen:
    question = fmt("night-confirm-move", when=timestamp(starts_at, "F"))
    question += f" {fmt('night-only-this-week')}" * night.programme.weekly
    return _question(fmt, night, question, _act(fmt, "button-move-night", night, "move", int(starts_at)))


def confirm_early(fmt: Formatter, night: Night) -> Screen:
    question = fmt("night-confirm-early", count=schedule.SHORTEST_CHECK_IN // 60)
    return _question(fmt, night, question, _act(fmt, "button-open-check-in", night, "early"))


def confirm_last(fmt: Formatter, night: Night) -> Screen:
    game = len(night.games)
    yes = _act(fmt, "button-yes-last", night, "last", game, Style.RED)
    question = fmt("night-confirm-last", number=game) if night.unfinished else fmt("night-confirm-end")
    return _question(fmt, night, question, yes)


def confirm_cancel(fmt: Formatter, night: Night) -> Screen:
    weekly, game = night.programme.weekly, len(night.games)
    question = fmt("night-confirm-cancel-begun" if game else "night-confirm-cancel")
    question += f" {fmt('night-games-go-on')}" * bool(night.unfinished)
    return _question(
        fmt,
        night,
        question,
        _act(
            fmt,
            "button-cancel-this-week" if weekly else "button-cancel-night",
            night,
            "cancel",
            game,
            Style.RED,
        ),
        _act(fmt, "button-cancel-all-weeks", night, "cancelall", game, Style.RED) if weekly else None,
    )


def _removable(night: Night) -> list[Entrant]:
    return [each for each in night.entrants if each.user_id and each.attendance is not Attendance.REMOVED]


def choose_removal(fmt: Formatter, night: Night) -> Screen:
    names = Names(fmt, night)
    people = sorted(_removable(night), key=lambda each: names.plain(each).casefold())
    selects = [
        select(
            fmt("night-pick-player") + (f": {names.plain(part[0])} …" if len(people) > MAX_OPTIONS else ""),
            control("nightpick", night.id, index),
            [option(names.plain(each), each.user_id) for each in part],
        )
        for index, part in enumerate(chunks(people, MAX_OPTIONS))
    ]
    return Screen(
        box(
            GREY,
            text(f"### {fmt('button-remove-player')}"),
            *selects,
            row(_to(fmt, "button-back", night, "main")),
        )
    )


def confirm_removal(fmt: Formatter, night: Night, entrant: Entrant) -> Screen:
    question = fmt("night-confirm-remove", name=Names(fmt, night)(entrant))
    return _question(
        fmt, night, question, _act(fmt, "button-remove-player", night, "remove", entrant.user_id, Style.RED)
    )
