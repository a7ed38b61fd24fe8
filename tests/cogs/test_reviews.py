import re
import threading
from random import Random

import pytest

from bot import create_bot
from cogs.screens.blocks import MAX_OPTIONS, walk
from cogs.screens.formatter import Deck, Formatter
from cogs.screens.results import review as review_ui
from demo.player import cards_in
from demo.simulator import simulate
from game.actions import Discard
from game.advice.judging import Mistake
from game.advice.reading import read
from game.advice.reasons.facts import Facts, Threat, Why
from game.cards import FACES
from game.records import record, replay, review
from game.table.days import DAY
from game.table.seats import Seat
from storage import records, tables
from storage.saver import Saver
from storage.schema import open_database
from tests.kit.player import controls
from tests.kit.positions import random_rules
from tests.kit.recorded import Game
from tests.kit.rigged_game import RiggedGame, rigged_game, text_of


async def dealt(sim, *rounds, people=2):
    await sim.sit(people, computers=1)
    await sim.env.press(sim.people[0], sim.table_message(), f"h1:set:{sim.running.id}:rounds", list(rounds))
    await sim.deal()
    return sim.running.id


async def played(sim, *rounds):
    game_id = await dealt(sim, *rounds)
    await sim.play()
    return game_id


async def downloaded(sim, member, game_id):
    await sim.env.press(member, sim.public()[0], f"h1:record:{game_id}")
    return sim.env.download(sim.newest(member).attachments[0]["url"]).decode()


async def test_the_lobby_commits_to_a_secret_that_no_request_holds_until_the_game_is_over(sim):
    await sim.sit(2, computers=1)
    (commitment,) = re.findall("`([0-9a-f]{32})`", sim.table_text())
    game_id, secret = sim.running.id, sim.table.recording.key.secret.hex()
    await sim.env.press(sim.people[0], sim.table_message(), f"h1:set:{game_id}:rounds", ["1", "2"])
    await sim.deal()
    await sim.play(until=lambda: sim.table.sheets)
    north = sim.people[0]
    assert "no game to review yet" in await sim.say(north, "review")
    for verb in ("review:{}", "decision:{}:0", "turns:{}:0:1:on", "record:{}"):
        assert "⚠️ Only those" in text_of(
            await sim.env.press(north, sim.public()[0], f"h1:{verb.format(game_id)}")
        )
    await sim.command(north, "hand")
    assert commitment in await sim.tap(north, "More")
    await sim.tap(north, "Back")
    await sim.play()
    assert secret not in str([request.json for request in sim.env.http_requests])
    text = await downloaded(sim, north, game_id)
    assert f"commitment {commitment}\nsecret {secret}\n" in text
    stored = await sim.rows("SELECT points FROM results ORDER BY seat")
    assert replay.verify(text).totals == [points for (points,) in stored]


async def test_the_salt_is_the_id_of_the_deal_click_and_the_secret_is_the_systems(sqlite_url, monkeypatch):
    monkeypatch.setattr("random._urandom", lambda count: b"s" * count)
    async with simulate(create_bot({"DATABASE_URL": sqlite_url})) as env:
        sim = RiggedGame(env, {})
        await sim.sit(2)
        env.http_requests.clear()
        await sim.deal()
        click = next(
            request.path.split("/")[2] for request in env.http_requests if "callback" in request.path
        )
        assert sim.table.recording.key == (b"s" * 32, int(click))


async def test_the_command_the_standings_and_the_history_lead_players_there_and_nobody_else(sim):
    await played(sim, "1")
    north, onlooker = sim.people[0], sim.moderator()
    expected = await sim.say(north, "review")
    assert "judged only from what you could see" in expected
    assert text_of(await sim.press(north, "review")) == expected
    await sim.command(north, "history")
    assert await sim.tap(north, "Review") == expected
    assert "Only those who played" in text_of(await sim.press(onlooker, "review"))
    await sim.command(onlooker, "history")
    assert "Review" not in sim.labels(onlooker)
    assert "no game to review yet" in await sim.say(onlooker, "review")


