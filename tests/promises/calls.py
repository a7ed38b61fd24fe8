"""Promise 3 for votes, requests, roll calls, lost seats and the end, and promise 5 for what votes decide."""

from collections import Counter
from dataclasses import dataclass, field

from game import commands as do
from game.table.votes import Motion
from tests.promises.driver import Witness
from tests.promises.promised import AT, DAY, MINUTE, SLACK, is_quicker, life

AYES = {"end": (do.End, do.VoteToEnd), "pace": (do.VoteForPace,), "go-on": (do.GoOn,)}


@dataclass
class Question:
    asker: int
    call_within: float
    pings: Counter = field(default_factory=Counter)
    clicked: set = field(default_factory=set)
    let_in: set = field(default_factory=set)
    ayes: set = field(default_factory=set)

    def note(self, step, news):
        self.clicked.add(step.by)
        self.let_in.update(step.pinged("let-in"))
        for notice in step.notices:
            if notice.news == news and notice.by.user_id == self.asker:
                self.pings.update(each.user_id for each in notice.to)
        assert max(self.pings.values(), default=0) <= 1, f"3: called twice with {news}"

    @property
    def knowing(self):
        return self.clicked | self.let_in | set(self.pings)


class Questions(Witness):
    def __init__(self):
        self.open = {}

    def passes(self, seconds, sight):
        for question in self.open.values():
            question.call_within -= seconds

    def _allow_for_pace(self, step):
        if step.after.pace != step.before.pace:
            for question in self.open.values():
                question.call_within = max(question.call_within, AT[step.after.pace].ping)


class Votes(Questions):
    def sees(self, step):
        self._allow_for_pace(step)
        for motion, intents in AYES.items():
            if isinstance(step.intent, intents) and motion not in self.open:
                self.open[motion] = Question(step.by, AT[step.after.pace].ping)
            if not (question := self.open.get(motion)):
                continue
            question.note(step, f"{motion}-proposed")
            if isinstance(step.intent, intents):
                question.ayes.add(step.by)
        self._check_outcomes(step)
        shown = {vote.motion: vote for vote in step.after.view.votes}
        self.open = {motion: each for motion, each in self.open.items() if motion in shown}
        for motion, vote in shown.items():
            assert step.after.users(vote.ayes) <= self.open[motion].ayes, "6: a vote that nobody has cast"

    def _check_outcomes(self, step):
        before, after = step.before, step.after
        if not before.view.round:
            return
        if after.pace != before.pace:
            self._require_majority("pace", step)
            if is_quicker(after.pace, before.pace):
                question = self.open["pace"]
                assert after.here <= question.clicked | question.let_in, "1: quicker without everyone"
        if step.pinged("went-on"):
            self._require_majority("go-on", step)
        by_office = isinstance(step.intent, do.End | do.Overrule) and step.cause.moderator
        if step.became("ended") and after.in_game and not (by_office or step.cause == do.ChannelGone()):
            self._require_majority("end", step)

    def _require_majority(self, motion, step):
        assert motion in self.open, f"5: {motion} happened unasked"
        question, shown = self.open[motion], step.before.view.vote_on(Motion(motion))
        others = step.after.here - {question.asker}
        present = others & question.clicked
        if motion == "go-on" or not present:
            pass
        elif step.cause is None:
            assert 2 * len(present & question.ayes) > len(present), f"5: {motion} without a majority"
        else:
            assert 2 * len(others & question.ayes) > len(others), f"5: {motion} without a majority"
        if step.cause is None and not step.timed_out and not step.pinged("went-on"):
            assert others <= question.knowing, f"3: {motion} was decided without a voter being called"
            assert abs(shown.closes_at - step.after.wall) < SLACK, "2: a vote closed at another time"

    def rests(self, sight):
        for vote in sight.view.votes:
            assert not vote.closes_at or vote.closes_at > sight.wall, "2: a vote is open past its time"
            question = self.open[vote.motion]
            voters = sight.here - sight.users(sight.view.awaited if vote.motion == "go-on" else ())
            if vote.missing and question.call_within <= 0:
                assert voters <= question.knowing, f"3: a voter on {vote.motion} has not been called"


class Requests(Questions):
    def sees(self, step):
        self._allow_for_pace(step)
        before, after = (
            {each.person.user_id: each for each in sight.view.pending_seats} for sight in step[:2]
        )
        for user, pending in after.items():
            if pending.offered is None:
                self.open.setdefault(user, Question(user, AT[step.after.pace].ping)).note(step, "asked")
            elif user not in before:
                assert step.pinged("offered") == [user], "3: an offer that nobody is told of"
        self.open = {
            user: q for user, q in self.open.items() if user in after and after[user].offered is None
        }
        for user in before.keys() - after.keys() if step.cause is None and step.after.view.is_open else ():
            offered = before[user].offered
            maker = user if offered is None else step.before.view.seats[offered].user_id
            assert maker in step.pinged("lapsed"), "3: nobody is told of a lapse"
            assert abs(before[user].until - step.after.wall) < SLACK, "2: it lapsed at another time"

    def rests(self, sight):
        for question in self.open.values() if sight.view.is_open else ():
            if question.call_within <= 0 and sight.here:
                assert question.knowing & sight.here or question.pings, "3: a request that nobody is told of"


class News(Witness):
    def __init__(self):
        self.silent_for, self.warned = {}, False

    def passes(self, seconds, sight):
        self.silent_for = {user: silent + seconds for user, silent in self.silent_for.items()}

    def sees(self, step):
        before, after = step.before, step.after
        self.silent_for[step.by] = 0
        for user in (before.here & after.seated) - after.here - {step.by}:
            assert user in step.pinged(), "3: someone lost their seat to the computer, and was not told"
        if after.view.awaited and not before.view.awaited:
            call = step.new_call
            assert call and after.users(after.view.awaited) <= {*call.user_ids}, "3: a roll call pings nobody"
        if step.became("expired"):
            assert abs(before.view.expiry - after.wall) < SLACK, "2: it expired at another time"
            if before.view.round and before.in_game:
                assert before.view.call and before.view.call.why == "expiry", "3: it expired unannounced"
                least = life(before.view)
                assert min(self.silent_for.get(user, least) for user in before.here | {0}) >= least - 1
        if before.view.round and before.view.is_open and not after.view.is_open:
            self._check_end(step)

    def _check_end(self, step):
        before, after = step.before, step.after
        watched = AT[after.pace].watched or (len(after.in_game) == 1 and step.became("finished"))
        watching = watched and before.view.status == "playing" and not step.became("expired")
        for user in after.in_game if step.cause != do.ChannelGone() else ():
            looking = self.silent_for.get(user, DAY) <= MINUTE or (watching and user in after.here)
            assert looking or user in step.pinged(), "3: someone is not told that the game is over"
            assert user not in step.pinged("over") or step.pinged().count(user) == 1, "3: told twice"
