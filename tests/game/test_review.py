from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game import commands as do
from game import daily
from game.actions import DRAW, PASS, STEAL, UNDO, Discard, LayDown, LayOff
from game.advice import reading
from game.advice.hints import hint
from game.advice.judging import Mistake, Why
from game.advice.moments import has_picked_up
from game.cards import parse_cards
from game.computer import Level, choose
from game.records import puzzle, record, review
from game.records.puzzle import Verdict
from game.referee import timers
from game.round.engine import deal
from game.round.state import Did, Phase
from game.rules import Rules
from game.table.days import DAY
from game.table.kind import DailyDeal
from game.table.people import Person
from game.table.seats import Preferences, Seat
from game.table.table import Status
from game.view import seat_view
from tests.game import fact_checker
from tests.kit.cases import quick
from tests.kit.positions import random_rules
from tests.kit.recorded import Game

ONE_ROUND = Rules((2,))


def judged(table, seat, holder=1):
    read = record.read(record.write(table))
    return [review.judge_round(read, index, seat, holder) for index in range(len(read.rounds))]


@pytest.fixture
def blaming(monkeypatch):
    """Every decision is a mistake, so the findings show which were judged, and from what view."""
    monkeypatch.setattr(review, "judge", lambda view, did: Mistake(did, view, Why.JOKER, 1))
    monkeypatch.setattr(review, "was_advised", lambda view, move: False)


def test_the_hard_players_own_game_has_no_mistake_and_a_careless_one_has_three():
    game = Game(1, Rules((1, 2, 3)))
    table = game.play(lambda: game.step(Level.HARD))
    for seat in range(4):
        found = review.costliest(judged(table, seat))
        assert found.decisions > 10 and found.findings == []
    game = Game(1)
    rounds = judged(game.play(game.dither), 0)
    costs = [finding.mistake.cost for finding in review.costliest(rounds).findings]
    assert len(costs) == 3 and costs == sorted(costs, reverse=True)
    assert costs[0] == max(finding.mistake.cost for each in rounds for finding in each.findings)


def test_a_released_record_is_reviewed_with_true_reasons():
    read = record.read((Path(__file__).parents[1] / "saves" / "record-1.txt").read_text())
    rounds = [
        review.judge_round(read, at, seat, 1) for at in range(len(read.rounds)) for seat in range(read.seats)
    ]
    assert review.costliest(rounds).findings
    for finding in [finding for each in rounds for finding in each.findings]:
        fact_checker.check(finding.state, finding.seat, finding.mistake)


def test_a_card_that_was_kept_turn_after_turn_is_named_once_though_the_words_change():
    state = deal(ONE_ROUND, 2, 4, 0, Random(0))
    did, better = map(Discard, parse_cards("2D AS"))
    mistakes = [Mistake(did, better, why, 5) for why in (Why.DEAR_SPARE, Why.DEAR_IN_DANGER)]
    findings = [review.Finding(mistake, 0, state, 0, (1,) * 4) for mistake in mistakes]
    assert len(review.costliest([review.Judged(2, findings)]).findings) == 1


def test_each_decision_is_judged_from_what_was_seen_when_it_was_made(blaming):
    game, seen, move = Game(2, Rules((2, 3, 5))), {}, Game.move

    def noting(seat, action):
        state = game.table.dealt
        seen[len(game.table.sheets), state.turns, seat, action] = seat_view(state, seat)
        move(game, seat, action)

    game.move = noting
    table, before_a_steal = game.play(), 0
    for seat in range(4):
        for finding in [finding for each in judged(table, seat) for finding in each.findings]:
            did, view = finding.mistake[:2]
            true = seen[finding.round, finding.state.turns, seat, did]
            assert view.hand == true.hand
            if isinstance(did, Discard):
                assert (view.public.events, view.public.counts) == (true.public.events, true.public.counts)
            before_a_steal += (
                isinstance(did, Discard) and bool(true.public.upcard) and true.public.offer == "window"
            )
    assert before_a_steal


def test_moves_by_a_stand_in_or_an_earlier_holder_are_not_the_readers(blaming):
    game = Game(3, ONE_ROUND, people=3)
    game.play(until=lambda table: table.dealt.turns == 6)
    game.play(until=lambda table: table.dealt.turn == 0 and table.dealt.phase is Phase.DRAW)
    missed = game.table.dealt.turns
    game.play(game.wait, until=lambda table: table.dealt.turns > missed)
    game.say(1, do.OfferSeat(Person(9, "heir")))
    game.say(9, do.Join(Preferences()))
    table = game.play()
    first, second = ({each.state.turns for each in judged(table, 0, holder)[0].findings} for holder in (1, 2))
    assert max(first) < missed < min(second)


def test_an_answer_is_not_blamed_when_someone_else_gets_the_card(blaming):
    game = Game(4, ONE_ROUND)
    turn = game.table.dealt.turn
    near, middle, far = ((turn + step) % 4 for step in (1, 2, 3))
    for seat, action in ((near, PASS), (far, STEAL), (middle, STEAL), (turn, DRAW)):
        game.move(seat, action)
    table = game.play()
    blamed = [seat for seat in (near, middle, far) if judged(table, seat)[0].findings[0].turn == 1]
    assert blamed == [middle]