async def test_a_mistake_is_shown_with_its_position_and_leads_to_its_turn(sim):
    await dealt(sim, "1")

    def able():
        return [
            each for each in sim.people if (c := sim.panel(each).choice()) and c.kind.startswith("lay-down")
        ]

    await sim.play(until=able)
    (north,) = able()
    hand, turn = sorted(sim.panel(north).hand), sim.table.dealt.turns + 1
    card = read(sim.running.view_for(north.id).dealt).lay_down[0].cards[0]
    await sim.env.press(north, sim.newest(north), f"h1:sure:{sim.running.id}:{sim.table.step_key}:{card}")
    await sim.play()
    shown = await sim.say(north, "review")
    assert f"Round 1, turn {turn}" in shown
    assert re.search(r"You discarded .*The hard computer would .*costs about", shown, re.DOTALL)
    assert sorted(cards_in(shown.partition("Your hand")[2].partition("You have the goal")[0])) == hand
    assert f"Turn {turn} of" in await sim.tap(north, "Step through")


async def test_stepping_goes_through_every_round_and_stops_at_both_ends(sim):
    await played(sim, "1", "2")
    north = sim.people[0]
    await sim.command(north, "review")
    await sim.tap(north, "Step through")
    deal = await sim.choose(north, "Round 1")
    assert len(cards_in(deal)) == 31 and "‹ Previous" not in sim.labels(north)
    seen = [deal]
    while "Next ›" in sim.labels(north):
        seen.append(await sim.tap(north, "Next"))
    assert len(set(seen)) == len(seen) and sum("went out" in each for each in seen) == 2
    assert (
        await sim.choose(north, "The deal")
        == seen[second := max(i for i, s in enumerate(seen) if "begins" in s)]
    )
    assert await sim.tap(north, "‹ Previous") == seen[second - 1]
    assert len(sim.private(north)) == 2


async def test_a_game_ended_in_its_first_round_is_revealed_too_and_a_restart_loses_no_move(sim):
    game_id = await dealt(sim, "1")
    await sim.play(until=lambda: sim.table.dealt.turns == 4)
    await sim.restart()
    await sim.play(until=lambda: sim.running.view.dealt.turns == 7)
    await sim.command(moderator := sim.moderator(), "end")
    await sim.tap(moderator, "End it now")
    await sim.wait(5)
    assert "judged only" in text_of(await sim.press(sim.people[1], "review"))
    text = await downloaded(sim, sim.people[1], game_id)
    assert not replay.verify(text).finished and text.count(" discards ") == 7


async def test_a_move_that_is_not_saved_is_not_recorded(sim, logged_errors):
    await dealt(sim, "1")
    await sim.play(
        until=lambda: any(c and c.kind == "draw" for c in (sim.panel(m).choice() for m in sim.people))
    )
    before = sim.table.recording
    await sim.rows("PRAGMA query_only = ON")
    await sim.step()
    await sim.rows("PRAGMA query_only = OFF")
    assert (
        sim.table.recording == before == (await tables.load(sim.bot.database, sim.running.id)).table.recording
    )


async def test_games_without_a_record_say_why(sim):
    game_id = await dealt(sim, "1")
    await sim.stack()  # As a game that an earlier release dealt.
    await sim.play()
    north = sim.people[0]
    assert sim.find("review") is None
    assert "began before the bot kept records" in await sim.say(north, "review")
    await sim.rows("DELETE FROM readers")  # As one that it also finished.
    assert "began before the bot kept records" in await sim.say(north, "review")
    assert "began before" in text_of(await sim.env.press(north, sim.public()[0], f"h1:review:{game_id}"))


async def test_a_damaged_record_is_explained(sim, logged_errors, monkeypatch):
    await played(sim, "1")
    text = records.StoredRecord.text
    with monkeypatch.context() as patch:
        patch.setattr(records.StoredRecord, "text", lambda kept: text(kept).replace("salt ", "salt 1"))
        assert "cannot be reviewed" in await sim.say(sim.people[0], "review")
    assert sim.labels(sim.people[0]) == ["Download"] and len(logged_errors()) == 1
    await sim.rows("UPDATE records SET record = 'AAAA'")
    assert "is damaged" in await sim.say(sim.people[0], "review")


async def test_records_lapse_by_the_setting_and_scores_stay(sqlite_url):
    async with rigged_game({"DATABASE_URL": sqlite_url, "RECORD_DAYS": 3}) as sim:
        await played(sim, "1")
        await sim.wait(3 * DAY - 600)
        assert "judged only" in await sim.say(sim.people[0], "review")
        await sim.wait(1200)
        assert "kept for 3 days" in await sim.say(sim.people[0], "review")
        await sim.wait(DAY)
        assert await sim.rows("SELECT * FROM records") == await sim.rows("SELECT * FROM readers") == []
        assert "over 3 days ago" in await sim.say(sim.people[0], "review")
        assert "kept for 3 days" in text_of(await sim.press(sim.people[0], "review"))
        assert "finished" in await sim.say(sim.people[0], "history")


