"""A table as JSON. The snapshot is the truth: it holds the real card order, never a seed or a replay.

Every key is spelled out, so that renaming a field cannot change the format. A change of format adds a
step to `upgrades`, and a migration so that older releases refuse the database.
"""

import json
from collections import Counter
from collections.abc import Sized
from contextlib import suppress
from typing import Any

import orjson

from game.cards import format_cards, parse_card
from game.computer import Level
from game.round.recording import Recording
from game.round.shuffle import Key
from game.rules import MAX_SEATS, SIX_ROUNDS, Contract, Goal, Rules
from game.table.kind import DailyDeal
from game.table.plan import Plan, PlannedTurn, Report, Stop
from game.table.seats import NO_WISHES, Pace, Preferences, Presence, Seat, Setup, Wait
from game.table.table import Status, Table
from game.table.venue import Venue
from storage import people_codec, round_codec
from storage.round_codec import read_cards
from storage.upgrades import FORMAT, upgrade


class Unreadable(Exception):
    """A saved game cannot be understood. The message never quotes a card."""


class Newer(Exception):
    """A saved game is sound, but from a later release."""


def _dump(data: object) -> str:
    """Any bytes in the data are JSON already."""
    # ASCII, which a database in any encoding can hold. orjson is far quicker, but cannot escape letters.
    with suppress(orjson.JSONEncodeError, UnicodeDecodeError):
        return orjson.dumps(data, default=orjson.Fragment).decode("ascii")
    return json.dumps(data, separators=(",", ":"), default=json.loads)


def person_mark(user_id: int) -> str:
    """Text that a snapshot contains exactly when it names this person."""
    return f'{{"user":{user_id},'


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
    return Plan(frozenset(read_cards(keep)), read_cards(let_go), bool(follows_advice))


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
        frozenset(read_cards(data["wishes"])) or NO_WISHES,
        int(data["standing_steals"]),
        data["plan"] and _read_plan(*data["plan"]),
        data["report"] and _read_report(*data["report"]),
    )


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
            "round": table.round and round_codec.write_round(table.round),
            "sheets": [round_codec.write_sheet(sheet) for sheet in table.sheets],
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
        round=None if data["round"] is None else round_codec.read_round(data["round"], setup.rules),
        sheets=tuple(
            round_codec.read_sheet(*sheet)._replace(face_value=setup.rules.face_value)
            for sheet in data["sheets"]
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
