"""Who sits with whom."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

USUAL_SEATS = 4


def table_sizes(people: int) -> list[int]:
    """As near four as can be. They differ by one at most, and the larger come last."""
    tables = max(1, (people + USUAL_SEATS // 2) // USUAL_SEATS)
    return [(people + index) // tables for index in range(tables)]


def seated(ranked: Sequence[int], earlier: Iterable[Sequence[int]]) -> list[list[int]]:
    """Tables by rank, best first. To avoid `earlier` opponents, a person can be moved by one table."""
    met = Counter(
        pair
        for table in earlier
        for one, other in combinations(table, 2)
        for pair in ((one, other), (other, one))
    )
    by_rank = [index for index, size in enumerate(table_sizes(len(ranked))) for _ in range(size)]
    home = dict(zip(ranked, by_rank, strict=True))
    at = dict(home)
    tables = [[each for each in ranked if home[each] == index] for index in sorted(set(by_rank))]

    def repeats(person: int, instead_of: int) -> int:
        return sum([met[person, other] for other in tables[at[instead_of]] if other != instead_of])

    def swap_pays(one: int, other: int) -> bool:
        if at[one] == at[other] or abs(at[other] - home[one]) > 1 or abs(at[one] - home[other]) > 1:
            return False
        return repeats(one, other) + repeats(other, one) < repeats(one, one) + repeats(other, other)

    # Nearest in rank first. Each swap lowers the repeats, so this ends.
    pairs = [pair for gap in range(1, 4 * USUAL_SEATS) for pair in zip(ranked, ranked[gap:], strict=False)]
    swapped = bool(met)
    while swapped:
        swapped = False
        for one, other in pairs:
            if swap_pays(one, other):
                first, second = tables[at[one]], tables[at[other]]
                first[first.index(one)], second[second.index(other)] = other, one
                at[one], at[other], swapped = at[other], at[one], True
    return tables
