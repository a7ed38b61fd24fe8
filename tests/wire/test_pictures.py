import pytest

from tests.kit.standin.answers import error

MELDS = {"melds": [(1, "7S 7H 7D"), (1, "AS AH AD")], "draws": "9S 9H 9C"}


def edits(wire, game):
    return wire.discord.asked(f"PATCH /channels/{game.channel.id}/")


async def test_the_first_edit_keeps_the_posted_picture_by_its_id(wire):
    game = wire.seed(**MELDS)
    await wire.start()
    ((id, name),) = game.table().files.items()
    await game.turn(0)
    await game.table_catches_up()
    first = edits(wire, game)[0]
    assert first.body.get("attachments") == [{"id": id, "filename": name}]
    assert not first.files


@pytest.mark.slow
async def test_one_refusal_to_keep_a_picture_leaves_other_tables_alone(wire):
    refused, other = wire.seed(**MELDS), wire.seed(**MELDS)
    await wire.start()
    fault = wire.fail(
        f"PATCH /channels/{refused.channel.id}/",
        lambda: error(400, 50035),
        times=1,
        when=lambda request: not request.files,
    )
    for game in (refused, other):
        await game.turn(0)
        await game.table_catches_up()
        assert game.table().files
    assert fault.hits
    assert not any(edit.files for edit in edits(wire, other))
