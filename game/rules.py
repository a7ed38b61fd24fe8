"""The goals and the house rules, as data."""

from dataclasses import dataclass

from game.cards import DECK, JOKER, Cards

MIN_SEATS = 2
MAX_SEATS = 8
HAND_SIZE = 10
SET_SIZE = 3
MAX_TURNS = 300
JOKER_CHOICES = range(4)
STEAL_LIMITS = range(6)


@dataclass(frozen=True, slots=True)
class Goal:
    """What a round asks for. Its sets differ in rank and its runs in suit."""

    sets: int
    runs: int
    run_size: int = 4
    whole_hand: bool = False


GOALS = {
    1: Goal(sets=2, runs=0),
    2: Goal(sets=1, runs=1),
    3: Goal(sets=0, runs=2),
    4: Goal(sets=3, runs=0),
    5: Goal(sets=0, runs=3, run_size=3),
    6: Goal(sets=2, runs=1, whole_hand=True),
}
ALL_ROUNDS = tuple(GOALS)
SHORT_GAME = (1, 2, 6)


@dataclass(frozen=True, slots=True)
class Rules:
    """A table's house rules. The defaults are the standard game."""

    rounds: tuple[int, ...] = ALL_ROUNDS
    jokers: int = 2  # per deck
    steal_limit: int | None = None  # per player and round
    early_lay_off: bool = False
    joker_swap: bool = False

    def __post_init__(self) -> None:
        if not self.rounds or list(self.rounds) != sorted(set(self.rounds) & set(GOALS)):
            raise ValueError(f"rounds must be some of 1 to 6 in order, not {self.rounds}")
        if self.jokers not in JOKER_CHOICES:
            raise ValueError(f"jokers must be 0 to 3, not {self.jokers}")
        if self.steal_limit is not None and self.steal_limit not in STEAL_LIMITS:
            raise ValueError(f"steal_limit must be 0 to 5 or None, not {self.steal_limit}")

    def pack(self, seats: int) -> Cards:
        """Every card in play at a table of this size."""
        return (*DECK, *[JOKER] * self.jokers) * (2 if seats <= 6 else 3)


STANDARD = Rules()
