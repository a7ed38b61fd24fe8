"""The panel is short, has only controls that apply, and speaks with Hint's voice under any rules."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from cogs.screens.blocks import Kind, Style, walk
from cogs.screens.controls import parse
from cogs.screens.formatter import Formatter
from cogs.screens.hand import panel
from cogs.screens.learning import guide
from cogs.screens.learning import rules as rules_pages
from demo.player import cards_in
from game.actions import DRAW, PASS, STEAL, TAKE, Discard, LayDown, LayOff, NewMeld, Swap
from game.advice import hints
from game.advice.reading import precious
from game.cards import JOKER, parse_card, parse_cards
from game.commands import UpcardShown
from game.referee import flow
from game.round import engine
from game.round.state import Phase
from game.rules import Rules
from game.table.paces import Pace
from game.table.seats import Setup
from game.table_view import player_view
from tests.kit.cases import quick
from tests.kit.player import controls, words
from tests.kit.positions import dealt_table, random_rules, step
from tests.kit.rigged_game import plain, stack
from tests.table.sitting import dealt

ENGLISH = Formatter("en")
ALOUD = {language: Formatter(language, text_only=True, spelled=True) for language in ("en", "sv")}
VERBS = {
    LayDown: {"down", "downall"},
    LayOff: {"off", "all"},
    Swap: {"off"},
    NewMeld: {"new"},
    Discard: {"discard"},
}
PLAIN_VERBS = {DRAW: {"draw"}, TAKE: {"take"}, STEAL: {"steal"}, PASS: set()}


def positions(seed, **rules):
    rng = Random(seed)
    setup = Setup(replace(random_rules(rng, 1), **rules), rng.choice(list(Pace)))
    table = dealt_table(rng.randint(2, 5), rng, setup)
    for _ in range(120):
        if table.is_open:
            for seat in (table.dealt.turn, (table.dealt.turn + 1) % len(table.seats)):
                yield player_view(table, seat + 1)
            step(table, rng)


def rows_with_a_disabled_button(screen):
    rows = [block["components"] for block in walk(screen.blocks) if block["type"] == Kind.ROW]
    return sum(any(each.get("disabled") for each in row) for row in rows)


def green(screen):
    return [parse(each["custom_id"]) for each in controls(screen.blocks) if each.get("style") == Style.GREEN]


@pytest.mark.parametrize("seed", quick(range(8), 0, 1, 2))
def test_colours_warnings_and_hint_agree(seed):
    judged = 0
    for player in positions(seed, hints=True):
        view, advised = player.dealt, green(screen := panel.render(ENGLISH, player))
        assert rows_with_a_disabled_button(screen) <= 1
        sentences = Counter(re.findall(r"[A-ZÅÄÖ][^.!?\n]{12,}[.!?]", words(screen.blocks)))
        assert max(sentences.values(), default=1) == 1
        if view.held or not (view.on_turn or view.may_steal):
            assert advised == []
            continue
        action, judged = hints.hint(view).action, judged + 1
        verbs = {verb for verb, _ in advised} - ({"new"} if isinstance(action, NewMeld | LayDown) else set())
        assert verbs <= VERBS.get(type(action), set()) or verbs == PLAIN_VERBS.get(action)
        if isinstance(action, Discard) and advised:
            spare = [parse_card(args[-1]) for _, args in advised]
            assert action.card in spare and not any(precious(view, card) for card in spare)
            assert set(cards_in(words(screen.blocks).splitlines()[0])) == set(spare)
        elif not (isinstance(action, Discard) or action is PASS or view.claimed or screen.mid_choice):
            assert advised
    assert judged > 10


@pytest.mark.parametrize("seed", range(3))
def test_nothing_advises_with_hints_off(seed):
    for player in positions(seed, hints=False):
        screen, view = panel.render(ENGLISH, player), player.dealt
        assert {each.get("style", Style.GREY) for each in controls(screen.blocks)} == {Style.GREY}
        assert not {parse(each["custom_id"])[0] for each in controls(screen.blocks)} & {
            "all",
            "downall",
            "hint",
        }
        assert not re.search("help|[Ss]pare|Best|Fits|Keep|ideally|replace", words(screen.blocks))
        assert all(precious(view, card) == (card is JOKER and len(view.hand) > 1) for card in view.hand)


@pytest.mark.parametrize("upcard", ["7D", "AC"], ids=["helps", "useless"])
def test_with_hints_off_the_table_waits_as_long_for_any_card(upcard):
    game = dealt(2, 1, rules=Rules(hints=False)).stacked("", "7S 7H KS KH 2D 3C 5H 9C JD QC", upcard=upcard)
    game.send(UpcardShown(game.table.upcard_key)).play(DRAW).discard()
    assert game.changes_after(5, lambda: game.on_turn) == 2


def drawn(hand, rules=Rules(), **layout):  # noqa: B008 - rules are frozen.
    table = dealt_table(3, Random(0), Setup(rules))
    stack(table, [hand], **layout)
    for seat in engine.rivals(table.dealt):
        flow.move(table, seat, PASS, 0, Random(0))
    flow.move(table, 0, TAKE, 0, Random(0))
    assert table.dealt.phase is Phase.PLAY
    return player_view(table, 1)


def test_a_swap_that_goes_out_is_what_the_panel_asks_for():
    player = drawn("4C", Rules(joker_swap=True), upcard="5H", melds=[(0, "AC JK 3C JK 5C"), (1, "9S 9H 9D")])
    screen = panel.render(ENGLISH, player)
    assert words(screen.blocks).startswith("👉 **Swap**") and [args[-1] for _, args in green(screen)] == [
        "4C.0.swap"
    ]


@pytest.mark.parametrize(
    ("upcard", "said"), [("7D", "Take 7 of diamonds: it helps"), ("AC", "ace of clubs does not help")]
)
def test_aloud_a_turn_begins_with_what_to_do_and_says_what_the_colour_shows(upcard, said):
    table = dealt_table(3, Random(0))
    stack(table, ["7S 7H KS KH 2D 3C 5H 9C JD QC"], upcard=upcard)
    first_line = words(panel.render(ALOUD["en"], player_view(table, 1)).blocks).splitlines()[0]
    assert first_line.startswith("**Your turn.**") and said in first_line


@pytest.mark.parametrize("language", ALOUD)
def test_aloud_the_guide_has_no_signs_and_every_line_ends_in_a_stop(language):
    for number in range(1, guide.SCREENS - 1):
        said = words(guide.render(ALOUD[language], number).blocks)
        assert not re.search("[♠♥♣♦✨🎯🎓`·]", said)
        assert all(line.rstrip("*")[-1] in ".!?…" for line in said.splitlines())


def test_aloud_a_card_button_says_that_it_discards():
    screen = panel.render(ALOUD["en"], drawn("4C 9S", upcard="5H"))
    assert "Discard 4 of clubs" in [each["label"] for each in controls(screen.blocks)]


@pytest.mark.parametrize("hinting", [True, False])
def test_the_rules_promise_a_wait_for_a_helpful_card_only_with_hints(hinting):
    page = rules_pages.render(ENGLISH, 2, None, defaults=Setup(Rules(hints=hinting)))
    assert ("when the card helps" in words(page.blocks)) is hinting


def test_cards_are_said_briefly_and_in_their_order():
    cards = parse_cards("2S 4S KS 7H 7D JK QC QC")
    assert (
        ALOUD["en"].cards(cards)
        == "2, 4, king of spades; 7 of hearts, diamonds; joker; queen of clubs; queen of clubs"
    )
    assert ALOUD["sv"].cards(cards) == "spader 2, 4, kung; 7 i hjärter, ruter; joker; klöver dam; klöver dam"


def test_a_card_that_starts_a_sentence_gets_a_capital_and_a_name_does_not():
    swedish = ALOUD["sv"]
    assert swedish("review-why-gave-needed", card="hjärter 5", count=1, number=2).startswith(
        "Hjärter 5 behövdes"
    )
    assert "Behåll hjärter 5" in swedish("hint-discard-safe", cards="spader 2", others="hjärter 5", name="x")
    assert plain(swedish("claim-lost", name="spader", card="hjärter 5")).startswith("spader var")


def test_aloud_the_answer_to_a_tap_comes_before_the_hand():
    screen = panel.render(ALOUD["en"], drawn("7S 7H KS KH 2D")).with_notice("The hint.")
    assert words(screen.blocks).startswith("The hint.")
