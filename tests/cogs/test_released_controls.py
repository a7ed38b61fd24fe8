"""Old messages outlive releases, so each release's controls are pressed on the database that it left."""

import asyncio
import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot import create_bot
from storage import daily_posts, settings, tables, threads_and_calls
from tests.kit.hosted import clock_set_to
from tests.kit.player import words
from tests.kit.transport import Message, Person, Transport
from tests.saves.make import SAVED_AT

RELEASES = sorted((Path(__file__).parents[1] / "saves").glob("controls-*.json"))
STORED = [(path, *each) for path in RELEASES for each in json.loads(path.read_text()).items()]


def hand(after, seat=0):
    return " ".join(map(str, after.table.round.hands[seat]))


EFFECTS = {
    "join": lambda after: after.table.seat_of(after.person.id) == 3,
    "deal": lambda after: after.table.status == "playing",
    "add": lambda after: len(after.table.seats) == 4,
    "remove": lambda after: len(after.table.seats) == 2,
    "short": lambda after: after.table.setup.rules.rounds == (1, 2, 6),
    "setup": lambda after: "House rules" in after.text,
    "set": lambda after: after.table.setup.rules.jokers == 3,
    "how": lambda after: "## The idea" in after.text,
    "rules": lambda after: "## A turn" in after.text,
    "hand": lambda after: "Your hand" in after.text,
    "draw": lambda after: hand(after) == "AS 7S KS 5H 7H KH 3C 9C KC 2D 7D",
    "take": lambda after: hand(after) == "7S KS 5H 7H KH 3C 7C 9C KC 2D 7D",
    "steal": lambda after: after.table.round.claims == {2},
    "pass": lambda after: after.table.round.passes == {2},
    "hint": lambda after: "💡 **Take**" in after.text,
    "wishes": lambda after: "### Wish list" in after.text,
    "wish": lambda after: [str(card) for card in after.table.seats[1].wishes] == ["9S"],
    "discard": lambda after: str(after.table.round.upcard) == "2D",
    "down": lambda after: after.table.round.owners == (0, 0) and len(after.table.round.hands[0]) == 5,
    "downall": lambda after: hand(after) == "5H 3C 9C 2D",
    "undo": lambda after: after.table.round.melds == () and len(after.table.round.hands[0]) == 11,
    "choose": lambda after: "meld 1 of 2" in after.text,
    "pick": lambda after: hand(after) == "5H 3C 9C 2D 7D",
    "meld": lambda after: "Choose this one again" in after.text,  # It leaves five eights in round 6.
    "off": lambda after: hand(after) == "2S KH 9C QD JK",
    "all": lambda after: hand(after) == "2S KH QD JK",
    "sure": lambda after: str(after.table.round.upcard) == "JK",
    "more": lambda after: "### This table" in after.text,
    "sort": lambda after: after.preferences.by_rank,
    "scores": lambda after: "No round has finished" in after.text,
    "own": lambda after: "Your settings" in after.text,
    "leave": lambda after: after.table.seats[1].presence == "left",
    "pause": lambda after: after.table.status == "paused",
    "resume": lambda after: after.table.status == "playing",
    "handover": lambda after: after.table.seats[0].presence == "handed",
    "askend": lambda after: "Propose ending the game?" in after.text,
    "end": lambda after: [each.ballot.ayes for each in after.table.votes.proposals] == [(0,)],
    "agree": lambda after: after.table is None and "was ended" in after.text,
    "playon": lambda after: after.table.votes.proposals == (),
    "rematch": lambda after: (after.table.status, after.table.setup.rules.rounds) == ("lobby", (1,)),
    "leaders": lambda after: "1 win" in after.text,
    "board": lambda after: "** · rating" in after.text,
    "history": lambda after: after.text.count("finished") == 1,
    "season": lambda after: after.season == 2,
    "forget": lambda after: after.results == 0,
    "cancel": lambda after: after.results == 1 and "Nothing was changed" in after.text,
    "prefer": lambda after: after.preferences.wait == "never",
    "defaults": lambda after: "### Server defaults" in after.text,
    "default": lambda after: after.defaults.pace == "fast",
    "log": lambda after: "### Log" in after.text,
    "guide": lambda after: "Step 1 of" in after.text,
    "letin": lambda after: after.table.seats[2].is_person,
    "turnaway": lambda after: after.table.notices.newest[-1].news == "turned-away",
    "accept": lambda after: after.table.seat_of(after.person.id) == 0,
    "decline": lambda after: after.table.notices.newest[-1].news == "declined",
    "notnow": lambda after: after.table.lobby.expected == (),
    "call": lambda after: after.table.notices.newest[-1].role == 7,
    "thread": lambda after: "opened a table in <#" in after.text,
    "endnow": lambda after: after.table is None,
    "askoverrule": lambda after: "without a vote?" in after.text,
    "overrule": lambda after: after.table is None,
    "test": lambda after: "### Channel test" in after.text,
    "night": lambda after: "### Threads and calls" in after.text,
    "nightset": lambda after: after.night.threads,
    "nightdo": lambda after: after.game_night.stage == "sign-up",
    "nightplan": lambda after: after.game_night.programme.games == 2,
    "nightpage": lambda after: "### House rules" in after.text,
    "nightrule": lambda after: after.game_night.programme.setup.rules.jokers == 3,
    "nighttime": lambda after: after.form["title"] == "Change time",
    "nighttimed": lambda after: after.game_night.starts_at % 86400 == 11 * 3600,
    "nightjoin": lambda after: after.game_night.entrant_of(after.person.id),
    "nightmore": lambda after: "Your table is in" in after.text,
    "nightleave": lambda after: "You are in a game" in after.text,
    "nightquit": lambda after: after.game_night.entrant_of(after.person.id).attendance == "left",
    "nightpick": lambda after: "Remove player1 from this night?" in after.text,
    "nightresult": lambda after: "**player0** · 24 pts" in after.text,
    "nights": lambda after: "1 game · 2 players" in after.text,
    "plan": lambda after: after.table.seats[1].plan,
    "replan": lambda after: after.table.seats[1].plan is None and "plan is off" in after.text,
    "postboard": lambda after: "Posted by" in after.public,
    "poststats": lambda after: "Rounds won" in after.public,
    "hide": lambda after: "The player is hidden" in after.text,
    "hidden": lambda after: "### Hidden players" in after.text,
    "unhide": lambda after: "no longer hidden" in after.text,
    "alone": lambda after: "Your hand" in after.text,
    "rounds": lambda after: "### The rounds" in after.text,
    "round": lambda after: after.form["title"] == "Round 1",
    "setround": lambda after: after.table.setup.rules.goal(1).size == 11,
    "dropround": lambda after: after.table.setup.rules.rounds == (1, 2, 3, 4, 5),
    "moveround": lambda after: after.table.setup.rules.goal(1).whole_hand,
    "setback": lambda after: len(after.table.setup.rules.rounds) == 6,
    "defaultback": lambda after: len(after.defaults.rules.rounds) == 6,
    "totable": lambda after: "🎬 Hollywood" in after.text,
    "paste": lambda after: after.form["title"] == "Paste a code",
    "pasted": lambda after: len(after.table.setup.rules.rounds) == 7,
    "lastrules": lambda after: len(after.table.setup.rules.rounds) == 7,
    "new": lambda after: hand(after) == "KH 8D QD",
    "settings": lambda after: "Your settings" in after.text,
    "review": lambda after: "judged only from what you could see" in after.text,
    "decision": lambda after: "judged only from what you could see" in after.text,
    "turns": lambda after: "👉" in after.text and "Turn " in after.text,
    "retry": lambda after: "What is your move?" in after.text,
    "record": lambda after: "hollywood verify hollywood-" in after.text,
    "daily": lambda after: "🔥 1 day" in after.text,
    "dailyplay": lambda after: "· Daily deal" in after.text and "Your hand" in after.text,
    "dailyearlier": lambda after: "🔥 1 day" in after.text,
    "dailysetup": lambda after: "### Daily post" in after.text,
    "dailyset": lambda after: after.daily_post.hour == 18,
    "askzone": lambda after: after.form["title"] == "Time zone",
    "setzone": lambda after: "**Europe/Stockholm**" in after.text,
    "startplan": lambda after: after.table.seats[1].plan,
    "myplan": lambda after: "Your plan is on" in after.text,
    "askpace": lambda after: "### Change the pace" in after.text,
    "pace": lambda after: [each.pace for each in after.table.votes.proposals] == ["daily"],
    "paceyes": lambda after: after.table.votes.proposals[0].ballot.ayes == (0, 1),
    "paceno": lambda after: after.table.notices.newest[-1].news == "pace-kept",
    "goon": lambda after: [each.motion for each in after.table.votes.proposals] == ["go-on"],
    "waiton": lambda after: after.table.roll and after.table.votes.proposals == (),
    "ungive": lambda after: after.table.roster.pending == (),
    "close": lambda after: after.table is None,
    "askclose": lambda after: "End the game in this channel?" in after.text,
    "dailypost": lambda after: "par 10" in after.public,
}


