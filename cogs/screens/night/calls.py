"""A night's pings. They stay in the channel, so they say only what remains true."""

from cogs.screens.blocks import Screen, Style, button, row, text
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter, timestamp
from game.night.night import Call, Night, Why


def render(fmt: Formatter, night: Night, call: Call) -> Screen:
    key, buttons = f"night-call-{night.ending if call.why is Why.OVER else call.why}", row()
    if call.why is Why.CHECK_IN:
        key += "-again" if night.games else ""
        buttons = row(button(fmt("button-i-am-here"), control("nightjoin", night.id), Style.BLUE))
    to = " ".join(f"<@{user_id}>" for user_id in call.user_ids)
    # With many people, a phone's notification would otherwise show nothing but names.
    said = text(fmt(key, when=timestamp(night.starts_at, "F")), to)
    return Screen([said, *filter(None, [buttons])], mentions=call.user_ids)
