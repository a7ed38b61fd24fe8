"""Stores a message for every verb that has none yet, and a database that they work on.

`python -m tests.saves.make_controls tests/saves/controls-N`
"""

import asyncio
import json
import sys
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import discord

from bot import create_bot
from game import rules_code
from game.actions import PASS, TAKE
from game.referee import flow, pausing, succession
from game.round import engine
from game.rules import PRESETS, Rules
from game.table.days import DAY, day_of
from game.table.notices import News
from game.table.paces import Pace
from game.table.people import Person as Guest
from game.table.seats import Presence, Seat, Setup
from game.table.table import Status
from storage import settings
from storage.databases import sqlite
from storage.schema import open_database
from tests.kit.hosted import clock_set_to
from tests.kit.player import controls
from tests.kit.positions import dealt_table, placed, step
from tests.kit.recorded import Game
from tests.kit.rigged_game import stack
from tests.kit.transport import Person, Transport
from tests.saves.make import SAVED_AT, recorded, save
from tests.saves.make_nights import save_nights

SETUP = Setup(pace=Pace.RELAXED, language="en")
MEMBER = discord.Permissions(view_channel=True, send_messages=True).value
MANAGER = discord.Permissions(manage_guild=True).value
TWO_SETS = "7S 7H 7D KS KH KC 2D 3C 5H 9C"
LONG_HAND = (
    "8S 8S 8C 8C 8H 8H 8D 8D KS KS KD KD KC KC KH KH AD 2D 3D 4D 5D 6D 7D 9D 10D JD QD",
    "4S 4H",
    "5S 5H",
)


def lobby():
    table = dealt_table(2, Random(0), SETUP)
    return replace(table, round=None, status=Status.LOBBY, roster=table.roster.adding(Seat(None, "1")))


def to_draw(*hands, **layout):
    table = dealt_table(3, Random(0), SETUP)
    stack(table, hands or [TWO_SETS], **{"upcard": "7C", "draws": "AS AH"} | layout)
    return table


def drawn(*hands, **layout):
    table = to_draw(*hands, **layout)
    for seat in engine.rivals(table.round):
        flow.move(table, seat, PASS, 0, Random(0))
    flow.move(table, 0, TAKE, 0, Random(0))
    return table


def down():
    return drawn("9C 9C JK KH 2S", upcard="QD", melds=[(0, "9S 9H JK")])


def further():
    table = drawn("2S 3S 4S KH 8D", upcard="QD", melds=[(0, "9S 9H 9C")])
    table.setup = replace(SETUP, rules=Rules(further_melds=True))
    table.round.rules = table.setup.rules
    return table


def long_hand():
    return drawn(*LONG_HAND, number=6, upcard="4C")


def with_computer():
    table = to_draw()
    table.put(2, Seat(None, "1"))
    return table


def deserted():
    table = to_draw()
    for seat in (1, 2):
        table.put(seat, replace(table.seats[seat], presence=Presence.IDLE))
    return table


def put_aside():
    table = to_draw()
    pausing.pause(table, table.seats[0].person, 0, by_office=False)
    return table


def calling():
    table = lobby()
    return replace(table, lobby=replace(table.lobby, call_role=7))


# These name the sixth person of the table's server, so `_invite` finishes them.
def offered():
    return to_draw()


def rematch():
    return lobby()


def _invite(table, make):
    host, guest = table.seats[0].person, Guest(table.id * 10 + 5, "guest")
    if make is offered:
        succession.offer(table, host, guest, SAVED_AT)
    elif make is put_aside:
        table.clock = replace(table.clock, pause=table.clock.pause.lengthened(DAY))
    elif make is rematch:
        table.lobby = replace(table.lobby, expected=(guest,))
        table.tell(News.REMATCH, host, guest)


def finished():
    table = dealt_table(3, rng := Random(0), replace(SETUP, rules=Rules(rounds=(1,))))
    while table.is_open:
        step(table, rng)
    return table


def at_night():
    return finished()


def reviewable():
    return list(recorded())[1]


def blundered():
    game = Game(1, Rules((1,)), 3)
    return game.play(game.blunder)


def yesterdays():
    return list(recorded())[3]


