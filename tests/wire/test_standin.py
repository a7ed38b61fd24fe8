"""The stand-in takes what Discord takes, and no more."""

import pytest

from cogs.screens import blocks
from tests.kit.standin import checks, messages
from tests.kit.standin.answers import Invalid
from tests.kit.standin.server import Discord

FIELD = blocks.text_field("Code", "code", "H1", 100)


@pytest.mark.parametrize(
    "change", [{"title": "x" * 46}, {"components": []}, {"components": [FIELD | {"label": "x" * 46}]}]
)
def test_a_modal_has_limits(change):
    modal = {"custom_id": "a", "title": "Paste", "components": [FIELD]}
    checks.check_modal(modal, [])
    with pytest.raises(Invalid):
        checks.check_modal(modal | change, [])


@pytest.mark.parametrize(
    "part",
    [FIELD, blocks.button("a", "b"), blocks.row(blocks.button("a", "b", 9)), {"type": 12, "items": []}],
)
def test_a_message_cannot_have_just_any_part(part):
    body = {"allowed_mentions": {}, "components": [blocks.role_select("Role", "role", 7)]}
    checks.check_message(body, [], v2=True)
    with pytest.raises(Invalid):
        checks.check_message(body | {"components": [part]}, [], v2=True)


async def test_a_nonce_is_remembered_only_for_a_while(monkeypatch):
    async with Discord() as discord:
        channel = discord.add_channel()
        body = {"content": "a", "allowed_mentions": {}, "nonce": "1", "enforce_nonce": True}
        first, second = [await discord.messages.post(channel, body, {}) for _ in range(2)]
        monkeypatch.setattr(messages, "NONCE_SECONDS", 0)
        assert first["id"] == second["id"] != (await discord.messages.post(channel, body, {}))["id"]
