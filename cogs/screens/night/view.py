"""What a night's screens are made from, and the pieces that they share."""

from collections.abc import Callable, Container, Iterable, Mapping
from typing import NamedTuple

from cogs.screens.blocks import Block, Screen, Style, button, small
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter, shortened, timestamp
from cogs.screens.table.sheets import place_mark
from game import namesakes
from game.night.night import Entrant, Night, Stage
from game.night.progress import Progress
from game.night.scoring import Standing

_NAME_CUTS = (namesakes.LONGEST_NAME, 16, 10, 6, 3)


class NightView(NamedTuple):
    night: Night
    hidden: Container[int] = ()  # User ids.
    progress: Mapping[int, Progress] = {}  # By table id.
    threads_refused: bool = False


class Names:
    """Everyone's name, cut to a length and told apart."""

    def __init__(self, fmt: Formatter, night: Night, longest: int = namesakes.LONGEST_NAME) -> None:
        names = {each.number: shortened(each.name, longest) for each in night.entrants if each.user_id}
        self._fmt, self._names = fmt, names | namesakes.aliases(names)

    def plain(self, entrant: Entrant) -> str:
        name = self._names.get(entrant.number)
        return self._fmt.plain_person(name) if name else self._fmt("forgotten")

    def __call__(self, entrant: Entrant) -> str:
        name = self._names.get(entrant.number)
        return self._fmt.person(name) if name else self._fmt("forgotten")

    def listed(self, entrants: Iterable[Entrant]) -> str:
        return ", ".join(map(self, entrants))


def fitted(fmt: Formatter, night: Night, render: Callable[[Names], Screen]) -> Screen:
    """A message that is too long loses the ends of names, but never a person."""
    for longest in _NAME_CUTS:
        if (screen := render(Names(fmt, night, longest))).fits():
            break
    return screen


def when(fmt: Formatter, night: Night) -> str:
    return f"**{timestamp(night.starts_at, 'F')}** ({timestamp(night.starts_at)})"


def terms(fmt: Formatter, night: Night) -> list[str]:
    programme = night.programme
    limit = fmt("night-limit", count=programme.minutes) if programme.minutes else fmt("night-no-limit")
    facts = [fmt("games", count=night.game_count), limit, *[fmt("night-weekly")] * programme.weekly]
    return [
        small(line)
        for line in (" · ".join(facts), fmt(f"pace-{programme.setup.pace}"), fmt.rules(programme.setup.rules))
    ]


def standing_line(fmt: Formatter, names: Names, standing: Standing, *, by_game: bool = False) -> str:
    mark = place_mark(standing.place if standing.has_played else None)
    line = f"{mark} **{names(standing.entrant)}** · {fmt('points-short', count=standing.points)}"
    if by_game and len(standing.scores) > 1:
        line += f" ({' + '.join(str(score.points) for score in standing.scores)})"
    return line


def join_button(fmt: Formatter, night: Night) -> Block:
    label = {Stage.SIGN_UP: "button-sign-up", Stage.PLAYING: "button-join-next"}.get(
        night.stage, "button-i-am-here"
    )
    return button(fmt(label), control("nightjoin", night.id), Style.BLUE, live=night.has_game_to_come)
