"""The record of a game while it is played. It is part of the table, and so is saved with each move."""

from collections.abc import Sequence
from typing import NamedTuple

from game.actions import Action, Pass, Steal, Undo
from game.cards import Card
from game.round import notation
from game.round.shuffle import Key, Shuffle
from game.round.state import Did, Round

_LAYING = (" lays ", " melds ", " swaps ")


class Reshuffle(NamedTuple):
    """The round's next shuffle."""

    key: Key
    state: Round

    def shuffle(self, cards: list[Card], /) -> None:
        done = sum(event.did is Did.RESHUFFLED for event in self.state.events)
        Shuffle(self.key, self.state.number, done + 1).shuffle(cards)


class Recording(NamedTuple):
    """An undone move and a changed answer leave no line, so no amount of clicking grows it."""

    key: Key
    text: str = ""
    held_is_automatic: bool = False
    after_held: tuple[str, ...] = ()  # Lines that must wait for the held move.

    def adding(self, lines: Sequence[str]) -> "Recording":
        return self._replace(text=self.text + "\n".join(lines) + "\n") if lines else self

    def _dropping(self, *starts_or_verbs: str) -> "Recording":
        """Without this turn's newest line that has one of these."""
        turn = max(self.text.rfind(" discards "), self.text.rfind("\nupcard "))
        at = max(self.text.rfind(each, turn) for each in starts_or_verbs)
        if at < 0:
            return self
        start, end = self.text.rfind("\n", 0, at + 1), self.text.index("\n", at + 1)
        return self._replace(text=self.text[:start] + self.text[end:])

    def dealt(self, state: Round) -> "Recording":
        return self.adding(["", *notation.deal_lines(state)])

    def moved(self, before: Round, after: Round, seat: int, action: Action, *, own: bool) -> "Recording":
        """`own` says that a person chose this move, and no computer, plan or wish."""
        if isinstance(action, Undo):
            return self._dropping(*_LAYING)
        if after.held and not before.held:
            return self._replace(held_is_automatic=not own)
        lines = notation.move_lines(before, after, action, automatic=not own)
        if own and isinstance(action, Steal | Pass):
            answer = notation.answer_line(before, seat, claims=isinstance(action, Steal))
            return self._dropping(f"\n{seat + 1} claims ", f"\n{seat + 1} passes ").adding([answer, *lines])
        return self.adding(lines)

    def settled(self, before: Round, after: Round) -> "Recording":
        lines = notation.move_lines(before, after, before.held, automatic=self.held_is_automatic)
        return self._replace(after_held=()).adding([*lines, *self.after_held])

    def changed_hands(self, state: Round, seat: int, holder: int) -> "Recording":
        line = notation.holder_line(seat, holder)
        if state.held and state.turn == seat:
            return self._replace(after_held=(*self.after_held, line))
        return self.adding([line])
