"""Remembers advice for as long as a screen shows it, however many tables there are."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from game.cards import Cards
from game.rules import Rules
from game.view import SeatView

T = TypeVar("T")


def _key(view: SeatView) -> tuple[Cards, Rules, int]:
    """A view takes more memory than its advice. The rules' own hash leaves some of them out."""
    return view.hand, view.public.rules, hash(view)


class Note(Generic[T]):
    __slots__ = ("__weakref__", "value")

    def __init__(self, value: T) -> None:
        self.value = value


class Remembered(Generic[T]):
    """A function of a view. A result is kept while it is among the `recent`, or someone holds its note."""

    def __init__(self, work: Callable[[SeatView], T], recent: int) -> None:
        self.work = work
        self._notes: WeakValueDictionary[tuple[Cards, Rules, int], Note[T]] = WeakValueDictionary()
        self._recent: deque[Note[T]] = deque(maxlen=recent)

    def __call__(self, view: SeatView) -> T:
        key = _key(view)
        if (note := self._notes.get(key)) is None:
            note = self._notes[key] = Note(self.work(view))
            self._recent.append(note)
        return note.value

    def note_of(self, view: SeatView) -> Note[T] | None:
        return self._notes.get(_key(view))

    def cache_clear(self) -> None:
        self._notes.clear()
