import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast

from cogs.screens.language import LANGUAGES, language_of, translate
from game import guide
from game.advice.hints import Reason
from game.advice.reasons.facts import Why
from game.computer import Level
from game.round.state import Did
from game.table.notices import News
from game.table.paces import Pace
from game.table.plan import Stop
from game.table.quotas import Quota

ROOT = Path(__file__).parents[2]
NUMBERS = {"count", "number", "total", "limit", "jokers"}
SOURCE = "\n".join(
    path.read_text(encoding="utf-8")
    for folder in ("cogs", "game", "runtime", "storage", "demo")
    for path in (ROOT / folder).rglob("*.py")
)


def catalogue(language):
    paths = (ROOT / "cogs" / "screens" / "locales" / language).glob("*.ftl")
    text = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    assert len(keys := re.findall(r"^([\w-]+) =", text, re.MULTILINE)) == len(set(keys))
    assert not re.search("[♠♥♣♦](?!\ufe0e)", text), "drawn as an emoji, a black suit vanishes on dark"
    entries = FluentParser().parse(text).body
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    return {
        entry.id.name: set(re.findall(r"\$(\w+)", text[entry.span.start : entry.span.end]))
        for entry in entries
        if isinstance(entry, ast.Message)
    }


def test_both_catalogues_have_the_same_messages_and_variables():
    assert catalogue("sv") == catalogue("en")


def test_every_message_that_the_code_names_exists():
    refusals = re.findall(r'Refusal\(\s*"([a-z-]+)"', SOURCE) + re.findall(
        r'return "((?:steal|card)-[a-z-]+)"', SOURCE
    )
    named = set(re.findall(r"""(?:fmt|self|tell|described)\(\s*["']([a-z][a-z0-9-]*[a-z0-9])["']""", SOURCE))
    named |= {f"refused-{code}" for code in refusals} | {f"hint-{reason}" for reason in Reason}
    named |= {f"did-{did}" for did in Did if did is not Did.DREW}
    named |= {f"recap-{did}" for did in Did if did not in (Did.DREW, Did.RESHUFFLED)}
    named |= {f"review-why-{why}" for why in Why} | {f"against-{level}" for level in (*Level, "people")}
    named |= {f"news-{news}" for news in News}
    named |= {f"refused-often-{what}" for what in Quota}
    named |= {f"plan-{stop}" for stop in Stop} | {f"pace-{pace}" for pace in Pace}
    named |= {f"guide-{step.lesson}" for step in guide.steps()}
    named |= {f"command-{name}" for name in re.findall(r'@subcommand\("(\w+)"', SOURCE)}
    assert len(named) > 200
    assert named - catalogue("en").keys() == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_formats_and_leaves_text_as_it_is(language):
    for key, variables in catalogue(language).items():
        for count in (0, 1, 2):
            values = {name: count if name in NUMBERS else "{x} $y" for name in variables}
            texts = (
                variables
                - NUMBERS
                - {"hand-worth": {"cards"}, "any-rank": {"rank"}, "rules-rounds": {"whole"}}.get(key, set())
            )
            assert translate(language, key, **values).count("{x} $y") >= len(texts), key


def test_plurals_and_fallback():
    assert [translate("sv", "games", count=n) for n in (1, 2)] == ["1 parti", "2 partier"]
    assert [language_of(locale) for locale in ("sv-SE", "en-GB", "ja", None)] == ["sv", "en", "en", "en"]


async def test_commands_are_described_in_both_languages_and_need_no_privileged_intent(sim):
    (group,) = next(request.json for request in sim.env.http_requests if request.method == "PUT")
    options = [option for command in group["options"] for option in command["options"]]
    for each in (group, *group["options"], *options):
        assert each["description"] != each["description_localizations"]["sv-SE"]
        assert len(each["description_localizations"]["sv-SE"]) <= 100
    assert (group["contexts"], group["integration_types"]) == ([0, 1], [0])
    assert dict(sim.bot.intents) | {"guilds": False, "guild_messages": False} == dict.fromkeys(
        dict(sim.bot.intents), False
    )
    assert "permissions=309237697536" in sim.bot.invite_url
