"""Where a table is played, and what the bot can do there. Other code asks, and never tests for a venue."""

from enum import StrEnum


class Venue(StrEnum):
    SERVER = "server"
    BOT_DM = "bot-dm"
    VISITING = "visiting"  # The app is here without its bot, as on a user's account.
    PRIVATE = "private"  # The app is here without its bot, and its answers are forced to be private.

    @property
    def bot_is_member(self) -> bool:
        """Whether there are threads, roles, nicknames and channel permissions to use."""
        return self is Venue.SERVER

    @property
    def is_solitary(self) -> bool:
        """Whether only one person can take part."""
        return self in (Venue.BOT_DM, Venue.PRIVATE)

    @property
    def is_users_own(self) -> bool:
        """Whether the place belongs to the one who clicks, who then manages it."""
        return self is Venue.BOT_DM

    @property
    def has_public_messages(self) -> bool:
        """Without them there is no lobby or table, and the panel is all that there is."""
        return self is not Venue.PRIVATE

    @property
    def posts_freely(self) -> bool:
        """Whether the bot can post at any time, and not only for a while after a click."""
        return self in (Venue.SERVER, Venue.BOT_DM)

    @property
    def posts_by_token(self) -> bool:
        """Whether there are public messages, but only a click's token to post and edit them with."""
        return self.has_public_messages and not self.posts_freely
