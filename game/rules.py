"""The goals and the house rules, as data."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

from game.cards import ACE, DECK, JOKER, Card, Cards

MIN_SEATS = 2
MAX_SEATS = 8
HAND_SIZE = 10
SET_SIZE = 3
MAX_TURNS = 300
JOKER_CHOICES = range(4)
STEAL_LIMITS = range(6)
MAX_ROUNDS = 10
SET_COUNTS, RUN_COUNTS, RUN_SIZES, HAND_SIZES = range(5), range(4), range(3, 8), range(7, 15)
_LEAST_LEFT_AFTER_THE_DEAL = 40


class Impossible(ValueError):
    """Rules that cannot be played. `code` and `details` let a language catalogue say why."""

    def __init__(self, message: str, code: str = "out-of-range", **details: int) -> None:
        super().__init__(message)
        self.code, self.details = code, details


def _require_in(name: str, value: object, allowed: range) -> None:
    if type(value) is not int or value not in allowed:
        raise Impossible(f"{name} must be {allowed[0]} to {allowed[-1]}, not {value!r}")


def require_room(size: int, cards: int) -> None:
    if size > cards + 1:
        message = f"the goal takes {size} cards, and {cards} dealt and one drawn make only {cards + 1}"
        raise Impossible(message, "too-big", size=size, count=cards)


@dataclass(frozen=True, slots=True)
class Goal:
    """What a round asks for. Its sets differ in rank and its runs in suit.

    Raises ValueError, with the reason, for one that no round can have.
    """

    sets: int = 0
    runs: int = 0
    run_size: int = 4
    whole_hand: bool = False

    def __post_init__(self) -> None:
        _require_in("sets", self.sets, SET_COUNTS)
        _require_in("runs", self.runs, RUN_COUNTS)
        _require_in("run_size", self.run_size, RUN_SIZES)
        if type(self.whole_hand) is not bool:
            raise Impossible(f"whole_hand must be True or False, not {self.whole_hand!r}")
        if not (self.sets or self.runs):
            raise Impossible("a goal needs at least one set or run", "no-meld")
        require_room(self.size, HAND_SIZES[-1])

    @property
    def size(self) -> int:
        """The fewest cards that meet it."""
        return self.sets * SET_SIZE + self.runs * self.run_size


@dataclass(frozen=True, slots=True)
class Contract:
    """One round: its goal, and the cards that each player is dealt."""

    goal: Goal
    cards: int = HAND_SIZE

    def __post_init__(self) -> None:
        _require_in("cards", self.cards, HAND_SIZES)
        require_room(self.goal.size, self.cards)


GOALS = {
    1: Goal(sets=2, runs=0),
    2: Goal(sets=1, runs=1),
    3: Goal(sets=0, runs=2),
    4: Goal(sets=3, runs=0),
    5: Goal(sets=0, runs=3, run_size=3),
    6: Goal(sets=2, runs=1, whole_hand=True),
}
ALL_ROUNDS = tuple(GOALS)
SIX_ROUNDS = tuple(map(Contract, GOALS.values()))
SEVEN_ROUNDS = (
    *SIX_ROUNDS[:4],
    *(Contract(goal, 12) for goal in (Goal(2, 1), Goal(1, 2), Goal(0, 3, whole_hand=True))),
)


@dataclass(frozen=True, slots=True)
class Rules:
    """A table's house rules. The defaults are the standard game."""

    rounds: tuple[int, ...] = ALL_ROUNDS  # Those of the `contracts` that are played, numbered from 1.
    jokers: int = 2  # per deck
    steal_limit: int | None = None  # per player and round
    early_lay_off: bool = False
    joker_swap: bool = False
    further_melds: bool = False
    face_value: bool = False
    hints: bool = True
    contracts: tuple[Contract, ...] = SIX_ROUNDS

    def __post_init__(self) -> None:
        _require_in("the number of rounds", len(self.contracts), range(1, MAX_ROUNDS + 1))
        if not self.rounds or list(self.rounds) != sorted(set(self.rounds) & set(self.all_rounds)):
            raise Impossible(f"rounds must be some of 1 to {len(self.contracts)} in order, not {self.rounds}")
        _require_in("jokers", self.jokers, JOKER_CHOICES)
        if self.steal_limit is not None:
            _require_in("steal_limit", self.steal_limit, STEAL_LIMITS)

    def __hash__(self) -> int:
        # Rules are in the keys of caches, and hashing every contract took longer than what is cached.
        return hash((self.rounds, self.jokers, self.face_value, self.hints))

    @property
    def all_rounds(self) -> tuple[int, ...]:
        return tuple(range(1, len(self.contracts) + 1))

    @property
    def short_game(self) -> tuple[int, ...]:
        """The first two rounds and the last."""
        return tuple(sorted({*self.all_rounds[:2], self.all_rounds[-1]}))

    def goal(self, number: int) -> Goal:
        return self.contracts[number - 1].goal

    def hand_size(self, number: int) -> int:
        return self.contracts[number - 1].cards

    def pack(self, seats: int, number: int = 1) -> Cards:
        """Every card in play in this round, at a table of this size."""
        deck = (*DECK, *[JOKER] * self.jokers)
        left = 2 * len(deck) - seats * self.hand_size(number) - 1  # One is turned up.
        return deck * (3 if left < _LEAST_LEFT_AFTER_THE_DEAL else 2)

    def value(self, card: Card) -> int:
        return value(card, self.face_value)

    def points(self, cards: Iterable[Card]) -> int:
        """What these cards cost when they are left in a hand."""
        return sum([value(card, self.face_value) for card in cards])


def value(card: Card, face_value: bool) -> int:
    return card.rank if face_value and ACE < card.rank < 10 else card.points


def adopting(rules: Rules) -> dict[str, object]:
    """The changes that turn any `Rules` into these."""
    return {field.name: getattr(rules, field.name) for field in fields(Rules)}


def with_contract(rules: Rules, number: int, contract: Contract) -> dict[str, object]:
    """The changes that make this round `number`, which may be one past the last. It is then played."""
    contracts = (*rules.contracts[: number - 1], contract, *rules.contracts[number:])
    return {"contracts": contracts, "rounds": tuple(sorted({*rules.rounds, number}))}


def without_contract(rules: Rules, number: int) -> dict[str, object]:
    """The changes that remove a round. Those after it move up."""
    changes = playing_all((*rules.contracts[: number - 1], *rules.contracts[number:]))
    played = tuple(each - (each > number) for each in rules.rounds if each != number)
    return changes | {"rounds": played} if played else changes


def moving_contract(rules: Rules, number: int, to: int) -> dict[str, object]:
    """The changes that make round `number` round `to`. The same goals are played as before."""
    order = [each for each in rules.all_rounds if each != number]
    order.insert(to - 1, number)
    return {
        "contracts": tuple(rules.contracts[each - 1] for each in order),
        "rounds": tuple(place for place, each in enumerate(order, 1) if each in rules.rounds),
    }


def playing_all(contracts: Iterable[Contract]) -> dict[str, object]:
    """The changes to `Rules` that make these its rounds."""
    found = tuple(contracts)
    return {"contracts": found, "rounds": tuple(range(1, len(found) + 1))}


STANDARD = Rules()
PRESETS = {"standard": STANDARD, "seven": Rules(tuple(range(1, 8)), contracts=SEVEN_ROUNDS)}
