"""Whether a channel refuses the bot's own token, and when to try it again. Refusals count toward a ban."""

from math import inf

from runtime.clocks import monotonic

# Each wait is the first, doubled for every further refusal, up to the longest.
_AFTER_A_CLICK, _UNASKED = (2, 120), (300, 900)
_FORGOTTEN_AFTER = 3600  # Not as soon as it is lifted, or a channel that half works would be tried too often.


class Bar:
    __slots__ = ("_refusals", "_refused_at", "code", "try_at")

    def __init__(self) -> None:
        self.code: int | None = None  # Discord's, for as long as the bar stands.
        self.try_at = inf
        self._refusals, self._refused_at = 0, -inf

    @property
    def stands(self) -> bool:
        return self.code is not None

    @property
    def due(self) -> bool:
        return self.try_at <= monotonic()

    def _after(self, first: int, longest: int) -> float:
        return self._refused_at + min(first << min(self._refusals - 1, 8), longest)

    def refused(self, code: int) -> None:
        self._refusals = 1 + self._refusals * (monotonic() - self._refused_at < _FORGOTTEN_AFTER)
        self.code, self._refused_at = code, monotonic()
        self.try_at = self._after(*_UNASKED)

    def clicked(self) -> None:
        if self.stands and self._after(*_AFTER_A_CLICK) <= monotonic():
            self.try_at = -inf

    def lift(self) -> None:
        self.code, self.try_at = None, inf
