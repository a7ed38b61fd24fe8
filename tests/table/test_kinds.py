"""What each kind of table, and each venue, allows."""

import re
from pathlib import Path

import pytest

from game import commands as do
from game.refusal import Refusal
from game.round.shuffle import Key
from game.table.days import DAY
from game.table.kind import Arranged, DailyDeal, GuidedRound, Ordinary
from game.table.venue import Venue

ROOT = Path(__file__).parents[2]
PLAYING = {"Look", "OpenHand", "Play", "Consider", "AnswerOffer", "Hesitate", "Wish"}


def allowed(kind, wall=0):
    def allows(intent):
        try:
            kind.require(intent.activity, wall)
        except Refusal:
            return False
        return True

    return {intent.__name__ for intent in do.Intent.__subclasses__() if allows(intent)}


def test_what_people_may_do_at_each_kind():
    assert allowed(Ordinary()) == {intent.__name__ for intent in do.Intent.__subclasses__()}
    assert allowed(GuidedRound()) == PLAYING
    assert allowed(DailyDeal(0)) == PLAYING | {"End", "VoteToEnd", "PlayOn"}
    fixed = {"AnswerRequest", "OfferSeat", "VoteForPace", "KeepPace"}
    assert allowed(Arranged(1)) == allowed(Ordinary()) - fixed


def test_a_daily_deal_closes_an_hour_after_its_day_and_is_revealed_later():
    deal = DailyDeal(10)
    assert allowed(deal, 11 * DAY + 3599) and not allowed(deal, 11 * DAY + 3600)
    assert (deal.record_shown_from(5), Ordinary().record_shown_from(5)) == (11 * DAY + 3900, 5)


def test_only_a_daily_deal_fixes_the_computers_slips():
    slips = [DailyDeal(1).computers_dice(Key(b"secret"), position).random() for position in "aab"]
    assert slips[0] == slips[1] != slips[2] and Ordinary().computers_dice(Key(b"secret"), "a") is None


@pytest.mark.parametrize(
    ("venue", "true_of_it"),
    [
        (Venue.SERVER, "bot_is_member has_public_messages posts_freely"),
        (Venue.BOT_DM, "has_public_messages is_solitary is_users_own posts_freely"),
        (Venue.VISITING, "has_public_messages posts_by_token"),
        (Venue.PRIVATE, "is_solitary"),
    ],
)
def test_what_the_bot_can_do_at_each_venue(venue, true_of_it):
    questions = [name for name, each in vars(Venue).items() if isinstance(each, property)]
    assert sorted(name for name in questions if getattr(venue, name)) == true_of_it.split()


def test_no_other_code_tests_for_a_kind_or_a_venue():
    testing = re.compile(r"(is|is not|==|!=|in) \(?(Venue\.|ORDINARY)|isinstance\([\w.]*kind\b")
    files = [path for name in ("cogs", "game", "runtime", "storage") for path in (ROOT / name).rglob("*.py")]
    assert [path.name for path in files if testing.search(path.read_text(encoding="utf-8"))] == ["venue.py"]
