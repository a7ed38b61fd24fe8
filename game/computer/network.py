"""A small neural network, quick enough in plain Python.

Its value is `output · relu(a · context + b · terms) + (c · context) · terms`. Each row of weights is packed
into one integer, a lane for each number, so that one multiplication scales the whole row.
"""

from collections.abc import Iterable, Sequence
from operator import mul
from struct import Struct
from typing import TypedDict

UNIT = 1000  # Weights are stored as whole thousandths.
_INPUT_UNIT = 1024
_LANE = 32  # Bits. A lane holds sums up to about ±2,000.


class Layers(TypedDict):
    context: list[list[int]]  # For each context value: the row of `a`, and then the row of `c`.
    terms: list[list[int]]  # For each term: the row of `b`.
    output: list[int]


def _packed(row: Iterable[int]) -> int:
    return sum([number << lane * _LANE for lane, number in enumerate(row)])


def _sum(rows: Sequence[int], inputs: Iterable[float]) -> int:
    total = 0
    for row, size in zip(rows, inputs, strict=True):
        if size:
            total += row * round(size * _INPUT_UNIT)
    return total


class _Lanes:
    def __init__(self, count: int) -> None:
        self._layout = Struct(f"<{count}i")
        self._signs = _packed([1 << _LANE - 1] * count)

    def unpacked(self, packed: int) -> tuple[int, ...]:
        # A negative lane has borrowed from the next, which adding the sign bits pays back.
        lanes = (packed + self._signs) ^ self._signs
        return self._layout.unpack(lanes.to_bytes(self._layout.size, "little"))

    def above_zero(self, packed: int) -> tuple[int, ...]:
        """As `unpacked`, with zero for each negative lane."""
        lanes = packed + self._signs
        positive = lanes & self._signs
        kept = lanes & positive - (positive >> _LANE - 1)
        return self._layout.unpack(kept.to_bytes(self._layout.size, "little"))


class Network:
    def __init__(self, layers: Layers) -> None:
        self._output, hidden = layers["output"], len(layers["output"])
        self._context = [_packed(row) for row in layers["context"]]
        self._terms = [_packed(row) for row in layers["terms"]]
        self._hidden_lanes, self._context_lanes = _Lanes(hidden), _Lanes(hidden + len(self._terms))

    def values(self, context: Sequence[float], choices: Iterable[Sequence[float]]) -> list[float]:
        """One for each choice's terms."""
        shared = _sum(self._context, context)
        slopes = self._context_lanes.unpacked(shared)[len(self._output) :]
        found = []
        for terms in choices:
            hidden = self._hidden_lanes.above_zero(shared + _sum(self._terms, terms))
            bent = sum(map(mul, self._output, hidden))
            found.append((bent / UNIT + sum(map(mul, slopes, terms))) / (UNIT * _INPUT_UNIT))
        return found
