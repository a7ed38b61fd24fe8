"""How far up the channel the hand and the table lie, over whole games among people who chat.

`python -m benchmarks.sight`
"""

import argparse
import asyncio
import json
from collections import defaultdict
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bot import create_bot
from demo.simulator import simulate
from tests.kit.simulated_game import SimulatedGame

THINK_SECONDS = 4  # Before each tap.
_FIRST_TAPS = ("draw", "take", "steal", "pass")


async def _game(people: int, per_minute: float, rng: Random, found: dict[str, list[int]]) -> None:
    with TemporaryDirectory() as folder:
        async with simulate(create_bot({"DATABASE_URL": f"sqlite:///{folder}/sight.db"})) as env:
            sim = SimulatedGame(env, env.create_guild())
            await sim.seat([sim.person(f"player{number}") for number in range(people)], computers=4 - people)
            await sim.deal()

            async def chat_for(seconds: int) -> None:
                for _ in range(seconds):
                    if rng.random() < per_minute / 60:
                        await rng.choice(sim.people).send(sim.channel, "chat")
                    await env.advance_time(1)

            while not sim.find("rematch"):
                mover = next((member for member in sim.people if sim.panel(member).choice()), None)
                await chat_for(THINK_SECONDS if mover else 1)
                if mover and (choice := sim.panel(mover).choice()) and (table := sim.find("hand")):
                    name = "hand_when_called" if choice.kind in _FIRST_TAPS else "hand_in_mid_turn"
                    found[name].append(sim.below(sim.panel_message(mover), mover))
                    found["table"].append(sim.below(table[0]))
                    await sim.make(mover, choice)


async def measure(people: int, games: int, per_minute: float) -> dict[str, dict[str, float]]:
    """For each: the messages below it at a tap."""
    found: dict[str, list[int]] = defaultdict(list)
    for seed in range(games):
        await _game(people, per_minute, Random(seed), found)
    return {
        name: {
            "taps": len(each),
            "median": median(each),
            "most": max(each),
            "over_two": sum(n > 2 for n in each),
            "over_five": sum(n > 5 for n in each),
        }
        for name, each in found.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--people", type=int, choices=range(1, 5), default=4)
    parser.add_argument("--chat", type=float, default=3, metavar="PER_MINUTE")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    results = asyncio.run(measure(args.people, args.games, args.chat))
    if args.json:
        print(json.dumps(results, indent=2))
        return
    for name, figures in results.items():
        print(f"{name:18}", *(f"{key} {value:g}" for key, value in figures.items()), sep="  ")


if __name__ == "__main__":
    main()
