"""Mistakes as puzzles, and the ways between a review's pages."""

import re
from contextlib import suppress
from functools import cache, partial
from random import Random

import pytest

from cogs.screens.blocks import MAX_LABEL, MAX_OPTIONS, Style, walk
from cogs.screens.formatter import Deck, Formatter
from cogs.screens.results import reasons, retry
from cogs.screens.results import review as review_ui
from demo.player import cards_in
from game.actions import DRAW, Discard, Draw, LayDown, Pass, Steal, Take
from game.advice.judging import doubt
from game.advice.reasons.facts import Facts, Threat, Why
from game.cards import FACES
from game.records import puzzle, record, review
from game.records.puzzle import Verdict
from game.refusal import Refusal
from game.round import engine
from game.round.state import Phase
from game.rules import Rules
from game.table.days import DAY
from game.table.seats import Seat
from tests.cogs.test_daily import begin, running
from tests.cogs.test_reviews import dealt, played
from tests.kit.player import controls, words
from tests.kit.positions import random_rules
from tests.kit.recorded import Game
from tests.kit.rigged_game import plain, text_of

EMOJIS = Formatter("en", Deck({card: (f"{card}_1", 10**18) for card in FACES}))
SPOKEN = Formatter("sv", None, True, True)


async def play_badly(sim, member, table, until):
    """The member throws the card that the hard player would most want to keep, and never lays any."""

    def discarding():
        if until():
            return False
        view = table.view_for(member.id).dealt
        return view.on_turn and view.public.phase is Phase.PLAY and not view.held

    while not until():
        await sim.play(until=lambda: until() or discarding())
        if discarding():
            view = table.view_for(member.id).dealt
            worst = max(view.hand, key=lambda card: getattr(doubt(view, Discard(card)), "price", 0))
            await sim.env.press(
                member, sim.newest(member), f"h1:sure:{table.id}:{table.view.step_key}:{worst}"
            )


async def reviewing(sim):
    """A game with three mistakes, whose review is open."""
    game_id = await dealt(sim, "1", "2")
    north, table = sim.people[0], sim.running
    await play_badly(sim, north, table, lambda: not table.is_open)
    await sim.wait(5)
    assert "Your 3 costliest" in await sim.say(north, "review")
    return north, game_id


def when(page):
    return re.search(r"Round \d, turn \d+", page)[0]


def label(line):
    return plain(Formatter("en").label(cards_in(line)[0]))


def answer_on(page):
    """The label of the hard computer's move on a review's page."""
    verb, rest = re.search(r"💡 .*?\*\*(.*?)\*\*(.*)", page).groups()
    labels = {"drawn": "Draw", "taken": "Take", "stolen": "Steal", "passed": "Pass", "discarded": label(rest)}
    return labels.get(verb) or verb.replace("laid", "Lay")


async def everything_stored(sim):
    async with sim.bot.database.session() as session:
        return {name: await session.fetch(f"SELECT * FROM {name}") for name in await session.table_names()}


async def test_each_mistake_can_be_solved_in_turn_and_nothing_is_stored(sim):
    north, _ = await reviewing(sim)
    pages = [sim.text(north), await sim.tap(north, "2:"), await sim.tap(north, "3:")]
    await sim.tap(north, "1:")
    stored, messages = await everything_stored(sim), len(sim.private(north))
    for page, way in zip(pages, ("Try again", "Next mistake", "Next mistake"), strict=True):
        question = await sim.tap(north, way)
        assert when(question) == when(page) and "hard computer" not in question
        assert "The discard pile" in await sim.tap(north, "Log")
        assert await sim.tap(north, "Back") == question
        solved = await sim.tap(north, answer_on(page))
        assert "✅ **That is the hard computer's move.**" in solved
        assert page[page.index("❌") :].replace("||", "") in solved
    assert "Next mistake ›" not in sim.labels(north)
    assert await sim.tap(north, "Try another move") == question
    assert await sim.tap(north, "Review") == pages[2]
    assert (await everything_stored(sim), len(sim.private(north))) == (stored, messages)


async def test_a_puzzle_outlives_a_restart_and_a_release_that_judges_otherwise(sim, monkeypatch):
    north, _ = await reviewing(sim)
    page = await sim.tap(north, "3:")
    question = await sim.tap(north, "Try again")
    monkeypatch.setattr(review, "NAMED", 1)
    await sim.restart()
    assert "That is the hard computer's move" in await sim.tap(north, answer_on(page))
    assert await sim.tap(north, "Try another move") == question
    monkeypatch.setattr(review, "judge", lambda view, did: None)
    await sim.restart()
    assert "no longer counts as a mistake" in await sim.tap(north, answer_on(page))


