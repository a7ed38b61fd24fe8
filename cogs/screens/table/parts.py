"""Pieces that the table and the hand panel both show. They hold public facts only."""

from collections.abc import Sequence
from functools import lru_cache

from cogs.screens import speech
from cogs.screens.blocks import Block, Style, button, row, small, text
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter, timestamp
from cogs.screens.table import notices
from game.melds import Meld
from game.table.notices import News
from game.table_view import Did, PlayerView, Sheet, TableView
from game.view import PublicView

_CARDS_IN_A_MOVE = 5
_CARDS_ACROSS = 9


def round_title(fmt: Formatter, table: TableView, number: int) -> str:
    if table.kind.title:
        return fmt(table.kind.title)
    rounds = table.setup.rules.rounds
    key = "round-title" if rounds[-1] == len(rounds) else "round-title-short"
    return fmt(key, number=number, step=rounds.index(number) + 1, count=len(rounds))


@lru_cache(maxsize=512)
def card_count(fmt: Formatter, count: int) -> str:
    return fmt("last-card") if count == 1 else fmt("cards", count=count)


def upcard(fmt: Formatter, view: PublicView) -> str:
    if not view.discards:
        return fmt("pile-empty")
    return fmt("pile-upcard", card=fmt.card(view.upcard)) if view.upcard else fmt("pile-dead")


def melds_by_owner(view: PublicView | Sheet) -> dict[int, list[tuple[int, Meld]]]:
    """Each seat's melds, with the numbers that the controls use."""
    owned: dict[int, list[tuple[int, Meld]]] = {}
    for number, (owner, meld) in enumerate(zip(view.owners, view.melds, strict=True), 1):
        owned.setdefault(owner, []).append((number, meld))
    return owned


def packed_melds(fmt: Formatter, melds: Sequence[tuple[int, Meld]]) -> list[str]:
    """Numbered melds, as many to a line as a phone shows."""
    lines: list[str] = []
    room = 0
    for number, meld in melds:
        said = speech.meld(fmt.language, meld) if fmt.spelled else fmt.meld(meld)
        shown, width = f"`{number}` {said}", 1 + len(meld.cards) + len(meld.swaps())
        if width <= room and not fmt.spelled:
            lines[-1] += f"\N{EN SPACE}{shown}"
        else:
            lines.append(shown)
            room = _CARDS_ACROSS
        room -= width
    return lines


def last_moves(fmt: Formatter, table: TableView, view: PublicView, count: int) -> list[str]:
    lines: list[str] = []
    for index, event in zip(range(len(view.events) - 1, -1, -1), reversed(view.events), strict=True):
        if len(lines) == count:
            break
        if event.did is not Did.DREW:
            name, cards = fmt.name(table.seats[event.seat]), fmt.cards(event.cards, _CARDS_IN_A_MOVE)
            name = fmt("seat-taken-by", name=name) if table.inherited(event.seat, index) else name
            lines.insert(0, small(fmt(f"did-{event.did}", name=name, cards=cards)))
    return lines


def deadline(fmt: Formatter, table: TableView) -> str:
    when = table.deadline
    return " " + fmt("deadline", when=timestamp(when)) if when else ""


def to_hand(fmt: Formatter, table: TableView | None, user_id: int) -> Block:
    """The way back from a page that a player has opened in mid-game."""
    if table is None or table.round is None or table.seat_of(user_id) is None:
        return {}
    return row(button(fmt("button-to-hand"), control("hand", table.id), Style.BLUE))


def commitment(fmt: Formatter, table: TableView) -> str:
    return small(table.commitment and fmt("commitment", code=table.commitment))


def way_home(fmt: Formatter, table: TableView) -> str:
    return fmt("way-home", place=f"<#{home}>") if (home := table.kind.home_channel) else ""


def review_button(fmt: Formatter, table: TableView) -> Block | None:
    return button(fmt("button-review"), control("review", table.id)) if table.commitment else None


def hand_over_button(fmt: Formatter, table: TableView) -> Block:
    label = fmt("button-hand-over")
    if table.handover and (votes := len(table.handover.seats)):
        label += f" ({votes}/{votes + table.handover.missing})"
    return button(label, control("handover", table.id, table.upcard_key))


def request(fmt: Formatter, table: TableView) -> list[Block]:
    """The first of those who ask to sit in."""
    for person, offered, *_ in table.pending_seats:
        if offered is None:
            answers = notices.request_answers(fmt, table, person)
            return [text(fmt("asks-to-sit-in", name=fmt.person(person.name))), answers]
    return []


def last_act(fmt: Formatter, table: TableView) -> str:
    if (act := table.last_act) and act.news is News.ENDED and act.by:
        return small(fmt("ended-by", name=fmt.person(act.by.name)))  # The line above has told of the end.
    return small(notices.sentence(fmt, table.last_act)) if table.last_act else ""


def withdraw_button(fmt: Formatter, player: PlayerView) -> Block | None:
    if (offer := player.table.offer_by(player.seat)) is None:
        return None
    label = fmt("button-withdraw-offer", name=fmt.plain_person(offer.person.name))
    return button(label, control("ungive", player.table.id, offer.person.user_id))


def plan_button(fmt: Formatter, player: PlayerView) -> Block | None:
    table, view = player.table, player.dealt
    if player.plan:
        return button(fmt("button-my-plan"), control("myplan", table.id))
    if not table.has_plans or (view.on_turn and not view.held):
        return None
    return button(fmt("button-plan"), control("startplan", table.id, len(table.sheets)))
