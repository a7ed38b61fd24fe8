from random import Random
from types import SimpleNamespace

import pytest

from game import commands as do
from game.actions import Discard
from game.advice.judging import Lesson
from game.computer import Level
from game.records import record, review, tally, trend
from game.records.tally import Tally
from game.records.trend import Trend
from game.round.state import Phase
from game.rules import Rules
from game.table.people import Person
from game.table.seats import Preferences
from tests.kit.recorded import Game, blundered


def tallied(table, seat=0, holder=1):
    read = record.read(record.write(table))
    return tally.add_up(
        read, [tally.round_mistakes(read, at, seat, holder) for at in range(len(read.rounds))]
    )


@pytest.fixture
def a_point_a_discard(monkeypatch):
    def judge_round(*args):
        found = real(*args)
        return found._replace(
            findings=[each for each in found.findings if isinstance(each.mistake.did, Discard)]
        )

    real = review.judge_round
    monkeypatch.setattr(review, "judge_round", judge_round)
    monkeypatch.setattr(
        review, "judge", lambda view, did: SimpleNamespace(did=did, cost=1, lesson=Lesson.GOAL)
    )
    monkeypatch.setattr(review, "was_advised", lambda view, move: False)


def test_blunders_cost_points_and_the_hard_players_moves_none():
    game = Game(1, Rules((1, 2)), people=1, computers=2)
    careful = tallied(game.play(lambda: game.step(Level.HARD)))
    careless = tallied(blundered(1, Rules((1, 2))))
    assert careful[:3] == (2, 0, {})
    assert careless.rounds == 2 and careless.per_round > 10
    assert careful.terms == careless.terms != tallied(blundered(1, Rules((1,)))).terms


def test_a_round_is_its_main_players_and_only_their_own_moves_cost(a_point_a_discard):
    game = Game(3, Rules((2, 3)), people=3)
    game.play(until=lambda table: table.sheets)
    game.play(until=lambda table: table.dealt.turn == 0 and table.dealt.phase is Phase.DRAW)
    game.play(until=lambda table: table.dealt.turn != 0)
    game.say(1, do.OfferSeat(Person(9, "heir")))
    game.say(9, do.Join(Preferences()))
    game.play(until=lambda table: table.dealt.turn == 0 and table.dealt.phase is Phase.DRAW)
    game.play(game.wait, until=lambda table: table.dealt.turn != 0)
    table = game.play()
    before, _, after = record.write(table).partition("1 goes to player 2")

    def own_discards(text):
        return sum(line.startswith("1 discards") and not line.endswith("*") for line in text.splitlines())

    assert any(line.startswith("1 discards") and line.endswith("*") for line in after.splitlines())
    assert tallied(table, holder=1)[:2] == (1, own_discards(before.partition("round 3")[0]))
    assert tallied(table, holder=2)[:2] == (1, own_discards(after))


def test_a_round_that_a_stand_in_mostly_played_or_that_was_cut_short_does_not_count():
    game = Game(3, Rules((2,)), people=2, computers=1)
    game.play(until=lambda table: table.dealt.turns == 3)
    game.say(1, do.Leave())
    table = game.play()
    assert [tallied(table, seat).rounds for seat in (0, 1)] == [0, 1]
    read = record.read(record.write(table))
    cut = read._replace(
        rounds=[
            read.rounds[0][
                : next(at for at, line in enumerate(read.rounds[0]) if at > 20 and "discards" in line.text)
                + 1
            ]
        ]
    )
    assert tally.round_mistakes(cut, 0, 1, 1) is None


@pytest.mark.parametrize("part", ["FINGERPRINT", "NAMED", "Why"])
def test_the_fingerprint_follows_the_weights_the_costs_and_the_reasons(monkeypatch, part):
    before = tally.judge_fingerprint()
    monkeypatch.setattr(tally, part, {})
    assert tally.judge_fingerprint.__wrapped__() != before


def games(*figures, terms=""):
    return [Tally(6, 6 * figure, {}, terms) for figure in figures]


HIGH, LOW = (11, 14, 9, 12, 16), (4, 6, 2, 5, 3)


@pytest.mark.parametrize(
    ("tallies", "expected"),
    [
        (games(*HIGH, *LOW), Trend.BETTER),
        (games(*LOW, *HIGH), Trend.WORSE),
        (games(*HIGH, *LOW[1:]), Trend.TOO_FEW),
        (games(*[0] * 20), Trend.UNCLEAR),
        (games(300, *LOW[1:], *LOW), Trend.UNCLEAR),
        (games(*[5.4] * 10, *[5] * 10), Trend.UNCLEAR),
        (games(*[9] * 10, *[2] * 9, 200), Trend.UNCLEAR),
        (games(*HIGH, terms="hard rounds") + games(*LOW, terms="easy rounds"), Trend.UNCLEAR),
        (
            games(*HIGH, terms="a")
            + games(*LOW, terms="b")
            + games(*LOW, terms="a")
            + games(0, 1, 0, 1, 1, terms="b"),
            Trend.BETTER,
        ),
    ],
)
def test_a_trend_takes_enough_like_games_that_agree(tallies, expected):
    assert trend.trend(tallies) is expected


@pytest.mark.parametrize("count", [10, 20])
def test_noise_is_seldom_called_a_trend(count):
    rng = Random(count)
    found = [trend.trend(games(*(rng.gammavariate(2, 4) for _ in range(count)))) for _ in range(1000)]
    assert found.count(Trend.UNCLEAR) >= 970


def test_the_commonest_kind_is_counted_over_all_games_and_a_tie_is_told():
    old, new = Tally(1, 9, {Lesson.GOAL: 2, Lesson.UPCARD: 1}, ""), Tally(1, 9, {Lesson.UPCARD: 1}, "")
    assert trend.habit([old, new, new]) == (Lesson.UPCARD, 3, 5, False)
    assert trend.habit([old, new]) == (Lesson.UPCARD, 2, 4, True)
    assert trend.habit(games(0)) is None