async def test_a_move_that_was_not_open_is_refused(sim):
    north, game_id = await reviewing(sim)
    question = await sim.tap(north, "Try again")
    page, at = sim.newest(north), sim.control(north, "Log")["custom_id"].removesuffix("log")
    absent = next(card for card in FACES if card not in cards_in(question))
    wrong = [f"{at}{absent}", f"{at}fold", f"h1:retry:{game_id}:7.1.d:"]
    wrong += [f"h1:decision:{game_id}:0.1", f"h1:turns:{game_id}:0:0:on.3"]
    answers = {text_of(await sim.env.press(north, page, each)) for each in wrong}
    assert answers == {Formatter("en").refusal(Refusal("unknown-control"))}


async def test_stepping_through_and_the_review_each_keep_their_place(sim):
    north, _ = await reviewing(sim)
    second = await sim.tap(north, "2:")
    its_turn = await sim.tap(north, "Step through")
    await sim.choose(north, "Round 2")
    await sim.choose(north, "Turn")
    await sim.tap(north, "‹ Previous")
    left = await sim.tap(north, "Next")
    await sim.restart()
    assert await sim.tap(north, "Review") == second
    assert await sim.tap(north, "Step through") == left
    await sim.tap(north, "Review")
    await sim.tap(north, "1:")
    await sim.tap(north, "2:")
    assert await sim.tap(north, "Step through") == its_turn


async def test_a_daily_deals_mistakes_can_be_tried_once_its_day_is_over(sim):
    north = sim.person("north")
    sim.people, table = [north], await begin(sim, north)
    await play_badly(sim, north, table, lambda: not table.is_open)
    await sim.wait(DAY + 4000)
    page = await sim.say(north, "review")
    await sim.tap(north, "Try again")
    assert "That is the hard computer's move" in await sim.tap(north, answer_on(page))


async def test_review_passes_over_any_number_of_games_that_were_only_opened(sim):
    await played(sim, "1")
    north = sim.people[0]
    page = await sim.say(north, "review")
    for _ in range(6):
        await begin(sim, north)
        await sim.wait(DAY + 4000)
    await begin(sim, north)
    await sim.tap(north, "More")
    await sim.tap(north, "Give up")
    await sim.wait(2)
    await sim.tap(north, "Give up")
    note = "-# You played no turn in your latest game, so this is an earlier one.\n"
    assert (again := await sim.say(north, "review")) != page and again.replace(note, "") == page


async def test_a_game_that_a_stand_in_played_is_passed_over_for_that_player_alone(sim):
    await played(sim, "1")
    north, east = sim.people
    await sim.seat([north, east], computers=1)
    await sim.deal()
    await sim.command(east, "leave")
    sim.people = [north]
    await sim.play(until=lambda: sim.table.dealt.turns > 6)
    await sim.command(moderator := sim.moderator(), "end")
    await sim.tap(moderator, "End it now")
    assert ["played no turn" in await sim.say(each, "review") for each in (north, east)] == [False, True]


async def test_a_deal_that_lapses_later_is_older_than_a_game_that_was_played_meanwhile(sim):
    north, east = sim.person("north"), sim.person("east")
    sim.people, table = [north], await begin(sim, north)
    await sim.play(until=lambda: table.view.dealt.turns > 4)
    await sim.wait(60)
    await sim.seat([north, east])
    await sim.deal()
    await sim.play(until=lambda: sim.table.dealt.turns > 4)
    await sim.command(moderator := sim.moderator(), "end")
    await sim.tap(moderator, "End it now")
    page = await sim.say(north, "review")
    await sim.wait(DAY + 4000)
    assert running(sim, north) is None and await sim.say(north, "review") == page


async def test_with_no_other_game_one_that_was_only_opened_is_shown(sim):
    await begin(sim, north := sim.person("north"))
    await sim.wait(DAY + 4000)
    assert "no move of your own" in await sim.say(north, "review")


def careless(game):
    """Now and then, the seat on turn draws without a look at the upcard."""
    state = game.table.dealt
    if state.phase is Phase.DRAW and state.turn in game.asked() and game.rng.random() < 0.3:
        return game.move(state.turn, DRAW)
    return game.rng.choice([game.blunder, game.dither])()


