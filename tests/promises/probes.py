"""Promise 4, tried on a copy of the table: a few people click, and all the others stay away."""

from game import commands as do
from game.actions import DRAW
from game.computer import Level, choose
from game.table.seats import Preferences
from game.table.votes import Motion
from tests.promises.driver import Driver
from tests.promises.promised import AT, DAY, HAND_OVER, MINUTE, MODERATORS_HOLD, READING

LONGEST_WINDOW = 63


def play_turn(driver, user_id):
    """As far as it goes without a wait."""
    key = driver.view.upcard_key
    while driver.view.upcard_key == key and driver.view.status == "playing":
        own = driver.panel(user_id).round
        if not own or not own.on_turn or own.held:
            return
        move = choose(own, Level.EASY, driver.rng, driver.view.totals()) if own.fresh else DRAW
        assert driver.tries(user_id, do.Play(driver.view.step_key, (move,))), "4: a legal move is refused"


def _copy(driver, present):
    copy = Driver(driver.table, driver.wall)
    copy.send(do.OutOfTouch(frozenset()))
    for user in present:
        copy.tries(user, do.OpenHand(Preferences()))
    return copy


def _within(copy, seconds, done, act):
    """Those present act at once, and again after longer and longer waits."""
    until, wait = copy.wall + seconds, 5
    while not done():
        act()
        if done() or copy.wall >= until:
            break
        deadline = copy.view.deadline
        copy.wait(min(wait, until - copy.wall, deadline - copy.wall + 1 if deadline else wait))
        wait = min(wait * 4, seconds / 8)
    return done()


def can_go_on(driver, present):
    copy, promised = _copy(driver, present), AT[driver.sight.pace]
    key = driver.view.upcard_key

    def act():
        for user in present:
            if not copy.view.round:
                copy.tries(user, do.Deal())
            elif copy.view.status == "paused":
                copy.tries(user, do.Resume())
                copy.tries(user, do.GoOn())
            else:
                copy.tries(user, do.HandOver(key))
                play_turn(copy, user)

    turn = (promised.turn or HAND_OVER) + READING + LONGEST_WINDOW
    bound = MODERATORS_HOLD + 3 * (promised.roll_wait + promised.ping) + turn * 1.5
    if not key:
        bound = 3 * DAY if driver.sight.pace == "daily" else 35 * MINUTE
    elif copy.view.vote_on(Motion.PACE):  # It may be carried meanwhile, and start the turn afresh.
        bound += 5 * DAY
    return _within(copy, bound, lambda: copy.view.upcard_key != key or not copy.view.is_open, act)


def can_end(driver, present):
    """None if they have used up their proposals for this round, and must play it out."""
    copy = _copy(driver, present)
    promised = AT[copy.sight.pace]  # Their coming back may have carried a vote on the pace.

    def act():
        for user in present:
            copy.tries(user, do.Pause())
            copy.tries(user, do.VoteToEnd(at_once=True))

    def done():
        return not copy.view.is_open

    # One vote may be open already, and be lost to those who have clicked since it began. After a long
    # pause, a vote to end stands for a day.
    longest = DAY if copy.view.votes or copy.view.status == "paused" else promised.answer
    if _within(copy, 3 * (longest + promised.ping), done, act):
        return True
    return False if any(copy.tries(user, do.VoteToEnd(at_once=True)) for user in present) else None
