"""One interaction as a cog sees it: who asks, at which table, and the ways to answer."""

from contextlib import suppress
from typing import Any, cast

import discord

from cogs.delivery.http.reply import Reply
from cogs.delivery.interactions.place import Place
from cogs.delivery.messages.channel import Channel
from cogs.delivery.messages.messages import Messages, TableMessages
from cogs.delivery.messages.panel_state import Page
from cogs.delivery.messages.panels import Panels
from cogs.delivery.messages.publisher import Publisher
from cogs.screens.blocks import Form, Screen, notice
from cogs.screens.formatter import Formatter, clean_name
from cogs.screens.hand.notes import said_by_panel
from cogs.screens.language import language_of
from cogs.screens.table import public
from game.commands import ByPerson, Intent, Look
from game.refusal import Refusal
from game.table.people import PendingSeat
from game.table.seats import Presence
from game.table_view import PlayerView, Status, TableView
from runtime.running import RunningTable
from storage.databases.database import StorageError


def _fields(data: dict[str, Any]) -> dict[str, str]:
    inputs = [each["component"] for each in data.get("components", ()) if "component" in each]
    return {each["custom_id"]: each.get("value") or "".join(each.get("values", ())) for each in inputs}


def _lobby_copy(fmt: Formatter, player: PlayerView) -> Screen:
    return public.render(fmt, player.table)


