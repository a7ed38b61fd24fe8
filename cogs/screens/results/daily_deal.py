"""The daily deal's page, and the result that can be shared. Neither names a card."""

from datetime import UTC, datetime
from typing import NamedTuple

from cogs.screens.blocks import (
    GOLD,
    Block,
    Screen,
    Style,
    box,
    button,
    divider,
    option,
    row,
    select,
    small,
    text,
)
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter, escape, timestamp
from cogs.screens.table.sheets import place_mark
from game.table.days import DAY, day_of
from game.table.kind import DailyDeal
from storage.daily import Board, Earlier, Try


class Day(NamedTuple):
    """One day, for one reader."""

    deal: DailyDeal
    commitment: str
    own: Try | None
    running: bool  # The reader's try is under way.
    streak_before: int
    board: Board
    day_before: int | None  # The latest earlier one with a deal.
    earlier: list[Earlier]


def date(day: int) -> str:
    return datetime.fromtimestamp(day * DAY, UTC).date().isoformat()


def heading(fmt: Formatter, deal: DailyDeal) -> list[str]:
    goal = deal.rules.goal(deal.rules.rounds[0])
    return [f"### 📅 {fmt('daily-title')} · {date(deal.day)}", f"🎯 **{fmt.goal(goal)}**"]


def score(fmt: Formatter, points: int, turns: int | None) -> str:
    return fmt("points", count=points) if turns is None else fmt("daily-out", count=turns)


def result(fmt: Formatter, deal: DailyDeal, own: Try) -> list[str]:
    assert own.points is not None
    mark = (
        "🟩" if own.points < deal.par or own.turns is not None else "🟨" if own.points == deal.par else "🟥"
    )
    return [
        f"🎬 Hollywood {date(deal.day)}",
        f"{mark} {score(fmt, own.points, own.turns)} · {fmt('daily-par-short', count=deal.par)}",
        f"🔥 {fmt('daily-streak', count=own.streak)}",
    ]


def posted(fmt: Formatter, deal: DailyDeal, own: Try, name: str) -> Screen:
    play = button(fmt("daily-title"), control("daily", "new"), Style.BLUE)
    return Screen(box(GOLD, text(f"**{escape(name)}**", *result(fmt, deal, own)), row(play)))


def _standing(fmt: Formatter, day: Day, now: float) -> list[str]:
    deal, own = day.deal, day.own
    if own is None and now < deal.ends_at:
        streak = f"🔥 {fmt('daily-keep-streak', count=day.streak_before)}" if day.streak_before else ""
        return [fmt("daily-about", when=timestamp(deal.ends_at)), streak]
    if own is None:
        return [fmt("daily-missed")]
    if own.points is None:
        return [
            fmt("daily-running", when=timestamp(deal.closes_at)) if day.running else fmt("daily-no-score")
        ]
    everywhere = fmt("daily-everywhere", number=day.board.own_place or 0, count=day.board.everyone)
    return ["```", *result(fmt, deal, own), "```", small(everywhere) if day.board.everyone > 1 else ""]


def _next_deal(fmt: Formatter, day: Day, now: float) -> str:
    if now >= day.deal.ends_at:
        return fmt("daily-newer")
    return fmt("daily-next", when=timestamp(day.deal.ends_at)) if day.own and not day.running else ""


def _step_back(fmt: Formatter, day: Day) -> Block | None:
    if (before := day.day_before) is None:
        return None
    label = fmt("button-day-before") if before == day.deal.day - 1 else f"‹ {date(before)}"
    return button(label, control("daily", before))


def _earlier(fmt: Formatter, days: list[Earlier]) -> Block | None:
    def outcome(own: Try | None) -> str:
        if own is None or own.points is None:
            return fmt("daily-not-finished" if own else "daily-not-played")
        return score(fmt, own.points, own.turns)

    options = [option(f"{date(each.day)} · {outcome(each.own)}", each.day) for each in days]
    return select(fmt("daily-earlier"), control("dailyearlier"), options) if options else None


def page(fmt: Formatter, day: Day, reader: int, now: float, *, may_post: bool) -> Screen:
    deal, own, revealed = day.deal, day.own, now >= day.deal.revealed_at
    board = [
        f"{place_mark(each.place)} **{escape(each.name)}** · {score(fmt, each.points, each.turns)}"
        + " 👈" * (each.user_id == reader)
        for each in day.board.entries
    ]
    closed = own and not (revealed or day.running)
    may_play = day.running or (own is None and now < deal.ends_at)
    return Screen(
        box(
            GOLD,
            text(
                *heading(fmt, deal),
                small(fmt("daily-par", count=deal.par)),
                small(fmt("commitment", code=day.commitment)),
            ),
            divider(),
            text(f"**{fmt('daily-board')}**", *(board or [small(fmt("daily-board-empty"))])),
            _earlier(fmt, day.earlier),
            row(
                _step_back(fmt, day),
                button(fmt("button-today"), control("daily", "today")) if deal.day < day_of(now) else None,
            ),
            divider(),
            text(
                *_standing(fmt, day, now),
                _next_deal(fmt, day, now),
                small(fmt("daily-review-opens", when=timestamp(deal.revealed_at))) if closed else "",
            ),
            row(
                button(
                    fmt("button-to-hand" if day.running else "button-daily-play"),
                    control("dailyplay", deal.day),
                    Style.BLUE,
                )
                if may_play
                else None,
                button(fmt("button-post"), control("dailypost", deal.day))
                if may_post and own and own.points is not None
                else None,
                button(fmt("button-review"), control("review", own.game_id)) if own and revealed else None,
            ),
        )
    )
