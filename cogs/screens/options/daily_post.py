"""The page for a server's time zone and its daily post."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.screens.blocks import (
    GOLD,
    Form,
    Screen,
    Style,
    box,
    button,
    channel_select,
    divider,
    option,
    row,
    select,
    small,
    text,
    text_field,
)
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter, timestamp
from game.table.days import DAY, day_of
from storage.daily_posts import MOST_UNPLAYED, DailyPost, Status


class Outlook(NamedTuple):
    zone: str
    clock: str  # The time there now.
    next_at: float
    missing: Sequence[str] | None  # The permissions that the bot lacks in the channel. None if that is gone.
    last_in_doubt: bool


def _state(fmt: Formatter, post: DailyPost, outlook: Outlook) -> list[str]:
    channel = f"<#{post.channel_id}>"
    if post.channel_id is None:
        return [fmt("daily-post-never-on")]
    if post.status is Status.NO_CHANNEL or outlook.missing is None:
        return [fmt("daily-post-no-channel")]
    if post.status is Status.UNPLAYED:
        return [fmt("daily-post-unplayed", count=MOST_UNPLAYED)]
    if not post.status.is_on:
        return [fmt("daily-post-off")]
    if outlook.missing:
        return [fmt("daily-post-lacks", channel=channel, names=fmt.permissions(outlook.missing))]
    deal_ends = (day_of(outlook.next_at) + 1) * DAY
    return [
        fmt("daily-post-on", channel=channel, when=timestamp(outlook.next_at, "f")),
        small(fmt("daily-post-deal-ends", when=timestamp(deal_ends, "f"))),
        fmt("daily-post-refused") if post.status is Status.REFUSED else "",
        fmt("daily-post-in-doubt") if outlook.last_in_doubt else "",
    ]


def page(fmt: Formatter, post: DailyPost, outlook: Outlook, note: str = "") -> Screen:
    zone = outlook.zone.replace("_", " ")
    city = zone.rpartition("/")[2]  # A phone has no room for more.
    hours = [
        option(fmt("daily-post-hour", time=f"{n:02}:00", zone=city), n, n == post.hour) for n in range(24)
    ]
    channel_id = None if outlook.missing is None or post.status is Status.NO_CHANNEL else post.channel_id
    switch = "off" if post.status.is_on else "on"
    return Screen(
        box(
            GOLD,
            text(
                f"### {fmt('server-zone-title')}", fmt("server-zone-is", zone=zone, time=outlook.clock), note
            ),
            row(button(fmt("button-change-zone"), control("askzone"))),
            divider(),
            text(f"### {fmt('daily-post-title')}", small(fmt("daily-post-help", count=MOST_UNPLAYED))),
            text(*_state(fmt, post, outlook)),
            channel_select(fmt("daily-post-pick-channel"), control("dailyset", "channel"), channel_id),
            select(fmt("daily-post-pick-hour"), control("dailyset", "hour"), hours),
            row(
                button(fmt("button-back"), control("defaults")),
                button(
                    fmt(f"button-daily-post-{switch}"),
                    control("dailyset", switch),
                    Style.GREY if post.status.is_on else Style.BLUE,
                )
                if channel_id
                else None,
            ),
        )
    )


def zone_form(fmt: Formatter, longest: int) -> Form:
    field = text_field(fmt("server-zone-field"), "zone", fmt("server-zone-examples"), longest)
    return Form(fmt("server-zone-title"), control("setzone"), [field])
