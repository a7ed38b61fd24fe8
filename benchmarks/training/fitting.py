"""Fits a network to trials by least squares, with Adam, and writes it as the hard player reads it."""

import numpy as np

from benchmarks.training.native import DECISIONS, HIDDEN, NETWORK, WIDTH, Floats
from benchmarks.training.selfplay import Trials
from game.computer.network import UNIT, Layers
from game.computer.rating import Decision

# The numbers in each decision's context, and in its terms.
_DISCARD, _TAKE, _STEAL = (31, 25), (31, 24), (31, 21)
SIZES = dict(
    zip(DECISIONS, [(19, 1), *[_DISCARD, _TAKE, _STEAL] * 2, (26, 15), (26, 10), (26, 8)], strict=True)
)
DISCARDS = (Decision.DISCARD, Decision.WHOLE_DISCARD, Decision.SHED)  # Only their differences are known.
_CONTEXT, _SLOPES, _TERMS = (slice(part * WIDTH, (part + 1) * WIDTH) for part in range(3))
_BATCH = 1024
_RATE = 0.004
# Squared points for each squared weight. Few trials get less, or nothing would be learnt from them.
_RIDGE, _RIDGE_PER_TRIAL = 25_000.0, 0.12
_IDLE = 0.02  # A hidden unit with less output than this is begun anew.
_POINTS = 4.0  # The networks are fitted in units of this many points.


def blank(decision: Decision, rng: np.random.Generator) -> Floats:
    """A network that rates everything at zero. Its hidden units differ, so that they can learn apart."""
    network, (context, terms) = np.zeros(NETWORK, np.float32), SIZES[decision]
    network[_CONTEXT][:context] = rng.normal(0, 0.2, (context, HIDDEN))
    network[_TERMS][:terms] = rng.normal(0, 0.2, (terms, HIDDEN))
    return network


def _sides(decision: Decision, trials: Trials) -> list[tuple[int, Floats]]:
    return [(1, trials["terms"]), *[(-1, trials["rival"])] * (decision in DISCARDS)]


def _forward(
    network: Floats, context: Floats, sides: list[tuple[int, Floats]]
) -> tuple[Floats, list[Floats]]:
    shared, slopes = context @ network[_CONTEXT], context @ network[_SLOPES]
    hidden = [np.maximum(shared + terms @ network[_TERMS], 0) for _, terms in sides]
    gain = np.zeros(len(context), np.float32)
    for (sign, terms), units in zip(sides, hidden, strict=True):
        gain += sign * (units @ network[-1] + np.einsum("ij,ij->i", slopes, terms))
    return gain, hidden


def foreseen(decision: Decision, network: Floats, trials: Trials) -> Floats:
    """The gain that the network expects in each trial."""
    return _forward(network, trials["context"], _sides(decision, trials))[0]


def _gradient(decision: Decision, network: Floats, batch: Trials) -> Floats:
    context, sides = batch["context"], _sides(decision, batch)
    gain, hidden = _forward(network, context, sides)
    error = (gain - batch["gain"] / _POINTS) / len(batch)
    gradient = np.zeros_like(network)
    for (sign, terms), units in zip(sides, hidden, strict=True):
        blame = np.outer(sign * error, network[-1]) * (units > 0)
        gradient[_CONTEXT] += context.T @ blame
        gradient[_SLOPES] += context.T @ (terms * (sign * error)[:, None])
        gradient[_TERMS] += terms.T @ blame
        gradient[-1] += sign * error @ units
    return gradient


def _scaled(network: Floats, by: float) -> Floats:
    scaled = network.copy()
    scaled[_SLOPES] *= by
    scaled[-1] *= by
    return scaled


def fitted(
    decision: Decision, start: Floats, trials: Trials, passes: int, rng: np.random.Generator
) -> Floats:
    network = _scaled(start, 1 / _POINTS)
    mean, square = np.zeros_like(network), np.zeros_like(network)
    steps = passes * -(-len(trials) // _BATCH)
    idle = np.abs(network[-1]) < _IDLE
    for part in (_CONTEXT, _TERMS):
        network[part][:, idle] = blank(decision, rng)[part][:, idle]
    ridge = (
        0 if decision is Decision.LENGTH else min(_RIDGE_PER_TRIAL, _RIDGE / max(1, len(trials))) / _POINTS**2
    )
    # Rows of plain numbers are gathered far faster than records.
    rows = trials.view(np.float32).reshape(len(trials), trials.itemsize // 4)
    for step in range(1, steps + 1):
        batch = rows.take(rng.integers(len(rows), size=_BATCH), axis=0).view(trials.dtype)[:, 0]
        gradient = _gradient(decision, network, batch) + ridge * network
        mean += 0.1 * (gradient - mean)
        square += 0.005 * (gradient * gradient - square)
        size = np.sqrt(square / (1 - 0.995**step)) + 1e-6
        network -= _RATE * (1 - step / (steps + 1)) / (1 - 0.9**step) * mean / size
        network[np.abs(network) < 1e-9] = 0  # Subnormal numbers are very slow.
    return _scaled(network, _POINTS)


def layers(decision: Decision, network: Floats) -> Layers:
    whole, (context, terms) = np.rint(network * UNIT).astype(int), SIZES[decision]
    return {
        "context": np.hstack([whole[_CONTEXT][:context], whole[_SLOPES][:context, :terms]]).tolist(),
        "terms": whole[_TERMS][:terms].tolist(),
        "output": whole[-1].tolist(),
    }


def network_of(stored: Layers) -> Floats:
    """The inverse of `layers`."""
    network, context, terms = np.zeros(NETWORK, np.float32), np.array(stored["context"]), len(stored["terms"])
    network[_CONTEXT][: len(context)] = context[:, :HIDDEN]
    network[_SLOPES][: len(context), :terms] = context[:, HIDDEN:]
    network[_TERMS][:terms], network[-1] = stored["terms"], stored["output"]
    return network / np.float32(UNIT)
