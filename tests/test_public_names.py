"""What programs outside the project rely on, with SimCord as it comes."""

from random import Random

import pytest
import simcord

import bot
import game
from game.actions import DRAW, TAKE
from game.view import seat_view
from tests.kit.player import live_controls, words
from tests.kit.positions import dealt_table


def test_the_public_names():
    assert set(game.__all__) == {"Card", "Goal", "Meld", "find_lay_down", "hand_points", "parse_cards"}
    assert set(bot.__all__) == {"create_bot", "main"}


def test_a_bad_setting_is_a_value_error_that_names_it():
    with pytest.raises(ValueError, match="SHARD_COUNT"):
        bot.create_bot({"SHARD_COUNT": "many"})


async def test_create_bot_runs_on_plain_simcord_with_two_settings(sqlite_url):
    hollywood = bot.create_bot({"DISCORD_TOKEN": "unused", "DATABASE_URL": sqlite_url})
    async with simcord.run(hollywood) as env:
        try:
            guild = env.create_guild()
            channel = guild.create_text_channel("cards")
            host, guest = (guild.add_member(env.create_user(name)) for name in ("north", "south"))
            lobby = (await host.slash(channel, "hollywood start")).response
            await guest.click(lobby, label="Join")
            await host.click(lobby, label="Deal")
            panels = [(await member.click(lobby, label="My hand")).response for member in (host, guest)]
        finally:
            await hollywood.close()
        assert all(panel.ephemeral and "10 cards" in words(panel.components) for panel in panels)
        assert (
            sum(each["label"] == "Draw" for panel in panels for each in live_controls(panel.components)) == 1
        )


def test_the_computers_calls_that_the_docs_show():
    from game.computer import Level, Reason, choose, hint

    state = dealt_table(4, Random(1)).dealt
    view = seat_view(state, state.turn)
    assert {choose(view, Level.HARD, Random(1)), hint(view).action} <= {DRAW, TAKE}
    assert isinstance(hint(view).reason, Reason)
