"""Cards as they are said aloud, for text-only play."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from cogs.screens.language import filled, plain, template
from game.cards import JOKER, RANK_NAMES, Card
from game.melds import Meld

_SENTENCE_START = re.compile(r"(?:^|[.!?]\**\s)[^\w{]*\{(\w+)\}")
_ORNAMENT = re.compile(r"^(?:👉|🎯|⏳|📋|🕵️) ", re.MULTILINE)
_MELD_NUMBER = re.compile(r"^`(\d+)`", re.MULTILINE)
_OPEN_END = re.compile(r"([\w)]\**)$", re.MULTILINE)
_TYPED_BY_PEOPLE = {"name", "names", "to", "mention"}


def rank(language: str, number: int) -> str:
    return RANK_NAMES[number] if 2 <= number <= 10 else plain(language, f"rank-{number}")


def _alike(language: str, cards: Sequence[Card]) -> str:
    """Cards of one suit, or of one rank."""
    first = cards[0]
    if first is JOKER:
        return plain(language, "joker")
    if cards[-1].suit == first.suit:
        ranks = ", ".join(rank(language, card.rank) for card in cards)
        return filled(language, f"card-{first.suit}", {"rank": ranks})
    suits = ", ".join(plain(language, f"suit-{card.suit}") for card in cards)
    return filled(language, "card-in-suits", {"rank": rank(language, first.rank), "suits": suits})


def _continues(group: Sequence[Card], card: Card) -> bool:
    if JOKER in (card, group[0]) or card is group[-1]:
        return False
    return all(each.suit == card.suit for each in group) or (
        all(each.rank == card.rank for each in group) and card.suit != group[0].suit
    )


def cards(language: str, said: Sequence[Card]) -> str:
    """In their order. Neighbours that share a suit or a rank name it once."""
    groups: list[list[Card]] = []
    for card in said:
        if groups and _continues(groups[-1], card):
            groups[-1].append(card)
        else:
            groups.append([card])
    return ("; " if len(groups) < len(said) else ", ").join(_alike(language, each) for each in groups)


@lru_cache(maxsize=1024)
def meld(language: str, laid: Meld) -> str:
    """As much of a meld on the table as it takes to lay off on it."""
    if laid.suit is None:
        return filled(language, "many-of-rank", {"number": laid.rank})
    low, high = laid.stands_for(0), laid.stands_for(len(laid.cards) - 1)
    assert low is not None and high is not None
    span = filled(
        language, "card-range", {"first": rank(language, low.rank), "last": rank(language, high.rank)}
    )
    said = filled(language, f"card-{laid.suit}", {"rank": span})
    jokers = ", ".join(rank(language, card.rank) for card in laid.swaps())
    return filled(language, "run-with-jokers", {"run": said, "ranks": jokers}) if jokers else said


def aloud(lines: str) -> str:
    """Without the signs that a screen reader would name, and with a stop wherever it should pause."""
    lines = _MELD_NUMBER.sub(r"\1:", _ORNAMENT.sub("", lines))
    return _OPEN_END.sub(r"\1.", lines.replace(" · ", ", "))


@lru_cache(maxsize=1024)
def _sentence_starts(wording: str) -> frozenset[str]:
    is_sentence = re.search(r"[.!?]", wording)
    return frozenset(_SENTENCE_START.findall(wording) if is_sentence else ()) - _TYPED_BY_PEOPLE


def sentence(language: str, key: str, values: Mapping[str, str | float]) -> str:
    """A card's name gets a capital where it starts a sentence."""
    wording = template(language, key, values)
    starts = {name: str(values[name]) for name in _sentence_starts(wording)}
    return wording.format_map(
        {**values, **{name: each[:1].upper() + each[1:] for name, each in starts.items()}}
    )
