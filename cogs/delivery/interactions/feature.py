"""A cog that owns some of `/hollywood`'s commands, and some controls. Loading it registers them."""

from collections.abc import Awaitable, Callable
from functools import partial, wraps
from inspect import signature
from types import MethodType
from typing import Any, NamedTuple, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from cogs.delivery.interactions.access import Who, admit, covers
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.command_sync import described
from cogs.delivery.interactions.router import Control, Router

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


class _Mark(NamedTuple):
    is_command: bool
    name: str
    who: Who
    at_table: bool
    final: bool = False
    daily_unless: Who | None = None


def _marking(mark: _Mark) -> Callable[[Handler], Handler]:
    if mark.who.needs_table and not mark.at_table:
        raise ValueError(f"{mark.name} has no table at which to look for {mark.who}")

    def decorate(handler: Handler) -> Handler:
        vars(handler).setdefault("marks", []).append(mark)
        return handler

    return decorate


def on(verb: str, who: Who, *, table: bool = True, final: bool = False) -> Callable[[Handler], Handler]:
    """Marks a control's handler. It gets the click and the id's arguments, less the table's id.

    A `final` one cannot be taken back, so it is refused if the game has only just slid it under the finger.
    """
    return _marking(_Mark(False, verb, who, table, final))


def subcommand(
    name: str, who: Who, *, table: bool = False, daily_unless: Who | None = None
) -> Callable[[Handler], Handler]:
    """Marks a command's handler. It gets the click and the options.

    Someone who plays a daily deal gets that, unless `daily_unless` covers them at the channel's table.
    """
    return _marking(_Mark(True, name, who, table, daily_unless=daily_unless))


def _guarded(who: Who, handler: Callable[..., Awaitable[None]]) -> Callable[..., Awaitable[None]]:
    async def run(click: Click, *args: str, **options: object) -> None:
        await admit(who, click)
        await handler(click, *args, **options)

    return run


class Feature(commands.Cog):
    def __init__(self, router: Router) -> None:
        self.__router = router

    def __marked(self) -> list[tuple[_Mark, Any]]:
        return [(mark, each) for each in vars(type(self)).values() for mark in getattr(each, "marks", ())]

    def __command(self, mark: _Mark, handler: Any) -> app_commands.Command[Any, ..., None]:
        router, guarded = self.__router, _guarded(mark.who, MethodType(handler, self))

        @wraps(handler)  # discord.py reads the options from the handler's signature.
        async def callback(cog: Feature, interaction: discord.Interaction, **options: object) -> None:
            async def run(click: Click) -> None:
                if mark.daily_unless:
                    await router.find_table_or_deal(click, partial(covers, mark.daily_unless))
                elif mark.at_table:
                    await router.find_table(click)
                await guarded(click, **options)

            await router.serve(interaction, run)

        description = described(f"command-{mark.name}")
        return app_commands.Command(
            name=mark.name, description=description, callback=MethodType(callback, self)
        )

    async def cog_load(self) -> None:
        for mark, handler in self.__marked():
            if mark.is_command:
                self.__router.group.add_command(self.__command(mark, handler))
            elif mark.name in self.__router.controls:
                raise ValueError(f"two features have the control {mark.name}")
            else:
                bound = MethodType(handler, self)
                guarded, arity = _guarded(mark.who, bound), len(signature(bound).parameters) - 1
                self.__router.controls[mark.name] = Control(guarded, arity, mark.at_table, mark.final)

    async def cog_unload(self) -> None:
        for mark, _ in self.__marked():
            if mark.is_command:
                self.__router.group.remove_command(mark.name)
            else:
                del self.__router.controls[mark.name]