async def test_every_verb_is_stored(sim):
    assert {verb for _, verb, _ in STORED} == EFFECTS.keys() == sim.bot.router.controls.keys()


@pytest.mark.parametrize(("path", "verb", "stored"), STORED, ids=[f"{p.stem}-{v}" for p, v, _ in STORED])
async def test_a_released_control_still_does_what_it_did(path, verb, stored, tmp_path, sqlite_url):
    shutil.copy(path.with_suffix(".db"), tmp_path / "hollywood.db")
    person, transport = Person(*stored["person"]), Transport()
    public = []
    transport.on_table = lambda channel_id, sent: public.append(sent * (channel_id == person.channel_id))
    with clock_set_to(SAVED_AT + 30):
        async with create_bot({"DATABASE_URL": sqlite_url}) as bot:
            await transport.connect(bot)
            message = Message(*stored["message"])
            async with asyncio.timeout(10):
                await transport.click(bot, person, message, stored["custom_id"], stored["values"])
            answer, database = transport.panels.get(person.id), bot.database
            saved = await tables.load(database, await tables.id_in_channel(database, person.channel_id) or 0)
            running = await bot.nights.in_channel(person.channel_id)
            after = SimpleNamespace(
                game_night=running and running.night,
                person=person,
                form=transport.forms.get(person.id),
                public="".join(public),
                text=words(answer.blocks) if answer else "",
                table=saved and saved.table,
                preferences=await settings.read_preferences(database, person.id),
                defaults=await settings.read_defaults(database, person.guild_id),
                night=await threads_and_calls.read(database, person.guild_id),
                daily_post=await daily_posts.read(database, person.guild_id),
                season=await settings.read_season(database, person.guild_id),
                results=await database.value("SELECT COUNT(*) FROM results WHERE user_id = ?", person.id),
            )
    assert "⚠️" not in after.text.replace("⚠️ **1 card left", "") or verb == "meld"
    assert EFFECTS[verb](after), after.text
