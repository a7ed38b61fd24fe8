"""A table as JSON. The snapshot is the truth: it holds the real card order, never a seed or a replay.

Every key is spelled out, so that renaming a field cannot change the format. A change of format adds a
step to `upgrades`, and a migration so that older releases refuse the database.
"""

import json
from collections import Counter
from collections.abc import Sized
from contextlib import suppress
from functools import lru_cache
from typing import Any

import orjson

from game.actions import Action, Discard, Fit, LayDown, LayOff, NewMeld
from game.cards import Cards, format_cards, parse_card, parse_cards
from game.computer import Level
from game.daily_deal import DailyDeal
from game.melds import Meld
from game.plan import Plan, PlannedTurn, Report, Stop
from game.recording import Recording
from game.rules import MAX_SEATS, SIX_ROUNDS, Contract, Goal, Rules
from game.seats import Pace, Preferences, Presence, Seat, Setup, Venue, Wait
from game.shuffle import Key
from game.state import Checkpoint, Did, Event, Offer, Phase, Round
from game.table import Sheet, Status, Table
from storage import people_codec
from storage.upgrades import FORMAT, upgrade


class Unreadable(Exception):
    """A saved game cannot be understood. The message never quotes a card."""


class Newer(Exception):
    """A saved game is sound, but from a later release."""


def _dump(data: object) -> str:
    # ASCII, which a database in any encoding can hold. orjson is far quicker, but cannot escape letters.
    with suppress(orjson.JSONEncodeError, UnicodeDecodeError):
        return orjson.dumps(data).decode("ascii")
    return json.dumps(data, separators=(",", ":"))


def person_mark(user_id: int) -> str:
    """Text that a snapshot contains exactly when it names this person."""
    return f'{{"user":{user_id},'


def _cards(text: str) -> Cards:
    return tuple(parse_cards(text))


def _write_contract(contract: Contract) -> tuple[object, ...]:
    goal = contract.goal
    return goal.sets, goal.runs, goal.run_size, goal.whole_hand, contract.cards


def _write_setup(setup: Setup) -> dict[str, Any]:
    return {
        "rounds": setup.rules.rounds,
        "jokers": setup.rules.jokers,
        "steal_limit": setup.rules.steal_limit,
        "early_lay_off": setup.rules.early_lay_off,
        "joker_swap": setup.rules.joker_swap,
        "further_melds": setup.rules.further_melds,
        "face_value": setup.rules.face_value,
        "hints": setup.rules.hints,
        "contracts": None
        if setup.rules.contracts == SIX_ROUNDS
        else list(map(_write_contract, setup.rules.contracts)),
        "pace": setup.pace,
        "level": setup.level,
        "language": setup.language,
    }


def _read_setup(data: dict[str, Any]) -> Setup:
    rules = Rules(
        *(
            tuple(data["rounds"]),
            data["jokers"],
            data["steal_limit"],
            data["early_lay_off"],
            data["joker_swap"],
        ),
        # A setup is also stored by itself, with no format, and the first release wrote none of these.
        *(data.get("further_melds", False), data.get("face_value", False), data.get("hints", True)),
        tuple(Contract(Goal(*goal), cards) for *goal, cards in data.get("contracts") or ()) or SIX_ROUNDS,
    )
    return Setup(rules, Pace(data["pace"]), Level(data["level"]), str(data["language"]))


def encode_setup(setup: Setup) -> str:
    return _dump(_write_setup(setup))


def decode_setup(text: str) -> Setup:
    return _read_setup(json.loads(text))


def _write_plan(plan: Plan) -> tuple[object, ...]:
    return format_cards(sorted(plan.keep)), format_cards(plan.let_go), plan.follows_advice


def _read_plan(keep: str, let_go: str, follows_advice: bool) -> Plan:
    return Plan(frozenset(_cards(keep)), _cards(let_go), bool(follows_advice))


def _write_report(report: Report) -> tuple[object, ...]:
    return [(took, gained.text, gone and gone.text) for took, gained, gone in report.turns], report.stop


