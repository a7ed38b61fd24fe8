"""Leaderboards, a player's statistics and past games."""

from collections.abc import Container, Sequence

from cogs.screens import art
from cogs.screens.blocks import (
    GOLD,
    GREY,
    Block,
    Screen,
    Upload,
    box,
    button,
    divider,
    download,
    option,
    picture,
    row,
    select,
    small,
    text,
)
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter, clean_name, escape, shortened, timestamp
from cogs.screens.table.sheets import place_mark, score_lines
from game import namesakes
from game.table.people import Person
from storage.boards.history import Game, Result
from storage.boards.leaderboard import Entry, Page, Query, Sort
from storage.boards.results import ALL_TIME, GAMES_FOR_AVERAGE, Board, season_period
from storage.boards.stats import Against, Stats

HISTORY_PAGE = 2
_PODIUM = 3
_NAME_CUTS = (32, 24, 16, 12, 8, 6)  # Tried in turn on a page of history that is too long.
_SEASONS_LISTED = 22  # With all time, this month and an older period on show, a full select.


def page_buttons(fmt: Formatter, page: int, has_more: bool, verb: str, *args: object) -> list[Block | None]:
    return [
        button(fmt("button-previous"), control(verb, *args, page - 1)) if page else None,
        button(fmt("button-next"), control(verb, *args, page + 1)) if has_more else None,
    ]


def _turn_pages(fmt: Formatter, page: int, has_more: bool, verb: str, *args: object) -> Block:
    return row(*page_buttons(fmt, page, has_more, verb, *args))


def _entry(fmt: Formatter, entry: Entry, sort: Sort, own: bool = False, closed: bool = False) -> str:
    standing = entry.standing
    facts = {Sort.WINS: fmt("wins", count=standing.wins)}
    if standing.rating is not None:
        facts[Sort.RATING] = fmt("rating", rating=str(round(standing.rating)))
    if sort is Sort.AVERAGE and standing.average is not None:
        facts[sort] = fmt("average", average=round(standing.average, 1), count=standing.standard_games)
    if entry.place:
        headline = facts.pop(sort)
    elif sort is Sort.RATING:
        headline = fmt("unrated")
    else:
        headline = fmt("unranked-closed" if closed else "unranked", count=GAMES_FOR_AVERAGE)
    details = [fmt("games", count=standing.games), *facts.values()]
    if standing.rounds:
        average = round(standing.points / standing.rounds, 1)
        details.append(fmt("points-total", total=standing.points, count=standing.rounds, average=average))
    mark = f"`{entry.place}`" if sort is Sort.WINS and not standing.wins else place_mark(entry.place)
    line = f"{mark} **{escape(entry.name)}** · {headline}{' 👈' * own}"
    return f"{line}\n{small(' · '.join(details))}"


def _period(fmt: Formatter, period: str) -> str:
    """A month goes by its number, since a message outlasts "this month"."""
    if period[0] == "s" and period[1:].isdigit():
        return fmt("period-season", number=int(period[1:]))
    return fmt("period-all") if period == ALL_TIME else period


def _scope(fmt: Formatter, query: Query) -> str:
    return small(
        f"{fmt(f'board-{query.board}')} · {_period(fmt, query.period)} · {fmt(f'sort-{query.sort}')}"
    )


def _heading(fmt: Formatter, query: Query, page: Page) -> list[str]:
    empty = "" if page.entries else fmt("board-empty")
    return [f"## 🏆 {fmt('button-leaderboard')}", _scope(fmt, query), empty]


def _own_place(fmt: Formatter, query: Query, page: Page, closed: bool) -> str:
    if page.reader:
        return "" if page.reader in page.entries else _entry(fmt, page.reader, query.sort, True, closed)
    if page.reader_hidden:
        return small(fmt("board-hides-you"))
    if closed:
        return ""
    if query.sort is Sort.AVERAGE:
        return small(fmt("board-not-you-average", count=GAMES_FOR_AVERAGE))
    return small(fmt(f"board-not-you-{query.board}"))


