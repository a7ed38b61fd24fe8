"""Whether someone is improving: the part of their statistics that only they may see."""

from collections.abc import Sequence

from cogs.screens import art
from cogs.screens.blocks import Block, Screen, Upload, divider, picture, small, text
from cogs.screens.formatter import Formatter
from game.records import trend
from game.records.tally import Tally
from storage.tallies import Recent


def _trend(fmt: Formatter, tallies: Sequence[Tally]) -> str:
    found = trend.trend(tallies)
    if found is trend.Trend.TOO_FEW:
        return fmt("progress-too-few", count=trend.FEWEST_GAMES)
    if found is trend.Trend.UNCLEAR:
        return fmt("progress-unclear")
    older, newer = trend.halves(tallies)
    before, lately = (round(trend.per_round(half), 1) for half in (older, newer))
    return fmt(f"progress-{found}", lately=lately, count=len(newer), before=before, number=len(older))


def _habit(fmt: Formatter, habit: trend.Habit) -> Block:
    key, lesson = "progress-habit-tied" if habit.tied else "progress-habit", habit.lesson
    return text(
        fmt(key, what=fmt(f"lesson-{lesson}"), count=habit.times, total=habit.mistakes),
        fmt("progress-tip", tip=fmt(f"lesson-tip-{lesson}")),
    )


def _game_by_game(fmt: Formatter, tallies: Sequence[Tally]) -> tuple[Block, Upload | None]:
    values = tuple(round(each.per_round) for each in tallies)
    in_words = fmt("progress-by-game", figures=", ".join(map(str, values)))
    if fmt.text_only:
        return text(in_words), None
    labels = fmt("chart-progress"), fmt("chart-oldest"), fmt("chart-newest")
    chart = Upload("mistakes.png", art.bar_chart, (values, *labels))
    return picture(chart, in_words), chart


def section(fmt: Formatter, recent: Recent, *, working: bool) -> Screen | None:
    """No figure is shown while a game is missing from it. `working` says that the rest are on their way."""
    title, tallies = f"### {fmt('progress-title')}", recent.tallies
    if recent.untallied:
        return Screen([divider(), text(title, fmt("progress-working" if working else "progress-later"))])
    if not tallies:
        return None
    if not (habit := trend.habit(tallies)):
        blocks, chart = [text(title, fmt("progress-clean", count=len(tallies)))], None
    else:
        average = fmt("progress-average", average=round(trend.per_round(tallies), 1), count=len(tallies))
        by_game, chart = _game_by_game(fmt, tallies) if len(tallies) > 1 else ({}, None)
        blocks = [text(title, average, _trend(fmt, tallies)), by_game, _habit(fmt, habit)]
    return Screen([divider(), *blocks, text(small(fmt("progress-scope")))], chart)