def _read_report(turns: list[Any], stop: str | None) -> Report:
    played = [
        PlannedTurn(bool(took), parse_card(gained), gone and parse_card(gone)) for took, gained, gone in turns
    ]
    return Report(tuple(played), Stop(stop) if stop else None)


def _write_seat(seat: Seat) -> dict[str, Any]:
    return {
        "user": seat.user_id,
        "name": seat.name,
        "wait": seat.preferences.wait,
        "by_rank": seat.preferences.by_rank,
        "text_only": seat.preferences.text_only,
        "presence": seat.presence,
        "timeouts": seat.timeouts,
        "wishes": format_cards(sorted(seat.wishes)),
        "standing_steals": seat.standing_steals,
        "plan": seat.plan and _write_plan(seat.plan),
        "report": seat.report and _write_report(seat.report),
    }


def _read_seat(data: dict[str, Any]) -> Seat:
    return Seat(
        None if data["user"] is None else int(data["user"]),
        str(data["name"]),
        Preferences(Wait(data["wait"]), data["by_rank"] and bool(data["by_rank"]), bool(data["text_only"])),
        Presence(data["presence"]),
        int(data["timeouts"]),
        frozenset(_cards(data["wishes"])),
        int(data["standing_steals"]),
        data["plan"] and _read_plan(*data["plan"]),
        data["report"] and _read_report(*data["report"]),
    )


def _write_melds(melds: tuple[Meld, ...]) -> list[Any]:
    return [(format_cards(meld.cards), meld.rank, meld.suit) for meld in melds]


def _read_melds(data: list[Any]) -> tuple[Meld, ...]:
    return tuple(
        Meld(_cards(cards), int(rank), None if suit is None else int(suit)) for cards, rank, suit in data
    )


@lru_cache(maxsize=2048)  # A round's events are written again at every move.
def _write_event(event: Event) -> str:
    return f"{event.did}:{event.seat}:{format_cards(event.cards)}"


def _read_event(text: str) -> Event:
    did, seat, cards = text.split(":")
    return Event(Did(did), int(seat), _cards(cards))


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


def _write_round(state: Round) -> dict[str, Any]:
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


def _read_round(data: dict[str, Any], rules: Rules) -> Round:
    return Round(
        rules=rules,
        number=int(data["number"]),
        dealer=int(data["dealer"]),
        turn=int(data["turn"]),
        hands=[_cards(hand) for hand in data["hands"]],
        stock=_cards(data["stock"]),
        discards=_cards(data["discards"]),
        fresh=[_cards(cards) for cards in data["fresh"]],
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
        checkpoints=tuple(Checkpoint(_cards(h), _read_melds(m), int(e)) for h, m, e in data["checkpoints"]),
        events=tuple(_read_event(event) for event in data["events"]),
    )


@lru_cache(maxsize=4096)  # So are the finished rounds.
def _write_sheet(sheet: Sheet) -> tuple[object, ...]:
    hands = [format_cards(hand) for hand in sheet.hands]
    return sheet.number, hands, sheet.steals, _write_melds(sheet.melds), sheet.owners


def _read_sheet(
    number: int, hands: list[str], steals: list[int], melds: list[Any], owners: list[int]
) -> Sheet:
    return Sheet(number, tuple(map(_cards, hands)), tuple(steals), _read_melds(melds), tuple(owners))


def _write_recording(recording: Recording) -> tuple[object, ...]:
    key, held = recording.key, (recording.held_is_automatic, recording.after_held)
    return key.secret.hex(), key.salt, recording.text, *held


def _read_recording(secret: str, salt: int, text: str, automatic: bool, after_held: list[str]) -> Recording:
    return Recording(Key(bytes.fromhex(secret), int(salt)), str(text), bool(automatic), tuple(after_held))


