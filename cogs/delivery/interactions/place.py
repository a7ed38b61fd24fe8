"""Where an interaction comes from, and what the bot and the user may do there."""

from hashlib import blake2b

import discord

from cogs.screens.table.access import Access
from game.table.venue import Venue

# What the bot needs in a server's channel, in the order that a refusal names them.
PERMISSIONS = ("view_channel", "send_messages", "send_messages_in_threads", "attach_files", "embed_links")
OPTIONAL_PERMISSION = "create_public_threads"
INVITE_PERMISSIONS = discord.Permissions(**dict.fromkeys((*PERMISSIONS, OPTIONAL_PERMISSION), True))


def invite_url(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE_PERMISSIONS)


def _may_send(interaction: discord.Interaction) -> bool:
    may, in_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    return may.administrator or (may.send_messages_in_threads if in_thread else may.send_messages)


def _added_without_bot(interaction: discord.Interaction) -> bool:
    """The gateway names every server that has the bot before it sends any interaction."""
    guild_id = interaction.guild_id
    return bool(
        guild_id and 0 in interaction._integration_owners and not interaction.client.get_guild(guild_id)
    )


def _venue(interaction: discord.Interaction) -> Venue:
    if interaction.guild_id is None:
        return Venue.VISITING if interaction.context.private_channel else Venue.BOT_DM
    # An interaction's owners are whoever has installed the app, who need not be the one who clicks.
    owners = interaction._integration_owners
    if (0 in owners or 1 not in owners) and not _added_without_bot(interaction):
        return Venue.SERVER
    may = interaction.permissions
    allowed = 0 in owners or may.use_external_apps or may.administrator
    return Venue.VISITING if allowed and _may_send(interaction) else Venue.PRIVATE


def own_key(scope: object, user_id: int) -> int:
    """Stands in for a channel, for a table that only one person sees."""
    return -int.from_bytes(blake2b(f"{scope} {user_id}".encode(), digest_size=7).digest())


class Place:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self.venue, self.channel_id = _venue(interaction), interaction.channel_id or 0
        # What results and limits are kept under: a server's id, or else a negative one.
        own = interaction.user.id if self.venue.is_users_own else self.channel_id
        self.id = interaction.guild_id or -own
        self.table_key = self.channel_id  # At most one table is open under each key.
        if not self.venue.has_public_messages:
            self.table_key = own_key(self.id, interaction.user.id)

    @property
    def daily_key(self) -> int:
        return own_key("daily", self._interaction.user.id)

    def has(self, place_id: int, table_key: int) -> bool:
        here = place_id == self.id and table_key in (self.table_key, self.channel_id)
        return here or table_key == self.daily_key

    @property
    def user_moderates(self) -> bool:
        may = self._interaction.permissions
        return self.user_manages or may.manage_channels or may.manage_messages

    @property
    def user_manages(self) -> bool:
        may = self._interaction.permissions
        return may.administrator or may.manage_guild or self.venue.is_users_own

    @property
    def user_may_post(self) -> bool:
        return self.id < 0 or _may_send(self._interaction)

    @property
    def link_to_add_bot(self) -> str | None:
        """If the server has added the commands alone."""
        return invite_url(self._interaction.application_id) if _added_without_bot(self._interaction) else None

    @property
    def access(self) -> Access:
        channel, has_no_bot = self._interaction.channel, self.id > 0 and not self.venue.bot_is_member
        return Access(
            missing=tuple(self.missing_permissions(new_thread=False)),
            invite_url=invite_url(self._interaction.application_id) if has_no_bot else None,
            private_thread=isinstance(channel, discord.Thread) and channel.is_private(),
            voice=isinstance(channel, discord.VoiceChannel | discord.StageChannel),
            in_dm=self.id < 0,
        )

    def user_may_see(self, channel_id: int, *, seated: bool) -> bool:
        """A private or an archived thread has unknown members, so only those `seated` there may see it."""
        guild, user = self._interaction.guild, self._interaction.user
        channel = guild.get_channel_or_thread(channel_id) if guild else None
        if channel is None or not isinstance(user, discord.Member):
            return seated
        if isinstance(channel, discord.Thread) and (channel.parent is None or channel.is_private()):
            return seated
        return channel.permissions_for(user).view_channel

    def cannot_notify(self, role_id: int) -> bool:
        guild, has = self._interaction.guild, self._interaction.app_permissions
        role = guild.get_role(role_id) if guild else None
        return role is not None and not (role.mentionable or has.mention_everyone or has.administrator)

    @property
    def channel_type(self) -> str:
        return str(channel.type) if (channel := self._interaction.channel) else "unknown"

    @property
    def thread_parent(self) -> int | None:
        """The channel that a new thread would go in, if threads can be had here."""
        channel = self._interaction.channel
        if not self.venue.bot_is_member or channel is None:
            return None
        if isinstance(channel, discord.Thread):
            # A private thread's people have not asked for a public one.
            in_text = channel.parent is not None and channel.parent.type is discord.ChannelType.text
            public = in_text and not channel.is_private()
            return channel.parent_id if public else None
        return self.channel_id if channel.type is discord.ChannelType.text else None

    def missing_permissions(self, *, new_thread: bool) -> list[str]:
        has = self._interaction.app_permissions
        if not self.venue.bot_is_member or has.administrator:
            return []
        in_thread = new_thread or isinstance(self._interaction.channel, discord.Thread)
        unneeded = "send_messages" if in_thread else "send_messages_in_threads"
        needed = (*PERMISSIONS, OPTIONAL_PERMISSION) if new_thread else PERMISSIONS
        return [name for name in needed if name != unneeded and not getattr(has, name)]
