"""No request depends on a card or a claim that its readers cannot see.

One game is played honestly, and then again click for click, with the running table holding shuffled hidden
cards and claims. Only the rules themselves get the true ones, so whatever else reads them sends other data.
"""

import json
import re
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import replace
from itertools import count, zip_longest
from random import Random
from unittest.mock import patch

import pytest

from cogs.screens.table import public
from demo.simulator import intercepted
from game.cards import format_cards
from game.referee import timers
from runtime import registry
from runtime.running import RunningTable
from tests.kit.cases import slow
from tests.kit.positions import reshuffled
from tests.kit.rigged_game import rigged_game

PEOPLE = 3


def disguise(monkeypatch, keep):
    truth, rng = {}, Random(0)
    commit, due = RunningTable._commit, timers.due

    def true(table):
        return replace(table, **truth) if table.round and truth else table

    async def commit_to_truth(running, command):
        running._table = true(running._table)
        truth.clear()
        try:
            await commit(running, command)
        finally:
            if (table := running._table).round:
                truth.update(round=table.round, roster=table.roster)
                running._table = reshuffled(table, rng, keep)

    monkeypatch.setattr(RunningTable, "_commit", commit_to_truth)
    monkeypatch.setattr(timers, "due", lambda table: due(true(table)))


async def honest_play(sim):
    """Play to the end, with a ping, a timeout, a wish and most pages, and give what was done."""
    script, seat = [], {member.id: index for index, member in enumerate(sim.people)}

    async def do(*step):
        script.append(step)
        await repeat(sim, step)

    for steps in count():
        if not sim.bot.tables.by_channel:
            return script
        asked = [(member, choice) for member in sim.people if (choice := sim.panel(member).choice())]
        if steps % 50 == 25:
            await do("wait", 95 if steps == 25 else 31)
        elif steps % 10 == 5:
            who, table = steps // 10 % PEOPLE, sim.running.id
            for verb in (
                f"wish:{table}:{len(sim.table.sheets)}:missing",
                f"more:{table}",
                f"log:{table}",
                f"hint:{table}",
                f"scores:{table}",
            ):
                await do("press", who, f"h1:{verb}", None)
            await do("command", who, "hand" if steps % 20 == 5 else "table")
            await do("command", who, "hand")
        elif asked:
            if asked[0][1].kind.startswith("lay-down"):
                await do(
                    "press", seat[asked[0][0].id], f"h1:choose:{sim.running.id}:{sim.table.step_key}:", None
                )
            await do("press", seat[asked[0][0].id], asked[0][1].custom_id, asked[0][1].values)
        else:
            await do("wait", 1.25)
    return script


async def repeat(sim, step):
    match step:
        case "wait", seconds:
            await sim.wait(seconds)
        case "command", who, name:
            await sim.command(sim.people[who], name)
        case "press", who, custom_id, values:
            member = sim.people[who]
            if ":discard:" in custom_id:
                # Whether a discard is asked about depends on the hand.
                at, _, card = custom_id.replace(":discard:", ":sure:").rpartition(":")
                custom_id, values = f"{at}:{values[0] if values else card}", None
            await sim.env.press(member, sim.private(member)[-1], custom_id, values)


def comparable(request, files, began):
    """Without the ids that Discord makes up, and with times counted from the start."""
    text = f"{request.method} {json.dumps(request.json, sort_keys=True, ensure_ascii=False)}"
    text = re.sub(r"<t:(\d+)", lambda found: f"<t:{int(found[1]) - began}", text)
    return re.sub(r'\d{17,}|"nonce": "\w+"', "#", text), [hash(each) for each in files]


@contextmanager
def overheard(sim):
    """Every request, by who can read it: a seat, or None for everyone."""
    heard, began = defaultdict(list), int(sim.env.now().timestamp())

    def messages():
        stored = [m for channel in sim.env.backend.messages.values() for m in channel.values()]
        return {m.id: (m, m.components, m.content, list(m.attachments)) for m in stored}

    known = messages()

    async def listen(method, url, send):
        answer = await send()
        now = messages()
        touched = [
            (now.get(id) or known[id])[0] for id in now.keys() | known.keys() if now.get(id) != known.get(id)
        ]
        known.clear()
        known.update(now)
        for message in touched:
            readers = [seat for seat, member in enumerate(sim.people) if message.visible_to(member.id)]
            files = [sim.env.download(each["url"]) for each in message.attachments]
            reader = None if message.visible_to(None) else readers[0]
            heard[reader].append(comparable(sim.env.http_requests[-1], files, began))
        return answer

    with intercepted(listen):
        yield heard


async def sent(url, rounds, script=None):
    with patch.object(registry.secrets, "randbits", lambda _: 6):
        async with rigged_game({"DATABASE_URL": url}) as sim:
            await sim.wait(1.5 - sim.env.now().timestamp() % 1)
            await sim.sit(PEOPLE)
            await sim.press(sim.people[0], "add")  # Last, so that people's numbers are their seats.
            await sim.env.press(sim.people[0], sim.table_message(), f"h1:set:{sim.running.id}:rounds", rounds)
            await sim.wait(6)
            with overheard(sim) as heard:
                await sim.deal()
                for step in script or ():
                    await repeat(sim, step)
                script = script or await honest_play(sim)
                await sim.wait(30)
            assert sim.find("rematch")
            return script, heard


async def differences(folder, monkeypatch, keep, rounds):
    """The requests, to the channel and to one seat, that differ once all that it cannot see is shuffled."""
    # Shuffled hands need more edits, and waiting for them would shift the steal windows.
    monkeypatch.setattr("cogs.delivery.http.limits.TOKEN_PACE", (4, 0))
    monkeypatch.setattr("cogs.delivery.messages.taps.READING_SECONDS", 0)
    script, honest = await sent(f"sqlite:///{folder}/honest.db", rounds)
    disguise(monkeypatch, keep)
    _, shuffled = await sent(f"sqlite:///{folder}/shuffled.db", rounds, script)
    everything = str(honest[None])
    parts = ("your turn", "ran out of time", "stole", "📋", "🏆", "melds.png")
    assert [part for part in parts if part not in everything] == []
    assert all(honest[seat] != shuffled[seat] for seat in range(PEOPLE) if seat != keep)
    return [
        pair
        for reader in {None, keep}
        for pair in zip_longest(honest[reader], shuffled[reader])
        if pair[0] != pair[1]
    ]


@pytest.mark.parametrize("keep", [0, slow(2)])
async def test_nobody_but_their_holder_is_sent_anything_of_hidden_cards_and_claims(
    tmp_path, monkeypatch, keep
):
    assert (await differences(tmp_path, monkeypatch, keep, ["1", "2", "6"]))[:1] == []


@pytest.mark.parametrize(
    "secret",
    [lambda state: format_cards(state.hands[state.turn]), lambda state: str(sorted(state.claims))],
    ids=["hand", "claims"],
)
async def test_a_leak_planted_in_the_ping_is_found(tmp_path, monkeypatch, secret):
    tables, ping, begin = {}, public.ping, RunningTable.__init__

    def note(running, *args):
        begin(running, *args)
        tables[running.id] = running

    monkeypatch.setattr(RunningTable, "__init__", note)
    monkeypatch.setattr(
        public, "ping", lambda fmt, view: ping(fmt, view).with_notice(secret(tables[view.id]._table.round))
    )
    found = await differences(tmp_path, monkeypatch, None, ["2"])
    assert found
    assert all("your turn" in honest[0] for honest, _ in found)
