"""What has happened: since a player's last turn, in the round so far, and in the round before."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import dropwhile, takewhile

from cogs.screens.blocks import small
from cogs.screens.formatter import Formatter
from cogs.screens.table import parts, sheets
from game.cards import Card
from game.table.people import DEAL
from game.table_view import Did, Event, TableView
from game.view import PublicView, SeatView

_CARDS_IN_A_MOVE = 4
_FEW_CARDS = 3
_LOGGED = {Did.TOOK: "log-took", Did.STOLE: "log-stole", Did.DISCARDED: "log-discarded"}


def left_with(fmt: Formatter, table: TableView, seat: int) -> str:
    """How the last finished round went for this seat."""
    sheet = table.sheets[-1]
    if table.seats[seat].since.rounds >= len(table.sheets):
        return "📋 " + fmt("seat-was-left", number=sheet.number, count=sheet.points[seat])
    if sheet.winner == seat:
        return fmt("you-went-out", number=sheet.number)
    cost = fmt("you-were-left", number=sheet.number, count=sheet.points[seat])
    return f"📋 {sheets.outcome(fmt, table, -1)} {cost}"


def leads_with_result(table: TableView, view: SeatView) -> bool:
    """Until the player's first move of the round. A wish may steal for them, so a steal is none."""
    moved = (event.seat == view.seat and event.did in (Did.DREW, Did.TOOK) for event in view.public.events)
    return bool(table.sheets) and not any(moved)


def totals(fmt: Formatter, table: TableView, seat: int) -> str:
    scores, names = table.scores, [fmt.name(each) for each in table.seats]
    each = [
        f"{fmt('you') if index == seat else names[index]}: **{total}**".replace(" ", "\xa0")
        for total, index in sorted(zip(scores, range(len(names)), strict=True))
    ]
    return fmt("totals", totals=" · ".join(each))


def is_own_news(table: TableView, view: SeatView, event: Event) -> bool:
    """Whether it has happened since the player took the seat."""
    rounds, first = table.seats[view.seat].since
    return rounds < len(table.sheets) or event in view.public.events[first:]


def came_this_turn(table: TableView, view: SeatView) -> bool:
    """Then a claim, a pass or a held move may be the last holder's."""
    since = table.seats[view.seat].since
    if since == DEAL or since.rounds < len(table.sheets):
        return False
    return not any(event.did is Did.DISCARDED for event in view.public.events[since.events :])


def _without_inherited_timeouts(table: TableView, events: Sequence[Event]) -> Sequence[Event]:
    if not any(seat.since.events for seat in table.seats):
        return events
    return [
        event
        for index, event in enumerate(events)
        if not (event.did is Did.TIMED_OUT and table.inherited(event.seat, index))
    ]


def _since_last_turn(table: TableView, view: SeatView) -> Sequence[Event]:
    """With that turn too, if the computer had to play it."""
    events = _without_inherited_timeouts(table, view.public.events)
    for end in range(len(events) - 1, -1, -1):
        if events[end].did is Did.DISCARDED and events[end].seat == view.seat:
            start = end
            while start and events[start - 1].did is not Did.DISCARDED:
                start -= 1
            timed_out = Event(Did.TIMED_OUT, view.seat)
            if timed_out in events[start:end]:
                return [event for event in events[start : end + 1] if event.seat == view.seat] + [
                    *events[end + 1 :]
                ]
            return events[end + 1 :]
    return events


def _this_turn(public: PublicView) -> Sequence[Event]:
    """Such as a steal, which is settled only after the draw."""
    latest = takewhile(lambda event: event.did is not Did.DISCARDED, reversed(public.events))
    return [event for event in latest if event.did is not Did.TIMED_OUT][::-1]


def _after_the_timeout(events: Sequence[Event]) -> tuple[Event, ...]:
    """What the computer did with the rest of that turn."""
    events = list(dropwhile(lambda event: event.did is not Did.TIMED_OUT, events))
    end = next((index + 1 for index, event in enumerate(events) if event.did is Did.DISCARDED), 0)
    return tuple(event for event in events[:end] if event.cards)


