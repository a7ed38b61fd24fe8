"""A night's screens say only what holds for that night."""

from dataclasses import replace

import pytest

from cogs.screens.formatter import Formatter
from cogs.screens.night import organiser, pages
from cogs.screens.night.view import NightView
from game.night.night import Match, Night, Programme, Stage
from game.table.seats import Setup
from runtime.typed_times import read_time
from tests.kit.player import words

EN = Formatter("en")
NIGHT = Night(1, 1, 1, Programme(Setup(), 0, "UTC"), 0, Stage.SIGN_UP)


def test_the_details_leave_out_later_games_and_a_limit_that_the_night_lacks():
    single = replace(NIGHT, programme=replace(NIGHT.programme, games=1, minutes=None))
    for night, applies in ((NIGHT, True), (single, False)):
        said = words(pages.more(EN, NightView(night), 1, moderator=False).blocks)
        assert ("After the first game" in said, "At the time limit" in said) == (applies, applies)


def test_in_a_break_no_question_speaks_of_running_games():
    for stage, running in ((Stage.PLAYING, True), (Stage.GATHERING, False)):
        night = replace(NIGHT, stage=stage, games=((Match(1, (1, 2)),),))
        assert ("tables are done" in words(organiser.confirm_last(EN, night).blocks)) == running
        assert ("played out" in words(organiser.confirm_cancel(EN, night).blocks)) == running


@pytest.mark.parametrize("language", ["en", "sv"])
def test_the_examples_in_the_time_form_are_understood(language):
    now = 1_798_700_000
    for example in Formatter(language)("night-form-example").split(", "):
        assert read_time(example, now, "UTC", language, now) > now
