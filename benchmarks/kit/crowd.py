"""The load benchmark's people: they play from their panels, chat, and start again when a game is over."""

import asyncio
import time
from array import array
from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median, quantiles

import discord

from benchmarks.kit.saved_games import SEATS, computers_at
from cogs.delivery.client import Hollywood
from cogs.screens.controls import control
from demo.player import Panel
from game.table_view import Status, TableView
from tests.kit.transport import Person, Transport, people_at

MOVE_SECONDS = 5
CHAT_SECONDS = 20
LATENCY = 0.05
_ASKING = ("👉", "table waits", "anyway?")

Figures = dict[str, float]
Answer = asyncio.Future[float]


def people_of(number: int) -> list[Person]:
    return people_at(number, SEATS - computers_at(number))


def from_panels(client: discord.Client, transport: Transport, people: list[Person]) -> Answer | None:
    """Click for the first of these people whose panel asks for it."""
    for person in people:
        # Reading a panel takes time from the bot, so those that only wait are passed over unread.
        message = transport.panels.get(person.id)
        asks = message and any(sign in message.components for sign in _ASKING)
        if message and asks and (choice := Panel(message.blocks, "en").choice()):
            return transport.click(client, person, message, choice.custom_id, choice.values)
    return None


class Crowd:
    def __init__(self, bot: Hollywood, transport: Transport) -> None:
        self._bot, self._transport = bot, transport
        self.done: Counter[str] = Counter()

    def _press(self, person: Person, verb: str, table: TableView) -> Answer:
        self.done[verb] += 1
        on = self._transport.tables[person.channel_id]
        return self._transport.click(self._bot, person, on, control(verb, table.id))

    def move(self, number: int) -> Answer | None:
        people, running = people_of(number), self._bot.tables.by_channel.get(number)
        if running is None:
            return self._transport.command(self._bot, people[0], "start", computers=computers_at(number))
        table = running.view
        if table.status is Status.LOBBY:
            waiting = [person for person in people if table.seat_of(person.id) is None]
            return (
                self._press(waiting[0], "join", table) if waiting else self._press(people[0], "deal", table)
            )
        if answer := from_panels(self._bot, self._transport, people):
            return answer
        # Their panel has stopped with its token, and the table or a ping has told them of their turn.
        on_turn = [person for person in people if table.seat_of(person.id) == table.dealt.turn]
        return self._press(on_turn[0], "hand", table) if on_turn and not table.dealt.holding else None

    def chat(self, number: int) -> None:
        self._transport.chat(people_of(number)[0])


async def drive(
    transport: Transport,
    tables: int,
    seconds: float,
    move: Callable[[int], Answer | None],
    chat: Callable[[int], None] | None = None,
) -> Figures:
    """Give every table a click each five seconds, and a line of chat each twenty, spread at random."""
    rng = Random(2)
    plan = sorted(
        (lap + at, number, is_move)
        for is_move, gap in [(True, MOVE_SECONDS), *[(False, CHAT_SECONDS)] * bool(chat)]
        for number in range(1, tables + 1)
        for at in [rng.uniform(0, gap)]
        for lap in range(0, int(seconds) + gap, gap)
        if lap + at < seconds
    )
    # Plain numbers, since whatever is kept here counts as the bot's memory.
    took, with_wait, unanswered = array("d"), array("d"), set[Answer]()

    def note(arrived: float, late: float, answer: Answer) -> None:
        unanswered.remove(answer)
        took.append(answer.result() - arrived)
        with_wait.append(took[-1] + late)

    began, cpu = time.perf_counter(), time.process_time()
    for at, number, is_move in plan:
        # Those that are due together arrive together, as they would in one read from the gateway.
        if (early := began + at - time.perf_counter()) > 0:
            await asyncio.sleep(early)
        late = max(0.0, time.perf_counter() - began - at)
        if chat and not is_move:
            chat(number)
        elif answer := move(number):
            unanswered.add(answer)
            answer.add_done_callback(partial(note, transport.arrived_at, late))
    await asyncio.gather(*unanswered)
    await asyncio.sleep(4 * LATENCY)  # The refreshes that follow are part of a move's cost.
    cpu, wall = time.process_time() - cpu, time.perf_counter() - began
    return {
        "moves": len(took),
        # A table has no move to make while a computer is on turn, or while its hands are behind.
        "moves_offered": sum(is_move for _, _, is_move in plan),
        "median_ms": 1000 * median(took),
        # The tail includes the time that a click would have waited for a busy event loop to read it.
        "p99_ms": 1000 * quantiles(with_wait, n=100, method="inclusive")[-1],
        "slowest_ms": 1000 * max(with_wait),
        "cpu_ms_per_move": 1000 * cpu / len(took),
        "share_of_a_core": cpu / wall,
    }
