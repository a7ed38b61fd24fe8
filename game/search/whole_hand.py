"""Finds lay-downs that take every card but at most one, the *stray*."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from game.cards import ACE, HIGH_ACE, JOKER, LANE, RANKS, SUITS, Card, card_at, without
from game.melds import RUN_JOKERS, SET_JOKERS, Meld
from game.rules import SET_SIZE, Goal
from game.search.shapes import RANK_BITS, SUIT_BITS, apart, playable_runs, run_meld, tally

_ENDS = 1 << ACE | 1 << HIGH_ACE
_PAIR = SET_SIZE - SET_JOKERS

# What runs use up: the cards of each set's rank, the jokers, and the strays that they leave.
_Use = tuple[tuple[int, ...], int, int]
_Run = tuple[int, int, int, list[int]]  # suit, lowest position, size, the jokers' offsets


def whole_hands(
    hand: Sequence[Card], goal: Goal, ranks: Sequence[int] = RANKS, suits: Sequence[int] = SUITS
) -> Iterator[list[Meld]]:
    """A lay-down for each choice of these ranks and suits that has one."""
    mask, counts = tally(hand)
    jokers = counts[0]
    if len(hand) < goal.size or jokers > goal.runs * RUN_JOKERS + goal.sets * SET_JOKERS + 1:
        return
    ranks = [rank for rank in ranks if counts[rank] >= _PAIR]
    able = {run[0] for run in playable_runs(mask, jokers, goal.run_size)} if goal.runs else set()
    for chosen in combinations(sorted(able.intersection(suits)), goal.runs):
        lanes = [_Lane(hand, mask, suit) for suit in chosen]
        # The cards of each rank that no run can take.
        excess = {rank: counts[rank] - sum([lane.room(rank) for lane in lanes]) for rank in RANKS}
        forced = [rank for rank in RANKS if excess[rank] > 1]
        if len(forced) > goal.sets or not set(forced).issubset(ranks):
            continue
        total = sum(excess.values())
        for others in combinations([rank for rank in ranks if rank not in forced], goal.sets - len(forced)):
            sets = (*forced, *others)
            if total - sum([excess[rank] for rank in sets]) > 1:
                continue
            if (runs := _runs_beside(sets, lanes, counts, goal.run_size)) is not None:
                melds = [run_meld(*run) for run in runs]
                rest = without(hand, [card for meld in melds for card in meld.cards])
                yield [*_fill(rest, sets), *melds]


class _Lane:
    """A hand's cards of one suit."""

    def __init__(self, hand: Sequence[Card], mask: int, suit: int) -> None:
        self.suit = suit
        self.held = (mask & SUIT_BITS[suit]) >> suit * LANE
        self.counts = tally([card for card in hand if card.suit == suit])[1]

    def room(self, rank: int) -> int:
        return min(self.counts[rank], 2 if rank == ACE else 1)

    def runs(self, sets: Sequence[int], kept: int, size: int) -> dict[_Use, _Run]:
        """A run for each use that it can make of the suit. The `kept` positions are left to the sets."""
        shared = sum([RANK_BITS[rank] for rank in sets]) & self.held
        held, own = self.held & ~kept, self.held & ~shared
        due = sum(self.counts) - sum([self.counts[rank] for rank in sets])
        found: dict[_Use, _Run] = {}
        for low in range(ACE, HIGH_ACE - size + 2):
            for stop in range(low + size, HIGH_ACE + 2):
                span = (1 << stop) - (1 << low)
                gaps = span & ~held
                if gaps.bit_count() > RUN_JOKERS or gaps & gaps >> 1:
                    break
                if due - (span & own).bit_count() > 1:
                    continue
                # A joker may free a card for a set, or stand at either end of a run from ace to ace.
                optional = span & held & (shared | _ENDS if span & _ENDS == _ENDS else shared)
                for wild in _wilds(gaps, optional):
                    natural = span & ~wild
                    strays = due - (natural & own).bit_count()
                    if strays > 1 or (natural & _ENDS).bit_count() > self.counts[ACE]:
                        continue
                    taken = tuple([(natural & RANK_BITS[rank]).bit_count() for rank in sets])
                    if (use := (taken, wild.bit_count(), strays)) not in found:
                        offsets = [offset for offset in range(stop - low) if wild >> low + offset & 1]
                        found[use] = (self.suit, low, stop - low, offsets)
        return found


def _wilds(gaps: int, optional: int) -> Iterator[int]:
    """The gaps, and the gaps with each choice of optional positions that jokers may take as well."""
    yield gaps
    while optional and gaps.bit_count() < RUN_JOKERS:
        bit = optional & -optional
        optional ^= bit
        if not gaps & (bit << 1 | bit >> 1):
            yield from _wilds(gaps | bit, optional)


