"""How much a player has to read on their own turn, over seeded games of two people and two computers.

`python -m benchmarks.words`
"""

import argparse
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import median

from benchmarks.arena import positive
from cogs.screens.blocks import Screen
from cogs.screens.formatter import Formatter
from cogs.screens.hand import panel
from game.round.state import Phase
from game.table_view import PlayerView, player_view
from tests.kit.player import words
from tests.kit.positions import step
from tests.kit.recorded import Game

_TIME = re.compile(r"<t:\d+:R>")
_READERS = {
    f"{language}{'_aloud' * aloud}": Formatter(language, text_only=aloud, spelled=aloud)
    for language in ("en", "sv")
    for aloud in (False, True)
}


def count(screen: Screen) -> int:
    """A card's sign is a word, and a time is three. Other signs, and the buttons, are none."""
    return sum(
        bool(re.search(r"\w|🃏", each)) for each in _TIME.sub("in 2 minutes", words(screen.blocks)).split()
    )


def turns(seed: int) -> Iterator[PlayerView]:
    """What a person sees at each step of their turn."""
    table, rng = Game(seed, people=2, computers=2).table, Random(seed)
    while table.is_open:
        if (user_id := table.seats[table.dealt.turn].user_id) and not table.dealt.held:
            yield player_view(table, user_id)
        key = table.step_key
        while table.is_open and table.step_key == key:
            step(table, rng)


def measure(games: int) -> dict[str, dict[str, float]]:
    found: dict[str, dict[Phase, list[int]]] = {name: defaultdict(list) for name in _READERS}
    for seed in range(games):
        for player in turns(seed):
            for name, fmt in _READERS.items():
                found[name][player.dealt.public.phase].append(count(panel.render(fmt, player)))
    return {
        name: {
            "median": median(every := [*each[Phase.DRAW], *each[Phase.PLAY]]),
            "least": min(every),
            "most": max(every),
            "median_before_the_draw": median(each[Phase.DRAW]),
            "median_after_the_draw": median(each[Phase.PLAY]),
        }
        for name, each in found.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=positive, default=10)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    results = measure(args.games)
    lines = [
        f"{name:10}" + "".join(f"  {key} {value:g}" for key, value in each.items())
        for name, each in results.items()
    ]
    print(json.dumps(results, indent=2) if args.json else "\n".join(lines))


if __name__ == "__main__":
    main()
