"""Properties of rendered messages, without Discord."""

from dataclasses import replace
from random import Random

import pytest
from simcord.components import validate_components

from cogs.screens.blocks import NOTICE_ROOM, Kind, text_length, walk
from cogs.screens.formatter import Deck, Formatter
from cogs.screens.hand import pages, panel, plans
from cogs.screens.learning import guide, rules
from cogs.screens.options import own_rounds, setup
from cogs.screens.options.undo import Change
from cogs.screens.results import boards
from cogs.screens.table import public, sheets
from game import rules_code
from game.actions import DRAW, STEAL, Discard
from game.cards import FACES, JOKER
from game.referee import flow, pausing
from game.round import engine
from game.round.state import Phase
from game.rules import Contract, Goal, Rules
from game.table.paces import Pace
from game.table.people import PendingSeat, Person
from game.table.plan import PLAN_TURNS, Plan, PlannedTurn, Report, Stop
from game.table.reminders import Reminders
from game.table.seats import Preferences, Presence, Setup
from game.table.table import Status
from game.table.votes import Ballot, MayHandOver, Motion, Proposal, Votes
from game.table_view import player_view, table_view
from storage.boards.history import Game, Result
from storage.boards.leaderboard import Entry, Page, Query, Sort
from storage.boards.results import Board, Standing
from tests.kit.cases import quick
from tests.kit.positions import dealt_table, random_rules, reshuffled, step
from tests.kit.rigged_game import stack

DECK = Deck({card: (f"{card}_1", 10**19 + card) for card in FACES})
FORMATTERS = [
    fmt
    for language in ("en", "sv")
    for fmt in (
        Formatter(language),
        Formatter(language, DECK),
        Formatter(language, text_only=True, spelled=True),
    )
]
NAMES = ["😀" * 32, "*" * 32, "@" * 32, "א" * 32]
LONG_REPORT = Report((PlannedTurn(True, FACES[11], FACES[50]),) * PLAN_TURNS, Stop.NO_CARDS)
EVERY_RULE = Rules((1, 2, 3, 4, 5), 3, 5, early_lay_off=True, joker_swap=True)


def assert_fits(screen):
    screen = screen.with_notice("x" * NOTICE_ROOM)
    blocks = walk(screen.blocks)
    ids = [block["custom_id"] for block in blocks if "custom_id" in block]
    assert len(blocks) <= 40
    assert sum(text_length(block.get("content", "")) for block in blocks) <= 4000
    assert len(set(ids)) == len(ids)
    assert all(len(each) <= 100 for each in ids)
    for block in blocks:
        assert text_length(block.get("label", "")) <= 80
        assert block["type"] != Kind.ROW or 1 <= len(block["components"]) <= 5
        assert (
            block["type"] != Kind.SELECT
            or block["min_values"] <= block["max_values"] <= len(block["options"]) <= 25
        )
        assert all(text_length(option["label"]) <= 100 for option in block.get("options", ()))
        assert all(text_length(item["description"]) <= 1024 for item in block.get("items", ()))
    validate_components(screen.blocks, flags=1 << 15)


def every_screen(fmt, state, seat):
    player = player_view(state, state.seats[seat].user_id)
    table = player.table
    yield public.render(fmt, table)
    yield panel.render(fmt, player)
    yield sheets.scores(fmt, table)
    if table.status is Status.FINISHED:
        yield sheets.final(fmt, table)
        yield from (sheets.round_sheet(fmt, table, index) for index in range(len(table.sheets)))
    elif table.round:
        yield panel.render(fmt, player, doubt=JOKER)
        yield pages.choose_cards(fmt, player, (), ())
        yield pages.wishes(fmt, player)
        yield pages.more(fmt, player)
        yield pages.log(fmt, player)
        planning = player._replace(plan=Plan(frozenset(FACES), player.round.hand), report=LONG_REPORT)
        yield from (page(fmt, planning) for page in (plans.overview, plans.keep_page))
        yield panel.render(fmt, planning._replace(plan=None))


def crowded(rng, seats, house_rules):
    table = dealt_table(seats, rng, Setup(house_rules, rng.choice(list(Pace)), language="en"))
    table.id = 2**62
    for index, seat in enumerate(table.seats):
        table.put(index, replace(seat, name=rng.choice(NAMES), wishes=frozenset(FACES)))
    return table