def _runs_beside(sets: Sequence[int], lanes: list[_Lane], counts: list[int], size: int) -> list[_Run] | None:
    """A run in each lane, such that sets of these ranks take the rest."""
    pairs = [rank for rank in sets if counts[rank] == _PAIR]
    if len(pairs) > (jokers := counts[0]):
        return None
    kept = sum([RANK_BITS[rank] for rank in pairs])
    outside = sum(counts[1:]) - sum([counts[rank] for rank in sets])
    for lane in lanes:
        outside -= sum(lane.counts) - sum([lane.counts[rank] for rank in sets])
    # By the cards left for each set, the jokers left, and the strays.
    ways: dict[_Use, list[_Run]] = {(tuple([counts[rank] for rank in sets]), jokers, outside): []}
    for lane in lanes:
        options, before, ways = lane.runs(sets, kept, size), ways, {}
        for (cards, free, strays), runs in before.items():
            for (taken, wild, more), run in options.items():
                if wild <= free and strays + more <= 1:
                    left = tuple([count - each for count, each in zip(cards, taken, strict=True)])
                    if min(left, default=_PAIR) >= _PAIR and left.count(_PAIR) <= free - wild:
                        ways.setdefault((left, free - wild, strays + more), [*runs, run])
        if not ways:
            return None
    ends = (runs for (_, free, strays), runs in ways.items() if strays + max(0, free - len(sets)) <= 1)
    return next(ends, None)


def _fill(rest: Sequence[Card], ranks: Sequence[int]) -> list[Meld]:
    """Sets of every card of these ranks. The smallest get the jokers."""
    sets = sorted((sorted([card for card in rest if card.rank == rank]) for rank in ranks), key=len)
    for cards in sets[: rest.count(JOKER)]:
        cards.append(JOKER)
    return [Meld(tuple(cards), cards[0].rank) for cards in sets]


def _strays(counts: list[int], sets: int) -> int:
    """How many natural cards lie outside the largest ranks."""
    return sum(sorted(counts[1:])[:-sets])


def _whole_sets(rest: Sequence[Card], number: int) -> list[Meld] | None:
    """Sets that take all of these cards but at most one."""
    counts = tally(rest)[1]
    spare = counts[0]
    sets = []
    # The smallest set is served first, since it may need the joker.
    for rank in sorted(RANKS, key=counts.__getitem__)[-number:]:
        jokers = min(spare, SET_JOKERS)
        spare -= jokers
        sets.append(Meld((*sorted([card for card in rest if card.rank == rank]), *[JOKER] * jokers), rank))
    sizes = [len(meld.cards) for meld in sets]
    return sets if min(sizes) >= SET_SIZE and len(rest) - sum(sizes) <= 1 else None


def with_one_run(hand: Sequence[Card], mask: int, counts: list[int], goal: Goal) -> Iterator[list[Meld]]:
    """The quicker search for one or two sets beside a single run."""
    jokers = min(counts[0], RUN_JOKERS)
    if counts[0] > RUN_JOKERS + goal.sets * SET_JOKERS + 1:
        return
    for suit in sorted({suit for suit, _, _ in playable_runs(mask, jokers, goal.run_size)}):
        if _strays(tally([card for card in hand if card.suit != suit])[1], goal.sets) > 1:
            continue
        for low in range(ACE, HIGH_ACE):
            # Grow the run upward, with a natural card wherever the hand has one.
            rest, gaps = list(hand), []
            for offset in range(HIGH_ACE - low + 1):
                if (card := card_at(suit, low + offset)) in rest:
                    rest.remove(card)
                else:
                    gaps.append(offset)
                if len(gaps) > jokers:
                    break
                size = offset + 1
                if size < goal.run_size or _strays(tally(rest)[1], goal.sets) > 1:
                    continue
                for wild in _joker_places(size, low, gaps, jokers):
                    run = run_meld(suit, low, size, wild)
                    if sets := _whole_sets(without(hand, run.cards), goal.sets):
                        yield [*sets, run]


def _joker_places(size: int, low: int, gaps: list[int], jokers: int) -> Iterator[tuple[int, ...]]:
    """Each way to fill the gaps, and to free natural cards for the sets with the other jokers."""
    # A run from ace to ace may hold its one natural ace at either end.
    needs = [set(gaps)]
    if low == ACE and HIGH_ACE - 1 in gaps:
        needs.append({0, *gaps[:-1]})
    for count in range(jokers + 1):
        for wild in combinations(range(size), count):
            if any(need.issubset(wild) and len(need) == len(gaps) for need in needs) and apart(wild):
                yield wild