@cache
def mistakes():
    """One of each kind for some seats of careless games, under many rules."""
    found = []
    for seed, rules in enumerate([Rules((1, 4)), *(random_rules(Random(seed), 1) for seed in range(4))]):
        game = Game(seed, rules, people=3 + seed)
        read = record.read(record.write(game.play(partial(careless, game))))
        seats = [Seat(at + 1, "*" * 32) for at in range(read.seats)]
        for seat in range(3):
            shown = review_ui.Game(2**62, 0, read, seats, seat, 1, seats[seat])
            rounds = [review.judge_round(read, at, seat, 1) for at in range(len(read.rounds))]
            kinds = {
                (type(f.mistake.did), type(f.mistake.better)): f for each in rounds for f in each.findings
            }
            found += [(shown, review.costliest(rounds), finding) for finding in kinds.values()]
    return found


def attempts(asked):
    moves = [Discard(card) for card in set(asked.view.hand) if isinstance(asked.mistake.did, Discard)]
    for choice in puzzle.choices(asked.view):
        with suppress(Refusal):
            moves.append(puzzle.chosen(asked.view, asked.mistake, choice))
    return [puzzle.compare(asked.view, asked.mistake, move) for move in moves]


def test_every_legal_move_is_offered_and_compared_truly():
    verdicts, kinds = set(), set()
    for shown, judged, finding in mistakes():
        asked, made = retry.Puzzle(EMOJIS, shown, judged, finding), finding.mistake
        tried = {each.move: each for each in attempts(asked)}
        legal = engine.legal_actions(finding.state, finding.seat)
        assert {each for each in legal if isinstance(each, Draw | Take | Steal | Pass | Discard)} <= set(
            tried
        )
        assert (tried[made.better].verdict, tried[made.did].verdict) == (Verdict.BEST, Verdict.SAME)
        for move, attempt in tried.items():
            engine.apply(finding.state, finding.seat, move, Random(0))
            price, before = (getattr(doubt(asked.view, each), "price", 0) for each in (move, made.did))
            assert price < before or attempt.verdict not in (Verdict.BETTER, Verdict.AS_GOOD)
            assert price > before or attempt.verdict is not Verdict.WORSE
            verdicts.add(attempt.verdict)
        kinds |= {type(made.did), type(made.better)}
    assert verdicts >= {Verdict.AS_GOOD, Verdict.BETTER, Verdict.NO_BETTER, Verdict.WORSE}
    assert kinds >= {Draw, Steal, Discard, LayDown}


def test_a_question_is_the_same_whatever_the_answer_and_the_hidden_cards():
    for shown, judged, finding in mistakes():
        state, made = finding.state.copy(), finding.mistake
        state.stock = state.stock[::-1]
        state.hands = [
            cards if seat == finding.seat else FACES[:1] * len(cards)
            for seat, cards in enumerate(state.hands)
        ]
        other = finding._replace(state=state, mistake=made._replace(better=made.did, cost=1))
        asked, again = (retry.Puzzle(Formatter("en"), shown, judged, each) for each in (finding, other))
        assert (asked.question(), asked.log()) == (again.question(), again.log())
        blocks = asked.question().blocks
        assert {each.get("style", Style.GREY) for each in controls(blocks)} == {Style.GREY}
        row = words(blocks).partition("**Your hand**\n")[2].splitlines()[0]
        by_rank = sorted(asked.view.hand, key=lambda card: (not card.rank, card.rank, card.suit))
        assert cards_in(row) == (sorted(asked.view.hand) if state.goal.runs else by_rank)


def without_threat(mistake):
    return mistake._replace(facts=mistake.facts._replace(threat=None))


def test_a_threat_behind_both_the_mistake_and_the_new_try_is_told_once():
    shown, judged, finding = next(each for each in mistakes() if isinstance(each[2].mistake.did, Discard))
    made, tried = (
        finding.mistake._replace(
            why=Why.DEAR_IN_DANGER, facts=Facts(points=15, against=n, threat=Threat(1, 2))
        )
        for n in (5, 10)
    )
    asked = retry.Puzzle(Formatter("en"), shown, judged, finding._replace(mistake=made))
    said = words(asked.answer(puzzle.Attempt(tried.did, Verdict.BETTER, tried)).blocks)
    assert said.count("had only 2 cards left") == 1 and said.count("time to shed") == 2


def uncovered(screen):
    return re.sub(r"\|\|.+?\|\|", "", words(screen.blocks), flags=re.DOTALL)


