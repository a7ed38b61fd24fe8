"""A tap takes time to arrive, so it can be on a panel that the bot has deleted since."""

from game.table.paces import Pace
from tests.kit.standin.process import until


def refused(wire):
    return [request.status for request in wire.discord.requests if (request.status or 0) >= 400]


async def assert_is_only_panel(wire, game, seat, click):
    assert click.answered.is_set()
    assert "This table" in click.original.text
    await until(
        lambda: wire.discord.messages.seen_by(game.people[seat].id, game.channel) == [click.original],
        "the answer to be the only panel",
    )


async def test_a_tap_on_a_panel_that_has_just_been_moved_down_is_answered(wire):
    game = wire.seed("9C 2S", melds=[(0, "9S 9H 9D")], upcard="KC", draws="9H", pace=Pace.RELAXED)
    await wire.start()
    old = game.panel(1)
    await game.turn(0)
    await until(lambda: old.id not in wire.discord.messages.by_id, "the panel to move below the sheet")
    click = await game.press(1, old, "more")
    assert refused(wire) == []
    await assert_is_only_panel(wire, game, 1, click)


async def test_a_tap_on_a_panel_that_is_gone_unknown_to_the_bot_is_answered_at_the_second_try(wire):
    game = wire.seed(pace=Pace.RELAXED)
    await wire.start()
    await wire.discord.messages.delete(old := game.panel(1))
    click = await game.press(1, old, "more")
    assert refused(wire)[0] == 404
    await assert_is_only_panel(wire, game, 1, click)