@lru_cache(maxsize=2048)  # Most turns are a draw and one of 53 discards.
def _deeds(fmt: Formatter, events: tuple[Event, ...]) -> str:
    cards: dict[Did, list[Card]] = {}
    for event in events:
        if event.did not in (Did.DREW, Did.RESHUFFLED):
            cards.setdefault(event.did, []).extend(event.cards)
    most = {Did.STOLE: None}  # Every pick-up is shown, since a computer remembers them.
    return ", ".join(
        fmt(f"recap-{did}", cards=fmt.cards(each, most.get(did, _CARDS_IN_A_MOVE)))
        for did, each in cards.items()
    )


def _drawer(public: PublicView) -> int | None:
    """The seat whose draw is not told yet. A draw alone is no reason to edit everyone's panel."""
    return public.turn if public.events[-1:] == (Event(Did.DREW, public.turn),) else None


def stock(view: SeatView) -> int:
    return view.public.stock + (_drawer(view.public) not in (None, view.seat))


def _facts(fmt: Formatter, public: PublicView, index: int) -> str:
    """How many cards a seat has matters only once it could go out."""
    count, limit = public.counts[index] - (index == _drawer(public)), public.rules.steal_limit
    facts = [parts.card_count(fmt, count)] if index in public.owners or count <= _FEW_CARDS else []
    if limit and public.steals[index]:
        facts.append(fmt("steals-left", count=limit - public.steals[index]))
    return f"({', '.join(facts)})" if facts else ""


def seats(
    fmt: Formatter, table: TableView, view: SeatView, *, deeds: bool, upcard_named: bool = False
) -> list[str]:
    """The seats that there is something to say of, in turn order: their melds, and their `deeds` since
    the player's last turn."""
    public, melds, lines = view.public, parts.melds_by_owner(view.public), []
    events = _since_last_turn(table, view) if deeds else _this_turn(public)
    if upcard_named and events and events[-1].did is Did.DISCARDED:
        # A computer's move may have been too quick to see.
        events = events[:-1] if fmt.spelled or table.seats[events[-1].seat].is_person else events
    for step in range(1, len(table.seats) + 1):
        index = (view.seat + step) % len(table.seats)
        own = tuple([event for event in events if event.seat == index])
        if index != view.seat:
            if said := " ".join(filter(None, (_facts(fmt, public, index), _deeds(fmt, own)))):
                lines.append(small(f"**{fmt.name(table.seats[index])}** {said}"))
        elif Event(Did.TIMED_OUT, index) in own and (played := _after_the_timeout(own)):
            lines.append(small(fmt("recap-missed", deeds=_deeds(fmt, played))))
        if index == view.seat and index in melds:
            lines.append(small(fmt("your-melds")))
        lines += parts.packed_melds(fmt, melds.get(index, ()))
    reshuffled = any(event.did is Did.RESHUFFLED for event in events)
    return lines + [small(fmt("did-reshuffled"))] * reshuffled


def log(fmt: Formatter, table: TableView, most: int) -> list[str]:
    """The round's public history. Each list has at most its newest `most` cards."""

    def newest(cards: Sequence[Card], count: int) -> str:
        return "… " * (len(cards) > count) + fmt.cards(cards[-count:])

    public = table.dealt
    lines = [f"**{fmt('log-pile')}**", newest(public.discards, 3 * most) or small(fmt("pile-empty"))]
    for index, seat in enumerate(table.seats):
        lines.append(f"**{fmt.name(seat)}**")
        own = [event for event in public.events if event.seat == index]
        lists = {
            key: [card for event in own if event.did is did for card in event.cards]
            for did, key in _LOGGED.items()
        }
        found = [fmt(key, cards=newest(cards, most)) for key, cards in lists.items() if cards]
        lines += found or [small(fmt("log-nothing"))]
    return lines
