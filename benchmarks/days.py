"""How many days a game takes at daily pace, among three people who each look four times a day.

`python -m benchmarks.days`
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from heapq import merge
from itertools import count
from random import Random
from statistics import median

from game import commands as do
from game import referee
from game.advice.hints import hint
from game.referee import timers
from game.round.shuffle import SECRET_BYTES
from game.table.days import DAY
from game.table.paces import Pace
from game.table.seats import Preferences, Seat, Setup
from game.table.table import Status, Table
from game.table_view import player_view

HOUR = 3600
LOOKS = (8, 12, 17, 21)  # Local hours, each give or take one. Nobody answers a ping in between.
LOOK_SECONDS = 120
ZONES = {"one_zone": (1, 1, 1), "stockholm_new_york_tokyo": (1, -5, 9)}
# How many of the three plan, and whether people stay for a moment to answer a plan that stops.
HABITS = {
    "all_plan_and_stay": (3, True),
    "all_plan": (3, False),
    "two_plan": (2, False),
    "none_plan": (0, False),
}
_STANDING_STEALS = 2


def _looks(user_id: int, zone: int, rng: Random) -> Iterator[tuple[float, int]]:
    for day in count():
        for hour in LOOKS:
            yield day * DAY + (hour - zone + rng.uniform(-1, 1)) * HOUR, user_id


class _Game:
    def __init__(self, rng: Random, start: float) -> None:
        self.rng, self.now = rng, start
        opening = do.Opening(Setup(pace=Pace.DAY_A_TURN), Seat(1, "1"))
        self.table: Table = referee.new_table(1, 1, 1, opening, rng.randbytes(SECRET_BYTES), start)
        for user_id in (2, 3):
            self.click(user_id, do.Join(Preferences()))
        self.click(1, do.Deal())

    def click(self, user_id: int, intent: do.Intent) -> None:
        self.table = referee.apply(self.table, do.ByPerson(user_id, str(user_id), intent), self.now, self.rng)
        self.wait_until(self.now)

    def wait_until(self, time: float) -> None:
        while (due := timers.due(self.table)) <= time:
            self.now = max(self.now, due)
            if faults := timers.advance(self.table, self.now, self.rng):
                raise faults[0]
        self.now = max(self.now, time) if self.table.is_open else self.now

    def look(self, user_id: int, *, plans: bool, lingers: bool) -> None:
        """They play as Hint says for as long as it is their turn, and leave the suggested plan."""
        leaves = self.now + LOOK_SECONDS
        self.click(user_id, do.Wish(len(self.table.sheets), standing_steals=_STANDING_STEALS))
        while self.table.is_open and self.now < leaves:
            player = player_view(self.table, user_id)
            if player.dealt.on_turn and not player.plan:
                self.click(user_id, do.Play(self.table.step_key, (hint(player.dealt).action,)))
            elif plans and not player.plan:
                self.click(user_id, do.ChangePlan(len(self.table.sheets)))
            elif not lingers:
                break
            else:
                self.wait_until(min(leaves, self.now + timers.PLAN_PAUSE))


def game_days(seed: int, zones: Sequence[int], planners: int, lingers: bool) -> float:
    rng = Random(seed)
    start = DAY + rng.uniform(0, DAY)
    game = _Game(rng, start)
    for time, user_id in merge(*(_looks(user_id, zone, rng) for user_id, zone in enumerate(zones, 1))):
        if time >= start:
            game.wait_until(time)
            if not game.table.is_open:
                break
            game.look(user_id, plans=user_id <= planners, lingers=lingers)
    if game.table.status is not Status.FINISHED:
        raise RuntimeError(f"game {seed} was {game.table.status}")
    return (game.now - start) / DAY


def measure(games: int) -> dict[str, dict[str, float]]:
    found = {}
    for habit, (planners, lingers) in HABITS.items():
        for name, zones in ZONES.items():
            days = [game_days(seed, zones, planners, lingers) for seed in range(games)]
            found[f"{name}_{habit}"] = {
                "median": median(days),
                "least": min(days),
                "most": max(days),
            }
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    results = measure(args.games)
    lines = [
        f"{name:46}{each['median']:5.1f} days ({each['least']:.1f} to {each['most']:.1f})"
        for name, each in results.items()
    ]
    print(json.dumps(results, indent=2) if args.json else "\n".join(lines))


if __name__ == "__main__":
    main()
