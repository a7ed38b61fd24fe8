"""A hand's chance of meeting its goal in time, counted over samples.

A *ladder* is a list of samples, one for each number of jokers. A meld's ladder says when it is whole
with at most 0, 1 and 2 jokers. A hand's says when at least 0, 1, 2... jokers are still free.
"""

from collections.abc import Mapping
from functools import cache, reduce
from operator import add, and_, or_

from game.cards import HIGH_ACE, JOKER, LANE, RANKS, SUITS, Card, Cards, card_at
from game.computer.sampling import ALWAYS, SOURCES, Odds, arrivals, at_least, first_arrivals, odds
from game.rules import SET_SIZE, Goal
from game.search.shapes import tally

Ladder = list[int]

_POSITIONS = range(1, HIGH_ACE + 1)
_LANES = [[card_at(suit, position) for position in _POSITIONS] for suit in SUITS]
_OF_RANK = {rank: [card_at(suit, rank) for suit in SUITS] for rank in RANKS}
_RANK_BITS = [0, *[card_at(0, rank).bit for rank in RANKS]]  # In one lane. Jokers have none.
_LANE_MASK = (1 << LANE) - 1
_PART = 7  # Ranks.
_MOST_JOKERS = 8  # No goal can use more.
# A card is its own source. The ranks and the lengthening cards take the numbers after the joker's.
_LENGTHENING = SOURCES - 1


class Chances:
    """Weighs hands that share one position. `expected` is how many of each card may yet arrive."""

    def __init__(self, goal: Goal, expected: Mapping[Card, float], lengthening: float) -> None:
        self._goal = goal
        self._jokers = arrivals(JOKER, expected[JOKER])
        self._lengthening = arrivals(_LENGTHENING, lengthening)
        # For each suit and position, the samples in which that card arrives.
        self._lanes = [first_arrivals(lane, map(expected.__getitem__, lane)) for lane in _LANES if goal.runs]
        # For each rank, the samples in which a hand with 0, 1, 2 and 3 of it reaches a set.
        self._ranks: list[tuple[int, ...]] = []
        for rank, cards in _OF_RANK.items() if goal.sets else ():
            one, two, three, *_ = arrivals(JOKER + rank, sum(map(expected.__getitem__, cards)))
            self._ranks.append((three, two, one, ALWAYS))
        self._known_hands: dict[Cards, int] = {}
        self._known_runs: dict[tuple[int, int, int], dict[int, Ladder]] = {}
        self._known_suits: dict[tuple[int, int, int], list[Ladder]] = {}
        self._known_sets: dict[tuple[int, ...], Ladder] = {}
        self._known_ranks: dict[tuple[int, tuple[int, ...]], tuple[list[int], list[int]]] = {}

    def of(self, hand: Cards, strays: int = 0) -> Odds:
        """The chance that the hand meets the goal, and also finds `strays` cards to lengthen it."""
        if not (lengthened := at_least(strays, self._lengthening)):
            return odds(0)
        if (met := self._known_hands.get(hand)) is None:
            met = self._known_hands[hand] = self._met(*tally(hand))
        return odds(met & lengthened)

    def _met(self, mask: int, counts: list[int]) -> int:
        held = min(counts[0], _MOST_JOKERS)
        free = [*[ALWAYS] * (held + 1), *self._jokers[:2]]
        if not self._goal.runs:
            return int(reduce(or_, map(and_, free, self._sets(counts[1:]))))
        if not self._goal.sets:
            return self._only_runs(mask, free)
        return (self._sets_and_run if self._goal.runs == 1 else self._sets_and_runs)(mask, counts, free)

    def _sets(self, counts: list[int]) -> Ladder:
        """The ladder of all the goal's sets together."""
        key = tuple(counts)
        if (ladder := self._known_sets.get(key)) is None:
            # Hands that are weighed together differ in few ranks, so most parts are known.
            whole, near = self._sets_among(0, key[:_PART])
            for first in range(_PART, len(key), _PART):
                more_whole, more_near = self._sets_among(first, key[first : first + _PART])
                whole, near = _together(whole, more_whole), _together(near, more_near)
            ladder = self._known_sets[key] = [near[-1] & natural for natural in reversed(whole)]
        return ladder

    def _sets_among(self, first: int, counts: tuple[int, ...]) -> tuple[list[int], list[int]]:
        """The samples with at least 0, 1, 2... of these ranks whole, and with that many at most one short."""
        if (found := self._known_ranks.get((first, counts))) is None:
            number = self._goal.sets
            whole, near = found = self._known_ranks[first, counts] = (
                [ALWAYS] + [0] * number,
                [ALWAYS] + [0] * number,
            )
            for count, reaches in zip(counts, self._ranks[first:], strict=False):
                is_whole, is_near = reaches[count : count + 2] if count < SET_SIZE else (ALWAYS, ALWAYS)
                for made in range(number, 1, -1):
                    whole[made] |= whole[made - 1] & is_whole
                    near[made] |= near[made - 1] & is_near
                whole[1] |= is_whole
                near[1] |= is_near
        return found

    def _runs(self, suit: int, mask: int, shared: int = 0) -> dict[int, Ladder]:
        """The ladders of a run in this suit, by which of the `shared` positions it takes from the hand."""
        held = mask >> suit * LANE & _LANE_MASK
        key = (suit, held, shared := held & shared)
        if (ladders := self._known_runs.get(key)) is None:
            ladders = self._known_runs[key] = {}
            size = self._goal.run_size
            there = self._lanes[suit].copy()
            while held:
                held ^= 1 << (position := held.bit_length() - 1)
                there[position - 1] = ALWAYS
            span = (1 << size) - 1
            for natural, one, two in _run_ladders(there, size):
                span <<= 1
                if ladder := ladders.get(shared & span):
                    ladder[0] |= natural
                    ladder[1] |= one
                    ladder[2] |= two
                else:
                    ladders[shared & span] = [natural, one, two]
        return ladders

    def _only_runs(self, mask: int, free: Ladder) -> int:
        fewer, enough = self._with_runs(SUITS[-2], mask, free)[-2:]
        natural, one, two = self._runs(SUITS[-1], mask)[0]
        return enough[0] | fewer[0] & natural | fewer[1] & one | fewer[2] & two

    def _with_runs(self, suit: int, mask: int, free: Ladder) -> list[Ladder]:
        """The hand's ladders after 0, 1, 2... runs, among the suits up to this one."""
        number = self._goal.runs
        if suit < 0:
            return [free, *[[0] * len(free)] * number]
        key = (suit, mask & (1 << (suit + 1) * LANE) - 1, len(free))
        if (after := self._known_suits.get(key)) is None:
            after = self._known_suits[key] = self._with_runs(suit - 1, mask, free).copy()
            run = self._runs(suit, mask)[0]
            # Counts that the remaining suits could not bring up to the goal are skipped.
            for made in range(min(number, suit + 1), max(0, number - len(SUITS) + suit), -1):
                spent = _spend(after[made - 1], run)
                after[made] = list(map(or_, after[made], spent)) if made <= suit else spent
        return after

    def _sets_and_run(self, mask: int, counts: list[int], free: Ladder) -> int:
        # A card with others of its rank can serve the run or a set, but not both.
        shared = sum([bit for bit, count in zip(_RANK_BITS, counts, strict=True) if count > 1])
        runs: dict[int, Ladder] = {}
        for suit in SUITS:
            for taken, run in self._runs(suit, mask, shared).items():
                before = runs.get(taken)
                runs[taken] = [before[0] | run[0], before[1] | run[1], before[2] | run[2]] if before else run
        met, spare = 0, list(zip(free, [*free[1:], 0], [*free[2:], 0, 0], strict=True))
        for taken, (natural, one, two) in runs.items():
            left = counts[1:]
            for rank in _ranks_at(taken):
                left[rank - 1] -= 1
            for sets, (a, b, c) in zip(self._sets(left), spare, strict=False):
                met |= sets & (a & natural | b & one | c & two)
        return met

    def _sets_and_runs(self, mask: int, counts: list[int], free: Ladder) -> int:
        goal = self._goal
        # Only the likeliest sets are kept from sharing a card with a run, which bounds the work.
        ranks = sorted(RANKS, key=lambda rank: -counts[rank])[: goal.sets + 1]
        ranks = [rank for rank in ranks if 1 < counts[rank] < SET_SIZE + goal.runs]
        shared = sum([_LANES[0][rank - 1].bit for rank in ranks])
        # By the number of runs made, and the cards that they took of each of those ranks.
        after = {(0, (0,) * len(ranks)): free}
        for suit in SUITS:
            runs = [
                ([bool(taken & _LANES[0][rank - 1].bit) for rank in ranks], ladder)
                for taken, ladder in self._runs(suit, mask, shared).items()
            ]
            for (made, gone), ladder in list(after.items()):
                for takes, run in runs if goal.runs - len(SUITS) + suit <= made < goal.runs else ():
                    key, spent = (made + 1, tuple(map(add, gone, takes))), _spend(ladder, run)
                    after[key] = list(map(or_, after[key], spent)) if key in after else spent
        met = 0
        for (made, gone), ladder in after.items():
            if made == goal.runs:
                left = counts[1:]
                for rank, cards in zip(ranks, gone, strict=True):
                    left[rank - 1] -= cards
                for jokers, sets in zip(ladder, self._sets(left), strict=False):
                    met |= jokers & sets
        return met


