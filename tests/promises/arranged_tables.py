"""What is promised only at a game night's table."""

from tests.promises.driver import Witness
from tests.promises.promised import SLACK


class TimeLimit(Witness):
    """It runs whenever clicks can arrive, also in a pause."""

    def __init__(self, seconds):
        self.left = seconds

    def passes(self, seconds, sight):
        self.left = None if self.left is None else self.left - seconds

    def sees(self, step):
        before, after = (sight.view.setup.rules.rounds for sight in step[:2])
        told = "last-round" in [notice.news for notice in step.notices]
        assert told == (after != before), "6: the rounds have changed and nobody is told, or the reverse"
        if told:
            assert self.left is not None and abs(self.left) < SLACK, "2: the limit ran out at another time"
            assert after == before[: len(step.before.view.sheets) + 1], "6: another round is the last"

    def rests(self, sight):
        view = sight.view
        if not view.is_open:
            return
        if self.left is None or len(view.sheets) + 1 == len(view.setup.rules.rounds):
            assert view.last_round_from is None, "2: a limit is shown that cuts nothing short"
        else:
            assert self.left > 0, "2: a round is still to come after the limit"
            assert abs(view.last_round_from - sight.wall - self.left) < SLACK, "2: another limit is shown"


class FixedSeats(Witness):
    def sees(self, step):
        for before, after in zip(step.before.view.seats, step.after.view.seats, strict=True):
            assert after.user_id in (before.user_id, None), "5: a seat has changed hands"
        assert not step.after.view.pending_seats, "6: a seat is offered or asked for in vain"
        assert step.after.pace == step.before.pace, "4: the pace has changed"
