"""The public message: the lobby, the table in play, and the turn ping."""

from collections.abc import Sequence

from cogs.screens import art, speech
from cogs.screens.blocks import (
    FELT,
    GOLD,
    GREY,
    MAX_ALT,
    Block,
    Screen,
    Style,
    Upload,
    box,
    button,
    divider,
    picture,
    row,
    small,
    text,
    text_length,
)
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter, timestamp
from cogs.screens.options import setup
from cogs.screens.table import parts, votes
from cogs.screens.table.sheets import standings_lines
from game.length import days, minutes
from game.melds import Meld
from game.rules import MAX_SEATS, MIN_SEATS
from game.table.reminders import Why
from game.table.seats import Presence
from game.table_view import Status, TableView
from game.view import PublicView

_MOVES_SHOWN = 4


def render(fmt: Formatter, table: TableView) -> Screen:
    if table.status is Status.LOBBY:
        return _lobby(fmt, table)
    if table.round is None:
        return Screen(box(GREY, text(fmt(f"lobby-{table.status}"), parts.last_act(fmt, table))))
    view = table.round
    return fmt.fit(lambda fmt: (_in_play if table.is_open else _closed)(fmt, table, view))


def ping(fmt: Formatter, table: TableView) -> Screen:
    call = table.call
    assert call is not None

    def mentions(user_ids: Sequence[int]) -> str:
        return fmt.listed([f"<@{user_id}>" for user_id in user_ids])

    if call.why is Why.ROLL:
        roll = text(fmt("ping-roll", mention=mentions(call.user_ids)))
        return Screen([roll, row(votes.back_button(fmt, table))], mentions=call.user_ids)
    key, label = {Why.TURN: "ping", Why.REMINDER: "ping-reminder"}.get(call.why), "button-play-turn"
    if key is None and table.status is Status.LOBBY:
        closing = fmt("ping-lobby-expiry", mention=mentions(call.user_ids), when=timestamp(table.expiry))
        deal = button(fmt("button-deal"), control("deal", table.id), Style.BLUE)
        return Screen([text(closing), row(deal)], mentions=call.user_ids)
    if key is None:
        key, label = "ping-expiry", "button-keep-open"
    lines = [fmt(key, mention=mentions(call.user_ids), when=timestamp(table.expiry))]
    lines += [fmt("ping-round", mention=mentions(call.told_of_round))] if call.told_of_round else []
    label = "button-hand" if call.told_of_round else label
    play = button(fmt(label), control("hand", table.id), Style.BLUE)
    return Screen([text(*lines), row(play)], mentions=(*call.user_ids, *call.told_of_round))


def _lobby(fmt: Formatter, table: TableView) -> Screen:
    seats, chosen = len(table.seats), table.setup
    computers = sum(not seat.is_person for seat in table.seats)
    short = chosen.rules.rounds == chosen.rules.short_game != chosen.rules.all_rounds
    lines = [
        f"{'👤' if seat.is_person else '🤖'} **{fmt.name(seat)}**"
        + (f" · {fmt('host')}" if seat.is_person and seat.user_id == table.host else "")
        for seat in table.seats
    ]
    lines += [f"⏳ {fmt.person(person.name)}" for person in table.expected]
    status = fmt("lobby-seats", count=seats, most=MAX_SEATS)
    if table.expected:
        status = fmt("lobby-kept", when=timestamp(table.expected_until))
    if table.venue.is_solitary:
        status = ""
    length = fmt("lobby-length", count=minutes(chosen, table.seats)) if seats >= MIN_SEATS else ""
    if chosen.pace.timing.by_days and seats - computers > 1:
        length = fmt("lobby-days", count=days(chosen, table.seats))
    commitment = table.commitment and fmt("commitment", code=table.commitment)
    return Screen(
        box(
            GOLD,
            text("## 🎬 Hollywood", fmt("lobby-pitch")),
            divider(),
            text(*lines, small(status), parts.last_act(fmt, table)),
            row(button(fmt("button-call"), control("call", table.id)) if table.call_role else None),
            row(
                button(
                    fmt("button-join"),
                    control("join", table.id),
                    Style.BLUE,
                    live=not table.venue.is_solitary,
                ),
                button(fmt("button-leave"), control("leave", table.id)),
                button(fmt("button-deal"), control("deal", table.id), Style.BLUE),
            ),
            divider(),
            text(
                small(fmt(f"pace-{chosen.pace}")),
                small(fmt.rules(chosen.rules)),
                small(" · ".join(filter(None, (length, commitment)))),
                small(fmt("venue-visiting") if table.venue.posts_by_token else ""),
            ),
            setup.level_select(fmt, chosen, "set", table.id) if computers else None,
            row(
                button(
                    fmt("button-add"),
                    control("add", table.id, computers),
                    live=seats + len(table.expected) < MAX_SEATS,
                ),
                button(fmt("button-remove"), control("remove", table.id, computers)) if computers else None,
            ),
            row(
                button(
                    fmt("button-full" if short else "button-short"),
                    control("short", table.id, int(not short)),
                    live=chosen.rules.short_game != chosen.rules.all_rounds,
                ),
                button(fmt("button-house-rules"), control("setup", table.id)),
                button(fmt("button-how"), control("how")),
            ),
        )
    )


