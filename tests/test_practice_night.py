"""The practice table's guests."""

import bot
from cogs.screens.controls import control
from demo.practice import practice_table
from game.night import scoring
from game.night.night import Ending
from tests.kit.practice_night import PracticeNight


async def test_a_practice_night_reaches_its_podium():
    async with practice_table(bot.create_bot, "sv") as practice:
        evening = PracticeNight(practice)
        await evening.post(games=2, rounds=1)
        names = [each.name for each in evening.night.entrants]
        assert names == [*(f"Gäst {number}" for number in range(2, 9)), "Gäst"]
        await evening.start_early()
        await evening.wait(lambda: not evening.night.is_open)

        assert evening.night.ending is Ending.PLAYED
        assert [[len(match.seats) for match in game] for game in evening.night.games] == [[4, 4]] * 2
        played = [score.own_play for each in scoring.standings(evening.night) for score in each.scores]
        assert played == [True] * 16
        assert [each["filename"] for each in evening.board().attachments] == ["podium.png"]


async def test_no_guest_comes_until_a_night_is_posted():
    async with practice_table(bot.create_bot, "en") as practice:
        members = practice.env.backend.guilds[practice.player.guild.id].members
        before = len(members)
        await practice.player.slash(practice.channel, "hollywood night")
        await practice.env.advance_time(60)
        await practice.guests.act()
        assert len(members) == before


async def test_guests_agree_to_end_a_game():
    async with practice_table(bot.create_bot, "en") as practice:
        evening = PracticeNight(practice)
        await evening.post(games=1, rounds=6)
        await evening.start_early()
        await evening.wait(lambda: evening.night.games and not evening.night.unopened)
        match = evening.night.match_of(practice.player.id)
        message = list(practice.env.backend.messages[match.thread_id].values())[-1]
        await practice.env.press(practice.player, message, control("end", match.table_id))
        await evening.wait(lambda: not evening.night.match_of(practice.player.id), beats=10)
