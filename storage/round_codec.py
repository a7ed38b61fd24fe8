"""The part of a saved game that is cards: the round in play, and those that are finished."""

import json
from functools import lru_cache
from typing import Any

from game.actions import Action, Discard, Fit, LayDown, LayOff, NewMeld
from game.cards import Cards, format_cards, parse_card, parse_cards
from game.melds import Meld
from game.round.state import Checkpoint, Did, Event, Offer, Phase, Round
from game.rules import Rules
from game.table.table import Sheet


def read_cards(text: str) -> Cards:
    return tuple(parse_cards(text))


def _write_melds(melds: tuple[Meld, ...]) -> list[Any]:
    return [(format_cards(meld.cards), meld.rank, meld.suit) for meld in melds]


def _read_melds(data: list[Any]) -> tuple[Meld, ...]:
    return tuple(
        Meld(read_cards(cards), int(rank), None if suit is None else int(suit)) for cards, rank, suit in data
    )


@lru_cache(maxsize=2048)  # A round's events are written again at every move.
def _write_event(event: Event) -> str:
    return f"{event.did}:{event.seat}:{format_cards(event.cards)}"


@lru_cache(maxsize=2048)
def _read_event(text: str) -> Event:
    did, seat, cards = text.split(":")
    return Event(Did(did), int(seat), read_cards(cards))


def _write_held(action: Action | None) -> dict[str, Any] | None:
    match action:
        case None:
            return None
        case Discard(card):
            return {"discard": card.text}
        case LayDown(melds):
            return {"lay_down": _write_melds(melds)}
        case NewMeld(meld):
            return {"new_meld": _write_melds((meld,))}
        case LayOff(fits):
            return {"lay_off": [(fit.card.text, fit.meld, fit.low) for fit in fits]}
    raise TypeError(f"{type(action).__name__} is never held")


def _read_held(data: dict[str, Any] | None) -> Action | None:
    if data is None:
        return None
    if "discard" in data:
        return Discard(parse_card(data["discard"]))
    if "new_meld" in data:
        return NewMeld(*_read_melds(data["new_meld"]))
    if "lay_down" in data:
        return LayDown(_read_melds(data["lay_down"]))
    return LayOff(tuple(Fit(parse_card(card), int(meld), bool(low)) for card, meld, low in data["lay_off"]))


def write_round(state: Round) -> dict[str, Any]:
    return {
        "number": state.number,
        "dealer": state.dealer,
        "turn": state.turn,
        "hands": [format_cards(hand) for hand in state.hands],
        "stock": format_cards(state.stock),
        "discards": format_cards(state.discards),
        "fresh": [format_cards(cards) for cards in state.fresh],
        "outbid": [event and _write_event(event) for event in state.outbid],
        "steals": state.steals,
        "phase": state.phase,
        "turns": state.turns,
        "steps": state.steps,
        "melds": _write_melds(state.melds),
        "owners": state.owners,
        "offer": state.offer,
        "discarder": state.discarder,
        "claims": sorted(state.claims),
        "passes": sorted(state.passes),
        "held": _write_held(state.held),
        "checkpoints": [(format_cards(c.hand), _write_melds(c.melds), c.events) for c in state.checkpoints],
        "events": [_write_event(event) for event in state.events],
    }


def read_round(data: dict[str, Any], rules: Rules) -> Round:
    return Round(
        rules=rules,
        number=int(data["number"]),
        dealer=int(data["dealer"]),
        turn=int(data["turn"]),
        hands=[read_cards(hand) for hand in data["hands"]],
        stock=read_cards(data["stock"]),
        discards=read_cards(data["discards"]),
        fresh=[read_cards(cards) for cards in data["fresh"]],
        outbid=[event and _read_event(event) for event in data["outbid"]],
        steals=[int(count) for count in data["steals"]],
        phase=Phase(data["phase"]),
        turns=int(data["turns"]),
        steps=int(data["steps"]),
        melds=_read_melds(data["melds"]),
        owners=tuple(data["owners"]),
        offer=Offer(data["offer"]),
        discarder=data["discarder"],
        claims=frozenset(data["claims"]),
        passes=frozenset(data["passes"]),
        held=_read_held(data["held"]),
        checkpoints=tuple(
            Checkpoint(read_cards(h), _read_melds(m), int(e)) for h, m, e in data["checkpoints"]
        ),
        events=tuple(_read_event(event) for event in data["events"]),
    )


@lru_cache(maxsize=4096)  # So are the finished rounds.
def write_sheet(sheet: Sheet) -> bytes:
    hands = [format_cards(hand) for hand in sheet.hands]
    parts = sheet.number, hands, sheet.steals, _write_melds(sheet.melds), sheet.owners
    return json.dumps(parts, separators=(",", ":")).encode()


def read_sheet(
    number: int, hands: list[str], steals: list[int], melds: list[Any], owners: list[int]
) -> Sheet:
    return Sheet(number, tuple(map(read_cards, hands)), tuple(steals), _read_melds(melds), tuple(owners))
