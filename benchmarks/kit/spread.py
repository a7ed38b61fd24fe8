"""The median and range of several runs, which is how the benchmarks give a figure."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import median
from typing import TypedDict


class Spread(TypedDict):
    median: float
    min: float
    max: float


def spread(values: Iterable[float]) -> Spread:
    ordered = sorted(values)
    return {"median": median(ordered), "min": ordered[0], "max": ordered[-1]}


def spreads(runs: Sequence[Mapping[str, float]]) -> dict[str, Spread]:
    return {name: spread(run[name] for run in runs) for name in runs[0]}


def shown(figure: Spread, digits: int = 2) -> str:
    return f"{figure['median']:.{digits}f} ({figure['min']:.{digits}f}-{figure['max']:.{digits}f})"
