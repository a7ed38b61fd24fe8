"""A night's private pages for anyone: where one stands, the full standings, and past nights."""

from collections.abc import Container, Mapping, Sequence

from cogs.screens.blocks import (
    GOLD,
    GREY,
    Screen,
    Style,
    box,
    button,
    divider,
    row,
    small,
    text,
)
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter, timestamp
from cogs.screens.night.view import Names, NightView, fitted, join_button, standing_line, terms, when
from cogs.screens.results.boards import page_buttons
from game.night import schedule, scoring
from game.night.night import Attendance, Night, Stage
from game.night.progress import Progress

STANDINGS_PAGE = 20
HISTORY_PAGE = 5
_PODIUM_LINES = 4


def own_status(fmt: Formatter, night: Night, user_id: int, tables: Mapping[int, Progress] = {}) -> str:
    own, match = night.entrant_of(user_id), night.match_of(user_id)
    if own and own.attendance is Attendance.REMOVED:
        return fmt("night-you-removed")
    table = tables.get(match.table_id) if match else None
    if own and own.is_coming and table and user_id not in table.players:
        return fmt(
            "night-you-asked-on" if own.asked_on and night.has_game_to_come else "night-you-left-table"
        )
    if own and not own.is_coming and match and table and user_id in table.players:
        return fmt("night-you-finish", place=f"<#{match.thread_id}>")
    if own and match and own.is_coming:
        return (
            fmt("night-you-seated", place=f"<#{match.thread_id}>")
            if match.thread_id
            else fmt("night-you-opening")
        )
    if own is None or not own.is_coming:
        return fmt("night-you-left" if own else "night-you-out")
    if night.stage is Stage.SIGN_UP:
        return fmt("night-you-signed-up", count=schedule.CHECK_IN // 60)
    if not night.has_game_to_come:
        return fmt("night-you-done")
    return fmt("night-you-here" if own.attendance is Attendance.HERE else "night-you-expected")


def _how_points(fmt: Formatter) -> str:
    return small(f"{fmt('night-how-points', count=scoring.WIN)} {fmt('night-tie-break')}")


def _how(fmt: Formatter, night: Night) -> str:
    applies = {
        "night-how": True,
        "night-how-later": night.game_count > 1,
        "night-how-limit": night.programme.minutes,
    }
    return " ".join(fmt(key) for key in applies if applies[key])


def more(fmt: Formatter, view: NightView, user_id: int, *, moderator: bool) -> Screen:
    night, own = view.night, view.night.entrant_of(user_id)
    is_in = own and (own.attendance is Attendance.HERE or (own.is_coming and night.stage is Stage.SIGN_UP))
    may_join = night.has_game_to_come and not is_in and not (own and own.attendance is Attendance.REMOVED)
    return Screen(
        box(
            GOLD,
            text(
                f"### 🌙 {fmt('night-title')}",
                when(fmt, night) if night.stage is Stage.SIGN_UP else "",
                *terms(fmt, night),
            ),
            divider(),
            text(_how(fmt, night), _how_points(fmt)),
            divider(),
            text(own_status(fmt, night, user_id, view.progress)),
            row(
                join_button(fmt, night) if may_join else None,
                button(fmt("button-leave"), control("nightleave", night.id))
                if own and own.is_coming
                else None,
                button(fmt("button-all-standings"), control("nightresult", night.id, 0))
                if scoring.standings(night, view.hidden)
                else None,
                button(fmt("button-organise"), control("nightpage", night.id, "main")) if moderator else None,
            ),
        )
    )


def confirm_leaving(fmt: Formatter, night: Night) -> Screen:
    buttons = row(
        button(fmt("button-leave-now"), control("nightquit", night.id, "now"), Style.RED),
        button(fmt("button-leave-after"), control("nightquit", night.id, "after"))
        if night.has_game_to_come
        else None,
        button(fmt("button-cancel"), control("cancel")),
    )
    return Screen(box(GREY, text(fmt("night-confirm-leave")), buttons))


def standings(fmt: Formatter, view: NightView, page: int) -> Screen:
    night, ranked = view.night, scoring.standings(view.night, view.hidden)
    page = min(page, max(0, len(ranked) - 1) // STANDINGS_PAGE)
    shown, has_more = (
        ranked[page * STANDINGS_PAGE :][:STANDINGS_PAGE],
        len(ranked) > (page + 1) * STANDINGS_PAGE,
    )
    back = control("nightmore", night.id) if night.is_open else control("nights", 0)
    buttons = row(
        *page_buttons(fmt, page, has_more, "nightresult", night.id),
        button(fmt("button-back" if night.is_open else "button-nights"), back),
    )

    def render(names: Names) -> Screen:
        heading = f"### 🌙 {fmt('night-standings')}", small(timestamp(night.starts_at, "D"))
        lines = [standing_line(fmt, names, each, by_game=True) for each in shown]
        return Screen(box(GOLD, text(*heading, *lines), divider(), text(_how_points(fmt)), buttons))

    return fitted(fmt, night, render)


def history(
    fmt: Formatter, nights: Sequence[Night], hidden: Container[int], page: int, has_more: bool
) -> Screen:
    blocks = [text(f"## 🌙 {fmt('button-nights')}", "" if nights else fmt("night-none-played"))]
    for night in nights:
        names, ranked = Names(fmt, night), scoring.standings(night, hidden)
        facts = f"{fmt('games', count=len(night.games))} · {fmt('players', count=len(night.seated_ever()))}"
        lines = [standing_line(fmt, names, each) for each in scoring.podium(ranked)[:_PODIUM_LINES]]
        heading = f"**{timestamp(night.starts_at, 'f')}**"
        all_of_it = button(fmt("button-all-standings"), control("nightresult", night.id, 0))
        blocks += [divider(), text(heading, small(facts), *lines), row(all_of_it)]
    back = button(fmt("button-back"), control("history", 0))
    return Screen(box(GOLD, *blocks, row(*page_buttons(fmt, page, has_more, "nights"), back)))