async def test_forget_takes_the_persons_way_in_and_leaves_the_others_theirs(sim):
    game_id = await played(sim, "1")
    north, east = sim.people
    before = await downloaded(sim, east, game_id)
    await sim.command(north, "forget")
    await sim.tap(north, "Delete")
    assert "no game to review" in await sim.say(north, "review")
    assert await downloaded(sim, east, game_id) == before
    await sim.command(east, "review")
    shown = await sim.tap(east, "Step through")
    assert "A former player" in shown and "north" not in shown


async def test_reviews_are_worked_out_off_the_event_loop(sim, monkeypatch):
    await played(sim, "1")
    threads, play = set(), review.play_round
    monkeypatch.setattr(
        review, "play_round", lambda *a: threads.add(threading.current_thread().name) or play(*a)
    )
    await sim.command(sim.people[0], "review")
    await sim.tap(sim.people[0], "Step through")
    assert threads == {"reviewing_0"}


async def test_a_four_seat_game_is_stored_in_under_20_kb_with_the_save_that_closes_it(database_url):
    database, game = await open_database(database_url), Game(1)
    try:
        await tables.create(database, game.table, limit=1)
        await Saver(database).save(table := game.play(game.dither), 0, 5.0)
        kept = await records.read(database, 3, table.id)
        assert [await records.latest(database, 3, 5, skip) for skip in (0, 1)] == [[kept], []]
    finally:
        await database.close()
    assert (kept.text(), kept.seat) == (record.write(table), 2)
    assert len(kept.packed) < 20_000


@pytest.mark.parametrize("seed", range(4))
def test_every_page_fits_discord_under_any_rules(seed, monkeypatch):
    game = Game(seed, random_rules(Random(seed), 2), people=8 - 2 * seed)
    monkeypatch.setattr(review, "judge", lambda view, did: Mistake(did, did, Why.JOKER, len(view.hand)))
    table = game.play(game.dither)
    kept, deck = record.read(record.write(table)), Deck({card: (f"{card}_1", 10**18) for card in FACES})
    seats = [Seat(at + 1, "*" * 32) for at in range(kept.seats)]
    shown = review_ui.Game(2**62, 0, kept, seats, 0, 1, seats[0])
    found = review.costliest(review.judge_round(kept, at, 0, 1) for at in range(len(kept.rounds)))
    assert found.findings
    for fmt in (Formatter("en", deck), Formatter("sv", None, True, True)):
        screens = [review_ui.decisions(fmt, shown, found, at) for at in range(3)]
        screens += [review_ui.turn(fmt, shown, review.frame(kept, 0, turn)) for turn in (0, 1, 13, 27, 300)]
        facts = Facts(20, 10, 9, 99, 120, FACES[:4], 1, (0, 1, 2), threat=Threat(1, 2))
        for why in Why:
            mistake = Mistake(*[Discard(found.findings[0].state.hands[0][0])] * 2, why, 3.4, facts)
            screens.append(
                review_ui.decisions(
                    fmt, shown, review.Judged(1, [found.findings[0]._replace(mistake=mistake)]), 0
                )
            )
        for screen in screens:
            ids = [control["custom_id"] for control in controls(screen.blocks)]
            assert screen.fits() and len(ids) == len(set(ids))
            assert all(len(block.get("options", ())) <= MAX_OPTIONS for block in walk(screen.blocks))


async def test_a_turn_is_shown_under_the_name_of_whoever_had_the_seat_then(sim):
    game_id = await dealt(sim, "1")
    north, east, heir = *sim.people, sim.person("heir")
    await sim.play(until=lambda: sim.table.dealt.turns == 3)
    await sim.command(north, "give", player=heir)
    await sim.wait(5)
    await sim.press(heir, "accept")
    sim.people = [heir, east]
    await sim.play()

    async def named(reader, turn):
        shown = text_of(await sim.env.press(reader, sim.public()[0], f"h1:turns:{game_id}:0:{turn}:on"))
        return [name for name in ("north", "heir", "Seat 1") if f"**{name}**" in shown]

    assert [await named(each, 2) for each in (north, heir, east)] == [["north"], ["Seat 1"], ["Seat 1"]]
    assert [await named(each, 6) for each in (north, heir, east)] == [["heir"]] * 3