# For each verb: its table, the seat that presses it, and the way there. A step is a command, or a
# verb with any values, which another seat presses if its number comes first. The last one is stored.
WAYS = {
    "join": (lobby, 5, "0 /table", "join"),
    "deal": (lobby, 0, "/table", "deal"),
    "add": (lobby, 0, "/table", "add"),
    "remove": (lobby, 0, "/table", "remove"),
    "short": (lobby, 0, "/table", "short"),
    "setup": (lobby, 0, "/table", "setup"),
    "set": (lobby, 0, "/table", "setup", "set:jokers 3"),
    "how": (lobby, 0, "/table", "how"),
    "rules": (lobby, 0, "/rules", "rules"),
    "hand": (to_draw, 0, "/table", "hand"),
    "draw": (to_draw, 0, "/hand", "draw"),
    "take": (to_draw, 0, "/hand", "take"),
    "steal": (to_draw, 2, "/table", "steal"),
    "pass": (to_draw, 2, "/hand", "pass"),
    "hint": (to_draw, 0, "/hand", "hint"),
    "wishes": (to_draw, 1, "/hand", "wishes"),
    "wish": (to_draw, 1, "/hand", "wishes", "wish:0 9S"),
    "discard": (drawn, 0, "/hand", "discard:2D"),
    "down": (drawn, 0, "/hand", "down"),
    "downall": (drawn, 0, "/hand", "downall"),
    "undo": (drawn, 0, "/hand", "down", "undo"),
    "choose": (drawn, 0, "/hand", "choose"),
    "pick": (drawn, 0, "/hand", "choose", "pick 7S 7H 7C", "pick KS KH KC"),
    "meld": (long_hand, 0, "/hand", "choose", "pick 8S 8H 8C", "meld"),
    "off": (down, 0, "/hand", "off"),
    "all": (down, 0, "/hand", "all"),
    "sure": (down, 0, "/hand", "discard:JK", "sure"),
    "more": (to_draw, 0, "/hand", "more"),
    "sort": (to_draw, 0, "/hand", "more", "sort"),
    "scores": (to_draw, 0, "/hand", "more", "scores"),
    "own": (to_draw, 0, "/hand", "more", "own"),
    "leave": (to_draw, 1, "/hand", "more", "leave"),
    "pause": (to_draw, 0, "/hand", "more", "pause"),
    "resume": (to_draw, 0, "/pause", "resume"),
    "handover": (to_draw, 1, "2 /hand", "2 more", "2 handover", "/hand", "more", "handover"),
    "askend": (to_draw, 0, "/hand", "more", "askend"),
    "end": (to_draw, 0, "/hand", "more", "askend", "end"),
    "agree": (to_draw, 1, "0 /end", "2 /end", "/hand", "agree"),
    "playon": (to_draw, 0, "/end", "playon"),
    "rematch": (finished, 0, "rematch"),
    "leaders": (finished, 0, "leaders"),
    "board": (finished, 0, "/leaderboard", "board:sort rating"),
    "history": (finished, 0, "/history", "history"),
    "season": (finished, 0, "/season", "season"),
    "forget": (finished, 0, "/forget", "forget"),
    "cancel": (finished, 0, "/forget", "cancel"),
    "prefer": (finished, 0, "/settings", "prefer:wait never"),
    "defaults": (finished, 0, "/settings", "defaults"),
    "default": (finished, 0, "/settings", "defaults", "default:pace fast"),
    "log": (to_draw, 0, "/hand", "more", "log"),
    "guide": (lobby, 0, "/rules", "guide", "guide:1"),
    "letin": (with_computer, 0, "5 /join", "/hand", "letin"),
    "turnaway": (with_computer, 0, "5 /join", "/hand", "turnaway"),
    "accept": (offered, 5, "accept"),
    "decline": (offered, 5, "decline"),
    "notnow": (rematch, 5, "notnow"),
    "call": (calling, 0, "/table", "call"),
    "thread": (lobby, 5, "/start", "thread"),
    "endnow": (deserted, 0, "/end", "endnow"),
    "askoverrule": (to_draw, 0, "/end", "askoverrule"),
    "overrule": (to_draw, 0, "/end", "askoverrule", "overrule"),
    "test": (finished, 0, "/settings", "test"),
    "night": (finished, 0, "/settings", "defaults", "night"),
    "nightset": (finished, 0, "/settings", "defaults", "night", "nightset:threads 1"),
    "nightdo": (finished, 0, "/night", "nightdo"),
    "nightplan": (finished, 0, "/night", "nightplan:games 2"),
    "nightpage": (finished, 0, "/night", "nightpage"),
    "nightrule": (finished, 0, "/night", "nightpage", "nightrule:jokers 3"),
    "nighttime": (finished, 0, "/night", "nighttime"),
    "nighttimed": (finished, 0, "/night", "nighttime", "form time=20:00 zone=Tokyo"),
    "nightjoin": (finished, 0, "/night", "nightdo", "/night", "nightjoin"),
    "nightmore": (at_night, 0, "/night", "nightpage", "nightmore"),
    "nightleave": (at_night, 0, "/night", "nightleave"),
    "nightquit": (at_night, 0, "/night", "nightleave", "nightquit:now"),
    "nightpick": (at_night, 0, "/night", "nightpage", "nightpage:remove", "nightpick second"),
    "nightresult": (at_night, 0, "/night", "nightresult"),
    "nights": (at_night, 0, "/history", "nights"),
    "startplan": (to_draw, 1, "/hand", "more", "startplan"),
    "myplan": (to_draw, 1, "/hand", "more", "startplan", "/hand", "more", "myplan"),
    "replan": (to_draw, 1, "/hand", "more", "startplan", "replan:cancel"),
    "postboard": (finished, 0, "/leaderboard", "postboard"),
    "poststats": (finished, 0, "/stats", "poststats"),
    "hide": (finished, 0, "/leaderboard", "hide second"),
    "hidden": (finished, 0, "/leaderboard", "hidden"),
    "unhide": (finished, 0, "/leaderboard", "hide second", "unhide second"),
    "alone": (finished, 0, "/start", "alone"),
    "rounds": (lobby, 0, "/table", "setup", "rounds"),
    "round": (lobby, 0, "/table", "setup", "rounds", "round"),
    "setround": (
        lobby,
        0,
        "/table",
        "setup",
        "rounds",
        "round",
        "form sets=1 runs=2 length=4 dealt=12 whole=0",
    ),
    "dropround": (lobby, 0, "/table", "setup", "rounds", "dropround 1"),
    "moveround": (lobby, 0, "/table", "setup", "rounds", "moveround 6", "moveround:6 1"),
    "setback": (lobby, 0, "/table", "setup", "set:preset seven", "setback"),
    "defaultback": (finished, 0, "/settings", "defaults", "default:preset seven", "defaultback"),
    "totable": (lobby, 0, "/rules", "guide", "totable"),
    "paste": (lobby, 0, "/table", "setup", "paste"),
    "pasted": (lobby, 0, "/table", "setup", "paste", f"form code={rules_code.encode(PRESETS['seven'])}"),
    "lastrules": (finished, 0, "/start", "lastrules"),
    "new": (further, 0, "/hand", "new"),
    "settings": (finished, 0, "/settings", "defaults", "settings"),
    "review": (reviewable, 0, "/history", "review"),
    "turns": (reviewable, 0, "/review", "turns", "turns:on"),
    "decision": (reviewable, 0, "/review", "turns", "decision"),
    "retry": (blundered, 0, "/review", "retry"),
    "record": (reviewable, 0, "/review", "record"),
    "daily": (yesterdays, 0, "/daily", "daily"),
    "dailyplay": (finished, 0, "/daily", "dailyplay"),
    "dailyearlier": (yesterdays, 0, "/daily", f"dailyearlier {day_of(SAVED_AT) - 1}"),
    "dailysetup": (finished, 0, "/settings", "defaults", "dailysetup"),
    "dailyset": (finished, 0, "/settings", "defaults", "dailysetup", "dailyset:hour 18"),
    "askzone": (finished, 0, "/settings", "defaults", "dailysetup", "askzone"),
    "setzone": (finished, 0, "/settings", "defaults", "dailysetup", "askzone", "form zone=Stockholm"),
    "askpace": (to_draw, 0, "/hand", "more", "askpace"),
    "pace": (to_draw, 0, "/hand", "more", "askpace", "pace daily"),
    "paceyes": (to_draw, 1, "0 /hand", "0 more", "0 askpace", "0 pace daily", "/hand", "paceyes"),
    "paceno": (to_draw, 1, "0 /hand", "0 more", "0 askpace", "0 pace daily", "/hand", "paceno"),
    "goon": (put_aside, 0, "/resume", "goon"),
    "waiton": (put_aside, 0, "/resume", "goon", "waiton"),
    "ungive": (offered, 0, "/hand", "more", "ungive"),
    "close": (lobby, 0, "/end", "close"),
    "askclose": (to_draw, 5, "/daily", "dailyplay", "/end", "askclose"),
    "dailypost": (yesterdays, 0, "/daily", "daily", "dailypost"),
}


