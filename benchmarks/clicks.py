"""Counts a player's clicks, and the bot's requests, over whole games on SimCord.

`python -m benchmarks.clicks`
"""

import argparse
import asyncio
import json
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from bot import create_bot
from demo.simulator import simulate
from tests.kit.simulated_game import SimulatedGame

THINK_SECONDS = 4  # Before each click.
_ANSWERS = ("steal", "pass")


async def _game(people: int, folder: Path, totals: Counter[str]) -> float:
    """Play one four-seat game into the totals, and return the seconds that moves were held."""
    bot = create_bot({"DATABASE_URL": f"sqlite:///{folder / 'clicks.db'}"})
    async with simulate(bot) as env:
        sim = SimulatedGame(env, env.create_guild())
        await sim.seat([sim.person(f"player{number}") for number in range(people)], computers=4 - people)
        env.http_requests.clear()
        await sim.deal()
        running = bot.tables.by_channel[sim.channel.id]
        turns, held, last, holding = set(), 0.0, env.now(), False

        def watch() -> bool:
            nonlocal held, last, holding
            held += (env.now() - last).total_seconds() * holding
            last, holding = env.now(), running.view.dealt.holding
            turns.add(running.view.upcard_key)
            return bool(sim.find("rematch"))

        await sim.play(until=watch, think=THINK_SECONDS)
        totals.update(sim.clicks)
        totals["turns"] += len(turns)
        totals["global"] += sum(request.path.startswith("/channels/") for request in env.http_requests)
        return held


async def measure(people: int, games: int) -> dict[str, float]:
    totals: Counter[str] = Counter()
    held = 0.0
    for _ in range(games):
        with TemporaryDirectory() as folder:
            held += await _game(people, Path(folder), totals)
    turns, requests = totals.pop("turns"), totals.pop("global")
    own_turns, answers = totals["draw"] + totals["take"], sum(totals[kind] for kind in _ANSWERS)
    return {
        "turns_per_game": turns / games,
        "interactions_per_turn": (totals.total() - answers) / own_turns,
        "steals_per_turn": totals["steal"] / own_turns,
        "passes_per_turn": totals["pass"] / own_turns,
        "window_seconds_per_turn": held / turns,
        "global_requests_per_turn": requests / turns,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    tables = {"four_people": 4, "alone_with_computers": 1}
    results = {name: asyncio.run(measure(people, args.games)) for name, people in tables.items()}
    if args.json:
        print(json.dumps(results, indent=2))
        return
    print(f"{'':28}" + "".join(f"{name:>22}" for name in results))
    for figure in results["four_people"]:
        print(f"{figure:28}" + "".join(f"{each[figure]:22.2f}" for each in results.values()))


if __name__ == "__main__":
    main()