@cache
def _ranks_at(positions: int) -> list[int]:
    return [_LANES[0][position - 1].rank for position in _POSITIONS if positions >> position & 1]


def _run_ladders(there: list[int], size: int) -> list[tuple[int, int, int]]:
    """The ladder of each run in a suit, lowest first, from the samples in which each card is there."""
    if size == 3:
        return [
            ((ends := a & c) & b, ends | (a | c) & b, ends | b)
            for a, b, c in zip(there, there[1:], there[2:], strict=False)
        ]
    if size > 4:
        return [_long_ladder(there[low : low + size]) for low in range(len(there) - size + 1)]
    both, either = list(map(and_, there, there[1:])), list(map(or_, there, there[1:]))
    halves = zip(both, either, both[2:], either[2:], there, there[1:], there[2:], strict=False)
    # Two jokers may not lie side by side.
    return [
        (low & high, low & some_high | high & some_low, b & some_high | a & c)
        for low, some_low, high, some_high, a, b, c in halves
    ]


def _long_ladder(there: list[int]) -> tuple[int, int, int]:
    natural = one = two = open_end = ALWAYS  # `open_end` has room for a joker next.
    for card in there:
        two, open_end = two & card | open_end, one & card
        one, natural = open_end | natural, natural & card
    return natural, one, two


def _together(some: list[int], others: list[int]) -> list[int]:
    """From the samples with at least 0, 1, 2... of two kinds, those with that many in all."""
    both = [ALWAYS]
    for count in range(1, len(some)):
        samples = some[count] | others[count]
        for own in range(1, count):
            samples |= some[own] & others[count - own]
        both.append(samples)
    return both


def _spend(free: Ladder, run: Ladder) -> Ladder:
    """The hand's ladder once this run has had the jokers that it needs."""
    natural, one, two = run
    after = [a & natural | b & one | c & two for a, b, c in zip(free, free[1:], free[2:], strict=False)]
    after += free[-2] & natural | free[-1] & one, free[-1] & natural
    return after
