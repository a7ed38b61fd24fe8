"""SimCord, adapted for the practice table, the tests and the benchmarks.

Every use of SimCord's private names is in this module, and is why its version is pinned.
"""

import asyncio
import gc
import inspect
import io
import json
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from copy import deepcopy
from importlib.resources import files
from itertools import chain, filterfalse
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch
from weakref import WeakKeyDictionary

import discord
import simcord
from PIL import Image
from simcord import _dpy_internals, _runtime, _settlement, actors, components, gateway, interactions, results
from simcord.backend import serializers
from simcord.enums import InteractionType
from simcord.http import FakeHTTPClient, FakeWebhookAdapter, router
from simcord.preview._media import MediaInfo, MediaWorker
from simcord.preview._server import PreviewServer

Send = Callable[[], Awaitable[Any]]
_TICK_SECONDS, _POLL_SECONDS = 0.2, 0.0005
_PLAIN = frozenset({str, int, bool, float, type(None)})

# What page.js needs from inside SimCord's script, to whose end both are added.
_PAGE_HOOKS = """
const hooks = {
  beforeSnapshot(listener) {
    const observe = selections.observe;
    selections.observe = (snapshot, ...rest) => (observe(snapshot, ...rest), listener(snapshot));
  },
  afterRender(listener) {
    const ready = timeline.ready;
    timeline.ready = () => (ready(), listener());
  },
  openMenu: () => state.dropdown?.key,
  closeMenu: () => selections.closeDropdown(),
  setChosen: (key, values) => selections.renderOptions().onReconcileDraft(key, values),
  viewAs: (id) => dispatch("viewer", { viewer_id: id }),
  goTo: (id, viewer) => dispatch("viewer", { viewer_id: viewer, channel_id: id }),
};
"""