def _person_option(person: Person | Entry) -> Block:
    # Two people can have the same name.
    return option(clean_name(person.name), person.user_id) | {"description": f"ID {person.user_id}"}


def leaderboard(
    fmt: Formatter, query: Query, page: Page, month: str, season: int, *, moderator: bool = False
) -> Screen:
    closed = query.period not in (ALL_TIME, month, season_period(season))
    lines = [_entry(fmt, entry, query.sort, entry == page.reader) for entry in page.entries]
    periods = {ALL_TIME: fmt("period-all"), month: fmt("period-month")}
    if season > 1:
        for number in range(season, max(0, season - _SEASONS_LISTED), -1):
            periods[season_period(number)] = fmt("period-season", number=number)
    periods.setdefault(query.period, _period(fmt, query.period))
    sorts = [sort for sort in Sort if query.board is Board.PEOPLE or sort is not Sort.RATING]
    choices = {
        "sort": [option(fmt(f"sort-{sort}"), sort, sort is query.sort) for sort in sorts],
        "period": [option(label, period, period == query.period) for period, label in periods.items()],
        "board": [option(fmt(f"board-{board}"), board, board is query.board) for board in Board],
    }
    post = button(fmt("button-post"), control("postboard", *query))
    hide = select(fmt("pick-hide"), control("hide"), [_person_option(entry) for entry in page.entries])
    return Screen(
        box(
            GOLD,
            text(*_heading(fmt, query, page), *lines),
            text(_own_place(fmt, query, page, closed), small(fmt("board-closed")) if closed else ""),
            _turn_pages(fmt, query.page, page.has_more, "board", *query[:3]),
            divider(),
            *(
                select(fmt(f"pick-{name}"), control("board", *query[:3], name), each)
                for name, each in choices.items()
            ),
            hide if moderator and page.entries else None,
            row(
                post if page.entries and not page.reader_hidden else None,
                button(fmt("button-hidden"), control("hidden", 0)) if moderator else None,
            ),
        )
    )


def posted_leaderboard(fmt: Formatter, query: Query, page: Page, poster: str) -> Screen:
    lines = [_entry(fmt, entry, query.sort) for entry in page.entries]
    by = small(fmt("posted-by", name=escape(poster)))
    return Screen(box(GOLD, text(*_heading(fmt, query, page), *lines, by), _to_leaderboard(fmt)))


def _to_leaderboard(fmt: Formatter) -> Block:
    return row(button(fmt("button-leaderboard"), control("leaders")))


def podium(fmt: Formatter, query: Query, page: Page, new_season: int) -> Screen:
    """The end of a season, from the first page of its board."""
    top = [entry for entry in page.entries if entry.place and entry.place <= _PODIUM]
    lines = [_scope(fmt, query), *(_entry(fmt, entry, query.sort) for entry in top)] if top else []
    if page.has_more and top == page.entries:
        lines.append(small(fmt("podium-more")))
    title = f"## 🏆 {fmt('season-over', number=new_season - 1)}"
    return Screen(
        box(GOLD, text(title, *lines), text(fmt("season-started", number=new_season)), _to_leaderboard(fmt))
    )


def hidden_players(fmt: Formatter, people: Sequence[Person], page: int, has_more: bool, note: str) -> Screen:
    undo = select(fmt("pick-unhide"), control("unhide"), [_person_option(person) for person in people])
    return Screen(
        box(
            GREY,
            text(
                f"### {fmt('button-hidden')}", note, small(fmt("hidden-about" if people else "hidden-none"))
            ),
            undo if people else None,
            _turn_pages(fmt, page, has_more, "hidden"),
            _to_leaderboard(fmt),
        )
    )


