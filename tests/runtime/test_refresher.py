"""The refresh loop alone, on a clock that only the test moves."""

import asyncio
import gc
import weakref

import pytest

from runtime.clicks_first import Urgency
from runtime.refresher import Refresher


class Subject:
    """Each pass takes a second."""

    def __init__(self, **hooks):
        self.passes, self.errors, self.tasks, self.failure = [], [], [], None
        self.refresher = Refresher(self.refresh, self.spawn, self.errors.append, **hooks)

    def spawn(self, work):
        self.tasks.append(asyncio.create_task(work))

    async def refresh(self):
        self.passes.append(asyncio.get_running_loop().time())
        await asyncio.sleep(1)
        if self.failure:
            raise self.failure


@pytest.fixture
async def wait(monkeypatch):
    now = 0
    monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: now)

    async def wait(seconds):
        nonlocal now
        for step in [0, *[1] * seconds]:
            now += step
            for _ in range(5):
                await asyncio.sleep(0)

    return wait


async def test_changes_during_a_pass_share_the_next_and_then_no_task_is_left(wait):
    subject = Subject()
    for _ in range(3):
        subject.refresher.wake()
        await wait(0)
    await wait(5)
    assert subject.passes == [0, 1]
    assert [task.done() for task in subject.tasks] == [True]


class Line:
    """Stands in for the clicks: each place in it takes two seconds."""

    def __init__(self):
        self.places = []

    def line_up(self, start, urgency):
        self.places.append(urgency)
        asyncio.get_running_loop().call_later(2, start)


async def test_changes_while_it_waits_in_line_need_no_task_and_no_further_pass(wait):
    subject = Subject(behind=(line := Line()))
    for _ in range(2):
        subject.refresher.wake()
        assert subject.tasks == []
        await wait(1)
    await wait(9)
    assert (subject.passes, line.places) == ([2], [Urgency.USUAL])


async def test_a_change_during_a_pass_waits_in_line_again(wait):
    subject = Subject(behind=Line())
    subject.refresher.wake()
    await wait(2)
    subject.refresher.wake()
    await wait(9)
    assert (subject.passes, subject.refresher.running) == ([2, 5], False)


async def test_news_that_is_more_urgent_takes_a_second_place_but_no_second_pass(wait):
    subject = Subject(behind=(line := Line()))
    for urgency in (Urgency.MINOR, Urgency.USUAL, Urgency.MINOR):
        subject.refresher.wake(urgency)
    subject.refresher.awaited = True
    subject.refresher.wake(Urgency.MINOR)
    await wait(9)
    assert (subject.passes, line.places) == ([2], list(Urgency))


async def test_one_that_is_stopped_in_line_makes_no_pass(wait):
    subject = Subject(behind=Line())
    subject.refresher.wake()
    subject.refresher.stop()
    await wait(9)
    assert (subject.passes, subject.errors, subject.refresher.running) == ([], [], False)


@pytest.mark.parametrize("held_back_in_line", [False, True])
async def test_work_that_is_held_back_is_left_for_the_next_wake(wait, held_back_in_line):
    allowed = held_back_in_line
    subject = Subject(may_start=lambda: allowed, behind=Line())
    subject.refresher.wake()
    allowed = False
    await wait(3)
    assert (subject.passes, subject.refresher.stale, subject.refresher.running) == ([], True, False)
    allowed = True
    subject.refresher.wake()
    await wait(3)
    assert subject.passes == [5]


async def test_a_failure_is_reported_and_the_next_wake_works(wait):
    running_when_idle = []

    async def when_idle():
        running_when_idle.append(subject.refresher.running)

    subject = Subject(when_idle=when_idle)
    error = ValueError()
    for subject.failure in (error, None):
        subject.refresher.wake()
        await wait(2)
    assert (subject.passes, subject.errors, running_when_idle) == ([0, 2], [error], [False, False])


async def test_each_timer_replaces_only_its_own_kind(wait):
    subject = Subject()
    for seconds in (2, 4):
        subject.refresher.retry_in(seconds)
        subject.refresher.look_again_at(seconds + 5)
    assert subject.refresher.retry_pending
    await wait(20)
    assert subject.passes == [4, 10]
    assert not subject.refresher.retry_pending


async def test_a_cancelled_retry_does_not_wake_it(wait):
    subject = Subject()
    subject.refresher.retry_in(2)
    subject.refresher.cancel_retry()
    await wait(5)
    assert subject.passes == []


async def test_after_a_stop_the_pass_under_way_is_the_last(wait):
    subject = Subject()
    subject.refresher.wake()
    await wait(0)
    subject.refresher.stop()
    for _ in range(2):
        subject.refresher.wake()
        await wait(3)
    assert (subject.passes, len(subject.tasks)) == ([0], 1)


@pytest.mark.parametrize("timer", ["retry_in", "look_again_at"])
@pytest.mark.parametrize("set_first", [True, False])
async def test_no_timer_holds_on_to_a_stopped_one(wait, timer, set_first):
    subject = Subject()
    if set_first:
        getattr(subject.refresher, timer)(60)
    subject.refresher.stop()
    if not set_first:
        getattr(subject.refresher, timer)(60)
    reference = weakref.ref(subject)
    del subject
    gc.collect()
    assert reference() is None
