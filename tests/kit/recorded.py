"""Whole recorded games, played through the referee by people who also change their minds."""

from collections import Counter
from collections.abc import Callable
from random import Random

from game import commands as do
from game import referee
from game.actions import DRAW, STEAL, UNDO, Action, Discard, LayDown
from game.cards import JOKER
from game.computer import Level, choose
from game.referee import timers
from game.refusal import Refusal
from game.round import engine
from game.round.state import Phase
from game.rules import STANDARD, Rules
from game.table.seats import Preferences, Seat, Setup, Wait
from game.table.table import Table
from game.view import seat_view


class Game:
    """People sit first, and their user ids are their seats plus one."""

    def __init__(self, seed: int, rules: Rules = STANDARD, people: int = 4, computers: int = 0) -> None:
        self.rng, self.now, waits = Random(seed), 0.0, Preferences(Wait.ALWAYS)
        opening = do.Opening(Setup(rules, language="en"), Seat(1, "player1", waits))
        self.table: Table = referee.new_table(seed + 1, 1, seed + 1, opening, self.rng.randbytes(32), 0)
        for user_id in range(2, people + 1):
            self.say(user_id, do.Join(waits))
        for seen in range(computers):
            self.say(1, do.ChangeComputers(True, seen))
        self.say(1, do.Deal(self.rng.getrandbits(63)))

    def say(self, user_id: int, intent: do.Intent) -> None:
        command = do.ByPerson(user_id, f"player{user_id}", intent)
        self.table = referee.apply(self.table, command, self.now, self.rng)
        assert not timers.advance(self.table, self.now, self.rng)

    def move(self, seat: int, action: Action) -> None:
        table, user_id = self.table, self.table.seats[seat].person.user_id
        if seat == table.dealt.turn:
            self.say(user_id, do.Play(table.step_key, (action,)))
        else:
            self.say(user_id, do.AnswerOffer(table.upcard_key, action == STEAL))

    def wait(self) -> None:
        self.now, self.table = max(self.now, timers.due(self.table)), self.table.copy()
        assert not timers.advance(self.table, self.now, self.rng)

    def asked(self) -> list[int]:
        state, seats = self.table.dealt, self.table.seats
        waiting = engine.undecided(state) + [state.turn] * (not state.held)
        return [seat for seat in waiting if seats[seat].here]

    def step(self, level: Level = Level.EASY) -> None:
        if not (asked := self.asked()):
            return self.wait()
        seat = self.rng.choice(asked)
        return self.move(seat, choose(seat_view(self.table.dealt, seat), level, self.rng))

    def dither(self) -> None:
        """A step, or else a timeout, a wish, an undo, a careless discard or a change of mind."""
        state, rng = self.table.dealt, self.rng
        seat = rng.choice([at for at, each in enumerate(self.table.seats) if each.is_person])
        user_id, chance = self.table.seats[seat].person.user_id, rng.random()
        try:
            if chance < 0.01:
                self.wait()
            elif chance < 0.02:
                self.say(user_id, do.Wish(len(self.table.sheets), add=state.discards[-1:]))
            elif chance < 0.1:
                self.say(user_id, do.AnswerOffer(self.table.upcard_key, rng.random() < 0.1))
            elif chance < 0.4:
                self.say(user_id, do.Play(self.table.step_key, (UNDO,)))
            elif chance < 0.45:
                self.say(user_id, do.Play(self.table.step_key, (DRAW, Discard(state.hands[seat][0]))))
            else:
                self.step()
        except Refusal:
            self.say(user_id, do.Look())

    def blunder(self) -> None:
        """A step. In the round's first 60 turns, the first seat breaks up its goal instead of laying it."""
        state = self.table.dealt
        if state.turn == 0 and 0 in self.asked() and state.turns < 60:
            move = choose(seat_view(state, 0), Level.NORMAL, self.rng)
            return self.move(0, Discard(move.melds[0].cards[0]) if isinstance(move, LayDown) else move)
        return self.step()

    def play(
        self, step: Callable[[], None] | None = None, until: Callable[[Table], object] = lambda table: False
    ) -> Table:
        while self.table.is_open and not until(self.table):
            (step or self.step)()
        return self.table


def blundered(seed: int, rules: Rules = STANDARD) -> Table:
    """Against two computers, the first seat lays nothing, and throws its jokers and its commonest rank."""
    game = Game(seed, rules, people=1, computers=2)

    def step() -> None:
        state = game.table.dealt
        if game.asked() != [0] or state.turn != 0 or state.phase is not Phase.PLAY:
            return game.step()
        ranks = Counter(card.rank for card in state.hands[0])
        return game.move(0, Discard(max(state.hands[0], key=lambda card: (card is JOKER, ranks[card.rank]))))

    return game.play(step)
