"""The public message: the lobby, the table in play, and the turn ping."""

from cogs import art
from cogs.ui import parts, setup
from cogs.ui.blocks import (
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
from cogs.ui.controls import control
from cogs.ui.sheets import standings_lines
from cogs.ui.voice import Voice
from game import seating
from game.rules import MAX_SEATS, SHORT_GAME
from game.seats import Presence
from game.table import Status, Table
from game.view import PublicView, public_view

_MOVES_SHOWN = 4


def render(voice: Voice, table: Table) -> Screen:
    if table.status is Status.LOBBY:
        return _lobby(voice, table)
    if table.round is None:
        return Screen(box(GREY, text(voice(f"lobby-{table.status}"))))
    view = public_view(table.round)
    return voice.fit(lambda voice: (_in_play if table.is_open else _closed)(voice, table, view))


def ping(voice: Voice, table: Table) -> Screen:
    user_id = table.seats[table.dealt.turn].user_id
    message = voice("ping", mention=f"<@{user_id}>") + parts.deadline(voice, table)
    play = button(voice("button-play-turn"), control("hand", table.id), Style.BLUE)
    return Screen([text(message), row(play)], mention=user_id)


def _lobby(voice: Voice, table: Table) -> Screen:
    seats, chosen = len(table.seats), table.setup
    computers = sum(not seat.is_person for seat in table.seats)
    short = chosen.rules.rounds == SHORT_GAME
    lines = [
        f"{'👤' if seat.is_person else '🤖'} **{voice.name(seat)}**"
        + (f" · {voice('host')}" if seat.is_person and seat.user_id == table.host else "")
        for seat in table.seats
    ]
    return Screen(
        box(
            GOLD,
            text("## 🎬 Hollywood", voice("lobby-pitch")),
            divider(),
            text(*lines, small(voice("lobby-seats", count=seats, most=MAX_SEATS))),
            row(
                button(voice("button-join"), control("join", table.id), Style.BLUE),
                button(voice("button-leave"), control("leave", table.id)),
                button(voice("button-deal"), control("deal", table.id), Style.GREEN),
            ),
            divider(),
            text(
                small(voice(f"pace-{chosen.pace}")),
                small(voice.rules(chosen.rules)),
            ),
            setup.level_select(voice, chosen, "set", table.id) if computers else None,
            row(
                button(voice("button-add"), control("add", table.id, computers))
                if seats < MAX_SEATS
                else None,
                button(voice("button-remove"), control("remove", table.id, computers)) if computers else None,
            ),
            row(
                button(
                    voice("button-full" if short else "button-short"),
                    control("short", table.id, int(not short)),
                ),
                button(voice("button-house-rules"), control("setup", table.id)),
                button(voice("button-how"), control("how")),
            ),
        )
    )


def _seat_lines(voice: Voice, table: Table, view: PublicView) -> list[str]:
    lines = []
    for index, (seat, total) in enumerate(zip(table.seats, table.totals(), strict=True)):
        marker = "👉" if index == view.turn else "👤" if seat.here else "🤖"
        facts = [f"{marker} **{voice.name(seat)}**", parts.card_count(voice, view.counts[index])]
        facts.append(voice("points-short", count=total))
        if seat.presence is not Presence.HERE:
            facts.append(voice(f"seat-{seat.presence}"))
        lines.append(" · ".join(facts))
    down = [voice.name(table.seats[owner]) for owner in dict.fromkeys(view.owners)]
    return [*lines, small(voice("are-down", names=voice.listed(down))) if down else ""]


def _melds(voice: Voice, table: Table, view: PublicView) -> tuple[list[Block], Upload | None]:
    written = text(*parts.meld_lines(voice, view, lambda owner: voice.name(table.seats[owner])))
    if voice.text_only or not view.melds:
        return [written], None
    rows = tuple(
        (voice.plain_name(table.seats[owner]), tuple(melds))
        for owner, melds in parts.melds_by_owner(view).items()
    )
    signs = Voice(voice.language)
    alt = ". ".join(
        f"{name}: " + ", ".join(f"({number}) {signs.meld(meld)}" for number, meld in melds)
        for name, melds in rows
    )
    upload = Upload("melds.png", art.melds_picture, (rows,))
    return [picture(upload, alt), *([written] if text_length(alt) > MAX_ALT else [])], upload


def _in_play(voice: Voice, table: Table, view: PublicView) -> Screen:
    name, key = voice.name(table.seats[view.turn]), table.upcard_key
    hand = button(voice("button-hand"), control("hand", table.id), Style.BLUE)
    if table.status is Status.PAUSED:
        status, buttons = parts.paused(voice, table), [hand, parts.resume_button(voice, table)]
    else:
        status = voice("turn-held" if view.holding else "turn-of", name=name) + parts.deadline(voice, table)
        upcard = f" {voice.label(view.upcard)}" if view.upcard else ""
        buttons = [
            hand,
            button(voice("button-steal") + upcard, control("steal", table.id, key)),
            button(voice("button-pass"), control("pass", table.id, key)),
        ]
        if table.pinged and seating.may_hand_over(table):
            buttons.append(parts.hand_over_button(voice, table))
    melds, upload = _melds(voice, table, view)
    blocks = box(
        FELT if table.status is Status.PLAYING else GREY,
        text(
            f"## {parts.round_title(voice, table, view.number)}",
            f"🎯 **{voice(f'goal-{view.number}')}**",
            small(voice.house_rules(view.rules)),
        ),
        divider(),
        text(*_seat_lines(voice, table, view)),
        *melds,
        divider(),
        text(
            f"### {parts.upcard(voice, view)} · {voice('stock', count=view.stock)}",
            *parts.last_moves(voice, table, view, _MOVES_SHOWN),
            status,
        ),
        row(*buttons),
        *parts.end_vote(voice, table),
    )
    return Screen(blocks, upload)


def _closed(voice: Voice, table: Table, view: PublicView) -> Screen:
    heading = text(voice(f"game-{table.status}"))
    if table.status is not Status.FINISHED:
        return Screen(box(GREY, heading, text(*standings_lines(voice, table)) if table.sheets else None))
    melds, upload = _melds(voice, table, view)
    return Screen(box(GREY, heading, *melds), upload)
