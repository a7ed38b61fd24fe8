"""The channel test over time. Its requests are tested over sockets, in `tests/wire/`."""

from cogs.screens.language import LANGUAGES, translate
from cogs.screens.options.channel_test import Cause, Step
from tests.cogs.test_days import DirectGame


async def test_one_runs_at_a_time_and_it_cleans_up_after_someone_who_walks_away(sim):
    north, _ = await sim.begin(2, start={"pace": "relaxed"})
    first, second, before = sim.moderator(), sim.moderator(), sim.table.round
    assert "Test this channel" not in await sim.say(north, "settings") + str(sim.labels(north))
    for manager in (first, second):
        await sim.command(manager, "settings")
    await sim.tap(first, "Test this channel")
    assert "already running" in await sim.tap(second, "Test this channel")
    await sim.wait(60)
    assert "Were you pinged" in sim.text(first) and "only a test" in sim.public_text()
    await sim.wait(240)
    assert "ping: unconfirmed" in sim.text(first) and "line about the thread" in sim.text(first)
    assert "only a test" not in sim.public_text() and "test's ping" not in sim.public_text()
    assert sim.table.round == before and sim.table_message()
    assert "is running" in await sim.tap(first, "Test again")


def test_every_step_and_cause_has_words():
    keys = [f"test-step-{step}" for step in Step] + [f"test-why-{cause}" for cause in Cause]
    for language in LANGUAGES:
        assert len({translate(language, key, names="") for key in keys}) == len(keys)


async def test_in_the_bots_dm_it_does_without_permissions_and_threads(sim):
    direct = DirectGame(sim, "first")
    await direct.command(direct.user, "settings")
    await direct.tap(direct.user, "Test this channel")
    await sim.wait(20)
    await direct.tap(direct.user, "Skip the rest")
    await sim.wait(20)
    report = direct.text(direct.user)
    assert "thread: skipped" in report and "clean: passed" in report and "failed" not in report
    assert not direct.public()
