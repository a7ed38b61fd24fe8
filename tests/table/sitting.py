"""A table that is driven as the runtime drives it, by commands and timers alone. User n has seat n - 1."""

from dataclasses import replace
from random import Random

import pytest

from game import commands as do
from game import referee
from game.actions import DRAW, Discard, LayDown
from game.cards import parse_cards
from game.referee import timers
from game.refusal import Refusal
from game.round import engine
from game.rules import Rules
from game.table.paces import Pace
from game.table.people import Person
from game.table.seats import Preferences, Seat, Setup
from game.table_view import table_view
from tests.kit.rigged_game import meld, stack

START, MINUTE, HOUR, DAY = 1000, 60, 3600, 86400
MODERATOR = 99
JOIN = do.Join(Preferences())
GOES_OUT = "7S 7H 7D KS KH KD"


def person(user_id):
    return Person(user_id, f"player{user_id}")


def card(text):
    return parse_cards(text)[0]


class Sitting:
    def __init__(self, people=1, pace=Pace.NORMAL, rules=None, **opening):
        self.rng, self.now = Random(0), START
        opening = do.Opening(Setup(rules or Rules(), pace), Seat(*person(1)), **opening)
        self.table = referee.new_table(5, 6, 7, opening, b"secret", START)
        for user_id in range(2, people + 1):
            self.click(user_id, JOIN)

    def send(self, command):
        self.table = referee.apply(self.table, command, self.now, self.rng)
        return self.wait(0)

    def click(self, user_id, intent, moderator=False):
        return self.send(do.ByPerson(*person(user_id), intent, moderator or user_id == MODERATOR))

    def refused(self, code, user_id, intent, moderator=False, **details):
        with pytest.raises(Refusal) as caught:
            self.click(user_id, intent, moderator)
        assert caught.value.code == code
        assert {name: caught.value.details[name] for name in details} == details

    def wait(self, seconds):
        until, self.table = self.now + seconds, self.table.copy()
        while (due := timers.due(self.table)) <= until:
            self.now = max(self.now, due)
            assert timers.advance(self.table, self.now, self.rng) == []
            assert timers.due(self.table) > self.now, "the timer would spin"
        self.now = until
        return self

    def changes_after(self, seconds, read):
        """What `read` gives after this long, having given something else a second earlier."""
        before = read()
        self.wait(seconds - 1)
        assert read() == before
        self.wait(1)
        assert read() != before
        return read()

    def stacked(self, *hands, **layout):
        stack(self.table, hands, **layout)
        return self

    def play(self, *moves):
        return self.click(self.on_turn, do.Play(self.table.step_key, moves))

    def answer(self, user_id, steal):
        return self.click(user_id, do.AnswerOffer(self.table.upcard_key, steal))

    def draw(self):
        """Everyone else passes, so that nothing is held."""
        for index in engine.rivals(self.table.dealt):
            if self.table.seats[index].here:
                self.answer(self.users[index], steal=False)
        return self.play(DRAW)

    def discard(self):
        return self.play(Discard(self.table.dealt.fresh[self.table.dealt.turn][0]))

    def turn(self):
        return self.draw().discard()

    def go_out(self):
        """The first seat ends round 1 at once."""
        self.stacked(GOES_OUT, "2H 10D", "AS", "JK", draws="3C").draw()
        return self.play(LayDown((meld("7S 7H 7D"), meld("KS KH KD"))), Discard(card("3C")))

    @property
    def on_turn(self):
        return self.table.seats[self.table.dealt.turn].user_id

    @property
    def status(self):
        return self.table.status

    @property
    def users(self):
        return [seat.user_id for seat in self.table.seats]

    @property
    def presences(self):
        return [seat.presence for seat in self.table.seats]

    @property
    def news(self):
        return told(self.table.notices.newest[-1]) if self.table.notices.newest else None

    @property
    def all_news(self):
        return [told(each) for each in self.table.notices.newest]

    @property
    def view(self):
        return table_view(self.table)

    @property
    def call(self):
        """Why there is a ping, and for whom."""
        return (call := self.view.call) and (call.why, *call.user_ids)

    def ayes(self, motion):
        return (vote := self.view.vote_on(motion)) and vote.ayes

    @property
    def act(self):
        return self.table.notices.last_act and told(self.table.notices.last_act)

    @property
    def time_left(self):
        return (deadline := timers.deadline(self.table)) and deadline - self.now


def told(notice):
    """What happened, by whom, and to whom."""
    return notice.news, notice.by and notice.by.user_id, *(each.user_id for each in notice.to)


def dealt(people=3, computers=0, pace=Pace.NORMAL, rules=None, **opening):
    """With the people first, and user 1 on turn."""
    game = Sitting(people, pace, rules, **opening)
    for seen in range(computers):
        game.click(1, do.ChangeComputers(add=True, seen=seen))
    table = referee.apply(game.table, do.ByPerson(*person(1), do.Deal()), START, game.rng)
    game.table = replace(table, round=replace(table.dealt, turn=0, dealer=len(table.seats) - 1))
    return game.wait(0)
