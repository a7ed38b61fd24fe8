"""The promises through the whole bot, judged by the messages that it sends."""

import gc
import re
from random import Random
from typing import NamedTuple

import pytest

from cogs.screens.language import translate
from demo.simulator import intercepted
from game.commands import Disconnected, Reconnected
from runtime.running import RunningTable
from tests.kit.player import words
from tests.kit.rigged_game import plain
from tests.promises.promised import AT, MINUTE

TURN = re.compile(r"It's \*\*(.+?)\*\*'s turn\.(?: Time is up <t:(\d+):R>)?")
SHOWN_WITHIN = 4  # Seconds that the table's message may lag behind.


class Post(NamedTuple):
    at: float
    text: str
    mentions: set[int]


class Evening:
    """Three people, who know only what the channel has shown them."""

    def __init__(self, sim, pace, rng):
        self.sim, self.pace, self.rng = sim, pace, rng
        self.posts, self.clicked_at, self.bugs = {}, {}, []
        self.on_turn, self.turn_began, self.deadline = None, 0, None

    @property
    def now(self):
        return self.sim.env.now().timestamp()

    @property
    def promised(self):
        return AT[self.pace]

    async def overhear(self, method, url, send):
        """After every request, since a ping is deleted once it has been answered."""
        answer = await send()
        for viewer in self.sim.people:
            for message in self.sim.private(viewer)[-1:]:
                self.bugs += [viewer.name] * (translate("en", "refused-bug") in words(message.components))
        turn = None
        for message in self.sim.public():
            text = plain(message.content + words(message.components))
            if message.id not in self.posts:
                self.posts[message.id] = Post(self.now, text, self._notified_by(message, text))
            turn = TURN.search(text) or turn
        self.deadline = turn and turn[2] and int(turn[2])
        if turn and turn[1] != self.on_turn:
            self.on_turn, self.turn_began = turn[1], self.now
        return answer

    def _notified_by(self, message, text):
        """Discord notifies only those who are both named and allowed."""
        bodies = (each.json for each in reversed(self.sim.env.http_requests) if each.method == "POST")
        sent = (body for body in bodies if body and body.get("content") == message.content)
        allowed = next(sent, {}).get("allowed_mentions", {}).get("users", ())
        return {int(user_id) for user_id in allowed if f"<@{user_id}>" in text}

    def pings(self, member, since, saying=""):
        posts = [post for post in self.posts.values() if post.at >= since and saying in post.text]
        return [post.at for post in posts if member.id in post.mentions]

    def shuffled(self):
        return self.rng.sample(self.sim.people, len(self.sim.people))

    async def say(self, member, name, **options):
        self.clicked_at[member.id] = self.now
        return await self.sim.say(member, name, **options)

    async def press(self, member, key, **values):
        await self.sim.wait(SHOWN_WITHIN)
        self.clicked_at[member.id] = self.now
        await self.sim.press(member, key, **values)

    async def gather(self):
        """Everyone looks at their hand, and the game reaches a person's turn."""
        for member in self.shuffled():
            await self.say(member, "hand")
        await self.sim.wait(SHOWN_WITHIN)
        for _ in range(20):
            if found := [
                each for each in self.sim.people if f"**{each.name}**'s turn" in self.sim.table_text()
            ]:
                return found[0]
            await self.sim.wait(SHOWN_WITHIN)
        raise AssertionError("4: the game does not go on")

    async def run_out(self, true_deadline=None):
        """A second's drift does not show in "in 23 hours", but must be gone before time is up."""
        late = next((each for each in self.sim.people if each.name == self.on_turn), None)
        if not (late and self.deadline):
            return False
        began, deadline = self.turn_began - SHOWN_WITHIN, true_deadline or self.deadline
        await self.sim.wait(deadline - 1 - self.now)
        assert (self.on_turn, self.deadline) == (late.name, deadline), "2: time ran out early"
        pings = self.pings(late, began)
        assert pings or self.clicked_at[late.id] >= began, "1: time runs out on someone who was not told"
        await self.sim.wait(2 + SHOWN_WITHIN)
        assert self.deadline != deadline, "2: time did not run out when it was shown to"
        return True

    async def two_turns_run_out(self):
        await self.gather()
        assert await self.run_out() == bool(self.promised.turn)
        await self.sim.wait(self.promised.ping / 2)
        await self.run_out()

    async def the_bot_is_away(self, outage):
        await self.gather()
        deadline, seconds = self.deadline, self.rng.choice((1, 20, self.promised.long_outage))
        await outage(seconds)
        await self.sim.wait(SHOWN_WITHIN)
        if deadline:
            assert abs(self.deadline - deadline - seconds) <= 1, "2: an outage gave back another time"
            await self.run_out(deadline + seconds)

    async def the_gateway_drops(self):
        async def outage(seconds):
            await self.sim.env.as_bot(self.sim.bot.tables.broadcast(Disconnected(), bool))
            await self.sim.wait(seconds)
            await self.sim.env.as_bot(self.sim.bot.tables.broadcast(Reconnected(), bool))

        await self.the_bot_is_away(outage)

    async def the_process_restarts(self):
        await self.the_bot_is_away(self.sim.restart)

    async def another_player_resumes(self):
        on_turn = await self.gather()
        other = next(each for each in self.shuffled() if each is not on_turn)
        if "twice" in await self.say(other, "pause"):
            return
        await self.sim.wait(5 * MINUTE)
        since = self.now
        await self.say(other, "resume")
        await self.sim.wait(SHOWN_WITHIN)
        assert len(self.pings(on_turn, since)) == 1, "3: the player on turn is not called once"
        assert not self.deadline or self.deadline >= since + self.promised.warning - 1
        await self.run_out()

    async def they_meet_another_evening(self):
        await self.gather()
        first, *others = self.shuffled()
        await self.say(first, "pause")
        await self.sim.wait(self.promised.long_break + 1)
        since = self.now
        await self.say(first, "resume")
        await self.sim.wait(2 * MINUTE)
        for member in others:
            assert not self.deadline, "1: a clock runs before everyone is back"
            assert len(self.pings(member, since)) == 1, "3: a roll call does not ping once"
            await self.press(member, "i-am-back")
        await self.sim.wait(SHOWN_WITHIN)
        assert await self.run_out() == bool(self.promised.turn)

    async def _called_once(self, members, since, saying):
        await self.sim.wait(self.promised.ping + SHOWN_WITHIN)
        called = {each.name: len(self.pings(each, since, saying)) for each in self.sim.people}
        assert called == {each.name: int(each in members) for each in self.sim.people}, f"3: {saying}"

    async def an_ending_is_voted_down(self):
        await self.gather()
        (proposer, *others), since = self.shuffled(), self.now
        await self.say(proposer, "end")
        await self._called_once(others, since, "proposed to end")
        await self.press(others[0], "play-on")
        await self._called_once([proposer], since, "voted down")

    async def someone_asks_for_a_seat(self):
        await self.gather()
        asker, since = self.sim.person("asker"), self.now
        await self.say(asker, "join")
        await self._called_once(self.sim.people, since, "asked for")
        await self.say(asker, "leave")

    async def the_pace_changes(self):
        await self.gather()
        (proposer, *others), since = self.shuffled(), self.now
        pace = self.rng.choice([each for each in AT if each != self.pace])
        await self.sim.tap(proposer, "More")
        await self.sim.tap(proposer, "Pace")
        await self.sim.choose(proposer, translate("en", f"pace-{pace}"))
        await self._called_once(others, since, "proposed another pace")
        for member in others:
            await self.press(member, "pace-yes")
        self.pace = pace
        await self.sim.wait(SHOWN_WITHIN)
        await self.run_out()

    async def two_end_it_without_the_third(self):
        await self.gather()
        proposer, seconder, absent = self.shuffled()
        await self.say(seconder, "pause")
        await self.sim.wait(2 * MINUTE)
        since = self.now
        await self.say(proposer, "end")
        await self.press(seconder, "agree")
        await self.sim.wait(self.promised.ping + self.promised.answer + SHOWN_WITHIN)
        assert len(self.pings(absent, since, "proposed to end")) == 1, "3: a voter is not called once"
        assert len(self.pings(proposer, since, "was ended")) == 1, "4: the absent have a veto"
        await self._called_once([seconder, absent], since, "is over")

    async def nothing_is_left(self):
        await self.sim.wait(20 * MINUTE)
        bot = self.sim.bot
        assert not (bot.tables.by_id or bot.tables.by_channel or bot.messages.by_table), "7: it is still run"
        for name in ("live_tables", "table_people"):
            assert not await self.sim.rows(f"SELECT * FROM {name}"), f"7: it is still in {name}"
        gc.collect()
        kept = [each for each in gc.get_objects() if isinstance(each, RunningTable)]
        assert not [each for each in kept if each._services is bot.tables.services], (
            "7: it is still in memory"
        )
        assert not re.search("your turn|Time is up|Are you back", self.sim.public_text()), "7: a call stands"


SCENES = (
    Evening.two_turns_run_out,
    Evening.the_gateway_drops,
    Evening.the_process_restarts,
    Evening.another_player_resumes,
    Evening.they_meet_another_evening,
    Evening.an_ending_is_voted_down,
    Evening.someone_asks_for_a_seat,
    Evening.the_pace_changes,
)
QUICK = [("normal", 0), ("daily", 1)]
LONG = [pytest.param(pace, seed, marks=pytest.mark.slow) for pace in AT for seed in range(2, 12)]


@pytest.mark.parametrize(("pace", "seed"), QUICK + LONG)
async def test_the_messages_keep_the_promises(sim, pace, seed):
    rng = Random(seed)
    evening = Evening(sim, pace, rng)
    with intercepted(evening.overhear):
        await sim.sit(3, pace=pace, computers=1)
        await sim.deal()
        for scene in rng.sample(SCENES, len(SCENES)):
            print(scene.__name__, "at", evening.pace, "pace")  # Shown if the test fails.
            await scene(evening)
        await evening.two_end_it_without_the_third()
        await evening.nothing_is_left()
    assert not evening.bugs
