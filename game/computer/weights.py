"""The hard player's weights. `python -m benchmarks.tune` writes their file."""

import hashlib
import json
from importlib.resources import files

from game.computer.network import Network
from game.computer.rating import Weights


def loaded(text: str) -> Weights:
    return {decision: Network(layers) for decision, layers in json.loads(text).items()}


_TEXT = files(__package__).joinpath("weights.json").read_text()
TUNED = loaded(_TEXT)
FINGERPRINT = hashlib.sha256(_TEXT.encode()).hexdigest()[:16]