def _find(transport, person, wanted):
    verb, _, last = wanted.partition(":")
    for message in filter(None, (transport.panels.get(person.id), transport.tables.get(person.channel_id))):
        for control in controls(message.blocks):
            parts = control["custom_id"].split(":")
            if parts[1] == verb and last in ("", parts[-1]):
                return message, control
    raise LookupError(wanted)


async def _walk(bot, transport, number, seat, steps):
    for each in steps:
        words = each.split()
        who = int(words.pop(0)) if words[0].isdigit() else seat
        manages = steps[0] in ("/season", "/settings", "/night") or steps[-1].startswith(
            ("askoverrule", "askclose", "overrule", "hid", "unhide")
        )
        person = Person(
            number * 10 + who, number << 22, number, MEMBER | MANAGER * manages, steps[-1] == "alone"
        )
        if words[0].startswith("/"):
            await transport.command(bot, person, words[0][1:])
            await asyncio.sleep(0.3)  # For what follows the answer.
            continue
        if words[0] == "form":
            message, custom_id = transport.panels[person.id], transport.forms[person.id]["custom_id"]
            values = dict(word.split("=") for word in words[1:])
            return {"person": person, "message": message, "custom_id": custom_id, "values": values}
        message, control = _find(transport, person, words[0])
        options = {
            option["value"].partition(".")[0]: option["value"] for option in control.get("options", ())
        }
        options["second"] = str(number * 10 + 1)
        custom_id, values = control["custom_id"], [options[word] for word in words[1:]]
        if each is steps[-1]:
            return {"person": person, "message": message, "custom_id": custom_id, "values": values}
        await transport.click(bot, person, message, custom_id, values)
    raise ValueError(f"{steps} does not end in a control")


