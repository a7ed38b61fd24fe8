"""Posts something to a channel at a member's request, but not so often that it floods."""

from collections.abc import Awaitable, Callable

from cogs.delivery.http import endpoints
from cogs.delivery.interactions.click import Click
from cogs.screens.blocks import Screen, notice
from game.refusal import Refusal
from runtime.clocks import monotonic

CHANNEL_REST = 20
PERSON_REST = 5 * 60  # Between one person's posts of the same kind.


class Sharing:
    """The bot has one, so that all features count toward the same limit for a channel."""

    def __init__(self) -> None:
        self._resting_until: dict[tuple[object, ...], float] = {}

    async def post(self, click: Click, kind: str, make: Callable[[], Awaitable[Screen]]) -> None:
        click.require_may_post()
        click.check_permissions()
        time, channel, person = monotonic(), (click.channel_id,), (click.guild_id, click.user_id, kind)
        self._resting_until = {key: until for key, until in self._resting_until.items() if until > time}
        if left := max(self._resting_until.get(key, time) for key in (channel, person)) - time:
            raise Refusal("posted-lately", when=endpoints.now() + left + 1)
        # The rests begin before anything is awaited, so that a doubled click posts once.
        self._resting_until |= {channel: time + CHANNEL_REST, person: time + PERSON_REST}
        posted = False
        try:
            posted = await click.announce(await make())
        finally:
            if not posted:
                self._resting_until.pop(person, None)
        if not posted:
            raise Refusal("not-posted")
        await click.reply.send(notice(click.fmt("posted")))