def _seat_lines(fmt: Formatter, table: TableView, view: PublicView) -> list[str]:
    lines = []
    for index, (seat, total) in enumerate(zip(table.seats, table.totals(), strict=True)):
        marker = "👉" if index == view.turn else "👤" if seat.here else "🤖"
        marker = "⏳" if index in table.awaited else marker
        facts = [f"{marker} **{fmt.name(seat)}**", parts.card_count(fmt, view.counts[index])]
        facts.append(fmt("points-short", count=total))
        if seat.presence is not Presence.HERE:
            facts.append(fmt(f"seat-{seat.presence}"))
        lines.append(" · ".join(facts))
    down = [fmt.name(table.seats[owner]) for owner in dict.fromkeys(view.owners)]
    return [*lines, small(fmt("are-down", names=fmt.listed(down))) if down else ""]


def _said(fmt: Formatter, melds: Sequence[tuple[int, Meld]]) -> str:
    return "; ".join(
        fmt("alt-meld", number=number, cards=speech.meld(fmt.language, meld)) for number, meld in melds
    )


def _melds(fmt: Formatter, table: TableView, view: PublicView) -> tuple[list[Block], Upload | None]:
    owned = parts.melds_by_owner(view)
    written = text(
        *(
            line
            for owner in owned
            for line in (small(fmt.name(table.seats[owner])), *parts.packed_melds(fmt, owned[owner]))
        )
    )
    if fmt.text_only or not view.melds:
        return [written], None
    rows = tuple((fmt.plain_name(table.seats[owner]), tuple(melds)) for owner, melds in owned.items())
    alt = " ".join([fmt("alt-melds"), *(f"{name}: {_said(fmt, melds)}." for name, melds in rows)])
    upload = Upload("melds.png", art.melds_picture, (rows,))
    return [picture(upload, alt), *([written] if text_length(alt) > MAX_ALT else [])], upload


def _in_play(fmt: Formatter, table: TableView, view: PublicView) -> Screen:
    name, key = fmt.name(table.seats[view.turn]), table.upcard_key
    style = Style.GREY if table.status is Status.PAUSED else Style.BLUE
    hand = button(fmt("button-hand"), control("hand", table.id), style)
    buttons: list[Block | None]
    if table.status is Status.PAUSED:
        status, buttons = votes.paused(fmt, table), [hand, votes.resume_button(fmt, table)]
    else:
        status = fmt("turn-held" if view.holding else "turn-of", name=name) + parts.deadline(fmt, table)
        upcard = f" {fmt.label(view.upcard)}" if view.upcard else ""
        buttons = [
            hand,
            button(fmt("button-steal") + upcard, control("steal", table.id, key), live=upcard),
            button(fmt("button-pass"), control("pass", table.id, key), live=upcard),
        ]
    melds, upload = _melds(fmt, table, view)
    sit_in = button(fmt("button-sit-in"), control("join", table.id))
    has_seat = table.kind.passes_seats_on and not all(seat.is_person for seat in table.seats)
    limit = table.last_round_from
    blocks = box(
        FELT if table.status is Status.PLAYING else GREY,
        text(
            f"## {parts.round_title(fmt, table, view.number)}",
            f"🎯 **{fmt.goal(view.goal)}**",
            small(fmt.house_rules(view.rules)),
            small(fmt("time-limit", when=timestamp(limit, "t")) if limit else ""),
        ),
        divider(),
        text(*_seat_lines(fmt, table, view)),
        *melds,
        divider(),
        text(
            f"### {parts.upcard(fmt, view)} · {fmt('stock', count=view.stock)}",
            *parts.last_moves(fmt, table, view, _MOVES_SHOWN),
            parts.last_act(fmt, table),
            status,
        ),
        *parts.request(fmt, table),
        *votes.open_votes(fmt, table),
        row(parts.hand_over_button(fmt, table) if table.handover else None),
        row(sit_in if has_seat and not table.venue.is_solitary else None),
        row(*buttons),
    )
    return Screen(blocks, upload)


def _closed(fmt: Formatter, table: TableView, view: PublicView) -> Screen:
    heading = text(fmt(f"game-{table.status}"), parts.last_act(fmt, table))
    if table.status is not Status.FINISHED:
        standings = text(*(standings_lines(fmt, table) if table.sheets else ()), parts.way_home(fmt, table))
        return Screen(box(GREY, heading, standings, row(parts.review_button(fmt, table))))
    melds, upload = _melds(fmt, table, view)
    return Screen(box(GREY, heading, *melds), upload)
