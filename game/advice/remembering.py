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
    """The `work` on a view, as it was at a `moment`.

    A result is kept while it is among the `recent`, or someone holds its note.
    """

    def __init__(
        self, work: Callable[[SeatView], T], moment: Callable[[SeatView], SeatView], recent: int
    ) -> None:
        self.work, self._moment = work, moment
        self._notes: WeakValueDictionary[tuple[Cards, Rules, int], Note[T]] = WeakValueDictionary()
        self._recent: deque[Note[T]] = deque(maxlen=recent)
        self._last: tuple[SeatView, Note[T]] | None = None  # A screen asks about one view several times.

    def __call__(self, view: SeatView) -> T:
        if (last := self._last) and last[0] is view:
            return last[1].value
        then = self._moment(view)
        if (note := self._notes.get(key := _key(then))) is None:
            note = self._notes[key] = Note(self.work(then))
            self._recent.append(note)
        self._last = view, note
        return note.value

    def note_of(self, view: SeatView) -> Note[T] | None:
        last = self._last
        return last[1] if last and last[0] is view else self._notes.get(_key(self._moment(view)))

    def cache_clear(self) -> None:
        self._notes.clear()
        self._last = None
