"""A server's daily post. It is read long after its deal has ended, so it gives dates and has no tense."""

from cogs.screens.blocks import GOLD, Screen, Style, box, button, divider, row, small, text
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter, escape, timestamp
from cogs.screens.results.daily_deal import date, heading, score
from cogs.screens.table.sheets import place_mark
from game.table.kind import DailyDeal
from storage.daily_news import News

_BEST, _STREAKS, _FINISHED = 3, 5, 20


def _and_more(fmt: Formatter, names: list[str], most: int) -> str:
    more = [fmt("daily-post-more", count=len(names) - most)] if len(names) > most else []
    return fmt.listed([*names[:most], *more])


def _best(fmt: Formatter, news: News) -> list[str]:
    if news.last_day is None:
        return []
    # Those who share a place are all named, as far as the board goes.
    lines = [
        f"{place_mark(each.place)} **{escape(each.name)}** · {score(fmt, each.points, each.turns)}"
        for each in news.best
        if each.place <= _BEST
    ]
    return [f"**{fmt('daily-post-best', date=date(news.last_day))}**", *lines]


def _streaks(fmt: Formatter, day: int, news: News) -> list[str]:
    lines = [
        f"🔥 **{escape(each.name)}** · {fmt('daily-streak', count=each.days)}"
        for each in news.streaks[:_STREAKS]
    ]
    return [f"**{fmt('daily-post-streaks', date=date(day))}**", *lines] if lines else []


def render(fmt: Formatter, deal: DailyDeal, news: News) -> Screen:
    finished = _and_more(fmt, [escape(name) for name in news.finished], _FINISHED)
    return Screen(
        box(
            GOLD,
            text(
                *heading(fmt, deal),
                small(fmt("daily-post-about", count=deal.par)),
                small(fmt("daily-post-last-start", when=timestamp(deal.ends_at, "f"))),
            ),
            divider() if news.last_day or finished else None,
            text(*_best(fmt, news)),
            text(*_streaks(fmt, deal.day, news)),
            text(f"**{fmt('daily-post-finished')}**", f"✅ {finished}") if finished else None,
            row(
                button(fmt("button-play-todays"), control("daily", "new"), Style.BLUE),
                button(fmt("button-deals-board"), control("daily", deal.day)),
            ),
        )
    )