def encode(table: Table) -> str:
    return _dump(
        {
            "format": FORMAT,
            "id": table.id,
            "guild": table.guild_id,
            "channel": table.channel_id,
            "setup": _write_setup(table.setup),
            "seats": [_write_seat(seat) for seat in table.seats],
            "host": table.host,
            "last_click": table.last_click,
            "status": table.status,
            "round": table.round and _write_round(table.round),
            "sheets": [_write_sheet(sheet) for sheet in table.sheets],
            "turn_began": table.turn_began,
            "clock_began": table.clock_began,
            "offered_at": table.offered_at,
            "shown_at": table.shown_at,
            "reacted": table.reacted,
            "pings": table.pings,
            "seen_at": table.seen_at,
            "venue": table.venue,
            "warned": table.warned,
            "round_unannounced": table.round_unannounced,
            "slow": table.slow,
            "overdue": table.overdue,
            "paused_at": table.paused_at,
            "end_noes": sorted(table.end_noes),
            "people": people_codec.write(table),
            "end_votes": table.end_votes,
            "handover_votes": sorted(table.handover_votes),
            "recording": table.recording and _write_recording(table.recording),
            "daily": table.daily and (table.daily.day, table.daily.par),
        }
    )


def _read_table(data: dict[str, Any]) -> Table:
    if data["format"] > FORMAT:
        raise Newer
    if data["format"] < 1:
        raise Unreadable("no release has written its format")
    upgrade(data)
    setup = _read_setup(data["setup"])
    return Table(
        id=int(data["id"]),
        guild_id=int(data["guild"]),
        channel_id=int(data["channel"]),
        setup=setup,
        seats=tuple(_read_seat(seat) for seat in data["seats"]),
        host=data["host"],
        last_click=float(data["last_click"]),
        status=Status(data["status"]),
        round=None if data["round"] is None else _read_round(data["round"], setup.rules),
        sheets=tuple(
            _read_sheet(*sheet)._replace(face_value=setup.rules.face_value) for sheet in data["sheets"]
        ),
        turn_began=float(data["turn_began"]),
        clock_began=float(data["clock_began"]),
        offered_at=float(data["offered_at"]),
        shown_at=None if data["shown_at"] is None else float(data["shown_at"]),
        reacted=bool(data["reacted"]),
        pings=int(data["pings"]),
        seen_at=float(data["seen_at"]),
        venue=Venue(data["venue"]),
        warned=bool(data["warned"]),
        round_unannounced=bool(data["round_unannounced"]),
        slow=bool(data["slow"]),
        overdue=bool(data["overdue"]),
        paused_at=None if data["paused_at"] is None else float(data["paused_at"]),
        end_noes=frozenset(data["end_noes"]),
        end_votes=tuple(data["end_votes"]),
        handover_votes=frozenset(data["handover_votes"]),
        recording=data["recording"] and _read_recording(*data["recording"]),
        daily=data["daily"] and DailyDeal(*map(int, data["daily"])),
        **people_codec.read(data["people"]),
    )


def _check(table: Table) -> None:
    seats, state = len(table.seats), table.round
    if seats > MAX_SEATS or (state is None and table.status in (Status.PLAYING, Status.PAUSED)):
        raise Unreadable("it has too many seats, or no round")
    if state is None:
        return
    per_seat: list[Sized] = [
        state.hands,
        state.fresh,
        state.outbid,
        state.steals,
        table.seat_turns,
        *(s.hands for s in table.sheets),
    ]
    named = {state.turn, state.dealer, *state.owners, *state.claims, *state.passes, *table.end_votes}
    named.update([event.seat for event in state.events], *(sheet.owners for sheet in table.sheets))
    named.update([tenure.seat for tenure in table.tenures], {bid.offered or 0 for bid in table.bids})
    if any(len(each) != seats for each in per_seat) or not named <= set(range(seats)):
        raise Unreadable("its seats do not add up")
    if Counter(state.cards()) != Counter(state.rules.pack(seats, state.number)) or len(state.owners) != len(
        state.melds
    ):
        raise Unreadable("its cards do not add up")
    if table.is_open and table.setup.rules.rounds[len(table.sheets)] != state.number:
        raise Unreadable("its rounds do not add up")


def decode(text: str) -> Table:
    try:
        table = _read_table(json.loads(text))
        _check(table)
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError) as error:
        raise Unreadable(f"it is malformed ({type(error).__name__})") from None
    return table
