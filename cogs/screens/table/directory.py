"""A server's open tables, and the ways to get one more."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.screens.blocks import GOLD, GREY, Screen, Style, box, button, row, small, text
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter
from cogs.screens.table import parts
from game.rules import MAX_SEATS
from game.table_view import Status, TableView

_LISTED = 12
_NAMES_SHOWN = 3


class Listing(NamedTuple):
    table: TableView
    guild_id: int
    channel_id: int
    message_id: int | None


def _own_turn(table: TableView, user_id: int) -> bool:
    return table.status is Status.PLAYING and table.dealt.turn == table.seat_of(user_id)


def _lines(fmt: Formatter, listing: Listing, user_id: int) -> str:
    table, people = listing.table, [seat for seat in listing.table.seats if seat.in_game]
    if table.round is None:
        state = fmt("tables-lobby", count=len(table.seats), most=MAX_SEATS)
    else:
        state = parts.round_title(fmt, table, table.round.number)
    place = listing.guild_id if listing.guild_id > 0 else "@me"
    link = f"https://discord.com/channels/{place}/{listing.channel_id}"
    facts = [
        f"<#{listing.channel_id}>",
        f"[{state}]({link}/{listing.message_id})" if listing.message_id else state,
    ]
    facts = [state] if not table.venue.has_public_messages else facts
    facts += [fmt("tables-paused")] if table.status is Status.PAUSED else []
    if table.seat_of(user_id) is not None:
        facts.append(fmt("tables-your-turn" if _own_turn(table, user_id) else "tables-yours"))
    elif table.round and table.kind.passes_seats_on and not all(seat.is_person for seat in table.seats):
        facts.append(fmt("tables-free-seat"))
    names = [fmt.name(seat) for seat in people[:_NAMES_SHOWN]] + ["…"] * (len(people) > _NAMES_SHOWN)
    return "\n".join(filter(None, [" · ".join(facts), small(", ".join(names))]))


def tables(fmt: Formatter, listings: Sequence[Listing], user_id: int) -> Screen:
    def order(listing: Listing) -> tuple[bool, ...]:
        table = listing.table
        return not _own_turn(table, user_id), table.seat_of(user_id) is None, table.round is not None

    lines = [_lines(fmt, listing, user_id) for listing in sorted(listings, key=order)[:_LISTED]]
    while True:
        more = small(fmt("tables-more", count=len(listings) - len(lines))) if listings[len(lines) :] else ""
        screen = Screen(box(GOLD, text(f"### {fmt('tables-title')}", *(lines or [fmt("tables-none")]), more)))
        if screen.fits():
            return screen
        lines.pop()


def thread_offer(fmt: Formatter, reason: str, *opening: object) -> Screen:
    """`opening` is what the control needs to know of the table that was asked for."""
    offer = button(fmt("button-thread"), control("thread", *opening), Style.BLUE)
    return Screen(box(GREY, text(reason), row(offer)))


def solo_offer(fmt: Formatter, running: TableView | None, computers: int) -> Screen:
    """Where Discord shows the bot's answers only to the one who asked."""
    play = button(
        fmt("button-to-hand" if running else "button-alone"), control("alone", computers), Style.BLUE
    )
    return Screen(
        box(GREY, text(fmt("venue-private"), fmt("venue-private-running") if running else ""), row(play))
    )