def assert_every_screen_fits(table, seat, formatters):
    seats = [
        replace(each, presence=Presence.HERE if i == seat else Presence.IDLE)
        for i, each in enumerate(table.seats)
    ]
    proposer = (seat + 1) % len(seats)
    proposals = [
        Proposal(motion, Ballot((proposer,)), 0, Pace.RELAXED, until=1)
        for motion in (Motion.END, Motion.PACE)
    ]
    worst = replace(
        table,
        roster=replace(
            table.roster, seats=tuple(seats), pending=(PendingSeat(Person(9, NAMES[1]), None, 0),)
        ),
        votes=Votes(tuple(proposals), may_hand_over=MayHandOver.BY_ANYONE),
        reminders=Reminders(pings=1),
    )
    for fmt in formatters:
        for screen in every_screen(fmt, worst, seat):
            assert_fits(screen)
    if table.is_open:
        pausing.call_roll(worst, range(len(seats)), None, 0)
        worst.votes = worst.votes.putting(Proposal(Motion.GO_ON, Ballot((proposer,)), 0, until=1))
        player = player_view(worst, seats[seat].user_id)
        assert_fits(panel.render(formatters[0], player))
        assert_fits(public.render(formatters[0], player.table))


@pytest.mark.parametrize("seed", quick(range(4), 1))
def test_screens_fit_throughout_a_game_of_eight(seed):
    rng = Random(seed)
    table = crowded(rng, 8, EVERY_RULE if seed % 2 else Rules())
    while table.is_open:
        step(table, rng)
        if rng.random() < 0.08 or not table.is_open:
            assert_every_screen_fits(table, rng.choice([table.round.turn, 0]), rng.sample(FORMATTERS, 2))


@pytest.mark.parametrize("seed", quick(range(21), *range(7)))
def test_a_game_by_any_rules_ends_and_its_screens_fit(seed):
    rng = Random(seed)
    table = crowded(rng, 2 + seed % 7, random_rules(rng, most_rounds=2))
    while table.is_open:
        step(table, rng)
        if rng.random() < 0.03 or not table.is_open:
            assert_every_screen_fits(table, table.round.turn, rng.sample(FORMATTERS, 2))
    assert table.status is Status.FINISHED


WORDIEST = Rules(
    *(tuple(range(1, 11)), 3, 5, True, True, True, True, False), (Contract(Goal(3, 2, 3, True), 14),) * 10
)


