"""The kit's people tap with no time passing, which the bot would take for doubled taps."""

from typing import Any


def mean_every_tap(client: Any) -> None:
    """As if each tap came after a pause, though no clock moves. Tests of doubled taps undo this."""
    if router := getattr(client, "router", None):  # A benchmark's bare client has none.
        router.doubled_taps.is_second_half = lambda tap: False
