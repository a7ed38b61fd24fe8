"""One message that Discord will never take, and what a refusing channel is told."""

from unittest.mock import patch

import pytest

from cogs.delivery.http.endpoints import BotChannel
from cogs.screens.formatter import Formatter
from cogs.screens.table.access import Access, refused
from tests.delivery.test_races import WHOLE_HAND
from tests.kit.trouble import begin_without_tokens, failing, failure


def refusing(words, tries):
    post = BotChannel.post

    async def moderated(channel, screen, nonce):
        if words in str(screen.blocks):
            tries.append(nonce)
            raise failure(400, 200000)
        return await post(channel, screen, nonce)

    return patch.object(BotChannel, "post", moderated)


async def test_a_ping_that_is_refused_for_good_is_tried_once_and_the_next_one_comes(sim):
    north, east = await sim.begin(2)
    with refusing(f"<@{east.id}>", tries := []):
        await sim.tap(north, "Take")
        await sim.tap(north, "9♦")
        await sim.wait(35)
        await sim.command(north, "hand")
        await sim.wait(90)
    assert len(tries) == 1
    assert f"<@{north.id}>" in sim.public_text()


async def test_a_sheet_that_is_refused_for_good_does_not_hold_up_the_standings(sim):
    north, _ = await sim.begin(2, WHOLE_HAND, upcard="9C", number=6)
    with refusing("📋", tries := []):
        await sim.tap(north, "Take")
        await sim.tap(north, "Lay down")
        await sim.wait(30)
    assert tries and sim.find("rematch")


async def test_a_ping_comes_by_token_and_the_channel_is_found_open_again_with_no_click(sim):
    north, east = await begin_without_tokens(sim)
    with failing(lambda method, url: "/channels/" in url, failure(403, 50001), times=99):
        await sim.tap(north, "Take")
        await sim.tap(north, "9♦")
        await sim.wait(200)
        assert f"<@{east.id}>" in sim.public_text() and "did not let the bot" in sim.public_text()
    await sim.wait(120)
    assert "can write here again" in sim.public_text() and "did not let the bot" not in sim.public_text()


@pytest.mark.parametrize(
    ("access", "locked", "cure"),
    [
        (Access(private_thread=True), False, "Mention it"),
        (Access(private_thread=True), True, "unlock"),
        (Access(voice=True), False, "**Connect**"),
        (Access(("send_messages",), voice=True), False, "**Send Messages**"),
        (Access(invite_url="LINK"), False, "(<LINK>)"),
        (Access(in_dm=True), False, "blocked"),
        (Access(), False, "may view this channel"),
    ],
)
def test_the_cure_fits_the_place(access, locked, cure):
    assert cure in refused(Formatter("en"), access, locked=locked).blocks[0]["content"]