@pytest.mark.parametrize("seed", range(40))
def test_any_rules_fit_their_pages_and_their_code(seed):
    rng = Random(seed)
    chosen = random_rules(rng) if seed > 5 else WORDIEST
    if seed % 2 and seed > 5:
        chosen = replace(chosen, rounds=tuple(sorted(rng.sample(chosen.rounds, 1 + len(chosen.rounds) // 2))))
    assert rules_code.decode(rules_code.encode(chosen)) == chosen
    fmt, dealt = FORMATTERS[seed % 6], crowded(rng, 2 + seed % 7, chosen)
    lobby = replace(dealt, round=None, status=Status.LOBBY)
    host, draft = player_view(lobby, 1), own_rounds.Draft.of(chosen.contracts[0])
    change = Change(replace(WORDIEST, rounds=(1,)), chosen)
    assert text_length(fmt.rules(chosen)) <= 750
    for screen in (
        public.render(fmt, host.table),
        setup.house_rules(fmt, host, WORDIEST, "a note", change),
        setup.server_defaults(fmt, lobby.setup, WORDIEST, change),
        setup.last_rules_offer(fmt, host, WORDIEST),
        own_rounds.page(fmt, host, (10, draft), change),
        own_rounds.page(fmt, host, moving=1),
        *(rules.render(fmt, page, table_view(dealt)) for page in range(len(rules.PAGES))),
        *every_screen(fmt, dealt, 0),
    ):
        assert_fits(screen)


@pytest.mark.parametrize("seed", quick(range(36), *range(8), *range(28, 32)))
def test_screens_fit_a_hand_of_up_to_ninety_cards_beside_a_full_table(seed):
    rng = Random(seed)
    usual = replace(EVERY_RULE, rounds=(1 + seed % 6,))
    table = crowded(rng, 8, usual if seed < 24 else replace(random_rules(rng, 1), further_melds=True))
    while table.is_open and len(set(table.round.owners)) < seed % 8:
        before = table.copy()
        step(table, rng)
    table = table if table.is_open else before
    state = table.round = table.round.copy()
    loose = [*state.stock, *state.discards[:-1]]
    rng.shuffle(loose)
    extra = rng.choice([4, 12, 80])
    state.hands[state.turn] = tuple(sorted([*state.hands[state.turn], *loose[:extra]]))[-90:]
    state.held = None
    for state.phase in (Phase.DRAW, Phase.PLAY):
        if state.upcard or state.phase is Phase.PLAY:
            assert_every_screen_fits(table, state.turn, FORMATTERS)


def test_the_largest_hand_and_the_largest_table_fit():
    table = crowded(Random(0), 8, EVERY_RULE)
    ranks = ["A", "2", "3", "4", "5", "6", "7", "8"]
    melds = [
        (owner, f"{rank}{suit} {rank}{suit} {rank}{suit}")
        for owner, rank in enumerate(ranks)
        for suit in "SHC"
    ]
    hand = [f"{rank}D" for rank in ranks] * 3 + [
        f"{r}{s}" for r in ("9", "10", "J", "Q", "K") for s in "SHCD"
    ] * 3
    stack(table, [" ".join(hand[:-8] + ["JK"] * 9), *hand[-8:-1]], upcard=hand[-1], melds=melds, number=4)
    table.round.phase = Phase.PLAY
    assert len(table.round.hands[0]) == 85
    assert_every_screen_fits(table, 0, FORMATTERS)


@pytest.mark.parametrize("fmt", FORMATTERS)
def test_the_other_pages_fit(fmt):
    table = replace(crowded(Random(0), 8, EVERY_RULE), round=None, status=Status.LOBBY)
    entry = Entry(10**6, 1, NAMES[0], Standing(10**5, 10**5, 10**8, 10**6, rating=1234.5, average=33.33))
    results = [Result(1, NAMES[0], None, 8, True, 5400, 9, dict.fromkeys(range(1, 7), 900))] * 8
    games = [Game(1, 1, 0, Status.EXPIRED, table.setup, results)] * boards.HISTORY_PAGE
    for screen in (
        public.render(fmt, table_view(table)),
        setup.house_rules(fmt, player_view(table, 1)),
        setup.server_defaults(fmt, table.setup),
        setup.preferences(fmt, Preferences(), manager=True),
        boards.leaderboard(
            fmt,
            Query(Board.PEOPLE, "s99", Sort.WINS, 5),
            Page([entry] * 10, True, entry._replace(place=1)),
            "2026-12",
            99,
        ),
        boards.history(fmt, games, 1, True),
        *(rules.render(fmt, page, table_view(table)) for page in range(len(rules.PAGES))),
        *(guide.render(fmt, number) for number in range(guide.SCREENS)),
    ):
        assert_fits(screen)


def test_no_view_depends_on_a_card_or_claim_that_its_reader_cannot_see():
    rng = Random(5)
    table = dealt_table(4, rng)
    flow.move(table, table.round.turn, DRAW, 0, rng)
    flow.move(table, table.round.turn, Discard(table.round.hands[table.round.turn][0]), 0, rng)
    flow.move(table, engine.rivals(table.round)[0], STEAL, 0, rng)
    while table.is_open:
        assert table_view(reshuffled(table, rng, None)) == table_view(table)
        assert player_view(reshuffled(table, rng, 0), 1) == player_view(table, 1)
        step(table, rng)


def test_the_public_history_names_only_cards_that_have_lain_face_up():
    rng = Random(6)
    table = dealt_table(4, rng, Setup(EVERY_RULE))
    while table.is_open:
        before = table.round
        step(table, rng)
        if (after := table.round).number == before.number:
            piles = [
                pile
                for state in (before, after)
                for pile in (state.discards[-1:], *(m.cards for m in state.melds))
            ]
            for event in after.events[len(before.events) :]:
                assert set(event.cards) <= set().union(*piles), event
