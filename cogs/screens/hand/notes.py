"""Which notes a player's panel makes needless, by saying the same itself."""

from game.table.seats import Presence
from game.table_view import Phase, PlayerView, Status


def said_by_panel(player: PlayerView) -> set[str]:
    """The keys of those notes."""
    table, view = player.table, player.round
    if not table.is_open:
        return {"refused-table-closed"}
    if view is None or table.seats[view.seat].presence is not Presence.HERE:
        return set()
    votes = {"end-voted", "pace-voted"}
    if table.status is Status.PAUSED:
        return {*votes, "refused-paused", "refused-halted"}
    if view.held:
        return {*votes, "refused-move-held"}
    # The cards to discard take the place of any vote.
    return set() if view.on_turn and view.public.phase is Phase.PLAY and not player.plan else votes
