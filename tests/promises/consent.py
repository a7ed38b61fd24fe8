"""Promises 5, 6 and 7, as far as views show them."""

from collections import Counter

from game import commands as do
from game.table_view import Did
from tests.promises.driver import Witness, name_of

OWN_MOVES = {Did.DREW, Did.TOOK, Did.DISCARDED}


class Consent(Witness):
    def __init__(self):
        self.asked, self.offers = set(), set()

    def sees(self, step):
        before, after, intent = step.before, step.after, step.intent
        if isinstance(intent, do.Join):
            self.asked.add(step.by)
        elif isinstance(intent, do.Decline):
            self.asked.discard(step.by)
        elif isinstance(intent, do.WithdrawOffer):
            self.offers.discard((step.by, intent.to))
        elif isinstance(intent, do.OfferSeat):
            self.offers = {each for each in self.offers if each[0] != step.by} | {
                (step.by, intent.to.user_id)
            }
        assert after.seated - before.seated <= self.asked, "5: someone was seated unasked"
        self.asked -= after.seated
        for user in before.seated - after.seated:
            assert (
                step.cause == do.Forget(user)
                or (intent == do.Remove(user) and step.cause.moderator)
                or (intent == do.Leave() and step.by == user and not before.view.round)
                or (isinstance(intent, do.Join) and (user, step.by) in self.offers)
            ), "5: someone lost their seat for good, unasked"
        for user in after.planning - before.planning:
            assert step.by == user and isinstance(intent, do.ChangePlan), "5: a plan started unasked"
        old, new = before.view.round, after.view.round
        if old and old.number == new.number and before.waits_for not in (None, step.by, step.timed_out):
            moves = [e for e in new.events[len(old.events) :] if e.seat == old.turn and e.did in OWN_MOVES]
            assert not moves, "5: someone's cards were played unasked"


class Truth(Witness):
    def __init__(self):
        self.missed, self.back = Counter(), set()
        self.channel_gone = False

    def sees(self, step):
        before, after = step.before, step.after
        for notice in step.notices:
            to = {each.user_id for each in notice.to}
            assert all(each.name.startswith(name_of(each.user_id)) for each in notice.to), "6: a wrong name"
            if notice.news in ("away", "handed", "idled", "went-on"):
                assert to <= before.here - after.here, f"6: {notice.news} is untrue"
            if notice.news in ("over", "vote-passed", "ended"):
                assert not after.view.is_open, f"6: {notice.news} is untrue"
            if notice.news == "pace-changed":
                assert notice.pace == after.pace != before.pace, "6: the pace has not changed"
        self.channel_gone |= step.cause == do.ChannelGone()
        self.missed[step.timed_out] += 1
        self.missed[step.by] = 0
        for user, shown in after.missed.items():
            assert shown <= self.missed[user], "6: someone is told of turns that they have not missed"
        if (step.new_call and step.new_call.why == "roll") or after.pace != before.pace:
            self.back = set()
        self.back.add(step.by if step.by in after.here else None)

    def rests(self, sight):
        view = sight.view
        names = [seat.name for seat in view.seats if seat.is_person]
        assert len(set(names)) == len(names), "6: two players cannot be told apart"
        assert not self.back & sight.users(view.awaited), "6: it waits for someone who is back"
        assert sight.users(view.awaited) <= sight.in_game, "6: it waits for someone who has left"
        if view.last_act and view.last_act.news in ("paused", "halted") and not self.channel_gone:
            assert view.status == "paused", "6: it says who paused a game that is not paused"
        if view.status == "playing":
            assert sight.here, "6: a game goes on with nobody at it"
        if not view.is_open:
            assert not (view.call or view.deadline or view.votes), "7: a closed table still calls or counts"
