"""What a person may do only so often in a round, so that nobody can hold a table by repeating it."""

from dataclasses import dataclass
from enum import StrEnum

from game.refusal import Refusal

_TIMES_A_ROUND = 2


class Quota(StrEnum):
    PAUSE = "pause"
    PROPOSE = "propose"
    PACE = "pace"
    ASK = "ask"
    OFFER = "offer"


@dataclass(frozen=True, slots=True)
class Quotas:
    spent: tuple[tuple[int, Quota], ...] = ()  # By user id.

    def spending(self, user_id: int, quota: Quota) -> "Quotas":
        if self.spent.count((user_id, quota)) >= _TIMES_A_ROUND:
            raise Refusal(f"often-{quota}")
        return Quotas((*self.spent, (user_id, quota)))

    def people(self) -> set[int]:
        return {user_id for user_id, _ in self.spent}

    def forgetting(self, user_id: int) -> "Quotas":
        return Quotas(tuple(each for each in self.spent if each[0] != user_id))
