"""A newcomer's way to their first discard, and the lobby on that way. The figures are the last release's."""

import re

import pytest

from tests.kit.player import controls, words


def crowding(message):
    """Controls, lines and words. A sign is no word."""
    text = words(message.components)
    return len(controls(message.components)), len(text.splitlines()), len(re.findall(r"\S*\w\S*", text))


async def taps_to_discard(sim, member):
    """The taps of their first turn, on a panel that nobody has asked for. Others' discards are let by."""
    taps = []
    for _ in range(100):
        for each in sim.people:
            choice = sim.panel(each).choice()
            if choice and choice.kind not in ("steal", "pass"):
                await sim.make(each, choice)
                taps += [choice.kind.replace("take", "draw")] * (each is member)
        if "discard" in taps:
            return taps
        await sim.wait(1.25)
    raise TimeoutError(taps)


@pytest.mark.parametrize("by_button", [False, True], ids=["by the option", "by the button"])
async def test_a_host_with_computers_deals_draws_and_discards(sim, by_button):
    [host] = await sim.sit(1, **{} if by_button else {"computers": 3})
    if by_button:
        await sim.press(host, "add")
    await sim.deal()
    assert await taps_to_discard(sim, host) == ["draw", "discard"]


async def test_a_second_person_joins_draws_and_discards(sim):
    _, guest = await sim.sit(2)
    await sim.deal()
    assert await taps_to_discard(sim, guest) == ["draw", "discard"]


@pytest.mark.parametrize(
    ("people", "computers", "locale", "lobby", "welcome"),
    [
        (1, 0, "en-US", (7, 7, 43), (1, 2, 23)),
        (2, 0, "en-US", (7, 8, 42), (1, 2, 23)),
        (1, 3, "en-US", (9, 10, 47), (1, 2, 23)),
        (1, 0, "sv-SE", (7, 7, 43), (1, 2, 25)),
    ],
)
async def test_the_lobby_and_the_welcome_are_no_more_crowded(sim, people, computers, locale, lobby, welcome):
    await sim.seat([sim.person(name, locale) for name in ("north", "east")[:people]], computers=computers)
    assert [crowding(message) for message in sim.public()] == [lobby]
    for member in sim.people:
        assert [crowding(message) for message in sim.private(member)] == [welcome]
