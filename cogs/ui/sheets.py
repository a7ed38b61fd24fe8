"""Score sheets and final standings."""

from collections.abc import Iterable
from itertools import accumulate

from cogs import art
from cogs.ui import parts
from cogs.ui.blocks import GOLD, Screen, Style, Upload, box, button, picture, row, small, text
from cogs.ui.controls import control
from cogs.ui.voice import Voice
from game.table import Status, Table

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def place_mark(place: int | None) -> str:
    return "▫️" if place is None else _MEDALS.get(place, f"`{place}`")


def score_lines(voice: Voice, place: int | None, name: str, points: Iterable[int], away: bool) -> str:
    """One player's total, with each round beneath."""
    rounds = list(points)
    line = f"{place_mark(place)} **{name}** · {voice('points', count=sum(rounds))}"
    if away:
        line += f" · {voice('was-away')}"
    return line if len(rounds) < 2 else f"{line}\n{small(' + '.join(map(str, rounds)))}"


def standings_lines(voice: Voice, table: Table) -> list[str]:
    finished = table.status is Status.FINISHED
    places, points = table.places(), [sheet.points for sheet in table.sheets]
    order = sorted(range(len(table.seats)), key=(places if finished else table.totals()).__getitem__)
    return [
        score_lines(
            voice,
            places[index] if finished else None,
            voice.name(table.seats[index]),
            (each[index] for each in points),
            table.seats[index].away or table.seats[index].forgotten,
        )
        for index in order
    ]


def outcome(voice: Voice, table: Table, index: int) -> str:
    sheet = table.sheets[index]
    if sheet.winner is None:
        return voice("round-blocked")
    return voice("round-won", name=voice.name(table.seats[sheet.winner]))


def winners(voice: Voice, table: Table) -> str:
    names = [voice.name(seat) for seat, place in zip(table.seats, table.places(), strict=True) if place == 1]
    return voice("winners", count=len(names), names=voice.listed(names))


def round_sheet(voice: Voice, table: Table, index: int) -> Screen:
    points = [sheet.points for sheet in table.sheets[: index + 1]]
    totals = [sum(each) for each in zip(*points, strict=True)]
    lines = [
        voice("sheet-line", name=voice.name(table.seats[seat]), points=points[-1][seat], total=totals[seat])
        for seat in sorted(range(len(totals)), key=totals.__getitem__)
    ]
    title = parts.round_title(voice, table, table.sheets[index].number)
    return Screen(box(GOLD, text(f"### 📋 {title}", outcome(voice, table, index), *lines)))


def scores(voice: Voice, table: Table) -> Screen:
    lines = standings_lines(voice, table) if table.sheets else [voice("scores-none")]
    return Screen(box(GOLD, text(f"### 📋 {voice('scores-title', count=len(table.sheets))}", *lines)))


def final(voice: Voice, table: Table) -> Screen:
    series = tuple(
        (
            voice.plain_name(seat),
            tuple(accumulate((sheet.points[index] for sheet in table.sheets), initial=0)),
        )
        for index, seat in enumerate(table.seats)
    )
    labels = ("", *(str(sheet.number) for sheet in table.sheets))
    chart = (
        None
        if voice.text_only
        else Upload("totals.png", art.line_chart, (series, labels, voice("chart-totals")))
    )
    alt = f"{voice('chart-totals')}. " + "; ".join(
        f"{n}: {', '.join(map(str, each[1:]))}" for n, each in series
    )
    blocks = box(
        GOLD,
        text(f"## 🏆 {winners(voice, table)}", *standings_lines(voice, table)),
        chart and picture(chart, alt),
        row(
            button(voice("button-rematch"), control("rematch", table.id), Style.GREEN),
            button(voice("button-leaderboard"), control("leaders")),
        ),
    )
    return Screen(blocks, chart)