async def _save_tables(url, ways):
    database = await open_database(url)
    for number, (verb, (make, *_)) in enumerate(ways.items(), 1):
        table = placed(make(), number, SAVED_AT)
        _invite(table, make)
        if verb == "lastrules":
            await settings.save_last_rules(database, number * 10, PRESETS["seven"])
        # History has a second page only after three games.
        for id in (number, 1001, 1002) if verb == "history" else (number,):
            await save(database, replace(table, id=id))
        if make is at_night:
            await save_nights(database, number, SAVED_AT)
    await database.close()


async def make(target):
    earlier = [path for path in target.parent.glob("controls-*.json") if path.stem != target.stem]
    stored = {verb for path in earlier for verb in json.loads(path.read_text())}
    ways = {verb: way for verb, way in WAYS.items() if verb not in stored}
    with TemporaryDirectory() as folder, clock_set_to(SAVED_AT):
        await _save_tables(url := f"sqlite:///{folder}/made.db", ways)
        transport = Transport()
        async with create_bot({"DATABASE_URL": url}) as bot:
            await transport.connect(bot)
            await asyncio.sleep(len(ways) / 3)  # The bot posts its tables and standings, a few a second.
            stored = {
                verb: await _walk(bot, transport, number, seat, steps)
                for number, (verb, (_, seat, *steps)) in enumerate(ways.items(), 1)
            }
            await asyncio.sleep(6)
        sqlite.backup(Path(folder, "made.db"), target.with_suffix(".db"))
    lines = [f"{json.dumps(verb)}: {json.dumps(each, default=bytes.decode)}" for verb, each in stored.items()]
    target.with_suffix(".json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    asyncio.run(make(Path(sys.argv[1])))
