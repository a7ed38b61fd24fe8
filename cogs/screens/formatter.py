"""How things are put for one reader: their language, and cards as emojis, signs or words."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from cogs.screens import speech
from cogs.screens.blocks import Block, Screen
from cogs.screens.language import LANGUAGES, filled, plain
from game import namesakes
from game.cards import DECK, JOKER, RANK_NAMES, Card
from game.melds import Meld
from game.refusal import Refusal
from game.rules import HAND_SIZE, MAX_SEATS, SEVEN_ROUNDS, SIX_ROUNDS, STANDARD, Contract, Goal, Rules
from game.table.seats import Occupant

SUIT_SIGNS = "♠♥♣♦"
# Drawn as emojis, the black suit signs vanish on a dark background. This selector keeps them text.
_AS_TEXT = "\N{VARIATION SELECTOR-15}"
_SIGNS = {card: RANK_NAMES[card.rank] + SUIT_SIGNS[card.suit] + _AS_TEXT for card in DECK} | {JOKER: "🃏"}
_MARKUP = re.compile(r"[\\*_~`|<>#\[\]():.+-]")
_JOINER = "\N{ZERO WIDTH JOINER}"
_CARDS_IN_A_REFUSAL = 6


def clean_name(name: str) -> str:
    """A name without control or direction characters, which could rearrange the text around it."""
    if not name.isprintable():
        name = "".join(c for c in name if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join(name.split())[: namesakes.LONGEST_NAME].strip(f"{_JOINER} ") or "?"


def shortened(name: str, longest: int) -> str:
    return name if len(name) <= longest else f"{name[: longest - 1]}…"


def escape(name: str) -> str:
    """A name as message text that formats nothing, links nothing and pings nobody."""
    # No cache, since a name must not outlive its table. Most need no work.
    if name.isascii() and name.isalnum():
        return name[: namesakes.LONGEST_NAME]
    name = clean_name(name)
    escaped = _MARKUP.sub(r"\\\g<0>", name).replace("@", "@\N{ZERO WIDTH SPACE}")
    if not name.isascii() and any(unicodedata.bidirectional(char) in ("R", "AL") for char in name):
        return f"\N{FIRST STRONG ISOLATE}{escaped}\N{POP DIRECTIONAL ISOLATE}"
    return escaped


@cache
def _computers_looks() -> frozenset[str]:
    return frozenset(
        namesakes.look(filled(language, "computer", {"number": str(number)}))
        for language in LANGUAGES
        for number in range(1, MAX_SEATS + 1)
    )


def timestamp(when: float, style: str = "R") -> str:
    return f"<t:{int(when)}:{style}>"


class Extra(NamedTuple):
    """A house rule that is on or off."""

    field: str
    key: str

    def holds(self, rules: Rules) -> bool:
        return bool(getattr(rules, self.field) != getattr(STANDARD, self.field))


EXTRAS = {
    "early": Extra("early_lay_off", "house-early-lay-off"),
    "swap": Extra("joker_swap", "house-joker-swap"),
    "further": Extra("further_melds", "house-further-melds"),
    "face": Extra("face_value", "house-face-value"),
    "nohints": Extra("hints", "house-no-hints"),
}


class Deck:
    """The card emojis that have been uploaded."""

    def __init__(self, emojis: Mapping[Card, tuple[str, int]]) -> None:
        self.text = {card: f"<:{name}:{id}>" for card, (name, id) in emojis.items()}
        self.icons: dict[Card, Block] = {
            card: {"name": name, "id": str(id)} for card, (name, id) in emojis.items()
        }


class Formatter(NamedTuple):
    language: str
    deck: Deck | None = None
    text_only: bool = False  # For screen readers: no pictures.
    spelled: bool = False  # Cards are written in words.
    two_colours: bool = False  # In pictures. The `deck` has its own colours.
    large_cards: bool = False

    def __call__(self, key: str, /, **values: str | float) -> str:
        if not values:
            return plain(self.language, key)
        return (speech.sentence if self.spelled else filled)(self.language, key, values)

    def fit(self, render: Callable[["Formatter"], Screen]) -> Screen:
        """Render, with the cards as short signs if emojis or words would be too much for Discord."""
        screen = render(self)
        return screen if screen.fits() else render(self._replace(deck=None, spelled=False))

    def label(self, card: Card) -> str:
        """A card where emojis cannot show."""
        return self.words(card) if self.spelled else _SIGNS[card]

    def words(self, card: Card) -> str:
        return speech.cards(self.language, [card])

    def rank(self, rank: int) -> str:
        return speech.rank(self.language, rank)

    def icon(self, card: Card) -> Block | None:
        return self.deck.icons[card] if self.deck else None

    def card(self, card: Card) -> str:
        return self.deck.text[card] if self.deck else self.label(card)

    def join(self, cards: Iterable[str]) -> str:
        return (", " if self.spelled else " ").join(cards)

    def cards(self, cards: Sequence[Card], most: int | None = None) -> str:
        shown = cards[:most]
        named = speech.cards(self.language, shown) if self.spelled else " ".join(map(self.card, shown))
        return named + (" …" if most and cards[most:] else "")

    def listed(self, items: Sequence[str], joiner: str = "and") -> str:
        if len(items) < 2:
            return "".join(items)
        return self(f"list-{joiner}", others=", ".join(items[:-1]), last=items[-1])

    def permissions(self, names: Iterable[str]) -> str:
        return self.listed([f"**{self('permission-' + name.replace('_', '-'))}**" for name in names])

    @lru_cache(maxsize=2048)  # noqa: B019 - there are only a few formatters, and they live for good.
    def meld(self, meld: Meld) -> str:
        shown = [self.card(card) for card in meld.cards]
        for card, index in meld.swaps().items():
            shown[index] += f"({self.label(card)})"
        return self.join(shown)

    @lru_cache(maxsize=256)  # noqa: B019 - the few formatters live for good.
    def computer(self, number: str) -> str:
        return self("computer", number=number)

    def _unlike_computers(self, name: str) -> str:
        return namesakes.marked(name, self("human")) if namesakes.look(name) in _computers_looks() else name

    def plain_person(self, name: str) -> str:
        return clean_name(self._unlike_computers(name))

    def person(self, name: str) -> str:
        return escape(self._unlike_computers(name))

    def plain_name(self, seat: Occupant) -> str:
        """A name for places that take no markup."""
        return self.plain_person(seat.name) if seat.is_person else self.computer(seat.name)

    def name(self, seat: Occupant) -> str:
        return self.person(seat.name) if seat.is_person else self.computer(seat.name)

    @lru_cache(maxsize=2048)  # noqa: B019 - the few formatters live for good.
    def goal(self, goal: Goal) -> str:
        melds = [self("goal-sets", count=goal.sets)] if goal.sets else []
        if goal.runs:
            melds.append(self("goal-runs", count=goal.runs, size=self("goal-length", count=goal.run_size)))
        parts = [self.listed(melds), *[self("goal-suits")] * (goal.runs > 1)]
        return ", ".join([*parts, *[self("goal-whole")] * goal.whole_hand]).capitalize()

    def contract(self, contract: Contract) -> str:
        """The goal, and the cards dealt unless they are the usual ten."""
        dealt = f" ({self('cards', count=contract.cards)})" if contract.cards != HAND_SIZE else ""
        return self.goal(contract.goal) + dealt

    def _briefly(self, contract: Contract) -> str:
        goal = contract.goal
        melds = [self("brief-sets", count=goal.sets)] if goal.sets else []
        melds += [self("brief-runs", count=goal.runs, size=goal.run_size)] if goal.runs else []
        notes = [self("cards", count=contract.cards)] if contract.cards != HAND_SIZE else []
        notes += [self("brief-whole")] if goal.whole_hand else []
        return " + ".join(melds) + (f" ({', '.join(notes)})" if notes else "")

    def _rounds(self, rules: Rules) -> list[str]:
        if rules.contracts not in (SIX_ROUNDS, SEVEN_ROUNDS):
            played = "; ".join(self._briefly(rules.contracts[number - 1]) for number in rules.rounds)
            return [self("house-own-rounds", count=len(rules.rounds), rounds=played)]
        changes = [self("preset-seven")] if rules.contracts == SEVEN_ROUNDS else []
        if rules.rounds != rules.all_rounds:
            rounds = self.listed([str(number) for number in rules.rounds])
            changes.append(self("house-rounds", count=len(rules.rounds), rounds=rounds))
        return changes

    @lru_cache(maxsize=256)  # noqa: B019 - the few formatters live for good.
    def house_rules(self, rules: Rules) -> str:
        """What differs from the standard game, or nothing."""
        changes = self._rounds(rules)
        if rules.jokers != STANDARD.jokers:
            changes.append(self("house-jokers", count=rules.jokers))
        if rules.steal_limit is not None:
            changes.append(self("house-steals", count=rules.steal_limit))
        changes += [self(extra.key) for extra in EXTRAS.values() if extra.holds(rules)]
        return self("house-rules", rules=" · ".join(changes)) if changes else ""

    def rules(self, rules: Rules) -> str:
        return self.house_rules(rules) or self("standard")

    def refusal(self, refusal: Refusal) -> str:
        values: dict[str, str | float] = {}
        for name, value in refusal.details.items():
            if isinstance(value, tuple):
                labels = [self.label(card) for card in value[:_CARDS_IN_A_REFUSAL]]
                labels += ["…"] * (len(value) > len(labels))
                values.update(cards=self.listed(labels), either=self.listed(labels, "or"))
            elif name == "when" and isinstance(value, int | float):
                values.update(when=timestamp(value), date=timestamp(value, "f"))
            else:
                values[name] = value if isinstance(value, int) else str(value)
        return "⚠️ " + self(f"refused-{refusal.code}", **values)
