"""Work that every test's bot would repeat. The processes in `tests/wire` do it all."""

import json
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from discord.app_commands import Group

from cogs.delivery.client import Hollywood
from cogs.delivery.messages.emojis import emoji_name
from cogs.screens import art
from demo.simulator import quickened
from game import daily
from game.cards import FACES
from storage import schema

EMOJI_NAMES = tuple(dict.fromkeys(emoji_name(card, two) for two in (False, True) for card in FACES))
_translate = Group.get_translated_payload
_translations, _databases = {}, []


async def empty_database():
    """The bytes of a SQLite file that has had every migration."""
    if not _databases:
        with TemporaryDirectory() as folder:
            file = Path(folder, "empty.db")
            await (await schema.open_database(f"sqlite:///{file}")).close()
            _databases.append(file.read_bytes())
    return _databases[0]


async def _load_extension(bot, name):
    # discord.py runs the module again for each bot, and searches all modules to unload it.
    await import_module(name).setup(bot)


async def _translate_once(group, tree, translator):
    key = type(translator), json.dumps(group.to_dict(tree))
    if key not in _translations:
        _translations[key] = json.dumps(await _translate(group, tree, translator))
    return json.loads(_translations[key])


@contextmanager
def shortcuts():
    with (
        patch.object(Hollywood, "load_extension", _load_extension),
        patch.object(Group, "get_translated_payload", _translate_once),
        patch.object(art, "card_emoji", cache(art.card_emoji)),
        patch.object(daily, "par", cache(daily.par)),
        patch.object(schema, "statements", cache(schema.statements)),
        quickened(),
    ):
        yield
