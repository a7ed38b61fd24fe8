"""Score sheets and final standings."""

from collections.abc import Iterable
from itertools import accumulate

from cogs.screens import art
from cogs.screens.blocks import GOLD, Screen, Style, Upload, box, button, picture, row, small, text
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter
from cogs.screens.table import parts
from game.table.seats import Presence
from game.table_view import Status, TableView

_GIVERS_NAMED = 4
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def place_mark(place: int | None) -> str:
    return "▫️" if place is None else _MEDALS.get(place, f"`{place}`")


def score_lines(fmt: Formatter, place: int | None, name: str, points: Iterable[int], away: bool) -> str:
    """One player's total, with each round beneath."""
    rounds = list(points)
    line = f"{place_mark(place)} **{name}** · {fmt('points', count=sum(rounds))}"
    if away:
        line += f" · {fmt('was-away')}"
    return line if len(rounds) < 2 else f"{line}\n{small(' + '.join(map(str, rounds)))}"


def _remark(fmt: Formatter, table: TableView, index: int) -> str:
    """Why a seat's place, or what it counts for, is not what its points say."""
    seat = table.seats[index]
    if table.status is not Status.FINISHED:
        return ""
    if seat.away or seat.forgotten:
        return fmt("standing-idle" if seat.presence is Presence.IDLE else "standing-left")
    for credit in table.credits:
        if seat.is_person and credit.user_id == seat.user_id:
            keys = ["standing-stood-in"] * credit.stood_in_for + ["standing-late"] * (not credit.rated)
            keys += ["standing-removed-another"] * (not (credit.may_rise or credit.stood_in_for))
            return " ".join(fmt(key) for key in keys)
    return ""


def standings_lines(fmt: Formatter, table: TableView) -> list[str]:
    finished = table.status is Status.FINISHED
    places, points = table.places(), [sheet.points for sheet in table.sheets]
    lines = []
    for index in sorted(range(len(table.seats)), key=(places if finished else table.totals()).__getitem__):
        place, name = places[index] if finished else None, fmt.name(table.seats[index])
        lines += [
            score_lines(fmt, place, name, (each[index] for each in points), False),
            small(_remark(fmt, table, index)),
        ]
    givers = [
        credit
        for credit in table.credits
        if credit.away and credit.user_id and table.seat_of(credit.user_id) is None
    ]
    names = fmt.listed(
        [fmt.person(credit.name) for credit in givers[:_GIVERS_NAMED]] + ["…"] * (len(givers) > _GIVERS_NAMED)
    )
    return [*lines, small(fmt("standing-gave", names=names)) if givers else ""]


def outcome(fmt: Formatter, table: TableView, index: int) -> str:
    sheet = table.sheets[index]
    if sheet.winner is None:
        return fmt("round-blocked")
    seat = table.seats[sheet.winner]
    came_later = seat.since.rounds > index % len(table.sheets)
    return fmt("round-won", name=fmt("seat-taken-by", name=fmt.name(seat)) if came_later else fmt.name(seat))


def winners(fmt: Formatter, table: TableView) -> str:
    unearned = {credit.user_id for credit in table.credits if credit.user_id and not credit.won}
    firsts = [seat for seat, place in zip(table.seats, table.places(), strict=True) if place == 1]
    names = [
        fmt("seat-of", name=fmt.name(seat)) if seat.user_id in unearned else fmt.name(seat) for seat in firsts
    ]
    return fmt("winners", count=len(names), names=fmt.listed(names))


def round_sheet(fmt: Formatter, table: TableView, index: int) -> Screen:
    sheet, points = table.sheets[index], [sheet.points for sheet in table.sheets[: index + 1]]
    totals, melds = [sum(each) for each in zip(*points, strict=True)], parts.melds_by_owner(sheet)

    def render(fmt: Formatter) -> Screen:
        lines = [f"### 📋 {parts.round_title(fmt, table, sheet.number)}", outcome(fmt, table, index)]
        for seat in sorted(range(len(totals)), key=totals.__getitem__):
            name, left = fmt.name(table.seats[seat]), fmt.cards(sheet.hands[seat])
            lines.append(fmt("sheet-line", name=name, points=points[-1][seat], total=totals[seat]))
            lines += [
                *parts.packed_melds(fmt, melds.get(seat, ())),
                left and small(fmt("sheet-left", cards=left)),
            ]
        return Screen(box(GOLD, text(*lines)))

    return fmt.fit(render)


def scores(fmt: Formatter, table: TableView) -> Screen:
    title = fmt(table.kind.title) if table.kind.title else fmt("scores-title", count=len(table.sheets))
    lines = standings_lines(fmt, table) if table.sheets else [fmt("scores-none")]
    return Screen(box(GOLD, text(f"### 📋 {title}", *lines)))


def final(fmt: Formatter, table: TableView) -> Screen:
    series = tuple(
        (
            fmt.plain_name(seat),
            tuple(accumulate((sheet.points[index] for sheet in table.sheets), initial=0)),
        )
        for index, seat in enumerate(table.seats)
    )
    labels = ("", *(str(sheet.number) for sheet in table.sheets))
    chart = (
        None if fmt.text_only else Upload("totals.png", art.line_chart, (series, labels, fmt("chart-totals")))
    )
    alt = f"{fmt('alt-chart', title=fmt('chart-totals'))} " + "; ".join(
        f"{n}: {', '.join(map(str, each[1:]))}" for n, each in series
    )
    rematch = button(fmt("button-rematch"), control("rematch", table.id), Style.BLUE)
    blocks = box(
        GOLD,
        text(f"## 🏆 {winners(fmt, table)}", *standings_lines(fmt, table)),
        chart and picture(chart, alt),
        text(parts.way_home(fmt, table)),
        row(
            None if table.kind.home_channel else rematch,
            button(fmt("button-leaderboard"), control("leaders")),
            parts.review_button(fmt, table),
        ),
    )
    return Screen(blocks, chart)
