"""Promises 1, 3 and 5: who is seated and who is pinged, by what each person has said and been through."""

from collections import Counter

from tests.promises.night.driver import Witness
from tests.promises.promised import LONG_ABSENCE


def users_at(night, matches):
    return {each.user_id for match in matches for each in night.seated_at(match)} - {None}


class People(Witness):
    def __init__(self):
        self.coming, self.here, self.removed = set(), set(), set()
        self.had_a_seat, self.asked_on = set(), set()
        self.to_ask = set()  # At the next break.
        self.owed, self.owed_removal = {}, Counter()

    def sees(self, step):
        before, after = step.before, step.after
        if step.dealt:
            self._check_deal(step)
        elif step.cause == "join":
            self._joined(step, step.details["person"].user_id)
        elif step.cause in ("leave", "remove", "forget"):
            self._gone(step.details["user_id"], step.cause)
        elif step.cause == "finished":
            self._finished(step)
        elif step.cause == "moved" and before.stage != "draft" and after.starts_at != before.starts_at:
            self.here.clear()
            self._owe("moved" if after.stage == "sign-up" else "check-in", self.coming)
        elif before.stage == "sign-up" and after.stage == "gathering":
            self._owe("check-in", self.coming)
        elif step.cause == "outage" and max(step.details["gaps"]) >= LONG_ABSENCE:
            self._after_long_absence(after)
        if before.stage == "playing" and after.stage == "gathering":
            self._owe("check-in", self.to_ask & (self.coming - self.here))
        if step.became("over"):
            self.owed = dict.fromkeys(self.coming if after.ending != "unseen" else (), "over")
        if not after.has_game_to_come:
            self.owed = {user: why for user, why in self.owed.items() if why == "over"}

    def _owe(self, why, users):
        self.owed.update(dict.fromkeys(users, why))

    def _check_deal(self, step):
        seated = users_at(step.after, step.after.games[-1])
        assert seated <= self.here, "1: someone is seated who has not said that they are there"
        assert seated == self.here, "5: someone who has checked in is left out"
        assert sum(len(match.seats) for match in step.after.games[-1]) == len(seated) > 1, "a seat too many"
        self.had_a_seat |= seated
        self.coming &= self.had_a_seat  # Someone who never came is bothered no more.
        self.owed = {user: why for user, why in self.owed.items() if user in self.coming}
        self.to_ask, self.asked_on = set(), set()

    def _joined(self, step, user):
        assert user not in self.removed, "5: a removal is undone"
        if step.before.has_game_to_come:
            self.coming.add(user)
        if step.before.has_game_to_come and step.before.stage != "sign-up":
            self.here.add(user)
            self.asked_on.add(user)
            self.owed.pop(user, None)

    def _gone(self, user, how):
        for each in (self.coming, self.here, self.asked_on):
            each.discard(user)
        self.owed.pop(user, None)
        if how == "remove":
            self.removed.add(user)
            self.owed_removal[user] += 1
        elif how == "forget":
            self.removed.discard(user)
            self.had_a_seat.discard(user)
            del self.owed_removal[user]

    def _finished(self, step):
        for match in step.before.unfinished:
            if match.table_id == step.details["table_id"]:
                for entrant, seat in zip(
                    step.before.seated_at(match), step.details["outcome"].seats, strict=True
                ):
                    user = entrant.user_id
                    if seat.whereabouts == "left" and user not in self.asked_on:
                        self.coming.discard(user)
                    if seat.whereabouts != "there":
                        self.here.discard(user)
                        self.to_ask.add(user)

    def _after_long_absence(self, night):
        """A table that is still running calls its own roll."""
        if night.stage == "playing" and night.has_game_to_come:
            waiting = self.here - users_at(night, night.unfinished)
            self.here -= waiting
            self.to_ask |= waiting & users_at(night, night.games[-1])
            self._owe("check-in", waiting)
        elif night.stage == "gathering":
            self.here.clear()
            self._owe("check-in", self.coming)

    def hears(self, night, calls):
        pinged = Counter((user, call.why.value) for call in calls for user in call.user_ids)
        owed = Counter([*self.owed.items(), *((user, "removed") for user in self.owed_removal.elements())])
        assert not owed - pinged, f"3: nobody pings {owed - pinged}"
        assert not pinged - owed, f"3 and 6: a ping that is repeated or no longer true, {pinged - owed}"
        self.owed, self.owed_removal = {}, Counter()


class Results(Witness):
    def sees(self, step):
        before, after = step.before, step.after
        matches = {match.table_id: match for game in after.games for match in game}
        for match in [match for game in before.games for match in game if match.outcome]:
            assert matches.get(match.table_id) == match, "5: a result has changed"
        assert len(matches) == sum(map(len, after.games)), "two tables have one id"
        assert len(after.games) <= after.programme.games, "5: a game that nobody has asked for"
        if not before.is_open:
            assert after == before or step.cause == "forget", "7: a night that is over has changed"
        elif not after.is_open:
            self._check_ending(step)

    def _check_ending(self, step):
        before, after = step.before, step.after
        assert (after.ending == "cancelled") == (step.cause == "cancelled"), "5: cancelled unasked"
        if after.ending == "played":
            assert after.games and all(m.outcome for game in after.games for m in game), (
                "6: a podium too soon"
            )
        elif step.cause not in ("cancelled", "discarded"):
            assert not after.games, "5: results are lost unasked"
        truths = {
            "too-few": before.stage == "waiting",
            "missed": step.cause == "outage",
            "no-threads": before.unopened,
            "unseen": before.stage == "draft" or step.cause == "discarded",
        }
        assert truths.get(after.ending, True), f"6: it was not {after.ending}"
