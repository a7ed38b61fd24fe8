"""A night's public message: the sign-up, the check-in, the live standings and the podium."""

from itertools import groupby

from cogs.screens import art
from cogs.screens.blocks import (
    FELT,
    GOLD,
    GREY,
    Block,
    Screen,
    Upload,
    box,
    button,
    divider,
    picture,
    row,
    small,
    text,
)
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter, timestamp
from cogs.screens.night.view import Names, NightView, fitted, join_button, standing_line, terms, when
from game.night import schedule, scoring
from game.night.night import Attendance, Ending, Entrant, Match, Night, Stage

_STANDINGS_SHOWN = 16
_NAMED_IN_HEADING = 4


def render(fmt: Formatter, view: NightView) -> Screen:
    night = view.night
    if night.ending is Ending.PLAYED:
        return fitted(fmt, night, lambda names: _podium(fmt, view, names))
    if night.ending:
        heading = f"## 🌙 {fmt('night-title')}", small(timestamp(night.starts_at, "D"))
        return Screen(box(GREY, text(*heading, fmt(f"night-ended-{night.ending}"), _series(fmt, night))))
    return fitted(fmt, night, lambda names: _running(fmt, view, names))


def _series(fmt: Formatter, night: Night) -> str:
    if night.programme.weekly:
        return small(fmt("night-series-goes-on"))
    return small(fmt("night-series-stopped") if night.idle_weeks >= schedule.IDLE_WEEKS else "")


def _group(fmt: Formatter, key: str, names: Names, entrants: list[Entrant]) -> str:
    return fmt(key, count=len(entrants), names=names.listed(entrants)) if entrants else ""


def _status(fmt: Formatter, night: Night) -> list[str]:
    if night.stage is Stage.SIGN_UP:
        return [when(fmt, night), fmt("night-pitch", count=schedule.CHECK_IN // 60)]
    key = "night-waiting-again" if night.games else "night-waiting"
    if night.stage is Stage.GATHERING:
        key = "night-break" if night.games else "night-check-in"
    return [fmt(key, when=timestamp(night.deadline or 0), number=len(night.games) + 1)]


def _people(fmt: Formatter, night: Night, names: Names) -> list[str]:
    here, expected = night.attending(Attendance.HERE), night.attending(Attendance.EXPECTED)
    if night.stage is Stage.SIGN_UP:
        return [_group(fmt, "night-signed-up", names, expected) or fmt("night-nobody-yet")]
    if night.stage is Stage.PLAYING:
        seated = {number for match in night.games[-1] for number in match.seats}
        late = [each for each in here if each.number not in seated and night.has_game_to_come]
        return [_group(fmt, "night-latecomers", names, late)]
    return [_group(fmt, "night-here", names, here), _group(fmt, "night-not-here", names, expected)]


def _table(fmt: Formatter, view: NightView, names: Names, number: int, match: Match) -> str:
    progress = view.progress.get(match.table_id)
    totals: tuple[int, ...] = ()
    state = fmt("night-table-opening" if match.thread_id is None else "night-table-playing")
    if match.outcome:
        state = fmt("night-table-done")
        totals = tuple(seat.total for seat in match.outcome.seats) if match.outcome.rounds else ()
    elif progress:
        state = fmt("night-table-round", number=progress.step, total=progress.rounds)
        state += f", {fmt('tables-paused')}" if progress.paused else ""
        totals = progress.totals if progress.step > 1 else ()
    seats = [names(each) for each in view.night.seated_at(match)]
    if totals:
        seats = [
            f"{name}\N{NO-BREAK SPACE}({total})" for total, name in sorted(zip(totals, seats, strict=True))
        ]
    place = f"<#{match.thread_id}>" if match.thread_id else fmt("night-thread", number=number)
    return f"{place} · {state}\n{small(' · '.join(seats))}"


def _standings(
    fmt: Formatter, names: Names, ranked: list[scoring.Standing], *, by_game: bool = False
) -> list[str]:
    lines = [standing_line(fmt, names, each, by_game=by_game) for each in ranked[:_STANDINGS_SHOWN]]
    more = len(ranked) - len(lines)
    return [*lines, small(fmt("night-more", count=more) if more else "")]


def _running(fmt: Formatter, view: NightView, names: Names) -> Screen:
    night, title = view.night, f"## 🌙 {fmt('night-title')}"
    blocks: list[Block | None]
    if night.stage is Stage.PLAYING:
        tables = [_table(fmt, view, names, *each) for each in enumerate(night.games[-1], 1)]
        stuck = view.threads_refused and night.deadline
        blocks = [
            text(
                title, f"**{fmt('night-game-of', number=len(night.games), total=night.game_count)}**", *tables
            ),
            text(fmt("night-no-threads", when=timestamp(stuck)) if stuck else ""),
        ]
    else:
        blocks = [text(title, *_status(fmt, night), *([] if night.games else terms(fmt, night)))]
    if ranked := scoring.standings(night, view.hidden):
        heading = f"### {fmt('night-standings')}", small(fmt("night-standings-help"))
        blocks += [divider(), text(*heading, *_standings(fmt, names, ranked))]
    if people := text(*_people(fmt, night, names)):
        blocks += [divider(), people]
    buttons = row(
        join_button(fmt, night),
        button(fmt("button-leave"), control("nightleave", night.id)),
        button(fmt("button-more"), control("nightmore", night.id)),
    )
    return Screen(box(FELT if night.stage is Stage.PLAYING else GOLD, *blocks, buttons))


def winners(fmt: Formatter, names: Names, ranked: list[scoring.Standing]) -> str:
    firsts = [names(each.entrant) for each in scoring.podium(ranked) if each.place == 1]
    if not 0 < len(firsts) <= _NAMED_IN_HEADING:
        return fmt("night-many-winners", count=len(firsts)) if firsts else fmt("night-no-winner")
    return fmt("night-winners", count=len(firsts), names=fmt.listed(firsts))


def _tie_break(fmt: Formatter, ranked: list[scoring.Standing]) -> str:
    """Only where it has decided a step of the podium."""
    decided = any(
        each.points == other.points and each.place < other.place and other.has_played
        for each in scoring.podium(ranked)
        for other in ranked
    )
    return small(fmt("night-tie-break") if decided else "")


def _podium(fmt: Formatter, view: NightView, names: Names) -> Screen:
    night, ranked = view.night, scoring.standings(view.night, view.hidden)
    steps = []
    for place, tied in groupby(scoring.podium(ranked), lambda each: each.place):
        sharing = list(tied)
        steps.append(
            (
                place,
                tuple(names.plain(each.entrant) for each in sharing),
                fmt("points", count=sharing[0].points),
            )
        )
    upload = (
        Upload("podium.png", art.podium_picture, (tuple(steps), fmt("night-event")))
        if steps and not fmt.text_only
        else None
    )
    alt = " ".join(
        [fmt("night-podium-alt"), *(f"{place}: {', '.join(who)}, {points}." for place, who, points in steps)]
    )
    blocks = box(
        GOLD,
        text(
            f"## 🏆 {winners(fmt, names, ranked)}",
            small(f"{timestamp(night.starts_at, 'D')} · {fmt('games', count=len(night.games))}"),
        ),
        upload and picture(upload, alt),
        text(*_standings(fmt, names, ranked, by_game=True), _tie_break(fmt, ranked)),
        row(button(fmt("button-all-standings"), control("nightresult", night.id, 0))),
    )
    return Screen(blocks, upload)