@pytest.mark.parametrize("language", ["en", "sv"])
def test_the_answer_is_covered_until_the_puzzle_is_solved(language):
    fmt = Formatter(language)
    for shown, _, finding in mistakes():
        judged = review.Judged(1, [finding])
        asked = retry.Puzzle(fmt, shown, judged, finding)
        did, better = review_ui.judgement(fmt, shown, asked.view, asked.mistake)
        page = review_ui.decisions(fmt, shown, judged, 0)
        assert did in words(page.blocks) and better in words(page.blocks)
        # Where there are two moves, the wrong one tells the right one.
        assert did not in uncovered(page) and "💡" not in uncovered(page)
        assert review_ui.cost(fmt, asked.mistake) in uncovered(page)
        for attempt in attempts(asked):
            answer = asked.answer(attempt)
            assert better in words(answer.blocks)
            assert (better in uncovered(answer)) == ("✅" in uncovered(answer))
            if attempt.mistake:  # Its reason may name the better card.
                why = reasons.why(fmt, shown.seats, asked.view, without_threat(attempt.mistake))
                assert why in words(answer.blocks) and why not in uncovered(answer)


def test_read_aloud_nothing_is_covered_and_the_way_to_try_comes_before_the_answer():
    shown, _, finding = mistakes()[0]
    judged = review.Judged(1, [finding])
    asked = retry.Puzzle(SPOKEN, shown, judged, finding)
    for screen, way in (
        (review_ui.decisions(SPOKEN, shown, judged, 0), "Försök igen"),
        (asked.answer(puzzle.compare(asked.view, asked.mistake, asked.mistake.did)), "Pröva ett annat drag"),
    ):
        said = " ".join(each.get("content") or each.get("label", "") for each in in_order(screen.blocks))
        assert "||" not in said and said.index(way) < said.index("💡")


def in_order(blocks):
    return [each for block in blocks for each in (block, *in_order(block.get("components", ())))]


def test_laying_down_is_offered_to_a_hand_that_cannot_and_then_refused():
    shown, judged, finding = next(
        each
        for each in mistakes()
        if isinstance(each[2].mistake.better, Discard)
        and each[2].seat not in each[2].state.owners
        and not any(isinstance(move, LayDown) for move in engine.legal_actions(each[2].state, each[2].seat))
    )
    asked = retry.Puzzle(EMOJIS, shown, judged, finding)
    assert "Lay down" in [each.get("label") for each in controls(asked.question().blocks)]
    assert "⚠️ You cannot lay down the goal" in words(asked.page("lay-down").blocks)


def fits(screen):
    ids, blocks = [each["custom_id"] for each in controls(screen.blocks)], walk(screen.blocks)
    return (
        screen.fits()
        and len(ids) == len(set(ids))
        and all(len(each.get("options", ())) <= MAX_OPTIONS for each in blocks)
        and all(len(each.get("label", "")) <= MAX_LABEL for each in blocks)
    )


@pytest.mark.parametrize("fmt", [EMOJIS, SPOKEN], ids=["emojis", "spoken"])
def test_every_page_fits_discord(fmt):
    for each in mistakes()[::3]:
        asked = retry.Puzzle(fmt, *each)
        assert all(map(fits, [asked.question(), asked.log(), *map(asked.answer, attempts(asked))]))


@pytest.mark.parametrize("size", [15, 16, 53])
def test_any_card_of_a_big_hand_can_be_chosen(size):
    shown, judged, finding = next(each for each in mistakes() if isinstance(each[2].mistake.did, Discard))
    state = finding.state.copy()
    state.hands[finding.seat] = FACES[-size:]
    for fmt in (EMOJIS, SPOKEN):
        screen = retry.Puzzle(fmt, shown, judged, finding._replace(state=state)).question()
        offered = {each["custom_id"].split(":")[-1] for each in controls(screen.blocks)}
        offered |= {item["value"] for each in controls(screen.blocks) for item in each.get("options", ())}
        assert fits(screen) and offered >= set(map(str, FACES[-size:]))


async def test_a_card_can_be_chosen_from_a_list(sim, monkeypatch):
    monkeypatch.setattr(retry, "_CARD_BUTTONS", 0)
    north, _ = await reviewing(sim)
    thrown = label(sim.text(north).partition("You discarded")[2])
    await sim.tap(north, "Try again")
    assert "That is the move you made in the game" in await sim.choose(north, thrown)


def test_read_aloud_the_question_and_the_verdict_come_first_and_cards_are_words():
    asked = retry.Puzzle(SPOKEN, *next(each for each in mistakes() if each[2].mistake.did == DRAW))
    question, answer = words(asked.question().blocks), words(asked.page("take").blocks)
    assert question.startswith("**Drar du") and "Så hade den svåra datorn" in answer.partition("I partiet")[0]
    assert not cards_in(question + answer)