def test_the_frames_show_every_turn_with_the_true_hands():
    game, true = Game(5, Rules((3, 6)), people=2, computers=2), {}
    while game.table.is_open:
        state = game.table.dealt
        if state.phase is Phase.DRAW:
            true[len(game.table.sheets), state.turns] = tuple(state.hands)
        game.step()
    read = record.read(record.write(game.table))
    for (index, turn), hands in true.items():
        frame = review.frame(read, index, turn)
        assert frame.hands == hands
        assert all(len(event.cards) == 1 for event in frame.events if event.did is Did.DREW)
    for index, sheet in enumerate(game.table.sheets):
        last = review.frame(read, index, 1000)
        assert (last.hands, last.turn) == (sheet.hands, last.turns)


@pytest.mark.parametrize("day", range(6))
def test_playing_as_the_hard_player_scores_par_whatever_the_dice_and_the_hour(day):
    secret, texts = bytes([day]) * 32, set()
    for seed in (1, 2):
        game = Game(seed)
        game.now, game.rng = day * DAY + seed * 1000, Random(seed)
        player = Seat(1, "", Preferences("always"))
        game.table = daily.dealt(seed, seed, seed, player, DailyDeal(day), secret, game.now)
        while game.table.is_open:
            view = seat_view(game.table.dealt, 0)
            if (view.on_turn and not view.held) or (view.may_steal and not (view.claimed or view.passed)):
                game.move(0, choose(view, Level.HARD, game.rng))
            else:
                game.wait()
        assert game.table.totals()[0] == daily.par(day, secret)
        texts.add(record.write(game.table))
    assert len(texts) == 1


@pytest.fixture
def strict(monkeypatch):
    """Every move is a mistake, whatever the weights, unless something excuses it."""
    for module in (review, puzzle):
        monkeypatch.setattr(module, "judge", lambda view, did: Mistake(did, UNDO, Why.JOKER, 9))


def following(seed, rules, pick):
    """A round in which everyone picks from the advice. Also returns each view with its move."""
    game, moves = Game(seed, replace(rules, hints=True), people=2 + seed % 3), []
    while game.table.is_open:
        view = seat_view(game.table.dealt, game.asked()[0])
        moves.append((view, pick(view)))
        game.move(view.seat, moves[-1][1])
    return game.table, moves


def hinted(view):
    return hint(view).action


def last_green(view):
    green = reading.read(view).discards if has_picked_up(view) else ()
    return Discard(green[-1]) if green else hinted(view)


ALL_HOUSE_RULES = Rules((2,), early_lay_off=True, joker_swap=True, further_melds=True, face_value=True)


@pytest.mark.usefixtures("strict")
@pytest.mark.parametrize("pick", [hinted, last_green])
@pytest.mark.parametrize("seed", quick(range(6), 0, 1, 2))
def test_neither_the_review_nor_a_puzzle_blames_a_move_that_was_advised(pick, seed):
    all_rules = [Rules((1,)), Rules((6,)), ALL_HOUSE_RULES, *(random_rules(Random(n), 1) for n in range(3))]
    table, moves = following(seed, all_rules[seed], pick)
    assert not any(each.findings for seat in range(len(table.seats)) for each in judged(table, seat))
    made = Mistake(UNDO, UNDO, Why.JOKER, 9)
    for view, move in moves:
        name = {LayDown: "lay-down", LayOff: "lay-off"}.get(type(move))
        verdict = puzzle.compare(view, made, puzzle.chosen(view, made, name) if name else move).verdict
        assert verdict is (Verdict.HINTED if move == hinted(view) else Verdict.LIKE_HINT)


def test_a_held_discard_stays_with_whoever_chose_it(blaming):
    game = Game(3, ONE_ROUND, people=3)
    seat = game.table.dealt.turn
    game.say(seat + 1, do.OfferSeat(Person(9, "heir")))
    game.move(seat, DRAW)
    game.move(seat, Discard(game.table.dealt.hands[seat][0]))
    game.say(9, do.Join(Preferences()))
    game.play(until=lambda table: table.dealt.turns)
    game.table.status = Status.ENDED
    assert [judged(game.table, seat, holder)[0].decisions for holder in (1, 2)] == [2, 0]


def test_an_answer_that_was_never_settled_is_not_blamed(blaming):
    game = Game(4, ONE_ROUND)
    answers = {(game.table.dealt.turn + step) % 4: action for step, action in ((1, STEAL), (2, PASS))}
    for seat, action in answers.items():
        game.move(seat, action)
    game.table.status = Status.ENDED
    assert [judged(game.table, seat)[0].findings for seat in answers] == [[], []]


def test_a_hard_computer_at_a_table_is_told_the_standings(monkeypatch):
    told, game = set(), Game(1, Rules((1, 2)), people=1, computers=2)
    game.table.setup = replace(game.table.setup, level=Level.HARD)
    monkeypatch.setattr(timers, "choose", lambda *given: told.add(tuple(given[3])) or choose(*given))
    assert game.play().sheets[0].points in told