class Click:
    def __init__(self, interaction: discord.Interaction, messages: Messages) -> None:
        data = cast(dict[str, Any], interaction.data or {})
        self._interaction = interaction
        self.custom_id: str = data.get("custom_id", "")
        self.values: list[str] = data.get("values", [])
        self.fields = _fields(data)  # A modal's inputs.
        self.place = place = Place(interaction)
        self.reply = Reply(interaction, place.venue)
        self.user_id, self.name = interaction.user.id, clean_name(interaction.user.display_name)
        self.guild_id, self.channel_id = place.id, place.table_key
        self.language = language_of(interaction.locale)
        self.upload_limit = interaction.filesize_limit
        self.table_id: int | None = None  # The table that the control names, if any.
        self._messages = messages
        self._attached: TableMessages | None = None

    def attach(self, table: RunningTable) -> None:
        if table.released:
            raise Refusal("table-closed")
        self._attached, self.table_id = self._messages.by_table[table.id], table.id

    @property
    def id(self) -> int:
        """The interaction's id, which Discord makes and the bot cannot choose."""
        return self._interaction.id

    @property
    def _at(self) -> TableMessages:
        assert self._attached is not None
        return self._attached

    @property
    def table(self) -> TableView:
        return self._at.table.view

    @property
    def player(self) -> PlayerView:
        return self._at.table.view_for(self.user_id)

    @property
    def pending_seat(self) -> PendingSeat | None:
        """The seat that this person has been offered, or has asked for."""
        return next((each for each in self.table.pending_seats if each.person.user_id == self.user_id), None)

    @property
    def publisher(self) -> Publisher:
        return self._at.publisher

    @property
    def panels(self) -> Panels:
        return self._at.panels

    @property
    def fmt(self) -> Formatter:
        return (
            self.panels.formatter(self.player, self.language) if self._attached else Formatter(self.language)
        )

    @property
    def is_moderator(self) -> bool:
        return self.place.user_moderates

    @property
    def is_manager(self) -> bool:
        return self.place.user_manages

    @property
    def on_table_message(self) -> bool:
        return self.reply.clicked(self.publisher.posts.message_id)

    @property
    def too_soon(self) -> bool:
        """Whether the button came to its place so lately that the tap was meant for another."""
        if self.on_table_message:
            return self.publisher.message.guard.too_soon(self.custom_id)
        return not self.values and self.panels.too_soon(self.user_id, self.reply, self.custom_id)

    def require_may_post(self) -> None:
        if not self.place.user_may_post:
            raise Refusal("you-may-not-post")
        if not self.place.venue.has_public_messages:
            raise Refusal("only-private")

    def check_permissions(self, *, new_thread: bool = False) -> None:
        if missing := self.place.missing_permissions(new_thread=new_thread):
            raise Refusal("permissions", names=self.fmt.permissions(missing))

    async def catch_up(self) -> None:
        await self._at.table.catch_up()
        if not self.table.is_open:
            raise Refusal("table-closed")

    async def submit(self, intent: Intent) -> None:
        await self._at.table.submit(ByPerson(self.user_id, self.name, intent, self.is_moderator))

    async def look(self, intent: Intent = Look()) -> PlayerView:  # noqa: B008 - Look is frozen.
        """Submit what changes no card, and give the player's view. That works even when saving does not."""
        with suppress(StorageError):
            await self.submit(intent)
        return self.player

    async def play(self, intent: Intent) -> None:
        await self.submit(intent)
        await self.show_panel()

    async def show_panel(self, page: Page | None = None, note: str = "") -> None:
        self._messages.panel_shown(self._at, self.place.channel_id, self.user_id)
        if self.table.venue.has_public_messages and not note:
            missing = self.place.missing_permissions(new_thread=False)
            if self.publisher.access.is_news_to(self.user_id, missing):
                note = self.fmt("refused-permissions", names=self.fmt.permissions(missing))
        if self.publisher.posts_by_token and not self.reply.answered:
            # Only the token of an answer in its place can edit or delete an old message. The panel follows.
            if self.on_table_message:
                await self.publisher.answer(self.reply)
            elif self.reply.on_ping and (own := self.player.round) and own.on_turn:
                await self.reply.remove_clicked()
        # A choice in a select takes the finger elsewhere.
        tapped = "" if self.values or self.fields else self.custom_id
        await self.panels.answer(self.reply, self.user_id, self.language, page, note, tapped)

    async def show_note(self, key: str, **values: str | float) -> None:
        """Show the panel, with this note unless the panel says as much."""
        await self.show_panel(note="" if key in said_by_panel(self.player) else self.fmt(key, **values))

    async def open_page(self, page: Page) -> None:
        """Show a page of the panel, which is refused before the deal."""
        if (await self.look()).round is None:
            raise Refusal("not-dealt")
        await self.show_panel(page)

    async def show_lobby(self, page: Page | None = None) -> None:
        """Answer with the changed lobby if that is what was clicked, and otherwise privately.

        Any `page` is shown privately as well.
        """
        if self.on_table_message:
            await self.publisher.answer(self.reply)
            if self.table.seat_of(self.user_id) is not None:
                self.panels.promise(self.user_id, self.language, self.reply.token, page)
        elif self.player.seat is None:
            await self.tell("you-dealt")  # A moderator has dealt from an older copy of the lobby.
        else:
            is_copy = self.reply.on_private and self.table.round is None
            await self.show_panel(page or (_lobby_copy if is_copy else None))

    async def announce(self, screen: Screen) -> bool:
        """Post here, apart from any table and before the click is answered. False if that failed."""
        channel = self.channel_of(self.channel_id)
        if await channel.announce(screen):
            return True
        return channel.posts_by_token and await self.reply.publish(screen) is not None

    def channel_of(self, channel_id: int) -> Channel:
        return Channel(self._messages.sending, channel_id, self.place.venue)

    async def ask(self, form: Form) -> None:
        if not await self.reply.ask(form):
            raise Refusal("form-late")

    async def tell(self, key: str, **values: str | float) -> None:
        await self.reply.show(notice(self.fmt(key, **values)))

    async def refuse(self, refusal: Refusal) -> None:
        """Say why. A player gets it on their panel, along with what is possible instead."""
        if refusal.code == "not-seated" and self._attached:
            refusal = Refusal(self.player.why_no_seat)
        message = self.fmt.refusal(refusal)
        own = self.player.round if self._attached else None
        if self.reply.answered or own is None or self.table.seats[own.seat].presence is Presence.LEFT:
            # A private table's panel is the only place where its result stands.
            gone = refusal.code == "table-closed" and not self.reply.answered and self.reply.may_be_public
            table = self.table if self._attached else None
            sent = await (self.reply.show if gone else self.reply.send)(notice(message))
            if sent and table and table.status is Status.LOBBY:
                self._at.lobby_notices.add(self.user_id, sent, refusal.code, table)
            return
        awaited = own.on_turn or self.table.awaited or self.table.votes
        if awaited or self.player.missed_turns or not self.table.seats[own.seat].here:
            with suppress(Refusal):
                await self.look()
        if refusal.code == "paused" and self.table.status is Status.PLAYING:
            message = ""  # This very click was the last that a roll call waited for.
        await self.show_panel(note="" if f"refused-{refusal.code}" in said_by_panel(self.player) else message)
