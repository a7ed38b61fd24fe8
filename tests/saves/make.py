"""Writes a database with a game in every phase: `python -m tests.saves.make tests/saves/schema-N.db`."""

import asyncio
import sys
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game import daily
from game.actions import DRAW, STEAL, TAKE, Discard, Fit, LayDown, LayOff
from game.advice.judging import Lesson
from game.cards import parse_card
from game.records.tally import Tally
from game.referee import flow, pausing, voting
from game.rules import Contract, Goal, Rules
from game.search.solver import find_lay_down
from game.table.days import day_of
from game.table.kind import DailyDeal
from game.table.paces import Pace
from game.table.seats import Preferences, Presence, Seat, Setup, Wait
from game.table.table import Status
from storage import daily as stored_daily
from storage import daily_posts, open_days, settings, tables, tallies
from storage.databases import sqlite
from storage.saver import Saver
from storage.schema import open_database
from tests.kit.positions import dealt_table, placed, step
from tests.kit.recorded import Game
from tests.kit.rigged_game import stack
from tests.saves.make_nights import save_nights

NIGHTS = 30  # The number of the server that has them.
SAVED_AT = 1_790_000_000  # The tests set their clock to this.
HOUSE = Setup(Rules((1, 2, 6), 3, 4, early_lay_off=True, joker_swap=True), Pace.RELAXED, language="sv")
OWN_ROUNDS = Contract(Goal(sets=1), 7), Contract(Goal(1, 1, 5), 12)
FAMILY = Setup(
    Rules((1, 2), further_melds=True, face_value=True, hints=False, contracts=OWN_ROUNDS), language="en"
)
WHOLE_HAND = "8S 8C 8H 8H KS KD KC 2D 3D 4D"


def phases(rng):
    def stacked(*moves, hand="", **layout):
        table = dealt_table(3, rng, Setup(Rules((1, 6)), language="en"))
        stack(table, [hand], **layout)
        for seat, action in moves:
            flow.move(table, seat, action(table) if callable(action) else action, 0, rng)
        return table

    def lay_down(table):
        return LayDown(tuple(find_lay_down(table.round.hands[0], table.round.number)))

    def played(until):
        table = dealt_table(3, rng, HOUSE)
        while not until(table):
            step(table, rng)
        return table

    yield replace(dealt_table(3, rng, HOUSE), round=None, status=Status.LOBBY)
    yield stacked()
    yield stacked((0, DRAW), (2, STEAL))
    yield stacked((2, STEAL), (0, TAKE))
    yield stacked((0, DRAW), (0, Discard(parse_card("KD"))))
    yield stacked((0, DRAW), (0, lay_down), hand=WHOLE_HAND, draws="5D", number=6)
    going_out = LayOff((Fit(parse_card("9C"), 0), Fit(parse_card("9H"), 0)))
    yield stacked((0, DRAW), (0, going_out), hand="9C", draws="9H", melds=[(0, "9S 9S JK")])
    yield stacked((0, TAKE), (0, lay_down), hand=WHOLE_HAND)
    table = played(lambda table: table.sheets and table.round.melds)
    pausing.pause(table, table.seats[0].person, 0, by_office=False)
    yield table
    table = played(lambda table: len(table.sheets) == 2)
    table.put(0, table.seats[0].wishing([parse_card("JK")]))
    table.put(1, replace(table.seats[1], preferences=Preferences(Wait.ALWAYS, by_rank=True), timeouts=1))
    voting.vote_to_end(table, 0, 0, seconding=False, at_once=False)
    yield table
    table = played(lambda table: table.sheets)
    table.put(1, replace(table.seats[1], presence=Presence.LEFT))
    table.put(2, replace(table.seats[2], presence=Presence.IDLE, timeouts=2))
    yield table
    yield played(lambda table: not table.is_open)
    yield replace(played(lambda table: table.sheets), status=Status.ENDED)
    table = dealt_table(3, rng, FAMILY)
    while not (table.sheets and table.round.melds):
        step(table, rng)
    yield table


def recorded():
    """A game that runs, one that is over, a daily deal that runs, and the day before's."""
    running, over, today = Game(1, Rules((1, 2)), 3), Game(2, Rules((1, 2)), 3), day_of(SAVED_AT)
    yield running.play(until=lambda table: table.sheets and table.round.held)
    yield over.play(over.dither)
    for day in (today, today - 1):
        game = Game(3)
        game.table = daily.dealt(0, 0, 0, Seat(1, ""), DailyDeal(day, 10), bytes([day % 256]) * 32, 0)
        yield game.play(until=lambda table, day=day: day == today and table.round.turns > 4)


async def save(database, table):
    if isinstance(table.kind, DailyDeal):
        await stored_daily.offer_deal(database, table.kind, table.recording.key.secret)
        await stored_daily.enter(database, table.guild_id, table.kind.day, table.seats[0].person, None)
    await tables.create(database, table, limit=1)
    await Saver(database).save(table, 0, SAVED_AT)


async def make(target):
    with TemporaryDirectory() as folder:
        database = await open_database(f"sqlite:///{folder}/made.db")
        await settings.save_defaults(database, 1 << 22, HOUSE)
        await settings.save_preferences(database, 101, Preferences(Wait.ALWAYS, by_rank=True))
        await open_days.note(database, day_of(SAVED_AT), 1, 0)
        await daily_posts.choose(
            database, 1 << 22, "sv", SAVED_AT, channel_id=1, status=daily_posts.Status.ON
        )
        for number, table in enumerate([*phases(Random(1)), *recorded()], 1):
            await save(database, placed(table, number, SAVED_AT))
        await tallies.keep(database, 160, 16, Tally(2, 7.5, {Lesson.GOAL: 2}, "H1 3 0,1"))
        await save_nights(database, NIGHTS, SAVED_AT)
        await database.close()
        sqlite.backup(Path(folder, "made.db"), target)


if __name__ == "__main__":
    asyncio.run(make(Path(sys.argv[1])))
