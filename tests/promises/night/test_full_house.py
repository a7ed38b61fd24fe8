"""The largest night, with the longest names and rules. Random nights seldom have all of that at once."""

from dataclasses import replace

import pytest

from cogs.screens.formatter import Formatter
from game.night import attending, schedule
from game.rules import Contract, Goal, Rules
from game.table.people import Person
from game.table.seats import Setup
from tests.night.evenings import START, on_time, played, seat, signed_up
from tests.promises.night import screens
from tests.screens.test_screens import NAMES

USERS = range(2**63 - 64, 2**63)
CONTRACTS = (Contract(Goal(2, 2, whole_hand=True), 14),) * 10
LONGEST_RULES = Rules(tuple(range(1, 11)), 3, 5, True, True, True, True, False, CONTRACTS)


def stages(name, first_game, seat_of):
    """With `first_game` people seated, and the rest as latecomers."""

    def joined(night, users):
        for user in users:
            night = attending.join(night, START - 60, Person(user, name))
        return night

    night = signed_up(0, games=6, weekly=True)
    night = replace(night, id=2**62, programme=replace(night.programme, setup=Setup(LONGEST_RULES)))
    yield (night := joined(night, USERS))
    yield (night := joined(on_time(night), USERS[:first_game]))
    while night.is_open:
        night = on_time(night)
        for match in night.unopened[1:]:
            night = schedule.opened(night, match.table_id, 2**63 - 1)
        night = joined(night, USERS)
        if len(night.games) in (1, 6):
            yield night
        night = played(schedule.opened(night, night.unopened[0].table_id, 1), seat_of)
        if len(night.games) >= 5:
            yield night


@pytest.mark.parametrize(
    ("language", "name"),
    [
        pytest.param(language, name, id=f"{language}-{n}", marks=[] if (n + at) % 2 else pytest.mark.slow)
        for at, language in enumerate(["en", "sv"])
        for n, name in enumerate(NAMES)
    ],
)
@pytest.mark.parametrize(
    ("first_game", "seat_of"), [(32, seat), (64, lambda _: seat(1000))], ids=["latecomers", "all tied"]
)
def test_every_screen_fits(language, name, first_game, seat_of):
    fmt = Formatter(language)
    for night in stages(name, first_game, seat_of):
        screens.check_limits(fmt, screens.view_of(night), USERS[0])
        for call in night.calls:
            screens.check_call(fmt, night, call)
    assert night.ending == "played" and len(night.seated_ever()) == 64
