"""`/hollywood night`: planning a game night, and running it."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from discord import app_commands

from cogs.delivery.client import Hollywood
from cogs.delivery.http.endpoints import now
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.command_sync import described
from cogs.delivery.interactions.feature import Feature, on, subcommand
from cogs.screens.controls import Malformed, number
from cogs.screens.night import organiser, pages
from cogs.screens.options import setup as setup_ui
from game.commands import ByPerson, Remove
from game.night import attending, organising
from game.night.night import Attendance, Night, Programme, Stage
from game.refusal import Refusal
from runtime.local_time import LONGEST_ZONE_NAME, next_evening, usual_zone, zone_named
from runtime.running_night import Change, RunningNight
from runtime.typed_times import LONGEST_TIME, read_time
from storage import settings

_STILL_NOW = 5 * 60  # So that "now" survives a look at the draft.
_PAGES = {
    "main": organiser.main,
    "early": organiser.confirm_early,
    "last": organiser.confirm_last,
    "cancel": organiser.confirm_cancel,
    "remove": organiser.choose_removal,
}


def _require_threads(click: Click) -> None:
    if click.place.thread_parent != click.channel_id:
        raise Refusal("night-in-thread") if click.place.thread_parent else Refusal("night-no-threads")
    click.require_may_post()
    click.check_permissions()
    click.check_permissions(new_thread=True)


def _not_past(starts_at: float) -> float:
    if starts_at < now() - _STILL_NOW:
        raise Refusal("night-past")
    return starts_at


def _draft_moved(night: Night, now: float, starts_at: float) -> Night:
    return organising.moved(night, now, starts_at) if night.stage is Stage.DRAFT else night


def _started_early(night: Night, now: float) -> Night:
    if night.games:
        raise Refusal("stale")
    return organising.started_early(night, now)


def _cancelled(night: Night, now: float, game: int, *, for_good: bool) -> Night:
    if game != len(night.games):  # The question was about a night that had not come so far.
        raise Refusal("stale")
    return organising.cancelled(organising.not_repeating(night, now) if for_good else night, now)


class Organising(Feature):
    def __init__(self, bot: Hollywood) -> None:
        super().__init__(bot.router)
        self._nights, self._messages = bot.nights, bot.night_messages
        self._tables, self._database = bot.tables, bot.database

    async def _running(self, click: Click, night_id: str) -> RunningNight:
        return (await self._messages.clicked(click, night_id)).running

    async def _programme(self, click: Click) -> Programme:
        setup = await settings.read_defaults(self._database, click.guild_id)
        setup = replace(setup, language=setup.language or click.language)
        zone = await settings.read_zone(self._database, click.guild_id) or usual_zone(setup.language)
        return Programme(setup, next_evening(now(), zone), zone)

    @subcommand("night", Who.ANYONE)
    @app_commands.describe(when=described("option-when"), games=described("option-games"))
    async def night(
        self, click: Click, when: str | None = None, games: app_commands.Range[int, 1, 6] | None = None
    ) -> None:
        running = await self._nights.in_channel(click.place.thread_parent or click.channel_id)
        posted = running and running.night.stage is not Stage.DRAFT
        if running and posted and not (click.is_moderator and (when or games)):
            view = await self._messages.of(running).view()
            await click.reply.send(pages.more(click.fmt, view, click.user_id, moderator=click.is_moderator))
            return
        if not posted and click.place.venue.bot_is_member and not click.is_moderator:
            raise Refusal("night-none")
        if not posted:
            _require_threads(click)
        programme = running.night.programme if running else await self._programme(click)
        starts_at = (
            read_time(when, now(), programme.zone, click.language, programme.starts_at) if when else None
        )
        running = running or await self._nights.draft(click.guild_id, click.channel_id, programme)
        if games:
            await running.submit(partial(organising.planned, games=games))
        await self._show_time(click, running, starts_at)

    async def _show_time(self, click: Click, running: RunningNight, starts_at: float | None) -> None:
        """Moving a night that is posted pings people, so that is asked about first."""
        if starts_at:
            await running.submit(partial(_draft_moved, starts_at=starts_at))
        if starts_at and running.night.stage is not Stage.DRAFT:
            organising.moved(running.night, now(), starts_at)  # Or its refusal.
            await click.reply.show(organiser.confirm_move(click.fmt, running.night, starts_at))
            return
        await click.reply.show(organiser.main(click.fmt, running.night))

    @on("nighttime", Who.MODERATOR, table=False)
    async def ask_for_time(self, click: Click, night_id: str) -> None:
        night = (await self._running(click, night_id)).night
        await click.ask(organiser.time_form(click.fmt, night, max(LONGEST_TIME, LONGEST_ZONE_NAME)))

    @on("nighttimed", Who.MODERATOR, table=False)
    async def take_time(self, click: Click, night_id: str) -> None:
        running = await self._running(click, night_id)
        zone = zone_named(click.fields.get("zone", ""))
        is_new = zone != running.night.programme.zone
        usual = next_evening(now(), zone) if is_new else running.night.starts_at
        starts_at = read_time(click.fields.get("time", ""), now(), zone, click.language, usual)
        if is_new:
            await running.submit(partial(organising.planned, zone=zone))
        await self._show_time(click, running, starts_at)

    @on("nightplan", Who.MODERATOR, table=False)
    async def plan(self, click: Click, night_id: str, field: str) -> None:
        running = await self._running(click, night_id)
        await running.submit(partial(organising.planned, **organiser.chosen(field, click.values)))
        await click.reply.show(organiser.main(click.fmt, running.night))

    @on("nightrule", Who.MODERATOR, table=False)
    async def choose_rule(self, click: Click, night_id: str, field: str) -> None:
        running = await self._running(click, night_id)
        changes = setup_ui.chosen(running.night.programme.setup, field, click.values)
        if changes.get("language") == "":
            changes["language"] = click.language
        await running.submit(partial(organising.set_up, changes=changes))
        await self.show_page(click, night_id, "rules")

    @on("nightpage", Who.MODERATOR, table=False)
    async def show_page(self, click: Click, night_id: str, page: str) -> None:
        night = (await self._running(click, night_id)).night
        if page not in (*_PAGES, "rules"):
            raise Malformed
        overtaken = {"rules": night.games, "early": night.stage is not Stage.SIGN_UP}.get(page)
        if page == "rules" and not overtaken:
            last = await settings.read_last_rules(self._database, click.user_id)
            await click.reply.show(organiser.rules(click.fmt, night, last))
        else:
            await click.reply.show(_PAGES["main" if overtaken else page](click.fmt, night))

    @on("nightpick", Who.MODERATOR, table=False)
    async def ask_to_remove(self, click: Click, night_id: str, _menu: str) -> None:
        night = (await self._running(click, night_id)).night
        entrant = night.entrant_of(number("".join(click.values)))
        if entrant is None or entrant.attendance is Attendance.REMOVED:
            raise Refusal("night-they-are-not-in")
        if entrant.user_id == click.user_id:
            raise Refusal("night-remove-self")
        await click.reply.show(organiser.confirm_removal(click.fmt, night, entrant))

    def _change(self, act: str, detail: str) -> Change:
        match act:
            case "move":
                return partial(organising.moved, starts_at=_not_past(number(detail, 2**33)))
            case "early":
                return _started_early
            case "deal":
                return partial(organising.dealt_now, game=number(detail), rng=self._tables.services.rng)
            case "last":
                return partial(organising.cut_short, game=number(detail))
            case "once":
                return organising.not_repeating
            case "remove":
                return partial(attending.remove, user_id=number(detail))
            case "cancel" | "cancelall":
                return partial(_cancelled, game=number(detail), for_good=act == "cancelall")
            case "discard":
                return organising.discarded
        raise Malformed

    @on("nightdo", Who.MODERATOR, table=False)
    async def act(self, click: Click, night_id: str, act: str, detail: str) -> None:
        running = await self._running(click, night_id)
        if act == "post" and running.night.stage is not Stage.DRAFT:  # Another press got there first.
            await click.reply.show(organiser.main(click.fmt, running.night))
            return
        if act == "post":
            _require_threads(click)
            _not_past(running.night.starts_at)
            await running.submit(organising.posted)
            await click.tell("night-posted")
            return
        if act == "remove":  # The seat goes first: after a stop, they are still on the list to remove.
            await self._unseat(click, running.night, number(detail))
        await running.submit(self._change(act, detail))
        if act == "remove":  # Their table may have opened meanwhile.
            await self._unseat(click, running.night, number(detail))
        if running.night.is_open:
            await click.reply.show(
                organiser.main(click.fmt, running.night).with_notice(click.fmt(f"night-done-{act}"))
            )
        else:
            await click.tell(
                "night-done-cancelall" if act == "cancelall" else f"night-done-{running.night.ending}"
            )

    async def _unseat(self, click: Click, night: Night, user_id: int) -> None:
        if (match := night.match_of(user_id)) and (table := await self._tables.get(match.table_id)):
            with suppress(Refusal):
                await table.submit(ByPerson(click.user_id, click.name, Remove(user_id), moderator=True))


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(Organising(bot))