class Discord(simcord.Env):
    """A simulated Discord whose users have languages, and whose time moves only in `advance_time`."""

    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, settle_timeout=120)
        self.backend.bot_user.name = "Hollywood"
        self.backend.advance_clock(max(0, time.time() - self.now().timestamp()))
        self.locales: dict[int, str] = {}
        self._overlapping = self._live = False
        self._sleeps_end: WeakKeyDictionary[asyncio.Future[Any], float] = WeakKeyDictionary()

    @property
    def _advancing(self) -> bool:
        # SimCord otherwise lets short timers run on the wall clock, in the middle of a click.
        return True

    @_advancing.setter
    def _advancing(self, value: bool) -> None:
        pass

    def _schedule_timer(self, record: Any, callback: Any, args: tuple[Any, ...], context: Any) -> None:
        # SimCord would add a timer on the wall clock, which has nothing to do here.
        if getattr(callback, "__name__", "") == "_set_result_unless_cancelled":
            self._sleeps_end[args[0]] = record.when

    async def _settle_internal(self, **options: Any) -> None:
        if self._overlapping:
            return
        deadline = options.get("_deadline") or asyncio.get_running_loop().time() + self.settle_timeout
        if self._advance_task not in (None, asyncio.current_task()) or not await self._rests_by(deadline):
            options.update(idle=_POLL_SECONDS, timeout=None, _deadline=deadline)
            await super()._settle_internal(**options)  # It says what is stuck.

    async def _rests_by(self, deadline: float) -> bool:
        """SimCord's own settling compares every task with every timer, each time it looks."""
        loop, state, rested = asyncio.get_running_loop(), self._settlement_state(), False

        def is_ready(record: Any) -> bool:
            return record.when is None or record.when <= state.virtual_time

        def is_parked(task: Any) -> bool:
            waiter = task._fut_waiter
            if waiter and not waiter.done() and self._sleeps_end.get(waiter, 0) > state.virtual_time:
                return True
            return _settlement._is_parked(state, task, deadline)

        while loop.time() < deadline:
            _settlement._run_due_virtual_callbacks(state, deadline)
            await asyncio.sleep(0)
            if any(map(is_ready, _settlement._active_callbacks(state))):
                rested = False
            elif busy := next(chain(self._work.executors, filterfalse(is_parked, self._work.tasks)), None):
                rested = False
                await asyncio.wait([busy], timeout=_POLL_SECONDS)
            elif rested:  # Twice, since a task that has just ended may have woken another.
                return True
            else:
                rested = True
        return False

    @contextmanager
    def overlapping(self) -> Iterator[None]:
        """Actions made in here return at once, and run together at the next `settle`."""
        self._overlapping = True
        try:
            yield
        finally:
            self._overlapping = False

    async def press(
        self, member: simcord.MemberActor, message: Any, custom_id: str, values: list[str] | None = None
    ) -> simcord.InteractionResult:
        """Click a control whether or not the message still has it, as a lagging client can."""
        data: dict[str, Any] = {"custom_id": custom_id, "component_type": 2}
        if values is not None:
            data.update(component_type=3, values=values)
        return await actors._dispatch_actor_interaction(
            member,
            InteractionType.MESSAGE_COMPONENT,
            simcord.ChannelHandle(
                self, getattr(member, "guild", None), self.backend.get_channel(message.channel_id)
            ),
            data,
            extra={"message": dict(serializers.message_payload(self.backend, message))},
            source_message_id=message.id,
        )

    def messages(
        self, channel: simcord.ChannelHandle, viewer: simcord.MemberActor | None = None
    ) -> list[Any]:
        """What a viewer, or everyone, sees in a channel: SimCord's own records, which are quick to get."""
        stored = self.backend.messages.get(channel.id, {}).values()
        return [message for message in stored if message.visible_to(viewer.id if viewer else None)]

    async def as_bot(self, work: Coroutine[Any, Any, Any]) -> None:
        """Run something as the bot's own work, so that the timers it sets follow the simulated clock."""
        with self._bot_scope():
            task = asyncio.get_running_loop().create_task(work)
        await self.settle()
        await task

    def drop_spent_timers(self) -> None:
        """SimCord's record of a timer that has rung is in a cycle with it, which keeps its owner alive."""
        for each in gc.get_objects():
            invoke = type(each).__name__ == "_CallbackRecord" and getattr(each.handle, "_callback", None)
            if inspect.isfunction(invoke) and inspect.getclosurevars(invoke).nonlocals.get("called"):
                each.handle = None

    def download(self, url: str) -> bytes | None:
        return self.backend.cdn.get(url)

    def delete_channel(self, channel: simcord.ChannelHandle) -> None:
        self.backend.delete_channel(channel.id)

    def remove_bot(self, guild: simcord.GuildHandle) -> None:
        self.backend.emit("GUILD_DELETE", {"id": str(guild.id)})

    def follow_threads(self, preview: simcord.Preview) -> None:
        """Let each page move between the preview's channel and its threads. SimCord shows one channel."""
        home, act, payload = preview.channel, preview._action, preview._page_payload

        def places() -> dict[str, simcord.ChannelHandle]:
            return {str(place.id): place for place in (home, *home.threads)}

        def last_ping(place: simcord.ChannelHandle, user_id: int) -> int:
            pings = (each.id for each in self.messages(place) if user_id in each.ping_user_ids)
            return max(pings, default=0)

        def with_places(page: Any) -> dict[str, Any]:
            listed = [
                {"id": id, "name": place.name, "ping": str(last_ping(place, page.viewer.id))}
                for id, place in places().items()
            ]
            return payload(page) | {"places": listed, "live": self._live}

        async def action(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
            # A move is sent as a change of viewer, for which both ends start afresh.
            page, body = preview._get_page(context_id), dict(body)
            if place := places().get(str(body.pop("channel_id", ""))):
                page.channel_id = place.id
            with patch.object(preview, "channel", places().get(str(page.channel_id), home)):
                return await act(context_id, body)

        preview._action, preview._page_payload = action, with_places  # type: ignore[method-assign]

    async def go_live(self, preview: simcord.Preview, each_tick: Callable[[], Awaitable[None]]) -> None:
        """Keep time with the wall clock and the page up to date, until the preview is closed."""
        turn, act = asyncio.Lock(), preview._action

        def follow() -> None:
            for page in preview._pages.values():
                page.window_end_id = None

        async def action(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
            async with turn:
                # The page lags behind the refreshes, and the bot judges stale clicks for itself.
                follow()
                page = preview._get_page(context_id)
                if body.get("kind") == "browse_candidates" and not body.get("modal_handle"):
                    # SimCord is not told of a cancelled modal, and lists no members while it has one open.
                    page.modal = page.modal_handle = None
                return await act(context_id, {**body, "published_revision": page.revision})

        preview._action = action  # type: ignore[method-assign]
        type(preview)._PAGE_LEASE_SECONDS = 24 * 3600
        last, self._live = time.monotonic(), True
        while not preview._closed:
            await asyncio.sleep(_TICK_SECONDS)
            async with turn:
                passed, last = time.monotonic() - last, time.monotonic()
                await self.advance_time(passed)
                await each_tick()
                if self.http_requests and not preview._closed:
                    self.http_requests.clear()
                    follow()
                    await preview.refresh()


@contextmanager
def players_page(wording: Mapping[str, object]) -> Iterator[None]:
    """Serve the preview with our own additions to its script and its style."""
    static = PreviewServer._static
    script = f"{_PAGE_HOOKS}const wording = {json.dumps(wording)};\n".encode()
    additions = {
        "/app.js": script + files("demo").joinpath("page.js").read_bytes(),
        "/preview.css": files("demo").joinpath("page.css").read_bytes(),
    }

    async def with_additions(server: PreviewServer, request: Any) -> Any:
        response = await static(server, request)
        if addition := additions.get(request.path):
            response.body += addition
        return response

    async def at_once(worker: MediaWorker, key: str, blob: bytes, **options: Any) -> MediaInfo:
        # SimCord starts a process for each picture and drops all but eight at a time, which is less
        # than a hand. Every picture here was drawn by the bot, so it can be served as it is.
        with Image.open(io.BytesIO(blob), formats=["PNG"]) as image:
            return MediaInfo("PNG", *image.size, 1, image.width * image.height * 4, blob, "image/png")

    with (
        patch.object(PreviewServer, "_static", with_additions),
        patch.object(MediaWorker, "validate", at_once),
    ):
        yield


@contextmanager
def intercepted(hook: Callable[[str, str, Send], Awaitable[Any]]) -> Iterator[None]:
    """Pass every request through `hook(method, url, send)`, which may delay it or make it fail."""

    def wrap(request: Callable[..., Awaitable[Any]]) -> Callable[..., Awaitable[Any]]:
        return lambda self, route, *args, **kw: hook(
            route.method, route.url, lambda: request(self, route, *args, **kw)
        )

    with (
        patch.object(FakeHTTPClient, "request", wrap(FakeHTTPClient.request)),
        patch.object(FakeWebhookAdapter, "request", wrap(FakeWebhookAdapter.request)),
    ):
        yield


def _copied(data: Any) -> Any:
    kind = type(data)
    if kind is dict:
        return {key: each if type(each) in _PLAIN else _copied(each) for key, each in data.items()}
    if kind is list:
        return [_copied(each) for each in data]
    return data if kind in _PLAIN else deepcopy(data)


def _monotonic() -> float:
    env = _runtime._selected_env(driver=False)
    return float(env.backend.clock.elapsed if env else _dpy_internals.real_monotonic())


@contextmanager
def quickened() -> Iterator[None]:
    """Quicker equals of what SimCord does most: copy JSON, read the clock and look for a callback."""
    module = SimpleNamespace(deepcopy=_copied)
    with (
        patch.object(components, "deepcopy", _copied),
        patch.object(results, "deepcopy", _copied),
        patch.object(gateway, "copy", module),
        patch.object(router, "copy", module),
        patch.object(_dpy_internals, "_clock_monotonic", _monotonic),
        patch.object(_runtime._CallbackRecord, "__eq__", object.__eq__),
    ):
        yield


@asynccontextmanager
async def simulate(bot: discord.Client, emojis: Iterable[str] = ()) -> AsyncIterator[Discord]:
    """Run the bot on a simulated Discord that has these emojis already, and close it afterwards."""
    env, base_payload = Discord(bot), interactions.base_payload
    for name in emojis:
        env.backend.create_application_emoji(name)

    def with_locale(backend: Any, **fields: Any) -> tuple[Any, dict[str, Any]]:
        record, payload = base_payload(backend, **fields)
        return record, payload | {"locale": env.locales.get(fields["user_id"], "en-US")}

    with patch.object(interactions, "base_payload", with_locale):
        try:
            await env.start()
            yield env
        finally:
            await env.bot.close()
            await env.shutdown()
