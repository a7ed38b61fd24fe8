"""Runs the real `bot.main` with Discord replaced, and plays on it until it is stopped or killed.

It prints each move's table and position when it is clicked, and again when a player sees it accepted.
"""

import asyncio
import os
import re
import sys

import discord

import bot
from cogs.delivery.client import Hollywood
from cogs.delivery.messages import taps
from demo.player import Panel
from game.rules import Rules
from game.table.seats import Preferences, Setup, Wait
from storage import settings
from tests.kit.player import words
from tests.kit.transport import Transport, people_at

TABLES = 4
transport = Transport(latency=0.002)
real_login = Hollywood.login


def report(*words):
    os.write(1, f"{' '.join(map(str, words))}\n".encode())


async def play(client, number):
    people, database = people_at(number, 3), client.database
    await settings.save_defaults(database, number << 22, Setup(Rules(rounds=(1, 2))))
    for person in people:
        await settings.save_preferences(database, person.id, Preferences(Wait.NEVER))
    while True:
        running = await client.tables.in_channel(number)
        if not running or not running._table.round:
            await transport.command(client, people[0], "table" if running else "start")
            running = client.tables.by_channel[number]
            for person, verb in zip([*people[1:], people[0]], ["join", "join", "deal"], strict=True):
                await transport.click(client, person, transport.tables[number], f"h1:{verb}:{running.id}")
        for person in people:
            await transport.command(client, person, "hand")
            async with asyncio.timeout(30):  # On a slow disk the answer is deferred, and the hand follows.
                while running._table.is_open and person.id not in transport.panels:
                    await asyncio.sleep(0.01)
        while running._table.is_open:
            await asyncio.sleep(0.001)
            for person in people:
                message = transport.panels[person.id]
                choice = Panel(message.blocks, "en").choice()
                if choice and running._table.is_open:
                    table_id, position = choice.custom_id.split(":")[2:4]
                    report("clicked", table_id, position)
                    await transport.click(client, person, message, choice.custom_id, choice.values)
                    shown = transport.panels[person.id]
                    # A question still offers the same position, and so does a tap that was taken for doubled.
                    offered = re.search(rf'{table_id}:{re.escape(position)}[:"]', shown.components)
                    refused = "\n⚠️" in words(shown.blocks)
                    if not (refused or offered):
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
    taps.READING_SECONDS = 0
    Hollywood.login, Hollywood.connect = login, connect
    sys.exit(bot.main([]))
