"""A table's house rules, which its host sets before the deal."""

from functools import partial

from cogs.delivery.client import Hollywood
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import Feature, on
from cogs.delivery.interactions.router import Router
from cogs.screens.controls import Malformed, number
from cogs.screens.options import own_rounds
from cogs.screens.options import setup as setup_ui
from cogs.screens.options.own_rounds import Draft
from cogs.screens.options.undo import Change, restored
from game import reach, rules_code
from game.commands import ChangeSetup
from game.refusal import Refusal
from game.rules import (
    MAX_ROUNDS,
    Contract,
    Goal,
    Impossible,
    Rules,
    adopting,
    moving_contract,
    with_contract,
    without_contract,
)
from storage import settings
from storage.databases.database import Database

_NEW_ROUND = Contract(Goal(sets=2, runs=1), 12)


async def _rules_to_change(click: Click, edition: str | None = None) -> Rules:
    """The lobby's rules. Refused after the deal, or if the rounds have changed since `edition`."""
    await click.submit(ChangeSetup({}))
    rules = click.table.setup.rules
    if edition is not None and not own_rounds.is_current(number(edition), rules):
        raise Refusal("stale")
    return rules


def _round_number(text: str, rules: Rules) -> int:
    """The number of an existing round, or of the next one to add."""
    if not (found := number(text, min(len(rules.contracts) + 1, MAX_ROUNDS) + 1)):
        raise Malformed
    return found


def _existing_round(text: str, rules: Rules) -> int:
    if not (found := number(text, len(rules.contracts) + 1)):
        raise Malformed
    return found


async def _change(click: Click, changes: dict[str, object]) -> Change:
    before = click.table.setup
    await click.submit(ChangeSetup(changes))
    return Change(before.rules, before.changed(changes).rules)


def _why_not(click: Click, why: Impossible | Refusal) -> str:
    return click.fmt.refusal(Refusal(why.code, **why.details))


class HouseRules(Feature):
    def __init__(self, router: Router, database: Database) -> None:
        super().__init__(router)
        self._database = database

    async def _show(self, click: Click, note: str = "", change: Change | None = None) -> None:
        last = await settings.read_last_rules(self._database, click.user_id)
        await click.show_panel(partial(setup_ui.house_rules, last=last, note=note, change=change))

    @on("short", Who.HOST)
    async def short_game(self, click: Click, short: str) -> None:
        rules = click.table.setup.rules
        await click.submit(ChangeSetup({"rounds": rules.short_game if short == "1" else rules.all_rounds}))
        await click.show_lobby()

    @on("setup", Who.HOST)
    async def open_page(self, click: Click) -> None:
        await _rules_to_change(click)
        await self._show(click)

    @on("set", Who.HOST)
    async def choose_rule(self, click: Click, field: str) -> None:
        changes = setup_ui.chosen(click.table.setup, field, click.values)
        if changes.get("language") == "":
            changes["language"] = click.language
        note = ""
        if field == "preset":  # The host's last rules are among them.
            stored = click.table.setup.changed(changes).rules
            changes, note = adopting(reach.mended(stored)), setup_ui.mending(click.fmt, stored)
        change = await _change(click, changes)
        if click.reply.on_private:
            await self._show(click, note, change if field == "preset" else None)
        else:
            await click.show_lobby()

    @on("setback", Who.HOST)
    async def undo(self, click: Click, page: str, before: str, after: str) -> None:
        now = await _rules_to_change(click)
        try:
            rules = restored(before, after, now)
        except Refusal as why:
            await self._show(click, _why_not(click, why))
            return
        await click.submit(ChangeSetup(adopting(reach.mended(rules))))
        note = "\n".join(filter(None, (click.fmt("rules-restored"), setup_ui.mending(click.fmt, rules))))
        if page == "own":
            await click.show_panel(own_rounds.page, note)
        elif page == "last" and (last := await settings.read_last_rules(self._database, click.user_id)):
            await click.show_panel(partial(setup_ui.last_rules_offer, last=last))
        else:
            await self._show(click, note)

    @on("lastrules", Who.HOST)
    async def use_last_rules(self, click: Click) -> None:
        if (last := await settings.read_last_rules(self._database, click.user_id)) is None:
            raise Refusal("stale")
        change = await _change(click, adopting(reach.mended(last)))
        await click.show_panel(partial(setup_ui.last_rules_offer, last=last, change=change))

    @on("rounds", Who.HOST)
    async def list_rounds(self, click: Click) -> None:
        await _rules_to_change(click)
        await click.show_panel(own_rounds.page)

    @on("round", Who.HOST)
    async def ask_for_round(self, click: Click, edition: str, which: str, refused: str) -> None:
        rules = await _rules_to_change(click, edition)
        at = _round_number(which, rules)
        draft = Draft.unpacked(refused) if refused else Draft.of((*rules.contracts, _NEW_ROUND)[at - 1])
        await click.ask(own_rounds.round_form(click.fmt, click.table.id, rules, at, draft))

    @on("setround", Who.HOST)
    async def set_round(self, click: Click, edition: str, which: str) -> None:
        rules, draft = await _rules_to_change(click, edition), Draft.filled_in(click.fields)
        at = _round_number(which, rules)
        try:
            changes = with_contract(rules, at, draft.contract())
            reach.check_change(rules, click.table.setup.changed(changes).rules)
        except (Impossible, Refusal) as why:
            await click.show_panel(partial(own_rounds.page, refused=(at, draft)), _why_not(click, why))
            return
        await click.submit(ChangeSetup(changes))
        await click.show_panel(own_rounds.page, click.fmt("round-saved", number=at))

    @on("dropround", Who.HOST)
    async def remove_round(self, click: Click, edition: str) -> None:
        rules = await _rules_to_change(click, edition)
        at = _existing_round("".join(click.values), rules)
        change = await _change(click, without_contract(rules, at))
        removed = click.fmt.contract(rules.contracts[at - 1])
        await click.show_panel(
            partial(own_rounds.page, change=change), click.fmt("round-removed", goal=removed)
        )

    @on("moveround", Who.HOST)
    async def move_round(self, click: Click, edition: str, which: str) -> None:
        rules = await _rules_to_change(click, edition)
        chosen = _existing_round("".join(click.values), rules)
        if not which:
            await click.show_panel(partial(own_rounds.page, moving=chosen))
            return
        change = await _change(click, moving_contract(rules, _existing_round(which, rules), chosen))
        await click.show_panel(partial(own_rounds.page, change=change))

    @on("paste", Who.HOST)
    async def ask_for_code(self, click: Click) -> None:
        await _rules_to_change(click)
        await click.ask(own_rounds.code_form(click.fmt, click.table.id))

    @on("pasted", Who.HOST)
    async def use_code(self, click: Click) -> None:
        before = await _rules_to_change(click)
        try:
            rules = rules_code.decode(click.fields.get("code", ""))
            reach.check_change(before, rules)
        except (Impossible, Refusal) as why:
            await self._show(click, _why_not(click, why))
            return
        await self._show(click, click.fmt("code-used"), await _change(click, adopting(rules)))


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(HouseRules(bot.router, bot.database))
