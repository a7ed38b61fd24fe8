"""Counts a player's clicks, and the bot's requests, over whole games on SimCord.

`python -m benchmarks.clicks`
"""

import argparse
import asyncio
import json
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks.kit.spread import shown, spreads
from bot import create_bot
from demo.simulator import simulate
from game.table.seats import Preferences, Speed
from runtime.running import RunningTable, Subscriber
from storage.settings import save_preferences
from tests.kit.simulated_game import SimulatedGame

THINK_SECONDS = 4  # Before each click.
THINKING_TIMES = (1, THINK_SECONDS, 15)
TABLES = {"four_people": 4, "alone_with_computers": 1}
_GLANCE_SECONDS = 0.2
_LONGEST_WAIT = 60
_ANSWERS = ("steal", "pass")


class _Played(NamedTuple):
    clicks: Counter[str]
    turns: int
    held_seconds: float
    global_requests: int


class _Turns(Subscriber):
    """Hears every save. Looking only between clicks would miss the turns that pass while someone thinks."""

    def __init__(self, table: RunningTable, now: Callable[[], datetime]) -> None:
        self.seen, self.held_seconds = {table.view.upcard_key}, 0.0
        self._now, self._since, self._holding = now, now(), False
        table.subscribers.append(self)

    def changed(self, table: RunningTable, only_for: Collection[int] | None) -> None:
        self.held_seconds += (self._now() - self._since).total_seconds() * self._holding
        self._since, self._holding = self._now(), table.view.dealt.holding
        if table.is_open:
            self.seen.add(table.view.upcard_key)


async def _game(people: int, think: float) -> _Played:
    with TemporaryDirectory() as folder:
        bot = create_bot({"DATABASE_URL": f"sqlite:///{Path(folder, 'clicks.db')}"})
        async with simulate(bot) as env:
            sim = SimulatedGame(env, env.create_guild())
            await sim.seat([sim.person(f"player{number}") for number in range(people)], computers=4 - people)
            env.http_requests.clear()
            await sim.deal()
            turns = _Turns(bot.tables.by_channel[sim.channel.id], env.now)
            await sim.play(think=think)
            requests = sum(request.path.startswith("/channels/") for request in env.http_requests)
            return _Played(sim.clicks, len(turns.seen), turns.held_seconds, requests)


async def waiting_share(speed: Speed) -> float:
    """How much of a game with three computers the person's panel asks nothing of them, at 4 s a move."""
    with TemporaryDirectory() as folder:
        bot = create_bot({"DATABASE_URL": f"sqlite:///{Path(folder, 'clicks.db')}"})
        async with simulate(bot) as env:
            sim = SimulatedGame(env, env.create_guild())
            person = sim.person("player")
            await env.as_bot(save_preferences(bot.database, person.id, Preferences(speed=speed)))
            await sim.seat([person], computers=3)
            await sim.deal()
            table, began, waited = bot.tables.by_channel[sim.channel.id], env.now(), 0.0
            waited_before = waited
            while table.is_open:
                if sim.panel(person).choice():
                    await sim.step(THINK_SECONDS)
                    waited_before = waited
                elif waited - waited_before > _LONGEST_WAIT:
                    raise TimeoutError("the panel stopped offering moves")
                else:
                    await env.advance_time(_GLANCE_SECONDS)
                    waited += _GLANCE_SECONDS
            return waited / (env.now() - began).total_seconds()


def _figures(games: Sequence[_Played]) -> dict[str, float]:
    clicks, turns = sum((game.clicks for game in games), Counter[str]()), sum(game.turns for game in games)
    own_turns, answers = clicks["draw"] + clicks["take"], sum(clicks[kind] for kind in _ANSWERS)
    return {
        "turns_per_game": turns / len(games),
        "interactions_per_turn": (clicks.total() - answers) / own_turns,
        "steals_per_turn": clicks["steal"] / own_turns,
        "passes_per_turn": clicks["pass"] / own_turns,
        "window_seconds_per_turn": sum(game.held_seconds for game in games) / turns,
        "global_requests_per_turn": sum(game.global_requests for game in games) / turns,
    }


async def measure(people: int, games: int, think: float = THINK_SECONDS) -> dict[str, float]:
    return _figures([await _game(people, think) for _ in range(games)])


async def compare(games: int, thinking_times: Sequence[float]) -> dict[str, Any]:
    """Each time's spread over the games, and all the games as one for 4 s, or else for the first time."""
    pooled = THINK_SECONDS if THINK_SECONDS in thinking_times else thinking_times[0]
    played = {
        think: {name: [await _game(people, think) for _ in range(games)] for name, people in TABLES.items()}
        for think in thinking_times
    }
    return {
        **{name: _figures(each) for name, each in played[pooled].items()},
        "think_seconds": pooled,
        "waiting_share_alone": spreads(
            [{speed.value: await waiting_share(speed) for speed in Speed} for _ in range(games)]
        ),
        "by_think_seconds": {
            f"{think:g}": {
                name: spreads([_figures([game]) for game in each]) for name, each in tables.items()
            }
            for think, tables in played.items()
        },
    }


def report(results: dict[str, Any]) -> Iterator[str]:
    yield "Median (range) of the games"
    for think, tables in results["by_think_seconds"].items():
        yield f"\n{f'{think} s before each click':28}" + "".join(f"{name:>26}" for name in tables)
        for figure in tables["four_people"]:
            yield f"{figure:28}" + "".join(f"{shown(each[figure]):>26}" for each in tables.values())
    yield f"\nShare of a game alone spent waiting, at {THINK_SECONDS} s before each click"
    for speed, share in results["waiting_share_alone"].items():
        yield f"{speed:28}{shown(share):>26}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument(
        "--think",
        type=float,
        nargs="+",
        default=THINKING_TIMES,
        metavar="SECONDS",
        help="how long the players think before each click (default: 1 4 15)",
    )
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if args.games < 1 or min(args.think) < 0:
        parser.error("--games must be 1 or more, and --think 0 or more")
    results = asyncio.run(compare(args.games, args.think))
    print(json.dumps(results, indent=2) if args.json else "\n".join(report(results)))


if __name__ == "__main__":
    main()