def _figures(fmt: Formatter, against: Against, found: Stats) -> Block:
    averages = [
        fmt("stats-round", number=number, average=round(average, 1))
        for number, average in found.averages.items()
    ]
    return text(
        f"### {fmt(f'against-{against}')}",
        f"{fmt('games', count=found.games)} · {fmt('wins', count=found.wins)}",
        fmt("stats-rating", rating=str(round(found.ratings[-1]))) if found.ratings else "",
        fmt("stats-best", count=found.best) if found.best is not None else "",
        fmt("stats-rounds-won", count=found.rounds_won, total=found.rounds),
        fmt("stats-steals", count=found.steals),
        f"**{fmt('stats-averages')}**" if averages else "",
        small(fmt("stats-averages-scope")) if averages else "",
        *averages,
    )


def stats(
    fmt: Formatter, name: str, found: dict[Against, Stats], *, may_post: bool, private: Screen | None = None
) -> Screen:
    """`private` is a last section, for the player's own eyes."""
    blocks = [text(f"## 📊 {escape(name)}", small(fmt("stats-scope")) if found else fmt("stats-none"))]
    chart = None
    for against, each in found.items():
        blocks += [divider(), _figures(fmt, against, each)]
        if each.ratings and not fmt.text_only:
            ratings, title = tuple(map(round, each.ratings)), fmt("chart-rating")
            series = ((clean_name(name), ratings),)
            chart = Upload("rating.png", art.line_chart, (series, ("",) * len(ratings), title))
            blocks.append(picture(chart, f"{fmt('alt-chart', title=title)} {', '.join(map(str, ratings))}"))
    blocks += private.blocks if private else []
    if found and may_post:
        blocks.append(row(button(fmt("button-post"), control("poststats"))))
    return Screen(box(GOLD, *blocks), chart, more_uploads=private.uploads if private else ())


def _names(results: Sequence[Result], longest: int | None) -> dict[int, str]:
    """The names of the people who are shown, by their index in the results."""
    names = {
        at: clean_name(r.name) for at, r in enumerate(results) if r.name and not (r.computer or r.hidden)
    }
    if longest:
        names = {at: shortened(name, longest) for at, name in names.items()}
    return names | namesakes.aliases(names)


def _player(fmt: Formatter, result: Result, name: str | None) -> str:
    if result.computer:
        return fmt.computer(result.computer)
    return fmt.person(name) if name else fmt("hidden") if result.hidden else fmt("forgotten")


def _result(fmt: Formatter, result: Result, name: str, longest: int | None) -> str:
    rounds = result.rounds.values()
    if longest is None or len(rounds) < 2:
        return score_lines(fmt, result.place, name, rounds, result.away)
    total = score_lines(fmt, result.place, name, [sum(rounds)], result.away)
    return f"{total}\n{small('+'.join(map(str, rounds)))}"


def history(
    fmt: Formatter, games: Sequence[Game], page: int, has_more: bool, own: Container[int] = ()
) -> Screen:
    """A page that is too long loses spaces and then the ends of names, but never a rule or a score.

    The reader's `own` games lead to their reviews.
    """
    for longest in (None, *_NAME_CUTS):
        blocks = [text(f"## 📋 {fmt('history-title')}", "" if games else fmt("history-none"))]
        for game in games:
            names = _names(game.results, longest)
            ranked = sorted(enumerate(game.results), key=lambda each: (each[1].place or 0, each[1].points))
            lines = [_result(fmt, each, _player(fmt, each, names.get(at)), longest) for at, each in ranked]
            heading = f"**{timestamp(game.ended_at, 'f')}** · {fmt(f'history-{game.status}')}"
            blocks += [divider(), text(heading, small(fmt.rules(game.setup.rules)), *lines)]
            blocks.append(
                row(button(fmt("button-review"), control("review", game.id)) if game.id in own else None)
            )
        screen = Screen(box(GOLD, *blocks, _turn_pages(fmt, page, has_more, "history")))
        if screen.fits():
            break
    return screen


def export(fmt: Formatter, subject: str, kind: str, part: int, data: bytes) -> Screen:
    upload = Upload(f"hollywood-{subject}-{part}.{kind}", bytes, (data,))
    return Screen([text(fmt(f"export-{subject}-{kind}", part=part)), download(upload)], upload)
