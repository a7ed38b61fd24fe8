"""Promise 4, tried on a copy of the night."""

from game import arranged
from game.night import attending, organising, schedule
from game.table.people import Person
from tests.promises.night.driver import Driver
from tests.promises.promised import CHECK_IN, HOUR


def ends_by_itself(driver, *, threads):
    """Nobody clicks. Its tables end, as each has promised, unless there are no threads for them."""
    copy = Driver(driver.night, driver.now)
    copy.wait(max(0, copy.night.starts_at - copy.now))
    for _ in range(copy.night.programme.games + 1):
        for match in copy.night.unfinished:
            if threads or match.thread_id:
                copy.does(schedule.opened, table_id=match.table_id, thread_id=1)
                copy.tries(
                    schedule.finished, table_id=match.table_id, outcome=arranged.unplayed(len(match.seats))
                )
        copy.wait(HOUR)
    return not copy.night.is_open


def can_play(driver, users):
    """These two check in. None if there is no room for them."""
    copy = Driver(driver.night, driver.now)
    if not all(copy.tries(attending.join, person=Person(user, "")) for user in users):
        return None
    for _ in range(2):  # A countdown may have been about to run out.
        if copy.night.stage == "gathering":
            copy.wait(min(CHECK_IN, copy.night.deadline - copy.now))
    return all(copy.night.match_of(user) for user in users)


def can_be_cancelled(driver):
    copy = Driver(driver.night, driver.now)
    copy.tries(organising.discarded if copy.night.stage == "draft" else organising.cancelled)
    return not copy.night.is_open
