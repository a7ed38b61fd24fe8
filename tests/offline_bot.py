"""Runs the real `bot.main` with Discord replaced, and plays on it until it is stopped or killed.

It prints each move's table and position when it is clicked, and again when a player sees it accepted.
"""

import asyncio
import os
import sys

import discord

import bot
from benchmarks.player import Panel
from benchmarks.scenarios import people_at
from benchmarks.transport import Transport
from cogs.client import Hollywood
from game.rules import Rules
from game.seats import Preferences, Setup, Wait
from storage import settings

TABLES = 4
transport = Transport(latency=0.002)
real_login = Hollywood.login


def report(*words):
    os.write(1, f"{' '.join(map(str, words))}\n".encode())


async def play(client, number):
    people, database = people_at(number, 3), client.hall.database
    await settings.save_defaults(database, number << 22, Setup(Rules(rounds=(1, 2))))
    for person in people:
        await settings.save_preferences(database, person.id, Preferences(Wait.NEVER))
    while True:
        live = await client.hall.in_channel(number)
        if not live or not live.table.round:
            await transport.command(client, people[0], "table" if live else "start")
            live = client.hall.by_channel[number]
            for person, verb in zip([*people[1:], people[0]], ["join", "join", "deal"], strict=True):
                await transport.click(client, person, transport.tables[number], f"h1:{verb}:{live.table.id}")
        for person in people:
            await transport.command(client, person, "hand")
        while live.table.is_open:
            await asyncio.sleep(0.001)
            for person in people:
                message = transport.panels[person.id]
                choice = Panel(message.blocks, "en").choice()
                if choice and live.table.is_open:
                    table_id, position = choice.custom_id.split(":")[2:4]
                    report("clicked", table_id, position)
                    await transport.click(client, person, message, choice.custom_id, choice.values)
                    shown = transport.panels[person.id]
                    # A refusal is a second block, and a question still offers the same position.
                    if len(shown.blocks) == 1 and f"{table_id}:{position}:" not in shown.components:
                        report("accepted", table_id, position)


async def login(client, token):
    if sys.argv[1] == "rejected":
        raise discord.LoginFailure
    transport.install(client)
    await real_login(client, token)


async def connect(client):
    await asyncio.gather(*(play(client, number) for number in range(1, TABLES + 1)))


if __name__ == "__main__":
    os.environ["MAX_CLICKS_PER_MINUTE"] = "1000000"
    Hollywood.login, Hollywood.connect = login, connect
    sys.exit(bot.main([]))
